"""A field and bounties, through the public functions. `test_game` has the twin's verdict."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import cli, pushfold
from pokerkit_lab.game.push_fold import PushFoldTable

from ..strategies import tournaments

KNOCKOUT = {"payouts": [50, 30, 20], "bounties": [8, 14, 20], "progressive": 0.5}


@given(tournaments())
@settings(max_examples=150)
def test_every_ending_conserves_the_money(spot):
    """The table's values come from the solver's payoffs, and the field's from the whole model."""
    table = PushFoldTable.read(**spot)
    field, seats = spot["field"], table.stakes.seats
    prizes = sum(spot["payouts"][: seats + len(field)])
    bounties = sum(spot["bounties"]) + spot["field_bounties"]
    at_the_table = (table.before + table.payoffs).sum(axis=-1).ravel()
    for worth, after in zip(at_the_table, table.outcomes.after.reshape(-1, seats), strict=True):
        cash = (1 - spot["progressive"]) * np.dot(spot["bounties"], after == 0)
        elsewhere = 0
        if field:
            elsewhere = lab.icm([*after, *field], spot["payouts"])[seats:].sum()
            elsewhere += (bounties - cash) * sum(field) / (after.sum() + sum(field))
        assert worth + elsewhere == pytest.approx(prizes + bounties, rel=1e-12)


def test_the_reference_spot_with_bounties():
    case, *_ = json.loads((Path(__file__).parents[1] / "cases/full_table.json").read_text())
    s = pushfold.solve(case["stacks"], **case["options"])
    assert s.converged
    assert_allclose(s.prize, case["prize"], rtol=0, atol=4 * case["stderr"])
    assert s.share[["BTN", "SB"]].to_dict() == pytest.approx(case["first_in_share"], abs=0.02)
    dealt = s.simulate(400_000)
    assert (abs(dealt.ev - s.ev) < 4 * dealt.stderr).all()


def test_the_split_is_what_each_kind_of_money_would_give_alone():
    spot = {"stacks": [12, 6], "folded": [25], "field": [9, 30]}
    s = pushfold.solve(**spot, **KNOCKOUT, field_bounties=16)
    prizes = pushfold.score(strategy=s.strategy, **spot, payouts=KNOCKOUT["payouts"])
    no_prizes = KNOCKOUT | {"payouts": [0], "field_bounties": 16}
    bounties = pushfold.score(strategy=s.strategy, **spot, **no_prizes)
    assert_allclose(s.winnings["prizes"], prizes.prize)
    assert_allclose(s.winnings["bounties"], bounties.prize)
    assert f"{bounties.prize[0]:.4f}" in repr(s)
    assert (prizes.winnings["bounties"].tolist(), prizes.bounties_in_bb) == ([0, 0, 0], None)
    assert pushfold.solve([2, 2]).winnings is None


def test_a_bountys_worth_where_every_chip_is_worth_the_same():
    """One prize of 60 and bounties of 40 make each of 50 big blinds worth 2."""
    spot = {"stacks": [3000, 1950], "folded": [50], "blinds": (50, 100), "payouts": [60]}
    s = pushfold.solve(**spot, bounties=[8, 20, 12], progressive=0.25)
    assert_allclose(s.bounties_in_bb, [[np.nan, 7.5, 4.5], [3, np.nan, 4.5], [3, 7.5, np.nan]])
    small_blind, big_blind = repr(s).splitlines()[2:4]
    assert small_blind.endswith("not at stake")
    assert big_blind.endswith(" 7.5 bb")


def test_a_bounty_widens_only_the_call_of_a_player_who_covers():
    def calls(stacks, on_the_shover):
        bounties = [on_the_shover, 0, 20 - on_the_shover]
        spot = {"folded": [30], "payouts": [100], "locked": {"SB": "50%"}}
        return pushfold.solve(stacks, bounties=bounties, **spot).share["BB vs SB"]

    assert calls([10, 10.1], 20) > calls([10, 10.1], 0) + 0.2
    assert calls([10.1, 10], 20) == calls([10.1, 10], 0)


def test_with_no_ante_a_field_counts_as_folded_players_do():
    others, prizes = [4, 30, 11], [40, 25, 20, 15]
    at_other_tables = pushfold.solve([12, 6], field=others, payouts=prizes)
    folded = pushfold.solve([12, 6], folded=others, payouts=prizes)
    assert at_other_tables.seats == ("SB", "BB")
    assert_allclose(at_other_tables.prize, folded.prize[:2], rtol=1e-9)
    for measure in (pushfold.bubble_factors, pushfold.risk_premiums):
        whole = measure([12, 6, *others], prizes)
        assert_allclose(measure([12, 6], prizes, field=others), whole.iloc[:2, :2], rtol=1e-10)
    assert_allclose(at_other_tables.bubble_factors, folded.bubble_factors.iloc[:2, :2], rtol=1e-10)


def test_a_thousand_runners_are_priced_as_icm_prices_them():
    field = pushfold.plausible_field(1000, 25_000, known=[12, 6])
    prizes = 100_000 // np.arange(1, 151)
    s = pushfold.solve([12, 6], field=field, payouts=prizes)
    assert s.converged
    assert_allclose(s.prize - s.ev, lab.icm([12, 6, *field], prizes)[:2], rtol=1e-11)
    assert s.spot.endswith(
        "ICM applies, with 1,000 players left (998 at other tables, averaging 25.03 bb) "
        "and 150 prizes from 100,000 down to 666."
    )


def test_bubble_factors_count_bounties():
    """Winner takes 60, so each chip is worth 2. A win leaves 30 on the heads, and pays 10."""
    spot = {"stacks": [20, 10, 20], "payouts": [60], "bounties": [10, 20, 10], "progressive": 0.5}
    factor = 20 / (10 + 90 * 30 / 50 - 40)
    assert pushfold.bubble_factors(**spot).loc[0, 1] == pytest.approx(factor)
    assert pushfold.risk_premiums(**spot).loc[0, 1] == pytest.approx(factor / (1 + factor) - 0.5)


@pytest.mark.parametrize(("after_ante", "overcalls"), [(False, 0.88), (True, 0.08)])
def test_ranking_after_the_ante_decides_an_overcall(after_ante, overcalls):
    spot = {"blinds": (50, 100), "bb_ante": 100, "payouts": [50, 30, 20]}
    s = pushfold.solve([2000, 300, 350], rank_after_ante=after_ante, **spot)
    assert round(s.share["BB vs BTN+SB"], 2) == overcalls
    assert ("after the ante" in s.spot) == after_ante


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"payouts": range(9, 0, -1), "players_left": 2}, "2 players left and prizes of 9 and 8"),
        ({"payouts": [1] * 12, "field": [5] * 11}, "averaging 5 bb) and 12 prizes of 1"),
        (
            {"payouts": [5], "field": [5], "bounties": [1, 2]},
            "1.5 at other tables, and are paid in full",
        ),
        (
            {"payouts": [0], "bounties": [1, 2], "progressive": 0.5},
            "1 and 2 by seat and are 50% progressive",
        ),
    ],
)
def test_the_spot_says_what_is_played_for(options, ending):
    assert ending in pushfold.solve([3, 3], **options).spot


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bounties": [1, 1]}, "need payouts"),
        ({"payouts": [1], "bounties": [1, 1], "folded": [3]}, "must hold 3 numbers, not 2"),
        ({"payouts": [1], "bounties": [1, -1]}, r"bounties\[1\]"),
        ({"payouts": [1], "bounties": [1, 1], "progressive": 50}, "progressive .* from 0 to 1"),
        ({"payouts": [1], "bounties": [1, 1], "field_bounties": 9}, "need a field"),
        ({"payouts": [1], "progressive": 0.5}, "needs bounties"),
        ({"payouts": [1], "field": [3], "field_bounties": 9}, "needs bounties"),
        ({"payouts": [0], "bounties": [0, 0]}, "all 0"),
        ({"payouts": [1], "field": [3, 0]}, r"field\[1\]"),
    ],
)
def test_a_tournament_that_makes_no_sense(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        pushfold.solve([3, 3], **options)


@pytest.mark.parametrize(
    ("flags", "field"),
    [
        ("--field 9 30 4", [9, 30, 4]),
        ("--remaining 6 --field-average 20", pushfold.plausible_field(3, 60)),
    ],
)
def test_a_chart_and_the_command_give_what_solve_does(capsys, flags, field):
    options = KNOCKOUT | {"folded": [12], "field": field, "field_bounties": 30}
    options |= {"bb_ante": 1, "rank_after_ante": True}
    chart = pushfold.chart(depths=[7, 8], **options)
    assert chart.solutions[8].strategy.equals(pushfold.solve([8, 8], **options).strategy)

    command = (
        "chart --from 7 --to 8 --json --bb-ante 1 --rank-after-ante --payouts 50 30 20 --folded 12 "
        f"--bounties $8 $14 $20 --progressive 0.5 --field-bounties $30 {flags}"
    )
    assert cli.main(command.split()) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["max_stack"], printed["spot"]) == (chart.max_stack.to_dict(), chart.spot)
