"""Writing a figure and its numbers to files that are the same, byte for byte, each time."""

import io
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from .._core import files
from .numbers import Drawing, figure_of, is_colorbar, numbers
from .sizing import resized

# For each kind of picture, the metadata that keeps the date out of the file.
_UNDATED: dict[str, dict[str, Any]] = {
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
    "png": {},
}
_KINDS = (*_UNDATED, "csv")
_PRINT_DPI = 300
_TRUETYPE = 42  # matplotlib's number for embedding fonts in a PDF as TrueType
_SVG_SALT = "pokerkit_lab"  # without a fixed one, the ids in an SVG are random
_LAYOUT_ROUNDS = 3  # axes of a fixed shape take a few rounds to settle
_COLORBAR_START = (0.1, 0.1, 0.8, 0.8)  # any fixed box will do, since the layout moves it
_FORMULA_STARTS = ("=", "+", "-", "@")  # in a spreadsheet


def export(
    drawing: Drawing, path: files.PathLike, *, size: str | None = None, overwrite: bool = False
) -> list[Path]:
    """Write a figure as SVG, PDF and 300 dpi PNG, and its `numbers` as CSV.

    Parameters
    ----------
    drawing
        Any matplotlib figure, or axes or a list of them. The whole of their figure is written.
    path
        The files' name without an ending, or with one of the four for that file alone. Missing
        folders are made.
    size
        "column" (3.5 inches wide, with panels stacked), "page" (7 inches) or "slide" (16:9, with
        large text). By default, the figure's own size.
    overwrite
        Whether to replace files that exist and differ. Otherwise, if there is one, `InputError` is
        raised and nothing is written.

    Returns
    -------
    The paths of the files.

    Examples
    --------
    >>> import tempfile
    >>> import matplotlib.pyplot as plt
    >>> figure, ax = plt.subplots(figsize=(3, 2))
    >>> lines = ax.plot([0.5, 1, 2], [25, 33.3, 40])
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     paths = export(ax, f"{folder}/pot_odds")
    >>> [path.name for path in paths]
    ['pot_odds.svg', 'pot_odds.pdf', 'pot_odds.png', 'pot_odds.csv']
    >>> plt.close()
    """
    figure = figure_of(drawing)
    paths = paths_for(files.as_path(path))
    sized = figure if size is None else resized(figure, size)
    contents = {}
    for target in paths:
        kind = _kind(target)
        if kind == "csv":
            contents[target] = _csv(figure)  # recorded numbers do not follow a resized copy
        else:
            contents[target] = picture(sized, kind, _PRINT_DPI)
    files.write(contents, overwrite=overwrite)
    return paths


def paths_for(path: Path) -> list[Path]:
    """The files that an export to `path` writes."""
    if _kind(path) in _KINDS:
        return [path]
    return [path.with_name(f"{path.name}.{kind}") for kind in _KINDS]


def picture(figure: Figure, kind: str, dpi: int) -> bytes:
    """A figure as the bytes of an SVG, PDF or PNG file."""
    if figure.get_constrained_layout():
        _lay_out_afresh(figure)
    buffer = io.BytesIO()
    with mpl.rc_context({"svg.hashsalt": _SVG_SALT, "pdf.fonttype": _TRUETYPE}):
        figure.savefig(buffer, format=kind, dpi=dpi, metadata=_UNDATED[kind])
    return buffer.getvalue()


def _lay_out_afresh(figure: Figure) -> None:
    """Lay out from fixed places. Left alone, each layout starts from the last, and so drifts."""
    for ax in figure.axes:
        if not ax.get_in_layout():
            continue
        place = ax.get_subplotspec()
        if place is not None:
            ax.set_subplotspec(place)  # which moves the axes back to their place in the grid
        elif is_colorbar(ax):
            ax.set_position(_COLORBAR_START)
            ax.set_in_layout(True)  # which setting a position turns off
    for _ in range(_LAYOUT_ROUNDS):
        figure.draw_without_rendering()


def preview(figure: Figure) -> bytes:
    """A PNG for the screen, in one pass where `savefig` makes two."""
    buffer = io.BytesIO()
    canvas: Any = FigureCanvasAgg(figure)
    canvas.print_png(buffer, pil_kwargs={"compress_level": 1})  # the quickest compression
    return buffer.getvalue()


def _kind(path: Path) -> str:
    return path.suffix.removeprefix(".").lower()


def _csv(figure: Figure) -> bytes:
    """A figure's numbers, with a byte-order mark, without which Excel misreads suit symbols."""
    table = numbers(figure).map(_escape_formula)
    text = table.to_csv(index=False, lineterminator="\n")
    return text.encode("utf-8-sig")


def _escape_formula(cell: Any) -> Any:
    """Keep a spreadsheet from running text as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
