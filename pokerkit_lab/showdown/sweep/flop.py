"""Two ranges on a flop, without going through its 1,176 runouts one by one.

First count as if there were no flushes: the *plain* count. Then, for each suit on the flop, take
the runouts that allow a flush in it, and put their true results in place of the plain ones. No
board allows flushes in two suits, so these corrections just add.

While we look at one suit, a card's *kind* is its rank and whether it is of that suit. Any two
cards, in a hand or to come, have a *case*: their two kinds. Three cases settle a showdown: ours,
theirs and the runout's. They also tell how many such runouts there are, since for kinds x and y
that is the cards of x that nobody holds, times those of y.
"""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import HIGH_CARD, LOW_CARD
from ...evaluator.lookup import NO_SUIT, RANK_KEYS, flush_strength, lookup_table, plain_strength
from ..spot import Spot

# [suit, card]: its rank, plus 13 if it is of the suit. The last row is for `NO_SUIT`.
_KIND_OF = np.arange(52) // 4 + 13 * (np.arange(52) % 4 == np.arange(NO_SUIT + 1)[:, None])

# [case, card]. The cases with the most cards of the suit come first, and so do all the flushes.
_KINDS = np.array(list(combinations_with_replacement(range(26), 2)))
_KINDS = _KINDS[np.argsort((_KINDS < 13).sum(axis=1), kind="stable")]
_numbers = np.zeros((26, 26), np.intp)  # [kind, kind]: their case
_numbers[*_KINDS.T] = _numbers.T[*_KINDS.T] = range(len(_KINDS))
_CASE_OF = _numbers[_KIND_OF[:, HIGH_CARD], _KIND_OF[:, LOW_CARD]].copy()  # [suit, combo]

_KEYS = RANK_KEYS[_KINDS % 13].sum(axis=1)  # [case]
_SUITED_RANKS = np.bitwise_or.reduce((1 << _KINDS) >> 13, axis=1)  # [case]: a bit for each rank
_HOLDS = (np.arange(26)[:, None, None] == _KINDS).sum(axis=2, dtype=np.int8)  # [kind, case]

# [the suit's cards on the flop]: the cases of runout to count. With none, it is the plain count.
_suited = _HOLDS[13:].sum(axis=0)  # [case]
_RUNOUTS = [
    np.flatnonzero(each) for each in (_suited == 0, _suited == 2, _suited > 0, _suited >= 0)
]

_BLOCK = 32  # of their cases: a fixed length, which the compiler vectorises whole
_STRENGTH, _PLAIN, _HELD_X, _HELD_Y = range(4)  # what `_look_at` gives
_WINS, _TIES = range(2)
_ANY_CARD = 52  # a row after those of the cards


class _Flop(NamedTuple):
    """The flop, as we look at one suit."""

    key: int
    suited: int  # a bit for each of its ranks in the suit; 0 in the plain count
    free: Ints  # [kind]: how many cards are left in the deck
    runouts: Ints  # the cases to count


class _Side(NamedTuple):
    """One player's range, as we look at one suit."""

    combos: Ints
    cases: Ints  # [place]: the distinct cases of those combos
    place_of: Ints  # [combo]: the place of its case, or 0 if that is not one of them


def tally(spot: Spot) -> Floats:
    """The first player's tally, without its column 0."""
    out = np.zeros((1, 1326, 3))  # [player, combo, number of winners]
    key = sum(RANK_KEYS[card // 4] for card in spot.board)
    for suit in (NO_SUIT, *sorted({card % 4 for card in spot.board})):
        suited = sum(1 << card // 4 for card in spot.board if card % 4 == suit)
        free = np.bincount(_KIND_OF[suit].take(spot.deck), minlength=26)
        flop = _Flop(key, suited, free, _RUNOUTS[suited.bit_count()])
        ours, theirs = (_side(combos, _CASE_OF[suit]) for combos in spot.combos)
        counts = _count(lookup_table(), flop, ours.cases, theirs.cases)
        _add_up(counts, ours, theirs, spot.weights, out[0])
    return out


def _side(combos: Ints, case_of: Ints) -> _Side:
    cases = np.bincount(case_of.take(combos)).nonzero()[0]
    places = np.zeros(len(_KINDS), np.uint16)  # [case]
    places[cases] = np.arange(len(cases))
    return _Side(combos, cases, places.take(case_of))


@kernel
def _count(table: Ints, flop: _Flop, ours: Ints, theirs: Ints) -> Ints:
    """[our place, block of theirs, wins or ties, lane]: the plain count, or one suit's correction.

    A runout counts twice, once for each order of its cards. Everything fits in 16 bits, and saying
    so at each step lets the compiler put the most in a vector.
    """
    blocks = (len(theirs) + _BLOCK - 1) // _BLOCK
    counts = np.empty((len(ours), blocks, 2, _BLOCK), np.int16)
    counts.fill(0)  # with `zeros`, the compiler checks for overlaps at every block
    seen = np.empty((blocks, 4, _BLOCK), np.int16)  # their cases, as `_look_at` gives them
    seen.fill(0)
    for runout in flop.runouts:
        x, y = _KINDS[runout, 0], _KINDS[runout, 1]
        orders = 1 if x == y else 2
        free_x = flop.free[x]
        free_y = flop.free[y] - (x == y)
        if free_x * free_y == 0:
            continue

        last_flush = -1  # the block that it is in
        for place in range(len(theirs)):
            block, lane = place // _BLOCK, place % _BLOCK
            strength, plain, held_x, held_y = _look_at(table, flop, runout, theirs[place])
            seen[block, _STRENGTH, lane] = strength
            seen[block, _PLAIN, lane] = plain
            seen[block, _HELD_X, lane] = orders * held_x
            seen[block, _HELD_Y, lane] = held_y
            last_flush = block if strength > plain else last_flush

        for place in range(len(ours)):
            strength, plain, held_x, held_y = _look_at(table, flop, runout, ours[place])
            left_x = np.int16(orders * (free_x - held_x))
            left_y = np.int16(free_y - held_y)
            if not flop.suited:
                plain = np.int16(-1)  # it beats and ties nothing, so nothing is taken off
            # Where neither player has a flush, there is nothing to correct.
            for block in range(blocks if strength > plain else last_flush + 1):
                for lane in range(_BLOCK):
                    ways_x = np.int16(left_x - seen[block, _HELD_X, lane])
                    ways = np.int16(ways_x * np.int16(left_y - seen[block, _HELD_Y, lane]))
                    rival, plain_rival = seen[block, _STRENGTH, lane], seen[block, _PLAIN, lane]
                    won = np.int16(strength > rival) - np.int16(plain > plain_rival)
                    tied = np.int16(strength == rival) - np.int16(plain == plain_rival)
                    counts[place, block, _WINS, lane] += np.int16(ways * won)
                    counts[place, block, _TIES, lane] += np.int16(ways * tied)
    return counts


@inline
def _look_at(table: Ints, flop: _Flop, runout: int, case: int) -> tuple[np.int16, ...]:
    """A hand's strength, its plain strength, and its cards of each of the runout's two kinds.

    If the cards cannot all be dealt, the strengths mean nothing, and count for no runouts.
    """
    held = np.uint64(case)  # unsigned: no check for wrapping
    plain = plain_strength(table, flop.key + _KEYS[runout] + _KEYS[held])
    flush = flush_strength(table, flop.suited | _SUITED_RANKS[runout] | _SUITED_RANKS[held])
    held_x = _HOLDS[_KINDS[runout, 0], held]
    held_y = _HOLDS[_KINDS[runout, 1], held]
    return np.int16(max(plain, flush)), np.int16(plain), np.int16(held_x), np.int16(held_y)


@kernel
def _add_up(counts: Ints, ours: _Side, theirs: _Side, weights: Floats, out: Floats) -> None:
    """Add the `counts` to the tally `out`, weighing each of their cases by what we can meet of it.

    That is its whole weight, less what is on each of our cards, as in `two_ranges`.
    """
    blocks = counts.shape[1]
    on_card = np.empty((_ANY_CARD + 1, blocks * _BLOCK))  # [card, their case]
    on_card.fill(0)
    for combo in theirs.combos:
        on_card[HIGH_CARD[combo], theirs.place_of[combo]] += weights[1, combo]
        on_card[LOW_CARD[combo], theirs.place_of[combo]] += weights[1, combo]
        on_card[_ANY_CARD, theirs.place_of[combo]] += weights[1, combo]
    for combo in ours.combos:
        place, high, low = ours.place_of[combo], HIGH_CARD[combo], LOW_CARD[combo]
        # Our own combo comes off twice, so it goes back once.
        block, lane = theirs.place_of[combo] // _BLOCK, theirs.place_of[combo] % _BLOCK
        wins = weights[1, combo] * counts[place, block, _WINS, lane]
        ties = weights[1, combo] * counts[place, block, _TIES, lane]
        for block in range(blocks):
            for lane in range(_BLOCK):
                case = np.uint64(_BLOCK * block + lane)
                met = on_card[_ANY_CARD, case] - on_card[high, case] - on_card[low, case]
                wins += met * counts[place, block, _WINS, lane]
                ties += met * counts[place, block, _TIES, lane]
        out[combo, 1] += weights[0, combo] * wins / 2
        out[combo, 2] += weights[0, combo] * ties / 2
