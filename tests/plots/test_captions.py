"""The title, the spot and the footnote of a figure."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab import husng, plots, pushfold, strength

from .drawn import caption, exported, printed
from .figures import LONG, bubble, heads_up, monotone, parts


@pytest.mark.parametrize(
    ("result", "spot"),
    [
        (heads_up, "Heads-up, 10 bb each; no ante; chip EV"),
        (
            bubble,
            "Three-handed, BTN 15,000, SB 10,000, BB 5,000 chips; folded 7,000 chips; "
            "blinds 500/1,000, ante 100; 4 players left; ICM with prizes 650 / 350",
        ),
        (
            lambda: pushfold.solve([8, 12], bb_ante=1, locked={"BB vs SB": "22+,A2+"}),
            "Heads-up, SB 8, BB 12 bb; big-blind ante 1 bb; chip EV; "
            "BB vs SB locked to 22+, A2s+, A2o+",
        ),
        (
            lambda: pushfold.chart(depths=[3], ante=0.1),
            "Heads-up, equal stacks; ante 0.1 bb; chip EV",
        ),
        (
            lambda: lab.equity(["AhKh", "15%"], board="Qh7h2c", dead="3d"),
            "Board Q♥ 7♥ 2♣, 3♦ dead; A♥K♥ against the top 15%",
        ),
        (lambda: parts("QQ+", "random"), "Board K♥ 9♥ 5♣; QQ+ against any two cards"),
        (
            lambda: husng.solve((300, 500), blinds=(10, 20), ante=5, opponent=("QQ+", "AA")),
            "A match from 300 chips against 500; blinds 10/20, ante 5; "
            "the opponent shoves QQ+ and calls with AA",
        ),
    ],
)
def test_a_result_knows_its_spot(result, spot):
    assert result().spot == spot


def test_a_caller_can_replace_or_remove_either_line():
    solved = heads_up()
    assert caption(plots.decision(solved, "SB"))[:2] == ["SB shoves 58.3% of hands", solved.spot]
    assert caption(plots.decision(solved, "SB", title="Mine", subtitle=""))[:2] == ["Mine", ""]
    assert caption(plots.decision(solved, "SB", title=None, subtitle="Here"))[:2] == ["", "Here"]
    mine = plots.axes(title="Mine", subtitle="Here")
    assert caption(plots.decision(solved, "SB", ax=mine))[:2] == ["Mine", "Here"]


def test_a_second_plot_takes_away_the_lines_that_were_true_only_of_the_first():
    ax = plots.power_by_street("4c4d", board="2h5h7h")
    plots.power_by_street("AsKd", board="2h5h7h", ax=ax)
    assert caption(ax)[:2] == ["", "Board 2♥ 5♥ 7♥; against any two cards"]
    plots.power_by_street("QsQd", board="2h5h7h", opponent="10%", ax=ax)
    assert caption(ax)[:2] == ["", ""]
    assert len({line.get_color() for line in ax.lines}) == 3


def test_a_long_title_reads_back_whole():
    assert plots.hand_grid(np.ones(169), title=LONG).get_title() == LONG


def test_a_long_range_is_cut_between_its_hands():
    spot = lab.equity(["22+ A2s+ K9s+ Q9s+ J9s+ T8s+ ATo+ KJo+", "AA"]).spot
    assert "of hands (22+, A2s+, K9s+…) against" in spot


def test_a_strategy_that_is_all_locked_is_not_called_an_equilibrium():
    locked = pushfold.solve([10, 10], locked={"SB": "20%", "BB vs SB": "50%"})
    assert plots.solution(locked)[0].figure.get_suptitle() == "Push/fold: every decision is locked"
    assert "Equilibrium" not in repr(locked)


def test_a_title_that_is_set_later_is_kept():
    ax = plots.decision(heads_up(), "SB")
    ax.set_title("Changed, with $x^2$")
    ax.figure.draw_without_rendering()
    assert ax.get_title() == "Changed, with $x^2$"


def test_a_column_of_ours_brings_its_unit_and_spot(tmp_path):
    power = strength.next_card(["4c4d", "random"], board="2h5h7h").power
    for values in (power, 100 * power, power.sort_values()):
        ax = plots.card_map(values)
        assert printed(ax)["4♠"] == f"{100 * power['4s']:.1f}"
        assert caption(ax)[1] == "Board 2♥ 5♥ 7♥; 4♣4♦ against any two cards"
    row = exported(ax, tmp_path).set_index("item").loc["4s"]
    assert [row.value, row["Power (%)"]] == pytest.approx([power["4s"], 100 * power["4s"]])
    assert printed(plots.card_map(power, fmt=".0f"))["4♠"] == "1"
    named = plots.card_map(power, label="Strength", centre=47)
    assert printed(named) == printed(ax)
    assert caption(named)[2].startswith("Strength, in per cent. White is 47.")


def changed_in_place(column):
    column["AsAh"] = 0
    return column


@pytest.mark.parametrize(
    "change",
    [
        lambda x: 1 - x,
        lambda x: x - x.mean(),
        lambda x: x**2,
        lambda x: x[x > 0.5],
        lambda x: x.set_axis(x.index[::-1]),
        changed_in_place,
    ],
)
def test_numbers_that_were_changed_claim_nothing(change):
    equities = lab.equity(["random", "random"]).by_combo(0).equity  # whose mean is a half
    assert plots.hand_grid.view(change(equities)).caption[:2] == ("equity, by starting hand", "")


def test_a_table_can_be_copied_joined_and_stored_with_its_spot():
    table = monotone().by_combo(0)
    for same in (pickle.loads(pickle.dumps(table)), pd.concat([table[9:], table[:9]])):
        assert plots.hand_grid.view(same.equity).caption.subtitle == monotone().spot
    table.attrs = json.loads(json.dumps(table.attrs))  # as `to_parquet` and `read_parquet` do
    assert table.attrs == {"spot": monotone().spot}
    assert plots.hand_grid.view(table.equity).caption.title == "equity, by starting hand"
