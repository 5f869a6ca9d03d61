"""The readers of arguments that are ranges. Each is told the name to use in its errors."""

from .._core.arrays import Floats
from .._core.checks import about
from ..cards import mean_by_hand
from . import orderings
from .range import Range, RangeLike


def read_range(
    name: str, source: RangeLike, ordering: orderings.Ordering = orderings.DEFAULT
) -> Range:
    """The hands that a player may hold."""
    with about(name):
        return Range(source, ordering=ordering)


def read_frequencies(name: str, source: RangeLike) -> Floats:
    """[hand]: a strategy for one decision.

    Only each hand's share counts: AhKh is a quarter of AKs.
    """
    return mean_by_hand(read_range(name, source).weights)
