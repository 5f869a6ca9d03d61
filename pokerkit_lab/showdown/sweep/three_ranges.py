"""Three ranges, board by board, in time linear in their sizes.

On each board, sort the combos by their `levels` of strength and go up through them, keeping two
sets of `running_totals`: of all the combos so far, and of this level's alone. For a combo at this
level, the ways to deal both opponents

- from the combos of lower levels are its wins,
- from the combos of this level and lower are its wins and ties,
- from the combos of this level are its three-way ties.

Its two-way ties are the second, less the first and the third.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import COMBO_MASKS
from . import running_totals
from .levels import CASE_OF, MOST_LEVELS, find_levels, level_of, new_levels


def tally(table: Ints, boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """Every player's wins, two-way ties and three-way ties, before their own weights."""
    in_any_range = np.flatnonzero(weights.any(axis=0)).astype(np.uint16)
    wins, wins_and_ties, three_way_ties = _sweep(table, boards, counts, in_any_range, weights)
    out = np.zeros((3, 1326, 4))  # [player, combo, number of winners]
    out[..., 1] = wins
    out[..., 2] = wins_and_ties - (wins + three_way_ties)
    out[..., 3] = three_way_ties
    return out


@kernel
def _sweep(
    table: Ints, boards: Ints, counts: Ints, combos: Ints, weights: Floats
) -> tuple[Floats, Floats, Floats]:
    """[player, combo]: the opponents' weight in its wins, its wins and ties, and three-way ties."""
    wins = np.zeros((3, 1326))
    wins_and_ties = np.zeros((3, 1326))
    three_way_ties = np.zeros((3, 1326))
    levels = new_levels(combos)
    case_levels = levels.of_case
    ordered = np.empty(len(combos), np.uint16)  # [place]: the combos, from the weakest
    ends = np.empty(MOST_LEVELS + 2, np.uint16)  # [level]: the place after its last combo
    so_far = np.zeros(3, running_totals.SUMS)
    this_level = np.zeros(3, running_totals.SUMS)

    for index in range(len(boards)):
        board = boards[index]
        count = float(counts[index])
        suit, top = find_levels(table, board, levels)
        _sort_by_level(case_levels, suit, top, board, combos, ordered, ends)
        for level in range(1, top + 1):
            start, end = ends[level - 1], ends[level]
            if start == end:
                continue
            _credit(so_far, ordered, start, end, weights, count, wins)
            for place in range(start, end):
                running_totals.add(so_far, weights, ordered[place])
                running_totals.add(this_level, weights, ordered[place])
            _credit(so_far, ordered, start, end, weights, count, wins_and_ties)
            _credit(this_level, ordered, start, end, weights, count, three_way_ties)
            running_totals.clear(this_level, ordered, start, end)
        running_totals.clear(so_far, ordered, ends[0], ends[top])
    return wins, wins_and_ties, three_way_ties


@inline
def _credit(
    totals: running_totals.Totals,
    combos: Ints,
    start: int,
    end: int,
    weights: Floats,
    count: float,
    out: Floats,
) -> None:
    """For each of `combos[start:end]`, and each player who has it, add the opponents' weight.

    A slice would be plainer, but the kernel would pay to count its references at every level.
    """
    for place in range(start, end):
        combo = combos[place]
        for player in range(3):
            if weights[player, combo] != 0:
                out[player, combo] += count * running_totals.opposing_weight(totals, player, combo)


@inline
def _sort_by_level(
    case_levels: Ints, suit: int, top: int, board: int, combos: Ints, ordered: Ints, ends: Ints
) -> None:
    """A counting sort, which leaves each level in `ordered[ends[level - 1] : ends[level]]`."""
    # Count each level one place up, so that the cumulative sum gives where each level starts.
    for level in range(top + 2):
        ends[level] = 0
    for combo in combos:
        ends[_level_unless_blocked(case_levels, suit, board, combo) + 1] += 1
    for level in range(top):
        ends[level + 1] += ends[level]
    # Placing a level's combos moves its entry on from its start to its end.
    for combo in combos:
        level = _level_unless_blocked(case_levels, suit, board, combo)
        ordered[ends[level]] = combo
        ends[level] += 1


@inline
def _level_unless_blocked(case_levels: Ints, suit: int, board: int, combo: int) -> int:
    """A combo's level, or 0 if it holds a card of the board."""
    is_live: bool = (COMBO_MASKS[combo] & board) == 0
    level = level_of(case_levels, CASE_OF, suit, combo)
    return level * is_live  # a product keeps a branch out of the loop
