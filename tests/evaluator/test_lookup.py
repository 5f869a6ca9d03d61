"""The pieces that kernels share, each against plain counting."""

import numba
import numpy as np
import pytest

from pokerkit_lab.cards import mask_of
from pokerkit_lab.evaluator import lookup

pytestmark = pytest.mark.twin


# Only compiled code can call an inlined function.
@numba.njit
def key_of(mask):
    return lookup.key_of(mask)


@numba.njit
def suit_with(key, cards):
    return lookup.suit_with(key, cards)


@numba.njit
def ranks_in_suit(mask, suit):
    return lookup.ranks_in_suit(mask, suit)


@pytest.fixture(scope="module")
def hands():
    """Sets of none to seven cards, and the seven highest of each suit."""
    rng = np.random.default_rng(0)
    dealt = [rng.permutation(52)[:size].tolist() for size in range(8) for _ in range(50)]
    return dealt + [list(range(24 + suit, 52, 4)) for suit in range(4)]


def test_the_key_of_a_mask_is_the_sum_of_its_cards_keys(hands):
    for hand in hands:
        assert key_of(mask_of(hand)) == lookup.CARD_KEYS[hand].sum()


@pytest.mark.parametrize("least", range(1, 8))
def test_finds_the_first_suit_with_enough_cards(hands, least):
    for hand in hands:
        suits = [card % 4 for card in hand]
        enough = [suit for suit in range(4) if suits.count(suit) >= least]
        key = lookup.CARD_KEYS[hand].sum()
        assert suit_with(key, least) == min(enough, default=lookup.NO_SUIT)


@pytest.mark.parametrize("suit", range(4))
def test_finds_the_ranks_in_one_suit_and_no_other(hands, suit):
    for hand in hands:
        ranks = [card // 4 for card in hand if card % 4 == suit]
        assert ranks_in_suit(mask_of(hand), suit) == sum(2**rank for rank in ranks)
