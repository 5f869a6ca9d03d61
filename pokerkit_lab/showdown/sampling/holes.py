"""Drawing a batch's hole cards from the urns.

A batch is stratified, by randomised quasi-Monte Carlo. An urn is sorted by strength, so any stretch
of it is a stratum of like hands. Within a batch, each player's first tries at their urn follow a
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
from .urns import Urns

LARGEST_BATCH = MOST_FLAGS  # deals


class Holes(NamedTuple):
    """The hole cards of some deals."""

    weights: Floats  # [deal]: 0 at a dead end, where earlier draws have left some player no combo
    combos: Ints  # [seat, deal]
    cards: Ints  # [2 * seat + high or low, deal]: of those who have an urn
    taken: Ints  # [deal]: the mask of those cards

    # Working space, for the seat that is drawing.
    free: Ints  # [deal]: how many of its balls share no card with the draws before


@allocating
def new_holes(players: int) -> Holes:
    """Space for `draw_holes` to fill."""
    return Holes(
        weights=np.empty(LARGEST_BATCH),
        combos=np.empty((players, LARGEST_BATCH), np.uint16),
        cards=np.empty((2 * players, LARGEST_BATCH), np.uint8),
        taken=np.empty(LARGEST_BATCH, np.int64),
        free=np.empty(LARGEST_BATCH, np.int32),
    )


@inline
def draw_holes(urns: Urns, rng: Ints, deals: int, holes: Holes) -> None:
    """Have each seat that has an urn draw in so many deals, and weigh them as `urns` says."""
    for deal in range(deals):
        holes.weights[deal] = 1
        holes.taken[deal] = 0
    for seat in range(len(urns.sizes)):
        _count_free_balls(urns, seat, deals, holes)
        _draw(urns, rng, seat, deals, holes)
        for deal in range(deals):
            combo = holes.combos[seat, deal]
            holes.weights[deal] *= holes.free[deal] * urns.share_a_ball[seat, combo]
            holes.taken[deal] |= COMBO_MASKS[combo]
            holes.cards[2 * seat, deal] = HIGH_CARD[combo]
            holes.cards[2 * seat + 1, deal] = LOW_CARD[combo]


@inline
def _count_free_balls(urns: Urns, seat: int, deals: int, holes: Holes) -> None:
    """Fill `holes.free`, by inclusion and exclusion over the cards drawn before this seat."""
    free = holes.free
    with_card = urns.with_card[seat]
    with_both = urns.with_both[seat]
    for deal in range(deals):
        free[deal] = urns.sizes[seat]
    for other in range(seat):
        high = holes.cards[2 * other]
        low = holes.cards[2 * other + 1]
        for deal in range(deals):
            a, b = high[deal], low[deal]
            free[deal] += with_both[a, b] - with_card[a] - with_card[b]
        for place in range(2 * other):
            earlier = holes.cards[place]
            for deal in range(deals):
                with_earlier = with_both[earlier[deal]]
                free[deal] += with_earlier[high[deal]] + with_earlier[low[deal]]


@inline
def _draw(urns: Urns, rng: Ints, seat: int, deals: int, holes: Holes) -> None:
    """Draw a seat's combos. Redrawing at every clash makes each free ball equally likely."""
    balls = urns.balls[seat]
    size = urns.sizes[seat]
    combos = holes.combos[seat]

    clashes = 0
    fraction = next_fraction(rng)
    for deal in range(deals):
        fraction = weyl_step(fraction, seat)
        combo = balls[integer_below(fraction, size)]
        combos[deal] = combo
        clashes |= flag_if((COMBO_MASKS[combo] & holes.taken[deal]) != 0, deal)

    to_redraw = clashes & _can_go_on(holes, deals)
    while to_redraw:
        clashes = 0
        while to_redraw:
            again, to_redraw = pop_flag(to_redraw)
            combo = balls[integer_below(next_fraction(rng), size)]
            combos[again] = combo
            clashes |= flag_if((COMBO_MASKS[combo] & holes.taken[again]) != 0, again)
        to_redraw = clashes


@inline
def _can_go_on(holes: Holes, deals: int) -> int:
    """A flag for each deal that has met no dead end, at this seat or before it."""
    flags = 0
    for deal in range(deals):
        flags |= flag_if((holes.weights[deal] > 0) & (holes.free[deal] > 0), deal)
    return flags
