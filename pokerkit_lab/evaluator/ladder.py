"""The rules of poker: the 7,462 distinct five-card hands in order, and their names."""

import functools
from itertools import combinations
from typing import TypeAlias

from ..cards import RANKS

Ranks: TypeAlias = tuple[int, ...]  # of five cards, those that matter most first

CATEGORIES = (
    "high card",
    "one pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)

_RANK_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)
# Each number is a place in the hand's ranks.
_PHRASES = {
    "high card": "{0}-{1}-{2}-{3}-{4}",
    "one pair": "{0}s, {2}-{3}-{4} kickers",
    "two pair": "{0}s and {2}s, {4} kicker",
    "three of a kind": "{0}s, {3}-{4} kickers",
    "straight": "{0} high",
    "flush": "{0}-{1}-{2}-{3}-{4}",
    "full house": "{0}s full of {3}s",
    "four of a kind": "{0}s, {4} kicker",
    "straight flush": "{0} high",
}


def _hands_of_shape(*, groups: int, size: int, kickers: int, kicker_size: int = 1) -> list[Ranks]:
    """Every hand of `groups` ranks held `size` times and `kickers` other ranks, weakest first.

    Each kicker is held `kicker_size` times: twice for the pair in a full house.
    """
    descending = range(12, -1, -1)
    hands = []
    for group_ranks in combinations(descending, groups):
        grouped = tuple(rank for rank in group_ranks for _ in range(size))
        other_ranks = [rank for rank in descending if rank not in group_ranks]
        for kicker_ranks in combinations(other_ranks, kickers):
            hands.append(grouped + kicker_ranks * kicker_size)
    return sorted(hands)


def _straights() -> list[Ranks]:
    """The ten straights, weakest first. In the five-high one, rank -1 wraps round to the ace."""
    tops = range(RANKS.index("5"), 13)
    return [tuple((top - step) % 13 for step in range(5)) for top in tops]


@functools.cache
def ladder() -> list[tuple[str, Ranks]]:
    """Each hand's category and ranks, weakest first. Strength `s` is at index `s - 1`."""
    straights = _straights()
    connected = {frozenset(ranks) for ranks in straights}
    unpaired = _hands_of_shape(groups=5, size=1, kickers=0)
    unconnected = [ranks for ranks in unpaired if frozenset(ranks) not in connected]
    hands_in = {
        "high card": unconnected,
        "one pair": _hands_of_shape(groups=1, size=2, kickers=3),
        "two pair": _hands_of_shape(groups=2, size=2, kickers=1),
        "three of a kind": _hands_of_shape(groups=1, size=3, kickers=2),
        "straight": straights,
        "flush": unconnected,
        "full house": _hands_of_shape(groups=1, size=3, kickers=1, kicker_size=2),
        "four of a kind": _hands_of_shape(groups=1, size=4, kickers=1),
        "straight flush": straights,
    }
    return [(category, ranks) for category in CATEGORIES for ranks in hands_in[category]]


def describe(strength: int) -> str:
    """A strength in words."""
    category, ranks = ladder()[strength - 1]
    words = [_RANK_WORDS[rank] for rank in ranks]
    phrase = _PHRASES[category].format(*words).replace("sixs", "sixes")
    return f"{category}, {phrase}"
