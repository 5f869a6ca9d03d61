"""What the columns of a result's table hold, so that a plot of one can say so.

pandas hands a table's `attrs` on to its columns, but also to whatever is computed from them, such
as `1 - table.equity`. So a plot first compares its numbers with a copy of the table as we gave it.
"""

from typing import Any, NamedTuple, Self


class Quantity(NamedTuple):
    """What one column holds. A unit that starts with % is for shares, which run from 0 to 1."""

    title: str
    name: str
    unit: str = "%"
    centre: float | None = None  # what the numbers are best compared with
    limits: tuple[float, float] | None = None  # of a scale that all such columns should share
    missing: str = "Hands in grey are outside the range, or blocked"
    is_noisy: bool = False  # whether a hand's combos differ mostly by the luck of a sample

    @property
    def is_share(self) -> bool:
        return self.unit.startswith("%")


class DescribedSpot(str):
    """A table's `attrs["spot"]`: the spot in words, with what its columns hold and a copy of them.

    It is text, since `to_parquet` and `concat` need `attrs` that they can write and compare.
    """

    quantities: dict[str, Quantity]
    table: Any  # a DataFrame

    def __deepcopy__(self, _memo: object) -> Self:
        """Itself, since it never changes, and pandas copies `attrs` at every step."""
        return self


def describe(table: Any, words: str, **quantities: Quantity) -> None:
    """Note a table's spot, and what its columns hold. A Series is its own one column."""
    spot = DescribedSpot(words)
    spot.quantities = quantities
    spot.table = table.to_frame().copy() if table.ndim == 1 else table.copy()
    table.attrs["spot"] = spot
