"""What runs inside a notebook's kernel: it sees each object as it is displayed."""

import re
from numbers import Number
from pathlib import Path, PurePath
from typing import Any

import numpy as np
from IPython import get_ipython
from IPython.core.pylabtools import print_figure
from ipywidgets import Widget
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from ..._core import files
from ...errors import InputError
from ...plots import captions, saving, tables
from ...widgets import Explorer

_PIXELS_AN_INCH = 100  # on the page, as in the notebook
_SHARPNESS = 2  # dots to each of those pixels, as on a fine screen
_MIME_TYPES = {"html": "text/html", "md": "text/markdown"}
_BARE_REPR = re.compile(r"<.*( object| at 0x\w+)>")  # Python's and IPython's, which say nothing

_shown: list[Figure] = []


def watch(kind: str = "") -> None:
    """From now on, display things as an article of this `kind` has them, or else note figures."""
    formatter = get_ipython().display_formatter
    as_usual = formatter.format

    # IPython's own hooks, one for each type, would print an error and let the cell go on.
    def display(thing: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if isinstance(thing, Explorer):
            thing.wait()
            if kind and thing.error:
                raise InputError(f"the explorer has no answer to show. {thing.error}")
            thing = thing.figure or thing.result
        if not kind:
            _shown.extend([thing] if isinstance(thing, Figure) else [])
            return {}, {}
        if isinstance(thing, Figure):
            return _picture(thing)
        if tables.is_table(thing):
            return {_MIME_TYPES[kind]: tables.table_markup(thing, kind)}, {}
        if thing is None or _is_by_product(thing):
            return {}, {}
        if isinstance(thing, str | Number):  # without quotes, or numpy's name for its type
            return {"text/plain": str(thing)}, {}
        data, metadata = as_usual(thing, **options)
        if _BARE_REPR.fullmatch(data.get("text/plain", "")):
            del data["text/plain"]
        return data, metadata

    formatter.format = display


def _is_by_product(thing: Any) -> bool:
    """Whether this is a widget, or what a call returns that draws something or writes a file."""
    if isinstance(thing, dict):
        thing = list(thing.values())
    if isinstance(thing, np.ndarray) and thing.dtype == object:
        thing = thing.tolist()
    if isinstance(thing, list | tuple):
        return any(map(_is_by_product, thing))
    return isinstance(thing, Widget | Artist | PurePath)


def _picture(figure: Figure) -> tuple[dict[str, Any], dict[str, Any]]:
    """A figure as an output's data and metadata. An empty one has no data."""
    png = print_figure(figure, "png", base64=True, dpi=_SHARPNESS * _PIXELS_AN_INCH)
    details = {"width": round(figure.get_figwidth() * _PIXELS_AN_INCH), "alt": _described(figure)}
    return {"image/png": png} if png else {}, {"image/png": details}


def _described(figure: Figure) -> str:
    """A figure's titles and subtitles, or failing those the labels of its axes."""
    lines = [
        *(text.get_text() for text in figure.texts),
        *(ax.get_title(side) for ax in figure.axes for side in ("left", "center", "right")),
        *(each.subtitle.get_text() for each in figure.findobj(captions.Captions)),
    ]
    if not any(lines):
        lines = [label for ax in figure.axes for label in (ax.get_ylabel(), ax.get_xlabel())]
    sentences = dict.fromkeys(" ".join(line.split()).rstrip(".") for line in lines if line)
    return ". ".join(sentences).replace(r"\$", "$")


def export_figures(stem: str, size: str | None, overwrite: bool) -> None:
    """Export all the figures that were noted, or none, and print how many."""
    figures = dict.fromkeys(_shown)
    contents: dict[Path, bytes] = {}
    for number, figure in enumerate(figures, 1):
        contents |= saving.files_of(figure, f"{stem}_{number:02}", size)
    files.write(contents, overwrite=overwrite)
    print(len(figures))
