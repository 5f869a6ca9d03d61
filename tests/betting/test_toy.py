"""Toy games, against a judge that is written from the rules, and against their closed forms."""

import io
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab.betting import toy

THREE = [[1, 1, 1], [1, 1, 1]]
JQK = {"names": ["J", "Q", "K"]}


def judge(solved, player, responds):
    """A player's part of the pot, by their strategy or by a best response to the other's."""
    spot = solved.setup
    pot, stack, streets = spot["pot"], spot["stack"], spot["streets"]
    ranks = np.arange(len(spot["ranges"][0]))
    share = (1 + np.sign(np.subtract.outer(ranks, ranks))) / 2  # [ours, theirs]
    dealt = np.outer(spot["ranges"][player], spot["ranges"][1 - player])
    if not spot["ties"]:
        np.fill_diagonal(dealt, 0)

    def values(line, reach, put, street, mover, settled):
        """[our rank], summed over the deals that get here."""
        if street == streets or min(put) == stack:
            assert solved.actions(line) == ()
            return (reach * (share * (pot + sum(put)) - put[player])).sum(axis=1)
        assert solved.to_act(line) == mover
        strategy, found = solved.strategy(line).to_numpy().T, []
        for action, taking in zip(solved.actions(line), strategy, strict=True):
            after = reach if mover == player else reach * taking
            if action == "fold":
                won = 0 if mover == player else pot + sum(put)
                found.append(after.sum(axis=1) * (won - put[player]))
            elif action == "call" or (action == "check" and mover == 1):
                found.append(
                    values((*line, action), after, [max(put)] * 2, street + 1, 0, max(put))
                )
            else:
                added = 0 if action in ("check", "all-in") else float(action.split()[-1])
                bets = list(put)
                bets[mover] = stack if action == "all-in" else settled + added
                found.append(values((*line, action), after, bets, street, 1 - mover, settled))
        if mover != player:
            return sum(found)
        return np.max(found, axis=0) if responds else (strategy * found).sum(axis=0)

    return values((), dealt / dealt.sum(), [0, 0], 0, 0, 0).sum()


weights = st.lists(st.sampled_from([0, 0.3, 1, 7]), min_size=9, max_size=9).map(lambda w: [*w, 1])
sizes = st.lists(st.sampled_from([0.5, 1]), max_size=1)


@settings(max_examples=15)
@given(
    ranges=st.tuples(weights, weights.map(lambda each: each[::-1])),
    stack=st.sampled_from([3, 16, 40]),
    bets=st.tuples(sizes, sizes),
    raises=sizes,
    streets=st.integers(1, 2),
    ties=st.booleans(),
)
def test_a_naive_judge_finds_the_same_value_and_exploitability(ranges, **spot):
    solved = toy(ranges, pot=8, **spot, tolerance=1e-3)
    played = [judge(solved, player, responds=False) for player in (0, 1)]
    best = [judge(solved, player, responds=True) for player in (0, 1)]
    assert solved.converged
    assert_allclose(solved.ev, played, atol=1e-10)
    assert solved.exploitability == pytest.approx(sum(best) - 8, abs=1e-10)


def test_the_defaults_are_kuhn_poker():
    kuhn = toy(THREE, **JQK)
    assert kuhn.ev == pytest.approx([17 / 18, 19 / 18], abs=kuhn.tolerance)
    bluffs, queens, kings = kuhn.strategy()["all-in"]
    assert (queens, kings) == pytest.approx((0, 3 * bluffs), abs=1e-3)
    assert kuhn.strategy("check, bet 1").call["Q"] == pytest.approx(bluffs + 1 / 3, abs=1e-3)
    assert repr(kuhn).count("shoves") == 0


@pytest.mark.parametrize("streets", [1, 2, 3, 4])
def test_the_clairvoyants_bluffs_compound(streets):
    spot = {"pot": 1, "stack": (3**streets - 1) / 2, "bets": ([1], []), "streets": streets}
    solved = toy([[9, 0, 1], [0, 1, 0]], **spot)
    assert solved.ev[0] == pytest.approx(0.1 * 1.5**streets, abs=solved.tolerance)
    assert toy(**solved.setup).ev.tolist() == solved.ev.tolist()


@pytest.mark.parametrize(("raises", "gain"), [([], 1 / 18), ([1], 1 / 21)])
def test_the_zero_one_game(raises, gain):
    solved = toy(np.ones((2, 500)), pot=1, stack=4, bets=([], [1]), raises=raises, ties=True)
    assert solved.ev[1] == pytest.approx(1 / 2 + gain, abs=solved.tolerance)


def test_a_river_with_no_blockers_is_a_toy_game():
    spot = {"pot": 10, "stack": 40, "bets": [0.5, 1], "raises": [1], "tolerance": 1e-5}
    real = lab.betting.river(["AA, 99, 33", "KK, 55:0.5"], board="2c2d7h8sJc", **spot)
    ranks = toy([[1, 0, 1, 0, 1], [0, 0.5, 0, 1, 0]], **spot)
    assert ranks.lines == real.lines
    assert ranks.ev == pytest.approx(real.ev, abs=2 * real.tolerance)


@pytest.mark.parametrize(
    ("ties", "equity"), [(False, [0, 1 / 4, 1]), (True, [1 / 12, 1 / 3, 3 / 4])]
)
def test_equity_is_against_the_ranks_that_can_be_met(ties, equity):
    hands = toy([[1, 1, 1], [1, 2, 3]], bets=(), ties=ties).by_combo(0)
    assert_allclose(hands.equity, equity)
    assert_allclose(hands.ev, 2 * np.array(equity), atol=1e-12)


def test_only_the_proportions_of_the_weights_matter():
    tiny = toy([[1e-200, 0, 3e-200], [0, 1e15, 0]])
    assert tiny.ev == pytest.approx(toy([[1, 0, 3], [0, 1, 0]]).ev, abs=1e-9)
    assert tiny.ranges()[1].tolist() == [0, 1e15, 0]


def test_a_table_may_have_the_players_either_way():
    table = pd.DataFrame({"ip": [0, 1, 0], "OOP": [3, 0, 1]}, pd.Index([1, 2, 3], name="rank"))
    in_order = table[["OOP", "ip"]].set_axis(["first", "second"], axis=1)
    for given_as in (table, table.T, table.reset_index(), in_order, in_order.T):
        solved = toy(given_as, locked={(): {3: 1}}, tolerance=None)
        assert solved.setup["ranges"] == [[3, 0, 1], [0, 1, 0]]
        assert solved.strategy()["all-in"].to_dict() == {1: 0, 2: 0, 3: 1}


@pytest.mark.parametrize(
    ("ranges", "play", "words"),
    [
        ([[3, 0, 1], [0, 1, 0]], [0.2, 1, 1], "shove with rank 0 (20%) and rank 2."),
        (np.ones((2, 10)), 0.01, "shove with 1% of the ranks."),
    ],
)
def test_a_caption_says_what_a_lock_does(ranges, play, words):
    assert toy(ranges, locked={(): play}).spot.endswith(words)


A_TABLE = pd.DataFrame({"check": [0, 1, 0.75], "bet 1": [1, 0, 0.25]}, ["K", "Q", "J"])


@pytest.mark.parametrize(
    "play",
    [
        [0.25, 0, 1],
        {"K": 1, "J": 0.25},
        {"bet 1": np.array([0.25, 0, 1])},
        {"check": {"J": 0.75, "Q": 1}},
        A_TABLE,
        A_TABLE["bet 1"],
        pd.read_csv(io.StringIO(A_TABLE.rename_axis("rank").to_csv())),
    ],
)
def test_a_lock_is_read_by_rank(play):
    solved = toy(THREE, **JQK, locked={(): play})
    assert solved.strategy()["all-in"].to_dict() == {"J": 0.25, "Q": 0, "K": 1}
    assert "When first to act, OOP is assumed to shove with J (25%) and K" in solved.spot


def test_the_figure_has_each_ranks_share_of_each_action():
    solved = toy([[1, 1, 2], [1, 1, 1]], **JQK, ties=True, locked={(): [0.5, 0, 1]})
    drawn = plots.numbers(plots.strategy(solved))
    assert drawn.series.unique().tolist() == ["check: 37.5%", "all-in: 62.5%"]
    assert drawn.item.tolist() == 2 * ["J", "Q", "K"]
    assert_allclose(drawn.y, [12.5, 25, 0, 12.5, 0, 50])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ranges": [1, 1]}, "ranges[0] must be a list of numbers"),
        ({"ranges": ["AA", "KK"]}, "ranges[0] must be a list of numbers"),
        ({"ranges": [[1, 1], [1, 1, 1]]}, "has 2 ranks and ranges[1] has 3"),
        ({"ranges": [[1, 1], [0, 0]]}, "ranges[1] has no hands"),
        ({"ranges": [[1, -1], [1, 1]]}, "ranges[0][1] must be a number from 0"),
        ({"ranges": [[0, 1], [0, 1]]}, "allow that with ties"),
        ({"ranges": [[1e-9, 1], [1e-9, 1]]}, "the same rank in all deals, or nearly all"),
        ({"ranges": [pd.Series([2, 2, 1]).value_counts(), [1, 1]]}, "sort its index"),
        ({"ranges": [pd.Series({1: 1, 3: 1}), pd.Series({2: 1, 4: 1})]}, "different ranks"),
        ({"ranges": [pd.Series({"J": 1, "K": 3}), pd.Series({"K": 3, "J": 1})]}, "different ranks"),
        ({"ranges": pd.DataFrame({"rank": [1, 2, 3], "weight": [3, 2, 1]})}, "two lists"),
        ({"ranges": pd.DataFrame([[1, 2], [3, 4]])}, "rows or its columns"),
        ({"bets": [1]}, "stack is needed"),
        ({"pot": 100}, "stack is needed"),
        ({"raises": [1]}, "stack is needed"),
        ({"streets": 2}, "stack is needed"),
        ({"bets": {"turn": [0.5], "river": [0.5]}}, "a street before the first"),
        ({"stack": 9, "streets": 4, "bets": {"river": [1]}}, "at most three"),
        ({"names": ["J", "J", "K"]}, "3 different names"),
        ({"locked": {(): [1, 0]}}, "a frequency for each of the 3 ranks"),
        ({"locked": {(): {"all-in": {3: 1}}}}, "3 is none of the ranks"),
        ({"locked": {(): {"all-in": "AA"}}}, "'AA' is none of the ranks"),
        ({"locked": {(): A_TABLE}}, "no row for the rank 0"),
    ],
)
def test_a_game_that_makes_no_sense_is_refused(changes, cause):
    with pytest.raises(lab.InputError, match=re.escape(cause)):
        toy(**{"ranges": THREE} | changes)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda kuhn: kuhn.by_holding(), "no made hands"),
        (lambda kuhn: kuhn.by_card("check"), "a toy game has no cards"),
        (lambda kuhn: plots.action_gain(kuhn, action="check"), "no grid"),
        (lambda kuhn: plots.action_gain(kuhn, action="call"), "no grid"),
        (lambda kuhn: plots.strategy_by_holding(kuhn), "no made hands"),
        (lambda kuhn: lab.betting.preflop(10, start=kuhn), "start must be"),
    ],
)
def test_what_needs_cards_is_refused(ask, cause):
    with pytest.raises(lab.InputError, match=cause):
        ask(toy(THREE))
