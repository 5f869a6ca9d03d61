"""The 169 starting hands against one and against three random hands, exactly, over every board.

On a board, a card matters only by its rank and by whether it is of the suit that could make a flush: 26 *kinds*.
Give an opponent's two cards the weight 1 if we beat them, t if we tie, and 0 if we lose. A deal to all opponents
then weighs t**k when k of them tie with us, and our share of the pot, 1 / (k + 1), is the integral of t**k from
0 to 1. The sum over deals is a cubic in t, so two Gauss points integrate it exactly.
"""

import math

import numpy as np

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.jit import inline, kernel
from .._core.store import Table
from ..cards import CARD_MASKS, COMBO_MASKS, COMBOS, HAND_OF, HAND_SIZES
from ..evaluator.lookup import RANK_KEYS, SUIT, flush_strength, key_of, lookup_table, plain_strength, suit_with
from ..showdown.sweep.runouts import full_boards

_KINDS = 28  # 26, and two that are never dealt, so that rows fill whole vectors
_GAUSS_POINTS = (0.5 - 0.5 / math.sqrt(3), 0.5 + 0.5 / math.sqrt(3))
_ONE_OPPONENT = math.comb(45, 2)
_THREE_OPPONENTS = math.comb(45, 2) * math.comb(43, 2) * math.comb(41, 2)


def build(workers: runtime.Workers) -> Table:
    """Each measure for each hand, in grid order."""
    boards, counts = full_boards((), np.arange(52), np.arange(24))
    order = np.argsort(_classes(boards), kind="stable")
    jobs = [(boards[order[some]], counts[order[some]]) for some in runtime.spans(len(boards), 300)]
    sums = runtime.total(runtime.run("Starting hands", _work, jobs, workers))
    return dict(zip(("equity", "equity_squared", "four_handed"), sums / (HAND_SIZES * math.comb(50, 5)), strict=True))


def _work(job: tuple[Ints, Ints]) -> Floats:
    return _sum_over(lookup_table(), *job)


@inline
def _class_of(board: int) -> int:
    """The board's ranks, and above them those of its flush suit: all that the kinds can tell."""
    key = key_of(board)
    suit = suit_with(key, 3)
    return key & 0xFFFFFFFF | (board >> 16 * suit & SUIT if suit < 4 else 0) << 32


@kernel
def _classes(boards: Ints) -> Ints:
    return np.array([_class_of(board) for board in boards])


@kernel
def _sum_over(table: Ints, boards: Ints, counts: Ints) -> Floats:
    """Boards of one class come together, and share their equities by kind."""
    sums, equities, last = np.zeros((3, 169)), np.empty((2, _KINDS, _KINDS)), -1
    for board, count in zip(boards, counts):  # noqa: B905, since numba's zip has no strict
        kinds = np.arange(52) // 4 + 13 * (np.arange(52) % 4 == suit_with(key_of(board), 3))
        if _class_of(board) != last:
            last, left = _class_of(board), np.zeros(_KINDS)
            for card in range(52):
                left[kinds[card]] += CARD_MASKS[card] & board == 0
            equities = _equities(table, last, left)
        for combo in range(1326):
            if COMBO_MASKS[combo] & board == 0:
                a, b = kinds[COMBOS[combo, 0]], kinds[COMBOS[combo, 1]]
                sums[0, HAND_OF[combo]] += count * equities[0, a, b]
                sums[1, HAND_OF[combo]] += count * equities[0, a, b] ** 2
                sums[2, HAND_OF[combo]] += count * equities[1, a, b]
    return sums


@kernel
def _equities(table: Ints, board: int, left: Floats) -> Floats:
    """[against one or three, kind, kind], on a class of board that leaves so many cards of each kind."""
    strengths = np.zeros((_KINDS, _KINDS), np.int64)
    for a in range(26):
        for b in range(26):
            flush = flush_strength(table, board >> 32 | (1 << a | 1 << b) >> 13)
            strengths[a, b] = max(plain_strength(table, board + RANK_KEYS[a % 13] + RANK_KEYS[b % 13]), flush)
    out, weights = np.zeros((2, _KINDS, _KINDS)), np.empty((_KINDS, _KINDS))
    for a in range(26):
        for b in range(a + 1):
            if left[a] > 0 and left[b] > (a == b):
                rest, ours = left.copy(), strengths[a, b]
                rest[a] -= 1
                rest[b] -= 1
                for t in _GAUSS_POINTS:
                    for c in range(_KINDS):
                        for d in range(_KINDS):
                            weights[c, d] = (strengths[c, d] < ours) + t * (strengths[c, d] == ours)
                    one, three = _deals(weights, rest)
                    out[0, a, b] = out[0, b, a] = out[0, a, b] + one / _ONE_OPPONENT / 2
                    out[1, a, b] = out[1, b, a] = out[1, a, b] + three / _THREE_OPPONENTS / 2
    return out


@kernel
def _deals(weights: Floats, left: Floats) -> tuple[float, float]:
    """The weight of all deals to one opponent, and to three. The first is dealt; the other two are counted."""
    on_card, squares = np.empty(_KINDS), np.empty(_KINDS)  # of the hands that hold one given card of a kind
    for c in range(_KINDS):
        linear, square = -weights[c, c], -(weights[c, c] ** 2)
        for d in range(_KINDS):
            linear += left[d] * weights[c, d]
            square += left[d] * weights[c, d] ** 2
        on_card[c], squares[c] = linear, square
    total, identical = (left * on_card).sum() / 2, (left * squares).sum() / 2
    three = 0.0
    for a in range(26):
        for b in range(a + 1):
            first = weights[a, b] * (left[a] * left[b] if a != b else left[a] * (left[a] - 1) / 2)
            if first > 0:
                shared = -((on_card[a] - weights[a, a] - weights[b, a]) ** 2)
                shared -= (on_card[b] - weights[a, b] - weights[b, b]) ** 2
                for c in range(_KINDS):
                    shared += left[c] * (on_card[c] - weights[a, c] - weights[b, c]) ** 2
                rest = total - on_card[a] - on_card[b] + weights[a, b]
                three += first * (rest**2 - shared + identical - squares[a] - squares[b] + weights[a, b] ** 2)
    return total, three
