"""Value functions: what an outcome is worth to each seat. A tournament's is in `tournament`.

Solvers and simulations see only payoffs, so a new kind of prize needs only a class like these, and
a line in `table.read_value` that chooses it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from .._core.arrays import Floats
from .._core.checks import brief, floats
from .._views import words
from ..errors import InputError
from .posting import Stakes
from .rake import NO_RAKE, Rake
from .settlement import FOLDED, Outcome, duels, settle

Worths: TypeAlias = dict[tuple[float, ...], Floats]  # by the stacks, what each seat is worth


class NotRecalled(InputError):
    """A saved result is asked about stacks that its solve never met."""


class ValueFunction(ABC):
    """Prices outcomes. A hand's payoff is its outcome's value, less that of `Outcome.unchanged`."""

    unit = ""  # what values are counted in, if it is not chips

    @abstractmethod
    def __call__(self, outcome: Outcome) -> Floats:
        """[..., seat]: what each seat is worth after the outcome, with anything won on the way."""

    @abstractmethod
    def describe(self, chip_unit: str) -> str:
        """What is played for, as the end of a sentence; or for a tournament, as whole ones."""

    @property
    @abstractmethod
    def keywords(self) -> dict[str, Any]:
        """What `table.read_value` makes this from, so that it can be saved."""

    def chip_worth(self, stakes: Stakes) -> float:
        """What a chip is worth at a table, on average. It sets the scale of a tolerance."""
        return 1


@dataclass(frozen=True, eq=False)
class Chips(ValueFunction):
    """A stack is worth its chips. The house may take a share of the pot at a showdown."""

    rake: Rake = NO_RAKE

    @property
    def keywords(self) -> dict[str, Any]:
        return self.rake.keywords

    def __call__(self, outcome: Outcome) -> Floats:
        if not self.rake.share:
            return outcome.after
        is_showdown = np.sum(outcome.places != FOLDED, axis=-1, keepdims=True) > 1
        return outcome.after - np.where(is_showdown, self.rake.paid(outcome.bets, outcome.won), 0)

    def describe(self, chip_unit: str) -> str:
        rake = f" with {self.rake.describe(chip_unit)}" if self.rake.share else ""
        return f"playing for chips{rake}"


@dataclass(frozen=True, eq=False)
class GivenValue(ValueFunction):
    """Each seat is worth what a user's function makes of the stacks.

    A file can hold no function, so we note its answers, and those are saved.
    """

    function: Callable[[Floats], Any]
    known: Worths = field(default_factory=dict)
    unit = "value"

    @property
    def keywords(self) -> dict[str, Any]:
        return {"value": self.function}

    def __call__(self, outcome: Outcome) -> Floats:
        stacks = outcome.after.reshape(-1, outcome.after.shape[-1])
        distinct, which = np.unique(stacks, axis=0, return_inverse=True)
        keys = list(map(tuple, distinct.tolist()))
        for key, each in zip(keys, distinct, strict=True):
            if key not in self.known:
                self.known[key] = self._worth_of(each)
        worths = np.array([self.known[key] for key in keys])
        return np.asarray(worths[which].reshape(outcome.after.shape))

    def _worth_of(self, stacks: Floats) -> Floats:
        try:
            given = self.function(stacks.copy())
        except NotRecalled:
            raise
        except (TypeError, ValueError) as error:  # as from a function that is for a single stack
            raise InputError(
                "value must take the stacks of all the seats as one array; "
                f"for stacks of {words.amounts(stacks)} it failed: {error}"
            ) from error
        worth = floats("what value returns", given, most=1000)
        if worth.shape != stacks.shape or not np.isfinite(worth).all():
            raise InputError(
                f"value must return a finite number for each of the {len(stacks)} seats; "
                f"for stacks of {words.amounts(stacks)} it gave {brief(np.asarray(given).tolist())}"
            )
        return worth

    def describe(self, chip_unit: str) -> str:
        return "where stacks are valued by a custom formula"

    def chip_worth(self, stakes: Stakes) -> float:
        """How far values swing over how far chips do, when one player beats another or them all."""
        against_all = np.full((stakes.players, stakes.seats), FOLDED)
        against_all[:, : stakes.players] = 2 - np.eye(stakes.players)
        outcome = settle(stakes, np.vstack([duels(stakes), against_all]))
        return float(np.ptp(self(outcome), axis=0).sum() / np.ptp(outcome.after, axis=0).sum())


def recall(known: Worths, stacks: Floats) -> Floats:
    """What stands in for a user's function, in a result that was saved."""
    if tuple(stacks) not in known:
        raise NotRecalled(
            "a saved result has only the answers that its value function gave, and none for "
            f"stacks of {words.amounts(stacks)}: solve again, with the function as value"
        )
    return known[tuple(stacks)]
