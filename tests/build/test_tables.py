"""The stored tables, and the command that rebuilds them. `make check-all` rebuilds them all."""

import shutil
from itertools import combinations, permutations
from math import comb
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import cli
from pokerkit_lab._core import store
from pokerkit_lab.build import starting_hands
from pokerkit_lab.cards import HAND_NAMES, HAND_OF, combo_index, mask_of, parse


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of the tables that a test may damage."""
    shutil.copytree(store.folder(), tmp_path / "data")
    monkeypatch.setattr(store, "folder", lambda: tmp_path / "data")
    store.load.cache_clear()
    yield tmp_path / "data"
    store.load.cache_clear()


def test_starting_hands_match_the_reference():
    path = Path(__file__).parents[1] / "cases/starting_hands.csv"
    truth = pd.read_csv(path, index_col="hand", dtype={"hand": str})
    table = lab.rankings.table()
    assert_allclose(table[truth.columns], truth.loc[table.index], rtol=0, atol=1e-9)
    heads_up = lab.equity(["random", "random"]).by_hand(0)
    assert_allclose(heads_up.equity, table.equity, rtol=0, atol=1e-12)
    assert table.four_handed @ table.combos / 1326 == pytest.approx(0.25, abs=1e-12)


@pytest.mark.parametrize("hand", ["AA", "JTs", "72o"])
def test_four_handed_equity_agrees_with_sampling(hand):
    sampled = lab.equity([hand, "random", "random", "random"], stderr=2e-4)
    assert abs(sampled.equity[0] - lab.rankings.table().four_handed[hand]) < 4 * sampled.stderr[0]


def test_the_count_of_three_opponents_matches_dealing_them():
    rng = np.random.default_rng(0)
    weights = rng.random((28, 28))
    weights += weights.T
    kinds = [0, 0, 0, 3, 3, 14, 20, 25]  # a deck of eight cards
    weight_of = {(a, b): weights[kinds[a], kinds[b]] for a, b in combinations(range(8), 2)}
    to_one = sum(weight_of.values())
    to_three = 0
    for first, second, third in permutations(weight_of, 3):
        if len({*first, *second, *third}) == 6:
            to_three += weight_of[first] * weight_of[second] * weight_of[third]
    left = np.bincount(kinds, minlength=28).astype(float)
    assert_allclose(starting_hands._deals(weights, left), [to_one, to_three])


def masks_of(boards):
    return np.array([mask_of(parse(board)) for board in boards])


def builders_sums(boards, counts):
    """[measure, hand]: summed over the hand's combos and these boards."""
    return starting_hands.sum_over((masks_of(boards), np.array(counts, np.uint8)))


def test_the_builders_kernel_matches_the_engine_on_a_board():
    board = "Ah7h7c3h2d"
    sums = builders_sums([board], counts=[1])
    for hand in ("KQs", "A2o", "33"):
        equities = lab.equity([hand, "random"], board=board).by_combo(0).equity
        assert_allclose(sums[:2, HAND_NAMES.index(hand)], [equities.sum(), (equities**2).sum()])


def test_the_builders_kernel_matches_the_engine_over_several_boards():
    # The first two are of one class. The next has the same ranks and other ranks in its flush suit.
    boards = ["Ah7h7c3h2d", "As7s7d3s2c", "Ah7h7c3d2h", "Ah7h7c3d2s"]
    counts = [2, 3, 5, 7]
    truth = np.zeros((2, 169))
    for board, count in zip(boards, counts, strict=True):
        for combo, equity in lab.equity(["random"] * 2, board=board).by_combo(0).equity.items():
            truth[:, HAND_OF[combo_index(combo)]] += [count * equity, count * equity**2]
    assert_allclose(builders_sums(boards, counts)[:2], truth, rtol=0, atol=1e-9)
    _, left = starting_hands._sort_into_kinds(masks_of(boards))
    classes = [tuple(row) for row in left]
    assert classes[0] == classes[1]
    assert len(set(classes)) == 3


def test_four_random_hands_share_a_boards_pot_equally():
    four_handed = builders_sums(["Ah7h7c3h2d"], counts=[1])[2]
    assert four_handed.sum() / comb(47, 2) == pytest.approx(0.25, abs=1e-12)


@pytest.mark.parametrize("damage", ["missing", "cut", "flipped", "newer"])
def test_a_damaged_table_names_the_command_that_mends_it(data, damage):
    path = data / "evaluator.npz"
    whole = path.read_bytes()
    path.unlink()
    if damage == "newer":
        np.savez(path, format=2)
    elif damage == "cut":
        path.write_bytes(whole[:9000])
    elif damage == "flipped":
        flipped = bytearray(whole)
        flipped[9000] ^= 1
        path.write_bytes(flipped)
    with pytest.raises(lab.DataError, match="pokerkit-lab build evaluator"):
        lab.evaluate("AhKhQhJhTh")
    assert cli.main(["build", "evaluator", "--check"]) == 1
    assert cli.main(["build", "evaluator"]) == 0
    assert lab.evaluate("AhKhQhJhTh").strength == 7462


def test_the_quick_tables_rebuild_to_what_is_stored():
    assert cli.main(["build", "evaluator", "heads_up", "--check"]) == 0


def test_a_tables_name_decides_how_far_it_may_differ():
    stored = {"value": np.array([30.0])}
    built = {"value": stored["value"] + 1e-10}
    assert lab.build.same("tournament", built, stored)
    assert not lab.build.same("starting_hands", built, stored)
