"""The frame, and every explorer, driven through their controls."""

import gc
import threading
import time

import ipywidgets as ui
import matplotlib.pyplot as plt
import pytest
from matplotlib.figure import Figure

import pokerkit_lab as lab
from pokerkit_lab import plots, widgets
from pokerkit_lab._core import runtime
from pokerkit_lab.widgets import Explorer

# For each explorer, a change that gives a new answer.
GOOD_CHANGES = {
    "push_fold_explorer": {"stack": 6.5, "lock": True},
    "three_handed_explorer": {"stacks": "6000/3000", "folded": "3000, 1000"},
    "match_equilibrium_explorer": {"big_blind_has": 3},
    "equity_explorer": {"ranges": ("AK", "22+", "30%"), "player": 3},
    "power_explorer": {"board": "2h5h7h7c", "model": "independent"},
    "shove_explorer": {"board": "2h5h7h", "risk": 10},
    "spread_explorer": {"hands": "55"},
    "prwin_explorer": {"topclip": 10, "opponents": 4},
    "streets_explorer": {"board": "Kh9h5c2dJs", "turn_keeps": ("set",)},
    "match_explorer": {"ours": 300, "shoves": "40%"},
}
# A further change that gives an error, and some of the error's words.
BAD_CHANGES = {
    "push_fold_explorer": None,  # its controls allow nothing impossible
    "three_handed_explorer": ({"stacks": "15.500 9.000"}, "15500 or 15.5"),
    "match_equilibrium_explorer": None,
    "equity_explorer": ({"board": "2c"}, "0, 3, 4 or 5 cards"),
    "power_explorer": ({"hand": "As"}, "two cards"),
    "shove_explorer": ({"price": 50}, "their bet"),
    "spread_explorer": ({"opponent": ""}, "opponent is empty"),
    "prwin_explorer": ({"hand": ""}, "two cards"),
    "streets_explorer": ({"flop_keeps": ()}, "tick more"),
    "match_explorer": ({"small_blind": 50}, "the small no larger"),
}


def line(height):
    plots.axes().plot([0, height])
    return f"<{height}>"


def change(explorer, values):
    for name, value in values.items():
        explorer.controls[name].value = value
    assert explorer.wait(120)


def send(editor, **message):
    """Make a request of a range editor, as its page does."""
    editor._on_request(editor, message, [])


def until(condition):
    """Wait for something to become true, for about 30 seconds."""
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def test_every_explorer_is_listed():
    assert set(GOOD_CHANGES) == {name for name in widgets.__all__ if name.endswith("_explorer")}


@pytest.mark.parametrize("name", GOOD_CHANGES)
def test_an_explorer_answers_copies_fails_and_recovers(name):
    explorer = getattr(widgets, name)()
    first = explorer._repr_mimebundle_()["image/png"]
    change(explorer, GOOD_CHANGES[name])
    assert explorer.error == ""
    assert plt.get_fignums() == []
    assert explorer._repr_mimebundle_()["image/png"] != first

    explorer._copy_button.click()
    exec(explorer._code_box.code, {})
    assert plots.numbers(plt.gcf()).equals(plots.numbers(explorer.figure))

    if BAD_CHANGES[name] is None:
        return
    bad, words = BAD_CHANGES[name]
    before = {control: explorer.controls[control].value for control in bad}
    change(explorer, bad)
    assert words in explorer.error
    assert explorer._image.layout.display == "none"
    change(explorer, before)
    assert explorer.error == ""
    assert explorer._image.layout.display is None


def test_a_slow_answer_shows_a_mark_and_never_replaces_a_newer_one():
    started = threading.Event()
    release = threading.Event()
    shown = []

    def recipe(x):
        if x == 1:
            started.set()
            release.wait(30)
        return x

    explorer = Explorer(recipe, {"x": ui.IntText(0)}, then=shown.append)
    explorer.controls["x"].value = 1
    assert started.wait(30)
    until(lambda: "Working" in explorer._status.value)
    explorer.controls["x"].value = 2
    explorer.controls["x"].value = 3
    release.set()
    assert explorer.wait(30)
    assert shown == [0, 3]
    assert explorer._status.value == ""


def test_long_work_reports_its_progress_and_is_dropped_when_overtaken():
    def recipe(x):
        with runtime.progress("Counting") as report:
            while x == 1:
                report(0.5)
                time.sleep(0.01)
        return x

    explorer = Explorer(recipe, {"x": ui.IntText(0)})
    explorer.controls["x"].value = 1
    until(lambda: "Counting: 50%" in explorer._status.value)
    change(explorer, {"x": 2})
    assert explorer.result == 2


def test_results_and_unexpected_errors_show_as_text():
    explorer = Explorer(line, {"height": ui.Text("<b>")})
    assert "&lt;&lt;b&gt;&gt;" in explorer._summary.value
    broken = Explorer(lambda x: {}[x], {"x": ui.Text("<b>")})
    assert "KeyError: &#x27;&lt;b&gt;" in broken._summary.value


def test_a_hundred_changes_leak_no_figures_or_widgets():
    def alive():
        gc.collect()
        types = map(type, gc.get_objects())  # `isinstance` would raise on a dead weak proxy
        return sum(issubclass(each, Figure | ui.Widget) for each in types)

    explorer = Explorer(line, {"height": ui.IntText(0)})
    before = alive()
    for height in range(1, 101):
        change(explorer, {"height": height})
    assert explorer.result == "<100>"
    assert alive() == before


def test_export_picks_a_free_name(tmp_path):
    (tmp_path / "line.csv").write_text("mine")
    explorer = Explorer(line, {"height": ui.IntText(7)}, name="line", folder=tmp_path)
    explorer._export_button.click()
    explorer._export_button.click()
    names = sorted(path.name for path in tmp_path.glob("*.csv"))
    assert names == ["line-2.csv", "line-3.csv", "line.csv"]
    assert (tmp_path / "line.csv").read_text() == "mine"
    assert "line-3.svg" in explorer._status.value
    explorer.folder = tmp_path / "line.csv"
    explorer._export_button.click()
    assert "cannot write" in explorer._status.value


def test_the_copied_code_is_the_recipe_itself(capsys):
    exec(Explorer(line, {"height": ui.IntText(7)}).code, {})
    assert capsys.readouterr().out == "<7>\n"


def test_a_bad_range_is_the_explorers_error_until_it_is_mended():
    editor = widgets.RangeEditor("AA", description="Hero")
    explorer = Explorer(lambda hero: len(hero), {"hero": editor})
    send(editor, text="AZ")
    assert explorer.wait(30)
    assert explorer.error.startswith("Hero: cannot read 'AZ'")
    assert explorer.result is None
    send(editor, text="AA")
    assert explorer.wait(30)
    assert explorer.error == ""
    assert explorer.result == 6


def test_the_editor_keeps_text_and_range_in_step():
    editor = widgets.RangeEditor()
    seen = []
    editor.observe(lambda change: seen.append(change.new), "value")
    send(editor, text="aa  kk 76s+")
    assert editor._text == "aa  kk 76s+"
    assert "ladder" in editor._warning
    editor.ordering = "equity"
    send(editor, top="1")
    assert editor._text == "KK+"
    assert editor._warning == ""
    editor.value = "AKs:0.5"
    assert sum(editor._weights) == 2
    assert seen == [lab.Range(text) for text in ("KK+,76s", "KK+", "AKs:0.5")]


def test_an_overlay_is_by_hand_and_by_combo():
    editor = widgets.RangeEditor()
    editor.overlay(lab.equity(["AA", "KhKs"]).by_combo(0).equity, fmt=".1%")
    assert editor._overlay["hands"][:2] == ["81.9%", ""]
    assert editor._overlay["combos"][-1] == "82.6%"


def test_pickers_grey_out_each_others_cards():
    hand = widgets.CardPicker("ah kd", most=2)
    board = widgets.CardPicker("2c3c4c", description="Board")
    explorer = Explorer(lambda hand, board: hand + board, {"hand": hand, "board": board})
    assert hand.taken == "2c 3c 4c"
    assert board.taken == "Ah Kd"
    board._text = "2c3cAh"
    assert explorer.wait(30)
    assert explorer.error == "Board: Ah is already in use"
    hand.value = "AsKd"
    assert explorer.wait(30)
    assert explorer.error == ""
    assert board.value == "2c 3c Ah"
    with pytest.raises(lab.InputError, match="at most 2"):
        hand.value = "AsKdQd"


def test_players_come_and_go_and_their_grids_show_their_equities():
    explorer = widgets.equity_explorer()
    players = explorer.controls["ranges"]
    players.add.click()
    players.editors[0].value = "AA"
    assert explorer.wait(120)
    assert len(explorer.result.equity) == 3
    assert players.editors[2].taken == "2h 7d Jc"
    assert players.editors[0]._overlay["hands"][0] == f"{explorer.result.equity[0]:.0%}"
    players.remove.click()
    assert explorer.wait(120)
    assert len(explorer.result.equity) == 2
    assert players.remove.disabled


def test_ticked_hands_carry_on_to_the_next_street():
    explorer = widgets.streets_explorer()
    change(explorer, {"hands": "55,KQs,87o", "flop_keeps": ("set",)})
    assert explorer.result.startswith("3 combos")
    explorer.controls["flop_keeps"].boxes["gutshot"].value = True
    assert explorer.wait(120)
    assert explorer.result.startswith("15 combos")
    assert explorer.controls["turn_keeps"].boxes["gutshot"].description == "gutshot (12)"
