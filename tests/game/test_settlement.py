import numpy as np
import pytest
from hypothesis import given
from numpy.testing import assert_allclose

from pokerkit_lab.game.posting import Stakes
from pokerkit_lab.game.push_fold import PushFoldTable, places_at_endings
from pokerkit_lab.game.settlement import FOLDED, settle

from .. import naive
from ..strategies import spots


@given(spots)
def test_side_pots_match_paying_chip_by_chip(spot):
    stakes = PushFoldTable.read(**spot | {"bb_ante": 0}).stakes
    due = np.full(stakes.seats, spot["ante"])
    due[stakes.players - 2 : stakes.players] += spot["blinds"]
    endings = places_at_endings(stakes.players, stakes.seats).reshape(-1, stakes.seats)
    for places, after in zip(endings, settle(stakes, endings).after, strict=True):
        paid = np.where(places == FOLDED, np.minimum(stakes.stacks, due), stakes.stacks)
        shown = [None if place == FOLDED else place for place in places]
        won = naive.pots(paid.astype(int), shown)
        assert_allclose(after, stakes.stacks - paid + won, atol=1e-9)


@given(spots)
def test_every_ending_conserves_chips_and_knocks_each_loser_out_once(spot):
    stakes = PushFoldTable.read(**spot).stakes
    outcome = settle(stakes, places_at_endings(stakes.players, stakes.seats))
    assert outcome.after.min() >= 0
    assert_allclose(outcome.after.sum(axis=-1), stakes.stacks.sum())
    assert_allclose(outcome.knockouts.sum(axis=-1), outcome.after == 0)


def test_the_big_blind_ante_comes_after_the_blind_and_is_dead_money():
    stakes = Stakes(np.array([1000.0, 130]), players=2, blinds=(50, 100), bb_ante=100)
    outcome = settle(stakes, np.array([[1, 2], [1, 1], [2, 1]]))
    assert outcome.after.tolist() == [[1130, 0], [1015, 115], [900, 230]]


@pytest.mark.parametrize(
    ("places", "knockouts"),
    [
        ([3, 2, 1], [[0, 0, 1], [0, 0, 1], [0, 0, 0]]),
        ([3, 1, 2], [[0, 1, 0], [0, 0, 0], [0, 0, 0]]),
        ([1, 3, 2], [[0, 0, 0], [0, 0, 1], [0, 0, 0]]),  # the best hand was not in that pot
        ([3, 1, 1], [[0, 0.5, 0.5], [0, 0, 0], [0, 0, 0]]),
    ],
)
def test_a_player_is_knocked_out_by_the_winners_of_their_last_pot(places, knockouts):
    stakes = Stakes(np.array([5.0, 10, 20]), players=3, blinds=(1, 2))
    assert settle(stakes, np.array(places)).knockouts.tolist() == knockouts


def test_decimals_that_fail_to_cancel_leave_no_stack():
    stakes = Stakes(np.array([0.1 + 0.2, 0.3]), players=2, blinds=(0.05, 0.1))
    assert settle(stakes, np.array([2, 1])).after[0] == 0


@pytest.mark.parametrize("blinds", [(0.05, 0.1), (0, 0)])
def test_decimals_that_fail_to_cancel_make_no_side_pot_to_be_knocked_out_in(blinds):
    stakes = Stakes(np.array([0.1 + 0.2, 0.3, 5]), players=3, blinds=blinds)
    assert settle(stakes, np.array([3, 1, 2])).knockouts[0].tolist() == [0, 1, 0]


def test_a_batch_of_hands_is_settled_as_each_would_be():
    stacks = np.array([[1.0, 9], [3, 7], [9, 1]])
    places = np.array([FOLDED, 1])
    together = settle(Stakes(stacks, players=2, blinds=(2, 4)), places)
    assert together.after.tolist() == [[0, 10], [1, 9], [8, 2]]
