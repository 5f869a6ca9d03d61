"""Drawing `Curves` and `Bars`, and labelling curves at their ends in place of a legend."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.ticker import EngFormatter, MaxNLocator, NullFormatter
from matplotlib.transforms import Bbox

from .._core.checks import brief
from .._views import Bars, Curve, Curves, palette
from .._views.table import shorten
from ..errors import InputError
from . import canvas
from .captions import SMALL_PRINT, captions_of, em_of, plain
from .numbers import record

_MARKER_POINTS = {"|": 14, "_": 30}  # and for any other, `_DOT_POINTS`
_DOT_POINTS = 5
_NOTE_EMS = 1.25  # from a point to the middle of its note
_NOTE_MARGIN = 0.08  # of the height of the data, so that the notes stay inside the axes
_NOTE_LOOK: dict[str, Any] = {
    "size": SMALL_PRINT,
    "color": palette.INK,
    "ha": "center",
    "va": "center",
}
_HALO = {"boxstyle": "square,pad=0.05", "color": palette.PAPER, "linewidth": 0}  # behind a note

_LABEL_SIZE = 9  # points, at the end of a curve
_LABEL_GAP = 0.6  # ems, between the axes and a label
_LINE_HEIGHT = 1.22  # ems
_LONGEST_LABEL = 28  # characters

_AXIS_LENGTH = 1.35  # as a multiple of the longest bar, which leaves room for its label
_BAR_HEIGHT = 0.62  # of a row
_BESIDE_DROP = 0.43  # of a row: from the middle of a bar to the thin one beneath it
_COLUMN_EMS = 4.6  # the width of a column of numbers


def draw_curves(ax: Axes, view: Curves) -> None:
    """Draw the curves and their axes, and label them."""
    canvas.axes(xlabel=view.x.label, ylabel=view.y.label, ax=ax)
    curves = view.curves
    if view.may_recolor:
        unused = islice(cycle(palette.CYCLE), len(ax.lines), None)
        curves = tuple(replace(curve, color=next(unused)) for curve in curves)
    artists = [_draw_curve(ax, curve, in_rows=bool(view.y.names)) for curve in curves]

    if view.x.is_log:  # with labels such as "10k", since an exponent would be too small
        ax.set_xscale("log")
        ax.xaxis.set(major_formatter=EngFormatter(sep=""), minor_formatter=NullFormatter())
    elif view.x.ticks:
        ax.set_xticks(view.x.ticks, list(map(plain, view.x.names)) or None)
    elif not view.y.names and all((curve.x % 1 == 0).all() for curve in curves):
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    if view.x.limits:
        ax.set_xlim(view.x.limits)
    if view.y.names:
        _name_rows(ax, view.y.names)
    elif view.y.limits:
        ax.set_ylim(view.y.limits)
    elif any(curve.notes for curve in curves):
        ax.margins(y=_NOTE_MARGIN)

    if view.has_legend or any(curve.label and curve.shape == "bars" for curve in curves):
        labelled = {
            each: curve.label for each, curve in zip(artists, curves, strict=True) if curve.label
        }
        captions_of(ax).add_legend(list(labelled), list(labelled.values()))
    elif any(curve.label for curve in curves):
        label_curves(ax)


def _draw_curve(ax: Axes, curve: Curve, *, in_rows: bool) -> Artist:
    """One curve, with its whiskers and its notes. Gives what stands for it in a legend."""
    look: dict[str, Any] = {"color": curve.color, "label": curve.label}
    if curve.shape == "bars":
        return ax.bar(curve.x, curve.y, curve.width or 1, **look).patches[0]
    if curve.floor is not None:
        top = curve.floor + curve.y
        filled = ax.stairs(top, curve.x, baseline=curve.floor, fill=True, linewidth=0, **look)
        record(filled, {"x": (curve.x[:-1] + curve.x[1:]) / 2, "y": curve.y, **curve.exported})
        return filled
    look |= {"linewidth": curve.width, "linestyle": "" if curve.shape == "dots" else curve.dashes}
    artist: Artist
    if curve.shape == "steps":
        artist = ax.stairs(curve.y, curve.x, baseline=None, **look)
    else:
        size = _MARKER_POINTS.get(curve.marker, _DOT_POINTS)
        [artist] = ax.plot(curve.x, curve.y, marker=curve.marker, markersize=size, **look)

    columns = {"x": curve.x, "y": curve.y}
    if curve.whiskers is not None:
        along, places, lines = ("x", curve.y, ax.hlines) if in_rows else ("y", curve.x, ax.vlines)
        record(lines(places, *curve.whiskers, curve.color, lw=0.4 if curve.marker == "." else 1))
        columns[f"{along}_low"], columns[f"{along}_high"] = curve.whiskers
    record(artist, columns | dict(curve.exported))
    for note in curve.notes:
        rise = _NOTE_EMS if note.is_above else -_NOTE_EMS
        _annotate(ax, note.text, (note.x, note.y), (0, rise), color=curve.color, bbox=_HALO)
    return artist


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
            xytext=(_LABEL_GAP, 0),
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


def draw_bars(ax: Axes, view: Bars) -> None:
    """Draw the bars, their numbers and their legend."""
    canvas.axes(xlabel=view.axis, xlim=(0, _AXIS_LENGTH * view.longest), ax=ax)
    if ax.get_xlim()[1] > 100:  # per cent: the rest of the axis is only room for labels
        ax.set_xticks(range(0, 101, 25))
    _name_rows(ax, [bar.name for bar in view.bars])
    handles: dict[Artist, str] = {}  # and their labels
    ends = np.zeros(len(view.bars))  # of what is drawn so far
    for key in view.keys:
        rows = [row for row, bar in enumerate(view.bars) if key in bar.segments]
        lengths = [view.bars[row].segments[key] for row in rows]
        group = ax.barh(rows, lengths, _BAR_HEIGHT, ends[rows], color=key.color, label=key.label)
        ends[rows] += lengths
        drawn = {name: np.array(column)[rows] for name, column in view.exported.items()}
        record(group[0], {"drawn": drawn})
        handles[group[0]] = key.label
    if view.beside is not None:  # a thin bar beneath each of the others
        lengths = [bar.beside or 0 for bar in view.bars]
        places = np.arange(len(lengths)) + _BESIDE_DROP
        lines = ax.hlines(places, 0, lengths, color=view.beside.color, linewidth=1.6)
        record(lines)  # their numbers are among the `exported`
        handles[lines] = view.beside.label
    _write_numbers(ax, view)
    captions_of(ax).add_legend(list(handles), list(handles.values()))


def _write_numbers(ax: Axes, view: Bars) -> None:
    """Each bar's label at its end, and its details in columns to the right of the axes."""
    for row, bar in enumerate(view.bars):
        _annotate(ax, bar.label, (bar.percent, row), (0.4, 0), ha="left")
    look = {"ha": "right", "color": palette.SOFT_INK, "xycoords": ("axes fraction", "data")}
    for place, heading in enumerate(view.headings):
        right = _COLUMN_EMS * (place + 1)
        top = _annotate(ax, heading, (1, ax.get_ylim()[1]), (right, 0.7), **look)
        captions_of(ax).beside.append(top)
        for row, bar in enumerate(view.bars):
            _annotate(ax, bar.details[place], (1, row), (right, 0), **look)


def _annotate(
    ax: Axes, words: str, point: tuple[float, float], shift: tuple[float, float], **options: Any
) -> Text:
    """Write small print so many ems from a point."""
    look = _NOTE_LOOK | options
    return ax.annotate(
        plain(words), point, shift, textcoords="offset fontsize", annotation_clip=False, **look
    )


def _name_rows(ax: Axes, names: Sequence[str]) -> None:
    """Label rows 0, 1, 2... from the top down, with 0.6 of a row beyond the first and the last."""
    ax.set_yticks(range(len(names)), list(map(plain, names)))
    ax.set_ylim(len(names) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    ax.grid(visible=False, axis="y")
