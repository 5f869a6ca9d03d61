"""Dealing the hands of the players who have already acted, given what they did.

To wait for four players to go all-in by chance would take thousands of deals. Instead we keep one
hand for each of those seats, and renew them in turn: draw a hand from the range with which the seat
acts so, and take it unless another seat holds one of its cards. This is Metropolis and Hastings's
method. Every set of hands then comes up just as often as it does in real deals with that history,
with all the effects of each hand on the others.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints, Singles
from ..._core.flags import pop_flag
from ..._core.jit import allocating, count_bits, inline, wide
from ..._core.rng import integer_below, next_fraction, uniform
from ...cards import COMBO_MASKS, HAND_OF, HAND_SIZES

_WARM_UP = 8  # rounds of renewal, after which the first hands are forgotten
_MOST_TRIES = 30  # rounds in which to find each seat a hand; if they fail, the cards have run out
_SLIP = 1e-30  # so a seat that would never act as it did has slipped, with any two cards
_SEARCHED = 256  # 169, rounded up to a power of two
_SLOTS = 12  # a multiple of every hand's number of combos

# [hand, slot]: the hand's combos, repeated to fill the slots.
_COMBOS_OF = np.array([np.resize(np.flatnonzero(hand == HAND_OF), _SLOTS) for hand in range(169)])


class EarlierSeats(NamedTuple):
    """The seats that have acted."""

    all_in: int  # a bit for each seat that went all-in
    ranges: Floats  # [seat, hand]: the weight of the hands before this one; the last is the total
    cards: Ints  # [seat]: the mask of its hand, or 0 if it has none yet
    combos: Ints  # [seat]


@allocating
def earlier_seats(frequencies: Singles, node: int) -> EarlierSeats:
    """The seats that act on the way to a node, with no cards. `frequencies` is [node, hand]."""
    acted = int(np.log2(node))
    ranges = np.empty((acted, _SEARCHED))
    all_in = 0
    for seat in range(acted - 1, -1, -1):
        node, went_all_in = divmod(node, 2)
        all_in |= went_all_in << seat
        total = 0.0
        for hand in range(_SEARCHED):
            ranges[seat, hand] = total
            if hand < 169:
                chance = frequencies[node, hand] if went_all_in else 1 - frequencies[node, hand]
                total += HAND_SIZES[hand] * (chance + _SLIP)
    return EarlierSeats(all_in, ranges, np.zeros(acted, np.int64), np.zeros(acted, np.int64))


@inline
def warm_up(earlier: EarlierSeats, rng: Ints) -> bool:
    """Deal the first hands. Returns False if the deck cannot give every seat a hand at once."""
    everyone = (1 << len(earlier.cards)) - 1
    for _ in range(_MOST_TRIES):
        if count_bits(renew(earlier, everyone, rng)) == 2 * len(earlier.cards):
            break
    else:
        return False
    for _ in range(_WARM_UP):
        renew(earlier, everyone, rng)
    return True


@inline
def renew(earlier: EarlierSeats, seats: int, rng: Ints) -> int:
    """Offer a new hand to some seats, given as a bit each. Returns the mask of everyone's cards."""
    taken = 0
    for cards in earlier.cards:
        taken |= cards
    while seats:
        seat, seats = pop_flag(seats)
        offer = _draw(earlier.ranges, seat, rng)
        taken ^= earlier.cards[seat]
        is_free = COMBO_MASKS[offer] & taken == 0
        earlier.combos[seat] = offer if is_free else earlier.combos[seat]
        earlier.cards[seat] = COMBO_MASKS[offer] if is_free else earlier.cards[seat]
        taken |= earlier.cards[seat]
    return taken


@inline
def _draw(ranges: Floats, seat: int, rng: Ints) -> int:
    """A combo from a seat's range, by a binary search that has no branch to mispredict."""
    target = uniform(rng) * ranges[seat, _SEARCHED - 1]
    hand = 0
    for step in (128, 64, 32, 16, 8, 4, 2, 1):
        hand += step * wide(ranges[seat, np.uint64(hand + step)] <= target)
    return wide(_COMBOS_OF[np.uint64(hand), integer_below(next_fraction(rng), _SLOTS)])
