"""The review of a played hand, as a figure."""

from .._core.checks import one_of
from .._views.grid import Grid
from ..errors import InputError
from ..histories.reviewing.result import Review, grid, has_grid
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
        "gain" prints what each hand gains by going all-in, and outlines the range. "range" only
        fills the range.
    title, subtitle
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
    if not has_grid(reviewed):
        raise InputError(f"there is no verdict to draw. {reviewed.reason}")
    return grid(reviewed, show)
