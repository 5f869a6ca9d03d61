"""Every combo's made hand and draws on a board. `docs/equity.md` has the definitions.

A *holding* is a made hand or a draw, numbered by its place in `NAMES`. Made hands run from the best
to the worst, so a higher number is a weaker hand. A set of holdings has a bit for each number, and
a set of ranks has a bit for each rank.
"""

import numpy as np

from .._core.arrays import Ints
from .._core.jit import count_bits, inline, kernel, wide
from ..cards import COMBO_MASKS, COMBOS, RANKS
from ..evaluator.lookup import SUIT, flush_strength, key_of, plain_strength, ranks_in_suit
from ..evaluator.ranked_hands import CATEGORIES, ranked_hands

#: The names of the made hands, from the strongest.
MADE_HANDS = (
    "straight flush",
    "four of a kind",
    "full house",
    "flush",
    "straight",
    "set",
    "trips",
    "two pair",
    "overpair",
    "top pair, top kicker",
    "top pair, good kicker",
    "top pair, weak kicker",
    "pocket pair below top",
    "second pair",
    "weak pair",
    "ace high",
    "plays the board",
    "nothing",
)
#: The names of the draws.
DRAWS = (
    "flush draw",
    "nut flush draw",
    "open-ended",
    "gutshot",
    "overcards",
    "backdoor flush draw",
    "backdoor straight draw",
)
NAMES = MADE_HANDS + DRAWS

_FOUR_OF_A_KIND = NAMES.index("four of a kind")
_FLUSH = NAMES.index("flush")
_STRAIGHT = NAMES.index("straight")
_SET = NAMES.index("set")
_TRIPS = NAMES.index("trips")
_TWO_PAIR = NAMES.index("two pair")
_OVERPAIR = NAMES.index("overpair")
_TOP_KICKER = NAMES.index("top pair, top kicker")
_GOOD_KICKER = NAMES.index("top pair, good kicker")
_WEAK_KICKER = NAMES.index("top pair, weak kicker")
_POCKET_PAIR_BELOW_TOP = NAMES.index("pocket pair below top")
_SECOND_PAIR = NAMES.index("second pair")
_WEAK_PAIR = NAMES.index("weak pair")
_ACE_HIGH = NAMES.index("ace high")
_PLAYS_THE_BOARD = NAMES.index("plays the board")
_NOTHING = NAMES.index("nothing")

_FLUSH_DRAW = NAMES.index("flush draw")
_NUT_FLUSH_DRAW = NAMES.index("nut flush draw")
_OPEN_ENDED = NAMES.index("open-ended")
_GUTSHOT = NAMES.index("gutshot")
_OVERCARDS = NAMES.index("overcards")
_BACKDOOR_FLUSH_DRAW = NAMES.index("backdoor flush draw")
_BACKDOOR_STRAIGHT_DRAW = NAMES.index("backdoor straight draw")

_TEN = RANKS.index("T")
_ACE = RANKS.index("A")


def _category_table() -> Ints:
    """[strength]: its category, counted from the best.

    From a straight flush to a straight that is the made hand's number. Three of a kind is `_SET`.
    """
    best_first = CATEGORIES[::-1]
    numbers = [best_first.index(category) for category, _ in ranked_hands()]
    return np.array([0, *numbers], dtype=np.uint8)  # strengths start at 1


def _paired_ranks_table() -> Ints:
    """[strength]: the set of ranks that are among its five cards more than once."""
    paired = [0]  # strengths start at 1
    for _, ranks in ranked_hands():
        paired.append(sum(1 << rank for rank in set(ranks) if ranks.count(rank) > 1))
    return np.array(paired, dtype=np.uint16)


def _best_straight_table() -> Ints:
    """[set of ranks]: its best straight, from 1 (the wheel) to 10 (ace high), or 0 for none."""
    wheel = (1 << _ACE) | 0b1111
    straights = [wheel, *(0b11111 << lowest for lowest in range(_TEN + 1))]
    rank_sets = np.arange(1 << 13)
    best = np.zeros(len(rank_sets), dtype=np.uint8)
    for number, straight in enumerate(straights, 1):
        best[(rank_sets & straight) == straight] = number
    return best


_CATEGORY = _category_table()
_PAIRED_RANKS = _paired_ranks_table()
_BEST_STRAIGHT = _best_straight_table()


@kernel
def classify(table: Ints, boards: Ints) -> Ints:
    """[board, combo]: its set of holdings on each board's mask; empty if the board blocks it."""
    holdings = np.zeros((len(boards), 1326), np.int32)
    straight_draws = np.zeros((13, 13), np.int64)  # [higher hole rank, lower hole rank]
    for index, board in enumerate(boards):
        board_size = count_bits(board)
        board_ranks = _ranks_in(board)
        board_strength = _strength(table, board)
        for high in range(13):
            for low in range(high + 1):
                hole_ranks = (1 << high) | (1 << low)
                straight_draws[high, low] = _straight_draw(board_ranks, hole_ranks, board_size)

        for combo in range(1326):
            hole = COMBO_MASKS[combo]
            if hole & board:
                continue
            high = COMBOS[combo, 0] // 4
            low = COMBOS[combo, 1] // 4
            strength = _strength(table, board | hole)
            made = _made_hand(strength, board_strength, board_ranks, high, low)
            found = 1 << made
            if board_size < 5:
                if made > _FLUSH:
                    found |= _flush_draw(board, hole)
                if made > _STRAIGHT:
                    found |= straight_draws[high, low]
                above_the_board = (board_ranks >> low) == 0
                if made >= _ACE_HIGH and high != low and above_the_board:
                    found |= 1 << _OVERCARDS
            holdings[index, combo] = found
    return holdings


@inline
def _ranks_in(cards: int) -> int:
    """The set of ranks in a mask of cards."""
    ranks = 0
    for suit in range(4):
        ranks |= ranks_in_suit(cards, suit)
    return ranks


@inline
def _strength(table: Ints, cards: int) -> int:
    """The strength of a mask of cards: 0 with fewer than five."""
    best = plain_strength(table, key_of(cards))
    for suit in range(4):
        best = max(best, flush_strength(table, ranks_in_suit(cards, suit)))
    return best


@inline
def _made_hand(strength: int, board_strength: int, board_ranks: int, high: int, low: int) -> int:
    """The number of the made hand that has this strength, with hole ranks `high` and `low`."""
    category = wide(_CATEGORY[strength])
    # A pair is ours if it plays and we hold a card of it.
    our_pairs = wide(_PAIRED_RANKS[strength]) & ((1 << high) | (1 << low))
    if category <= _STRAIGHT:
        if strength == board_strength:
            return _PLAYS_THE_BOARD
        if category != _FOUR_OF_A_KIND or our_pairs:
            return category
    if not our_pairs:
        return _ACE_HIGH if high == _ACE else _NOTHING
    if category == _SET:
        return _SET if high == low else _TRIPS
    if count_bits(our_pairs) == 2:
        return _TWO_PAIR
    if our_pairs == (1 << high):
        return _one_pair(board_ranks, high, low)
    return _one_pair(board_ranks, low, high)


@inline
def _one_pair(board_ranks: int, pair: int, kicker: int) -> int:
    """The number of a made hand of one pair. `kicker` is the rank of the other hole card."""
    ranks_above = count_bits(board_ranks >> (pair + 1))
    if ranks_above > 1:
        return _WEAK_PAIR
    if kicker == pair:
        return _OVERPAIR if ranks_above == 0 else _POCKET_PAIR_BELOW_TOP
    if ranks_above == 1:
        return _SECOND_PAIR
    off_the_board = ~board_ranks & SUIT
    if (off_the_board >> kicker) == 1:  # the kicker is the highest of them
        return _TOP_KICKER
    return _GOOD_KICKER if kicker >= _TEN else _WEAK_KICKER


@inline
def _flush_draw(board: int, hole: int) -> int:
    """The set of flush draws that the masks of a board and of hole cards make."""
    draws = 0
    for suit in range(4):
        ours = ranks_in_suit(hole, suit)
        if not ours:
            continue
        suited = ours | ranks_in_suit(board, suit)
        if count_bits(suited) == 4:
            draws |= 1 << _FLUSH_DRAW
            unseen = ~suited & SUIT
            if ours > unseen:  # of two sets with no rank in common, the larger has the highest
                draws |= 1 << _NUT_FLUSH_DRAW
        elif count_bits(suited) == 3 and count_bits(board) == 3:
            draws |= 1 << _BACKDOOR_FLUSH_DRAW
    return draws


@inline
def _straight_draw(board_ranks: int, hole_ranks: int, board_size: int) -> int:
    """The best straight draw, as a set of holdings: empty if there is none."""
    completing_ranks = 0
    for rank in range(13):
        if _improves_straight(board_ranks | (1 << rank), hole_ranks):
            completing_ranks += 1
    if completing_ranks > 1:
        return 1 << _OPEN_ENDED
    if completing_ranks == 1:
        return 1 << _GUTSHOT
    if board_size == 3:
        for turn in range(13):
            for river in range(turn):
                if _improves_straight(board_ranks | (1 << turn) | (1 << river), hole_ranks):
                    return 1 << _BACKDOOR_STRAIGHT_DRAW
    return 0


@inline
def _improves_straight(board_ranks: int, hole_ranks: int) -> bool:
    """Whether the hole cards make a better straight than any that the board has alone."""
    return wide(_BEST_STRAIGHT[board_ranks | hole_ranks]) > wide(_BEST_STRAIGHT[board_ranks])
