"""Small tables, as text, as HTML and as CSV."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

_CUT_MARK = "..."
_FORMULA_STARTS = ("=", "+", "-", "@")  # in a spreadsheet


class ShownAsTable(ABC):
    """A result that shows as a small table, in a notebook and in a terminal."""

    @abstractmethod
    def _table(self) -> tuple[list[list[str]], str]:
        """Rows of text, the first a header, and a caption."""

    def _printed(self) -> "pd.DataFrame | tuple[list[list[str]], str]":
        """What `plots.export` writes. Any result with a method of this name can be exported."""
        return self._table()

    def __repr__(self) -> str:
        return table_text(*self._table())

    def _repr_html_(self) -> str:
        return table_html(*self._table())


def table_html(rows: Sequence[Sequence[str]], caption: str) -> str:
    """A table whose first row is its header, and whose first column names the rows."""
    return markup_table([list(map(escape, row)) for row in rows]) + note_html(caption)


def markup_table(rows: Sequence[Sequence[str]]) -> str:
    """The same, from cells that are HTML already."""
    header = _row_html(rows[0], "th")
    body = "".join(_row_html(row, "td") for row in rows[1:])
    return f'<table style="margin:0"><thead>{header}</thead><tbody>{body}</tbody></table>'


def _row_html(row: Sequence[str], tag: str) -> str:
    """A row's name, then its other cells in this tag."""
    name, *values = row
    cells = "".join(f"<{tag}>{value}</{tag}>" for value in values)
    return f'<tr><th style="text-align:left">{name}</th>{cells}</tr>'


def table_text(rows: Sequence[Sequence[str]], caption: str) -> str:
    """The same table for a terminal, with names aligned left and values right."""
    name_width, *value_widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        "  ".join([name.ljust(name_width), *map(str.rjust, values, value_widths)])
        for name, *values in rows
    ]
    return "\n".join([*lines, caption])


def csv_text(table: "pd.DataFrame") -> str:
    """A table's columns as CSV, in which text stays text."""
    escaped = table.map(_escape_formula).rename(columns=_escape_formula)
    return escaped.to_csv(index=False, lineterminator="\n")


def _escape_formula(cell: Any) -> Any:
    """Keep a spreadsheet from running text as a formula."""
    if not isinstance(cell, str):
        return cell
    is_risky = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(_FORMULA_STARTS)
    # Some Pythons leave a lone carriage return unquoted, and it would then start a row.
    cell = re.sub(r"\r\n?", "\n", cell)
    return f"'{cell}" if is_risky else cell


def shorten(text: str, width: int) -> str:
    """Text cut to a width, with a mark where it was cut."""
    return text if len(text) <= width else text[: width - len(_CUT_MARK)] + _CUT_MARK


def note_html(text: str) -> str:
    """Small print, to go beneath a table or a grid."""
    if not text:
        return ""
    return f'<div style="margin-top:4px;font-size:12px;max-width:520px">{escape(text)}</div>'
