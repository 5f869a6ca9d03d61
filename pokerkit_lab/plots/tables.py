"""Tables for print, as HTML, Markdown, LaTeX or CSV."""

from typing import Any

import pandas as pd

from .._views.table import ShownAsTable, csv_text


def is_table(thing: object) -> bool:
    """Whether this is a DataFrame, a Series, or a result that has a table."""
    return isinstance(thing, pd.DataFrame | pd.Series | ShownAsTable)


def table_markup(table: Any, kind: str, caption: str | None = None) -> str:
    """A table as "html", "md", "tex" or "csv". The HTML is a fragment: one plain <table>."""
    if isinstance(table, ShownAsTable):
        (headings, *rows), own = table._table()
        frame = pd.DataFrame(rows, columns=headings).set_index(headings[0])
    else:
        frame, own = pd.DataFrame(table), table.attrs.get("spot", "")
    caption = own if caption is None else caption
    if kind == "csv":
        return csv_text(frame.reset_index())
    if kind == "md":
        return f"{frame.to_markdown()}\n\n{caption}\n"
    if kind == "tex":
        return frame.style.format(escape="latex", na_rep="").to_latex(hrules=True)
    from html import escape

    html = frame.to_html(border=0, na_rep="")
    return html.replace("<thead>", f"<caption>{escape(caption)}</caption><thead>", 1)
