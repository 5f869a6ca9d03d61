"""What chips are worth in prize money, and what that does to the price of an all-in."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._core.checks import amounts
from ..errors import InputError
from .posting import MAX_SEATS, Stakes
from .settlement import FOLDED, Outcome, settle
from .values import Icm, ValueFunction, read_payouts, read_value

_ROUNDING = 1e-14  # a change of this share of all the value at the table counts as none


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> Floats:
    """Each player's expected prize, by the Independent Chip Model of Malmuth and Harville.

    The best place still open always goes to a player with probability in proportion to their chips.

    Parameters
    ----------
    stacks
        The chips of 1 to 10 players. Players with none share the last places.
    payouts
        Up to 100,000 prizes, from first place down. Any beyond the number of players have been paid
        already, and any missing are 0.

    Returns
    -------
    ndarray
        A prize for each player, in the unit of `payouts`.

    Examples
    --------
    >>> icm([50, 30, 20], payouts=[65, 35]).round(3).tolist()
    [44.375, 32.625, 23.0]
    """
    chips = np.array(amounts("stacks", stacks, 1, MAX_SEATS))
    if not chips.any():
        raise InputError("stacks are all 0; someone must have the chips")
    value = Icm(read_payouts(payouts, len(chips)))
    return value(Outcome.unchanged(chips))


def bubble_factors(stacks: Sequence[float], payouts: Sequence[float] | None) -> pd.DataFrame:
    """The prize money that an all-in between two players puts at risk, over what it can gain.

    Parameters
    ----------
    stacks
        The chips of 2 to 10 players.
    payouts
        Up to 100,000 prizes, from first place down, or None for chips, where every factor is 1.

    Returns
    -------
    DataFrame
        A row for each player and a column for each opponent, numbered from 0. A factor is infinite
        if there is only something to lose, and NaN if nothing is at stake.

    Examples
    --------
    >>> float(bubble_factors([50, 50, 50], [1, 1]).loc[0, 1].round(9))
    2.0
    """
    chips = np.array(amounts("stacks", stacks, 2, MAX_SEATS, positive=True))
    return bubble_factors_by(read_value(payouts, len(chips)), chips)


def risk_premiums(stacks: Sequence[float], payouts: Sequence[float] | None) -> pd.DataFrame:
    """The equity beyond one half that an all-in between two players needs, with no dead money.

    Parameters
    ----------
    stacks
        The chips of 2 to 10 players.
    payouts
        Up to 100,000 prizes, from first place down, or None for chips, where every premium is 0.

    Returns
    -------
    DataFrame
        Shares of the pot, with a row for each player and a column for each opponent.

    Examples
    --------
    >>> float(risk_premiums([50, 50, 50], [1, 1]).loc[0, 1].round(3))
    0.167
    """
    return as_risk_premiums(bubble_factors(stacks, payouts))


def bubble_factors_by(value: ValueFunction, stacks: Floats) -> pd.DataFrame:
    """`bubble_factors` under any value function."""
    seats = len(stacks)
    winner, loser = np.array(list(permutations(range(seats), 2))).T  # [all-in]
    each = np.arange(len(winner))
    places = np.full((len(winner), seats), FOLDED)  # [all-in, seat]
    places[each, winner] = 1
    places[each, loser] = 2

    now = value(Outcome.unchanged(stacks))
    change = value(settle(Stakes(stacks, players=seats), places)) - now
    change[np.abs(change) < _ROUNDING * now.sum()] = 0
    gain, loss = np.full((2, seats, seats), np.nan)  # [player, opponent]
    gain[winner, loser] = change[each, winner]
    loss[loser, winner] = -change[each, loser]
    factors = pd.DataFrame(loss) / pd.DataFrame(gain)
    return factors.rename_axis(index="player", columns="opponent")


def as_risk_premiums(factors: pd.DataFrame) -> pd.DataFrame:
    """To risk f for a gain of 1 breaks even at an equity of f / (1 + f), or 1 - 1 / (1 + f)."""
    return 0.5 - 1 / (1 + factors)
