"""A table's headings and cells as a reader should see them, before any markup."""

import math
import re
import sys
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd

from .._views import words
from .._views.columns import PLAIN, DescribedSpot, Quantity, describe

MISSING = "—"
STDERR = "± s.e."
NUMBER = re.compile(r"[-+]?(0|[1-9][\d,]*)(\.\d+)?(e[-+]\d+)?")

_MOST_DECIMALS = 6
_NOISE_DECIMALS = 9  # what our own numbers have beyond these is rounding error
_STEPS = 1000  # into which its last digit cuts an amount, which then has four figures
_WRITTEN_OUT = (1e-4, 1e15)  # smaller or larger floats get an exponent
_GROUPED_FROM = 10_000  # so that a year has no comma
_NO_SPOT = describe(pd.DataFrame(), "").attrs["spot"]


class Number(str):
    """A cell that is a number, and not text that looks like one."""


def from_rows(rows: list[list[str]]) -> list[list[str]]:
    """[column, row]: the text that a result shows in a notebook."""
    return [
        [
            _heading(re.sub(r"^ev\b", "EV", heading), PLAIN),
            *(Number(cell) if NUMBER.fullmatch(cell) else cell for cell in cells),
        ]
        for heading, *cells in zip(*rows, strict=True)
    ]


def from_pandas(table: "pd.DataFrame | pd.Series") -> tuple[list[list[str]], str]:
    """[column, row], with the index and the headings; and the caption, if the numbers are ours."""
    given = table.attrs.get("spot")
    spot = given if isinstance(given, DescribedSpot) else _NO_SPOT
    frame = pd.DataFrame(table.rename("") if table.ndim == 1 and table.name is None else table)
    keys = spot.table.index.names
    if frame.index.names == [None] and frame.columns.is_unique and set(keys) <= set(frame) - {None}:
        frame = frame.set_index(keys)  # as it was before `reset_index`
    times = _times(frame, spot)
    turned = _times(frame.T, spot) if set(frame.index) & set(spot.table) else {}
    is_turned = np.count_nonzero([*turned.values()]) > np.count_nonzero([*times.values()])
    if is_turned:
        frame, times = frame.T, turned
    is_ours = bool(times) and all(times.values())

    columns = _index_columns(frame, spot, is_ours)
    across = _text(tuple(name for name in frame.columns.names if name is not None))
    if across and columns:  # the corner names the rows, and then the columns
        names = [columns[-1][0], _heading(across, PLAIN) if times else across]
        columns[-1][0] = " / ".join(filter(None, reversed(names) if is_turned else names))
    columns += _data_columns(frame, spot, times)
    if is_turned:
        columns = list(map(list, zip(*columns, strict=True)))
    return columns, words.sentences(spot.rest.title, spot) if is_ours else ""


def _times(frame: pd.DataFrame, spot: DescribedSpot) -> dict[int, int]:
    """`spot.times`, by the place of each column that has one of our labels."""
    keys_of_concat: list[Any] = list(range(frame.index.nlevels - spot.table.index.nlevels))
    labels = set(spot.table)
    return {
        place: spot.times(label, values.droplevel(keys_of_concat).infer_objects())
        for place, (label, values) in enumerate(frame.items())
        if label in labels
    }


def _index_columns(frame: pd.DataFrame, spot: DescribedSpot, is_ours: bool) -> list[list[str]]:
    """A column for each level, unless the index only numbers the rows."""
    index, keys = frame.index, spot.table.index.names
    is_numbered = index.names == [None] and index.dtype.kind == "i"
    if is_numbered and (keys == [None] if is_ours else sorted(index) == list(range(len(index)))):
        return []
    columns = []
    for level, name in enumerate(keys[-1:] if is_ours and index.names == [None] else index.names):
        labels = index.get_level_values(level)
        quantity = spot.named.get(name, PLAIN) if is_ours else PLAIN
        heading = "" if name is None else _heading(name, quantity) if name in keys else _text(name)
        columns.append([heading, *_cells(100 * labels if quantity.is_share else labels)])
    return columns


def _data_columns(
    frame: pd.DataFrame, spot: DescribedSpot, times: dict[int, int]
) -> list[list[str]]:
    """Each column, and beside any that was sampled, its standard errors."""
    held = {place: spot.named.get(frame.columns[place], spot.rest) for place in times}
    sampled = {place for place in times if times[place] and held[place].is_sampled}
    moved = {held[place].stderr.name for place in sampled}  # to stand beside their figures
    the_rest = spot.table.loc[:, [label not in spot.named for label in spot.table]]
    usual = _decimals(spot.rest, the_rest)
    columns = []
    for place, (label, values) in enumerate(frame.items()):
        if not times.get(place) or spot.table[label].dtype.kind not in "iuf":
            name = _heading(label, held[place]._replace(unit="")) if place in held else _text(label)
            columns.append([name, *_cells(values)])
        elif place in sampled or label not in moved:
            quantity = held[place]
            decimals = _decimals(quantity, spot.table[[label]]) if label in spot.named else usual
            figures = values.infer_objects() * (quantity.scale // times[place])
            columns.append([_heading(label, quantity), *_cells(figures, decimals)])
        if place in sampled:  # rounded up, so that none reads as 0
            errors = quantity.scale * quantity.stderr.reindex(values.index.get_level_values(-1))
            steps = np.ceil(np.round(errors * 10**decimals, _NOISE_DECIMALS))
            shown = steps.mask(values.isna().to_numpy()) / 10**decimals
            columns.append([STDERR, *_cells(shown, decimals)])
    return columns


def _decimals(quantity: Quantity, original: pd.DataFrame) -> int:
    """As many as the errors support, or else enough to tell our numbers apart."""
    if quantity.is_sampled:
        return _decimals_to_show(quantity.scale * quantity.stderr[quantity.stderr > 0].median())
    numbers = quantity.scale * original.select_dtypes("number").to_numpy(float)
    sizes = np.abs(numbers[np.isfinite(numbers)]).round(_NOISE_DECIMALS)
    largest = sizes.max(initial=0) or quantity.scale
    if quantity.is_share:
        wanted = max(_decimals_to_show(largest / 10), quantity.decimals)
    else:
        wanted = min(
            _decimals_in(sizes), max(_decimals_to_show(largest / _STEPS), quantity.decimals)
        )
    supported = quantity.scale * np.fmax(quantity.error, 10**-_NOISE_DECIMALS)
    return min(wanted, _decimals_to_show(supported))


def _decimals_to_show(amount: float) -> int:
    """The decimals that reach an amount's first digit."""
    return int(np.clip(np.ceil(round(-np.log10(amount), _NOISE_DECIMALS)), 0, _MOST_DECIMALS))


def _decimals_in(sizes: Any) -> int:
    """The fewest decimals that spell all these numbers; or one over the most that we print."""
    fractions, rounding = sizes % 1, 4 * np.finfo(float).eps * sizes
    fits = [
        (abs(fractions - fractions.round(n)) <= rounding).all() for n in range(_MOST_DECIMALS + 1)
    ]
    return [*fits, True].index(True)


def _heading(label: Any, quantity: Quantity) -> str:
    """Such as "Equity (% of pot)". A user's name, such as "iPoker", keeps its small letter."""
    name = re.sub(r"^(?!bb$)[a-z-]{2,}\b", lambda word: word[0].capitalize(), _text(label))
    return (quantity.name or name) + (f" ({quantity.unit})" if quantity.unit else "")


def _cells(values: "pd.Series | pd.Index", decimals: int | None = None) -> list[str]:
    """Anything as text. The numbers share one count of decimals: by default, what they need."""
    sizes = np.array([abs(float(cell)) for cell in values if _is_number(cell) and cell] or [1.0])
    decimals = _decimals_in(sizes) if decimals is None else decimals
    is_tiny = decimals > _MOST_DECIMALS and np.median(sizes) < _WRITTEN_OUT[0]
    if is_tiny or (sizes.max() >= _WRITTEN_OUT[1] and values.dtype.kind not in "iu"):
        return [Number(f"{cell:z.3e}") if _is_number(cell) else _text(cell) for cell in values]
    if decimals > _MOST_DECIMALS:
        least = sizes.min(initial=1, where=sizes >= 10**-_MOST_DECIMALS)  # which must not read as 0
        decimals = _decimals_to_show(min(np.median(sizes) / _STEPS, least))
    spec = f"z{',' if sizes.max() >= _GROUPED_FROM else ''}.{decimals}f"
    # As a float, a long whole number would change its last digits.
    exact = (Decimal(int(x)) if isinstance(x, int | np.integer) else x for x in values)
    return [
        Number(format(number, spec)) if _is_number(cell) else _text(cell)
        for cell, number in zip(values, exact, strict=True)
    ]


def _is_number(cell: Any) -> bool:
    """Whether it is finite, and fits a float."""
    if isinstance(cell, int | np.integer):
        return not isinstance(cell, bool) and int(cell).bit_length() < sys.float_info.max_exp
    return isinstance(cell, float | np.floating | Decimal) and math.isfinite(cell)


def _text(cell: Any) -> str:
    """A label, or a cell that is not a finite number."""
    match cell:
        case tuple():
            return ", ".join(filter(None, map(_text, cell)))
        case _ if pd.isna(cell) is True:
            return MISSING
        case bool() | np.bool_():
            return "yes" if cell else "no"
        case float() | np.floating():
            return f"{cell:.10g}".replace("-inf", "−inf").replace("inf", "∞")
        case pd.Timestamp():
            return str(cell).removesuffix(" 00:00:00")
    return str(cell)
