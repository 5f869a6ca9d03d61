"""Several boards, straddles, caps, cash-outs and drops; and rooms that borrow another's format."""

import json
from pathlib import Path

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import read

from .dealing import write
from .hands import facts, scripted, side_pots

CASES = {
    case["about"]: case
    for case in json.loads(
        (Path(__file__).parents[1] / "cases/hand_histories.json").read_text("utf-8")
    )
}
CALLED_OFF = "888: the big blind declines, and the hand is called off"
TWICE = CASES["GGPoker: run twice"]["text"]


def hand(about):
    return read(CASES[about]["text"], on_skip=len)[0]


@pytest.mark.parametrize("about", [about for about in CASES if about != CALLED_OFF])
def test_each_kind(about):
    case, played = CASES[about], hand(about)
    assert (list(played.players), played.stacks.tolist()) == (case["players"], case["stacks"])
    assert [*played.blinds, played.ante, played.bb_ante] == [
        *case["blinds"],
        case["ante"],
        case["bb_ante"],
    ]
    assert played.net.tolist() == case["net"]


def test_a_hand_that_is_called_off_is_no_hand():
    with pytest.raises(lab.InputError, match=r"hand #55007.*posts none"):
        hand(CALLED_OFF)


def test_running_it_twice_leaves_the_all_in_ev_as_it_was():
    [played] = read(TWICE)
    assert played.boards == ("2c7d9s3h5c", "Ah6c8dJc4s")
    equity = lab.equity(["QhQd", "AsKd"]).equity[0]
    assert played.all_in_ev[1] == pytest.approx(15.2 * equity - 8)


def test_each_board_must_go_to_its_own_winner():
    with pytest.raises(lab.InputError, match="the cards give"):
        read(TWICE.replace("ff66 collected", "Hero collected"))
    with pytest.raises(lab.InputError, match="2c is dealt twice"):
        read(TWICE.replace("[4s]", "[2c]"))


def test_three_runs_from_the_turn_with_a_side_pot():
    cards = "Ah Ad Kh Kd Qh Qd 3s 8d 9c Js 4h"
    text = write(scripted([300, 900, 900], [300, "call", "call", 600, "call"], cards))
    text = text[: text.index("*** TURN")] + (
        "*** FIRST TURN *** [3s 8d 9c] [Js]\n*** FIRST RIVER *** [3s 8d 9c Js] [4h]\n"
        "*** SECOND TURN *** [3s 8d 9c] [Qs]\n*** SECOND RIVER *** [3s 8d 9c Qs] [2h]\n"
        "*** THIRD TURN *** [3s 8d 9c] [Ks]\n*** THIRD RIVER *** [3s 8d 9c Ks] [2d]\n"
        "Ann: shows [Ah Ad]\nBo: shows [Kh Kd]\nCy: shows [Qh Qd]\n"
        "Ann collected 300 from main pot\nBo collected 400 from side pot\n"
        "Cy collected 700 from pot\nBo collected 700 from pot\n"
        "*** SUMMARY ***\nTotal pot 2100 | Rake 0\n"
    )
    assert read(text)[0].net.tolist() == [0, 200, -200]


BOMB_POT = """\
CoinPoker Hand #5: NLH BombPot (₮1/₮2/₮4) 2026/06/07 20:14:02 CEST
Table '7' 6-max Seat #1 is the button
Seat 1: Ann (₮50 in chips)
Seat 2: Bo (₮20 in chips)
Seat 3: Cy (₮50 in chips)
Ann: posts ante ₮4
Bo: posts ante ₮4
Cy: posts ante ₮4
*** HOLE CARDS ***
Dealt to Ann [Ac Ad]
*** FIRST FLOP *** [2s 5c Ah]
*** SECOND FLOP *** [3c Kh 9d]
Bo: ALLIN ₮16
Cy: folds
Ann: calls ₮16
*** FIRST TURN *** [2s 5c Ah] [8s]
*** SECOND TURN *** [3c Kh 9d] [6c]
*** FIRST RIVER *** [2s 5c Ah 8s] [Jd]
*** SECOND RIVER *** [3c Kh 9d 6c] [7h]
Ann: shows [Ac Ad]
Bo: shows [Kc Kd]
Ann collected ₮22 from pot
Bo collected ₮22 from pot
*** SUMMARY ***
Total pot ₮44 | Rake ₮0
"""


def test_a_bomb_pot_has_two_boards_when_the_chips_go_in():
    [played] = read(BOMB_POT)
    assert (played.blinds, played.ante, played.net.tolist()) == ((0, 0), 4, [2, 2, -4])
    flops = ["2s5cAh", "3cKh9d"]
    aces = [
        lab.equity(["AcAd", "KcKd"], board=a, dead=b).equity[0] for a, b in (flops, flops[::-1])
    ]
    assert played.all_in_ev[0] == pytest.approx(22 * sum(aces) - 20)


def test_a_straddler_acts_last_and_keeps_the_name_of_the_seat():
    played = hand("GGPoker: straddle")
    assert played.seats == ("BTN", "SB", "BB", "CO")
    as_a_blind = CASES["GGPoker: straddle"]["text"].replace("straddle", "posts big blind")
    assert facts(read(as_a_blind)[0]) == facts(played)


def test_after_the_flop_a_straddle_changes_nobodys_turn():
    text = CASES["GGPoker: straddle"]["text"]
    text = text[: text.index("4a4a: raises")] + (
        "4a4a: calls $4\n6b6b: calls $3\nHero: folds\n8c8c: checks\n*** FLOP *** [2s 7d 9c]\n"
        "6b6b: checks\n8c8c: bets $9\n4a4a: folds\n6b6b: folds\n"
        "Uncalled bet ($9) returned to 8c8c\n8c8c collected $14 from pot\n"
        "*** SUMMARY ***\nTotal pot $14 | Rake $0\n"
    )
    assert read(text)[0].net.tolist() == [-4, -4, -2, 10]


def test_a_cap_is_an_all_in_for_everyone():
    deal = scripted([2000] * 3, [2000, "fold", "call"], "Ah Ad 7c 2d Kh Kd 3s 8d 9c Js 4h")
    text = write(deal).replace("Tournament #", "").replace("2000 in", "5000 in")
    capped = text.replace("(50/100)", "(50/100 - 2000 Cap - USD)")
    [played] = read(capped.replace("is all-in", "has reached the 2000 cap"))
    assert (played.stacks.tolist(), played.net.tolist()) == ([5000] * 3, deal.net)
    assert played.all_in_ev == pytest.approx(read(write(deal))[0].all_in_ev)
    with pytest.raises(lab.InputError, match="an all-in of 2,000, but the player had 5,000"):
        read(text)


def test_a_cash_out_takes_the_place_of_the_pot():
    played = hand("PokerStars: cash-out")
    assert played.cashouts.tolist() == [-7.53, 0]
    equity = lab.equity(["KcKd", "TsTh"]).equity[0]
    assert played.all_in_ev[0] == pytest.approx(38 * equity - 20)


def test_both_players_cash_out_of_a_split_pot():
    text = CASES["PokerStars: cash-out"]["text"].replace("[Ts Th]", "[Ks Kh]")
    text = text[: text.index("Seat 1: Larch (button)")]
    [played] = read(text.replace("*** SUM", "Maple cashed out the hand for $7\n*** SUM"))
    assert (played.net.tolist(), played.cashouts.tolist()) == ([10.47, -13], [11.47, -12])


def test_a_newcomers_post_may_be_listed_first():
    text = write(scripted([900] * 4, ["fold", 300, "fold", "fold"])).replace("Tournament #", "")
    text = text.replace("Cy: posts", "Ann: posts big blind 100\nCy: posts").replace("250", "350")
    assert read(text)[0].net.tolist() == [-100, 250, -50, -100]


def test_a_tax_counts_only_if_the_pot_pays_it():
    about = "GGPoker: a listed Tax that is not taken from the pot"
    assert hand(about).rake == 0.17
    assert read(CASES[about]["text"].replace("$1.88", "$1.87"))[0].rake == 0.18
    with pytest.raises(lab.InputError, match="does not add up"):
        read(CASES[about]["text"].replace("$1.88", "$1.86"))


def test_one_who_is_folded_while_all_in_still_has_a_pot_of_their_own():
    deal = scripted(
        [900, 900, 900, 60], [300, "call", "fold"], "Ah Ad Kh Kd 7c 2d 8c 2h 3s 5d 9c Js 4c"
    )
    text = write(deal).replace("*** FLOP", "Di: folds\n*** FLOP").replace("Di: shows [8c 2h]\n", "")
    [played] = read(text.replace(" | Rake", " Main pot 230. Side pot 480. | Rake"))
    assert played.net.tolist() == deal.net


@pytest.mark.parametrize(
    ("about", "reason"),
    [
        ("GGPoker: cash drop", "added money"),
        ("PokerStars: a capped table", "had a cap"),
        ("GGPoker: straddle", "unusual post"),
    ],
)
def test_a_review_does_not_judge_another_game_than_the_one_played(about, reason):
    review = hand(about).review(deepest=200)
    assert not review.applies
    assert reason in review.reason


def test_another_room_keeps_its_name():
    [played] = read(write(side_pots()).replace("PokerStars", "Run It Once Poker"))
    assert (played.site, facts(played)) == ("Run It Once Poker", facts(read(write(side_pots()))[0]))


def test_localised_cards_are_the_right_cards():
    assert hand("888: German suit names").cards == {"Amsel": "TdKc"}
    assert hand("888: Cyrillic ranks").cards == {"Sokol": "QhJs"}
    spanish = CASES["888: one-letter suits of another language (p, t)"]["text"]
    assert read(spanish.replace("9p", "9c"))[0].cards == {"Lince": "9h4c"}
