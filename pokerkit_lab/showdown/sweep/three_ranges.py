"""Three ranges, board by board, in time linear in their sizes.

Go up through the levels, keeping two *piles* of combos: all so far, and those of this level. Among the combos of
a pile that avoid our two cards, the weight of the opponents' pairs that share no card is

    (one's total) x (the other's total) - sum over cards of (one's weight on it) x (the other's) + identical pairs

since identical pairs share two cards and are taken out twice.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from .levels import SLOTS, WORDS, level_of, number_slots

# A pile has a sheet for each player, of rows 56 wide. Row a has the weights of the combos with card a, by their
# other card. Row 52 has their weight on each card, then their total; row 53, the same for the product of the two
# other players' weights.
_ROW, _TOTAL = 56, 52
_ON_CARD, _IDENTICAL, _SHEET = 52 * _ROW, 53 * _ROW, 54 * _ROW


def seconds_a_board(combos: list[Ints]) -> float:
    """A fixed estimate of the kernel's cost."""
    return 1e-9 * (800 + 40 * sum(map(len, combos)))


def tally(table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """Every player's wins, two-way ties and three-way ties, before their own weights."""
    out = np.zeros((3, 1326, 4))
    _sweep(table, boards, counts, np.flatnonzero(weights.any(axis=0)).astype(np.uint16), weights, out)
    out[..., 2] -= out[..., 1] + out[..., 3]
    return out


@inline
def _add(pile: Floats, weights: Floats, combo: int) -> None:
    a, b = HIGH_CARD[combo], LOW_CARD[combo]
    for player in range(3):
        sheet, weight = _SHEET * player, weights[player, combo]
        product = weights[(player + 1) % 3, combo] * weights[(player + 2) % 3, combo]
        pile[sheet + _ROW * a + b] = pile[sheet + _ROW * b + a] = weight
        for place in (a, b, np.uint16(_TOTAL)):
            pile[sheet + _ON_CARD + place] += weight
            pile[sheet + _IDENTICAL + place] += product


@inline
def _empty(pile: Floats, order: Ints, start: int, end: int) -> None:
    for sheet in range(0, 3 * _SHEET, _SHEET):
        for index in range(start, end):
            a, b = HIGH_CARD[order[index]], LOW_CARD[order[index]]
            pile[sheet + _ROW * a + b] = pile[sheet + _ROW * b + a] = 0
        for place in range(_ON_CARD, _SHEET):
            pile[sheet + place] = 0


@inline
def _pairs(pile: Floats, player: int, combo: int) -> float:
    """The weight of the ways to deal both opponents from the pile, when `player` holds `combo`."""
    a, b = HIGH_CARD[combo], LOW_CARD[combo]
    x, y = _SHEET * (1 if player == 0 else 0), _SHEET * (1 if player == 2 else 2)
    if pile[x + _ON_CARD + _TOTAL] == 0 or pile[y + _ON_CARD + _TOTAL] == 0:
        return 0.0
    shared = 0.0
    for card in range(52):
        x_on_card = pile[x + _ON_CARD + card] - pile[x + _ROW * a + card] - pile[x + _ROW * b + card]
        y_on_card = pile[y + _ON_CARD + card] - pile[y + _ROW * a + card] - pile[y + _ROW * b + card]
        shared += x_on_card * y_on_card
    x_same, y_same = pile[x + _ROW * a + b], pile[y + _ROW * a + b]
    xa, xb = pile[x + _ON_CARD + a] - x_same, pile[x + _ON_CARD + b] - x_same
    ya, yb = pile[y + _ON_CARD + a] - y_same, pile[y + _ON_CARD + b] - y_same
    shared -= xa * ya + xb * yb  # our own cards are not theirs to share
    x_total, y_total = pile[x + _ON_CARD + _TOTAL] - xa - xb - x_same, pile[y + _ON_CARD + _TOTAL] - ya - yb - y_same
    z = _SHEET * max(player, 0) + _IDENTICAL
    return float(x_total * y_total - shared + pile[z + _TOTAL] - pile[z + a] - pile[z + b] + x_same * y_same)


@inline
def _sort(slots: Ints, suit: int, top: int, board: int, combos: Ints, ends: Ints, order: Ints) -> None:
    """A counting sort: level `l` ends up in `order[ends[l - 1] : ends[l]]`, with blocked combos at level 0."""
    for level in range(top + 2):
        ends[level] = 0
    for combo in combos:
        ends[level_of(slots, suit, combo) * (COMBO_MASKS[combo] & board == 0) + 1] += 1
    for level in range(top):
        ends[level + 1] += ends[level]
    for combo in combos:
        level = level_of(slots, suit, combo) * (COMBO_MASKS[combo] & board == 0)
        order[ends[level]] = combo
        ends[level] += 1


@kernel
def _sweep(table: Ints, boards: Ints, counts: Ints, combos: Ints, weights: Floats, out: Floats) -> None:
    """Add the pairs that a combo beats to column 1, those it does not lose to to 2, and those it ties to 3."""
    bitmap, slots = np.empty((2, WORDS), np.int64), np.empty(SLOTS, np.uint16)
    ends, order = np.empty(SLOTS + 2, np.uint16), np.empty(1326, np.uint16)
    so_far, equal = np.zeros(3 * _SHEET), np.zeros(3 * _SHEET)
    for index in range(len(boards)):
        board, count = boards[index], float(counts[index])
        suit, top = number_slots(table, board, bitmap, slots)
        _sort(slots, suit, top, board, combos, ends, order)
        for level in range(top):
            start, end = ends[level], ends[level + 1]
            if start == end:
                continue
            for place in range(start, end):
                for player in range(3):
                    if weights[player, order[place]]:
                        out[player, order[place], 1] += count * _pairs(so_far, player, order[place])
            for place in range(start, end):
                _add(so_far, weights, order[place])
                _add(equal, weights, order[place])
            for place in range(start, end):
                for player in range(3):
                    if weights[player, order[place]]:
                        out[player, order[place], 2] += count * _pairs(so_far, player, order[place])
                        out[player, order[place], 3] += count * _pairs(equal, player, order[place])
            _empty(equal, order, start, end)
        _empty(so_far, order, ends[0], ends[top])
