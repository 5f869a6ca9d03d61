"""Drawing `Bars`."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from .._views import palette
from .._views.bars import Bars
from . import canvas, sizing
from .captions import captions_for
from .numbers import record
from .sketches import open_sheet

_ROW_INCHES = 0.24
_AXIS_LENGTH = 1.35  # as a multiple of the longest bar, which leaves room for its label
_BAR_HEIGHT = 0.62  # of a row
_BESIDE_DROP = 0.43  # of a row: from the middle of a bar to the thin one beneath it
_COLUMN_EMS = 4.6  # the width of a column of numbers
_HEADER_EMS = 1.3


def draw_bars(view: Bars, ax: Axes | None, title: object, subtitle: object) -> Axes:
    """Draw bars with their captions, on `ax` or in a new figure that is just tall enough."""
    if sheet := open_sheet():
        return sheet.keep(view, ax, title, subtitle)
    is_new = ax is None
    ax = canvas.captioned(view.caption, title, subtitle, xlabel=view.axis, ax=ax)
    canvas.name_rows(ax, [bar.name for bar in view.bars])
    ax.set_xlim(0, _AXIS_LENGTH * view.longest)
    handles: list[Artist] = []
    ends = np.zeros(len(view.bars))  # of what is drawn so far
    for key in view.keys:
        rows = [row for row, bar in enumerate(view.bars) if key in bar.segments]
        lengths = [view.bars[row].segments[key] for row in rows]
        group = ax.barh(rows, lengths, _BAR_HEIGHT, ends[rows], color=key.color, label=key.label)
        ends[rows] += lengths
        drawn = {name: np.array(column)[rows] for name, column in view.exported.items()}
        record(group[0], {"drawn": drawn})
        handles.append(group[0])
    labels = [key.label for key in view.keys]
    if view.beside is not None:
        handles.append(_draw_beside(ax, view))
        labels.append(view.beside.label)
    _write_numbers(ax, view)
    canvas.legend(ax, handles, labels)
    sizing.make_room(ax, _ROW_INCHES * (len(view.bars) + 0.2), is_new=is_new)
    return ax


def _draw_beside(ax: Axes, view: Bars) -> Artist:
    """A thin bar beneath each of the others."""
    assert view.beside is not None
    lengths = [bar.beside or 0 for bar in view.bars]
    rows = np.arange(len(lengths)) + _BESIDE_DROP
    lines = ax.hlines(rows, 0, lengths, color=view.beside.color, linewidth=1.6)
    record(lines)  # their numbers are among the `exported`
    return lines


def _write_numbers(ax: Axes, view: Bars) -> None:
    """Each bar's label at its end, and its details in columns to the right of the axes."""
    for row, bar in enumerate(view.bars):
        canvas.annotate(ax, bar.label, (bar.percent, row), (0.4, 0), ha="left")
    for place, heading in enumerate(view.headings):
        right = _COLUMN_EMS * (place + 1)
        look: dict[str, Any] = {"ha": "right", "color": palette.SOFT_INK}
        canvas.annotate(ax, heading, (1, 1), (right, 0.7), xycoords="axes fraction", **look)
        for row, bar in enumerate(view.bars):
            beside_row = ("axes fraction", "data")
            canvas.annotate(
                ax, bar.details[place], (1, row), (right, 0), xycoords=beside_row, **look
            )
    captions = captions_for(ax)
    captions.header_ems = _HEADER_EMS
    captions.right_ems = _COLUMN_EMS * len(view.headings)
