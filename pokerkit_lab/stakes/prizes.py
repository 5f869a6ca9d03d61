"""What chips are worth in prize money: the Malmuth-Harville model, and what it does to the price of an all-in."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._core.checks import amounts
from ..errors import InputError

MAX_PLAYERS = 10


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> Floats:
    """Each player's expected prize, if the next place always goes to a player in proportion to their chips.

    `payouts` start from first place. Any beyond the number of players have been paid, and any missing are 0. Players
    with no chips share the last places.

    >>> icm([50, 30, 20], payouts=[65, 35]).round(3).tolist()
    [44.375, 32.625, 23.0]
    """
    chips = np.array(amounts("stacks", stacks, 1, MAX_PLAYERS))
    if not chips.any():
        raise InputError("stacks are all 0; someone must have the chips")
    return np.asarray(worth(chips[None], chips, read_payouts(payouts, len(chips)))[0])


def read_payouts(payouts: Sequence[float], players: int) -> Floats:
    """One prize for each place that is still open."""
    prizes = amounts("payouts", payouts, 1, 100_000)
    if prizes != sorted(prizes, reverse=True):
        raise InputError(f"payouts go from first place down, so none may be larger than the one before: {prizes[:12]}")
    return np.array([*prizes, *[0] * players][:players], dtype=np.float64)


def worth(after: Floats, before: Floats, prizes: Floats) -> Floats:
    """[ending, player]: the prizes for these stacks. Those who went out place by their stacks before the hand."""
    players = len(before)
    member = np.arange(1 << players)[:, None] >> np.arange(players) & 1  # [set of players, player]
    placed = np.zeros((len(after), 1 << players))  # the chance that just this set has taken the top places
    placed[:, 0], expected = 1, np.zeros_like(after)
    for place, prize in enumerate(np.trim_zeros(prizes, "b")):
        sets = np.flatnonzero(member.sum(axis=1) == place)
        chips = after[:, None] * (1 - member[sets])
        total = chips.sum(axis=2, keepdims=True)
        next_up = placed[:, sets, None] * (chips / np.where(total > 0, total, 1))
        expected += prize * next_up.sum(axis=1)
        for player in range(players):
            placed[:, sets | 1 << player] += next_up[..., player]
    for row in np.flatnonzero((after == 0).any(axis=1)):
        out = after[row] == 0
        for player in np.flatnonzero(out).tolist():
            level = out & np.isclose(before, before[player], rtol=1e-12, atol=0)
            first = np.count_nonzero(~out | ((before > before[player]) & ~level))
            expected[row, player] = prizes[first : first + level.sum()].mean()
    return expected


def bubble_factors(stacks: Sequence[float], payouts: Sequence[float] | None) -> pd.DataFrame:
    """[player, opponent]: the prize money that an all-in between them puts at risk, over what it can gain.

    It is 1 with no `payouts`, infinite if there is only something to lose, and NaN if nothing is at stake.

    >>> float(bubble_factors([50, 50, 50], [1, 1]).loc[0, 1].round(9))
    2.0
    """
    chips = np.array(amounts("stacks", stacks, 2, MAX_PLAYERS, positive=True))
    prizes = read_payouts([1] if payouts is None else payouts, len(chips))
    winner, loser = np.array(list(permutations(range(len(chips)), 2))).T
    moved = np.minimum(chips[winner], chips[loser])[:, None] * (np.eye(len(chips))[winner] - np.eye(len(chips))[loser])
    change = worth(chips + moved, chips, prizes) - worth(chips[None], chips, prizes)
    change[np.abs(change) < 1e-14 * prizes.sum()] = 0
    gain, loss = np.full((2, len(chips), len(chips)), np.nan)
    gain[winner, loser], loss[loser, winner] = change[range(len(change)), winner], -change[range(len(change)), loser]
    return (pd.DataFrame(loss) / pd.DataFrame(gain)).rename_axis(index="player", columns="opponent")


def risk_premiums(stacks: Sequence[float], payouts: Sequence[float] | None) -> pd.DataFrame:
    """[player, opponent]: the equity beyond one half that an all-in between them needs, with no dead money."""
    return 0.5 - 1 / (1 + bubble_factors(stacks, payouts))
