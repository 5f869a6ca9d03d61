"""Raises at a table: that the answers are poker, and the errors, locks, limits and long solves."""

import functools
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.betting import preflop
from pokerkit_lab.betting.transfers import HAND_ERROR, typical_error
from pokerkit_lab.solvers.table import solver
from pokerkit_lab.solvers.table.learner import Learner

PUSH_OR_FOLD = {"sizes": [], "limp": False}
FOUR = {"stack": [18, 25, 12, 20], "bb_ante": 1}


@functools.cache
def three():
    return preflop([25, 25, 25])


@functools.cache
def six():
    return preflop([25] * 6, bb_ante=1, tolerance=0.04)


def played(solved, seat):
    return solved.first_in.loc[seat].sum()


@pytest.mark.parametrize(
    "table",
    [
        {"stack": [7, 12, 9], "ante": 0.1},
        {"stack": [4, 15, 9], "bb_ante": 1, "payouts": [65, 35]},
        {"stack": [9, 0.4, 6], "folded": [5], "payouts": [50, 30, 20], "bounties": [5] * 4},
    ],
)
def test_three_seats_with_no_sizes_and_no_limp_play_push_or_fold(table):
    options = {key: value for key, value in table.items() if key != "stack"}
    exact = lab.pushfold.solve(table["stack"], **options)
    solved = preflop(**table, **PUSH_OR_FOLD, tolerance=1e-4)
    assert_allclose(solved.ev, exact.ev, atol=5e-4 * exact.table.big_blind_worth)
    assert solved.range("BTN shove").share == pytest.approx(exact.share["BTN"], abs=0.005)


def test_a_fuller_table_with_no_sizes_and_no_limp_plays_push_or_fold():
    stacks = [8, 5, 12, 9, 7]
    sampled = lab.pushfold.solve(stacks, ante=0.125)
    solved = preflop(stacks, ante=0.125, most_in=5, **PUSH_OR_FOLD)
    allowed = 4 * np.hypot(solved.ev_stderr, sampled.ev_stderr) + 0.005
    assert (abs(solved.ev - sampled.ev) < allowed).all()
    assert_allclose(solved.first_in.shove, sampled.share[solved.first_in.index], atol=0.02)


def test_opens_widen_with_position_and_the_big_blind_defends_widely():
    shares = six().first_in.sum(axis=1)
    assert shares.is_monotonic_increasing
    assert 0.15 < shares["LJ"] < 0.27
    assert 0.35 < shares["BTN"] < 0.55
    assert six().frequencies("BB vs BTN open")["fold"] < 0.25
    assert six().frequencies("BB vs LJ open")["fold"] < 0.4


def test_the_usual_calls_leave_out_those_that_the_model_flatters():
    assert six().frequencies("HJ vs LJ open")["call"] < 0.1
    assert six().actions("CO vs LJ open, HJ call") == ("fold", "raise to 7.5", "all-in")
    assert "call" in six().actions("BB vs LJ open, HJ call")
    assert "call" not in six().actions("SB vs LJ open")
    assert six().multiway < 0.1
    assert six().shut_out < 0.03


def test_a_call_that_shuts_others_out_is_drawn_with_a_caution():
    solved = preflop(**FOUR, sizes=[2], tolerance=1)
    footnote = lab.plots.strategy.view(solved, "SB vs CO open, BTN call").caption.footnote
    assert "makes those behind fold" in footnote
    assert "flatters" in lab.plots.strategy.view(solved, "SB vs CO open").caption.footnote
    assert "flatters" not in lab.plots.strategy.view(solved, "SB").caption.footnote
    assert solved.actions("raise to 2", "call", "call") == ("fold",)
    assert "the cap on entrants makes somebody fold" in repr(solved)


def test_the_calls_can_be_chosen_apart_from_the_sizes():
    rough = functools.partial(preflop, [20, 20, 20], tolerance=1)
    assert rough(sizes=[2], calls="usual").actions("raise to 2") == ("fold", "all-in")
    assert "call" in rough(calls="all").actions("raise to 2")


def test_the_small_blind_may_always_call_an_all_in():
    assert "call" in preflop([8, 40, 40], tolerance=1).actions("SB vs BTN shove")


def test_pots_that_are_all_checked_down_are_said_to_be():
    said = repr(preflop([1, 25, 25], ante=1, tolerance=1))
    assert "realisation" not in said
    assert "of hands are checked down" in said


def test_sizes_and_stacks_as_people_type_them():
    in_chips = preflop([1500] * 3, blinds=(10, 20), sizes=[[50], [160]], limp=False, tolerance=20)
    assert in_chips.actions("raise to 50") == ("fold", "call", "raise to 160", "all-in")
    assert preflop("12bb", blinds=(50, 100), tolerance=100).spot.startswith(
        "Heads-up with 1,200 chips"
    )
    with pytest.warns(lab.NotationWarning, match="no 3-bet but all-in, as the least is to 4"):
        preflop(20, sizes=[[2.5], [3]], tolerance=1)


def test_the_opens_are_near_published_ones():
    """GTO Wizard's button, three-handed with no ante, opens 38.6% at 25 big blinds."""
    assert three().first_in.open["BTN"] == pytest.approx(0.386, abs=0.02)


def test_a_short_stack_shoves_over_an_open():
    short = preflop([25, 12, 25], bb_ante=1, tolerance=0.003).frequencies("SB vs BTN open")
    deep = preflop([40, 40, 40], bb_ante=1, tolerance=0.003).frequencies("SB vs BTN open")
    assert short["all-in"] > max(0.15, 2 * deep["all-in"])


def test_a_middle_stack_tightens_on_a_bubble():
    chips = preflop([25, 8, 40], tolerance=0.003)
    bubble = preflop([25, 8, 40], payouts=[65, 35], tolerance=0.003)
    assert played(bubble, "BTN") < played(chips, "BTN") - 0.03
    assert bubble.prize.sum() == pytest.approx(100, abs=1e-6)


@pytest.mark.parametrize(
    ("stacks", "options", "first"),
    [([20, 20], {}, "BB"), ([20, 20], {"folded": [20]}, "SB"), ([20, 20, 20], {}, "SB")],
)
def test_a_limped_pot_is_worth_what_the_realisation_model_says(stacks, options, first):
    """The small blind has the button only at a table of two."""
    ranges = {"SB": lab.Range("50%"), "BB": lab.Range("random")}
    locks = {"SB": {"limp": ranges["SB"]}, "BB vs SB limp": "check"}
    locks |= {"BTN": "fold"} if len(stacks) == 3 else {}
    solved = preflop(stacks, locked=locks, tolerance=0.01, **options)
    order = [first, *ranges.keys() - {first}]
    pot = lab.betting.realisation([ranges[seat] for seat in order], pot=2, stack=19)
    limps = solved.frequencies("SB")["call"]
    expected = limps * (pot.ev[order.index("SB")] - 1) - (1 - limps) / 2
    assert solved.ev[solved.players.index("SB")] == pytest.approx(expected, abs=1e-5)


def test_the_transfers_are_close_to_those_of_the_final_ranges():
    found = three().learnt
    game = three().game
    flop = [game.tree.line(node) for node in game.flops.nodes].index(("raise to 2", "fold", "call"))
    opens, _, calls = three().ranges("raise to 2", "fold", "call")
    final = lab.betting.realisation([calls, opens], pot=4.5, stack=23)
    used = found.learner.transfers[flop]
    hands = [final.by_hand(player).weight.reindex(three().strategy().index) for player in (0, 1)]
    gained = np.nansum(hands[0] * used[0]) - np.nansum(hands[1] * used[1])
    assert gained == pytest.approx(final.ev[0] / 4.5 - final.equity[0], abs=typical_error() / 2)


def test_the_game_is_the_same_at_any_tolerance_and_seed():
    rough, other = (preflop(**FOUR, tolerance=tol, seed=seed) for tol, seed in [(1, 0), (0.05, 1)])
    assert_array_equal(rough.learnt.learner.transfers, other.learnt.learner.transfers)


def test_the_models_error_is_what_a_wrong_model_would_change(monkeypatch):
    solved = preflop(20, sizes=[2], limp=False)
    true_transfers = lab.betting.table.calculate.transfers_at_any_depth

    def with_error(sign):
        error = np.array([[sign * typical_error()], [0]])
        wrong = lambda ratio, ranges: true_transfers(ratio, ranges) + error  # noqa: E731
        monkeypatch.setattr(lab.betting.table.calculate, "transfers_at_any_depth", wrong)
        return preflop(20, sizes=[2], limp=False)

    more, less = with_error(1), with_error(-1)
    assert_allclose(solved.model_error, abs(more.ev - less.ev) / 2, rtol=0.25)
    moved = abs(more.frequencies("raise to 2") - less.frequencies("raise to 2")) / 2
    assert solved.frequency_errors("raise to 2")["fold"] == pytest.approx(moved["fold"], rel=0.5)
    flipped = abs(more.strategy("raise to 2") - less.strategy("raise to 2")).max(axis=1) > 0.9
    assert flipped.any()
    assert all(hand in solved.close("raise to 2") for hand in flipped.index[flipped])


def test_close_hands_are_those_with_a_small_lead_and_are_marked():
    close = three().close("BB vs BTN open")
    values = three().values("BB vs BTN open")
    best, second = np.sort(values.to_numpy())[:, :-3:-1].T
    lead, is_close = best - second, np.array([hand in close for hand in values.index])
    assert lead[is_close].max() < HAND_ERROR * 13.5  # the largest pot that sees a flop from here
    assert lead[is_close].mean() < lead[~is_close].mean() / 3
    assert "72o" not in close
    grid = lab.plots.strategy.view(three(), "BB vs BTN open")
    assert [cell.notes[0] == "≈" for cell in grid.cells] == [c.name in close for c in grid.cells]
    assert "≈ is close" in grid.caption.footnote


def test_a_checked_down_pot_has_no_model_to_be_wrong():
    solved = preflop(15, after_flop="check-down")
    assert not solved.model_error.any()
    assert solved.close().share == 0
    assert "± model" not in repr(solved)


def test_a_lock_by_name_gets_the_best_replies_and_its_cost():
    locks = {"button": {"open": "60%"}}
    wide = preflop([25, 25, 25], locked=locks, start=three())
    assert wide.range("BTN open") == lab.Range("60%")
    assert (
        wide.frequencies("BB vs BTN open")["fold"] < three().frequencies("BB vs BTN open")["fold"]
    )
    assert_allclose(wide.lock_cost, three().ev - wide.ev)
    assert wide.lock_cost[0] > 0.03
    assert "When first in, BTN is assumed to raise to 2 with" in wide.spot
    assert wide.close().share == 0
    assert_allclose(preflop([25, 25, 25], locked=locks).lock_cost, wide.lock_cost)


def test_a_lock_at_the_equilibrium_costs_nothing():
    same = preflop([25, 25, 25], locked={(): three().strategy()}, start=three())
    assert abs(same.lock_cost[0]) < three().model_error[0] / 2


def test_the_unit_of_chips_does_not_matter():
    in_big_blinds = preflop([20, 14], sizes=[2.5], ante=0.1)
    for sizes in ([2.5], [500]):
        in_chips = preflop([4000, 2800], blinds=(100, 200), sizes=sizes, ante=20)
        assert in_chips.actions() == ("fold", "call", "raise to 500", "all-in")
        assert_allclose(in_chips.ev, 200 * in_big_blinds.ev, atol=in_chips.tolerance)


def test_any_number_of_workers_gives_the_same_answer():
    for table in (FOUR, {"stack": [9, 14, 12]}):
        alone, shared = (preflop(**table, tolerance=0.1, workers=count) for count in (1, 3))
        assert_array_equal(alone.ev, shared.ev)
        assert_array_equal(alone.model_error, shared.model_error)
        assert alone.exploitability == shared.exploitability


@pytest.mark.parametrize("table", [FOUR, {"stack": [18, 12, 20]}], ids=["sampled", "exact"])
@pytest.mark.parametrize("label", ["Solving", "Trying"])
def test_ctrl_c_gives_a_solution_to_go_on_from(table, label):
    heard = []

    def stop_once(step, share):
        heard.append(step)
        if sum(each.startswith(label) for each in heard) == 3 and step.startswith(label):
            raise KeyboardInterrupt

    token = runtime.listener.set(stop_once)
    with pytest.raises(KeyboardInterrupt, match=r"stopped after.*`start`") as stopped:
        preflop(**table, tolerance=0.02)
    runtime.listener.reset(token)
    so_far = stopped.value.solution
    assert so_far.converged == (label == "Trying")
    assert np.isnan(so_far.model_error).all()
    assert "Exploitable by" in repr(so_far)
    with pytest.raises(lab.InputError, match="stopped before it found its errors"):
        so_far.close()
    before = pickle.dumps(so_far.learnt.learner.regrets)
    finished = preflop(**table, tolerance=0.02, start=so_far)
    assert finished.converged
    assert finished.iterations > so_far.iterations
    assert pickle.dumps(so_far.learnt.learner.regrets) == before


def test_a_start_from_another_spot_is_refused():
    with pytest.raises(lab.InputError, match="other stacks, prizes or betting"):
        preflop([25, 25, 25], payouts=[65, 35], start=three())
    with pytest.raises(lab.InputError, match=r"what lab\.betting\.preflop returns"):
        preflop([25, 25, 25], start=lab.pushfold.solve([9, 9]))
    with pytest.raises(lab.InputError, match=r"what lab\.betting\.postflop returns"):
        lab.betting.postflop(["AA", "KK"], board="2c2d7h8sJc", pot=1, stack=1, start=three())


def test_a_solver_that_runs_out_of_iterations_says_so(monkeypatch):
    monkeypatch.setattr(solver, "MOST_ITERATIONS", 100)
    solved = preflop(15, tolerance=1e-9)
    assert (solved.converged, solved.iterations) == (False, 100)
    assert "only a rough answer" in solved.spot


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"stack": 200, "sizes": range(2, 100)}, "the limit is 40,000: use fewer sizes"),
        ({"stack": [40] * 9, "most_in": 9, "limp": "all"}, "lower most_in, or let only the small"),
        ({"stack": 60}, "29.5 pots behind.*forbid limps, or set after_flop to 'check-down'"),
        ({"stack": [25] * 6, "tolerance": 1e-6}, "ask for a larger tolerance"),
        ({"stack": 20, "after_flop": "realized"}, "after_flop must be"),
        ({"stack": 20, "limp": "sb"}, "or 'all'"),
    ],
)
def test_what_cannot_be_solved_is_refused_before_any_learning(monkeypatch, table, message):
    monkeypatch.delattr(Learner, "iterate")
    with pytest.raises(lab.InputError, match=message):
        preflop(**table)


def test_a_solution_can_be_pickled():
    copied = pickle.loads(pickle.dumps(three()))
    assert copied.range("BTN open") == three().range("BTN open")
    assert repr(copied) == repr(three())
