"""Taking out the bets that gain nothing, so that a strategy is fit to teach from.

If a bet is never called by worse and never folds out better, it is worth the same as a check. CFR
then has no reason to change it, and leaves it at whatever its first iterations did.

Not every bet of equal value can go: a bluff is one, and so is a bet with the nuts that is never
called, which makes the bluffs work. So we look only at bets by which no hand gains, try the check
or the call instead, and keep the change if it helps no hand of the opponent's best response.
"""

import numpy as np

from .._core import runtime
from .._core.arrays import Floats, Ints
from ..game.tree import ROOT
from .best_response import values
from .heads_up import HeadsUpGame, Plays, Situation

ROUNDING = 1e-9  # of the starting pot: values that differ by less are equal
_HANDS_AT_ONCE = 6000  # over all the boards of one trial, to spare memory


def drop_idle_bets(game: HeadsUpGame, plays: Plays, player: int, most_gained: Floats) -> int:
    """Change a player's strategy in place, given `Values.most_gained`. Say how many bets went."""
    tree, layout = game.tree, game.layouts[player]
    is_idle = np.isfinite(most_gained) & (most_gained <= ROUNDING * tree.pot(ROOT))
    boards_at_once = _HANDS_AT_ONCE / max(len(ours.weights) for ours in game.deal.holdings)
    dropped = 0
    for bet in np.flatnonzero(tree.is_a_bet & (tree.player[tree.parent] == player)).tolist():
        boards = np.flatnonzero(game.deal.runouts.street == tree.street[bet])
        idle = boards[is_idle[layout.offset[boards] + layout.sequence[bet]]]
        for part in runtime.spans(len(idle), boards_at_once):
            dropped += _try_without(game, plays, bet, idle[part])
    return dropped


def _try_without(game: HeadsUpGame, plays: Plays, bet: int, boards: Ints) -> int:
    """Drop the bet that leads to a node, on those of some boards where that does no harm."""
    tree = game.tree
    node = int(tree.parent[bet])
    player, situation = int(tree.player[node]), Situation(boards, node)
    rows = game.rows(situation)  # [board, action]
    betting, passive = rows[:, bet - tree.first_child[node]], rows[:, tree.passive_action(node)]
    shares = plays[player].shares
    kept = shares[rows]
    before = values(game, plays, 1 - player, situation).best

    shares[passive] += shares[betting]
    shares[betting] = 0
    after = values(game, plays, 1 - player, situation).best
    weight = game.deal.holdings[player].weights.sum()
    helps_them = (after - before).max(axis=1) > ROUNDING * tree.pot(ROOT) * weight
    shares[rows[helps_them]] = kept[helps_them]
    return int(np.count_nonzero(~helps_them))
