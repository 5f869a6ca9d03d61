"""Stacks and prizes as people type and paste them."""

import math
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab import cli
from pokerkit_lab.widgets import read_number, read_numbers
from pokerkit_lab.widgets.controls.boxes import as_text

CLEAR = {
    "": [],
    "900/400, 2.5;1e3": [900, 400, 2.5, 1000],
    "9 500 300": [9, 500, 300],
    "12.125bb 8bb": [12.125, 8],
    "12.125 8.5": [12.125, 8.5],
    "6.482 640,50": [6482, 640.5],
    "0.500 0.300": [0.5, 0.3],
    "1500,500,300": [1500, 500, 300],
    "[500. 300. 200.]": [500, 300, 200],
    "1. 2. 3.": [1, 2, 3],
    "$500 $300": [500, 300],
    "$ 500,$ 300": [500, 300],
    "500 USD 300 usd": [500, 300],
    "€50,00 €30,00": [50, 30],
    "€15.500 €9.000": [15500, 9000],
    "1.500,00 € 900,50 €": [1500, 900.5],
    "1 500 € 900 €": [1500, 900],
    "1'500 2'000": [1500, 2000],
    "12.5k 8k": [12500, 8000],
    "1.1K 1,2M": [1100, 1200000],
    "1,500 2,000": [1500, 2000],
    "$1,500": [1500],
    "1.500.000 12.125": [1500000, 12125],
    "50% 30% 20%": [50, 30, 20],
    "50,5 % 49,5 %": [50.5, 49.5],
    "\ufeffPrizes\r\n\r\n500\r\n300\r\n": [500, 300],
    "1st 500\n2nd 300\n3rd 200": [500, 300, 200],
    "2ND 300 1ST 1 500": [1500, 300],
    "Pool $1,000\n1st place: $500\n2nd - $300\n3rd-4th $100 each": [500, 300, 100, 100],
    "1. 500\n2. 300": [500, 300],
    "#1 500 #2 300": [500, 300],
    "Seat\tStack\n1\t1500\n2\t3000": [1500, 3000],
    "3\t$200\n2\t$300\n1\t$500": [500, 300, 200],
    "1 $500\n2-3 $300": [500, 300, 300],
    "Stacks: 10 20": [10, 20],
    "$1.125 $0.675": [1.125, 0.675],
    "1\t$500\n2\t$300": [500, 300],
    'Place,Prize\n1st,"$1,500"\n2nd,$900': [1500, 900],
    "1st $500 2nd-9th $200 10th-18th $120": [500] + [200] * 8 + [120] * 9,
    "1st $500\n2nd\u20141,000th $200\n1,001st-1,500th $120": [500] + [200] * 999 + [120] * 500,
    "1\t$500\n2 - 1,000\t$200\n1,001 - 1,002\t$120": [500] + [200] * 999 + [120] * 2,
    "Place Prize 1 $1,500 2 $900 3\u20134 $200": [1500, 900, 200, 200],
    "1\n500 €\n2~3\n200 €": [500, 200, 200],
    "1-2 50%": [50, 50],
    "1. $500 2.-3. $200": [500, 200, 200],
    "#1 500 #2-#3 200": [500, 200, 200],
    "Place,Prize\n1,9000\n2-3,200\n4,100": [9000, 200, 200, 100],
    '"1","900"\n"2-3","200"': [900, 200, 200],
    "#1 \u2014 500\n#2 \u2014 300": [500, 300],
    '1,"$1,500"\n2-3,$900': [1500, 900, 900],
    "1-999 $50 1,000 $30": [50] * 999 + [30],
    "1st Place 500 USD, 2-3 200 USD": [500, 200, 200],
    "1 - 3 \u20b9530": [530] * 3,
    "1 - $2500\n2-3 - $20": [2500, 20, 20],
    "#1. - 900; #2. - 50": [900, 50],
    "1-2. 2500": [2500, 2500],
    "Place Prize\n1\t$900": [900],
    "1 -5 3": [1, -5, 3],
    "12,5 8,5": [12.5, 8.5],
    "3\u00a0500": [3500],
    "1 500\n2 000": [1500, 2000],
    "2. 300\n1. 500": [500, 300],
    "1 1500\n2 900": [1500, 900],
    "Prize pool: $800\n$500\n$300": [500, 300],
    "Place,Prize\n1,900\n2,500\n3,100": [900, 500, 100],
    "Sunday 2026,,\n\nPlace,Players,Prize ($)\n1,1,900\n2-3,2,500\nTotal,3,1900": [900, 500, 500],
    "Place;Prize\n1;1.500,00\n2;640,50": [1500, 640.5],
    "1\t640,50\n2\t320,25": [640.5, 320.25],
    "1st $900 (50%)\n2nd $540 (30%)": [900, 540],
    "1\t50%\t$900\n2\t30%\t$540": [900, 540],
    "| Place | Prize |\n|---|---|\n| 1 | $500 |\n| 2 | $300 |": [500, 300],
    "1st $500 2nd $300 Total $800": [500, 300],
    "Ann\n1,500\nBo\n900": [1500, 900],
    "Hero 15bb\nVillain 1 20bb": [15, 20],
    "3\tAnn\t15 BB\n5\tBo\t20 BB": [15, 20],
    "Ante 25\nPlayers left: 45\nAnn 1500\nBo 2000": [1500, 2000],
    "Average stack: 4500 Ann 1500 Bo 2000 Total: 3,500 chips": [1500, 2000],
    "Ann 1,500 (15 bb) Bo 2,000 (20 bb)": [1500, 2000],
    "Prize\tPlace\n500\t1\n100\t2-3": [500, 100, 100],
    "From\tTo\tPrize\n1\t1\t500\n2\t3\t100": [500, 100, 100],
    "Rank\tPlayer\tChips\n4\tAnn\t15,000\n4\tBo\t12,000": [15000, 12000],
    "1st-500 2nd-300": [500, 300],
    "1st $500\n2 - 3 $100": [500, 100, 100],
    "1.$500\n2.$300": [500, 300],
    "1\t640,50 2\t320,25": [640.5, 320.25],
    "33,75,150": [33, 75, 150],
    "50 100%": [50, 100],
    "12bb 20bb": [12, 20],
    "12 20 BB": [12, 20],
    "BTN 15 SB 10 BB 5": [15, 10, 5],
    "BTN: 15 bb, SB: 10 bb, BB: 5 bb": [15, 10, 5],
    "Ann 1,500 (15 BB)\nBob_77 900 (9 BB)\nTable Tom 400": [1500, 900, 400],
    "Ann\t12 500\nBo\t900": [12500, 900],
    "Player 1 500\nPlayer 2 300": [500, 300],
    "Seat 1: Bo (1,500 in chips)\nSeat 3: x y (900 in chips)": [1500, 900],
    "Rank\tPlayer\tChips\tBB\n1\tAnn 77\t12,500\t25\n2\t123\t9,000\t18": [12500, 9000],
}
DOUBTFUL = [
    ("6.482 2.915 1.307", [6.482, 2.915, 1.307], "6.482 could be 6482 or 6.482"),
    ("15.500 9.000", [15.5, 9], "15.500 could be 15500 or 15.5"),
    ("65,35", [65, 35], "one number or two"),
    ("50,30, 20", [50, 30, 20], "one number or two"),
    ("1 500 2 000", [1, 500, 2, 0], "'000' make no number"),
    ("1\t500\t50\n2\t300\t30", [1, 500, 50, 2, 300, 30], "has 2 amounts"),
    ("12 500, 8 300", [12, 500, 8, 300], "one number or two"),
    ("1 500\n2 300", [1, 500, 2, 300], "could be a place"),
    ("1\t500", [1, 500], "could be a place"),
]
REFUSED = {
    "1,500": "one number or two",
    "10\t$120\n11\t$100": "not one amount",
    "10 $120 11 $100": "has a unit and 10 has none",
    "1500 15OO": "'15OO' is not one amount",
    "Ann,1500,15\nBo,900,9": "one number or two",
    "Export 2026\nAnn\t1500\nBo\t900": "unlike the other rows",
    "1st $500 + $200 bounty\n2nd $300": "has 2 amounts",
    "1e 500\n2de-6de 100": "not one amount",
    "Player,Stack\nAnn,n/a\nBo,900\nCy,500": "the row 'Ann n/a' has no Stack",
    "Place,Prize\n1,\n2,": "the row '1' has no Prize",
    "Ann 1500\nBo\nCy 900": "'Bo' has 0 amounts",
    "Ann 15bb $5\nBo 20bb $7.50": "has 2 amounts",
    "Ann 12bb\nBo 1500": "some rows are in bb",
    "Seat 1: Ann (1500 in chips, $5 bounty) Seat 2: Bo (900 in chips, $5 bounty)": "some rows are",
    "1,500,": "one number or two",
    "Place,Prize\n1,500\n,300\n3-4,100": "some have none",
    "12bb 1500 chips": "mixes",
    "500,300,200": "one number or two",
    "12,500,8,300": "one number or two",
    "1\t$500\n2\t$300\n4\t$100": "place 3 is missing",
    "1st 12.345\n2nd 950": "12345 or 12.345",
    "$500 1st $300 2nd $200": "has no place before it",
    "65,35%": "one number or two",
    "1 500 €": "could be a place",
    "1,500\n2,300": "could be a place",
    "1st 15.500": "15500 or 15.5",
    "1st 500 300": "one number or two",
    "1st 500 3rd 200": "place 2 is missing",
    "1st-3rd 500 2nd 200": "place 2 is given twice",
    "1st 300 2nd": "2nd has no amount",
    "1st-999999999th 5": "from 1 to 100,000",
    "$500 €300": "mixes",
    "$500 30%": "mixes",
    "1.2.3": "make no number",
    "5 nan": "'nan' is not one amount",
    "10th-18th $120": "place 1 is missing",
    "1 $500 3-9 $200": "place 2 is missing",
    "1,500,50\n2-3,250,25": "one number or two",
    "1,50,500\n2-3,25,250": "one number or two",
    "1,$500,1\n2-3,$200,2": "one number or two",
    "1 - 1,500": "not one amount",
    "1 - 2 500 €": "one number or two",
    "1 $500 9-2 $200": "no place, or span",
    "1-2,500 3,200": "one number or two",
}


@pytest.mark.parametrize("text", CLEAR)
def test_clear_text(text):
    assert read_numbers(text) == read_numbers(text, strict=False) == CLEAR[text]


@pytest.mark.parametrize(("text", "values", "doubt"), DOUBTFUL)
def test_doubtful_text_warns_or_asks(text, values, doubt):
    with pytest.warns(lab.NotationWarning, match=doubt):
        assert read_numbers(text, strict=False) == values
    with pytest.raises(lab.InputError, match=doubt):
        read_numbers(text)


@pytest.mark.parametrize("text", REFUSED)
def test_refused_text(text):
    with pytest.raises(lab.InputError, match=REFUSED[text]):
        read_numbers(text)


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,500", 1500), ("8,5", 8.5), (" 2.5K", 2500), ("1 500 €", 1500), ("50%", 0.5)],
)
def test_one_number(text, number):
    assert read_number(text) == number


def test_a_unit_is_kept_or_refused_and_never_dropped():
    assert read_numbers("Place\tPercent\n1\t30\n2\t20").unit == "%"
    with pytest.raises(lab.InputError, match="as a plain number"):
        read_number("3bb")


def test_text_past_the_limit():
    with pytest.raises(lab.InputError, match="not one amount"):
        read_numbers("Place,Prize\n1," + "5" * 200_000)
    with pytest.raises(lab.InputError, match="at most 300,000 characters"):
        read_numbers("1 " * 150_001)


def test_the_command_has_the_same_reader(capsys):
    def run(*words):
        status = cli.main(["chart", "--from", "8", "--to", "8", "--json", *words])
        return status, *capsys.readouterr()

    plain = run("--payouts", "1500", "900", "600", "--folded", "12", "3")
    assert plain[0] == 0
    assert run("--payouts", "1st $1,500\n2nd $900", "3rd", "$600", "--folded", "12/3") == plain
    status, _, message = run("--payouts", "15.500", "9.000")
    assert status == 2
    assert "--payouts" in message
    assert "15500 or 15.5" in message


PIECES = ["1", "2", "0", "00", "500", "12", "1st", "2nd", "3rd", "k", "e9", "inf", "²", "\u0663"]
MARKS = list("$€%,,..   \n\t\u00a0;/-#:()[]'")


@given(st.lists(st.sampled_from(PIECES + MARKS), max_size=9).map("".join))
@settings(max_examples=1500)
def test_any_text_gives_numbers_that_parse_back_or_an_input_error(text):
    try:
        with warnings.catch_warnings(action="ignore", category=lab.NotationWarning):
            numbers = read_numbers(text, strict=False)
    except lab.InputError:
        return
    assert all(map(math.isfinite, numbers))
    assert read_numbers(str(numbers)) == read_numbers(as_text(numbers)) == numbers


@given(
    st.lists(st.integers(1, 700), min_size=1, max_size=5).filter(lambda sizes: max(sizes) > 1),
    st.sampled_from(["{}", "{:,}", "{:,}th", "#{}"]),
    st.sampled_from(["-", " - ", "\u2013", " to "]),
    st.sampled_from(["${:,}", "{} €", "{}"]),
    st.sampled_from([" ", "\t", "\n"]),
    st.sampled_from([" ", "\r\n", "\n\n"]),
)
@settings(max_examples=300)
def test_bands_in_any_lobbys_style(sizes, place, to, prize, after_place, after_row):
    rows, prizes = [], []
    for size, amount in zip(sizes, [12_000, 1500, 900, 120, 7], strict=False):
        ends = dict.fromkeys([len(prizes) + 1, len(prizes) + size])
        rows.append(to.join(map(place.format, ends)) + after_place + prize.format(amount))
        prizes += [amount] * size
    assert read_numbers(after_row.join(rows), strict=True) == prizes


@given(
    st.lists(st.integers(1, 10**9), min_size=2, max_size=6, unique=True),
    st.sampled_from(["${}", "{} €", "EUR {}"]),
    st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]),
    st.sampled_from(["\n", " ", "; ", "\t"]),
)
@settings(max_examples=300)
def test_money_in_any_countrys_style(cents, template, marks, separator):
    amounts = [each / 100 for each in sorted(cents, reverse=True)]
    words = [f"{amount:,.2f}".translate(str.maketrans(",.", marks)) for amount in amounts]
    assert read_numbers(separator.join(map(template.format, words))) == amounts
