"""A figure's size: just the height that its plots need, or that of a column, a page or a slide."""

import copy
import math
from collections import defaultdict
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text

from .._core.checks import one_of

SIZES = {"column": 3.5, "page": 7.0, "slide": 40 / 3}  # inches wide
SMALLEST_TEXT = 6  # points

_SLIDE_HEIGHT = 7.5  # inches, which makes it 16:9
_MARGIN_INCHES = 0.09  # round each panel
_MOST_TEXT_GAIN = 1.45  # text never grows by more than this, relative to a shrinking figure
_MOST_RESTACKED = 36  # panels: matplotlib takes minutes to lay out a much taller stack
_FITTING_ROUNDS = 5
_LAST_CORRECTION = 0.25  # inches, about a line of text: after so small a change, the heights hold


def use_layout(figure: Figure) -> None:
    """Turn on matplotlib's constrained layout, which it refuses once there is a colour bar."""
    if _panels(figure) and not any(map(is_colorbar, figure.axes)):
        figure.set_layout_engine("constrained", w_pad=_MARGIN_INCHES, h_pad=_MARGIN_INCHES)


def lay_out(figure: Any) -> None:
    """Run a figure's layout, without drawing anything."""
    figure.get_layout_engine().execute(figure)


def is_colorbar(ax: Axes) -> bool:
    """Whether matplotlib made these axes to hold a colour bar."""
    return ax.get_label() == "<colorbar>"


def fit_height(heights: dict[Axes, float]) -> None:
    """Make a figure just tall enough for its words, and for plots that are so many inches high.

    A plot of a fixed shape gets the height for its width instead.
    """
    first: Any = next(iter(heights))
    figure = first.figure
    grid = _place(first).get_gridspec()
    # Start too tall, since the layout fails if the words do not fit.
    spare = sum((ax.get_tightbbox() or ax.bbox).height for ax in heights) / figure.dpi
    rows = np.full(grid.nrows, (figure.get_figheight() + spare) / grid.nrows)  # inches
    shortfalls = np.full(grid.nrows, np.inf)
    for _ in range(_FITTING_ROUNDS):
        figure.set_figheight(round(rows.sum(), 2))
        grid.set_height_ratios(rows.copy())
        if np.nanmax(np.abs(shortfalls)) < _LAST_CORRECTION:
            return
        lay_out(figure)
        shortfalls.fill(np.nan)
        for ax, height in heights.items():
            span = _place(ax).rowspan
            shortfalls[span] = np.fmax(shortfalls[span], _shortfall(ax, height) / len(span))
        rows += np.nan_to_num(shortfalls)


def _shortfall(ax: Axes, height: float) -> float:
    """The inches that a plot lacks of its height, or has to spare if negative."""
    slot_width, slot_height = _slot_inches(ax)
    if ax.get_aspect() != "auto" and ax.get_adjustable() == "box":
        ax.apply_aspect()
        height = slot_width * ax.bbox.height / ax.bbox.width
    return float(height - slot_height)


def _slot_inches(ax: Any) -> Any:
    """The width and height that the layout gives to a plot, not counting its words."""
    return ax.get_position(original=True).size * ax.figure.get_size_inches()


def resized(original: Figure, size: str) -> Figure:
    """A copy of a figure in one of the `SIZES`."""
    width = SIZES[one_of("size", size, SIZES)]
    figure = _copy(original)
    if not figure.get_constrained_layout():
        use_layout(figure)
    old_width, old_height = figure.get_size_inches()
    scale = width / old_width
    if size == "slide":
        figure.set_size_inches(width, _SLIDE_HEIGHT)
        _scale_text_and_lines(figure, min(scale, _SLIDE_HEIGHT / old_height))
    elif _can_restack(figure):
        lay_out(figure)
        heights = {ax: _slot_inches(ax)[1] for ax in _panels(figure)}
        factor = _text_scale(scale * _restack(figure, size))
        figure.set_figwidth(width)
        _scale_text_and_lines(figure, factor)
        # Heights go with the text, so that labels down the side are no more crowded than they were.
        fit_height({ax: factor * heights[ax] for ax in _panels(figure)})
    else:  # with several panels, it becomes a miniature
        is_single = sum(not is_colorbar(ax) for ax in figure.axes) <= 1
        factor = _text_scale(scale) if is_single else scale
        figure.set_size_inches(width, factor * old_height)
        _scale_text_and_lines(figure, factor, smallest=SMALLEST_TEXT if is_single else 1)
    return figure


def _copy(figure: Figure) -> Figure:
    """A copy that pyplot knows nothing of."""
    manager = figure.canvas.manager
    figure.canvas.manager = None
    try:
        return copy.deepcopy(figure)
    finally:
        figure.canvas.manager = manager


def _text_scale(scale: float) -> float:
    """Text grows with a figure, but shrinks by the square root: a column keeps about 7 points."""
    return scale if scale >= 1 else min(math.sqrt(scale), _MOST_TEXT_GAIN * scale)


def _panels(figure: Figure) -> list[Axes]:
    return [ax for ax in figure.axes if ax.get_subplotspec() is not None]


def _place(ax: Any) -> Any:
    """Where a panel is in its figure's grid, as a `SubplotSpec`."""
    return ax.get_subplotspec().get_topmost_subplotspec()


def _can_restack(figure: Figure) -> bool:
    """Whether every panel has a place of its own in one grid, which is laid out afresh."""
    panels: list[Any] = _panels(figure)
    if figure.subfigs or not figure.get_constrained_layout() or len(panels) > _MOST_RESTACKED:
        return False
    inner_grids = [ax.get_gridspec() for ax in panels if ax.get_subplotspec() != _place(ax)]
    is_nested = any(grid.get_geometry() != (1, 1) for grid in inner_grids)
    return not is_nested and len({_place(ax).get_gridspec() for ax in panels}) == 1


def _restack(figure: Figure, size: str) -> float:
    """Put fewer panels in a row if need be, without the blank ones. Gives how much wider each is.

    A column has one across. A page has two grids or bar charts, whose y axes run down.
    """
    panels = _panels(figure)
    columns: int = _place(panels[0]).get_gridspec().ncols
    across = 1 if size == "column" else 2
    if columns <= across or (size == "page" and not any(ax.yaxis_inverted() for ax in panels)):
        return 1
    by_place = defaultdict(list)  # twin axes share one
    for ax in panels:
        is_used = ax.axison or ax.has_data() or ax.texts or ax.tables or ax.get_legend()
        if is_used or ax is panels[0]:
            by_place[_place(ax).num1].append(ax)
        else:
            ax.remove()
    stack = figure.add_gridspec(math.ceil(len(by_place) / across), across)
    for number, (_, sharing) in enumerate(sorted(by_place.items())):
        has_own_margins = sharing[0].get_subplotspec() != _place(sharing[0])
        place = stack[number].subgridspec(1, 1)[0] if has_own_margins else stack[number]
        for ax in sharing:
            ax.set_subplotspec(place)
    return columns / across


def _scale_text_and_lines(figure: Figure, factor: float, smallest: float = SMALLEST_TEXT) -> None:
    """Multiply every font size, line width, marker size and margin, but keep text legible."""
    every_axis = [axis for ax in figure.findobj(Axes) for axis in (ax.xaxis, ax.yaxis)]
    ticks_of = {axis: axis.get_major_ticks() for axis in every_axis}
    for artist in set(figure.findobj()):  # a set, so that one that is found twice is scaled once
        if isinstance(artist, Text):
            artist.set_fontsize(max(factor * float(artist.get_fontsize()), smallest))
        if isinstance(artist, Line2D | LineCollection | Patch):
            artist.set_linewidth(np.multiply(factor, artist.get_linewidth()).tolist())
        if isinstance(artist, Line2D):
            artist.set_markersize(factor * artist.get_markersize())
    if figure.get_constrained_layout():
        engine: Any = figure.get_layout_engine()
        engine.set(w_pad=factor * engine.get()["w_pad"], h_pad=factor * engine.get()["h_pad"])
    # Ticks that matplotlib makes later must match those that have been scaled.
    for axis, ticks in ticks_of.items():
        if ticks:
            axis.set_tick_params(which="both", labelsize=ticks[0].label1.get_fontsize())
