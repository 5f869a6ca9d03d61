"""The Independent Chip Model (ICM) of Malmuth and Harville.

First place goes to a player with probability in proportion to their chips. Second place goes to one
of the others in the same way, and so on down.
"""

import numpy as np

from .._core.arrays import Floats
from .._core.flags import pop_flag
from .._core.jit import count_bits, kernel, lowest_bit

_SAME_STACK = 1e-12  # stacks this close, relatively, differ only by rounding


@kernel
def prizes_of_survivors(stacks: Floats, prizes: Floats) -> Floats:
    """[table, player]: expected prizes, from stacks of that shape. With no chips it is 0.

    Who takes the next place depends on which players have been placed, but not on their order. So
    we follow the chance of each of the 2**n sets, and not of the n! orders. A set is a bit a
    player.
    """
    tables, players = stacks.shape
    paid_places = np.count_nonzero(prizes)
    expected = np.zeros((tables, players))
    chance_of = np.empty(1 << players)  # [set]: that just these players have yet to be placed
    chips_of = np.zeros(1 << players)  # [set]
    seats = np.empty(players, np.int64)  # [bit]: only those with chips have one
    for table in range(tables):
        survivors = 0
        for seat in range(players):
            if stacks[table, seat] > 0:
                seats[survivors] = seat
                survivors += 1
        everyone = (1 << survivors) - 1
        for unplaced in range(1, everyone + 1):
            lowest = lowest_bit(unplaced)
            chips_of[unplaced] = chips_of[unplaced ^ (1 << lowest)] + stacks[table, seats[lowest]]
            chance_of[unplaced] = 0
        chance_of[everyone] = 1

        for unplaced in range(everyone, 0, -1):
            place = survivors - count_bits(unplaced)
            if place >= paid_places:
                continue
            chance_a_chip = chance_of[unplaced] / chips_of[unplaced]
            candidates = unplaced
            while candidates:
                bit, candidates = pop_flag(candidates)
                placed_next = chance_a_chip * chips_of[1 << bit]
                expected[table, seats[bit]] += placed_next * prizes[place]
                chance_of[unplaced ^ (1 << bit)] += placed_next
    return expected


@kernel
def prizes_of_eliminated(before: Floats, after: Floats, prizes: Floats) -> Floats:
    """[table, player]: the prizes of those who have no chips `after` a hand; 0 for the rest.

    They take the last places, in the order of their stacks `before` it. Equal stacks share.
    """
    tables, players = after.shape
    won = np.zeros((tables, players))
    for table in range(tables):
        for player in range(players):
            if after[table, player] > 0:
                continue
            ours = before[table, player]
            ahead = sharing = 0
            for rival in range(players):  # ourselves included
                is_out = after[table, rival] == 0
                is_level = abs(before[table, rival] - ours) <= _SAME_STACK * ours
                if is_out and is_level:
                    sharing += 1
                elif not is_out or before[table, rival] > ours:
                    ahead += 1
            won[table, player] = prizes[ahead : ahead + sharing].sum() / sharing
    return won
