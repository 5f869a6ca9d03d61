"""Putting the players' combos in order on one board, without evaluating each or sorting.

A combo is worth the better of its hand without flushes and its flush, and each has few *cases*:

- Without flushes only the combo's two ranks matter: 91 cases.
- Only one suit can make a flush, and the combo holds none, one or two of its cards:
  1 + 13 + 78 = 92 cases.

Of these 183 cases we evaluate those that some player can hold, and number their distinct strengths
1, 2, 3, ... from the weakest. That number is a *level* (in statistics, a dense rank). It takes no
sort: set a bit for each strength that occurs, and a strength's level is the number of set bits up
to its own. A combo's level is the higher of its two cases' levels.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import allocating, count_bits, inline, wide
from ...cards import BITS_A_SUIT, COMBO_MASKS, RANK_PAIR_OF, RANK_PAIRS
from ...evaluator.lookup import (
    NO_SUIT,
    RANK_KEYS,
    STRENGTHS,
    SUIT,
    flush_strength,
    key_of,
    plain_strength,
    ranks_in_suit,
    suit_with,
)

# The plain cases come first: one for each pair of ranks.
_PAIR_KEYS = RANK_KEYS[RANK_PAIRS].sum(axis=1)  # [pair of ranks]
_PLAIN_CASES = len(RANK_PAIRS)

# Then the flush cases: one for each set of ranks that a combo can hold in a suit.
_held = (COMBO_MASKS >> (BITS_A_SUIT * np.arange(4)[:, None])) & SUIT  # [suit, combo]
_FLUSH_RANKS = np.unique(_held)  # [flush case]: a bit for each rank
_flush_cases = _PLAIN_CASES + np.searchsorted(_FLUSH_RANKS, _held)  # [suit, combo]
_CASES = _PLAIN_CASES + len(_FLUSH_RANKS)

# [suit, combo]: the combo's flush case. The last row, `NO_SUIT`, has its plain case.
CASE_OF = np.vstack([_flush_cases, RANK_PAIR_OF]).astype(np.uint8)

MOST_LEVELS = _CASES
_WORDS = STRENGTHS // 64 + 1  # of 64 bits, to give each strength a bit


class Levels(NamedTuple):
    """The order of the cases on one board, and the working space for finding it."""

    of_case: Ints  # [case]: its level
    held: Ints  # [suit, place]: the cases that matter if a flush can be made in the suit, in order
    number_held: Ints  # [suit]: how many there are
    strengths: Ints  # [place in `held`]
    occurring: Ints  # [word]: bit `s & 63` of word `s >> 6` is set if some case has strength s
    bits_before: Ints  # [word]: how many bits are set in the words before it


@allocating
def new_levels(combos: Ints) -> Levels:
    """Space for `find_levels` to fill, for these combos alone. Fewer make fewer levels."""
    levels = Levels(
        of_case=np.empty(_CASES, np.uint16),
        held=np.empty((len(CASE_OF), _CASES), np.uint16),
        number_held=np.zeros(len(CASE_OF), np.int64),
        strengths=np.empty(_CASES, np.uint16),
        occurring=np.empty(_WORDS, np.int64),
        bits_before=np.empty(_WORDS, np.int64),
    )
    is_held = np.empty(_CASES, np.uint16)  # [case]
    for suit in range(len(CASE_OF)):
        for case in range(_CASES):
            is_held[case] = False
        for combo in combos:
            is_held[CASE_OF[NO_SUIT, combo]] = True
            is_held[CASE_OF[suit, combo]] = True
        for case in range(_CASES):
            if is_held[case]:
                levels.held[suit, levels.number_held[suit]] = case
                levels.number_held[suit] += 1
    return levels


@inline
def find_levels(table: Ints, board: int, levels: Levels) -> tuple[int, int]:
    """Fill `levels`. Returns the suit that can make a flush, or `NO_SUIT`, and the top level.

    On a board of no cards every combo gets the same level.
    """
    key = key_of(board)
    suit = suit_with(key, 3)  # two hole cards can make three into a flush
    held = levels.held[suit]
    plain_cases = levels.number_held[NO_SUIT]
    cases = levels.number_held[suit]
    for place in range(plain_cases):
        levels.strengths[place] = plain_strength(table, key + _PAIR_KEYS[held[place]])
    if suit != NO_SUIT:
        on_board = ranks_in_suit(board, suit)
        for place in range(max(plain_cases, 0), cases):  # never negative: saying so spares a check
            in_hand = _FLUSH_RANKS[np.uint64(held[place] - _PLAIN_CASES)]
            levels.strengths[place] = flush_strength(table, on_board | in_hand)

    # Set a bit for each strength that occurs.
    for word in range(_WORDS):
        levels.occurring[word] = 0
    for place in range(cases):
        strength = wide(levels.strengths[place])
        word, bit = strength >> 6, strength & 63
        levels.occurring[word] |= 1 << bit

    # A strength's level is the set bits in earlier words, and those up to it in its own.
    distinct = 0
    for word in range(_WORDS):
        levels.bits_before[word] = distinct
        distinct += count_bits(levels.occurring[word])
    for place in range(cases):
        strength = wide(levels.strengths[place])
        word, bit = strength >> 6, strength & 63
        up_to_ours = levels.occurring[word] << (63 - bit)  # the higher bits fall off the end
        levels.of_case[held[place]] = levels.bits_before[word] + count_bits(up_to_ours)
    return suit, distinct


@inline
def level_of(case_levels: Ints, cases: Ints, suit: int, combo: int) -> int:
    """A combo's level, from 1 up. Stronger combos have higher levels, and equal ones the same.

    `case_levels` is `Levels.of_case`, and `suit` is as `find_levels` returned it. `cases` is
    `CASE_OF`, or some of its columns, and `combo` is a column of that.
    """
    plain = wide(case_levels[cases[NO_SUIT, combo]])
    flush = wide(case_levels[cases[suit, combo]])
    return max(plain, flush)
