"""PHH, in and out, against its specification and against PokerKit."""

import random
import tomllib
from datetime import datetime, time

import pokerkit as pk
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.histories import read, write_phh

from . import hands
from .dealing import at_random, play, write
from .hands import NAMES, side_pots
from .test_reading import ANTES, STACKS
from .test_unusual_hands import BOMB_POT, hand

THREE = """\
# Typed by hand.
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 80, 60.5]
actions = [
  "d dh p1 ????", "d dh p2 Kh", "d dh p2 Kd", "d dh p3 ????",
  "  p3   cbr 6 # a raise", "", "# a pause", "p1 f", "p2 cc",
  "d db 3s8d9c", "p2 cc", "p3 cbr 54.5", "p2 cc",
  "p2 sm -", "p3 sm QhQd", "d db Js", "d db 4h",
]
"""


@settings(max_examples=60)
@given(st.lists(STACKS, min_size=2, max_size=9), ANTES, st.integers())
@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit\\.")
def test_pokerkit_plays_what_we_write_and_we_read_what_it_writes(
    tmp_path_factory, stacks, antes, seed
):
    rng = random.Random(seed)
    stacks[-1] += antes.get("bb_ante", 0)
    deal = play(rng, NAMES[: len(stacks)], stacks, at_random(rng), **antes)
    [played] = read(write(deal))
    path = write_phh(played, tmp_path_factory.getbasetemp() / "hand.phh", overwrite=True)
    theirs = pk.HandHistory.loads(path.read_text("utf-8"))
    *_, state = theirs
    assert not state.status
    assert dict(zip(theirs.players, state.payoffs, strict=True)) == dict(
        zip(deal.players, deal.net, strict=True)
    )
    assert read(theirs.dumps())[0]._identity == played._identity


def test_what_we_write_has_the_types_of_the_specification(tmp_path):
    names = ['A "B" \\', "Жёлудь\x7f", "[x]", "Di"]
    [played] = read(write(side_pots(*names)))
    fields = tomllib.loads(write_phh(played, tmp_path / "a.phh").read_text("utf-8"))
    assert {
        name: value for name, value in fields.items() if name[0] != "_" and name != "actions"
    } == {
        "variant": "NT",
        "ante_trimming_status": False,
        "antes": [0, 100, 0, 0],
        "blinds_or_straddles": [50, 100, 0, 0],
        "min_bet": 100,
        "starting_stacks": [5000, 2600, 400, 1300],
        "venue": "PokerStars",
        "hand": 1,
        "players": [*names[2:], *names[:2]],
        "finishing_stacks": [4900, 0, 1700, 2700],
        "time": time(20),
        "day": 14,
        "month": 3,
        "year": 2026,
    }


def test_a_document_with_only_the_required_fields():
    [played] = read(THREE)
    assert (played.site, played.players, played.hero) == ("PHH", ("p3", "p1", "p2"), "p2")
    assert (played.net.tolist(), played.board) == ([-60.5, -1, 61.5], "3s8d9cJs4h")
    assert played.cards == {"p2": "KhKd", "p3": "QhQd"}


@pytest.mark.parametrize("results", ["finishing_stacks = [99, 138.5, 0]", "winnings = [0, 119, 0]"])
def test_stated_results_show_the_rake(results):
    [played] = read(f"{THREE}{results}\nyear = 2026\nmonth = 3\nday = 14\ntime = 20:05:00\n")
    assert (played.rake, played.net[2], played.time) == (3, 58.5, datetime(2026, 3, 14, 20, 5))


def test_two_players_forced_bets_are_reversed():
    [played] = read(
        'variant = "NT"\nantes = [0, 3]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n'
        'starting_stacks = [50, 70]\nactions = ["p2 cbr 6", "p1 f"]\n'
    )
    assert (played.players, played.bb_ante, played.net.tolist()) == (("p2", "p1"), 3, [5, -5])


@pytest.mark.parametrize(("trimming", "net"), [("true", 2), ("false", 10)])
def test_one_who_is_short_of_the_ante(trimming, net):
    [played] = read(
        f'variant = "NT"\nante_trimming_status = {trimming}\nantes = [5, 5, 5]\n'
        "blinds_or_straddles = [10, 20, 0]\nmin_bet = 20\nstarting_stacks = [90, 90, 1]\n"
        'actions = ["d dh p2 KhKd", "d dh p3 AhAd", "p1 f", "d db 3s8d9c", "d db Js", "d db 4h"]\n'
    )
    assert played.net[0] == net


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"NT"', '"PO"', "not NT"),
        ("60.5]", "inf]", "inf is no known amount"),
        ("60.5]", "60.505]", "finer than a hundredth"),
        ("[0, 0, 0]", "[0, 0]", "an amount for each player"),
        ("[0, 0, 0]", "[0, -1, 0]", "negative"),
        ('"p1 f"', '"p1 sd"', "no action of hold'em"),
        ('"p1 f"', '"p4 f"', "no action of hold'em"),
        ('"p1 f", ', "", "'p1' was to act"),
        (', "d db 4h"', "", "the river is missing"),
        ('"d db 4h"', '"d db 4h", "d db 5h", "d db 6h"', "too many cards"),
        ("min_bet = 2", "min_bet = ", "damaged TOML"),
        ("min_bet = 2", "finishing_stacks = [99, 19.5, 122]", "the cards give"),
    ],
)
def test_a_breach_is_named(old, new, cause):
    with pytest.raises(lab.InputError, match=cause):
        read(THREE.replace(old, new))


def test_hands_with_no_numbers_are_told_apart_by_their_results():
    assert len(read([THREE, THREE + "finishing_stacks = [99, 138.5, 0]"])) == 2


def test_the_share_of_a_bounty_comes_back(tmp_path):
    knockout = "Ann wins $3 for eliminating Di and their own bounty increases by $3 to $9\n"
    text = write(side_pots(), bounties=[6] * 4).replace("*** SUM", f"{knockout}*** SUM")
    assert read(write_phh(text, tmp_path / "a.phh"))[0].progressive == 0.5


def test_one_bad_table_does_not_lose_the_others():
    tables = [THREE, THREE.replace("= 2", "= "), THREE.replace('"NT"', '"FT"'), THREE]
    played = read("".join(f"[{n}]\n{table}" for n, table in enumerate(tables, 1)), on_skip=len)
    assert [each.number for each in played] == ["1", "4"]
    assert played.skipped == {"damaged or not adding up": 1, "another game": 1}


def test_what_the_format_has_no_field_for_comes_back(tmp_path):
    kinds = ["GGPoker: run twice", "PokerStars: run twice", "GGPoker: straddle"]
    kinds += ["PokerStars: cash-out", "GGPoker: cash drop", "PokerStars: a capped table"]
    others = [BOMB_POT, hands.NO_SMALL_BLIND, write(side_pots(), bounties=[5, 7, 10, 2])]
    for played in [*map(hand, kinds), *read(others)]:
        [copy] = read(write_phh(played, tmp_path / "a.phh", overwrite=True))
        assert (copy._identity, repr(copy)) == (played._identity, repr(played))
        assert copy._details.is_capped == played._details.is_capped
        assert bool(copy._details.tournament) == bool(played._details.tournament)


def test_a_hand_that_would_change_is_left_out_by_name(tmp_path):
    both = read(hands.CASH + write(side_pots()))
    with pytest.warns(lab.NotationWarning, match="lacks 1 of 2 hands, namely #5501"):
        assert [each.number for each in read(write_phh(both, tmp_path / "a.phhs"))] == ["1"]
    with pytest.raises(lab.InputError, match=r"#5501 cannot be written.*newcomer"):
        write_phh(hands.CASH, tmp_path / "b.phh")


def test_no_file_is_lost_or_misnamed(tmp_path):
    (tmp_path / "a.phhs").write_text("mine")
    for name, cause in [("a.phhs", "exists"), ("a.phh", "holds one"), ("a.txt", "must end in")]:
        with pytest.raises(lab.InputError, match=cause):
            write_phh(lab.histories.SAMPLE, tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
