"""Who wins how often when every player's cards are known, without dealing the boards one by one.

1. Count as if there were no flushes: the *plain* count. Then only ranks matter, and the 1.7 million
   boards before the flop are at most 6,188 sets of ranks.
2. For each suit, find the boards on which a flush in it takes the pot, and move them from their
   plain winners to their real ones: the suit's *correction*.

No board allows flushes in two suits, so the four corrections just add.

An *outcome* counts, for each player and each k, the boards on which the player is one of k winners.
It is a flat array, indexed by `cell_of`, so that adding two outcomes is one short loop.
A set of winners is an integer with a bit for each player.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.flags import pop_flag
from ..._core.jit import allocating, count_bits, inline, wide
from ...evaluator.lookup import PLAIN, flush_strength, place_of, plain_strength
from .rank_sets import (
    MOST_SETS,
    MOST_SUITED_SETS,
    ONE_SUIT,
    RankSets,
    list_rank_sets,
    new_rank_sets,
    rank_bits,
)


class Scratch(NamedTuple):
    """Working space. `count_plain` fills a row for each set of ranks that can finish the board."""

    row_of: Ints  # [`place_of` a set's key]
    best: Ints  # [row]: the best strength without flushes
    winners: Ints  # [row]: who has it
    moved: Ints  # [row]: how many of its boards a flush takes; 0 between corrections
    rank_sets: RankSets
    suited_sets: RankSets  # of the suit that is being corrected for


@allocating
def new_scratch(table: Ints) -> Scratch:
    """Space for `count_plain` and `count_flushes`."""
    return Scratch(
        row_of=np.empty(len(table) - PLAIN, np.uint16),
        best=np.empty(MOST_SETS, np.int32),
        winners=np.empty(MOST_SETS, np.int32),
        moved=np.empty(MOST_SETS, np.int32),
        rank_sets=new_rank_sets(MOST_SETS),
        suited_sets=new_rank_sets(MOST_SUITED_SETS),
    )


@inline
def cell_of(players: int, player: int, winners: int) -> int:
    """Where an outcome counts the boards on which `player` is one of so many winners."""
    return player * (players + 1) + winners


@inline
def count_plain(
    table: Ints, space: Scratch, keys: Ints, free: Ints, to_come: int, out: Floats
) -> int:
    """Add the outcome without flushes to `out`. Returns the number of rows that it filled.

    `keys[player]` is of the player's cards with the board so far. `free[rank]` is how many cards of
    the rank are left.
    """
    players = len(keys)
    runouts = space.rank_sets
    list_rank_sets(runouts, free, 0, to_come)
    rows = wide(runouts.lengths[to_come])
    for row in range(rows):
        key = runouts.keys[to_come, row]
        best = 0
        winners = 0
        for player in range(players):
            strength = plain_strength(table, keys[player] + key)
            best, winners = _show_hand(best, winners, strength, player)
        space.row_of[place_of(table, key)] = row
        space.best[row] = best
        space.winners[row] = winners
        space.moved[row] = 0
        _credit(out, players, winners, runouts.ways[to_come, row])
    return rows


@inline
def count_flushes(
    table: Ints,
    space: Scratch,
    rows: int,
    suited: Ints,
    in_deck: int,
    free: Ints,
    to_come: int,
    out: Floats,
) -> None:
    """Add one suit's correction to `out`, after `count_plain` has filled `rows` for these ranks.

    `suited[player]` has the player's ranks in the suit, with the board's so far, and `in_deck` the
    suit's ranks that are left: a bit each.
    """
    players = len(suited)
    needed = 5  # the fewest cards of the suit that give someone a flush
    for player in range(players):
        needed = min(needed, max(0, 5 - count_bits(suited[player])))
    if needed > to_come:
        return

    # A runout is some cards of the suit, and the rest from the other suits.
    of_suit = space.suited_sets
    list_rank_sets(of_suit, ONE_SUIT, ~in_deck, to_come)
    list_rank_sets(space.rank_sets, free, in_deck, to_come - needed)
    for size in range(needed, to_come + 1):
        for index in range(of_suit.lengths[size]):
            key = of_suit.keys[size, index]
            best = 0
            winners = 0
            for player in range(players):
                strength = flush_strength(table, suited[player] | rank_bits(key))
                best, winners = _show_hand(best, winners, strength, player)
            boards = _move_boards(table, space, key, to_come - size, best)
            _credit(out, players, winners, boards)

    # The plain winners lose what the flushes have taken.
    for row in range(rows):
        _credit(out, players, wide(space.winners[row]), -wide(space.moved[row]))
        space.moved[row] = 0


@inline
def _move_boards(table: Ints, space: Scratch, suited_key: int, size: int, flush: int) -> int:
    """Count the ways to finish the board with `size` cards of other suits so that `flush` wins.

    It wins unless the plain winner has a full house or better. Each way is noted in `space.moved`.
    """
    others = space.rank_sets
    boards = 0
    for index in range(others.lengths[size]):
        row = space.row_of[place_of(table, suited_key + others.keys[size, index])]
        ways = others.ways[size, index] * (space.best[row] < flush)  # no branch in this hot loop
        space.moved[row] += ways
        boards += ways
    return boards


@inline
def _show_hand(best: int, winners: int, strength: int, player: int) -> tuple[int, int]:
    """The best strength and its holders, after one more player shows."""
    # Products and shifts keep branches out of the hot loops.
    still_winning = winners * (strength <= best)
    joining = wide(strength >= best) << player
    return max(best, strength), still_winning | joining


@inline
def _credit(out: Floats, players: int, winners: int, boards: int) -> None:
    """Add so many boards to the outcome of each of the winners."""
    sharing = count_bits(winners)
    while winners:
        winner, winners = pop_flag(winners)
        out[cell_of(players, winner, sharing)] += boards
