"""The benchmarks are too long to run here, but the spots that they make up must be accepted."""

import importlib
from pathlib import Path

import pytest

import pokerkit_lab as lab


@pytest.fixture
def benchmark(monkeypatch):
    """Imports one by its name."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    return importlib.import_module


def test_every_random_spot_is_a_table_with_something_at_stake(benchmark):
    for spot in map(benchmark("push_fold").random_spot, range(200)):
        assert lab.pushfold.big_blind_worth(**spot) > 0


def test_a_table_is_solved_with_each_field_and_without_it(benchmark, monkeypatch):
    icm = benchmark("icm")
    monkeypatch.setattr(icm, "in_turn", lambda first, second: (1, 1, first(), second()))
    faults = {}
    icm.solving(faults)
    assert list(faults.values()) == [False] * len(icm.FIELD_TARGET_SECONDS)
