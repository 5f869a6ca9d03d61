"""Who wins each deal of a batch, on one of its boards.

The loops that vectorise run over `LARGEST_BATCH` deals however many there are, since a fixed length
is quicker. What they leave past the last deal means nothing.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.flags import flags_over, pop_flag
from ..._core.jit import allocating, inline, wide
from ...cards import COMBO_MASKS
from ...evaluator.lookup import (
    COMBO_KEYS,
    counts_reaching,
    flush_strength,
    plain_strength,
    ranks_in_suit,
    suit_counts,
    suit_with,
)
from .deals import Batch
from .hole_cards import LARGEST_BATCH


class Showdowns(NamedTuple):
    """How the deals of a batch end, on one board each."""

    strengths: Ints  # [seat, deal]
    best: Ints  # [deal]: the winning strength
    sharing: Ints  # [deal]: how many have it

    # Working space.
    board_suits: Ints  # [deal]: the board's `suit_counts`
    flushes: Ints  # [deal]: 0 unless some player has a flush


@allocating
def new_showdowns(players: int) -> Showdowns:
    """Space for `show_down` to fill."""
    return Showdowns(
        strengths=np.zeros((players, LARGEST_BATCH), np.uint16),
        best=np.empty(LARGEST_BATCH, np.uint16),
        sharing=np.empty(LARGEST_BATCH, np.uint16),
        board_suits=np.empty(LARGEST_BATCH, np.uint16),
        flushes=np.empty(LARGEST_BATCH, np.uint16),
    )


@inline
def show_down(table: Ints, batch: Batch, deals: int, board: int, out: Showdowns) -> None:
    """Fill `out`, for the first so many deals, each on the board that has this number."""
    _rank_without_flushes(table, batch, deals, board, out.strengths)
    _allow_for_flushes(table, batch, deals, board, out)
    _find_the_best(out)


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
def _deals_with_a_flush(batch: Batch, deals: int, board: int, out: Showdowns) -> int:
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
def _allow_for_flushes(table: Ints, batch: Batch, deals: int, board: int, out: Showdowns) -> None:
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
def _find_the_best(out: Showdowns) -> None:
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
