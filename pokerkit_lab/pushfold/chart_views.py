"""How solutions at many depths show: the deepest stack at which each hand goes all-in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from .._views import Grid, words
from .._views.depth_grids import Depths, depth_grid, depths_played
from .._views.display import grids_html
from .._views.table import note_html
from ..cards import RANKS
from . import views
from .decisions import read_decision
from .result import PushFoldResult

ByDepth: TypeAlias = Mapping[float, PushFoldResult]  # in big blinds, the shallowest first


def deepest_of(solutions: ByDepth) -> PushFoldResult:
    return solutions[max(solutions)]


def field_varies(solutions: ByDepth) -> bool:
    """Whether the other tables have what this one leaves of the chips in play."""
    ends = (solutions[min(solutions)], deepest_of(solutions))
    first, last = (each.table.keywords.get("field") for each in ends)
    return bool(first != last)


def spot(solutions: ByDepth) -> str:
    """The players, blinds, antes, prizes and locks in words."""
    deepest = deepest_of(solutions)
    missed = [f"{depth:g}" for depth, each in solutions.items() if not each.converged]
    return words.sentences(
        deepest.table.describe(with_stacks=False),
        f"That average is for {max(solutions):g} bb" if field_varies(solutions) else "",
        *views.locks(deepest),
        f"{words.UNFINISHED} at {words.listed(missed)} bb" if missed else "",
        "" if deepest.exact else views.APPROXIMATE,
    )


def _summary(solutions: ByDepth) -> str:
    """The spot, and how near a sampled chart is to an equilibrium."""
    deepest = deepest_of(solutions)
    worst = max(each.exploitability for each in solutions.values())
    error = "" if deepest.exact else f" Exploitable by up to {deepest.table.roughly(worst)}."
    return spot(solutions) + error


def grid(solutions: ByDepth, decision: str) -> Grid:
    """One decision, as a picture."""
    deepest = deepest_of(solutions)
    decision = read_decision("decision", decision, deepest.table.players)
    title = f"The deepest stack at which {views.play(decision)}{views.proviso(deepest, [decision])}"
    folds = views.folds_before(deepest, decision)
    subtitle = words.sentences(spot(solutions), folds, _unknown_depths(solutions, decision))
    return depth_grid(_played(solutions, decision), list(solutions), title, subtitle)


def layout(solutions: ByDepth, decision: str, *, marks_limits: bool) -> str:
    """One decision, as text. With no marks for the limits, it is CandyPoker's."""
    deepest = deepest_of(solutions)
    decision = read_decision("decision", decision, deepest.table.players)
    places = 1 if all(round(depth, 1) == depth for depth in solutions) else 2
    limits = {}
    if marks_limits:
        limits[0.0] = f"<{min(solutions):.{places}f}"
        limits[max(solutions)] = f"{max(solutions):.{places}f}+"
    cells = [
        limits.get(depth, f"{depth:.{places}f}") + ("*" if gap else "")
        for depth, gap in zip(*_played(solutions, decision), strict=True)
    ]
    width = max(map(len, cells)) + 1

    def spaced(texts: Iterable[str]) -> str:
        return "".join(text.ljust(width) for text in texts)

    ranks = RANKS[::-1]
    heading = decision + views.proviso(deepest, [decision])
    lines = [heading.center(13 * width + 3), "", "    " + spaced(ranks), "  +" + "-" * 13 * width]
    lines += [
        f"{rank} |{spaced(cells[13 * row : 13 * (row + 1)])}" for row, rank in enumerate(ranks)
    ]
    if unknown := _unknown_depths(solutions, decision):
        lines.append(words.sentences(unknown))
    return "\n".join(line.rstrip() for line in lines)


def as_text(solutions: ByDepth, decisions: Sequence[str] = (), *, marks_limits: bool) -> str:
    """Some decisions by their proper names, or else the main ones, and what the numbers mean."""
    shown = decisions or deepest_of(solutions).table.main_decisions
    deepest = f"{max(solutions):g}"
    unmarked = f"{deepest} means {deepest} or more, and 0 means under {min(solutions):g}"
    has_gaps = any(_played(solutions, each).gaps.any() for each in shown)
    notes = words.sentences(
        "In big blinds" if marks_limits else f"In big blinds: {unmarked}",
        "Suited hands are above the diagonal",
        "* Folded at some smaller stack" if has_gaps else "",
    )
    grids = [layout(solutions, each, marks_limits=marks_limits) for each in shown]
    return "\n\n".join([*grids, f"{_summary(solutions)}\n{notes}"])


def as_html(solutions: ByDepth) -> str:
    """The main decisions, for a notebook."""
    shown = deepest_of(solutions).table.main_decisions
    return note_html(_summary(solutions)) + grids_html(grid(solutions, each) for each in shown)


def _played(solutions: ByDepth, decision: str) -> Depths:
    frequencies = np.array([each.strategy[decision].to_numpy() for each in solutions.values()])
    return depths_played(frequencies, list(solutions))


def _unknown_depths(solutions: ByDepth, decision: str) -> str:
    """The depths at which sampling found nothing out about a decision, in words; or ""."""
    unknown = [
        f"{depth:g}"
        for depth, solved in solutions.items()
        if not solved.exact and not views.arises(solved, decision)
    ]
    if not unknown:
        return ""
    return f"There is no advice at {words.listed(unknown)} bb, where this is no choice or too rare"
