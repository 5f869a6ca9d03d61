"""Orderings of the 169 starting hands, which give "15%" its meaning."""

import itertools
import os
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from .._core import files, store
from .._core.arrays import Ints
from .._core.checks import about, brief, one_of
from ..cards import HAND_NAMES, HAND_OF, HAND_SIZES
from ..errors import InputError
from . import ordering_files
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
_MOST_NAMES = 10_000  # reading stops here, in case the names are endless


def checked(ordering: Ordering) -> str | Ints:
    """A built-in ordering's name as it is, or the numbers of 169 named hands, best first."""
    if isinstance(ordering, os.PathLike):
        text = files.read_text(ordering, limit=_LARGEST_FILE)
        with about(os.fspath(ordering)):
            return _hands_named(ordering_files.names_in(text))
    if isinstance(ordering, str) or not isinstance(ordering, Iterable):
        argument = "ordering, unless it is a list of hands or a pathlib.Path,"
        return one_of(argument, ordering, BUILT_IN)
    return _hands_named(ordering)


def _hands_named(names: Iterable[str]) -> Ints:
    """[place]: the number of each hand, if all 169 are named once."""
    hands = []
    for name in itertools.islice(names, _MOST_NAMES):
        hand = ordering_files.hand_number(str(name))
        if hand is None:
            wanted = "a starting hand, such as 'AA', 'AKs' or 'AKo'"
            raise InputError(f"{brief(name)} in the ordering is not {wanted}")
        hands.append(hand)
    _check_each_hand_once(hands)
    return np.array(hands)


def _check_each_hand_once(hands: list[int]) -> None:
    """Refuse an ordering that repeats a hand or lacks one."""
    counts = Counter(hands)
    faults = []
    if repeated := [HAND_NAMES[hand] for hand, count in counts.items() if count > 1]:
        faults.append(f"repeats {brief(repeated)}")
    if missing := [name for hand, name in enumerate(HAND_NAMES) if hand not in counts]:
        faults.append(f"lacks {brief(missing)}")
    if faults:
        rule = "an ordering lists each of the 169 hands once"
        raise InputError(f"{rule}; this one {' and '.join(faults)}")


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
    hand_count = distances.argmin()
    chosen = np.zeros(169, dtype=bool)  # [hand]
    chosen[hands[:hand_count]] = True
    return frozenset(np.flatnonzero(chosen[HAND_OF]).tolist())
