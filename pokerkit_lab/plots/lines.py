"""Drawing `Curves`."""

from matplotlib.artist import Artist
from matplotlib.axes import Axes

from .._views.curves import Curve, Curves
from . import canvas, sizing
from .labels import label_curves
from .numbers import record
from .sketches import open_sheet

_MARKER_POINTS = 5
_DOT_POINTS = 4.5
_NOTE_EMS = 1.25  # from a point to the middle of its note
_NOTE_MARGIN = 0.08  # of the height of the data, so that the notes stay inside the axes


def draw_curves(
    view: Curves, ax: Axes | None, title: object, subtitle: object, *, inches: float
) -> Axes:
    """Draw curves with their captions, on `ax` or in a new figure whose plot is so many high."""
    if sheet := open_sheet():
        return sheet.keep(view, ax, title, subtitle)
    is_new = ax is None
    ax = canvas.captioned(
        view.caption, title, subtitle, xlabel=view.x.label, ylabel=view.y.label, ax=ax
    )
    artists = [_draw(ax, curve) for curve in view.curves]
    if view.x.ticks:
        ax.set_xticks(view.x.ticks, view.x.names or None)
    if view.x.limits:
        ax.set_xlim(view.x.limits)
    if view.y.limits:
        ax.set_ylim(view.y.limits)
    elif any(curve.notes for curve in view.curves):
        ax.margins(y=_NOTE_MARGIN)
    if view.has_legend:
        canvas.legend(ax, artists, [curve.label for curve in view.curves])
    else:
        label_curves(ax)
    sizing.make_room(ax, inches, is_new=is_new)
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
    if curve.shape == "dots":
        line.set(linestyle="none", marker=curve.marker, markersize=_DOT_POINTS)
    elif curve.marker:
        line.set(marker=curve.marker, markersize=_MARKER_POINTS, clip_on=False)
    else:
        line.set(linestyle=curve.dashes)
    return line
