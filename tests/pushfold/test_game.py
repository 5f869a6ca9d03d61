"""The game and its solver, judged by a twin that shares no code with them."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from numpy.testing import assert_allclose

from pokerkit_lab import pushfold
from pokerkit_lab.cards import HAND_NAMES
from pokerkit_lab.game.push_fold import decisions_for

from ..strategies import spots
from .judge import judge

DECISIONS = {
    2: ["SB", "BB vs SB"],
    3: ["BTN", "SB", "BB vs SB", "SB vs BTN", "BB vs BTN", "BB vs BTN+SB"],
}
SPOTS = {
    "heads-up": {"stacks": [20, 31], "blinds": (1, 2)},
    "heads-up bubble": {"stacks": [17, 9], "blinds": (1, 2), "payouts": [5, 3], "folded": [4]},
    "side pots": {"stacks": [30, 12, 45], "blinds": (2, 4), "ante": 1, "bb_ante": 4},
    "prizes": {"stacks": [25, 25, 60], "blinds": (2, 4), "payouts": [50, 30, 20], "folded": [9]},
    "all-in from posting": {"stacks": [40, 2, 19], "blinds": (2, 4), "ante": 1, "payouts": [7, 3]},
    "a field and bounties": {
        "stacks": [45, 20, 22],
        "blinds": (2, 4),
        "bb_ante": 4,
        "rank_after_ante": True,
        "payouts": [50, 30, 20, 10],
        "field": [9, 33],
        "bounties": [8, 14, 20],
        "progressive": 0.25,
        "field_bounties": 12,
    },
}
each_spot = pytest.mark.parametrize("spot", SPOTS.values(), ids=SPOTS)


def assert_agrees(solution, verdict):
    assert_allclose(solution.ev, verdict.ev, rtol=0, atol=1e-9)
    assert_allclose(solution.regret, verdict.regret, rtol=0, atol=1e-10)
    for decision, gain in verdict.gain.items():
        assert_allclose(solution.gain[decision], gain, rtol=0, atol=1e-8)


@each_spot
def test_a_random_strategy_scores_as_the_twin_says(spot):
    decisions = decisions_for(len(spot["stacks"]))
    frequencies = np.random.default_rng(0).random((169, len(decisions)))
    strategy = pd.DataFrame(frequencies, HAND_NAMES, decisions)
    verdict = judge(strategy, **spot)
    assert verdict.regret.sum() > 0.1
    assert_agrees(pushfold.score(strategy=strategy, **spot), verdict)


@each_spot
def test_the_twin_cannot_exploit_the_solver(spot):
    solution = pushfold.solve(**spot)
    verdict = judge(solution.strategy, **spot)
    assert verdict.regret.sum() < 1e-9
    assert_agrees(solution, verdict)


def test_the_twin_can_exploit_only_a_locked_decision():
    spot = SPOTS["side pots"]
    solution = pushfold.solve(**spot, locked={"SB vs BTN": "40%"})
    assert judge(solution.strategy, locked=["SB vs BTN"], **spot).regret.sum() < 1e-9
    assert judge(solution.strategy, **spot).regret[1] > 1e-3


@given(spots.filter(lambda spot: len(spot["stacks"]) == 2))
@settings(max_examples=25)
def test_the_twin_cannot_exploit_the_solver_at_any_heads_up_spot(spot):
    solution = pushfold.solve(**spot)
    verdict = judge(solution.strategy, **spot)
    assert verdict.regret.sum() < 1e-9
    assert_allclose(solution.ev, verdict.ev, rtol=0, atol=1e-9)
