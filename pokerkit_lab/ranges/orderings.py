"""Orderings of the 169 starting hands, which give "15%" its meaning."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from .. import store
from ..cards import HAND_NAMES, HAND_OF, HAND_SIZES, Ints
from ..errors import InputError, brief, one_of
from .terms import Combos

Ordering: TypeAlias = str | Iterable[str]

BUILT_IN = ("equity", "equity_squared", "four_handed")
DEFAULT = "four_handed"  # PokerStove's: equity against three random hands

_HAND_NUMBER = {
    spelling.lower(): number
    for number, name in enumerate(HAND_NAMES)
    for spelling in (name, name[1] + name[0] + name[2:])
}


def checked(ordering: Ordering) -> str | Ints:
    """A built-in ordering's name as it is, or the numbers of 169 named hands, best first."""
    if isinstance(ordering, str) or not isinstance(ordering, Iterable):
        return one_of("ordering", ordering, BUILT_IN)
    hands = []
    for name in ordering:
        if (hand := _HAND_NUMBER.get(str(name).strip().lower().replace("10", "t"))) is None:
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
        return np.argsort(-store.load("starting_hands")[ordering], kind="stable")
    return ordering


def top(percent: float, ordering: str | Ints) -> Combos:
    """The best whole hands whose combos come nearest to this share of 1,326; of two as near, the fewer."""
    hands = best_first(ordering)
    sizes = np.concatenate([[0], HAND_SIZES[hands].cumsum()])
    chosen = np.zeros(169, dtype=bool)
    chosen[hands[: np.abs(100 * sizes - 1326 * percent).argmin()]] = True
    return frozenset(np.flatnonzero(chosen[HAND_OF]).tolist())
