"""The whole tournament: a small one against the one-hand solver, and the stored one's claims."""

import json
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pokerkit_lab as lab
from pokerkit_lab._core import store
from pokerkit_lab.build import tournament
from pokerkit_lab.cards import HAND_CHANCES, HAND_NAMES, HAND_OF

CHIPS = 6
DECISIONS = ["BTN", "SB", "BB vs SB", "SB vs BTN", "BB vs BTN", "BB vs BTN+SB"]


def build_small(monkeypatch, stored=None):
    """The table of a small tournament, as if `stored` were the file."""
    load = store.load
    monkeypatch.setattr(tournament, "CHIPS", CHIPS)
    if stored is not None:
        monkeypatch.setattr(
            store, "load", lambda name: stored if name == "tournament" else load(name)
        )
    return lab.build.compute("tournament", workers=1)


@pytest.fixture(scope="module")
def small():
    with pytest.MonkeyPatch.context() as monkeypatch:
        return build_small(monkeypatch)


@pytest.fixture(scope="module")
def match():
    return lab.husng.equilibrium((1, CHIPS - 1), blinds=(1, 2)).win


def worth(before, after, *, values, match, shared=False):
    """Each seat's expected prize after a hand, case by case. `values` is by the stacks."""
    again = partial(worth, before, values=values, match=match, shared=shared)
    halves = np.flatnonzero(after % 1)
    if len(halves):
        odd_chip = np.zeros(3)
        odd_chip[halves] = 0.5, -0.5
        return (again(after + odd_chip) + again(after - odd_chip)) / 2
    button, small_blind, big_blind = after
    out = np.flatnonzero(after == 0).tolist()
    if not out:
        as_button, as_small_blind, as_big_blind = values[small_blind, big_blind, button]
        return np.array([as_big_blind, as_button, as_small_blind])
    if len(out) == 2:
        prizes = np.full(3, 50.0)
        lead = 0 if shared else np.sign(before[out[0]] - before[out[1]])
        prizes[out] = 25 + 5 * lead, 25 - 5 * lead
        return prizes
    posts_small, posts_big = {0: (2, 1), 1: (2, 0), 2: (1, 0)}[out[0]]
    prizes = np.full(3, 20.0)
    prizes[posts_small] = 30 + 20 * match.SB[after[posts_small]]
    prizes[posts_big] = 30 + 20 * match.BB[after[posts_big]]
    return prizes


def as_ranges(rows):
    return {name: lab.Range(row[HAND_OF]) for name, row in zip(DECISIONS, rows, strict=True)}


def scored_hands(table, strategy, values, **rules):
    """Each state's hand by `pushfold.score`, and the worth that its `ev` is counted from."""
    by_stacks = dict(zip(map(tuple, table["stacks"]), values, strict=True))
    for stacks, rows in zip(table["stacks"], strategy, strict=True):
        value = partial(worth, stacks, values=by_stacks, **rules)
        yield lab.pushfold.score(stacks, as_ranges(rows), blinds=(1, 2), value=value), value(stacks)


@pytest.mark.parametrize(("prefix", "tolerance"), [("", 1e-4), ("shared_", 3e-3)])
def test_each_hand_is_an_equilibrium_that_gives_the_values_back(small, match, prefix, tolerance):
    strategy, values = small[f"{prefix}strategy"], small[f"{prefix}value"]
    hands = scored_hands(small, strategy, values, match=match, shared=bool(prefix))
    for (hand, start), expected in zip(hands, values, strict=True):
        assert_allclose(start + hand.ev, expected, rtol=0, atol=1e-9)
        assert hand.exploitability <= tolerance


def test_the_best_response_to_icm_solves_its_bellman_equation(small, match):
    values = small["best_v_icm"].diagonal(axis1=1, axis2=2)
    hands = scored_hands(small, small["icm_strategy"], values, match=match)
    best = [start + hand.ev + hand.regret for hand, start in hands]
    assert_allclose(best, values, rtol=0, atol=1e-7)


def test_the_better_hand_can_come_second_whatever_the_stacks():
    game = tournament.Tournament(CHIPS, tournament.PRIZES)
    state = game.stacks.tolist().index([3, 2, 1])
    order = tournament.PLACES[3].tolist().index([1, 3, 2])
    all_three_in = (state, -1, order)
    assert game.paid[all_three_in].tolist() == [50, 30, 20]
    assert game.with_second_place("by_cards").paid[all_three_in].tolist() == [50, 20, 30]


def test_a_rebuild_keeps_an_equilibrium(small, monkeypatch):
    assert lab.build.same("tournament", build_small(monkeypatch, small), small)


def test_a_rebuild_mends_a_strategy_and_its_values(small, monkeypatch):
    strategy = small["strategy"].copy()
    strategy[-1, DECISIONS.index("BTN"), HAND_NAMES.index("AA")] = 0
    damaged = small | {"strategy": strategy, "value": small["value"] + 1}
    rebuilt = build_small(monkeypatch, damaged)
    assert not lab.build.same("tournament", rebuilt, damaged)
    assert rebuilt["strategy"][-1, DECISIONS.index("BTN"), HAND_NAMES.index("AA")] == 1
    assert_allclose(rebuilt["value"], small["value"], rtol=0, atol=0.05)


def test_no_line_up_makes_money_or_beats_the_best_response():
    table = lab.build.stored("tournament")
    own = {name: table[name].diagonal(axis1=1, axis2=2) for name in table if "_v_" in name}
    for name in own:
        assert_allclose(table[name].sum(axis=-1), 100, rtol=0, atol=1e-9)
    assert (own["equilibrium_v_icm"] <= own["best_v_icm"] + 1e-8).all()
    assert (own["icm_v_equilibrium"] <= own["best_v_equilibrium"] + 1e-8).all()
    regret = own["best_v_equilibrium"] - table["value"]
    assert -1e-8 < regret.min() <= regret.max() < 0.001


def test_the_stored_play_by_icm_is_the_one_hand_solvers():
    table = lab.build.stored("tournament")
    state = table["stacks"].tolist().index([11, 5, 29])
    hand = lab.pushfold.solve([11, 5, 29], blinds=(1, 2), payouts=[50, 30, 20])
    assert_array_equal(hand.strategy.columns, DECISIONS)
    assert_allclose(table["icm_strategy"][state], hand.strategy.T, rtol=0, atol=1e-4)


def test_the_published_tournament(published):
    paper = json.loads(published("ganzfried_sandholm_2008.json").read_text())
    table = lab.build.stored("tournament")
    chips = (300 * table["stacks"]).tolist()
    assert len(chips) == paper["nonterminal_states"]

    errors = paper["icm_error_usd"]
    icm = np.array([lab.icm(stacks, paper["payouts"]) for stacks in chips])
    for values in (table["shared_value"], table["by_cards_value"]):
        size = np.abs(values - icm)
        worst = size.max(axis=1).argmax()
        assert chips[worst] == errors["at_stacks"]
        assert size.mean() == pytest.approx(errors["mean"], abs=0.006)
        assert_allclose(values[worst], errors["computed"], rtol=0, atol=0.03)

    grids = [paper["tables"][number]["grid"] for number in ("5", "7", "9", "6", "8", "10")]
    theirs = np.array([[grid[hand] for hand in HAND_NAMES] for grid in grids])
    ours = table["strategy"][chips.index([paper["equal_stacks"]] * 3)]
    assert ((np.abs(ours - theirs) > 0.5).sum(axis=1) <= 2).all()
    assert_allclose(ours @ HAND_CHANCES, theirs @ HAND_CHANCES, rtol=0, atol=0.015)

    # With our values as the payoffs, their ranges meet their own rule for stopping.
    values = dict(zip(map(tuple, table["stacks"]), table["value"], strict=True))
    match = lab.husng.equilibrium((1, 44), blinds=(1, 2)).win
    value = partial(worth, [15] * 3, values=values, match=match)
    hand = lab.pushfold.score([15] * 3, as_ranges(theirs), blinds=(1, 2), value=value)
    assert hand.regret.max() < 0.001
