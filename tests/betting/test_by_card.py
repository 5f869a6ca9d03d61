"""The strategy by turn or river card, against sums over every pair of hands."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots

RANGES = ["AhKh, 77, 65s, QJs:0.5", "QQ, A8s, Th9h"]
TURN = {"board": "2h7h8s3c", "pot": 100, "stack": 300, "bets": [0.5], "workers": 1}
CALLED = ("bet 50", "call")


@cache
def turn():
    return lab.betting.postflop(RANGES, **TURN)


@cache
def raked_flop():
    spot = {"board": "2h7h8h", "pot": 100, "stack": 100, "rake": 0.1, "rake_cap": 15}
    return lab.betting.postflop(["AA, 65s", "QQ, A8s"], **spot, bets=[0.5], workers=1)


def cards_of(combo):
    return {combo[:2], combo[2:]}


def deals(solved, *line):
    """Each pair of hands that gets to the end of a line, and its weight."""
    first, second = (
        {name: each.weights[place] for place, name in enumerate(lab.cards.COMBO_NAMES)}
        for each in solved.ranges(*line)
    )
    return {
        (ours, theirs): first[ours] * second[theirs]
        for ours in filter(first.get, first)
        for theirs in filter(second.get, second)
        if not cards_of(ours) & cards_of(theirs)
    }


@pytest.mark.parametrize("card", ["Ah", "Qs", "9h", "4d", "7c"])
def test_a_river_card_against_every_deal(card):
    solved = turn()
    row = solved.by_card(*CALLED, then="check").loc[card]
    before = deals(solved, *CALLED)
    left = {pair: weight for pair, weight in before.items() if card not in "".join(pair)}
    assert row.chance == pytest.approx(sum(left.values()) / sum(before.values()) / 44)

    checks = solved.strategy(*CALLED, card)["check"]
    bets = solved.strategy(*CALLED, card, "check")["bet 100"]
    weights = np.array(list(left.values()))
    checked = weights * [checks[ours] for ours, _ in left]
    assert row.reach == pytest.approx(checked.sum() / weights.sum())
    if checked.any():
        betting = np.average([bets[theirs] for _, theirs in left], weights=checked)
        assert row["bet 100"] == pytest.approx(betting)

    board = TURN["board"] + card
    hands = [[lab.evaluate(combo + board) for combo in pair] for pair in left]
    won = [(ours > theirs) + (ours == theirs) / 2 for ours, theirs in hands]
    assert row["OOP equity"] == pytest.approx(np.average(won, weights=weights))


def test_each_cards_ev_is_that_of_its_river_solved_alone():
    solved = lab.betting.postflop(RANGES, **TURN, tolerance=1e-5)
    table = solved.by_card(*CALLED)
    for card in ["Ah", "4d", "Qs"]:
        spot = {"board": TURN["board"] + card, "pot": 200, "stack": 250, "bets": [0.5]}
        alone = lab.betting.river(solved.ranges(*CALLED), **spot, tolerance=1e-5)
        assert table.loc[card, ["OOP ev", "IP ev"]].tolist() == pytest.approx(alone.ev, abs=0.5)


@pytest.mark.parametrize(("solved", "cards"), [(turn, 48), (raked_flop, 49)])
def test_the_cards_add_up_to_the_point_before_them(solved, cards):
    table = solved().by_card(*CALLED)
    assert len(table) == cards
    assert table.chance.sum() == pytest.approx(1)
    for player, name in enumerate(["OOP", "IP"]):
        before = solved().by_combo(player, *CALLED)
        for measure in ("equity", "ev"):
            after = table.chance @ table[f"{name} {measure}"]
            assert after == pytest.approx(before.weight @ before[measure])
        fair_part = 200 * table[f"{name} equity"]
        realised = table[f"{name} ev"] / fair_part.where(fair_part > 0)
        np.testing.assert_allclose(table[f"{name} realisation"], realised)


def test_the_rake_comes_out_of_the_ev():
    table = raked_flop().by_card(*CALLED)
    np.testing.assert_allclose(table["OOP ev"] + table["IP ev"], 200 - 15)


def test_rivers_after_a_turn_card_whose_suit_was_merged():
    line = (*CALLED, "Ks", "check", "check")
    table = raked_flop().by_card(*line)
    assert "Ks" not in table.index
    for card in ["Kd", "As", "Ac"]:
        frequencies = raked_flop().frequencies(*line, card)
        assert table.loc[card, frequencies.index].tolist() == pytest.approx(frequencies.tolist())


def test_a_card_that_a_player_must_hold_has_no_chance():
    solved = lab.betting.postflop(["AhKh", "QQ"], **TURN, locked={(): "check", "check": "check"})
    row = solved.by_card("check", "check").loc["Ah"]
    assert row.dropna().to_dict() == {"chance": 0, "reach": 0}


def test_a_line_that_is_never_played_has_no_numbers():
    solved = lab.betting.postflop(RANGES, **TURN, locked={(): "check"})
    table = solved.by_card(*CALLED)
    assert (table.reach == 0).all()
    assert table.drop(columns="reach").isna().all(axis=None)
    assert "never reached" in str(table)
    assert "never reached" not in str(turn().by_card(*CALLED))
    view = plots.strategy_by_card.view(solved, *CALLED)
    assert view.caption.title == "This line is never reached"
    assert not any(cell.strips for cell in view.cells)


def test_a_lock_shows_on_its_own_card():
    locked = {(*CALLED, "4d"): "bet 100"}
    solved = lab.betting.postflop(RANGES, **TURN, locked=locked)
    assert solved.by_card(*CALLED).loc["4d", "bet 100"] == pytest.approx(1)
    after_a_check = solved.by_card(*CALLED, then="check").loc["4d"]
    assert after_a_check.reach == 0
    assert after_a_check[["check", "bet 100"]].isna().all()
    assert after_a_check["OOP ev"] > 0


@pytest.mark.parametrize(
    ("line", "then", "message"),
    [
        ((), (), "no card comes at the start, as OOP is to act"),
        (("bet 50", "fold"), (), "no card comes after bet 50, fold, as the betting is over"),
        (CALLED, "bet 7", "then: 'bet 7' is no action .* 'check', 'bet 100'"),
        (CALLED, "check, check", "then: the street is over"),
        (CALLED, "4d", "then: '4d' is no action"),
    ],
)
def test_a_wrong_line_is_refused(line, then, message):
    with pytest.raises(lab.InputError, match=message):
        turn().by_card(*line, then=then)
    with pytest.raises(lab.InputError, match=message):
        plots.strategy_by_card.view(turn(), *line, then=then)


def test_the_figure_shows_the_table():
    table = turn().by_card(*CALLED)
    view = plots.strategy_by_card.view(turn(), *CALLED)
    cells = pd.Series(view.cells, view.items)
    blank = {card for card, cell in cells.items() if not cell.is_possible}
    assert blank == {"2h", "7h", "8s", "3c"}
    for card, bets in table["bet 100"].items():
        assert cells[card].notes[0].rstrip("*") == f"{100 * bets:.0f}"
        assert cells[card].filled == pytest.approx(1, abs=0.003)
        betting = dict(cells[card].strips).get(plots.COLORS["bet"], 0)
        assert betting == pytest.approx(bets, abs=0.003)
    assert view.keys[1].label == f"bet 100: {table.chance @ table['bet 100']:.1%}"
    assert view.caption.subtitle == (
        f"{turn().spot} The action so far: "
        "OOP bets 50, IP calls and any card comes, for a pot of 200."
    )
