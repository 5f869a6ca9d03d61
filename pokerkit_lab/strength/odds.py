"""What a pot asks of a hand: the power law for many opponents, and the price of a call.

Each function takes numbers or arrays that broadcast together. A pandas value keeps its labels.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._core.checks import brief
from ..errors import InputError

# The least and the most that an argument may be, by its name.
_BOUNDS = {"power": (0, 1), "equity": (0, 1), "players": (1, np.inf)}
_USUAL_BOUNDS = (0, np.inf)


def win_chance(power: ArrayLike, opponents: ArrayLike) -> Any:
    """The chance of beating every opponent by the power law, which takes them as independent.

    Parameters
    ----------
    power
        The chance of beating one opponent, from 0 to 1.
    opponents
        How many there are. It need not be a whole number.

    Returns
    -------
    `power ** opponents`: a number, or an array if either argument is one.

    Examples
    --------
    >>> win_chance(0.6, [1, 2, 3]).round(3).tolist()
    [0.6, 0.36, 0.216]
    """
    power, opponents = _read_numbers(power=power, opponents=opponents)
    return np.power(power, opponents)


def expected_return(power: ArrayLike, players: ArrayLike) -> Any:
    """What one chip that we bet comes back as, on average, by the power law.

    Parameters
    ----------
    power
        The chance of beating one opponent, from 0 to 1.
    players
        How many put in that chip, including us: at least 1. Dead money counts as a fraction of a
        player.

    Returns
    -------
    Chips back for each chip bet, so 1 breaks even: a number, or an array if either argument is one.

    Examples
    --------
    >>> round(float(expected_return(0.8, 3)), 2)
    1.92
    """
    chance, count = _read_numbers(power=power, players=players)
    return chance ** (count - 1) * count


def power_needed(players: ArrayLike, *, multiple: ArrayLike = 1) -> Any:
    """The power whose `expected_return` is `multiple`.

    Parameters
    ----------
    players
        How many put chips in, including us: at least 1. Dead money counts as a fraction of a
        player.
    multiple
        The chips that we want back for each chip bet. 1 breaks even.

    Returns
    -------
    A power from 0 to 1: a number, or an array if either argument is one. It is NaN where the pot is
    too small to pay that multiple, or we are the only player.

    Examples
    --------
    >>> round(float(power_needed(6)), 2)
    0.7
    """
    count, wanted = _read_numbers(players=players, multiple=multiple)
    possible = (wanted <= count) & (count > 1)
    count = count * np.where(possible, 1, np.nan)  # multiplied, so that pandas keeps its labels
    return (wanted / count) ** (1 / (count - 1))


def break_even(*, pot: ArrayLike, price: ArrayLike) -> Any:
    """The equity at which calling is worth as much as folding: the pot odds.

    Parameters
    ----------
    pot
        Chips in the middle, including the bet that we face.
    price
        Chips that we must add to call.

    Returns
    -------
    A share of the pot, from 0 to 1: a number, or an array if either argument is one.

    Examples
    --------
    >>> float(break_even(pot=150, price=50))
    0.25
    """
    chips, cost = _read_numbers(pot=pot, price=price)
    final_pot = chips + cost
    if np.any(final_pot == 0):
        raise InputError("pot and price cannot both be 0")
    return cost / final_pot


def call_value(equity: ArrayLike, *, pot: ArrayLike, price: ArrayLike) -> Any:
    """The expected value of a call over a fold, if there is no more betting.

    Parameters
    ----------
    equity
        Our share of the pot at showdown, from 0 to 1.
    pot
        Chips in the middle, including the bet that we face.
    price
        Chips that we must add to call.

    Returns
    -------
    Chips, negative where folding is better: a number, or an array if any argument is one.

    Examples
    --------
    >>> call_value([0.2, 0.25, 0.5], pot=150, price=50).tolist()
    [-10.0, 0.0, 50.0]
    """
    share, chips, cost = _read_numbers(equity=equity, pot=pot, price=price)
    return share * (chips + cost) - cost


def _read_numbers(**arguments: Any) -> list[Any]:
    """Numbers or arrays that broadcast together, each within the bounds for its name."""
    try:
        np.broadcast_shapes(*map(np.shape, arguments.values()))
    except ValueError:
        names = " and ".join(arguments)
        raise InputError(f"{names} must be numbers, or arrays of one shape") from None
    return [_within_bounds(name, values) for name, values in arguments.items()]


def _within_bounds(name: str, values: Any) -> Any:
    """Finite numbers within bounds. A pandas value keeps its labels, and may have gaps."""
    least, most = _BOUNDS.get(name, _USUAL_BOUNDS)
    labelled = isinstance(values, pd.Series | pd.DataFrame)
    numbers = np.asarray(values)
    if numbers.dtype.kind in "iuf":  # signed integers, unsigned integers or floats
        allowed = np.isfinite(numbers) & (numbers >= least) & (numbers <= most)
        if labelled:
            allowed |= np.isnan(numbers)
        if np.all(allowed):
            return values if labelled else numbers.astype(np.float64)
    bounds = f"from {least} to {most}" if most < np.inf else f"of at least {least}"
    raise InputError(f"{name} must be a number {bounds}, or an array of them, not {brief(values)}")
