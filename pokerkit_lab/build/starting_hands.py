"""The 169 starting hands against one and against three random hands, exactly, over every board.

On a board, a card matters only by its rank and by whether it is of the suit that could make a
flush. That makes 26 *kinds* of card: its rank, plus 13 if it is of that suit. Boards that the kinds
cannot tell apart form a *class*, whose equities are worked out once.

Give an opponent's two cards the weight 1 if we beat them, t if we tie, and 0 if we lose. A deal to
all opponents then weighs t**k when k of them tie with us, and our share of the pot, 1 / (k + 1), is
the integral of t**k from 0 to 1. The sum over deals is a cubic in t, so Gauss-Legendre quadrature
with two points integrates it exactly.
"""

import math

import numpy as np

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.jit import inline, kernel
from .._core.store import Table
from ..cards import CARD_MASKS, COMBO_MASKS, COMBOS, HAND_OF, HAND_SIZES, RENAMINGS
from ..evaluator.lookup import (
    NO_SUIT,
    RANK_KEYS,
    flush_strength,
    key_of,
    lookup_table,
    plain_strength,
    ranks_in_suit,
    suit_with,
)
from ..showdown.sweep.runouts import full_boards

_MEASURES = ("equity", "equity_squared", "four_handed")
_EQUITY = _MEASURES.index("equity")
_EQUITY_SQUARED = _MEASURES.index("equity_squared")
_FOUR_HANDED = _MEASURES.index("four_handed")

_KINDS = 26
_PADDED_KINDS = 28  # with two that are never dealt, so that rows fill whole vectors
_RANK_BITS = 32  # the low bits of a key, which count ranks
_RANK_FIELDS = (1 << _RANK_BITS) - 1
_GAUSS_POINTS = (0.5 - 0.5 / math.sqrt(3), 0.5 + 0.5 / math.sqrt(3))
_GAUSS_WEIGHT = 0.5  # of each point
_BOARDS_A_JOB = 300

# The ways to deal the board once we have our cards, and then the opponents from the 45 left.
_BOARDS = math.comb(50, 5)
_DEALS_TO_ONE = math.comb(45, 2)
_DEALS_TO_THREE = math.comb(45, 2) * math.comb(43, 2) * math.comb(41, 2)


def build(workers: runtime.Workers) -> Table:
    """Each measure for each hand, in grid order."""
    every_renaming = np.arange(len(RENAMINGS))
    boards, counts = full_boards((), np.arange(52), every_renaming)
    by_class = np.argsort(_classes(boards), kind="stable")
    batches = [by_class[span] for span in runtime.spans(len(boards), _BOARDS_A_JOB)]
    jobs = [(boards[batch], counts[batch]) for batch in batches]
    sums = runtime.total(runtime.run("Starting hands", _work, jobs, workers))
    means = sums / (HAND_SIZES * _BOARDS)
    return dict(zip(_MEASURES, means, strict=True))


def _work(job: tuple[Ints, Ints]) -> Floats:
    """One job: some boards' masks, and how many boards each stands for."""
    boards, counts = job
    return _sum_over(lookup_table(), boards, counts)


@inline
def _flush_suit(board: int) -> int:
    """The suit in which two hole cards could make a flush, or `NO_SUIT`."""
    return suit_with(key_of(board), 3)


@inline
def _class_of(board: int) -> int:
    """The key of the board's ranks, and above it the set of ranks in its flush suit."""
    rank_key = key_of(board) & _RANK_FIELDS
    suit = _flush_suit(board)
    if suit == NO_SUIT:
        return rank_key
    return rank_key | (ranks_in_suit(board, suit) << _RANK_BITS)


@kernel
def _classes(boards: Ints) -> Ints:
    """[board]: its class."""
    return np.array([_class_of(board) for board in boards])


@kernel
def _sum_over(table: Ints, boards: Ints, counts: Ints) -> Floats:
    """[measure, hand]: the sum over the hand's combos and these boards, each `counts` times.

    Neighbouring boards of one class share their equities by kind.
    """
    sums = np.zeros((len(_MEASURES), 169))
    kind_of = np.empty(52, np.int64)  # [card]
    against_one = np.empty((_KINDS, _KINDS))  # [kind, kind]: the equity of such hole cards
    against_three = np.empty((_KINDS, _KINDS))
    last_class = -1  # no board's
    for index, board in enumerate(boards):
        left = _sort_into_kinds(board, kind_of)
        board_class = _class_of(board)
        if board_class != last_class:
            against_one, against_three = _equities(table, board_class, left)
            last_class = board_class

        count = counts[index]
        for combo in range(1326):
            if (COMBO_MASKS[combo] & board) == 0:
                hand = HAND_OF[combo]
                first = kind_of[COMBOS[combo, 0]]
                second = kind_of[COMBOS[combo, 1]]
                sums[_EQUITY, hand] += count * against_one[first, second]
                sums[_EQUITY_SQUARED, hand] += count * against_one[first, second] ** 2
                sums[_FOUR_HANDED, hand] += count * against_three[first, second]
    return sums


@kernel
def _sort_into_kinds(board: int, kind_of: Ints) -> Floats:
    """Fill in each card's kind on this board. Returns [kind]: how many are not on the board."""
    flush_suit = _flush_suit(board)
    left = np.zeros(_PADDED_KINDS)
    for card in range(52):
        kind = card // 4
        if card % 4 == flush_suit:
            kind += 13
        kind_of[card] = kind
        if (CARD_MASKS[card] & board) == 0:
            left[kind] += 1
    return left


@inline
def _fill_strengths(table: Ints, board_class: int, strengths: Ints) -> None:
    """Fill in [kind, kind]: the strength of two hole cards on a class of board."""
    board_key = board_class & _RANK_FIELDS
    board_suited = board_class >> _RANK_BITS
    for first in range(_KINDS):
        for second in range(_KINDS):
            hole_key = RANK_KEYS[first % 13] + RANK_KEYS[second % 13]
            hole_suited = ((1 << first) | (1 << second)) >> 13  # the other kinds are shifted out
            plain = plain_strength(table, board_key + hole_key)
            flush = flush_strength(table, board_suited | hole_suited)
            strengths[first, second] = max(plain, flush)


@kernel
def _equities(table: Ints, board_class: int, left: Floats) -> tuple[Floats, Floats]:
    """[kind, kind]: the equity of two hole cards against one random hand, and against three."""
    strengths = np.zeros((_PADDED_KINDS, _PADDED_KINDS), np.int64)
    _fill_strengths(table, board_class, strengths)
    against_one = np.zeros((_KINDS, _KINDS))
    against_three = np.zeros((_KINDS, _KINDS))
    weights = np.empty((_PADDED_KINDS, _PADDED_KINDS))
    for first in range(_KINDS):
        for second in range(first + 1):
            if _ways_to_hold(left, first, second) == 0:
                continue
            deck = left.copy()
            deck[first] -= 1
            deck[second] -= 1
            for tie_weight in _GAUSS_POINTS:
                _weigh_hands(strengths, strengths[first, second], tie_weight, weights)
                to_one, to_three = _deals(weights, deck)
                against_one[first, second] += _GAUSS_WEIGHT * to_one / _DEALS_TO_ONE
                against_three[first, second] += _GAUSS_WEIGHT * to_three / _DEALS_TO_THREE
            against_one[second, first] = against_one[first, second]
            against_three[second, first] = against_three[first, second]
    return against_one, against_three


@inline
def _ways_to_hold(left: Floats, first: int, second: int) -> float:
    """How many combos are of these two kinds, with so many cards of each kind `left`."""
    if first == second:
        return float(left[first] * (left[first] - 1) / 2)
    return float(left[first] * left[second])


@inline
def _weigh_hands(strengths: Ints, ours: int, tie_weight: float, weights: Floats) -> None:
    """Fill in [kind, kind]: 1 if our strength beats those cards, t if it ties, 0 if it loses."""
    for first in range(_PADDED_KINDS):
        for second in range(_PADDED_KINDS):
            weight = 0.0
            if strengths[first, second] < ours:
                weight = 1.0
            elif strengths[first, second] == ours:
                weight = tie_weight
            weights[first, second] = weight


@kernel
def _deals(weights: Floats, left: Floats) -> tuple[float, float]:
    """The weight of all deals to one opponent, and to three. A deal's is the product of its hands'.

    The first of three is dealt kinds a and b. The other two are counted by inclusion-exclusion,
    over the hands that share no card with the first:

        (the sum of their weights)**2                                   any two hands
        - the sum over cards of (the weight of hands that hold it)**2   two that share a card
        + the sum of their squared weights                              one hand twice

    A hand dealt twice shares both its cards, so the second line takes it off once too often.
    """
    on_card, squares_on_card = _sums_on_a_card(weights, left)
    total = (left * on_card).sum() / 2  # each hand is on two cards
    total_squares = (left * squares_on_card).sum() / 2
    to_three = 0.0
    for a in range(_KINDS):
        for b in range(a + 1):
            first_hands = weights[a, b] * _ways_to_hold(left, a, b)
            if first_hands > 0:
                # The first hand is taken off with each of its cards, so it goes back once.
                others = total - on_card[a] - on_card[b] + weights[a, b]
                twice = total_squares - squares_on_card[a] - squares_on_card[b] + weights[a, b] ** 2
                sharing = _sharing_a_card(weights, left, on_card, a, b)
                to_three += first_hands * (others**2 - sharing + twice)
    return total, to_three


@kernel
def _sums_on_a_card(weights: Floats, left: Floats) -> tuple[Floats, Floats]:
    """[kind]: over the hands that hold one given card of it, the sum of weights and of squares."""
    on_card = np.empty(_PADDED_KINDS)
    squares_on_card = np.empty(_PADDED_KINDS)
    for kind in range(_PADDED_KINDS):
        # The loop pairs the card with itself too, so both sums start by taking that off.
        total = -weights[kind, kind]
        squares = -(weights[kind, kind] ** 2)
        for other in range(_PADDED_KINDS):
            total += left[other] * weights[kind, other]
            squares += left[other] * weights[kind, other] ** 2
        on_card[kind] = total
        squares_on_card[kind] = squares
    return on_card, squares_on_card


@inline
def _sharing_a_card(weights: Floats, left: Floats, on_card: Floats, a: int, b: int) -> float:
    """The second line of the sum in `_deals`, once cards of kinds a and b have been dealt."""
    # The loop counts the two dealt cards too, so the sum starts by taking them off.
    sharing = -((on_card[a] - weights[a, a] - weights[b, a]) ** 2)
    sharing -= (on_card[b] - weights[a, b] - weights[b, b]) ** 2
    for kind in range(_PADDED_KINDS):
        still_on_card = on_card[kind] - weights[a, kind] - weights[b, kind]
        sharing += left[kind] * still_on_card**2
    return float(sharing)
