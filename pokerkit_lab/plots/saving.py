"""Writing a figure or a table to files that are the same, byte for byte, each time."""

import copy
import io
import re
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from .._core import files
from .._core.checks import brief
from .._views.table import csv_text
from ..errors import InputError
from .numbers import Drawing, figure_of, numbers_with_units
from .sizing import is_colorbar, lay_out, resized
from .tables import file_of_table, is_table

_JPEG = {"pil_kwargs": {"quality": 95, "subsampling": 0}}  # so that coloured edges stay sharp
_TIFF = {"pil_kwargs": {"compression": "tiff_lzw"}}
# For each kind of picture, the options of `savefig`. The metadata keeps the date out of the file.
_PICTURES: dict[str, dict[str, Any]] = {
    "svg": {"metadata": {"Date": None}},
    "pdf": {"metadata": {"CreationDate": None}},
    "png": {},
    "jpg": _JPEG,
    "jpeg": _JPEG,
    "tif": _TIFF,
    "tiff": _TIFF,
    "webp": {"pil_kwargs": {"lossless": True}},
}
_VECTOR_KINDS = ("svg", "pdf")
_USUAL_KINDS = ("svg", "pdf", "png", "csv")
# Endings that ask for a picture that we do not write. Any other is part of the name, as in "v1.2".
_OTHER_PICTURES = re.compile(
    "apng|avif|bmp|dib|emf|eps|exr|gif|heic|heif|icns|ico|j2k|jfif|jp2|jpe|jxl|pbm|pcx|pgf|pgm|pnm"
    "|ppm|ps|psd|raw|rgba|svgz|tga|wmf|xbm|xcf|xpm"
)
_MOST_PIXELS = 150_000_000  # 600 MB while drawing; an A0 poster at 300 dpi has 139 million
_LONGEST_SIDE = 65_500  # pixels: the most that a JPEG can have
_LONGEST_WEBP_SIDE = 16_383
_PRINT_DPI = 300
_TRUETYPE = 42  # matplotlib's number for embedding fonts in a PDF as TrueType
_SVG_SALT = "pokerkit_lab"  # without a fixed one, the ids in an SVG are random
_LAYOUT_ROUNDS = 2  # and `savefig` adds one: axes of a fixed shape take a few to settle
_COLORBAR_START = (0.1, 0.1, 0.8, 0.8)  # any fixed box will do, since the layout moves it


def export(
    drawing: Any,
    path: files.PathLike,
    *,
    size: str | None = None,
    caption: str | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Write a figure as SVG, PDF, 300 dpi PNG and CSV; or a table as LaTeX, Markdown, HTML or CSV.

    A figure's text stays text in the SVG and the PDF. Its CSV repeats its `numbers` as they were
    drawn, under headings that give their units. `docs/publishing.md` says more of tables.

    Parameters
    ----------
    drawing
        Any matplotlib figure, or axes or a list of them. The whole of their figure is written.
        It may have 150 million pixels, and 65,500 a side (16,383 in a WebP).

        Or a table: a DataFrame or a Series of up to 200,000 cells (2 million for a CSV), or a
        result, such as that of `lab.equity`.
    path
        The files' name without an ending. Or, for one file alone, a name that ends in .svg, .pdf,
        .png, .jpg, .jpeg, .tif, .tiff, .webp or .csv. Other image types, such as .gif, are refused.
        A table's name ends in .tex, .md, .html or .csv; the LaTeX needs the package booktabs.
        Missing folders are made. All the files are written, or none.
    size
        For a figure: "column" (3.5 inches wide, with panels stacked), "page" (7 inches, with grids
        two across) or "slide" (16:9, with large text). By default, its own size.
    caption
        For a table: plain text, or "" for none. By default, the spot. A CSV has no caption.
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

    >>> import pokerkit_lab as lab
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     [path] = export(lab.equity(["AA", "KK"]), f"{folder}/aces.md", caption="")
    ...     print(path.read_text())
    | Range   |   Equity (% of pot) |   Win (%) |   Tie (%) |
    |:--------|--------------------:|----------:|----------:|
    | AA      |               81.95 |     81.71 |      0.46 |
    | KK      |               18.05 |     17.82 |      0.46 |
    """
    if not is_table(drawing) and not isinstance(drawing, Artist | list):
        raise InputError(f"expected a table, or matplotlib axes or a figure, not {brief(drawing)}")
    if (size if is_table(drawing) else caption) is not None:
        raise InputError("size is only for a figure, and caption only for a table; leave it out")
    if is_table(drawing):
        contents = file_of_table(drawing, files.as_path(path), caption)
    else:
        contents = files_of(drawing, path, size)
    files.write(contents, overwrite=overwrite)
    return list(contents)


def files_of(drawing: Drawing, path: files.PathLike, size: str | None) -> dict[Path, bytes]:
    """What `export` writes for a figure, by path."""
    figure = figure_of(drawing)
    named = files.as_path(path)
    if named.is_dir():
        raise InputError(f"{named} is a folder; give a file's name, such as {named / 'name'}")
    kinds = {target: _kind(target) for target in paths_for(named)}
    sized = figure if size is None else resized(figure, size)
    for kind in kinds.values():  # all of them first, so that a refusal is quick
        if kind in _PICTURES:
            _check_pixels(sized, kind, _finest_dpi(sized, kind))
    # The CSV is of the original, since recorded numbers do not follow a resized copy.
    return {
        target: _csv(figure) if kind == "csv" else picture(sized, kind, _PRINT_DPI)
        for target, kind in kinds.items()
    }


def paths_for(path: Path) -> list[Path]:
    """The files that an export to `path` writes."""
    asked = _kind(path)
    if asked in _PICTURES or asked == "csv":
        return [path]
    if _OTHER_PICTURES.fullmatch(asked):
        endings = ", ".join(f".{kind}" for kind in _PICTURES)
        cure = f"end it with one of {endings}, or with nothing for SVG, PDF, PNG and CSV together"
        raise InputError(f"path: cannot write a {path.suffix} picture; {cure}")
    return [path.with_name(f"{path.name}.{kind}") for kind in _USUAL_KINDS]


def picture(figure: Figure, kind: str, dpi: int) -> bytes:
    """A figure as the bytes of a file of one of the `_PICTURES`."""
    if figure.get_constrained_layout():
        _lay_out_afresh(figure)
    buffer = io.BytesIO()
    options = copy.deepcopy(_PICTURES[kind])  # since matplotlib may add to them
    with mpl.rc_context(
        {"svg.hashsalt": _SVG_SALT, "svg.fonttype": "none", "pdf.fonttype": _TRUETYPE}
    ):
        figure.savefig(buffer, format=kind, dpi=dpi, **options)
    return buffer.getvalue()


def _finest_dpi(figure: Figure, kind: str) -> float:
    """A figure is laid out at its own dpi, and any part that is made of pixels is drawn at ours."""
    if kind in _VECTOR_KINDS and not figure.findobj(_is_made_of_pixels):
        return figure.dpi
    return max(figure.dpi, _PRINT_DPI)


def _is_made_of_pixels(artist: Artist) -> bool:
    return isinstance(artist, AxesImage) or artist.get_rasterized()


def _check_pixels(figure: Figure, kind: str, dpi: float) -> None:
    """Refuse a picture that memory or its kind of file cannot hold, or that would be empty."""
    width, height = (float(inches) * float(dpi) for inches in figure.get_size_inches())
    longest = _LONGEST_WEBP_SIDE if kind == "webp" else _LONGEST_SIDE
    if width * height > _MOST_PIXELS or not (1 <= width <= longest and 1 <= height <= longest):
        size = f"{width:,.0f} by {height:,.0f} pixels at {dpi:g} dpi"
        limit = f"{_MOST_PIXELS:,} in all, and 1 to {longest:,} a side"
        raise InputError(f"the figure is {size}, and the limit is {limit}; change its size")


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
        lay_out(figure)


def preview(figure: Figure) -> bytes:
    """A PNG for the screen, in one pass where `savefig` makes two."""
    _check_pixels(figure, "png", figure.dpi)
    buffer = io.BytesIO()
    canvas: Any = FigureCanvasAgg(figure)
    canvas.print_png(buffer, pil_kwargs={"compress_level": 1})  # the quickest compression
    return buffer.getvalue()


def _kind(path: Path) -> str:
    return path.suffix.removeprefix(".").lower()


def _csv(figure: Figure) -> bytes:
    """A figure's numbers, with a byte-order mark, without which Excel misreads suit symbols."""
    return csv_text(numbers_with_units(figure)).encode("utf-8-sig", errors="replace")
