"""What the columns of a result's table hold, so that a plot or a printed table can say so.

pandas hands a table's `attrs` on to its slices, but also to whatever is computed from them, such
as `1 - table.equity`. So numbers are first compared with a copy of the table as we gave it.
"""

from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

if TYPE_CHECKING:
    import pandas as pd

Table = TypeVar("Table", "pd.DataFrame", "pd.Series")


class Quantity(NamedTuple):
    """What one column holds. A unit that starts with % is for shares, which run from 0 to 1."""

    title: str = ""
    name: str = ""  # for a reader, if the column's label will not do
    unit: str = "%"
    centre: float | None = None  # what the numbers are best compared with
    limits: tuple[float, float] | None = None  # of a scale that all such columns should share
    missing: str = "Hands in grey are outside the range, or blocked"
    is_noisy: bool = False  # whether a hand's combos differ mostly by the luck of a sample
    decimals: int = 1  # the fewest that a table prints, if the numbers and `error` call for them
    error: float = 0  # about how far off the numbers may be, which limits their digits
    stderr: Any = None  # a Series of their standard errors, to print beside them

    @property
    def is_share(self) -> bool:
        return self.unit.startswith("%")

    @property
    def is_sampled(self) -> bool:
        return self.stderr is not None and bool((self.stderr > 0).any())

    @property
    def scale(self) -> int:
        """What the numbers are multiplied by, to be in the unit."""
        return 100 if self.is_share else 1


_KINDS = {"b": "yes or no"} | dict.fromkeys("iuf", "number")  # by numpy's letter for a type
PLAIN = Quantity(unit="")
# By label: the columns that hold the same in every table that does not say otherwise.
_USUAL = {
    **dict.fromkeys(["chance", "probability", "realisation"], Quantity()),
    "equity": Quantity(unit="% of pot"),
    "high_card": Quantity(name="High card", unit=""),
    "reach": Quantity(name="Comes up"),
    "stderr": Quantity(name="Standard error"),
    "weight": Quantity(name="Chance of holding it"),
}


class DescribedSpot(str):
    """A table's `attrs["spot"]`: the spot in words, with what its columns hold and a copy of them.

    It is text, since `to_parquet` and `concat` need `attrs` that they can write and compare.
    """

    named: dict[Any, Quantity]  # by the label of a column, or the name of an index
    rest: Quantity  # of every other column. Its title is the table's
    table: Any  # a DataFrame

    @property
    def quantities(self) -> dict[str, Quantity]:
        """Those that a plot has a title for."""
        return {label: quantity for label, quantity in self.named.items() if quantity.title}

    def times(self, label: Any, values: Any) -> int:
        """What our column was multiplied by to give this Series: 1, or 100 for shares; or else 0.

        The Series may have any of the rows, in any order. Text has no unit to lose, so it gives 1.
        """
        original = self.table[label]
        kinds = {_KINDS.get(column.dtype.kind, "text") for column in (original, values)}
        if len(kinds) > 1 or "text" in kinds:
            return int(kinds == {"text"})
        given = set(values.dropna().items())
        factors = (1, self.named.get(label, self.rest).scale)
        return next((times for times in factors if given <= set((times * original).items())), 0)

    def __deepcopy__(self, _memo: object) -> Self:
        """Itself, since it never changes, and pandas copies `attrs` at every step."""
        return self


def describe(table: Table, words: str, rest: Quantity = PLAIN, /, **named: Quantity) -> Table:
    """The table, with a note of its spot and of what its columns hold. A Series is one column."""
    import pandas as pd  # here, as it is slow to load

    spot = DescribedSpot(words)
    spot.named = _USUAL | named
    spot.rest = rest
    spot.table = pd.DataFrame(table, copy=True)
    table.attrs["spot"] = spot
    return table
