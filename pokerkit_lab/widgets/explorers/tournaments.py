"""Explorers of all-in or fold: a hand or a match heads-up, and a tournament's table."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..._views import palette
from ...game.lines import ALL_IN_NAME
from ...game.posting import SEATS
from ...game.push_fold import SAMPLED_TOLERANCE, decisions_for
from ...pushfold.decisions import read_decision
from ...ranges import Range, RangeLike
from ...ranges.readers import read_range
from ..controls.boxes import NumberBox, list_box
from ..controls.locks import LockEditor, Locks, SolvedDecision
from ..controls.pickers import Seats
from ..frame import Explorer
from ..recipes import (
    all_in,
    full_table,
    match,
    match_equilibrium,
    push_fold,
    three_handed,
    tournament,
)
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
    return form.explorer(Steps(match, tabs, saved=match.result), controls, locals(), fields=fields)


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


def three_handed_explorer(
    *,
    stacks: str | Iterable[float] = "1500 1000 500",
    folded: str | Iterable[float] = "",
    payouts: str | Iterable[float] | None = "65 35",
    small_blind: float | str = 50,
    big_blind: float | str = 100,
    ante: float | str = 10,
    bb_ante: float | str = 0,
    rank_after_ante: bool = False,
    field: str | Iterable[float] | None = "",
    players_left: int | str = 0,
    chips_in_play: float | str = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str = 0,
    field_bounties: float | str | None = None,
    decision: str = "SB",
    locked: Mapping[str, RangeLike] | None = None,
    tab: str = "Ranges",
) -> Explorer:
    """Who goes all-in with what, at these stacks and prizes?

    Parameters
    ----------
    stacks, folded
        The chips of the two or three players to act, in order, and of any who have folded: as
        numbers, or as text that `read_numbers` reads.
    payouts
        The prizes, likewise. With none, they play for chips.
    small_blind, big_blind, ante, bb_ante
        What is posted, in chips.
    rank_after_ante
        Whether players who go out together are placed by their stacks after the big-blind ante.
    field
        Any stacks at other tables that you know, as numbers or text.
    players_left, chips_in_play
        The whole tournament's totals, as in `pushfold.solve`; or 0.
    bounties, progressive, field_bounties
        As in `pushfold.solve`. With no bounties, the other two are not used. By default,
        each player at other tables has this table's mean.
    decision
        The one that the editor and the tabs show in detail, such as "BB vs BTN".
    locked
        Ranges that are held fixed, by decision. Editing a range locks it.
    tab
        "Ranges", "Gains", "Prizes", "Chips v prizes" or "Bounties".

    Returns
    -------
    An explorer of every push/fold decision.

    Examples
    --------
    >>> three_handed_explorer(stacks=[1500, 1000, 500], payouts=[65, 35]).result
    'Expected gains: BTN +1.361, SB +0.198, BB -1.559'
    """
    to_act = list_box("BTN, SB, BB")
    seats = Seats(to_act, most=3)
    locks = Locks("Its range", seats, _read_lock)
    controls = {
        "stacks": to_act,
        "folded": list_box("Already folded", "nobody"),
        **form.posting_controls(big_blind_step=50, ante_step=5),
        **form.tournament_controls(locals()),
        "decision": seats,
        "locked": locks,
    }
    tabs = {
        "Ranges": Tab(all_in.ranges_view, all_in.by_decision),
        "Gains": Tab(all_in.decision_gains_view, all_in.by_decision),
        "Prizes": Tab(three_handed.prizes_view, three_handed.seats),
        "Chips v prizes": Tab(three_handed.comparison_view, three_handed.compared),
        "Bounties": Tab(three_handed.comparison_view, three_handed.bounty_worths),
    }
    steps = Steps(three_handed, tabs, shared=(tournament,), saved=three_handed.solution)

    def follow(solved: Any) -> None:
        ranges = all_in.by_decision(solved)
        locks.follow(
            lambda name: SolvedDecision(name, {ALL_IN_NAME: ranges.get(name, Range())}),
            decisions_for(len(seats.seats)),
        )

    return form.explorer(steps, controls, locals(), fields=form.BLINDS, follow=follow)


def _read_lock(decision: Any, hands: Any) -> tuple[str, Range]:
    return read_decision("a decision", decision, 3), read_range(decision, hands)


def full_table_explorer(
    *,
    stacks: str | Iterable[float] = "12 8 20 10 6 15 9 14 11",
    payouts: str | Iterable[float] | None = "",
    small_blind: float | str = 0.5,
    big_blind: float | str = 1,
    ante: float | str = 0,
    bb_ante: float | str = 1,
    players_left: int | str = 0,
    chips_in_play: float | str = 0,
    bounties: str | Iterable[float] | None = "",
    progressive: float | str = 0,
    field_bounties: float | str | None = None,
    tolerance: float | str = SAMPLED_TOLERANCE,
    decision: str | None = None,
    tab: str = "Gains",
) -> Explorer:
    """What does each seat at a full table shove, and call with?

    A rough answer shows first, and is replaced when the full one is ready. `wait` waits for that.

    Parameters
    ----------
    stacks
        The chips of two to ten players, in order of action: as numbers, or as text that
        `read_numbers` reads.
    payouts
        The prizes, likewise. With none, they play for chips.
    small_blind, big_blind, ante, bb_ante
        What is posted, in chips.
    players_left, chips_in_play
        The whole tournament's totals, as in `pushfold.solve`; or 0.
    bounties, progressive, field_bounties
        As in `pushfold.solve`. With no bounties, the other two are not used. By default,
        each player at other tables has this table's mean.
    tolerance
        The exploitability to reach, in big blinds; with prizes, in what they are worth.
    decision
        The one that shows, such as "BB vs CO". By default, the first seat's.
    tab
        "Gains", "Range", "Opening shoves", "Callers" or "Values".

    Returns
    -------
    An explorer in which each seat is clicked to fold or go all-in.

    Examples
    --------
    >>> explorer = full_table_explorer(stacks=[8, 8, 8, 8], decision="BB vs CO", tolerance=0.1)
    >>> explorer.result.startswith("BB calls CO with")
    True
    """
    table = list_box("Stacks")
    controls = {
        "stacks": table,
        **form.posting_controls(big_blind_step=1, ante_step=0.125),
        **form.tournament_controls(locals()),
        "tolerance": NumberBox("Tolerance (bb)", unit="bb", step=0.001),
        "decision": Seats(table, most=max(SEATS)),
    }
    tabs = {
        "Gains": Tab(all_in.decision_gains_view, full_table.its_range),
        "Range": Tab(full_table.range_view, full_table.its_range),
        "Opening shoves": Tab(full_table.by_seat_view, full_table.by_seat),
        "Callers": Tab(full_table.by_seat_view, full_table.by_seat),
        "Values": Tab(full_table.values_view, full_table.values),
    }
    steps = Steps(
        full_table, tabs, shared=(tournament,), slow=full_table.solution, saved=full_table.solution
    )
    return form.explorer(steps, controls, locals(), fields=form.BLINDS)
