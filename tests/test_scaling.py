"""Scaling a range that says what a player holds changes no chance or equity."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import boards, strength

OURS = lab.Range("TT+, AhKh:0.5, 76s:0.25")
THEIRS = lab.Range("88+, AQ+:0.5, KsQs")
FLOP = "Qs7h2h"
QUESTIONS = {
    "equity": lambda a, b: lab.equity([a, b]).equity,
    "three ways": lambda a, b: lab.equity([a, b, b], board=FLOP).by_combo(0),
    "sampled": lambda a, b: lab.equity([a, b], method="monte-carlo", trials=10_000).equity,
    "next_card": lambda a, b: strength.next_card([a, b], board=FLOP),
    "modelled next_card": lambda a, b: strength.next_card(
        [a & "AhKh", b], board=FLOP + "3c", model="independent"
    ),
    "shove": lambda a, b: strength.shove(pot=3, risk=9, hands=a, opponent=b, calls="QQ+, AK"),
    "shove into a part": lambda a, b: strength.shove(
        pot=3, risk=9, hands=a, opponent=b, calls=0.5 * b, board=FLOP
    ),
    "hand_power": lambda _, b: strength.hand_power("AhKh", opponent=b, board=FLOP),
    "final_values": lambda _, b: strength.final_values("AhKh", opponent=b, board=FLOP),
    "hole_cards": lambda _, b: strength.hole_cards(opponent=b),
    "prwin": lambda a, b: strength.prwin("AdKd", opponents=[a, b], board=FLOP).prwin,
    "equity_squared": lambda a, b: strength.equity_squared(a, opponent=b, board=FLOP),
    "equity_spread": lambda a, b: strength.equity_spread(a, opponent=b, board=FLOP),
    "hit_rates": lambda a, _: boards.hit_rates(a),
    "report": lambda a, b: boards.report([a, b], flops=[FLOP]).select_dtypes("number"),
    "breakdown": lambda a, b: boards.breakdown(a, board=FLOP, opponent=b).table[
        ["share", "equity"]
    ],
}


@pytest.mark.parametrize("scale", [0.5, 1e-200, 2.0**-1060])
@pytest.mark.parametrize("question", QUESTIONS)
def test_the_answer_is_the_same(question, scale):
    ask = QUESTIONS[question]
    expected = np.asarray(ask(OURS, THEIRS), dtype=float)
    assert np.isfinite(expected).any()
    assert_allclose(ask(scale * OURS, scale * THEIRS), expected, atol=1e-12)
