"""Only what the user has entered locks a decision, and every lock comes off."""

import re

import pytest

import pokerkit_lab as lab

from .pages import change, edit, enter, page, ranges_on, type_slowly

RIVER = {"board": "2c2d7h8sJc", "oop": "AA, 99, 33", "ip": "KK", "oop_bets": [1], "ip_bets": [1]}


def three_handed():
    explorer = lab.widgets.three_handed_explorer(stacks="900 700", payouts=None)
    return explorer, explorer.controls["locked"].editor


def heads_up():
    explorer = lab.widgets.push_fold_explorer()
    return explorer, explorer.controls["calls"]


def river():
    explorer = lab.widgets.river_explorer(**RIVER)
    return explorer, explorer.controls["locked"].editor


each_kind = pytest.mark.parametrize("opened", [three_handed, heads_up, river])


def is_locked(explorer):
    return bool(re.search("assumed|always folds", page(explorer)["spot"]))


def listed(explorer):
    assert explorer.wait(120)
    return [lock["words"][0] for lock in explorer.controls["locked"].list.locks]


def test_the_editor_and_the_grid_give_an_action_one_colour():
    explorer, editor = river()
    [grid, _] = page(explorer)["views"]
    drawn = {key["label"].partition(":")[0]: key["color"] for key in grid["keys"]}
    assert drawn["check"] == lab.plots.COLORS["check"]
    for action, color in drawn.items():
        explorer.controls["locked"].action.value = action
        assert editor.color == color


def test_an_all_in_against_another_is_painted_as_a_call():
    explorer, editor = three_handed()
    for decision, action in (("SB", "all-in"), ("BB vs SB", "call")):
        change(explorer, decision=decision)
        assert editor.color == lab.plots.COLORS[action]


@each_kind
def test_text_locks_only_when_it_is_entered_and_undo_takes_the_lock_off(opened):
    explorer, editor = opened()
    free, shown = page(explorer), editor._text
    step = type_slowly(editor, "77+, KQs")
    assert (page(explorer), editor.tick.value) == (free, False)
    assert explorer._screen.prompt.endswith("press Enter to lock it")
    edit(editor, text="77+, KQs", stage="enter", step=step)
    assert (is_locked(explorer), editor.tick.value, editor._text) == (True, True, "77+, KQs")
    edit(editor, undo=True)
    assert (page(explorer), editor.tick.value, editor._text) == (free, False, shown)
    assert (explorer._screen.prompt, editor._can_undo) == ("", False)
    edit(editor, redo=True)
    assert (is_locked(explorer), editor.tick.value, editor._text) == (True, True, "77+, KQs")


@each_kind
def test_emptied_text_frees_the_decision_and_an_emptied_grid_locks_it(opened):
    explorer, editor = opened()
    enter(editor, "AA")
    assert is_locked(explorer)
    edit(editor, combos=list(range(1326)), weight=0)
    assert (is_locked(explorer), editor._text) == (True, "")
    enter(editor, " ")
    assert not is_locked(explorer)


@each_kind
def test_unticking_after_a_typo_brings_the_free_answer_back(opened):
    explorer, editor = opened()
    free = page(explorer)
    enter(editor, "AA")
    enter(editor, "AA, AQx")
    editor.tick.value = False
    assert (page(explorer), explorer.error, editor._text) == (free, "", "AA")


@pytest.mark.parametrize(
    ("opened", "away", "back"),
    [
        (three_handed, {"decision": "BB vs SB"}, {"decision": "SB"}),
        (river, {"line": "check"}, {"line": ""}),
    ],
)
def test_a_typo_locks_nothing_and_waits_at_its_own_decision(opened, away, back):
    explorer, editor = opened()
    step = type_slowly(editor, "TT+, AQx")
    edit(editor, text="TT+, AQx", stage="enter", step=step)
    assert explorer.wait(120)
    assert "'AQx'" in explorer.error
    change(explorer, **away)
    assert (explorer.error, is_locked(explorer), listed(explorer)) == ("", False, [])
    change(explorer, **back)
    assert editor._text == "TT+, AQx"
    assert "'AQx'" in explorer.error


@pytest.mark.parametrize("opened", [three_handed, river])
def test_unlock_all_clears_a_typo_too_and_can_be_undone(opened):
    explorer, editor = opened()
    free, shown = page(explorer), editor._text
    enter(editor, "AA")
    enter(editor, "AA, 9x")
    locks = explorer.controls["locked"]
    locks.unlock(list(locks.value))
    assert (page(explorer), explorer.error, listed(explorer)) == (free, "", [])
    assert (editor._text, editor.tick.value) == (shown, False)
    edit(editor, undo=True)
    edit(editor, undo=True)
    assert (is_locked(explorer), editor._text) == (True, "AA")


def test_every_lock_is_listed_and_one_that_is_taken_off_from_afar_can_be_undone():
    explorer = lab.widgets.three_handed_explorer(locked={"BTN": "QQ+"})
    locks = explorer.controls["locked"]
    enter(locks.editor, "kk+")
    change(explorer, decision="BB vs SB")
    assert listed(explorer) == ["BTN", "SB"]
    change(explorer, stacks="900 700", payouts="")
    assert [lock["isUsed"] for lock in locks.list.locks] == [False, True]
    locks.unlock(["SB"])
    change(explorer, decision="SB")
    assert (listed(explorer), locks.editor.tick.value) == (["BTN"], False)
    edit(locks.editor, undo=True)
    assert (ranges_on(explorer)["SB"], locks.editor._text) == ("KK+", "kk+")


def test_hands_that_are_not_held_are_named():
    explorer, editor = river()
    enter(editor, "KK, 99")
    assert is_locked(explorer)
    assert explorer._screen.remarks == ["Its hands: OOP does not hold 'KK' here"]
    assert explorer.controls["locked"].value[""]["bet 20"] == lab.Range("99")
    enter(editor, "QQ")
    assert explorer.wait(120)
    assert explorer.error == "Its hands: OOP does not hold 'QQ' here"
    assert explorer.controls["locked"].value[""]["bet 20"] == lab.Range("99")


def test_hands_that_took_another_line_are_named_too():
    keywords = {"locked": {"": {"bet 20": "AA"}}, "line": "check, bet 20", "action": "call"}
    explorer = lab.widgets.river_explorer(**RIVER, **keywords)
    enter(explorer.controls["locked"].editor, "AA, 99")
    assert listed(explorer) == ["At the start", "After check, bet 20"]
    assert explorer._screen.remarks == ["Its hands: OOP does not hold 'AA' here"]


@each_kind
def test_the_tick_locks_neither_refused_text_nor_an_emptied_box(opened):
    explorer, editor = opened()
    shown = editor.value
    enter(editor, "AQx")
    editor.tick.value = True
    assert (editor.tick.value, editor._text) == (False, "AQx")
    enter(editor, "")
    editor.tick.value = True
    assert (is_locked(explorer), editor.value) == (True, shown)


@each_kind
def test_escape_gives_up_what_was_typed(opened):
    explorer, editor = opened()
    shown = editor._text
    edit(editor, cancel=True, step=type_slowly(editor, "99"))
    assert (is_locked(explorer), editor._text, explorer._screen.prompt) == (False, shown, "")


def test_undo_does_not_show_a_lock_as_used_if_the_tree_has_no_place_for_it():
    explorer, editor = river()
    change(explorer, oop_bets="75% all-in")
    enter(editor, "99")
    change(explorer, oop_bets="50% all-in")
    edit(editor, undo=True)
    assert "is unused" in page(explorer)["lines"][1]
    assert (editor.tick.value, explorer.controls["locked"].list.locks[0]["isUsed"]) == (
        False,
        False,
    )


def test_nothing_is_locked_where_the_betting_is_over():
    explorer, editor = river()
    change(explorer, line="bet 20, fold")
    enter(editor, "AA")
    assert listed(explorer) == []


def test_a_restored_set_up_meets_no_typo_at_its_decision():
    explorer, editor = three_handed()
    enter(editor, "AQx")
    change(explorer, decision="BB vs SB")
    assert explorer._panel.restore({"decision": "SB"}) == []
    assert (is_locked(explorer), explorer.error) == (False, "")


def test_a_decision_is_named_as_for_the_solver_and_only_once():
    explorer = lab.widgets.three_handed_explorer(stacks="900 700", locked={"bb v sb": "QQ+"})
    assert listed(explorer) == ["BB vs SB"]
    with pytest.raises(lab.InputError, match="locked: two keys name the same decision"):
        lab.widgets.three_handed_explorer(locked={"SB": "AA", "sb": "KK"})


def test_the_heads_up_editors_have_their_actions_colours():
    explorer, _ = heads_up()
    colors = [explorer.controls[name].color for name in ("shoves", "calls")]
    assert colors == [lab.plots.COLORS["all-in"], lab.plots.COLORS["call"]]
