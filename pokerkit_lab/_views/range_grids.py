"""Ranges on the grid. Each fills the share of a cell that it holds of the hand's live combos."""

import re
from collections.abc import Mapping
from itertools import cycle

import numpy as np

from .._core.arrays import Bools, Floats
from ..cards import HAND_NAMES, sum_by_hand
from . import Caption, Cell, Grid, Key, Series, Strip, palette, words

_ROUNDING = 1e-9
_KINDS = [*palette.ACTIONS, ""]  # in the order of a legend


def range_grid(ranges: Mapping[str, Floats], live: Floats | None = None) -> Grid:
    """Named ranges that do not overlap, as weights by combo. A lone one may have the name "".

    `live` is [combo]: 0 if it holds a dead card, and otherwise 1.
    """
    live = np.ones(1326) if live is None else live
    live_combos = sum_by_hand(live)  # [hand]
    names = sorted(ranges, key=_place)
    colors = _colors(names)
    shares = {name: sum_by_hand(ranges[name]) / np.maximum(live_combos, 1) for name in names}

    cells = []
    widths = {name: shares[name].tolist() for name in names}  # as floats, which are quicker
    for hand, hand_name in enumerate(HAND_NAMES):
        held = [name for name in names if widths[name][hand] > 0]
        strips = tuple(Strip(colors[name], widths[name][hand]) for name in held)
        cells.append(Cell(hand_name, strips, is_possible=live_combos[hand] > 0))

    keys = []
    series = []
    for name in names:
        combos = ranges[name].sum()
        size = f"{words.combos(combos)}, {combos / max(live.sum(), 1):.1%}"
        keys.append(Key(f"{name}: {size}" if name else size, colors[name]))
        exported = np.where(live_combos > 0, shares[name], np.nan)
        series.append(Series(name, exported, {"Share of the hand's combos (%)": 100 * exported}))

    footnote = words.sentences(
        _partial_remark(list(shares.values())),
        "" if live_combos.all() else "Blank cells are ruled out by the known cards",
    )
    caption = Caption(_title(ranges, live), footnote=footnote)
    return Grid(tuple(cells), HAND_NAMES, caption, tuple(series), tuple(keys))


def hands_in_part(shares: Floats) -> str:
    """The hands whose share is between none and all, as in "A5s 50% and 43s 71%"; or ""."""
    partial = np.flatnonzero(_is_partial(shares))
    named = [f"{HAND_NAMES[hand]} {words.percent(shares[hand])}" for hand in partial]
    return words.listed(named) if named else ""


def _is_partial(shares: Floats) -> Bools:
    return np.asarray((shares > 0) & (shares < 1 - _ROUNDING))


def _partial_remark(shares: list[Floats]) -> str:
    """What a cell that is not all one colour means, if there is one."""
    if not any(_is_partial(each).any() for each in shares):
        return ""
    if len(shares) == 1:
        return f"Some hands are held only in part: {hands_in_part(shares[0])}"
    return "A cell is split by the share of its combos in each range"


def _title(ranges: Mapping[str, Floats], live: Floats) -> str:
    share = sum(weights.sum() for weights in ranges.values()) / max(live.sum(), 1)
    if len(ranges) > 1:
        return f"{len(ranges)} ranges that hold {share:.1%} of hands"
    name = next(iter(ranges), "")
    return f"{name}: {share:.1%} of hands" if name else f"A range of {share:.1%} of hands"


def _place(name: str) -> tuple[int, list[float], bool]:
    """Sorts actions from the most passive and the smallest, and other names after them."""
    kind = palette.kind_of(name)
    sizes = re.findall(r"\d+\.?\d*", name.replace(",", "")) if kind else []
    return _KINDS.index(kind), list(map(float, sizes)), name.lower() == "raise"


def _colors(names: list[str]) -> dict[str, str]:
    """Each action's own colour. Other names take spare ones, as does a call beside a check."""
    actions = list(filter(palette.kind_of, names))
    own = dict(zip(actions, palette.action_colors(actions), strict=True))
    first_with = {color: name for name, color in reversed(own.items())}
    spare = cycle(palette.SPARE)
    return {name: own[name] if name in first_with.values() else next(spare) for name in names}
