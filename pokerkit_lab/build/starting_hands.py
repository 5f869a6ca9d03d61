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

from .._core import runtime, store
from .._core.arrays import Floats, Ints
from .._core.jit import inline, kernel, wide
from ..cards import CARD_MASKS, COMBO_MASKS, COMBOS, HAND_OF, HAND_SIZES, RENAMINGS
from ..dealer import strength_with
from ..evaluator.lookup import key_of, lookup_table
from ..showdown.sweep.runouts import full_boards

_MEASURES = ("equity", "equity_squared", "four_handed")

_KINDS = 28  # with two that are never dealt, so that rows fill whole vectors
_GAUSS_POINTS = (0.5 - 0.5 / math.sqrt(3), 0.5 + 0.5 / math.sqrt(3))
_GAUSS_WEIGHT = 0.5  # of each point
_BOARDS_A_JOB = 300

# The ways to deal the board once we have our cards, and then the opponents from the 45 left.
_BOARDS = math.comb(50, 5)
_DEALS_TO_ONE = math.comb(45, 2)
_DEALS_TO_THREE = math.comb(45, 2) * math.comb(43, 2) * math.comb(41, 2)


def build(workers: runtime.Workers) -> store.Table:
    """Each measure for each hand, in grid order."""
    boards, counts = full_boards((), np.arange(52), np.arange(len(RENAMINGS)))
    _, left = _sort_into_kinds(boards)
    by_class = np.lexsort(left.T)
    batches = [by_class[span] for span in runtime.spans(len(boards), _BOARDS_A_JOB)]
    jobs = [(boards[batch], counts[batch]) for batch in batches]
    sums = runtime.total(runtime.run("Starting hands", sum_over, jobs, workers))
    return dict(zip(_MEASURES, sums / (HAND_SIZES * _BOARDS), strict=True))


def sum_over(job: tuple[Ints, Ints]) -> Floats:
    """[measure, hand]: the sum over the hand's combos, and over some boards, each so many times."""
    boards, counts = job
    return _sum_over(lookup_table(), boards, counts, *_sort_into_kinds(boards))


def _sort_into_kinds(boards: Ints) -> tuple[Ints, Floats]:
    """[board, card]: its kind; and [board, kind]: how many are left, which tells the class."""
    on_board = (boards[:, None] & CARD_MASKS) != 0  # [board, card]
    can_flush = on_board.reshape(-1, 13, 4).sum(axis=1) >= 3  # [board, suit]
    kinds = np.arange(52) // 4 + 13 * np.tile(can_flush, 13)
    left = np.zeros((len(boards), _KINDS))
    np.add.at(left, (np.arange(len(boards))[:, None], kinds), ~on_board)
    return kinds, left


@kernel
def _sum_over(table: Ints, boards: Ints, counts: Ints, kinds: Ints, left: Floats) -> Floats:
    """`sum_over`. Neighbouring boards of one class share their equities by kind."""
    sums = np.zeros((len(_MEASURES), 169))
    for index, board in enumerate(boards):
        kind_of = kinds[index]
        live = np.flatnonzero((COMBO_MASKS & board) == 0)
        if index == 0 or (left[index] != left[index - 1]).any():
            strengths = np.zeros((_KINDS, _KINDS), np.int64)
            for combo in live:
                a, b = kind_of[COMBOS[combo, 0]], kind_of[COMBOS[combo, 1]]
                strengths[a, b] = strength_with(table, key_of(board), board, wide(combo))
            against_one, against_three = _equities(np.maximum(strengths, strengths.T), left[index])
        for combo in live:
            a, b = kind_of[COMBOS[combo, 0]], kind_of[COMBOS[combo, 1]]
            measures = (against_one[a, b], against_one[a, b] ** 2, against_three[a, b])
            for measure, value in enumerate(measures):
                sums[measure, HAND_OF[combo]] += counts[index] * value
    return sums


@kernel
def _equities(strengths: Ints, left: Floats) -> tuple[Floats, Floats]:
    """[kind, kind]: the equity of two hole cards against one random hand, and against three."""
    theirs = strengths.ravel()
    against_one = np.zeros((_KINDS, _KINDS))
    against_three = np.zeros((_KINDS, _KINDS))
    for a in range(_KINDS):
        for b in range(a + 1):
            if _ways_to_hold(left, a, b) == 0:
                continue
            ours = strengths[a, b]
            deck = left.copy()
            deck[a] -= 1
            deck[b] -= 1
            for tie_weight in _GAUSS_POINTS:
                weights = (theirs < ours) + tie_weight * (theirs == ours)
                to_one, to_three = _deals(weights.reshape(_KINDS, _KINDS), deck)
                against_one[a, b] += _GAUSS_WEIGHT * to_one / _DEALS_TO_ONE
                against_three[a, b] += _GAUSS_WEIGHT * to_three / _DEALS_TO_THREE
    return np.maximum(against_one, against_one.T), np.maximum(against_three, against_three.T)


@inline
def _ways_to_hold(left: Floats, first: int, second: int) -> float:
    """How many combos are of these two kinds, with so many cards of each kind `left`."""
    if first == second:
        return float(left[first] * (left[first] - 1) / 2)
    return float(left[first] * left[second])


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
    # Each [kind]: over the hands that hold one given card of it, which cannot pair with itself.
    on_card = weights @ left - np.diag(weights)
    squares_on_card = (weights * weights) @ left - np.diag(weights) ** 2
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


@inline
def _sharing_a_card(weights: Floats, left: Floats, on_card: Floats, a: int, b: int) -> float:
    """The second line of the sum in `_deals`, once cards of kinds a and b have been dealt."""
    # The loop counts the two dealt cards too, so the sum starts by taking them off.
    sharing = -((on_card[a] - weights[a, a] - weights[b, a]) ** 2)
    sharing -= (on_card[b] - weights[a, b] - weights[b, b]) ** 2
    for kind in range(_KINDS):
        still_on_card = on_card[kind] - weights[a, kind] - weights[b, kind]
        sharing += left[kind] * still_on_card**2
    return float(sharing)
