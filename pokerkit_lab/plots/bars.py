"""What a range holds, and how it does on each kind of flop."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from .._core.checks import brief, one_of
from ..boards import Breakdown
from ..errors import InputError
from . import canvas


def holdings(parts: Breakdown, *, beside: Breakdown | None = None, title: str = "", ax: Axes | None = None) -> Axes:
    """A bar for each made hand and draw that is held, with its combos, and its equity if there is an opponent.

    To compare two plots, draw each `beside` the other's breakdown: they then share their rows and their scale.
    """
    both = [parts, parts if beside is None else beside]
    for each in both:
        if not isinstance(each, Breakdown):
            raise InputError(f"expected what lab.breakdown returns, not {brief(each)}")
    widest = np.maximum(both[0].table.share, both[1].table.share)
    table = parts.table[widest > 0]
    ax = canvas.axes(title=title, xlabel="Share of the range (%)", size=(7.2, 1.3 + 0.24 * len(table)), ax=ax)
    groups = []
    for kind, color, hatch in (("made hand", "blue", ""), ("draw", "orange", "///")):
        if len(rows := table[table.kind == kind]):
            bars = ax.barh(
                rows.index, 100 * rows.share, color=canvas.COLORS[color], hatch=hatch, ec="white", label=kind
            )
            equities = rows.get("equity", pd.Series(np.nan, rows.index))
            notes = [
                f"{round(combos, 1):g}" + ("" if np.isnan(equity) else f" · {equity:.0%}")
                for combos, equity in zip(rows.combos, equities, strict=True)
            ]
            ax.bar_label(bars, notes, padding=3, fontsize=8.5)
            groups.append(bars)
    ax.set(ylim=(len(table) - 0.4, -0.6), xlim=(0, 140 * widest.max()))
    ax.grid(visible=False, axis="y")
    key = "Labels: combos" + " · equity" * ("equity" in table)
    ax.legend(handles=groups, title=key, frameon=False, fontsize=9, title_fontsize=9, loc="upper right")
    return ax


def by_texture(report: pd.DataFrame, column: str, *, title: str = "", ax: Axes | None = None) -> Axes:
    """One column of `lab.boards.report`, in percent, for each texture: its mean, and its range over those flops."""
    if not isinstance(report, pd.DataFrame) or "probability" not in report:
        raise InputError(f"report must be what lab.boards.report returns, not {brief(report)}")
    flops = report[
        report[one_of("column", column, report.select_dtypes("number").columns.tolist())].notna()
        & (report.probability > 0)
    ]
    if flops.empty:
        raise InputError(f"no flop of this report is possible and has a {column}")
    ax = canvas.axes(title=title, xlabel=f"{column} (%): mean, and least to most", size=(7.2, 5.6), ax=ax)
    values, names = 100 * flops[column], []
    for texture, color, marker in zip(flops.select_dtypes("category"), canvas.CYCLE, "osD^", strict=False):
        groups = pd.DataFrame({"value": values, "p": flops.probability, "pv": flops.probability * values})
        grouped = groups.groupby(flops[texture], observed=True)
        mean = grouped.pv.sum() / grouped.p.sum()
        labels = [f"{name}-high" if texture == "high_card" else str(name) for name in mean.index]
        reach = np.abs([mean - grouped.value.min(), grouped.value.max() - mean])
        ax.errorbar(mean, labels, xerr=reach, fmt=marker, color=color, elinewidth=1, label=texture)
        names += labels
    overall = ax.axvline(np.average(values, weights=flops.probability), color="black", linewidth=0.8, label="all flops")
    canvas.legend(ax, [overall], ["all flops"], loc="upper left")
    ax.set_ylim(len(names) - 0.4, -0.6)
    return ax
