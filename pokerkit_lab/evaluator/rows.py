"""The kernel that evaluates rows of cards, of any integer type."""

import numpy as np

from .._core.arrays import Ints
from .._core.jit import count_bits, inline, kernel
from ..cards import CARD_MASKS
from .lookup import (
    CARD_KEYS,
    flush_strength,
    has_suit_with,
    plain_strength,
    ranks_in_suit,
    suit_with,
)

ALL_ROWS_VALID = -1  # what `evaluate_rows` gives when every row is a hand


@inline
def _evaluate_rows(table: Ints, cards: Ints, width: int, out: Ints) -> int:
    """`evaluate_rows`, for hands of `width` cards."""
    for row in range(len(out)):
        key = 0
        mask = 0
        for column in range(width):
            card = np.uint64(cards[row * width + column])  # a negative number becomes a huge one
            if card > np.uint64(51):
                return row
            key += CARD_KEYS[card]
            mask |= CARD_MASKS[card]
        if count_bits(mask) != width:  # some card came twice
            return row
        # Seven cards cannot hold both a flush and a full house or quads, so a flush always plays.
        if has_suit_with(key, 5):
            out[row] = flush_strength(table, ranks_in_suit(mask, suit_with(key, 5)))
        else:
            out[row] = plain_strength(table, key)
    return ALL_ROWS_VALID


@kernel
def evaluate_rows(table: Ints, cards: Ints, out: Ints) -> int:
    """Fill `out[row]` with the strength of each hand in `cards`, where they lie end to end.

    Returns the first row that is no hand, or `ALL_ROWS_VALID`.
    """
    if len(cards) == 7 * len(out):  # a constant width unrolls the inner loop
        return _evaluate_rows(table, cards, 7, out)
    return _evaluate_rows(table, cards, len(cards) // len(out), out)
