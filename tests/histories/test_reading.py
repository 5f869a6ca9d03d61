"""Hands are read as PokerKit settled them, however they were saved."""

import itertools
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.histories import read
from pokerkit_lab.histories.reading.record import read_amount

from . import hands
from .dealing import WORDS, at_random, play, write
from .hands import NAMES, facts, scripted, side_pots

each_site = pytest.mark.parametrize("site", WORDS)
STACKS = st.integers(1, 130) | st.integers(100, 3000) | st.just(1001)
ANTES = st.sampled_from([{}, {"ante": 15}, {"bb_ante": 100}])
AWKWARD_NAMES = [
    ["Bo", "Bo: folds", "Bo folds", "Bo calls 100"],
    ["a (5 in chips)", "[Ah Kd]", "$1,000", "x ( 7 )"],
    ["Seat 1", "Total pot 5", "Dealt to Bo", "Board"],
    ["<b>&amp;", "=1+1", "two  spaces", "Жёлудь 山"],
    ["won (9)", "showed [2c 2d]", "*** SUMMARY ***", 'Al said, "hi'],
]


@settings(max_examples=200)
@given(st.lists(STACKS, min_size=2, max_size=9), ANTES, st.sampled_from(list(WORDS)), st.integers())
def test_a_random_hand_is_read_as_it_was_dealt(stacks, antes, site, seed):
    rng = random.Random(seed)
    stacks[-1] += antes.get("bb_ante", 0)  # PokerKit takes that ante before the blind
    deal = play(rng, NAMES[: len(stacks)], stacks, at_random(rng), **antes)
    chairs = sorted(rng.sample(range(1, 11), len(stacks)))
    first = rng.randrange(len(stacks))
    [hand] = read(write(deal, site, hero=first, chairs=chairs[first:] + chairs[:first]))
    assert (hand.site, hand.hero) == (site, deal.players[first])
    assert (list(hand.players), hand.stacks.tolist()) == (deal.players, stacks)
    assert hand.net.tolist() == deal.net
    assert hand.board == "".join(deal.board)
    assert all("".join(deal.cards[NAMES.index(name)]) == held for name, held in hand.cards.items())
    assert hand.actions.amount.sum() == sum(step[2] for step in deal.steps)
    if min(stacks) > 15:
        assert (hand.blinds, hand.ante, hand.bb_ante) == (deal.blinds, deal.ante, deal.bb_ante)


@pytest.mark.filterwarnings("error")
def test_every_real_hand_is_read(published):
    paths = sorted(published("hand_histories").glob("*/*.txt"))
    read_from = {f"{path.parent.name}/{path.stem}": read(path) for path in paths}
    assert (len(paths), sum(map(len, read_from.values()))) == (33, 127)
    for name, played in read_from.items():
        assert {(hand.site, hand.net.sum()) for hand in played} == {(name.split("/")[0], 0)}
    for before, after in itertools.pairwise(read_from["PokerStars/spin_3max_500_chips"]):
        left = dict(zip(before.players, before.stacks + before.net, strict=True))
        assert after.stacks.tolist() == [left[player] for player in after.players]
    assert read_from["PokerStars/no_small_blind_converted"][0].blinds == (0, 600)
    assert read_from["PokerStars/all_in_for_ante"][0].blinds == (60, 120)
    assert read_from["Winamax/side_pot_fractional_stack"][0].net.min() == -7410.5
    assert read_from["Winamax/bounty_cp1252"][0].bounties.tolist() == [29.25, 9, 9, 45, 17.43, 27]
    assert read_from["888/blast"][0].net.tolist() == [2470, -2470]


@each_site
@pytest.mark.parametrize("names", AWKWARD_NAMES, ids=lambda names: names[1])
def test_a_name_is_only_a_name(site, names):
    [plain] = read(write(side_pots(), site))
    [hand] = read(write(side_pots(*names), site))
    assert (list(hand.players), hand.hero) == (names, names[0])
    assert (hand.net.tolist(), hand._details.actions) == (
        plain.net.tolist(),
        plain._details.actions,
    )
    assert list(hand.cards.values()) == list(plain.cards.values())


@each_site
def test_chat_is_never_action(site):
    lines = write(side_pots(), site).splitlines()
    said = ["Bo: folds", "Cy calls [5]", "*** SUMMARY ***", "Seat 7: X (1 in chips)", lines[0]]
    chat = [f'{who} said, "{words}"' for who in ("Ann", "Zed [observer]") for words in said]
    chat += ["Ann: Bo folds", "Ann: Bo: folds", "Ann: Cy collected 5 from pot"]
    [plain] = read("\n".join(lines))
    last_seat = max(at for at, line in enumerate(lines[:9]) if line.startswith("Seat 4"))
    for at in range(last_seat, len(lines) + 1):
        [hand] = read("\n".join([*lines[:at], *chat, *lines[at:]]))
        assert facts(hand) == facts(plain)


@each_site
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", " \n\n\t").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace(" - ", " – ").replace("'", "’").replace('"', "“").encode(),
        lambda text: (
            f"Hands for Monday: who calls too wide?\n***** # 1 *****\n{text}\nend".encode()
        ),
    ],
)
def test_a_file_is_read_however_it_was_saved(site, saved, tmp_path):
    text = write(side_pots("Jörg", "Bo", "José", "Di"), site, amount="{:,}".format)
    path = tmp_path / "hands.txt"
    path.write_bytes(saved(text))
    assert facts(read(path)[0]) == facts(read(str(path))[0]) == facts(read(text)[0])


@each_site
def test_letter_case_is_free(site):
    text = write(side_pots(*"ABCD"), site)
    assert facts(read(text.upper())[0]) == facts(read(text)[0])


@each_site
@pytest.mark.parametrize("form", ["{}", "${}", "$ {}", "{} €"])
@pytest.mark.parametrize("mark", ",. '\u202f")
def test_any_mark_between_thousands(site, form, mark):
    text = write(side_pots(), site, amount=lambda n: form.format(f"{n:,}".replace(",", mark)))
    assert facts(read(text)[0]) == facts(read(write(side_pots(), site))[0])


@pytest.mark.parametrize(
    ("text", "chips", "precision"),
    [
        ("42.797,60 $", 42_797.6, 0.01),
        ("1,234.5", 1234.5, 0.1),
        ("15.52k", 15_520, 10),
        ("1.234M", 1_234_000, 1000),
        ("₹370", 370, 1),
    ],
)
def test_an_amount_has_the_precision_that_is_printed(text, chips, precision):
    assert read_amount(text) == (round(100 * chips), round(100 * precision))


@pytest.mark.parametrize("text", ["0.125", "1,2345", "1,23,4", "1.000,000", "9" * 14])
def test_an_amount_that_makes_no_sense_is_not_read(text):
    assert read_amount(text) is None


@each_site
def test_an_odd_chip_goes_where_the_text_says(site):
    cards = "2c 3d 2d 3c 2h 4d Ah Kh Qd Js Tc"
    deal = scripted([1000] * 3, [1000, "fold", "call"], cards, blinds=(25, 50))
    for net in ([13, -25, 12], [12, -25, 13]):
        deal.net = net
        assert read(write(deal, site))[0].net.tolist() == net
    deal.net = [14, -25, 11]
    with pytest.raises(lab.InputError, match=r"the cards give '\w+' 1,012.5"):
        read(write(deal, site))


def test_a_cash_game_has_rake_dead_blinds_and_players_who_sit_out():
    [hand] = read(hands.CASH)
    assert (hand.players, hand.waiting) == (("Di", "Ed", "Ann", "Bo"), {"Cy": 12})
    assert (hand.blinds, hand.rake) == ((0.1, 0.25), 0.75)
    assert hand.net.tolist() == [-0.35, 7.85, -0.1, -8.15]
    equity = lab.equity(["AcKc", "QsQd"]).equity[0]
    assert hand.all_in_ev[1] == pytest.approx(16 * equity - 8.15)
    assert hand.all_in_ev.sum() == pytest.approx(-0.75)


def test_a_rake_that_is_not_stated_is_what_nobody_collects():
    [hand] = read(hands.CASH_AT_888)
    assert (hand.players, hand.hero, hand.rake) == (("Di", "Ann", "Cy"), None, 0.03)
    assert hand.net.tolist() == [0.32, -0.05, -0.3]
    with pytest.raises(lab.InputError, match="does not add up"):
        read(hands.CASH_AT_888.replace("0,62", "0,52"))


def test_a_missing_small_blind_is_zero():
    [hand] = read(hands.NO_SMALL_BLIND)
    assert (hand.players, hand.blinds) == (("Ann", "Bo", "Di"), (0, 200))
    assert (hand.net.tolist(), hand.waiting) == ([0, 0, 0], {"Cy": 700})


def test_the_blinds_stand_though_the_antes_leave_nobody_to_post_them():
    deal = scripted([900, 900, 8, 9], [200, "fold"], ante=10)
    [hand] = read(write(deal).replace("bets 200", "raises 100 to 200"))
    assert (hand.blinds, hand.net.tolist()) == ((50, 100), deal.net)


def test_a_big_blind_ante_is_dead_money():
    [hand] = read(hands.ANTE_BEFORE_A_SHORT_BLIND)
    assert (hand.blinds, hand.ante, hand.bb_ante) == ((100, 200), 0, 200)
    assert hand.net.tolist() == [-150, -100, 250]


@pytest.mark.parametrize("site", ["PokerStars", "Winamax"])
def test_bounties_are_in_the_order_of_the_players(site):
    text = write(side_pots(), site, chairs=[3, 4, 1, 2], bounties=[5, 7.25, 10, 2.5])
    assert read(text)[0].bounties.tolist() == [5, 7.25, 10, 2.5]
    assert read(write(side_pots(), site))[0].bounties is None


def test_the_actions_are_named_by_their_chips():
    actions = read(write(side_pots(), "888"))[0].actions
    assert actions.action.tolist() == ["ante", "small blind", "big blind", *["raise"] * 3, "call"]
    assert actions.to.tolist() == [0, 50, 100, 400, 1300, 5000, 2500]
    assert actions.all_in.tolist() == [False] * 3 + [True] * 4


def test_all_in_ev_is_the_mean_result_over_every_card_to_come():
    cards = "Ah Kh 9c 9d Js Ts 2d 2s 9h Qh 2c 5d 3s"
    moves = ["call"] * 4 + ["call"] * 4 + [2900, "call", "call", "call"]
    stacks = [400, 1300, 3000, 2000]
    hand = hands.hand_of(stacks, moves, cards)
    known = cards.split()[:-1]
    rivers = [card for card in lab.cards.CARD_NAMES if card not in known]
    nets = [scripted(stacks, moves, " ".join([*known, river])).net for river in rivers]
    assert len(set(map(tuple, nets))) > 2
    assert hand.all_in_ev == pytest.approx(np.mean(nets, axis=0), abs=1e-9)


def test_all_in_ev_needs_an_all_in_and_the_cards():
    assert hands.hand_of([900, 900], [900, "fold"]).all_in_ev is None
    assert hands.hand_of([900, 900], ["call"]).all_in_ev is None
    on_the_river = hands.hand_of([900, 900], ["call"] * 6 + [800])
    assert on_the_river.all_in_ev.tolist() == on_the_river.net.tolist()
    unshown = write(side_pots()).replace("Di: shows [7c 2s]", "Di: mucks hand")
    assert read(unshown)[0].all_in_ev is None


def test_names_stay_text_in_html():
    [hand] = read(write(side_pots(*AWKWARD_NAMES[3])))
    assert "&lt;b&gt;&amp;amp;" in hand._repr_html_()
