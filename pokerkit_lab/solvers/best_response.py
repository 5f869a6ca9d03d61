"""What a pair of strategies is worth, and what a best response would add.

This shares no code with the solver. It walks the tree itself, and at each ending it meets every
hand with every other.
"""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.jit import kernel
from ..game.strategy import Strategy
from ..game.tree import ROOT
from .zero_sum import Matrix, ZeroSumGame


class BestResponse(NamedTuple):
    """What one player wins, and could win, in chips."""

    ev: float
    regret: float  # what a best response would add, at the decisions that are not locked
    # At their decisions: what an action wins if the best play follows it, summed over the
    # opponent's hands with the weight that gets there.
    action_values: dict[int, Floats]


def judge(game: ZeroSumGame, strategy: Strategy, locked: Container[int]) -> list[BestResponse]:
    """How each player fares against the other."""
    won = _won_at_endings(game, strategy)
    return [_work_back(game, strategy, locked, player, won[player]) for player in (0, 1)]


def _won_at_endings(game: ZeroSumGame, strategy: Strategy) -> list[Floats]:
    """[player][node, hand]: what a hand wins at an ending, summed over the hands that it meets."""
    first, second = (_reach(game, strategy, player) for player in (0, 1))
    won = [np.zeros_like(first), np.zeros_like(second)]
    deal, endings = game.deal, game.tree.endings
    fixed, stakes = game.payoffs
    _meet(deal.dealt, endings, fixed, first, second, won[0], won[1])
    _meet(deal.edge, endings, stakes, first, second, won[0], won[1])
    return won


@kernel
def _meet(
    matrix: Matrix,
    endings: Ints,
    chips: Floats,
    first: Floats,
    second: Floats,
    first_wins: Floats,
    second_wins: Floats,
) -> None:
    """At each ending, every hand j of the second player pays `chips * matrix[i, j]` to hand i."""
    for place, node in enumerate(endings):
        if chips[place] == 0:
            continue
        for i in range(matrix.shape[0]):
            paid = chips[place] * first[node, i]
            met = 0.0
            for j in range(matrix.shape[1]):
                met += matrix[i, j] * second[node, j]
                second_wins[node, j] -= matrix[i, j] * paid
            first_wins[node, i] += chips[place] * met


def _reach(game: ZeroSumGame, strategy: Strategy, player: int) -> Floats:
    """[node, hand]: the weight with which a player's hand gets there, if the opponent lets it."""
    tree, weights = game.tree, game.deal.weights[player]
    reach = np.empty((len(tree), len(weights)))
    reach[ROOT] = weights
    for node in tree.decisions.tolist():
        chances = strategy[node] if tree.player[node] == player else 1
        reach[tree.children(node)] = reach[node] * chances
    return reach


def _work_back(
    game: ZeroSumGame, strategy: Strategy, locked: Container[int], player: int, won: Floats
) -> BestResponse:
    """Work back from what a player has `won` at the endings, which is overwritten."""
    tree = game.tree
    played = won  # [node, hand]: by their strategy
    best = won.copy()  # and by a best response
    action_values = {}
    for node in reversed(tree.decisions.tolist()):
        after = tree.children(node)
        if tree.player[node] != player:
            played[node] = played[after].sum(axis=0)
            best[node] = best[after].sum(axis=0)
            continue
        action_values[node] = best[after].copy()
        played[node] = (strategy[node] * played[after]).sum(axis=0)
        if node in locked:
            best[node] = (strategy[node] * best[after]).sum(axis=0)
        else:
            best[node] = best[after].max(axis=0)
    chances = game.deal.weights[player] / game.deal.total
    ev = float((chances * played[ROOT]).sum())
    regret = float((chances * (best[ROOT] - played[ROOT])).sum())
    return BestResponse(ev, max(regret, 0.0), action_values)
