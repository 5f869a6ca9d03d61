"""Money that passes outside the pot, and the order of the hands."""

from datetime import datetime

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import read
from pokerkit_lab.histories.reading import gathering

from .dealing import WORDS, write
from .hands import facts, side_pots

ALL_IN = """\
Poker Hand #RC1: Hold'em No Limit ($0.5/$1) - 2026/02/02 09:00:00
Table 'Rush5' 6-max Seat #1 is the button
Seat 1: Ann ($20 in chips)
Seat 2: Bo ($45 in chips)
Ann: posts small blind $0.5
Bo: posts big blind $1
*** HOLE CARDS ***
Dealt to Ann [Kc Kd]
Ann: raises $19 to $20 and is all-in
Bo: calls $19
Ann: shows [Kc Kd]
Bo: shows [As 9s]
*** FLOP *** [2h 7d Jc]
*** TURN *** [2h 7d Jc] [4h]
{hedge}
*** RIVER *** [2h 7d Jc 4h] [{river}]
{settled}
*** SHOWDOWN ***
{winner} collected $38 from pot
*** SUMMARY ***
Total pot $40 | Rake $2
"""
HOLDS, LOSES = {"river": "3d", "winner": "Ann"}, {"river": "Ad", "winner": "Bo"}
CASHES_OUT = "Ann: Chooses to EV Cashout"
INSURES = "Ann: get an all-in insurance (premium ($0/$3/$0) for ($0/$30/$0) - (Mandatory/Main/Sub))"


@pytest.mark.parametrize(
    ("ending", "hedge", "settled", "net"),
    [
        (LOSES, CASHES_OUT, "Ann: Receives Cashout ($35.05)", [15.05, 18]),
        (LOSES, "", "Ann: Receives Cashout ($35.05)", [15.05, 18]),
        (HOLDS, CASHES_OUT, "Ann: Pays Cashout Risk ($2.95)", [15.05, -20]),
        (HOLDS, INSURES, "Ann: pay premium of all-in insurance ($3)", [15, -20]),
        (LOSES, INSURES, "Ann: get main compensation of all-in insurance ($30)", [10, 18]),
    ],
)
def test_a_cash_out_or_insurance_is_in_the_net_result(ending, hedge, settled, net):
    [hand] = read(ALL_IN.format(**ending, hedge=hedge, settled=settled))
    [plain] = read(ALL_IN.format(**ending, hedge="", settled=""))
    assert hand.net.tolist() == net
    assert hand.cashouts == pytest.approx(hand.net - plain.net)
    assert hand.all_in_ev == pytest.approx(plain.all_in_ev)


def test_a_cash_out_that_only_the_summary_names_is_refused():
    summary = "Seat 1: Ann showed [Kc Kd] and lost with a pair, EV Cashout ($35)"
    with pytest.raises(lab.InputError, match="no line says what this paid"):
        read(ALL_IN.format(**LOSES, hedge="", settled="") + summary)


def test_a_note_after_an_empty_line_is_no_part_of_the_hand():
    text = write(side_pots())
    assert facts(read(f"{text}\nWhy did Bo call? It cost $13.")[0]) == facts(read(text)[0])


def test_a_cash_out_whose_price_is_missing_is_refused():
    with pytest.raises(lab.InputError, match=r"line 15 .*no line says what this paid"):
        read(ALL_IN.format(**HOLDS, hedge=CASHES_OUT, settled=""))


@pytest.mark.parametrize("site", WORDS)
@pytest.mark.parametrize(
    "line",
    [
        "Bo: Receives Jackpot ($12.50)",
        "Bo pays a fee of 2€",
        "Bo tips the dealer [5]",
        "Jackpot paid to Cy: 500",
        "Cash out paid: Cy $35",
    ],
)
def test_a_line_that_may_move_money_refuses_its_hand_wherever_it_stands(site, line):
    lines = write(side_pots(), site).splitlines()
    first_post = next(at for at, each in enumerate(lines) if "posts" in each)
    for at in range(first_post, len(lines) + 1):
        with pytest.raises(lab.InputError, match=rf"line {at + 1} .*may move money"):
            read("\n".join([*lines[:at], line, *lines[at:]]))


@pytest.mark.parametrize(
    "line",
    [
        "Zed 77 joins the table at seat #5",
        "Zed 77 leaves the table",
        "Bo has 15 seconds left to act",
        "Bo re-buys and receives 1500 chips for $5.00",
        "Bo takes the add-on and receives 2000 chips for $5.00",
        "Bo finished the tournament in 12th place and received $14.20.",
        "Bo wins an entry to tournament #77",
    ],
)
def test_a_notice_whose_money_is_no_part_of_the_hand(line):
    text = write(side_pots())
    assert facts(read(text.replace("*** SUM", f"{line}\n*** SUM"))[0]) == facts(read(text)[0])


def test_hands_come_in_the_order_of_play():
    def played(number, time):
        return write(side_pots(), "GGPoker", number=number).replace("2026/03/14 20:00:00", time)

    times = {3: "2026/03/15 0:00:05", 2: "2026/03/14 23:59:40", 1: "2026/03/14 9:30:00"}
    hands = read("\n".join(played(*each) for each in times.items()))
    assert [hand.number for hand in hands] == ["1", "2", "3"]
    hands = read(played(3, times[3]) + played(4, "") + played(1, times[1]))
    assert [(hand.number, bool(hand.time)) for hand in hands] == [("1", 1), ("3", 1), ("4", 0)]


@pytest.mark.parametrize("site", WORDS)
def test_each_sites_time(site):
    assert read(write(side_pots(), site))[0].time == datetime(2026, 3, 14, 20)


def test_too_many_lines_are_refused_before_any_is_read(monkeypatch, tmp_path):
    monkeypatch.setattr(gathering, "hands_in", lambda *_: pytest.fail("it was read"))
    text = "a\n" * 10_000_001
    (tmp_path / "long.txt").write_text(text)
    for given in (text, text.replace("\n", "\r"), tmp_path / "long.txt"):
        with pytest.raises(lab.InputError, match="10,000,001 lines, and the limit is 10,000,000"):
            read(given)
