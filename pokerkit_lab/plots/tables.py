"""Tables for print, as HTML, Markdown, LaTeX or CSV. `tables_text` decides what they say."""

import re
from decimal import Decimal
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from .._core.checks import brief, one_of, text
from .._views.table import csv_text
from ..errors import InputError
from .tables_latex import latex
from .tables_text import MISSING, NUMBER, Number, from_pandas, from_rows

# For each kind of file. Past 262,144 cells, pandas would cut a table for LaTeX short.
_MOST_CELLS = {"tex": 200_000, "md": 200_000, "html": 200_000, "csv": 2_000_000}
_FIGURE = re.compile(rf"[+−]?∞|{NUMBER.pattern}%?|{MISSING}|")  # what may be aligned right
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")  # and control characters
_MARKDOWN = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {sign: f"\\{sign}" for sign in "\\`*_[]{}|~^$"}
)
_PAGE = """<!doctype html>
<meta charset="utf-8">
<style>
table { border-collapse: collapse; border-block: 2px solid; font-variant-numeric: tabular-nums }
caption { text-align: left; padding-bottom: 0.5em; min-width: 20em }
thead { border-bottom: 1px solid }
th, td { padding: 0.2em 0.6em }
</style>
"""


def is_table(thing: object) -> bool:
    """Whether this is a DataFrame, a Series, or a result that has a table."""
    return isinstance(thing, pd.DataFrame | pd.Series) or hasattr(type(thing), "_printed")


class PrintedTable:
    """What `table` returns. A notebook and an article show it."""

    def __init__(self, html: str, markdown: str) -> None:
        self._html = html
        self._markdown = markdown

    def _repr_html_(self) -> str:
        return self._html

    def _repr_markdown_(self) -> str:
        return self._markdown

    def __repr__(self) -> str:
        return self._markdown


def table(shown: Any, *, caption: str | None = None) -> PrintedTable:
    """Show a table in a notebook as `export` and an article print it, with a caption of your own.

    Parameters
    ----------
    shown
        A DataFrame or a Series of up to 200,000 cells, or a result.
    caption
        Plain text, or "" for none. By default, what the numbers are, and the spot.

    Returns
    -------
    The table, to end a cell with or to `display`.

    Notes
    -----
    A result gives its main table, such as a row for each range or each seat. For any other, give
    the table itself, such as `s.strategy`. Shares are printed in per cent, and a sampled number has
    its standard error beside it. Your own numbers keep up to six decimals. A column with more is
    cut to about four figures.

    In LaTeX, a table that is too large for a page is cut into several. pdfLaTeX can set suits,
    common mathematical signs, Greek and accented Latin letters, though a few of those need the
    package fontenc with T1. Other scripts need a preamble or an engine that has them.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> table(lab.equity(["AA", "KK"]), caption="A cooler")
    | Range   |   Equity (% of pot) |   Win (%) |   Tie (%) |
    |:--------|--------------------:|----------:|----------:|
    | AA      |               81.95 |     81.71 |      0.46 |
    | KK      |               18.05 |     17.82 |      0.46 |
    <BLANKLINE>
    Table: A cooler
    """
    if not is_table(shown):
        raise InputError(f"shown must be a DataFrame, a Series or a result, not {brief(shown)}")
    return PrintedTable(table_markup(shown, "html", caption), table_markup(shown, "md", caption))


def file_of_table(table: Any, path: Path, caption: str | None) -> dict[Path, bytes]:
    """What `export` writes for a table. Without a byte-order mark, Excel misreads a CSV's suits."""
    kind = path.suffix.removeprefix(".").lower()
    if kind not in _MOST_CELLS:
        raise InputError(
            f"path: end a table's name with .tex, .md, .html or .csv, not {path.name!r}"
        )
    start = {"html": _PAGE, "csv": "\N{BYTE ORDER MARK}"}.get(kind, "")
    return {path: (start + table_markup(table, kind, caption)).encode(errors="replace")}


def table_markup(table: Any, kind: str, caption: str | None = None) -> str:
    """A table as "html", "md", "tex" or "csv". The HTML is a fragment: one plain <table>."""
    most = _MOST_CELLS[one_of("kind", kind, _MOST_CELLS)]
    shown = table if isinstance(table, pd.DataFrame | pd.Series) else table._printed()
    if isinstance(shown, tuple):
        columns, own_caption = from_rows(shown[0]), shown[1]
    elif (size := max(shown.size, *shown.shape)) > most:
        cure = "choose some rows or columns, or use its own to_csv"
        raise InputError(f"the table has {size:,} cells, and a .{kind} may have {most:,}; {cure}")
    else:
        columns, own_caption = from_pandas(shown)
    columns = columns or [[""]]
    caption = _on_one_line(own_caption if caption is None else text("caption", caption))
    if kind == "csv":
        return csv_text(_frame([list(map(_for_a_spreadsheet, cells)) for cells in columns]))

    sides = [
        "right" if any(cells) and all(map(_FIGURE.fullmatch, cells)) else "left"
        for _, *cells in columns
    ]
    columns = [list(map(_on_one_line, cells)) for cells in columns]
    if kind == "tex":
        return latex(
            columns, sides, caption, keys=1 if isinstance(shown, tuple) else shown.index.nlevels
        )
    if len(columns[0]) == 1:  # tabulate cannot align a table that has no rows
        columns = [[*cells, ""] for cells in columns]
    options: Any = {"index": False, "colalign": sides, "disable_numparse": True}
    if kind == "md":
        escaped = _frame([[cell.translate(_MARKDOWN) for cell in cells] for cells in columns])
        beneath = f"\nTable: {caption.translate(_MARKDOWN)}\n" if caption else ""
        return f"{escaped.to_markdown(**options)}\n{beneath}"
    html: str = _frame(columns).to_markdown(tablefmt="html", **options)
    above = f"\n<caption>{escape(caption)}</caption>" if caption else ""
    html = html.replace("<th>", '<th style="text-align: left;">')
    return html.replace("<table>", f"<table>{above}") + "\n"


def _frame(columns: list[list[Any]]) -> pd.DataFrame:
    headings, *rows = zip(*columns, strict=True)
    return pd.DataFrame(rows, columns=list(headings), dtype=object)


def _on_one_line(cell: str) -> str:
    """Text without breaks, or a number with a true minus sign."""
    return cell.replace("-", "−") if isinstance(cell, Number) else _SPACES.sub(" ", cell).strip()


def _for_a_spreadsheet(cell: str) -> str | Decimal:
    """A number as one, with the digits that it has, so that it is not taken for a formula."""
    if isinstance(cell, Number):
        return Decimal(cell.replace(",", ""))
    return "" if cell == MISSING else cell
