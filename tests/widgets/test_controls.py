"""The controls by themselves, given the edits that their pages send."""

import base64
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.widgets import CardPicker, RangeEditor, read_numbers
from pokerkit_lab.widgets.controls.boxes import as_text

from .pages import edit, enter


def load(editor, data, name="mine.txt"):
    edit(editor, file=name, base64=base64.b64encode(data).decode())


def test_the_editor_keeps_text_and_range_in_step():
    editor = RangeEditor()
    seen = []
    editor.observe(lambda change: seen.append(change.new), "value")
    enter(editor, "aa  kk 76s+")
    assert editor._text == "aa  kk 76s+"
    assert "ladder" in editor._remark
    editor.ordering = "equity"
    edit(editor, top="1")
    assert (editor._text, editor._remark) == ("1%", "")
    editor.value = "AKs:0.5"
    assert np.frombuffer(editor._weights).sum() == 2
    assert seen == [lab.Range(text) for text in ("KK+,76s", "KK+", "AKs:0.5")]


def test_queued_edits_are_applied_once_and_in_order_and_heard_as_one():
    editor = RangeEditor("22")
    seen = []
    editor.observe(lambda change: seen.append(str(change.new)), "value")
    typed = {"number": 1, "text": "KK", "stage": "enter"}
    painted = {"number": 2, "combos": [1325], "weight": 0.5}
    editor.set_state({"_edits": [typed, painted]})
    editor.value = "QQ"
    editor.set_state({"_edits": [typed, painted, {"number": 3, "combos": [1325], "weight": 1}]})
    assert seen == ["KK,AsAh:0.5", "QQ", "QQ,AsAh"]
    assert editor._applied == 3


@pytest.mark.parametrize("draft", ["AA, K", ""])
def test_a_draft_is_neither_an_error_nor_an_empty_range(draft):
    editor = RangeEditor("AA")
    edit(editor, text=draft, stage="key")
    assert (editor.value, editor.error, editor._text) == (lab.Range("AA"), "", draft)


@pytest.mark.parametrize("notation", ["standard", "pio", "equilab", "flopzilla"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_loads_as_it_does_from_python(notation, encoding):
    hands = lab.Range("TT+,AQs+:0.5,AhKd:0.125")
    editor = RangeEditor()
    load(editor, hands._file_text(notation).replace("\n", "\r\n").encode(encoding))
    assert editor.value == hands


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "mine.txt is empty"), (b"AA, KZ", "mine.txt: cannot read"), (b" " * 400_001, "larger")],
    ids=["empty", "misspelt", "huge"],
)
def test_a_bad_file_changes_nothing(data, cause):
    editor = RangeEditor("QQ")
    load(editor, data)
    assert cause in editor._remark
    assert (editor.value, editor.error) == (lab.Range("QQ"), "")


def test_an_overlay_is_by_hand_and_by_combo():
    editor = RangeEditor()
    editor.overlay(lab.equity(["AA", "KhKs"]).by_combo(0).equity, fmt=".1%")
    overlay = json.loads(editor._overlay)
    assert overlay["hands"][:2] == ["81.9%", ""]
    assert overlay["combos"][-1] == "82.6%"


def test_a_picker_takes_no_more_than_its_most():
    hand = CardPicker("AhKd", most=2)
    with pytest.raises(lab.InputError, match="at most 2"):
        hand.value = "AsKdQd"
    edit(hand, text="AsKdQd")
    assert (hand.value, hand.error) == ("Ah Kd", "3 cards are too many; pick at most 2")
    hand.value = "2c2d"
    assert (hand._text, hand.error) == ("2c 2d", "")


@given(st.lists(st.integers(0, 10**6).map(lambda n: n / 1000) | st.integers(0, 600), max_size=6))
def test_numbers_given_as_a_keyword_are_read_back_from_their_box(numbers):
    assert read_numbers(as_text(map(float, numbers)), strict=True) == numbers
