"""Value functions: what an outcome is worth to each seat.

To add a kind of prize, write a class like these, and have `payouts.read_value` return it for the
arguments that ask for it. Solvers and simulations see only payoffs, and need no change.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from .._core.arrays import Floats
from .._views import words
from . import harville
from .posting import MAX_SEATS, Stakes
from .race import Race
from .settlement import FOLDED, Outcome


class ValueFunction(Protocol):
    """Prices outcomes. A hand's payoff is its outcome's value, less that of `Outcome.unchanged`."""

    @property
    def is_money(self) -> bool:
        """Whether values are prizes, and not chips."""

    @property
    def safe(self) -> float:
        """What every seat is sure of, whatever happens."""

    def describe(self, chip_unit: str) -> str:
        """What is played for, in a few words for a figure's subtitle."""

    def __call__(self, outcome: Outcome) -> Floats:
        """[..., seat]: what each seat is worth after the outcome, with anything won on the way."""


@dataclass(frozen=True)
class Chips:
    """A stack is worth its chips, as in a cash game."""

    is_money = False
    safe = 0.0

    def describe(self, chip_unit: str) -> str:
        return "chip EV"

    def __call__(self, outcome: Outcome) -> Floats:
        return outcome.after


@dataclass(frozen=True, eq=False)
class RakedChips:
    """A stack is worth its chips, and the house takes a share of the pot at a showdown."""

    stakes: Stakes
    share: float
    cap: float  # in chips
    is_money = False
    safe = 0.0

    def describe(self, chip_unit: str) -> str:
        cap = f", at most {words.chips(self.cap)} {chip_unit}" if np.isfinite(self.cap) else ""
        return f"chip EV, with a rake of {100 * self.share:.3g}%{cap}"

    def __call__(self, outcome: Outcome) -> Floats:
        if outcome.bets is None or outcome.places is None:
            return outcome.after
        second_highest = np.sort(outcome.bets, axis=-1)[..., -2:-1]
        called = np.minimum(outcome.bets, second_highest)
        won = outcome.after - (self.stakes.all_in - called)
        pot = won.sum(axis=-1, keepdims=True)
        is_showdown = np.sum(outcome.places != FOLDED, axis=-1, keepdims=True) > 1
        rake = np.where(is_showdown, np.minimum(self.share * pot, self.cap), 0)
        return np.asarray(outcome.after - rake * won / np.where(is_showdown, pot, 1))


@dataclass(frozen=True, eq=False)
class Icm:
    """A stack is worth its expected prize, by the Independent Chip Model."""

    payouts: Floats  # [place]: from first place down, as many as were given
    stacks: Floats  # [seat]: before the hand
    field: Floats  # the stacks at other tables
    is_money = True

    @property
    def players(self) -> int:
        """The number left in the tournament."""
        return len(self.stacks) + len(self.field)

    @cached_property
    def prizes(self) -> Floats:
        """[place]: a prize for each place that is still open."""
        return np.append(self.payouts, np.zeros(self.players))[: self.players]

    @property
    def safe(self) -> float:
        return float(self.prizes[-1])

    def describe(self, chip_unit: str) -> str:
        left = f"{self.players:,} players left"
        if len(self.field):
            average = f"{words.rounded(self.field.mean(), 4)} {chip_unit}"
            left += f", {len(self.field):,} at other tables averaging {average}"
        paid = self.prizes[self.prizes > 0]
        prizes = f"ICM with {words.prizes(paid)}" if len(paid) else "no prizes by place"
        return words.clauses(left, prizes)

    def __call__(self, outcome: Outcome) -> Floats:
        stacks = outcome.after.reshape(-1, len(self.stacks))
        ranking = outcome.ranking.reshape(stacks.shape)
        last_places = self.prizes[len(self.field) :]
        eliminated = harville.prizes_of_eliminated(ranking.copy(), stacks, last_places)
        return (self.prizes_of_survivors(stacks) + eliminated).reshape(outcome.after.shape)

    def prizes_of_survivors(self, stacks: Floats) -> Floats:
        """[table, seat]: expected prizes, from stacks of that shape. With no chips it is 0."""
        if not len(self.field) and len(self.stacks) <= MAX_SEATS:
            return harville.prizes_of_survivors(stacks, self.prizes)
        # Many endings leave the same stacks, and the race is costly, so each is priced once.
        distinct, which = np.unique(stacks, axis=0, return_inverse=True)
        return self._race.prizes_of_survivors(distinct)[which.ravel()]

    @cached_property
    def _race(self) -> Race:
        return Race(self.stacks, self.field, self.prizes)


@dataclass(frozen=True, eq=False)
class IcmAndBounties:
    """A seat is worth its ICM prize, the cash from its knockouts, and a share of all bounties left.

    This is the proportional model: that share is the seat's share of the chips. It conserves the
    money, and is known to favour big stacks.
    """

    icm: Icm
    bounties: Floats  # [seat]: the whole bounty on each head
    progressive: float  # the share of a bounty that goes on the winner's head, and is not cash
    field_bounties: float  # the total on the heads at other tables
    is_money = True

    @property
    def safe(self) -> float:
        return self.icm.safe

    @property
    def cash(self) -> Floats:
        """[seat]: what is paid at once for knocking the player out."""
        return (1 - self.progressive) * self.bounties

    def describe(self, chip_unit: str) -> str:
        bounties = f"bounties {words.amounts(self.bounties)}"
        if len(self.icm.field):
            elsewhere = (
                words.chips(round(self.field_bounties, 2)) if self.field_bounties else "none"
            )
            bounties += f" here and {elsewhere} at other tables"
        progressive = f"{100 * self.progressive:.4g}% progressive"
        bounties += f", {progressive if self.progressive else 'paid in full'}"
        return words.clauses(self.icm.describe(chip_unit), bounties)

    def __call__(self, outcome: Outcome) -> Floats:
        return self.icm(outcome) + self.from_bounties(outcome)

    def from_bounties(self, outcome: Outcome) -> Floats:
        """[..., seat]: the cash won in this hand, and the bounties expected after it."""
        won = self.cash @ outcome.knockouts  # summed over the losers
        pool = self.bounties.sum() + self.field_bounties
        pool_left = pool - won.sum(axis=-1, keepdims=True)
        chips_in_play = self.icm.stacks.sum() + self.icm.field.sum()
        return np.asarray(won + pool_left * outcome.after / chips_in_play)


@dataclass(frozen=True, eq=False)
class MatchChances:
    """In a heads-up match, a stack of whole chips is worth its chance of winning the match."""

    in_big_blind: Floats  # [stack]: the chance from the big blind, for no chips up to all of them
    is_money = True
    safe = 0.0

    def describe(self, chip_unit: str) -> str:
        return "chances of winning the match"

    def __call__(self, outcome: Outcome) -> Floats:
        # The small blind, in the first seat, is the big blind of the next hand.
        chance = self.in_big_blind[outcome.after[..., 0].astype(np.int64)]
        return np.stack([chance, 1 - chance], axis=-1)
