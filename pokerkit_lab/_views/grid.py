"""The 13x13 grid of starting hands, as text and as HTML."""

from html import escape

import numpy as np

from .._core.arrays import Floats
from ..cards import HAND_NAMES
from .table import note_html

# Cells set both their colours, so the grid reads the same in a light theme and a dark one.
_CELL = "padding:0;text-align:center;line-height:1.1;border:1px solid #fff"
_SIZES = {False: "width:38px;height:30px;font-size:11px", True: "width:29px;height:24px;font-size:10px"}
_EMPTY, _FULL = np.array([240, 240, 240]), np.array([0, 90, 150])


def _percent(share: float) -> str:
    """A share strictly between 0 and 1, never rounded to either."""
    return "<1%" if share < 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def grid_html(shares: Floats, caption: str, *, small: bool = False) -> str:
    """169 shares as a grid. Hands that are held are also bold, for viewers such as GitHub that drop colours."""
    cells = []
    for name, share in zip(HAND_NAMES, shares, strict=True):
        depth = 1.0 if share == 1 else 0.12 + 0.4 * share if share else 0.0
        red, green, blue = np.rint(_EMPTY + depth * (_FULL - _EMPTY)).astype(int)
        ink = "#fff" if share == 1 else "#000" if share else "#6b6b6b"
        label = f"<b>{name}</b>" if share else name
        if 0 < share < 1:
            label += f"<br>{escape(_percent(share))}"
        look = f"{_CELL};{_SIZES[small]};background-color:#{red:02x}{green:02x}{blue:02x};color:{ink}"
        cells.append(f'<td style="{look}">{label}</td>')
    rows = "".join(f"<tr>{''.join(cells[start : start + 13])}</tr>" for start in range(0, 169, 13))
    return f'<table style="border-collapse:collapse;margin:0">{rows}</table>{note_html(caption)}'


def grid_text(shares: Floats, caption: str) -> str:
    """169 shares as a grid for a terminal. A star marks a hand that is held in part."""
    cells = [
        f"{name if share == 1 else name + '*' if share else ' .':4}"
        for name, share in zip(HAND_NAMES, shares, strict=True)
    ]
    return "\n".join([*(" ".join(cells[start : start + 13]).rstrip() for start in range(0, 169, 13)), caption])
