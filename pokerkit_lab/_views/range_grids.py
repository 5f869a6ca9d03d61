"""Ranges on the grid. Each fills the share of a cell that it holds of the hand's live combos."""

from collections.abc import Iterable, Mapping
from itertools import cycle

import numpy as np

from .._core.arrays import Bools, Floats
from ..cards import HAND_NAMES, sum_by_hand
from . import palette, words
from .grid import Cell, Grid, Key, Series, Strip
from .words import Caption

_ROUNDING = 1e-9
_ACTIONS = list(palette.ACTION_SHADES)


def range_grid(ranges: Mapping[str, Floats], live: Floats | None = None) -> Grid:
    """Named ranges that do not overlap, as weights by combo. A lone one may have the name "".

    `live` is [combo]: 0 if it holds a dead card, and otherwise 1.
    """
    live = np.ones(1326) if live is None else live
    live_combos = sum_by_hand(live)  # [hand]
    names = sorted(ranges, key=_place)
    colors = _colors(names)
    outlined = _names_to_outline(names)
    shares = {name: sum_by_hand(ranges[name]) / np.maximum(live_combos, 1) for name in names}

    cells = []
    widths = {name: shares[name].tolist() for name in names}  # as floats, which are quicker
    for hand, hand_name in enumerate(HAND_NAMES):
        held = [name for name in names if widths[name][hand] > 0]
        strips = tuple(Strip(colors[name], widths[name][hand]) for name in held)
        is_outlined = sum(widths[name][hand] for name in outlined) >= 0.5
        is_possible = live_combos[hand] > 0
        cells.append(Cell(hand_name, strips, is_outlined=is_outlined, is_possible=is_possible))

    keys = []
    series = []
    for name in names:
        combos = ranges[name].sum()
        size = f"{words.combos(combos)}, {combos / max(live.sum(), 1):.1%}"
        keys.append(Key(f"{name}: {size}" if name else size, colors[name], name in outlined))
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
        return f"Part filled: {hands_in_part(shares[0])}"
    return "A cell is split by the share of its combos in each range"


def _title(ranges: Mapping[str, Floats], live: Floats) -> str:
    share = sum(weights.sum() for weights in ranges.values()) / max(live.sum(), 1)
    if len(ranges) > 1:
        return f"{len(ranges)} ranges that hold {share:.1%} of hands"
    name = next(iter(ranges), "")
    return f"{name}: {share:.1%} of hands" if name else f"A range of {share:.1%} of hands"


def _shades(name: str) -> tuple[str, ...]:
    """The colours of the action that a range is named after, or else the spare ones."""
    return palette.ACTION_SHADES.get(name.lower(), palette.SPARE)


def _place(name: str) -> int:
    """Sorts actions from the most passive, and other names after them."""
    return _ACTIONS.index(name.lower()) if name.lower() in _ACTIONS else len(_ACTIONS)


def _colors(names: Iterable[str]) -> dict[str, str]:
    """For each range, the next shade of its role."""
    roles = {*palette.ACTION_SHADES.values(), palette.SPARE}
    unused = {shades: cycle(shades) for shades in roles}
    return {name: next(unused[_shades(name)]) for name in names}


def _names_to_outline(names: list[str]) -> list[str]:
    """The bets, if there are calls too: in a print without colour the two are the same grey."""
    if palette.CALL_SHADES not in map(_shades, names):
        return []
    return [name for name in names if _shades(name) == palette.BET_SHADES]
