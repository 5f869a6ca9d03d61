"""Each method of a solution, and each figure, at lines of the flop and the turn."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots

from .played_out import Twin

SPOTS = {
    # No suits are alike.
    "turn": {
        "ranges": ["AhKh, 77, 65s, QJs:0.5", "QQ, A8s, Th9h"],
        "board": "2h7h8s3c",
        "stack": 300,
        "bets": [0.5],
        "raises": {"turn": [2]},
        "rake": 0.1,
        "rake_cap": 25,
    },
    # Three suits are alike, so some boards are merged by a renaming that is not its own inverse.
    "monotone": {
        "ranges": ["AKs, 77, 65s:0.5", "QQ, A8s, T9s"],
        "board": "2h7h8h",
        "stack": 400,
        "bets": [0.5],
        "rake": 0.1,
        "rake_cap": 25,
        "locked": {(): {"bet 50": 0.5}, "bet 50": {"call": 0.75}},
    },
    # Two suits are alike. The first must check the flop, and the river has no bets.
    "paired": {
        "ranges": ["AKs, 65s", "QQ, T9s"],
        "board": "7c7d8c",
        "stack": 150,
        "bets": {"flop": [0.5], "turn": [0.5]},
        "raises": {"flop": ([2], [])},
        "locked": {
            (): "check",
            "check": {"bet 50": 0.5},
            "check, bet 50": {"all-in": 0.5, "call": 0.25},
        },
    },
}
DECISIONS = [
    ("turn", ""),
    ("turn", "bet 50"),
    ("turn", "check, check, Ah"),
    ("turn", "bet 50, call, 9d"),
    ("monotone", "bet 50, call, Ac"),
    ("monotone", "bet 50, call, Ad"),
    ("monotone", "bet 50, call, As"),
    ("monotone", "bet 50, call, 9h"),
    ("monotone", "bet 50, call, Kc, bet 100"),
    ("monotone", "bet 50, call, 6s, check, check, Ad"),
    ("monotone", "bet 50, call, Qd, check, check, Tc"),
    ("monotone", "bet 50, call, 5s, bet 100, call, 5c"),
    ("paired", "check, bet 50"),
    ("paired", "check, check, Qs"),
    ("paired", "check, check, Qh"),
]
BEFORE_A_CARD = [("turn", "bet 50, call"), ("monotone", "bet 50, call, 6s, check, check")]
ENDINGS = [
    ("turn", "bet 50, fold"),
    ("paired", "check, bet 50, all-in, call"),
    ("monotone", "bet 50, call, 5s, bet 100, call, 5c, bet 200, call"),
]
NEVER = [
    ("paired", "bet 50"),
    ("paired", "bet 50, call, Ks"),
    ("paired", "bet 50, call, Ks, check"),
]


@cache
def twin_of(spot):
    return Twin(pot=100, **SPOTS[spot])


def at(lines):
    return pytest.mark.parametrize(("spot", "text"), lines)


def read(spot, text):
    twin, line = twin_of(spot), tuple(filter(None, text.split(", ")))
    return twin, twin.solved, line


def assert_close(ours, theirs):
    np.testing.assert_allclose(ours, theirs, rtol=1e-9, atol=1e-9)


def test_the_flops_have_merged_suits():
    for spot in ("monotone", "paired"):
        assert len(twin_of(spot).solved.game.deal.runouts) < 1 + 49 + 49 * 48


def test_the_strategies_of_a_turn_give_its_ev_and_its_exploitability():
    twin = twin_of("turn")
    played, best = (
        np.array(
            [
                twin.chances(()).sum(axis=1 - player) @ twin.over_folding((), player, how).fillna(0)
                for player in (0, 1)
            ]
        )
        for how in (twin.as_played, twin.at_best)
    )
    assert_close(twin.solved.ev, played)
    assert_close(twin.solved.exploitability, (best - played).sum())
    assert 100 - 25 < played.sum() < 100 - 10


@at(DECISIONS + BEFORE_A_CARD + ENDINGS + NEVER)
def test_the_board_the_ranges_and_the_reach(spot, text):
    twin, solved, line = read(spot, text)
    state, weights = twin.follow(line)
    assert solved.board(*line).split() == list(state.board)
    is_a_decision = not state.is_closed and not twin.is_over(state)
    assert solved.to_act(*line) == (state.player if is_a_decision else None)
    for player, hands in enumerate(solved.ranges(*line)):
        expected = pd.Series(weights[player], twin.names[player])
        assert_close(hands.weights, expected.reindex(lab.cards.COMBO_NAMES, fill_value=0))
    assert solved.reach(*line) == pytest.approx(twin.chances(line).sum(), rel=1e-9, abs=0)
    assert (solved.reach(*line) == 0) == ((spot, text) in NEVER)


@at(DECISIONS + NEVER)
def test_the_strategy_and_the_values(spot, text):
    twin, solved, line = read(spot, text)
    state, _ = twin.follow(line)
    strategy, values = solved.strategy(*line), solved.values(*line)
    live = np.array(twin.names[state.player])[twin.holds_none(state.player, state.board)]
    assert sorted(strategy.index) == sorted(live)
    assert_close(strategy.sum(axis=1), 1)
    strengths = [lab.evaluate(combo + "".join(state.board)).strength for combo in strategy.index]
    assert strengths == sorted(strengths, reverse=True)
    for action in solved.actions(*line):
        expected = twin.over_folding(line, state.player, twin.at_best, action)
        assert_close(values[action], expected[values.index])


@at(DECISIONS)
def test_the_frequencies_in_all_and_by_holding(spot, text):
    twin, solved, line = read(spot, text)
    state, weights = twin.follow(line)
    chances = twin.chances(line).sum(axis=1 - state.player)
    strategy = np.array(list(twin.strategy(state).values()))
    assert_close(solved.frequencies(*line), strategy @ chances / chances.sum())

    table = solved.by_holding(*line, draws=True)
    parts = lab.breakdown("random", board="".join(state.board))
    for holding, (combos, *frequencies) in zip(table.index, table.to_numpy(), strict=True):
        holds = pd.Series(parts[holding].weights, lab.cards.COMBO_NAMES)[twin.names[state.player]]
        assert_close(combos, holds @ weights[state.player])
        own = holds.to_numpy() * chances
        assert_close(frequencies, strategy @ own / (own.sum() or np.nan))
    assert_close(solved.by_holding(*line).combos.sum(), weights[state.player].sum())


@at(DECISIONS + BEFORE_A_CARD + ENDINGS)
@pytest.mark.parametrize("player", [0, 1])
def test_what_each_combo_makes_of_its_equity(spot, text, player):
    twin, solved, line = read(spot, text)
    state, weights = twin.follow(line)
    chances = twin.chances(line).sum(axis=1 - player)
    met = twin.meets(state, player) @ weights[1 - player]
    expected = pd.DataFrame(
        {
            "weight": chances / chances.sum(),
            "equity": twin.shares(state, player) @ weights[1 - player] / np.where(met, met, 1),
            "ev": twin.over_folding(line, player, twin.as_played),
        }
    ).query("weight > 0")
    fair_part = expected.equity * (twin.pot + sum(state.put_in))
    expected["realisation"] = expected.ev / fair_part.where(fair_part > 0)
    assert_close(solved.by_combo(player, *line).sort_index(), expected.sort_index())


def test_every_line_is_listed_once():
    twin = twin_of("turn")

    def decisions(state):
        if twin.is_over(state):
            return []
        steps = twin.solved.actions(state.line)
        later = [line for step in steps for line in decisions(twin.after(state, step))]
        return later if state.is_closed else [state.line, *later]

    assert sorted(twin.solved.lines) == sorted(decisions(twin.start))


@at(BEFORE_A_CARD)
def test_before_a_card_the_steps_are_cards_and_nobody_acts(spot, text):
    _, solved, line = read(spot, text)
    cards = solved.actions(*line)
    assert sorted([*cards, *solved.board(*line).split()]) == sorted(lab.cards.CARD_NAMES)
    assert sum(solved.reach(*line, card) for card in cards) == pytest.approx(solved.reach(*line))
    for method in (solved.strategy, solved.values, solved.frequencies, solved.by_holding):
        with pytest.raises(lab.InputError, match="a card comes next"):
            method(*line)
    for figure in (plots.strategy, plots.strategy_by_holding):
        with pytest.raises(lab.InputError, match="a card comes next"):
            figure.view(solved, *line)


@at([*NEVER, ("paired", "check, check, Qs")])
def test_only_a_line_that_is_never_reached_is_marked(spot, text):
    _, solved, line = read(spot, text)
    is_never = (spot, text) in NEVER
    tables = [solved.strategy(*line), solved.values(*line), solved.by_holding(*line)]
    for table in [*tables, solved.frequencies(*line).to_frame()]:
        # pandas prints no heading for a table that has no rows.
        assert ("never reached" in repr(table)) == (is_never and not table.empty)
        assert ("never reached" in table._repr_html_()) == is_never
    caption = plots.strategy.view(solved, *line).caption
    assert ("never" in caption.title) == is_never
    assert ("never played" in caption.footnote) == is_never


def test_a_card_that_leaves_a_player_no_hand():
    solved = lab.betting.postflop(["AhKh", "QQ"], board="2h7h8s3c", pot=100, stack=100, workers=1)
    line = ("check", "check", "Ah")
    assert solved.reach(*line) == 0
    for table in (solved.strategy(*line), solved.values(*line), solved.by_holding(*line)):
        assert table.empty
    assert solved.frequencies(*line).isna().all()
    assert solved.values(*line, "check").isna().all(axis=None)
    assert plots.strategy.view(solved, *line).caption.title == "OOP never gets here"
    with pytest.raises(lab.InputError, match="no hand gets to act"):
        plots.strategy_by_holding.view(solved, *line)
    with pytest.raises(lab.InputError, match="never played"):
        plots.action_gain.view(solved, *line, action="check")
    with pytest.raises(lab.InputError, match="never played"):
        solved.by_combo(1, *line)


@at([("turn", "bet 50, call, 9d"), ("monotone", "bet 50, call, 5s, bet 100, call, 5c")])
def test_the_figures_draw_the_same_numbers(spot, text):
    twin, solved, line = read(spot, text)
    state, weights = twin.follow(line)
    check, bet = solved.actions(*line)
    arriving = pd.Series(weights[0], twin.names[0])
    sevens = arriving.filter(regex="7.7")

    grid = plots.strategy.view(solved, *line)
    drawn = {series.name: series.values[grid.items.index("77")] for series in grid.series}
    betting = pd.Series(twin.strategy(state)[bet], twin.names[0])[sevens.index]
    assert_close(drawn["gets here"], sevens.sum())
    assert_close(drawn[bet], np.average(betting, weights=sevens))
    assert f"for a pot of {twin.pot + sum(state.put_in):g}." in grid.caption.subtitle

    gains = plots.action_gain.view(solved, *line, action=bet)
    worth = [twin.over_folding(line, 0, twin.at_best, action) for action in (bet, check)]
    expected = np.average(
        (worth[0] - worth[1])[sevens[sevens > 0].index], weights=sevens[sevens > 0]
    )
    assert_close(gains.series[0].values[gains.items.index("77")], expected)

    bars = {bar.name: bar.percent for bar in plots.strategy_by_holding.view(solved, *line).bars}
    made = solved.by_holding(*line).combos
    assert_close([bars[name] for name in made.index], 100 * made / arriving.sum())
