"""Curves labelled at their ends, in place of a legend."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.transforms import Bbox, IdentityTransform

from .._core.arrays import Floats
from .._core.checks import brief
from .._views.table import shorten
from ..errors import InputError
from .captions import captions_for
from .sketches import open_sheet
from .wrapping import LINE_HEIGHT, ems, font_size, plain

_LABEL_SIZE = 9
_GAP = 0.6  # ems, between the axes and a label
_LONGEST_LABEL = 28  # characters


class _EndLabels(Artist):
    """Labels to the right of the axes, each as near the end of its curve as the others allow."""

    def __init__(self, ax: Axes, curves: list[Line2D]) -> None:
        super().__init__()
        self._ax = ax
        self._labels = {curve: _label_for(curve) for curve in curves}
        ax.add_artist(self)
        self.set_clip_on(False)
        widths = [ems(label.get_text(), label) for label in self._labels.values()]
        captions_for(ax).right_ems = max(widths)

    def get_children(self) -> list[Artist]:
        return list(self._labels.values())

    def get_tightbbox(self, renderer: RendererBase | None = None) -> Bbox:
        self._arrange()
        return Bbox.union([label.get_window_extent(renderer) for label in self._labels.values()])

    def draw(self, renderer: RendererBase) -> None:
        self._arrange()
        for label in self._labels.values():
            label.draw(renderer)

    def _arrange(self) -> None:
        """Place the labels, in pixels."""
        box = self._ax.bbox
        curves = sorted(self._labels, key=_end_height)
        em = font_size(self._labels[curves[0]]) * self._ax.figure.dpi / 72
        wanted = [_end_height(curve) for curve in curves]
        heights = _spread(wanted, LINE_HEIGHT * em, box.y0, box.y1 - em / 2)
        for curve, height in zip(curves, heights, strict=True):
            self._labels[curve].set_position((box.x1 + _GAP * em, height))


def _label_for(curve: Line2D) -> Text:
    words = plain(shorten(" ".join(str(curve.get_label()).split()), _LONGEST_LABEL))
    label = Text(text=words, size=_LABEL_SIZE, color=curve.get_color(), va="center")
    label.set(figure=curve.figure, transform=IdentityTransform())
    return label


def _points(curve: Line2D) -> Floats:
    """[point, x or y]: those that are drawn, in pixels."""
    points = curve.get_transform().transform(np.asarray(curve.get_xydata()))
    is_drawn = np.isfinite(points).all(axis=1)
    return np.asarray(points[is_drawn])


def _end_height(curve: Line2D) -> float:
    points = _points(curve)
    return float(points[points[:, 0].argmax(), 1]) if len(points) else 0


def _spread(wanted: list[float], gap: float, lowest: float, highest: float) -> list[float]:
    """Heights in rising order that are `gap` apart, and as near as can be to those wanted."""
    steps = gap * np.arange(len(wanted))
    # Less these steps, the heights need only never fall: neighbours that would are pooled.
    pools: list[list[float]] = []
    for height in np.array(wanted) - steps:
        pools.append([height])
        while len(pools) > 1 and np.mean(pools[-2]) > np.mean(pools[-1]):
            last = pools.pop()
            pools[-1] += last
    levels = [np.mean(pool) for pool in pools for _ in pool]
    within = np.maximum(np.minimum(levels, highest - steps[-1]), lowest)
    return list(within + steps)


def label_curves(ax: Axes) -> Axes:
    """Write each line's label beside its right end, in its colour, in place of a legend.

    The labels keep clear of each other at any size. One of over 28 characters is cut short.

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
    if open_sheet():  # a page labels its curves itself
        return ax
    if not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, not {brief(ax)}")
    curves = [line for line in ax.lines if not str(line.get_label()).startswith("_")]
    if not curves:
        raise InputError("no line on these axes has a label; draw each with label=...")
    for earlier in ax.findobj(_EndLabels):
        earlier.remove()
    _EndLabels(ax, curves)
    return ax
