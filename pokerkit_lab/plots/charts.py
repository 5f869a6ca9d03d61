"""Push/fold solutions and charts as figures."""

from matplotlib.axes import Axes

from .._core.checks import brief, one_of
from ..errors import InputError
from ..pushfold import Chart, Solution
from . import canvas
from .grids import hand_grid, range_grid


def solution(solved: Solution) -> list[Axes]:
    """A grid for each decision. Where there is none to make, every hand is hatched."""
    if not isinstance(solved, Solution):
        raise InputError(f"solved must be what lab.pushfold.solve returns, not {brief(solved)}")
    many = len(solved.strategy.columns) > 2
    axes = canvas.panels(3, rows=2, size=(10.8, 8.8)) if many else canvas.panels(2, size=(9, 5.1))
    for ax, decision in zip(axes, map(str, solved.strategy), strict=True):
        if solved.gain[decision].isna().all():
            range_grid({}, title=f"{decision}: does not arise", dead=range(52), ax=ax)
        else:
            title = decision + " (locked)" * (decision in solved.locked) + " (unsolved)" * (not solved.converged)
            range_grid({"call" if "vs" in decision else "all-in": solved.range(decision)}, title=title, ax=ax)
    return axes


def chart(charted: Chart, decision: str, *, title: str = "", ax: Axes | None = None) -> Axes:
    """One decision's deepest all-in for each hand. A star marks a hand that folds at some smaller stack."""
    if not isinstance(charted, Chart):
        raise InputError(f"charted must be what lab.pushfold.chart returns, not {brief(charted)}")
    gaps = charted.gaps[one_of("decision", decision, list(map(str, charted.gaps)))]
    label = "Deepest all-in (bb)" + "; * has a gap below" * bool(gaps.any())
    limits = (0, max(charted.solutions))
    return hand_grid(
        charted.max_stack[decision], label=label, title=title or decision, fmt="g", limits=limits, marked=gaps, ax=ax
    )
