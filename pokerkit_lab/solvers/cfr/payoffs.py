"""The payoff matrix of `sequences` times a vector, which is most of a solver's work.

The vector is the opponent's *plan*, [sequence, hand]: the hand's weight, times the chance that it
takes every action of the sequence. We take `LANES` terms of the matrix at a time.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ..._core.lanes import LANES, Lanes, lanes, load, store
from .sequences import Ranking, Side

_CARDS = 52


@kernel
def find_payoffs(side: Side, their_plan: Floats, values: Floats) -> None:
    """Make `values`, [sequence, hand], what our hands win at the endings of each sequence."""
    our_hands, their_hands = values.shape[1], their_plan.shape[1]
    fixed = np.zeros((their_hands + 1, LANES))  # the last row is for a hand that they never hold
    stakes = np.zeros((their_hands + 1, LANES))
    won = np.empty((our_hands, LANES))
    by_card = np.empty((_CARDS, LANES))
    terms = side.terms
    values.fill(0)
    for first in range(0, len(terms.ours), LANES):
        _gather(their_plan, terms.fixed_against[first:], terms.fixed[first:], fixed)
        _gather(their_plan, terms.stake_against[first:], terms.stake[first:], stakes)
        if side.dealt.size:
            _multiply(side.dealt, side.edge, fixed, stakes, won)
        else:
            _sweep(side.ranking, fixed, stakes, by_card, won)
        _scatter(won, terms.ours[first:], values)


@inline
def _gather(plan: Floats, sequences: Ints, chips: Floats, out: Floats) -> None:
    """Fill `out`, [hand, lane], with the plan of each of the first sequences, times its chips."""
    a, b, c, d = plan[sequences[0]], plan[sequences[1]], plan[sequences[2]], plan[sequences[3]]
    scale = lanes(chips[0], chips[1], chips[2], chips[3])
    for hand in range(plan.shape[1]):
        store(out, hand, scale * lanes(a[hand], b[hand], c[hand], d[hand]))


@inline
def _scatter(won: Floats, sequences: Ints, values: Floats) -> None:
    """Add each lane of `won` to the values of its sequence."""
    a, b = values[sequences[0]], values[sequences[1]]
    c, d = values[sequences[2]], values[sequences[3]]
    for hand in range(len(won)):
        a[hand] += won[hand, 0]
        b[hand] += won[hand, 1]
        c[hand] += won[hand, 2]
        d[hand] += won[hand, 3]


@inline
def _in_every_lane(number: float) -> Lanes:
    return lanes(number, number, number, number)


@inline
def _multiply(dealt: Floats, edge: Floats, fixed: Floats, stakes: Floats, won: Floats) -> None:
    """`won = dealt @ fixed + edge @ stakes`."""
    for hand in range(dealt.shape[0]):
        total = _in_every_lane(0.0)
        for other in range(dealt.shape[1]):
            from_fixed = _in_every_lane(dealt[hand, other]) * load(fixed, other)
            from_stakes = _in_every_lane(edge[hand, other]) * load(stakes, other)
            total = total + (from_fixed + from_stakes)
        store(won, hand, total)


@inline
def _sweep(ranking: Ranking, fixed: Floats, stakes: Floats, by_card: Floats, won: Floats) -> None:
    """The same product on the river, in one pass up our hands.

    We keep the total that the hand in view would win if no card were shared, and the part of that
    total which is won from hands that hold each card. The weakest hand imaginable loses every
    stake. On drawing level with one of their hands we get its stake back, and on passing it we win
    the stake. A hand then wins the total, less the parts for its own two cards.
    """
    cards = ranking.their_cards
    total = _in_every_lane(0.0)
    for card in range(_CARDS):
        store(by_card, card, total)
    for other in range(len(cards)):
        total = _count(load(fixed, other) - load(stakes, other), cards, other, total, by_card)

    reached = passed = 0
    for hand in range(len(won)):
        while reached < ranking.beats_or_ties[hand]:
            total = _count(load(stakes, reached), cards, reached, total, by_card)
            reached += 1
        while passed < ranking.beats[hand]:
            total = _count(load(stakes, passed), cards, passed, total, by_card)
            passed += 1
        high, low = ranking.our_cards[hand, 0], ranking.our_cards[hand, 1]
        blocked = load(by_card, high) + load(by_card, low)
        blocked_twice = load(fixed, ranking.twin[hand])  # it ties, so its stake counts for nothing
        store(won, hand, total - blocked + blocked_twice)


@inline
def _count(chips: Lanes, cards: Ints, hand: int, total: Lanes, by_card: Floats) -> Lanes:
    """The total with some chips from one of their hands, which are noted under both its cards."""
    high, low = cards[np.uint64(hand)]  # unsigned: no check for wrapping
    store(by_card, high, load(by_card, high) + chips)
    store(by_card, low, load(by_card, low) + chips)
    return total + chips
