"""The plot style, and empty axes that wear it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._core.checks import whole_number

STYLE = Path(__file__).with_name("lab.mplstyle")  #: for `plt.style.use` or `plt.style.context`

_SETTINGS = mpl.rc_params_from_file(STYLE, use_default_template=False)
CYCLE: list[str] = _SETTINGS["axes.prop_cycle"].by_key()["color"]
DASHES = ("-", "--", "-.", ":")

#: Okabe and Ito's colours by name, and the one that each action keeps everywhere.
COLORS = MappingProxyType(
    dict(zip(("blue", "red", "green", "pink", "orange", "sky", "black"), CYCLE, strict=True))
    | {"fold": "#56B4E9", "check": "#F0E442", "call": "#F0E442"}
    | dict.fromkeys(("bet", "raise", "all-in"), "#D55E00")
)


_detached: ContextVar[list[Figure] | None] = ContextVar("detached", default=None)


@contextmanager
def detached() -> Iterator[list[Figure]]:
    """Within this, new figures go into the list and not to pyplot, which would show them and keep them alive."""
    figures: list[Figure] = []
    token = _detached.set(figures)
    try:
        yield figures
    finally:
        _detached.reset(token)


def panels(count: int, *, rows: int = 1, size: tuple[float, float] = (9.6, 3.8), aligned: bool = True) -> list[Axes]:
    """Empty axes in a new figure, `count` to a row, listed row by row. The figure's `size` is in inches.

    Panels that are not `aligned` each keep their own margins, which suits plots of different sorts.
    """
    count, figures = whole_number("count", count, 1, 12), _detached.get()
    rows = whole_number("rows", rows, 1, 12)
    make = plt.figure if figures is None else Figure
    figure = make(figsize=size, dpi=_SETTINGS["figure.dpi"], facecolor="white", layout="constrained")
    if figures is not None:
        figures.append(figure)
    if aligned:
        made = list(figure.subplots(rows, count, squeeze=False).flat)
    else:
        made = [part.subplots() for part in figure.subfigures(rows, count, squeeze=False).flat]
    for ax in made:  # set on each, since matplotlib's settings are shared by every thread
        ax.set(axisbelow=True, prop_cycle=_SETTINGS["axes.prop_cycle"])
        ax.spines[["top", "right"]].set_visible(False)
        ax.spines[:].set_color(_SETTINGS["axes.edgecolor"])
        ax.tick_params(color=_SETTINGS["xtick.color"])
        ax.grid(color=_SETTINGS["grid.color"])
    return made


def axes(
    *,
    title: str = "",
    xlabel: str = "",
    ylabel: str = "",
    size: tuple[float, float] = (7.2, 4),
    ax: Axes | None = None,
    **settings: Any,
) -> Axes:
    """Labelled axes to draw on: `ax`, or new ones of this `size`. Other `settings` go to matplotlib's `Axes.set`.

    The labels are plain text, so a dollar sign starts no formula.
    """
    if ax is None:
        [ax] = panels(1, size=size)
    if title:
        font: dict[str, Any] = {"size": _SETTINGS["axes.titlesize"], "weight": _SETTINGS["axes.titleweight"]}
        ax.set_title(plain(title), pad=_SETTINGS["axes.titlepad"], wrap=True, **font)
    if xlabel:
        ax.set_xlabel(plain(xlabel))
    if ylabel:
        ax.set_ylabel(plain(ylabel))
    ax.set(**settings)
    return ax


def plain(text: object) -> str:
    """Text that matplotlib shows as it is. `parse_math=False` is not enough: wrapping ignores it."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in str(text)).replace("$", r"\$")


def legend(ax: Axes, handles: Sequence[Artist], labels: Sequence[str], **options: Any) -> None:
    """A legend of plain text. The labels are set afterwards, since matplotlib drops any that starts with `_`."""
    box = ax.legend(handles, ["-"] * len(handles), frameon=False, **options)
    for text, label in zip(box.get_texts(), labels, strict=True):
        text.set_text(plain(label))
