"""Whatever is passed to anything public, the outcome is a result or an `InputError`.

Every argument meets every wrong value, except that where a call is slow to give a result, it meets
them in a seeded order until a few have been accepted. An explorer is slow even to refuse one, as it
first makes all its controls, so only `make check-all` goes far down each of its keywords' orders.
`POKERKIT_LAB_EVERY_VALUE=1` tries them all.
"""

import os
import random

import matplotlib.pyplot as plt
import pandas as pd
import pytest

import pokerkit_lab as lab

from ..released import offer
from .calls import CALLS
from .wrong import WRONG, make

pytestmark = pytest.mark.usefixtures("each_review_solved_once")

SLOW = (
    "plots:",
    "widgets:Explorer",
    "strength:equity_s",
    "strength:shove",
    "strength:prwin",
    "build:",
    "pushfold:chart",
    "betting:flop_report",
)
EXPLORERS = [name for name in CALLS if name.endswith("_explorer")]
EVERY_VALUE = os.environ.get("POKERKIT_LAB_EVERY_VALUE")
RESULTS_OF_A_SLOW_CALL = len(WRONG) if EVERY_VALUE else 2
VALUES_FOR_AN_EXPLORER = len(WRONG) if EVERY_VALUE else 5


def test_everything_public_that_takes_an_argument_has_a_call():
    first_names = {}
    for name in offer.public_names():
        thing = offer.find(name)
        is_inherited = "PreflopSolution." in name and thing is getattr(
            lab.betting.Solution, name.split(".")[-1], None
        )
        if offer.parameters(thing) and not is_inherited:
            first_names.setdefault(thing, name.removeprefix("pokerkit_lab").lstrip("."))
    assert sorted(first_names.values()) == sorted(CALLS)


@pytest.mark.filterwarnings("ignore::pokerkit_lab.NotationWarning")
@pytest.mark.parametrize(
    ("name", "values"),
    [
        *((name, VALUES_FOR_AN_EXPLORER if name in EXPLORERS else len(WRONG)) for name in CALLS),
        *(pytest.param(name, len(WRONG), marks=pytest.mark.thorough) for name in EXPLORERS),
    ],
)
def test_a_wrong_value_gives_a_result_or_an_input_error(name, values):
    call = CALLS[name]()
    call()
    plt.close("all")
    is_slow = name.startswith(SLOW) or name in EXPLORERS
    most_results = RESULTS_OF_A_SLOW_CALL if is_slow else len(WRONG)
    faults = []
    for parameter in call.parameters:
        results = 0
        for code in random.Random(f"{name} {parameter}").sample(WRONG, len(WRONG))[:values]:
            try:
                call(**{parameter: make(code)})
                results += 1
            except lab.InputError:
                if plt.get_fignums():
                    faults.append(f"{parameter}={code} left a figure open")
            except Exception as error:
                faults.append(f"{parameter}={code} raised {type(error).__name__}")
            plt.close("all")
            if results == most_results:
                break
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        # Each of these would be read by its labels, or by the codes of its characters.
        (lambda: lab.icm(pd.DataFrame([[50, 30, 20]]), [1]), "stacks must be a list"),
        (lambda: lab.evaluate(pd.DataFrame([[51, 50, 49, 48, 47]])), "is not a card"),
        (lambda: lab.equity(pd.DataFrame({"AA": ["QQ"], "KK": ["JJ"]})), "ranges must be a list"),
        (lambda: lab.hand_power({0: "Ah", 1: "Kd"}), "hand: .* is not a card"),
        (lambda: lab.icm(bytearray(b"50"), [1]), "stacks must be a list"),
        (lambda: lab.strength.break_even(pot=bytearray(b"50"), price=1), "pot must hold numbers"),
        (lambda: lab.boards.report({"a": "AA"}), "compares two ranges, not 1"),
        (lambda: lab.boards.report(["AA"] * 30), "compares two ranges, not more"),
        (lambda: lab.Hand(0, ()).description, "strength must be"),
    ],
)
def test_the_error_gives_the_cause(call, cause):
    with pytest.raises(lab.InputError, match=cause):
        call()
