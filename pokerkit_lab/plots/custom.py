"""Plots of the user's own numbers, and several views side by side."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.colors import is_color_like, to_hex
from numpy.typing import ArrayLike

from .._core.arrays import Floats
from .._core.checks import LARGEST_NUMBER, amount, brief, first_items, floats, number, one_of, text
from .._views import palette
from .._views.curves import DASHES, Axis, Curve, Curves
from .._views.panels import Panels, View
from .._views.words import Caption
from ..errors import InputError
from .arguments import read_limits
from .drawing import plot

_MOST_POINTS = 10_000
_MOST_CURVES = 40
_MOST_TICKS = 200
_MOST_PANELS = 12
_BAR_WIDTH = 0.6  # in the unit of x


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
    across = _read_points("x", range(len(names)) if names else given)
    up = _read_points("y", y)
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


def _read_points(name: str, given: object) -> Floats:
    numbers = floats(name, given, _MOST_POINTS)
    if numbers.ndim != 1 or not len(numbers) or (np.abs(numbers) > LARGEST_NUMBER).any():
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
    listed = _read_list("series", series, Curve, _MOST_CURVES, "curves, each from plots.curve")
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
    return Curves(listed, Caption(), x, y)


@plot
def side_by_side(views: Iterable[View]) -> Panels:
    """A new figure of several views, up to three in a row, under one title and subtitle.

    Parameters
    ----------
    views
        A list of 1 to 12, each from the `view` of a plot that has one panel.
    title, subtitle, footnote
        Plain text for the whole figure. A result's `spot` makes a good subtitle.

    Returns
    -------
    The axes of each view.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> views = [lab.plots.range_grid.view(hands, title=hands) for hands in ("10%", "20%")]
    >>> [ax.get_title() for ax in side_by_side(views, title="Two ranges")]
    ['10%', '20%']
    >>> plt.close()
    """
    listed = _read_list("views", views, View, _MOST_PANELS, "views, each of one panel")
    return Panels(listed, Caption())


def _read_list(name: str, given: object, kind: Any, most: int, nouns: str) -> tuple[Any, ...]:
    wanted = f"a list of 1 to {most} {nouns}"
    listed = first_items(name, given, most + 1, wanted)
    if not 1 <= len(listed) <= most or not all(isinstance(each, kind) for each in listed):
        raise InputError(f"{name} must be {wanted}, not {brief(given)}")
    return tuple(listed)
