"""The three-way table, and its builder. `make check-all` rebuilds all of it."""

import json
import math
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pokerkit_lab as lab
from pokerkit_lab._core import store
from pokerkit_lab.build import three_way as builder
from pokerkit_lab.cards import HAND_NAMES, HAND_OF, RANK_PAIR_OF
from pokerkit_lab.showdown import calculate
from pokerkit_lab.showdown.preflop import heads_up, three_way
from pokerkit_lab.showdown.spot import name_players, read_spot

from ..pushfold.judge import cube


def test_the_reference_counts():
    cases = json.loads((Path(__file__).parents[1] / "cases/three_way_counts.json").read_text())
    columns = [three_way.PLACES.tolist().index(places) for places in cases["places"]]
    for cell in cases["cells"]:
        hands = tuple(HAND_NAMES.index(name) for name in cell["hands"])
        assert cube()[hands][columns].tolist() == cell["deals"]


@pytest.mark.parametrize("out", range(3))
def test_summing_out_a_player_gives_the_heads_up_table(out):
    first, second = np.delete(three_way.PLACES, out, axis=1).T
    endings = np.column_stack([first < second, first == second, first > second]).astype(np.int64)
    counts = cube().sum(axis=out, dtype=np.int64) @ endings
    heads_up_counts = np.rint(heads_up.chances() * 1326 * 1225 * heads_up.BOARDS).astype(np.int64)
    third_hands = math.comb(43, 2)  # the third player has any two of the cards left
    assert_array_equal(counts, heads_up_counts * third_hands)


@pytest.mark.parametrize("job", [(0, 0), (40, 7), (77, 77), (90, 78)])
def test_the_builder_gives_the_stored_rows(job):
    part = builder.count(job)
    assert_array_equal(three_way.counts()[part["rows"]], part["counts"])
    assert (store.folder() / "three_way.npz").stat().st_size < 30e6


@pytest.mark.parametrize("job", [(0, 0), (40, 7), (77, 77), (90, 78)])
def test_the_builder_leaves_out_no_hands_that_can_be_dealt(job):
    first, second = job
    choices = [first == RANK_PAIR_OF, second == RANK_PAIR_OF, second >= RANK_PAIR_OF]
    expected = set()
    for hands in product(*(np.unique(HAND_OF[combos]).tolist() for combos in choices)):
        a, b, c = sorted(hands, reverse=True)
        row = math.comb(a + 2, 3) + math.comb(b + 1, 2) + c
        if three_way.counts()[row].any():
            expected.add(row)
    assert set(builder.count(job)["rows"].tolist()) == expected


def test_an_interrupted_build_resumes_and_leaves_no_table(tmp_path, monkeypatch):
    parts = [[(3, 1), (3, 2)], [(5, 0)], [(9, 4)]]
    done = []
    count = builder.count
    # Load both tables while the real folder can still be found.
    stored = three_way.counts()
    store.load("evaluator")

    def counting(job):
        done.append(job)
        if len(done) == 4:
            raise KeyboardInterrupt
        return count(job)

    monkeypatch.setattr(store, "folder", lambda: tmp_path)
    monkeypatch.setattr(builder, "_parts", lambda: parts)
    monkeypatch.setattr(builder, "count", counting)
    with pytest.raises(KeyboardInterrupt):
        builder.build(1)
    assert [path.name for path in tmp_path.iterdir()] == [".parts"]

    next(tmp_path.glob(".parts/*-1.npz")).write_bytes(b"cut short")
    by_row = builder.build(1)["bytes"].transpose(2, 0, 1).copy()  # [row, order, byte]
    built = by_row.view("<u4")[..., 0]
    assert done[4:] == [(5, 0), (9, 4)]
    rows = np.concatenate([count(job)["rows"] for part in parts for job in part])
    assert_array_equal(built[rows], stored[rows])
    assert not list(tmp_path.iterdir())


def test_equity_uses_it_wherever_the_ranges_allow():
    def method(*ranges):
        return calculate._quickest_exact(read_spot(name_players(ranges)))[1]

    assert method("15%", "22+,AK:0.5", "random") is three_way.tally
    assert method("15%", "AhKh", "random") is not three_way.tally
    e = lab.equity(["random"] * 3)
    assert e.deals == three_way.DEALS
    assert_allclose(e.by_hand(2).equity, lab.rankings.table().vs_2, atol=1e-12)
