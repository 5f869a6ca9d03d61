"""Who wins how often when every player's cards are known, without dealing the boards one by one.

First count as if there were no flushes. Then only ranks matter, and the 1.7 million boards before the flop are at
most 6,188 sets of ranks. Next, for each suit, find the boards on which a flush in it takes the pot, and move them
to their real winners. No board allows flushes in two suits, so the four corrections just add.

An *outcome* is a flat array: at `player * (players + 1) + k`, the boards on which the player is one of k winners.
"""

import math
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import count_bits, inline, kernel, lowest_bit, wide
from ...evaluator.lookup import PLAIN, RANK_KEYS, SUIT, flush_strength, place_of, plain_strength

_MOST_SETS = math.comb(13 + 4, 5)
_CHOOSE = np.array([[math.comb(cards, taken) for taken in range(5)] for cards in range(5)])
_RANK_STEPS = RANK_KEYS + (1 << 32 + np.arange(13))  # a rank's key, and above it the rank's bit
KEY, WAYS = 0, 1  # the columns of a set
_BEST, _WINNERS, _MOVED = 0, 1, 2  # those of a runout


class Scratch(NamedTuple):
    """Working space. `count_plain` fills it, and `count_flushes` reads it."""

    runouts: Ints  # [set of ranks, column]
    row_of: Ints  # by `place_of` a set of ranks: its row in `runouts`
    sets: Ints  # [list, cards, set, column]: two lists of sets of ranks
    lengths: Ints  # [list, cards]
    free: Ints  # [list, rank]: the cards that a list may draw on


@kernel
def scratch(table: Ints) -> Scratch:
    """New working space."""
    return Scratch(
        np.empty((_MOST_SETS + 1, 4), np.int32),
        np.empty(len(table) - PLAIN, np.uint16),
        np.empty((2, 6, _MOST_SETS, 2), np.int64),
        np.empty((2, 6), np.int64),
        np.empty((2, 13), np.int64),
    )


@inline
def list_sets(space: Scratch, which: int, most: int) -> None:
    """List the sets of up to `most` ranks that the free cards can make, each with its number of ways."""
    sets, lengths = space.sets, space.lengths
    for cards in range(6):
        lengths[which, cards] = cards == 0
    sets[which, 0, 0, KEY], sets[which, 0, 0, WAYS] = 0, 1
    for rank in range(13):
        free = space.free[which, rank]
        for cards in range(most, 0, -1):
            for copies in range(1, min(free, cards) + 1):
                end, step, ways = lengths[which, cards], copies * _RANK_STEPS[rank], _CHOOSE[free, copies]
                for old in range(lengths[which, cards - copies]):
                    sets[which, cards, end + old, KEY] = sets[which, cards - copies, old, KEY] + step
                    sets[which, cards, end + old, WAYS] = sets[which, cards - copies, old, WAYS] * ways
                lengths[which, cards] += lengths[which, cards - copies]


@inline
def _challenge(best: int, winners: int, strength: int, player: int) -> tuple[int, int]:
    """The best strength and its holders, a bit each, after one more player shows."""
    return max(best, strength), winners * (strength <= best) | wide(strength >= best) << player


@inline
def _credit(out: Floats, players: int, winners: int, boards: int) -> None:
    sharing = count_bits(winners)
    while winners:
        out[lowest_bit(winners) * (players + 1) + sharing] += boards
        winners &= winners - 1


@inline
def count_plain(table: Ints, space: Scratch, keys: Ints, free: Ints, to_come: int, out: Floats) -> int:
    """Add the outcome without flushes to `out`. Returns the number of sets of ranks.

    `keys` has each player's cards with the board so far; `free`, how many cards of each rank are left.
    """
    for rank in range(13):
        space.free[0, rank] = free[rank]
    list_sets(space, 0, to_come)
    for row in range(space.lengths[0, to_come]):
        key, ways = space.sets[0, to_come, row, KEY], space.sets[0, to_come, row, WAYS]
        best = winners = 0
        for player in range(len(keys)):
            best, winners = _challenge(best, winners, plain_strength(table, keys[player] + key), player)
        space.row_of[place_of(table, key)] = row
        space.runouts[row, _BEST], space.runouts[row, _WINNERS], space.runouts[row, _MOVED] = best, winners, 0
        _credit(out, len(keys), winners, ways)
    return wide(space.lengths[0, to_come])


@inline
def count_flushes(
    table: Ints, space: Scratch, rows: int, suited: Ints, left: int, free: Ints, to_come: int, out: Floats
) -> None:
    """Add one suit's correction to `out`.

    `suited` has each player's ranks in the suit, with the board's so far; `left`, the suit's ranks in the deck.
    """
    needed = 5
    for player in range(len(suited)):
        needed = min(needed, max(0, 5 - count_bits(suited[player])))
    if needed > to_come:
        return
    for rank in range(13):
        space.free[1, rank] = left >> rank & 1
        space.free[0, rank] = free[rank] - space.free[1, rank]
    list_sets(space, 0, to_come - needed)
    list_sets(space, 1, to_come)
    for cards in range(needed, to_come + 1):
        for index in range(space.lengths[1, cards]):
            key = space.sets[1, cards, index, KEY]
            best = winners = moved = 0
            for player in range(len(suited)):
                strength = flush_strength(table, suited[player] | key >> 32 & SUIT)
                best, winners = _challenge(best, winners, strength, player)
            for other in range(space.lengths[0, to_come - cards]):
                row = space.row_of[place_of(table, key + space.sets[0, to_come - cards, other, KEY])]
                ways = space.sets[0, to_come - cards, other, WAYS] * (space.runouts[row, _BEST] < best)
                space.runouts[row, _MOVED] += ways
                moved += ways
            _credit(out, len(suited), winners, moved)
    for row in range(rows):
        _credit(out, len(suited), wide(space.runouts[row, _WINNERS]), -wide(space.runouts[row, _MOVED]))
        space.runouts[row, _MOVED] = 0
