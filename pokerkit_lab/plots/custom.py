"""Plots of the user's own numbers: curves, and sampled estimates beside their exact values."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import is_color_like, to_hex
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import (
    LARGEST_NUMBER,
    amount,
    brief,
    first_items,
    flag,
    floats,
    list_of,
    number,
    one_of,
    text,
)
from .._views import DASHES, Axis, Caption, Curve, Curves, palette
from .._views.table import shorten
from ..errors import InputError
from .arguments import read_limits
from .drawing import plot

_MOST_POINTS = 10_000
_MOST_CURVES = 40
_MOST_TICKS = 200
_BAR_WIDTH = 0.6  # in the unit of x
_MOST_NAMED = 40  # estimates
_LONGEST_NAME = 32  # characters
_WIDE_SPAN = 50  # numbers that grow by so many times go on a log axis


def curve(
    x: "ArrayLike | Iterable[str]",
    y: ArrayLike,
    *,
    shape: str = "line",
    label: str = "",
    color: str = palette.LINES["blue"],
    dashes: str = "-",
    marker: str = "",
    width: float | None = None,
) -> Curve:
    """A line, some dots or some bars, as plain data for `curves`.

    Parameters
    ----------
    x
        Up to 10,000 numbers. Or names, such as seats, which stand at 0, 1, 2 and so on.
    y
        A number for each. NaN is a gap.
    shape
        "line", "dots" or "bars". A line of one point is a dot.
    label
        What to write at its right end; or if some bars have a label, in a legend.
    color
        Such as one of `COLORS`.
    dashes
        Of a line: "-", "--", "-." or ":".
    marker
        For each point: "" for none, "." for a small dot, or "o".
    width
        Of a line, in points. Of a bar, in the unit of `x`; by default 0.6.

    Returns
    -------
    The curve.

    Examples
    --------
    >>> curve(["SB", "BB"], [58, 37], shape="bars").x.tolist()
    [0.0, 1.0]
    """
    given = first_items("x", x, _MOST_POINTS + 1, "a list of numbers or of names")
    names = given if all(isinstance(each, str) for each in given) else []
    across = _read_numbers("x", range(len(names)) if names else given, with_gaps=True)
    up = _read_numbers("y", y, with_gaps=True)
    if len(up) != len(across):
        raise InputError(f"y must hold {len(across):,} numbers, as x does, not {len(up):,}")
    if not isinstance(color, str) or not is_color_like(color):
        raise InputError(f"color must be a colour such as '#0072B2' or 'red', not {brief(color)}")
    kind: Any = one_of("shape", shape, ("line", "dots", "bars"))
    marker = one_of("marker", marker, ("", ".", "o"))
    if kind == "line" and len(up) == 1:
        kind = "dots"
    usual_width = _BAR_WIDTH if kind == "bars" else None
    return Curve(
        label=text("label", label),
        x=across,
        y=up,
        color=color if color.startswith("#") else to_hex(color),
        shape=kind,
        dashes=one_of("dashes", dashes, DASHES),
        width=usual_width if width is None else amount("width", width, positive=True),
        marker=(marker or "o") if kind == "dots" else marker,
        items=[text("a name in x", name) for name in names],
    )


def _read_numbers(name: str, given: object, *, with_gaps: bool = False) -> Floats:
    """One number, or a row of them. NaN is allowed only `with_gaps`."""
    numbers = np.atleast_1d(floats(name, given, _MOST_POINTS))
    is_allowed = (np.abs(numbers) <= LARGEST_NUMBER) | (np.isnan(numbers) & with_gaps)
    if numbers.ndim > 1 or not len(numbers) or not is_allowed.all():
        raise InputError(f"{name} must be finite numbers in one row, not {brief(given)}")
    return numbers


@plot
def curves(
    series: Iterable[Curve],
    *,
    xlabel: str = "",
    ylabel: str = "",
    xlim: tuple[float, float] | None = None,
    ylim: tuple[float, float] | None = None,
    xticks: Sequence[float] | None = None,
) -> Curves:
    """Lines, dots and bars of your own numbers, on one pair of axes.

    Parameters
    ----------
    series
        A list of 1 to 40 of what `curve` returns. Those that have names must have the same ones.
    xlabel, ylabel, footnote, title, subtitle
        Plain text.
    xlim, ylim
        The low and high ends of an axis. By default, they suit the numbers.
    xticks
        Up to 200 numbers to print along the x axis, if it has no names.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> ax = curves([curve(["SB", "BB"], [58, 37], shape="bars")], ylabel="All-in (% of hands)")
    >>> [label.get_text() for label in ax.get_xticklabels()]
    ['SB', 'BB']
    >>> plt.close()
    """
    wanted = f"a list of 1 to {_MOST_CURVES} curves, each from plots.curve"
    listed = list_of("series", series, wanted, _MOST_CURVES, kind=Curve)
    name_lists = {tuple(each.items) for each in listed if each.items and each.shape != "steps"}
    if len(name_lists) > 1:
        raise InputError("the curves in series have different names; give each the same x")
    names = next(iter(name_lists), ())
    ticks: Sequence[float] = range(len(names))
    if xticks is not None and not names:
        given = floats("xticks", xticks, _MOST_TICKS).ravel()
        ticks = [number("a tick in xticks", tick) for tick in given]
    x = Axis(text("xlabel", xlabel), read_limits("xlim", xlim), ticks, names)
    y = Axis(text("ylabel", ylabel), read_limits("ylim", ylim))
    return Curves(tuple(listed), Caption(), x, y)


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
    footnote = "Dots are sampled, with bars of two standard errors. The line is exact."
    return Caption(f"{subject} within two standard errors of the exact value", "", footnote)


def _suits_a_log_axis(places: Floats) -> bool:
    is_evenly_spaced = len(np.unique(np.diff(np.unique(places)).round(9))) <= 1
    return bool(0 < _WIDE_SPAN * places.min() <= places.max()) and not is_evenly_spaced
