"""Drawing a `Grid`. Each cell is one unit square, and y grows downwards."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.patches import FancyBboxPatch, Patch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D

from .._core.arrays import Floats
from .._views import palette
from .._views.grid import COLUMNS, Cell, Grid
from .._views.notes import SPELLINGS
from .._views.scale import Scale
from . import canvas, sizing
from .captions import FOOTNOTE_SIZE, captions_for, captions_of
from .defaults import COMPUTED
from .numbers import record
from .sketches import open_sheet
from .wrapping import ems, font_size, plain

Point = tuple[float, float]

_HAND_GRID_INCHES = 5.8  # across
_CARD_MAP_INCHES = 6.4

# A line of text: its middle's depth below the top of the cell, and its font size, both in cells.
_LONE_NAME_DEPTH = 0.5
_NAME_DEPTH = 0.28
_NOTE_DEPTH = 0.73
_NAME_SIZE = 0.32
_NOTE_SIZE = 0.28
_LARGEST_SIZE = 0.39  # at which two lines, or the widest name in bold, still fit
_ROOM = 0.93  # of a cell's width, for a note
_HALF_CAPITAL = 0.36  # half the height of a capital letter of DejaVu Sans, in ems
_OUTLINE_POINTS = 1.4
_RING_POINTS = 2.8
_RING_SHAPE = "round, pad=0.06, rounding_size=0.3"  # in cells
_BAR_TICKS = 5


class _Lettering:
    """Chooses one size for all of a grid's notes, and the fullest spelling that is legible."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        like = Text()
        self._widest = [  # [spelling], in ems
            max(ems(note, like) for note in {cell.notes[spelling] for cell in cells})
            for spelling in range(SPELLINGS)
        ]

    @property
    def least_cell(self) -> float:
        """The narrowest cell, in points, in which names and notes are legible."""
        return sizing.SMALLEST_TEXT * max(1 / _LARGEST_SIZE, min(self._widest) / _ROOM)

    def for_notes(self, cell_points: float) -> tuple[int, float]:
        """The spelling and the font size, in cells that are so many points wide."""
        usual = _legible(_NOTE_SIZE, cell_points)
        sizes = [min(usual, _ROOM * cell_points / max(widest, 1)) for widest in self._widest]
        enough = min(sizing.SMALLEST_TEXT, max(sizes))
        return next((spelling, size) for spelling, size in enumerate(sizes) if size >= enough)


def _legible(size_in_cells: float, cell_points: float) -> float:
    """A font size that goes with the cell's, but is the smallest legible one if that fits."""
    return min(max(size_in_cells * cell_points, sizing.SMALLEST_TEXT), _LARGEST_SIZE * cell_points)


class _CellText(Text):
    """A cell's name or its note, which takes its size from the cell each time it is drawn."""

    spellings: Sequence[str] = ()  # of a note
    lettering: _Lettering | None = None

    def draw(self, renderer: RendererBase) -> None:
        assert self.axes is not None
        if not self.get_visible():
            return
        pixels = float(renderer.points_to_pixels(1.0))  # type: ignore[arg-type]
        cell_points = abs(self.axes.transData.get_affine().get_matrix()[0, 0]) / pixels
        if self.lettering is None:
            self.set_fontsize(_legible(_NAME_SIZE, cell_points))
        else:
            spelling, size = self.lettering.for_notes(cell_points)
            self.set_text(plain(self.spellings[spelling]))
            self.set_fontsize(size)
        if isinstance(renderer, RendererAgg):
            self._draw_outline(renderer, pixels * font_size(self))
        else:
            super().draw(renderer)  # as text, which can be selected and edited

    def _draw_outline(self, renderer: RendererBase, em_pixels: float) -> None:
        """In a picture made of pixels, a cached outline is several times quicker than type."""
        centre = self.get_transform().transform(self.get_position())
        placement = Affine2D().scale(em_pixels).translate(*centre)
        outline = _outline(self.get_text(), tuple(self.get_fontfamily()), self.get_fontweight())
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        renderer.draw_path(pen, outline, placement, to_rgba(self.get_color()))
        pen.restore()

    def set_clip_path(self, *_: Any, **__: Any) -> None:
        """Do nothing, since the text never leaves its cell."""


@functools.lru_cache(4096)
def _outline(words: str, family: tuple[str, ...], weight: str | int) -> Path:
    """The shape of some text, one em high and centred on the origin."""
    font = FontProperties(family=list(family), weight=weight)
    path = TextPath((0, 0), words, size=1, prop=font)
    is_point = np.asarray(path.codes) != Path.CLOSEPOLY  # whose vertex is only a placeholder
    x = np.asarray(path.vertices)[is_point, 0]
    middle = (x.min() + x.max()) / 2
    return path.transformed(Affine2D().translate(-middle, -_HALF_CAPITAL))


def draw_grid(
    grid: Grid, ax: Axes | None, title: object = COMPUTED, subtitle: object = COMPUTED
) -> Axes:
    """Draw a grid with its captions, on `ax` or in a new figure that is just tall enough."""
    if sheet := open_sheet():
        return sheet.keep(grid, ax, title, subtitle)
    is_new = ax is None
    rows = len(grid.rows)
    width = _HAND_GRID_INCHES if rows == COLUMNS else _CARD_MAP_INCHES
    ax = canvas.captioned(grid.caption, title, subtitle, size=(width, width), ax=ax)
    ax.set(xlim=(0, COLUMNS), ylim=(rows, 0), aspect=1, xticks=[], yticks=[])
    ax.set_axis_off()
    ax.set_anchor("N")  # spare height goes below
    captions_for(ax).is_wide = True

    strips = _fill(ax, grid)
    _outline_cells(ax, grid)
    _ring_cells(ax, grid)
    _write(ax, grid)
    if grid.keys:
        swatches = [_swatch(key.color, is_outlined=key.is_outlined) for key in grid.keys]
        canvas.legend(ax, swatches, [key.label for key in grid.keys])
    if grid.scale is not None:
        _add_color_bar(ax, strips, grid)
    tables = [
        {"series": name, "item": grid.items, "value": values, "drawn": drawn}
        for name, values, drawn in grid.series
    ]
    record(strips, *tables)
    sizing.make_room(ax, is_new=is_new)
    return ax


def _places(grid: Grid) -> Iterator[tuple[int, int, Cell]]:
    """Each cell, after its column and its row."""
    for row, cells in enumerate(grid.rows):
        for column, cell in enumerate(cells):
            yield column, row, cell


def _rectangle(left: float, top: float, width: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + 1), (left, top + 1)]


def _fill(ax: Axes, grid: Grid) -> PolyCollection:
    """Draw each cell's background and strips, and rule the grid in white."""
    corners = []
    colors = []
    for column, row, cell in _places(grid):
        corners.append(_rectangle(column, row, 1))
        colors.append(cell.background)
        left = float(column)
        for color, width in cell.strips:
            corners.append(_rectangle(left, row, width))
            colors.append(color)
            left += width
    strips = PolyCollection(corners, facecolors=colors, linewidth=0, antialiased=False)
    ax.add_collection(strips, autolim=False)

    rows = len(grid.rows)
    across = [[(0, row), (COLUMNS, row)] for row in range(rows + 1)]
    down = [[(column, 0), (column, rows)] for column in range(COLUMNS + 1)]
    _add_lines(ax, across + down, color=palette.PAPER, linewidth=0.9)
    return strips


def _outline_cells(ax: Axes, grid: Grid) -> None:
    """Draw every edge that has an outlined cell on just one side."""
    edges: set[tuple[Point, Point]] = set()
    for x, y, cell in _places(grid):
        if cell.is_outlined:
            top, bottom = (((x, level), (x + 1, level)) for level in (y, y + 1))
            left, right = (((side, y), (side, y + 1)) for side in (x, x + 1))
            edges ^= {top, bottom, left, right}
    if edges:
        look = {"color": palette.INK, "linewidth": _OUTLINE_POINTS, "capstyle": "projecting"}
        _add_lines(ax, sorted(edges), **look)


def _ring_cells(ax: Axes, grid: Grid) -> None:
    """Draw a rounded ring just outside each marked cell."""
    look: dict[str, Any] = {"fill": False, "edgecolor": palette.RING, "linewidth": _RING_POINTS}
    for column, row, cell in _places(grid):
        if cell.is_marked:
            ring = FancyBboxPatch((column, row), 1, 1, _RING_SHAPE, zorder=2.5, **look)
            ring.set(clip_on=False, in_layout=False)
            record(ax.add_artist(ring))


def _add_lines(ax: Axes, segments: Sequence[Any], **look: Any) -> None:
    lines = LineCollection(segments, clip_on=False, in_layout=False, **look)
    ax.add_collection(lines, autolim=False)
    record(lines)


def _write(ax: Axes, grid: Grid) -> None:
    """Write each cell's name, and its note if it has one."""
    lettering = _Lettering(grid.cells)
    captions_for(ax).least_width = COLUMNS * lettering.least_cell
    for column, row, cell in _places(grid):
        if not cell.is_possible:
            continue
        depth = _NAME_DEPTH if cell.notes[0] else _LONE_NAME_DEPTH
        name = _add_text(ax, column, row + depth, cell.name, cell.ink)
        if cell.is_bold:
            name.set_fontweight("bold")
        if cell.notes[0]:
            note = _add_text(ax, column, row + _NOTE_DEPTH, cell.notes[0], cell.ink)
            note.spellings = cell.notes
            note.lettering = lettering


def _add_text(ax: Axes, column: int, y: float, words: str, ink: str) -> _CellText:
    text = _CellText(column + 0.5, y, plain(words), color=ink, ha="center", va="center")
    text.set_in_layout(False)
    ax.add_artist(text)
    return text


def _swatch(color: str, *, is_outlined: bool) -> Patch:
    edge = _OUTLINE_POINTS if is_outlined else 0
    return Patch(facecolor=color, edgecolor=palette.INK, linewidth=edge)


def _add_color_bar(ax: Axes, strips: PolyCollection, grid: Grid) -> None:
    """Show the scale, unless another panel of the figure shows the same one for the same thing."""
    scale = grid.scale
    assert scale is not None
    strips.set_cmap(LinearSegmentedColormap.from_list("scale", scale.stops))
    strips.set_clim(scale.low, scale.high)
    [series] = grid.series
    shown = (scale, next(iter(series.drawn), ""))  # whose first heading is the label
    others = filter(None, map(captions_of, ax.figure.axes))
    if any(other.bar_shows == shown for other in others):
        return

    captions = captions_for(ax)
    captions.bar_shows = shown
    ticks = _ticks(scale.multiplier * scale.low, scale.multiplier * scale.high)
    widest = max((ems(label, captions.footnote.text) for label in ticks.values()), default=0)
    bar = ax.figure.colorbar(
        strips,
        cax=captions.add_bar_axes(indent=0.55 * widest),
        orientation="horizontal",
        extend=_clipped_ends(series.values, scale),
    )
    bar.set_ticks([tick / scale.multiplier for tick in ticks], labels=list(ticks.values()))
    bar.ax.spines["outline"].set_visible(False)
    bar.ax.tick_params(length=2, pad=2, labelsize=FOOTNOTE_SIZE, colors=palette.SOFT_INK)


def _clipped_ends(numbers: Floats, scale: Scale) -> str:
    """Which ends of a scale have numbers beyond them, in the words of matplotlib's `extend`."""
    some_below = (numbers < scale.low).any()
    some_above = (numbers > scale.high).any()
    if some_below and some_above:
        return "both"
    if some_below:
        return "min"
    if some_above:
        return "max"
    return "neither"


def _ticks(low: float, high: float) -> dict[float, str]:
    """Round numbers on a colour bar, with their labels. Long labels get only the two ends."""
    slack = 1e-9 * (high - low)
    round_numbers = MaxNLocator(_BAR_TICKS, steps=[1, 2, 5, 10]).tick_values(low, high)
    ticks = [tick for tick in round_numbers if low - slack <= tick <= high + slack]
    labels = {tick: f"{0 if abs(tick) < slack else tick:,g}".replace("-", "−") for tick in ticks}
    if max(map(len, labels.values()), default=0) > _BAR_TICKS:
        return {tick: labels[tick] for tick in (ticks[0], ticks[-1])}
    return labels
