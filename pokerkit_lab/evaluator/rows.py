"""The kernels that evaluate rows of cards.

`evaluate_rows` takes any integer type. `evaluate_packed` is quicker, for the most compact batches:
seven cards a row, and a byte a card. It takes a block of rows through one short step at a time, so
that the compiler can check 32 cards at once, and the processor can have many look-ups under way.
Wider integers gain nothing by this: that check takes four times as long on them, and much of their
time goes in reading memory.
"""

from collections.abc import Sequence

import numpy as np

from .._core.arrays import Ints
from .._core.flags import MOST_FLAGS, flag_if, pop_flag
from .._core.jit import count_bits, inline, kernel
from ..cards import CARD_MASKS
from .lookup import (
    CARD_KEYS,
    flush_strength,
    has_suit_with,
    lookup_table,
    plain_strength,
    ranks_in_suit,
    suit_with,
)

ALL_ROWS_VALID = -1  # what `evaluate_rows` gives when every row is a hand

WIDTH = 7  # cards in a row
_ROWS_A_BLOCK = 512  # so that a block stays in the nearest cache

# [byte]: the key of a card. Any other byte takes its row's sum below zero.
_KEY_OF_BYTE = np.pad(CARD_KEYS, (0, 256 - 52), constant_values=-WIDTH * CARD_KEYS.max())

# [place in a block, and in one more row]: a bit that no card has, set in every other row.
_ROW_OF_PLACE = np.arange((_ROWS_A_BLOCK + 1) * WIDTH) // WIDTH
_TAGS = np.where(_ROW_OF_PLACE % 2 == 1, 128, 0).astype(np.uint8)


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


def strength_of(cards: Sequence[int]) -> int:
    """The strength of five to seven cards that are known to differ."""
    strengths = np.empty(1, dtype=np.uint16)  # a batch of one row
    evaluate_rows(lookup_table(), np.array(cards, dtype=np.int64), strengths)
    return int(strengths[0])


@kernel
def evaluate_packed(table: Ints, cards: Ints, out: Ints) -> bool:
    """Fill `out[row]` with the strength of each hand in `cards`, where they lie end to end.

    Returns whether every row is a hand. If not, `out` is left unfinished.
    """
    keys = np.empty(_ROWS_A_BLOCK, np.int64)  # [row]
    tagged = _TAGS.copy()
    for first in range(0, len(out), _ROWS_A_BLOCK):
        strengths = out[first : first + _ROWS_A_BLOCK]
        block = cards[first * WIDTH : (first + _ROWS_A_BLOCK) * WIDTH]
        for row in range(len(strengths)):
            keys[row] = _total(_KEY_OF_BYTE, block, row)
            if keys[row] < 0:  # a way out also keeps the compiler from gathers, which are slower
                return False
        if _has_a_repeat(block, tagged):
            return False
        for row in range(len(strengths)):
            strengths[row] = plain_strength(table, keys[row])
        _allow_for_flushes(table, block, keys, strengths)
    return True


@inline
def _total(of_card: Ints, block: Ints, row: int) -> int:
    """The sum of the keys, or of the masks, of a row's cards."""
    total = 0
    for column in range(WIDTH):
        total += of_card[block[np.uint64(row * WIDTH + column)]]
    return total


@inline
def _has_a_repeat(block: Ints, tagged: Ints) -> bool:
    """Whether some row holds a card twice.

    Once tagged, the cards of neighbouring rows differ. So we can compare every card with the next
    six, without regard to where a row ends.
    """
    for place in range(len(block)):
        tagged[place] = block[place] | _TAGS[place]
    has_a_repeat = False
    for place in range(len(block)):
        for gap in range(1, WIDTH):
            has_a_repeat |= tagged[place] == tagged[place + gap]
    return has_a_repeat


@inline
def _allow_for_flushes(table: Ints, block: Ints, keys: Ints, strengths: Ints) -> None:
    """Give each flush its strength: seven cards that hold one hold no full house or quads.

    Flushes are too irregular to branch on, so their rows are flagged, and then gone through.
    """
    for first in range(0, len(strengths), MOST_FLAGS):
        flushes = 0
        for item in range(min(MOST_FLAGS, len(strengths) - first)):
            flushes |= flag_if(has_suit_with(keys[np.uint64(first + item)], 5), item)
        while flushes:
            flush, flushes = pop_flag(flushes)
            row = first + flush
            suited = ranks_in_suit(_total(CARD_MASKS, block, row), suit_with(keys[row], 5))
            strengths[row] = flush_strength(table, suited)
