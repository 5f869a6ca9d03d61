"""The 13x13 grid as a figure: a number for each hand, or ranges as strips."""

import functools
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PolyCollection
from matplotlib.colors import Normalize, to_rgba, to_rgba_array
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Patch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike

from ..cards import COMBO_NAMES, HAND_NAMES, Cards, Floats, sum_by_hand
from ..errors import InputError, brief
from ..ranges import Range, RangeLike
from . import canvas
from .numbers import record

_ROWS, _COLUMNS = np.divmod(np.arange(169), 13)
_EMPTY = "#f0f0f0"
_ACTIONS = ("fold", "check", "call", "bet", "raise", "all-in")


class _CellText(Text):
    """One centred line whose size is a share of a cell's, so that it fits whatever the size of the figure."""

    share = 0.3

    def draw(self, renderer: RendererBase) -> None:
        """As an outline made once: setting 169 labels in type would take most of a grid's time."""
        assert self.axes is not None
        size = self.share * self.axes.bbox.width / 13
        place = Affine2D().scale(size).translate(*self.axes.transData.transform(self.get_position()))
        pen = renderer.new_gc()
        pen.set_linewidth(0)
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


def hand_grid(
    values: "ArrayLike | pd.Series | Range",
    *,
    label: str = "",
    title: str = "",
    fmt: str | None = None,
    limits: tuple[float, float] | None = None,
    signed: bool = False,
    ax: Axes | None = None,
) -> Axes:
    """Colour each hand by a number: 169 or 1,326 of them, or a Series by hand or combo. A range goes to `range_grid`.

    A cell averages its combos that have a number, and is hatched if none has. `fmt`, such as ".1f", prints the
    numbers too. `limits` fixes the colour scale; `signed` centres it on zero.
    """
    if isinstance(values, Range | str):
        return range_grid({label: values} if label else values, title=title, ax=ax)
    numbers = _by_hand(values)
    known = np.isfinite(numbers)
    low, high = limits or ((numbers[known].min(), numbers[known].max()) if known.any() else (0, 1))
    if signed:
        low, high = -(reach := max(abs(low), abs(high)) or 1), reach
    try:
        notes = [format(number, fmt).replace("-", "−") if fmt and not np.isnan(number) else "" for number in numbers]
    except ValueError:
        raise InputError(f"fmt must be a format for a float, such as '.1f' or '.0%', not {brief(fmt)}") from None
    ax = _frame(title, (6.6, 5.9), ax)
    cells = _add(ax, _strips(0, 1), array=numbers, cmap="PuOr" if signed else "cividis", norm=Normalize(low, high))
    record(cells, series=label, item=HAND_NAMES, value=numbers)
    bar = ax.figure.colorbar(cells, cax=ax.inset_axes((1.03, 0, 0.035, 1)), label=canvas.plain(label))
    bar.ax.spines["outline"].set_visible(False)
    _write(ax, cells.to_rgba(numbers), ~known, notes)
    return ax


def range_grid(
    ranges: "RangeLike | Mapping[str, RangeLike]", *, title: str = "", dead: Cards = "", ax: Axes | None = None
) -> Axes:
    """One range, or a dict of named ones that split each cell into strips.

    Names such as "fold", "call" and "raise" keep their colours, and that order. Hands ruled out by `dead` are hatched.
    """
    several = isinstance(ranges, Mapping) and not any(isinstance(each, int | float) for each in ranges.values())
    given: Any = ranges if several else {"": ranges}
    names = sorted(given, key=lambda name: _ACTIONS.index(a) if (a := str(name).lower()) in _ACTIONS else len(_ACTIONS))
    parts = [Range(given[name]).without(dead) for name in names]
    live = Range("random").without(dead).weights
    total = sum((part.weights for part in parts), np.zeros(1326))
    if total.max() > 1 + 1e-9:
        raise InputError(f"the ranges overlap: {COMBO_NAMES[total.argmax()]} has weight {total.max():g} in all")
    ax = _frame(title, (5.8, 6.2), ax)
    _add(ax, _strips(0, 1), facecolor=_EMPTY)
    spare = cycle(canvas.COLORS[color] for color in ("sky", "orange", "green", "pink", "call", "red"))
    sizes, left, keys = sum_by_hand(live), np.zeros(169), []
    for name, part in zip(names, parts, strict=True):
        color = canvas.COLORS[str(name).lower()] if str(name).lower() in _ACTIONS else next(spare)
        shares = sum_by_hand(part.weights) / np.maximum(sizes, 1)
        strips = _add(ax, _strips(left, left + shares)[shares > 0], facecolor=color)
        record(strips, series=name, item=HAND_NAMES, value=np.where(sizes > 0, shares, np.nan))
        left = left + shares
        size = f"{round(part.combos, 1):,g} combos, {part.combos / max(live.sum(), 1):.1%}"
        keys.append(Patch(facecolor=color, label=f"{name}: {size}" if name != "" else size))
    labels = [str(key.get_label()) for key in keys]
    canvas.legend(ax, keys, labels, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=min(2, len(keys) or 1))
    _write(ax, to_rgba_array([_EMPTY] * 169), sizes == 0, [""] * 169)
    return ax


def _by_hand(values: Any) -> Floats:
    """169 numbers in grid order, with NaN for none."""
    if isinstance(values, Mapping):
        values = pd.Series(values)
    if isinstance(values, pd.Series) and not isinstance(values.index, pd.RangeIndex):
        names = HAND_NAMES if values.index.isin(HAND_NAMES).any() else COMBO_NAMES
        for bad in values.index[~values.index.isin(names) | values.index.duplicated()]:
            raise InputError(f"the label {brief(bad)} is unknown or repeated; label by hand ('AKs') or combo ('AhKh')")
        values = values.reindex(names)
    try:
        numbers = np.array(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise InputError(f"values must be numbers, not {brief(values)}") from None
    if numbers.shape not in ((169,), (13, 13), (1326,)):
        raise InputError(f"values must be 169 or 1,326 numbers, or one labelled column, not shape {numbers.shape}")
    if np.isinf(numbers).any():
        raise InputError("values must be finite: clip them, or use NaN to hatch a hand")
    if numbers.size == 169:
        return numbers.ravel()
    counts = sum_by_hand(~np.isnan(numbers))
    return sum_by_hand(np.nan_to_num(numbers)) / np.where(counts > 0, counts, np.nan)


def _frame(title: str, size: tuple[float, float], ax: Axes | None) -> Axes:
    ax = canvas.axes(title=title, size=size, ax=ax, xlim=(0, 13), ylim=(13, 0), aspect=1, xticks=[], yticks=[])
    ax.set_axis_off()
    return ax


def _strips(left: Floats | float, right: Floats | float) -> Any:
    """[hand, corner, x or y]: in each cell, the strip between two shares of its width."""
    xs = [_COLUMNS + left, _COLUMNS + right, _COLUMNS + right, _COLUMNS + left]
    return np.array([xs, [_ROWS, _ROWS, _ROWS + 1, _ROWS + 1]]).T


def _add(ax: Axes, corners: Any, linewidth: float = 0, **look: Any) -> PolyCollection:
    """Rectangles, which have no numbers for an export until they are given some."""
    shapes = PolyCollection(corners, linewidth=linewidth, **look)
    ax.add_collection(shapes, autolim=False)
    record(shapes)
    return shapes


def _write(ax: Axes, colors: Floats, impossible: Any, notes: Sequence[str]) -> None:
    """Hatch the impossible hands, and name each hand in black or white, whichever stands out from its colour."""
    _add(ax, _strips(0, 1)[impossible], facecolor="white", edgecolor="#d5d5d5", hatch="///")
    _add(ax, _strips(0, 1), facecolor="none", edgecolor="white", linewidth=1)
    dark = colors[:, :3] ** 2.2 @ [0.2126, 0.7152, 0.0722] < 0.18
    for hand, (name, note) in enumerate(zip(HAND_NAMES, notes, strict=True)):
        ink = "#666666" if impossible[hand] else "white" if dark[hand] else "black"
        lines = [(name, 0.3, 0.28), (note, 0.71, min(0.28, 1.4 / len(note)))] if note else [(name, 0.52, 0.32)]
        for words, depth, share in lines:
            text = _CellText(_COLUMNS[hand] + 0.5, _ROWS[hand] + depth, words, color=ink)
            text.share = share
            text.set_in_layout(False)
            ax.add_artist(text)
