"""Where a pandas table came from, kept in its `attrs` so that a plot of a column can say so.

pandas hands `attrs` on to whatever is computed from a table, such as `1 - table.equity`. So each
column is stored with a fingerprint, and numbers that no longer match it are of unknown origin.
Everything stored is plain JSON, as `to_parquet` requires.
"""

from typing import Any, NamedTuple

import numpy as np

from .._core.arrays import Floats

_KEY = "pokerkit_lab"


class Quantity(NamedTuple):
    """What one column holds."""

    title: str
    label: str  # with the unit, which for a share is per cent
    is_share: bool = True  # from 0 to 1
    centre: float | None = None  # what the numbers are best compared with
    missing: str = "Hands in grey are outside the range"  # what a row that is left out means


class Origin(NamedTuple):
    """What some numbers are, and the spot that they describe."""

    spot: str
    quantity: Quantity
    times: int  # 100 if the user has turned shares into per cent, and otherwise 1


def stamp(table: Any, spot: str, **quantities: Quantity) -> None:
    """Note a table's spot, and what its columns hold. A Series is its own one column."""
    columns = {}
    for name, quantity in quantities.items():
        column = table if table.ndim == 1 else table[name]
        columns[name] = {"quantity": list(quantity), "sums": _fingerprint(column.to_numpy())}
    table.attrs[_KEY] = {"spot": spot, "columns": columns}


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
    for times in (1, 100) if quantity.is_share else (1,):
        if np.allclose(_fingerprint(numbers / times), column["sums"], rtol=1e-9, atol=0):
            return Origin(spot_of(values), quantity, times)
    return None


def _fingerprint(numbers: Floats) -> list[float]:
    """Three sums that no reordering changes. The arctangent keeps them finite."""
    bounded = np.arctan(numbers)
    return [float(np.nansum(bounded**power)) for power in (1, 2, 3)]
