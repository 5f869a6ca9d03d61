"""Push/fold solutions and charts, and the chart of a match, as figures."""

from matplotlib.axes import Axes

from .._core.checks import brief, flag, one_of
from .._views.words import Caption
from ..errors import InputError
from ..husng import Match
from ..pushfold import Chart, Solution, views
from . import canvas, sizing
from .cells import draw_grid
from .defaults import COMPUTED, read_caption
from .sketches import open_sheet

_VIEWS = {"range": views.range_view, "gain": views.gain_view}
_PANEL_INCHES = {2: 4.8, 3: 4.2}  # across, by the number of panels in a row


def solution(
    solved: Solution, *, show: str = "range", title: str = COMPUTED, subtitle: str = COMPUTED
) -> list[Axes]:
    """A new figure with a grid for each decision of a push/fold solution.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.
    show
        "range" or "gain", as in `decision`.
    title, subtitle
        Plain text for the whole figure, or "" for none. By default, what it shows and the spot.

    Returns
    -------
    The axes of each decision, in the order of the columns of `solved.strategy`.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> [ax.get_title() for ax in solution(lab.pushfold.solve([10, 10]))]
    ['SB shoves 58.3% of hands', 'BB calls SB with 37.4% of hands']
    >>> plt.close()
    """
    _check_solution(solved)
    view_of = _VIEWS[one_of("show", show, _VIEWS)]
    heading = f"Push/fold: {views.verdict(solved).lower()}"
    caption = read_caption(Caption(heading, solved.spot), title, subtitle)

    grids = [view_of(solved, str(name)) for name in solved.strategy]
    across = min(len(grids), 3)
    rows = len(grids) // across
    side = _PANEL_INCHES[across]
    size = (across * side, rows * side)
    axes = canvas.panels(
        across, rows=rows, size=size, title=caption.title, subtitle=caption.subtitle
    )
    for ax, grid in zip(axes, grids, strict=True):
        draw_grid(grid, ax, subtitle="")
    if not open_sheet():
        sizing.make_room(axes[0], is_new=True)
    return axes


def decision(
    solved: Solution,
    name: str,
    *,
    show: str = "range",
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """One decision of a push/fold solution. A mixed hand is part filled, and named beneath.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.
    name
        The decision, such as "SB" or "BB vs SB".
    show
        "range" fills the hands that go all-in. "gain" prints what each hand gains by that over a
        fold, and outlines the range. All the decisions of a solution share one scale.
    title, subtitle
        Plain text, or "" for none. By default, how many hands go all-in, and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = decision(lab.pushfold.solve([10, 10]), "SB", show="gain")
    >>> [text.get_text() for text in ax.texts[:2]]
    ['AA', '+3.48']
    >>> plt.close()
    """
    _check_solution(solved)
    view_of = _VIEWS[one_of("show", show, _VIEWS)]
    one_of("name", name, [str(column) for column in solved.strategy])
    return draw_grid(view_of(solved, name), ax, title, subtitle)


def _check_solution(solved: object) -> None:
    if not isinstance(solved, Solution):
        raise InputError(f"solved must be what lab.pushfold.solve returns, not {brief(solved)}")


def chart(
    charted: Chart,
    decision: str,
    *,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """The deepest stack at which each hand is all-in, at one decision.

    With depths from 5 to 15, "15+" is 15 or more and "<5" is under 5. A star marks a hand that
    folds at some smaller stack.

    Parameters
    ----------
    charted
        What `lab.pushfold.chart` returns.
    decision
        The decision's name, such as "SB" or "BB vs SB".
    title, subtitle
        Plain text, or "" for none. By default, the decision and the spot.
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
    >>> [text.get_text() for text in ax.texts[:2]]
    ['AA', '15+']
    >>> plt.close()
    """
    if not isinstance(charted, Chart):
        raise InputError(f"charted must be what lab.pushfold.chart returns, not {brief(charted)}")
    return draw_grid(charted._grid(decision), ax, title, subtitle)


def calling_chart(
    match: Match,
    *,
    seat: str = "BB",
    covering: bool = False,
    title: str = COMPUTED,
    subtitle: str = COMPUTED,
    ax: Axes | None = None,
) -> Axes:
    """The deepest stack at which we play each hand in a match, marked as in `chart`.

    The depth is the shorter of the two stacks, so it ends where they are level.

    Parameters
    ----------
    match
        What `lab.husng.solve`, `score` or `equilibrium` returns.
    seat
        Ours: "BB" for the calls, or "SB" for the hands that go all-in first.
    covering
        Whether the shorter stack is theirs. By default it is ours.
    title, subtitle
        Plain text, or "" for none. By default, the seat and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes. The numbers are in big blinds.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> ax = calling_chart(lab.husng.solve(75))
    >>> [text.get_text() for text in ax.texts[:2]]
    ['AA', '37.5+']
    >>> plt.close()
    """
    if not isinstance(match, Match):
        raise InputError(f"match must be what lab.husng.solve returns, not {brief(match)}")
    grid = match._chart(seat, covering=flag("covering", covering))
    return draw_grid(grid, ax, title, subtitle)
