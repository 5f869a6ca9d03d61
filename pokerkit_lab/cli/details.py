"""The tables that CandyPoker's commands print, beyond what our results show by themselves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .._views.table import shorten, table_text
from ..showdown import Equity

if TYPE_CHECKING:
    from ..pushfold import Chart, Solution

_LABEL_WIDTH = 44
_MOST_DEALS = 1e15  # up to here, a chance times the number of deals rounds to the true count


def counts_text(result: Equity, ranges: Sequence[str]) -> str:
    """In how many deals each range wins or ties. Empty unless they were counted one by one."""
    if not isinstance(result.deals, int) or result.deals > _MOST_DEALS:
        return ""
    ties = [f"{winners}-way ties" for winners in range(2, len(ranges) + 1)]
    rows = [["range", "wins", *ties]]
    for text, chances in zip(ranges, result.split, strict=True):
        label = shorten(" ".join(text.split()), _LABEL_WIDTH)
        counts = [f"{chance * result.deals:,.0f}" for chance in chances[1:]]
        rows.append([label, *counts])
    return table_text(rows, f"Out of {result.deals:,} deals")


def sequence_fields(solution: "Solution") -> dict[str, Any]:
    """CandyPoker's measures of one solution, as plain data."""
    return {"level": solution.level, "total": solution.total, "gamma": solution.gamma}


def sequence_text(chart: "Chart") -> str:
    """A row for each depth, with CandyPoker's measures of its solution."""
    rows = [["stack", "level", "total", "exploitability"]]
    gammas = ["gamma"]
    for depth, solution in chart.solutions.items():
        counts = [str(solution.level), str(solution.total)]
        rows.append([f"{depth:g} bb", *counts, f"{solution.exploitability:.1e}"])
        gammas.append(_gamma_text(solution))
    lines = table_text(rows, caption="").splitlines()
    table = [f"{line}  {gamma}".rstrip() for line, gamma in zip(lines, gammas, strict=True)]
    in_chips = all(solution.prize is None for solution in chart.solutions.values())
    unit = "big blinds" if in_chips else "prize money"
    notes = [
        "Gamma: the hands that are mixed or differ from the best response, and how often all-in.",
        f"Level: the most of them at one decision. Exploitability is in {unit}.",
    ]
    return "\n".join([*table, *notes])


def _gamma_text(solution: "Solution") -> str:
    """Such as "SB: 43s 0.72; BB vs SB: Q6s 0.4"."""
    parts = []
    for decision in solution.table.main_decisions:
        if hands := solution.gamma[decision]:
            frequencies = solution.strategy[decision]
            listed = ", ".join(f"{hand} {_frequency_text(frequencies[hand])}" for hand in hands)
            parts.append(f"{decision}: {listed}")
    return "; ".join(parts)


def _frequency_text(frequency: float) -> str:
    """To three figures, but a mixed hand is never rounded to 1."""
    return ">0.999" if 0.999 < frequency < 1 else f"{frequency:.3g}"
