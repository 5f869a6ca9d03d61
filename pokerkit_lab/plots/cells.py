"""Named square cells in 13 columns: what the hand grid and the card map are both made of."""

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

from .._core.arrays import Floats
from .._core.checks import brief
from ..errors import InputError
from . import canvas
from .numbers import record


class _CellText(Text):
    """One centred line whose size is a share of a cell's, so that it fits whatever the size of the figure."""

    share = 0.3

    def draw(self, renderer: RendererBase) -> None:
        """As an outline made once: setting 169 labels in type would take most of a grid's time."""
        assert self.axes is not None
        size = self.share * abs(self.axes.transData.get_affine().get_matrix()[0, 0])
        place = Affine2D().scale(size).translate(*self.axes.transData.transform(self.get_position()))
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        renderer.draw_path(pen, _outline(self.get_text()), place, to_rgba(self.get_color()))
        pen.restore()

    def set_clip_path(self, *_: Any, **__: Any) -> None:
        """It never leaves its cell."""


@functools.lru_cache(4096)
def _outline(words: str) -> Path:
    """One em high, and centred on the origin."""
    path = TextPath((0, 0), words, size=1, prop=FontProperties(family="DejaVu Sans"))
    xs = np.asarray(path.vertices)[np.asarray(path.codes) != Path.CLOSEPOLY, 0]
    return path.transformed(Affine2D().translate(-(xs.min() + xs.max()) / 2, -0.36))


def frame(title: str, rows: int, size: tuple[float, float], ax: Axes | None) -> Axes:
    """Bare axes, one unit to a cell, with the first row on top."""
    ax = canvas.axes(title=title, size=size, ax=ax, xlim=(0, 13), ylim=(rows, 0), aspect=1, xticks=[], yticks=[])
    ax.set_axis_off()
    ax.set_anchor("N")  # spare height goes below, so that the layout always sees the title
    return ax


def strips(count: int, left: Floats | float = 0, right: Floats | float = 1) -> Any:
    """[cell, corner, x or y]: in each cell, the strip between two shares of its width."""
    rows, columns = np.divmod(np.arange(count), 13)
    return np.array(
        [[columns + left, columns + right, columns + right, columns + left], [rows, rows, rows + 1, rows + 1]]
    ).T


def add(ax: Axes, corners: Any, linewidth: float = 0, **look: Any) -> PolyCollection:
    """Rectangles, which have no numbers for an export until they are given some."""
    shapes = PolyCollection(corners, linewidth=linewidth, **look)
    ax.add_collection(shapes, autolim=False)
    record(shapes)
    return shapes


def notes_for(numbers: Floats, fmt: str | None) -> list[str]:
    """The numbers as they are printed in their cells."""
    try:
        notes = [format(number, fmt) if fmt and not np.isnan(number) else "" for number in numbers]
    except ValueError:
        raise InputError(f"fmt must be a format for a float, such as '.1f' or '.0%', not {brief(fmt)}") from None
    return [note.replace("-", "−") if note.strip("+-0.% ") else note.lstrip("+-") for note in notes]


def colour(
    ax: Axes, numbers: Floats, label: str, limits: tuple[float, float] | None, centre: float | None
) -> PolyCollection:
    """Fill the cells by their numbers, and add the scale: diverging if it has a `centre`."""
    known = numbers[~np.isnan(numbers)]
    low, high = limits or ((known.min(), known.max()) if len(known) else (0, 1))
    if centre is not None:
        reach = max(abs(low - centre), abs(high - centre)) or 1
        low, high = centre - reach, centre + reach
    cells = add(ax, strips(len(numbers)), array=numbers, cmap="cividis" if centre is None else "PuOr")
    cells.set_norm(Normalize(low, high))
    beyond = ("neither", "min", "max", "both")[(known < low).any() + 2 * (known > high).any()]
    ax.set_xlim(0, 13.9)  # the scale lies inside the axes, so that the layout leaves it the same room at any size
    scale = ax.inset_axes((13.4, 0, 0.45, len(numbers) // 13), transform=ax.transData)
    bar = ax.figure.colorbar(cells, cax=scale, label=canvas.plain(label), extend=beyond)
    bar.ax.spines["outline"].set_visible(False)
    return cells


def write(
    ax: Axes, names: Sequence[str], notes: Sequence[str], colors: Floats, impossible: Any, faint: Any = False
) -> None:
    """Hatch the impossible cells, and name each cell in black or white, whichever stands out from its colour."""
    add(ax, strips(len(names))[impossible], facecolor="white", edgecolor="#d5d5d5", hatch="///")
    add(ax, strips(len(names)), facecolor="none", edgecolor="white", linewidth=1)
    grey = impossible | faint
    dark = colors[:, :3] ** 2.2 @ [0.2126, 0.7152, 0.0722] < 0.18
    for cell, (name, note) in enumerate(zip(names, notes, strict=True)):
        ink = "#707070" if grey[cell] else "white" if dark[cell] else "black"
        lines = [(name, 0.29, 0.32), (note, 0.72, min(0.3, 1.45 / len(note)))] if note else [(name, 0.5, 0.36)]
        for words, depth, share in lines:
            text = _CellText(cell % 13 + 0.5, cell // 13 + depth, words, color=ink)
            text.share = share
            text.set_in_layout(False)
            ax.add_artist(text)
