"""What a pair of strategies is worth, and what a best response would add.

This shares no code with the solver. It walks the tree itself, and at each ending it meets every
hand with every other.
"""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.jit import kernel
from .deals import Deal, Matrix
from .tree import ROOT, ByDecision, Tree


class Verdict(NamedTuple):
    """One player's part of a judgement, in chips."""

    ev: float
    regret: float  # what a best response would add, at the decisions that are not locked
    # At their decisions: what an action wins if the best play follows it, summed over the
    # opponent's hands with the weight that gets there.
    action_values: dict[int, Floats]


def judge(tree: Tree, deal: Deal, strategies: ByDecision, locked: Container[int]) -> list[Verdict]:
    """How each player fares against the other."""
    won = _won_at_endings(tree, deal, strategies)
    return [_verdict(tree, deal, strategies, locked, player, won[player]) for player in (0, 1)]


def _won_at_endings(tree: Tree, deal: Deal, strategies: ByDecision) -> list[Floats]:
    """[player][node, hand]: what a hand wins at an ending, summed over the hands that it meets."""
    first, second = (_arriving(tree, deal, strategies, player) for player in (0, 1))
    won = [np.zeros_like(first), np.zeros_like(second)]
    endings = np.array(tree.endings)
    fixed, stakes = np.array([tree[number].state for number in tree.endings]).T.copy()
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


def _arriving(tree: Tree, deal: Deal, strategies: ByDecision, player: int) -> Floats:
    """[node, hand]: the weight with which a player's hand gets there, if the opponent lets it."""
    arriving = np.empty((len(tree), len(deal.weights[player])))
    arriving[ROOT] = deal.weights[player]
    for number in tree.decisions:
        children = tree[number].children
        chances = strategies[number] if tree[number].player == player else 1
        arriving[children.start : children.stop] = arriving[number] * chances
    return arriving


def _verdict(
    tree: Tree, deal: Deal, strategies: ByDecision, locked: Container[int], player: int, won: Floats
) -> Verdict:
    """Work back from what a player has `won` at the endings, which is overwritten."""
    played = won  # [node, hand]: by their strategy
    best = won.copy()  # and by a best response
    action_values = {}
    for number in reversed(tree.decisions):
        children = tree[number].children
        after = slice(children.start, children.stop)
        if tree[number].player != player:
            played[number] = played[after].sum(axis=0)
            best[number] = best[after].sum(axis=0)
            continue
        action_values[number] = best[after].copy()
        played[number] = (strategies[number] * played[after]).sum(axis=0)
        if number in locked:
            best[number] = (strategies[number] * best[after]).sum(axis=0)
        else:
            best[number] = best[after].max(axis=0)
    chances = deal.weights[player] / deal.total
    ev = float((chances * played[ROOT]).sum())
    regret = float((chances * (best[ROOT] - played[ROOT])).sum())
    return Verdict(ev, max(regret, 0.0), action_values)
