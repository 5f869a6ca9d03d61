"""The sets of ranks that can come on the board, which are far fewer than the sets of cards.

A *set of ranks* may repeat a rank, as K K 7 does: it is a multiset. It is known by its key, the sum
of its ranks' keys (see `evaluator.lookup`), so joining two sets is one addition.

A list grows a rank at a time: the sets that use the new rank are the smaller sets already listed,
with that rank added. Going from the largest size down keeps a set that has just gained the rank
from gaining it again, as in the knapsack problem.
"""

import math
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import allocating, inline
from ...evaluator.lookup import RANK_KEYS

MOST_SETS = math.comb(13 + 4, 5)  # five ranks, with repeats
MOST_SUITED_SETS = math.comb(13, 5)
_SIZES = 6  # a set has 0 to 5 cards
_CHOOSE = np.array([[math.comb(cards, taken) for taken in range(5)] for cards in range(5)])

# [rank]: its key, and a bit for the rank where a key would count suits, which no look-up reads.
_RANK_BITS_SHIFT = 32
_MARKED_KEYS = RANK_KEYS + (1 << (_RANK_BITS_SHIFT + np.arange(13)))
ONE_SUIT = np.ones(13, np.int64)  # [rank]: a deck with one card of each


class RankSets(NamedTuple):
    """Sets of ranks, by their size in cards."""

    lengths: Ints  # [size]: how many sets are listed
    keys: Ints  # [size, set]
    ways: Ints  # [size, set]: how many sets of cards have these ranks


@allocating
def new_rank_sets(most: int) -> RankSets:
    """Space for `list_rank_sets` to fill, with so many sets of each size."""
    return RankSets(
        lengths=np.empty(_SIZES, np.int64),
        keys=np.empty((_SIZES, most), np.int64),
        ways=np.empty((_SIZES, most), np.int64),
    )


@inline
def list_rank_sets(sets: RankSets, free: Ints, set_aside: int, largest: int) -> None:
    """List the sets of up to `largest` cards that the deck can make.

    The deck has `free[rank]` cards of each rank, less one if the rank's bit is set in `set_aside`.
    """
    for size in range(_SIZES):
        sets.lengths[size] = 0
    sets.lengths[0] = 1  # the empty set
    sets.keys[0, 0] = 0
    sets.ways[0, 0] = 1
    for rank in range(13):
        available = free[rank] - ((set_aside >> rank) & 1)
        for size in range(largest, 0, -1):
            for copies in range(1, min(available, size) + 1):
                key = copies * _MARKED_KEYS[rank]
                ways = _CHOOSE[available, copies]
                smaller = size - copies
                end = sets.lengths[size]
                for old in range(sets.lengths[smaller]):
                    sets.keys[size, end + old] = sets.keys[smaller, old] + key
                    sets.ways[size, end + old] = sets.ways[smaller, old] * ways
                sets.lengths[size] += sets.lengths[smaller]


@inline
def rank_bits(key: int) -> int:
    """A bit for each rank of a listed set that repeats none, such as a set of `ONE_SUIT`."""
    return key >> _RANK_BITS_SHIFT
