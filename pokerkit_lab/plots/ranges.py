"""A range as figures: its equities, what it holds, and how it does on each kind of flop."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from .._core.checks import brief, floats, list_of, one_of, text
from .._views import DASHES, MARKERS, Axis, Bars, Caption, Curve, Curves, palette, words
from ..boards.holdings import Breakdown, holdings_view
from ..errors import InputError
from ..showdown.result import Equity, range_text, range_words_of
from .arguments import check_result
from .drawing import plot

_LABEL_CHARACTERS = 28  # a range's text is cut to this, to name its series


@plot
def equity_distribution(result: Equity, *, labels: Sequence[str] | None = None) -> Curves:
    """Each player's combos from weakest to strongest, each as wide as it is likely.

    The area under a player's curve is their equity.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    labels
        A name for each player, for the legend. By default, the text of their range.
    title, subtitle, footnote
        Plain text, or "" for none. By default, what the curves are, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes: percent of the range across, and equity in percent of the pot upwards.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = equity_distribution(lab.equity(["AA", "KK"]), labels=["Hero", "Villain"])
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['Hero: 81.9%', 'Villain: 18.1%']
    >>> plt.close()
    """
    check_result("result", result, Equity, "lab.equity")
    players = range(len(result.ranges))
    if labels is None:
        keys = range_words_of(result)
        labels = [range_text(result, player, _LABEL_CHARACTERS) for player in players]
    else:
        wanted = f"a list of {len(players)} names, one a player"
        names = list_of("labels", labels, wanted, len(players), fewest=len(players))
        keys = labels = [text("a label", name) for name in names]

    footnote = "The area under a curve is that range's equity."
    caption = Caption("Each range's equity, from its worst hand to its best", result.spot, footnote)
    return Curves(
        tuple(
            _distribution(result, player, series=labels[player], key=keys[player])
            for player in players
        ),
        caption,
        x=Axis("Share of the range, weakest first (%)", (0, 100)),
        y=Axis("Equity (% of pot)", (0, 101)),  # so that a line at 100% is not cut in half
        has_legend=True,
    )


def _distribution(result: Equity, player: int, *, series: str, key: str) -> Curve:
    """One player's combos as steps. They are the `series` in a CSV, and the `key` in a legend."""
    combos = result.by_combo(player).sort_values("equity", kind="stable")
    edges = np.append(0, np.cumsum(100 * combos.weight.to_numpy()))
    return Curve(
        label=f"{key}: {result.equity[player]:.1%}",
        x=edges,
        y=100 * combos.equity.to_numpy(),
        color=palette.CYCLE[player % len(palette.CYCLE)],
        shape="steps",
        dashes=DASHES[player % len(DASHES)],
        width=1.8,
        items=[words.faces(combo) for combo in combos.index.tolist()],
        exported={
            "series": series,
            "item": combos.index,
            "x": edges[1:],
            "drawn": {"Player": player + 1},
        },
    )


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
    weight = flops.probability
    overall_mean = np.average(percent, weights=weight)
    caption = Caption(
        f"{words.capitalised(column)}, by the texture of the flop",
        str(report.attrs.get("spot", "")),
        f"The upright line is the average over all these flops, {overall_mean:.1f}%.",
    )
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
