"""Every way to finish a board, once for each class of boards that a renaming of the suits cannot tell apart."""

import math

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import kernel, lowest_bit
from ...cards import CARD_MASKS, RENAMED_COMBOS, RENAMINGS, mask_of
from ...evaluator.lookup import SUIT


def full_boards(board: tuple[int, ...], deck: Ints, symmetries: Ints) -> tuple[Ints, Ints]:
    """One five-card mask for each class, and how many boards it stands for.

    >>> boards, counts = full_boards((), np.arange(52), np.arange(24))
    >>> len(boards), int(counts.sum())
    (134459, 2598960)
    """
    to_come = 5 - len(board)
    total = math.comb(len(deck), to_come)
    boards, counts = np.empty(total, dtype=np.int64), np.empty(total, dtype=np.uint8)
    kept = _fill(mask_of(board), CARD_MASKS[deck], to_come, 16 * RENAMINGS[symmetries], boards, counts)
    return boards[:kept], counts[:kept]


def spread(tally: Floats, symmetries: Ints) -> Floats:
    """Correct a tally made on one board a class: on the class's other boards, the renamed combos did as well."""
    if len(symmetries) == 1:
        return tally
    return np.asarray(tally.take(RENAMED_COMBOS[symmetries], axis=1).sum(axis=1) / len(symmetries))


@kernel
def _fill(start: int, deck: Ints, to_come: int, shifts: Ints, boards: Ints, counts: Ints) -> int:
    """Keep each board that no renaming makes smaller."""
    kept, chosen = 0, (1 << to_come) - 1  # a bit for each place in the deck
    for _ in range(len(boards)):
        board, rest = start, chosen
        while rest:
            board |= deck[lowest_bit(rest)]
            rest &= rest - 1
        unmoved = 0
        for row in range(len(shifts)):
            renamed = 0
            for suit in range(4):
                renamed |= (board >> 16 * suit & SUIT) << shifts[row, suit]
            unmoved += renamed == board
            if renamed < board:
                break
        else:
            boards[kept], counts[kept] = board, len(shifts) // unmoved
            kept += 1
        if chosen:  # on to the next larger number with as many bits
            carried = chosen + (chosen & -chosen)
            chosen = carried | (carried ^ chosen) >> lowest_bit(chosen) + 2
    return kept
