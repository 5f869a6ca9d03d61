"""A hand that is cut off or damaged is refused, with its number and the line, and never misread."""

import functools
import re

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import read

from . import hands
from .dealing import WORDS, write
from .hands import facts, scripted, side_pots

PLAYED_OUT = scripted(
    [3000, 2000, 2500, 4000, 1800],
    ["fold", 250, "call", "fold", "call", "call", 300, "call", "fold", 400, 1200, "call"],
    ante=10,
)
FOREIGN = """\
Full Tilt Poker Game #3141592: Table 9 - 50/100 - No Limit Hold'em
Seat 1: Ann (900)
Seat 2: Bo (900)
Ann posts the small blind of 50
Bo posts the big blind of 100
Ann folds
"""
each_text = pytest.mark.parametrize(
    "text",
    [write(deal, site, number=4321) for deal in (side_pots(), PLAYED_OUT) for site in WORDS],
    ids=[f"{deal} at {site}" for deal in ("side pots", "played out") for site in WORDS],
)


read_once = functools.cache(read)


def is_refused(damaged, whole):
    """Whether it is refused. If not, its chips must be as they were, and no card may be new."""
    try:
        [hand] = read(damaged)
    except lab.InputError as error:
        assert re.search(r"line \d+", str(error))
        return True
    [right] = read_once(whole)
    assert hand.cards.items() <= right.cards.items()
    assert (facts(hand)[:3], facts(hand)[5:]) == (facts(right)[:3], facts(right)[5:])
    return False


@each_text
def test_cut_off_anywhere(text):
    end_of_play = text.lower().index("summary")
    refused = [is_refused(text[:end] + "\n", text) for end in range(1, len(text), 3)]
    assert all(refused[: end_of_play // 3])


@each_text
def test_a_line_lost_or_repeated(text):
    lines = text.splitlines()
    for at, line in enumerate(lines):
        is_a_move = bool(re.search(r" (folds|checks|calls|bets|raises|posts|collected [^(])", line))
        assert is_refused("\n".join(lines[:at] + lines[at + 1 :]), text) or not is_a_move, line
        if is_a_move:
            assert is_refused("\n".join(lines[: at + 1] + lines[at:]), text), line


@each_text
def test_any_amount_of_the_play_changed(text):
    play = text.index("posts")
    amounts = list(re.finditer(r"(?<!Seat )\b[1-9]\d+\b", text[play:]))
    assert len(amounts) > 8
    for found in amounts:
        start, end = play + found.start(), play + found.end()
        assert is_refused(text[:start] + str(int(found[0]) + 7) + text[end:], text), found


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Bo: raises", "Bo: rasies", "rasies.*no action that we know"),
        ("Seat 2: Bo (1300 in chips)\n", "", "'Bo' has no seat"),
        ("(1300 in chips)", "(13OO in chips)", "cannot read this seat"),
        ("(1300 in chips)", "(1900 in chips)", "an all-in of 1,300, but the player had 1,900"),
        ("Seat 2: Bo", "Seat 2: Ann", "listed twice"),
        ("[Kh Kd]", "[Kh Ad]", "Ad is dealt twice"),
        ("*** FLOP", "*** FİRST FLOP", "cannot follow"),
        ("small blind 50", "small blind ²1", "blinds that are posted"),
        ("[Kh Kd]", "[Kh Kx]", "not a card"),
        ("[Kh Kd]", "[5h 5d]", "the cards give"),
        ("[Kh Kd]", "[Kh Kd 5h 5d]", "two cards, not 4"),
        ("Ann: shows [Ah Ad]", "Ann: shows [Ac As]", "had other cards"),
        ("9c] [Js]", "9d] [Js]", "do not fit the board"),
        (
            " | Rake",
            " Main pot 1600. Side pot-1 2800. Side pot-2 2400. | Rake",
            "pots of 1,700 and",
        ),
        ("Hold'em No Limit", "Omaha Pot Limit", "not no-limit hold'em"),
        ("Hold'em No Limit", "Hold'em Limit", "not no-limit hold'em"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "not no-limit hold'em"),
        ("*** SHOW", "*** SECOND FLOP *** [5c 5d 5h]\n*** SHOW", "one of the boards lacks a card"),
    ],
)
def test_the_message_has_the_hand_the_line_and_the_cause(old, new, cause):
    text = write(side_pots(), number=4321)
    assert old in text
    with pytest.raises(lab.InputError, match=rf"hand #4321, line \d+ .*{cause}") as caught:
        read(text.replace(old, new))
    number = int(re.search(r"line (\d+)", str(caught.value))[1])
    assert text.replace(old, new).splitlines()[number - 1][:40] in str(caught.value)


@pytest.mark.parametrize("site", WORDS)
@pytest.mark.parametrize("damaged", ["", "Bo fold\n"])
def test_the_buttons_fold_cannot_be_lost(site, damaged):
    ante = 10 if site == "Winamax" and not damaged else 0  # with none, Bo might be a newcomer
    text = write(scripted([900] * 4, [900 - ante, "fold", "fold", "fold"], ante=ante), site)
    assert is_refused(re.sub("Bo:? folds\n", damaged, text), text)


def test_a_cash_players_fold_cannot_be_lost_if_the_text_has_a_trace_of_it():
    text = write(scripted([900] * 4, [900, "fold", "fold", "fold"])).replace("Tournament #", "")
    assert is_refused(text.replace("Bo: folds", "Bo: fodls"), text)
    assert is_refused(text.replace("Bo: folds\n", "") + "Seat 2: Bo folded before Flop", text)


def test_a_rake_does_not_hide_a_wrong_or_a_missing_win():
    assert is_refused(hands.CASH.replace("$0.75", "$1.20"), hands.CASH)
    deal = scripted([1000, 1040, 1040], [1000, 1040], "Ah Ad Kh Kd Qh Qd 3s 8d 9c Js 4h")
    text = write(deal, "888").replace("Tournament #", "")
    assert is_refused(text.replace("Bo collected [ 80 ]", ""), text)


@pytest.mark.parametrize("site", WORDS)
def test_the_heros_cards_cannot_be_half_read(site):
    text = write(side_pots(), site)
    assert is_refused(re.sub(r"(Dealt to .*)\]", r"\1", text), text)


def test_side_pots_that_are_stated_rightly_pass():
    stated = " Main pot 1700. Side pot-1 2700. Side pot-2 2400. | Rake"
    assert not is_refused(write(side_pots()).replace(" | Rake", stated), write(side_pots()))


def test_a_shortened_total_need_agree_only_as_far_as_it_is_printed():
    text = write(PLAYED_OUT, "Winamax")
    assert "Total pot 3850" in text
    assert not is_refused(text.replace("Total pot 3850", "Total pot 3.9k"), text)
    assert is_refused(text.replace("Total pot 3850", "Total pot 3.86k"), text)


def test_a_title_that_names_holdem_does_not_hide_another_game():
    text = write(side_pots(), "GGPoker").replace("] Hold'em No Limit", "] Omaha Pot Limit")
    with pytest.raises(lab.InputError, match="not no-limit hold'em"):
        read(text)


def test_the_good_hands_of_a_file_are_kept_and_the_rest_are_named():
    good = [write(side_pots(), site, number=number) for number, site in enumerate(WORDS, 1)]
    cut = write(side_pots(), number=77)[:400]
    text = "\n".join([FOREIGN, good[0], cut, good[1], FOREIGN, FOREIGN, *good[2:], hands.CASH])
    counts = r"5 hands could be read. Left out, by cause: an unknown site \(3\), cut off \(1\)"
    with pytest.warns(lab.NotationWarning, match=counts) as caught:
        assert [hand.number for hand in read(text)] == ["5501", "1", "2", "3", "4"]
    messages = []
    read(text, on_skip=messages.append)
    assert [message.split(",")[0] for message in messages] == [
        f"hand #{number}" for number in (3141592, 77, 3141592, 3141592)
    ]
    assert "line 1 " in messages[0]
    assert "site is unknown" in messages[0]
    assert all(message in str(caught[0].message) for message in messages)


def test_many_bad_hands_are_all_counted():
    deal = side_pots()
    bad = [write(deal, number=number)[:400] for number in range(1000, 1205)]
    with pytest.raises(
        lab.InputError, match=r"(?s)no hand could be read.*cut off \(205\).*#1199, 5 more"
    ):
        read("\n".join(bad))


@pytest.mark.parametrize(
    ("contents", "cause"),
    [(b"", "empty"), (bytes(range(256)) * 4, "not a text file"), (b"a,b\n1,2", "no hand starts")],
)
def test_a_file_with_no_hands_says_so(contents, cause, tmp_path):
    (tmp_path / "file").write_bytes(contents)
    with pytest.raises(lab.InputError, match=cause):
        read(tmp_path / "file")
