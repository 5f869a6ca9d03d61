"""Every starting hand at once: how many of its combos a deal has left, and how strong they are.

Without a flush, all the combos of a hand are as strong as each other. With one, what matters is
which of the two cards *fit*, by being of the board's suit. So a deal's hundreds of combos come down
to one row of 169 hands on most boards, and to four rows at most. The strengths along a row depend
only on the board's ranks, so every row is worked out once and kept.
"""

import functools
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints, Singles
from ..._core.jit import allocating, count_bits, inline, kernel
from ...cards import BITS_A_SUIT, CARD_MASKS, HAND_SIZES, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import (
    FLUSH,
    NO_SUIT,
    PLAIN,
    RANK_KEYS,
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

    counts: Singles  # [hand]
    of_kind: Singles  # [kind, hand]
    strengths: Singles  # [kind, hand]


@allocating
def new_left() -> Left:
    """Working space."""
    return Left(
        counts=np.empty(ROW, np.float32),
        of_kind=np.empty((_MOST_KINDS, ROW), np.float32),
        strengths=np.empty((_MOST_KINDS, ROW), np.float32),
    )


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
def count_combos(high_cards: int, low_cards: int, out: Singles) -> None:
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
        out[hand] = np.int16(_IF_SUITED[hand] * suited + _IF_OFFSUIT[hand] * offsuit)


@inline
def sort_by_fit(tables: Strengths, board_key: int, board: int, free: int, left: Left) -> int:
    """Fill in what the `free` cards leave, and count the kinds. The first makes no flush."""
    count_combos(free, free, left.counts)
    plain = tables.plain[tables.plain_row[place_of(tables.lookup, board_key)]]
    for hand in range(ROW):
        left.of_kind[0, hand] = left.counts[hand]
        left.strengths[0, hand] = plain[hand]
    kinds = 1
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
                left.of_kind[0, hand] -= left.of_kind[kinds, hand]
                left.strengths[kinds, hand] = flush[hand]
            kinds += 1
    return kinds


@inline
def climb(
    left: Left, kinds: int, floor: float, stairs: Singles, gains: Singles, counts: Singles
) -> None:
    """Add each half combo's height on a staircase to `gains`, and 1 to `counts`. Both are [hand].

    It starts at `floor`. Each of the `stairs` is a strength, the rise on reaching that strength,
    and the further rise on passing it.
    """
    for hand in range(ROW):
        counts[hand] += left.counts[hand]
        gains[hand] += floor * left.counts[hand]
    for step in range(len(stairs)):
        rival, tie, win = stairs[step, 0], stairs[step, 1], stairs[step, 2]
        for kind in range(kinds):
            for hand in range(ROW):
                strength = left.strengths[kind, hand]
                by_tying = tie if strength >= rival else np.float32(0)
                by_winning = win if strength > rival else np.float32(0)
                gains[hand] += (by_tying + by_winning) * left.of_kind[kind, hand]
