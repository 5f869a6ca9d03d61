import numba
import numpy as np
import pytest
from scipy.stats import chisquare

import pokerkit_lab as lab
from pokerkit_lab import dealer
from pokerkit_lab.cards import CARD_MASKS, COMBOS
from pokerkit_lab.evaluator.lookup import lookup_table

HANDS = 200_000


@numba.njit
def deal(table, rng):
    deck = np.arange(52)
    dealt = np.empty((HANDS, 3), np.int64)
    for hand in range(HANDS):
        combo = dealer.deal_combo(rng, deck, 52)
        key, mask = dealer.deal_board(rng, deck, 50, 5)
        dealt[hand] = combo, mask, dealer.strength_with(table, key, mask, combo)
    return dealt


@pytest.fixture(scope="module")
def dealt():
    """Each hand's combo, its five board cards, and its strength."""
    combos, masks, strengths = deal(lookup_table(), np.ones(1, np.uint64)).T
    _, cards = np.nonzero(masks[:, None] & CARD_MASKS)
    return combos, cards.reshape(HANDS, 5), strengths


def test_strengths_are_those_of_seven_different_cards(dealt):
    combos, boards, strengths = dealt
    assert (lab.evaluate_many(np.hstack([COMBOS[combos], boards])) == strengths).all()


def test_every_combo_and_board_card_is_equally_likely(dealt):
    combos, boards, _ = dealt
    assert chisquare(np.bincount(combos, minlength=1326)).pvalue > 0.001
    assert chisquare(np.bincount(boards.ravel(), minlength=52)).pvalue > 0.001


def test_a_hand_does_not_depend_on_the_one_before(dealt):
    """One deck serves them all, so a card that could not be drawn twice running would show."""
    combos, _, _ = dealt
    before, after = COMBOS[combos[:-1]], COMBOS[combos[1:]]
    in_common = (before[:, :, None] == after[:, None]).sum(axis=(1, 2))
    assert (
        chisquare(np.bincount(in_common), np.array([1225, 100, 1]) / 1326 * (HANDS - 1))[1] > 0.001
    )
