"""Views, tables and ranges as the JSON that the modules of `static/screen` draw."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from .._views import Bars, Curve, Curves, Grid, Panels, View, palette
from ..cards import parse
from ..ranges import Range, printer

Json = dict[str, Any]

_DIGITS = 7  # of the largest of some numbers: more than the pointer shows, and quick to send
_GRID_COLORS = {
    "ink": palette.INK,
    "faint": palette.FAINT_INK,
    "outside": palette.OUTSIDE,
    "ring": palette.RING,
}
_DOT_RADII = {"": 0, ".": 2.5, "o": 4}  # pixels, by marker
_INKS = (palette.INK, palette.SOFT_INK, palette.LINES["black"])  # which a dark theme must change


def summary(shown: str | pd.DataFrame) -> Json:
    """What stands above the tab: lines of which the first is a headline, or a table."""
    return {"lines": shown.splitlines()} if isinstance(shown, str) else {"summary": _rows(shown)}


def details(shown: Mapping[str, Range] | pd.DataFrame, known_cards: str) -> Json:
    """A tab's table, or its ranges as text. A hand that only known cards break is written whole."""
    if isinstance(shown, pd.DataFrame):
        return {"table": _rows(shown)}
    gone = parse(known_cards)
    return {
        "ranges": [
            {"name": name, "text": printer.to_text_given(hands.weights, gone)}
            for name, hands in shown.items()
        ]
    }


def tables(shown: list[pd.DataFrame]) -> Json:
    """Tables of text, each with its `attrs`.

    Those may be a `title`; `links`, which are the controls' values that a click on each row sets;
    and the place of the row that is `chosen`.
    """
    return {"tables": [{"rows": _rows(table), **table.attrs} for table in shown]}


def drawing(shown: View | Panels | None) -> Json:
    """The spot, which is the subtitle of the whole or else of its first panel; and each panel."""
    if shown is None:
        return {"views": []}
    views = shown.views if isinstance(shown, Panels) else (shown,)
    spot = shown.caption.subtitle or views[0].caption.subtitle
    return {"spot": spot, "views": [_view(view, spot) for view in views]}


def _rows(table: pd.DataFrame) -> list[list[str]]:
    """A table of text, with its header first and each row's name first."""
    header = [str(table.index.name or ""), *map(str, table.columns)]
    return [header, *(list(map(str, row)) for row in table.itertuples())]


def _view(view: View, spot: str) -> Json:
    title, subtitle, footnote = view.caption
    caption = {"title": title, "subtitle": "" if subtitle == spot else subtitle, "note": footnote}
    match view:
        case Grid():
            return caption | _grid(view)
        case Bars():
            return caption | _bars(view)
        case Curves():
            return caption | _curves(view)


def _grid(grid: Grid) -> Json:
    """A cell is a tuple, in the order that `cells.js` names. With keys it is twice as long."""
    cells = [
        (
            cell.name if cell.is_possible else "",
            [(color, round(float(width), 3)) for color, width in cell.strips],
            cell.notes if cell.notes[0] else (),
            int(cell.is_outlined),
            int(cell.is_bold),
        )
        for cell in grid.cells
    ]
    # The pointer shows the same numbers, under the same headings, as the exported CSV.
    columns = [
        {
            "heading": f"{series.name}: {heading}" if len(grid.series) > 1 else heading,
            "numbers": _numbers(column),
        }
        for series in grid.series
        for heading, column in series.drawn.items()
        if isinstance(column, np.ndarray)
    ]
    page = {
        "kind": "grid",
        "cells": cells,
        "marked": [place for place, cell in enumerate(grid.cells) if cell.is_marked],
        "columns": columns,
        "colors": _GRID_COLORS,
        "keys": [key._asdict() for key in grid.keys],
    }
    if grid.scale is None:
        return page
    ends = _numbers(grid.scale.multiplier * np.array([grid.scale.low, grid.scale.high]))
    values = grid.series[0].values
    is_clipped = [bool((values < grid.scale.low).any()), bool((values > grid.scale.high).any())]
    return page | {"scale": {"stops": grid.scale.stops, "ends": ends, "isClipped": is_clipped}}


def _bars(view: Bars) -> Json:
    bars = [
        {
            "name": bar.name,
            "segments": [(key.color, length) for key, length in bar.segments.items()],
            "percent": bar.percent,
            "label": bar.label,
            "details": bar.details,
        }
        for bar in view.bars
    ]
    return {
        "kind": "bars",
        "bars": bars,
        "axis": view.axis,
        "headings": view.headings,
        "keys": [key._asdict() for key in view.keys],
    }


def _curves(view: Curves) -> Json:
    return {
        "kind": "curves",
        "curves": [_curve(curve) for curve in view.curves],
        "hasLegend": view.has_legend,
        "x": view.x._asdict() | {"ticks": list(view.x.ticks)},
        "y": view.y._asdict() | {"ticks": list(view.y.ticks)},
    }


def _curve(curve: Curve) -> Json:
    return {
        "label": curve.label,
        "shape": curve.shape,
        "x": _numbers(curve.x),
        "y": _numbers(curve.y),
        "floor": None if curve.floor is None else _numbers(curve.floor),
        "color": "currentColor" if curve.color in _INKS else curve.color,
        "dashes": curve.dashes,
        "width": curve.width,
        "dotRadius": _DOT_RADII.get(curve.marker, _DOT_RADII["o"]),
        "items": curve.items,
        "notes": [(note.text, note.x, note.y, bool(note.is_above)) for note in curve.notes],
    }


def _numbers(values: Any) -> list[float | None]:
    """Numbers for JSON, which has no NaN."""
    numbers = np.asarray(values, float)
    is_known = np.isfinite(numbers)
    largest = np.abs(numbers[is_known]).max(initial=0) or 1
    rounded = numbers.round(_DIGITS - math.ceil(math.log10(largest))).astype(object)
    rounded[~is_known] = None
    return list(rounded)
