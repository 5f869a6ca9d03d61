"""What every solved game reports."""

from dataclasses import dataclass

from .._core.arrays import Floats


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Result:
    """How good a strategy is. Each game's result adds its spot and its strategy, as plain data."""

    ev: Floats  # [seat]
    exploitability: float
    tolerance: float

    @property
    def converged(self) -> bool:
        """Whether `exploitability` is within `tolerance`."""
        return self.exploitability <= self.tolerance

    @property
    def _precision(self) -> float:
        """How far off its values may be, which limits the digits that a table prints."""
        return max(self.tolerance, self.exploitability)
