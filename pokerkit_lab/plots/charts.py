"""Push/fold solutions and charts as figures."""

from matplotlib.axes import Axes

from .._core.checks import brief, one_of, text
from ..errors import InputError
from ..pushfold import Chart, Solution
from . import canvas
from .grids import hand_grid, range_grid


def solution(solved: Solution) -> list[Axes]:
    """A new figure with a grid for each decision of a push/fold solution.

    Where there is no decision to make, every hand is hatched.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.

    Returns
    -------
    The axes of each decision, in the order of the columns of `solved.strategy`.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> [ax.get_title() for ax in solution(lab.pushfold.solve([10, 10]))]
    ['SB', 'BB vs SB']
    >>> plt.close()
    """
    if not isinstance(solved, Solution):
        raise InputError(f"solved must be what lab.pushfold.solve returns, not {brief(solved)}")
    decisions = [str(column) for column in solved.strategy]
    if len(decisions) > 2:  # three players have six decisions
        axes = canvas.panels(3, rows=2, size=(10.8, 8.8))
    else:
        axes = canvas.panels(2, size=(9, 5.1))
    for ax, decision in zip(axes, decisions, strict=True):
        _draw_decision(solved, decision, ax)
    return axes


def _draw_decision(solved: Solution, decision: str, ax: Axes) -> None:
    """The grid of the hands that go all-in at one decision."""
    if solved.gain[decision].isna().all():
        range_grid({}, title=f"{decision}: does not arise", dead=range(52), ax=ax)
        return
    title = decision
    if decision in solved.locked:
        title += " (locked)"
    if not solved.converged:
        title += " (unsolved)"
    action = "call" if "vs" in decision else "all-in"
    range_grid({action: solved.range(decision)}, title=title, ax=ax)


def chart(charted: Chart, decision: str, *, title: str = "", ax: Axes | None = None) -> Axes:
    """The deepest stack at which each hand is all-in, at one decision.

    A star marks a hand that folds at some smaller stack.

    Parameters
    ----------
    charted
        What `lab.pushfold.chart` returns.
    decision
        The decision's name, such as "SB" or "BB vs SB".
    title
        Plain text, shown above the grid. By default, the decision.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The numbers are in big blinds.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = chart(lab.pushfold.chart(depths=[5, 10, 15]), "SB")
    >>> lab.plots.numbers(ax).set_index("item").value[["AA", "K2o"]].tolist()
    [15.0, 10.0]
    >>> plt.close()
    """
    if not isinstance(charted, Chart):
        raise InputError(f"charted must be what lab.pushfold.chart returns, not {brief(charted)}")
    one_of("decision", decision, [str(column) for column in charted.gaps])
    gaps = charted.gaps[decision]
    label = "Deepest all-in (bb)"
    if gaps.any():
        label += "; * has a gap below"
    deepest_solved = max(charted.solutions)
    return hand_grid(
        charted.max_stack[decision],
        label=label,
        title=text("title", title) or decision,
        fmt="g",
        limits=(0, deepest_solved),
        marked=gaps,
        ax=ax,
    )
