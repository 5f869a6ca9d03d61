"""Drawing a `Grid`. Each cell is one unit square, and y grows downwards."""

import functools
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.patches import FancyBboxPatch, Patch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D

from .._views import COLUMNS, Cell, Grid, palette
from .captions import SMALL_PRINT, captions_of, em_of, ems, plain
from .numbers import record
from .sizing import SMALLEST_TEXT

Point = tuple[float, float]

# A line of text: its middle's depth below the top of the cell, and its font size, both in cells.
_LONE_NAME_DEPTH = 0.5
_NAME_DEPTH = 0.28
_NOTE_DEPTH = 0.73
_NAME_SIZE = 0.32
_NOTE_SIZE = 0.28
_LARGEST_SIZE = 0.39  # at which two lines, or the widest name in bold, still fit
_ROOM = 0.93  # of a cell's width, for a note
_HALF_CAPITAL = 0.36  # half the height of a capital letter of DejaVu Sans, in ems
_TEXT_LOOK: dict[str, Any] = {
    "horizontalalignment": "center",
    "verticalalignment": "center",
    "in_layout": False,
}

_OUTLINE_POINTS = 1.4
_RING_SHAPE = "round, pad=0.06, rounding_size=0.3"  # in cells
_RING_LOOK: dict[str, Any] = {
    "fill": False,
    "edgecolor": palette.RING,
    "linewidth": 2.8,
    "zorder": 2.5,  # over the outlines, and under the text
    "clip_on": False,
    "in_layout": False,
}
_LONGEST_TICK = 5  # characters: with longer labels, a colour bar has only two
# A colour bar's `extend`, by whether there are numbers below its scale, and above it.
_POINTED_ENDS = {
    (False, False): "neither",
    (True, False): "min",
    (False, True): "max",
    (True, True): "both",
}


class _CellText(Text):
    """A cell's name or its note. Each time it is drawn, it takes its size from the cell.

    A note takes the fullest of its spellings at which all of the grid's notes are legible.
    """

    size_in_cells = _NAME_SIZE
    spellings: Sequence[str] = ()
    widest: Sequence[float] = (1,)  # [spelling]: the ems of the grid's widest note

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        to_pixels = self.get_transform().get_affine().get_matrix()
        cell = 72 * abs(to_pixels[0, 0]) / self.figure.dpi  # points
        usual = min(max(self.size_in_cells * cell, SMALLEST_TEXT), _LARGEST_SIZE * cell)
        sizes = [min(usual, _ROOM * cell / width) for width in self.widest]
        enough = min(SMALLEST_TEXT, max(sizes))
        spelling = next(number for number, size in enumerate(sizes) if size >= enough)
        self.set_fontsize(sizes[spelling])
        if self.spellings:
            self.set_text(plain(self.spellings[spelling]))
        if isinstance(renderer, RendererAgg):
            x, y, _ = to_pixels @ (*self.get_position(), 1)
            self._draw_outline(renderer, x, y)
        else:
            super().draw(renderer)  # as text, which can be selected and edited

    def _draw_outline(self, renderer: RendererBase, x: float, y: float) -> None:
        """In a picture made of pixels, a cached outline is several times quicker than type."""
        outline = _outline(self.get_text(), tuple(self.get_fontfamily()), self.get_fontweight())
        em = em_of(self)
        placement = Affine2D.from_values(em, 0, 0, em, x, y)
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        renderer.draw_path(pen, outline, placement, to_rgba(self.get_color()))

    def set_clip_path(self, *_: Any, **__: Any) -> None:
        """Do nothing, which saves time, since the text never leaves its cell."""


@functools.lru_cache(4096)
def _outline(words: str, family: tuple[str, ...], weight: str | int) -> Path:
    """The shape of some text, one em high and centred on the origin."""
    font = FontProperties(family=list(family), weight=weight)
    path = TextPath((0, 0), words, size=1, prop=font)
    is_point = np.asarray(path.codes) != Path.CLOSEPOLY  # whose vertex is only a placeholder
    x = np.asarray(path.vertices)[is_point, 0]
    middle = (x.min() + x.max()) / 2
    return path.transformed(Affine2D().translate(-middle, -_HALF_CAPITAL))


def draw_grid(ax: Axes, grid: Grid) -> None:
    """Draw the cells, and any legend or colour bar."""
    ax.set(xlim=(0, COLUMNS), ylim=(len(grid.rows), 0), xticks=[], yticks=[])
    ax.set_axis_off()
    ax.set_aspect(1, anchor="N")  # spare height goes below
    tables = [
        {"series": name, "item": grid.items, "value": values, "drawn": drawn}
        for name, values, drawn in grid.series
    ]
    record(_fill(ax, grid), *tables)
    _outline_cells(ax, grid)
    _ring_cells(ax, grid)
    _write(ax, grid)
    if grid.keys:
        swatches = [Patch(fc=key.color, lw=0) for key in grid.keys]
        captions_of(ax).add_legend(swatches, [key.label for key in grid.keys])
    if grid.scale is not None:
        _add_color_bar(ax, grid, grid.scale)


def _places(grid: Grid) -> list[tuple[int, int, Cell]]:
    """Each cell, after its column and its row."""
    return [(place % COLUMNS, place // COLUMNS, cell) for place, cell in enumerate(grid.cells)]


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
    _add_lines(ax, sorted(edges), color=palette.INK, lw=_OUTLINE_POINTS, capstyle="projecting")


def _ring_cells(ax: Axes, grid: Grid) -> None:
    """Draw a rounded ring just outside each marked cell."""
    for column, row, cell in _places(grid):
        if cell.is_marked:
            record(ax.add_artist(FancyBboxPatch((column, row), 1, 1, _RING_SHAPE, **_RING_LOOK)))


def _add_lines(ax: Axes, segments: Sequence[Any], **look: Any) -> None:
    lines = LineCollection(segments, clip_on=False, in_layout=False, **look)
    record(ax.add_collection(lines, autolim=False))


def _write(ax: Axes, grid: Grid) -> None:
    """Write each cell's name, and its note if it has one."""
    regular = FontProperties()  # made once, since a font is slow to make and quick to copy
    bold = FontProperties(weight="bold")
    widest = []
    for notes in zip(*(cell.notes for cell in grid.cells), strict=True):  # in one spelling
        # Digits are all as wide as a zero, so few notes need measuring.
        shapes = {re.sub(r"\d", "0", note) for note in notes}
        widest.append(max(1, *map(ems, shapes)))
    for column, row, cell in _places(grid):
        if not cell.is_possible:
            continue
        depth = _NAME_DEPTH if cell.notes[0] else _LONE_NAME_DEPTH
        _add_text(ax, column, row + depth, cell.name, cell.ink, bold if cell.is_bold else regular)
        if cell.notes[0]:
            note = _add_text(ax, column, row + _NOTE_DEPTH, cell.notes[0], cell.ink, regular)
            note.size_in_cells = _NOTE_SIZE
            note.spellings = cell.notes
            note.widest = widest


def _add_text(
    ax: Axes, column: int, y: float, words: str, ink: str, font: FontProperties
) -> _CellText:
    """A line across a cell of this column."""
    text = _CellText(column + 0.5, y, plain(words), color=ink, fontproperties=font, **_TEXT_LOOK)
    ax.add_artist(text)
    return text


def _add_color_bar(ax: Axes, grid: Grid, scale: palette.Scale) -> None:
    """Show the scale beneath the grid, unless another panel shows the same for the same thing."""
    [series] = grid.series
    shown = f"{scale}, of {next(iter(series.drawn), '')}"  # the first heading is the label
    if any(bar.get_label() == shown for other in ax.figure.axes for bar in other.child_axes):
        return
    low, high = scale.multiplier * scale.low, scale.multiplier * scale.high
    ticks = _ticks(low, high)
    indent = 0.2 + 0.13 * max(map(len, ticks.values()), default=0)  # cells, for the first label
    box = (indent, len(grid.rows) + 0.25, 6.5, 0.25)
    ends = (bool((series.values < scale.low).any()), bool((series.values > scale.high).any()))
    bar = ax.figure.colorbar(
        ScalarMappable(Normalize(low, high), LinearSegmentedColormap.from_list("", scale.stops)),
        cax=ax.inset_axes(box, transform=ax.transData, label=shown),
        orientation="horizontal",
        extend=_POINTED_ENDS[ends],
    )
    bar.set_ticks(list(ticks), labels=list(ticks.values()))
    bar.ax.spines["outline"].set_visible(False)
    bar.ax.tick_params(length=2, pad=2, labelsize=SMALL_PRINT, colors=palette.SOFT_INK)


def _ticks(low: float, high: float) -> dict[float, str]:
    """Round numbers on a colour bar, with their labels. Long labels get only the two ends."""
    slack = 1e-9 * (high - low)
    round_numbers = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high)
    ticks = [tick for tick in round_numbers if low - slack <= tick <= high + slack]
    labels = {tick: f"{0 if abs(tick) < slack else tick:,g}".replace("-", "−") for tick in ticks}
    if max(map(len, labels.values()), default=0) > _LONGEST_TICK:
        return {tick: labels[tick] for tick in (ticks[0], ticks[-1])}
    return labels
