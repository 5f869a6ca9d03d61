"""The two-table model of hand power: each player's final hand is drawn apart from the other's, without suits."""

import functools
import math
from itertools import combinations_with_replacement

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.jit import kernel
from ..cards import COMBO_MASKS, COMBOS, RANK_PAIR_OF, RANK_PAIRS, mask_of
from ..evaluator.ladder import ladder
from ..evaluator.lookup import RANK_KEYS, STRENGTHS, lookup_table, plain_strength

# Every flush counts as the lowest one.
FLUSH = 1 + [category for category, _ in ladder()].index("flush")
_IN_SUIT = (np.arange(4)[:, None, None] == COMBOS % 4).sum(axis=2)
_CHOOSE = np.array([[math.comb(cards, taken) for taken in range(6)] for cards in range(5)])


def tables(combo: int, theirs: Floats, board: tuple[int, ...]) -> Floats:
    """[ours or theirs, strength]: the chance of each final strength."""
    ours, hole, to_come = np.eye(1, 1326, combo)[0], COMBOS[combo].tolist(), 5 - len(board)
    live = COMBO_MASKS & mask_of([*board, *hole]) == 0
    theirs, flushes, true_flushes = theirs * live, _flush_chances(board, []), _flush_chances(board, hole)
    # A random hand's flushes are counted with our cards still in the deck, yet divided by the total without them.
    # Any other range's are overstated in the same proportion.
    counted = flushes[COMBO_MASKS & mask_of(board) == 0].sum() * math.comb(50 - len(board), to_come)
    excess = counted / max(true_flushes[live].sum() * math.comb(48 - len(board), to_come), 1e-9)
    return np.array(
        [
            _with_flush(_plain(ours, board, []), flushes[combo]),
            _with_flush(_plain(theirs, board, hole), excess * float(theirs @ true_flushes / theirs.sum())),
        ]
    )


def _plain(weights: Floats, board: tuple[int, ...], gone: list[int]) -> Floats:
    """The chance of each strength, if suits did not count."""
    pairs = np.bincount(RANK_PAIR_OF, weights).astype(np.float64)
    ranks = np.array([*board, *gone], dtype=np.int64) // 4
    runouts, ways = _runouts(5 - len(board)), np.zeros(STRENGTHS + 1)
    keys, left = runouts @ RANK_KEYS + RANK_KEYS[ranks[: len(board)]].sum(), 4 - np.bincount(ranks, minlength=13)
    _count(lookup_table(), pairs, left, runouts, keys, _CHOOSE[left, runouts].prod(axis=1), ways)
    return np.asarray(ways / ways.sum())


@functools.cache
def _runouts(to_come: int) -> Ints:
    """[set of ranks, rank]: how many of it."""
    sets = np.array(list(combinations_with_replacement(range(13), to_come)), dtype=np.int64)
    return np.asarray((sets[:, :, None] == np.arange(13)).sum(axis=1))


@kernel
def _count(table: Ints, pairs: Floats, left: Ints, runouts: Ints, keys: Ints, ways: Ints, out: Floats) -> None:
    """Each hole card of a rank leaves the share (left - k) / left of the ways to deal k more of it."""
    for pair in np.flatnonzero(pairs):
        a, b = RANK_PAIRS[pair]
        second = left[b] - (a == b)
        weight, key = pairs[pair] / (left[a] * second), RANK_KEYS[a] + RANK_KEYS[b]
        for row in range(len(keys)):
            remaining = ways[row] * (left[a] - runouts[row, a]) * (second - runouts[row, b])
            if remaining > 0:
                out[plain_strength(table, keys[row] + key)] += weight * remaining


def _flush_chances(board: tuple[int, ...], gone: list[int]) -> Floats:
    """For each combo, the chance of reaching five of a suit, with some other cards out of the deck."""
    to_come, deck, chances = 5 - len(board), 50 - len(board) - len(gone), np.zeros(1326)
    for suit in range(4):
        shared, out = (sum(card % 4 == suit for card in cards) for cards in (board, gone))
        for held in range(3):
            left, enough = 13 - shared - out - held, range(max(5 - shared - held, 0), to_come + 1)
            ways = sum(math.comb(left, hits) * math.comb(deck - left, to_come - hits) for hits in enough)
            chances[_IN_SUIT[suit] == held] += ways / math.comb(deck, to_come)
    return chances


def _with_flush(chances: Floats, flush: float) -> Floats:
    """Make room for the flush by shrinking everything below it in proportion."""
    if (below := chances[:FLUSH].sum()) > 0:
        chances[FLUSH] = min(flush, below)
        chances[:FLUSH] *= 1 - chances[FLUSH] / below
    return chances
