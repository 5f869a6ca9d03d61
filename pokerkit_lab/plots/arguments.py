"""Readers of the plots' arguments: results, numbers by hand, combo or card, and named ranges."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from .._core.arrays import Bools, Floats
from .._core.checks import LARGEST_NUMBER, brief, floats, shape_of, text
from .._views.number_grids import DECK
from ..cards import CARD_NAMES, COMBO_NAMES, HAND_NAMES, RANKS, Cards, sum_by_hand
from ..errors import InputError
from ..ranges import Range
from ..ranges.readers import read_range

_MOST_RANGES = 400  # whose legend makes a figure some 70 inches tall
_ROUNDING = 1e-9  # by which the weights of a combo may add up to more than 1
_WEIGHT = Real | np.bool_


class _Computed(str):
    """A default that can be told from the same text given by the caller."""


#: For a line of a caption. The caller's "" removes the line, and this computes it.
COMPUTED = _Computed("")
#: For `card_map`, whose signature shows this format.
COMPUTED_FORMAT = _Computed(".0f")


def check_result(name: str, value: object, kind: Any, source: str) -> None:
    """Refuse anything but the `kind` of result that the function `source` returns."""
    if not isinstance(value, kind):
        raise InputError(f"{name} must be what {source} returns, not {brief(value)}")


def read_limits(name: str, limits: object) -> tuple[float, float] | None:
    """The ends of a colour scale or of an axis, if they are given."""
    if limits is None:
        return None
    if shape_of(name, limits) == (2,):
        low, high = _floats(name, limits).tolist()
        if low < high:
            return low, high
    raise InputError(f"{name} must be (low, high), not {brief(limits)}")


def _floats(name: str, values: object) -> Floats:
    """Numbers to colour by, with NaN for none."""
    numbers = floats(name, values, most=1326, loosely=True)
    if (np.abs(numbers) > LARGEST_NUMBER).any():
        cure = "clip them, or use NaN for no number"
        raise InputError(f"{name} must be finite, and within ±{LARGEST_NUMBER:g}: {cure}")
    return numbers


def read_hands_or_combos(name: str, values: Any) -> Floats:
    """[hand] or [combo]: the numbers in their standard order, with NaN for none."""
    if isinstance(values, Mapping):
        values = pd.Series(values, dtype=object)
    if isinstance(values, pd.Series) and not isinstance(values.index, pd.RangeIndex):
        values = _in_standard_order(values)
    if isinstance(values, pd.DataFrame):
        _check_order_of_ranks(name, values)
    shape = shape_of(name, values)
    if shape not in ((169,), (13, 13), (1326,)):
        wanted = "169 or 1,326 numbers, or one labelled column"
        raise InputError(f"{name} must be {wanted}, not shape {shape}")
    return _floats(name, values).ravel()


def read_marks(marked: Any) -> Bools:
    """[hand]: whether it is marked, or on balance its combos are."""
    numbers = np.nan_to_num(read_hands_or_combos("marked", marked))
    return (numbers if len(numbers) == 169 else sum_by_hand(numbers)) > 0


def _in_standard_order(values: pd.Series) -> pd.Series:
    """A labelled Series with a row for every hand, or else for every combo."""
    labels = values.index.to_flat_index()
    names = HAND_NAMES if labels.isin(HAND_NAMES).any() else COMBO_NAMES
    bad_labels = labels[~labels.isin(names) | labels.duplicated()].tolist()
    if bad_labels:
        cure = "label by hand ('AKs') or combo ('AhKh')"
        raise InputError(f"the label {brief(bad_labels[0])} is unknown or repeated; {cure}")
    return values.reindex(names)


def _check_order_of_ranks(name: str, table: pd.DataFrame) -> None:
    """A 13x13 table is read by place, so labels that are ranks must be in the grid's order."""
    ace_first = list(reversed(RANKS))
    for axis in table.axes:
        labels = [str(label).replace("10", "T") for label in axis[:13]]
        if set(labels) == set(RANKS) and labels != ace_first:
            cure = "put its rows and columns in order from A down to 2"
            raise InputError(f"{name} has ranks in the order {''.join(labels)}; {cure}")


def read_ranges(ranges: Any, dead: Cards) -> dict[str, Range]:
    """The ranges by name, without the dead cards. A lone range has the name ""."""
    # A dict of weights, like {"AA": 0.5}, is a single range.
    if isinstance(ranges, Mapping) and not any(isinstance(x, _WEIGHT) for x in ranges.values()):
        if len(ranges) > _MOST_RANGES:
            raise InputError(f"ranges may hold at most {_MOST_RANGES}, not {len(ranges):,}")
        sources = {text("a name in ranges", key): source for key, source in ranges.items()}
        if len(sources) < len(ranges):
            raise InputError("two of the names in ranges read the same; give each its own")
        whole = {name: read_range(f"ranges[{name!r}]", sources[name]) for name in sources}
    else:
        whole = {"": read_range("ranges", ranges)}
    named = {name: hands.without(dead) for name, hands in whole.items()}
    total = sum((hands.weights for hands in named.values()), np.zeros(1326))  # [combo]
    if total.max() > 1 + _ROUNDING:
        combo = COMBO_NAMES[total.argmax()]
        raise InputError(f"the ranges overlap: {combo} has weight {total.max():g} in all")
    return named


def read_by_card(values: Any) -> Floats:
    """[card of `DECK`]: the numbers, with NaN for none."""
    labels = values.index.to_flat_index() if isinstance(values, pd.Series) else None
    if labels is None or labels.has_duplicates or not labels.isin(CARD_NAMES).all():
        wanted = "a Series with one number a card, labelled like 'As'"
        raise InputError(f"values must be {wanted}, not {brief(values)}")
    return _floats("values", values.reindex(DECK))
