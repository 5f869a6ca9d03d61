"""Sampled estimates beside the exact values that they should be near."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import LARGEST_NUMBER, brief, flag, floats, text
from .._views import palette, words
from .._views.curves import Axis, Curve, Curves
from .._views.table import shorten
from .._views.words import Caption
from ..errors import InputError
from .drawing import plot

_MOST_ESTIMATES = 10_000
_MOST_NAMED = 40
_LONGEST_NAME = 32  # characters
_WIDE_SPAN = 50  # numbers that grow by so many times go on a log axis


@plot
def estimates(
    sampled: "ArrayLike | pd.Series",
    *,
    stderr: "ArrayLike | pd.Series",
    exact: "ArrayLike | pd.Series",
    label: str = "",
    difference: bool = False,
) -> Curves:
    """Estimates as dots with bars of two standard errors, and their exact values as a line.

    Parameters
    ----------
    sampled
        Up to 10,000 estimates. The index of a Series says what each is of, and its name labels
        that axis: numbers, such as trials or stacks, or up to 40 names, such as seats.
    stderr, exact
        One number for all, or one for each estimate. A Series is matched by its labels.
    label
        What is estimated, with its unit.
    difference
        Whether to draw each estimate less its exact value, which makes small errors visible.
    title
        Plain text, or "" for none. By default, how many of the bars reach the exact value.
    subtitle, footnote
        Plain text. A result's `spot` makes a good subtitle.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. Numbers in the index run across, and names run down.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pandas as pd
    >>> sampled = pd.Series({100: 49.0, 1000: 55.1, 10_000: 51.7}).rename_axis("Trials")
    >>> estimates(sampled, stderr=[5, 1.5, 0.5], exact=52, label="Equity (%)").get_title()
    '2 of 3 estimates are within two standard errors of the exact value'
    >>> plt.close()
    """
    values = _read_numbers("sampled", sampled)
    index = _labels(sampled, len(values))
    errors = _read_for_each("stderr", stderr, index, by_label=_is_labelled(sampled))
    truths = _read_for_each("exact", exact, index, by_label=_is_labelled(sampled))
    if (errors < 0).any():
        raise InputError(f"stderr cannot be negative, as in {brief(stderr)}")
    is_named = index.dtype.kind not in "iuf"
    if is_named and len(index) > _MOST_NAMED:
        raise InputError(f"sampled may have at most {_MOST_NAMED} names, not {len(index):,}")
    label = text("label", label)
    caption = _caption(np.abs(values - truths) <= 2 * errors)
    if flag("difference", difference):
        label = f"{label or 'Value'}: sampled − exact"
        values = values - truths
        truths = np.zeros_like(truths)

    of_what = text("the name of sampled's index", index.name)
    places = (
        np.arange(0.0, len(index)) if is_named else _read_numbers("the index of sampled", index)
    )
    dots = Curve(
        label="",
        x=places,
        y=values,
        color=palette.LINES["red"],
        shape="dots",
        marker="o" if len(index) <= _MOST_NAMED else ".",
        whiskers=(values - 2 * errors, values + 2 * errors),
        exported={"series": "sampled"},
    )
    order = np.argsort(places)
    line = Curve(
        "", places[order], truths[order], palette.INK, width=1, exported={"series": "exact"}
    )
    if is_named:
        names = [" ".join(str(name).split()) for name in index]
        curves = (_in_rows(dots, names), _in_rows(replace(line, shape="dots", marker="|"), names))
        rows = Axis(
            of_what, None, places.tolist(), [shorten(name, _LONGEST_NAME) for name in names]
        )
        return Curves(curves, caption, Axis(label), rows)
    if np.ptp(places) == 0:  # a line needs two places
        line = replace(line, marker="_")
    x = Axis(of_what, is_log=_suits_a_log_axis(places))
    return Curves((dots, line), caption, x, Axis(label))


def _in_rows(curve: Curve, names: list[str]) -> Curve:
    """The same points with x and y swapped, each named in a CSV."""
    return replace(curve, x=curve.y, y=curve.x, exported={**curve.exported, "item": names})


def _is_labelled(sampled: object) -> bool:
    """Whether this is a Series with an index of its own, rather than pandas' row numbers."""
    if not isinstance(sampled, pd.Series):
        return False
    return sampled.index.name is not None or not sampled.index.equals(pd.RangeIndex(len(sampled)))


def _labels(sampled: Any, count: int) -> pd.Index:
    """What each estimate is of. With no labels, they are numbered from 1."""
    index: pd.Index = pd.RangeIndex(1, count + 1) if count > 1 else pd.Index(["estimate"])
    return sampled.index if _is_labelled(sampled) else index


def _read_numbers(name: str, given: object) -> Floats:
    numbers = np.atleast_1d(floats(name, given, _MOST_ESTIMATES))
    if numbers.ndim > 1 or not len(numbers) or not (np.abs(numbers) <= LARGEST_NUMBER).all():
        raise InputError(f"{name} must be finite numbers in one row, not {brief(given)}")
    return numbers


def _read_for_each(name: str, given: object, index: pd.Index, *, by_label: bool) -> Floats:
    """[estimate]: from one number for all, a list, or a Series that has their labels."""
    if by_label and isinstance(given, pd.Series) and not given.index.equals(index):
        if given.index.has_duplicates or not index.isin(given.index).all():
            raise InputError(f"{name} must have each label of sampled, and none twice")
        given = given.reindex(index)
    numbers = _read_numbers(name, given)
    if len(numbers) not in (1, len(index)):
        raise InputError(f"{name} must be one number or {len(index):,}, not {len(numbers):,}")
    return np.broadcast_to(numbers, len(index))


def _caption(is_close: Any) -> Caption:
    if len(is_close) == 1:
        subject = "The estimate is" if is_close[0] else "The estimate is not"
    else:
        subject = f"{is_close.sum():,} of {len(is_close):,} estimates are"
    footnote = words.sentences(
        "Dots are sampled, with bars of two standard errors", "The line is exact"
    )
    return Caption(f"{subject} within two standard errors of the exact value", "", footnote)


def _suits_a_log_axis(places: Floats) -> bool:
    is_evenly_spaced = len(np.unique(np.diff(np.unique(places)).round(9))) <= 1
    return bool(0 < _WIDE_SPAN * places.min() <= places.max()) and not is_evenly_spaced
