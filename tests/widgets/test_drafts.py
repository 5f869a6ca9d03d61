"""A rough answer that is refined in view."""

import sys
import threading

import ipywidgets as ui
import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.widgets.screen import Tabs
from pokerkit_lab.widgets.steps import Steps, Tab

from .pages import change, until

released = threading.Event()
begun = []  # the `size` of each slow step


def slow(size, digits):
    if digits > 1:
        begun.append(size)
        with runtime.progress("Refining") as report:
            while not released.wait(0.01):
                report(0.5)
        if size < 0:
            raise lab.InputError("too small")
    return round(size / 3, digits)


def result(slow, label):
    return f"{label} {slow}"


def rough(size):
    with runtime.progress("Reading") as report:  # as the text of a review is
        report(0.5)
    return {"digits": 1}


def bar(slow):
    return lab.plots.curves.view([lab.plots.curve(["it"], [slow], shape="bars")])


@pytest.fixture
def explorer():
    released.clear()
    begun.clear()
    steps = Steps(sys.modules[__name__], {"Bar": Tab(bar)}, slow=slow)
    controls = {"size": ui.IntText(1), "digits": ui.IntText(4), "label": ui.Text("a")}
    made = lab.widgets.Explorer(steps, controls | {"tab": Tabs(options=["Bar"], value="Bar")})
    until(lambda: begun)
    yield made
    released.set()
    assert made.wait(30)


def test_a_draft_shows_first_with_its_own_code_and_is_then_replaced(explorer):
    assert explorer.result == "a 0.3"
    assert "digits=1" in explorer.code
    assert not explorer.wait(0.05)
    until(lambda: explorer._screen.is_refining)
    released.set()
    assert explorer.wait(30)
    assert explorer.result == "a 0.3333"
    assert "digits=4" in explorer.code
    assert not explorer._screen.busy


def test_a_change_that_needs_the_same_work_is_answered_while_it_goes_on(explorer):
    explorer.controls["label"].value = "b"
    until(lambda: explorer.result == "b 0.3")
    released.set()
    assert explorer.wait(30)
    assert explorer.result == "b 0.3333"
    assert begun == [1]


def test_another_spot_ends_the_work(explorer):
    explorer.controls["size"].value = 2
    until(lambda: begun == [1, 2])
    assert explorer.result == "a 0.7"
    released.set()
    assert explorer.wait(30)
    assert explorer.result == "a 0.6667"


def test_a_failure_in_the_slow_work_shows(explorer):
    released.set()
    change(explorer, size=-1)
    assert explorer.error == "too small"


def test_the_full_table_ends_with_the_solvers_own_answer():
    table = lab.widgets.full_table_explorer(stacks=[8, 5, 9, 7], tolerance=0.05, decision="sb v co")
    assert table.wait(120)
    solved = lab.pushfold.solve([8, 5, 9, 7], bb_ante=1, tolerance=0.05)
    assert table.result == f"SB calls CO with {solved.share['SB vs CO']:.1%} of hands"
    change(table, stacks="8 5")
    assert table.controls["decision"].value == "SB"
