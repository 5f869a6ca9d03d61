"""Dealing a batch: hole cards from the proposal, and all the other cards from the deck.

A batch is stratified, by randomised quasi-Monte Carlo. A player's slots are sorted by strength, so
any stretch of them is a stratum of like hands. Within a batch, each player's first tries follow a
Weyl sequence from a random start. Each try is still uniform, but every stratum gets close to its
due number, which takes out much of the luck of the deal. Redraws are plain random.

Shuffling for every deal would cost more than its showdowns, so the deck is shuffled once a batch. A
deal takes the cards that are held out of its copy, and reads the rest in an order of its own. A
shuffled deck is uniformly random in whatever order it is read, so every deal is fair. The orders
come from a random stretch of a long list, so two deals are all but independent.

No card is put back between the boards of a deal, so the luck of single cards tends to cancel.
"""

import functools
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.flags import MOST_FLAGS, flag_if, pop_flag
from ..._core.jit import allocating, count_bits, inline
from ..._core.rng import draw, integer_below, next_fraction, weyl_step
from ...cards import CARD_MASKS, COMBO_MASKS, COMBO_OF, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import CARD_KEYS, COMBO_KEYS, key_of, suit_counts
from .proposal import Proposal

LARGEST_BATCH = MOST_FLAGS  # deals

# With just one batch's orders, their chance likenesses would recur in every batch, and put the
# error of a single hand out by up to a half. With so many, it is at most a tenth.
_ORDERS = 64 * LARGEST_BATCH

_ROOM_FOR_A_DECK = 64  # bytes: a whole number of vectors, which are quick to copy


class _HoleCards(NamedTuple):
    """The hole cards of some deals."""

    weights: Floats  # [deal]: 0 at a dead end, where earlier draws have left some player no combo
    combos: Ints  # [seat, deal]
    cards: Ints  # [2 * seat + high or low, deal]: of those who draw from the proposal
    taken: Ints  # [deal]: the mask of those cards

    # Working space, for the seat that is drawing.
    free: Ints  # [deal]: how many of its slots share no card with the draws before


class Setup(NamedTuple):
    """What is the same for every chunk of trials."""

    proposal: Proposal
    board: int  # the mask of the cards on the board so far
    live: Ints  # the cards that are neither on the board nor dead
    orders: Ints  # [order, step]: a place among the cards that the proposal has left
    boards_a_deal: int
    deals_a_batch: int
    most_attempts: int  # a chunk gives up after about so many, which keeps it short


class Batch(NamedTuple):
    """Some deals, none of them a dead end, and their boards."""

    weights: Floats  # [deal]
    combos: Ints  # [seat, deal]
    hole_suits: Ints  # [seat, deal]: the `suit_counts` of those combos
    board_keys: Ints  # [board, deal]
    board_masks: Ints  # [board, deal]

    # Working space.
    drawn: _HoleCards
    decks: Ints  # [attempt, place]: a live card
    place_of: Ints  # [attempt, card]: where it is in that deck


@functools.cache
def reading_orders(cards: int) -> Ints:
    """[order, step]: random orders of so many places.

    Sorting by a generator's raw bits gives the same ones in every version of numpy.
    """
    bits = np.random.PCG64(0).random_raw((_ORDERS, cards))
    return np.asarray(bits).argsort(axis=1).astype(np.uint8)


@allocating
def new_batch(setup: Setup) -> Batch:
    """Space for `deal_batch` to fill."""
    players = len(setup.proposal.players)
    return Batch(
        weights=np.empty(LARGEST_BATCH),
        combos=np.empty((players, LARGEST_BATCH), np.uint16),
        hole_suits=np.empty((players, LARGEST_BATCH), np.uint16),
        board_keys=np.empty((setup.boards_a_deal, LARGEST_BATCH), np.int64),
        board_masks=np.empty((setup.boards_a_deal, LARGEST_BATCH), np.int64),
        drawn=_HoleCards(
            weights=np.empty(LARGEST_BATCH),
            combos=np.empty((players, LARGEST_BATCH), np.uint16),
            cards=np.empty((2 * players, LARGEST_BATCH), np.uint8),
            taken=np.empty(LARGEST_BATCH, np.int64),
            free=np.empty(LARGEST_BATCH, np.int32),
        ),
        decks=np.zeros((LARGEST_BATCH, _ROOM_FOR_A_DECK), np.uint8),
        place_of=np.zeros((LARGEST_BATCH, _ROOM_FOR_A_DECK), np.uint8),
    )


@inline
def deal_batch(setup: Setup, rng: Ints, attempts: int, batch: Batch) -> int:
    """Make so many attempts at a deal. Returns the number that were not dead ends."""
    drawn = batch.drawn
    _draw_hole_cards(setup.proposal, rng, attempts, drawn)
    _shuffle(setup.live, rng, attempts, batch)
    _take_out_held_cards(setup, attempts, batch)
    first_order = integer_below(next_fraction(rng), _ORDERS - LARGEST_BATCH)
    known_key = key_of(setup.board)

    deals = 0
    for attempt in range(attempts):
        if drawn.weights[attempt] == 0:
            continue
        deal = np.uint64(deals)
        batch.weights[deal] = drawn.weights[attempt]
        for seat in range(len(setup.proposal.sizes)):
            batch.combos[seat, deal] = drawn.combos[seat, attempt]
        order = setup.orders[first_order + deal]
        _deal_from_deck(setup, known_key, batch.decks[attempt], order, batch, deal)
        deals += 1
    _count_suits(deals, batch)
    return deals


@inline
def _draw_hole_cards(proposal: Proposal, rng: Ints, deals: int, drawn: _HoleCards) -> None:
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
def _count_free_slots(proposal: Proposal, seat: int, deals: int, drawn: _HoleCards) -> None:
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
def _draw(proposal: Proposal, rng: Ints, seat: int, deals: int, drawn: _HoleCards) -> None:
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
def _can_go_on(drawn: _HoleCards, deals: int) -> int:
    """A flag for each deal that has met no dead end, at this seat or before it."""
    flags = 0
    for deal in range(deals):
        flags |= flag_if((drawn.weights[deal] > 0) & (drawn.free[deal] > 0), deal)
    return flags


@inline
def _shuffle(live: Ints, rng: Ints, attempts: int, batch: Batch) -> None:
    """Shuffle the first attempt's deck, by drawing every card, and give the others a copy."""
    deck, place_of = batch.decks[0], batch.place_of[0]
    for place in range(len(live)):
        deck[place] = live[place]
    for left in range(len(live), 0, -1):
        card, _ = draw(deck, left, next_fraction(rng))
        place_of[card] = left - 1
    for attempt in range(1, attempts):
        for entry in range(_ROOM_FOR_A_DECK):
            batch.decks[attempt, entry] = deck[entry]
            batch.place_of[attempt, entry] = place_of[entry]


@inline
def _take_out_held_cards(setup: Setup, attempts: int, batch: Batch) -> None:
    """Shorten each deck by the cards drawn from the proposal. Its last card fills each gap.

    The attempts are the inner loop, so that no step has to wait for the one before.
    """
    for held in range(2 * len(setup.proposal.sizes)):
        last = np.uint64(len(setup.live) - 1 - held)
        for attempt in range(attempts):
            gap = batch.place_of[attempt, batch.drawn.cards[held, attempt]]
            last_card = batch.decks[attempt, last]
            batch.decks[attempt, gap] = last_card
            batch.place_of[attempt, last_card] = gap


@inline
def _count_suits(deals: int, batch: Batch) -> None:
    """Fill `hole_suits`."""
    for seat in range(len(batch.combos)):
        for deal in range(deals):
            batch.hole_suits[seat, deal] = suit_counts(COMBO_KEYS[batch.combos[seat, deal]])


@inline
def _deal_from_deck(
    setup: Setup, known_key: int, deck: Ints, order: Ints, batch: Batch, deal: np.uint64
) -> None:
    """Deal to the players who have any two cards, and then finish each board."""
    step = 0
    for seat in range(len(setup.proposal.sizes), len(batch.combos)):
        first = deck[order[np.uint64(step)]]
        second = deck[order[np.uint64(step + 1)]]
        batch.combos[seat, deal] = COMBO_OF[first, second]
        step += 2

    known = count_bits(setup.board)
    for board in range(setup.boards_a_deal):
        key = known_key
        mask = setup.board
        for slot in range(5):  # a fixed count, so that the loop is unrolled
            if slot >= known:
                card = deck[order[np.uint64(step)]]
                key += CARD_KEYS[card]
                mask |= CARD_MASKS[card]
                step += 1
        batch.board_keys[board, deal] = key
        batch.board_masks[board, deal] = mask
