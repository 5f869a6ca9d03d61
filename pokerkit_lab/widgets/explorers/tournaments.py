"""Explorers of all-in or fold at a tournament's table."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...game.lines import ALL_IN_NAME
from ...game.posting import SEATS
from ...game.push_fold import SAMPLED_TOLERANCE, decisions_for
from ...pushfold.decisions import read_decision
from ...ranges import Range, RangeLike
from ...ranges.readers import read_range
from ..controls.boxes import NumberBox, list_box
from ..controls.locks import Locks, SolvedDecision
from ..controls.pickers import Seats
from ..frame import Explorer
from ..recipes import all_in, full_table, three_handed, tournament
from ..steps import Steps, Tab
from . import form
from .stakes import posting_controls, tournament_controls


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
        **posting_controls(big_blind_step=50, ante_step=5),
        **tournament_controls(locals()),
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

    def follow(result: str | None) -> None:
        if result is not None:
            solved = all_in.by_decision(steps.latest(three_handed.solution))
            locks.follow(
                lambda name: SolvedDecision(name, {ALL_IN_NAME: solved.get(name, Range())}),
                decisions_for(len(seats.seats)),
            )

    return form.explorer(steps, controls, locals(), fields=form.BLINDS, then=follow)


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
        **posting_controls(big_blind_step=1, ante_step=0.125),
        **tournament_controls(locals()),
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
