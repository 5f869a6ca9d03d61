"""What runs inside a notebook's kernel, and sees each object as it is displayed."""

import re
from numbers import Number
from pathlib import Path
from typing import Any

from IPython import get_ipython
from IPython.core.pylabtools import print_figure
from ipywidgets import Widget
from matplotlib.figure import Figure

from ... import plots, pushfold
from ..._core import files
from ...errors import InputError
from ...plots import captions, saving, tables
from ...pushfold.chart_views import deepest_of
from ...widgets import Explorer
from ...widgets.steps import figure_of

_PIXELS_AN_INCH = 100  # on the page. A picture has twice as many dots, for fine screens
# In the repr of what a call returns that draws or writes files, or of an object with none to give.
_BY_PRODUCT = re.compile(
    r"<(\w*Axes|Figure|\w+Container|matplotlib)\b|\b(Text|\w+Path)\(|( object| at 0x\w+)>"
)

_shown: list[Figure | None] = []


def note_figures() -> None:
    """From now on, note each figure that is displayed, and each explorer's."""
    formatters = get_ipython().display_formatter
    formatters.mimebundle_formatter.for_type(Figure, _shown.append)
    displayers = formatters.ipython_display_formatter  # an explorer displays itself
    displayers.for_type(Explorer, lambda explorer: _shown.append(_final_figure(explorer)))


def export_figures(stem: str, size: str | None, overwrite: bool) -> None:
    """Export all the figures that were noted, or none, and print how many."""
    figures = dict.fromkeys(filter(None, _shown))
    contents: dict[Path, bytes] = {}
    for number, figure in enumerate(figures, 1):
        contents |= saving.files_of(figure, f"{stem}_{number:02}", size)
    files.write(contents, overwrite=overwrite)
    print(len(figures))


def display_for(kind: str) -> None:
    """From now on, display everything as an article of this kind has it: "html" or "md"."""
    formatter = get_ipython().display_formatter
    as_usual = formatter.format

    # IPython's own hooks, one for each type, would print an error and let the cell go on.
    def display(thing: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if isinstance(thing, Explorer):
            figure = _final_figure(thing)
            if thing.error:
                raise InputError(f"the explorer has no answer to show. {thing.error}")
            thing = figure or thing.result
        if isinstance(thing, pushfold.Chart | pushfold.Solution):  # which a notebook shows as grids
            thing = figure_of(_grids_of(thing))
        if thing is None or isinstance(thing, Widget):
            return {}, {}
        if isinstance(thing, Figure):
            return _picture(thing)
        if tables.is_table(thing):
            form = "text/html" if kind == "html" else "text/markdown"
            return {form: tables.table_markup(thing, kind)}, {}
        if isinstance(thing, str | Number):  # without quotes, or numpy's name for its type
            return {"text/plain": str(thing)}, {}
        data, metadata = as_usual(thing, **options)
        if _BY_PRODUCT.search(data.get("text/plain", "")):
            del data["text/plain"]
        return data, metadata

    formatter.format = display


def _grids_of(solved: pushfold.Chart | pushfold.Solution) -> object:
    if isinstance(solved, pushfold.Solution):
        return plots.solution.view(solved)
    decisions = deepest_of(solved.solutions).table.main_decisions
    grids = [plots.chart.view(solved, decision, subtitle="") for decision in decisions]
    return plots.side_by_side.view(grids, subtitle=solved.spot)


def _final_figure(explorer: Explorer) -> Figure | None:
    explorer.wait()  # its first answer may be a rough one
    return explorer.figure


def _picture(figure: Figure) -> tuple[dict[str, Any], dict[str, Any]]:
    """A figure as an output's data and metadata. Its titles, or else its labels, describe it."""
    titles = [
        *(text.get_text() for text in figure.texts),
        *(ax.get_title(side) for ax in figure.axes for side in ("left", "center", "right")),
        *(each.subtitle.get_text() for each in figure.findobj(captions.Captions)),
    ]
    labels = [label for ax in figure.axes for label in (ax.get_ylabel(), ax.get_xlabel())]
    lines = dict.fromkeys(line.rstrip(".") for line in (titles if any(titles) else labels) if line)
    details = {
        "alt": ". ".join(lines).replace("\n", " ").replace(r"\$", "$"),
        "width": round(figure.get_figwidth() * _PIXELS_AN_INCH),
    }
    png = print_figure(figure, "png", base64=True, dpi=2 * _PIXELS_AN_INCH)  # None if it is empty
    return {"image/png": png} if png else {}, {"image/png": details}
