"""The solver and its judge, against games whose answers are known."""

import ast
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import betting, strength
from pokerkit_lab.solvers import best_response, equilibrium
from pokerkit_lab.solvers.cfr.regrets import CREDITED
from pokerkit_lab.solvers.cfr.solver import FULL, Solver
from pokerkit_lab.solvers.deal import padded
from pokerkit_lab.solvers.heads_up import Play, Situation

from . import programme

CASES = json.loads((Path(__file__).parents[1] / "cases/betting.json").read_text())
BLANK = "2c2d7h8sJc"


def kuhn():
    """Three cards, antes of 1, and one bet of 1."""
    return betting.toy([[1, 1, 1], [1, 1, 1]], tolerance=1).game


@pytest.mark.twin
def test_kuhn_poker_is_worth_minus_an_eighteenth():
    game = kuhn()
    found = equilibrium.solve(game, {}, tolerance=1e-4)
    assert found.exploitability <= 1e-4
    assert found.ev == pytest.approx((-1 / 18, 1 / 18), abs=1e-4)
    facing_a_bet = Situation(0, game.tree.node_after([1]))
    _, calls = game.strategy(found.learnt.plays, facing_a_bet)
    assert_allclose(calls[:3], [0, 1 / 3, 1], atol=0.01)


def test_the_judge_gives_the_known_exploitability_of_random_play_at_kuhn_poker():
    """11/12, as OpenSpiel's tests have it."""
    game = kuhn()
    evenly = Play(np.ones((4, padded(3))), is_locked=np.zeros(4, bool))
    verdict = equilibrium.judge(game, (evenly, evenly))
    assert (verdict.ev[0], verdict.exploitability) == pytest.approx((1 / 8, 11 / 12))


def test_the_judge_imports_nothing_of_the_solver():
    imports = ast.walk(ast.parse(Path(best_response.__file__).read_text(encoding="utf-8")))
    siblings = {
        each.module for each in imports if isinstance(each, ast.ImportFrom) and each.level == 1
    }
    assert siblings == {"deal", "heads_up", "runouts"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']} {case['stack']}")
def test_a_reference_spot_is_within_its_bounds(case):
    spot = dict(case)
    low, high = spot.pop("first_ev_between")
    if spot["game"] == "preflop":
        spot["after_flop"] = "check-down"
    solved = getattr(betting, spot.pop("game"))(**spot)
    assert solved.converged
    assert low - solved.exploitability <= solved.ev[0] <= high + solved.exploitability
    assert solved.ev.sum() == pytest.approx(spot.get("pot", 0))


@pytest.mark.parametrize("bet", [10, 33, 50, 100, 250])
def test_the_clairvoyant_game_gives_the_closed_forms(bet):
    spot = {"board": BLANK, "pot": 100, "stack": 1000, "tolerance": 1e-6}
    solved = betting.river(["AA,33", "KK"], bets=[bet / 100], **spot)
    line = f"bet {bet}"
    bets, _ = solved.ranges(line)
    folds, calls = solved.frequencies(line)
    assert calls == pytest.approx(strength.minimum_defence(pot=100, bet=bet), abs=1e-4)
    assert folds == pytest.approx(strength.fold_equity_needed(pot=100, bet=bet), abs=1e-4)
    bluffs = (bets & "33").combos / bets.combos
    assert bluffs == pytest.approx(strength.bluffing_share(pot=100, bet=bet), abs=1e-4)
    assert solved.ev[0] == pytest.approx(50 + 50 * bet / (100 + bet), abs=1e-4)


TERMS = ["AA", "AKs:0.5", "AhQh", "KQs", "QQ:0.2", "9h8h", "98s:0.7", "55", "Ah5s", "Kc3c"]
small_ranges = st.lists(st.sampled_from(TERMS), min_size=1, max_size=3, unique=True).map(
    lambda terms: ",".join([*terms, "7s6s", "7d6d:0.3"])
)
sizes = st.lists(st.sampled_from([0.25, 0.5, 1, 2]), max_size=2)


@settings(max_examples=20)
@given(
    ranges=st.tuples(small_ranges, small_ranges),
    board=st.sampled_from(["Kh9h5c2d3h", "AdKdQdJdTd", "9c9d5h5dQc"]),
    stack=st.sampled_from([0, 8, 40, 100]),
    bets=st.tuples(sizes, sizes),
    raises=st.tuples(sizes, sizes),
)
def test_a_small_tree_agrees_with_the_linear_programme(ranges, board, stack, bets, raises):
    spot = {"board": board, "pot": 32, "stack": stack, "bets": bets, "raises": raises}
    solved = betting.river(ranges, **spot, tolerance=1e-5)
    assert solved.converged
    assert len(solved.game.tree.endings) == len(list(programme.endings(32, stack, bets, raises)))
    exact = programme.value(ranges, **spot)
    assert solved.ev[0] == pytest.approx(exact, abs=solved.exploitability + 1e-7)


@pytest.mark.twin
@pytest.mark.parametrize("board", ["Kh9h5c2d3h", "AdKdQdJdTd"])
def test_the_sweep_multiplies_as_the_matrices_do(board):
    ranges = ["AA, AK:0.4, 98s, 55, A4s", "AA:0.1, AKs, KQ, 98s, A4o"]
    spot = {"board": board, "pot": 10, "stack": 30, "raises": [1], "tolerance": 1}
    game = betting.river(ranges, **spot).game
    first, second = ([lab.cards.COMBO_NAMES[c] for c in own.combos] for own in game.deal.holdings)
    dealt, edge = np.zeros((2, len(first), len(second)))
    for ours, theirs, chance, share in programme.deals(ranges, board):
        place = first.index(ours), second.index(theirs)
        dealt[place], edge[place] = chance, chance * (2 * share - 1)
    swept = Solver(game, {}, FULL, workers=1)
    evenly = Play(swept.learnt.plays[1].shares.copy(), swept.learnt.plays[1].is_locked)
    swept.iterate(1, workers=1)
    # The first player learns against an even mix, and the second against what the first has learnt.
    plays = (swept.learnt.plays[0], evenly)
    for player, matrices in enumerate([(dealt, edge), (dealt.T, -edge.T)]):
        expected = first_regrets(game, player, plays, *matrices)
        chances = game.deal.holdings[player].weights / game.deal.total
        found = swept.learners[player].regret.reshape(len(expected), -1) * chances
        assert_allclose(found[:, : expected.shape[1]], expected, atol=1e-12)
        assert found.any()


def first_regrets(game, player, plays, dealt, edge):
    """[row, hand]: in pots, the regrets of taking all actions equally often, by dense matrices."""
    tree, payoffs = game.tree, game.payoffs[player]
    regrets = np.zeros((game.layouts[player].rows, len(dealt)))

    def values(node, reach):
        after = np.arange(len(tree))[tree.children(node)]
        if not after.size:
            return (payoffs.fixed[node] * dealt + payoffs.stakes[node] * edge) @ reach / tree.pot(0)
        if tree.player[node] != player:
            theirs = game.strategy(plays, Situation(0, node))[:, : len(reach)]
            return sum(map(values, after, reach * theirs))
        by_action = np.array([values(child, reach) for child in after])
        latest = by_action - by_action.mean(axis=0)
        regrets[game.rows(Situation(0, node))] = latest
        positive = np.maximum(latest, 1e-30)
        gained = (positive * latest).sum(axis=0) / positive.sum(axis=0)  # by the next strategy
        return by_action.mean(axis=0) + CREDITED * gained

    values(0, np.ones(dealt.shape[1]))
    return regrets


@pytest.mark.parametrize(
    ("stack", "antes"),
    [
        (10, {}),
        (3.3, {}),
        (12, {"ante": 0.125}),
        (8, {"bb_ante": 1}),
        (7, {"ante": 0.2, "bb_ante": 1.5}),
        (1.5, {"bb_ante": 1}),
        (1, {}),
        (0.8, {"ante": 0.1}),
        (0.4, {}),
        (0.3, {"ante": 0.5, "bb_ante": 1}),
    ],
)
def test_with_no_limp_and_no_sizes_the_game_is_push_or_fold(stack, antes):
    solved = betting.preflop(stack, sizes=(), limp=False, tolerance=1e-7, **antes)
    exact = lab.pushfold.solve([stack, stack], **antes)
    assert_allclose(solved.ev, exact.ev, atol=1e-7)
    if "fold" in solved.actions():
        assert_allclose(solved.values()["all-in"], exact.gain["SB"], atol=1e-3)
    assert solved.frequencies()["all-in"] == pytest.approx(exact.share["SB"], abs=1e-3)


def test_a_solver_that_runs_out_of_iterations_says_so(monkeypatch):
    monkeypatch.setattr(equilibrium, "MOST_ITERATIONS", 30)
    spot = {"board": BLANK, "pot": 10, "stack": 40, "bets": [0.5, 1]}
    solved = betting.river(["20%", "30%"], **spot, tolerance=1e-9)
    assert (solved.converged, solved.iterations) == (False, 30)
    assert solved.exploitability > 1e-9
    assert "only a rough answer" in solved.spot


@pytest.mark.parametrize("scale", [1e-5, 1e12])
def test_the_unit_of_chips_does_not_matter(scale):
    def solved(unit):
        ranges = ["AA, 33, KQs", "KK, AJs"]
        return betting.river(ranges, board=BLANK, pot=unit, stack=4 * unit, raises=1)

    assert_allclose(solved(scale).ev / scale, solved(1).ev, atol=1e-3)
    assert len(solved(scale).lines) == len(solved(1).lines)


def test_ranges_that_nearly_block_each_other_are_solved():
    ranges = ["AsAh, 3s3h:1e-12", "AsKs, AhKh, KdKc:1e-6"]
    spot = {"board": BLANK, "pot": 10, "stack": 10, "bets": ([1], [1]), "raises": ([], [])}
    solved = betting.river(ranges, **spot)
    assert solved.converged
    assert solved.ev[0] == pytest.approx(programme.value(ranges, **spot), abs=0.01)
