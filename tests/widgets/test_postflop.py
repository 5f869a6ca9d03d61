"""The explorer of any street: cards in a line, sizes by street, rake, and long solves."""

import json
import threading
import weakref
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._core import runtime
from pokerkit_lab.betting import postflop

from .pages import change, edit, enter, page, ranges_on, type_slowly, until

OOP, IP = "77, 43s, AhKh", "KK"
TURN = {"board": "2h2d7h8s", "pot": 100, "stack": 400}
FLOP = {"board": "2h2d7h", "pot": 100, "stack": 100}
TO_THE_RIVER = "bet 100, call, Kd"


def opened(**keywords):
    spot = TURN | {"oop": OOP, "ip": IP, "oop_bets": [1], "ip_bets": [1], "raises": ""}
    return lab.widgets.postflop_explorer(**spot | keywords)


def solved(**keywords):
    return postflop([OOP, IP], **TURN | {"bets": [1], "workers": 1} | keywords)


def headline(solution):
    first, second = solution.ev / 100
    return f"OOP gets {first:.1%} of the pot, and IP {second:.1%}"


def rows(explorer):
    return explorer.controls["line"]._turns


def path(explorer):
    """Each row of the picker: whose turn or which card it is, and what was clicked."""
    return [(row.get("player") or row["street"], row["taken"]) for row in rows(explorer)]


def remarks(explorer):
    return page(explorer)["lines"][1]


def press(explorer, button):
    explorer._screen._handle_custom_msg({"press": button}, [])


class Solver:
    """The real solver, watched. While `may_finish` is clear, it only reports progress."""

    def __init__(self):
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.begun = 0
        self.alive = weakref.WeakSet()
        self.most_alive = 0

    def __call__(self, *arguments, **keywords):
        self.begun += 1
        with runtime.progress("Solving") as report:
            while not self.may_finish.wait(0.01):
                report(0.25)
        solution = postflop(*arguments, **keywords, workers=1)
        self.alive.add(solution)
        self.most_alive = max(self.most_alive, len(self.alive))
        return solution


@pytest.fixture(autouse=True)
def solver(monkeypatch):
    watched = Solver()
    monkeypatch.setattr(lab.betting, "postflop", watched)
    yield watched
    watched.may_finish.set()


def test_clicks_lead_through_a_card_to_the_solvers_own_ranges(solver):
    explorer, expected = opened(), solved()
    for action in ("bet 100", "call"):
        (button,) = (each for each in rows(explorer)[-1]["actions"] if each["name"] == action)
        change(explorer, line=button["line"])
    cards = rows(explorer)[-1]["cards"]
    assert (len(cards), "8s" in cards) == (48, False)
    titles = [view["title"] for view in page(explorer)["views"]]
    assert [title.split()[0] for title in titles] == ["OOP", "IP"]
    assert all("river card" in title for title in titles)
    assert explorer.controls["locked"].layout.display == "none"

    change(explorer, line=cards["Kd"])
    assert path(explorer) == [("OOP", "bet 100"), ("IP", "call"), ("River", "Kd"), ("OOP", None)]
    assert explorer.controls["line"]._pot == "300"
    assert page(explorer)["views"][1]["title"] == "What IP has left"
    for name, hands in zip(("OOP", "IP"), expected.ranges(TO_THE_RIVER), strict=True):
        shown = lab.Range(ranges_on(explorer)[name]).without("2h2d7h8sKd")
        assert shown.weights == pytest.approx(hands.weights, abs=5e-4)
    assert f"in {100 * expected.reach(TO_THE_RIVER):.3g}% of hands" in remarks(explorer)
    assert (explorer.result, solver.begun) == (headline(expected), 1)


def test_another_card_keeps_the_rest_of_the_line_unless_it_comes_later():
    explorer = opened(**FLOP, line="check, check, 3C, check, check, 9♦, check")
    assert explorer.wait(120)
    assert " ".join(name for name, _ in path(explorer)) == "OOP IP Turn OOP IP River OOP IP"
    cards = rows(explorer)[2]["cards"]
    assert cards["As"] == "check, check, As, check, check, 9d, check"
    assert cards["9d"] == "check, check, 9d, check, check"


def test_each_street_and_player_has_its_own_sizes():
    explorer = opened(oop_bets={"river": [0.5]}, raises=[1], ip_raises={"river": []})
    box = explorer.controls["ip_bets"].boxes["turn"]
    edit(box, text="25, jam", stage="enter", step=type_slowly(box, "25, jam"))
    expected = solved(
        bets={"turn": ([], [0.25, "all-in"]), "river": ([0.5], [1])},
        raises={"turn": [1], "river": ([1], [])},
    )
    assert (page(explorer)["spot"], explorer.result) == (expected.spot, headline(expected))
    assert box._text == "25, jam"


def test_the_shares_and_the_rake_make_up_the_pot():
    expected = solved(rake=0.05, rake_cap=8)
    rake = 1 - expected.ev.sum() / 100
    assert 0.05 < rake < 0.08
    assert (
        opened(rake="5%", rake_cap=8).result
        == f"{headline(expected)}; the rest, {rake:.1%}, is rake"
    )


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"board": "KsKhKd"}, "“IP range”"),
        ({"rake": 5}, "“Rake” must be a number from 0 to 0.5"),
        ({"rake_cap": 3}, "“Rake cap” needs a “Rake”"),
        ({"tolerance": 0.5}, "“Tolerance” is a share of the pot"),
        ({"ip_bets": {"river": "0.5"}}, "IP bets on the river: Sizes are from 5"),
    ],
)
def test_an_error_names_its_control(keywords, error):
    explorer = opened(**keywords)
    assert explorer.wait(120)
    assert error in explorer.error


def test_a_street_that_does_not_exist_is_refused_at_once():
    with pytest.raises(lab.InputError, match=r"oop_bets: .*'preflop'"):
        opened(oop_bets={"preflop": [1]})


def test_an_emptied_board_asks_for_a_flop():
    explorer = opened()
    edit(explorer.controls["board"], slots=[])
    assert explorer.wait(120)
    assert (explorer.error, explorer._screen.prompt) == ("", "Board: pick 3 more cards")


def test_a_lock_after_a_card_holds_on_that_card_alone():
    explorer = opened(line=f"{TO_THE_RIVER}, all-in", action="call")
    locks = explorer.controls["locked"]
    assert "Kd" in locks.editor.taken
    enter(locks.editor, "KsKc")
    expected = solved(locked={f"{TO_THE_RIVER}, all-in": {"call": "KsKc"}})
    assert (page(explorer)["spot"], explorer.result) == (expected.spot, headline(expected))
    assert (rows(explorer)[-1]["isLocked"], explorer._screen.remarks) == (True, [])
    change(explorer, line="bet 100, call, Kc, all-in")
    assert (rows(explorer)[-1]["isLocked"], locks.editor.tick.value) == (False, False)


@pytest.mark.parametrize(
    ("away", "back", "cause"),
    [
        ({"board": "2h2d7hKd"}, {"board": TURN["board"]}, "Kd cannot come"),
        ({"board": "2h2d7h8s3c"}, {"board": TURN["board"]}, "'Kd' is no action"),
        ({"oop_bets": {"turn": [1], "river": [0.5]}}, {"oop_bets": [1]}, "'all-in' is no action"),
    ],
)
def test_a_line_and_a_lock_outlast_a_board_or_a_size_that_rules_them_out(away, back, cause):
    line = f"{TO_THE_RIVER}, all-in"
    explorer = opened(line=line, locked={line: "fold"})
    before = page(explorer)
    change(explorer, **away)
    assert f"“{line}” is not in this tree" in remarks(explorer)
    assert f"is unused, as {cause}" in remarks(explorer)
    assert page(explorer)["spot"] == page(opened(**away))["spot"]
    assert explorer.result == opened(**away).result
    change(explorer, **back)
    assert page(explorer) == before


def test_a_line_that_is_never_reached_is_marked():
    explorer = opened(locked={"": "check"}, line="bet 100, call")
    ours, reply, deal = rows(explorer)
    marks = [(each["share"], each["isReached"]) for each in ours["actions"]]
    assert marks == [("100%", True), ("never", False)]
    assert not any(each["isReached"] for each in [*reply["actions"], deal])
    assert any("%" in each["share"] for each in reply["actions"])  # IP has a plan all the same
    for line in ("bet 100, call", TO_THE_RIVER):
        for tab in explorer.controls["tab"].options:
            change(explorer, line=line, tab=tab)
            assert (explorer.error, "never reached" in remarks(explorer)) == ("", True)
    change(explorer, line="check")
    assert "never" not in remarks(explorer)


@pytest.mark.parametrize("line", ["check, check", "check, check, 3c, check"])
def test_the_copied_code_gives_a_locked_flops_answer(line, capsys):
    locked = {"check, check, 3c": "all-in", "check, check, 7h": "check"}
    explorer = opened(**FLOP, rake=0.05, line=line, locked=locked)
    lines = page(explorer)["lines"]
    assert "7h cannot come" in lines[1]
    exec(explorer.code, {})
    assert capsys.readouterr().out.splitlines()[:2] == lines
    assert plots.numbers(plt.gcf()).equals(plots.numbers(explorer.figure))
    plt.close("all")


def test_a_flop_opens_before_it_is_solved_and_can_be_cancelled_and_started_again(solver):
    solver.may_finish.clear()
    explorer = opened(**FLOP, line="check")
    until(lambda: explorer._screen.busy == "Solving: 25%")
    press(explorer, "cancel")
    assert explorer.wait(120)
    assert (explorer.error, explorer.result, explorer._screen.busy) == ("Cancelled", None, "")
    assert "line='check'" in explorer.call

    solver.may_finish.set()
    press(explorer, "start")
    assert explorer.wait(120)
    assert (explorer.error, explorer.result) == ("", headline(solved(**FLOP)))
    press(explorer, "cancel")  # too late
    assert (explorer.wait(120), explorer.error) == (True, "")


def test_taking_a_cancelled_change_back_needs_no_solve(solver):
    explorer = opened()
    before = page(explorer)
    solver.may_finish.clear()
    enter(explorer.controls["locked"].editor, "77")
    until(lambda: solver.begun == 2)
    press(explorer, "cancel")
    assert explorer.wait(120)
    assert list(explorer.controls["locked"].value) == [""]
    edit(explorer.controls["locked"].editor, undo=True)
    assert (page(explorer), explorer.error, solver.begun) == (before, "", 2)


def test_clicks_during_a_solve_move_the_picker_and_do_not_restart_it(solver):
    explorer = opened()
    solver.may_finish.clear()
    explorer.controls["rake"].value = 0.05
    until(lambda: solver.begun == 2)
    explorer.controls["line"].value = "bet 100"
    explorer.controls["tab"].value = "Holdings"
    assert path(explorer) == [("OOP", "bet 100"), ("IP", None)]
    before = rows(explorer)
    solver.may_finish.set()
    assert page(explorer)["views"][0]["kind"] == "bars"
    assert (solver.begun, "rake" in explorer.result) == (2, True)
    assert rows(explorer) != before


def test_one_solution_is_kept_and_a_second_only_while_it_is_solved(solver):
    explorer = opened(line=TO_THE_RIVER)
    changes = [{"pot": 90}, {"locked": {"": "check"}}, {"pot": 100}, {"tab": "Gains"}]
    for each in [*changes, {"locked": {"": "bet 100"}}, {"locked": {}}]:
        change(explorer, **each)
        assert len(solver.alive) == 1, each
    assert solver.most_alive == 2


def test_a_released_set_up_means_what_it_did():
    stored = Path(__file__).parents[1] / "released/fbf14b6/set_ups.json"
    set_up = json.loads(stored.read_text(encoding="utf-8"))["river"]
    explorer = lab.widgets.river_explorer(oop="AA", ip="KK")
    assert explorer._panel.restore(set_up) == []
    expected = postflop(
        [set_up["oop"], set_up["ip"]],
        **{name: set_up[name] for name in ("board", "pot", "stack", "locked")},
        bets=([0.25, "all-in"], [0.5, 1.25]),
        raises=[1],
        workers=1,
    )
    assert page(explorer)["spot"] == expected.spot
    assert explorer.result.startswith(f"OOP gets {expected.ev[0] / 20:.1%}")
    assert path(explorer) == [("OOP", "check"), ("IP", "bet 10"), ("OOP", None)]
