import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab.boards import DRAWS, MADE_HANDS

from .. import naive

AWKWARD_FLOPS = ["KhKd7h", "8c8d8h", "Ah2c3d", "AcKdQh"]
AWKWARD_TURNS = ["8c8d8hAs", "2h5h9hKh", "2c3d4h5s", "QcQd4h4s", "2c2d2h2s", "6h7h8h9h", "2c2dKh7s"]
AWKWARD_RIVERS = ["5c6d7h8s9c", "Ah9h6h3h2h", "2c2d2h2sKc", "KcKdKh5s5c"]


def random_board(seed):
    """A flop, a turn or a river."""
    deck = np.random.default_rng(seed).permutation(52).tolist()
    return deck[: 3 + seed % 3]


BOARDS = [
    pytest.param(naive.cards("Ah2h3d"), marks=pytest.mark.twin),
    *map(naive.cards, AWKWARD_FLOPS + AWKWARD_TURNS + AWKWARD_RIVERS),
    *map(random_board, range(12)),
]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_combo_matches_the_definitions(board):
    weights = {name: part.weights for name, part in lab.breakdown("random", board=board).items()}
    for combo, hole in enumerate(naive.COMBOS):
        truth = set()
        if set(hole).isdisjoint(board):
            truth = {naive.made_hand(hole, board), *naive.draws(hole, board)}
        assert {name for name in weights if weights[name][combo]} == truth, lab.cards.text_of(hole)


@pytest.mark.parametrize(
    ("hand", "board", "names"),
    [
        ("AsQs", "KhKd7h", {"ace high", "backdoor straight draw"}),  # the board's pair is nobody's
        ("7s2s", "KhKd7h2c", {"second pair"}),  # our twos do not play
        ("3s3c", "QcQd4h4s", {"nothing"}),
        ("KsQd", "AhKh9c", {"second pair", "backdoor straight draw"}),
        ("AsKd", "Ah8c2d", {"top pair, top kicker"}),
        ("AsAd", "5c6d7h8s9c", {"plays the board"}),
        ("Ts2d", "5c6d7h8s9c", {"straight"}),
        ("AsKd", "2h5h9hQh", {"ace high", "overcards"}),  # the draw is not ours
        ("Kh3d", "Ah5h9h", {"nothing", "flush draw", "nut flush draw", "backdoor straight draw"}),
        ("4s2d", "Ah3c9d", {"nothing", "gutshot"}),
        ("KsKd", "5c6d7h8s", {"overpair"}),
        ("9s7d", "Jc8d5h", {"nothing", "open-ended"}),  # a double gutshot
    ],
)
def test_examples(hand, board, names):
    assert {name for name, part in lab.breakdown(hand, board=board).items() if part} == names


def test_made_hands_add_up_to_the_range_and_its_equity():
    hands = lab.Range("30%") - "AK:0.25"
    parts = lab.breakdown(hands, board="Jh7h2c", dead="As", opponent="20%")
    made_hands = lab.Range(sum(parts[name].weights for name in MADE_HANDS))
    assert made_hands == hands.without("Jh7h2cAs") == parts.range
    assert parts.table.share[list(MADE_HANDS)].sum() == pytest.approx(1)
    for name in ("set", "ace high", DRAWS[0]):
        alone = lab.equity([parts[name], "20%"], board="Jh7h2c", dead="As")
        assert parts.table.equity[name] == pytest.approx(alone.equity[0])
    assert np.isnan(parts.table.equity["flush"])


def test_parts_carry_on_to_the_next_street():
    kept = lab.breakdown("JJ,TT,J9o,AKs", board="Jh7h2c").keep("top pair or better", "flush draw")
    assert kept == lab.Range("JJ,J9o,AhKh").without("Jh")
    assert lab.breakdown(kept, board="Jh7h2c9h")["flush"] == lab.Range("AhKh")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lab.breakdown("AA", board=""), "3, 4 or 5"),
        (lambda: lab.breakdown("AhKh", board="Ah2c3c"), "no combo"),
        (lambda: lab.breakdown("AA", board="2c3c4c", opponent=""), "opponent is empty"),
        (lambda: lab.breakdown("AA", board="2c3c4c")["monster"], "^'monster' is no made hand"),
    ],
)
def test_bad_questions(call, cause):
    with pytest.raises(lab.InputError, match=cause):
        call()
