import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab._core import store
from pokerkit_lab.build import rankings as build

TABLE = lab.rankings.table()
ORDER = lab.rankings.ordering("equity")


def test_the_blogs_figures():
    assert round(TABLE.equity["ATo"], 5) == 0.62722
    for measure, places in (("equity", [24, 16]), ("equity_squared", [15, 19])):
        percent = np.ceil(TABLE.combos[lab.rankings.ordering(measure)].cumsum() / 13.26)
        assert percent[["JTs", "A8o"]].tolist() == places


def test_the_published_orderings(published):
    def read(name):
        return lab.rankings.ordering(published(f"orderings/{name}.txt"))

    assert read("propokertools_vs_random") == ORDER
    assert read("propokertools_equity_squared") == lab.rankings.ordering("equity_squared")
    for ours, name, least in (
        ("evolved", "propokertools_evolved_6_handed", 0.98),
        ("full_ring", "openholdem_played_to_flop", 0.95),
    ):
        theirs = read(name)
        their_ranks = pd.Series(range(169, 0, -1), index=theirs)
        assert TABLE[ours][theirs].rank().corr(their_ranks) > least


def test_the_published_sklansky_chubukov_numbers(published):
    path = published("sklansky_chubukov.csv")
    numbers = pd.read_csv(path, index_col="hand", dtype={"hand": str}).sc_number
    assert_allclose(TABLE.sklansky_chubukov[numbers.index], numbers, rtol=0, atol=1e-5)


def test_the_exact_measures_rebuild_to_what_is_stored():
    best = TABLE.sklansky_chubukov[["AA", "KK", "AKs"]]
    assert best.round(3).tolist() == [np.inf, 953.995, 554.51]
    assert_allclose(build.sklansky_chubukov(), TABLE.sklansky_chubukov, rtol=1e-11)
    assert_allclose(build.evolved(), TABLE.evolved, atol=1e-12)


@pytest.mark.parametrize("opponents", range(1, 10))
def test_equity_against_each_number_of_opponents(opponents):
    stored = TABLE[f"vs_{opponents}"]
    error = TABLE.get(f"vs_{opponents}_stderr", 0 * TABLE.equity)
    mean = stored @ TABLE.combos / 1326
    assert mean == pytest.approx(1 / (opponents + 1), abs=1e-12 + error.max() / 4)
    fresh, fresh_error = build.sampled((opponents, 999), trials=2_000_000)
    assert 0.8 < ((stored - fresh) / np.hypot(error, fresh_error)).std() < 1.2


def redrawn(table, seed):
    """The table as another draw might give it, whose errors are independent of the first's."""
    rng = np.random.default_rng(seed)
    noise = {
        name: np.sqrt(2) * rng.normal(0, table[error]) for name, error in build.ERROR_OF.items()
    }
    return table | {name: table[name] + noise[name] for name in noise}


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("full_ring", lambda table: table["full_ring"] + 1.5 * table["vs_9_stderr"]),
        ("vs_5", lambda table: table["vs_5"] + 1e-3 * (np.arange(169) == 100)),
        ("vs_6_stderr", lambda table: 1.05 * table["vs_6_stderr"]),
        ("vs_7", lambda table: np.full(169, np.nan)),
        ("vs_2", lambda table: table["vs_2"] + 1e-10),
    ],
)
def test_a_rebuilt_table_may_differ_by_its_errors_and_no_more(name, change):
    stored = store.load("rankings")
    rebuilt = redrawn(stored, seed=0)
    assert lab.build.same("rankings", rebuilt, stored)
    assert not lab.build.same("rankings", rebuilt | {name: change(rebuilt)}, stored)
