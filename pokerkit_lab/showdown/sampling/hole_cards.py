"""Drawing a batch's hole cards from the proposal.

A batch is stratified, by randomised quasi-Monte Carlo. A player's slots are sorted by strength, so
any stretch of them is a stratum of like hands. Within a batch, each player's first tries follow a
Weyl sequence from a random start. Each try is still uniform, but every stratum gets close to its
due number, which takes out much of the luck of the deal. Redraws are plain random.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.flags import MOST_FLAGS, flag_if, pop_flag
from ..._core.jit import allocating, inline
from ..._core.rng import integer_below, next_fraction, weyl_step
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from .proposal import Proposal

LARGEST_BATCH = MOST_FLAGS  # deals


class HoleCards(NamedTuple):
    """The hole cards of some deals."""

    weights: Floats  # [deal]: 0 at a dead end, where earlier draws have left some player no combo
    combos: Ints  # [seat, deal]
    cards: Ints  # [2 * seat + high or low, deal]: of those who draw from the proposal
    taken: Ints  # [deal]: the mask of those cards

    # Working space, for the seat that is drawing.
    free: Ints  # [deal]: how many of its slots share no card with the draws before


@allocating
def new_hole_cards(players: int) -> HoleCards:
    """Space for `draw_hole_cards` to fill."""
    return HoleCards(
        weights=np.empty(LARGEST_BATCH),
        combos=np.empty((players, LARGEST_BATCH), np.uint16),
        cards=np.empty((2 * players, LARGEST_BATCH), np.uint8),
        taken=np.empty(LARGEST_BATCH, np.int64),
        free=np.empty(LARGEST_BATCH, np.int32),
    )


@inline
def draw_hole_cards(proposal: Proposal, rng: Ints, deals: int, drawn: HoleCards) -> None:
    """Have each seat of the proposal draw in so many deals, and give the deals their weights."""
    for deal in range(deals):
        drawn.weights[deal] = 1
        drawn.taken[deal] = 0
    for seat in range(len(proposal.sizes)):
        _count_free_slots(proposal, seat, deals, drawn)
        _draw(proposal, rng, seat, deals, drawn)
        for deal in range(deals):
            combo = drawn.combos[seat, deal]
            drawn.weights[deal] *= drawn.free[deal] * proposal.share_a_slot[seat, combo]
            drawn.taken[deal] |= COMBO_MASKS[combo]
            drawn.cards[2 * seat, deal] = HIGH_CARD[combo]
            drawn.cards[2 * seat + 1, deal] = LOW_CARD[combo]


@inline
def _count_free_slots(proposal: Proposal, seat: int, deals: int, drawn: HoleCards) -> None:
    """Fill `drawn.free`, by inclusion and exclusion over the cards drawn before this seat."""
    free = drawn.free
    with_card = proposal.with_card[seat]
    with_both = proposal.with_both[seat]
    for deal in range(deals):
        free[deal] = proposal.sizes[seat]
    for other in range(seat):
        high = drawn.cards[2 * other]
        low = drawn.cards[2 * other + 1]
        for deal in range(deals):
            a, b = high[deal], low[deal]
            free[deal] += with_both[a, b] - with_card[a] - with_card[b]
        for place in range(2 * other):
            earlier = drawn.cards[place]
            for deal in range(deals):
                with_earlier = with_both[earlier[deal]]
                free[deal] += with_earlier[high[deal]] + with_earlier[low[deal]]


@inline
def _draw(proposal: Proposal, rng: Ints, seat: int, deals: int, drawn: HoleCards) -> None:
    """Draw a seat's combos. Redrawing at every clash makes each free slot equally likely."""
    slots = proposal.slots[seat]
    size = proposal.sizes[seat]
    combos = drawn.combos[seat]

    clashes = 0
    fraction = next_fraction(rng)
    for deal in range(deals):
        fraction = weyl_step(fraction, seat)
        combo = slots[integer_below(fraction, size)]
        combos[deal] = combo
        clashes |= flag_if((COMBO_MASKS[combo] & drawn.taken[deal]) != 0, deal)

    to_redraw = clashes & _can_go_on(drawn, deals)
    while to_redraw:
        clashes = 0
        while to_redraw:
            again, to_redraw = pop_flag(to_redraw)
            combo = slots[integer_below(next_fraction(rng), size)]
            combos[again] = combo
            clashes |= flag_if((COMBO_MASKS[combo] & drawn.taken[again]) != 0, again)
        to_redraw = clashes


@inline
def _can_go_on(drawn: HoleCards, deals: int) -> int:
    """A flag for each deal that has met no dead end, at this seat or before it."""
    flags = 0
    for deal in range(deals):
        flags |= flag_if((drawn.weights[deal] > 0) & (drawn.free[deal] > 0), deal)
    return flags
