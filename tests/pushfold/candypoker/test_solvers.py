import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.pushfold.candypoker import solvers
from pokerkit_lab.pushfold.game import Game, Nearby
from pokerkit_lab.pushfold.table import read_table

EXACT = pushfold.solve([10, 10])


def test_gamma_counts_mixed_hands_and_wrong_ones():
    strategy = EXACT.strategy.copy()
    strategy.loc["AA", "SB"], strategy.loc["32o", "BB vs SB"] = 0.999999, 1e-6
    s = pushfold.score([10, 10], strategy)
    assert s.gamma == {"SB": ("AA", *EXACT.gamma["SB"]), "BB vs SB": (*EXACT.gamma["BB vs SB"], "32o")}
    assert (s.level, s.total) == (2, 4)
    assert "AA" in pushfold.score([10, 10], {"SB": "KK", "BB vs SB": ""}).gamma["SB"]


@pytest.mark.parametrize(
    "solver", ["simple-numeric", "single-permutation", "permutation", "quick-solver", "accurate-solver"]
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
    assert len(set(ways)) == len(ways) == 4 + 2 * 2 * 3
    assert max(sum(0 < mix < 1 for mix in way) for way in ways) == 1


@pytest.mark.parametrize("stacks", [[5, 9], [5, 9, 7]])
def test_the_local_polynomial_is_exact(stacks):
    game, rng = Game(read_table(stacks, (1, 2), 0, 0, [3, 2], ()).payoffs, len(stacks)), np.random.default_rng(0)
    strategy = rng.random((len(game.histories), 169))
    near, entries = Nearby(game, game.terms, strategy), rng.choice(strategy.size, 12, replace=False)
    for entry in entries:
        near.add(entry)
    strategy.flat[entries] += (change := rng.random(12))
    for gains in (near.after(change)[0], near.gains_after(change[None])[0]):
        assert_allclose(gains, game.gains(game.deals(strategy)).ravel(), atol=1e-14)


def test_a_chain_file_may_name_other_chains(tmp_path):
    chains = {"format": 1, "mine": [{"solver": "inner"}], "inner": [{"solver": "quick-solver", "args": {}}]}
    (tmp_path / "c.json").write_text(json.dumps(chains), encoding="utf-16")
    mine = pushfold.solve([8, 8], solver="mine", chains=tmp_path / "c.json")
    assert mine.strategy.equals(pushfold.solve([8, 8], solver="quick-solver").strategy)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": [{"solver": "permutation"}, {"solver": "nope"}]}', "step 2 of chain 'a': solver must be"),
        ('{"a": [{"solver": "simple-numeric", "args": {"factor": 2}}]}', "step 1 of chain 'a': factor"),
        ('{"a": [{"solver": "simple-numeric", "args": {"speed": 2}}]}', "step 1 .* takes factor, stride, ttl"),
        ('{"a": [{"solver": "b"}], "b": [{"solver": "a"}]}', "chain 'a' calls itself"),
        ('{"a": ["permutation"]}', 'step 1 .* has a "solver"'),
        ('{"a": []}', "one or more steps"),
        ('{"a": [], "a": []}', "given twice"),
        ('{"exact": []}', "a solver's name"),
        ('{"format": 2}', "upgrade"),
        (
            json.dumps({f"c{n}": [{"solver": f"c{n + 1}" if n < 15 else "permutation"}] * 9 for n in range(16)}),
            "at most 100",
        ),
        ("[1]", "expected"),
        ("{", "not JSON"),
        ("[" * 100_000, "not JSON"),
    ],
    ids=range(13),
)
def test_a_bad_chain_file(tmp_path, text, cause):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(lab.InputError, match=f"c.json: .*{cause}"):
        pushfold.solve([8, 8], solver="a", chains=tmp_path / "c.json")


def test_a_cap_that_leaves_nothing_to_vary():
    chains = {"x": [{"solver": "permutation", "args": {"max_candidates": 1}}]}
    assert pushfold.solve([10, 10], solver="x", chains=chains).strategy.isin([0, 1]).all(axis=None)
