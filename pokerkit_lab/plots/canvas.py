"""The plot style, and empty axes that wear it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._core.checks import amounts, brief, flag, text, whole_number
from .._views import palette
from ..errors import InputError
from .captions import add_heading, captions_of, plain
from .sizing import use_layout

#: The file of our style, for `plt.style.use` or `plt.style.context`.
STYLE = Path(__file__).with_name("lab.mplstyle")

_SETTINGS = mpl.rc_params_from_file(STYLE, use_default_template=False)
WIDTH_INCHES = 7.2  # of a figure with one plot, as in the style
MOST_PANELS = 12  # in a row, or in a column
_LONGEST_SIDE = 100  # inches

_ACTION_COLORS = {
    action: palette.action_colors([action])[0]
    for action in ("fold", "check", "call", "bet", "raise", "all-in")
}

#: Okabe and Ito's colours by name, for lines, and the fill that each action keeps everywhere.
COLORS = MappingProxyType(palette.LINES | _ACTION_COLORS)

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
    count: int,
    *,
    rows: int = 1,
    size: tuple[float, float] = (9.6, 3.8),
    aligned: bool = True,
    title: str = "",
    subtitle: str = "",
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
    title, subtitle
        Plain text, shown above all the panels. A result's `spot` makes a good subtitle.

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
    count = whole_number("count", count, 1, MOST_PANELS)
    rows = whole_number("rows", rows, 1, MOST_PANELS)
    aligned = flag("aligned", aligned)
    title = text("title", title)
    subtitle = text("subtitle", subtitle)
    figure = _new_figure(None if size is None else _read_size(size))
    if title or subtitle:
        add_heading(figure, title, subtitle)
    places = figure.add_gridspec(rows, count)
    for number in range(rows * count):
        place = places[number] if aligned else places[number].subgridspec(1, 1)[0]
        _apply_style(figure.add_subplot(place))
    use_layout(figure)
    return figure.axes


def _read_size(size: object) -> tuple[float, float]:
    sides = amounts("size", size, 2, 2, positive=True)
    if max(sides) > _LONGEST_SIDE:
        raise InputError(f"size must be at most {_LONGEST_SIDE} inches a side, not {brief(size)}")
    return sides[0], sides[1]


def _new_figure(size: tuple[float, float] | None) -> Figure:
    """An empty figure, which belongs to pyplot unless we are within `detached`."""
    collected = _detached_figures.get()
    make = plt.figure if collected is None else Figure
    figure = make(figsize=size, dpi=_SETTINGS["figure.dpi"], facecolor="white")
    if collected is not None:
        collected.append(figure)
    return figure


def _apply_style(ax: Axes) -> None:
    """Style the axes themselves, since matplotlib's settings are shared by every thread."""
    ax.set(axisbelow=True, prop_cycle=_SETTINGS["axes.prop_cycle"])
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[:].set_color(_SETTINGS["axes.edgecolor"])
    ax.tick_params(color=_SETTINGS["xtick.color"], labelcolor=palette.INK)
    ax.xaxis.label.set_color(palette.INK)
    ax.yaxis.label.set_color(palette.INK)
    ax.grid(color=_SETTINGS["grid.color"])
    captions_of(ax)


def axes(
    *,
    title: str = "",
    subtitle: str = "",
    footnote: str = "",
    xlabel: str = "",
    ylabel: str = "",
    size: tuple[float, float] = (WIDTH_INCHES, 4),
    ax: Axes | None = None,
    **settings: Any,
) -> Axes:
    """Labelled axes to draw on.

    Parameters
    ----------
    title, subtitle, footnote, xlabel, ylabel
        Plain text, so a dollar sign starts no formula. It is wrapped to fit. An empty one changes
        nothing. Each may have 10,000 characters.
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
    given = {"title": title, "subtitle": subtitle, "footnote": footnote}
    lines = {line: text(line, words) for line, words in given.items()}
    labels = {"xlabel": text("xlabel", xlabel), "ylabel": text("ylabel", ylabel)}
    is_new = ax is None
    if ax is None:
        [ax] = panels(1, size=size)
    elif not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, or None, not {brief(ax)}")
    whole_figure = ax.figure.figure  # if the axes are in a subfigure
    if whole_figure.get_layout_engine() is None:
        use_layout(whole_figure)
    for line, words in lines.items():
        if words:
            captions_of(ax).write(line, words)
    ax.set(**{name: plain(label) for name, label in labels.items() if label})
    try:
        ax.set(**settings)
    except Exception as error:  # matplotlib's setters raise errors of many kinds
        if is_new:
            plt.close(whole_figure)
        raise InputError(f"matplotlib cannot set {brief(settings)}: {error}") from error
    return ax
