"""Strength by table look-up: the pieces that every kernel shares.

A hand's *key* is the sum of its cards' keys, so adding a card is one addition:

    bits  0-16   how many of each rank from 2 to 8, as a number in base 5
    bits 17-31   the same for 9 to A
    bits 32-47   how many of each suit, four bits a suit

The two rank fields index two small tables, whose entries add up to the place of the hand's suit-free strength.
A flush is looked up apart, by the 13 bits of its suit. A hand is worth the larger of the two.

Any key of up to seven cards stays inside the table, even an impossible one with five aces. So a kernel may look up
a blocked hand and discard the answer, which is quicker than a branch.
"""

import numpy as np

from .._core import store
from .._core.arrays import Ints
from .._core.jit import count_bits, inline, kernel, lowest_bit, wide
from ..cards import BITS_A_SUIT, CARD_MASKS, COMBOS

LOW_RANKS = 7
RANK_KEYS = np.array([5**rank if rank < LOW_RANKS else 5 ** (rank - LOW_RANKS) << 17 for rank in range(13)])
CARD_KEYS = np.array([RANK_KEYS[card // 4] + (1 << (32 + 4 * (card % 4))) for card in range(52)])
COMBO_KEYS = CARD_KEYS[COMBOS].sum(axis=1)

# Where each part starts in the one flat table.
FLUSH, HIGH, LOW, PLAIN = 0, 1 << 13, (1 << 13) + (1 << 15), (1 << 13) + (1 << 15) + (1 << 17)

SUIT = 0x1FFF  # one suit's ranks, at the bottom of a card mask
STRENGTHS = 7462
NO_SUIT = 4  # what `suit_with` gives when no suit has enough cards


def lookup_table() -> Ints:
    """The table that kernels take as their first argument."""
    return store.load("evaluator")["lookup"]


@inline
def place_of(table: Ints, key: int) -> int:
    """A perfect hash of the ranks of up to seven cards; smaller than `len(table) - PLAIN`."""
    return 2 * wide(table[LOW + (key & 0x1FFFF)]) + wide(table[HIGH + (key >> 17 & 0x7FFF)])


@inline
def plain_strength(table: Ints, key: int) -> int:
    """The strength of five to seven cards, if suits did not count: 0 with fewer than five."""
    return wide(table[PLAIN + place_of(table, key)])


@inline
def flush_strength(table: Ints, ranks: int) -> int:
    """The strength of the suit in the lowest 13 bits of `ranks`: 0 with fewer than five cards."""
    return wide(table[FLUSH + (ranks & SUIT)])


@inline
def suit_with(key: int, cards: int) -> int:
    """The first suit that has at least this many cards, or 4 if none has."""
    return lowest_bit(((key >> 32) + 0x1111 * (8 - cards)) & 0x8888 | 0x10000) >> 2


@inline
def ranks_in_suit(mask: int, suit: int) -> int:
    """A bit for each rank that a set of cards holds in one suit."""
    return (mask >> BITS_A_SUIT * suit) & SUIT


@inline
def key_of(mask: int) -> int:
    """The key of a set of cards."""
    key = 0
    while mask:
        bit = lowest_bit(mask)
        key += CARD_KEYS[4 * (bit & 15) + (bit >> 4)]
        mask &= mask - 1
    return key


@inline
def _evaluate_rows(table: Ints, cards: Ints, width: int, out: Ints) -> int:
    for row in range(len(out)):
        key = mask = 0
        for column in range(width):
            card = np.uint64(cards[row * width + column])
            if card > np.uint64(51):
                return row
            key += CARD_KEYS[card]
            mask |= CARD_MASKS[card]
        if count_bits(mask) != width:
            return row
        suit = suit_with(key, 5)  # seven cards cannot hold both a flush and a full house
        out[row] = plain_strength(table, key) if suit == 4 else flush_strength(table, mask >> 16 * suit)
    return -1


@kernel
def evaluate_rows(table: Ints, cards: Ints, out: Ints) -> int:
    """Fill `out` from hands laid end to end. Returns the first row that is no hand, or -1."""
    if len(cards) == 7 * len(out):  # a constant width unrolls the inner loop
        return _evaluate_rows(table, cards, 7, out)
    return _evaluate_rows(table, cards, len(cards) // len(out), out)
