"""The stored tables, and the command that rebuilds them. `make check-all` rebuilds every one in full."""

import shutil
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import cli
from pokerkit_lab._core import store
from pokerkit_lab.build import starting_hands
from pokerkit_lab.cards import HAND_NAMES, mask_of, parse
from pokerkit_lab.evaluator.lookup import lookup_table


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of the tables that a test may damage."""
    shutil.copytree(store.folder(), tmp_path / "data")
    monkeypatch.setattr(store, "folder", lambda: tmp_path / "data")
    store.load.cache_clear()
    yield tmp_path / "data"
    store.load.cache_clear()


def test_starting_hands_match_the_reference():
    truth = pd.read_csv(Path(__file__).parents[1] / "cases/starting_hands.csv", index_col="hand", dtype={"hand": str})
    table = lab.rankings.table()
    assert_allclose(table[truth.columns], truth.loc[table.index], rtol=0, atol=1e-9)
    assert_allclose(lab.equity(["random", "random"]).by_hand(0).equity, table.equity, rtol=0, atol=1e-12)
    assert table.four_handed @ table.combos / 1326 == pytest.approx(0.25, abs=1e-12)


@pytest.mark.parametrize("hand", ["AA", "JTs", "72o"])
def test_four_handed_equity_agrees_with_sampling(hand):
    e = lab.equity([hand, "random", "random", "random"], stderr=2e-4)
    assert abs(e.equity[0] - lab.rankings.table().four_handed[hand]) < 4 * e.stderr[0]


def test_the_count_of_three_opponents_matches_dealing_them():
    rng = np.random.default_rng(0)
    weights = rng.random((28, 28))
    weights += weights.T
    kinds = [0, 0, 0, 3, 3, 14, 20, 25]
    hands = [(set(pair), weights[kinds[pair[0]], kinds[pair[1]]]) for pair in combinations(range(8), 2)]
    three = 6 * sum(x * y * z for (a, x), (b, y), (c, z) in combinations(hands, 3) if len(a | b | c) == 6)
    left = np.bincount(kinds, minlength=28).astype(float)
    assert_allclose(starting_hands._deals(weights, left), [sum(weight for _, weight in hands), three])


def test_the_builders_kernel_matches_the_engine_on_a_board():
    board = "Ah7h7c3h2d"
    sums = starting_hands._sum_over(lookup_table(), np.array([mask_of(parse(board))]), np.ones(1, np.uint8))
    for hand in ("KQs", "A2o", "33"):
        equities = lab.equity([hand, "random"], board=board).by_combo(0).equity
        assert_allclose(sums[:2, HAND_NAMES.index(hand)], [equities.sum(), (equities**2).sum()])


@pytest.mark.parametrize("damage", ["missing", "cut", "flipped", "newer"])
def test_a_damaged_table_names_the_command_that_mends_it(data, damage):
    path = data / "evaluator.npz"
    whole = path.read_bytes()
    path.unlink()
    if damage == "newer":
        np.savez(path, format=2)
    elif damage != "missing":
        path.write_bytes(whole[:9000] + (bytes([whole[9000] ^ 1]) + whole[9001:]) * (damage == "flipped"))
    with pytest.raises(lab.DataError, match="pokerkit-lab build evaluator"):
        lab.evaluate("AhKhQhJhTh")
    assert cli.main(["build", "evaluator", "--check"]) == 1
    assert cli.main(["build", "evaluator"]) == 0
    assert lab.evaluate("AhKhQhJhTh").strength == 7462


def test_the_quick_tables_rebuild_to_what_is_stored():
    assert cli.main(["build", "evaluator", "heads_up", "--check"]) == 0
