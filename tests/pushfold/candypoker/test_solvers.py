import pytest

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.pushfold.candypoker import solvers

EXACT = pushfold.solve([10, 10])


def test_gamma_counts_mixed_hands_and_wrong_ones():
    strategy = EXACT.strategy.copy()
    strategy.loc["AA", "SB"], strategy.loc["32o", "BB vs SB"] = 0.999999, 1e-6
    s = pushfold.score([10, 10], strategy)
    assert s.gamma == {
        "SB": ("AA", *EXACT.gamma["SB"]),
        "BB vs SB": (*EXACT.gamma["BB vs SB"], "32o"),
    }
    assert (s.level, s.total) == (2, 4)
    assert "AA" in pushfold.score([10, 10], {"SB": "KK", "BB vs SB": ""}).gamma["SB"]


@pytest.mark.parametrize(
    "solver",
    ["simple-numeric", "single-permutation", "permutation", "quick-solver", "accurate-solver"],
)
def test_each_solver_improves_on_the_best_to_date(solver):
    s = pushfold.solve([10, 10], solver=solver)
    steps = [tuple(row) for row in s.sequence.iloc[:, 1:].itertuples(index=False)]
    assert len(steps) > 1
    assert steps == sorted(set(steps), reverse=True)
    assert steps[-1] == pytest.approx((s.level, s.total, s.exploitability))


def test_the_accurate_chain_comes_close_and_does_not_claim_more():
    s = pushfold.solve([10, 10], solver="accurate-solver")
    assert (s.level, s.converged) == (1, False)
    assert s.ev[0] == pytest.approx(EXACT.ev[0], abs=1e-4)


def test_a_chain_on_three_players_with_a_lock():
    chain = {
        "short": [
            {"solver": "simple-numeric", "args": {"factor": 0.5, "stride": 12, "ttl": 1}},
            {"solver": "permutation"},
        ]
    }
    s = pushfold.solve([3, 3, 3], locked={"BTN": "30%"}, solver="short", chains=chain)
    assert s.range("BTN") == lab.Range("30%")
    assert s.exploitability < 0.01


def test_the_permutations_leave_one_hand_mixed():
    ways = solvers._ways(2, 4)
    assert len(set(ways)) == len(ways) == solvers._count_ways(2, 4) == 4 + 2 * 2 * 3
    assert max(sum(0 < mix < 1 for mix in way) for way in ways) == 1


def test_a_cap_that_leaves_nothing_to_vary():
    chains = {"x": [{"solver": "permutation", "args": {"max_candidates": 1}}]}
    assert pushfold.solve([10, 10], solver="x", chains=chains).strategy.isin([0, 1]).all(axis=None)
