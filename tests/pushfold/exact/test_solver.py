import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from numpy.testing import assert_allclose
from scipy.optimize import linprog

import pokerkit_lab as lab
from pokerkit_lab import plots, pushfold
from pokerkit_lab.game.push_fold import PushFoldTable
from pokerkit_lab.showdown.preflop import heads_up
from pokerkit_lab.solvers.exact import tracing
from pokerkit_lab.solvers.exact.gains import ExactGame
from pokerkit_lab.solvers.exact.guess import guess
from pokerkit_lab.solvers.exact.solver import solve

from ...strategies import spots

CASES = json.loads((Path(__file__).parents[2] / "cases/three_handed_equilibria.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["stacks"]))
def test_the_reference_equilibria(case):
    s = pushfold.solve(case["stacks"], ante=case["ante"], payouts=case["payouts"])
    assert_allclose(
        s.prize if case["payouts"] else s.ev, case.get("prize") or case["ev"], rtol=0, atol=1e-5
    )
    assert s.share.to_dict() == pytest.approx(case["share_of_1326_combos"], abs=1e-4)
    assert (s.converged, s.level) == (True, 1)


@pytest.mark.parametrize("stack", [1.5, 7, 10, 23.4, 500])
def test_heads_up_has_the_linear_programmes_value(stack):
    win, tie, lose = np.moveaxis(heads_up.chances(), 2, 0) * 1326
    deals = win + tie + lose
    extra = stack * (win - lose) - deals  # what a call adds for the shover; z is its minimum with 0
    limits = [(0, 1)] * 169 + [(None, 0)] * 169
    best = linprog(
        -np.append(1.5 * deals.sum(axis=1), np.ones(169)),
        np.hstack([-extra.T, np.eye(169)]),
        np.zeros(169),
        bounds=limits,
    )
    s = pushfold.solve([stack, stack])
    assert s.ev.tolist() == pytest.approx([-best.fun / 1326 - 0.5, best.fun / 1326 + 0.5], abs=1e-9)
    assert s.exploitability <= 1e-9


def test_the_published_rational_equilibria(published):
    for case in json.loads(published("heads_up_nash_exact.json").read_text())["solutions"]:
        s = pushfold.solve([case["stack_bb"]] * 2)
        assert s.ev[0] == pytest.approx(float(Fraction(case["sb_ev"])), abs=1e-12)
        assert s.level <= max(
            sum("/" in mix for mix in case[side].values()) for side in ("push", "call")
        )


def test_the_published_papers_and_chart(published):
    paper = json.loads(published("miltersen_sorensen_2007.json").read_text())[
        "single_hand_sb_mixed_hand_by_sb_stack"
    ]
    for stack, hand in paper.items():
        assert (
            hand in pushfold.solve([int(stack), 8000 - int(stack)], blinds=(300, 600)).gamma["SB"]
        )
    jams = json.loads(published("ganzfried_sandholm_2008.json").read_text())["table2_jam_prob"]
    names = [
        "btn",
        "sb_after_fold",
        "bb_after_fold_jam",
        "sb_after_jam",
        "bb_after_jam_fold",
        "bb_after_jam_jam",
    ]
    assert_allclose(
        pushfold.solve([7.5] * 3).share, [jams[name]["single_hand"] for name in names], atol=0.015
    )
    candy = pd.DataFrame(
        json.loads(published("candypoker_published.json").read_text())["hu_1_to_20_step1"]
    )
    ours = pushfold.chart().max_stack
    assert (ours.to_numpy() == candy.loc[ours.index].to_numpy()).sum(axis=0).tolist() == [162, 164]


@given(spots)
@settings(max_examples=25)
def test_any_spot_is_solved_and_real_cards_agree(stake):
    s = pushfold.solve(**stake)
    dealt = s.simulate(400_000)
    assert s.converged
    assert s.ev.sum() == pytest.approx(0, abs=1e-9)
    assert (abs(dealt.ev - s.ev) <= 4.5 * dealt.stderr + 1e-9).all()


@pytest.mark.twin
def test_a_small_simulation():
    s = pushfold.solve([10, 6])
    dealt = s.simulate(3000)
    assert abs(dealt.ev[0] - s.ev[0]) < 4 * dealt.stderr[0]


def test_a_best_response_gains_just_what_is_stated():
    spot = {"stacks": [12, 7, 20], "ante": 0.1, "payouts": [50, 30, 20], "folded": [9]}
    ranges = dict.fromkeys(pushfold.solve(**spot).strategy, "22+,Ax:0.5,KQ")
    s = pushfold.score(strategy=ranges, **spot)
    assert (s.converged, "Not an equilibrium" in repr(s)) == (False, True)
    for seat, name in enumerate(s.seats[:3]):
        better = ranges | {
            decision: s.best_response[decision] for decision in ranges if decision.startswith(name)
        }
        assert pushfold.score(strategy=better, **spot).ev[seat] - s.ev[seat] == pytest.approx(
            s.regret[seat], abs=1e-12
        )
    assert s.exploitability == pytest.approx(s.regret.sum())


def test_gains_are_given_the_hand():
    s = pushfold.solve([10, 10])
    calling = lab.equity(["K5o", s.range("SB")]).equity[0]
    assert s.gain["BB vs SB"]["K5o"] == pytest.approx(20 * calling - 9)
    shoves = lab.strength.shove(
        pot=1.5, risk=9.5, price=0.5, opponent="random", calls=s.range("BB vs SB")
    )
    assert_allclose(s.gain.SB, shoves.value, atol=1e-12)


def test_three_handed_gains_agree_with_the_equity_engine():
    s = pushfold.solve([10, 10, 10])
    calling = lab.equity([s.range("BTN"), s.range("SB vs BTN"), "QJs"]).equity[2]
    assert s.gain["BB vs BTN+SB"]["QJs"] == pytest.approx(30 * calling - 9)


def test_a_locked_decision_stays_and_the_rest_exploit_it():
    s = pushfold.solve([10, 10], locked={"BB vs SB": "22+, A2+"})
    assert s.range("BB vs SB") == lab.Range("22+, A2+")
    assert (s.converged, s.total) == (True, 0)
    assert s.ev[0] > pushfold.solve([10, 10]).ev[0] + 0.05


def test_a_decision_that_never_comes_up_has_no_gain_but_a_sensible_play():
    s = pushfold.solve([10, 10, 10], locked={"BTN": "random"})
    assert s.gain[["SB", "BB vs SB"]].isna().all(axis=None)
    assert s.share["SB"] == pytest.approx(pushfold.solve([10, 10]).share["SB"], abs=0.02)
    assert "never reached" in s._repr_html_()
    assert plots.solution(s)[1].get_title() == "SB: never reached"


@pytest.mark.parametrize("stacks", [[1000, 400], [900, 400, 2000]])
def test_chips_and_big_blinds_give_the_same_strategy(stacks):
    chips = pushfold.solve(stacks, blinds=(150, 300), ante=100, payouts=[65, 35], folded=[700])
    blinds = pushfold.solve(
        np.divide(stacks, 300), ante=1 / 3, payouts=[0.65, 0.35], folded=[7 / 3]
    )
    assert_allclose(chips.strategy, blinds.strategy, atol=1e-7)


def test_a_miss_is_reported(monkeypatch):
    monkeypatch.setattr(tracing, "_MOST_STEPS", 0)
    s = pushfold.solve([10, 10])
    assert not s.converged
    assert "Not an equilibrium" in s._repr_html_()


def test_a_missed_goal_gives_the_best_attempt():
    game = ExactGame(PushFoldTable.read([10, 10]).payoffs, players=2)
    free = np.ones(2, dtype=bool)
    start = guess(game, np.ones((2, 169)), free)
    best = solve(game, start, free, goal=-1)
    assert_allclose(best.strategy.T, pushfold.solve([10, 10]).strategy, atol=1e-7)


@pytest.mark.parametrize(("stacks", "start"), [([10, 10], 0), ([10, 10], 1), ([8, 15, 5], 1)])
def test_the_path_leads_to_an_equilibrium_from_the_worst_guesses(stacks, start):
    table = PushFoldTable.read(stacks)
    game = ExactGame(table.payoffs, table.players)
    found = solve(game, np.full((len(table.decisions), 169), start), ~table.forced, goal=1e-9)
    assert_allclose(found.strategy.T, pushfold.solve(stacks).strategy, atol=1e-5)


@pytest.mark.parametrize("stacks", [[10, 10], [8, 15, 5]])
def test_the_guess_plays_nearly_every_hand_right(stacks):
    table = PushFoldTable.read(stacks)
    fixed = np.ones((len(table.decisions), 169))
    guessed = guess(ExactGame(table.payoffs, table.players), fixed, ~table.forced)
    assert (abs(guessed.T - pushfold.solve(stacks).strategy) > 0.5).mean(axis=None) < 0.05


def test_the_sequence_names_what_made_the_strategy():
    solved = pushfold.solve([10, 10])
    scored = pushfold.score([10, 10], solved.strategy)
    assert solved.sequence.solver.tolist() == ["exact"]
    assert scored.sequence.solver.tolist() == ["given"]


def test_the_display_shows_grids_and_ranges_but_not_gamma():
    s = pushfold.solve([10, 10])
    for shown in (repr(s), s._repr_html_()):
        assert "Heads-up with 10 bb each and no ante, playing for chips." in shown
        assert "ev (bb)" in shown
        assert "SB shoves 58.3% of hands" in shown
        assert shown.rindex("22+, A2s+") < shown.index("AKs")  # both ranges, and then the grids
        assert "gamma" not in shown.lower()


def test_a_chart_marks_its_gaps():
    c = pushfold.chart(depths=[10, 7, 4, 2, 1], blinds=(50, 100))
    assert list(c.solutions) == [1, 2, 4, 7, 10]
    assert c.solutions[7].strategy.equals(pushfold.solve([700, 700], blinds=(50, 100)).strategy)
    assert (c.max_stack.SB["63s"], c.gaps.SB["63s"], c.gaps.SB["AA"]) == (7, True, False)
    assert "7.0*" in c.text("SB")
    assert "7*" in [text.get_text() for text in plots.chart(c, "SB").texts]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": [10] * 4, "solver": "exact"}, r"folded=\["),
        ({"stacks": [10]}, "stacks must hold"),
        ({"stacks": [10, 0]}, r"stacks\[1\]"),
        ({"stacks": [10, 1e9]}, "a million"),
        ({"folded": [5] * 9}, "a table seats 10"),
        ({"folded": [1], "ante": 1}, "all-in"),
        ({"payouts": [0]}, "all 0"),
        ({"locked": {"BTN": "AA"}}, "'SB', 'BB vs SB'"),
        ({"locked": {"SB": "AZ"}}, "locked, SB: cannot read"),
        ({"locked": "AA"}, "a dict"),
        ({"solver": "fast"}, "quick-solver"),
    ],
)
def test_bad_spots(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        pushfold.solve(**{"stacks": [10, 10], **options})
