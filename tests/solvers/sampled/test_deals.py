"""The sampling kernel and the endings, against slow definitions."""

from itertools import product

import numba
import numpy as np
import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab.cards import CARD_MASKS, COMBO_OF, COMBOS, HAND_NAMES, HAND_OF
from pokerkit_lab.evaluator import evaluate_many
from pokerkit_lab.game.posting import SEATS
from pokerkit_lab.game.push_fold import PushFoldTable, decisions_for
from pokerkit_lab.game.settlement import FOLDED, settle
from pokerkit_lab.solvers.sampled import endings, every_hand, sampler
from pokerkit_lab.solvers.sampled.heap import nodes_for

from ... import naive


@numba.njit
def ending_of(all_in, strengths):
    return endings.ending_of(all_in, strengths)


@numba.njit
def count_combos(high_cards, low_cards, out):
    every_hand.count_combos(high_cards, low_cards, out)


@pytest.mark.twin
@pytest.mark.parametrize("players", [2, 5, 10])
def test_an_ending_moves_the_chips_as_the_whole_order_does(players):
    rng = np.random.default_rng(players)
    stacks = rng.choice([0.3, 1, 4, 4, 9, 9.5, 20], players)
    stakes = PushFoldTable.read(stacks, ante=0.125, bb_ante=1).stakes
    turns = endings.turns(stakes)
    strengths = rng.integers(1, 5, (300, players))  # few, so that ties are common
    all_in = rng.random(strengths.shape) < 0.6
    all_in[~all_in.any(axis=1), -1] = True

    by_turn = strengths[:, np.argsort(turns)]
    found = [ending_of(*each) for each in zip(all_in @ (1 << turns), by_turn, strict=True)]
    ours = endings.outcomes(stakes, np.array(found))
    truth = settle(stakes, np.where(all_in, 5 - strengths, FOLDED))
    assert np.array_equal(ours.after, truth.after)
    assert np.array_equal(ours.knockouts, truth.knockouts)


def test_the_possible_endings_are_those_of_every_order():
    orders = product(range(1, 16), product(range(4), repeat=4))
    seen = {ending_of(all_in, np.array(strengths)) for all_in, strengths in orders}
    assert sorted(endings.possible(4)) == sorted(seen)


@pytest.mark.twin
@pytest.mark.parametrize("gone", [0, 7, 23])
def test_the_combos_that_are_left(gone):
    left = np.random.default_rng(gone).permutation(52)[gone:]
    free = int(CARD_MASKS[left].sum())
    halves = np.zeros(every_hand.ROW, np.int16)
    count_combos(free, free, halves)
    truth = np.bincount(HAND_OF[np.isin(COMBOS, left).all(axis=1)], minlength=every_hand.ROW)
    assert np.array_equal(halves, 2 * truth)


@pytest.mark.twin
@pytest.mark.parametrize(
    ("all_in", "begun", "served"),
    [(0, 1, [1, 2, 4]), (1, 1, [1, 3, 7, 15]), (0, 3, [3, 6, 12]), (1, 5, [5, 11]), (1, 9, [9])],
)
def test_a_deal_leaves_the_right_number_of_combos_at_each_later_seat(all_in, begun, served):
    """Node 8 is the big blind's walk, which is no decision."""
    prices = endings.prices_of(PushFoldTable.read([3, 9, 5, 7]), 1)
    nodes = np.arange(16)
    is_a_decision = np.isin(nodes, nodes_for(4))
    deals = 3 * (nodes == begun)
    _, weights = sampler.sample(prices, np.full((16, 169), all_in), is_a_decision, deals, (0,))
    assert weights @ np.bincount(HAND_OF) / 1326 == pytest.approx(3 * np.isin(nodes, served))


def test_deals_begin_only_where_too_few_are_passed_down():
    wanted = np.array([0, 100, 100, 10, 0, 30, 30, 4.0])
    begun = sampler.to_begin(np.full((8, 169), 0.2), wanted)
    assert begun == pytest.approx([0, 100, 20, 0, 0, 10, 14, 0])


def plain_gains(stacks, strategy, decision, hands, deals):
    """The gain of each deal that comes to a decision with one of these hands, by whole deals."""
    players = len(stacks)
    seats = SEATS[players]
    history = decisions_for(players)[decision]
    hero = len(history)
    rng = np.random.default_rng(0)
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (deals, 1)), axis=1)
    combos = COMBO_OF[decks[:, :players], decks[:, players : 2 * players]]  # [deal, seat]
    names = {past: name for name, past in decisions_for(players).items()}

    def plays(past, combo):
        return strategy[names[past]].weights[combo] > 0 if past in names else True

    arrives = hands.weights[combos[:, hero]] > 0
    for seat, action in enumerate(history):
        arrives &= plays(history[:seat], combos[:, seat]) == action

    gains = []
    for held, deck in zip(combos[arrives], decks[arrives], strict=True):
        strengths = evaluate_many([[*COMBOS[combo], *deck[-5:]] for combo in held]).astype(int)
        results = []
        for action in (0, 1):
            line = (*history, action)
            while len(line) < len(seats):
                line += (int(plays(line, held[len(line)])),)
            paid = np.where(line, stacks, [0] * (players - 2) + [1, 2])
            places = np.where(line, 8000 - strengths, 0)
            results.append(naive.pots(paid.tolist(), places)[hero] - paid[hero])
        gains.append(results[1] - results[0])
    return np.array(gains)


@pytest.mark.parametrize("decision", ["CO", "BTN vs HJ", "SB vs HJ+BTN"])
def test_gains_at_five_seats_agree_with_whole_deals(decision):
    stacks = [9, 14, 5, 12, 7]
    widths = ["35%", "45%", "60%", "30%", "50%"]
    strategy = {name: lab.Range(widths[name.count("+")]) for name in decisions_for(5)}
    scored = lab.pushfold.score(stacks, strategy, blinds=(1, 2), tolerance=0.05)
    for text in ("A2s+, 22+", "32o, 42o, 72o, 83o, 94o, T2o, J3o, 52s, 62s, 73s"):
        hands = lab.Range(text)
        deals = round(50_000 / scored.reach[decision])
        gains = plain_gains(stacks, strategy, decision, hands, deals)
        combos = pd.Series(np.bincount(HAND_OF, hands.weights), HAND_NAMES)
        ours = np.average(scored.gain[decision], weights=combos)
        stderr = np.hypot(gains.std() / len(gains) ** 0.5, scored.gain_stderr[decision].median())
        assert abs(ours - gains.mean()) < 4 * stderr < 1
