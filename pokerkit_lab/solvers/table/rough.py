"""A rough model of the cards, in which a whole table's values take milliseconds.

It reads the table of two starting hands, and simplifies three things:

- Our cards are taken from each other player's range, but theirs are not taken from one another's.
- Against several hands, we win as if each board were either good or bad for us, and the others'
  hands otherwise independent. How much a board matters comes from the hand's equity squared.
- Once we have folded, our cards block nothing, and any of those who are left is as likely to win.

Heads-up and for chips, none of these costs anything.
"""

import functools
import math
from typing import NamedTuple

import numpy as np

from ..._core import store
from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import HAND_CHANCES, HAND_NAMES, HAND_SIZES, RANKS
from ...game.tree import END, ROOT
from ...showdown.preflop import heads_up
from .game import NO_FLOP, Prices, TableGame, Walk, outcome_of
from .sequences import EMPTY, HANDS, Sequences, reach_of

# How often a player takes any action by mistake. It moves no value that we report, but it teaches
# a sensible reply to an action that is never taken.
_SLIP = 1e-12
_LEAST = 1e-280  # of a chance, so that it has a reciprocal
_WE_BEAT, _OURS, _BEATS_US = range(3)  # as strengths

_OF_RANK = np.array([[name.count(rank) for rank in RANKS] for name in HAND_NAMES])  # [hand, rank]
# [hand, count]: its combos, and then those of them that hold a given card of each rank.
_COMBOS_COUNTED = np.column_stack([HAND_SIZES, HAND_SIZES[:, None] * _OF_RANK / 4])
_SIGNS = np.vstack([np.ones(HANDS), -_OF_RANK.T])  # [count, our hand]


class Seen(NamedTuple):
    """How the seats' ranges look from each hand that another player might hold."""

    chance: Floats  # [row, hand]: that they take the row's last action, after those before it
    frequency: Floats  # [row]: the same, over all hands
    equity: Floats  # [row, hand]: against the range that has taken them
    paid: Floats  # [flop, position, hand]: the mean transfer of that player's range


class Rough:
    """The model, for a strategy that changes seat by seat."""

    def __init__(self, game: TableGame, strategy: Floats, transfers: Floats) -> None:
        """`transfers` is [flop, position, hand]."""
        self._game = game
        self._transfers = transfers
        by_row = np.empty((2, *game.shape))
        self._seen = Seen(by_row[0], np.empty(len(strategy)), by_row[1], np.empty(transfers.shape))
        self._flops_of = [np.nonzero(game.flops.seats == seat) for seat in range(len(game.rows))]
        for seat, rows in enumerate(game.rows):
            self.adopt(seat, strategy[rows])

    def adopt(self, seat: int, strategy: Floats) -> Floats:
        """Let a seat play so from now on, and return its reach. Both have only its own rows."""
        game, seen = self._game, self._seen
        own, rows, flops = game.sequences[seat], game.rows[seat], self._flops_of[seat]
        reach = reach_of(own, strategy, _SLIP)
        met = _met(reach)
        _look_at(own, met, reach @ _winning(), seen.chance[rows], seen.equity[rows])
        seen.frequency[rows] = seen.chance[rows] @ HAND_CHANCES
        if len(flops[0]):
            arriving = game.flop_rows[flops] - rows.start
            seen.paid[flops] = _met(reach[arriving] * self._transfers[flops]) / met[arriving]
        return reach

    def payoffs(self, seat: int, bonus: Floats | None = None) -> tuple[Floats, Floats]:
        """Each [own row, hand]: the seat's payoffs, and the chance that the others let it choose.

        A `bonus`, [node, seat], is added at each ending, unless the seat has folded.
        """
        game = self._game
        rows = game.rows[seat]
        return _payoffs(
            game.walk,
            game.prices,
            self._seen,
            self._transfers,
            np.zeros(len(game.tree)) if bonus is None else bonus[:, seat].copy(),
            game.flops.seats,
            game.flops.swings,
            _board_shares(),
            seat,
            rows.stop - rows.start,
        )


def _met(ranges: Floats) -> Floats:
    """[range, our hand]: the weight of its combos that share no card with one of ours.

    That is all of them, less those with either of our cards, plus our own, which went twice.
    """
    return np.asarray(ranges @ _COMBOS_COUNTED @ _SIGNS + ranges)


@functools.cache
def _winning() -> Floats:
    """[their hand, our hand]: the combos of theirs that we can meet, times our equity."""
    wins, ties, _ = heads_up.chances().T / HAND_CHANCES
    return np.ascontiguousarray(math.comb(50, 2) * (wins + ties / 2))


@functools.cache
def _board_shares() -> Floats:
    """[hand]: the share of the variance of its result that is the board's doing."""
    measures = store.load("starting_hands")
    equity = measures["equity"]
    return np.asarray((measures["equity_squared"] - equity**2) / (equity * (1 - equity)))


@kernel
def _look_at(own: Sequences, met: Floats, won: Floats, chance: Floats, equity: Floats) -> None:
    """Fill in a seat's rows of `chance` and `equity`, and keep `met` above 0."""
    for row in range(len(met)):
        for hand in range(HANDS):
            met[row, hand] += _LEAST
            equity[row, hand] = won[row, hand] / met[row, hand]
    chance[EMPTY] = 1
    for decision, before in enumerate(own.before):
        for row in range(own.first[decision], own.first[decision + 1]):
            for hand in range(HANDS):
                chance[row, hand] = met[row, hand] / met[before, hand]


@kernel
def _payoffs(
    walk: Walk,
    prices: Prices,
    seen: Seen,
    transfers: Floats,
    bonus: Floats,
    flop_seats: Ints,
    swings: Floats,
    board_shares: Floats,
    hero: int,
    rows: int,
) -> tuple[Floats, Floats]:
    """Go down the tree, depth first, as far as the hero is in the hand."""
    payoffs, weights = np.zeros((rows, HANDS)), np.ones((rows, HANDS))
    strengths = np.zeros(walk.folded.shape[1], np.int64)
    as_onlooker = _as_onlooker(walk, prices, seen.frequency, hero, strengths)
    work = np.empty((1 + (1 << prices.showing[walk.player == END].max()), HANDS))
    value = work[0]
    chances = np.ones((walk.depth + 2, HANDS))  # [depth, hand]
    waiting = [(ROOT, 0, hero)]  # each node, its depth, and who acted
    while waiting:
        child, depth, actor = waiting.pop()
        node = walk.onward[child]
        row = walk.latest[node, hero] - walk.latest[ROOT, hero]
        above, chance = chances[depth], chances[depth + 1]
        action = walk.latest[child, actor]
        if actor == hero:
            for hand in range(HANDS):
                chance[hand] = weights[row, hand] = above[hand]
        else:
            for hand in range(HANDS):
                chance[hand] = above[hand] * seen.chance[action, hand]

        if walk.folded[node, hero]:
            for hand in range(HANDS):
                payoffs[row, hand] += chance[hand] * as_onlooker[node]
        elif walk.player[node] != END:
            for after in range(walk.first_child[node], walk.first_child[node + 1]):
                waiting.append((after, depth + 1, walk.player[node]))
        else:
            _showdown(walk, prices, seen.equity, board_shares, node, hero, strengths, work)
            flop = prices.flop[node]
            if flop != NO_FLOP:
                ours = int(flop_seats[flop, 1] == hero)
                pot = (1 - 2 * ours) * swings[flop, hero]
                for hand in range(HANDS):
                    net = transfers[flop, ours, hand] - seen.paid[flop, 1 - ours, hand]
                    value[hand] += pot * net
            for hand in range(HANDS):
                payoffs[row, hand] += chance[hand] * (value[hand] + bonus[node])
    return payoffs, weights


@kernel
def _as_onlooker(
    walk: Walk, prices: Prices, frequency: Floats, hero: int, strengths: Ints
) -> Floats:
    """[node]: the hero's payoff, where they have folded."""
    payoffs = np.zeros(len(walk.player))
    for node in range(len(payoffs) - 1, -1, -1):
        seat = walk.player[node]
        if not walk.folded[node, hero]:
            continue
        if walk.onward[node] != node:
            payoffs[node] = payoffs[walk.onward[node]]
        elif seat != END:
            for child in range(walk.first_child[node], walk.first_child[node + 1]):
                payoffs[node] += frequency[walk.latest[child, seat]] * payoffs[child]
        else:
            for winner in prices.shown[node, : prices.showing[node]]:
                strengths[:] = 0
                strengths[winner] = 1
                outcome = outcome_of(prices, node, strengths)
                payoffs[node] += prices.payoffs[outcome, hero] / prices.showing[node]
    return payoffs


@inline
def _showdown(
    walk: Walk,
    prices: Prices,
    equity: Floats,
    board_shares: Floats,
    node: int,
    hero: int,
    strengths: Ints,
    work: Floats,
) -> None:
    """Put the hero's payoff at an ending, if it is checked down, in the first row of `work`.

    We list a payoff for each set of rivals that might be beaten, once for a bad board and once for
    a good one. Then we take out the rivals one by one, by the chance of beating each.
    """
    shown = prices.shown[node, : prices.showing[node]]
    cases = 1 << (len(shown) - 1)
    for beaten in range(cases):  # a bit a rival, the first the highest
        bit = cases
        for seat in shown:
            bit >>= seat != hero
            strengths[seat] = _WE_BEAT if beaten & bit else _BEATS_US
        strengths[hero] = _OURS
        payoff = prices.payoffs[outcome_of(prices, node, strengths), hero]
        for hand in range(HANDS):
            work[2 * beaten, hand] = work[2 * beaten + 1, hand] = payoff

    for seat in shown:
        if seat == hero:
            continue
        cases //= 2
        ours, spread = equity[walk.latest[node, seat]], work[-1]
        for hand in range(HANDS):
            spread[hand] = np.sqrt(board_shares[hand] * ours[hand] * (1 - ours[hand]))
        for case in range(2 * cases):
            luck = 2.0 * (case % 2) - 1
            if_beaten, otherwise = work[case + 2 * cases], work[case]
            for hand in range(HANDS):
                beats = ours[hand] + luck * spread[hand]
                otherwise[hand] += beats * (if_beaten[hand] - otherwise[hand])
    for hand in range(HANDS):
        work[0, hand] = (work[0, hand] + work[1, hand]) / 2
