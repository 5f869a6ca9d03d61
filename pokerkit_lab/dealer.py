"""Real cards from a shuffled deck, for the simulations that check the solvers. They share no table with them.

A deck is the 52 cards in any order. Dealing only reorders it, so one deck serves every hand.
"""

from ._core import rng
from ._core.arrays import Ints
from ._core.jit import inline, wide
from .cards import CARD_MASKS, COMBO_MASKS, COMBO_OF
from .evaluator.lookup import CARD_KEYS, COMBO_KEYS, flush_strength, plain_strength, suit_with


@inline
def deal_combo(state: Ints, deck: Ints, player: int) -> int:
    """Hole cards for a player, after those of the players numbered lower."""
    first, luck = rng.draw(deck, 52 - 2 * player, rng.fraction(state))
    second, _ = rng.draw(deck, 51 - 2 * player, luck)
    return wide(COMBO_OF[first, second])


@inline
def deal_board(state: Ints, deck: Ints, players: int) -> tuple[int, int]:
    """The key and the mask of five cards, after every player's."""
    key, mask, luck = 0, 0, rng.fraction(state)
    for dealt in range(2 * players, 2 * players + 5):
        card, luck = rng.draw(deck, 52 - dealt, luck)
        key, mask = key + CARD_KEYS[card], mask | CARD_MASKS[card]
    return key, mask


@inline
def strength_with(table: Ints, key: int, board: int, combo: int) -> int:
    """A combo's strength on a full board."""
    suited = (board | COMBO_MASKS[combo]) >> 16 * (suit_with(key, 3) & 3)
    return max(plain_strength(table, key + COMBO_KEYS[combo]), flush_strength(table, suited))
