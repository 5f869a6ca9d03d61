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

from .._core.checks import amount, brief, first_items, flag, text, whole_number
from ..errors import InputError

#: The file of our style, for `plt.style.use` or `plt.style.context`.
STYLE = Path(__file__).with_name("lab.mplstyle")

_SETTINGS = mpl.rc_params_from_file(STYLE, use_default_template=False)
CYCLE: list[str] = _SETTINGS["axes.prop_cycle"].by_key()["color"]
DASHES = ("-", "--", "-.", ":")
WIDTH_INCHES = 7.2  # of a figure with one plot, as in the style
_MOST_PANELS = 12  # in a row, or in a column
_LONGEST_SIDE = 100  # inches

_COLOR_NAMES = ("blue", "red", "green", "pink", "orange", "sky", "black")  # in the order of CYCLE
ACTION_COLORS = {  # from the most passive action to the most aggressive
    "fold": "#56B4E9",
    "check": "#F0E442",
    "call": "#F0E442",
    "bet": "#D55E00",
    "raise": "#D55E00",
    "all-in": "#D55E00",
}

#: Okabe and Ito's colours by name, and the one that each action keeps everywhere.
COLORS = MappingProxyType(dict(zip(_COLOR_NAMES, CYCLE, strict=True)) | ACTION_COLORS)

_detached_figures: ContextVar[list[Figure] | None] = ContextVar("detached", default=None)


@contextmanager
def detached() -> Iterator[list[Figure]]:
    """Collect new figures in a list, away from pyplot, which would show them and keep them."""
    figures: list[Figure] = []
    token = _detached_figures.set(figures)
    try:
        yield figures
    finally:
        _detached_figures.reset(token)


def panels(
    count: int, *, rows: int = 1, size: tuple[float, float] = (9.6, 3.8), aligned: bool = True
) -> list[Axes]:
    """Several empty axes in a new figure, in our style.

    Parameters
    ----------
    count
        Panels in each row, from 1 to 12.
    rows
        Rows of panels, from 1 to 12.
    size
        The whole figure's width and height, in inches: at most 100 each.
    aligned
        Whether the panels' edges line up. If not, each keeps its own margins, which suits plots of
        different sorts.

    Returns
    -------
    The axes, listed row by row.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> left, right = panels(2)
    >>> left.figure is right.figure
    True
    >>> plt.close()
    """
    count = whole_number("count", count, 1, _MOST_PANELS)
    rows = whole_number("rows", rows, 1, _MOST_PANELS)
    aligned = flag("aligned", aligned, or_none=True)
    figure = _new_figure(None if size is None else _read_size(size))
    if aligned:
        all_axes = list(figure.subplots(rows, count, squeeze=False).flat)
    else:
        subfigures = figure.subfigures(rows, count, squeeze=False)
        all_axes = [subfigure.subplots() for subfigure in subfigures.flat]
    for ax in all_axes:
        _apply_style(ax)
    return all_axes


def _read_size(size: object) -> tuple[float, float]:
    wanted = "(width, height) in inches"
    sides = first_items("size", size, 3, wanted)
    if len(sides) != 2:
        raise InputError(f"size must be {wanted}, not {brief(size)}")
    width = amount("the width in size", sides[0], most=_LONGEST_SIDE, positive=True)
    height = amount("the height in size", sides[1], most=_LONGEST_SIDE, positive=True)
    return width, height


def _new_figure(size: tuple[float, float] | None) -> Figure:
    """An empty figure, which belongs to pyplot unless we are within `detached`."""
    options: dict[str, Any] = {
        "figsize": size,
        "dpi": _SETTINGS["figure.dpi"],
        "facecolor": "white",
        "layout": "constrained",
    }
    collected = _detached_figures.get()
    if collected is None:
        return plt.figure(**options)
    figure = Figure(**options)
    collected.append(figure)
    return figure


def _apply_style(ax: Axes) -> None:
    """Style the axes themselves, since matplotlib's settings are shared by every thread."""
    ax.set(axisbelow=True, prop_cycle=_SETTINGS["axes.prop_cycle"])
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[:].set_color(_SETTINGS["axes.edgecolor"])
    ax.tick_params(color=_SETTINGS["xtick.color"])
    ax.grid(color=_SETTINGS["grid.color"])


def axes(
    *,
    title: str = "",
    xlabel: str = "",
    ylabel: str = "",
    size: tuple[float, float] = (WIDTH_INCHES, 4),
    ax: Axes | None = None,
    **settings: Any,
) -> Axes:
    """Labelled axes to draw on.

    Parameters
    ----------
    title, xlabel, ylabel
        Plain text, so a dollar sign starts no formula. An empty one changes nothing. Each may have
        10,000 characters.
    size
        The width and height of a new figure, in inches: at most 100 each.
    ax
        The axes to label. By default, those of a new figure in our style.
    **settings
        Passed to matplotlib's `Axes.set`, such as `xlim=(0, 100)`.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> ax = axes(title="Pot odds", xlabel="Bet (pots)", ylabel="Equity needed (%)")
    >>> lines = ax.plot([0.5, 1, 2], [25, 33.3, 40])
    >>> ax.get_title()
    'Pot odds'
    >>> plt.close()
    """
    title = text("title", title)
    xlabel = text("xlabel", xlabel)
    ylabel = text("ylabel", ylabel)
    is_new = ax is None
    if ax is None:
        [ax] = panels(1, size=size)
    elif not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, or None, not {brief(ax)}")
    if title:
        ax.set_title(
            plain(title),
            pad=_SETTINGS["axes.titlepad"],
            wrap=True,
            size=_SETTINGS["axes.titlesize"],
            weight=_SETTINGS["axes.titleweight"],
        )
    if xlabel:
        ax.set_xlabel(plain(xlabel))
    if ylabel:
        ax.set_ylabel(plain(ylabel))
    try:
        ax.set(**settings)
    except Exception as error:  # matplotlib's setters raise errors of many kinds
        if is_new and isinstance(ax.figure, Figure):
            plt.close(ax.figure)
        raise InputError(f"matplotlib cannot set {brief(settings)}: {error}") from error
    return ax


def plain(words: str) -> str:
    """Text that matplotlib shows as it is. (Wrapping ignores `parse_math=False`.)"""
    printable = "".join(char if char.isprintable() or char == "\n" else " " for char in words)
    return printable.replace("$", r"\$")


def legend(ax: Axes, handles: Sequence[Artist], labels: Sequence[str], **options: Any) -> None:
    """Add a legend of plain text."""
    # The labels are set afterwards, since matplotlib drops any that starts with `_`.
    placeholders = ["-"] * len(handles)
    box = ax.legend(handles, placeholders, frameon=False, **options)
    for entry, label in zip(box.get_texts(), labels, strict=True):
        entry.set_text(plain(label))
