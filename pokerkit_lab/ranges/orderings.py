"""Orderings of the 169 starting hands, which give "15%" its meaning."""

import os
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from .._core import files, store
from .._core.arrays import Ints
from .._core.checks import about, one_of
from ..cards import HAND_OF, HAND_SIZES
from .own_orderings import from_object, from_text, ranked
from .terms import Combos

Ordering: TypeAlias = str | Iterable[str] | os.PathLike[str]

# Each built-in ordering, and the table that holds its measure.
TABLE_OF = {
    "equity": "starting_hands",
    "equity_squared": "starting_hands",
    "four_handed": "starting_hands",
    "full_ring": "rankings",
    "sklansky_chubukov": "rankings",
    "evolved": "rankings",
}
BUILT_IN = tuple(TABLE_OF)
DEFAULT = "four_handed"  # PokerStove's: equity against three random hands
_LARGEST_FILE = 200_000  # bytes


def checked(ordering: Ordering) -> str | Ints:
    """A built-in ordering's name as it is, or the numbers of a user's 169 hands, best first."""
    if isinstance(ordering, os.PathLike):
        text = files.read_text(ordering, limit=_LARGEST_FILE)
        with about(os.fspath(ordering)):
            return ranked(*from_text(text))
    if isinstance(ordering, str) or not np.iterable(ordering):
        argument = "ordering, unless it is a list of hands or a pathlib.Path,"
        return one_of(argument, ordering, BUILT_IN)
    has_values = hasattr(ordering, "items") and not hasattr(ordering, "columns")
    return ranked(*from_object(ordering), must_sort=has_values)


def best_first(ordering: str | Ints) -> Ints:
    """[place]: the hands' numbers in a checked ordering."""
    if isinstance(ordering, str):
        measure = store.load(TABLE_OF[ordering])[ordering]  # [hand]: higher is better
        return np.argsort(-measure, kind="stable")
    return ordering


def top(percent: float, ordering: str | Ints) -> Combos:
    """The best whole hands whose combos come nearest to this percentage of 1,326.

    Of two counts that are as near, it takes the fewer.
    """
    hands = best_first(ordering)
    # [count of hands, from 0 to 169]: how many combos they have, and how far that is from the aim
    combo_counts = np.concatenate([[0], HAND_SIZES[hands].cumsum()])
    distances = np.abs(100 * combo_counts - 1326 * percent)
    chosen = np.zeros(169, dtype=bool)  # [hand]
    chosen[hands[: distances.argmin()]] = True
    return frozenset(np.flatnonzero(chosen[HAND_OF]).tolist())
