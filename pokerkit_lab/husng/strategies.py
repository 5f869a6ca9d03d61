"""The reader of a strategy for a match: all-in frequencies by state and starting hand."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from .._core.checks import about, brief
from ..cards import HAND_NAMES, HAND_OF, mean_by_hand
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..ranges.readers import read_frequencies
from .states import BB, SB, SEATS, States

StrategyLike: TypeAlias = "RangeLike | tuple[RangeLike, RangeLike] | pd.DataFrame"

_FORMS = (
    "a range, a (shoving range, calling range) pair, a table of ranges like `win`, "
    "or a table like `strategy`"
)


class MatchStrategy(NamedTuple):
    """Many states share a row, so that a deep match against two ranges stays small."""

    rows: NDArray[Any]  # [row, hand]: frequencies, or booleans
    row_of: Ints  # [state]

    def table(self) -> NDArray[Any]:
        """[state, hand]"""
        return self.rows[self.row_of]

    def record(self) -> dict[str, NDArray[Any]]:
        """As a saved file holds it."""
        return {"rows": self.rows.astype(np.float64, "C"), "row_of": self.row_of.astype(np.int64)}


def ranges_of(strategy: MatchStrategy, states: States) -> tuple[Range, Range] | None:
    """The hands that shove and those that call, or None if they vary with the stack."""
    ranges = []
    for seat in (SB, BB):
        used = np.unique(strategy.row_of[(states.seat == seat) & ~states.forced])
        rows = strategy.rows[used] if len(used) else np.ones((1, 169))
        if (rows != rows[0]).any():
            return None
        ranges.append(Range(rows[0][HAND_OF]))
    return ranges[0], ranges[1]


def row_a_state(table: NDArray[Any]) -> MatchStrategy:
    """The strategy whose `table()` is this."""
    return MatchStrategy(table, np.arange(len(table)))


def read_strategy(name: str, source: Any, states: States) -> MatchStrategy:
    """A player's strategy, by their own stack and seat. With no choice, they are always all-in."""
    if isinstance(source, list):
        raise InputError(f"{name}: a list could be hands or seats; give {_FORMS}")
    if isinstance(source, pd.DataFrame):
        with about(name):
            rows, row_of = _read_table(source, states)
    elif isinstance(source, tuple) and len(source) == 2:
        shoves, calls = source
        rows = np.array([read_frequencies(name, calls), read_frequencies(name, shoves)])
        row_of = states.seat
    else:
        rows, row_of = read_frequencies(name, source)[None], np.zeros_like(states.seat)
    always_all_in = len(rows)
    row_of = np.where(states.forced, always_all_in, row_of)
    return MatchStrategy(np.vstack([rows, np.ones(169)]), row_of)


def _read_table(table: pd.DataFrame, states: States) -> MatchStrategy:
    """A table has *entries*, each for one stack and seat: its cells, or else its rows."""
    columns = sorted(map(str, table.columns))
    if columns == sorted(SEATS):
        labels = pd.MultiIndex.from_product([table.index, table.columns])
        rows, row_of_entry = _read_cells(table)
    elif table.index.nlevels == 2 and columns == sorted(HAND_NAMES):
        labels = pd.MultiIndex.from_tuples(list(table.index))
        rows, row_of_entry = row_a_state(_read_rows(table))
    else:
        raise InputError(
            f"a table of shape {table.shape} with columns {brief(list(table))} is not {_FORMS}"
        )
    entry_of = _entries(labels, states)
    return MatchStrategy(rows, np.append(row_of_entry, 0)[entry_of])  # any row will do for no entry


def _read_cells(table: pd.DataFrame) -> tuple[Floats, Ints]:
    """The distinct ranges in a table as rows of frequencies, and each cell's row."""
    # Text is read only once it is known to be distinct. Other forms may not be hashable.
    cells = [
        cell if isinstance(cell, str | Range) else Range(cell) for cell in table.to_numpy().flat
    ]
    row_of = {cell: row for row, cell in enumerate(dict.fromkeys(cells))}
    rows = np.array([mean_by_hand(Range(cell).weights) for cell in row_of]).reshape(-1, 169)
    return rows, np.array([row_of[cell] for cell in cells], dtype=np.int64)


def _read_rows(table: pd.DataFrame) -> Floats:
    """[row, hand]: a table of frequencies, with the hands in grid order."""
    in_grid_order = table.rename(columns=str)[list(HAND_NAMES)]
    rows: Floats = in_grid_order.apply(pd.to_numeric, errors="coerce").to_numpy(float)
    bad = np.argwhere(~((rows >= 0) & (rows <= 1)))
    if len(bad):
        row, hand = bad[0]
        raise InputError(f"{HAND_NAMES[hand]} at {table.index[row]} is not a frequency from 0 to 1")
    return rows


def _entries(labels: pd.MultiIndex, states: States) -> Ints:
    """[state]: the place of its label, or -1. A finer table's extra stacks are passed over."""
    stacks = pd.to_numeric(labels.get_level_values(0).to_numpy(), errors="coerce")
    is_a_stack = (stacks > 0) & (stacks < states.chips(states.total))
    is_a_seat = labels.get_level_values(1).isin(SEATS)
    bad = labels[~(is_a_stack & is_a_seat) | labels.duplicated()]
    if len(bad):
        raise InputError(f"the row {bad[0]} is repeated, or is no stack and seat of this match")
    entry_of: Ints = labels.get_indexer(states.index)
    missing = states.index[(entry_of < 0) & ~states.forced]
    if len(missing):
        stack, seat = missing[0]
        raise InputError(
            f"it has no row for a stack of {stack} in the {seat}, and must cover the match"
        )
    return entry_of
