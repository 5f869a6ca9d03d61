"""A copy of a figure at the size of a column, a page or a slide, with text that is legible."""

import copy
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text

from .._core.checks import one_of

SIZES = {"column": 3.5, "page": 7.0, "slide": 40 / 3}  # inches wide
_SLIDE_HEIGHT = 7.5  # inches, which makes it 16:9
_MOST_TEXT_GAIN = 1.45  # text never grows by more than this, relative to a shrinking figure


def resized(figure: Figure, size: str) -> Figure:
    """A copy of a figure in one of the `SIZES`."""
    width = SIZES[one_of("size", size, SIZES)]
    figure = _copy(figure)
    old_width, old_height = figure.get_size_inches()
    if size == "column":
        old_width, old_height = _stack_panels(figure)

    if size == "slide":
        scale = min(width / old_width, _SLIDE_HEIGHT / old_height)
        height = _SLIDE_HEIGHT
    else:
        scale = width / old_width
        # A geometric mean, three parts plot to one part text: larger text needs more height.
        height = old_height * (scale**3 * _text_scale(scale)) ** 0.25
    figure.set_size_inches(width, height)
    _scale_text_and_lines(figure, _text_scale(scale))
    return figure


def _text_scale(scale: float) -> float:
    """Text grows with a figure, but shrinks by the square root: a column keeps about 7 points."""
    if scale >= 1:
        return scale
    square_root: float = scale**0.5
    return min(square_root, _MOST_TEXT_GAIN * scale)


def _stack_panels(figure: Figure) -> tuple[float, float]:
    """Put the panels of a single grid one above another.

    Returns the figure's width and height, in inches, at which each panel would keep its size.
    """
    width, height = figure.get_size_inches()
    panels: list[Any] = list(figure.subfigs) or [ax for ax in figure.axes if ax.get_subplotspec()]
    # A subfigure has no public way to its place in the grid.
    grids = {panel._subplotspec.get_gridspec() for panel in panels}
    if len(grids) != 1:
        return width, height
    rows, columns = grids.pop().get_geometry()
    stack = figure.add_gridspec(len(panels), 1)
    for row, panel in enumerate(panels):
        panel._subplotspec = stack[row]
    return width / columns, len(panels) / rows * height


def _scale_text_and_lines(figure: Figure, factor: float) -> None:
    """Multiply every font size, line width and marker size."""
    every_axis = [axis for ax in figure.findobj(Axes) for axis in (ax.xaxis, ax.yaxis)]
    ticks_of = {axis: axis.get_major_ticks() for axis in every_axis}
    # In sets, so that an artist that is found twice is scaled once.
    for text in set(figure.findobj(Text)):
        text.set_fontsize(factor * float(text.get_fontsize()))
    for line in set(figure.findobj(Line2D)):
        line.set_linewidth(factor * line.get_linewidth())
        line.set_markersize(factor * line.get_markersize())
    for patch in set(figure.findobj(Patch)):
        patch.set_linewidth(factor * patch.get_linewidth())
    # Ticks that matplotlib makes later must match those that have been scaled.
    for axis, ticks in ticks_of.items():
        if ticks:
            axis.set_tick_params(which="both", labelsize=ticks[0].label1.get_fontsize())


def _copy(figure: Figure) -> Figure:
    """A copy that pyplot knows nothing of."""
    manager = figure.canvas.manager
    figure.canvas.manager = None
    try:
        return copy.deepcopy(figure)
    finally:
        figure.canvas.manager = manager
