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
from matplotlib.ticker import EngFormatter, NullFormatter

from .._core.checks import amount, brief, first_items, flag, text, whole_number
from .._views import palette
from .._views.curves import Axis, Curves
from .._views.words import Caption
from ..errors import InputError
from .captions import FOOTNOTE_SIZE, captions_for
from .defaults import COMPUTED, read_caption
from .headings import Heading, Layout
from .sketches import open_sheet
from .wrapping import plain

#: The file of our style, for `plt.style.use` or `plt.style.context`.
STYLE = Path(__file__).with_name("lab.mplstyle")

_SETTINGS = mpl.rc_params_from_file(STYLE, use_default_template=False)
CYCLE = list(palette.LINES.values())
DASHES = ("-", "--", "-.", ":")
MARKERS = ("o", "s", "D", "^", "v")
WIDTH_INCHES = 7.2  # of a figure with one plot, as in the style
_SMALL_PRINT: dict[str, Any] = {
    "size": FOOTNOTE_SIZE,
    "color": palette.INK,
    "ha": "center",
    "va": "center",
}
_MOST_PANELS = 12  # in a row, or in a column
_LONGEST_SIDE = 100  # inches

_ACTION_COLORS = {action: shades[0] for action, shades in palette.ACTION_SHADES.items()}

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
    count = whole_number("count", count, 1, _MOST_PANELS)
    rows = whole_number("rows", rows, 1, _MOST_PANELS)
    aligned = flag("aligned", aligned, or_none=True)
    title = text("title", title)
    subtitle = text("subtitle", subtitle)
    if sheet := open_sheet():
        return sheet.panels(rows * count, subtitle)
    figure = _new_figure(None if size is None else _read_size(size))
    if title or subtitle:
        Heading(figure, title, subtitle)
    places = figure.add_gridspec(rows, count)
    all_axes = []
    for number in range(rows * count):
        place = places[number] if aligned else places[number].subgridspec(1, 1)[0]
        all_axes.append(figure.add_subplot(place))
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
        "layout": Layout(),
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
    ax.tick_params(color=_SETTINGS["xtick.color"], labelcolor=palette.INK)
    ax.xaxis.label.set_color(palette.INK)
    ax.yaxis.label.set_color(palette.INK)
    ax.grid(color=_SETTINGS["grid.color"])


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
    title = text("title", title)
    subtitle = text("subtitle", subtitle)
    footnote = text("footnote", footnote)
    xlabel = text("xlabel", xlabel)
    ylabel = text("ylabel", ylabel)
    if sheet := open_sheet():
        x = Axis(xlabel, settings.get("xlim"), settings.get("xticks", ()))
        y = Axis(ylabel, settings.get("ylim"))
        return sheet.keep(Curves((), Caption(footnote=footnote), x, y), ax, title, subtitle)
    is_new = ax is None
    if ax is None:
        [ax] = panels(1, size=size)
    elif not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, or None, not {brief(ax)}")
    captions = captions_for(ax)
    if title:
        captions.write("title", plain(title))
    if subtitle:
        captions.write("subtitle", plain(subtitle))
    if footnote:
        captions.write("footnote", plain(footnote))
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


def captioned(
    computed: Caption, title: object, subtitle: object, *, ax: Axes | None, **options: Any
) -> Axes:
    """`axes` under a computed caption, except for lines that the caller gave or had put there."""
    caption = read_caption(computed, title, subtitle)
    ax = axes(ax=ax, footnote=caption.footnote, **options)
    captions = captions_for(ax)
    for line, given in (("title", title), ("subtitle", subtitle)):
        captions.offer(line, plain(getattr(caption, line)), is_computed=given is COMPUTED)
    return ax


def legend(ax: Axes, handles: Sequence[Artist], labels: Sequence[str]) -> None:
    """Add a legend of plain text beneath the plot, where it can cover nothing."""
    # The labels are set afterwards, since matplotlib drops any that starts with `_`.
    placeholders = ["-"] * len(handles)
    box = ax.legend(
        handles,
        placeholders,
        loc="upper left",
        frameon=False,
        fontsize=FOOTNOTE_SIZE,
        labelcolor=palette.INK,
        labelspacing=0.3,
        borderpad=0.1,
        borderaxespad=0,
    )
    for entry, label in zip(box.get_texts(), labels, strict=True):
        entry.set_text(plain(label))
    captions_for(ax).place_below(box)


def annotate(
    ax: Axes,
    words: str,
    point: tuple[float, float],
    shift: tuple[float, float],
    *,
    halo: bool = False,
    **options: Any,
) -> None:
    """Write small print so many ems from a point. With a `halo`, it hides the lines behind it."""
    look = _SMALL_PRINT | options
    if halo:
        look["bbox"] = {"boxstyle": "square,pad=0.05", "color": palette.PAPER, "linewidth": 0}
    ax.annotate(
        plain(words), point, shift, textcoords="offset fontsize", annotation_clip=False, **look
    )


def name_rows(ax: Axes, names: Sequence[str]) -> None:
    """Label rows 0, 1, 2... from the top down, with 0.6 of a row beyond the first and the last."""
    ax.set_yticks(range(len(names)), names)
    ax.set_ylim(len(names) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    ax.grid(visible=False, axis="y")
    captions_for(ax).is_wide = True


def use_log_scale(ax: Axes) -> None:
    """Make the x axis logarithmic, with labels such as "10k": an exponent would be too small."""
    ax.set_xscale("log")
    ax.xaxis.set_major_formatter(EngFormatter(sep=""))
    ax.xaxis.set_minor_formatter(NullFormatter())
