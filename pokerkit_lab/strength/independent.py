"""The two-table model of hand power, in which the players' final hands are independent.

Each player has a table of the chance that they end with each strength. It is first made from ranks
alone, as if suits did not count. The chance of a flush is then worked out apart, and put in.
"""

import functools
import math
from itertools import combinations_with_replacement

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.jit import kernel
from ..cards import COMBO_MASKS, COMBOS, RANK_PAIR_OF, RANK_PAIRS, mask_of
from ..evaluator.lookup import RANK_KEYS, STRENGTHS, lookup_table, plain_strength
from ..evaluator.ranked_hands import ranked_hands

# The strength that every flush counts as. Strengths are numbered from 1.
_LOWEST_FLUSH = 1 + [category for category, _ in ranked_hands()].index("flush")
# [suit, combo]: how many of the combo's two cards are of that suit.
_HELD_IN_SUIT = (np.arange(4)[:, None, None] == COMBOS % 4).sum(axis=2)
# [cards of a rank, cards dealt]: the binomial coefficient.
_CHOOSE = np.array([[math.comb(cards, dealt) for dealt in range(6)] for cards in range(5)])
_NEARLY_ZERO = 1e-9  # a divisor in place of 0, where the opponent can make no flush


def tables(combo: int, opponent: Floats, board: tuple[int, ...]) -> Floats:
    """[ours or theirs, strength]: the chance of each final strength.

    We hold `combo`, and `opponent` has a weight for each combo.
    """
    hole = COMBOS[combo].tolist()
    to_come = 5 - len(board)
    live_on_board = (COMBO_MASKS & mask_of(board)) == 0
    live_with_hole = (COMBO_MASKS & mask_of([*board, *hole])) == 0
    flushes = _flush_chances(board, gone=[])
    flushes_given_hole = _flush_chances(board, gone=hole)

    our_weights = np.zeros(1326)
    our_weights[combo] = 1
    ours = _with_flush(_plain_chances(our_weights, board, gone=[]), flushes[combo])

    # The model counts a random hand's flushes with our cards still in the deck, yet divides by the
    # number of deals without them. Any other range's are overstated in the same proportion.
    deck = 50 - len(board)  # less their own two cards
    model_count = flushes[live_on_board].sum() * math.comb(deck, to_come)
    true_count = flushes_given_hole[live_with_hole].sum() * math.comb(deck - len(hole), to_come)
    overstatement = model_count / max(true_count, _NEARLY_ZERO)

    their_weights = opponent * live_with_hole
    their_flush = overstatement * float(their_weights @ flushes_given_hole / their_weights.sum())
    theirs = _with_flush(_plain_chances(their_weights, board, gone=hole), their_flush)
    return np.array([ours, theirs])


def _plain_chances(weights: Floats, board: tuple[int, ...], gone: list[int]) -> Floats:
    """[strength]: a range's chance of each, if suits did not count and `gone` cannot be dealt."""
    pair_weights = np.bincount(RANK_PAIR_OF, weights).astype(np.float64)  # [pair of ranks]
    seen_ranks = np.array([*board, *gone], dtype=np.int64) // 4
    left = 4 - np.bincount(seen_ranks, minlength=13)  # [rank]: cards of it in the deck

    runouts = _runouts(5 - len(board))
    keys = runouts @ RANK_KEYS + RANK_KEYS[seen_ranks[: len(board)]].sum()  # [runout]: final board
    ways = _CHOOSE[left, runouts].prod(axis=1)  # [runout]: to deal it from the deck

    totals = np.zeros(STRENGTHS + 1)
    _add_by_strength(lookup_table(), pair_weights, left, runouts, keys, ways, totals)
    return np.asarray(totals / totals.sum())


@functools.cache
def _runouts(to_come: int) -> Ints:
    """[runout, rank]: every way to finish the board without suits, as the cards of each rank."""
    ranks = np.array(list(combinations_with_replacement(range(13), to_come)), dtype=np.int64)
    return np.asarray((ranks[:, :, None] == np.arange(13)).sum(axis=1))


@kernel
def _add_by_strength(
    table: Ints,
    pair_weights: Floats,
    left: Ints,
    runouts: Ints,
    keys: Ints,
    ways: Ints,
    totals: Floats,
) -> None:
    """Add the weight of each pair of hole ranks with each runout to the strength that they make.

    `ways` takes no account of the hole cards. If n cards of a rank are left and the runout needs k,
    then holding one of the n leaves the share (n - k) / n of those ways.
    """
    for pair in np.flatnonzero(pair_weights):
        high, low = RANK_PAIRS[pair]
        high_left = left[high]
        low_left = left[low] - 1 if high == low else left[low]
        weight = pair_weights[pair] / (high_left * low_left)
        hole_key = RANK_KEYS[high] + RANK_KEYS[low]
        for runout in range(len(keys)):
            high_spare = high_left - runouts[runout, high]
            low_spare = low_left - runouts[runout, low]
            deals = ways[runout] * high_spare * low_spare
            if deals > 0:
                totals[plain_strength(table, keys[runout] + hole_key)] += weight * deals


def _flush_chances(board: tuple[int, ...], gone: list[int]) -> Floats:
    """[combo]: its chance of reaching five of a suit, if `gone` cannot be dealt."""
    to_come = 5 - len(board)
    deck = 50 - len(board) - len(gone)  # less the combo's own two cards
    board_suits = [card % 4 for card in board]
    gone_suits = [card % 4 for card in gone]
    chances = np.zeros(1326)
    for suit in range(4):
        for held in range(3):
            suited = board_suits.count(suit) + held
            outs = 13 - suited - gone_suits.count(suit)
            needed = max(5 - suited, 0)
            ways = sum(
                math.comb(outs, hits) * math.comb(deck - outs, to_come - hits)
                for hits in range(needed, to_come + 1)
            )
            chances[_HELD_IN_SUIT[suit] == held] += ways / math.comb(deck, to_come)
    return chances


def _with_flush(chances: Floats, flush: float) -> Floats:
    """Put a flush's chance into a table, making room by shrinking all below it in proportion."""
    below = chances[:_LOWEST_FLUSH].sum()
    if below > 0:
        chances[_LOWEST_FLUSH] = min(flush, below)
        chances[:_LOWEST_FLUSH] *= 1 - chances[_LOWEST_FLUSH] / below
    return chances
