"""The exact methods, against reference cases, the naive twin, and each other."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab.cards import CARD_NAMES
from pokerkit_lab.showdown import enumeration, sweep
from pokerkit_lab.showdown.enumeration import scoring
from pokerkit_lab.showdown.preflop import heads_up, three_way
from pokerkit_lab.showdown.spot import name_players, read_spot
from pokerkit_lab.showdown.sweep import flop, runouts

from .. import naive

CASES = json.loads((Path(__file__).parents[1] / "cases/equity_cases.json").read_text())
BOARDS = ["2h5h7h", "AcAdKc", "9s8s7d6d", "KhQhJhTh", "2c2d2h2s", "AsKsQsJsTs", "Ah7d7c3h2h"]


def spot_of(ranges, board="", dead=""):
    return read_spot(name_players(ranges), board, dead)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["note"])
def test_reference_cases(case):
    e = lab.equity(case["ranges"], board=case["board"], dead=case["dead"], method="exact")
    assert_allclose(e.equity, case["equity"], rtol=0, atol=1e-9)
    assert (e.exact, e.trials, e.stderr.any()) == (True, None, False)
    if "deals" in case:
        assert e.deals == case["deals"]
        assert np.rint(e.win * e.deals).tolist() == case["wins"]
        assert np.rint(e.tie * e.deals).tolist() == case["ties"]


@pytest.mark.twin
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("board", BOARDS)
def test_each_method_matches_the_definition(players, board):
    rng = np.random.default_rng(players)
    shared = naive.cards(board)
    deck = [card for card in range(52) if card not in shared]
    *pool, dead = rng.permutation(deck)[:13].tolist()  # few cards, so that the ranges clash
    crowded = [index for index, combo in enumerate(naive.COMBOS) if set(combo) <= set(pool)]
    combos_in_all = 20 if len(shared) > 3 else 12
    weights = np.zeros((players, 1326))
    for row in weights:
        held = rng.choice(crowded, combos_in_all // players, replace=False)
        row[held] = rng.choice([1, 0.5, 0.3], len(held))
    spot = spot_of(weights, board, [dead])
    truth = naive.tally(weights, shared, [dead])
    methods = [enumeration, sweep] if players < 4 else [enumeration]
    for method in methods:
        tally = method.tally(spot, 1) * spot.scale
        assert_allclose(tally, truth[: len(tally)], rtol=1e-12, atol=1e-9)


@pytest.mark.parametrize(
    "board", ["2h5h7h", "AsKsQs", "Jc7d2h", "Ts9s4d", "AcAdKc", "8h8d3s", "2c2d2h", "5d4d3c"]
)
@pytest.mark.parametrize("dead", ["", "Ah9h9c6d"])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_flop_by_cases_agrees_with_a_sweep_of_every_runout(board, dead, is_weighted):
    rng = np.random.default_rng(0)
    weights = rng.random((2, 1326)) * (rng.random((2, 1326)) < [[0.9], [0.3]])
    spot = spot_of(weights if is_weighted else np.sign(weights), board, dead)
    swept = sweep.over(spot, *runouts.full_boards(spot.board, spot.deck, spot.symmetries), 1)
    assert_allclose(flop.tally(spot), swept, rtol=0, atol=1e-7 if is_weighted else 0)


@pytest.mark.parametrize("board", ["2h5h7h", "AcAdAh", "8h8d3h", "Jc7d2h"])
@pytest.mark.parametrize("cards_left", [6, 7, 12, 30])
@pytest.mark.parametrize("has_one_hand", [False, True])
def test_a_flop_by_cases_counts_only_the_cards_that_are_left(board, cards_left, has_one_hand):
    deck = [card for card in range(52) if card not in naive.cards(board)]
    shuffled = np.random.default_rng(cards_left).permutation(deck).tolist()
    ours = "".join(CARD_NAMES[card] for card in shuffled[:2]) if has_one_hand else "random"
    spot = spot_of([ours, "random"], board, shuffled[cards_left:])
    assert_allclose(flop.tally(spot)[0, :, 1:], enumeration.tally(spot, 1)[0, :, 1:], rtol=0)


@pytest.mark.twin
def test_before_the_flop_in_a_short_deck():
    weights = [lab.Range(text).weights for text in ("AhKh,QhQs", "AsKs,JhTh:0.5", "9h9s")]
    live = naive.cards("AhKhQhQsAsKsJhTh9h9s 8h7h2hJsTs9cKd")
    dead = [card for card in range(52) if card not in live]
    spot = spot_of(weights, dead=dead)
    truth = naive.tally(weights, [], dead)
    assert_allclose(enumeration.tally(spot, 1), truth, atol=1e-9)


@pytest.mark.parametrize(
    ("ranges", "dead"),
    [
        (["TT+,AQs+,76s:0.5", "JJ+,AK,A5s"], ""),
        (["AhKh,7c7d:0.25,QJs", "AsKd,Th9h,77"], ""),
        (["AKs,QQ", "AK:0.5,QQ:0.25,JJ"], ""),
        (["AK,77:0.3", "KK,A7s"], "Ks7d"),
        (["AA,KQs", "AK:0.5,QQ", "KK,JTs"], ""),
    ],
)
def test_the_methods_agree_before_the_flop(ranges, dead):
    spot = spot_of(ranges, dead=dead)
    truth = enumeration.tally(spot, 2)
    table = heads_up if len(ranges) == 2 else three_way
    for method in [sweep, table]:
        tally = method.tally(spot, 2)
        assert_allclose(tally, truth[: len(tally)], rtol=1e-10, atol=1e-5)


def test_a_combo_that_meets_no_legal_deal_has_no_row():
    for board, dead in (("", ""), ("", "2c"), ("2c7d9h", "")):
        e = lab.equity(["Ah*:0.3,KK", "AhAs:0.7,AhQd:0.1,AhJc"], board=board, dead=dead)
        assert list(e.by_hand(0).index) == ["KK"]


def test_a_tiny_weight_keeps_its_digits():
    e = lab.equity(["AhAs", "Ah*,KK:1e-13"], board="2c7d9h")
    assert_allclose(e.equity, lab.equity(["AhAs", "KK"], board="2c7d9h").equity, rtol=1e-9)


def test_two_corrections_that_share_a_place_in_the_cache():
    # In hearts, AhKd with 3h2h has a signature 4**6 + 3 more than AcKd with 3c2c: the cache's size.
    assert scoring._CACHE_SIZE == 4**6 + 3
    ranges = ["AhKd,AcKd", "QsQd", "JsJd", "TsTd", "7s7d", "4s4d", "3h2h,3c2c"]
    board = "9h8h6h5d"
    truth = naive.tally([lab.Range(text).weights for text in ranges], naive.cards(board))
    assert_allclose(enumeration.tally(spot_of(ranges, board), 1), truth, rtol=0, atol=0)


def test_twenty_three_known_hands():
    deck = np.random.default_rng(1).permutation(52).tolist()
    hands = zip(deck[:46:2], deck[1:46:2], strict=True)
    ranges = [lab.Range(naive.NAMES[a] + naive.NAMES[b]) for a, b in hands]
    e = lab.equity(ranges)
    assert (e.exact, e.deals) == (True, 6)
    truth = naive.tally([hand.weights for hand in ranges], [])
    assert_allclose(e.equity, naive.equities(truth), atol=1e-12)


def test_the_answer_does_not_depend_on_workers():
    ranges = ["30%:0.3,AA:0.3", "20%", "Kh*:0.7"]
    one = lab.equity(ranges, board="Jc7d2h", workers=1)
    three = lab.equity(ranges, board="Jc7d2h", workers=3)
    assert one.split.tobytes() == three.split.tobytes()
