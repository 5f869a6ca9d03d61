"""Who wins each deal of a batch, on one of its boards."""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Ints
from ..._core.jit import allocating, inline, wide
from ...cards import COMBO_MASKS
from ...evaluator.lookup import (
    COMBO_KEYS,
    flush_strength,
    has_suit_with,
    plain_strength,
    ranks_in_suit,
    suit_with,
)
from .deals import Batch
from .holes import LARGEST_BATCH


class Showdowns(NamedTuple):
    """How the deals of a batch end, on one board each."""

    strengths: Ints  # [seat, deal]
    best: Ints  # [deal]: the winning strength
    sharing: Ints  # [deal]: how many have it
    listed: Ints  # working space, for a list of deals


@allocating
def new_showdowns(players: int) -> Showdowns:
    """Space for `show_down` to fill."""
    return Showdowns(
        strengths=np.zeros((players, LARGEST_BATCH), np.uint16),
        best=np.empty(LARGEST_BATCH, np.uint16),
        sharing=np.empty(LARGEST_BATCH, np.uint16),
        listed=np.empty(LARGEST_BATCH, np.uint8),
    )


@inline
def show_down(table: Ints, batch: Batch, deals: int, board: int, out: Showdowns) -> None:
    """Fill `out`, for the first so many deals, each on the board that has this number."""
    _rank_without_flushes(table, batch, deals, board, out.strengths)
    _allow_for_flushes(table, batch, deals, board, out)
    _find_the_best(deals, out)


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
def _allow_for_flushes(table: Ints, batch: Batch, deals: int, board: int, out: Showdowns) -> None:
    """Raise the strength of each hand that makes a flush, which needs three of a suit on board."""
    keys = batch.board_keys[board]
    masks = batch.board_masks[board]
    listed = 0
    for deal in range(deals):
        out.listed[np.uint64(listed)] = deal
        listed += has_suit_with(keys[deal], 3)  # or else it is written over

    for place in range(listed):
        deal = out.listed[place]
        suit = suit_with(keys[deal], 3)
        for seat in range(len(out.strengths)):
            cards = masks[deal] | COMBO_MASKS[batch.combos[seat, deal]]
            flush = flush_strength(table, ranks_in_suit(cards, suit))
            out.strengths[seat, deal] = max(wide(out.strengths[seat, deal]), flush)


@inline
def _find_the_best(deals: int, out: Showdowns) -> None:
    """Fill `best` and `sharing`."""
    strengths, best, sharing, _ = out
    for deal in range(deals):
        best[deal] = 0
        sharing[deal] = 0
    for seat in range(len(strengths)):
        for deal in range(deals):
            best[deal] = max(best[deal], strengths[seat, deal])
    for seat in range(len(strengths)):
        for deal in range(deals):
            sharing[deal] += strengths[seat, deal] == best[deal]
