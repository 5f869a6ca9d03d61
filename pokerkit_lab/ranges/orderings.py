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
TABLE_OF = dict.fromkeys(("equity", "equity_squared", "four_handed"), "starting_hands")
TABLE_OF |= dict.fromkeys(("full_ring", "sklansky_chubukov", "evolved"), "rankings")
BUILT_IN = tuple(TABLE_OF)
DEFAULT = "four_handed"  # PokerStove's: equity against three random hands
_LARGEST_FILE = 200_000


def checked(ordering: Ordering) -> str | Ints:
    """A built-in ordering's name as it is, or the numbers of 169 named hands, best first."""
    if isinstance(ordering, os.PathLike):
        text = files.read_text(ordering, limit=_LARGEST_FILE)
        with about(os.fspath(ordering)):
            return checked(ordering_files.names_in(text))
    if isinstance(ordering, str) or not isinstance(ordering, Iterable):
        return one_of("ordering, unless it is a list of hands or a pathlib.Path,", ordering, BUILT_IN)
    hands = []
    for name in itertools.islice(ordering, 10_000):
        if (hand := ordering_files.hand_number(str(name))) is None:
            raise InputError(f"{brief(name)} in the ordering is not a starting hand, such as 'AA', 'AKs' or 'AKo'")
        hands.append(hand)
    counts = Counter(hands)
    repeated = [HAND_NAMES[hand] for hand, count in counts.items() if count > 1]
    missing = [name for hand, name in enumerate(HAND_NAMES) if hand not in counts]
    faults = [f"{what} {brief(names)}" for what, names in (("repeats", repeated), ("lacks", missing)) if names]
    if faults:
        raise InputError(f"an ordering lists each of the 169 hands once; this one {' and '.join(faults)}")
    return np.array(hands)


def best_first(ordering: str | Ints) -> Ints:
    """The hands' numbers in a checked ordering."""
    if isinstance(ordering, str):
        return np.argsort(-store.load(TABLE_OF[ordering])[ordering], kind="stable")
    return ordering


def top(percent: float, ordering: str | Ints) -> Combos:
    """The best whole hands whose combos come nearest to this share of 1,326; of two as near, the fewer."""
    hands = best_first(ordering)
    sizes = np.concatenate([[0], HAND_SIZES[hands].cumsum()])
    chosen = np.zeros(169, dtype=bool)
    chosen[hands[: np.abs(100 * sizes - 1326 * percent).argmin()]] = True
    return frozenset(np.flatnonzero(chosen[HAND_OF]).tolist())
