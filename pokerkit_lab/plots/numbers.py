"""The numbers behind any figure, read back from what was drawn."""

from collections.abc import Iterator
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

from .._core.checks import brief
from ..errors import InputError

Drawing = Axes | Figure | list[Axes]
Columns = dict[str, Any]

_ORDER = ["panel", "series", "item", "x", "y", "x_low", "x_high", "y_low", "y_high", "value"]
_RECORDED: WeakKeyDictionary[Artist, Columns] = WeakKeyDictionary()


def record(artist: Artist, **columns: Any) -> None:
    """Say what an artist's numbers are, where its shape would not tell. With none, it is decoration."""
    _RECORDED[artist] = columns


def figure_of(drawing: Drawing) -> Figure:
    """The whole figure that some axes belong to."""
    if isinstance(drawing, list) and drawing:
        drawing = drawing[0]
    if not isinstance(drawing, Axes | Figure):
        raise InputError(f"expected matplotlib axes or a figure, not {brief(drawing)}")
    assert drawing.figure is not None
    return drawing.figure.figure


def numbers(drawing: Drawing) -> pd.DataFrame:
    """A row for each point, bar or cell of a figure. Columns that nothing fills are left out.

    `panel` counts the axes from 1, if there are several; `series` is the legend's label; `item` names a hand or
    combo; `x`, `y` and their bounds are in the axes' units; `value` is what a colour stands for.
    """
    frames = []
    drawn = [ax for ax in figure_of(drawing).axes if ax.get_label() != "<colorbar>"]
    for panel, ax in enumerate(drawn, 1):
        for count, (label, columns) in enumerate(_series(ax), 1):
            name = columns.pop("series", "" if str(label).startswith("_") else label) or f"series {count}"
            frames.append(pd.DataFrame({"series": name, **columns} | ({"panel": panel} if len(drawn) > 1 else {})))
    table = pd.concat(frames, ignore_index=True) if frames else pd.DataFrame(columns=["series"])
    return table[[column for column in _ORDER if column in table]]


def _series(ax: Axes) -> Iterator[tuple[object, Columns]]:
    grouped: set[Artist] = set()
    for group in ax.containers:
        if isinstance(group, BarContainer | ErrorbarContainer):
            grouped.update(group.get_children())
            yield group.get_label(), _bars(ax, group) if isinstance(group, BarContainer) else _error_bars(group)
    for artist in (*ax.lines, *ax.collections, *ax.patches, *ax.images):
        if artist not in grouped and (columns := dict(_RECORDED[artist]) if artist in _RECORDED else _read(ax, artist)):
            yield artist.get_label(), columns


def _bars(ax: Axes, bars: BarContainer) -> Columns:
    boxes = np.array([bar.get_bbox().get_points() for bar in bars]).reshape(-1, 2, 2)
    across, along, axis = ("x", "y", ax.xaxis) if bars.orientation == "vertical" else ("y", "x", ax.yaxis)
    return {across: _named(axis, boxes.mean(axis=1)[:, "xy".index(across)]), along: bars.datavalues}


def _named(axis: Axis, places: Any) -> Any:
    """Places on an axis, by their tick labels if each has one that was given as text."""
    ticks = dict(zip(axis.get_ticklocs(), (label.get_text() for label in axis.get_ticklabels()), strict=False))
    if isinstance(axis.get_major_formatter(), ScalarFormatter) or not all(round(p, 9) in ticks for p in places):
        return places
    return [ticks[round(place, 9)] for place in places]


def _error_bars(group: ErrorbarContainer) -> Columns:
    line, _, whiskers = group.lines
    columns: Columns = {"x": line.get_xdata(), "y": line.get_ydata()} if line else {}
    for name, whisker in zip("x" * group.has_xerr + "y" * group.has_yerr, whiskers, strict=True):
        ends = np.array([segment if len(segment) else np.full((2, 2), np.nan) for segment in whisker.get_segments()])
        if not line or len(ends) == len(columns["x"]):  # which `errorevery` spoils
            columns[f"{name}_low"], columns[f"{name}_high"] = ends.reshape(-1, 2, 2)[:, :, "xy".index(name)].T
    return columns


def _read(ax: Axes, artist: Artist) -> Columns:
    """The numbers of a line, steps, dots, a picture or an outline."""
    if isinstance(artist, Line2D):  # a rule across the axes has numbers in one direction only
        in_data = artist.get_transform().contains_branch_seperately(ax.transData)
        both = np.broadcast_arrays(artist.get_xdata(), artist.get_ydata())
        return {name: data for name, data, real in zip("xy", both, in_data, strict=True) if real}
    if isinstance(artist, StepPatch):
        heights, edges, _ = artist.get_data()
        return {"x_low": edges[:-1], "x_high": edges[1:], "y": heights}
    if isinstance(artist, AxesImage | QuadMesh) and np.ndim(np.asarray(artist.get_array())) == 2:
        cells: Any = np.ma.filled(np.ma.asarray(artist.get_array(), dtype=float), np.nan)
        x, y = _centres(artist, cells.shape)
        return {"x": x.ravel(), "y": y.ravel(), "value": cells.ravel()}
    if isinstance(artist, PathCollection):
        x, y = np.asarray(artist.get_offsets()).T
        return {"x": x, "y": y} | ({} if artist.get_array() is None else {"value": artist.get_array()})
    if isinstance(artist, Polygon):
        return dict(zip("xy", artist.get_xy().T, strict=True))
    if isinstance(artist, Collection) and (paths := [np.asarray(path.vertices) for path in artist.get_paths()]):
        levels = artist.get_array() if isinstance(artist, ContourSet) else None
        values = {} if levels is None else {"value": np.repeat(levels, [len(path) for path in paths])}
        return dict(zip("xy", np.concatenate(paths).T, strict=True)) | values
    return {}


def _centres(picture: AxesImage | QuadMesh, shape: tuple[int, ...]) -> Any:
    """x and y of each cell."""
    if isinstance(picture, QuadMesh):
        corners = np.asarray(picture.get_coordinates())
        return np.moveaxis(corners if corners.shape[:2] == shape else (corners[1:, 1:] + corners[:-1, :-1]) / 2, 2, 0)
    left, right, bottom, top = picture.get_extent()
    first, last = (top, bottom) if picture.origin == "upper" else (bottom, top)
    return np.meshgrid(
        np.linspace(left, right, 2 * shape[1] + 1)[1::2], np.linspace(first, last, 2 * shape[0] + 1)[1::2]
    )
