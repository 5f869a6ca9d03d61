"""Explorers of a whole heads-up match."""

from ...ranges import RangeLike
from ..controls.form import Form
from ..frame import Explorer
from ..recipes import match, match_equilibrium
from ..steps import Steps, Tab
from ..wording import BLINDS_PHRASES
from . import explorer_of

_DEPTHS = (0.5, 20)  # big blinds


def match_explorer(
    *,
    ours: float | str = 500,
    theirs: float | str = 500,
    small_blind: float | str = 10,
    big_blind: float | str = 20,
    ante: float | str = 0,
    shoves: RangeLike = "random",
    calls: RangeLike = "random",
    tab: str = "These stacks",
) -> Explorer:
    """Which hands do I play against this opponent, and how often do I win the match?

    Parameters
    ----------
    ours, theirs
        The two stacks, in chips.
    small_blind, big_blind, ante
        What is posted, in chips.
    shoves, calls
        The opponent's range in the small blind, and in the big blind, at every stack.
    tab
        "These stacks"; or for all stacks, "Calling chart" or "Shoving chart".

    Returns
    -------
    An explorer whose `result` is what `lab.husng.solve` returns.

    Examples
    --------
    >>> match_explorer(ours=500, theirs=500).figure.axes[0].get_title()
    'From the SB we win 59.2% of matches'
    """
    form = Form()
    form.number("ours", ours, "Our chips", step=10)
    form.number("theirs", theirs, "Their chips", step=10)
    form.number("small_blind", small_blind, "Small blind", step=5)
    form.number("big_blind", big_blind, "Big blind", step=10)
    form.number("ante", ante, "Ante", placeholder="none")
    form.range("shoves", shoves, "They shove", expanded=True)
    form.range("calls", calls, "They call")
    tabs = {
        "These stacks": Tab(match.draw_these_stacks, match.by_name),
        "Calling chart": Tab(match.draw_calling_chart),
        "Shoving chart": Tab(match.draw_shoving_chart),
    }
    phrases = BLINDS_PHRASES | {
        "stack[0]": "“Our chips”",
        "stack[1]": "“Their chips”",
    }
    return explorer_of(Steps(match, tabs, form.wording(phrases=phrases)), form, tab)


def match_equilibrium_explorer(
    *, small_blind_has: float | str = 4, big_blind_has: float | str = 9, tab: str = "Differences"
) -> Explorer:
    """Where does the best play for the match differ from the best play for one hand?

    Parameters
    ----------
    small_blind_has, big_blind_has
        The two stacks, in big blinds.
    tab
        "Differences", the only one.

    Returns
    -------
    An explorer of the hands that go all-in in both equilibria, or in only one.

    Examples
    --------
    >>> match_equilibrium_explorer(small_blind_has=4, big_blind_has=9).result
    'The small blind wins 31.082% of matches, with 30.769% of the chips'
    """
    form = Form()
    form.number(
        "small_blind_has", small_blind_has, "SB has (bb)", unit="bb", ends=_DEPTHS, step=0.5
    )
    form.number("big_blind_has", big_blind_has, "BB has (bb)", unit="bb", ends=_DEPTHS, step=0.5)
    tabs = {"Differences": Tab(match_equilibrium.draw_differences, match_equilibrium.by_name)}
    phrases = {
        "stack[0]": "“SB has (bb)”",
        "stack[1]": "“BB has (bb)”",
        "use a larger step, or round": "round",
    }
    return explorer_of(Steps(match_equilibrium, tabs, form.wording(phrases=phrases)), form, tab)
