"""The sampler's kernel: deal, show down, and keep the sums that give an estimate and its error.

Trials come in three nested groups.

1. A *batch* of deals is stratified: see `deals`. Only whole batches are independent of each
   other, so they are the samples from which a player's error is worked out.
2. A *deal* of hole cards is played on several boards, since it costs more than a showdown.
3. A *trial* is one of those boards.

Clashes, flushes and ties come too irregularly for the processor to predict, and a wrong guess costs
as much as several evaluations. So the whole batch goes through one short step at a time, in a loop
over its deals that has no branch, and that the compiler can often vectorise. The deals that need
more are flagged for the next step: see `_core/flags.py`.

Arrays are by seat, the order in which the players draw; see `proposal`.

The loops that vectorise run over `LARGEST_BATCH` deals however many there are, since a fixed length
is quicker. What they leave past the last deal means nothing.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.flags import flag_if, flags_over, pop_flag
from ..._core.jit import inline, kernel, wide
from ...cards import COMBO_MASKS
from ...evaluator.lookup import (
    COMBO_KEYS,
    counts_reaching,
    flush_strength,
    lookup_table,
    plain_strength,
    ranks_in_suit,
    suit_counts,
    suit_with,
)
from .deals import LARGEST_BATCH, Batch, Setup, deal_batch, new_batch
from .ratios import Squares, add_sample

WIN, TIE, LOSS = range(3)  # how a trial goes for one player


class Sums(NamedTuple):
    """What some trials add up to."""

    trials: int
    attempts: int  # at a deal, dead ends included
    tally: Floats  # [seat, combo, k]: column 0 is w; see `showdown/__init__.py`
    by_combo: Squares  # [seat, combo]: of the equity with that combo, over deals
    equities: Squares  # [seat]: of the player's equity, over batches
    win_tie_loss: Squares  # [win, tie or loss]: of player 0's chance of each, over batches


class _Showdowns(NamedTuple):
    """How the deals of a batch end, on one board each."""

    strengths: Ints  # [seat, deal]
    best: Ints  # [deal]: the winning strength
    sharing: Ints  # [deal]: how many have it

    # Working space.
    board_suits: Ints  # [deal]: the board's `suit_counts`
    flushes: Ints  # [deal]: 0 unless some player has a flush


class _Scores(NamedTuple):
    """What each player has made of each deal of a batch, over its boards."""

    wins: Ints  # [seat, deal]: the boards won outright
    ties: Ints  # [seat, deal]: the boards on which they split the pot
    split_pots: Floats  # [seat, deal]: the sum of their parts of those pots


def play(setup: Setup, rng: Ints, trials: int) -> Sums:
    """Play so many trials, or fewer if `setup.most_attempts` do not yield them."""
    players = len(setup.proposal.players)
    tally = np.zeros((players, 1326, players + 1))
    sums = Sums(0, 0, tally, np.zeros((players, 1326, 3)), np.zeros((players, 3)), np.zeros((3, 3)))
    hero = int(setup.proposal.players.argmin())  # player 0's seat

    whole_deals, boards_left_over = divmod(trials, setup.boards_a_deal)
    parts = [(whole_deals, setup.boards_a_deal)]
    if boards_left_over:  # they make one last deal, with fewer boards
        parts.append((1, boards_left_over))
    played = attempts = 0
    for wanted, boards in parts:
        part = setup._replace(boards_a_deal=boards)
        deals, tries = _play(lookup_table(), part, hero, rng, wanted, sums)
        played += deals * boards
        attempts += tries
    return sums._replace(trials=played, attempts=attempts)


@kernel
def _play(
    table: Ints, setup: Setup, hero: int, rng: Ints, wanted: int, sums: Sums
) -> tuple[int, int]:
    """Add so many deals to the arrays of `sums`. Returns the number of deals, and of attempts."""
    players = len(setup.proposal.players)
    batch = new_batch(setup)
    showdowns = _Showdowns(
        strengths=np.zeros((players, LARGEST_BATCH), np.uint16),
        best=np.empty(LARGEST_BATCH, np.uint16),
        sharing=np.empty(LARGEST_BATCH, np.uint16),
        board_suits=np.empty(LARGEST_BATCH, np.uint16),
        flushes=np.empty(LARGEST_BATCH, np.uint16),
    )
    scores = _Scores(
        wins=np.zeros((players, LARGEST_BATCH), np.uint16),
        ties=np.zeros((players, LARGEST_BATCH), np.uint16),
        split_pots=np.zeros((players, LARGEST_BATCH)),
    )

    dealt = attempts = 0
    while dealt < wanted and attempts < setup.most_attempts:
        tries = min(setup.deals_a_batch, wanted - dealt)
        deals = deal_batch(setup, rng, tries, batch)
        for board in range(setup.boards_a_deal):
            _rank_without_flushes(table, batch, deals, board, showdowns.strengths)
            _allow_for_flushes(table, batch, deals, board, showdowns)
            _find_the_best(showdowns)
            _score_wins(showdowns, scores.wins)
            _score_ties(batch, showdowns, deals, scores, sums.tally)
        _add_up_hero(batch, scores, deals, hero, sums.win_tie_loss)
        for seat in range(players):
            _add_up_seat(batch, scores, deals, seat, sums)
        dealt += deals
        attempts += tries
    return dealt, attempts


@inline
def _rank_without_flushes(
    table: Ints, batch: Batch, deals: int, board: int, strengths: Ints
) -> None:
    """Fill `strengths` as if suits did not count."""
    keys = batch.board_keys[board]
    for seat in range(len(strengths)):
        for deal in range(deals):
            key = keys[deal] + COMBO_KEYS[batch.combos[seat, deal]]
            strengths[seat, deal] = plain_strength(table, key)


@inline
def _deals_with_a_flush(batch: Batch, deals: int, board: int, out: _Showdowns) -> int:
    """A flag for each deal in which some player has five of a suit."""
    for deal in range(LARGEST_BATCH):
        out.board_suits[deal] = suit_counts(batch.board_keys[board, deal])
        out.flushes[deal] = 0
    for seat in range(len(batch.hole_suits)):
        for deal in range(LARGEST_BATCH):
            counts = out.board_suits[deal] + batch.hole_suits[seat, deal]
            out.flushes[deal] |= counts_reaching(counts, 5)
    return flags_over(0, out.flushes, deals)


@inline
def _allow_for_flushes(table: Ints, batch: Batch, deals: int, board: int, out: _Showdowns) -> None:
    """Raise the strength of each hand that makes a flush."""
    keys = batch.board_keys[board]
    masks = batch.board_masks[board]
    flagged = _deals_with_a_flush(batch, deals, board, out)
    while flagged:
        deal, flagged = pop_flag(flagged)
        suit = suit_with(keys[deal], 3)  # a flush needs three of its suit on the board
        for seat in range(len(out.strengths)):
            cards = masks[deal] | COMBO_MASKS[batch.combos[seat, deal]]
            flush = flush_strength(table, ranks_in_suit(cards, suit))
            out.strengths[seat, deal] = max(wide(out.strengths[seat, deal]), flush)


@inline
def _find_the_best(out: _Showdowns) -> None:
    """Fill `best` and `sharing`."""
    strengths, best, sharing = out.strengths, out.best, out.sharing
    for deal in range(LARGEST_BATCH):
        best[deal] = 0
        sharing[deal] = 0
    for seat in range(len(strengths)):
        for deal in range(LARGEST_BATCH):
            best[deal] = max(best[deal], strengths[seat, deal])
    for seat in range(len(strengths)):
        for deal in range(LARGEST_BATCH):
            sharing[deal] += strengths[seat, deal] == best[deal]


@inline
def _score_wins(showdowns: _Showdowns, wins: Ints) -> None:
    """Count the board for each deal's winner, if there is just one."""
    strengths, best, sharing = showdowns.strengths, showdowns.best, showdowns.sharing
    for seat in range(len(strengths)):
        for deal in range(LARGEST_BATCH):
            wins[seat, deal] += (strengths[seat, deal] == best[deal]) & (sharing[deal] == 1)


@inline
def _score_ties(
    batch: Batch, showdowns: _Showdowns, deals: int, scores: _Scores, tally: Floats
) -> None:
    """Count the split pots, in the tally too. Wins, which are far commoner, go in once a deal."""
    ties = flags_over(1, showdowns.sharing, deals)
    while ties:
        deal, ties = pop_flag(ties)
        sharing = showdowns.sharing[deal]
        winners = 0
        for seat in range(len(showdowns.strengths)):
            winners |= flag_if(showdowns.strengths[seat, deal] == showdowns.best[deal], seat)
        while winners:
            winner, winners = pop_flag(winners)
            tally[winner, batch.combos[winner, deal], sharing] += batch.weights[deal]
            scores.ties[winner, deal] += 1
            scores.split_pots[winner, deal] += 1 / sharing


@inline
def _add_up_hero(
    batch: Batch, scores: _Scores, deals: int, hero: int, win_tie_loss: Squares
) -> None:
    """Count the batch as one sample of a seat's chances to win, tie and lose."""
    boards = len(batch.board_keys)
    played = won = tied = 0.0
    for deal in range(deals):
        weight = batch.weights[deal]
        played += weight * boards
        won += weight * scores.wins[hero, deal]
        tied += weight * scores.ties[hero, deal]
    add_sample(win_tie_loss, WIN, played, won)
    add_sample(win_tie_loss, TIE, played, tied)
    add_sample(win_tie_loss, LOSS, played, played - won - tied)


@inline
def _add_up_seat(batch: Batch, scores: _Scores, deals: int, seat: int, sums: Sums) -> None:
    """Move a seat's scores into the sums.

    Each deal is a sample of the equity with its combo, and the batch is one of the player's.
    """
    boards = len(batch.board_keys)
    tally = sums.tally[seat]
    by_combo = sums.by_combo[seat]
    batch_w = batch_x = 0.0
    for deal in range(deals):
        weight = batch.weights[deal]
        combo = batch.combos[seat, deal]
        w = weight * boards
        won = weight * scores.wins[seat, deal]
        x = won + weight * scores.split_pots[seat, deal]
        tally[combo, 0] += w
        tally[combo, 1] += won
        add_sample(by_combo, combo, w, x)
        batch_w += w
        batch_x += x
    for deal in range(LARGEST_BATCH):
        scores.wins[seat, deal] = 0
        scores.ties[seat, deal] = 0
        scores.split_pots[seat, deal] = 0
    add_sample(sums.equities, seat, batch_w, batch_x)
