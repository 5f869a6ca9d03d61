"""Views as text for a terminal, and as HTML for a notebook.

A cell of HTML sets both its fill and its ink, so it reads the same in any theme.
"""

from collections.abc import Iterable
from html import escape

from . import Bar, Bars, Cell, Grid, Key, palette
from .table import markup_table, note_html, table_text

_WHOLE = 1 - 1e-9
_CELL_STYLE = f"padding:0;text-align:center;line-height:1.15;border:1px solid {palette.PAPER}"
_LARGE_CELL = "width:36px;height:32px;font-size:11px"
_SMALL_CELL = "width:29px;height:27px;font-size:10px"
_RING_STYLE = f"outline:3px solid {palette.RING};border-radius:8px;position:relative"
_BAR_PIXELS = 160  # of the longest


def grid_text(grid: Grid) -> str:
    """The hands of a range in their places. A star marks one that is held in part."""
    return "\n".join(" ".join(map(_cell_text, row)).rstrip() for row in grid.rows)


def _cell_text(cell: Cell) -> str:
    """One hand, four characters wide."""
    if not cell.strips:
        return " .  "
    star = "" if cell.filled >= _WHOLE else "*"
    return f"{cell.name}{star}".ljust(4)


def grid_html(grid: Grid, *, small: bool = False) -> str:
    """The cells of a grid, with its footnote beneath."""
    size = _SMALL_CELL if small else _LARGE_CELL
    rows = ["".join(_cell_html(cell, size) for cell in row) for row in grid.rows]
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    table = f'<table style="border-collapse:collapse;margin:0">{body}</table>'
    return table + note_html(grid.caption.footnote)


def keys_html(keys: Iterable[Key]) -> str:
    """A grid's legend."""
    swatch = "display:inline-block;width:11px;height:11px;margin-right:4px"
    entries = [
        f'<span style="white-space:nowrap;margin-right:12px">'
        f'<span style="{swatch};background:{key.color}"></span>{escape(key.label)}</span>'
        for key in keys
    ]
    return f'<div style="font-size:12px;margin-bottom:4px">{" ".join(entries)}</div>'


def grids_html(grids: Iterable[Grid]) -> str:
    """Small grids under their titles, as many across as there is room for."""
    boxes = "".join(
        f'<div style="width:400px"><b>{escape(grid.caption.title)}</b>'
        f"{grid_html(grid, small=True)}</div>"
        for grid in grids
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:14px;margin-top:10px">{boxes}</div>'


def _cell_html(cell: Cell, size: str) -> str:
    """One hand. Viewers such as GitHub drop all styles, and then show the held hands in bold."""
    label = cell.name if cell.is_possible else ""
    weight = "bold" if cell.is_bold else "normal"
    tag = "b" if cell.strips else "span"
    content = f'<{tag} style="font-weight:{weight}">{label}</{tag}>'
    if cell.notes[0]:
        content += f"<br>{escape(cell.notes[0])}"
    ring = f";{_RING_STYLE}" if cell.is_marked else ""
    return f'<td style="{_CELL_STYLE};{size};color:{cell.ink};{_fill(cell)}{ring}">{content}</td>'


def _fill(cell: Cell) -> str:
    """The CSS for a cell's strips: a plain colour, or a gradient with sharp edges."""
    if not cell.strips:
        return f"background-color:{cell.background}"
    if cell.strips[0].width == 1:
        return f"background-color:{cell.strips[0].color}"
    stops = []
    start = 0.0
    for color, width in cell.strips:
        stops.append(f"{color} {start:.1%} {start + width:.1%}")
        start += width
    stops.append(f"{cell.background} {start:.1%}")
    gradient = f"linear-gradient(to right,{','.join(stops)})"
    return f"background-color:{cell.background};background-image:{gradient}"


def bars_text(view: Bars, note: str) -> str:
    """The numbers of a bar chart, as a table."""
    rows = [[bar.name, bar.label, *bar.details] for bar in view.bars]
    return table_text([[view.noun, "share", *view.headings], *rows], note)


def bars_html(view: Bars, note: str) -> str:
    """A table with each row's bar at its end."""
    header = [*map(escape, (view.noun, "share", *view.headings)), ""]
    rows = [
        [*map(escape, (bar.name, bar.label, *bar.details)), _bar_html(bar, view.longest)]
        for bar in view.bars
    ]
    return markup_table([header, *rows]) + note_html(note)


def _bar_html(bar: Bar, longest: float) -> str:
    [key] = bar.shares  # a table's bars are each of one kind
    pixels = _BAR_PIXELS * bar.percent / longest
    return f'<div style="width:{pixels:.0f}px;height:12px;background-color:{key.color}"></div>'
