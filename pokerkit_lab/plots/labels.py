"""Curves labelled at their ends, in place of a legend."""

import functools
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from .._core.checks import brief
from .._views import palette
from .._views.table import shorten
from ..errors import InputError
from .captions import captions_of, em_of, plain

_LABEL_SIZE = 9
_GAP = 0.6  # ems, between the axes and a label
_LINE_HEIGHT = 1.22  # ems
_LONGEST_LABEL = 28  # characters


def label_curves(ax: Axes) -> Axes:
    """Write each line's label beside its right end, in its colour, in place of a legend.

    The labels keep clear of each other. One of over 28 characters is cut short. A line in an
    action's colour is labelled in dark ink.

    Parameters
    ----------
    ax
        Axes with lines that were each given a `label`. Lines with none are passed over.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = lab.plots.axes(xlabel="Bet (pots)", ylabel="Equity needed (%)")
    >>> lines = ax.plot([0.5, 1, 2], [25, 33.3, 40], label="to call")
    >>> label_curves(ax) is ax
    True
    >>> plt.close()
    """
    if not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, not {brief(ax)}")
    curves = [line for line in ax.lines if not str(line.get_label()).startswith("_")]
    if not curves:
        raise InputError("no line on these axes has a label; draw each with label=...")
    labels = captions_of(ax).beside
    while labels:  # from an earlier call
        labels.pop().remove()
    for number, curve in enumerate(curves):
        is_pale = str(curve.get_color()) in palette.ACTIONS.values()
        label = ax.annotate(
            plain(shorten(" ".join(str(curve.get_label()).split()), _LONGEST_LABEL)),
            xy=(0, 0),
            xycoords=functools.partial(_place, ax, curves, labels, number),
            xytext=(_GAP, 0),
            textcoords="offset fontsize",
            size=_LABEL_SIZE,
            color=palette.INK if is_pale else curve.get_color(),
            va="center",
        )
        labels.append(label)
    return ax


def _place(ax: Axes, curves: list[Line2D], labels: list[Text], number: int, _renderer: Any) -> Bbox:
    """Where one label goes, in pixels: as near the end of its curve as the others allow."""
    ends = np.array([_end_height(curve) for curve in curves])
    order = ends.argsort(kind="stable")
    em = em_of(labels[0])
    steps = _LINE_HEIGHT * em * np.arange(len(curves))
    # Less these steps, the heights need only never fall. Go halfway between two ways to do that.
    wanted = ends[order] - steps
    pushed_up = np.maximum.accumulate(wanted)
    pushed_down = np.minimum.accumulate(wanted[::-1])[::-1]
    levels = np.minimum((pushed_up + pushed_down) / 2, ax.bbox.y1 - em / 2 - steps[-1])
    heights = np.maximum(levels, ax.bbox.y0) + steps
    return Bbox.from_bounds(ax.bbox.x1, heights[order == number][0], 1, 1)


def _end_height(curve: Line2D) -> float:
    """The height in pixels of the rightmost point that is drawn."""
    points = curve.get_transform().transform(np.asarray(curve.get_xydata()))  # [point, x or y]
    points = points[np.isfinite(points).all(axis=1)]
    return float(points[points[:, 0].argmax(), 1]) if len(points) else 0
