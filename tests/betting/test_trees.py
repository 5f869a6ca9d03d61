"""Which actions there are, what they are called, and how lines and sizes are read."""

import math
import re

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import betting
from pokerkit_lab.betting.points import point_at
from pokerkit_lab.game import tree


def river(**options):
    spot = {"board": "2c2d7h8sJc", "pot": 20, "stack": 80, "tolerance": 1} | options
    return betting.river(["AA,33", "KK"], **spot)


def test_a_raise_adds_a_share_of_the_pot_after_a_call_and_at_least_the_last_bet():
    solved = river(bets=[0.75, 0.25], raises=[0.1, 0.9])
    assert solved.actions() == solved.actions("check") == ("check", "bet 5", "bet 15")
    assert solved.actions("bet 15") == ("fold", "call", "raise to 30", "raise to 60")
    assert solved.actions("bet 15", "raise to 60") == ("fold", "call", "all-in")
    assert solved.actions("bet 15", "raise to 60", "all-in") == ("fold", "call")
    assert solved.actions("bet 15", "call") == ()


def test_sizes_that_come_to_the_same_chips_merge():
    solved = river(bets=[1 / 3, 0.3333333, 4, 5, "All in", math.inf])
    assert solved.actions() == ("check", "bet 6.66667", "all-in")
    assert river(pot=0.1 + 0.2, stack=0.3 + 1e-12, bets=1).actions() == ("check", "all-in")


def test_an_amount_may_be_rounded_where_that_leaves_no_doubt():
    solved = river(bets=[1 / 3, 0.334])
    assert point_at(solved, ("bet 6.67",)).line == ("bet 6.66667",)
    for doubtful in ("bet 6.7", "bet 7"):
        with pytest.raises(lab.InputError, match="is no action"):
            solved.actions(doubtful)


def test_large_amounts_are_named_in_full():
    solved = river(pot=24_691_356, stack=10**9, bets=0.5)
    assert solved.actions() == ("check", "bet 12345678")
    assert solved.actions("bet 12,345,678") == ("fold", "call")


@pytest.mark.parametrize("none", [(), None, []])
def test_a_player_with_no_sizes_must_check(none):
    solved = river(bets=(none, [0.5]), raises=([1], none))
    assert solved.lines == ((), ("check",), ("check", "bet 10"), ("check", "bet 10", "raise to 50"))
    assert solved.strategy().check.eq(1).all()


def test_sizes_may_come_as_arrays():
    assert river(bets=np.array([[0.5], [1]])).actions("check") == ("check", "bet 20")
    assert river(bets=np.array([0.5, 1])).actions("check") == ("check", "bet 10", "bet 20")


def test_sizes_in_per_cent_get_a_warning():
    with pytest.warns(lab.NotationWarning, match="For 33% write 0.33"):
        river(bets=[33, 75])


def test_a_raise_before_the_flop_must_be_legal_and_below_the_stack():
    solved = betting.preflop(10, sizes=[10, 2, 2.5, 3, 5], after_flop="check-down", tolerance=1)
    raises = ("raise to 2", "raise to 2.5", "raise to 3", "raise to 5", "all-in")
    assert solved.actions() == ("fold", "call", *raises)
    assert solved.actions("call") == ("check", *raises)
    assert solved.actions("raise to 2") == ("fold", "call", *raises[2:])
    assert solved.actions("raise to 2.5") == ("fold", "call", *raises[3:])
    assert solved.actions("raise to 2", "raise to 5") == ("fold", "call", "all-in")
    assert "A called pot is checked down" in repr(solved)
    with pytest.warns(lab.NotationWarning, match="1.5, which is left out"):
        assert len(betting.preflop(10, sizes=1.5, tolerance=1).actions()) == 3


@pytest.mark.parametrize(
    "line",
    [
        ("check", "bet 15", "all-in"),
        (["check", "bet 15", "all-in"],),
        ("Check, BET  15.0 , shove",),
        ("check > bet15 → all in",),
        (("check", "bet 15"), "all-in"),
        ("check/bet 15", "raise to 80"),
        ("check; bet 15; all‑in;",),
    ],
)
def test_a_line_is_read_as_it_is_typed(line):
    solved = river(raises=5)
    assert point_at(solved, line).line == ("check", "bet 15", "all-in")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (["bet 16"], "'bet 16' is no action at the start: the actions there are 'check', 'bet 15'"),
        (["check", "bet 15", "check"], "after check, bet 15: the actions there are 'fold', 'call'"),
        (["bet 0.75"], "is no action"),
        (["bet 1,5"], "is no action"),
        (["raise to 15"], "is no action"),
        (["check", 15], "15 is no action after check"),
        (["check", "check"], "nobody acts after check, check, as the betting is over"),
        (["bet 15", "fold", "call"], "the betting is over"),
    ],
)
def test_a_line_that_is_not_in_the_tree_gets_the_actions_that_are(line, message):
    with pytest.raises(lab.InputError, match=re.escape(message)):
        river().strategy(*line)


def test_a_large_tree_is_refused_with_about_its_size(monkeypatch):
    spot = {"stack": 700, "bets": [0.25, 0.5, 1], "raises": [0.3, 0.5, 1]}
    nodes = len(river(**spot).game.tree)
    monkeypatch.setattr(tree, "MOST_NODES", 100)
    with pytest.raises(lab.InputError, match="use fewer sizes") as refusal:
        river(**spot)
    told = re.search(r"about ([\d,]+) nodes, and the limit is 100", str(refusal.value))
    assert int(told[1].replace(",", "")) == pytest.approx(nodes, rel=0.15)


@pytest.mark.parametrize(
    "call",
    [
        lambda: river(stack=1e15, bets=1e-6, raises=1e-9),
        lambda: river(stack=1e6, bets=np.arange(1, 101) / 50, raises=np.arange(1, 101) / 50),
    ],
)
def test_an_endless_tree_is_refused(call):
    with pytest.raises(lab.InputError, match="nodes, and the limit is 10,000"):
        call()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"board": "2c2d7h8s"}, "board must have 5 cards"),
        ({"pot": 0}, "pot must be a number above 0"),
        ({"tolerance": 1e-11}, "tolerance must be at least 1e-10"),
        ({"bets": [0.5, 0]}, r"bets\[1\] must be a number above 0"),
        ({"bets": "75%"}, "bets must be a list of numbers"),
        ({"raises": [[1], [1], [1]]}, "a list for each of the two players"),
        ({"board": "KsKhKd2c3c"}, r"every combo of ranges\[1\] holds a board"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(options, message):
    with pytest.raises(lab.InputError, match=message):
        river(**options)
