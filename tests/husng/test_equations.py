import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.sparse.linalg import spsolve

import pokerkit_lab as lab
from pokerkit_lab import husng

TABLE = lab.rankings.table()


def odds(text):
    """Of being dealt a hand of the range and winning with it, of losing with it, and of folding."""
    held = TABLE[[hand in lab.Range(text) for hand in TABLE.index]]
    win = held.equity @ held.combos / 1326
    return win, held.combos.sum() / 1326 - win, 1 - held.combos.sum() / 1326


def test_the_matrix_for_four_chips_each():
    w, x, f = odds("60%")
    h = 0.5  # where a blind puts someone all-in, we play every hand
    chances = [
        # b1 s1 b2 s2 b3 s3 b4 s4 b5 s5 b6 s6 | b
        [0, 0, 0, h, 0, 0, 0, 0, 0, 0, 0, 0, 0],  # b1
        [0, 0, h, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],  # s1
        [0, 0, 0, 0, 0, 0, 0, h, 0, 0, 0, 0, 0],  # b2
        [f, 0, 0, 0, 0, 0, w, 0, 0, 0, 0, 0, 0],  # s2
        [0, f, 0, 0, 0, 0, 0, 0, 0, 0, 0, w, 0],  # b3
        [0, 0, f, 0, 0, 0, 0, 0, 0, 0, w, 0, 0],  # s3
        [0, 0, 0, f, 0, 0, 0, 0, 0, 0, 0, 0, w],  # b4
        [0, 0, 0, 0, f, 0, 0, 0, 0, 0, 0, 0, w],  # s4
        [0, 0, 0, x, 0, f, 0, 0, 0, 0, 0, 0, w],  # b5
        [0, 0, x, 0, 0, 0, f, 0, 0, 0, 0, 0, w],  # s5
        [0, 0, 0, 0, 0, 0, 0, h, 0, 0, 0, 0, h],  # b6
        [0, 0, 0, 0, 0, 0, x, 0, f, 0, 0, 0, w],  # s6
    ]
    system = husng.equations(4, "60%", ties=False, last_stack=False)
    assert " ".join(system.labels) == "b1 s1 b2 s2 b3 s3 b4 s4 b5 s5 b6 s6"
    assert_allclose(system.A.toarray(), np.eye(12) - np.array(chances)[:, :12], atol=1e-14)
    assert_allclose(system.frame().b, np.array(chances)[:, 12], atol=1e-14)
    assert system.equation("s3") == f"s3 = {f:.4f} b2 + {w:.4f} b6"
    assert system.equation("s5") == f"s5 = {w:.4f} + {x:.4f} b2 + {f:.4f} b4"


def test_the_optimum_obeys_the_sources_equations_for_s3_and_s5():
    m = husng.solve(4, ties=False)
    s, b, x = m.win.SB, m.win.BB, TABLE.equity
    for stack, all_in, fold in ((3, x * b[6], b[2]), (5, x + (1 - x) * b[2], b[4])):
        played = m.strategy.loc[stack, "SB"]
        assert s[stack] == pytest.approx(
            TABLE.combos @ (played * all_in + (1 - played) * fold) / 1326, abs=1e-14
        )


shares = st.integers(5, 100).map("{}%".format)
matches = st.fixed_dictionaries(
    {
        "stack": st.tuples(st.integers(1, 30), st.integers(1, 30)),
        "blinds": st.sampled_from([(1, 2), (2, 3), (1, 1), (5, 10)]),
        "ante": st.integers(0, 2),
        "opponent": st.just("random") | st.tuples(shares, shares),
        "ties": st.booleans(),
    }
)


@given(matches, shares)
def test_rows_are_probabilities_and_a_direct_solve_agrees(match, ours):
    system, m = husng.equations(strategy=ours, **match), husng.score(strategy=ours, **match)
    mirror = husng.equations(strategy=match["opponent"], **match | {"opponent": ours})
    moving = np.eye(len(system.b)) - system.A.toarray()
    assert min(moving.min(), system.b.min()) >= 0
    assert_allclose(
        moving.sum(axis=1) + system.b + mirror.b[::-1], 1, atol=1e-13
    )  # their winning is our losing
    assert_allclose(m.win[["BB", "SB"]].to_numpy().ravel(), spsolve(system.A, system.b), atol=1e-12)
    assert_allclose(
        m.hands[["BB", "SB"]].to_numpy().ravel(),
        spsolve(system.A, np.ones(len(system.b))),
        rtol=1e-11,
    )


@given(matches, shares, shares, st.data())
def test_changing_one_range_moves_every_chance_the_same_way(match, ours, other, data):
    before = husng.score(strategy=ours, **match).win
    table = pd.DataFrame(ours, before.index, before.columns)
    table.iloc[data.draw(st.integers(0, len(table) - 1)), data.draw(st.integers(0, 1))] = other
    change = (husng.score(strategy=table, **match).win - before).to_numpy()
    assert change.min() > -1e-13 or change.max() < 1e-13


def test_every_form_of_a_strategy_means_the_same():
    m = husng.score(10, ("40%", "22+,AKs:0.25"))
    ranges = pd.DataFrame({"BB": [lab.Range("22+,AhKh")] * 19, "SB": "40%"}, range(19, 0, -1))
    shuffled = m.strategy.iloc[-3::-1, ::-1]
    for form in (("40%", "22+,AsKs"), ranges, m.strategy, shuffled):
        assert husng.score(10, form).win.equals(m.win)


def test_a_table_survives_a_csv_file(tmp_path):
    m = husng.solve(5, blinds=(0.5, 1))
    m.strategy.to_csv(tmp_path / "s.csv")
    again = husng.score(5, pd.read_csv(tmp_path / "s.csv", index_col=[0, 1]), blinds=(0.5, 1))
    assert again.converged
    assert again.chance == pytest.approx(m.chance, abs=1e-14)


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (np.ones((38, 169)), "strategy: a range is"),
        (pd.DataFrame(np.nan, [[1], ["SB"]], TABLE.index), "not a frequency"),
        (pd.DataFrame({"SB": "AA", "BB": "AA"}, range(1, 10)), "no row for a stack of 10"),
        (pd.DataFrame({"SB": "AA", "BB": "AA"}, range(1, 30)), "no stack and seat of this match"),
        (pd.DataFrame({"SB": 0.5, "BB": 0.5}, range(1, 20)), "a range is"),
        (pd.DataFrame({"hand": ["AA"]}), "a table of shape"),
        ({"SB": "AA", "BB": "AA"}, "strategy: .*'SB'"),
        (["AA", "KK"], "hands or seats"),
        ("AZ", "strategy: .*AZ"),
    ],
)
def test_a_strategy_of_the_wrong_shape(strategy, cause):
    with pytest.raises(lab.InputError, match=cause):
        husng.score(10, strategy)


def test_a_match_that_never_ends():
    with pytest.raises(lab.InputError, match="never ends"):
        husng.score(10, "", opponent="")


def test_the_last_stack_stays_if_play_reaches_it():
    with pytest.raises(lab.InputError, match="reaches a stack of 19"):
        husng.equations(10, "random", opponent="50%", last_stack=False)
