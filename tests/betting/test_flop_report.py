"""A report over flops, against each flop solved alone and against counts of the deals."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from math import comb

import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._core import runtime
from pokerkit_lab._views import words
from pokerkit_lab.betting import flops as module

RANGES = ["AA, 65s", "QQ, 98s"]
SPOT = {"pot": 10, "stack": 15, "bets": {"flop": [0.5, 1]}, "rake": 0.1, "rake_cap": 2}
FLOPS = ["Kh8d2c", "Qh7h4d", "AsAhAd", "7c4d3h"]
ACTIONS = ["check", "bet 5", "bet 10"]


def report(ranges=RANGES, **changes):
    options = SPOT | {"flops": FLOPS, "line": "check", "workers": 1} | changes
    return lab.betting.flop_report(ranges, **options)


@cache
def serial():
    return report()


@cache
def alone(flop):
    return lab.betting.postflop(RANGES, board=flop, **SPOT, workers=1)


def deals(flop=""):
    """How many pairs of hands can be dealt beside a flop."""
    first, second = (
        [lab.cards.COMBO_NAMES[combo] for combo in np.flatnonzero(lab.Range(text).weights)]
        for text in RANGES
    )
    texts = [ours + theirs + flop for ours in first for theirs in second]
    cards = [[text[place : place + 2] for place in range(0, len(text), 2)] for text in texts]
    return sum(len(set(each)) == len(each) for each in cards)


@pytest.mark.parametrize("flop", FLOPS)
def test_a_row_is_its_flop_solved_alone(flop):
    row, solved = serial().loc[flop], alone(flop)
    assert row.probability == pytest.approx(deals(flop) / deals() / comb(48, 3))
    assert row.reach == pytest.approx(solved.reach("check"))
    if row.reach:
        assert row[ACTIONS].tolist() == pytest.approx(solved.frequencies("check").tolist())
    assert row[["OOP ev", "IP ev"]].tolist() == pytest.approx(solved.ev)
    equity = lab.equity(RANGES, board=flop).equity
    assert row[["OOP equity", "IP equity"]].tolist() == pytest.approx(equity)
    assert row["IP realisation"] == pytest.approx(solved.ev[1] / (10 * equity[1]))
    assert row.exploitability == solved.exploitability


def test_the_overall_row_counts_every_deal_once():
    assert serial().index.tolist() == [*FLOPS, "overall"]
    overall = serial().loc["overall"]
    weights = np.array([deals(flop) for flop in FLOPS])
    reach = np.array([alone(flop).reach("check") for flop in FLOPS])
    assert np.ptp(weights) > 0
    assert np.ptp(reach) > 0.1
    assert overall.reach == pytest.approx(np.average(reach, weights=weights))
    for action in ACTIONS:
        played = [alone(flop).reach("check", action) for flop in FLOPS]
        assert overall[action] == pytest.approx(weights @ played / (weights @ reach))
    ev = np.average([alone(flop).ev[0] for flop in FLOPS], weights=weights)
    equities = [lab.equity(RANGES, board=flop).equity[0] for flop in FLOPS]
    assert overall["OOP ev"] == pytest.approx(ev)
    fair_part = 10 * np.average(equities, weights=weights)
    assert overall["OOP realisation"] == pytest.approx(ev / fair_part)
    assert np.isnan(overall.probability)


def test_a_row_of_all_flops_counts_for_its_class():
    classes = lab.flops().query("high_card == 'K' and flop.str[2] == '7' and flop.str[4] == '2'")
    table = report(flops=classes[:2], bets=(), line=())
    expected = [weight * deals(flop) for flop, weight in classes[["flop", "weight"]][:2].values]
    assert len(set(classes.weight[:2])) == 2
    assert table.probability[:2].tolist() == pytest.approx(
        np.divide(expected, deals() * comb(48, 3))
    )


def test_a_flop_that_the_ranges_rule_out_has_no_numbers():
    table = report(["AA", "QQ"], flops=["AsAhAd", "Kh8d2c"], line=())
    assert table.probability["AsAhAd"] == 0
    assert table.loc["AsAhAd", "reach":].isna().all()
    numbers = table.loc[:, "reach":]
    np.testing.assert_allclose(numbers.loc["overall"], numbers.loc["Kh8d2c"])
    assert [bar.name for bar in plots.strategy_by_flop.view(table).bars] == ["overall", "K♥ 8♦ 2♣"]


def test_a_line_that_is_never_reached_is_marked():
    spot = {"bets": {"flop": (["all-in"], [])}, "line": "all-in"}
    table = report(["AA", "QQ"], flops=["Kh8d2c", "Qh8d2c"], **spot)
    assert table.reach["Qh8d2c"] == 0
    assert table.loc["Qh8d2c", ["fold", "call"]].isna().all()
    assert table.fold["overall"] == pytest.approx(table.fold["Kh8d2c"])
    assert "never reached" not in table.to_string()
    view = plots.strategy_by_flop.view(table)
    assert [bar.name for bar in view.bars] == ["overall", "K♥ 8♦ 2♣"]
    assert "never reached on Q♥ 8♦ 2♣" in view.caption.footnote

    nowhere = report(["AA", "QQ"], flops=["Qh8d2c"], **spot)
    assert "never reached" in nowhere.to_string()
    with pytest.raises(lab.InputError, match="nobody gets to act after all-in"):
        plots.strategy_by_flop.view(nowhere)


def test_sizes_may_be_given_once_only():
    table = report(flops=iter(FLOPS[:2]), bets={"flop": iter([0.5, 1])})
    pd.testing.assert_frame_equal(table[:2], serial()[:2], check_exact=True)


class Measuring(ThreadPoolExecutor):
    """Keeps each task's future."""

    def __init__(self):
        super().__init__(2)
        self.futures = []

    def submit(self, *task):
        self.futures.append(super().submit(*task))
        return self.futures[-1]


def test_each_flop_is_a_task_that_sends_back_only_its_row():
    with Measuring() as pool:
        table = report(executor=pool)
    pd.testing.assert_frame_equal(table, serial(), check_exact=True)
    sizes = [len(pickle.dumps(future.result())) for future in pool.futures]
    assert len(sizes) == len(FLOPS)
    assert max(sizes) < 1000


def test_processes_give_the_same_numbers():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pd.testing.assert_frame_equal(report(executor=pool), serial(), check_exact=True)


def test_a_dask_client_gives_the_same_numbers():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None}
    cluster = LocalCluster(n_workers=1, threads_per_worker=1, **local)
    with cluster, Client(cluster) as client:
        pd.testing.assert_frame_equal(report(executor=client), serial(), check_exact=True)


def listening(listen, **changes):
    token = runtime.listener.set(listen)
    try:
        return report(**changes)
    finally:
        runtime.listener.reset(token)


def test_progress_counts_the_flops():
    heard = []
    listening(lambda *told: heard.append(told), flops=FLOPS[:2])
    assert [share for label, share in heard if label == "Solving flops"] == [0.5, 1]
    assert "Solving" in dict(heard)


def test_ctrl_c_does_not_carry_a_solution():
    def interrupt(label, _share):
        if label == "Solving":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        listening(interrupt)
    assert not hasattr(stopped.value, "solution")
    assert stopped.value.__context__ is None  # which Dask would send too


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ranges": ["AA"]}, "ranges must be a list of two"),
        ({"flops": [*FLOPS, "AhAh2c"]}, "Ah"),
        ({"flops": [*FLOPS, "AhKd2c3c"]}, "a flop is three cards"),
        ({"flops": []}, "flops must hold a flop or more"),
        ({"flops": None}, "flops must hold a flop or more"),
        ({"ranges": ["AA", "QQ"], "flops": ["AsAhAd"]}, "none that can come"),
        ({"pot": 0}, "pot"),
        ({"stack": -1}, "stack"),
        ({"bets": {"river": [0]}}, r"bets\['river'\]"),
        ({"raises": [-1]}, "raises"),
        ({"rake": 5}, "rake"),
        ({"line": "bet 7"}, "line: 'bet 7' is no action at the start"),
        ({"line": "check, check"}, "line: the street is over"),
        ({"tolerance": 0}, "tolerance"),
        ({"executor": 2}, "executor must be"),
        ({"workers": 0}, "workers"),
    ],
)
def test_bad_input_is_refused_before_any_solve(changes, message, monkeypatch):
    monkeypatch.setattr(module, "postflop", lambda **_spot: pytest.fail("a flop was solved"))
    with pytest.raises(lab.InputError, match=message):
        report(**changes)


def test_the_figure_shows_the_table():
    view = plots.strategy_by_flop.view(serial())
    rows = serial().loc[["overall", *FLOPS]].query("reach > 0")
    assert len(rows) > 2
    for bar, (_, row) in zip(view.bars, rows.iterrows(), strict=True):
        drawn = {key.label: length for key, length in bar.segments.items()}
        assert drawn == pytest.approx((100 * row[ACTIONS[1:]]).to_dict())
        assert bar.details[1] == f"{row['IP ev']:.2f}"
    assert view.headings == ("equity", "EV", "reach")
    often = words.percent(1 - serial().check["overall"])
    assert view.caption.title == f"IP bets {often} of the time on 4 flops"
    assert view.caption.subtitle.startswith("OOP has AA, 65s and IP has QQ, 98s on each flop.")
    assert view.caption.subtitle.endswith("The action so far: OOP checks.")


def test_a_texture_is_the_overall_row_of_its_flops():
    bars = {bar.name: bar for bar in plots.strategy_by_flop.view(serial(), by="texture").bars}
    unpaired = report(flops=[flop for flop in FLOPS if flop != "AsAhAd"])
    assert bars["unpaired"].percent == pytest.approx(100 * (1 - unpaired.check["overall"]))
    chosen = plots.strategy_by_flop.view(serial().query("pairing == 'unpaired'"))
    assert chosen.bars[0].percent == pytest.approx(bars["unpaired"].percent)


def test_the_figure_keeps_the_users_order_and_ignores_their_columns():
    table = serial().assign(note="mine").sort_values("reach")
    played = table.drop("overall").query("reach > 0")
    _overall, *bars = plots.strategy_by_flop.view(table).bars
    assert [bar.details[2] for bar in bars] == played.reach.map(words.percent).tolist()


def test_many_flops_are_shown_by_texture():
    many = serial().loc[FLOPS * 60]
    assert "rainbow" in [bar.name for bar in plots.strategy_by_flop.view(many).bars]
    with pytest.raises(lab.InputError, match="at most 200 flops, not 240"):
        plots.strategy_by_flop.view(many, by="flop")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda _table: lab.boards.report(RANGES, flops=FLOPS), "a table from"),
        (lambda table: table.drop(columns="check"), "must keep its index and its columns"),
        (lambda table: table.reset_index(drop=True), "must keep its index and its columns"),
        (lambda table: table[:0], "nobody gets to act"),
    ],
)
def test_the_figure_refuses_another_table(change, message):
    with pytest.raises(lab.InputError, match=message):
        plots.strategy_by_flop.view(change(serial()))


def test_the_axis_has_no_mark_past_all_of_the_time():
    table = report(["AA, 65s", "QQ"], flops=["Kh8d2c"], bets={"flop": [1]}, line=())
    ax = plots.strategy_by_flop(table)
    assert max(ax.get_xticks()) == 100 < ax.get_xlim()[1]
