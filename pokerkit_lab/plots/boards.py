"""What a range holds, and how it does on each kind of flop, as figures."""

import numpy as np
import pandas as pd

from .._core.checks import brief, floats, one_of
from .._views import palette, words
from .._views.bars import Bars
from .._views.curves import MARKERS, Axis, Curve, Curves
from .._views.words import Caption
from ..boards.holdings import Breakdown, holdings_view
from ..errors import InputError
from .arguments import check_result
from .drawing import plot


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
    title, subtitle, footnote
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
    check_result("parts", parts, Breakdown, "lab.breakdown")
    check_result("beside", beside, Breakdown | None, "lab.breakdown")
    return holdings_view(parts, beside)


@plot
def by_texture(report: pd.DataFrame, column: str) -> Curves:
    """One column of a flop report for each texture: its mean, and its range over those flops.

    Parameters
    ----------
    report
        What `lab.boards.report` returns. Each flop counts by its probability.
    column
        The name of a column of shares, such as "first equity" or "second set".
    title, subtitle, footnote
        Plain text, or "" for none. By default, the column and the two ranges.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes, in percent. A vertical line marks the average over all the report's flops.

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
        str(report.attrs.get("spot", "")),
        f"The upright line is the average over all these flops, {overall_mean:.1f}%.",
    )
    weight = flops.probability
    table = pd.DataFrame({"percent": percent, "weight": weight, "weighted": weight * percent})
    names: list[str] = []
    curves = []
    textures = flops.select_dtypes("category")
    for texture, color, marker in zip(textures, palette.CYCLE, MARKERS, strict=False):
        groups = table.groupby(flops[texture], observed=True)
        mean = groups.weighted.sum() / groups.weight.sum()
        labels = [f"{name}-high" if texture == "high_card" else str(name) for name in mean.index]
        dots = Curve(
            label="",
            x=mean.to_numpy(),
            y=len(names) + np.arange(0.0, len(labels)),
            color=color,
            shape="dots",
            marker=marker,
            whiskers=(groups.percent.min().to_numpy(), groups.percent.max().to_numpy()),
            exported={"series": texture, "y": labels},
        )
        curves.append(dots)
        names += labels
    overall = Curve(
        label="",
        x=np.full(2, overall_mean),
        y=np.array([-1.0, len(names)]),
        color=palette.INK,
        width=0.8,
        exported={"series": "all flops", "y": np.nan},
    )
    x = Axis(f"{column} (%): mean, and least to most")
    return Curves((*curves, overall), caption, x, Axis(ticks=range(len(names)), names=names))
