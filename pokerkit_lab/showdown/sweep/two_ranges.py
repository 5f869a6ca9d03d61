"""Two ranges, board by board, in time linear in their sizes.

On each board, make two cumulative sums of the opponent's weight, over the `levels` of strength:

    total[level]           of their combos at that level or below
    on_card[level, card]   of those among them that hold the card

If we hold cards a and b, they can hold neither. By inclusion-exclusion, the weight that we can meet
at a level or below is

    total[level] - on_card[level, a] - on_card[level, b] + (their weight on the combo ab)

where the last term counts only from our own level up, since ab is at our level. One level below
ours, this is the weight that we beat. At ours, it is what we beat or tie; at the top, all we meet.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from .levels import MOST_LEVELS, find_levels, level_of, new_levels

# The estimate of the kernel's cost on one board, in nanoseconds.
_NS_A_BOARD = 1000
_NS_A_COMBO_OF_OURS = 2.5
_NS_A_COMBO_OF_THEIRS = 1.5


def seconds_a_board(combos: list[Ints]) -> float:
    """A fixed estimate of the kernel's cost."""
    ours = _NS_A_COMBO_OF_OURS * len(combos[0])
    theirs = _NS_A_COMBO_OF_THEIRS * len(combos[1])
    return 1e-9 * (_NS_A_BOARD + ours + theirs)


def tally(table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """The first player's wins and ties, before their own weights."""
    ours, theirs = combos
    beaten, beaten_or_tied, met = np.zeros((3, 1, len(ours)))  # one row each, for all the boards
    _sweep(table, boards, counts, ours, theirs, weights[1], False, beaten, beaten_or_tied, met)
    out = np.zeros((1, 1326, 3))  # [player, combo, number of winners]
    out[0, ours, 1] = beaten[0]
    out[0, ours, 2] = beaten_or_tied[0] - beaten[0]
    return out


def by_board(
    table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]
) -> tuple[Floats, Floats]:
    """The weight that the first player meets, and that they win, with ties as halves.

    Both are [board, place in the first player's combos].
    """
    ours, theirs = combos
    beaten, beaten_or_tied, met = np.zeros((3, len(boards), len(ours)))
    _sweep(table, boards, counts, ours, theirs, weights[1], True, beaten, beaten_or_tied, met)
    return met, (beaten + beaten_or_tied) / 2


@kernel
def _sweep(
    table: Ints,
    boards: Ints,
    counts: Ints,
    ours: Ints,
    theirs: Ints,
    weights: Floats,
    apart: bool,
    beaten: Floats,
    beaten_or_tied: Floats,
    met: Floats,
) -> None:
    """Add up the opponent's weight that each of our combos beats, beats or ties, and meets.

    Each is [row, place in `ours`]. If the boards are kept `apart`, each has its row. Otherwise they
    add up in one row, and the weight met is left at 0.
    """
    levels = new_levels()
    case_levels = levels.of_case
    total = np.empty(MOST_LEVELS + 1)  # [level], from 0, which no combo has
    on_card = np.empty((MOST_LEVELS + 1) * 52)  # [52 * level + card]: flat, which is quicker

    for index in range(len(boards)):
        board = boards[index]
        count = float(counts[index])
        suit, top = find_levels(table, board, levels)
        _accumulate(case_levels, suit, top, board, theirs, weights, on_card, total)

        row = index if apart else 0
        for place, combo in enumerate(ours):
            times = _unless_blocked(count, combo, board)
            level = level_of(case_levels, suit, combo)
            below = max(level - 1, 0)  # never negative: saying so spares a check
            weaker = _without_our_cards(total, on_card, below, combo)
            no_stronger = _without_our_cards(total, on_card, below + 1, combo) + weights[combo]
            beaten[row, place] += times * weaker
            beaten_or_tied[row, place] += times * no_stronger
        if apart:
            for place, combo in enumerate(ours):
                possible = _without_our_cards(total, on_card, top, combo) + weights[combo]
                met[row, place] = _unless_blocked(count, combo, board) * possible


@inline
def _accumulate(
    case_levels: Ints,
    suit: int,
    top: int,
    board: int,
    theirs: Ints,
    weights: Floats,
    on_card: Floats,
    total: Floats,
) -> None:
    """Fill the two cumulative sums for one board."""
    # First, the opponent's weight on each card at exactly each level.
    for cell in range(52 * (top + 1)):
        on_card[cell] = 0
    for combo in theirs:
        weight = _unless_blocked(weights[combo], combo, board)
        start = 52 * level_of(case_levels, suit, combo)
        on_card[start + HIGH_CARD[combo]] += weight
        on_card[start + LOW_CARD[combo]] += weight

    # Then add each level to the one above.
    total[0] = 0
    for level in range(top):
        lower = 52 * (level & 255)  # the mask changes nothing, but lets the next loop vectorise
        upper = lower + 52
        on_all_cards = 0.0
        for card in range(52):
            on_card[upper + card] += on_card[lower + card]
            on_all_cards += on_card[upper + card]
        total[level + 1] = on_all_cards / 2  # each combo is on two cards


@inline
def _without_our_cards(total: Floats, on_card: Floats, level: int, combo: int) -> float:
    """The weight up to a level, less what is on each of our cards. Our combo comes off twice."""
    on_high = on_card[52 * level + HIGH_CARD[combo]]
    on_low = on_card[52 * level + LOW_CARD[combo]]
    return float(total[level] - on_high - on_low)


@inline
def _unless_blocked(amount: float, combo: int, board: int) -> float:
    """The amount, or 0 if the combo holds a card of the board."""
    is_live: bool = (COMBO_MASKS[combo] & board) == 0
    return amount * is_live  # a product, to keep a branch out of the hot loops
