"""The house's share of a pot."""

from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats
from .._core.checks import amount
from .._core.exceptions import Argument, InputError
from .._views import words

_HIGHEST_RAKE = 0.5  # of a pot: more than any house takes, and less than a rake typed in per cent


class Rake(NamedTuple):
    """What the house takes of a pot. A bet that nobody called is no part of it."""

    share: float = 0
    cap: float = np.inf  # in chips

    def paid(self, bets: Floats, won: Floats) -> Floats:
        """[..., seat]: each winner's part of it, given `Outcome.bets` and `Outcome.won`."""
        second_highest = np.sort(bets, axis=-1)[..., -2:-1]
        from_the_pot = won - np.maximum(bets - second_highest, 0)
        pot = from_the_pot.sum(axis=-1, keepdims=True)
        rake = np.minimum(self.share * pot, self.cap)
        return np.asarray(rake * from_the_pot / np.where(pot > 0, pot, 1))

    @property
    def keywords(self) -> dict[str, float | None]:
        """What `read_rake` makes this from."""
        return {"rake": self.share, "rake_cap": self.cap if np.isfinite(self.cap) else None}

    def describe(self, chip_unit: str) -> str:
        """Such as "a rake of 5% capped at 3 bb"."""
        cap = f" capped at {words.chips(self.cap)} {chip_unit}" if np.isfinite(self.cap) else ""
        return f"a rake of {100 * self.share:.3g}%{cap}"


def read_rake(rake: Any, rake_cap: Any) -> Rake:
    """From a user's two keywords."""
    share = amount("rake", rake, most=_HIGHEST_RAKE)
    cap = np.inf if rake_cap is None else amount("rake_cap", rake_cap)
    if rake_cap is not None and not share:
        meaning = ": the share of a pot that is taken, such as 0.05"
        raise InputError(Argument("rake_cap"), " needs a ", Argument("rake"), meaning)
    return Rake(share, cap)


NO_RAKE = Rake()
