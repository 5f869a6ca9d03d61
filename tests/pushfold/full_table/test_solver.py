"""The sampled solver, against the exact one, the reference cases and its own stated errors."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.pushfold import big_blind_worth, score, solve
from pokerkit_lab.solvers.sampled import solver

CASES = json.loads((Path(__file__).parents[2] / "cases/full_table.json").read_text())
NINE_AT_TEN, NINE_AT_FOUR = 2, 3
ROUGH = 0.1
BOUNTIES = {"payouts": [50, 30, 20], "bounties": [8, 14, 20], "progressive": 0.5}


@cache
def solved_case(number):
    return solve(CASES[number]["stacks"], **CASES[number]["options"], solver="sampled")


@pytest.mark.parametrize(
    "number", [0, 1, NINE_AT_TEN, pytest.param(NINE_AT_FOUR, marks=pytest.mark.thorough), 4, 5]
)
def test_the_reference_cases(number):
    case, s = CASES[number], solved_case(number)
    worth = big_blind_worth(case["stacks"], **case["options"])
    ours, theirs = (s.ev, case["ev"]) if "ev" in case else (s.prize, case["prize"])
    assert s.converged
    assert not s.exact
    assert s.tolerance == pytest.approx(0.005 * worth)
    assert ours == pytest.approx(theirs, abs=4 * case["stderr"] + 0.005 * worth)
    shares = case["first_in_share"]
    assert s.share[list(shares)].to_dict() == pytest.approx(shares, abs=0.02)
    assert s.exploitability == pytest.approx(np.mean(s.exploitability_bounds))
    assert s.regret.sum() == pytest.approx(s.exploitability)
    assert s.ev.sum() == pytest.approx(0, abs=1e-9)


def misplayed(s, errors):
    """How many hands mostly play against a gain of more than so many standard errors."""
    is_sure = s.gain.abs() > errors * s.gain_stderr
    return (is_sure & ((s.gain > 0) != (s.strategy > 0.5))).to_numpy().sum()


def test_even_the_rarest_decisions_are_sensible_or_unknown():
    s = solved_case(NINE_AT_TEN)
    assert s.strategy.shape == (169, 510)
    assert (s.strategy.loc["AA"] == 1).all()
    assert (s.strategy.loc["K2o"].drop("SB")[s.reach < 1e-3] < 0.5).all()
    assert s.gain.isna().equals(s.gain_stderr.isna())
    assert misplayed(s, errors=4) < s.strategy.size / 2000  # noise alone makes a few
    assert misplayed(s, errors=8) == 0


def test_each_seat_comes_to_exactly_one_decision():
    s = solved_case(NINE_AT_TEN)
    by_seat = s.reach.groupby(lambda name: name.split()[0]).sum()
    assert by_seat.drop("BB").to_numpy() == pytest.approx(1, abs=1e-6)


def test_a_plain_simulation_confirms_the_values():
    s = solved_case(5)
    dealt = s.simulate(2_000_000)
    assert (abs(dealt.ev - s.ev) < 4 * np.hypot(dealt.stderr, s.ev_stderr)).all()
    assert s.winnings["bounties"].sum() == pytest.approx(sum(CASES[5]["options"]["bounties"]))


@pytest.mark.parametrize(
    ("stacks", "options"), [([12, 6, 25], BOUNTIES), ([10, 10], {"folded": [4], "ante": 0.1})]
)
def test_it_agrees_with_the_exact_solver(stacks, options):
    sampled = solve(stacks, **options, solver="sampled")
    exact = solve(stacks, **options)
    rescored = score(stacks, sampled.strategy, **options)
    below, above = sampled.exploitability_bounds
    assert below <= rescored.exploitability <= above
    assert sampled.ev == pytest.approx(exact.ev, abs=sampled.tolerance)
    assert sampled.share.to_numpy() == pytest.approx(exact.share.to_numpy(), abs=0.02)
    assert sampled.reach.to_numpy() == pytest.approx(rescored.reach.to_numpy(), abs=0.001)
    assert exact.exact
    assert exact.exploitability_bounds == (exact.exploitability,) * 2
    assert (exact.gain_stderr == 0).all(axis=None)


def test_over_many_seeds_the_stated_errors_match_the_spread():
    stacks = [12, 6, 25]
    strategy = solve(stacks).strategy  # which is far from an equilibrium with these prizes
    strategy["BB vs BTN"] = strategy["SB"]
    truth = score(stacks, strategy, **BOUNTIES)
    runs = [
        score(stacks, strategy, **BOUNTIES, solver="sampled", tolerance=0.2, seed=seed)
        for seed in range(40)
    ]
    gain_misses = np.array([(run.gain - truth.gain) / run.gain_stderr for run in runs])
    ev_misses = np.array([(run.ev - truth.ev) / run.ev_stderr for run in runs])
    assert np.nanstd(gain_misses, axis=(0, 1)) == pytest.approx(1, abs=0.25)  # at each decision
    assert np.nanmean(gain_misses) == pytest.approx(0, abs=0.15)
    assert np.sqrt(np.mean(ev_misses**2)) == pytest.approx(1, abs=0.25)
    bounds = np.array([run.exploitability_bounds for run in runs])
    assert (
        np.mean((bounds[:, 0] < truth.exploitability) & (truth.exploitability < bounds[:, 1]))
        >= 0.9
    )


def test_the_seed_fixes_the_answer_whatever_the_workers():
    spot = {"stacks": [5, 9, 3, 12, 7], "payouts": [5, 3, 2], "field": [8, 20], "tolerance": 0.02}
    one, three = solve(**spot, workers=1), solve(**spot, workers=3)
    assert one.strategy.equals(three.strategy)
    assert one.gain.equals(three.gain)
    assert np.array_equal(one.ev, three.ev)
    assert not solve(**spot, seed=1).gain.equals(one.gain)


def test_one_worker_starts_no_thread(monkeypatch):
    monkeypatch.setattr(runtime, "worker_count", lambda workers: workers or 4)
    monkeypatch.setattr(runtime, "ThreadPoolExecutor", lambda *_: pytest.fail("a pool was made"))
    solve([5, 9, 3, 12], payouts=[5, 3, 2], field=[8, 20], tolerance=ROUGH, workers=1)


def test_a_small_table_measures_its_rarest_call_closely():
    """It comes up in 5% of hands. By its reach alone, its error would be 0.09 big blinds."""
    s = solve([12, 6, 25], **BOUNTIES, solver="sampled")
    assert s.gain_stderr["BB vs BTN+SB"].mean() < 0.05 * s.table.big_blind_worth


def test_locks_hold_and_the_rest_adapt():
    nit = lab.Range("QQ+, AKs:0.37")
    s = solve([10] * 4, locked={"bb v sb": nit}, tolerance=0.02)
    assert s.locked == ("BB vs SB",)
    assert s.range("BB vs SB").weights == pytest.approx(nit.weights)
    assert s.share["SB"] == pytest.approx(1)
    assert s.converged
    assert score([10] * 4, s.strategy, tolerance=ROUGH).regret[-1] > 0.1


def test_a_player_who_is_all_in_from_posting_has_no_decision():
    s = solve([9, 0.1, 8, 7, 0.6], ante=0.125, tolerance=ROUGH)
    assert (s.strategy[["CO", "CO vs HJ", "BB vs CO"]] == 1).all(axis=None)
    assert s.gain[["CO", "BTN", "BB vs CO"]].isna().all(axis=None)
    assert s.reach["BTN"] == 0
    assert s.gain["BTN vs CO"].notna().all()
    assert "BTN: never reached" in repr(s)


def test_a_decision_that_the_deck_cannot_supply_is_never_reached():
    aces = dict.fromkeys(["HJ", "CO vs HJ", "BTN vs HJ+CO"], "AA")
    s = solve([10] * 5, locked=aces, tolerance=ROUGH)
    assert s.reach["SB vs HJ+CO+BTN"] == 0
    assert s.gain["SB vs HJ+CO+BTN"].isna().all()
    assert s.gain["SB vs HJ+CO"].isna().loc[["AA", "AKs", "KK"]].tolist() == [True, True, False]


def test_aces_fold_on_the_bubble_of_a_satellite():
    s = solve([30, 10, 10, 1.5], payouts=[1, 1, 1], tolerance=0.001)
    assert s.strategy.loc["AA", "BTN vs CO"] == 0
    assert s.strategy.loc["AA", "CO"] == 1


def test_with_nothing_at_stake_there_is_no_advice():
    with pytest.raises(lab.InputError, match="nothing is at stake"):
        solve([4, 5, 6, 7], payouts=[1, 1, 1, 1], tolerance=ROUGH)


@pytest.mark.parametrize("stacks", [[14, 9, 22, 4, 11, 18], [3, 30, 3, 30, 3, 30]])
def test_a_start_near_or_far_leads_to_an_equilibrium(stacks):
    options = CASES[4]["options"]
    tolerance = 0.01 * big_blind_worth(stacks, **options)
    assert solve(stacks, **options, start=solved_case(4), tolerance=tolerance).converged


def test_neither_a_rough_answer_nor_a_poor_start_leaves_blunders():
    satellite = {"stacks": [10] * 5, "payouts": [100] * 4}
    rough = solve(**satellite, tolerance=0.8)
    assert rough.strategy.loc["KK", "BB vs HJ+CO+SB"] == 0
    assert misplayed(solve([30] * 5, tolerance=0.02), errors=5) == 0
    for_chips = solve([10] * 5, tolerance=ROUGH)
    assert solve(**satellite, start=for_chips).strategy.loc["AA", "BB vs CO+BTN"] == 0


def test_money_that_everyone_is_sure_of_changes_no_range():
    def shares(prizes):
        tolerance = 0.02 * big_blind_worth([5] * 4, payouts=prizes)
        return solve([5] * 4, payouts=prizes, tolerance=tolerance).share[["CO", "BTN", "SB"]]

    flat, steep = shares([1030, 1020, 1010, 1000]), shares([30, 20, 10])
    assert flat.to_numpy() == pytest.approx(steep.to_numpy(), abs=0.04)


def test_an_exact_solve_takes_a_start():
    s = solve([10, 11], start=solve([10, 10], solver="sampled", tolerance=ROUGH))
    assert s.exact
    assert s.converged


def test_a_run_that_stops_short_says_so(monkeypatch):
    monkeypatch.setattr(solver, "_EFFORT", 50)
    s = solve([10] * 4, tolerance=0.01)
    assert not s.converged
    assert s.exploitability > s.tolerance
    assert "only a rough answer" in s.spot
    assert "against a tolerance of 0.01" in repr(s)


@pytest.mark.parametrize("stage", ["Pricing endings", "Solving", "Measuring", "Dealing"])
def test_each_stage_reports_progress_and_can_be_stopped(stage):
    def interrupt(label, _share):
        if label == stage:
            raise KeyboardInterrupt

    token = runtime.listener.set(interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            solve([10] * 4, tolerance=ROUGH)
    finally:
        runtime.listener.reset(token)


def test_a_chain_of_the_users_may_be_named_sampled():
    s = solve([10, 10], solver="sampled", chains={"sampled": [{"solver": "quick-solver"}]})
    assert s.exact


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": [10] * 11}, "at most 10.*players_left.*field"),
        ({"solver": "exact"}, "'exact' takes two or three players"),
        ({"solver": "quick-solver"}, "'quick-solver' takes two or three players"),
        ({"tolerance": 0}, "tolerance must be"),
        ({"tolerance": 1e-9}, "ask for a larger tolerance"),
        ({"start": "last"}, "start must be"),
        ({"locked": {"UTG": "AA"}}, "a table of 4 has no seat 'UTG'"),
        (
            {"locked": {"BB vs CO+SB": "AA", "BB vs SB+CO": "KK"}},
            "BB vs CO.SB: two keys name this decision",
        ),
    ],
)
def test_bad_spots(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        solve(**{"stacks": [10] * 4} | options)


def test_a_start_must_have_as_many_players():
    with pytest.raises(lab.InputError, match="start is for 2 players, and stacks has 4"):
        solve([10] * 4, start=solve([10, 10]))


def random_spot(seed):
    """In turn: chips; tiny stacks; a satellite; bounties; and a satellite with other tables."""
    rng = np.random.default_rng(seed)
    players = int(rng.integers(4, 11))
    stacks = rng.uniform(2, 25, players).round(1)
    options = [{"ante": 0.125}, {"bb_ante": 1}][rng.choice(2)]
    match seed % 5:
        case 1:
            stacks[rng.choice(players, 2, replace=False)] = rng.uniform(0.1, 1.5, 2).round(2)
        case 2:
            options["payouts"] = [1] * (players - 1)
        case 3:
            options["payouts"] = 100 / np.arange(1, players)
            options |= {"bounties": rng.integers(5, 30, players), "progressive": 0.5}
        case 4:
            options |= {"payouts": [1] * (players + 3), "field": rng.uniform(1, 30, 5).round(1)}
    return stacks, options


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(50))
def test_a_random_spot_converges_and_aces_fold_only_with_reason(seed):
    stacks, options = random_spot(seed)
    s = solve(stacks, **options)
    assert s.converged
    folds_aces = s.strategy.loc["AA"] < 0.5
    assert not (folds_aces & (s.gain.loc["AA"] > 4 * s.gain_stderr.loc["AA"])).any()
    assert "payouts" in options or not folds_aces.any()
