"""Guessing the stacks at other tables, from the two numbers that every lobby shows."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount, amounts, whole_number
from .._views import words
from ..errors import InputError
from .payouts import MAX_PLAYERS

_WIDEST_SPREAD = 3  # at which one player in a thousand has over a quarter of the chips


def plausible_field(
    players_left: int, chips_in_play: float, *, known: Sequence[float] = (), spread: float = 0.7
) -> Floats:
    """Stacks for the players whom you cannot see, to pass as `field`.

    They are evenly spaced quantiles of a log-normal distribution: most are a little below the
    average, and a few are far above it. That is an assumption. It matters most as the money draws
    near, where it can move the equity that a call needs by several points. There, try more than one
    `spread`, and give the shortest stacks if you can. Notebook 14 measures the effect.

    Parameters
    ----------
    players_left
        Everyone still in the tournament, up to 10,000, those in `known` included.
    chips_in_play
        All of their chips: the players left, times the average stack.
    known
        The stacks that you do know, such as those at your table. They are left out of the result.
    spread
        The standard deviation of a stack's logarithm, from 0 to 3. At 0 the stacks are equal. At
        0.7, two thirds of them are within a factor of two of the median.

    Returns
    -------
    ndarray
        The other players' stacks, largest first. With `known`, they add up to `chips_in_play`.

    Examples
    --------
    >>> plausible_field(8, 200, known=[12, 6, 25]).round(1).tolist()
    [64.2, 37.8, 26.2, 18.1, 10.7]
    """
    players = whole_number("players_left", players_left, 1, MAX_PLAYERS)
    chips = amount("chips_in_play", chips_in_play, positive=True)
    seen = amounts("known", known, 0, MAX_PLAYERS, positive=True)
    spread = amount("spread", spread, most=_WIDEST_SPREAD)

    others = players - len(seen)
    known_chips = math.fsum(seen)
    is_all_known = math.isclose(chips, known_chips)
    if others < 0:
        raise InputError(
            f"players_left is {players:,}, but {len(seen):,} players are known already"
        )
    if others == 0 and not is_all_known:
        raise InputError(
            f"all {players:,} players are known, and their chips add up to "
            f"{words.chips(known_chips)}, but chips_in_play is {words.chips(chips)}"
        )
    if others > 0 and (is_all_known or chips < known_chips):
        raise InputError(
            f"chips_in_play is {words.chips(chips)}, and the known players have "
            f"{words.chips(known_chips)}, which leaves none for the other players"
        )

    quantiles = (np.arange(others, 0, -1) - 0.5) / others
    deviations = np.array(list(map(NormalDist().inv_cdf, quantiles)))
    sizes = np.exp(spread * deviations)
    return np.asarray((chips - known_chips) * sizes / sizes.sum())
