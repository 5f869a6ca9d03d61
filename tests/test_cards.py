import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import cards

from . import naive


def test_combos_are_numbered_in_order_and_found_either_way_round():
    assert [tuple(combo) for combo in cards.COMBOS.tolist()] == naive.COMBOS
    for combo, (high, low) in enumerate(naive.COMBOS):
        assert cards.combo_index([high, low]) == cards.combo_index([low, high]) == combo


def test_each_combo_belongs_to_the_hand_that_its_name_says():
    for combo, (high, high_suit, low, low_suit) in enumerate(cards.COMBO_NAMES):
        name = high + low
        if high != low:
            name += "s" if high_suit == low_suit else "o"
        assert cards.HAND_NAMES[cards.HAND_OF[combo]] == name


def test_each_combo_has_the_pair_of_ranks_of_its_cards():
    assert np.array_equal(cards.RANK_PAIRS[cards.RANK_PAIR_OF], cards.COMBOS // 4)


def test_a_combo_leaves_unblocked_those_that_share_no_card():
    unblocked = cards.unblocked(lab.Range("AA:0.5,AsKs").weights)
    assert unblocked[cards.combo_index("7c2d")] == 4
    assert unblocked[cards.combo_index("AhKs")] == 1.5
    assert cards.unblocked(lab.Range("AsKs:0.1,AsQs:0.2").weights)[cards.combo_index("As2d")] == 0


def test_the_readers_give_numbers():
    assert cards.read_cards("dead", "As 2c") == (51, 0)
    assert cards.read_cards("dead", "") == ()
    assert cards.read_combo("hero", ["As", 50]) == 1325
    assert cards.read_board("2c 2d 2h", "As") == ((0, 1, 2), (51,))
    assert cards.read_board("", "") == ((), ())


@pytest.mark.parametrize("reader", [cards.read_cards, cards.read_combo])
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("Ah Zd", "'Zd' in 'Ah Zd' is not a card"),
        ("Ah Ah", "card Ah is used twice"),
        ([0, 52], "card number 52 is not between"),
        ([0, True], "True is not a card"),
        (b"AhKd", "b'AhKd' is not a card"),
    ],
)
def test_a_reader_names_its_argument(reader, given, cause):
    with pytest.raises(lab.InputError, match=f"^hero: {cause}"):
        reader("hero", given)


def test_a_combo_is_two_cards():
    with pytest.raises(lab.InputError, match=r"^hero: a combo is two cards, not 3: 'Ah Kd 2c'"):
        cards.read_combo("hero", "AhKd2c")


@pytest.mark.parametrize(
    ("board", "dead", "cause"),
    [
        ("Ah Kd", "", "board must have 0, 3, 4 or 5 cards, and 'Ah Kd' has 2"),
        ("Ah Kd Zc", "", "board: 'Zc'"),
        ("Ah Kd 2c", "Zc", "dead: 'Zc'"),
        ("Ah Kd 2c", "Kd", "card Kd is both on the board and dead"),
    ],
)
def test_bad_boards(board, dead, cause):
    with pytest.raises(lab.InputError, match=f"^{cause}"):
        cards.read_board(board, dead)


def test_a_caller_may_insist_on_a_flop():
    with pytest.raises(lab.InputError, match="board must have 3, 4 or 5 cards"):
        cards.read_board("", "", sizes=(3, 4, 5))
