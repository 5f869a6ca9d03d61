"""What a range holds, and how it does on each kind of flop."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.container import BarContainer

from .._core.checks import brief, floats, one_of
from ..boards import Breakdown
from ..errors import InputError
from . import canvas

_KINDS = (("made hand", "blue", ""), ("draw", "orange", "///"))  # each with its colour and hatch
_MARKERS = ("o", "s", "D", "^")  # one for each way of sorting flops, such as by high card

_ROW_INCHES = 0.24  # the height that each bar adds to a figure
_MARGIN_INCHES = 1.3  # the height left for the title and the x axis
_AXIS_PERCENT = 140  # of the longest bar, which leaves room for its label


def holdings(
    parts: Breakdown, *, beside: Breakdown | None = None, title: str = "", ax: Axes | None = None
) -> Axes:
    """A bar for each made hand and draw that is held.

    Each is labelled with its combos, and with its equity if there is an opponent.

    Parameters
    ----------
    parts
        What `lab.breakdown` returns.
    beside
        Another breakdown. To compare two plots, draw each beside the other's breakdown: they then
        share their rows and their scale.
    title
        Plain text, shown above the plot.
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
    larger_share = np.maximum(parts.table.share, other.table.share)
    table = parts.table[larger_share > 0]

    height = _MARGIN_INCHES + _ROW_INCHES * len(table)
    size = (canvas.WIDTH_INCHES, height)
    ax = canvas.axes(title=title, xlabel="Share of the range (%)", size=size, ax=ax)
    groups = []
    for kind, color, hatch in _KINDS:
        rows = table[table.kind == kind]
        if not rows.empty:
            groups.append(_draw_bars(ax, rows, kind, canvas.COLORS[color], hatch))
    _list_downwards(ax, len(table))
    ax.set_xlim(0, _AXIS_PERCENT * larger_share.max())
    ax.grid(visible=False, axis="y")
    key = "Labels: combos · equity" if "equity" in table else "Labels: combos"
    ax.legend(
        handles=groups, title=key, frameon=False, fontsize=9, title_fontsize=9, loc="upper right"
    )
    return ax


def _draw_bars(ax: Axes, rows: pd.DataFrame, kind: str, color: str, hatch: str) -> BarContainer:
    """A labelled bar for each of these rows of a breakdown."""
    percent = 100 * rows.share
    bars = ax.barh(rows.index, percent, color=color, hatch=hatch, edgecolor="white", label=kind)
    equities = rows.get("equity", pd.Series(np.nan, rows.index))
    labels = []
    for combos, equity in zip(rows.combos, equities, strict=True):
        label = f"{round(combos, 1):g}"
        if not np.isnan(equity):
            label += f" · {equity:.0%}"
        labels.append(label)
    ax.bar_label(bars, labels, padding=3, fontsize=8.5)
    return bars


def by_texture(
    report: pd.DataFrame, column: str, *, title: str = "", ax: Axes | None = None
) -> Axes:
    """One column of a flop report for each texture: its mean, and its range over those flops.

    Parameters
    ----------
    report
        What `lab.boards.report` returns. Each flop counts by its probability.
    column
        The name of a column of shares, such as "first equity" or "second set".
    title
        Plain text, shown above the plot.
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

    xlabel = f"{column} (%): mean, and least to most"
    ax = canvas.axes(title=title, xlabel=xlabel, size=(canvas.WIDTH_INCHES, 5.6), ax=ax)
    percent = 100 * flops[column]
    textures = flops.select_dtypes("category")
    row_count = 0
    for texture, color, marker in zip(textures, canvas.CYCLE, _MARKERS, strict=False):
        mean, least, most = _summarise(percent, flops.probability, flops[texture])
        labels = [f"{name}-high" if texture == "high_card" else str(name) for name in mean.index]
        whiskers = np.abs([mean - least, most - mean])  # [left or right, row]
        ax.errorbar(
            mean, labels, xerr=whiskers, fmt=marker, color=color, elinewidth=1, label=texture
        )
        row_count += len(labels)

    overall_mean = np.average(percent, weights=flops.probability)
    line = ax.axvline(overall_mean, color="black", linewidth=0.8, label="all flops")
    canvas.legend(ax, [line], ["all flops"], loc="upper left")
    _list_downwards(ax, row_count)
    return ax


def _summarise(
    values: pd.Series, weights: pd.Series, groups: pd.Series
) -> tuple[pd.Series, pd.Series, pd.Series]:
    """The weighted mean, the least and the most of the values in each group."""
    table = pd.DataFrame({"value": values, "weight": weights, "weighted": weights * values})
    grouped = table.groupby(groups, observed=True)
    mean = grouped.weighted.sum() / grouped.weight.sum()
    return mean, grouped.value.min(), grouped.value.max()


def _list_downwards(ax: Axes, row_count: int) -> None:
    """Put row 0 at the top, and leave 0.6 of a row beyond the first and the last."""
    ax.set_ylim(row_count - 0.4, -0.6)
