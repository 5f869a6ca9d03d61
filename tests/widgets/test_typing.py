"""What is typed in a box is what is solved, or else nothing is."""

import inspect
import json
import threading
from unittest import mock

import ipywidgets as ui
import pytest

import pokerkit_lab as lab
from pokerkit_lab import widgets
from pokerkit_lab.widgets import CardPicker, RangeEditor, worker
from pokerkit_lab.widgets.controls.boxes import NumberBox, StacksBox

from .pages import SMALL, change, click, edit, enter, page, type_slowly

EXPLORERS = [getattr(widgets, name) for name in widgets.__all__ if name.endswith("_explorer")]


@pytest.mark.parametrize(
    ("typed", "blind", "reading"),
    [
        ("3K", 3000, "3000"),
        ("6,000", 6000, "6000"),
        ("8,5", 8.5, "8.5"),
        ("1.500,5", 1500.5, "1500.5"),
        ("€ 40", 40, "40"),
        (" 75 ", 75, ""),
    ],
)
def test_a_blind_is_read_as_people_write_it(typed, blind, reading):
    spot = {"stacks": [20 * blind, 12 * blind], "payouts": None, "small_blind": blind / 2}
    explorer = widgets.three_handed_explorer(**spot)
    box = explorer.controls["big_blind"]
    type_slowly(box, typed)
    assert (box.value, box._text, box._reading) == (blind, typed, reading)
    solved = lab.pushfold.solve(spot["stacks"], blinds=(blind / 2, blind), ante=10)
    assert page(explorer)["spot"] == solved.spot
    assert page(widgets.three_handed_explorer(**spot, big_blind=typed)) == page(explorer)


@pytest.mark.parametrize("opener", EXPLORERS, ids=lambda opener: opener.__name__)
def test_every_number_is_in_a_box_that_reads_text(opener):
    keywords = SMALL.get(opener.__name__.removesuffix("_explorer"), {})
    controls = opener(**keywords).controls
    for name, parameter in inspect.signature(opener).parameters.items():
        if type(parameter.default) in (int, float):
            assert isinstance(controls[name], NumberBox | StacksBox), name
            is_a_list = isinstance(controls[name], StacksBox)
            cause = "cannot read 'lots' as a list" if is_a_list else "'lots' is not one amount"
            with pytest.raises(lab.InputError, match=f"^{name}: {cause}"):
                opener(**{name: "lots"})


@pytest.mark.parametrize(
    ("options", "typed", "cause"),
    [
        ({}, "6.000", "could be 6000 or 6"),
        ({}, "", "it is empty"),
        ({}, "10%", "it must be a plain amount, not '10%'"),
        ({}, "2bb", "it must be a plain amount"),
        ({"unit": "bb"}, "$15", "it must be in big blinds"),
        ({"unit": "%"}, "2bb", "it must be a share"),
        ({"most": 9}, "12", "from 1 to 9, not 12"),
        ({"most": 9}, "2,5", "a whole number"),
    ],
)
def test_a_refused_number_leaves_the_one_from_before_the_typing(options, typed, cause):
    box = NumberBox("Box", **options)
    box.value = 7
    type_slowly(box, typed)
    assert (box.value, box._text) == (7, typed)
    assert cause in box.error
    box.value = 7
    assert (box._text, box.error) == ("7", "")


@pytest.mark.parametrize(("unit", "typed", "number"), [("bb", "12,5 BB", 12.5), ("%", "5%", 0.05)])
def test_a_number_may_have_its_boxs_unit(unit, typed, number):
    box = NumberBox("Box", unit=unit)
    enter(box, typed)
    assert box.value == number


def test_the_arrow_keys_step_exactly_and_within_bounds():
    ante = NumberBox("Ante", step=0.05, placeholder="none")
    ante.value = 0
    texts = []
    for steps in (-1, 1, 1, 1):
        edit(ante, steps=steps)
        texts.append(ante._text)
    assert texts == ["", "0.05", "0.1", "0.15"]
    count = NumberBox("Opponents", most=2)
    count.value = 2
    edit(count, steps=1)
    assert (count.value, count.error) == (2, "")


def test_refused_text_is_neither_used_nor_copied_nor_stored():
    explorer = widgets.equity_explorer(ranges=["22", "AA"])
    editor = explorer.controls["ranges"].editors[0]
    type_slowly(editor, "QQ+, AJx, KQs")
    assert explorer.wait(120)
    assert explorer._screen.error.startswith("Player 1: cannot read 'AJx'")
    assert (editor.value, explorer.result) == (lab.Range("22"), None)
    assert json.loads(explorer._memory._state)["ranges"] == ["22", "AA"]
    for name in ("call", "code"):
        with pytest.raises(lab.InputError, match=r"nothing to copy.*'AJx'"):
            getattr(explorer, name)
        assert list(click(explorer, name)) == ["error"]

    change(explorer, board="")
    enter(explorer.controls["ranges"].editors[1], "KK")
    assert (editor._text, bool(editor.error)) == ("QQ+, AJx, KQs", True)


def test_an_answer_that_is_being_replaced_is_not_copied():
    release = threading.Event()
    explorer = widgets.Explorer(lambda x: x and release.wait(30), {"x": ui.IntText(0)})
    explorer.controls["x"].value = 1
    assert click(explorer, "code") == {"error": "Copy as code: the answer on screen is out of date"}
    release.set()
    assert explorer.wait(30)
    assert "x=1" in click(explorer, "code")["copy"]


def test_restoring_a_set_up_replaces_refused_text():
    explorer = widgets.equity_explorer(ranges=["22", "AA"])
    stored = json.loads(explorer._memory._state)
    enter(explorer.controls["ranges"].editors[0], "AZ")
    assert explorer._panel.restore(stored) == []
    assert explorer.wait(120)
    assert (explorer.error, explorer.controls["ranges"].editors[0]._text) == ("", "22")


def test_one_undo_takes_back_all_the_keys_of_a_range_and_a_typo_can_be_redone():
    editor = RangeEditor("22")
    type_slowly(editor, "TT+, AQx")
    edit(editor, undo=True)
    assert (editor.value, editor._text, editor.error) == (lab.Range("22"), "22", "")
    assert (editor._can_undo, editor._can_redo) == (False, True)
    edit(editor, redo=True)
    assert (editor.value, editor._text, bool(editor.error)) == (lab.Range("22"), "TT+, AQx", True)


def test_undo_does_not_bring_back_a_card_that_is_now_in_use():
    board = CardPicker("2c3c4c")
    enter(board, "5c3c4c")
    board.taken = "2c"
    edit(board, undo=True)
    assert board.error == "2c is already in use"


@pytest.mark.parametrize("percentage", [{"text": "15%", "stage": "enter"}, {"top": "15"}])
def test_the_ordering_menu_rereads_a_percentage(percentage):
    editor = RangeEditor()
    edit(editor, **percentage)
    edit(editor, ordering="equity")
    assert editor.value == lab.Range("15%", ordering="equity") != lab.Range("15%")
    edit(editor, undo=True)
    assert lab.Range("15%") == editor.value == lab.Range("15%", ordering=editor.ordering)


def test_a_range_is_not_saved_while_its_text_is_refused():
    editor = RangeEditor("22")
    enter(editor, "AZ")
    with mock.patch.object(editor, "send") as send:
        edit(editor, save=True)
    assert not send.called
    assert editor._remark.startswith("Not saved")


def test_a_list_shows_how_it_was_read():
    explorer = widgets.three_handed_explorer()
    prizes = explorer.controls["payouts"]
    assert prizes._reading == ""
    enter(prizes, "1st\t$1,500\n2nd-3rd\t$900")
    assert prizes._reading == "1500 / 900 / 900"
    assert page(explorer)["spot"].endswith("prizes of 1,500, 900 and 900.")


def test_everything_that_a_quick_answer_sends_comes_from_the_kernels_thread(monkeypatch):
    """Some front ends drop what any other thread sends."""
    monkeypatch.setattr(worker, "QUICK_SECONDS", 60)
    explorer = widgets.river_explorer(oop="AA, 33", ip="KK")
    senders = []

    def note(widget, *_arguments, **_options):
        senders.append((widget, threading.current_thread()))

    monkeypatch.setattr(ui.Widget, "_send", note)
    enter(explorer.controls["pot"], "30")
    assert explorer.wait(120)
    assert explorer._screen in dict(senders)
    assert {thread for _widget, thread in senders} == {threading.current_thread()}


def test_a_programs_ordering_acts_on_a_programs_percentage():
    editor = widgets.spread_explorer(opponent="15%").controls["opponent"]
    editor.ordering = "equity"
    assert (editor._text, editor.value) == ("15%", lab.Range("15%", ordering="equity"))


@pytest.mark.parametrize(
    ("opener", "keywords"),
    [
        (widgets.three_handed_explorer, {"decision": "BB vs BTN", "payouts": None, "ante": 0}),
        (widgets.full_table_explorer, {"decision": "BB vs BTN", "stacks": "9 9 9"}),
    ],
)
def test_half_typed_stacks_do_not_lose_the_decision(opener, keywords):
    explorer = opener(**keywords)
    type_slowly(explorer.controls["stacks"], "90 80 70")
    assert explorer.wait(120)
    assert explorer.controls["decision"].value == "BB vs BTN"


def test_undo_takes_back_a_restore():
    explorer = widgets.push_fold_explorer()
    stack = explorer.controls["stack"]
    enter(stack, "15")
    assert explorer._panel.restore({"stack": 7}) == []
    edit(stack, undo=True)
    assert stack.value == 15
