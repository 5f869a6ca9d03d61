"""The reader of a strategy for a match: all-in frequencies by state and starting hand."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from .._core.checks import about, brief
from ..cards import HAND_NAMES
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..ranges.readers import read_frequencies, read_range
from .rules import SEATS, Rules

StrategyLike: TypeAlias = (
    "RangeLike | tuple[RangeLike, RangeLike] | Mapping[str, RangeLike] | pd.DataFrame"
)

_FORMS = (
    "a range, a (shoving range, calling range) pair, a table of ranges like `win`, "
    "or a table like `strategy`"
)
_NO_ROW = -1


class Strategy(NamedTuple):
    """Many states share a row, so that a deep match against two ranges stays small."""

    rows: NDArray[Any]  # [row, hand]: frequencies, or booleans
    row_of: Ints  # [state]

    def table(self) -> NDArray[Any]:
        """[state, hand]"""
        return self.rows[self.row_of]


def row_a_state(table: NDArray[Any]) -> Strategy:
    """The strategy whose `table()` is this."""
    return Strategy(table, np.arange(len(table)))


def read_strategy(name: str, source: Any, rules: Rules) -> Strategy:
    """A player's strategy, by their own stack and seat. With no choice, they are always all-in."""
    rows, row_of = _read(name, source, rules)
    missing = np.flatnonzero((row_of == _NO_ROW) & ~rules.forced)
    if len(missing):
        stack, seat = rules.index[missing[0]]
        raise InputError(
            f"{name} has no row for a stack of {stack} in the {seat}; it must cover the whole match"
        )
    always_all_in = len(rows)
    return Strategy(np.vstack([rows, np.ones(169)]), np.where(rules.forced, always_all_in, row_of))


def _read(name: str, source: Any, rules: Rules) -> Strategy:
    if isinstance(source, Mapping) and set(source) & set(SEATS):
        if set(source) != set(SEATS):
            keys = brief(list(source))
            raise InputError(f"{name}: a dict by seat has the keys 'SB' and 'BB', not {keys}")
        source = source["SB"], source["BB"]
    if isinstance(source, np.ndarray) and source.ndim == 2:
        shape = (rules.states, 169)
        if source.shape != shape:
            raise InputError(
                f"{name}: this match needs an array of shape {shape}, not {source.shape}"
            )
        source = pd.DataFrame(source, rules.index, list(HAND_NAMES))
    if isinstance(source, pd.DataFrame):
        return _read_table(name, source, rules)
    if isinstance(source, tuple) and len(source) == 2:
        shoves, calls = source
        by_seat = [read_frequencies(name, calls), read_frequencies(name, shoves)]
        return Strategy(np.array(by_seat), rules.seat)
    if isinstance(source, list):
        raise InputError(f"{name}: a list could be hands or seats; give {_FORMS}")
    return Strategy(read_frequencies(name, source)[None], np.zeros_like(rules.seat))


def _read_table(name: str, table: pd.DataFrame, rules: Rules) -> Strategy:
    """A table has *entries*, each for one stack and seat: its cells, or else its rows."""
    columns = sorted(map(str, table.columns))
    if columns == sorted(SEATS):
        labels = pd.MultiIndex.from_product([table.index, table.columns])
        rows, row_of_entry = _read_cells(name, table)
    elif table.index.nlevels == 2 and columns == sorted(HAND_NAMES):
        labels = pd.MultiIndex.from_tuples(list(table.index), names=["stack", "seat"])
        rows, row_of_entry = row_a_state(_read_rows(name, table, labels))
    else:
        described = f"a table of shape {table.shape} with columns {brief(list(table))}"
        raise InputError(f"{name}: {described} is not {_FORMS}")
    with about(name):
        states = _states_of(labels, rules)
    used = states >= 0
    row_of = np.full(rules.states, _NO_ROW)
    row_of[states[used]] = row_of_entry[used]
    return Strategy(rows, row_of)


def _read_cells(name: str, table: pd.DataFrame) -> tuple[Floats, Ints]:
    """The distinct ranges in a table as rows of frequencies, and each cell's row."""
    cells = [
        cell if isinstance(cell, str | Range) else read_range(name, cell)  # to make it hashable
        for cell in table.to_numpy().ravel()
    ]
    row_of = {cell: row for row, cell in enumerate(dict.fromkeys(cells))}
    rows = np.array([read_frequencies(name, cell) for cell in row_of]).reshape(-1, 169)
    return rows, np.array([row_of[cell] for cell in cells])


def _read_rows(name: str, table: pd.DataFrame, labels: pd.MultiIndex) -> Floats:
    """[row, hand]: a table of frequencies, with the hands in grid order."""
    in_grid_order = table.rename(columns=str)[list(HAND_NAMES)]
    rows: Floats = in_grid_order.apply(pd.to_numeric, errors="coerce").to_numpy(float)
    bad = np.argwhere(~((rows >= 0) & (rows <= 1)))
    if len(bad):
        row, hand = bad[0]
        where = f"{HAND_NAMES[hand]} at {labels[row]}"
        raise InputError(f"{name}: {where} is not a frequency from 0 to 1")
    return rows


def _states_of(labels: pd.MultiIndex, rules: Rules) -> Ints:
    """Each label's state; -1 for a stack between two of the match's, as a finer table has."""
    states: Ints = rules.index.get_indexer(labels)
    stacks = pd.to_numeric(labels.get_level_values(0).to_numpy(), errors="coerce")
    is_a_stack = (stacks > 0) & (stacks < rules.chips(rules.total))
    is_a_seat = labels.get_level_values(1).isin(SEATS)
    is_foreign = (states < 0) & ~(is_a_stack & is_a_seat)
    bad = labels[is_foreign | labels.duplicated()]
    if len(bad):
        raise InputError(f"the row {bad[0]} is repeated, or is no stack and seat of this match")
    return states
