import itertools
import math
from itertools import combinations

import numpy as np
import pokerkit
import pytest

import pokerkit_lab as lab
from pokerkit_lab.evaluator import CATEGORIES, category_of
from pokerkit_lab.evaluator.lookup import lookup_table
from pokerkit_lab.evaluator.rows import evaluate_packed

from .. import naive

# By category, from high card up: the standard tables of poker probabilities.
FIVE = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
SEVEN = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]


@pytest.fixture(scope="module")
def fives():
    """Every five cards, those that lie below a card c being the first C(c, 5)."""
    flat = np.fromiter((card for hand in combinations(range(52), 5) for card in hand), np.uint8)
    return (51 - flat.reshape(-1, 5))[::-1]


def by_category(counts):
    """Counts by strength, added up into counts by category."""
    categories = [CATEGORIES.index(category_of(strength)) for strength in range(1, 7463)]
    return np.bincount(categories, counts[1:]).tolist()


def test_census_of_five_cards(fives):
    counts = np.bincount(lab.evaluate_many(fives), minlength=7463)
    assert by_category(counts) == FIVE
    assert np.count_nonzero(counts) == 7462


def test_census_of_seven_cards(fives):
    hands = np.pad(fives, ((0, 0), (0, 2)))  # [hand, card], with room for two more cards
    counts = np.zeros(7463, dtype=int)  # [strength]
    for sixth, seventh in combinations(range(5, 52), 2):
        some = hands[: math.comb(sixth, 5)]
        some[:, 5:] = sixth, seventh
        counts += np.bincount(lab.evaluate_many(some), minlength=7463)
    assert counts.sum() == 133_784_560
    assert by_category(counts) == SEVEN
    assert np.count_nonzero(counts) == 4824


def test_every_strength_is_in_the_order_of_the_rules(fives):
    _, examples = np.unique(lab.evaluate_many(fives), return_index=True)
    values = [naive.value(hand) for hand in fives[examples].tolist()]
    assert values == sorted(set(values))


DECKS = {
    "whole": range(52),
    "two suits": range(0, 52, 2),
    "jacks up": range(36, 52),
    "wheel cards": [*range(16), *range(48, 52)],
}


def places(values):
    """Each value's place among the distinct values, lowest first."""
    distinct = sorted(set(values))
    return [distinct.index(value) for value in values]


@pytest.mark.twin
@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_matches_the_naive_twin(size, deck):
    shuffled = np.random.default_rng(size).permuted(np.tile(deck, (300, 1)), axis=1)
    hands = shuffled[:, :size]
    values = [naive.value(hand) for hand in hands.tolist()]
    strengths = lab.evaluate_many(hands).tolist()
    assert places(values) == places(strengths)
    for cards, value, strength in zip(hands, values, strengths, strict=True):
        hand = lab.evaluate(cards)
        assert (hand.strength, hand.category) == (strength, CATEGORIES[value[0]])
        assert len(set(hand.best_five) & set(hand.cards)) == 5
        assert naive.value(naive.cards("".join(hand.best_five))) == value


def random_bytes(rows):
    decks = np.tile(np.arange(52, dtype=np.uint8), (rows, 1))
    return np.random.default_rng(rows).permuted(decks, axis=1)[:, :7].copy()


@pytest.mark.twin
@pytest.mark.parametrize("rows", [1, 63, 512, 1100])
def test_the_kernel_for_bytes_agrees_with_the_general_one(rows):
    hands = random_bytes(rows)
    strengths = np.empty(rows, dtype=np.uint16)
    assert evaluate_packed(lookup_table(), hands.ravel(), strengths)
    assert strengths.tolist() == lab.evaluate_many(hands.astype(int)).tolist()


@pytest.mark.parametrize("row", [0, 511, 512, 1099])
def test_a_fault_is_found_anywhere_in_a_batch_of_bytes(row):
    for first, second in itertools.combinations(range(7), 2):
        hands = random_bytes(1100)
        hands[row, second] = hands[row, first]
        with pytest.raises(lab.InputError, match=f"row {row} .* twice"):
            lab.evaluate_many(hands)
    for column, no_card in enumerate([52, 63, 64, 127, 128, 179, 255]):
        hands = random_bytes(1100)
        hands[row, column] = no_card
        with pytest.raises(lab.InputError, match=f"row {row} .* {no_card}"):
            lab.evaluate_many(hands)


@pytest.mark.parametrize(
    ("cards", "five", "words"),
    [
        ("Ah Kh Qh Jh Th 2c 3d", "Ah Kh Qh Jh Th", "straight flush, ace high"),
        ("6c 6d 6h 6s 2c 2d Kh", "6c 6d 6h 6s Kh", "four of a kind, sixes, king kicker"),
        ("9c 9d 9h Tc Td Th 2s", "Tc Td Th 9c 9d", "full house, tens full of nines"),
        ("Ac Ah 9h 7h 4h 3h 2h", "Ah 9h 7h 4h 3h", "flush, ace-nine-seven-four-three"),
        ("Ac 2d 3h 4s 5c Kd", "5c 4s 3h 2d Ac", "straight, five high"),
        ("Qc Qd Qh 2s 5c", "Qc Qd Qh 5c 2s", "three of a kind, queens, five-two kickers"),
        ("4c 4d 2h 5h 7h 7c Ts", "7h 7c 4c 4d Ts", "two pair, sevens and fours, ten kicker"),
        ("Jc Jd 2h 5h 7h", "Jc Jd 7h 5h 2h", "one pair, jacks, seven-five-two kickers"),
        ("Qc Kd Ah 2s 3c", "Ah Kd Qc 3c 2s", "high card, ace-king-queen-three-two"),
    ],
)
def test_best_five_and_description(cards, five, words):
    hand = lab.evaluate(cards)
    assert (" ".join(hand.best_five), hand.description) == (five, words)


def test_hands_compare_by_strength_alone():
    assert lab.evaluate("AcKd9h7s5c") == lab.evaluate("AdKh9s7c5d2c") < lab.evaluate("2c2d3h4s5c")


def test_reads_other_spellings_of_cards():
    spellings = [
        "A♠ K♦️ 10♥ 2♣ 2♠",
        "as,KD,th,2c,2S",
        list(pokerkit.Card.parse("AsKdTh2c2s")),
        [51, 45, "Th", 0, 3],
    ]
    for cards in spellings:
        assert lab.evaluate(cards).cards == ("As", "Kd", "Th", "2c", "2s")


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i4", "u8"])
def test_batches_of_any_integer_layout(dtype):
    hands = np.asfortranarray(np.array([[51, 47, 43, 39, 35], [0, 4, 8, 12, 21]], dtype=dtype))
    assert lab.evaluate_many(hands[::-1]).tolist() == [1, 7462]
    assert lab.evaluate_many(hands[:0]).dtype == np.uint16


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("AhKhQhJh", "has 4"),
        ("AhAh2c3c4c", "Ah is used twice"),
        ("AhKhQhJhZh", "'Zh'"),
        (None, "not a card"),
    ],
)
def test_bad_hands(cards, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.evaluate(cards)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([[0, 1, 2, 3, 4], [0, 1, 2, 3, 52]], "row 1 .* 52"),
        ([[0, 1, 2, 3, -1]], "row 0 .* -1"),
        ([[0, 1, 2, 3, 256 + 4]], "row 0 .* 260"),
        ([[0, 1, 2, 3, 3]], "2s is used twice"),
        ([[0.0, 1, 2, 3, 4]], "integers"),
        ([0, 1, 2, 3, 4], "shape"),
        ([[0, 1, 2, 3, 4], [0, 1]], "same number"),
    ],
)
def test_bad_batches(cards, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.evaluate_many(cards)
