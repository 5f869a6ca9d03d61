"""Putting all 1,326 combos in order on one board, without evaluating each or sorting.

Off the flush a combo's strength depends only on its ranks: 91 cases. Only one suit can make a flush, and a combo
holds none, one or two of its cards: 92 cases. These 183 *slots* are evaluated, and their distinct strengths are
numbered from 1 by counting the bits of a bitmap. A combo's *level* is the higher of its two slots' numbers.
"""

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import count_bits, inline, wide
from ...cards import COMBO_MASKS, RANK_PAIR_OF, RANK_PAIRS
from ...evaluator.lookup import RANK_KEYS, STRENGTHS, SUIT, flush_strength, key_of, plain_strength, suit_with

PAIR_KEYS = RANK_KEYS[RANK_PAIRS].sum(axis=1)
_SUITED_RANKS, _suited_slots = np.unique(COMBO_MASKS >> 16 * np.arange(4)[:, None] & SUIT, return_inverse=True)
# A row for each suit; the fifth, for boards that allow no flush, has the plain slots.
_SLOT_OF = np.vstack([91 + _suited_slots.reshape(4, 1326), RANK_PAIR_OF]).astype(np.uint8)

SLOTS = 91 + len(_SUITED_RANKS)
WORDS = STRENGTHS // 64 + 1


@inline
def number_slots(table: Ints, board: int, bitmap: Ints, slots: Ints) -> tuple[int, int]:
    """Fill `slots` (uint16, `SLOTS` long), using `bitmap` (2 x `WORDS`). Returns the flush suit and the top level.

    On a board of no cards every combo gets the same level.
    """
    key = key_of(board)
    suit = suit_with(key, 3)
    used = 91 if suit == 4 else SLOTS
    for slot in range(91):
        slots[slot] = plain_strength(table, key + PAIR_KEYS[slot])
    for slot in range(91, used):
        slots[slot] = flush_strength(table, board >> 16 * suit | _SUITED_RANKS[slot - 91])
    for word in range(WORDS):
        bitmap[0, word] = 0
    for slot in range(used):
        strength = wide(slots[slot])
        bitmap[0, strength >> 6] |= 1 << (strength & 63)
    top = 0
    for word in range(WORDS):
        bitmap[1, word] = top
        top += count_bits(bitmap[0, word])
    for slot in range(used):
        strength = wide(slots[slot])
        slots[slot] = bitmap[1, strength >> 6] + count_bits(bitmap[0, strength >> 6] << (~strength & 63))
    return suit, top


@inline
def level_of(slots: Ints, suit: int, combo: int) -> int:
    """A combo's level, from 1 up. Stronger combos have higher levels, and equal ones the same."""
    return max(wide(slots[_SLOT_OF[4, combo]]), wide(slots[_SLOT_OF[suit, combo]]))
