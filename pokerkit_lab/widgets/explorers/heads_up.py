"""Explorers of heads-up push or fold: one hand, and a whole match."""

from ..._views import palette
from ...ranges import RangeLike
from ..controls.boxes import NumberBox
from ..controls.lock_editor import LockEditor
from ..frame import Explorer
from ..recipes import all_in, match, match_equilibrium, push_fold
from ..steps import Steps, Tab
from . import form

_DEPTHS = (0.5, 20)  # big blinds
_SHOVES = "22+, A2+, K2s+, K8o+, Q8s+, QTo+, J8s+, JTo, T8s+, 98s"
_CALLS = "22+, A2+, KT+"


def push_fold_explorer(
    *,
    stack: float | str = 10,
    ante: float | str = 0,
    shoves: "RangeLike | None" = None,
    lock_shoves: bool | None = None,
    calls: "RangeLike | None" = None,
    lock: bool | None = None,
    tab: str = "Gains",
) -> Explorer:
    """What is unexploitable heads-up, and what beats a player who does otherwise?

    Parameters
    ----------
    stack, ante
        What each player has, and posts, in big blinds.
    shoves, calls
        A range for the small blind, and one for the big blind. Giving or editing one locks it.
    lock_shoves, lock
        Whether `shoves` is locked, and whether `calls` is. By default, each is if it was given.
    tab
        "Gains" or "Ranges".

    Returns
    -------
    An explorer of what each hand gains by going all-in.

    Examples
    --------
    >>> push_fold_explorer(stack=10).result
    'The small blind makes -0.0454 bb a hand.'
    """
    if lock_shoves is None:
        lock_shoves = shoves is not None
    if lock is None:
        lock = calls is not None
    shoves = _SHOVES if shoves is None else shoves
    calls = _CALLS if calls is None else calls
    shoving = LockEditor("SB shoves", "Lock the small blind's shoves")
    calling = LockEditor("BB calls", "Lock the big blind's calls", expanded=True)
    shoving.color, calling.color = palette.action_colors(["all-in", "call"])
    controls = {
        "stack": NumberBox("Stack (bb)", unit="bb", ends=(1, 30), step=0.5),
        "ante": NumberBox("Ante (bb)", unit="bb", ends=(0, 0.5), step=0.05),
        "shoves": shoving,
        "lock_shoves": shoving.tick,
        "calls": calling,
        "lock": calling.tick,
    }
    tabs = {
        "Gains": Tab(push_fold.gains_view, all_in.by_decision),
        "Ranges": Tab(all_in.ranges_view, all_in.by_decision),
    }
    steps = Steps(push_fold, tabs, saved=push_fold.solution)
    return form.explorer(steps, controls, locals(), fields={"stacks": "stack", "stacks[]": "stack"})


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
    controls = {
        "ours": NumberBox("Our chips", step=10),
        "theirs": NumberBox("Their chips", step=10),
        "small_blind": NumberBox("Small blind", step=5),
        "big_blind": NumberBox("Big blind", step=10),
        "ante": NumberBox("Ante", placeholder="none"),
        "shoves": form.hands("They shove", expanded=True),
        "calls": form.hands("They call"),
    }
    tabs = {
        "These stacks": Tab(match.these_stacks_view, match.by_name),
        "Calling chart": Tab(match.chart_view),
        "Shoving chart": Tab(match.chart_view),
    }
    fields = form.BLINDS | {"stack[0]": "ours", "stack[1]": "theirs"}
    steps = Steps(match, tabs, saved=match.result)
    return form.explorer(steps, controls, locals(), fields=fields)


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
    controls = {
        "small_blind_has": NumberBox("SB has (bb)", unit="bb", ends=_DEPTHS, step=0.5),
        "big_blind_has": NumberBox("BB has (bb)", unit="bb", ends=_DEPTHS, step=0.5),
    }
    tabs = {"Differences": Tab(match_equilibrium.differences_view, match_equilibrium.by_name)}
    fields = {"stack[0]": "small_blind_has", "stack[1]": "big_blind_has"}
    steps = Steps(match_equilibrium, tabs, saved=match_equilibrium.whole_match)
    return form.explorer(steps, controls, locals(), fields=fields)
