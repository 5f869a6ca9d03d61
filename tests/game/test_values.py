import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.game.posting import Stakes
from pokerkit_lab.game.settlement import Outcome, settle
from pokerkit_lab.game.tournament import Tournament


def test_players_out_in_one_hand_place_by_their_stacks_before_it():
    value = Tournament(np.array([50.0, 30, 20]), stacks=np.full(4, 25.0), field=np.zeros(0))
    before = np.array([[10.0, 30, 20, 40], [20, 10, 20, 50], [0.1 + 0.2, 0.1, 0.3, 99.3]])
    after = np.tile([0.0, 0, 0, 100], (3, 1))
    worth = value(Outcome.unchanged(before)._replace(after=after))
    assert_allclose(worth, [[0, 30, 20, 50], [25, 0, 25, 50], [25, 0, 25, 50]])


@pytest.mark.parametrize(
    ("stacks", "places", "cash"),
    [
        ([5, 10, 20, 40], [4, 1, 1, 3], [0, 4, 4, 0]),  # a split pot
        ([5, 10, 20, 40], [1, 4, 2, 3], [0, 0, 16, 0]),  # a side pot
        ([5, 10, 20, 40], [4, 1, 3, 2], [0, 8, 0, 32]),  # two go out, to different winners
    ],
)
def test_the_winners_of_the_last_pot_get_the_cash(stacks, places, cash):
    stacks = np.array(stacks, dtype=float)
    bounties = np.array([10.0, 20, 40, 80])
    value = Tournament(np.zeros(1), stacks, np.array([25.0]), bounties, 0.2, field_bounties=50)
    outcome = settle(Stakes(stacks, players=4, blinds=(1, 2)), np.array(places))
    assert_allclose(value(outcome), cash + (200 - sum(cash)) * outcome.after / 100)


def icm(stacks):
    return lab.icm(stacks, [65, 35])


@pytest.mark.parametrize(
    ("value", "same_as"), [(lambda stacks: stacks, {}), (icm, {"payouts": [65, 35]})]
)
def test_a_function_of_the_stacks_solves_as_the_same_prizes_do(value, same_as):
    spot = {"stacks": [12, 7], "folded": [4], "ante": 0.1}
    given, known = pushfold.solve(**spot, value=value), pushfold.solve(**spot, **same_as)
    assert given.converged
    assert_allclose(given.ev, known.ev, atol=1e-9)
    assert_allclose(given.strategy, known.strategy, atol=1e-6)
    assert_allclose(given.bubble_factors, known.bubble_factors)
    assert_allclose(pushfold.score(strategy=known.strategy, **spot, value=value).ev, known.ev)


@pytest.mark.parametrize(("scale", "shift"), [(1e-6, 0), (1, -500), (1e6, 1e9)])
def test_the_unit_and_the_zero_of_a_value_do_not_matter(scale, shift):
    plain = pushfold.solve([9, 6, 12], value=np.sqrt)
    moved = pushfold.solve([9, 6, 12], value=lambda stacks: scale * np.sqrt(stacks) + shift)
    assert moved.converged
    assert moved.tolerance == pytest.approx(scale * plain.tolerance)
    assert_allclose(moved.strategy, plain.strategy, atol=1e-4)
    assert plain.share["BB vs SB"] < pushfold.solve([9, 6, 12]).share["BB vs SB"]


def test_a_value_reaches_the_sampled_solver_and_the_display():
    spot = {"stacks": [8, 5, 12, 9], "tolerance": 0.05}
    given = pushfold.solve(**spot, value=lambda stacks: list(stacks))
    assert_allclose(given.ev, pushfold.solve(**spot).ev, atol=1e-12)
    assert given.prize is None
    assert "valued by a custom formula" in given.spot
    assert "ev (value)" in repr(given)


def test_a_value_that_only_a_pot_of_three_can_change_is_at_stake():
    solved = pushfold.solve([10, 10, 10], value=lambda stacks: 1.0 * (stacks > 25))
    assert solved.converged
    assert solved.ev.sum() > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"value": [1, 2]}, "value must be a function"),
        ({"value": sum}, "a finite number for each of the 2 seats; for stacks of 0 and 20 it gave"),
        ({"value": lambda stacks: np.where(stacks, stacks, -np.inf)}, "for stacks of 0 and 20"),
        ({"value": lambda stacks: None}, "it gave None"),
        ({"value": lambda stacks: ["a", "b"]}, "must hold numbers"),
        ({"value": np.ones_like}, "nothing is at stake"),
        ({"value": np.sqrt, "payouts": [1]}, "leave out payouts and rake"),
        ({"value": np.sqrt, "rake": 0.05}, "leave out payouts and rake"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(options, message):
    with pytest.raises(lab.InputError, match=message):
        pushfold.solve([10, 10], **options)


def test_a_raked_bubble_factor_does_not_depend_on_what_is_posted():
    factors = pushfold.solve([10, 10], rake=0.1, bb_ante=1).bubble_factors
    assert_allclose([factors.loc["SB", "BB"], factors.loc["BB", "SB"]], 10 / 8)


def test_a_big_blind_is_worth_what_a_given_value_makes_of_it():
    assert pushfold.big_blind_worth([10, 20, 5], value=lambda stacks: 3 * stacks) == 3


def test_a_value_that_is_not_finite_is_quoted():
    with pytest.raises(lab.InputError, match=r"for stacks of 0 and 20 it gave \[-inf, 20.0\]"):
        pushfold.solve([10, 10], value=lambda stacks: np.where(stacks > 0, stacks, -np.inf))


@pytest.mark.parametrize("value", [math.sqrt, lambda stack: max(stack, 1), lambda first, second: 0])
def test_a_value_for_single_stacks_is_refused(value):
    with pytest.raises(lab.InputError, match="value must take the stacks of all the seats"):
        pushfold.solve([10, 10], value=value)
