"""What a solution says of each point of its tree, and locks."""

import functools
import io
import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import betting, plots, strength
from pokerkit_lab.betting.points import point_at
from pokerkit_lab.game.strategy import with_frequency

from . import programme

RANGES = ["AA:0.5, KQs, 98s, A4s, 76s, QJs:0.8", "AKs, KQs:0.4, 99, JTs, A5s, 87s"]
SPOT = {"board": "Kh9h5c2d3h", "pot": 20, "stack": 60, "bets": [0.5], "raises": [1]}
FACING = ("check", "bet 10")


@functools.cache
def solved():
    return betting.river(RANGES, **SPOT, tolerance=1e-5)


def clairvoyant(locked):
    spot = {"board": "2c2d7h8sJc", "pot": 100, "stack": 100, "bets": ([1], [])}
    return betting.river(["AA,33", "KK"], **spot, locked=locked, tolerance=1e-6)


def test_the_reach_and_frequencies_of_a_line_count_every_legal_deal():
    checks, bets = solved().strategy().check, solved().strategy("check")["bet 10"]
    replies = solved().strategy(FACING)
    chances = [
        chance * checks[first] * bets[second] * replies.loc[first]
        for first, second, chance, _ in programme.deals(RANGES, SPOT["board"])
    ]
    by_action = sum(chances)
    assert solved().reach(FACING) == pytest.approx(by_action.sum())
    assert solved().reach(*FACING, "call") == pytest.approx(by_action.call)
    assert_allclose(solved().frequencies(FACING), by_action / by_action.sum())


def test_a_call_is_worth_what_its_equity_against_the_betting_range_says():
    _, bets = solved().ranges(FACING)
    equity = lab.equity([RANGES[0], bets], board=SPOT["board"]).by_combo(0).equity
    values = solved().values(FACING).loc[equity.index]
    assert_allclose(values.call, strength.call_value(equity, pot=30, price=10), atol=1e-9)
    assert values.fold.eq(0).all()


def test_the_best_values_at_the_start_add_up_to_the_ev():
    best = solved().values().max(axis=1)
    dealt = programme.deals(RANGES, SPOT["board"])
    mean = sum(chance * best[first] for first, _, chance, _ in dealt)
    assert mean == pytest.approx(solved().ev[0], abs=solved().exploitability)


def test_the_ranges_after_a_decision_add_up_to_the_range_before_it():
    assert solved().ranges() == tuple(lab.Range(each).without(SPOT["board"]) for each in RANGES)
    for line in solved().lines:
        assert_allclose(solved().strategy(line).sum(axis=1), 1)
        player = len(line) % 2
        after = [solved().ranges(*line, action) for action in solved().actions(line)]
        before = solved().ranges(line)
        assert_allclose(sum(each[player].weights for each in after), before[player].weights)
        assert {each[1 - player] for each in after} == {before[1 - player]}


def test_holdings_are_those_of_a_breakdown():
    table = solved().by_holding(FACING)
    parts = lab.breakdown(solved().ranges(FACING)[0], board=SPOT["board"])
    assert_allclose(table.combos, parts.table.combos[table.index])
    assert table.combos.sum() == pytest.approx(parts.range.combos)
    assert table.fold["nothing"] > 0.5
    assert table.fold["flush"] == 0
    with pytest.raises(lab.InputError, match="no made hands before the flop"):
        betting.preflop(5).by_holding()


def test_a_solution_cannot_be_changed_through_its_tables_and_can_be_pickled():
    table = solved().strategy()
    table.iloc[:] = 7
    assert pickle.loads(pickle.dumps(solved())).strategy().max(axis=None) <= 1


@pytest.mark.parametrize(
    ("play", "calls"),
    [
        ("call", 1),
        ("Fold", 0),
        ({"call": 0.4}, 0.4),
        ({"fold": 0.4}, 0.6),
        ({"call": "KK:0.3"}, 0.3),
        ({"fold": "KK:0.25", "call": "KK:0.75, AA"}, 0.75),
        ("KK:0.2", 0.2),
        (0.9, 0.9),
        (pd.Series({"fold": 0.3, "call": 0.7}), 0.7),
    ],
)
def test_the_rest_adapt_to_a_lock_in_any_form(play, calls):
    locked = clairvoyant({"all-in": play})
    assert locked.locked == (("all-in",),)
    assert locked.frequencies("all-in").call == pytest.approx(calls)
    bluff = max(100 - 200 * calls, 0)
    assert locked.ev[0] == pytest.approx((100 + 100 * calls + bluff) / 2, abs=1e-4)
    assert locked.converged
    does = {0: "fold with every hand", 1: "call with every hand"}.get(
        calls, f"call with KK:{calls}"
    )
    assert locked.spot.endswith(f"After OOP goes all-in, IP is assumed to {does}.")


def test_a_solved_strategy_can_be_locked_back_in():
    everything = {line: solved().strategy(line) for line in solved().lines}
    locked = betting.river(RANGES, **SPOT, locked=everything)
    assert_allclose(locked.ev, solved().ev)
    assert locked.exploitability == 0
    rounded = betting.river(RANGES, **SPOT, locked={FACING: solved().strategy(FACING).round(2)})
    assert_allclose(rounded.strategy(FACING), solved().strategy(FACING), atol=0.011)


def test_a_table_is_read_from_a_file_and_a_column_by_its_name():
    strategy = solved().strategy("check")
    for play in (pd.read_csv(io.StringIO(strategy.to_csv())), strategy.check):
        locked = betting.river(RANGES, **SPOT, locked={"check": play})
        assert_allclose(locked.strategy("check"), strategy, atol=1e-12)
    with pytest.raises(lab.InputError, match=f"no row for {strategy.index[0]}"):
        betting.river(RANGES, **SPOT, locked={"check": strategy[["check"]].iloc[1:]})


def test_a_percentage_that_may_be_meant_as_a_frequency_gets_a_warning():
    with pytest.warns(lab.NotationWarning, match="For a frequency, give a number"):
        clairvoyant({"all-in": {"call": "50%"}})


def test_an_action_that_a_lock_rules_out_still_gets_a_sensible_reply():
    locked = betting.river(RANGES, **SPOT, locked={(): "check"})
    assert locked.reach("bet 10") == 0
    assert locked.by_holding("bet 10").fold["flush"] == 0


def test_a_player_adapts_before_a_lock_of_their_own():
    """With a check that must fold to a bet, the nuts bet."""
    locked = betting.river(RANGES, **SPOT, locked={FACING: "fold"})
    assert locked.converged
    assert locked.by_holding().check["flush"] == 0
    assert locked.strategy(FACING).fold.eq(1).all()
    assert locked.ev[0] < solved().ev[0] - 0.1


def test_a_lock_before_the_flop_agrees_with_push_or_fold():
    locked = betting.preflop(10, sizes=(), limp=False, locked={"all-in": "20%"}, tolerance=1e-7)
    exact = lab.pushfold.solve([10, 10], locked={"BB vs SB": "20%"})
    assert_allclose(locked.ev, exact.ev, atol=1e-7)


@pytest.mark.parametrize(
    ("locked", "message"),
    [
        (["check"], "locked must be a dict"),
        ({"bet 11": "call"}, "locked: 'bet 11' is no action at the start"),
        ({"bet 10": {"check": 1}}, "the actions there are 'fold', 'call', 'raise to 50'"),
        ({"bet 10": "99"}, "does not say who does what"),
        ({(): "bet 11"}, "'bet 11' is no action at the start: the actions there are 'check'"),
        ({(): "chek"}, "The actions there are 'check', 'bet 10'"),
        ({"bet 10": {"call": "99", "raise to 50": "99:0.5"}}, "add up to 1.5"),
        ({(): {"check": "AA", "bet 10": "KQs"}}, "leave out the action that the other hands take"),
        ({(): {"check": 40}}, "check: a frequency must be a number from 0 to 1"),
        ({(): {"check": 0.5, "CHECK": 0.5}}, "given twice"),
        ({"check": "check", ("check",): "check"}, "two keys name this decision"),
    ],
)
def test_a_bad_lock_is_refused_with_its_cause(locked, message):
    with pytest.raises(lab.InputError, match=message):
        betting.river(RANGES, **SPOT, locked=locked)


def test_a_line_that_is_never_played_says_so():
    locked = clairvoyant({(): "check"})
    assert locked.reach("all-in") == 0
    assert locked.values("all-in").isna().all(axis=None)
    assert locked.frequencies("all-in").sum() == pytest.approx(1)
    assert (
        "never played"
        in betting.views.strategy_view(point_at(locked, ("all-in",))).caption.footnote
    )
    with pytest.raises(lab.InputError, match="never played"):
        plots.action_gain(locked, "all-in", action="call")


def test_the_figures_draw_the_tables():
    strategy = solved().strategy("check")
    drawn = plots.numbers(plots.strategy(solved(), "check")).set_index(["series", "item"]).value
    assert drawn["bet 10", "JTs"] == pytest.approx(strategy["bet 10"].filter(regex="J.T").mean())
    assert drawn["gets here", "KQs"] == pytest.approx(1.2)

    checks, bets = solved().values("check").filter(regex="J.T", axis=0).mean()
    gains = plots.numbers(plots.action_gain(solved(), "check", action="bet 10")).set_index("item")
    assert gains.value["JTs"] == pytest.approx(bets - checks)

    bars = plots.numbers(plots.strategy_by_holding(solved(), "check"))
    assert bars.x.sum() == pytest.approx(100)


def test_a_new_frequency_takes_from_every_action_and_gives_to_the_most_passive():
    before = np.array([[0.2, 0, 0], [0.2, 0.98, 0], [0.6, 0.02, 1]])
    after = with_frequency(before, 1, np.array([0.6, 0.25, 1]))
    assert_allclose(after, [[0.1, 0.73, 0], [0.6, 0.25, 1], [0.3, 0.02, 0]])


def test_a_holding_that_never_checks_is_shown_to_bet_always():
    sized = betting.river(["45%", "30%"], board="Kh9h5c2d3h", pot=20, stack=80, bets=[0.5, 1.5])
    bars = betting.views.holdings_view(point_at(sized, ("check",))).bars
    assert {bets for _, checks, bets in (bar.details for bar in bars) if checks == "0%"} == {"100%"}
