"""A push/fold strategy and its worth, as plain data."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from .._views.columns import Quantity, describe
from ..cards import HAND_CHANCES
from ..game.push_fold import PushFoldTable
from ..game.result import Result
from ..game.values import GivenValue
from .prizes import BUBBLE_FACTOR, as_risk_premiums, bounties_in_big_blinds, bubble_factors_by

_BY_HAND = ("strategy", "gain", "gain_stderr", "best_response")
_BY_SEAT = ("ev", "ev_stderr", "expected_bounties", "regret")
_PLAIN = ("locked", "exploitability_bounds", "tolerance", "deals")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PushFoldResult(Result, ABC):
    """The numbers of a `Solution`, which explains them."""

    table: PushFoldTable
    seats: tuple[str, ...]
    locked: tuple[str, ...]
    strategy: pd.DataFrame
    gain: pd.DataFrame
    gain_stderr: pd.DataFrame
    reach: pd.Series
    best_response: pd.DataFrame
    ev_stderr: Floats
    prize: Floats | None
    expected_bounties: Floats
    regret: Floats
    exploitability_bounds: tuple[float, float]
    exact: bool
    deals: int | None
    gamma: dict[str, tuple[str, ...]]
    sequence: pd.DataFrame

    @property
    @abstractmethod
    def spot(self) -> str:
        """The spot in words, for the captions of tables."""

    @property
    def stacks(self) -> Floats:
        """The chips of each of `seats`, before the blinds and antes."""
        return self.table.stakes.stacks.copy()

    @property
    def is_scored(self) -> bool:
        """Whether the strategy was given to `score`, and not found by a solver."""
        return bool(self.sequence["solver"].iloc[-1] == "given")

    @property
    def level(self) -> int:
        """The most hands that `gamma` has in one decision."""
        return max(map(len, self.gamma.values()))

    @property
    def total(self) -> int:
        """The hands in all of `gamma`."""
        return sum(map(len, self.gamma.values()))

    @property
    def share(self) -> pd.Series:
        """By decision, the share of the 1,326 combos that goes all-in."""
        shares = HAND_CHANCES @ self.strategy.to_numpy()
        column = pd.Series(shares, self.strategy.columns, name="share")
        return describe(column, self.spot, Quantity(name="All-in", unit="% of hands"))

    @property
    def bubble_factors(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.bubble_factors`."""
        return self._by_seat(bubble_factors_by(self.table.value, self.stacks), BUBBLE_FACTOR)

    @property
    def risk_premiums(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.risk_premiums`."""
        return as_risk_premiums(self.bubble_factors)

    @property
    def winnings(self) -> pd.DataFrame | None:
        """By seat, `prize` in two columns: "prizes" and "bounties". None without payouts.

        The bounties are those won in this hand, and those expected later.
        """
        if self.prize is None:
            return None
        parts = {
            "prizes": np.maximum(self.prize - self.expected_bounties, 0),
            "bounties": self.expected_bounties,
        }
        money = Quantity("The expected winnings", unit=self.table.unit, error=self.ev_stderr.max())
        return describe(pd.DataFrame(parts, pd.Index(self.seats, name="seat")), self.spot, money)

    @property
    def bounties_in_bb(self) -> pd.DataFrame | None:
        """Each opponent's bounty, as big blinds to the player in each row. None without bounties.

        It is the cash part, over what winning one big blind from that opponent would add to the
        player's value. Only a player who covers the opponent can win it. It is rough: a stack's
        chips are not all worth the same, and it overstates for a player with a large share of all
        the chips, who had a claim on that bounty already. Between the last two it changes no play.
        """
        tournament = self.table.tournament
        if tournament is None or tournament.bounties is None:
            return None
        return self._by_seat(
            bounties_in_big_blinds(tournament, self.table.stakes.big_blind),
            Quantity("About what each bounty is worth to each player", unit="bb", error=0.1),
        )

    def _by_seat(self, pairs: pd.DataFrame, held: Quantity) -> pd.DataFrame:
        names = dict(enumerate(self.seats))
        return describe(pairs.rename(index=names, columns=names), self.spot, held)


def record_of(solved: PushFoldResult) -> dict[str, Any]:
    """Tables are [decision, hand]. The other fields of a result follow from these."""
    table = solved.table
    if isinstance(table.value, GivenValue):
        with suppress(Exception):  # from a user's function, whose answers here are to be saved
            bubble_factors_by(table.value, table.stakes.stacks)
    return {
        "table": table.record(),
        **{name: getattr(solved, name) for name in (*_PLAIN, *_BY_SEAT)},
        **{name: getattr(solved, name).to_numpy().T for name in _BY_HAND},
        "reach": solved.reach.to_numpy(),
        "sequence": solved.sequence.to_dict("records"),
    }
