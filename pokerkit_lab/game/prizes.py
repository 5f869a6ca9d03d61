"""What chips are worth in prize money, and what that does to the price of an all-in."""

from itertools import permutations

import numpy as np
import pandas as pd

from .._core.arrays import Bools, Floats
from ..errors import InputError
from .amounts import AmountsLike, given_amounts
from .fields import MAX_PLAYERS
from .payouts import read_payouts, read_value
from .posting import MAX_SEATS, Stakes
from .settlement import FOLDED, Outcome, settle
from .values import Icm, IcmAndBounties, ValueFunction

_ROUNDING = 1e-14  # a change of this share of all the value at the table counts as none


def icm(stacks: AmountsLike, payouts: AmountsLike) -> Floats:
    """Each player's expected prize, by the Independent Chip Model of Malmuth and Harville.

    The best place still open always goes to a player with probability in proportion to their chips.
    Nothing is sampled: the answer is right to 1e-12 of the prizes, however many players there are.

    Parameters
    ----------
    stacks
        The chips of 1 to 10,000 players. Players with none share the last places.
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
    >>> icm([3000] * 6 + [1000] * 6, [50, 30, 20])[[0, -1]].round(6).tolist()
    [12.270375, 4.396292]
    """
    chips = np.array(given_amounts("stacks", stacks, 1, MAX_PLAYERS))
    if not chips.any():
        raise InputError("stacks are all 0; someone must have the chips")
    prizes = np.array(read_payouts(payouts))
    is_in = chips > 0
    survivors = Icm(prizes, chips[is_in], field=np.zeros(0))
    worth = np.zeros(len(chips))
    [worth[is_in]] = survivors.prizes_of_survivors(survivors.stacks[None])
    if not is_in.all():
        last_places = prizes[survivors.players : len(chips)]
        worth[~is_in] = last_places.sum() / np.count_nonzero(~is_in)
    return worth


def bubble_factors(
    stacks: AmountsLike,
    payouts: AmountsLike | None,
    *,
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
) -> pd.DataFrame:
    """The prize money that an all-in between two players puts at risk, over what it can gain.

    Parameters
    ----------
    stacks
        The chips of the 2 to 10 players at one table.
    payouts
        Up to 100,000 prizes, from first place down, or None for chips, where every factor is 1.
    field, players_left, chips_in_play, bounties, progressive, field_bounties
        The rest of the tournament, as in `solve`.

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
    chips = np.array(given_amounts("stacks", stacks, 2, MAX_SEATS, positive=True))
    value = read_value(
        chips,
        payouts,
        field=field,
        players_left=players_left,
        chips_in_play=chips_in_play,
        bounties=bounties,
        progressive=progressive,
        field_bounties=field_bounties,
    )
    return bubble_factors_by(value, chips)


def risk_premiums(
    stacks: AmountsLike,
    payouts: AmountsLike | None,
    *,
    field: AmountsLike = (),
    players_left: int | None = None,
    chips_in_play: float | None = None,
    bounties: AmountsLike | None = None,
    progressive: float = 0,
    field_bounties: float | None = None,
) -> pd.DataFrame:
    """The equity beyond one half that an all-in between two players needs, with no dead money.

    Parameters
    ----------
    stacks
        The chips of the 2 to 10 players at one table.
    payouts
        Up to 100,000 prizes, from first place down, or None for chips, where every premium is 0.
    field, players_left, chips_in_play, bounties, progressive, field_bounties
        The rest of the tournament, as in `solve`.

    Returns
    -------
    DataFrame
        Shares of the pot, with a row for each player and a column for each opponent.

    Examples
    --------
    >>> float(risk_premiums([50, 50, 50], [1, 1]).loc[0, 1].round(3))
    0.167
    """
    factors = bubble_factors(
        stacks,
        payouts,
        field=field,
        players_left=players_left,
        chips_in_play=chips_in_play,
        bounties=bounties,
        progressive=progressive,
        field_bounties=field_bounties,
    )
    return as_risk_premiums(factors)


def bubble_factors_by(value: ValueFunction, stacks: Floats) -> pd.DataFrame:
    """`bubble_factors` under any value function."""
    winners, losers = _duels(len(stacks))
    places = np.where(winners, 1, np.where(losers, 2, FOLDED))
    change = _change(value, stacks, settle(Stakes(stacks, players=len(stacks)), places))
    gain = _by_pair(change[winners], len(stacks))
    loss = _by_pair(-change[losers], len(stacks)).T
    return _ratios(loss, gain)


def bounties_in_big_blinds(value: IcmAndBounties, stakes: Stakes) -> pd.DataFrame:
    """[player, opponent]: the cash for a knockout, over what winning a big blind from them adds."""
    stacks = stakes.stacks
    winners, losers = _duels(stakes.seats)
    # From a stack of under two big blinds we take half, so as not to knock the player out.
    taken = np.minimum(stakes.big_blind, losers @ stacks / 2)  # [duel]
    after = stacks + taken[:, None] * winners - taken[:, None] * losers
    gained = _change(value, stacks, Outcome.unchanged(after))[winners]
    for_a_big_blind = _by_pair(gained * stakes.big_blind / taken, stakes.seats)
    return _ratios(value.cash, for_a_big_blind)


def _duels(seats: int) -> tuple[Bools, Bools]:
    """[duel, seat]: who wins and who loses, in every way that one seat can beat another."""
    winner, loser = np.array(list(permutations(range(seats), 2))).T
    is_seat = np.eye(seats, dtype=bool)
    return is_seat[winner], is_seat[loser]


def _change(value: ValueFunction, stacks: Floats, outcome: Outcome) -> Floats:
    """[duel, seat]: what each outcome adds to the worth of these stacks."""
    now = value(Outcome.unchanged(stacks))
    change = value(outcome) - now
    return np.where(np.abs(change) < _ROUNDING * now.sum(), 0, change)


def _by_pair(by_duel: Floats, seats: int) -> Floats:
    """[winner, loser]: a number for each of `_duels`, and NaN for a seat against itself."""
    table = np.full((seats, seats), np.nan)
    table[~np.eye(seats, dtype=bool)] = by_duel
    return table


def _ratios(numerators: Floats, denominators: Floats) -> pd.DataFrame:
    """A table by player and opponent. Something over nothing is infinite, and 0 over 0 is NaN."""
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = pd.DataFrame(numerators / denominators)
    return ratios.rename_axis(index="player", columns="opponent")


def as_risk_premiums(factors: pd.DataFrame) -> pd.DataFrame:
    """To risk f for a gain of 1 breaks even at an equity of f / (1 + f), or 1 - 1 / (1 + f)."""
    return 0.5 - 1 / (1 + factors)
