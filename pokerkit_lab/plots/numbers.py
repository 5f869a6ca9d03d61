"""The numbers behind any figure, read back from what was drawn."""

from collections.abc import Iterator
from itertools import compress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.container import BarContainer, ErrorbarContainer
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, StepPatch
from matplotlib.ticker import ScalarFormatter

from .._core.arrays import Floats
from .._core.checks import brief
from ..errors import InputError
from .sizing import is_colorbar

Drawing = Axes | Figure | list[Axes]
Columns = dict[str, Any]  # one series' part of the table, by the name of the column

_COLUMN_ORDER = ["panel", "series", "item", "x", "y", "x_low", "x_high", "y_low", "y_high", "value"]
_TICK_DECIMALS = 9  # a bar's middle is rounded to this, to match its tick despite rounding error
_BOUNDS = {"": "", "_low": ", low", "_high": ", high"}  # how a column's name and heading end
_NO_WHISKER = np.full((2, 2), np.nan)
_RECORDED: WeakKeyDictionary[Artist, tuple[Columns, ...]] = WeakKeyDictionary()


def record(artist: Artist, *series: Columns) -> None:
    """Say what an artist's numbers are, where its shape would not tell. Decoration has none.

    Under "drawn", a series may have more columns for the CSV, by headings that give their units.
    """
    _RECORDED[artist] = series


def figure_of(drawing: Drawing) -> Figure:
    """The whole figure that some axes belong to."""
    if isinstance(drawing, list) and drawing:
        drawing = drawing[0]
    if not isinstance(drawing, Axes | Figure):
        raise InputError(f"expected matplotlib axes or a figure, not {brief(drawing)}")
    parent = drawing.figure  # which may be only a subfigure
    assert parent is not None
    return parent.figure


def numbers(drawing: Drawing) -> pd.DataFrame:
    """The numbers behind a figure: a row for each point, bar or cell.

    Parameters
    ----------
    drawing
        Any matplotlib figure, or axes or a list of them. The whole of their figure is read.

    Returns
    -------
    A table with those of these columns that something fills. `panel` counts the axes from 1, if
    there are several; `series` is the legend's label; `item` names a hand, combo or card; `x`, `y`
    and their bounds, such as `x_low` and `x_high`, are in the axes' units; `value` is what a colour
    stands for.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> figure, ax = plt.subplots()
    >>> lines = ax.plot([0.5, 2], [25, 40], label="pot odds")
    >>> numbers(ax)
         series    x   y
    0  pot odds  0.5  25
    1  pot odds  2.0  40
    >>> plt.close()
    """
    table = numbers_with_units(drawing)
    return table[[column for column in _COLUMN_ORDER if column in table]]


def numbers_with_units(drawing: Drawing) -> pd.DataFrame:
    """`numbers`, and then the same again as they were drawn, under the figure's own labels."""
    panels = [ax for ax in figure_of(drawing).axes if not is_colorbar(ax)]
    tables = []
    for panel, ax in enumerate(panels, 1):
        for count, (label, columns) in enumerate(_series(ax), 1):
            # An underscore is matplotlib's sign for "not in the legend".
            name = columns.get("series", "" if str(label).startswith("_") else label)
            columns["series"] = name or f"series {count}"
            if len(panels) > 1:
                columns["panel"] = panel
            drawn = _by_axis_label(ax, columns) | columns.pop("drawn", {})
            headed = {heading: drawn[heading] for heading in drawn if heading not in _COLUMN_ORDER}
            tables.append(pd.DataFrame(columns | headed))
    if not tables:
        return pd.DataFrame(columns=["series"])
    table = pd.concat(tables, ignore_index=True)
    standard = [column for column in _COLUMN_ORDER if column in table]
    return table[standard + [column for column in table if column not in standard]]


def _by_axis_label(ax: Axes, columns: Columns) -> Columns:
    """A series' positions under the labels of the axes, and any colours under their bar's."""
    labels = {"x": ax.get_xlabel(), "y": ax.get_ylabel()}
    if labels["x"] and labels["x"] == labels["y"]:
        labels = {name: f"{label}, {name}" for name, label in labels.items()}
    for mapped in (*ax.collections, *ax.images):
        if mapped.colorbar is not None:
            labels["value"] = mapped.colorbar.ax.get_xlabel() or mapped.colorbar.ax.get_ylabel()
    headed = {}
    for name, label in labels.items():
        heading = " ".join(label.split()).replace(r"\$", "$")  # as it was before it was set
        for ending, words in _BOUNDS.items():
            if heading and name + ending in columns:
                headed[heading + words] = columns[name + ending]
    return headed


def _series(ax: Axes) -> Iterator[tuple[object, Columns]]:
    """The label and the numbers of each thing that is drawn on these axes."""
    already_read: set[Artist] = set()
    for group in ax.containers:
        if isinstance(group, BarContainer):
            already_read.update(group.get_children())
            [recorded] = _RECORDED.get(group[0], [{}]) if group else [{}]
            yield group.get_label(), _read_bars(ax, group) | recorded
        elif isinstance(group, ErrorbarContainer):
            already_read.update(group.get_children())
            yield group.get_label(), _read_error_bars(group)
    for artist in (*ax.lines, *ax.collections, *ax.patches, *ax.images):
        if artist in already_read:
            continue
        series = _RECORDED[artist] if artist in _RECORDED else [_read_artist(ax, artist)]
        for columns in filter(None, series):
            yield artist.get_label(), dict(columns)


def _read_bars(ax: Axes, bars: BarContainer) -> Columns:
    """Where each bar stands, and how long it is."""
    boxes = [bar.get_bbox().get_points() for bar in bars]
    corners = np.array(boxes).reshape(-1, 2, 2)  # [bar, one of two opposite corners, x or y]
    middle_x, middle_y = corners.mean(axis=1).T
    if bars.orientation == "vertical":
        return {"x": _by_tick_label(ax.xaxis, middle_x), "y": bars.datavalues}
    return {"x": bars.datavalues, "y": _by_tick_label(ax.yaxis, middle_y)}


def _by_tick_label(axis: Axis, places: Floats) -> Floats | list[str]:
    """Places on an axis, by their tick labels if each has one that was given as text."""
    if isinstance(axis.get_major_formatter(), ScalarFormatter):
        return places
    labels = [label.get_text() for label in axis.get_ticklabels()]
    label_at = dict(zip(axis.get_ticklocs(), labels, strict=False))
    rounded = [round(place, _TICK_DECIMALS) for place in places]
    if all(place in label_at for place in rounded):
        return [label_at[place] for place in rounded]
    return places


def _read_error_bars(group: ErrorbarContainer) -> Columns:
    """The points, if they are drawn, and the ends of their whiskers."""
    points, _caps, whisker_sets = group.lines
    columns: Columns = {"x": points.get_xdata(), "y": points.get_ydata()} if points else {}
    directions = compress("xy", [group.has_xerr, group.has_yerr])
    for direction, whiskers in zip(directions, whisker_sets, strict=True):
        segments = [each if len(each) else _NO_WHISKER for each in whiskers.get_segments()]
        if points and len(segments) != len(columns["x"]):
            continue  # `errorevery` has left some points without a whisker
        ends = np.reshape(segments, (-1, 2, 2))  # [whisker, low or high, x or y]
        columns[f"{direction}_low"], columns[f"{direction}_high"] = ends[
            ..., "xy".index(direction)
        ].T
    return columns


def _read_artist(ax: Axes, artist: Artist) -> Columns:
    """The numbers of a line, steps, dots, a picture or an outline. Anything else has none."""
    if isinstance(artist, Line2D):
        return _read_line(ax, artist)
    if isinstance(artist, StepPatch):
        heights, edges, _baseline = artist.get_data()
        return {"x_low": edges[:-1], "x_high": edges[1:], "y": heights}
    if isinstance(artist, AxesImage | QuadMesh) and np.asarray(artist.get_array()).ndim == 2:
        return _read_picture(artist)
    if isinstance(artist, PathCollection):
        return _read_dots(artist)
    if isinstance(artist, Polygon):
        x, y = artist.get_xy().T
        return {"x": x, "y": y}
    if isinstance(artist, Collection):
        return _read_outlines(artist)
    return {}


def _read_line(ax: Axes, line: Line2D) -> Columns:
    """A line's points. A rule across the axes has numbers in one direction only."""
    is_data = line.get_transform().contains_branch_seperately(ax.transData)  # [x or y]
    x, y = np.broadcast_arrays(line.get_xdata(), line.get_ydata())
    return dict(compress([("x", x), ("y", y)], is_data))


def _read_dots(dots: PathCollection) -> Columns:
    """The points of a scatter plot, and any numbers that colour them."""
    x, y = np.asarray(dots.get_offsets()).T
    columns = {"x": x, "y": y}
    if dots.get_array() is not None:
        columns["value"] = dots.get_array()
    return columns


def _read_outlines(shapes: Collection) -> Columns:
    """The vertices of some shapes, with their levels if they are contours."""
    outlines = [np.asarray(path.vertices) for path in shapes.get_paths()]  # each [vertex, x or y]
    if not outlines:
        return {}
    x, y = np.concatenate(outlines).T
    columns = {"x": x, "y": y}
    levels = shapes.get_array()
    if isinstance(shapes, ContourSet) and levels is not None:
        columns["value"] = np.repeat(levels, [len(outline) for outline in outlines])
    return columns


def _read_picture(picture: AxesImage | QuadMesh) -> Columns:
    """The centre and the number of each cell of a heat map."""
    masked: Floats = np.ma.asarray(picture.get_array(), dtype=float)
    values: Floats = np.ma.filled(masked, np.nan)  # [row, column]
    if isinstance(picture, QuadMesh):
        points = np.asarray(picture.get_coordinates())  # [row, column, x or y]
    else:
        rows, columns = values.shape
        left, right, bottom, top = picture.get_extent()
        first, last = (top, bottom) if picture.origin == "upper" else (bottom, top)
        edges = np.linspace(left, right, columns + 1), np.linspace(first, last, rows + 1)
        points = np.dstack(np.meshgrid(*edges))
    if points.shape[:2] != values.shape:  # they are corners, so go halfway along each diagonal
        points = (points[1:, 1:] + points[:-1, :-1]) / 2
    x, y = points.reshape(-1, 2).T
    return {"x": x, "y": y, "value": values.ravel()}
