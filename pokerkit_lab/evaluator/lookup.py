"""Strength by table look-up: the pieces that every kernel shares.

A kernel describes a set of cards by two integers. Its *mask* has a bit for each card (see
`cards.CARD_MASKS`). Its *key* counts ranks and suits, and is the sum of its cards' keys, so adding
a card is one addition:

    bits  0-16   the low ranks: how many of each from 2 to 8, as the digits of a number in base 5
    bits 17-31   the high ranks: the same for 9 to A
    bits 32-47   how many of each suit, four bits a suit

Base 5 is enough because a rank has at most four cards. For example, 2c 2d 3c 9c has low ranks
2 * 1 + 1 * 5, high ranks 1, and suits 0x0013.

A hand is worth the larger of two strengths: its *plain* strength, which ignores suits and so needs
only the key, and the strength of its flush, if it has one. One flat table holds both, in four
parts, which `build/evaluator.py` computes:

    part    indexed by                 holds
    FLUSH   13 bits: one suit's ranks  the strength of that flush or straight flush
    HIGH    the key's high ranks       their position within any block of PLAIN
    LOW     the key's low ranks        where their block starts in PLAIN, halved to fit 16 bits
    PLAIN   block start + position     the plain strength

Any key of up to seven cards stays inside the table, even an impossible one with five aces. So a
kernel may look up a blocked hand and discard the answer, which is quicker than a branch.
"""

import numpy as np

from .._core import store
from .._core.arrays import Ints
from .._core.flags import pop_flag
from .._core.jit import inline, lowest_bit, wide
from ..cards import BITS_A_SUIT, COMBOS

STRENGTHS = 7462  # the distinct five-card hands
SUIT = (1 << 13) - 1  # one suit's ranks, at the bottom of a card mask
NO_SUIT = 4  # what `suit_with` gives when no suit has enough cards

# The fields of a key. Each field of ranks has room for seven cards of its top rank.
LOW_RANKS = 7  # how many ranks are low: 2 to 8
_LOW_BITS = 17  # 7 * 5**6 < 2**17
_HIGH_BITS = 15  # 7 * 5**5 < 2**15
_LOW_FIELD = (1 << _LOW_BITS) - 1
_HIGH_FIELD = (1 << _HIGH_BITS) - 1
_SUITS_SHIFT = _LOW_BITS + _HIGH_BITS
_BITS_A_COUNT = 4  # so each suit's count is one hexadecimal digit
_ONE_OF_EACH_SUIT = 0x1111
_EIGHT_OF_EACH_SUIT = 0x8888  # the top bit of each count
_NO_SUIT_BIT = 1 << (_BITS_A_COUNT * NO_SUIT)  # where a fifth suit's count would start

# Where each part starts in the table.
FLUSH = 0
HIGH = FLUSH + (1 << 13)
LOW = HIGH + (1 << _HIGH_BITS)
PLAIN = LOW + (1 << _LOW_BITS)

# [rank]: one card, as a digit in base 5 of the low or the high field.
RANK_KEYS = np.append(5 ** np.arange(LOW_RANKS), 5 ** np.arange(13 - LOW_RANKS) << _LOW_BITS)
_SUIT_KEYS = 1 << (_SUITS_SHIFT + _BITS_A_COUNT * np.arange(4))  # [suit]: one card, as a count
CARD_KEYS = np.add.outer(RANK_KEYS, _SUIT_KEYS).ravel()  # [card]
COMBO_KEYS = CARD_KEYS[COMBOS].sum(axis=1)  # [combo]


def lookup_table() -> Ints:
    """The table that kernels take as their first argument."""
    return store.load("evaluator")["lookup"]


@inline
def place_of(table: Ints, key: int) -> int:
    """A perfect hash of the ranks of up to seven cards; smaller than `len(table) - PLAIN`."""
    low_ranks = key & _LOW_FIELD
    high_ranks = (key >> _LOW_BITS) & _HIGH_FIELD
    block_start = 2 * wide(table[LOW + low_ranks])
    return block_start + wide(table[HIGH + high_ranks])


@inline
def plain_strength(table: Ints, key: int) -> int:
    """The strength of five to seven cards, if suits did not count: 0 with fewer than five."""
    return wide(table[PLAIN + place_of(table, key)])


@inline
def flush_strength(table: Ints, ranks: int) -> int:
    """The strength of the suit in the lowest 13 bits of `ranks`: 0 with fewer than five cards."""
    return wide(table[FLUSH + (ranks & SUIT)])


@inline
def suit_counts(key: int) -> int:
    """A key's field of suits, which fits in 16 bits. Like keys, these add up."""
    return key >> _SUITS_SHIFT


@inline
def counts_reaching(counts: int, cards: int) -> int:
    """The top bit of each of the `suit_counts` that is at least this many cards."""
    # All four suits are tested at once. Adding 8 - cards to a count takes it to 8 or more, which
    # sets its top bit, exactly when the suit has enough.
    topped_up = counts + (8 - cards) * _ONE_OF_EACH_SUIT
    return topped_up & _EIGHT_OF_EACH_SUIT


@inline
def has_suit_with(key: int, cards: int) -> bool:
    """Whether some suit has at least this many cards."""
    return counts_reaching(suit_counts(key), cards) != 0


@inline
def suit_with(key: int, cards: int) -> int:
    """The first suit that has at least this many cards, or `NO_SUIT` if none has."""
    reaching = counts_reaching(suit_counts(key), cards)
    return lowest_bit(reaching | _NO_SUIT_BIT) // _BITS_A_COUNT


@inline
def ranks_in_suit(mask: int, suit: int) -> int:
    """A bit for each rank that a set of cards holds in one suit."""
    return (mask >> (BITS_A_SUIT * suit)) & SUIT


@inline
def key_of(mask: int) -> int:
    """The key of a set of cards."""
    key = 0
    while mask:
        bit, mask = pop_flag(mask)
        suit = bit // BITS_A_SUIT
        rank = bit % BITS_A_SUIT
        key += CARD_KEYS[4 * rank + suit]
    return key
