"""The push/fold tree numbered like a binary heap: from node n, fold leads to 2n, all-in to 2n + 1.

Every decision has two actions, so the kernels walk the tree by arithmetic alone.
"""

import functools

import numpy as np

from ..._core.arrays import Floats, Ints
from ...game.push_fold import History, decisions_for

TOP = 1  # the node at which nobody has acted


def _node_of(history: History) -> int:
    return functools.reduce(lambda node, action: 2 * node + action, history, TOP)


@functools.cache
def nodes_for(players: int) -> Ints:
    """[decision]: its node."""
    return np.array([_node_of(history) for history in decisions_for(players).values()])


def by_node(strategy: Floats, players: int) -> Floats:
    """[node, hand], from [decision, hand]. A big blind who has a walk stays in with every hand."""
    frequencies = np.ones((2**players, 169))
    frequencies[nodes_for(players)] = strategy
    return frequencies
