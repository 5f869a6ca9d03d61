"""Small tables, as text and as HTML."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape


class ShownAsTable(ABC):
    """A result that shows as a small table, in a notebook and in a terminal."""

    @abstractmethod
    def _table(self) -> tuple[list[list[str]], str]:
        """Rows of text, the first a header, and a caption."""

    def __repr__(self) -> str:
        return table_text(*self._table())

    def _repr_html_(self) -> str:
        return table_html(*self._table())


def table_html(rows: Sequence[Sequence[str]], caption: str) -> str:
    """A table whose first row is its header, and whose first column names the rows."""

    def line(row: Sequence[str], tag: str) -> str:
        name, *rest = map(escape, row)
        cells = "".join(f"<{tag}>{cell}</{tag}>" for cell in rest)
        return f'<tr><th style="text-align:left">{name}</th>{cells}</tr>'

    body = "".join(line(row, "td") for row in rows[1:])
    return (
        f'<table style="margin:0"><thead>{line(rows[0], "th")}</thead><tbody>{body}</tbody></table>{note_html(caption)}'
    )


def table_text(rows: Sequence[Sequence[str]], caption: str) -> str:
    """The same table for a terminal."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ("  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows)
    return "\n".join([*lines, caption])


def shorten(text: str, width: int) -> str:
    """Text cut to a width, with a mark where it was cut."""
    return text if len(text) <= width else text[: width - 3] + "..."


def note_html(text: str) -> str:
    return f'<div style="margin-top:4px;font-size:12px;max-width:520px">{escape(text)}</div>'
