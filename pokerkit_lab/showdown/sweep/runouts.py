"""Every way to finish a board, up to suit isomorphism.

If renaming the suits changes neither the ranges nor the known cards, then it turns each full board
into one that plays alike. Such boards form a *class*, and only one of each class is swept: the one
whose mask is the smallest number.
"""

import math

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.flags import pop_flag
from ..._core.jit import inline, kernel, lowest_bit
from ...cards import BITS_A_SUIT, CARD_MASKS, RENAMED_COMBOS, RENAMINGS, mask_of
from ...evaluator.lookup import ranks_in_suit


def full_boards(board: tuple[int, ...], deck: Ints, symmetries: Ints) -> tuple[Ints, Ints]:
    """One five-card mask for each class, and how many boards it stands for.

    >>> boards, counts = full_boards((), np.arange(52), np.arange(24))
    >>> len(boards), int(counts.sum())
    (134459, 2598960)
    """
    to_come = 5 - len(board)
    runouts = math.comb(len(deck), to_come)
    boards = np.empty(runouts, dtype=np.int64)  # [class], with room for every board to be one
    counts = np.empty(runouts, dtype=np.uint8)  # [class]
    shifts = BITS_A_SUIT * RENAMINGS[symmetries]  # [symmetry, suit]: where its bits go in a mask
    classes = _list_classes(mask_of(board), CARD_MASKS[deck], to_come, shifts, boards, counts)
    return boards[:classes], counts[:classes]


def spread(tally: Floats, symmetries: Ints) -> Floats:
    """Correct a tally, [player, combo, column], that was made on one board of each class.

    What a combo did on that board, the renamed combos did on the class's other boards. So each
    combo gets the mean over its renamings.
    """
    if len(symmetries) == 1:
        return tally
    total = tally.copy()  # the first symmetry renames nothing
    for symmetry in symmetries[1:]:
        total += tally.take(RENAMED_COMBOS[symmetry], axis=1)
    total /= len(symmetries)
    return total


@kernel
def _list_classes(
    known: int, deck: Ints, to_come: int, shifts: Ints, boards: Ints, counts: Ints
) -> int:
    """Go through every runout, filling `boards` and `counts`. Returns the number of classes."""
    classes = 0
    chosen = (1 << to_come) - 1  # a bit for each place in the deck: at first, the lowest
    for _ in range(len(boards)):
        board = known
        places = chosen
        while places:
            place, places = pop_flag(places)
            board |= deck[place]
        size = _class_size(board, shifts)
        if size > 0:
            boards[classes] = board
            counts[classes] = size
            classes += 1
        if to_come > 0:
            chosen = _next_combination(chosen)
    return classes


@inline
def _class_size(board: int, shifts: Ints) -> int:
    """How many boards are in this one's class, or 0 if it is not the smallest of them.

    By the orbit-stabiliser theorem, that is all the symmetries over those that leave it unchanged.
    """
    unchanged = 0
    for symmetry in range(len(shifts)):
        renamed = 0
        for suit in range(4):
            renamed |= ranks_in_suit(board, suit) << shifts[symmetry, suit]
        if renamed < board:
            return 0
        if renamed == board:
            unchanged += 1
    return len(shifts) // unchanged


@inline
def _next_combination(bits: int) -> int:
    """The next larger number with as many bits set, by Gosper's hack: 0b01110 gives 0b10011.

    The top bit of the lowest run of ones moves up a place, and the rest of the run drops to the
    bottom.
    """
    carried = bits + (bits & -bits)  # adding the lowest bit clears the run, and sets the bit above
    changed = carried ^ bits  # the run and that bit: two more than must drop
    return carried | (changed >> (lowest_bit(bits) + 2))
