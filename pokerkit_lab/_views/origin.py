"""Where a pandas table came from, kept in its `attrs` so that a plot of a column can say so.

pandas hands `attrs` on to whatever is computed from a table, such as `1 - table.equity`. So each
column is stored with a fingerprint, and numbers that no longer match it are of unknown origin.
Everything stored is plain JSON, as `to_parquet` requires.
"""

from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats
from ..cards import COMBO_NAMES

_KEY = "pokerkit_lab"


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


class Origin(NamedTuple):
    """What some numbers are, and the spot that they describe."""

    spot: str
    quantity: Quantity
    times: int  # 100 if the user has turned shares into per cent, and otherwise 1
    weights: Floats | None  # [combo]: how likely each is, if the rows are combos


def stamp(table: Any, spot: str, **quantities: Quantity) -> None:
    """Note a table's spot, and what its columns hold. A Series is its own one column."""
    columns = {}
    for name, quantity in quantities.items():
        column = table if table.ndim == 1 else table[name]
        columns[name] = {"quantity": list(quantity), "sums": _fingerprint(column.to_numpy())}
    stamped = {"spot": spot, "columns": columns}
    if table.index.name == "combo":
        weights = table.weight.reindex(COMBO_NAMES, fill_value=0).to_numpy("<f8")
        stamped["weights"] = weights.tobytes().hex()  # pandas would copy a list at every step
    table.attrs[_KEY] = stamped


def spot_of(table: Any) -> str:
    """The spot of a table, or of some of its rows; or "" if it is not known."""
    return str(table.attrs.get(_KEY, {}).get("spot", ""))


def origin_of(values: Any, numbers: Floats) -> Origin | None:
    """The origin of a column, whose `numbers` have been read, if they are as we gave them."""
    stamped = getattr(values, "attrs", {}).get(_KEY)
    if stamped is None or values.ndim != 1 or values.name not in stamped["columns"]:
        return None
    column = stamped["columns"][values.name]
    quantity = Quantity(*column["quantity"])
    weights = None
    if "weights" in stamped:
        weights = np.frombuffer(bytes.fromhex(stamped["weights"]), "<f8")
    for times in (1, 100) if quantity.is_share else (1,):
        if np.allclose(_fingerprint(numbers / times), column["sums"], rtol=1e-9, atol=0):
            return Origin(stamped["spot"], quantity, times, weights)
    return None


def _fingerprint(numbers: Floats) -> list[float]:
    """Three sums that no reordering changes. The arctangent keeps them finite."""
    bounded = np.arctan(numbers)
    return [float(np.nansum(bounded**power)) for power in (1, 2, 3)]
