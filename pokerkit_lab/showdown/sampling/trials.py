"""The sampler's kernel: deal, show down, and keep the sums that give an estimate and its error.

Trials come in three nested groups.

1. A *batch* of deals is stratified. An urn is sorted by strength, so any stretch of it is a stratum
   of like hands. Within a batch, each player's first tries at their urn follow a Weyl sequence from
   a random start. Each try is still uniform, but every stratum gets close to its due number, which
   takes out much of the luck of the deal. Only whole batches are independent of each other, so they
   are the samples from which a player's error is worked out.
2. A *deal* of hole cards costs more than a showdown, and so is played on several boards.
3. A *trial* is one of those boards.

Arrays here are by turn, the order in which the players draw; see `urns`.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import count_bits, inline, kernel, lowest_bit, wide
from ..._core.rng import integer_below, next_fraction, weyl_step
from ...cards import CARD_MASKS, COMBO_MASKS, HIGH_CARD, LOW_CARD
from ...dealer import deal_board, deal_combo, strength_with
from ...evaluator.lookup import key_of, lookup_table
from .ratios import Squares, add_sample, no_squares
from .urns import Urns

WIN, TIE, LOSS = range(3)  # the endings of a trial, for one player

_TURN_BITS = 5  # enough for 23 players
_TURN_MASK = (1 << _TURN_BITS) - 1


class Setup(NamedTuple):
    """What is the same for every chunk of trials."""

    urns: Urns
    board: int  # the mask of the cards on the board so far
    live: Ints  # the cards that are neither on the board nor dead
    boards_a_deal: int
    deals_a_batch: int
    most_deals: int  # a chunk gives up after trying so many, which keeps it short


class Sums(NamedTuple):
    """What some trials add up to."""

    trials: int
    deals: int  # those that were tried, dead ends included
    tally: Floats  # [turn, combo, number of winners], as `showdown` describes it
    by_combo: Squares  # [turn, combo]: of the equity with that combo, over deals
    equities: Squares  # [turn]: of the player's equity, over batches
    endings: Squares  # [ending]: of player 0's chances to win, tie and lose, over batches


class _Deal(NamedTuple):
    """Working space for one deal."""

    combos: Ints  # [turn]
    cards: Ints  # the cards drawn from urns so far, two a turn
    deck: Ints
    board_keys: Ints  # [board]
    board_masks: Ints  # [board]
    strengths: Ints  # [turn], on the board being shown down
    wins: Ints  # [turn]: the boards won outright
    split_pots: Floats  # [turn]: the sum of the player's parts of the pots that were split


def play(setup: Setup, rng: Ints, trials: int) -> Sums:
    """Play so many trials, or fewer if `setup.most_deals` do not yield them."""
    players = len(setup.urns.players)
    tally = np.zeros((players, 1326, players + 1))
    sums = Sums(0, 0, tally, no_squares(players, 1326), no_squares(players), no_squares(3))
    played, deals = _play(lookup_table(), setup, rng, trials, sums)
    return sums._replace(trials=played, deals=deals)


@kernel
def _play(table: Ints, setup: Setup, rng: Ints, trials: int, sums: Sums) -> tuple[int, int]:
    """Add to the arrays of `sums`. Returns the number of trials played, and of deals tried."""
    urns = setup.urns
    players = len(urns.players)
    hero = wide(urns.players.argmin())  # player 0's turn
    deal = _Deal(
        combos=np.empty(players, np.uint16),
        cards=np.empty(2 * players, np.uint16),
        deck=np.empty(52, np.uint32),
        board_keys=np.empty(setup.boards_a_deal, np.int64),
        board_masks=np.empty(setup.boards_a_deal, np.int64),
        strengths=np.empty(players, np.int32),
        wins=np.zeros(players, np.int64),
        split_pots=np.zeros(players),
    )
    first_tries = np.empty(len(urns.sizes), np.uint64)  # [turn]: a fraction of the way up the urn
    batch_won = np.zeros(players)  # [turn]: x
    batch_endings = np.zeros(3)  # [ending]: x
    known_key = key_of(setup.board)

    played = deals = 0
    while played < trials and deals < setup.most_deals:
        for turn in range(len(first_tries)):
            first_tries[turn] = next_fraction(rng)
        batch_weight = 0.0
        for _ in range(min(setup.deals_a_batch, setup.most_deals - deals)):
            deals += 1
            for turn in range(len(first_tries)):
                first_tries[turn] = weyl_step(first_tries[turn], turn)
            weight, taken = _draw_from_urns(urns, rng, first_tries, deal)
            if weight == 0:
                continue
            boards = min(setup.boards_a_deal, trials - played)
            _deal_from_deck(setup, known_key, rng, taken, boards, deal)
            hero_ties = _show_down(table, deal, boards, weight, hero, sums.tally)
            batch_weight += weight * boards
            batch_endings[WIN] += weight * deal.wins[hero]
            batch_endings[TIE] += weight * hero_ties
            batch_endings[LOSS] += weight * (boards - deal.wins[hero] - hero_ties)
            _close_deal(deal, boards, weight, sums, batch_won)
            played += boards
            if played == trials:
                break
        _close_batch(batch_weight, batch_won, sums.equities)
        _close_batch(batch_weight, batch_endings, sums.endings)
    return played, deals


@inline
def _draw_from_urns(urns: Urns, rng: Ints, first_tries: Ints, deal: _Deal) -> tuple[float, int]:
    """Draw from each urn in turn. Returns the deal's weight, and the mask of the cards taken.

    The weight is 0 at a dead end, where the earlier draws have left some player no combo.
    """
    weight = 1.0
    taken = 0
    for turn in range(len(urns.sizes)):
        free = _free_balls(urns, turn, deal.cards)
        if free == 0:
            return 0.0, taken
        size = urns.sizes[turn]
        combo = urns.balls[turn, integer_below(first_tries[turn], size)]
        while COMBO_MASKS[combo] & taken:  # redrawing makes every free ball equally likely
            combo = urns.balls[turn, integer_below(next_fraction(rng), size)]
        weight *= free * urns.share_a_ball[turn, combo]
        taken |= COMBO_MASKS[combo]
        deal.combos[turn] = combo
        deal.cards[2 * turn] = HIGH_CARD[combo]
        deal.cards[2 * turn + 1] = LOW_CARD[combo]
    return weight, taken


@inline
def _free_balls(urns: Urns, turn: int, cards: Ints) -> int:
    """The balls that hold none of the cards drawn before this turn, by inclusion and exclusion."""
    free = wide(urns.sizes[turn])
    for place in range(2 * turn):
        card = cards[place]
        free -= urns.with_card[turn, card]
        for earlier in range(place):
            free += urns.with_both[turn, card, cards[earlier]]
    return free


@inline
def _deal_from_deck(
    setup: Setup, known_key: int, rng: Ints, taken: int, boards: int, deal: _Deal
) -> None:
    """Deal to the players who have no urn, and then finish the board so many times.

    No card is put back between boards. Each is a fair board for all that.
    """
    left = 0
    for card in setup.live:
        deal.deck[np.uint64(left)] = card
        left += CARD_MASKS[card] & taken == 0  # branch-free: a taken card is written over
    for turn in range(len(setup.urns.sizes), len(deal.combos)):
        deal.combos[turn] = deal_combo(rng, deal.deck, left)
        left -= 2
    to_come = 5 - count_bits(setup.board)
    for board in range(boards):
        key, mask = deal_board(rng, deal.deck, left, to_come)
        deal.board_keys[board] = known_key + key
        deal.board_masks[board] = setup.board | mask
        left -= to_come


@inline
def _show_down(
    table: Ints, deal: _Deal, boards: int, weight: float, hero: int, tally: Floats
) -> int:
    """Add to the deal's `wins` and `split_pots`. Returns the number of boards that `hero` tied.

    Split pots go into the tally here. Outright wins, which are far commoner, wait for
    `_close_deal`.
    """
    hero_ties = 0
    for board in range(boards):
        winners = _winners(table, deal, board)
        sharing = count_bits(winners)
        if sharing == 1:
            deal.wins[np.uint64(lowest_bit(winners))] += 1
            continue
        hero_ties += (winners >> hero) & 1
        while winners:
            turn = lowest_bit(winners)
            tally[turn, deal.combos[turn], sharing] += weight
            deal.split_pots[turn] += 1 / sharing
            winners &= winners - 1  # clears that bit
    return hero_ties


@inline
def _winners(table: Ints, deal: _Deal, board: int) -> int:
    """A bit for each turn that has the best hand on one of the deal's boards.

    Who wins is unpredictable, so a branch on it is slow. Instead the turn is written below the
    strength's bits, once counting down and once counting up. The two maxima then name the first
    winner and the last, and only if those differ is there more to look for.
    """
    key, mask = deal.board_keys[board], deal.board_masks[board]
    best_and_first = best_and_last = 0
    for turn in range(len(deal.combos)):
        strength = strength_with(table, key, mask, deal.combos[turn])
        deal.strengths[turn] = strength
        best_and_first = max(best_and_first, (strength << _TURN_BITS) | (_TURN_MASK - turn))
        best_and_last = max(best_and_last, (strength << _TURN_BITS) | turn)
    first = _TURN_MASK - (best_and_first & _TURN_MASK)
    last = best_and_last & _TURN_MASK
    winners = 1 << last
    if first != last:
        for turn in range(len(deal.combos)):
            winners |= wide(deal.strengths[turn] == deal.strengths[last]) << turn  # branch-free
    return winners


@inline
def _close_deal(deal: _Deal, boards: int, weight: float, sums: Sums, batch_won: Floats) -> None:
    """Move the deal's results into the sums and the batch."""
    w = weight * boards
    for turn in range(len(deal.combos)):
        combo = deal.combos[turn]
        x = weight * (deal.wins[turn] + deal.split_pots[turn])
        sums.tally[turn, combo, 0] += w
        sums.tally[turn, combo, 1] += weight * deal.wins[turn]
        add_sample(sums.by_combo, (turn, combo), w, x)
        batch_won[turn] += x
        deal.wins[turn] = 0
        deal.split_pots[turn] = 0


@inline
def _close_batch(weight: float, numerators: Floats, squares: Squares) -> None:
    """Count the batch as one sample of each ratio, and clear it for the next."""
    for ratio in range(len(numerators)):
        add_sample(squares, ratio, weight, numerators[ratio])
        numerators[ratio] = 0
