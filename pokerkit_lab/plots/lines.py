"""Drawing `Curves`."""

from dataclasses import replace
from itertools import cycle, islice
from typing import cast

from matplotlib.artist import Artist
from matplotlib.axes import Axes

from .._views.curves import Curve, Curves
from . import canvas, sizing
from .labels import label_curves
from .numbers import record
from .sketches import open_sheet
from .wrapping import plain

_PLOT_INCHES = 3.4  # high
_MARKER_POINTS = 5
_DOT_POINTS = 4.5
_NOTE_EMS = 1.25  # from a point to the middle of its note
_NOTE_MARGIN = 0.08  # of the height of the data, so that the notes stay inside the axes


def draw_curves(view: Curves, ax: Axes | None, title: object, subtitle: object) -> Axes:
    """Draw curves with their captions, on `ax` or in a new figure."""
    if sheet := open_sheet():
        return sheet.keep(view, ax, title, subtitle)
    is_new = ax is None
    ax = canvas.captioned(
        view.caption, title, subtitle, xlabel=view.x.label, ylabel=view.y.label, ax=ax
    )
    curves = list(view.curves)
    if view.may_recolor:
        unused = islice(cycle(canvas.CYCLE), len(ax.lines), None)
        curves = [replace(curve, color=next(unused)) for curve in curves]
    artists = [_draw(ax, curve) for curve in curves]
    if view.x.ticks:
        ax.set_xticks(view.x.ticks, list(map(plain, view.x.names)) or None)
    if view.x.limits:
        ax.set_xlim(view.x.limits)
    if view.y.limits:
        ax.set_ylim(view.y.limits)
    elif any(curve.notes for curve in view.curves):
        ax.margins(y=_NOTE_MARGIN)
    if view.has_legend:
        canvas.legend(ax, artists, [curve.label for curve in view.curves])
    elif any(curve.label and curve.shape != "bars" for curve in view.curves):
        label_curves(ax)
    sizing.make_room(ax, _PLOT_INCHES, is_new=is_new)
    return ax


def _draw(ax: Axes, curve: Curve) -> Artist:
    """One curve, with its whiskers and its notes."""
    if curve.whiskers is not None:
        record(ax.vlines(curve.x, *curve.whiskers, color=curve.color, linewidth=1))
    artist = _draw_points(ax, curve)
    if curve.exported is not None:
        record(artist, dict(curve.exported))
    for note in curve.notes:
        rise = _NOTE_EMS if note.is_above else -_NOTE_EMS
        canvas.annotate(ax, note.text, (note.x, note.y), (0, rise), color=curve.color, halo=True)
    return artist


def _draw_points(ax: Axes, curve: Curve) -> Artist:
    if curve.shape == "bars":
        bars = ax.bar(curve.x, curve.y, curve.width or 1, color=curve.color, label=curve.label)
        return cast(Artist, bars[0])
    if curve.shape == "steps":
        return ax.stairs(
            curve.y,
            curve.x,
            baseline=None,
            color=curve.color,
            linestyle=curve.dashes,
            linewidth=curve.width,
        )
    [line] = ax.plot(curve.x, curve.y, color=curve.color, label=curve.label, linewidth=curve.width)
    line.set(linestyle=curve.dashes)
    if curve.shape == "dots":
        line.set(linestyle="none", marker=curve.marker, markersize=_DOT_POINTS)
    elif curve.marker:
        line.set(marker=curve.marker, markersize=_MARKER_POINTS, clip_on=False)
    return line
