"""Adding a block of deals to a tally, without counting anything twice.

A deal's outcome is a plain count plus a correction for each suit (see `outcomes`).

- The plain count depends only on each player's ranks: the deal's *pattern*. Deals of one pattern
  come together (see `deals`), so it is made again only when the pattern changes.
- Within a pattern, a correction depends only on which hole cards, board cards and dead cards are of
  its suit. These are coded as one number, its *signature*, under which the correction is cached.

So most deals cost a few look-ups.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import count_bits, inline, kernel
from ...cards import CARD_MASKS, COMBO_MASKS, COMBOS, RANK_PAIR_OF
from ...evaluator.lookup import COMBO_KEYS, key_of, ranks_in_suit
from .outcomes import cell_of, count_flushes, count_plain, new_scratch

_CACHE_SIZE = 4099  # a prime, and room for all 4**6 signatures of five players
_RANK_MASKS = CARD_MASKS.reshape(13, 4).sum(axis=1)  # [rank]: its four cards


def _held_in_suit() -> Ints:
    """[suit, combo]: which of the combo's ranks it holds in the suit, as a digit in base 4.

    That is 0 for neither, 1 for the higher, 2 for the lower and 3 for both. A pair has 0 or 1.
    """
    ranks, suits = np.divmod(COMBOS, 4)  # [combo, higher or lower card]
    each_suit = np.arange(4)[:, None]
    higher = each_suit == suits[:, 0]
    lower = each_suit == suits[:, 1]
    is_pair = ranks[:, 0] == ranks[:, 1]
    return np.asarray(np.where(is_pair, higher | lower, higher + 2 * lower))


_HELD_IN_SUIT = _held_in_suit()


class _Cache(NamedTuple):
    """A direct-mapped cache: a signature has one place, and displaces whatever was there."""

    corrections: Floats  # [place, cell of an outcome]
    signatures: Ints  # [place]
    patterns: Ints  # [place]: the pattern that it was made for, numbered from 1; 0 if it is empty


@kernel
def score(
    table: Ints,
    block: Ints,
    weights: Floats,
    board: int,
    gone: int,
    flush_suits: Ints,
    runouts: int,
    out: Floats,
) -> None:
    """Add each deal of `block`, [deal, player], to the tally `out`.

    `board` is the mask of the board so far, and `gone` that of the board and the dead cards.
    `flush_suits` has a row for each suit that can make a flush: it, and the first suit like it.
    """
    players = block.shape[1]
    to_come = 5 - count_bits(board)
    cells = players * (players + 1)
    space = new_scratch(table)
    keys = np.empty(players, np.int64)  # [player]: of their cards and the board
    suited = np.empty(players, np.int64)  # [player]: those cards' ranks in one suit
    free = np.empty(13, np.int64)  # [rank]: how many cards are left
    plain = np.empty(cells)
    outcome = np.empty(cells)
    cache = _Cache(
        corrections=np.empty((_CACHE_SIZE, cells)),
        signatures=np.empty(_CACHE_SIZE, np.int64),
        patterns=np.zeros(_CACHE_SIZE, np.int64),
    )

    pattern = 0
    rows = 0
    for deal in range(len(block)):
        if starts_a_pattern(block, deal):
            pattern += 1
            plain.fill(0)
            for player in range(players):
                keys[player] = key_of(board) + COMBO_KEYS[block[deal, player]]
                plain[cell_of(players, player, 0)] = runouts  # column 0 of a tally has every board
            count_free(gone | _hole_cards(block, deal), free)
            rows = count_plain(table, space, keys, free, to_come, plain)
        for cell in range(cells):
            outcome[cell] = plain[cell]

        for row in range(len(flush_suits)):
            suit = flush_suits[row, 0]
            signature = signature_of(block, deal, suit, flush_suits[row, 1])
            place = np.uint64(signature) % np.uint64(_CACHE_SIZE)
            if _claim(cache, place, pattern, signature):
                for player in range(players):
                    suited[player] = ranks_in_suit(board | COMBO_MASKS[block[deal, player]], suit)
                in_deck = ranks_in_suit(~(gone | _hole_cards(block, deal)), suit)
                correction = cache.corrections[place]
                count_flushes(table, space, rows, suited, in_deck, free, to_come, correction)
            _add_correction(cache, place, outcome)

        _add_to_tally(block, deal, weights, outcome, out)


@inline
def starts_a_pattern(block: Ints, deal: int) -> bool:
    """Whether a deal is the first of its block, or has other ranks than the one before."""
    is_new = deal == 0
    previous = max(deal - 1, 0)
    for player in range(block.shape[1]):
        is_new |= RANK_PAIR_OF[block[deal, player]] != RANK_PAIR_OF[block[previous, player]]
    return is_new


@inline
def count_free(taken: int, free: Ints) -> None:
    """Fill `free[rank]` with how many of its cards are not in the mask `taken`."""
    for rank in range(13):
        free[rank] = 4 - count_bits(taken & _RANK_MASKS[rank])


@inline
def _hole_cards(block: Ints, deal: int) -> int:
    """The mask of all the players' cards."""
    cards = 0
    for player in range(block.shape[1]):
        cards |= COMBO_MASKS[block[deal, player]]
    return cards


@inline
def signature_of(block: Ints, deal: int, suit: int, first_alike: int) -> int:
    """In base 4: the first suit like this one, then what each player holds of this one."""
    signature = first_alike
    for player in range(block.shape[1]):
        signature = 4 * signature + _HELD_IN_SUIT[suit, block[deal, player]]
    return signature


@inline
def _claim(cache: _Cache, place: np.uint64, pattern: int, signature: int) -> bool:
    """Take over a place and zero it, unless it has this correction. Returns whether it did so."""
    if cache.patterns[place] == pattern and cache.signatures[place] == signature:
        return False
    cache.patterns[place] = pattern
    cache.signatures[place] = signature
    for cell in range(cache.corrections.shape[1]):
        cache.corrections[place, cell] = 0
    return True


@inline
def _add_correction(cache: _Cache, place: np.uint64, outcome: Floats) -> None:
    """Add a cached correction to an outcome."""
    for cell in range(len(outcome)):
        outcome[cell] += cache.corrections[place, cell]


@inline
def _add_to_tally(block: Ints, deal: int, weights: Floats, outcome: Floats, out: Floats) -> None:
    """Add each player's part of a deal's outcome to the row of the combo that they hold."""
    players = block.shape[1]
    weight = 1.0
    for player in range(players):
        weight *= weights[player, block[deal, player]]
    for player in range(players):
        combo = block[deal, player]
        for winners in range(players + 1):
            cell = np.uint64(cell_of(players, player, winners))  # unsigned: no check for wrapping
            out[player, combo, winners] += weight * outcome[cell]
