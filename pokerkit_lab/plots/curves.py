"""Curves drawn from an equity result."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes

from .._core.checks import brief
from ..errors import InputError
from ..showdown import Equity
from . import canvas
from .numbers import record


def equity_distribution(
    result: Equity, *, labels: Sequence[str] | None = None, title: str = "", ax: Axes | None = None
) -> Axes:
    """Each player's combos from weakest to strongest, each as wide as it is likely. The area is the equity."""
    if not isinstance(result, Equity):
        raise InputError(f"result must be what lab.equity returns, not {brief(result)}")
    players = range(len(result.ranges))
    if labels is None:
        labels = [result._label(player, 28) for player in players]
    if isinstance(labels, str) or len(labels) != len(players):
        raise InputError(f"labels must be a list of {len(players)} names, one a player, not {brief(labels)}")
    ax = canvas.axes(
        title=title, xlabel="Share of the range, weakest first (%)", ylabel="Equity (% of pot)", ax=ax, xlim=(0, 100)
    )
    ax.set_ylim(0, 101)
    curves = []
    for player, color, dashes in zip(players, cycle(canvas.CYCLE), cycle(canvas.DASHES)):
        combos = 100 * result.by_combo(player).sort_values("equity", kind="stable")
        edges = np.append(0, combos.weight.cumsum())
        curve = ax.stairs(combos.equity, edges, baseline=None, color=color, linestyle=dashes, linewidth=1.8)
        record(curve, series=labels[player], item=combos.index, x=edges[1:], y=combos.equity.to_numpy())
        curves.append(curve)
    names = [f"{label}: {equity:.1%}" for label, equity in zip(labels, result.equity, strict=True)]
    canvas.legend(ax, curves, names, loc="best")
    return ax
