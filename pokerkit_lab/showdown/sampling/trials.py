"""The sampler's kernel: deal, show down, and keep the sums that give an estimate and its error.

Trials come in three nested groups.

1. A *batch* of deals is stratified, by randomised quasi-Monte Carlo. An urn is sorted by strength,
   so any stretch of it is a stratum of like hands. Within a batch, each player's first tries at
   their urn follow a Weyl sequence from a random start. Each try is still uniform, but every
   stratum gets close to its due number, which takes out much of the luck of the deal. Redraws, and
   all cards from the deck, are plain random. Only whole batches are independent of each other, so
   they are the samples from which a player's error is worked out.
2. A *deal* of hole cards costs more than a showdown, and so is played on several boards.
3. A *trial* is one of those boards.

Arrays here are by seat, the order in which the players draw; see `urns`.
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

WIN, TIE, LOSS = range(3)  # how a trial goes for one player

_SEAT_BITS = 5  # enough for 23 players
_SEAT_MASK = (1 << _SEAT_BITS) - 1


class Setup(NamedTuple):
    """What is the same for every chunk of trials."""

    urns: Urns
    board: int  # the mask of the cards on the board so far
    live: Ints  # the cards that are neither on the board nor dead
    boards_a_deal: int
    deals_a_batch: int
    most_attempts: int  # a chunk gives up after so many, which keeps it short


class Sums(NamedTuple):
    """What some trials add up to."""

    trials: int
    attempts: int  # at a deal, dead ends included
    tally: Floats  # [seat, combo, k]: column 0 is w; see `showdown/__init__.py`
    by_combo: Squares  # [seat, combo]: of the equity with that combo, over deals
    equities: Squares  # [seat]: of the player's equity, over batches
    win_tie_loss: Squares  # [win, tie or loss]: of player 0's chance of each, over batches


class _Deal(NamedTuple):
    """Working space for one deal."""

    combos: Ints  # [seat]
    cards: Ints  # the cards drawn from urns so far, two a seat
    deck: Ints
    board_keys: Ints  # [board]
    board_masks: Ints  # [board]
    strengths: Ints  # [seat], on the board being shown down
    wins: Ints  # [seat]: the boards won outright
    split_pots: Floats  # [seat]: the sum of the player's parts of the pots that were split


def play(setup: Setup, rng: Ints, trials: int) -> Sums:
    """Play so many trials, or fewer if `setup.most_attempts` do not yield them."""
    players = len(setup.urns.players)
    tally = np.zeros((players, 1326, players + 1))
    sums = Sums(0, 0, tally, no_squares(players, 1326), no_squares(players), no_squares(3))
    played, attempts = _play(lookup_table(), setup, rng, trials, sums)
    return sums._replace(trials=played, attempts=attempts)


@kernel
def _play(table: Ints, setup: Setup, rng: Ints, trials: int, sums: Sums) -> tuple[int, int]:
    """Add to the arrays of `sums`. Returns the number of trials played, and of attempts."""
    urns = setup.urns
    players = len(urns.players)
    hero = wide(urns.players.argmin())  # player 0's seat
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
    first_tries = np.empty(len(urns.sizes), np.uint64)  # [seat]: a fraction of the way up the urn
    batch_won = np.zeros(players)  # [seat]: x
    batch_win_tie_loss = np.zeros(3)  # [win, tie or loss]: x
    known_key = key_of(setup.board)

    played = attempts = 0
    while played < trials and attempts < setup.most_attempts:
        for seat in range(len(first_tries)):
            first_tries[seat] = next_fraction(rng)
        batch_weight = 0.0
        for _ in range(min(setup.deals_a_batch, setup.most_attempts - attempts)):
            attempts += 1
            for seat in range(len(first_tries)):
                first_tries[seat] = weyl_step(first_tries[seat], seat)
            weight, taken = _draw_from_urns(urns, rng, first_tries, deal)
            if weight == 0:
                continue
            boards = min(setup.boards_a_deal, trials - played)
            _deal_from_deck(setup, known_key, rng, taken, boards, deal)
            hero_ties = _show_down(table, deal, boards, weight, hero, sums.tally)
            batch_weight += weight * boards
            batch_win_tie_loss[WIN] += weight * deal.wins[hero]
            batch_win_tie_loss[TIE] += weight * hero_ties
            batch_win_tie_loss[LOSS] += weight * (boards - deal.wins[hero] - hero_ties)
            _close_deal(deal, boards, weight, sums, batch_won)
            played += boards
            if played == trials:
                break
        _close_batch(batch_weight, batch_won, sums.equities)
        _close_batch(batch_weight, batch_win_tie_loss, sums.win_tie_loss)
    return played, attempts


@inline
def _draw_from_urns(urns: Urns, rng: Ints, first_tries: Ints, deal: _Deal) -> tuple[float, int]:
    """Draw from each urn in turn. Returns the deal's weight, and the mask of the cards taken.

    The weight is 0 at a dead end, where the earlier draws have left some player no combo.
    """
    weight = 1.0
    taken = 0
    for seat in range(len(urns.sizes)):
        free = _free_balls(urns, seat, deal.cards)
        if free == 0:
            return 0.0, taken
        size = urns.sizes[seat]
        combo = urns.balls[seat, integer_below(first_tries[seat], size)]
        while COMBO_MASKS[combo] & taken:  # redrawing makes every free ball equally likely
            combo = urns.balls[seat, integer_below(next_fraction(rng), size)]
        weight *= free * urns.share_a_ball[seat, combo]
        taken |= COMBO_MASKS[combo]
        deal.combos[seat] = combo
        deal.cards[2 * seat] = HIGH_CARD[combo]
        deal.cards[2 * seat + 1] = LOW_CARD[combo]
    return weight, taken


@inline
def _free_balls(urns: Urns, seat: int, cards: Ints) -> int:
    """The balls that hold none of the cards drawn before this seat, by inclusion and exclusion."""
    free = wide(urns.sizes[seat])
    for place in range(2 * seat):
        card = cards[place]
        free -= urns.with_card[seat, card]
        for earlier in range(place):
            free += urns.with_both[seat, card, cards[earlier]]
    return free


@inline
def _deal_from_deck(
    setup: Setup, known_key: int, rng: Ints, taken: int, boards: int, deal: _Deal
) -> None:
    """Deal to the players who have no urn, and then finish the board so many times.

    No card is put back between boards. Each board alone is still uniformly random, and since they
    are all in one batch, the error allows for their dependence.
    """
    left = 0
    for card in setup.live:
        deal.deck[np.uint64(left)] = card
        left += (CARD_MASKS[card] & taken) == 0  # branch-free: a taken card is written over
    for seat in range(len(setup.urns.sizes), len(deal.combos)):
        deal.combos[seat] = deal_combo(rng, deal.deck, left)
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
        part_of_the_pot = 1 / sharing
        for seat in range(len(deal.combos)):
            is_a_winner = (winners >> seat) & 1  # 1 or 0, to multiply by: a branch would be slower
            tally[seat, deal.combos[seat], sharing] += is_a_winner * weight
            deal.split_pots[seat] += is_a_winner * part_of_the_pot
    return hero_ties


@inline
def _winners(table: Ints, deal: _Deal, board: int) -> int:
    """A bit for each seat that has the best hand on one of the deal's boards.

    Who wins is unpredictable, so a branch on it is slow. Instead the seat is written below the
    strength's bits, once counting down and once counting up. The two maxima then name the first
    winner and the last, and only if those differ is there more to look for.
    """
    key, mask = deal.board_keys[board], deal.board_masks[board]
    best_and_first = best_and_last = 0
    for seat in range(len(deal.combos)):
        strength = strength_with(table, key, mask, deal.combos[seat])
        deal.strengths[seat] = strength
        best_and_first = max(best_and_first, (strength << _SEAT_BITS) | (_SEAT_MASK - seat))
        best_and_last = max(best_and_last, (strength << _SEAT_BITS) | seat)
    first = _SEAT_MASK - (best_and_first & _SEAT_MASK)
    last = best_and_last & _SEAT_MASK
    winners = 1 << last
    if first != last:
        for seat in range(len(deal.combos)):
            winners |= wide(deal.strengths[seat] == deal.strengths[last]) << seat  # branch-free
    return winners


@inline
def _close_deal(deal: _Deal, boards: int, weight: float, sums: Sums, batch_won: Floats) -> None:
    """Move the deal's results into the sums and the batch."""
    w = weight * boards
    for seat in range(len(deal.combos)):
        combo = deal.combos[seat]
        x = weight * (deal.wins[seat] + deal.split_pots[seat])
        sums.tally[seat, combo, 0] += w
        sums.tally[seat, combo, 1] += weight * deal.wins[seat]
        add_sample(sums.by_combo, (seat, combo), w, x)
        batch_won[seat] += x
        deal.wins[seat] = 0
        deal.split_pots[seat] = 0


@inline
def _close_batch(weight: float, numerators: Floats, squares: Squares) -> None:
    """Count the batch as one sample of each ratio, and clear it for the next."""
    for ratio in range(len(numerators)):
        add_sample(squares, ratio, weight, numerators[ratio])
        numerators[ratio] = 0
