"""Each argument in a chain does what the manual says, within the range that it gives."""

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.game.push_fold import PushFoldTable
from pokerkit_lab.pushfold.candypoker.chains import read_step
from pokerkit_lab.pushfold.candypoker.solvers import measure
from pokerkit_lab.solvers.exact.gains import ExactGame

GAME = ExactGame(PushFoldTable.read([15, 15]).payoffs, players=2)
FREE = np.array([True, True])
EVEN = np.full((2, 169), 0.5)


def candidates(arguments, start=EVEN, solver="numeric-sequence"):
    step = read_step(solver, arguments)
    return list(step.candidates(GAME, measure(GAME, start, FREE), FREE))


def solve(*steps):
    chain = [{"solver": solver, "args": arguments} for solver, arguments in steps]
    return pushfold.solve([15, 15], solver="mine", chains={"mine": chain})


def test_numeric_sequence_is_simple_numeric():
    new, old = (solve((name, {"factor": 0.3})) for name in ("numeric-sequence", "simple-numeric"))
    assert new.strategy.equals(old.strategy)


def test_factor_and_stride_give_the_blend():
    first = candidates({"factor": 0.2, "stride": 3, "ttl": 1})[0]
    aces = first.strategy[:, 0]
    assert aces == pytest.approx([1 - 0.5 * 0.8**3] * 2)


@pytest.mark.parametrize(("epsilon", "aces"), [(0, 0.875), (0.12, 0.875), (0.13, 1)])
def test_clamp_epsilon_is_how_near_to_pure_is_rounded(epsilon, aces):
    first = candidates({"factor": 0.5, "stride": 2, "ttl": 1, "clamp-epsilon": epsilon})[0]
    assert first.strategy[0, 0] == aces


@pytest.mark.parametrize("ttl", [1, 4])
@pytest.mark.parametrize(
    ("sequence_type", "field"),
    [("level-sequence", "level"), ("total-sequence", "total"), ("norm-sequence", "error")],
)
def test_sequence_type_ranks_and_ttl_stops(sequence_type, field, ttl):
    arguments = {"factor": 0.2, "stride": 30, "ttl": ttl, "sequence-type": sequence_type}
    found = candidates(arguments)
    best = np.argmin([getattr(each.quality, field) for each in found])
    assert len(found) == best + 1 + ttl
    kept = solve(("numeric-sequence", arguments)).strategy.to_numpy().T
    assert kept == pytest.approx(found[best].strategy)


def test_ranking_by_norm_gives_up_level_for_less_exploitability():
    quick = ("quick-solver", {})
    fine = {"factor": 0.01, "stride": 50, "ttl": 5}
    by_all = solve(quick, ("numeric-sequence", fine | {"sequence-type": "special"}))
    by_norm = solve(quick, ("numeric-sequence", fine | {"sequence-type": "norm-sequence"}))
    assert by_norm.exploitability < by_all.exploitability
    assert by_norm.level > by_all.level


@pytest.mark.parametrize("delta", [0, 0.02, 0.1])
def test_delta_keeps_the_hands_that_gain_little_by_changing(delta):
    start = np.zeros((2, 169))
    start[:, ::2] = 1
    gains = GAME.score(start).gains
    gain_by_changing = np.where(start == 1, -gains, gains)
    should_change = gain_by_changing > delta * gains.max(axis=1, keepdims=True)
    first = candidates({"factor": 1, "stride": 1, "ttl": 1, "delta": delta}, start)[0]
    assert ((first.strategy != start) == should_change).all()
    assert (should_change.sum() < (gain_by_changing > 0).sum()) == (delta > 0)


def test_min_level_stops_at_the_first_check_that_reaches_it():
    slow = {"factor": 0.1, "stride": 20}
    levels = [each.quality.level for each in candidates(slow)]
    lowest = min(levels)
    assert len(candidates(slow | {"min-level": lowest})) == levels.index(lowest) + 1 < len(levels)
    assert len(candidates(slow | {"min-level": lowest - 1})) == len(levels)
    assert candidates({"min-level": 169}) == []


@pytest.mark.parametrize("name", ["grid", "grid-size"])
@pytest.mark.parametrize("grid", [1, 7])
def test_the_grid_spaces_the_mixed_frequencies(name, grid):
    start = pushfold.solve([15, 15]).strategy.to_numpy().T
    [found] = candidates({name: grid}, start, "permutation")
    steps = grid * found.strategy
    assert steps == pytest.approx(steps.round())
    assert (found.strategy % 1 != 0).any() == (grid > 1)


@pytest.mark.parametrize(
    ("solver", "name", "accepted", "refused"),
    [
        ("numeric-sequence", "factor", [1e-9, 1], [0, 1.01]),
        ("numeric-sequence", "stride", [1, 1000], [0, 1001, 1.5]),
        ("numeric-sequence", "ttl", [1, 1000], [0, 1001]),
        ("numeric-sequence", "clamp-epsilon", [0, 0.5], [-1e-9, 0.51]),
        ("numeric-sequence", "sequence-type", ["special"], ["total", 1]),
        ("numeric-sequence", "delta", [0, 1], [-0.1, 1.01]),
        ("numeric-sequence", "min-level", [0, 169], [-1, 170]),
        ("permutation", "grid-size", [1, 1000], [0, 1001]),
        ("permutation", "max_candidates", [1, 10**6], [0, 10**6 + 1]),
    ],
)
def test_limits(solver, name, accepted, refused):
    for value in accepted:
        assert list(read_step(solver, {name: value}).keywords.values()) == [value]
    for value in [*refused, None, True, "1", [1], float("nan")]:
        with pytest.raises(lab.InputError, match=f"^{name} must be"):
            read_step(solver, {name: value})
