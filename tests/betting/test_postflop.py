"""The solver on the flop and the turn, against a dense judge and another solver's answers."""

import json
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from pokerkit_lab import InputError, betting

from .dense import DenseJudge

CASES = json.loads((Path(__file__).parents[1] / "cases/postflop.json").read_text())
ALIKE = ["AA, 99, AKs, 87s:0.5, 54s", "KK, 99, AQs, KQs:0.3, T9s"]
UNALIKE = ["AhKh, AcKc:0.5, 99, 8d7d, 5s4s", "KK, AhQh, KcQd:0.3, Ts9s, 9c9d"]
CHIPS = {"pot": 32, "stack": 80}

TURNS = {
    "four suits": (ALIKE, "Qs9h4d2c", {"bets": [0.5], "raises": ["all-in"]}),
    "monotone": (ALIKE, "Qh9h4h2h", {"bets": {"turn": [0.5, "all-in"], "river": [1]}}),
    "paired": (ALIKE, "QsQh4d4c", {"bets": ([0.25], [1]), "raises": {"river": [0.5]}}),
    "ranges that tell suits apart": (UNALIKE, "Qh9h4h2s", {"bets": [0.5]}),
    "rake": (ALIKE, "Qs9s4d2d", {"bets": [0.5], "raises": [1], "rake": 0.1, "rake_cap": 8}),
    "64 bits": (ALIKE, "Qh9h4h2h", {"bets": [0.5], "tolerance": 5e-5}),
    "a lock on one card": (
        ALIKE,
        "Qh9h4h2h",
        {"bets": [0.5], "locked": {"check, check, Kc": "check", "bet 16": {"call": "KK"}}},
    ),
    "a lock on a card that the only combo holds": (
        ["AhKh", "KK, 99"],
        "Qh9h4h2s",
        {"bets": [0.5], "locked": {"check, check, Kh": "check"}},
    ),
    "a lock on one suit": (ALIKE, "Qh9h4h2h", {"bets": [0.5], "locked": {(): "AcKc, 8d7d"}}),
}
FEW_BETS = {"bets": {"flop": (["all-in"], []), "river": ([], [1])}}
FLOPS = {
    "monotone": (ALIKE, "Qh9h4h", FEW_BETS | {"rake": 0.05}),
    "paired": (ALIKE, "QsQh4d", {"bets": [0.5]}),
    "ranges that tell suits apart": (UNALIKE, "Qh9h4s", {"bets": [1], "raises": [1]}),
}


def spots():
    for name, spot in TURNS.items():
        yield pytest.param(*spot, id=f"turn, {name}")
    for name, spot in FLOPS.items():
        marks = () if name == "monotone" else pytest.mark.thorough
        yield pytest.param(*spot, id=f"flop, {name}", marks=marks)


@pytest.mark.parametrize(("ranges", "board", "options"), list(spots()))
def test_the_values_and_the_exploitability_are_those_of_the_strategy(ranges, board, options):
    solved = betting.postflop(ranges, board=board, **CHIPS, **options)
    judge = DenseJudge(solved, ranges, board=board, **CHIPS, **options)
    assert solved.converged
    assert_allclose(solved.ev, judge.ev, rtol=0, atol=1e-10)
    assert solved.exploitability == pytest.approx(judge.exploitability, abs=1e-10)


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, marks=pytest.mark.thorough if case["peer"]["mb"] > 200 else ())
        for case in CASES
    ],
    ids=lambda case: case["board"] + " raked" * ("rake" in case),
)
def test_a_reference_spot_has_the_values_of_another_solver(case):
    spot = dict(case)
    peer = spot.pop("peer")
    solved = betting.postflop(**spot)
    assert solved.exploitability <= spot["tolerance"] * spot["pot"]
    assert_allclose(solved.ev, peer["ev"], atol=solved.exploitability + peer["exploitability"])


@pytest.mark.twin
def test_a_few_iterations_are_judged_rightly_too():
    ranges, spot = ["AA, 54s", "KK"], {"board": "Qh9h4h2h", "bets": [2], **CHIPS}
    solved = betting.postflop(ranges, **spot, tolerance=1, workers=1)
    assert 1 < solved.iterations < 10
    assert solved.exploitability == pytest.approx(DenseJudge(solved, ranges, **spot).exploitability)


@pytest.mark.parametrize("tolerance", [1e-3, 1e-5])
def test_with_no_betting_each_player_has_their_equity(tolerance):
    spot = {"board": "Qh9h4h2h", "pot": 44, "stack": 10, "bets": [], "tolerance": tolerance}
    solved = betting.postflop(["AsAc", "KsKc"], **spot)
    hearts, king = 9, 1  # of 44 rivers: a fifth heart is a chop, and the Kd loses
    assert_allclose(solved.ev, [44 - king - hearts / 2, king + hearts / 2])


@pytest.mark.parametrize(
    ("board", "locked", "boards"),
    [
        ("Qs9h4d2c", None, 1 + 48),
        ("Qh9h4h2h", None, 1 + 9 + 13),
        ("Qh9h4h2h", {"check, check, Kc": "check"}, 1 + 9 + 2 * 13),
        ("Qh9h4h2h", {(): "AcKc, 8d7d"}, 1 + 48),
    ],
)
def test_suits_are_merged_only_where_nothing_tells_them_apart(board, locked, boards):
    solved = betting.postflop(ALIKE, board=board, **CHIPS, locked=locked, tolerance=0.1)
    assert len(solved.game.deal.runouts) == boards


def test_the_river_is_the_last_case():
    spot = {"board": "Qs9h4d2c7s", "bets": [0.5], "raises": [1], **CHIPS}
    by_street = spot | {"bets": {"flop": [0.3], "turn": [2], "river": [0.5]}}
    river, postflop = betting.river(ALIKE, **spot), betting.postflop(ALIKE, **by_street)
    assert river.ev.tolist() == postflop.ev.tolist()
    assert river.strategy("check").equals(postflop.strategy("check"))


def test_a_street_may_be_in_any_letter_case():
    spot = {"board": "Qs9h4d2c", **CHIPS, "tolerance": 1}
    assert betting.postflop(ALIKE, **spot, bets={"Turn": [1]}).actions() == ("check", "bet 32")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"board": "QsQs4d"}, "card Qs is used twice"),
        ({"board": "Qs9s"}, "board must have 3, 4 or 5 cards"),
        ({"board": "AsAhAd"}, r"every combo of ranges\[0\] holds a board"),
        ({"bets": [0]}, r"bets\[0\] must be a number above 0"),
        ({"raises": {"river": [1, -1]}}, r"raises\['river'\]\[1\] must be a number above 0"),
        ({"bets": {"trun": [1]}}, "a street in bets must be one of 'flop', 'turn', 'river'"),
        ({"bets": {"turn": [1], "TURN": [2]}}, "bets gives the turn twice"),
        ({"bets": {"flop": [1]}}, "names only streets before the board's, the turn"),
        ({"rake": 5}, "rake must be a number from 0 to 0.5"),
        ({"rake_cap": 3}, "rake_cap needs a rake"),
        ({"locked": {"bet 7": "call"}}, "'bet 7' is no action at the start"),
        ({"locked": {"check, check": "check"}}, "a card comes next"),
        ({"locked": {"check, check, Qs": "check"}}, "Qs cannot come .* as it is on the board"),
        ({"locked": {"check, check, check": "check"}}, "one card comes after check, check"),
    ],
)
def test_bad_input_is_refused_by_its_cause(change, message):
    with pytest.raises(InputError, match=message):
        betting.postflop(["AA", "KK"], **({"board": "Qs9s4d2h", **CHIPS} | change))
