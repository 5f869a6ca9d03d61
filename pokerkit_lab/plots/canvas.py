"""The plot style, and empty axes that wear it."""

from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from ..errors import whole_number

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


def panels(count: int, *, size: tuple[float, float] = (9.6, 3.8), share_y: bool = False) -> list[Axes]:
    """A row of empty axes in a new figure, whose `size` is in inches."""
    count = whole_number("count", count, 1, 12)
    # Made outside the style: a first figure starts Jupyter's backend, and leaving the style would undo that.
    figure = plt.figure(figsize=size, dpi=_SETTINGS["figure.dpi"], facecolor="white", layout="constrained")
    with mpl.rc_context(_SETTINGS):
        row = list(figure.subplots(1, count, sharey=share_y, squeeze=False)[0])
        for ax in row:  # ticks are made later, outside the style, unless they are told now
            ax.grid(color=_SETTINGS["grid.color"])
            ax.tick_params(color=_SETTINGS["xtick.color"])
    return row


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
