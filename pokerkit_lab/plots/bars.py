"""What a range holds, and how it does on each kind of flop."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from .._core.checks import brief, floats, one_of
from .._views import palette, words
from .._views.bars import Bars
from .._views.origin import spot_of
from .._views.words import Caption
from ..boards import Breakdown
from ..errors import InputError
from . import canvas, sizing
from .captions import captions_for
from .defaults import COMPUTED
from .numbers import record
from .sketches import open_sheet
from .wrapping import plain

_ROW_INCHES = 0.24
_AXIS_LENGTH = 1.35  # as a multiple of the longest bar, which leaves room for its label
_BAR_HEIGHT = 0.62  # of a row
_BESIDE_DROP = 0.43  # of a row: from the middle of a bar to the thin one beneath it
_COLUMN_EMS = 4.6  # the width of a column of numbers
_HEADER_EMS = 1.3


def holdings(
    parts: Breakdown,
    *,
    beside: Breakdown | None = None,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """A bar for each made hand and draw that is held.

    Each is labelled with its share of the range. Columns at the right give its combos, and its
    equity if there is an opponent.

    Parameters
    ----------
    parts
        What `lab.breakdown` returns.
    beside
        Another breakdown, whose shares are drawn as thin grey bars beneath these. Two plots that
        are each beside the other's breakdown share their rows and their scale.
    title, subtitle
        Plain text, or "" for none. By default, the size of the range, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The bars are in percent of the range.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = holdings(lab.breakdown("AA, 77", board="Jc 7d 2h"))
    >>> [label.get_text() for label in ax.get_yticklabels()]
    ['set', 'overpair']
    >>> plt.close()
    """
    other = parts if beside is None else beside
    for given in (parts, other):
        if not isinstance(given, Breakdown):
            raise InputError(f"expected what lab.breakdown returns, not {brief(given)}")
    return draw_bars(parts._bars(beside), ax, title, subtitle)


def draw_bars(view: Bars, ax: Axes | None, title: object, subtitle: object) -> Axes:
    """Draw bars with their captions, on `ax` or in a new figure that is just tall enough."""
    if sheet := open_sheet():
        return sheet.keep(view, ax, title, subtitle)
    is_new = ax is None
    ax = canvas.captioned(view.caption, title, subtitle, xlabel=view.axis, ax=ax)
    canvas.name_rows(ax, [bar.name for bar in view.bars])
    ax.set_xlim(0, _AXIS_LENGTH * view.longest)
    handles: list[Artist] = []
    ends = np.zeros(len(view.bars))  # of what is drawn so far
    for key in view.keys:
        rows = [row for row, bar in enumerate(view.bars) if key in bar.segments]
        lengths = [view.bars[row].segments[key] for row in rows]
        group = ax.barh(rows, lengths, _BAR_HEIGHT, ends[rows], color=key.color, label=key.label)
        ends[rows] += lengths
        drawn = {name: np.array(column)[rows] for name, column in view.exported.items()}
        record(group[0], {"drawn": drawn})
        handles.append(group[0])
    labels = [key.label for key in view.keys]
    if view.beside is not None:
        handles.append(_draw_beside(ax, view))
        labels.append(view.beside.label)
    _write_numbers(ax, view)
    canvas.legend(ax, handles, labels)
    sizing.make_room(ax, _ROW_INCHES * (len(view.bars) + 0.2), is_new=is_new)
    return ax


def _draw_beside(ax: Axes, view: Bars) -> Artist:
    """A thin bar beneath each of the others."""
    assert view.beside is not None
    lengths = [bar.beside or 0 for bar in view.bars]
    rows = np.arange(len(lengths)) + _BESIDE_DROP
    lines = ax.hlines(rows, 0, lengths, color=view.beside.color, linewidth=1.6)
    record(lines)  # their numbers are among the `exported`
    return lines


def _write_numbers(ax: Axes, view: Bars) -> None:
    """Each bar's label at its end, and its details in columns to the right of the axes."""
    for row, bar in enumerate(view.bars):
        canvas.annotate(ax, bar.label, (bar.percent, row), (0.4, 0), ha="left")
    for place, heading in enumerate(view.headings):
        right = _COLUMN_EMS * (place + 1)
        look: dict[str, Any] = {"ha": "right", "color": palette.SOFT_INK}
        canvas.annotate(ax, heading, (1, 1), (right, 0.7), xycoords="axes fraction", **look)
        for row, bar in enumerate(view.bars):
            beside_row = ("axes fraction", "data")
            canvas.annotate(
                ax, bar.details[place], (1, row), (right, 0), xycoords=beside_row, **look
            )
    captions = captions_for(ax)
    captions.header_ems = _HEADER_EMS
    captions.right_ems = _COLUMN_EMS * len(view.headings)


def by_texture(
    report: pd.DataFrame,
    column: str,
    *,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """One column of a flop report for each texture: its mean, and its range over those flops.

    Parameters
    ----------
    report
        What `lab.boards.report` returns. Each flop counts by its probability.
    column
        The name of a column of shares, such as "first equity" or "second set".
    title, subtitle
        Plain text, or "" for none. By default, the column and the two ranges.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, in percent. A vertical line marks the mean over all the report's flops.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> report = lab.boards.report(["AA", "76s"], flops=["Kh9d2c", "8h5h4d"])
    >>> by_texture(report, "first equity").get_xlabel()
    'first equity (%): mean, and least to most'
    >>> plt.close()
    """
    if not isinstance(report, pd.DataFrame) or "probability" not in report:
        raise InputError(f"report must be what lab.boards.report returns, not {brief(report)}")
    if report.columns.has_duplicates or report.columns.nlevels > 1:
        raise InputError("report must have one name for each column, and none twice")
    one_of("column", column, report.select_dtypes("number").columns.tolist())
    report = report.copy()
    for name in (column, "probability"):
        report[name] = floats(f"report[{name!r}]", report[name], len(report))
    flops = report[report[column].notna() & (report.probability > 0)]
    if flops.empty:
        raise InputError(f"no flop of this report is possible and has a {column}")

    percent = 100 * flops[column]
    overall_mean = np.average(percent, weights=flops.probability)
    caption = Caption(
        f"{words.capitalised(column)}, by the texture of the flop",
        spot_of(report),
        f"The upright line is the mean over all these flops, {overall_mean:.1f}%.",
    )
    is_new = ax is None
    xlabel = f"{column} (%): mean, and least to most"
    ax = canvas.captioned(caption, title, subtitle, xlabel=xlabel, ax=ax)
    textures = flops.select_dtypes("category")
    names: list[str] = []
    for texture, color, marker in zip(textures, canvas.CYCLE, canvas.MARKERS, strict=False):
        mean, least, most = _summarise(percent, flops.probability, flops[texture])
        labels = [f"{name}-high" if texture == "high_card" else str(name) for name in mean.index]
        whiskers = np.abs([mean - least, most - mean])  # [left or right, row]
        ax.errorbar(
            mean, labels, xerr=whiskers, fmt=marker, color=color, elinewidth=1, label=texture
        )
        names += labels

    ax.axvline(overall_mean, color=palette.INK, linewidth=0.8, label="all flops")
    canvas.name_rows(ax, [plain(name) for name in dict.fromkeys(names)])
    sizing.make_room(ax, _ROW_INCHES * (len(names) + 0.2), is_new=is_new)
    return ax


def _summarise(
    values: pd.Series, weights: pd.Series, groups: pd.Series
) -> tuple[pd.Series, pd.Series, pd.Series]:
    """The weighted mean, the least and the most of the values in each group."""
    table = pd.DataFrame({"value": values, "weight": weights, "weighted": weights * values})
    grouped = table.groupby(groups, observed=True)
    mean = grouped.weighted.sum() / grouped.weight.sum()
    return mean, grouped.value.min(), grouped.value.max()
