"""The kernel: deals in which a decision comes up, and what all-in gains there with every hand.

A deal gives cards to everyone but the *hero*, whose decision it is. The seats after the hero answer
twice, once to a fold and once to an all-in. Nothing then depends on the hero's cards except where
their strength falls among the other hands that are shown. So the gain is a staircase in the hero's
strength, with two steps at each rival's, and every combo that is left reads its gain from that.

The hero then changes places with the next player, who acts. That makes a fair deal for a decision
one seat later, with the same board and the same cards left. So one deal serves a decision at every
seat from the one where it begins, and only the staircase is built anew.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats, Ints, Singles
from ..._core.flags import pop_flag
from ..._core.jit import allocating, inline, kernel, wide
from ..._core.rng import uniform
from ...cards import CARD_MASKS, COMBO_MASKS, HAND_OF
from ...dealer import deal_board, deal_combo, strength_with
from ...game.push_fold import ALL_IN, FOLD
from .earlier_seats import EarlierSeats, earlier_seats, renew, warm_up
from .endings import Prices, ending_of
from .every_hand import (
    DECK,
    NO_STEP,
    ROW,
    Left,
    Strengths,
    climb,
    count_combos,
    new_left,
    next_step,
    sort_by_fit,
)


class _Deal(NamedTuple):
    """Everything but the hero's cards, and working space."""

    deck: Ints
    hands: Ints  # [seat], after the hero
    dice: Floats  # [seat]: it goes all-in if its hand's frequency is above this
    held: Ints  # [seat]: its hand's strength
    strengths: Ints  # [turn]: the same, for those who are all-in
    step_starts: Ints  # [step]: the least strength of the hero's that reaches it
    step_rises: Singles  # [step]: what it adds to the gain
    left: Left


@kernel
def add_up_gains(
    tables: Strengths, prices: Prices, frequencies: Singles, deals: Ints, wanted: Bools, rng: Ints
) -> Singles:
    """Begin so many `deals`, [node], with everyone playing a strategy that is [node, hand].

    Returns [2, node, hand], for the `wanted` nodes: the sum of the gains of the half combos that
    the deals left for the hero, and the number of those.
    """
    turns = prices.turns
    deal = _new_deal(len(turns))
    sums = np.zeros((2, len(deals), ROW), np.float32)
    for first in range(len(deals)):
        if not deals[first]:
            continue
        earlier = earlier_seats(frequencies, first)
        acted = len(earlier.cards)
        if not warm_up(earlier, rng):
            continue
        renewed = 0
        for _ in range(deals[first]):
            # A folded hand matters far less than one that is shown, so those take it in turns.
            renewed = renewed + 1 if renewed + 1 < acted else 0
            taken = renew(earlier, earlier.all_in | (wide(acted > 0) << renewed), rng)
            shown, kinds = _deal(tables, turns, earlier, taken, rng, deal)
            node = first
            if_fold = 0
            for hero in range(acted, len(turns)):
                if hero > acted:  # change places
                    node, shown = _act(frequencies, node, hero, turns[hero - 1], shown, deal)
                # A fold ends as it did for the last hero, if the hand between folds in both seats.
                if hero == acted or node % 2 == ALL_IN or _plays(frequencies, node, hero, deal):
                    rivals = _play_out(frequencies, turns, 2 * node + FOLD, hero, shown, deal)
                    if_fold = ending_of(rivals, deal.strengths)
                if wanted[node]:
                    rivals = _play_out(frequencies, turns, 2 * node + ALL_IN, hero, shown, deal)
                    steps = _build_staircase(prices, hero, if_fold, rivals, deal)
                    _try_every_hand(deal, kinds, steps, sums[0, node], sums[1, node])
    return sums


@allocating
def _new_deal(players: int) -> _Deal:
    return _Deal(
        deck=np.empty(53, np.int64),
        hands=np.empty(players, np.int64),
        dice=np.empty(players, np.float64),
        held=np.empty(players, np.int64),
        strengths=np.empty(players, np.int64),
        step_starts=np.empty(2 * players, np.int16),
        step_rises=np.empty(2 * players, np.float32),
        left=new_left(),
    )


@inline
def _deal(
    tables: Strengths, turns: Ints, earlier: EarlierSeats, taken: int, rng: Ints, deal: _Deal
) -> tuple[int, int]:
    """Deal the board and the later seats from the cards not `taken`, and see what is left.

    Returns a bit for each turn that is all-in already, and the number of kinds that are left.
    """
    hero = len(earlier.combos)
    cards = 0
    for card in range(52):
        deal.deck[np.uint64(cards)] = card
        cards += wide(CARD_MASKS[card] & taken == 0)
    key, board = deal_board(rng, deal.deck, cards, 5)
    cards -= 5
    taken |= board

    shown = 0
    seats = earlier.all_in
    while seats:
        seat, seats = pop_flag(seats)
        shown |= 1 << turns[seat]
        deal.strengths[turns[seat]] = strength_with(tables.lookup, key, board, earlier.combos[seat])
    for seat in range(hero + 1, len(turns)):
        combo = deal_combo(rng, deal.deck, cards)
        cards -= 2
        taken |= COMBO_MASKS[combo]
        deal.hands[seat] = HAND_OF[combo]
        deal.dice[seat] = uniform(rng)
        deal.held[seat] = strength_with(tables.lookup, key, board, combo)
    free = DECK ^ taken
    count_combos(free, free, deal.left.counts)
    return shown, sort_by_fit(tables, key, board, free, deal.left)


@inline
def _plays(frequencies: Singles, node: int, seat: int, deal: _Deal) -> bool:
    """Whether the hand that was dealt to a seat goes all-in at this node."""
    dealt = np.uint64(seat)  # unsigned, which spares a check for counting from the end
    return bool(deal.dice[dealt] < frequencies[np.uint64(node), np.uint64(deal.hands[dealt])])


@inline
def _act(
    frequencies: Singles, node: int, seat: int, turn: int, shown: int, deal: _Deal
) -> tuple[int, int]:
    """Let the hand dealt to a seat act, in this turn. Gives the next node, and who is then shown.

    Most hands fold, so a branch is quicker than arithmetic, for which each seat awaits the last.
    """
    if not _plays(frequencies, node, seat, deal):
        return 2 * node + FOLD, shown
    deal.strengths[turn] = deal.held[seat]
    return 2 * node + ALL_IN, shown | (1 << turn)


@inline
def _play_out(
    frequencies: Singles, turns: Ints, node: int, hero: int, shown: int, deal: _Deal
) -> int:
    """Let the seats after the hero act. Returns a bit for each rival's turn, if it is all-in."""
    for seat in range(hero + 1, len(turns)):
        node, shown = _act(frequencies, node, seat, turns[seat], shown, deal)
    return shown


@inline
def _build_staircase(prices: Prices, hero: int, if_fold: int, rivals: int, deal: _Deal) -> int:
    """Fill in the steps, and return their number. The first is from a fold to a worthless hand."""
    turn = prices.turns[hero]
    payoff = prices.payoffs[hero, np.uint64(if_fold)]
    steps = strength = 0
    while strength != NO_STEP:
        deal.strengths[turn] = strength
        payoff_before = payoff
        payoff = prices.payoffs[hero, np.uint64(ending_of(rivals | (1 << turn), deal.strengths))]
        deal.step_starts[steps] = strength
        deal.step_rises[steps] = payoff - payoff_before
        steps += 1
        strength = next_step(rivals, deal.strengths, strength)
    return steps


@inline
def _try_every_hand(deal: _Deal, kinds: int, steps: int, gains: Singles, counts: Singles) -> None:
    """Add the gain of every half combo that is left to `gains`, and 1 to `counts`, each [hand]."""
    rise = deal.step_rises[0]
    for hand in range(ROW):
        count = np.float32(deal.left.counts[hand])
        counts[hand] += count
        gains[hand] += rise * count
    for step in range(1, steps):
        for kind in range(kinds):
            climb(deal.left, kind, deal.step_starts[step], deal.step_rises[step], gains)
