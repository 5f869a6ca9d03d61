"""The 13x13 grid of starting hands, as text and as HTML."""

from html import escape

import numpy as np

from .._core.arrays import Floats
from ..cards import HAND_NAMES
from .table import note_html

_CELL_STYLE = "padding:0;text-align:center;line-height:1.1;border:1px solid #fff"
_LARGE_CELL = "width:38px;height:30px;font-size:11px"
_SMALL_CELL = "width:29px;height:24px;font-size:10px"

# Each [red, green, blue]: the background of a hand that is not held, and of one held in full.
_EMPTY_COLOUR = np.array([240, 240, 240])
_FULL_COLOUR = np.array([0, 90, 150])
# A hand held in part goes 12% to 52% of the way between them, so it looks like neither.
_LEAST_TINT = 0.12
_TINT_RANGE = 0.4


def grid_html(shares: Floats, caption: str, *, small: bool = False) -> str:
    """169 shares as a grid, with a caption beneath."""
    size = _SMALL_CELL if small else _LARGE_CELL
    cells = [_cell_html(name, share, size) for name, share in zip(HAND_NAMES, shares, strict=True)]
    rows = "".join(f"<tr>{''.join(row)}</tr>" for row in _in_rows(cells))
    return f'<table style="border-collapse:collapse;margin:0">{rows}</table>{note_html(caption)}'


def grid_text(shares: Floats, caption: str) -> str:
    """169 shares as a grid for a terminal. A star marks a hand that is held in part."""
    cells = [_cell_text(name, share) for name, share in zip(HAND_NAMES, shares, strict=True)]
    lines = [" ".join(row).rstrip() for row in _in_rows(cells)]
    return "\n".join([*lines, caption])


def _in_rows(cells: list[str]) -> list[list[str]]:
    """169 cells as 13 rows."""
    return [cells[start : start + 13] for start in range(0, 169, 13)]


def _cell_html(name: str, share: float, size: str) -> str:
    """One hand. If held it is also bold, for viewers such as GitHub that drop colours."""
    label = f"<b>{name}</b>" if share else name
    if 0 < share < 1:
        label += f"<br>{escape(_percent(share))}"
    return f'<td style="{_CELL_STYLE};{size};{_colours(share)}">{label}</td>'


def _colours(share: float) -> str:
    """CSS that sets both background and ink, so a cell reads the same in any theme."""
    if share == 1:
        tint = 1.0
        ink = "#fff"
    elif share == 0:
        tint = 0.0
        ink = "#6b6b6b"
    else:
        tint = _LEAST_TINT + _TINT_RANGE * share
        ink = "#000"
    background = _EMPTY_COLOUR + tint * (_FULL_COLOUR - _EMPTY_COLOUR)
    red, green, blue = np.rint(background).astype(int).tolist()
    return f"background-color:#{red:02x}{green:02x}{blue:02x};color:{ink}"


def _percent(share: float) -> str:
    """A share strictly between 0 and 1, never rounded to either."""
    if share < 0.005:
        return "<1%"
    if share >= 0.995:
        return ">99%"
    return f"{share:.0%}"


def _cell_text(name: str, share: float) -> str:
    """One hand, four characters wide."""
    if share == 0:
        return " .  "
    if share == 1:
        return name.ljust(4)
    return f"{name}*".ljust(4)
