"""What chips are worth in prize money, and what that does to the price of an all-in."""

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._views import words
from .._views.columns import Quantity, describe
from ..errors import InputError
from ..game.amounts import AmountsLike, given_amounts
from ..game.fields import MAX_PLAYERS
from ..game.posting import MAX_SEATS, Stakes
from ..game.settlement import Outcome, duels, settle
from ..game.table import read_value
from ..game.tournament import Tournament, read_payouts
from ..game.values import ValueFunction

BUBBLE_FACTOR = Quantity("The bubble factor of each player against each opponent", unit="")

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
    survivors = Tournament(prizes, chips[is_in], field=np.zeros(0))
    worth = np.zeros(len(chips))
    [worth[is_in]] = survivors.prizes_of_survivors(survivors.stacks[None])
    if not is_in.all():
        last_places = prizes[len(survivors.stacks) : len(chips)]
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
    value = read_value(Stakes(chips, len(chips)), **locals())
    spot = words.sentences(
        f"The stacks are {words.amounts(chips)}", words.capitalised(value.describe("chips"))
    )
    return describe(bubble_factors_by(value, chips), spot, BUBBLE_FACTOR)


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
    return as_risk_premiums(bubble_factors(**locals()))


def bubble_factors_by(value: ValueFunction, stacks: Floats) -> pd.DataFrame:
    """`bubble_factors` under any value function."""
    no_blinds = Stakes(stacks, players=len(stacks))
    places = duels(no_blinds)
    change = _change(value, stacks, settle(no_blinds, places))
    gain = _by_pair(change[places == 1], len(stacks))
    loss = _by_pair(-change[places == 2], len(stacks)).T
    return _ratios(loss, gain)


def bounties_in_big_blinds(tournament: Tournament, big_blind: float) -> pd.DataFrame:
    """[player, opponent]: the cash for a knockout, over what winning a big blind from them adds."""
    assert tournament.bounties is not None
    stacks = tournament.stacks
    places = duels(Stakes(stacks, players=len(stacks)))
    winners, losers = places == 1, places == 2
    # From a stack of under two big blinds we take half, so as not to knock the player out.
    taken = np.minimum(big_blind, losers @ stacks / 2)  # [duel]
    after = stacks + taken[:, None] * winners - taken[:, None] * losers
    gained = _change(tournament, stacks, Outcome.unchanged(after))[winners]
    for_a_big_blind = _by_pair(gained * big_blind / taken, len(stacks))
    return _ratios((1 - tournament.progressive) * tournament.bounties, for_a_big_blind)


def _change(value: ValueFunction, stacks: Floats, outcome: Outcome) -> Floats:
    """[duel, seat]: what each outcome adds to the worth of these stacks."""
    now = value(Outcome.unchanged(stacks))
    change = value(outcome) - now
    return np.where(np.abs(change) < _ROUNDING * np.abs(now).sum(), 0, change)


def _by_pair(by_duel: Floats, seats: int) -> Floats:
    """[winner, loser]: a number for each of `duels`, and NaN for a seat against itself."""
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
    premium = Quantity("The risk premium of each player against each opponent", unit="% of pot")
    return describe(0.5 - 1 / (1 + factors), factors.attrs["spot"], premium)
