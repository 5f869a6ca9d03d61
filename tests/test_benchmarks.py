"""The benchmarks are too long to run here. This tests their harness, and the spots they make up."""

import importlib
import json
from pathlib import Path

import pytest

import pokerkit_lab as lab


@pytest.fixture
def benchmark(monkeypatch):
    """Imports one by its name."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    return importlib.import_module


@pytest.fixture
def harness(benchmark, monkeypatch, tmp_path):
    """With a record of its own, on a machine whose yardstick takes a tenth of a second."""
    harness = benchmark("_harness")
    record = tmp_path / "recorded.json"
    record.write_text(json.dumps({"toy": {"time": 10, "ratio": 20, "growth": 10, "memory": 100}}))
    monkeypatch.setattr(harness, "RECORD", record)
    monkeypatch.setattr(harness, "yardstick", lambda: 0.1)
    monkeypatch.delenv("RECORD", raising=False)
    return harness


def test_a_target_is_met_or_missed_and_neither_fails(harness, capsys):
    with harness.Bench("toy") as bench:
        bench.seconds("time", 2, at_most=0.5)
        bench.speedup("ratio", 16, at_least=15)
        bench.speedup("new ratio", 0.1, at_least=15)
        bench.megabytes("memory", 120, at_most=500)
        bench.growth("growth", 11)
        bench.check("all is well", holds=True)
    assert capsys.readouterr().out.splitlines()[-5:] == [
        "| time | 2 s | at most 500 ms | missed | 2.00 |",
        "| ratio | 16 times | at least 15 times | met | 1.25 |",
        "| new ratio | 0.1 times | at least 15 times | missed | not recorded |",
        "| memory | 120 MB | at most 500 MB | met | 1.20 |",
        "| growth | 11 times |  |  | 1.10 |",
    ]


def test_a_wrong_answer_fails_after_the_rest_is_printed(harness, capsys):
    with pytest.raises(SystemExit, match="not true that they agree"), harness.Bench("toy") as bench:
        bench.check("they agree", holds=False)
        bench.speedup("ratio", 20, at_least=15)
    assert "| met |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("kind", "name", "figure", "target"),
    [
        ("seconds", "time", 3, {"at_most": 5}),
        ("speedup", "ratio", 7, {"at_least": 2}),
        ("growth", "growth", 30, {}),
        ("megabytes", "memory", 160, {"at_most": 500}),
    ],
)
def test_a_regression_fails_even_within_its_target(harness, kind, name, figure, target):
    with pytest.raises(SystemExit, match=f"Regression. {name}"), harness.Bench("toy") as bench:
        getattr(bench, kind)(name, figure, **target)


@pytest.mark.parametrize("yardsticks", [(0.5, 0.5), (0.1, 0.5), (0.5, 0.1)])
def test_a_slow_machine_or_a_slow_spell_is_no_regression(harness, monkeypatch, yardsticks):
    monkeypatch.setattr(harness, "yardstick", iter(yardsticks).__next__)
    with harness.Bench("toy") as bench:
        bench.seconds("time", 5)


def test_a_ratio_to_a_stored_time_never_fails(harness, capsys):
    with harness.Bench("toy") as bench:
        bench.speedup("ratio", 0.01, at_least=3, can_regress=False)
    assert "| missed |" in capsys.readouterr().out


def test_a_crash_is_not_hidden(harness):
    with pytest.raises(ZeroDivisionError), harness.Bench("toy") as bench:
        bench.speedup("ratio", 1 / 0)


def test_recording_takes_new_figures_unless_an_answer_is_wrong(harness, monkeypatch):
    monkeypatch.setenv("RECORD", "1")
    with harness.Bench("toy") as bench:
        bench.seconds("time", 9)
        bench.speedup("ratio", 1, can_regress=False)
    with pytest.raises(SystemExit), harness.Bench("toy") as bench:
        bench.megabytes("memory", 1)
        bench.check("they agree", holds=False)
    recorded = json.loads(harness.RECORD.read_text())
    assert recorded == {"toy": {"time": 90, "ratio": 20, "growth": 10, "memory": 100}}


def test_every_random_spot_is_a_table_with_something_at_stake(benchmark):
    for spot in map(benchmark("push_fold").random_spot, range(200)):
        assert lab.pushfold.big_blind_worth(**spot) > 0


def test_a_table_is_solved_with_each_field_and_without_it(benchmark, harness, monkeypatch):
    icm = benchmark("icm")
    monkeypatch.setattr(icm, "in_turn", lambda first, second: (1, 1, first(), second()))
    with harness.Bench("icm") as bench:
        icm.solving(bench)
    assert len(bench.rows) == len(icm.FIELD_TARGET_SECONDS)
