"""Curves drawn from an equity result."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes

from .._core.checks import brief, first_items, text
from ..errors import InputError
from ..showdown import Equity
from . import canvas
from .numbers import record

_LABEL_CHARACTERS = 28  # a range's text is cut to this in the legend


def equity_distribution(
    result: Equity, *, labels: Sequence[str] | None = None, title: str = "", ax: Axes | None = None
) -> Axes:
    """Each player's combos from weakest to strongest, each as wide as it is likely.

    The area under a player's curve is their equity.

    Parameters
    ----------
    result
        What `lab.equity` returns.
    labels
        A name for each player, for the legend. By default, the text of their range.
    title
        Plain text, shown above the plot.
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
    if not isinstance(result, Equity):
        raise InputError(f"result must be what lab.equity returns, not {brief(result)}")
    players = range(len(result.ranges))
    if labels is None:
        labels = [result._label(player, _LABEL_CHARACTERS) for player in players]
    wanted = f"a list of {len(players)} names, one a player"
    names = first_items("labels", labels, len(players) + 1, wanted)
    if len(names) != len(players):
        raise InputError(f"labels must be {wanted}, not {brief(labels)}")
    labels = [text("a label", name) for name in names]

    xlabel = "Share of the range, weakest first (%)"
    ax = canvas.axes(title=title, xlabel=xlabel, ylabel="Equity (% of pot)", ax=ax, xlim=(0, 100))
    ax.set_ylim(0, 101)  # so that a line at 100% is not cut in half
    curves = []
    for player, color, dashes in zip(players, cycle(canvas.CYCLE), cycle(canvas.DASHES)):
        combos = result.by_combo(player).sort_values("equity", kind="stable")
        heights = 100 * combos.equity.to_numpy()
        widths = 100 * combos.weight
        edges = np.append(0, widths.cumsum())
        curve = ax.stairs(
            heights, edges, baseline=None, color=color, linestyle=dashes, linewidth=1.8
        )
        record(curve, series=labels[player], item=combos.index, x=edges[1:], y=heights)
        curves.append(curve)
    keys = [f"{label}: {equity:.1%}" for label, equity in zip(labels, result.equity, strict=True)]
    canvas.legend(ax, curves, keys, loc="best")
    return ax
