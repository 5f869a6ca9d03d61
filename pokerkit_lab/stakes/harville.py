"""The Independent Chip Model (ICM) of Malmuth and Harville.

First place goes to a player with probability in proportion to their chips. Second place goes to one
of the others in the same way, and so on down.
"""

import numpy as np

from .._core.arrays import Floats

_SAME_STACK = 1e-12  # stacks this close, relatively, differ only by rounding


def prizes_of_survivors(stacks: Floats, prizes: Floats) -> Floats:
    """[table, player]: expected prizes, from stacks of that shape. With no chips it is 0.

    Who takes the next place depends on which players have been placed, but not on their order. So
    we follow the chance of each of the 2**n sets, and not of the n! orders. A set is a bit a
    player.
    """
    tables, players = stacks.shape
    in_set = (np.arange(2**players)[:, None] >> np.arange(players)) & 1  # [set, player]
    chance_of_set = np.zeros((tables, 2**players))  # that just these players took the top places
    chance_of_set[:, 0] = 1
    expected = np.zeros((tables, players))
    for place, prize in enumerate(np.trim_zeros(prizes, "b")):
        sets = np.flatnonzero(in_set.sum(axis=1) == place)
        unplaced = stacks[:, None] * (1 - in_set[sets])  # [table, set, player]: their chips
        total = unplaced.sum(axis=2, keepdims=True)
        placed_next = chance_of_set[:, sets, None] * (unplaced / np.where(total > 0, total, 1))
        expected += prize * placed_next.sum(axis=1)
        for player in range(players):
            chance_of_set[:, sets | (1 << player)] += placed_next[..., player]
    return expected


def prizes_of_eliminated(before: Floats, after: Floats, prizes: Floats) -> Floats:
    """[..., player]: the prizes of those who have no chips `after` a hand; 0 for the rest.

    They take the last places, in the order of their stacks `before` it. Equal stacks share.
    """
    is_out = after == 0
    ours, theirs = before[..., :, None], before[..., None, :]  # [..., player, rival]
    rival_is_out = is_out[..., None, :]
    level = rival_is_out & (np.abs(theirs - ours) <= _SAME_STACK * ours)  # ourselves included
    ahead = ~rival_is_out | ((theirs > ours) & ~level)
    first_place = ahead.sum(axis=-1, keepdims=True)
    sharing = np.maximum(level.sum(axis=-1, keepdims=True), 1)
    places = np.arange(len(prizes))
    taken = (first_place <= places) & (places < first_place + sharing)  # [..., player, place]
    return np.where(is_out, (taken @ prizes) / sharing[..., 0], 0)
