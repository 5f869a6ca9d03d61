import numpy as np
import pytest
from numpy.testing import assert_allclose

from pokerkit_lab import pushfold
from pokerkit_lab.game.posting import Stakes
from pokerkit_lab.game.prizes import bubble_factors_by
from pokerkit_lab.game.settlement import Outcome, settle
from pokerkit_lab.game.values import Icm, IcmAndBounties, MatchChances
from pokerkit_lab.pushfold import exact
from pokerkit_lab.pushfold.game import Game
from pokerkit_lab.pushfold.table import Table


def test_players_out_in_one_hand_place_by_their_stacks_before_it():
    value = Icm(np.array([50.0, 30, 20]), stacks=np.full(4, 25.0), field=np.zeros(0))
    before = np.array([[10.0, 30, 20, 40], [20, 10, 20, 50], [0.1 + 0.2, 0.1, 0.3, 99.3]])
    after = np.tile([0.0, 0, 0, 100], (3, 1))
    worth = value(Outcome(before, after, knockouts=None))
    assert_allclose(worth, [[0, 30, 20, 50], [25, 0, 25, 50], [25, 0, 25, 50]])


def test_in_a_match_the_small_blind_is_priced_as_the_next_big_blind():
    value = MatchChances(in_big_blind=np.array([0, 0.2, 0.7, 1]))
    stacks = np.array([[0.0, 3], [1, 2], [3, 0]])
    assert_allclose(value(Outcome.unchanged(stacks)), [[0, 1], [0.2, 0.8], [1, 0]])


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
    no_prizes = Icm(np.zeros(1), stacks, field=np.array([25.0]))
    value = IcmAndBounties(no_prizes, np.array([10.0, 20, 40, 80]), 0.2, field_bounties=50)
    outcome = settle(Stakes(stacks, players=4, blinds=(1, 2)), np.array(places))
    assert_allclose(value(outcome), cash + (200 - sum(cash)) * outcome.after / 100)


class ChipsAndBounties:
    """A kind of prize that the package does not have: a knockout pays five chips."""

    is_money = False

    def __call__(self, outcome):
        return outcome.after + 5 * outcome.knockouts.sum(axis=-2)


def test_a_new_value_function_reaches_the_solver_and_the_bubble_factors():
    stacks = np.array([10.0, 30])
    table = Table(Stakes(stacks, players=2, blinds=(0.5, 1)), ChipsAndBounties())
    assert table.payoffs[-1].tolist() == [[10, -10], [0, 0], [-10, 15]]
    game = Game(table.payoffs, table.players)
    _, calls = exact.solve(game, np.ones((2, 169)), ~table.forced, goal=1e-9).strategy
    assert calls.sum() > pushfold.solve(stacks).strategy["BB vs SB"].sum() + 10
    assert bubble_factors_by(table.value, stacks).loc[1, 0] == pytest.approx(10 / 15)
