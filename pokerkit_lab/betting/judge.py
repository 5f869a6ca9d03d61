"""What a pair of strategies is worth, and what a best response would add.

This shares no code with the solver. It walks the tree itself, and at each ending it meets every
hand with every other.
"""

from collections.abc import Container, Mapping
from typing import NamedTuple

import numpy as np

from .._core.algebra import one_thread
from .._core.arrays import Floats
from .deals import Deal
from .tree import ROOT, Tree


class Verdict(NamedTuple):
    """One player's part of a judgement, in chips."""

    ev: float
    regret: float  # what a best response would add, at the decisions that are not locked
    # By each of their decisions, [action, hand]: what the action wins if the best play follows it,
    # summed over the opponent's hands with the weight that gets there.
    action_values: dict[int, Floats]


def judge(
    tree: Tree, deal: Deal, strategies: Mapping[int, Floats], locked: Container[int]
) -> list[Verdict]:
    """How each player fares against the other. `strategies` is [action, hand] by decision."""
    with one_thread():
        return [_verdict(tree, deal, strategies, locked, player) for player in (0, 1)]


def _verdict(
    tree: Tree, deal: Deal, strategies: Mapping[int, Floats], locked: Container[int], player: int
) -> Verdict:
    played = _won_at_endings(tree, deal, strategies, player)  # [node, hand]
    best = played.copy()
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


def _won_at_endings(
    tree: Tree, deal: Deal, strategies: Mapping[int, Floats], player: int
) -> Floats:
    """[node, hand]: what a hand wins at an ending, summed over their hands that get there."""
    opponent = 1 - player
    arriving = np.empty((len(tree), len(deal.weights[opponent])))  # [node, their hand]
    arriving[ROOT] = deal.weights[opponent]
    for number in tree.decisions:
        children = tree[number].children
        chances = strategies[number] if tree[number].player == opponent else 1
        arriving[children.start : children.stop] = arriving[number] * chances

    endings = np.array(tree.endings)
    fixed, stakes = np.array([tree[number].state for number in tree.endings]).T
    if player == 1:
        fixed = -fixed
    won = np.zeros((len(tree), len(deal.weights[player])))
    for chips, matrix in zip((fixed, stakes), deal.facing(player), strict=True):
        paying = endings[chips != 0]
        at_stake = chips[chips != 0, None] * arriving[paying]
        won[paying] += at_stake @ matrix.astype(float).T
    return won
