"""Two ranges before the flop, from the table of every match-up."""

import functools
import math

import numpy as np

from ..._core import store
from ..._core.arrays import Floats, Ints
from ..._core.jit import kernel
from ...cards import COMBO_MASKS, HAND_OF, HAND_SIZES, RENAMED_COMBOS, mask_of, sum_by_hand
from .. import sweep
from ..spot import Spot
from ..sweep import runouts

BOARDS = math.comb(48, 5)

# The table has a row for one combo of each starting hand. Any other combo is that one with the suits renamed.
ROW_COMBOS = np.unique(HAND_OF, return_index=True)[1]
RENAMING_TO_ROW = (ROW_COMBOS[HAND_OF] == RENAMED_COMBOS).argmax(axis=0)


def ignores_suits(weights: Floats) -> bool:
    """Whether, in each row of weights, all the combos of a starting hand have the same."""
    return bool((weights[..., ROW_COMBOS[HAND_OF]] == weights).all())


@functools.cache
def chances() -> Floats:
    """[ours, theirs, ending]: the chance that these starting hands are dealt, and that ours wins, ties and loses."""
    wins, ties = store.load("heads_up")["counts"].T
    boards = BOARDS * (COMBO_MASKS[:, None] & COMBO_MASKS[ROW_COMBOS] == 0)
    counts = sum_by_hand(np.stack([wins, ties, boards - wins - ties], axis=2)).swapaxes(0, 1)
    shares: Floats = np.ascontiguousarray(counts) * HAND_SIZES[:, None, None] / (1326 * 1225 * BOARDS)
    shares.flags.writeable = False
    return shares


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost."""
    if spot.players > 2 or spot.board:
        return math.inf
    return sweep.seconds(spot, math.comb(52, 5) - math.comb(52 - len(spot.dead), 5)) if spot.dead else 0.0


def tally(spot: Spot, workers: int) -> Floats:
    """The first player's tally. The table counts boards that hold a dead card, so those are swept and taken off."""
    out = np.zeros((1, 1326, 3))
    ours, theirs = spot.combos
    _look_up(store.load("heads_up")["counts"], RENAMED_COMBOS, ours, theirs, spot.weights, spot.runouts, out[0])
    if spot.dead:
        boards, counts = runouts.full_boards((), np.arange(52), spot.symmetries)
        spoiled = boards & mask_of(spot.dead) != 0
        out -= sweep.over(spot, boards[spoiled], counts[spoiled], workers)
    return out


@kernel
def _look_up(counts: Ints, renamed: Ints, ours: Ints, theirs: Ints, weights: Floats, boards: int, out: Floats) -> None:
    for combo in ours:
        hand, renaming = HAND_OF[combo], RENAMING_TO_ROW[combo]
        deals = wins = ties = 0.0
        for other in theirs:
            weight, column = weights[1, other], np.uint64(renamed[renaming, other])
            deals += weight * (COMBO_MASKS[combo] & COMBO_MASKS[other] == 0)
            wins += weight * counts[hand, column, 0]
            ties += weight * counts[hand, column, 1]
        out[combo, 0] = weights[0, combo] * deals * boards
        out[combo, 1] = weights[0, combo] * wins
        out[combo, 2] = weights[0, combo] * ties
