"""The frame, with recipes such as a user would write."""

import datetime
import gc
import json
import threading
import time

import ipywidgets as ui
import pytest
from matplotlib.figure import Figure

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._core import compiling, runtime
from pokerkit_lab.widgets import CardPicker, Explorer, RangeEditor, worker

from .pages import change, click, edit, enter, page, until


def line(height):
    plots.axes().plot([0, height])
    return f"<{height}>"


def test_a_slow_answer_shows_a_mark_and_never_replaces_a_newer_one():
    release = threading.Event()
    shown = []

    def recipe(x):
        if x == 1:
            release.wait(30)
        return x

    explorer = Explorer(recipe, {"x": ui.IntText(0)}, then=shown.append)
    explorer.controls["x"].value = 1
    assert explorer._screen.busy == "Working"
    assert not explorer.wait(0)
    explorer.controls["x"].value = 2
    explorer.controls["x"].value = 3
    release.set()
    assert explorer.wait(30)
    assert shown == [0, 3]
    assert explorer._screen.busy == ""


def test_a_quick_answer_is_shown_from_the_thread_that_asked(monkeypatch):
    monkeypatch.setattr(worker, "QUICK_SECONDS", 30)
    threads = []
    explorer = Explorer(
        lambda x: x, {"x": ui.IntText(0)}, then=lambda _: threads.append(threading.current_thread())
    )
    explorer.controls["x"].value = 1
    assert explorer.result == 1
    assert threads == [threading.current_thread()] * 2


def test_long_work_reports_its_progress_and_is_dropped_when_overtaken():
    def recipe(x):
        with runtime.progress("Counting") as report:
            while x == 1:
                report(0.5)
                time.sleep(0.01)
        return x

    explorer = Explorer(recipe, {"x": ui.IntText(0)})
    explorer.controls["x"].value = 1
    until(lambda: explorer._screen.busy == "Counting: 50%")
    change(explorer, x=2)
    assert explorer.result == 2


def test_a_wait_for_the_compiler_is_called_that():
    has_been_seen = threading.Event()

    def recipe(x):
        if x == 1:
            with compiling.notice():
                has_been_seen.wait(60)
        return x

    explorer = Explorer(recipe, {"x": ui.IntText(0)})
    explorer.controls["x"].value = 1
    until(lambda: explorer._screen.busy == compiling.NOTICE)
    has_been_seen.set()
    assert explorer.wait()
    assert (explorer.result, explorer._screen.busy) == (1, "")


def test_then_may_change_a_control():
    box = ui.IntText(0)

    def make_even(result):
        box.value = result + result % 2

    explorer = Explorer(lambda x: x, {"x": box}, then=make_even)
    change(explorer, x=3)
    assert explorer.result == 4


def test_results_and_unexpected_errors_are_sent_as_text():
    assert page(Explorer(line, {"height": ui.Text("<b>")}))["text"] == "<<b>>"
    broken = Explorer(lambda x: {}[x], {"x": ui.Text("<b>")})
    assert broken._screen.error == "Something went wrong (KeyError: '<b>')"


def test_twenty_changes_leak_no_figures_or_widgets():
    def alive():
        gc.collect()
        types = map(type, gc.get_objects())  # `isinstance` would raise on a dead weak proxy
        return sum(issubclass(each, Figure | ui.Widget) for each in types)

    def blank(height):
        plots.axes(size=(1, 1)).set_axis_off()
        return f"<{height}>"

    explorer = Explorer(blank, {"height": ui.IntText(0)})
    before = alive()
    for height in range(1, 21):
        change(explorer, height=height)
    assert explorer.result == "<20>"
    assert alive() == before


def test_export_picks_a_free_name(tmp_path):
    (tmp_path / "line.csv").write_text("mine")
    explorer = Explorer(line, {"height": ui.IntText(7)}, name="line", folder=tmp_path)
    assert "line-2.svg" in click(explorer, "export")["words"]
    assert "line-3.svg" in click(explorer, "export")["words"]
    names = sorted(path.name for path in tmp_path.glob("*.csv"))
    assert names == ["line-2.csv", "line-3.csv", "line.csv"]
    assert (tmp_path / "line.csv").read_text() == "mine"
    explorer.folder = tmp_path / "line.csv"
    assert "cannot write" in click(explorer, "export")["error"]


def test_the_copied_code_is_the_recipe_itself(capsys):
    notebook = {"height": 3}
    exec(Explorer(line, {"height": ui.IntText(7)}).code, notebook)
    assert capsys.readouterr().out == "<7>\n"
    assert notebook["height"] == 3


def test_a_bad_range_is_the_explorers_error_until_it_is_mended():
    editor = RangeEditor("AA", description="Hero")
    explorer = Explorer(lambda hero: len(hero), {"hero": editor})
    enter(editor, "AZ")
    assert page(explorer)["text"] == "6"  # which stays, under the error
    assert explorer._screen.error.startswith("Hero: cannot read 'AZ'")
    assert explorer.result is None
    enter(editor, "AA")
    assert page(explorer)["text"] == "6"
    assert explorer.error == ""


def test_pickers_grey_out_each_others_cards():
    hand = CardPicker("ah kd", most=2)
    board = CardPicker("2c3c4c", description="Board")
    explorer = Explorer(lambda hand, board: hand + board, {"hand": hand, "board": board})
    assert (hand.taken, board.taken) == ("2c 3c 4c", "Ah Kd")
    edit(board, text="2c3cAh")
    assert explorer.wait(120)
    assert explorer._screen.error == "Board: Ah is already in use"
    change(explorer, hand="AsKd")
    assert explorer.error == ""
    assert board.value == "2c 3c Ah"


@pytest.mark.parametrize(
    ("name", "slots", "prompt"),
    [
        ("hand", ["", "Kd"], "Hand: pick 1 more card"),
        ("hand", [], "Hand: pick 2 more cards"),
        ("board", ["2c"], "Board: pick 2 more cards"),
    ],
)
def test_half_picked_cards_are_a_prompt_over_the_last_answer(name, slots, prompt):
    controls = {
        "hand": CardPicker("AhKd", description="Hand", most=2),
        "board": CardPicker("2c3c4c9d", description="Board"),
    }
    explorer = Explorer(lambda hand, board: lab.hand_power(hand, board=board), controls)
    before = page(explorer)
    whole = controls[name]._slots
    edit(controls[name], slots=slots)
    assert page(explorer) == before
    assert (explorer.error, explorer._screen.prompt) == ("", prompt)
    edit(controls[name], slots=whole)
    assert page(explorer) == before
    assert explorer._screen.prompt == ""


def test_a_recipe_that_takes_any_number_of_cards_gets_them():
    explorer = Explorer(lambda dead: dead, {"dead": CardPicker("2c3c4c5c")})
    edit(explorer.controls["dead"], slots=["", "3c", "4c", "5c"])
    assert page(explorer)["text"] == "3c 4c 5c"
    assert explorer._screen.prompt == ""


def test_a_menu_is_remembered_by_its_label_and_a_password_never():
    controls = {
        "hands": RangeEditor("AKs:0.5"),
        "secret": ui.Password("hunter2"),
        "day": ui.DatePicker(value=datetime.date(2020, 1, 1)),  # which is no plain data
        "size": ui.Dropdown(options=[("half", (1, 2)), ("third", (1, 3))], description="Size"),
    }
    explorer = Explorer(lambda **_: None, controls)
    assert json.loads(explorer._memory._state) == {"hands": "AKs:0.5", "size": "half"}
    assert explorer._panel.restore({"hands": "QQ", "size": "huge", "gone": 1}) == ["Size"]
    assert explorer._panel.restore({"size": "third"}) == []
    assert (controls["hands"].value, controls["size"].value) == (lab.Range("QQ"), (1, 3))
