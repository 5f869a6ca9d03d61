"""A copy of a figure at the size of a column, a page or a slide, with text that can be read there."""

import copy
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text

from .._core.checks import one_of

SIZES = {"column": 3.5, "page": 7.0, "slide": 40 / 3}  # inches wide
_SLIDE_HEIGHT = 7.5


def resized(figure: Figure, size: str) -> Figure:
    """Text grows with a figure, but shrinks only by the square root, so that a column keeps about 7 points."""
    width, (old_width, old_height) = SIZES[one_of("size", size, SIZES)], figure.get_size_inches()
    figure, rows = _copy(figure), 1.0
    panels: list[Any] = list(figure.subfigs) or [ax for ax in figure.axes if ax.get_subplotspec()]
    grids = {panel._subplotspec.get_gridspec() for panel in panels}  # a subfigure has no public way to its place
    if size == "column" and len(grids) == 1:
        (down, across), column = grids.pop().get_geometry(), figure.add_gridspec(len(panels), 1)
        for row, panel in enumerate(panels):
            panel._subplotspec = column[row]
        old_width, rows = old_width / across, len(panels) / down
    scale = min(width / old_width, _SLIDE_HEIGHT / old_height) if size == "slide" else width / old_width
    factor = max(scale, min(scale**0.5, 1.45 * scale))
    figure.set_size_inches(width, _SLIDE_HEIGHT if size == "slide" else rows * old_height * (scale**3 * factor) ** 0.25)
    everywhere = figure.findobj(Axes)
    ticks = [(axis, axis.get_major_ticks()) for ax in everywhere for axis in (ax.xaxis, ax.yaxis)]
    for text in set(figure.findobj(Text)):
        text.set_fontsize(factor * float(text.get_fontsize()))
    for line in set(figure.findobj(Line2D)):
        line.set(linewidth=factor * line.get_linewidth(), markersize=factor * line.get_markersize())
    for patch in set(figure.findobj(Patch)):
        patch.set_linewidth(factor * patch.get_linewidth())
    for axis, made in ticks:  # for those that are yet to be made
        if made:
            axis.set_tick_params(which="both", labelsize=made[0].label1.get_fontsize())
    return figure


def _copy(figure: Figure) -> Figure:
    """One that pyplot knows nothing of."""
    manager, figure.canvas.manager = figure.canvas.manager, None
    try:
        return copy.deepcopy(figure)
    finally:
        figure.canvas.manager = manager
