"""A lock is read in one way, whichever game it is for."""

import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab

PAIRS = lab.Range("22+")


@pytest.mark.parametrize(
    ("play", "share"),
    [
        ("22+", PAIRS.share),
        (PAIRS, PAIRS.share),
        (PAIRS.by_hand(), PAIRS.share),
        ({"AA": 1, "KK": 0.5}, 9 / 1326),
        ("", 0),
        ({}, 0),
        ("Fold", 0),
        ("shove", 1),
        (0.3, 0.3),
        ({"fold": "22+"}, 1 - PAIRS.share),
        ({"fold": "100%"}, 0),
        ({"fold": lab.Range("70%")}, 1 - lab.Range("70%").share),
        ({"all-in": 0.2, "fold": 0.8}, 0.2),
        (pd.Series({"fold": 0.3, "all-in": 0.7}), 0.7),
    ],
)
def test_both_solvers_take_a_lock_in_every_form(play, share):
    exact = lab.pushfold.solve([10, 10], locked={"SB": play})
    tree = lab.betting.preflop(10, sizes=(), limp=False, locked={(): play}, tolerance=1e-6)
    assert exact.share["SB"] == pytest.approx(share)
    assert_allclose(tree.strategy()["all-in"], exact.strategy["SB"])
    assert_allclose(tree.ev, exact.ev, atol=1e-6)


@pytest.mark.parametrize(
    ("play", "message"),
    [
        ("AAs", "locked, SB: cannot read 'AAs'.* The actions there are 'fold', 'all-in'"),
        (30, "a frequency must be a number from 0 to 1"),
        ({"fold": "AA", "check": "KK"}, "'check' is no action"),
        ({"raise": "AA"}, "locked, SB: 'raise' is no action at the start"),
        ("bet 3", "locked, SB: 'bet 3' is no action at the start"),
        ("call", "locked, SB: 'call' is no action at the start"),
    ],
)
def test_a_bad_lock_names_its_decision(play, message):
    with pytest.raises(lab.InputError, match=message):
        lab.pushfold.solve([10, 10], locked={"sb": play})


@pytest.mark.parametrize(
    ("solve", "decision", "action"),
    [
        (lab.pushfold.solve, "SB", "fold"),
        (lab.betting.preflop, "SB", "Fold"),
        (lab.betting.preflop, "BB vs SB limp", "check"),
    ],
)
def test_a_percentage_is_not_taken_to_give_up_the_best_hands(solve, decision, action):
    message = f"top 70% of hands, so the best would {action.lower()}: .* or a frequency"
    with pytest.raises(lab.InputError, match=message):
        solve([10, 10], locked={decision: {action: "70%"}})


@pytest.mark.parametrize(("play", "share"), [("call", 1), ({"Call": "22+"}, PAIRS.share)])
def test_to_go_all_in_against_an_all_in_is_to_call(play, share):
    solved = lab.pushfold.solve([10, 10], locked={"BB vs SB": play})
    assert solved.share["BB vs SB"] == pytest.approx(share)


def test_a_table_of_actions_is_not_read_as_one_of_lines():
    spot = {"ranges": ["AA, 33", "KK"], "board": "2c2d7h8sJc", "pot": 20, "stack": 80}
    first_decision = lab.betting.river(**spot).strategy()
    with pytest.raises(lab.InputError, match="locked must be a dict from lines to plays"):
        lab.betting.river(**spot, locked=first_decision)
