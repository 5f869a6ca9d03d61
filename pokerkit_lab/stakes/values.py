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
from .posting import MAX_SEATS
from .race import Race
from .settlement import Outcome


class ValueFunction(Protocol):
    """Prices outcomes. A hand's payoff is its outcome's value, less that of `Outcome.unchanged`."""

    @property
    def is_money(self) -> bool:
        """Whether values are prizes, and not chips."""

    def describe(self, chip_unit: str) -> str:
        """What is played for, in a few words for a figure's subtitle."""

    def __call__(self, outcome: Outcome) -> Floats:
        """[..., seat]: what each seat is worth after the outcome, with anything won on the way."""


@dataclass(frozen=True)
class Chips:
    """A stack is worth its chips, as in a cash game."""

    is_money = False

    def describe(self, chip_unit: str) -> str:
        return "chip EV"

    def __call__(self, outcome: Outcome) -> Floats:
        return outcome.after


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

    def describe(self, chip_unit: str) -> str:
        left = f"{self.players:,} players left"
        if len(self.field):
            average = f"{words.rounded(self.field.mean(), 4)} {chip_unit}"
            left += f", {len(self.field):,} at other tables averaging {average}"
        paid = self.prizes[self.prizes > 0]
        prizes = f"ICM with {words.prizes(paid)}" if len(paid) else "no prizes by place"
        return words.clauses(left, prizes, self._ignored())

    def _ignored(self) -> str:
        """Which paid places nobody can take. They may show that the field was forgotten."""
        first = self.players + 1
        last = np.count_nonzero(self.payouts)
        if last < first:
            return ""
        places = f"place {first:,}" if first == last else f"places {first:,} to {last:,}"
        return f"{places} ignored, as paid already"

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
    def cash(self) -> Floats:
        """[seat]: what is paid at once for knocking the player out."""
        return (1 - self.progressive) * self.bounties

    def describe(self, chip_unit: str) -> str:
        bounties = f"bounties {words.amounts(self.bounties)}"
        if len(self.icm.field):
            elsewhere = words.chips(self.field_bounties) if self.field_bounties else "none"
            bounties += f" here and {elsewhere} at other tables"
        if self.progressive:
            bounties += f", {100 * self.progressive:.4g}% progressive"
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

    def describe(self, chip_unit: str) -> str:
        return "chances of winning the match"

    def __call__(self, outcome: Outcome) -> Floats:
        # The small blind, in the first seat, is the big blind of the next hand.
        chance = self.in_big_blind[outcome.after[..., 0].astype(np.int64)]
        return np.stack([chance, 1 - chance], axis=-1)
