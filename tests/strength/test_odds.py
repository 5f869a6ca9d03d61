import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import strength

from .. import naive


def test_the_power_law():
    assert_allclose(strength.win_chance(0.6, [2, 3]), [0.36, 0.216])
    assert strength.expected_return(0.7, 6) == pytest.approx(0.7**5 * 6)
    players = np.array([2.5, 4.5, 9])
    power = strength.power_needed(players, multiple=2)
    assert_allclose(strength.expected_return(power, players), 2)
    assert np.isnan(strength.power_needed([1, 2], multiple=3)).all()
    assert strength.win_chance(pd.Series({"AA": 0.5}), 2).to_dict() == {"AA": 0.25}


def test_a_call_is_worth_nothing_at_break_even():
    equity = strength.break_even(pot=7, price=3)
    assert strength.call_value(equity, pot=7, price=3) == pytest.approx(0)
    assert strength.call_value(0.5, pot=150, price=50) == 50


@pytest.mark.parametrize("equity", [0, 0.1, 0.2])
def test_a_bluff_is_worth_nothing_with_the_fold_equity_that_it_needs(equity):
    folds = strength.fold_equity_needed(pot=7, bet=3, equity=equity)
    assert folds * 7 + (1 - folds) * (equity * 13 - 3) == pytest.approx(0)


def test_the_closed_forms_of_a_bet():
    bet = pd.Series({"none": 0, "third": 30, "pot": 90})
    assert strength.minimum_defence(pot=90, bet=bet).tolist() == [1, 0.75, 0.5]
    assert strength.bluffing_share(pot=90, bet=bet).tolist() == [0, 0.2, 1 / 3]
    assert strength.fold_equity_needed(pot=90, bet=bet, equity=0.2)["third"] == 0
    assert strength.fold_equity_needed(pot=0, bet=1, equity=[0, 0.5]).tolist() == [1, 0]
    with pytest.raises(lab.InputError, match="cannot both be 0"):
        strength.minimum_defence(pot=0, bet=0)


@pytest.mark.parametrize("dtype", ["int16", "uint16", "float16", "Int16", "Float32", "object"])
def test_narrow_chips_do_not_overflow_and_keep_their_labels(dtype):
    pot = pd.Series({"river": 30000}, dtype=dtype)
    price = pd.Series({"river": 10000}, dtype=dtype)
    assert strength.break_even(pot=pot, price=price).to_dict() == {"river": 0.25}
    assert strength.call_value(0, pot=pot, price=price).to_dict() == {"river": -10000}
    table = strength.break_even(pot=pot.to_frame("chips"), price=price.to_frame("chips"))
    assert table.to_dict() == {"chips": {"river": 0.25}}


def test_series_are_paired_by_label():
    players = pd.Series({"full": 9, "short": 2})
    multiple = pd.Series({"short": 1, "full": 10})
    needed = strength.power_needed(players, multiple=multiple)
    assert needed["short"] == 0.5
    assert np.isnan(needed["full"])


def test_a_series_is_paired_with_the_columns_of_a_table():
    powers = pd.DataFrame({"one": [0.5], "two": [0.5]}, index=["AKs"])
    chances = strength.win_chance(powers, pd.Series({"two": 2, "one": 1}))
    assert chances.loc["AKs"].to_dict() == {"one": 0.5, "two": 0.25}


@pytest.mark.parametrize(
    "pot", [pd.Series([3, None], dtype="Int8"), np.ma.array([3, 1], mask=[False, True])]
)
def test_a_gap_stays_a_gap(pot):
    assert_allclose(strength.break_even(pot=pot, price=1), [0.25, np.nan])


def test_a_shove_matches_playing_it_out():
    board = naive.cards("Kh9h5c2d")
    opponent = lab.Range("AK:0.5,QhJh,A5s,99")
    calls = lab.Range("AK,99:0.5,22")
    spot = {"opponent": opponent, "calls": calls, "hands": "AhQh,9c8c", "board": board}
    table = strength.shove(pot=10, risk=20, price=4, by="combo", **spot)
    for combo, row in table.iterrows():
        ours = lab.Range(combo).weights
        dealt = naive.tally([ours, opponent.weights], board)
        called = naive.tally([ours, (opponent & calls).weights], board)
        fold = 1 - called[0, :, 0].sum() / dealt[0, :, 0].sum()
        equity = naive.equities(called)[0]
        when_called = equity * (10 + 16) - (1 - equity) * 20
        value = 10 * fold + (1 - fold) * when_called
        assert_allclose([row.fold, row.equity, row.value], [fold, equity, value])
        value_at_break_even = 10 * row.break_even + (1 - row.break_even) * when_called
        assert value_at_break_even == pytest.approx(0, abs=1e-12)


def test_a_hand_is_the_weighted_mean_of_its_combos():
    spot = {"opponent": "30%", "calls": "Ah*,KK+", "hands": "AQs", "board": "Kh9h5c"}
    combos = strength.shove(pot=10, risk=20, by="combo", **spot)
    hand = strength.shove(pot=10, risk=20, **spot).loc["AQs"]
    assert hand.value == pytest.approx(combos.weight @ combos.value)


def test_a_shove_that_cannot_be_called_wins_the_pot():
    for calls in ("", "AhAs"):
        row = strength.shove(pot=3, risk=10, opponent="QQ+", calls=calls, hands="AhKh").loc["AKs"]
        assert (row.fold, row.value, np.isnan(row.equity)) == (1, 3, True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: strength.win_chance(60, 2), "power must be a number from 0 to 1"),
        (lambda: strength.power_needed("six"), "players"),
        (lambda: strength.break_even(pot=[1, 2], price=[1, 2, 3]), "one shape"),
        (lambda: strength.break_even(pot=pd.Series([1]), price=[1, 2]), "one set of labels"),
        (lambda: strength.break_even(pot=pd.Series([1]), price=pd.Series({"a": 1})), "in common"),
        (lambda: strength.win_chance(pd.Series(1, [0, 0]), pd.Series(1, [0, 1])), "repeated"),
        (lambda: strength.break_even(pot=0, price=0), "both be 0"),
        (lambda: strength.call_value(0.5, pot=-1, price=1), "pot"),
        (lambda: strength.shove(pot=1, risk=5, price=2, opponent="AA", calls="AA"), "their bet"),
        (lambda: strength.shove(pot=1, risk=5, opponent="", calls=""), "opponent is empty"),
        (lambda: strength.shove(pot=1, risk=5, opponent="AA", calls="AZ"), "^calls: "),
    ],
)
def test_bad_prices(call, cause):
    with pytest.raises(lab.InputError, match=cause):
        call()
