"""Charts: the deepest stack at which each hand is played, with the limits of what was solved."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .._core.arrays import Bools, Floats
from ..cards import HAND_NAMES
from . import Caption, Cell, Grid, Series, Strip, palette, words

_MOST_DEPTHS_NAMED = 5
# For each spelling of a note: a depth is rounded to so many steps in a big blind.
_STEPS_OF_A_DEPTH = (1000, 100, 10, 2)
_STEPS_OF_A_MARKED_DEPTH = (1000, 10, 1, 1)
_LABEL = "Deepest all-in (bb)"


class Depths(NamedTuple):
    """How deep each hand is played. Both arrays are [hand, ...]."""

    deepest: Floats  # 0 if the hand is never played
    gaps: Bools  # whether it is folded at some shallower depth


def depths_played(frequencies: Floats, depths: Sequence[float]) -> Depths:
    """From how often each hand goes all-in, [depth, hand, ...]. Half the time counts as played."""
    plays = frequencies >= 0.5
    depth = np.reshape(depths, (-1,) + (1,) * (plays.ndim - 1))
    deepest = np.where(plays, depth, 0).max(axis=0)
    return Depths(deepest, gaps=np.asarray((~plays & (depth < deepest)).any(axis=0)))


def depth_grid(played: Depths, solved: Sequence[float], title: str, spot: str) -> Grid:
    """A chart from the `solved` depths, which are in big blinds and in order."""
    shallowest = solved[0]
    deepest = solved[-1]
    scale = palette.Scale(0, deepest, palette.MAGNITUDE)
    numbers, gaps = played
    cells = []
    colors = scale.colors(numbers)
    for name, color, depth, has_gap in zip(HAND_NAMES, colors, numbers.tolist(), gaps, strict=True):
        if depth == 0:
            cells.append(Cell(name, notes=_notes("<", shallowest, "")))
        else:
            marks = ("+" if depth == deepest else "") + ("*" if has_gap else "")
            cells.append(Cell(name, (Strip(color, 1),), _notes("", depth, marks)))

    footnote = words.sentences(
        f"Numbers are big blinds, {_solved_words(solved)}",
        "A plus means that deep or more" if (numbers == deepest).any() else "",
        "Hands in grey fold at all of these depths" if not numbers.all() else "",
        "A star means a fold at some smaller stack" if gaps.any() else "",
    )
    # What the numbers and their marks say, as columns of which each hand fills one.
    drawn = {
        _LABEL: np.where((numbers > 0) & (numbers < deepest), numbers, np.nan),
        f"{_LABEL}, at least": np.where(numbers == deepest, deepest, np.nan),
        f"{_LABEL}, under": np.where(numbers == 0, shallowest, np.nan),
        "Folded at some smaller stack (1 if so)": gaps.astype(float),
    }
    series = Series(_LABEL, numbers, drawn)
    return Grid(tuple(cells), HAND_NAMES, Caption(title, spot, footnote), (series,), scale=scale)


@functools.lru_cache(1024)  # many hands share a depth
def _notes(before: str, depth: float, after: str) -> tuple[str, ...]:
    """A depth between its marks, in ever fewer digits. Rounding keeps what it says true."""
    rounding = math.ceil if before == "<" else math.floor
    rounded = (
        rounding(round(depth * steps, 6)) / steps or depth
        for steps in (_STEPS_OF_A_MARKED_DEPTH if after else _STEPS_OF_A_DEPTH)
    )
    return tuple(f"{before}{each:.6g}{after}" for each in rounded)


def _solved_words(solved: Sequence[float]) -> str:
    if len(solved) <= _MOST_DEPTHS_NAMED:
        return "checked at " + words.listed([f"{depth:.4g}" for depth in solved])
    return f"checked at {len(solved):,} depths from {solved[0]:.4g} to {solved[-1]:.4g}"
