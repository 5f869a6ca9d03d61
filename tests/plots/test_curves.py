"""The numbers that bars, curves and dots stand for."""

import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import plots

from .drawn import caption, exported
from .figures import parts


def test_holdings_are_labelled_in_the_unit_of_their_axis(tmp_path):
    ours = parts("KK, AK", "QQ")
    ax = plots.holdings(ours, beside=parts("AA", None))
    assert [text.get_text() for text in ax.texts[:3]] == ["20.0%", "0.0%", "80.0%"]
    assert [bar.get_width() for bar in ax.patches[:3]] == pytest.approx([20, 0, 80])
    assert ax.get_legend().get_texts()[-1].get_text() == "for comparison: AA"
    table = exported(ax, tmp_path).set_index(["series", "y"])
    assert table.loc[("made hand", "set"), ["Share of the range (%)", "Combos"]].tolist() == [20, 3]
    assert table["Share of the range (%), for comparison: AA"].tolist()[:3] == [0, 100, 0]


def test_pot_odds_follow_the_law_and_the_true_equity(tmp_path):
    table = exported(plots.pot_odds("76s", players=6, true_equity=True), tmp_path)
    series = dict(list(table.groupby("series")))
    doubles = series["returns 2×"]
    assert_allclose(doubles.x * (doubles.y / 100) ** (doubles.x - 1), 2)
    assert "returns 6×" not in series
    dots = series["true equity"]
    stored = lab.rankings.table().loc["76s", [f"vs_{n}" for n in range(1, 6)]].astype(float)
    assert_allclose(dots["True equity (% of pot)"], 100 * stored, atol=0.4)  # 4 standard errors
    assert_allclose(100 * (dots.y / 100) ** (dots.x - 1), dots["True equity (% of pot)"])


@pytest.mark.parametrize(
    ("power", "verdict"),
    [
        (0.49, "never breaks even"),
        (0.5, "at best breaks even"),
        ("random", "at best breaks even"),
        (3**-0.5, "gains with up to 2 players"),  # and with 3 it returns exactly 1
        (0.6, "gains with up to 3 players"),
        (0.9, "gains with as many as 10 players"),
    ],
)
def test_pot_odds_say_how_far_a_hand_gains(power, verdict):
    assert caption(plots.pot_odds(power))[0].endswith(verdict)


@pytest.mark.parametrize(
    ("hand", "written"), [("4c4d", "4♣4♦"), ("4d4c", "4♦4♣"), ("KdAh", "K♦A♥")]
)
def test_power_by_street_writes_a_hand_as_other_figures_do(hand, written):
    assert lab.equity([hand, "random"], board="2h5h7h").spot.startswith(written)
    assert plots.power_by_street.view(hand, board="2h5h7h").caption.title.startswith(written)


def test_power_by_street_draws_a_hand_once_however_it_is_written():
    assert len(plots.power_by_street.view(["4c4d", "4d4c"], board="2h5h7h").curves) == 1


@pytest.mark.parametrize("hands", ["4c4d", "4C, 4D", ["4c", "4d"], ["4d4c"]])
def test_power_by_street_is_the_hands_power(hands):
    table = plots.numbers(plots.power_by_street(hands, board="2h5h7h7c", opponent="40%"))
    boards = ["", "2h5h7h", "2h5h7h7c"]
    assert table.x.tolist() == ["Preflop", "Flop", "Turn"]
    assert_allclose(
        table.y, [100 * lab.hand_power("4c4d", board=b, opponent="40%") for b in boards]
    )


def test_estimates_are_matched_by_label_and_have_two_errors():
    sampled = pd.Series({"SB": 1.0, "BB": -2.0})
    exact = pd.Series({"BB": -1.0, "SB": 1.5})
    ax = plots.estimates(sampled, stderr=[0.3, 0.4], exact=exact, difference=True)
    dots = plots.numbers(ax).query("series == 'sampled'")
    assert_allclose(dots[["x", "x_low", "x_high"]], [[-0.5, -1.1, 0.1], [-1, -1.8, -0.2]])
    assert dots["item"].tolist() == ["SB", "BB"]
    assert caption(ax)[0].startswith("1 of 2 estimates")
