"""Taking out the bets that gain nothing, so that a strategy is fit to teach from.

If a bet is never called by worse and never folds out better, it is worth the same as a check. CFR
then has no reason to change it, and leaves it at whatever its first iterations did.

Not every bet of equal value can go: a bluff is one, and so is a bet with the nuts that is never
called, which makes the bluffs work. So we look only at bets by which no hand gains, try the check
or the call instead, and keep the change if it helps no hand of the opponent's best response.
"""

import numpy as np

from .._core.arrays import Floats
from ..game.tree import ROOT
from .best_response import values
from .heads_up import HeadsUpGame, Plays

_ROUNDING = 1e-9  # of the starting pot: values that differ by less are equal


def drop_idle_bets(game: HeadsUpGame, plays: Plays, player: int, most_gained: Floats) -> int:
    """Change a player's strategy in place, given `Values.most_gained`. Say how many bets went."""
    is_idle = np.isfinite(most_gained) & (most_gained <= _ROUNDING * game.tree.pot(ROOT))
    rows = np.flatnonzero(is_idle).tolist()
    return sum(_try_without(game, plays, player, row) for row in rows)


def _try_without(game: HeadsUpGame, plays: Plays, player: int, row: int) -> bool:
    situation = game.decision_of(player, row)
    rows = game.rows(situation)
    passive = rows.start + game.tree.passive_action(situation.node)
    shares = plays[player].shares
    kept = shares[rows].copy()
    before = values(game, plays, 1 - player, situation).best

    shares[passive] += shares[row]
    shares[row] = 0
    after = values(game, plays, 1 - player, situation).best
    weight = game.deal.holdings[player].weights.sum()
    is_harmless = bool((after - before).max() <= _ROUNDING * game.tree.pot(ROOT) * weight)
    if not is_harmless:
        shares[rows] = kept
    return is_harmless
