"""What a pot asks of a hand: the power law for many opponents, and the price of a call or bet.

Each function takes numbers or arrays that broadcast together. A pandas value keeps its labels.
The arithmetic is in float64, whatever the dtypes, and a result has at most 50 million numbers.
"""

import math
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._core.checks import LARGEST_NUMBER, brief, floats, shape_of
from .._core.exceptions import Argument, InputError

# The least and the most that an argument may be, by its name.
_BOUNDS = {"power": (0, 1), "equity": (0, 1), "players": (1, LARGEST_NUMBER)}
_USUAL_BOUNDS = (0, LARGEST_NUMBER)
_MOST_NUMBERS = 50_000_000  # 400 MB an array, of which a formula holds several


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
    `power ** opponents`: a number, or an array of up to 50 million if either argument is one.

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
    Chips back for each chip bet, so 1 breaks even: a number, or an array of up to 50 million if
    either argument is one.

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
    A power from 0 to 1: a number, or an array of up to 50 million if either argument is one. It is
    NaN where the pot is too small to pay that multiple, or we are the only player.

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
    A share of the pot, from 0 to 1: a number, or an array of up to 50 million if either argument is
    one.

    Notes
    -----
    Here and in the other formulas, pandas Series are paired by their labels, and a label that one
    of them lacks gives NaN.

    Examples
    --------
    >>> float(break_even(pot=150, price=50))
    0.25
    """
    chips, cost = _read_pot_and_bet(pot=pot, price=price)
    return cost / (chips + cost)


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
    Chips, negative where folding is better: a number, or an array of up to 50 million if any
    argument is one.

    Examples
    --------
    >>> call_value([0.2, 0.25, 0.5], pot=150, price=50).tolist()
    [-10.0, 0.0, 50.0]
    """
    share, chips, cost = _read_numbers(equity=equity, pot=pot, price=price)
    return share * (chips + cost) - cost


def minimum_defence(*, pot: ArrayLike, bet: ArrayLike) -> Any:
    """How often to call a bet so that a bluff with no equity gains nothing: pot / (pot + bet).

    Parameters
    ----------
    pot
        Chips in the middle before the bet.
    bet
        Chips that the bet adds.

    Returns
    -------
    A share of the hands that beat a bluff, from 0 to 1: a number, or an array of up to 50 million
    if either argument is one.

    Examples
    --------
    >>> minimum_defence(pot=100, bet=[25, 100]).tolist()
    [0.8, 0.5]
    """
    chips, risked = _read_pot_and_bet(pot=pot, bet=bet)
    return chips / (chips + risked)


def bluffing_share(*, pot: ArrayLike, bet: ArrayLike) -> Any:
    """The share of bluffs in a polarised bet at which a call gains nothing: bet / (pot + 2 bet).

    A polarised bet is made with hands that always win and hands that never do.

    Parameters
    ----------
    pot
        Chips in the middle before the bet.
    bet
        Chips that the bet adds.

    Returns
    -------
    A share of the hands that bet, from 0 to 0.5: a number, or an array of up to 50 million if
    either argument is one.

    Examples
    --------
    >>> float(bluffing_share(pot=100, bet=50))
    0.25
    """
    chips, risked = _read_pot_and_bet(pot=pot, bet=bet)
    return risked / (chips + 2 * risked)


def fold_equity_needed(*, pot: ArrayLike, bet: ArrayLike, equity: ArrayLike = 0) -> Any:
    """How often a bluff must be folded to, to be worth as much as giving up the pot.

    With no equity, it is bet / (pot + bet).

    Parameters
    ----------
    pot
        Chips in the middle before the bet.
    bet
        Chips that the bet adds.
    equity
        The bluff's share of the pot when it is called, if there is no more betting.

    Returns
    -------
    A chance from 0 to 1, which is 0 if the bet gains even when called: a number, or an array of up
    to 50 million if any argument is one.

    Examples
    --------
    >>> fold_equity_needed(pot=100, bet=100, equity=[0, 0.25, 0.4]).tolist()
    [0.5, 0.2, 0.0]
    """
    chips, risked, share = _read_pot_and_bet(pot=pot, bet=bet, equity=equity)
    loss_if_called = np.maximum(risked - share * (chips + 2 * risked), 0)
    swing = chips + loss_if_called
    return loss_if_called / (swing + (swing == 0))  # with nothing at stake, no folds are needed


def _read_pot_and_bet(**arguments: Any) -> list[Any]:
    """`_read_numbers`, for arguments that begin with a pot, and a bet or its price."""
    chips, risked, *others = _read_numbers(**arguments)
    if np.any(chips + risked == 0):
        pot, bet, *_ = map(Argument, arguments)
        raise InputError(pot, " and ", bet, " cannot both be 0")
    return [chips, risked, *others]


def _read_numbers(**arguments: Any) -> list[Any]:
    """Numbers or arrays that broadcast together, each within the bounds for its name.

    If any is a pandas value, they all come back with the same labels.
    """
    names = " and ".join(arguments)
    shapes = [shape_of(name, values) for name, values in arguments.items()]
    try:
        shape = np.broadcast_shapes(*shapes)
    except (ValueError, RuntimeError):  # the second is for too many axes
        raise InputError(f"{names} must be numbers, or arrays of one shape") from None
    if math.prod(shape) > _MOST_NUMBERS:
        raise InputError(
            f"{names} make an array of shape {shape}, and the limit is {_MOST_NUMBERS:,} numbers; "
            "work in batches"
        )
    read = [_within_bounds(name, values) for name, values in arguments.items()]
    labelled = [values for values in read if _is_labelled(values)]
    if not labelled:
        return read
    zeros = _joined_zeros(names, labelled)
    if zeros.shape != shape and any(np.ndim(each) for each in read if not _is_labelled(each)):
        raise InputError(f"{names} must fit one set of labels, but only some of them have labels")
    # An array takes its full shape first, since pandas broadcasts less freely than numpy.
    fitted = (each if _is_labelled(each) else np.broadcast_to(each, zeros.shape) for each in read)
    return [zeros + each for each in fitted]


def _is_labelled(values: object) -> bool:
    return isinstance(values, pd.Series | pd.DataFrame)


def _joined_zeros(names: str, labelled: list[Any]) -> Any:
    """Zeros under the labels that pandas gives a sum of these values; NaN where one lacks them."""
    zeros, *others = [values.isna() * 0.0 for values in labelled]
    for other in others:
        # A Series is matched with the columns of a DataFrame, so axes pair off from the last.
        for ours, theirs in zip(zeros.axes[::-1], other.axes[::-1], strict=False):
            if not ours.equals(theirs) and (ours.has_duplicates or theirs.has_duplicates):
                raise InputError(f"{names} have repeated labels, so give them in the same order")
        try:
            zeros = zeros + other
        except (ValueError, TypeError) as error:
            raise InputError(f"the labels of {names} cannot be matched: {error}") from None
    if labelled[0].size and zeros.isna().all(axis=None):
        raise InputError(f"{names} have no label in common; to pair them by place, use .to_numpy()")
    return zeros


def _within_bounds(name: str, values: Any) -> Any:
    """Float64 within bounds, with any labels. A pandas value or a masked array may have gaps."""
    least, most = _BOUNDS.get(name, _USUAL_BOUNDS)
    numbers = floats(name, values, _MOST_NUMBERS)
    allowed = (numbers >= least) & (numbers <= most)
    if _is_labelled(values) or np.ma.isMaskedArray(values):
        allowed |= np.isnan(numbers)
    if not allowed.all():
        raise InputError(
            Argument(name),
            f" must be {'numbers' if numbers.ndim else 'a number'} from {least} to {most:g}, "
            f"not {brief(values)}",
        )
    if isinstance(values, pd.Series):
        return pd.Series(numbers, values.index, name=values.name)
    if isinstance(values, pd.DataFrame):
        return pd.DataFrame(numbers, values.index, values.columns)
    return numbers
