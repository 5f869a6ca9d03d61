"""Everything that can stand for a player's strategy in a match, as all-in frequencies by state and starting hand."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from .._core.checks import about, brief
from ..cards import HAND_NAMES, mean_by_hand
from ..errors import InputError
from ..ranges import Range, RangeLike
from .rules import SEATS, Rules

StrategyLike: TypeAlias = "RangeLike | tuple[RangeLike, RangeLike] | Mapping[str, RangeLike] | pd.DataFrame"

_FORMS = "a range, a (shoving range, calling range) pair, a table of ranges like `win`, or a table like `strategy`"


class Strategy(NamedTuple):
    """Many states share a row, so that a deep match against two ranges stays small."""

    rows: NDArray[Any]  # [row, hand]: frequencies, or booleans
    row_of: Ints  # [state]

    def table(self) -> NDArray[Any]:
        return self.rows[self.row_of]


def read_strategy(name: str, source: Any, rules: Rules) -> Strategy:
    """A player's strategy, by their own stack and seat. Where they have no choice, they are all-in whatever it says."""
    with about(name):
        rows, row_of = _read(source, rules)
    if (missing := (row_of < 0) & ~rules.forced).any():
        stack, seat = rules.index[int(missing.argmax())]
        raise InputError(f"{name} has no row for a stack of {stack} in the {seat}; it must cover the whole match")
    return Strategy(np.vstack([rows, np.ones(169)]), np.where(rules.forced, len(rows), row_of))


def _read(source: Any, rules: Rules) -> Strategy:
    """With -1 for a state that has no row."""
    if isinstance(source, Mapping) and {"SB", "BB"} & set(source):
        if set(source) != {"SB", "BB"}:
            raise InputError(f"a dict by seat has the keys 'SB' and 'BB', not {brief(list(source))}")
        source = source["SB"], source["BB"]
    if isinstance(source, np.ndarray) and source.ndim == 2:
        if source.shape != (rules.states, 169):
            raise InputError(f"this match needs an array of shape ({rules.states}, 169), not {source.shape}")
        source = pd.DataFrame(source, rules.index, list(HAND_NAMES))
    if isinstance(source, pd.DataFrame):
        return _from_table(source, rules)
    if isinstance(source, tuple) and len(source) == 2:
        return Strategy(np.array([_shares(source[1]), _shares(source[0])]), rules.seat)
    if isinstance(source, list):
        raise InputError(f"a list could be hands or seats; give {_FORMS}")
    return Strategy(_shares(source)[None], 0 * rules.seat)


def _shares(source: Any) -> Floats:
    return mean_by_hand(Range(source).weights)


def _from_table(table: pd.DataFrame, rules: Rules) -> Strategy:
    if sorted(map(str, table.columns)) == ["BB", "SB"]:
        places = pd.MultiIndex.from_product([table.index, table.columns])
        cells = [cell if isinstance(cell, str | Range) else Range(cell) for cell in table.to_numpy().ravel()]
        distinct = {cell: row for row, cell in enumerate(dict.fromkeys(cells))}
        rows, cell_of = np.array(list(map(_shares, distinct))).reshape(-1, 169), np.array([distinct[c] for c in cells])
    elif table.index.nlevels == 2 and sorted(map(str, table.columns)) == sorted(HAND_NAMES):
        places, cell_of = pd.MultiIndex.from_tuples(list(table.index), names=["stack", "seat"]), np.arange(len(table))
        rows = table.rename(columns=str)[list(HAND_NAMES)].apply(pd.to_numeric, errors="coerce").to_numpy(float)
        for row, hand in np.argwhere(~((rows >= 0) & (rows <= 1)))[:1]:
            raise InputError(f"{HAND_NAMES[hand]} at {places[row]} is not a frequency from 0 to 1")
    else:
        raise InputError(f"a table of shape {table.shape} with columns {brief(list(table))} is not {_FORMS}")
    states = rules.index.get_indexer(places)
    stacks = pd.to_numeric(places.get_level_values(0).to_numpy(), errors="coerce")
    between = (
        (stacks > 0) & (stacks < rules.chips(rules.total)) & places.get_level_values(1).isin(SEATS)
    )  # a finer table
    for place in places[((states < 0) & ~between) | places.duplicated()][:1]:
        raise InputError(f"the row {place} is repeated, or is no stack and seat of this match")
    row_of = np.full(rules.states, -1)
    row_of[states[states >= 0]] = cell_of[states >= 0]
    return Strategy(rows, row_of)
