"""Going round a table before the flop."""

import re
import threading
from unittest import mock

import matplotlib.pyplot as plt
import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.widgets.recipes import preflop

from .pages import change, enter, page, ranges_on, type_slowly, until

THREE, FOUR = [25, 20, 30], [25, 20, 30, 22]


def opened(stack=THREE, **keywords):
    return lab.widgets.preflop_explorer(stack=stack, **{"tolerance": 0.1} | keywords)


def solved(explorer):
    assert explorer.wait(120)
    return explorer._recipe.latest(preflop.solution)


def number_after(words, text):
    return float(re.search(rf"{words} ?([-+]?[\d.,]*\d)", text)[1].replace(",", ""))


def test_one_number_is_heads_up_and_more_are_a_table():
    explorer = opened(12)
    stacks = explorer.controls["stack"]
    assert (stacks.value, solved(explorer).players) == (12, ("SB", "BB"))
    type_slowly(stacks, "12 9 14")
    assert solved(explorer).players == ("BTN", "SB", "BB")
    change(explorer, big_blind=100, small_blind=50, stack="12bb")
    assert "Heads-up with 1,200 chips each" in page(explorer)["spot"]


def test_the_strategy_has_those_who_are_in_and_their_ranges_have_their_names():
    explorer = opened(FOUR, line="fold, raise to 2, fold")
    titles = [view["title"] for view in page(explorer)["views"]]
    assert (titles[0][:2], titles[1:]) == ("BB", ["BTN open"])
    shown = ranges_on(explorer)
    answers = [f"BB {verb} vs BTN open" for verb in ("call", "3-bet", "3-bet shove")]
    assert list(shown) == [*answers, "BTN open"]
    for name, text in shown.items():
        hands = solved(explorer).range(name)
        assert lab.Range(text).weights == pytest.approx(hands.weights, abs=0.001)
    assert explorer.figure.get_suptitle() == "Rough answer. After BTN raises to 2"
    change(explorer, line="fold, fold, fold")
    assert page(explorer)["note"] == "Everyone has folded to the big blind"


def test_every_point_of_a_tree_shows():
    explorer = opened([12, 0.8, 25, 6], most_in=2)
    for line in solved(explorer).lines:
        for action in solved(explorer).actions(line):
            change(explorer, line=(*line, action))
            assert explorer.error == "", (line, action)
            assert "not in this tree" not in page(explorer)["lines"][1]


def test_the_pointer_has_each_actions_value_and_close_hands_are_marked():
    explorer = opened(line="raise to 2, fold")
    grid, line = page(explorer)["views"][0], "BB vs BTN open"
    columns = {column["heading"]: column["numbers"] for column in grid["columns"]}
    hands = [cell[0] for cell in grid["cells"]]
    for action, values in solved(explorer).values(line).items():
        assert columns[f"{action}: Value (bb)"] == pytest.approx(list(values[hands]), abs=1e-4)
    marked = [name for name, _strips, notes, *_ in grid["cells"] if notes]
    assert marked
    assert lab.Range(",".join(marked)) == solved(explorer).close(line)


def test_forced_folds_are_stepped_over_and_later_seats_are_offered():
    explorer = opened(FOUR, most_in=2)
    picker = explorer.controls["line"]
    assert picker._ahead == [
        {"player": "BTN", "line": "fold"},
        {"player": "SB", "line": "fold, fold"},
    ]
    change(explorer, line="raise to 2, all-in")
    assert [turn["player"] for turn in picker._turns] == ["CO", "BTN", "CO"]
    assert "CO makes" in explorer.result
    enter(explorer.controls["locked"].editor, "AA")
    assert solved(explorer).locked == (("raise to 2", "all-in", "fold", "fold"),)


def test_both_errors_are_stated():
    explorer = opened(FOUR, line="fold")
    said, solution = page(explorer)["lines"][1], solved(explorer)
    for words, amount in [
        ("Exploitable by", solution.exploitability),
        (r"s\.e\.", solution.exploitability_stderr),
        ("Model's error: ±", solution.model_error[1]),
    ]:
        assert number_after(words, said) == pytest.approx(amount, rel=0.05)
    change(explorer, stack=THREE, after_flop="check-down")
    assert not re.search(r"s\.e\.|Model", page(explorer)["lines"][1])


def test_values_are_in_chips_or_in_prize_money():
    in_big_blinds = solved(opened()).ev[0]
    explorer = opened("2500 2000 3000", small_blind=50, big_blind=100)
    assert explorer.result.endswith(" chips a hand")
    assert number_after("makes", explorer.result) == round(solved(explorer).ev[0])
    assert solved(explorer).ev[0] == pytest.approx(100 * in_big_blinds, abs=0.1)
    assert "raise to 200" in solved(explorer).actions()
    change(explorer, payouts="$650 $350", tolerance=0.05)
    worth = lab.pushfold.big_blind_worth(THREE, payouts=[650, 350])
    assert solved(explorer).tolerance == pytest.approx(0.05 * worth)
    assert explorer.result == f"BTN makes {solved(explorer).ev[0]:+.2f} in prize money a hand"
    assert "fold: Value (prize money)" in str(page(explorer)["views"][0]["columns"])


def test_a_lock_says_what_it_costs_and_the_free_table_is_not_solved_again():
    explorer = opened(tolerance=0.01, action="raise to 2")
    free, locks = solved(explorer), explorer.controls["locked"]
    enter(locks.editor, "random")
    cost = number_after("The locks cost BTN", page(explorer)["lines"][1])
    assert cost == round(free.ev[0] - solved(explorer).ev[0], 3)
    assert cost > 0.1
    assert [lock["words"][0] for lock in locks.list.locks] == ["BTN"]
    locks.unlock([""])
    assert solved(explorer) is free


def test_a_lock_that_is_given_by_name_is_in_use():
    explorer = opened(locked={"BB vs BTN open": "fold"})
    assert "The locks cost BB" in page(explorer)["lines"][1]
    assert explorer.controls["locked"].list.locks[0]["isUsed"]


def test_a_lock_may_not_fold_the_top_share_of_hands():
    with pytest.raises(lab.InputError, match="the best would fold"):
        opened(locked={"BB vs BTN open": {"fold": "70%"}})


def test_a_rough_answer_comes_first_and_clicks_do_not_hold_up_the_full_one():
    released, solve, starts = threading.Event(), lab.betting.preflop, []

    def held(*stacks, start=None, **keywords):
        starts.append(start)
        with runtime.progress("Solving") as report:
            while start and not released.wait(0.01):
                report(0.5)
        return solve(*stacks, start=start, **keywords)

    with mock.patch.object(lab.betting, "preflop", held):
        explorer = opened(FOUR, tolerance=0.05)
        try:
            assert explorer.result.startswith("Rough answer. CO makes")
            assert "tolerance=0.1," in explorer.code
            until(lambda: len(starts) == 2)
            explorer.controls["line"].value = "fold"
            until(lambda: explorer.result.startswith("Rough answer. BTN makes"))
        finally:
            released.set()
        assert solved(explorer).tolerance == 0.05
    assert explorer.result.startswith("BTN makes")
    assert [start and start.tolerance for start in starts] == [None, 0.1]


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({}, "opens are to 2 bb, 3 bb or all-in"),
        ({"stack": 15}, "raises are to 2 bb, 4 bb or all-in"),
        ({"sizes": ""}, "Only SB may limp, SB never flats, and the only raise is all-in"),
        ({"sizes": [], "limp": False}, "Nobody may limp, and the only raise is all-in"),
        (
            {"sizes": "None", "limp": "all"},
            "Limps are allowed, SB never flats, and the only raise is all-in",
        ),
        ({"sizes": "2 / 5"}, "raises are to 2 bb, 5 bb or all-in"),
        (
            {"sizes": [2.5], "three_bets": [7], "four_bets": "15"},
            "3-bets to 7 bb, 4-bets to 15 bb, or",
        ),
        (
            {"sizes": "2 6", "three_bets": "none", "four_bets": []},
            "opens to 2 bb or 6 bb, or all-in",
        ),
    ],
)
def test_raises_are_a_choice(keywords, words):
    assert words in page(opened(**keywords))["spot"]


@pytest.mark.parametrize(
    ("big_blind", "depth", "keywords", "words"),
    [
        (10, 40, {"sizes": "25"}, "raises are to 25 bb or all-in"),
        (10, 40, {"sizes": "2.5"}, "raises are to 2.5 bb or all-in"),
        (10, 60, {"sizes": "20", "three_bets": "45", "four_bets": []}, "20 bb, 3-bets to 45 bb"),
        (2, 10, {"sizes": "12"}, "the only raise is all-in"),
        (0.5, 20, {"sizes": "30"}, "the only raise is all-in"),
    ],
)
def test_raises_are_in_big_blinds_whatever_the_blinds(big_blind, depth, keywords, words):
    blinds = {"small_blind": big_blind / 2, "big_blind": big_blind}
    explorer = opened(depth * big_blind, after_flop="check-down", **blinds, **keywords)
    assert words in page(explorer)["spot"]
    copied = {}
    exec(explorer.code.replace("print(result)", "return solution"), copied)
    assert copied["show_preflop"]().spot == page(explorer)["spot"]
    plt.close("all")


def test_a_solutions_raises_open_in_big_blinds():
    solution = lab.betting.preflop([400, 400], blinds=(5, 10), sizes=[250], limp=False, tolerance=1)
    assert lab.widgets.explore(solution).controls["sizes"].value == "25"


def test_a_stack_too_deep_for_the_model_names_its_box_and_the_cure():
    explorer = opened([200, 200, 200])
    assert re.match("“Stacks” is too deep.*set “After the flop” to 'check-down'", explorer.error)
    change(explorer, after_flop="check-down")
    assert explorer.error == ""
