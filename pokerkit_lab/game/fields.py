"""The stacks at other tables: as given, or guessed from the two numbers that every lobby shows."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount, amounts, whole_number
from .._core.exceptions import Argument, InputError
from .._views import words
from .amounts import given_amounts
from .posting import CLEARLY_CHIPS

MAX_PLAYERS = 10_000  # in a tournament

_WIDEST_SPREAD = 3  # at which one player in a thousand has over a quarter of the chips

# No real field averages less or more than these, in big blinds. One that does is in another unit.
_SHALLOWEST_FIELD, _DEEPEST_FIELD = 3, 500
_SHALLOWEST_FEW = 0.25  # of the known stacks among guessed ones, which may well be the shortest
_FAR_DEEPER = 10  # times the table's stacks
_FEW = 2  # guessed stacks, which may all be tiny


class Field(NamedTuple):
    """The stacks at other tables, in chips."""

    given: Floats
    guessed: Floats
    is_stated: bool  # whether the user said anything of it, even that there is none

    @property
    def stacks(self) -> Floats:
        return np.concatenate([self.given, self.guessed])


def read_field(
    table: Floats, big_blind: float, field: Any, players_left: Any, chips_in_play: Any
) -> Field:
    """The field around a table with these checked stacks. The last three are a user's input.

    A big blind of 0 is one that is not known.
    """
    given = given_amounts("field", field, 0, MAX_PLAYERS - len(table), positive=True)
    stacks = np.array(given.in_chips(big_blind or 1))
    known = [*table, *stacks]
    has_totals = players_left is not None or chips_in_play is not None
    guessed = _guess_the_rest(known, players_left, chips_in_play) if has_totals else np.zeros(0)
    if big_blind:
        adds_up = chips_in_play is not None and not len(guessed)
        least = _SHALLOWEST_FEW if len(guessed) else _SHALLOWEST_FIELD
        if not adds_up and not given.has_its_unit(big_blind):
            _check_unit("field", stacks, table, big_blind, least)
        least_guessed = _SHALLOWEST_FIELD if len(guessed) > _FEW else 0
        _check_unit("chips_in_play", guessed, table, big_blind, least_guessed)
    return Field(stacks, guessed, is_stated=bool(given) or has_totals)


def _guess_the_rest(known: list[float], players_left: Any, chips_in_play: Any) -> Floats:
    """The stacks beyond the `known` ones. If there are none, either total may be left out."""
    players, chips = len(known), math.fsum(known)
    if players_left is not None:
        players = whole_number("players_left", players_left, 1, MAX_PLAYERS)
    if chips_in_play is not None:
        chips = amount("chips_in_play", chips_in_play, positive=True)
    if players_left is None and not math.isclose(chips, math.fsum(known)):
        cure = " too: everyone who is still in"
        raise InputError(Argument("chips_in_play"), " needs ", Argument("players_left"), cure)
    if chips_in_play is None and players > len(known):
        raise InputError(
            Argument("players_left"),
            f" is {players:,}, and {len(known):,} players are known; to guess the others, give ",
            Argument("chips_in_play"),
            " too: the players left times the average stack",
        )
    return plausible_field(players, chips, known=known)


def is_guessed(field: Sequence[float], table: Sequence[float]) -> bool:
    """Whether the stacks at other tables are those that their number and their sum would give."""
    guessed = plausible_field(len(table) + len(field), math.fsum([*table, *field]), known=table)
    return bool(np.allclose(field, guessed))


def _check_unit(name: str, others: Floats, table: Floats, big_blind: float, least: float) -> None:
    """Refuse a field in big blinds beside stacks in chips, and the other way round."""
    if not len(others):
        return
    depth = others.mean() / big_blind
    ratio = others.mean() / table.mean()
    fits_as_big_blinds = ratio * math.sqrt(big_blind) < 1  # nearer the table's stacks if so
    if big_blind >= CLEARLY_CHIPS and depth < least and fits_as_big_blinds:
        seems = "in big blinds, and this table in chips"
    elif depth > _DEEPEST_FIELD and ratio > _FAR_DEEPER:
        seems = "in chips, and this table in big blinds"
    else:
        return
    average = f"the players at other tables would average {words.rounded(depth, 3)} bb"
    cure = "give both in one unit"
    if name == "field":
        cure += ", or write it with its own, as in '20bb 30bb' or '150 chips'"
    raise InputError(Argument(name), f" seems to be {seems}, as {average}; {cure}")


def plausible_field(
    players_left: int,
    chips_in_play: float,
    *,
    known: Sequence[float] = (),
    spread: float = 0.7,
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
        cause = f" is {players:,}, but {len(seen):,} players are known already"
        raise InputError(Argument("players_left"), cause)
    if others == 0 and not is_all_known:
        raise InputError(
            f"all {players:,} players are known, and their chips add up to "
            f"{words.chips(known_chips)}, but ",
            Argument("chips_in_play"),
            f" is {words.chips(chips)}",
        )
    if others > 0 and (is_all_known or chips < known_chips):
        raise InputError(
            Argument("chips_in_play"),
            f" is {words.chips(chips)}, and the known players have "
            f"{words.chips(known_chips)}, which leaves none for the other players",
        )

    quantiles = (np.arange(others, 0, -1) - 0.5) / others
    deviations = np.array(list(map(NormalDist().inv_cdf, quantiles)))
    sizes = np.exp(spread * deviations)
    return np.asarray((chips - known_chips) * sizes / sizes.sum())
