"""The rules of poker: the 7,462 distinct five-card hands in order, and their names."""

import functools
from itertools import combinations_with_replacement
from typing import TypeAlias

Ranks: TypeAlias = tuple[int, ...]  # of five cards, those that matter most first

#: The kinds of five-card hand, from the weakest.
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
# By how often each of its ranks is held.
_PAIRED = {
    (2, 1, 1, 1): "one pair",
    (2, 2, 1): "two pair",
    (3, 1, 1): "three of a kind",
    (3, 2): "full house",
    (4, 1): "four of a kind",
}
_WHEEL = (12, 3, 2, 1, 0)  # the five-high straight, in which the ace is low


@functools.cache
def ranked_hands() -> list[tuple[str, Ranks]]:
    """Each hand's category and ranks, weakest first. Strength `s` is at index `s - 1`."""
    hands = []
    for descending in combinations_with_replacement(range(12, -1, -1), 5):
        ranks = tuple(sorted(descending, key=descending.count, reverse=True))
        shape = tuple(map(ranks.count, dict.fromkeys(ranks)))
        if shape in _PAIRED:
            hands.append((_PAIRED[shape], ranks))
        elif ranks == _WHEEL or ranks[0] - ranks[4] == 4:
            straight = (*ranks[1:], ranks[0]) if ranks == _WHEEL else ranks
            hands += [("straight", straight), ("straight flush", straight)]
        elif len(shape) == 5:  # and not five of a kind
            hands += [("high card", ranks), ("flush", ranks)]
    return sorted(hands, key=lambda hand: (CATEGORIES.index(hand[0]), hand[1]))


def describe(strength: int) -> str:
    """A strength in words."""
    category, ranks = ranked_hands()[strength - 1]
    words = [_RANK_WORDS[rank] for rank in ranks]
    phrase = _PHRASES[category].format(*words).replace("sixs", "sixes")
    return f"{category}, {phrase}"
