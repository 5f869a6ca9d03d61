"""Play before the flop as figures: push/fold solutions, charts, reviewed hands and leaks."""

from .._core.checks import flag, one_of
from .._views import Caption, Grid, Panels
from ..errors import InputError
from ..game.posting import SEATS
from ..game.push_fold import MOST_EXACT, decision_name
from ..histories.coaching import leaks
from ..histories.reviewing import result as reviews
from ..husng.result import Match, depth_view
from ..pushfold import Chart, Solution, chart_views, views
from ..pushfold.decisions import read_decision
from .arguments import check_result
from .drawing import plot


@plot
def solution(solved: Solution, *, show: str = "range") -> Panels:
    """A new figure with a grid for each decision; or with over three players, each opening shove.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.
    show
        "range" or "gain", as in `decision`.
    title, subtitle, footnote
        Plain text for the whole figure, or "" for none. By default, what it shows and the spot.

    Returns
    -------
    The axes of each grid, in the order of the columns of `solved.strategy`.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> [ax.get_title() for ax in solution(lab.pushfold.solve([10, 10]))]
    ['SB shoves 58.3% of hands', 'BB calls SB with 37.4% of hands']
    >>> plt.close()
    """
    check_result("solved", solved, Solution, "lab.pushfold.solve")
    table = solved.table
    kind = "equilibrium" if solved.converged and not solved.locked else "ranges"
    title = f"Push/fold {kind}" if table.players <= MOST_EXACT else "What each seat shoves first in"
    return _together(_grids(solved, table.main_decisions, show), title, solved.spot)


@plot
def callers(solved: Solution, shover: str, *, show: str = "range") -> Panels:
    """A new figure of one seat's opening shove, and of what each later seat calls it with.

    Each call is by a player whom nobody has called before.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.
    shover
        The seat that is first to go all-in, such as "CO".
    show
        "range" or "gain", as in `decision`.
    title, subtitle, footnote
        Plain text for the whole figure, or "" for none. By default, what it shows and the spot.

    Returns
    -------
    The axes of the shove, and then of each call.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> axes = callers(lab.pushfold.solve([10, 10]), "SB")
    >>> [ax.get_title() for ax in axes]
    ['SB shoves 58.3% of hands', 'BB calls SB with 37.4% of hands']
    >>> plt.close()
    """
    check_result("solved", solved, Solution, "lab.pushfold.solve")
    seats = SEATS[solved.table.players]
    shover = one_of("shover", read_decision("shover", shover, len(seats)), seats[:-1])
    calls = [decision_name(seat, [shover]) for seat in seats[seats.index(shover) + 1 :]]
    grids = _grids(solved, [shover, *calls], show)
    return _together(grids, f"Who calls {shover}'s shove, and with what", solved.spot)


def _grids(solved: Solution, decisions: list[str], show: str) -> list[Grid]:
    if one_of("show", show, ("range", "gain")) == "range":
        return [views.range_view(solved, name) for name in decisions]
    among = decisions if solved.table.players > MOST_EXACT and len(decisions) > 1 else []
    return [views.gain_view(solved, name, among) for name in decisions]


def _together(grids: list[Grid], title: str, spot: str) -> Panels:
    """Several grids, whose subtitle and any proviso stand once above them."""
    proviso = f", {views.NO_RAISES}"
    if any(grid.caption.title.endswith(proviso) for grid in grids):
        title += proviso
    panels = [grid.titled(grid.caption.title.removesuffix(proviso)) for grid in grids]
    return Panels(tuple(panels), Caption(title, spot))


@plot
def decision(solved: Solution, name: str, *, show: str = "range") -> Grid:
    """One decision of a push/fold solution. A mixed hand is part filled, and named beneath.

    Parameters
    ----------
    solved
        What `lab.pushfold.solve` returns.
    name
        The decision, such as "SB", "BB vs SB" or "BB vs LJ+CO".
    show
        "range" fills the hands that go all-in. "gain" prints what each hand gains by that over a
        fold, and outlines the range. Decisions that face the same players share one scale, as
        do all the decisions of two or three players.
    title, subtitle, footnote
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
    check_result("solved", solved, Solution, "lab.pushfold.solve")
    name = read_decision("name", name, solved.table.players)
    return _grids(solved, [name], show)[0]


@plot
def chart(charted: Chart, decision: str) -> Grid:
    """The deepest stack at which each hand is all-in, at one decision.

    With depths from 5 to 15, "15+" is 15 or more and "<5" is under 5. A star marks a hand that
    folds at some smaller stack.

    Parameters
    ----------
    charted
        What `lab.pushfold.chart` returns.
    decision
        The decision's name, such as "SB" or "BB vs SB".
    title, subtitle, footnote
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
    check_result("charted", charted, Chart, "lab.pushfold.chart")
    return chart_views.grid(charted.solutions, decision)


@plot
def opening_charts(charted: Chart) -> Panels:
    """A new figure with the `chart` of each seat's opening shove, on one scale.

    Parameters
    ----------
    charted
        What `lab.pushfold.chart` returns.
    title, subtitle, footnote
        Plain text for the whole figure, or "" for none. By default, what it shows and the spot.

    Returns
    -------
    The axes of each seat but the big blind, in order of action.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> [ax.get_title() for ax in opening_charts(lab.pushfold.chart(depths=[5, 10]))]
    ['The deepest stack at which SB shoves']
    >>> plt.close()
    """
    check_result("charted", charted, Chart, "lab.pushfold.chart")
    seats = SEATS[chart_views.deepest_of(charted.solutions).table.players]
    grids = [chart_views.grid(charted.solutions, seat) for seat in seats[:-1]]
    return _together(grids, "How deep each seat shoves each hand, first in", charted.spot)


@plot
def calling_chart(match: Match, *, seat: str = "BB", covering: bool = False) -> Grid:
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
    title, subtitle, footnote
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
    check_result("match", match, Match, "lab.husng.solve")
    return depth_view(match, seat, covering=flag("covering", covering))


@plot
def review(reviewed: reviews.Review, *, show: str = "gain") -> Grid:
    """The decision of a reviewed hand, for every starting hand, with the player's own ringed.

    Parameters
    ----------
    reviewed
        What a hand's `review` returns. It must have a verdict, or at least a `solution`.
    show
        "gain" prints what each hand gains by the player's action, over the best of its others.
        "range" draws what the solution does with each.
    title, subtitle, footnote
        Plain text, or "" for none. By default, the verdict and the spot.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> hand = lab.histories.read(lab.histories.SAMPLE)[6]
    >>> review(hand.review()).get_title()
    'Right: folding 5♠4♠ saved 0.33 bb'
    >>> plt.close()
    """
    check_result("reviewed", reviewed, reviews.Review, "a hand's review")
    one_of("show", show, ("gain", "range"))
    if reviewed.solution is None:
        raise InputError(f"there is no verdict to draw. {reviewed.reason}")
    return reviews.grid(reviewed, show)


@plot
def leak(found: leaks.Leak) -> Grid:
    """What the solution does in a leak's situation, with the player's own choices written on it.

    Parameters
    ----------
    found
        One of the `leaks` or the `slips` that `histories.find_leaks` reports.
    title, subtitle, footnote
        Plain text, or "" for none. By default, the leak and what it costs.
    ax
        The axes to draw on. By default, those of a new figure.

    Returns
    -------
    The axes.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> import pokerkit_lab as lab
    >>> report = lab.histories.find_leaks(lab.histories.read(lab.histories.SAMPLE)[12:15])
    >>> leak(report.slips[0]).get_title().startswith("Too tight in the small blind")
    True
    >>> plt.close()
    """
    check_result("found", found, leaks.Leak, "one of the leaks that find_leaks")
    return leaks.grid(found)
