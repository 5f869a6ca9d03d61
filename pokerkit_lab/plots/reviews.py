"""The review of a played hand, and a player's leak, as figures."""

from .._core.checks import one_of
from .._views.grid import Grid
from ..errors import InputError
from ..histories.coaching import leaks
from ..histories.reviewing.result import Review, grid
from .arguments import check_result
from .drawing import plot


@plot
def review(reviewed: Review, *, show: str = "gain") -> Grid:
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
    check_result("reviewed", reviewed, Review, "a hand's review")
    one_of("show", show, ("gain", "range"))
    if reviewed.solution is None:
        raise InputError(f"there is no verdict to draw. {reviewed.reason}")
    return grid(reviewed, show)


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
