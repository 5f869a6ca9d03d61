"""Two ranges before the flop, from the table of every match-up.

The table is [starting hand, their combo, wins or ties]: the boards on which the first combo of the
starting hand beats and ties their combo, or 0 if the two share a card. Any other combo of ours is
that first combo with the suits renamed, so we rename the opponent's suits to match, and look it up.
"""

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

BOARDS = math.comb(48, 5)  # once two players have cards
_DEALS = 1326 * math.comb(50, 2) * BOARDS
_WINS, _TIES = 0, 1  # the table's last axis

# [starting hand]: its first combo, which has the row in the table.
ROW_COMBOS = np.unique(HAND_OF, return_index=True)[1]
# [combo]: a renaming of the suits that turns it into the first combo of its starting hand.
RENAMING_TO_ROW = (ROW_COMBOS[HAND_OF] == RENAMED_COMBOS).argmax(axis=0)


def ignores_suits(weights: Floats) -> bool:
    """Whether, in each row of weights, all the combos of a starting hand have the same."""
    return bool((weights[..., ROW_COMBOS[HAND_OF]] == weights).all())


@functools.cache
def chances() -> Floats:
    """[ours, theirs, ending]: the chance that these starting hands are dealt, and end so.

    The endings are that ours wins, ties and loses.
    """
    wins, ties = store.load("heads_up")["counts"].T  # [their combo, our hand]
    share_no_card = (COMBO_MASKS[:, None] & COMBO_MASKS[ROW_COMBOS]) == 0
    losses = BOARDS * share_no_card - wins - ties
    by_hand = sum_by_hand(np.stack([wins, ties, losses], axis=2))  # [theirs, ours, ending]
    for_one_combo = np.ascontiguousarray(by_hand.swapaxes(0, 1))  # [ours, theirs, ending]
    shares: Floats = for_one_combo * HAND_SIZES[:, None, None] / _DEALS
    shares.flags.writeable = False
    return shares


def seconds(spot: Spot) -> float:
    """A fixed estimate of the cost: that of sweeping the boards that hold a dead card."""
    if spot.players > 2 or spot.board:
        return math.inf
    if not spot.dead:
        return 0.0
    with_a_dead_card = math.comb(52, 5) - math.comb(52 - len(spot.dead), 5)
    return sweep.seconds(spot, with_a_dead_card)


def tally(spot: Spot, workers: int) -> Floats:
    """The first player's tally.

    The table counts boards that hold a dead card, so those are swept and taken off.
    """
    table = store.load("heads_up")["counts"]
    ours, theirs = spot.combos
    out = np.zeros((1, 1326, 3))  # [player, combo, number of winners]
    _look_up(table, RENAMED_COMBOS, ours, theirs, spot.weights, spot.runouts, out[0])
    if spot.dead:
        boards, counts = runouts.full_boards((), np.arange(52), spot.symmetries)
        impossible = (boards & mask_of(spot.dead)) != 0
        out -= sweep.over(spot, boards[impossible], counts[impossible], workers)
    return out


@kernel
def _look_up(
    table: Ints, renamed: Ints, ours: Ints, theirs: Ints, weights: Floats, boards: int, out: Floats
) -> None:
    """Fill the first player's tally, in which each deal of hole cards has so many `boards`."""
    for combo in ours:
        hand = HAND_OF[combo]
        renaming = RENAMING_TO_ROW[combo]
        met = 0.0
        wins = 0.0
        ties = 0.0
        for other in theirs:
            weight = weights[1, other]
            column = np.uint64(renamed[renaming, other])  # unsigned: no check for wrapping
            share_no_card = (COMBO_MASKS[combo] & COMBO_MASKS[other]) == 0
            met += weight * share_no_card  # a product, to keep a branch out of a hot loop
            wins += weight * table[hand, column, _WINS]
            ties += weight * table[hand, column, _TIES]
        out[combo, 0] = weights[0, combo] * met * boards
        out[combo, 1] = weights[0, combo] * wins
        out[combo, 2] = weights[0, combo] * ties
