"""Colour scales: from light to darker for magnitudes, and away from white for signed numbers."""

from dataclasses import dataclass

import numpy as np

from .._core.arrays import Floats
from . import palette

_FEWEST_TO_CLIP = 27  # among fewer numbers, none is an outlier
_SHARE_UNCLIPPED = 0.75
_ROUNDING = 1e-12  # numbers that differ by no more than this share of their size are equal


@dataclass(frozen=True)
class Scale:
    """The numbers from `low` to `high` as colours. Those beyond take the colour of the end."""

    low: float
    high: float
    stops: tuple[str, ...]
    multiplier: float = 1  # turns a number into what is printed, as 100 does for per cent

    def colors(self, numbers: Floats) -> list[str]:
        """A colour for each number. NaN gets the lowest."""
        within = np.clip(np.nan_to_num(numbers, nan=self.low), self.low, self.high)
        return palette.blend(self.stops, (within - self.low) / (self.high - self.low))


def scale_for(numbers: Floats, limits: tuple[float, float] | None, centre: float | None) -> Scale:
    """The scale for some numbers, none NaN. With a centre, it reaches equally far either way."""
    if centre is None:
        low, high = limits or _extremes(numbers)
        return Scale(low, high, palette.MAGNITUDE)
    if limits:
        reach = max(abs(limit - centre) for limit in limits)
    else:
        reach = _reach(np.abs(numbers - centre))
    if reach <= _ROUNDING * abs(centre):
        reach = abs(centre) or 1
    return Scale(centre - reach, centre + reach, palette.SIGNED)


def _extremes(numbers: Floats) -> tuple[float, float]:
    """The least and the greatest number. If they are equal, the scale runs from zero."""
    if not numbers.any():
        return 0, 1
    low = float(numbers.min())
    high = float(numbers.max())
    if high - low <= _ROUNDING * abs(high):
        return min(low, 0), max(high, 0)
    return low, high


def _reach(distances: Floats) -> float:
    """How far from its centre a scale goes: not so far that close decisions all look white."""
    farthest = float(distances.max(initial=0))
    if len(distances) < _FEWEST_TO_CLIP:
        return farthest
    usual = np.quantile(distances, _SHARE_UNCLIPPED)
    if usual <= _ROUNDING * farthest:
        return farthest
    return float(f"{usual:.1g}")
