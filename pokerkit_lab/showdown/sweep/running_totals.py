"""Running totals over some combos, which give the ways to deal two opponents from among them.

Say that we hold cards a and b, and that the opponents' weights are x and y. Among the combos
that hold neither a nor b, let

    X, Y         be the opponents' total weights
    X[c], Y[c]   their weights on the combos that hold card c
    Z            the sum over combos of x times y: the weight of both getting the identical combo

By inclusion-exclusion, the weight of the pairs of their combos that share no card is

    X Y - (the sum over cards c of X[c] Y[c]) + Z

since an identical pair shares two cards, and so is taken out twice. We keep these sums for all the
combos, and `opposing_weight` takes off the part that holds a or b.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline
from ...cards import HIGH_CARD, LOW_CARD

_PADDED = 56  # 52 cards, rounded up to whole cache lines of 8 floats

# What is kept for each player. A record's layout is known to the compiler, so its fields
# are found at fixed offsets from one address.
SUMS = np.dtype(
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

Totals: TypeAlias = NDArray[np.void]  # [player]: a record of `SUMS`; all zeros at first


@inline
def add(totals: Totals, weights: Floats, combo: int) -> None:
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
def clear(totals: Totals, combos: Ints, start: int, end: int) -> None:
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
def opposing_weight(totals: Totals, player: int, combo: int) -> float:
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
