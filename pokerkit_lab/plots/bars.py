"""What a range holds, and how it does on each kind of flop."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from .._core.checks import brief, floats, one_of
from .._views import palette, words
from .._views.bars import Bars
from .._views.origin import spot_of
from .._views.words import Caption
from ..boards import Breakdown
from ..errors import InputError
from . import canvas, sizing
from .defaults import COMPUTED
from .drawing import plot
from .wrapping import plain

_ROW_INCHES = 0.24


@plot
def holdings(parts: Breakdown, *, beside: Breakdown | None = None) -> Bars:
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
    return parts._bars(beside)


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
