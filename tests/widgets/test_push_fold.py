"""The explorers of a match, and of one hand of push or fold."""

import json

import numpy as np
import pytest

import pokerkit_lab as lab

from .pages import change, enter, opened, page, ranges_on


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


def test_chips_are_compared_with_prizes():
    spot = {"stacks": [900, 700], "folded": [100]}
    explorer = opened("three_handed", **spot, decision="BB vs SB", tab="Chips v prizes")
    parts = {name: lab.Range(text) for name, text in ranges_on(explorer).items()}
    for payouts, name in ((None, "only without prizes"), ([65, 35], "only with prizes")):
        solved = lab.pushfold.solve(**spot, blinds=(50, 100), ante=10, payouts=payouts)
        shown = parts["both"].weights + parts[name].weights
        assert shown == pytest.approx(solved.range("BB vs SB").weights, abs=1e-3)
    assert parts["only without prizes"].combos > 100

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
    assert "5 and 9 by seat, with a total of 42 at other tables" in json.dumps(page(explorer))
    change(explorer, bounties="")
    assert page(explorer)["note"].startswith("Type some bounties")


def test_a_keyword_leaves_nothing_to_undo():
    controls = opened("push_fold", calls="QQ+").controls
    assert (controls["shoves"]._can_undo, controls["calls"]._can_undo) == (False, False)


def test_a_list_is_set_as_it_is_given():
    explorer = opened("three_handed", stacks="900 700")
    change(explorer, stacks=[800, 600.5], payouts=None)
    assert (explorer.controls["stacks"].value, explorer.error) == ("800 / 600.5", "")


def test_an_edit_locks_the_chosen_decision_even_while_there_is_no_answer():
    explorer = opened("three_handed", stacks="900 700")
    change(explorer, ante=-1, decision="BB vs SB")
    enter(explorer.controls["locked"].editor, "QQ+")
    assert explorer.controls["locked"].value == {"BB vs SB": lab.Range("QQ+")}
