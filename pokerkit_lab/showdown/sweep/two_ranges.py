"""Two ranges, board by board, in time linear in their sizes.

On a board, pile up the opponent's weight by level and by card. The weight that a combo beats is then the pile
below its level, less what lies on its own two cards.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import kernel
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from .levels import SLOTS, WORDS, level_of, number_slots


def seconds_a_board(combos: list[Ints]) -> float:
    """A fixed estimate of the kernel's cost."""
    return 1e-9 * (1000 + 2.5 * len(combos[0]) + 1.5 * len(combos[1]))


def tally(table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """The first player's wins and ties, before their own weights."""
    sums, out = np.zeros((1, len(combos[0]), 3)), np.zeros((1, 1326, 3))
    _sweep(table, boards, counts, combos[0], combos[1], weights[1], False, sums)
    sums[..., 2] -= sums[..., 1]
    out[:, combos[0]] = sums
    return out


def by_board(table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> tuple[Floats, Floats]:
    """[board, place in the first player's combos]: the weight that it meets, and that it wins, with ties as halves."""
    sums = np.zeros((len(boards), len(combos[0]), 3))
    _sweep(table, boards, counts, combos[0], combos[1], weights[1], True, sums)
    return sums[..., 0], (sums[..., 1] + sums[..., 2]) / 2


@kernel
def _sweep(
    table: Ints, boards: Ints, counts: Ints, ours: Ints, theirs: Ints, weights: Floats, apart: bool, out: Floats
) -> None:
    """Add the weight that each of our combos beats to column 1, and what it beats or ties to column 2.

    If boards are kept `apart`, each has its own sheet of `out`, whose column 0 is all the weight that a combo meets.
    """
    bitmap, slots = np.empty((2, WORDS), np.int64), np.empty(SLOTS, np.uint16)
    on_card, total = np.empty((SLOTS + 1) * 52), np.empty(SLOTS + 1)  # their weight up to each level
    total[0] = 0
    for index in range(len(boards)):
        board, count = boards[index], float(counts[index])
        suit, top = number_slots(table, board, bitmap, slots)
        for place in range(52 * (top + 1)):
            on_card[place] = 0
        for combo in theirs:
            weight = weights[combo] * (COMBO_MASKS[combo] & board == 0)
            row = 52 * level_of(slots, suit, combo)
            on_card[row + HIGH_CARD[combo]] += weight
            on_card[row + LOW_CARD[combo]] += weight
        for level in range(top):
            twice, row = 0.0, 52 * (level & 255)  # the mask changes nothing, but lets the loop vectorise
            for card in range(52):
                on_card[row + 52 + card] += on_card[row + card]
                twice += on_card[row + 52 + card]
            total[level + 1] = twice / 2
        sheet = out[index * apart]
        for place, combo in enumerate(ours):
            times = count * (COMBO_MASKS[combo] & board == 0)
            below = max(level_of(slots, suit, combo) - 1, 0)  # never negative: saying so spares a check
            high, low = HIGH_CARD[combo], LOW_CARD[combo]
            a, b = 52 * below + high, 52 * below + low
            sheet[place, 1] += times * (total[below] - on_card[a] - on_card[b])
            # Our own combo is taken out once for each card, so one copy goes back in.
            sheet[place, 2] += times * (total[below + 1] - on_card[a + 52] - on_card[b + 52] + weights[combo])
            if apart:
                met = total[top] - on_card[52 * top + high] - on_card[52 * top + low] + weights[combo]
                sheet[place, 0] = times * met
