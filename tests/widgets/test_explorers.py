"""Every explorer, driven through its keywords and its controls."""

import ast
import inspect
import json
import re
from pathlib import Path
from unittest import mock

import matplotlib.pyplot as plt
import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots, widgets
from pokerkit_lab.plots.numbers import numbers_with_units

from .pages import change, edit, enter, page, ranges_on

# For each explorer, a spot other than its own.
SPOTS = {
    "equity": {"ranges": ["AK", "22+", "30%"], "names": ["Al", "$Bo$"], "board": "Qs9s4d2c"},
    "power": {"board": "2h5h7h7c", "model": "independent", "opponents": 3, "price": 12.5},
    "shove": {"board": "2h5h7h", "risk": 10},
    "spread": {"hands": "55"},
    "prwin": {"topclip": 10, "opponents": 4, "blind": True},
    "streets": {"board": "Kh9h5c2dJs", "turn_keeps": ["set"]},
    "match": {"ours": 100, "theirs": 200, "shoves": "40%"},
    "push_fold": {"stack": 42.3, "ante": 0.125, "calls": "20%"},
    "three_handed": {
        "stacks": [6000, 3000],
        "folded": "3000, 1000",
        "locked": {"SB": "50%"},
        "players_left": 12,
        "chips_in_play": 40_000,
        "bounties": "$5 $5 $10 $5",
        "progressive": 0.5,
        "field_bounties": 40,
    },
    "full_table": {
        "stacks": "900 1,500 400 2,000 700",
        "payouts": "$50 $30 $20",
        "small_blind": 50,
        "big_blind": 100,
        "bb_ante": 100,
        "tolerance": 0.05,
        "decision": "BB vs CO",
    },
    "river": {
        "board": "Kh9h5c2d3h",
        "oop_bets": [0.25, "all-in"],
        "line": ("check", "bet 10"),
        "action": "call",
        "locked": {(): {"bet 5": "K9"}},
    },
    "preflop": {"stack": 12, "sizes": [2.5], "bb_ante": 1, "line": "limp"},
    "review": {
        "text": lab.histories.SAMPLE.read_text(encoding="utf-8"),
        "which": 5,
        "player": "river rat",
        "payouts": "$65 $35",
        "calls": "20%",
    },
    "match_equilibrium": {"small_blind_has": 1.5, "big_blind_has": 3},
}
RELEASED_SET_UPS = Path(__file__).parents[1] / "released/fbf14b6/set_ups.json"
IMPORTS = {
    "lab",
    "pd",
    "functools",
    "math",
    "re",
}
each_explorer = pytest.mark.parametrize("name", SPOTS)


def opened(name, **keywords):
    return getattr(widgets, f"{name}_explorer")(**keywords)


def values(explorer):
    return {name: control.value for name, control in explorer.controls.items()}


def last_value(cell):
    """Run a cell, and give what a notebook would show for it."""
    *statements, last = ast.parse(cell).body
    names = {}
    exec(ast.unparse(statements), names)
    return eval(ast.unparse(last), names)


def test_every_explorer_is_listed():
    explorers = {name for name in widgets.__all__ if name.endswith("_explorer")}
    assert {f"{name}_explorer" for name in SPOTS} == explorers


@each_explorer
def test_each_tab_is_live_and_its_code_draws_its_figure(name):
    explorer = opened(name, **SPOTS[name])
    for tab in explorer.controls["tab"].options:
        with mock.patch("matplotlib.figure.Figure.__init__") as new_figure:
            change(explorer, tab=tab)
        assert not new_figure.called
        shown = page(explorer)
        assert shown["spot"], tab
        assert [view["title"] for view in shown["views"]] == [
            " ".join(ax.get_title().replace(r"\$", "$").split())
            for ax in explorer.figure.axes
            if ax.get_title()
        ]
        bound = {}
        exec(explorer.code, bound)
        assert bound.keys() - {"__builtins__", f"show_{name}"} <= IMPORTS, tab
        assert plots.numbers(plt.gcf()).equals(plots.numbers(explorer.figure)), tab
        plt.close("all")


@each_explorer
def test_the_keywords_are_the_controls_and_a_set_up_comes_back_whole(name):
    explorer = opened(name, **SPOTS[name])
    assert explorer.wait(120)
    keywords = inspect.signature(getattr(widgets, f"{name}_explorer")).parameters
    assert set(keywords) == set(explorer.controls)
    assert values(last_value(explorer.call)) == values(explorer)

    fresh = opened(name)
    assert values(fresh) != values(explorer)
    assert fresh._panel.restore(json.loads(explorer._memory._state)) == []
    assert values(fresh) == values(explorer)
    assert page(fresh) == page(explorer)


@each_explorer
def test_a_set_up_that_a_release_stored_comes_back_whole(name):
    stored = json.loads(RELEASED_SET_UPS.read_text(encoding="utf-8"))[name]
    explorer = opened(name, **({"stacks": "9 9"} if name == "full_table" else {}))
    assert explorer._panel.restore(stored) == []
    assert stored.items() <= json.loads(explorer._memory._state).items()
    assert explorer.wait(120)
    assert explorer.error == ""


@pytest.mark.parametrize(
    ("name", "keywords", "message"),
    [
        ("equity", {"ranges": ["AA", ""], "names": ["Al", "Bo"]}, "Bo is empty"),
        ("equity", {"ranges": ["AsAh", "AsKs"]}, "Player 1 and Player 2 need the same cards"),
        ("equity", {"board": "2c"}, "“Board” must have 0, 3, 4 or 5 cards"),
        ("equity", {"player": 3}, "there is no player 3"),
        ("power", {"opponent": ""}, "“Their range” is empty; give it a hand"),
        ("power", {"opponent": "AA", "opponents": 3}, "opponent 1, opponent 2 and opponent 3"),
        ("power", {"pot": -1}, "“Pot, with the bet” must be a number from 0 to 1e+300, not -1"),
        ("power", {"pot": 10}, "“Price of a call” (50) is their bet, so it is part of “Pot"),
        ("shove", {"price": 50}, "both “Pot, with the bet” (4) and “We add” (24)"),
        ("spread", {"hands": "Th9h"}, "every combo of “Our hands”"),
        ("prwin", {"hand": "As"}, "Hand: a combo is two cards"),
        ("streets", {"flop_keeps": []}, "tick more"),
        ("match", {"theirs": 0}, "“Their chips” must be"),
        ("match", {"small_blind": 50}, "“Small blind” and “Big blind” must have"),
        ("push_fold", {"stack": 0}, "“Stack (bb)” must be"),
        ("three_handed", {"stacks": "15.500 9.000"}, "BTN, SB, BB: cannot read"),
        ("three_handed", {"stacks": "9 9 9 9"}, "move their chips to “Already folded”"),
        ("three_handed", {"stacks": "9"}, "“BTN, SB, BB” must hold 2 or 3"),
        ("three_handed", {"payouts": "-5"}, "each of “Prizes” must be"),
        ("three_handed", {"bb_ante": -1}, "“BB ante” must be"),
        ("three_handed", {"players_left": 90}, "give “Chips in play” too"),
        ("three_handed", {"players_left": 2, "chips_in_play": 9000}, "“Players left” is 2, but"),
        ("three_handed", {"players_left": 9, "chips_in_play": 90}, "“Chips in play” is 90"),
        ("three_handed", {"field": "900 0"}, "each of “Other tables” must be"),
        ("three_handed", {"bounties": "5 5"}, "“Bounties” must hold 3 numbers"),
        ("three_handed", {"bounties": "5 5 5", "payouts": ""}, "they need “Prizes”"),
        ("three_handed", {"bounties": "5 5 5", "progressive": 50}, "“Progressive” must be"),
        ("three_handed", {"bounties": "5 5 5", "field_bounties": 9}, "or “Players left”"),
        ("full_table", {"stacks": [9] * 11}, "count the rest in “Players left”"),
        ("full_table", {"stacks": "9"}, "“Stacks” must hold 2 to 10"),
        ("full_table", {"tolerance": 0}, "“Tolerance (bb)” must be above 0"),
        ("full_table", {"bounties": "5 5", "payouts": "9"}, "“Bounties” must hold 9 numbers"),
        ("river", {"board": "2c3c4c"}, "“Board” must have 5 cards"),
        ("river", {"ip": ""}, "“IP range” is empty"),
        ("river", {"pot": 0}, "“Pot” must be"),
        ("river", {"raises": "0.5"}, "Sizes are from 5 to 1999% of the pot"),
        ("river", {"raises": "10 20 30", "stack": 9000}, "use fewer sizes"),
        ("preflop", {"sizes": "1.5"}, "The least raise is to 2 big blinds"),
        ("preflop", {"bb_ante": -1}, "“BB ante” must be"),
        ("review", {"text": ""}, "the text is empty"),
        ("review", {"text": "Dear coach,\nwas I right?"}, "line 1 ('Dear coach,'): no hand starts"),
        ("review", {"which": 2}, "“Hand” is 2, and the text has only 1"),
        ("review", {"player": "Al"}, "has no player 'Al': it has 'river rat'"),
        ("review", {"tolerance": 0}, "“Tolerance (bb)” must be"),
        ("review", {"deepest": 0}, "“Deepest (bb)” must be"),
        ("review", {"payouts": "1 2"}, "“Prizes” go from first place down"),
        (
            "review",
            {"payouts": "9", "players_left": 2, "chips_in_play": 9000},
            "“Players left” is 2, but",
        ),
        ("match_equilibrium", {"big_blind_has": 0}, "“BB has (bb)” must be"),
    ],
)
def test_an_error_speaks_in_the_labels_on_screen(name, keywords, message):
    explorer = opened(name, **keywords)
    assert message in explorer.error
    assert not re.search(r"\w\[|=|_|stacks", explorer.error)
    assert (page(explorer), explorer._screen.error) == ({}, explorer.error)
    assert (explorer.result, explorer.figure) == (None, None)


def test_only_the_tab_that_is_showing_is_worked_out_and_only_once():
    with (
        mock.patch.object(lab, "equity", wraps=lab.equity) as equity,
        mock.patch.object(lab.strength, "next_card", wraps=lab.strength.next_card) as next_card,
    ):
        explorer = opened("equity")
        change(explorer, player=2, names=["Al", "Bo"], tab="Holdings")
        assert (equity.call_count, next_card.call_count) == (1, 0)
        change(explorer, tab="Next card")
        assert explorer.figure is not None
        assert (equity.call_count, next_card.call_count) == (1, 1)


def test_a_tab_with_nothing_to_show_leaves_the_answer_standing():
    explorer = opened("equity", board="", tab="Next card")
    assert page(explorer)["note"].startswith("Deal a flop")
    assert (explorer.error, explorer.figure) == ("", None)
    assert last_value(explorer.code).equity[0] == explorer.result.equity[0]


def test_a_reader_with_no_kernel_gets_a_picture():
    with mock.patch("pokerkit_lab.widgets.stills.display") as display:
        opened("prwin")._ipython_display_()
    still = display.call_args.args[0]
    assert still["image/png"].startswith("iVBOR")
    assert still["image/png"] in still["text/html"]
    assert plt.get_fignums() == []


def test_the_pointer_has_each_combos_number():
    explorer = opened("equity", ranges=["AKs", "QQ"], board="Qs9s4d")
    [grid] = page(explorer)["views"]
    by_heading = {column["heading"]: column["numbers"][1] for column in grid["columns"]}
    spades = 100 * lab.equity(["AsKs", "QQ"], board="Qs9s4d").equity[0]
    assert by_heading["Player 1: equity (% of pot), ♠♠"] == pytest.approx(spades, abs=1e-5)


def test_names_reach_the_figure_and_its_csv():
    explorer = opened("equity", ranges=["AK", "QQ", "JJ"], names=["Al", "Al"], player=2)
    assert explorer.controls["names"].value == ("Al", "Al (2)", "Player 3")
    explorer.controls["ranges"].editors[1].description = "Bo"
    assert [row[0] for row in page(explorer)["summary"][1:]] == ["Al", "Bo", "Player 3"]
    assert explorer.figure.axes[0].get_title().startswith("Bo has")
    assert "Bo: equity (% of pot)" in numbers_with_units(explorer.figure)
    change(explorer, tab="Distribution")
    assert set(plots.numbers(explorer.figure).series) == {"Al", "Bo", "Player 3"}


def test_a_player_who_is_removed_comes_back_as_they_were():
    explorer = opened("equity", ranges=["AK", "QQ", "JJ"], names=["Al", "Bo", "Cy"], player=3)
    players = explorer.controls["ranges"]
    players.remove.click()
    assert ranges_on(explorer) == {"Al": "AKs,AKo", "Bo": "QQ"}
    assert players.remove.disabled
    players.add.click()
    assert ranges_on(explorer)["Cy"] == "JJ"
    assert players.editors[2].taken == "2h 7d Jc"


def test_one_grid_is_open_at_a_time_and_shows_its_equities():
    explorer = opened("equity", ranges=["AA", "KK"])
    first, second = explorer.controls["ranges"].editors
    second.expanded = True
    assert not first.expanded
    assert explorer.controls["board"].expanded
    assert json.loads(second._overlay)["hands"][14] == f"{explorer.result.equity[1]:.0%}"


@pytest.mark.parametrize(("price", "verdict"), [(10, "Call: it gains"), (50, "Fold: a call loses")])
def test_the_calculator_goes_by_the_true_equity(price, verdict):
    spot = {"hand": "4c4d", "board": "2h5h7h9sKd", "opponents": 2}
    power = lab.hand_power("4c4d", board=spot["board"])
    equity = lab.equity(["4c4d", "random", "random"], board=spot["board"]).equity[0]
    gain = equity * 100 - (1 - equity) * price
    headline, _odds, law = page(opened("power", **spot, pot=100, price=price))["lines"]
    assert headline == f"Equity {equity:.1%} against 2 opponents. {verdict} {abs(gain):.2f}"
    assert f"power law's {power**2:.1%} is an approximation" in law


def test_many_opponents_are_named_once():
    assert "4♦ against 9 players with any two cards;" in page(opened("power", opponents=9))["spot"]


def test_a_shove_counts_combos():
    explorer = opened("shove", board="Ks9s4s")
    assert page(explorer)["lines"][0] == "A shove beats a fold with 64% of hands"
    shoves = lab.Range(ranges_on(explorer)["We shove"]).without("Ks9s4s")
    assert shoves.combos / 1176 == pytest.approx(0.64, abs=0.015)


def test_nothing_is_spread_on_the_river():
    [grid, _bars] = page(opened("spread", board="Th7h2c5h9d"))["views"]
    assert {notes[0] for _name, _strips, notes, *_ in grid["cells"]} == {"0"}


def test_ticked_hands_carry_on_to_the_next_street():
    explorer = opened("streets", hands="55,KQs,87o", flop_keeps=["set"])
    assert ranges_on(explorer) == {"On the flop": "55,KQs,87o", "On the turn": "55"}
    explorer.controls["flop_keeps"].boxes["gutshot"].value = True
    assert page(explorer)["lines"][0].startswith("15 combos")
    assert explorer.controls["turn_keeps"].boxes["gutshot"].description == "gutshot (12)"
    edit(explorer.controls["board"], slots=[])
    assert explorer.wait(120)
    assert explorer._screen.prompt == "Board: pick 3 more cards"


def test_the_calling_chart_tells_the_call_at_any_stack():
    explorer = opened("match", ours=200, theirs=200, tab="Calling chart")
    deepest = np.array(page(explorer)["views"][0]["columns"][0]["numbers"], float)
    calls = explorer.result.range(120, "BB").by_hand().to_numpy()
    known = ~np.isnan(deepest)
    assert known.sum() > 50
    assert ((deepest >= 6) == (calls == 1))[known].all()


@pytest.mark.parametrize(
    ("editor", "lock", "decision"), [("calls", "lock", "BB vs SB"), ("shoves", "lock_shoves", "SB")]
)
def test_editing_a_range_locks_it(editor, lock, decision):
    explorer = opened("push_fold")
    free = explorer.result
    enter(explorer.controls[editor], "QQ+")
    assert explorer.controls[lock].value
    assert ranges_on(explorer)[decision] == "QQ+"
    change(explorer, **{lock: False})
    assert explorer.result == free
    assert not explorer.controls[editor]._is_locked
    assert opened("push_fold", **{editor: "QQ+", lock: False}).result == free


def test_a_free_decision_shows_its_solution_and_an_edit_locks_it():
    explorer = opened("three_handed", stacks="900 700", payouts=None, decision="BB vs SB")
    locks = explorer.controls["locked"]
    assert str(locks.editor.value) == ranges_on(explorer)["BB vs SB"]
    assert locks.value == {}
    enter(locks.editor, "QQ+")
    assert ranges_on(explorer)["BB vs SB"] == "QQ+"
    change(explorer, decision="SB")
    assert (str(locks.editor.value), locks.editor.tick.value) == ("random", False)
    change(explorer, decision="BB vs SB")
    locks.editor.tick.value = False
    assert locks.value == {}
    assert ranges_on(explorer)["BB vs SB"] != "QQ+"
    locks.editor.tick.value = True
    assert ranges_on(explorer)["BB vs SB"] == "QQ+"


def test_a_decision_that_never_arises_shows_no_range():
    explorer = opened("three_handed", stacks="900 50", decision="BB vs SB")
    assert not explorer.controls["locked"].editor.value


def test_a_gap_in_the_flop_never_moves_the_turn_into_it():
    explorer = opened("equity", board="Jc 7d 2h 3s")
    for slots in (["Jc", "", "2h", "3s"], ["", "", "2h", "3s"]):
        edit(explorer.controls["board"], slots=slots)
        assert explorer.wait(120)
        assert explorer._screen.prompt.startswith("Board: pick")
        assert explorer.result.board == "Jc 7d 2h 3s"
        with pytest.raises(lab.InputError, match="nothing to copy yet"):
            _ = explorer.call
        assert json.loads(explorer._memory._state)["board"] == "Jc 7d 2h 3s"


def test_an_earlier_streets_range_is_not_changed_by_a_later_card():
    keeps = {"flop_keeps": ["ace high"], "turn_keeps": ["ace high"]}
    explorer = opened("streets", hands="AsJs, AdJd, AcJc, AQs", board="Kh9h5c2dAh", **keeps)
    assert ranges_on(explorer)["On the flop"] == "AQs,AsJs,AdJd,AcJc"


def test_chips_are_compared_with_prizes():
    spot = {"stacks": [900, 700], "folded": [100]}
    explorer = opened("three_handed", **spot, decision="BB vs SB", tab="Chips v prizes")
    parts = {name: lab.Range(text) for name, text in ranges_on(explorer).items()}
    for payouts, name in ((None, "chips only"), ([65, 35], "prizes only")):
        solved = lab.pushfold.solve(**spot, blinds=(50, 100), ante=10, payouts=payouts)
        shown = parts["both"].weights + parts[name].weights
        assert shown == pytest.approx(solved.range("BB vs SB").weights, abs=1e-3)
    assert parts["chips only"].combos > 100

    change(explorer, tab="Prizes")
    before = [row[2] for row in page(explorer)["table"][1:]]
    assert before == [f"{prize:.3f}" for prize in lab.icm([900, 700, 100], [65, 35])]


def test_typed_stacks_at_other_tables_are_kept_and_the_rest_are_guessed():
    money = {"payouts": [65, 35], "bounties": [5, 9], "progressive": 0.5, "field_bounties": 30}
    totals = {"players_left": 8, "chips_in_play": 6000}
    explorer = opened("three_handed", stacks="900 700", field="50", **totals, **money)
    field = [50, *lab.pushfold.plausible_field(**totals, known=[900, 700, 50])]
    solved = lab.pushfold.solve([900, 700], blinds=(50, 100), ante=10, field=field, **money)
    assert f"SB {solved.ev[0]:+.3f}" in explorer.result

    change(explorer, tab="Bounties")
    assert page(explorer)["table"][1] == ["SB", f"{solved.bounties_in_bb.BB.SB:.1f} bb"]
    change(explorer, field_bounties=0)
    none = {"payouts": [65, 35], "bounties": [5, 9], "progressive": 0.5, "field_bounties": 0}
    solved = lab.pushfold.solve([900, 700], blinds=(50, 100), ante=10, field=field, **none)
    assert f"SB {solved.ev[0]:+.3f}" in explorer.result
    change(explorer, field_bounties="")
    assert "5 / 9 here and 42 at other tables" in json.dumps(page(explorer))
    change(explorer, bounties="")
    assert page(explorer)["note"].startswith("Type a bounty")
