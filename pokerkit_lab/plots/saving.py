"""Writing a figure and its numbers to files that are the same, byte for byte, each time."""

import io
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from .._core import files
from .numbers import Drawing, figure_of, numbers
from .sizing import resized

_UNDATED: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}
_KINDS = (*_UNDATED, "csv")


def export(drawing: Drawing, path: files.PathLike, *, size: str | None = None, overwrite: bool = False) -> list[Path]:
    """Write a figure as SVG, PDF and 300 dpi PNG, and its `numbers` as CSV. Returns the paths.

    `size` is "column" (3.5 inches wide, with panels stacked), "page" (7 inches) or "slide" (16:9, with large text).

    `path` is the name without an ending, or with one of the four for that file alone. If a file exists and
    differs, nothing is written, unless `overwrite` is set.
    """
    figure, paths = figure_of(drawing), paths_for(files.as_path(path))
    sized = figure if size is None else resized(figure, size)
    contents = {each: _csv(figure) if _kind(each) == "csv" else picture(sized, _kind(each), 300) for each in paths}
    files.write(contents, overwrite=overwrite)
    return paths


def paths_for(path: Path) -> list[Path]:
    """The files that an export to `path` writes."""
    return [path] if _kind(path) in _KINDS else [path.with_name(f"{path.name}.{kind}") for kind in _KINDS]


def picture(figure: Figure, kind: str, dpi: int) -> bytes:
    """A figure as the bytes of an SVG, PDF or PNG file."""
    if figure.get_constrained_layout():  # a layout starts from the last one, and so would drift
        for ax in filter(Axes.get_in_layout, figure.axes):
            if (place := ax.get_subplotspec()) is not None:
                ax.set_subplotspec(place)
            elif ax.get_label() == "<colorbar>":
                ax.set_position((0.1, 0.1, 0.8, 0.8))
                ax.set_in_layout(True)
        for _ in range(3):  # axes of a fixed shape take a few rounds to settle
            figure.draw_without_rendering()
    buffer = io.BytesIO()
    with mpl.rc_context({"svg.hashsalt": "pokerkit_lab", "pdf.fonttype": 42}):
        figure.savefig(buffer, format=kind, dpi=dpi, metadata=_UNDATED[kind])
    return buffer.getvalue()


def preview(figure: Figure) -> bytes:
    """A PNG for the screen, in one pass where `savefig` makes two."""
    buffer = io.BytesIO()
    canvas: Any = FigureCanvasAgg(figure)
    canvas.print_png(buffer, pil_kwargs={"compress_level": 1})
    return buffer.getvalue()


def _kind(path: Path) -> str:
    return path.suffix[1:].lower()


def _csv(figure: Figure) -> bytes:
    """With a byte-order mark, without which Excel misreads suit symbols."""
    return numbers(figure).map(_inert).to_csv(index=False, lineterminator="\n").encode("utf-8-sig")


def _inert(cell: Any) -> Any:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
