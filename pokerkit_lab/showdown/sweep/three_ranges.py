"""Three ranges, board by board, in time linear in their sizes.

On each board, sort the combos by their `levels` of strength and go up through them, keeping two
sets of running totals: of all the combos so far, and of this level's alone. For a combo at this
level, the ways to deal both opponents

- from the combos of lower levels are its wins,
- from the combos of this level and lower are its wins and ties,
- from the combos of this level are its three-way ties.

Its two-way ties are the second, less the first and the third.

The totals give the ways to deal two opponents from among the combos that they count. Say that we
hold cards a and b, and that the opponents' weights are x and y. Among the combos that hold
neither a nor b, let

    X, Y         be the opponents' total weights
    X[c], Y[c]   their weights on the combos that hold card c
    Z            the sum over combos of x times y: the weight of both getting the identical combo

By inclusion-exclusion, the weight of the pairs of their combos that share no card is

    X Y - (the sum over cards c of X[c] Y[c]) + Z

since an identical pair shares two cards, and so is taken out twice. We keep these sums for all the
combos, and `_opposing_weight` takes off the part that holds a or b.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import lookup_table
from .levels import CASE_OF, MOST_LEVELS, find_levels, level_of, new_levels

_PADDED = 56  # 52 cards, rounded up to whole cache lines of 8 floats

# What is kept for each player. A record's layout is known to the compiler, so its fields
# are found at fixed offsets from one address.
_SUMS = np.dtype(
    [
        ("of_combo", np.float64, (52, _PADDED)),  # [card, other card]: the player's weight
        ("on_card", np.float64, (52,)),  # [card]: their weight on the combos that hold it
        ("identical_on_card", np.float64, (52,)),  # [card]: the same for x y, of their opponents
        ("total", np.float64),  # their weight on all combos
        ("identical_total", np.float64),  # the same for x y
        ("padding", np.float64, (6,)),  # up to a whole cache line
    ],
    align=True,
)

_Totals: TypeAlias = NDArray[np.void]  # [player]: a record of `_SUMS`; all zeros at first


def tally(boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """Every player's wins, two-way ties and three-way ties, before their own weights."""
    in_any_range = np.flatnonzero(weights.any(axis=0)).astype(np.uint16)
    wins, wins_and_ties, three_way_ties = _sweep(
        lookup_table(), boards, counts, in_any_range, weights
    )
    two_way_ties = wins_and_ties - (wins + three_way_ties)
    return np.stack([np.zeros_like(wins), wins, two_way_ties, three_way_ties], axis=2)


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
    so_far = np.zeros(3, _SUMS)
    this_level = np.zeros(3, _SUMS)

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
                _add(so_far, weights, ordered[place])
                _add(this_level, weights, ordered[place])
            _credit(so_far, ordered, start, end, weights, count, wins_and_ties)
            _credit(this_level, ordered, start, end, weights, count, three_way_ties)
            _clear(this_level, ordered, start, end)
        _clear(so_far, ordered, ends[0], ends[top])
    return wins, wins_and_ties, three_way_ties


@inline
def _credit(
    totals: _Totals,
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
                out[player, combo] += count * _opposing_weight(totals, player, combo)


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


@inline
def _add(totals: _Totals, weights: Floats, combo: int) -> None:
    """Count one more combo, with each player's weight for it."""
    a, b = HIGH_CARD[combo], LOW_CARD[combo]
    for player in range(3):
        sums = totals[player]
        weight = weights[player, combo]
        sums["of_combo"][a, b] = weight
        sums["of_combo"][b, a] = weight
        sums["on_card"][a] += weight
        sums["on_card"][b] += weight
        sums["total"] += weight

        first, second = _opponents_of(player)
        identical = weights[first, combo] * weights[second, combo]
        sums["identical_on_card"][a] += identical
        sums["identical_on_card"][b] += identical
        sums["identical_total"] += identical


@inline
def _clear(totals: _Totals, combos: Ints, start: int, end: int) -> None:
    """Zero the totals, which count just `combos[start:end]`."""
    for player in range(3):
        sums = totals[player]
        for place in range(start, end):
            a, b = HIGH_CARD[combos[place]], LOW_CARD[combos[place]]
            sums["of_combo"][a, b] = 0
            sums["of_combo"][b, a] = 0
        for card in range(52):
            sums["on_card"][card] = 0
            sums["identical_on_card"][card] = 0
        sums["total"] = 0
        sums["identical_total"] = 0


@inline
def _opposing_weight(totals: _Totals, player: int, combo: int) -> float:
    """The weight of the ways to deal both opponents from the totals, if `player` holds `combo`."""
    a, b = HIGH_CARD[combo], LOW_CARD[combo]
    first, second = _opponents_of(player)
    x, y = totals[first], totals[second]
    if x["total"] == 0 or y["total"] == 0:
        return 0.0

    # Each opponent's weight on our very combo, on a without b, and on b without a.
    x_ab = x["of_combo"][a, b]
    x_a = x["on_card"][a] - x_ab
    x_b = x["on_card"][b] - x_ab
    y_ab = y["of_combo"][a, b]
    y_a = y["on_card"][a] - y_ab
    y_b = y["on_card"][b] - y_ab

    # X Y
    x_total = x["total"] - x_a - x_b - x_ab
    y_total = y["total"] - y_a - y_b - y_ab
    all_pairs = x_total * y_total

    # The sum of X[c] Y[c]. The loop has no branch to skip a and b, so their terms come off after.
    sharing = 0.0
    for card in range(52):
        x_on_card = x["on_card"][card] - x["of_combo"][a, card] - x["of_combo"][b, card]
        y_on_card = y["on_card"][card] - y["of_combo"][a, card] - y["of_combo"][b, card]
        sharing += x_on_card * y_on_card
    sharing -= x_a * y_a + x_b * y_b

    # Z. Our own combo is on both cards, so it comes off twice and goes back once.
    ours = totals[max(player, 0)]  # saying that it is not negative spares a check
    on_our_cards = ours["identical_on_card"][a] + ours["identical_on_card"][b]
    identical = ours["identical_total"] - on_our_cards + x_ab * y_ab

    return float(all_pairs - sharing + identical)


@inline
def _opponents_of(player: int) -> tuple[int, int]:
    """The other two of players 0, 1 and 2."""
    first = 1 if player == 0 else 0
    second = 1 if player == 2 else 2
    return first, second
