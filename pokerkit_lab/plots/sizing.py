"""Figures at the size of a column, a page or a slide, and of just the height that they need."""

import copy
import math
from collections import defaultdict

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.gridspec import GridSpecBase, SubplotSpec
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from .._core.checks import one_of
from .captions import captions_of
from .headings import Layout
from .numbers import figure_of, is_colorbar
from .wrapping import font_size

SIZES = {"column": 3.5, "page": 7.0, "slide": 40 / 3}  # inches wide
SMALLEST_TEXT = 6  # points

_SLIDE_HEIGHT = 7.5  # inches, which makes it 16:9
_MOST_TEXT_GAIN = 1.45  # text never grows by more than this, relative to a shrinking figure
_WIDE_PANELS_A_PAGE = 2  # across: with more, the numbers in a grid would be too small
_MOST_RESTACKED = 36  # panels: matplotlib takes minutes to lay out a much taller stack
_FITTING_ROUNDS = 6
_SHRINKING = 0.88  # of the text, in each round
_SAFETY = 1.02  # since a layout differs a little from one resolution to another
_GROWTH = 1.06  # of a row whose cells are too small, in each round
_LAYOUT_ROUNDS = 3
_CELL_MARGIN = 0.01  # of the figure
_CLOSE_ENOUGH = 0.02  # inches
_SPARE_INCHES = 4  # a row, for the first layout, which fails if the words do not fit
_INCHES_A_KEY = 0.25  # likewise, for each entry of a legend


def resized(figure: Figure, size: str) -> Figure:
    """A copy of a figure in one of the `SIZES`."""
    width = SIZES[one_of("size", size, SIZES)]
    figure = _copy(figure)
    if not figure.get_constrained_layout() and not any(map(is_colorbar, figure.axes)):
        figure.set_layout_engine(Layout())  # which matplotlib refuses once there is a colour bar
    old_width, old_height = figure.get_size_inches()
    if size == "slide":
        figure.set_size_inches(width, _SLIDE_HEIGHT)
        scale = min(width / old_width, _SLIDE_HEIGHT / old_height)
        _scale_text_and_lines(figure, _text_scale(scale))
        _make_room_for_cells(figure)
        return figure

    grid = _one_grid(figure)
    if grid is None:
        _scale_whole(figure, width / old_width)
        return figure

    lay_out(figure)
    heights = {ax: _slot_inches(ax)[1] for ax in _panels(figure)}
    new_grid = _restack(figure, grid, _most_across(figure, size, grid))
    scale = width / old_width * grid.ncols / new_grid.ncols
    factor = _text_scale(scale)
    figure.set_size_inches(width, factor * old_height * new_grid.nrows / grid.nrows)
    _scale_text_and_lines(figure, factor)
    # Heights go with the text, so that labels down the side are no more crowded than they were.
    _fit_rows(figure, {ax: factor * heights[ax] for ax in _panels(figure)})
    return figure


def make_room(ax: Axes, inches: float | None = None, *, is_new: bool) -> None:
    """Make room for a plot's words, once it is drawn.

    A new figure gets just the height for them, and for plots that are so many inches high. In a
    figure of the user's that has no layout, the plot shrinks, as it would for a colour bar.
    """
    figure = figure_of(ax)
    if is_new:
        _fit_rows(figure, dict.fromkeys(_panels(figure), inches or _slot_inches(ax)[1]))
    elif figure.get_layout_engine() is None and ax.get_subplotspec() is not None:
        _shrink_into_cell(ax)


def _shrink_into_cell(ax: Axes) -> None:
    """Move a panel's edges in, until it and its words are within its share of the figure."""
    place = _place(ax)
    bottoms, tops, lefts, rights = place.get_gridspec().get_grid_positions(ax.figure)  # type: ignore[arg-type]
    across = [0, *(rights[:-1] + lefts[1:]) / 2, 1]  # the borders of the columns
    down = [1, *(bottoms[:-1] + tops[1:]) / 2, 0]
    cell_start = np.array([across[place.colspan.start], down[place.rowspan.stop]]) + _CELL_MARGIN
    cell_end = np.array([across[place.colspan.stop], down[place.rowspan.start]]) - _CELL_MARGIN
    to_figure = ax.figure.transSubfigure.inverted()
    for _ in range(_LAYOUT_ROUNDS):
        with_words = ax.get_tightbbox(for_layout_only=True) or ax.bbox
        used_start, used_end = with_words.transformed(to_figure).get_points()
        start, end = ax.get_position(original=True).get_points()
        start = start + np.maximum(cell_start - used_start, 0)
        end = end - np.maximum(used_end - cell_end, 0)
        if (start >= end).any():  # the words alone are too large
            return
        ax.set_position(Bbox([start, end]))
        ax.set_in_layout(True)  # which setting a position turns off


def _scale_whole(figure: Figure, scale: float) -> None:
    """Resize a figure whose panels cannot be moved. If it has several, it becomes a miniature."""
    is_single = sum(not is_colorbar(ax) for ax in figure.axes) <= 1
    factor = _text_scale(scale) if is_single else scale
    figure.set_size_inches(scale * figure.get_figwidth(), factor * figure.get_figheight())
    _scale_text_and_lines(figure, factor, smallest=SMALLEST_TEXT if is_single else 1)


def _text_scale(scale: float) -> float:
    """Text grows with a figure, but shrinks by the square root: a column keeps about 7 points."""
    if scale >= 1:
        return scale
    square_root: float = scale**0.5
    return min(square_root, _MOST_TEXT_GAIN * scale)


def _make_room_for_cells(figure: Figure) -> None:
    """In a figure that cannot grow, take room from the rest until the grids can be read."""
    least_widths = {ax: each.least_width for ax in figure.axes if (each := captions_of(ax))}
    if not figure.get_constrained_layout() or not any(least_widths.values()):
        return
    pixels = figure.dpi / 72  # to a point
    for _ in range(_FITTING_ROUNDS):
        lay_out(figure)
        widths = {ax: ax.get_position().width * figure.bbox.width / pixels for ax in least_widths}
        cramped = [ax for ax, least in least_widths.items() if widths[ax] < _SAFETY * least]
        if not cramped:
            return
        _scale_text_and_lines(figure, _SHRINKING)
        if (grid := _one_grid(figure)) is not None:
            ratios = np.array(grid.get_height_ratios(), dtype=float)
            ratios[[_place(ax).rowspan.start for ax in cramped if ax in _panels(figure)]] *= _GROWTH
            grid.set_height_ratios(ratios)


def _panels(figure: Figure) -> list[Axes]:
    return [ax for ax in figure.axes if ax.get_subplotspec() is not None]


def _place(ax: Axes) -> SubplotSpec:
    """Where a panel is in its figure's grid."""
    place = ax.get_subplotspec()
    assert place is not None
    return place.get_topmost_subplotspec()


def _is_aligned(ax: Axes) -> bool:
    """Whether a panel shares its margins. If not, it is alone in a grid within the figure's."""
    return ax.get_subplotspec() == _place(ax)


def _one_grid(figure: Figure) -> GridSpecBase | None:
    """The grid that holds every panel, if they can be moved about in it and laid out afresh."""
    panels = _panels(figure)
    if figure.subfigs or not figure.get_constrained_layout() or len(panels) > _MOST_RESTACKED:
        return None
    for ax in panels:
        own_place = ax.get_subplotspec()
        assert own_place is not None
        if not _is_aligned(ax) and own_place.get_gridspec().get_geometry() != (1, 1):
            return None
    grids = {_place(ax).get_gridspec() for ax in panels}
    return grids.pop() if len(grids) == 1 else None


def _most_across(figure: Figure, size: str, grid: GridSpecBase) -> int:
    if size == "column":
        return 1
    captions = filter(None, map(captions_of, figure.axes))
    return _WIDE_PANELS_A_PAGE if any(each.is_wide for each in captions) else grid.ncols


def _restack(figure: Figure, grid: GridSpecBase, across: int) -> GridSpecBase:
    """Put the panels in a grid that is no more than so many across, without the blank ones."""
    if grid.ncols <= across:
        return grid
    in_place = defaultdict(list)  # twin axes share one
    for ax in _panels(figure):
        if ax.axison or ax.has_data() or ax.texts or ax.tables or ax.get_legend():
            in_place[_place(ax).num1].append(ax)
        else:
            ax.remove()
    stack = figure.add_gridspec(max(math.ceil(len(in_place) / across), 1), across)
    for number, old_number in enumerate(sorted(in_place)):
        sharing = in_place[old_number]
        place = stack[number] if _is_aligned(sharing[0]) else stack[number].subgridspec(1, 1)[0]
        for ax in sharing:
            ax.set_subplotspec(place)
    return stack


def _fit_rows(figure: Figure, heights: dict[Axes, float]) -> None:
    """Give each plot its height in inches, or if its shape is fixed, the height for its width."""
    if not heights:
        return
    grid = _place(next(iter(heights))).get_gridspec()
    keys = sum(len(legend.get_texts()) for ax in heights if (legend := ax.get_legend()))
    spare = _SPARE_INCHES * grid.nrows + _INCHES_A_KEY * keys
    figure.set_figheight(figure.get_figheight() + spare)
    for _ in range(_FITTING_ROUNDS):
        lay_out(figure)
        shortfalls = [-math.inf] * grid.nrows
        ratios = [0.0] * grid.nrows
        for ax, height in heights.items():
            rows = _place(ax).rowspan
            shortfall = _height_wanted(ax, height) - _slot_inches(ax)[1]
            for row in rows:
                shortfalls[row] = max(shortfalls[row], shortfall / len(rows))
                ratios[row] = max(ratios[row], (_row_inches(ax) + shortfall) / len(rows))
        if not all(ratios):  # a row with no panel has no height to go by
            figure.set_figheight(figure.get_figheight() - spare)
            return
        if max(map(abs, shortfalls)) < _CLOSE_ENOUGH:
            return
        grid.set_height_ratios(ratios)
        figure.set_figheight(round(figure.get_figheight() + sum(shortfalls), 2))


def lay_out(figure: Figure) -> None:
    """Run a figure's layout, without drawing anything."""
    engine = figure.get_layout_engine()
    assert engine is not None
    engine.execute(figure)


def _slot_inches(ax: Axes) -> tuple[float, float]:
    """The width and height that the layout gives to a plot, not counting its words."""
    width, height = ax.get_position(original=True).size * figure_of(ax).get_size_inches()
    return float(width), float(height)


def _height_wanted(ax: Axes, usual: float) -> float:
    if ax.get_aspect() == "auto" or ax.get_adjustable() != "box":
        return usual
    width, height = ax.get_position().size * figure_of(ax).get_size_inches()
    return float(_slot_inches(ax)[0] * height / width)


def _row_inches(ax: Axes) -> float:
    """The height that a grid's ratios govern: with the words, if the panel has its own margins."""
    if _is_aligned(ax):
        return _slot_inches(ax)[1]
    place = _place(ax)
    ratios = np.asarray(place.get_gridspec().get_height_ratios())
    return float(figure_of(ax).get_figheight() * ratios[place.rowspan].sum() / ratios.sum())


def _scale_text_and_lines(figure: Figure, factor: float, smallest: float = SMALLEST_TEXT) -> None:
    """Multiply every font size, line width, marker size and margin, but keep text legible."""
    every_axis = [axis for ax in figure.findobj(Axes) for axis in (ax.xaxis, ax.yaxis)]
    ticks_of = {axis: axis.get_major_ticks() for axis in every_axis}
    # In sets, so that an artist that is found twice is scaled once.
    for text in set(figure.findobj(Text)):
        text.set_fontsize(max(factor * font_size(text), smallest))
    for line in set(figure.findobj(Line2D)):
        line.set_linewidth(factor * line.get_linewidth())
        line.set_markersize(factor * line.get_markersize())
    for lines in set(figure.findobj(LineCollection)):
        lines.set_linewidth(factor * np.asarray(lines.get_linewidth()))
    for patch in set(figure.findobj(Patch)):
        patch.set_linewidth(factor * patch.get_linewidth())
    if isinstance(engine := figure.get_layout_engine(), ConstrainedLayoutEngine):
        pads = engine.get()
        engine.set(w_pad=factor * pads["w_pad"], h_pad=factor * pads["h_pad"])
    # Ticks that matplotlib makes later must match those that have been scaled.
    for axis, ticks in ticks_of.items():
        if ticks:
            axis.set_tick_params(which="both", labelsize=ticks[0].label1.get_fontsize())


def _copy(figure: Figure) -> Figure:
    """A copy that pyplot knows nothing of."""
    manager = figure.canvas.manager
    figure.canvas.manager = None
    try:
        return copy.deepcopy(figure)
    finally:
        figure.canvas.manager = manager
