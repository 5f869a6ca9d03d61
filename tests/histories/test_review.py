"""Verdicts are those of the solvers, and there is none where no model describes the decision."""

import pickle

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab._core.exceptions import worded
from pokerkit_lab.histories import SAMPLE, read, review_all
from pokerkit_lab.pushfold import solve

from . import hands
from .hands import hand_of

BLINDS = {"blinds": (50, 100)}
PRIZES = [65, 35]


@pytest.mark.parametrize(
    ("cards", "held", "move", "action", "verdict"),
    [
        ("As Ad", "AA", 1000, "all-in", "right"),
        ("As Ad", "AA", "fold", "fold", "mistake"),
        ("3c 2d", "32o", 1000, "all-in", "mistake"),
        ("3c 2d", "32o", "fold", "fold", "right"),
        ("4c 3c", "43s", "fold", "fold", "close"),  # the one hand that is mixed
        ("4c 3c", "43s", 1000, "all-in", "close"),
    ],
)
def test_the_verdict_is_by_the_solvers_gain(cards, held, move, action, verdict):
    review = hand_of([1000, 1000], [move, "fold"], cards).review()
    gain = solve([1000, 1000], **BLINDS).gain.SB[held]
    assert (review.applies, review.reason, review.decision) == (True, "", "SB")
    assert (review.action, review.verdict, review.gain) == (action, verdict, gain)
    assert review.loss == pytest.approx(abs(gain) * (verdict == "mistake"), abs=1e-9)
    assert review.loss_bb == review.loss / 100


def test_prizes_a_field_and_the_texts_bounties_reach_the_solver():
    stacks, bounties = [700, 1500, 1000], [5, 10, 20]
    hand = hand_of(stacks, [690, "fold"], "As 2d 7c 2h Kd Jd", hero=2, bounties=bounties, ante=10)
    money = {"payouts": "$65 $35", "field": [900], "progressive": 0.5, "field_bounties": 5}
    solved = solve(stacks, **BLINDS, ante=10, bounties=bounties, **money)
    review = hand.review(**money)
    assert (review.decision, review.gain) == ("BB vs BTN", solved.gain["BB vs BTN"]["KJs"])
    assert review.notes == ()
    assert hand.review().solution.prize is None
    assert hand.review(payouts=PRIZES, bounties=None).solution.bounties_in_bb is None


def test_a_player_who_waits_counts_in_icm():
    review = read(hands.NO_SMALL_BLIND)[0].review(payouts=PRIZES)
    solved = solve([900, 1500, 1100], blinds=(0, 200), payouts=PRIZES, field=[700])
    assert review.gain == solved.gain.SB["K9o"]
    assert "no small blind" in review.summary


def test_a_full_table_is_close_within_its_sampling_error():
    hand = hand_of([900] * 5, ["fold", 900, "fold", "call", "fold"], "2c 7d As Ad", hero=1)
    review = hand.review(tolerance_bb=0.1)
    solved = solve([900] * 5, **BLINDS, tolerance=10)
    assert (review.gain, review.verdict) == (solved.gain.CO["AA"], "right")
    assert list(review.ranges) == ["CO", "BTN vs CO", "SB vs CO", "BB vs CO"]

    nearest = solved.gain.HJ.abs().idxmin()
    cards = lab.cards.COMBO_NAMES[np.flatnonzero(lab.Range(nearest).weights)[0]]
    folds = hand_of([900] * 5, ["fold"] * 4, f"{cards[:2]} {cards[2:]}")
    close = folds.review(tolerance=10, for_chips=True)
    assert close.verdict == "close"
    assert 0 < abs(close.gain) < close.error


@pytest.mark.parametrize(
    ("stacks", "moves", "hero", "decision"),
    [
        ([1000, 1000], [800, "fold"], 0, "SB"),  # just 80%
        ([5000, 1000, 900], [800, "fold", "fold"], 0, "BTN"),  # of the effective stack
        ([5000, 1000, 900], [800, "fold", "fold"], 2, "BB vs BTN"),
        ([500, 5000, 600], [500, "call", "fold"], 1, "SB vs BTN"),  # the last stack is short
        ([500, 5000, 5000], [500, "fold", "call"], 2, "BB vs BTN"),  # nobody deep is still in
        ([500, 700, 900], [500, 700, "fold"], 2, "BB vs BTN+SB"),
        ([8, 700, 900], [690, "fold"], 1, "SB vs BTN"),  # all-in from the ante
        ([2000, 2000], ["fold"], 0, "SB"),
    ],
)
def test_a_decision_that_push_fold_describes(stacks, moves, hero, decision):
    review = hand_of(stacks, moves, hero=hero, ante=10 * (min(stacks) < 10)).review()
    assert (review.applies, review.decision) == (True, decision)


@pytest.mark.parametrize(
    ("stacks", "moves", "hero", "reason"),
    [
        ([1000, 1000], [799, "fold"], 0, "SB raised to 8 bb, which is not all-in"),
        ([1000, 1000], ["call"], 0, "SB limped"),
        ([1000, 1000], ["call"], 1, "BB checked"),
        ([1000] * 3, ["call", 1000, "fold", "fold"], 1, "BTN limped"),
        ([1000] * 3, [200, "fold", 1000, "fold"], 2, "give the ranges"),
        ([500, 1500, 1500], [500, "call", "fold"], 1, "SB called 5 bb"),
        ([500, 1500, 1500], [500, "call", "fold"], 2, "SB called 5 bb"),
        ([1000, 1000], [850, 1000, "fold"], 0, "later folded"),
        ([2010, 3000], ["fold"], 0, "20.1 bb"),
        ([1000, 1000], ["fold"], 1, "everyone folded"),
        ([1000, 1000, 60], [1000, "fold"], 2, "no decision"),
    ],
)
def test_a_decision_that_it_does_not(stacks, moves, hero, reason):
    review = hand_of(stacks, moves, hero=hero).review()
    assert reason in review.reason
    assert not review.applies
    assert {review.gain, review.loss, review.verdict, review.solution} == {None}
    assert review.summary.startswith("No verdict")
    with pytest.raises(lab.InputError, match="no verdict to draw"):
        plots.review(review)


def test_posts_that_the_model_does_not_make_get_no_verdict():
    assert "an extra or an unusual post" in read(hands.CASH)[0].review(deepest=50).reason
    assert "paid the ante first" in read(hands.ANTE_BEFORE_A_SHORT_BLIND)[0].review().reason


def test_a_fold_that_the_equilibrium_never_makes_does_not_stop_the_verdict():
    review = hand_of([1000, 60, 1000], [1000, "fold", "fold"], "7s 6s 2c 3d As Ad", hero=2).review()
    assert solve([1000, 60, 1000], **BLINDS).reach["BB vs BTN"] == 0
    equity = lab.equity(["AA", review.ranges["BTN"]]).equity[0]
    assert review.loss == pytest.approx(equity * 2050 - 900, abs=2)  # the slip blocks nothing
    assert "a rare slip" in review.summary


def test_the_depth_can_be_moved():
    assert hand_of([2500, 2500], ["fold"]).review(deepest=25).applies


def test_another_player_is_found_by_name_or_seat_and_needs_cards():
    hand = hand_of([900] * 3, [900, "fold", "call"])
    assert hand.review("Cy").gain == hand.review(" cy").gain == hand.review("bb").gain
    unseen = hand.review("Bo")
    assert (unseen.applies, unseen.reason) == (False, "The cards of SB were not shown")
    assert "AA" in unseen.ranges["SB vs BTN"]


def test_a_range_can_be_locked_and_the_question_asked_again():
    hand = hand_of([900] * 3, [900, "call", "fold"], "2c 2d Kh Qd", hero=1)
    locks = {"BTN": "10%", "BB vs BTN+SB": "QQ+"}
    gain = solve([900] * 3, **BLINDS, locked=locks).gain["SB vs BTN"]["KQo"]
    assert gain != pytest.approx(hand.review().gain, abs=1)
    assert hand.review(locked=locks).gain == hand.review(opens="10%", calls="QQ+").gain == gain
    assert hand.review(opens="AA", calls="QQ+", locked={"btn": "10%"}).gain == gain
    assert not hand.review(opens="").applies


def test_a_shove_over_a_raise_is_priced_from_the_two_ranges():
    moves = [200, 2500, "fold", "fold"]
    hand = hand_of([1800, 2500, 3000], moves, "2c 2d Ah 5h", hero=1, bb_ante=100)
    review = hand.review(opens="22+, A2+", raiser_calls="JJ+, AK, 72o")
    opens, calls = lab.Range("22+, A2+").without("Ah5h"), lab.Range("JJ+, AK").without("Ah5h")
    called = calls.combos / opens.combos
    when_called = lab.equity(["Ah5h", calls]).equity[0] * (2 * 1800 + 200) - 1750
    assert review.gain == pytest.approx((1 - called) * 450 + called * when_called)
    assert (review.applies, review.action, review.solution) == (True, "all-in", None)
    assert "if everyone behind folds" in review.summary
    assert "raiser_calls for the raiser" in hand.review(opens="22+", calls="JJ+").reason


def test_a_shove_over_a_raise_is_priced_in_prize_money():
    hand = hand_of([1800, 2500, 3000], [200, 2500, "fold", "fold"], "2c 2d Ah 5h", hero=1)
    review = hand.review(opens="QQ+", raiser_calls="AA", calls="72o", payouts=PRIZES)
    called = 3 / 15  # of the raiser's combos that our ace leaves
    showdown = lab.equity(["Ah5h", "AA"])
    win, tie = showdown.win[0], showdown.tie[0]
    endings = [  # the stacks after each, and its chance
        ([1600, 2800, 2900], 1 - called),
        ([0, 4400, 2900], called * win),
        ([1850, 2550, 2900], called * tie),
        ([3700, 700, 2900], called * (1 - win - tie)),
    ]
    shoving = sum(chance * lab.icm(stacks, PRIZES)[1] for stacks, chance in endings)
    assert review.gain == pytest.approx(shoving - lab.icm([1950, 2450, 2900], PRIZES)[1])
    assert review.loss_bb == pytest.approx(review.loss / (100 * 100 / 7300))
    assert "in prize money" in review.summary


def test_a_raiser_who_covers_us_already_cannot_fold():
    hand = hand_of([5000, 300, 5000], [400, "fold", "fold"], "2c 2d Ah 5h", hero=1)
    equity = lab.equity(["Ah5h", "20%"]).equity[0]
    assert hand.review(opens="20%", raiser_calls="AA").gain == pytest.approx(equity * 700 - 250)


def test_a_raiser_who_is_nearly_all_in_against_us_cannot_fold():
    hand = hand_of([5000, 5000, 320], [300, "fold", 320], "Kc 5d Ac 4d 7s 2d", hero=2)
    equity = lab.equity(["7s2d", "45%"]).equity[0]
    assert hand.review(opens="45%", raiser_calls="15%").gain == pytest.approx(equity * 690 - 220)


def test_a_hand_that_comes_twice_counts_once():
    table = review_all(read(SAMPLE)[14:15] * 2)
    assert table.verdict.tolist() == ["mistake", ""]


def test_a_raise_and_a_call_are_not_priced():
    hand = hand_of([2000] * 3, [200, "call", "fold"], hero=2)
    assert not hand.review(opens="20%", raiser_calls="5%").applies


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"player": "Zed"}, "no player 'Zed': it has 'Ann', 'Bo'"),
        ({"prizes": [1]}, "'prizes' is not an option"),
        ({"blinds": (1, 2)}, "comes from the hand"),
        ({"payouts": [1, 2]}, "first place down"),
        ({"calls": "AAs"}, "calls"),
        ({"tolerance": 1, "tolerance_bb": 1}, "not both"),
    ],
)
def test_a_bad_option_is_refused_even_with_no_verdict(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        hand_of([900, 900], ["call"]).review(**options)


@pytest.mark.parametrize("show", ["gain", "range"])
def test_the_figure_rings_the_hand_that_was_held(show):
    ax = plots.review(hand_of([900, 900], ["fold"], "Qc Kd").review(), show=show)
    [ring] = ax.patches
    assert lab.cards.HAND_NAMES[13 * ring.get_y() + ring.get_x()] == "KQo"
    assert ax.get_title().startswith("A mistake: folding Q♣K♦ cost")


def test_a_review_is_plain_data():
    hand = hand_of([900, 1500], ["fold"], "Qc Kd")
    review = hand.review(payouts=PRIZES)
    assert (review.seat, review.effective_bb, review.unit) == ("SB", 9, "prize money")
    assert review.big_blind_worth == pytest.approx(100 * (65 - 35) / 2400)
    assert (review.spot, hand.review().unit) == (review.solution.spot, "chips")
    assert b"histories.reading" not in pickle.dumps(review)


def test_none_is_as_good_as_left_out():
    hand = hand_of([900, 900], ["fold"], "Qc Kd")
    assert hand.review(payouts=None, field=None, seed=None).gain == hand.review().gain


def test_a_refusal_of_many_hands_keeps_its_fields():
    with pytest.raises(lab.InputError) as caught:
        review_all(read(hands.CASH), payouts=PRIZES)
    assert worded(caught.value, {"payouts": "--payouts"}).endswith("leave out --payouts")


def test_a_name_stays_text_in_a_review():
    review = hand_of([900, 900], ["fold"], names=["<i>$x$", "Bo"]).review()
    assert "&lt;i&gt;$x$ (SB)" in review._repr_html_()


def test_many_hands_are_listed_costliest_first():
    played = read(SAMPLE)
    table = review_all(played, payouts=PRIZES)
    losses = table.loss_bb.dropna()
    assert losses.tolist() == sorted(losses, reverse=True)
    assert table.index[: len(losses)].equals(losses.index)
    assert sorted(table.index) == list(range(len(played)))
    assert table.loss.iloc[0] == played[table.index[0]].review(payouts=PRIZES).loss > 0
    assert ((table.reason == "") == (table.verdict != "")).all()
    assert "not dealt in" in review_all(played[-1:] + played[:1], "river rat").reason[0]
    with pytest.raises(lab.InputError, match="no player 'Zed'"):
        review_all(played, "Zed")
