"""The payoff matrix of `sequences` times a vector, which is most of a solver's work.

The vector is the opponent's *plan*: for each sequence, the chance that a hand takes every action of
it. Plans and values have their hands in the lanes, as [sequence, block of hands, lane]. To
multiply, we turn a few terms on their side, so that each has a lane and the hands are rows.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import inline
from ..._core.lanes import Lanes, Table, filled, load, store, transpose, width
from ..deal import Holdings
from .sequences import COST, PRIZE, STAKE, Side

CARDS = 52


class Workspace(NamedTuple):
    """One thread's. It serves either player, so it has room for the larger of them."""

    plan: Table  # [sequence, block of hands, lane]
    values: Table
    amounts: Table  # [action, lane]: for one block of hands at one decision
    fixed: Table  # [their hand, term]
    stakes: Table
    won: Table  # [our hand, term]
    by_card: Table  # [card, term]


@inline
def add_payoffs(
    we: Side, they: Side, board: int, street: int, chance: float, space: Workspace
) -> None:
    """Add to the values of our sequences what our hands win at their endings on a board."""
    terms, lanes, stop = we.terms, width(space.won), we.terms.start[street + 1]
    for first in range(terms.start[street], stop, lanes):
        some = slice(first, min(first + lanes, stop))  # any lanes left over are never read
        _gather(terms.theirs[some], terms.chips[some], they.weights, chance, space)
        _sweep(we.holdings, they.holdings, board, space)
        _scatter(space.won, terms.ours[some], len(we.weights), space.values)


@inline
def _gather(sequences: Ints, chips: Table, weights: Table, chance: float, space: Workspace) -> None:
    """Fill `fixed` and `stakes` for some terms: the weight that gets there, times the chips."""
    plan, fixed, stakes = space.plan, space.fixed, space.stakes
    lanes = width(fixed)
    for term in range(len(sequences)):
        cost, paying = filled(fixed, chance * chips[term, COST]), plan[sequences[term, COST]]
        prize, folding = filled(fixed, chance * chips[term, PRIZE]), plan[sequences[term, PRIZE]]
        stake, showing = filled(fixed, chance * chips[term, STAKE]), plan[sequences[term, STAKE]]
        for block in range(len(weights)):
            weight = load(weights, block)
            certain = cost * load(paying, block) + prize * load(folding, block)
            store(fixed, block * lanes + term, weight * certain)
            store(stakes, block * lanes + term, weight * stake * load(showing, block))
    for block in range(len(weights)):
        transpose(fixed, block * lanes)
        transpose(stakes, block * lanes)


@inline
def _scatter(won: Table, sequences: Ints, blocks: int, values: Table) -> None:
    """Add each term of `won` to the values of its sequence."""
    lanes = width(won)
    for block in range(blocks):
        transpose(won, block * lanes)
    for term, sequence in enumerate(sequences):
        row = values[sequence]
        for block in range(blocks):
            store(row, block, load(row, block) + load(won, block * lanes + term))


@inline
def _sweep(ours: Holdings, theirs: Holdings, board: int, space: Workspace) -> None:
    """`won = DEALT @ fixed + HALVES @ stakes`, in one pass up our hands.

    We keep the total that the hand in view would win if no card were shared, and the part of that
    total which is won from hands that hold each card. The weakest hand imaginable has only what is
    fixed. On drawing level with one of their hands we win its stake, and on passing it we win that
    again. A hand then wins the total, less the parts for its own two cards.
    """
    fixed, stakes, by_card, won = space.fixed, space.stakes, space.by_card, space.won
    our_order, our_strengths = ours.order[board], ours.strengths[board]
    their_order, their_strengths = theirs.order[board], theirs.strengths[board]
    total = nothing = filled(won, 0.0)
    for card in range(CARDS):
        store(by_card, card, nothing)
    for other in their_order[: theirs.live[board]]:
        total = _count(load(fixed, other), theirs, other, total, by_card)

    twin_sign = filled(won, ours.twin_sign)
    one = np.uint64(1)  # unsigned: no check for wrapping
    reached = passed = np.uint64(0)
    for place in range(ours.live[board]):
        while their_strengths[reached] <= our_strengths[place]:
            other = their_order[reached]
            total = _count(load(stakes, other), theirs, other, total, by_card)
            reached += one
        while their_strengths[passed] < our_strengths[place]:
            other = their_order[passed]
            total = _count(load(stakes, other), theirs, other, total, by_card)
            passed += one
        hand = our_order[place]
        blocked = load(by_card, ours.cards[hand, 0]) + load(by_card, ours.cards[hand, 1])
        twin = load(fixed, ours.twin[hand]) + load(stakes, ours.twin[hand])  # it ties
        store(won, hand, total - blocked + twin_sign * twin)
    for hand in our_order[ours.live[board] :]:
        store(won, hand, nothing)


@inline
def _count(chips: Lanes, theirs: Holdings, hand: int, total: Lanes, by_card: Table) -> Lanes:
    """The total with some chips from one of their hands, which are noted under both its cards."""
    high, low = theirs.cards[hand, 0], theirs.cards[hand, 1]
    store(by_card, high, load(by_card, high) + chips)
    store(by_card, low, load(by_card, low) + chips)
    return total + chips
