"""The title, the spot and the footnote of a figure."""

import json
import pickle
from functools import partial
from inspect import signature

import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab import husng, plots, pushfold, strength

from .drawn import caption, exported, printed
from .figures import LONG, bubble, heads_up, monotone, parts, played


def turn(**options):
    spot = {"board": "Kh9h5c2d", "pot": 20, "stack": 80, "workers": 1}
    return lab.betting.postflop(["AA, 87s", "KK, QJs"], **spot, **options)


@pytest.mark.parametrize(
    ("result", "spot"),
    [
        (heads_up, "Heads-up with 10 bb each and no ante, playing for chips."),
        (
            bubble,
            "Three-handed with blinds of 500/1,000 and an ante of 100. "
            "BTN has 15,000 chips, SB 10,000 and BB 5,000. "
            "A player who has folded has 7,000 chips. "
            "ICM applies, with 4 players left and prizes of 650 and 350.",
        ),
        (
            lambda: pushfold.solve([8, 12], bb_ante=1, locked={"BB vs SB": "22+,A2+"}),
            "Heads-up with a big-blind ante of 1 bb, playing for chips. SB has 8 bb and BB 12. "
            "BB is assumed to call SB with 22+, A2s+, A2o+.",
        ),
        (
            lambda: pushfold.solve([5, 5], rake=0.05, rake_cap=3),
            "Heads-up with 5 bb each and no ante, "
            "playing for chips with a rake of 5% capped at 3 bb.",
        ),
        (
            lambda: pushfold.solve(
                [5, 5], payouts=[90], field=[20], bounties=[4, 8], progressive=0.5
            ),
            "Heads-up with 5 bb each and no ante. ICM applies, with 3 players left "
            "(1 at other tables, averaging 20 bb) and one prize of 90. Bounties are 4 and 8 "
            "by seat, with a total of 6 at other tables, and are 50% progressive.",
        ),
        (
            lambda: pushfold.chart(depths=[3], ante=0.1),
            "Heads-up with equal stacks and an ante of 0.1 bb, playing for chips.",
        ),
        (
            lambda: lab.equity(["AhKh", "15%"], board="Qh7h2c", dead="3d"),
            "A♥K♥ against the top 15% on Q♥ 7♥ 2♣, with 3♦ dead.",
        ),
        (lambda: parts("QQ+", "random"), "QQ+ against any two cards on K♥ 9♥ 5♣."),
        (
            lambda: husng.solve((300, 500), blinds=(10, 20), ante=5, opponent=("QQ+", "AA")),
            "A heads-up match with 300 chips against 500, blinds of 10/20 and an ante of 5. "
            "The opponent shoves QQ+ and calls with AA.",
        ),
        (
            lambda: turn(
                bets={"turn": ([], [1 / 3, 1]), "river": [1]},
                raises={"river": ["all-in"]},
                locked={"check": {"bet 20": "KK"}, "check, bet 20": "call"},
            ),
            "OOP has AA, 87s and IP has KK, QJs on K♥ 9♥ 5♣ 2♦. "
            "The pot starts at 20, with 80 behind. "
            "Bets are 33.3% or 100% of the pot for IP alone on the turn and 100% on the river. "
            "Raises are all-in on the river, with none on the turn. "
            "After OOP checks, IP is assumed to bet 20 with KK. "
            "After OOP checks and IP bets 20, OOP is assumed to call with every hand.",
        ),
        (
            lambda: lab.betting.preflop(12, sizes=[2], locked={"SB": {"all-in": "22+"}}),
            "Heads-up with 12 bb each and no ante, playing for chips. "
            "Limps are allowed, and raises are to 2 bb or all-in. "
            "Play after the flop is estimated. When first in, SB is assumed to shove with 22+.",
        ),
    ],
)
def test_a_result_knows_its_spot(result, spot):
    assert result().spot == spot


def test_a_figure_tells_the_action_so_far():
    solved = turn(bets=[1])
    view = plots.action_gain.view(solved, "check, bet 20, call, Jd", action="check")
    assert view.caption.title == "What OOP gains by checking"
    assert view.caption.subtitle == (
        f"{solved.spot} The action so far: "
        "OOP checks, IP bets 20, OOP calls and the J♦ comes, for a pot of 60."
    )


def test_a_review_says_what_the_opponents_are_assumed_to_do():
    hand = played(7)
    assert hand.review(opens="40%", raiser_calls="99+, AQs").spot.endswith(
        "The first player in is assumed to hold the top 40%. "
        "Those already in are assumed to call a shove with 99+, AQs."
    )
    locked = {"SB": {"open": "40%"}, "SB vs BB 3-bet shove": {"call": "TT+"}}
    assert hand.review(locked=locked).spot.endswith(
        "SB is assumed to open with the top 40%. "
        "Facing BB 3-bet shove, SB is assumed to call with TT+."
    )


@pytest.mark.parametrize(
    "name", [name for name in plots.__all__ if hasattr(getattr(plots, name), "view")]
)
def test_every_plot_takes_all_three_lines(name):
    assert {"title", "subtitle", "footnote"} <= set(signature(getattr(plots, name)).parameters)


def test_a_caller_can_replace_or_remove_the_footnote():
    solved = heads_up()
    assert caption(plots.decision(solved, "SB"))[2].startswith("Filled hands go all-in.")
    for words in ("Mine", ""):
        assert caption(plots.decision(solved, "SB", footnote=words))[2] == words
        assert plots.decision.view(solved, "SB", footnote=words).caption.footnote == words
        axes = plots.draw(plots.solution.view(solved, footnote=words))
        assert [caption(ax)[2] for ax in axes] == ["", ""]
        assert axes[0].figure.get_supxlabel() == words


@pytest.mark.parametrize("draw", [partial(plots.decision, name="SB"), plots.solution])
def test_a_figure_closes_up_over_each_line_that_is_left_out(draw):
    left_out, heights, sides = {}, [], []
    for line in ("", "title", "subtitle", "footnote"):
        left_out |= {line: ""} if line else {}
        ax = np.ravel(draw(heads_up(), **left_out))[0]
        ax.figure.draw_without_rendering()
        heights.append(ax.figure.get_figheight())
        sides.append(ax.bbox.height)
    assert np.diff(heights).max() < -0.1
    assert sides == pytest.approx([sides[0]] * 4, rel=0.02)


@pytest.mark.parametrize("draw", [partial(plots.decision, name="SB"), plots.solution])
def test_a_writers_words_stay_as_they_were_typed(draw, tmp_path):
    lines = {line: rf"{line}: $5_a^2 \beta$ 9% \$1" for line in ("title", "subtitle", "footnote")}
    [path] = plots.export(np.ravel(draw(heads_up(), **lines))[0], tmp_path / "figure.svg")
    assert all(f">{words}<" in path.read_text(encoding="utf-8") for words in lines.values())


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
    assert caption(ax)[:2] == ["", "The opponent has any two cards on 2♥ 5♥ 7♥."]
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
    assert plots.solution(locked)[0].figure.get_suptitle() == "Push/fold ranges"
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
        assert caption(ax)[1] == "4♣4♦ against any two cards on 2♥ 5♥ 7♥."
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


def test_a_table_states_its_spot_in_sentences():
    sampled = lab.equity(["AA", "20%"], method="monte-carlo", trials=1000)
    assert sampled.spot == (
        "AA against the top 20% before the flop. Equities are estimated by simulation."
    )
    shoves = strength.shove(pot=4, risk=24, price=1.5, opponent="30%", calls="TT+")
    assert shoves.attrs["spot"] == (
        "Any two cards against the top 30% before the flop. "
        "We shove 24 into a pot of 4, where a call would cost 1.5. They call with TT+."
    )
