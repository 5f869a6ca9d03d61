"""Named square cells in 13 columns: what the hand grid and the card map are both made of.

Cells are numbered row by row from the top left. Each is one unit square, and y grows downwards.
"""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PolyCollection
from matplotlib.colors import Normalize, to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from .._core.arrays import Bools, Floats
from . import canvas
from .numbers import record

# The colour bar, in cells from the left edge of the grid.
_BAR_LEFT = 13.4
_BAR_WIDTH = 0.45
_AXES_RIGHT = 13.9

# A line of text: its middle's depth below the top of the cell, and its font size, both in cells.
_LONE_NAME_DEPTH = 0.5
_LONE_NAME_SIZE = 0.36
_NAME_DEPTH = 0.29
_NAME_SIZE = 0.32
_NOTE_DEPTH = 0.72
_NOTE_SIZE = 0.3
_NOTE_ROOM = 1.45  # a long note shrinks until its characters times its font size come to this
_HALF_CAPITAL = 0.36  # half the height of a capital letter of DejaVu Sans, in ems

_GAMMA = 2.2  # an sRGB channel to this power is close to linear light
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)  # of red, green and blue, in sRGB
_DARK = 0.18  # the luminance below which white text has more contrast than black
_GREY_INK = "#707070"
_HATCH_COLOR = "#d5d5d5"


class _CellText(Text):
    """One centred line that is sized in cells, so that it fits whatever the size of the figure."""

    size_in_cells = _NOTE_SIZE

    def draw(self, renderer: RendererBase) -> None:
        """Draw a cached outline: setting 169 labels in type would take most of a grid's time."""
        assert self.axes is not None
        to_pixels = self.axes.transData
        cell_pixels = abs(to_pixels.get_affine().get_matrix()[0, 0])
        centre = to_pixels.transform(self.get_position())
        placement = Affine2D().scale(self.size_in_cells * cell_pixels).translate(*centre)
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        renderer.draw_path(pen, _outline(self.get_text()), placement, to_rgba(self.get_color()))
        pen.restore()

    def set_clip_path(self, *_: Any, **__: Any) -> None:
        """Do nothing, since the text never leaves its cell."""


@functools.lru_cache(4096)
def _outline(words: str) -> Path:
    """The shape of some text, one em high and centred on the origin."""
    font = FontProperties(family="DejaVu Sans")
    path = TextPath((0, 0), canvas.plain(words), size=1, prop=font)
    is_point = np.asarray(path.codes) != Path.CLOSEPOLY  # whose vertex is only a placeholder
    x = np.asarray(path.vertices)[is_point, 0]
    middle = (x.min() + x.max()) / 2
    return path.transformed(Affine2D().translate(-middle, -_HALF_CAPITAL))


def frame(title: str, rows: int, size: tuple[float, float], ax: Axes | None) -> Axes:
    """Bare axes, one unit to a cell, with the first row on top."""
    ax = canvas.axes(title=title, size=size, ax=ax)
    ax.set(xlim=(0, 13), ylim=(rows, 0), aspect=1, xticks=[], yticks=[])
    ax.set_axis_off()
    ax.set_anchor("N")  # spare height goes below, so that the layout always sees the title
    return ax


def strips(count: int, start: Floats | float = 0, end: Floats | float = 1) -> Floats:
    """[cell, corner, x or y]: in each cell, the strip between two shares of its width."""
    top, column = np.divmod(np.arange(count), 13)
    bottom = top + 1
    left, right = column + start, column + end
    corner_xs = [left, right, right, left]
    corner_ys = [top, top, bottom, bottom]
    return np.array([corner_xs, corner_ys]).T


def add_rectangles(ax: Axes, corners: Floats, linewidth: float = 0, **look: Any) -> PolyCollection:
    """Draw some `strips`. They have no numbers for an export until `record` gives them some."""
    rectangles = PolyCollection(corners, linewidth=linewidth, **look)  # type: ignore[arg-type]
    ax.add_collection(rectangles, autolim=False)
    record(rectangles)
    return rectangles


def notes_for(numbers: Floats, fmt: str) -> list[str]:
    """The numbers as they are printed in their cells."""
    return [_note_for(number, fmt) for number in numbers]


def _note_for(number: float, fmt: str) -> str:
    """A number with a true minus sign, or with no sign if it rounds to zero."""
    if not fmt or np.isnan(number):
        return ""
    note = format(number, fmt)
    rounds_to_zero = not note.strip("+-0.% ")
    if rounds_to_zero:
        return note.lstrip("+-")
    return note.replace("-", "−")


def fill(
    ax: Axes, numbers: Floats, label: str, limits: tuple[float, float] | None, centre: float | None
) -> PolyCollection:
    """Colour the cells by their numbers, and add the scale: diverging if it has a `centre`."""
    known = numbers[~np.isnan(numbers)]
    low, high = _scale_ends(known, limits, centre)
    colormap = "cividis" if centre is None else "PuOr"
    filled = add_rectangles(ax, strips(len(numbers)), array=numbers, cmap=colormap)
    filled.set_norm(Normalize(low, high))

    # The bar lies inside the axes, so that the layout leaves it the same room at any size.
    ax.set_xlim(0, _AXES_RIGHT)
    rows = len(numbers) // 13
    bar_axes = ax.inset_axes((_BAR_LEFT, 0, _BAR_WIDTH, rows), transform=ax.transData)
    arrows = _clipped_ends(known, low, high)
    bar = ax.figure.colorbar(filled, cax=bar_axes, label=canvas.plain(label), extend=arrows)
    bar.ax.spines["outline"].set_visible(False)
    return filled


def _scale_ends(
    numbers: Floats, limits: tuple[float, float] | None, centre: float | None
) -> tuple[float, float]:
    """The limits, or else the numbers' extremes, widened to be even about any centre."""
    if limits:
        low, high = limits
    elif len(numbers):
        low, high = numbers.min(), numbers.max()
    else:
        low, high = 0, 1
    if centre is None:
        return low, high
    half_width = max(abs(low - centre), abs(high - centre)) or 1
    return centre - half_width, centre + half_width


def _clipped_ends(numbers: Floats, low: float, high: float) -> str:
    """Which ends of a scale have numbers beyond them, in the words of matplotlib's `extend`."""
    some_below = (numbers < low).any()
    some_above = (numbers > high).any()
    if some_below and some_above:
        return "both"
    if some_below:
        return "min"
    if some_above:
        return "max"
    return "neither"


def write(
    ax: Axes,
    names: Sequence[str],
    notes: Sequence[str],
    colors: Floats,
    impossible: Bools,
    faint: Bools | bool = False,
) -> None:
    """Hatch the impossible cells, rule the grid, and write each cell's name and note.

    The ink is black or white, whichever stands out from `colors`, which is [cell, RGBA]. It is
    grey in the cells that are impossible or faint.
    """
    squares = strips(len(names))
    add_rectangles(ax, squares[impossible], facecolor="white", edgecolor=_HATCH_COLOR, hatch="///")
    add_rectangles(ax, squares, facecolor="none", edgecolor="white", linewidth=1)

    greyed = impossible | faint
    luminance = (colors[:, :3] ** _GAMMA) @ _LUMINANCE_WEIGHTS
    for cell, (name, note) in enumerate(zip(names, notes, strict=True)):
        if greyed[cell]:
            ink = _GREY_INK
        elif luminance[cell] < _DARK:
            ink = "white"
        else:
            ink = "black"
        if note:
            note_size = min(_NOTE_SIZE, _NOTE_ROOM / len(note))
            _write_line(ax, cell, name, ink, _NAME_DEPTH, _NAME_SIZE)
            _write_line(ax, cell, note, ink, _NOTE_DEPTH, note_size)
        else:
            _write_line(ax, cell, name, ink, _LONE_NAME_DEPTH, _LONE_NAME_SIZE)


def _write_line(ax: Axes, cell: int, words: str, ink: str, depth: float, size: float) -> None:
    """Write one line across the middle of a cell, at this depth below its top."""
    row, column = divmod(cell, 13)
    text = _CellText(column + 0.5, row + depth, words, color=ink)
    text.size_in_cells = size
    text.set_in_layout(False)
    ax.add_artist(text)
