"""What a user sees of a full table: names, the printed result, figures, charts and the command."""

import json
from functools import cache

import matplotlib.pyplot as plt
import pytest

import pokerkit_lab as lab
from pokerkit_lab import cli, plots
from pokerkit_lab.game.posting import SEATS
from pokerkit_lab.game.push_fold import decisions_for
from pokerkit_lab.pushfold import views
from pokerkit_lab.pushfold.decisions import read_decision


@cache
def six_handed():
    return lab.pushfold.solve([10] * 6, tolerance=0.1)


def test_the_seats():
    assert SEATS[4] == ("CO", "BTN", "SB", "BB")
    assert SEATS[7] == ("UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB")
    assert SEATS[10][:5] == ("UTG", "UTG1", "UTG2", "UTG3", "LJ")


@pytest.mark.parametrize("players", range(2, 11))
def test_every_decision_is_read_as_itself(players):
    names = list(decisions_for(players))
    assert len(names) == 2**players - 2
    assert [read_decision("it", name, players) for name in names] == names


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" co ", "CO"),
        ("UTG+1", "UTG1"),
        ("bb v. utg + 2", "BB vs UTG2"),
        ("BB versus CO and LJ", "BB vs LJ+CO"),
        ("BB vs UTG+1+CO, UTG", "BB vs UTG+UTG1+CO"),
    ],
)
def test_a_name_as_people_type_it(typed, meant):
    assert read_decision("it", typed, 9) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("MP", "no seat 'MP'"),
        ("UTG+3", "no seat 'UTG3'"),
        ("CO vs BB", "BB does not act before CO"),
        ("BB vs CO+CO", "CO is there twice"),
        ("BB", "no decision when everyone folds"),
        ("BB vs", "not the form"),
        ("BB CO", "not the form"),
        (3, "not text"),
    ],
)
def test_a_wrong_name_gets_the_cause_and_the_form(typed, cause):
    with pytest.raises(lab.InputError, match=f"{cause}.*'BB vs UTG[+]UTG1'"):
        read_decision("it", typed, 9)


def test_a_result_prints_the_spot_and_each_first_in_range():
    for text in (repr(six_handed()), six_handed()._repr_html_()):
        assert "Six-handed with 10 bb each" in text
        assert text.count(" shoves ") == 5
        assert " calls " not in text
        assert "fresh deals" in text
    assert len(repr(six_handed()).splitlines()) < 25


def test_the_figures_of_shoves_and_of_callers():
    shoves = plots.solution(six_handed())
    assert [ax.get_title().split()[0] for ax in shoves] == ["LJ", "HJ", "CO", "BTN", "SB"]
    calls = plots.callers(six_handed(), "co")
    assert calls[0].get_title().startswith("CO shoves")
    share = six_handed().share["BB vs CO"]
    assert calls[-1].get_title() == f"BB calls CO with {share:.1%} of hands"
    assert plots.decision(six_handed(), "bb vs btn+lj+co").get_title().startswith("BB calls LJ, CO")
    plt.close("all")


def test_a_chart_shows_the_first_in_shoves_and_holds_every_decision():
    chart = lab.pushfold.chart(4, depths=[3, 12], tolerance=0.1)
    assert chart.max_stack.shape == (169, 14)
    assert " vs " not in repr(chart)
    assert "BB vs CO" in chart.text("bb vs co")
    assert chart.max_stack.loc["K5o", ["CO", "SB"]].tolist() in ([0, 12], [3, 12])
    assert len(plots.opening_charts(chart)) == 3
    plt.close("all")


def test_a_chart_says_where_it_has_no_advice():
    chart = lab.pushfold.chart(4, depths=[5], tolerance=0.1, locked={"CO": lab.Range()})
    assert "There is no advice at 5 bb" in chart.text("BB vs CO")
    assert "advice" not in chart.text("BB vs BTN")


def test_many_locks_are_counted_and_a_misplayed_hand_is_named():
    calls = [name for name in decisions_for(4) if " vs " in name]
    s = lab.pushfold.solve([10] * 4, locked=dict.fromkeys(calls, "10%"), tolerance=0.1)
    assert ". The play is assumed at 11 decisions." in s.spot
    strategy = s.strategy.copy()
    strategy.loc["AA", "CO"] = 0
    scored = lab.pushfold.score([10] * 4, strategy, tolerance=0.1)
    assert "AA would do better to switch" in views.range_view(scored, "CO").caption.footnote


def test_the_command(capsys):
    depths = ["--from", "8", "--t", "8"]  # --t still stands for --to
    flags = ["--players", "5", "--tolerance", "0.1", "--seed", "3", "--decision", "bb vs hj"]
    assert not cli.main(["chart", *depths, *flags, "--json"])
    printed = json.loads(capsys.readouterr().out)
    same = lab.pushfold.chart(5, depths=[8], tolerance=0.1, seed=3)
    assert printed["max_stack"] == same.max_stack[["BB vs HJ"]].to_dict()
