"""Going down a betting tree, and locking it."""

import pytest

import pokerkit_lab as lab

from .pages import change, enter, page, ranges_on

SPOT = {"board": "2c2d7h8sJc", "oop": "AA, 33", "ip": "KK", "pot": 100, "stack": 400}


def opened(**keywords):
    return lab.widgets.river_explorer(**SPOT, oop_bets=[1], ip_bets="", raises="", **keywords)


def taken(explorer):
    return [turn["taken"] for turn in explorer.controls["line"]._turns]


def test_both_ranges_narrow_down_a_line():
    explorer = opened()
    assert ranges_on(explorer) == {"OOP": "AA,33", "IP": "KK"}
    change(explorer, line="Bet 100.0 > call")
    assert taken(explorer) == ["bet 100", "call"]
    combos = [lab.Range(text).combos for text in ranges_on(explorer).values()]
    assert combos == pytest.approx([9, 3], abs=0.05)
    change(explorer, tab="Gains")
    assert "the betting is over" in page(explorer)["note"]


def test_editing_an_actions_hands_locks_the_decision():
    explorer = opened(line="bet 100")
    locks = explorer.controls["locked"]
    assert locks.editor.value.combos == pytest.approx(3, abs=0.05)
    explorer.controls["action"].menu.value = "fold"
    enter(locks.editor, "KK")
    assert page(explorer)["lines"][0] == "OOP gets 100.0% of the pot, and IP 0.0%"
    assert "worth +25 chips a hand to OOP" in page(explorer)["lines"][1]
    change(explorer, line="")
    assert (locks.editor.tick.value, list(locks.value)) == (False, ["bet 100"])
    locks.editor.tick.value = True
    assert "When first to act, OOP is assumed to" in page(explorer)["spot"]
    locks.unlock(list(locks.value))
    assert page(explorer)["lines"][0].startswith("OOP gets 75.0%")


def test_a_line_and_a_lock_outlast_a_tree_that_does_not_have_them():
    explorer = opened(line=("bet 100",), locked={("bet 100",): {"call": "KK"}})
    locked = explorer.result
    change(explorer, oop_bets="50")
    remarks = page(explorer)["lines"][1]
    assert "“bet 100” is not in this tree" in remarks
    assert "The lock at “bet 100” is unused, as 'bet 100' is no action at the start" in remarks
    assert taken(explorer) == [None]
    change(explorer, oop_bets="100")
    assert (explorer.result, taken(explorer)) == (locked, ["bet 100", None])


def test_a_lock_is_set_aside_for_combos_that_it_was_not_made_for():
    explorer = opened(line="bet 100")
    locks = explorer.controls["locked"]
    locks.editor.tick.value = True
    assert "worth" not in page(explorer)["lines"][1]
    change(explorer, ip="KK, JhJd")
    assert "is unused, as JhJd has no action" in page(explorer)["lines"][1]
    assert not locks.editor.tick.value
    change(explorer, ip="KK")
    assert locks.editor.tick.value
    change(explorer, ip="KK, JhJd")
    locks.editor.tick.value = True
    assert "IP is assumed to" in page(explorer)["spot"]


@pytest.mark.parametrize("play", ["fold", {"call": 0}, {"Fold": "KK"}])
def test_a_lock_is_given_as_it_is_to_the_solver(play):
    assert opened(locked={"bet 100": play}).result.startswith("OOP gets 100.0%")


@pytest.mark.parametrize("typed", ["50, all-in", "50% / All in", "allin 50"])
def test_all_in_is_a_size(typed):
    explorer = opened()
    change(explorer, oop_bets=typed)
    assert "Bets are 50% of the pot or all-in for OOP" in page(explorer)["spot"]


def test_a_hand_that_only_the_board_breaks_is_written_whole():
    explorer = lab.widgets.river_explorer(line="bet 15", action="call")
    editor = explorer.controls["locked"].editor
    enter(editor, "KK+, AQ")
    assert explorer.wait(120)
    assert editor._text == "KK+, AQ"
