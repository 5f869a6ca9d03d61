"""CoinPoker, WPN, partypoker, iPoker and Ignition: hands that PokerKit settles, and real ones."""

import itertools
import json
import random
import re
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.histories import read, review_all

from .dealing import at_random, play
from .hands import NAMES, facts, scripted, side_pots
from .more_sites import WRITERS
from .test_reading import ANTES, STACKS

each_format = pytest.mark.parametrize("form", WRITERS)


@each_format
@settings(max_examples=40)
@given(st.lists(STACKS, min_size=2, max_size=9), ANTES, st.integers())
def test_a_random_hand_is_read_as_it_was_dealt(form, stacks, antes, seed):
    rng = random.Random(seed)
    stacks[-1] += antes.get("bb_ante", 0)  # PokerKit takes that ante before the blind
    deal = play(rng, NAMES[: len(stacks)], stacks, at_random(rng), **antes)
    hero = rng.randrange(len(stacks))
    [hand] = read(WRITERS[form](deal, hero=hero))
    assert (hand.site, hand.time) == (form.split()[0], datetime(2026, 3, 14, 20))
    assert (hand.hero, hand.cards[hand.hero]) == (hand.players[hero], "".join(deal.cards[hero]))
    assert (hand.stacks.tolist(), hand.net.tolist()) == (stacks, deal.net)
    assert hand.board == "".join(deal.board)
    assert hand.actions.amount.sum() == sum(step[2] for step in deal.steps)
    if min(stacks) > 115:
        assert (hand.blinds, hand.ante, hand.bb_ante) == (deal.blinds, deal.ante, deal.bb_ante)


@each_format
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", " \n\n\t").encode(),
        lambda text: f"Hand #3 - who calls too wide?\n{text}\nend".encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(form, saved, tmp_path):
    text = WRITERS[form](side_pots("Jörg", "B&o <2>", "José", "Di"), amount="{:,}".format)
    path = tmp_path / "hands.txt"
    path.write_bytes(saved(text))
    assert facts(read(path)[0]) == facts(read(text)[0])


@each_format
@pytest.mark.parametrize("joint", ["\n", "\ufeff", ""])
def test_files_that_were_joined(form, joint):
    texts = [WRITERS[form](side_pots(), number=number).strip() for number in (1, 2, 3)]
    assert [hand.number for hand in read(joint.join(texts))] == ["1", "2", "3"]


@each_format
def test_a_line_that_may_move_money_refuses_its_hand(form):
    text = WRITERS[form](side_pots())
    line = '<action no="5" player="Bo" type="44" sum="7"/>' if form == "iPoker" else "Bo tips 7"
    with pytest.raises(lab.InputError, match=r"hand #1, .*may move money"):
        read(re.sub(r"(?im)^(?=.*\bflop\b)", f"{line}\n", text, count=1))


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        ("CoinPoker", "NLH", "PLO"),
        ("WPN", "No Limit", "Fixed Limit"),
        ("WPN before 2019", "Hold'em", "Six Plus Hold'em"),
        ("WPN before 2019", "50/100 $5 Turbo, Table 1", "100/200 Vega"),
        ("partypoker", "NL Texas", "FL Texas"),
        ("partypoker", "NL Texas", "NL Double"),
        ("partypoker export", "(NL)", "(PL)"),
        ("iPoker", "Holdem NL", "Six Plus Holdem NL"),
        ("iPoker", "Holdem NL", "Holdem L"),
        ("Ignition", "HOLDEM", "OMAHA"),
        ("Ignition", "Turbo-", "Fixed Limit-"),
    ],
)
def test_another_game_is_not_taken_for_ours(form, old, new):
    text = WRITERS[form](side_pots())
    assert read(text + text.replace(old, new), on_skip=len).skipped == {"another game": 1}


def test_coinpoker_posts_a_blind_for_one_who_has_no_chips():
    deal = scripted([900, 8, 900], [200, "fold"], ante=10)
    text = WRITERS["CoinPoker"](deal).replace(
        "Cy: posts big", "Bo: posts small blind 50\nCy: posts big"
    )
    assert read(text)[0].net.tolist() == deal.net


def test_a_splash_goes_to_the_winner_though_no_line_says_so():
    text = WRITERS["CoinPoker"](scripted([900] * 3, [300, "fold", "fold"]))
    text = text.replace("Bo: posts", "SPLASH dropped 40\nBo: posts").replace("pot 250", "pot 290")
    assert read(text)[0].net.tolist() == [190, -50, -100]


def test_a_raise_at_coinpoker_leaves_out_an_automatic_post():
    text = WRITERS["CoinPoker"](scripted([900] * 3, [300, "fold", "fold"]))
    text = text.replace("Ann: raises 200 to 300", "Ann: AUTOBB 100\nAnn: raises 100 to 200")
    [hand] = read(text)
    assert (hand.net.tolist(), hand.actions.to.max()) == ([150, -50, -100], 300)


@pytest.mark.parametrize("stacks", [[900, 900], [900, 900, 70], [900, 900, 900, 900]])
def test_the_blinds_that_partypoker_once_left_out(stacks):
    text = WRITERS["partypoker"](scripted(stacks, [300, "fold"], ante=10))
    assert facts(read(re.sub(r".* posts \w+ blind.*\n", "", text))[0]) == facts(read(text)[0])


def test_chat_at_partypoker_moves_no_money():
    text = WRITERS["partypoker"](side_pots())
    chat = "Ann: i had 2 outs\nrailbird: Bo folds 90% here\n** Dealing flop"
    assert facts(read(text.replace("** Dealing flop", chat))[0]) == facts(read(text)[0])


def cash_at_partypoker(deal):
    text = WRITERS["partypoker"](deal)
    return text.replace("NL Texas Hold'em €2 EUR Buy-in", "€50/€100 EUR NL Texas Hold'em")


def test_cards_that_are_shown_after_a_fold_make_no_showdown():
    deal = scripted([9000, 9000], [2000, "call", 100, "fold"])
    text = cash_at_partypoker(deal).replace("Bo wins 4000", "Bo wins 3900")
    shown = text.replace("Bo wins", f"Bo shows [ {', '.join(deal.cards[1])} ]high card.\nBo wins")
    assert [read(each)[0].net.tolist() for each in (text, shown)] == [[-2000, 1800]] * 2


@pytest.mark.parametrize("line", ["railbird: nh", "rail bird: 2 outs", "Bo:lol 2 outs", "Hello"])
def test_a_win_that_follows_a_strange_line_is_not_taken_for_rake(line):
    deal = scripted([1040, 1000, 1040], [1040], "Ah Ad Kh Kd Qh Qd 3s 8d 9c Js 4h")
    both = f"Ann wins 3000 from the main pot\n{line}\nAnn wins 80 from the side pot 1"
    [hand] = read(re.sub("Ann wins.*", both, cash_at_partypoker(deal)))
    assert (hand.net.tolist(), hand.rake) == (deal.net, 0)


@pytest.mark.parametrize(("cards", "net"), [("Ah Ad Kh Kd", -900), ("Kh Kd Ah Ad", 900)])
def test_a_cash_out_at_partypoker(cards, net):
    deal = scripted([900, 900], [900], f"{cards} 3s 8d 9c Js 4h")
    text = WRITERS["partypoker export"](deal).replace(" Tourney", "").replace(" Tournament", "")
    offer = "Ann Cash-out Premium % is 1.0\nAnn opted for cash-out\nAnn Cashout Amount is 700\n"
    text = text.replace("** Summary **", f"{offer}** Summary **\nMain Pot: 1800 Rake: 0")
    [hand] = read(re.sub(r"Ann balance \d+", "Ann Cashed out balance 700", text))
    assert hand.net.tolist() == [-200, net]


def test_a_cash_out_at_coinpoker_is_a_smaller_win():
    deal = scripted([900, 900], [900], "Ah Ad Kh Kd 3s 8d 9c Js 4h")
    text = WRITERS["CoinPoker"](deal).replace("pot 1800", "pot 1800 | Rake 50")
    text = text.replace("collected 1800", "collected 1400")
    text = text.replace("won (1800)", "showed [Ah Ad] and won (1400)")
    [hand] = read(text.replace("Tournament '₮1 Dash'", "Table"))
    assert (hand.net.tolist(), hand.cashouts.tolist(), hand.rake) == ([500, -900], [-350, 0], 50)
    with pytest.raises(lab.InputError, match="does not add up"):
        read(text)


def test_wpn_numbers_the_boards_of_a_hand_that_is_run_twice():
    deal = scripted([900, 900], ["call", "call", 800], "Ah Ad Kh Kd 3s 8d 9c Js 4h")
    text = WRITERS["WPN"](deal)
    text = text[: text.index("*** TURN")] + (
        "*** RUN IT TWICE ***\n*** TURN 1 *** [3s 8d 9c] [Js]\nMain pot 1 900.00\n"
        "*** RIVER 1 *** [3s 8d 9c Js] [4h]\n*** SHOW DOWN 1 ***\n"
        "Ann shows [Ah Ad]\nBo shows [Kh Kd]\nAnn collected 900.00 from main pot 1\n"
        "*** FLOP 2 *** [3s 8d 9c]\n*** TURN 2 *** [3s 8d 9c] [Ks]\n"
        "*** RIVER 2 *** [3s 8d 9c Ks] [2h]\nBo collected 900.00 from main pot 2\n"
        "*** SUMMARY ***\nTotal pot 1800.00\nBoard 1 [3s 8d 9c Js 4h]\nSeat 1: Ann won 900.00\n"
    )
    [hand] = read(text)
    assert (hand.boards, hand.net.tolist()) == (("3s8d9cJs4h", "3s8d9cKs2h"), [0, 0])


def test_an_old_raise_at_ignition_gives_only_the_total():
    text = WRITERS["Ignition"](scripted([900] * 3, ["fold", 300, 900, "fold"]))
    assert facts(read(re.sub(r"\d+ to ", "", text))[0]) == facts(read(text)[0])


def test_ignition_lists_seats_clockwise_and_may_write_a_line_many_times():
    text = WRITERS["Ignition"](side_pots())
    entrants = iter([212, 7, 1433, 58])
    renumbered = re.sub(r"Seat \d:", lambda _: f"Seat {next(entrants)}:", text)
    stuttering = re.sub(r"(.* : (?:All-in|Hand Result).*\n)", r"\1\1\1", renumbered)
    assert facts(read(stuttering)[0]) == facts(read(text)[0])


@pytest.mark.parametrize(
    ("version", "win"), [("<client_version>25.1</client_version>", 3800), ("", 3900)]
)
def test_an_uncalled_bet_that_is_smaller_than_an_unstated_rake(version, win):
    deal = scripted([9000, 9000], [2000, "call", 100, "fold"])
    text = WRITERS["iPoker"](deal).replace("<tournamentname>Dash</tournamentname>", "")
    text = text.replace("<client_version>25.1</client_version>", version)
    [hand] = read(text.replace('win="4000"', f'win="{win}"'))
    assert (hand.net.tolist(), hand.rake) == ([-2000, 1800], 200)


@pytest.mark.parametrize(
    ("buy_in", "is_knockout"), [("1€ + 1€ + 0,20€", True), ("0€ + 1€ + 9€", False)]
)
def test_an_ipoker_buy_in_tells_of_bounties(buy_in, is_knockout):
    text = WRITERS["iPoker"](side_pots()).replace(
        "<nickname>", f"<buyin>{buy_in}</buyin><nickname>"
    )
    assert read(text)[0]._details.tournament.is_knockout == is_knockout


def test_the_real_hands_are_read_and_each_leaves_the_next_ones_stack(published):
    counts = json.loads(published("more_sites/hands_in_each.json").read_text())
    chained = 0
    for name, count in counts.items():
        hands = read(published("more_sites", name), on_skip=len)
        assert len(hands) + sum(hands.skipped.values()) == count
        assert len(hands) >= 0.9 * count
        assert {hand.site for hand in hands} == {name.split("/")[0]}
        if any(word in name for word in ("twister", "sng_2017", "spins", "satellite")):
            for before, after in itertools.pairwise(hands):
                left = (before.stacks + before.net)[before.players.index(before.hero)]
                assert after.stacks[after.players.index(after.hero)] == pytest.approx(left)
                chained += 1
    assert chained > 100


@pytest.mark.thorough
@pytest.mark.parametrize("site", ["CoinPoker", "WPN", "partypoker", "iPoker", "Ignition"])
@pytest.mark.filterwarnings("ignore:.*Left out")
def test_nine_real_decisions_in_ten_get_a_verdict(site, published):
    table = review_all(published("more_sites", site))
    assert (table.verdict[table.effective_bb <= 40] != "").mean() >= 0.9
