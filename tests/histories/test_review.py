"""Verdicts are those of the solvers, and there is none where no model describes the decision."""

import pickle

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import plots
from pokerkit_lab.betting import preflop
from pokerkit_lab.histories import read
from pokerkit_lab.pushfold import solve

from . import hands
from .hands import PUSH_OR_FOLD, hand_of, same_gain

pytestmark = pytest.mark.usefixtures("each_review_solved_once")

BLINDS = {"blinds": (50, 100)}
PRIZES = [65, 35]
CHIPS = {"for_chips": True}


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
def test_with_no_raises_the_verdict_is_that_of_push_or_fold(cards, held, move, action, verdict):
    review = hand_of([1000, 1000], [move, "fold"], cards).review(**PUSH_OR_FOLD)
    assert (review.applies, review.reason, review.decision) == (True, "", "SB")
    assert (review.action, review.verdict) == (action, verdict)
    assert same_gain(review, solve([1000, 1000], **BLINDS).gain.SB[held])
    assert review.loss == pytest.approx(abs(review.gain) * (verdict == "mistake"))
    assert review.loss_bb == pytest.approx(review.loss / 100)


@pytest.fixture(scope="module")
def table():
    return preflop([2500] * 3, **BLINDS)


@pytest.mark.parametrize(
    ("moves", "hero", "turn", "decision", "action"),
    [
        (["fold", "fold"], 0, 1, "BTN", "fold"),
        ([200, "fold", "call"], 0, 1, "BTN", "raise"),
        ([200, "fold", "call"], 2, 1, "BB vs BTN open", "call"),
        ([200, "fold", 650, "fold"], 2, 1, "BB vs BTN open", "raise"),
        ([200, "fold", 2500, "fold"], 0, 2, "BTN vs BB 3-bet shove", "fold"),
    ],
)
def test_the_values_are_those_of_the_whole_table(table, moves, hero, turn, decision, action):
    """That has no real line in it, and is solved in other steps."""
    review = hand_of([2500] * 3, moves, "Ks 9s 2c 2d Ah 8d", hero=hero).review(turn=turn, **CHIPS)
    assert (review.decision, review.action) == (decision, action)
    values = table.values(decision).loc["A8o" if hero else "K9s"]
    assert abs(values[review.line[-1]] - values[review.rival] - review.lead) < review.error < 50


def test_a_strong_hand_folded_to_a_minimum_raise_is_costly():
    review = hand_of([2500, 2500], [200, "fold"], "2c 7d Ks Kd", hero=1).review()
    assert (review.verdict, review.best) == ("mistake", "raise")
    assert review.loss == review.gain == review.values.loc["KK"].max() > 500
    assert review.summary.splitlines()[1].startswith(
        "Bo (BB) had 25 bb effective, faced a raise to 2 bb from SB, and folded. A raise to 6.5 bb"
    )


def test_a_shove_is_judged_against_raising_too():
    hand = hand_of([2000, 2000], [2000, "fold"], "As Ad")
    assert hand.review(**PUSH_OR_FOLD).verdict == "right"
    assert (hand.review().verdict, hand.review().best) == ("mistake", "raise")


def test_the_sizes_that_were_used_go_into_the_tree():
    hand = hand_of([3000, 3000], [237, 811, "call"], "As Qd 2c 2d")
    review = hand.review(turn=2)
    assert review.line == ("raise to 237", "raise to 811", "call")
    assert review.solution.actions() == ("fold", "call", "raise to 237", "all-in")
    assert hand.review().solution.actions() == review.solution.actions()
    huge = hand_of([3000, 3000], [700, "fold"]).review()
    assert list(huge.values) == ["fold", "call", "raise to 200", "raise to 700", "all-in"]
    with pytest.raises(lab.InputError, match="turn must be"):
        hand.review(turn=3)


def test_those_who_folded_first_keep_their_stacks_bounties_and_names():
    stacks, bounties = [700, 1500, 1000, 900], [5, 10, 20, 40]
    cards, moves = "2c 2d As 2h 7c 3h Kd Jd", ["fold", 1490, "fold", "fold"]
    hand = hand_of(stacks, moves, cards, hero=3, bounties=bounties, ante=10)
    money = {"payouts": "$65 $35", "field": [900], "progressive": 0.5, "field_bounties": 5}
    solved = solve(stacks[1:], folded=[700], **BLINDS, ante=10, bounties=[10, 20, 40, 5], **money)
    review = hand.review(**money, **PUSH_OR_FOLD)
    assert (review.decision, review.notes) == ("BB vs BTN", ())
    assert same_gain(review, solved.gain["BB vs BTN"]["KJs"])

    early = hand_of([500] * 8, ["fold"] * 7, "2c 2d 7s 2h", hero=1)
    assert lab.histories.review_all([early], **CHIPS, **PUSH_OR_FOLD).decision[0] == "UTG1"


def test_a_player_who_waits_counts_in_icm():
    review = read(hands.NO_SMALL_BLIND)[0].review(payouts=PRIZES, **PUSH_OR_FOLD)
    solved = solve([1500, 1100], folded=[900], blinds=(0, 200), payouts=PRIZES, field=[700])
    assert same_gain(review, solved.gain.SB["K9o"])
    assert "no small blind" in review.summary


def test_a_full_table_is_close_within_its_sampling_error():
    rules = {"most_in": 4, **PUSH_OR_FOLD, **CHIPS}
    gains = solve([900] * 4, **BLINDS).gain.CO
    review = hand_of([900] * 4, [900, "fold", "fold", "fold"], "As Ad").review(**rules)
    assert review.verdict == "right"
    assert abs(review.gain - gains["AA"]) < review.error < 20
    assert list(review.ranges) == ["CO", "BTN vs CO", "SB vs CO", "BB vs CO"]

    nearest = lab.cards.COMBO_NAMES[np.flatnonzero(lab.Range(gains.abs().idxmin()).weights)[0]]
    close = hand_of([900] * 4, ["fold"] * 3, f"{nearest[:2]} {nearest[2:]}").review(**rules)
    assert (close.verdict, close.loss) == ("close", 0)


@pytest.mark.parametrize(
    ("stacks", "moves", "hero", "decision", "action"),
    [
        ([1000, 1000], [800, "fold"], 0, "SB", "all-in"),  # just 80%
        ([1000, 1000], [799, "fold"], 0, "SB", "raise"),
        ([1000, 1000], ["call"], 0, "SB", "limp"),
        ([1000, 1000], ["call"], 1, "BB vs SB limp", "check"),
        ([1000, 1000], [850, 1000, "fold"], 0, "SB", "all-in"),
        ([5000, 600, 500], [480, "fold", "fold"], 2, "BB vs BTN", "fold"),
        ([300, 5000, 350], [300, "call", "fold"], 1, "SB vs BTN", "all-in"),
        ([300, 5000, 5000], [300, "fold", "call"], 2, "BB vs BTN", "all-in"),
        ([300, 400, 500], [300, 400, "fold"], 2, "BB vs BTN+SB", "fold"),
        ([300, 900, 900], [300, "call", "fold"], 2, "BB vs BTN shove, SB call", "fold"),
        ([8, 700, 900], [690, "fold"], 1, "SB", "all-in"),  # BTN is all-in from the ante
        ([600, 600, 600], ["call", 600, "fold", "fold"], 1, "SB vs BTN limp", "all-in"),
    ],
)
def test_a_decision_that_gets_a_verdict(stacks, moves, hero, decision, action):
    review = hand_of(stacks, moves, hero=hero, ante=10 * (min(stacks) < 10)).review(**CHIPS)
    assert (review.applies, review.decision, review.action) == (True, decision, action)
    assert review.kinds[list(review.values).index(review.line[-1])] == action


@pytest.mark.parametrize(
    ("stacks", "moves", "hero", "reason"),
    [
        ([4010, 5000], ["fold"], 0, "40.1 bb"),
        ([1000, 1000], ["fold"], 1, "everyone folded"),
        ([1000, 1000, 60], [1000, "fold"], 2, "no decision"),
        ([2000] * 8, ["call"] * 8, 6, "Over 5 had entered"),
    ],
)
def test_a_decision_that_does_not(stacks, moves, hero, reason):
    review = hand_of(stacks, moves, hero=hero).review()
    assert reason in review.reason
    assert not review.applies
    assert {review.gain, review.loss, review.verdict, review.solution} == {None}
    assert review.summary.startswith("No verdict")
    with pytest.raises(lab.InputError, match="no verdict to draw"):
        plots.review(review)


def test_posts_that_the_model_does_not_make_get_no_verdict():
    assert "an extra or an unusual post" in read(hands.CASH)[0].review().reason
    assert "paid the ante first" in read(hands.ANTE_BEFORE_A_SHORT_BLIND)[0].review().reason


def test_a_fold_that_the_equilibrium_never_makes_does_not_stop_the_verdict():
    hand = hand_of([1000, 60, 1000], [1000, "fold", "fold"], "7s 6s 2c 3d As Ad", hero=2)
    review = hand.review(**CHIPS, **PUSH_OR_FOLD)
    assert solve([1000, 60, 1000], **BLINDS).reach["BB vs BTN"] == 0
    equity = lab.equity(["AA", review.ranges["BTN"]]).equity[0]
    assert review.loss == pytest.approx(equity * 2050 - 900, abs=0.01)


def test_the_depth_can_be_moved_past_that_of_the_model():
    review = hand_of([10_000, 10_000], ["fold"], "As Ad").review(deepest=100)
    assert review.verdict == "mistake"
    assert "as if stacks were at most 20 pots deep" in review.spot


def test_another_player_is_found_by_name_or_seat_and_needs_cards():
    hand = hand_of([500] * 3, [500, "fold", "call"])
    assert hand.review("Cy").gain == hand.review(" cy").gain == hand.review("bb").gain
    unseen = hand.review("Bo")
    assert (unseen.applies, unseen.reason) == (False, "The cards of SB were not shown")
    assert "AA" in unseen.ranges["SB vs BTN"]


def after_a_limp(cards, move="fold"):
    return hand_of(
        [1500] * 3, ["call", move, *["fold"] * 2 * (move != "fold")], f"2c 2d {cards}", hero=1
    )


@pytest.mark.parametrize("cards", ["As Ad", "Qs Qd", "As Ks"])
def test_folding_a_premium_hand_is_a_mistake_against_any_limper(cards):
    review = after_a_limp(cards).review(**CHIPS)
    assert review.verdict == "mistake"
    assert (
        "It is also a mistake if BTN holds the top 15%, or if BTN holds the top 85%"
        in review.summary
    )


def test_a_verdict_that_a_limpers_range_reverses_depends_on_it():
    hand = after_a_limp("7s 6s", 1500)
    review = hand.review(**CHIPS)
    assert (review.verdict, review.depends_on, review.loss) == ("depends", ("BTN's range",), 0)
    given = [hand.review(**CHIPS, opens=limps) for limps in ("8%", "random")]
    assert [each.depends_on for each in given] == [(), ()]
    assert given[0].gain < 0 < given[1].gain


def test_a_shove_that_the_solution_never_makes_has_an_unknown_range():
    hand = hand_of([4000, 4000], [4000, "fold"], "2c 2d Ah Td", hero=1)
    assert hand.review().depends_on == ("SB's range",)
    review = hand.review(opens="5%")
    equity = lab.equity(["AhTd", lab.Range("5%")]).equity[0]
    assert (review.verdict, review.gain) == ("right", pytest.approx(equity * 8000 - 3900, abs=0.01))


def test_mistakes_with_opposite_cures_are_no_agreement():
    hand = hand_of([1100, 1100], [300, "call"], "2c 2d Ac 7d", hero=1)
    assert [hand.review(opens=hands).best for hands in ("9%", "45%")] == ["fold", "all-in"]
    assert hand.review().depends_on == ("SB's range",)
    assert "the opposite mistake if SB holds" in hand.review().summary


def test_the_players_own_odd_action_is_tried_against_other_replies():
    """The solution neither limps on the button, nor opens for all of 25 big blinds."""
    limp = hand_of([1000] * 3, ["call", "fold"], "9c 9s").review(**CHIPS)
    assert limp.depends_on == ("how the others reply",)
    rubbish = hand_of([2500] * 2, [2500, "fold"], "7c 2d")
    assert rubbish.review().verdict == "mistake"
    assert "It is also a mistake if they put SB on the top" in rubbish.review().summary


def test_a_pot_that_three_check_down_proves_no_fold_wrong():
    """Checking down pays 4♣2♦ for a call, as no real flop would."""
    hand = hand_of([2000] * 3, [200, "call", "fold"], "As 9d Kc Tc 4c 2d", hero=2, bb_ante=100)
    review = hand.review(**CHIPS)
    assert review.gain > 0
    assert review.verdict == "close"


def test_a_range_can_be_locked_and_the_question_asked_again():
    hand = hand_of([900] * 3, [900, "call", "fold"], "2c 2d Kh Qd", hero=1)
    locks = {"BTN": "10%", "BB vs SB+BTN": "QQ+"}
    gain = solve([900] * 3, **BLINDS, locked=locks).gain["SB vs BTN"]["KQo"]
    assert gain != pytest.approx(hand.review(**CHIPS).gain, abs=10)
    for said in ({"locked": locks}, {"opens": "10%", "calls": "QQ+"}):
        assert hand.review(**CHIPS, **said).gain == pytest.approx(gain, abs=0.01)
    overridden = hand.review(**CHIPS, opens="AA", calls="QQ+", locked={"button": "10%"})
    assert overridden.gain == pytest.approx(gain, abs=0.01)


def test_a_shove_over_a_raise_is_priced_from_the_two_ranges():
    hand = hand_of([1800, 2500], [200, 2400, "fold"], "2c 2d Ah 5h", hero=1, bb_ante=100)
    opens, calls = lab.Range("22+, A2+").without("Ah5h"), lab.Range("JJ+, AK").without("Ah5h")
    called = calls.combos / opens.combos
    when_called = lab.equity(["Ah5h", calls]).equity[0] * (2 * 1800 + 100) - 1700
    by_name = {"SB": {"open": "22+, A2+"}, "SB vs BB 3-bet shove": {"call": "JJ+, AK"}}
    for said in ({"opens": "22+, A2+", "raiser_calls": "JJ+, AK, 72o"}, {"locked": by_name}):
        gain = hand.review(**said).gain
        assert gain == pytest.approx((1 - called) * 400 + called * when_called, abs=0.01)


def test_a_shove_over_a_raise_is_priced_in_prize_money():
    hand = hand_of([1800, 2500, 3000], [200, "fold", 3000, "fold"], "2c 2d 3c 3d Ah 5h", hero=2)
    said = {"opens": "QQ+", "raiser_calls": "AA", "locked": {"SB vs BTN": "fold"}}
    review = hand.review(**said, payouts=PRIZES)
    called = 3 / 15  # of the raiser's combos that our ace leaves
    showdown = lab.equity(["Ah5h", "AA"])
    win, tie = showdown.win[0], showdown.tie[0]
    endings = [  # the stacks after each, and its chance
        ([1600, 2450, 3250], 1 - called),
        ([0, 2450, 4850], called * win),
        ([1825, 2450, 3025], called * tie),
        ([3650, 2450, 1200], called * (1 - win - tie)),
    ]
    shoving = sum(chance * lab.icm(stacks, PRIZES)[2] for stacks, chance in endings)
    folding = lab.icm([1950, 2450, 2900], PRIZES)[2]
    assert review.gain == pytest.approx(shoving - folding, abs=1e-4)
    assert review.loss_bb == pytest.approx(review.loss / (100 * 100 / 7300))
    assert "in prize money" in review.summary


def test_a_raiser_who_covers_us_already_cannot_fold():
    hand = hand_of([5000, 300], [400, "fold"], "2c 2d Ah 5h", hero=1)
    equity = lab.equity(["Ah5h", "20%"]).equity[0]
    gain = hand.review(opens="20%", raiser_calls="AA").gain
    assert gain == pytest.approx(equity * 600 - 200, abs=0.01)


def test_a_lock_is_for_opponents_and_is_passed_over_where_it_does_not_fit():
    hand = hand_of([1500, 1500], [200, "fold"], "Kc 9d")
    locks = {"SB": {"open": "AA"}, "CO": "fold", "BB vs SB open": {"call": "AA"}}
    review = hand.review(locked=locks)
    assert review.locks_used == ("BB vs SB open",)
    assert review.notes[0] == "No opponent's decision here fits 'SB' and 'CO'"
    assert review.gain > 145  # of the 150 in the pot


def test_a_lock_holds_though_the_tree_lacks_one_of_its_actions():
    hand = hand_of([1200] * 3, [200, "fold", "fold"], "2c 3d 4c 5d Kh Td", hero=2)
    plays = [{"open": "QQ+"}, {"open": "QQ+", "limp": "22-JJ, A2s+"}]
    opens, and_limps = (hand.review(**CHIPS, locked={"BTN": play}) for play in plays)
    assert (and_limps.verdict, and_limps.gain) == ("right", opens.gain)

    short = hand_of([1500] * 2, [200, "fold"], "7c 2d")
    plays = [{"call": "22-99, A2s+", raising: "TT+"} for raising in ("3-bet", "all-in")]
    three_bets, shoves = (short.review(locked={"BB vs SB open": play}) for play in plays)
    assert (three_bets.verdict, three_bets.gain) == ("right", shoves.gain)


def test_a_locked_call_is_added_to_the_tree():
    hand = hand_of([1200] * 3, [200, "fold", "fold"], "Kc 9d")
    review = hand.review(**CHIPS, locked={"SB vs BTN open": {"call": "40%"}})
    for solution in (review.solution, preflop(**review.setup, tolerance=10)):
        assert solution.range("SB call vs BTN open") == lab.Range("40%")


def test_a_locked_call_off_the_line_leaves_the_setup_with_the_usual_calls():
    hand = hand_of([1200] * 3, [1200, "fold", "fold"], "Kc 9d", hero=2)
    review = hand.review(**CHIPS, locked={"SB vs BTN open": {"call": "40%"}})
    assert review.solution.game.rules.callers
    assert review.setup["calls"] == "usual"


def test_with_no_small_blind_the_button_has_position():
    review = read(hands.NO_SMALL_BLIND)[0].review(**CHIPS)
    heads_up = preflop([1500, 1100], blinds=(0, 200), played="fold", limp=False)
    assert same_gain(review, heads_up.values().loc["K9o"].max())
    assert review.solution.game.rules.order_after_the_flop(0) == 1


def test_a_bet_that_our_rules_do_not_allow_gets_a_reason():
    assert "our rules do not" in hand_of([2470, 1953, 72], [172, "fold"], "Ac Ad").review().reason


def test_the_setup_solves_the_same_spot():
    review = after_a_limp("Ks Jd").review(payouts=PRIZES)
    values = preflop(**review.setup).values(review.line[:-1]).loc["KJo"]
    assert abs(values["fold"] - values[review.rival] - review.lead) < review.error / 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"player": "Zed"}, "no player 'Zed': it has 'Ann', 'Bo'"),
        ({"prizes": [1]}, "'prizes' is not an option"),
        ({"blinds": (1, 2)}, "comes from the hand"),
        ({"payouts": [1, 2]}, "first place down"),
        ({"calls": "AAs"}, "calls"),
        ({"tolerance": 1, "tolerance_bb": 1}, "not both"),
        ({"locked": {"BTN open": "20%"}}, "a key must be a decision's name"),
        ({"locked": {"BB vs SB open 2.5bb": "20%"}}, "with no sizes"),
        ({"locked": {"BB vs SB open": {"fold": "70%"}}}, "the best would fold"),
        ({"locked": {"Ann": "20%"}}, "a key must be a decision's name"),
        ({"locked": {"BTN": {"open": "AAs"}}}, "locked, BTN"),
        ({"locked": {"BTN": {"opn": "20%"}}}, "locked, BTN"),
    ],
)
def test_a_bad_option_is_refused_even_with_no_verdict(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        hand_of([9000, 9000], ["call"]).review(**options)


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


def test_a_name_stays_text_in_a_review():
    review = hand_of([900, 900], ["fold"], names=["<i>$x$", "Bo"]).review()
    assert "&lt;i&gt;$x$ (SB)" in review._repr_html_()
