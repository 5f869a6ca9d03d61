"""Real cards from a shuffled deck, for the sampler and for the simulations that check the solvers.

A deck is an array of cards in any order, of which the first `left` are still to be dealt. Dealing
moves a card to just past those, and loses none, so one deck serves hand after hand.
"""

from ._core.arrays import Ints
from ._core.jit import inline, wide
from ._core.rng import draw, next_fraction
from .cards import CARD_MASKS, COMBO_MASKS, COMBO_OF
from .evaluator.lookup import (
    CARD_KEYS,
    COMBO_KEYS,
    NO_SUIT,
    flush_strength,
    plain_strength,
    ranks_in_suit,
    suit_with,
)


@inline
def deal_combo(rng: Ints, deck: Ints, left: int) -> int:
    """Two hole cards."""
    first, fraction = draw(deck, left, next_fraction(rng))
    second, _ = draw(deck, left - 1, fraction)
    return wide(COMBO_OF[first, second])


@inline
def deal_board(rng: Ints, deck: Ints, left: int, cards: int) -> tuple[int, int]:
    """Up to five cards, as their evaluator key and their mask."""
    key = mask = 0
    fraction = next_fraction(rng)
    for dealt in range(cards):
        card, fraction = draw(deck, left - dealt, fraction)
        key += CARD_KEYS[card]
        mask |= CARD_MASKS[card]
    return key, mask


@inline
def strength_with(table: Ints, board_key: int, board_mask: int, combo: int) -> int:
    """A combo's strength on a board of five cards."""
    strength = plain_strength(table, board_key + COMBO_KEYS[combo])
    suit = suit_with(board_key, 3)  # the only suit in which a flush is possible
    if suit == NO_SUIT:
        return strength
    suited = ranks_in_suit(board_mask | COMBO_MASKS[combo], suit)
    return max(strength, flush_strength(table, suited))
