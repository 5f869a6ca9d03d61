import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import strength

from .. import naive


@pytest.mark.parametrize(
    ("hand", "board", "source", "exact"),
    [
        ("4c4d", "", 0.583, 0.570228),
        ("4c4d", "2h5h7h", 0.480, 0.466791),
        ("4c4d", "2h5h7h7c", 0.532, 0.536188),
        ("4c4d", "2h5h7h7cTs", 0.598, 0.590404),
        ("6sTc", "2h5h7h7c", 0.254, 0.196102),
    ],
)
def test_the_sources_five_figures(hand, board, source, exact):
    modelled = lab.hand_power(hand, board=board, model="independent")
    assert modelled == pytest.approx(source, abs=1e-3)
    assert lab.hand_power(hand, board=board) == pytest.approx(exact, abs=1e-6)


@pytest.mark.twin
@pytest.mark.parametrize(
    ("hand", "board", "opponent"),
    [
        ("Ah4h", "2h5h7c", "AKs,77"),
        ("7s7d", "7h7c2h9h", "A9s,22"),
        ("KcKd", "AhKh2h3hAs", "random"),
        ("2c3d", "AhKhQhJh9h", "TT+"),
    ],
)
def test_the_independent_model_matches_its_definition(hand, board, opponent):
    theirs = [naive.cards(combo) for combo in lab.Range(opponent)]
    truth = naive.independent_power(naive.cards(hand), naive.cards(board), theirs)
    power = lab.hand_power(hand, board=board, opponent=opponent, model="independent")
    assert power == pytest.approx(truth, abs=1e-12)
    assert_allclose(strength.final_values(hand, board=board, opponent=opponent).sum(), 1)


def test_the_hole_card_table():
    exact = strength.hole_cards()
    model = strength.hole_cards(model="independent")
    assert_allclose(exact, lab.rankings.table().equity)
    assert model["44"] == pytest.approx(lab.hand_power("4h4s", model="independent"), abs=1e-15)
    assert model["44"] > model["AKs"]  # as the source observes
    assert exact["44"] < exact["AKs"]
    assert strength.hole_cards(opponent="AcKc", model="independent").notna().all()


def test_the_model_ignores_combos_that_we_block():
    assert lab.hand_power("AhKd", board="Kh9h5h2c3d", opponent="AQs,AJs", model="independent") == 1


@pytest.mark.parametrize("ranges", [["4c4d", "random"], ["AK,55", "Ah*", "20%"], ["AhKh", "QsQd"]])
def test_the_next_card_averages_to_the_equity_now(ranges):
    after = strength.next_card(ranges, board="2h5h7h", dead="3c")
    now = lab.equity(ranges, board="2h5h7h", dead="3c").equity[0]
    assert after.chance @ after.power == pytest.approx(now)
    assert "3c" not in after.index


def test_the_next_card_by_the_model_and_by_sampling():
    after = strength.next_card(["4c4d", "random"], board="2h5h7h", model="independent")
    assert len(after) == 47
    assert after.power["7c"] == lab.hand_power("4c4d", board="2h5h7h7c", model="independent")
    sampled = strength.next_card(["random"] * 4, board="2h5h7h", stderr=0.01)
    assert (abs(sampled.power - 0.25) < 4 * sampled.stderr).all()


@pytest.mark.twin
def test_equity_squared_matches_its_definition():
    ours = lab.Range("9h8h,5c5d:0.5")
    theirs = lab.Range("AhKh,Tc9c:0.3,5c5s")
    board = naive.cards("Th7h2c3d")
    table = strength.equity_squared(ours, opponent=theirs, board=board, by="combo")
    weights = [ours.weights, theirs.weights]
    rivers = set(range(52)) - set(board)
    tallies = np.array([naive.tally(weights, [*board, river])[0] for river in rivers])
    for combo, row in table.iterrows():
        dealt, won, tied = tallies[:, lab.cards.combo_index(combo)].T  # each by river
        equity = (won + tied / 2) / np.maximum(dealt, 1e-9)
        weight = dealt.sum() / tallies[:, :, 0].sum()
        mean = dealt @ equity / dealt.sum()
        mean_square = dealt @ equity**2 / dealt.sum()
        assert_allclose(row, [weight, mean, mean_square])


def test_equity_squared_before_the_flop_is_the_stored_one():
    table = strength.equity_squared("JTs,A8o")[["equity", "equity_squared"]]
    assert_allclose(table, lab.rankings.table().loc[table.index, table.columns], atol=1e-12)


def test_the_spread_has_those_moments():
    spread = strength.equity_spread("JTs", opponent="30%", board="Th7h2c", bins=50_000)
    row = strength.equity_squared("JTs", opponent="30%", board="Th7h2c").iloc[0]
    assert_allclose([spread @ spread.index, spread @ spread.index**2], row[1:], atol=2e-5)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lab.hand_power("AK"), "hand: .*'AK'"),
        (lambda: lab.hand_power("AhKh", board="Ah2c3c"), "every combo of hand"),
        (
            lambda: lab.hand_power("AhKh", opponent="AhAs", model="independent"),
            "hand and opponent need",
        ),
        (lambda: lab.hand_power("AhKh", model="rough"), "model"),
        (lambda: strength.next_card(["AA", "KK"], board=""), "3 or 4"),
        (
            lambda: strength.next_card(["AA", "KK"], board="2c3c4c", model="independent"),
            "two known cards",
        ),
        (lambda: strength.equity_squared(by="suit"), "by must be"),
    ],
)
def test_bad_questions(call, cause):
    with pytest.raises(lab.InputError, match=cause):
        call()
