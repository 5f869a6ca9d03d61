import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import husng
from pokerkit_lab.cards import HAND_NAMES

from .. import naive


@pytest.mark.parametrize(
    ("n", "ties", "chance"), [(4, False, 0.5023874), (75, False, 0.6118907), (75, True, 0.6142811)]
)
def test_known_optima(n, ties, chance):
    m = husng.solve(n, ties=ties)
    assert m.win.loc[n, "SB"] == pytest.approx(chance, abs=5e-8)
    assert m.residual < 1e-14
    assert (list(m.win), list(m.strategy), m.strategy.index[2]) == (
        ["SB", "BB"],
        list(HAND_NAMES),
        (2, "BB"),
    )


def test_the_28_published_runs(published):
    runs = json.loads(published("match_against_shover_published.json").read_text())["runs"]
    assert len(runs) == 28
    for n, run in runs.items():
        m = husng.solve(int(n), ties=False)
        assert_allclose(
            m.win[["BB", "SB"]].to_numpy().ravel()[:-2], run["values"], rtol=0, atol=1e-6
        )
        assert abs(m.strategy.sum(axis=1).to_numpy()[:-2] - 1 - run["shove"]).max() <= 1


def facing(text):
    """By hand: the chances of holding it and winning, tying, losing, or meeting a fold."""
    e = lab.equity(["random", text])
    hands = e.by_hand(0).reindex(HAND_NAMES).fillna(0)
    met = hands.weight * e.deals / (1326 * 1225 * 1712304)
    dealt = lab.rankings.table().combos / 1326
    return np.column_stack(
        [met * hands.win, met * hands.tie, met * (1 - hands.win - hands.tie), dealt - met]
    )


@pytest.mark.parametrize(
    ("shoves", "calls"), [("random", "random"), ("50%", "22+,Ax:0.5"), ("AA", "80%")]
)
def test_matches_value_iteration(shoves, calls):
    odds = {("SB", False): facing(calls), ("BB", False): facing(shoves)}
    truth = naive.best_match(
        19, 2, 4, odds | {(seat, True): facing("random") for seat in ("SB", "BB")}
    )
    m = husng.solve((7, 12), blinds=(1, 3), ante=1, opponent=(shoves, calls))
    assert_allclose(
        m.win, [[truth[stack, "SB"], truth[stack, "BB"]] for stack in range(1, 19)], atol=1e-12
    )
    assert m.chance == m.win.loc[7].mean()
    assert ((m.gain > 1e-12) <= (m.strategy == 1)).all(axis=None)
    assert ((m.gain < -1e-12) <= (m.strategy == 0)).all(axis=None)


@pytest.mark.parametrize("seed", [0, 1])
def test_without_ties_the_search_reaches_the_same_optimum(seed):
    found, best = (
        husng.solve(20, ties=False, method="coordinate-search", seed=seed),
        husng.solve(20, ties=False),
    )
    assert found.converged
    assert found.strategy.equals(best.strategy)
    assert_allclose(found.win, best.win, atol=1e-13)
    assert found.trace.is_monotonic_increasing
    assert found.trace.iloc[-1] == pytest.approx(best.win.sum(axis=None), abs=1e-10)


def test_with_ties_the_search_falls_just_short_and_says_so():
    found = husng.solve(75, method="coordinate-search")
    assert not found.converged
    assert found.gives_up.loc[75, "SB"] == pytest.approx(4e-7, abs=1e-7)
    assert "not the best response" in repr(found)


@pytest.mark.parametrize(
    ("stack", "blinds"), [(500, (10, 20)), (25, (0.5, 1)), (5, (0.1, 0.1 + 0.1))]
)
def test_the_size_of_a_chip_does_not_matter(stack, blinds):
    m, plain = husng.solve(stack, blinds=blinds), husng.solve(50)
    assert m.win.loc[stack].equals(plain.win.loc[50])
    assert m.range(stack, "BB") == plain.range(50, "BB")


def test_a_gain_is_given_the_hand():
    m = husng.solve(10, ties=False)
    x = lab.rankings.table().equity
    assert_allclose(m.gain.loc[10, "BB"], x - m.win.SB[8], atol=1e-14)
    assert m.gain.loc[2, "BB"].isna().all()


def test_a_score_says_what_it_gives_up():
    m = husng.score(75, "50%")
    assert_allclose(m.win + m.gives_up, husng.solve(75).win, atol=1e-14)
    assert m.gives_up.loc[75, "SB"] > 0.01


def test_against_someone_who_never_plays():
    m = husng.solve(20, opponent="")
    assert m.converged
    assert m.chance > 0.99


def test_a_deep_match_is_solved_to_rounding():
    assert husng.solve(2000).residual < 1e-13


@pytest.mark.parametrize("deal", ["cards", "equity"])
@pytest.mark.parametrize(
    ("seat", "match"),
    [
        ("SB", {"stack": 75}),
        ("BB", {"stack": 8, "ties": False}),
        (
            None,
            {
                "stack": (130, 270),
                "blinds": (10, 20),
                "ante": 5,
                "opponent": ("60%", "20%,A2o:0.5"),
            },
        ),
    ],
)
def test_the_simulators_agree_with_the_equations(deal, seat, match):
    for m in (husng.solve(**match), husng.score(strategy=("30%,72o:0.4", "QQ+"), **match)):
        played, seats = m.simulate(200_000, seat=seat, deal=deal), [seat] if seat else ["SB", "BB"]
        assert abs(played.win - m.win.loc[m.stack, seats].mean()) < 4 * played.stderr < 0.005
        assert (
            abs(played.hands - m.hands.loc[m.stack, seats].mean())
            < 4 * played.hands_stderr
            < played.hands / 50
        )


@pytest.mark.twin
@pytest.mark.parametrize("deal", ["cards", "equity"])
def test_a_simulation_depends_on_its_seed_and_not_on_workers(deal):
    m = husng.solve(10, opponent=("70%", "40%"))
    one, two, other = (
        m.simulate(500, deal=deal, seed=s, workers=w) for s, w in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other
    assert abs(one.win - m.chance) < 4 * one.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stack": 0}, "stack must be a number above 0"),
        ({"stack": (5, np.nan)}, r"stack\[1\]"),
        ({"stack": "75"}, "stack must be a number"),
        ({"stack": 10**9}, "limit is 50,000"),
        ({"stack": 10 / 3}, "larger common unit"),
        ({"stack": 600, "method": "coordinate-search"}, "policy-iteration"),
        ({"blinds": (2, 1)}, "small no larger"),
        ({"blinds": 2}, "blinds must be a list"),
        ({"blinds": (0, 2)}, "small blind or an ante"),
        ({"ante": -1}, "ante"),
        ({"ties": "no"}, "True or False"),
        ({"method": "guess"}, "method"),
        ({"opponent": ("AA", "KZ")}, "opponent: .*KZ"),
    ],
)
def test_impossible_matches(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        husng.solve(**{"stack": 75, **options})
