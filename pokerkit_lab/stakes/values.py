"""Value functions: what an outcome is worth to each seat.

To add a kind of prize, write a class like these, and have `read_value` return it for the arguments
that ask for it. Then pass those arguments down from the public functions, through `read_value`'s
callers: `pushfold.table.read_table` and `prizes.bubble_factors`. Solvers and simulations see only
payoffs, and need no change.
"""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amounts
from .._views import words
from ..errors import InputError
from . import harville
from .settlement import Outcome

_MOST_PAYOUTS = 100_000
_PAYOUTS_TO_QUOTE = 12  # in an error


class ValueFunction(Protocol):
    """Prices outcomes. A hand's payoff is its outcome's value, less that of `Outcome.unchanged`."""

    @property
    def pool(self) -> float | None:
        """The prize money that the seats are playing for; None if values are chips."""

    @property
    def description(self) -> str:
        """What is played for, in a few words for a figure's subtitle."""

    def __call__(self, outcome: Outcome) -> Floats:
        """[..., seat]: what each seat is worth after the outcome, with anything won on the way."""


@dataclass(frozen=True)
class Chips:
    """A stack is worth its chips, as in a cash game."""

    pool = None
    description = "chip EV"

    def __call__(self, outcome: Outcome) -> Floats:
        return outcome.after


@dataclass(frozen=True, eq=False)
class Icm:
    """A stack is worth its expected prize, by the Independent Chip Model."""

    prizes: Floats  # [place]: one for each seat, from first place down

    @property
    def pool(self) -> float:
        return float(self.prizes.sum())

    @property
    def description(self) -> str:
        return f"ICM with prizes {words.amounts(self.prizes[self.prizes > 0])}"

    def __call__(self, outcome: Outcome) -> Floats:
        # Many endings leave the same stacks, and the model is costly, so each is priced once.
        stacks = outcome.after.reshape(-1, len(self.prizes))
        distinct, which = np.unique(stacks, axis=0, return_inverse=True)
        survivors = harville.prizes_of_survivors(distinct, self.prizes)[which.ravel()]
        eliminated = harville.prizes_of_eliminated(outcome.before, outcome.after, self.prizes)
        return np.asarray(survivors.reshape(eliminated.shape) + eliminated)


@dataclass(frozen=True, eq=False)
class MatchChances:
    """In a heads-up match, a stack of whole chips is worth its chance of winning the match."""

    in_big_blind: Floats  # [stack]: the chance from the big blind, for no chips up to all of them
    pool = 1.0
    description = "chances of winning the match"

    def __call__(self, outcome: Outcome) -> Floats:
        # The small blind, in the first seat, is the big blind of the next hand.
        chance = self.in_big_blind[outcome.after[..., 0].astype(np.int64)]
        return np.stack([chance, 1 - chance], axis=-1)


def read_value(payouts: Any, seats: int) -> ValueFunction:
    """The value function that a user's arguments ask for."""
    if payouts is None:
        return Chips()
    return Icm(read_payouts(payouts, seats))


def read_payouts(payouts: Any, seats: int) -> Floats:
    """[place]: a prize for each place that is still open."""
    prizes = amounts("payouts", payouts, 1, _MOST_PAYOUTS)
    if prizes != sorted(prizes, reverse=True):
        raise InputError(
            "payouts go from first place down, so none may be larger than the one before: "
            f"{prizes[:_PAYOUTS_TO_QUOTE]}"
        )
    unpaid = [0.0] * seats
    return np.array((prizes + unpaid)[:seats])
