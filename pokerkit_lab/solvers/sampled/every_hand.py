"""Every starting hand at once: how many of its combos a deal has left, and how strong they are.

Without a flush, all the combos of a hand are as strong as each other. With one, what matters is
which of the two cards *fit*, by being of the board's suit. So a deal's hundreds of combos come down
to one row of 169 hands on most boards, and to four rows at most. The strengths along a row depend
only on the board's ranks, so every row is worked out once and kept.
"""

import functools
import math
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints, Singles
from ..._core.flags import pop_flag
from ..._core.jit import allocating, count_bits, inline, kernel
from ...cards import BITS_A_SUIT, CARD_MASKS, HAND_SIZES, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import (
    FLUSH,
    NO_SUIT,
    PLAIN,
    RANK_KEYS,
    STRENGTHS,
    SUIT,
    lookup_table,
    place_of,
    plain_strength,
    ranks_in_suit,
    suit_with,
)
from ...showdown.preflop.heads_up import ROW_COMBOS

ROW = 176  # the 169 hands, and some with no combos, to fill a whole number of vector instructions
DECK = int(CARD_MASKS.sum())
NO_STEP = STRENGTHS + 2  # above the step at which the best of all hands would be beaten
_MOST_KINDS = 5  # four ways to make a flush, and none

# Each [hand].
_A_COMBO = np.resize(ROW_COMBOS, ROW)
_HIGH_RANK, _LOW_RANK = HIGH_CARD[_A_COMBO] // 4, LOW_CARD[_A_COMBO] // 4
_HIGH_BIT, _LOW_BIT = (1 << _HIGH_RANK).astype(np.int16), (1 << _LOW_RANK).astype(np.int16)
_KEY = RANK_KEYS[_HIGH_RANK] + RANK_KEYS[_LOW_RANK]
_SIZE = np.pad(HAND_SIZES, (0, ROW - 169))

# [hand]: what a high and a low card add to its count, if their suits match and if they differ. We
# count half combos, since the two cards of a pair are met in both orders.
_IF_SUITED = np.where(_SIZE == 4, 2, 0).astype(np.int16)
_IF_OFFSUIT = np.select([_SIZE == 12, _SIZE == 6], [2, 1]).astype(np.int16)


class Strengths(NamedTuple):
    """Rows of strengths, and where to find a board's."""

    lookup: Ints  # the evaluator's table
    plain: Ints  # [row, hand]: if suits did not count
    plain_row: Ints  # [the evaluator's `place_of` the board]
    flush: Ints  # [row, whether the high card fits, whether the low card does, hand]
    flush_row: Ints  # [a bit for each rank that the board has in the suit]


class Left(NamedTuple):
    """The half combos that a deal leaves. Those of one hand and one *kind* are equally strong."""

    counts: Ints  # [hand]
    of_kind: Ints  # [kind, hand]
    strengths: Ints  # [kind, hand]


@allocating
def new_left() -> Left:
    """Working space."""
    by_kind = (_MOST_KINDS, ROW)
    return Left(np.empty(ROW, np.int16), np.empty(by_kind, np.int16), np.empty(by_kind, np.int16))


def usual_combos(rivals: int) -> Floats:
    """[hand]: how many of its combos are left, on average, by a board and so many other hands."""
    return np.asarray(HAND_SIZES * math.comb(52 - 5 - 2 * rivals, 2) / 1326)


@functools.cache
def strength_tables() -> Strengths:
    """The rows for every board, which take 5 MB."""
    lookup = lookup_table()
    five_ranks = combinations_with_replacement(range(13), 5)
    boards = np.array([ranks for ranks in five_ranks if len(set(ranks)) > 1])
    return Strengths(lookup, *_plain_rows(lookup, RANK_KEYS[boards].sum(axis=1)), *_flush_rows())


@kernel
def _plain_rows(lookup: Ints, board_keys: Ints) -> tuple[Ints, Ints]:
    rows = np.zeros((len(board_keys), ROW), np.int16)
    row_of = np.zeros(len(lookup) - PLAIN, np.uint16)
    for row, key in enumerate(board_keys):
        row_of[place_of(lookup, key)] = row
        for hand in range(ROW):
            rows[row, hand] = plain_strength(lookup, key + _KEY[hand])
    return rows, row_of


def _flush_rows() -> tuple[Ints, Ints]:
    on_board = np.array([ranks for ranks in range(SUIT + 1) if 3 <= ranks.bit_count() <= 5])
    fits = np.array([0, 1])
    in_hand = (fits[:, None, None] * _HIGH_BIT) | (fits[:, None] * _LOW_BIT)  # [high, low, hand]
    rows = lookup_table()[FLUSH + (on_board[:, None, None, None] | in_hand)].astype(np.int16)
    row_of = np.zeros(SUIT + 1, np.uint16)
    row_of[on_board] = range(len(on_board))
    return rows, row_of


@inline
def count_combos(high_cards: int, low_cards: int, out: Ints) -> None:
    """Fill `out[hand]` with its half combos that take each card from its own mask.

    Every step is cast back to 16 bits, so that an instruction works on as many hands as it can.
    """
    for hand in range(ROW):
        highs = lows = suited = np.int16(0)
        for suit in range(4):
            has_high = np.int16(ranks_in_suit(high_cards, suit) & _HIGH_BIT[hand]) != 0
            has_low = np.int16(ranks_in_suit(low_cards, suit) & _LOW_BIT[hand]) != 0
            highs = np.int16(highs + has_high)
            lows = np.int16(lows + has_low)
            suited = np.int16(suited + (has_high & has_low))
        offsuit = np.int16(highs * lows - suited)
        out[hand] = _IF_SUITED[hand] * suited + _IF_OFFSUIT[hand] * offsuit


@inline
def sort_by_fit(tables: Strengths, board_key: int, board: int, free: int, left: Left) -> int:
    """Share out `left.counts` among the kinds, and return their number. The last has no flush."""
    last = _count_flushes(tables, board_key, board, free, left)
    plain = tables.plain[tables.plain_row[place_of(tables.lookup, board_key)]]
    for hand in range(ROW):
        left.of_kind[last, hand] = left.counts[hand]
        left.strengths[last, hand] = plain[hand]
    for kind in range(last):
        for hand in range(ROW):
            left.of_kind[last, hand] -= left.of_kind[kind, hand]
    return last + 1


@inline
def _count_flushes(tables: Strengths, board_key: int, board: int, free: int, left: Left) -> int:
    """Fill in the kinds that make a flush, and return their number."""
    kinds = 0
    suit = suit_with(board_key, 3)
    if suit == NO_SUIT:
        return kinds
    on_board = ranks_in_suit(board, suit)
    fitting = free & (SUIT << (BITS_A_SUIT * suit))
    others = free ^ fitting
    for high_fits in range(2):
        for low_fits in range(2):
            if count_bits(on_board) + high_fits + low_fits < 5:
                continue
            high_cards = fitting if high_fits else others
            low_cards = fitting if low_fits else others
            count_combos(high_cards, low_cards, left.of_kind[kinds])
            flush = tables.flush[tables.flush_row[on_board], high_fits, low_fits]
            for hand in range(ROW):
                left.strengths[kinds, hand] = flush[hand]
            kinds += 1
    return kinds


@inline
def next_step(rivals: int, strengths: Ints, ours: int) -> int:
    """The least strength that does better than ours against some rival, by a tie or a win."""
    least = NO_STEP
    while rivals:
        rival, rivals = pop_flag(rivals)
        theirs = strengths[rival]
        does_better = max(theirs, ours + 1)
        least = min(least, does_better if theirs >= ours else NO_STEP)
    return least


@inline
def climb(left: Left, kind: int, start: np.int16, rise: np.float32, sums: Floats | Singles) -> None:
    """Add `rise` to `sums`, [hand], for each of a kind's half combos that reaches `start`."""
    counts, strengths = left.of_kind[kind], left.strengths[kind]
    for hand in range(ROW):
        reaching = np.int16(counts[hand] * (strengths[hand] >= start))
        sums[hand] += rise * np.float32(reaching)
