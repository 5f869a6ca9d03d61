"""The rules of poker: the 7,462 distinct five-card hands in order, and their names."""

import functools
from itertools import combinations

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

_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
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


def _grouped(size: int, groups: int, kicker_size: int, kickers: int) -> list[tuple[int, ...]]:
    """Every hand of `groups` ranks held `size` times and `kickers` other ranks, weakest first."""
    ranks = range(12, -1, -1)
    return sorted(
        (*sorted(main * size, reverse=True), *rest * kicker_size)
        for main in combinations(ranks, groups)
        for rest in combinations([rank for rank in ranks if rank not in main], kickers)
    )


@functools.cache
def ladder() -> list[tuple[str, tuple[int, ...]]]:
    """Each hand's category and ranks, the ranks that matter most first. Strength `s` is at index `s - 1`."""
    straights = [tuple((top - step) % 13 for step in range(5)) for top in range(3, 13)]
    runs = {frozenset(ranks) for ranks in straights}
    unpaired = [ranks for ranks in _grouped(1, 5, 1, 0) if frozenset(ranks) not in runs]
    pairs, two_pairs, trips = _grouped(2, 1, 1, 3), _grouped(2, 2, 1, 1), _grouped(3, 1, 1, 2)
    full_houses, quads = _grouped(3, 1, 2, 1), _grouped(4, 1, 1, 1)
    rungs = (unpaired, pairs, two_pairs, trips, straights, unpaired, full_houses, quads, straights)
    return [(category, ranks) for category, hands in zip(CATEGORIES, rungs, strict=True) for ranks in hands]


def describe(strength: int) -> str:
    """A strength in words."""
    category, ranks = ladder()[strength - 1]
    return f"{category}, {_PHRASES[category].format(*(_WORDS[rank] for rank in ranks))}".replace("sixs", "sixes")
