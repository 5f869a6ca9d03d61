"""Explorers of one hand of push or fold."""

import contextlib
from collections.abc import Iterable, Mapping

from ..._core.checks import flag, one_of
from ...errors import InputError
from ...pushfold.tree import DECISIONS
from ...ranges import RangeLike
from ...ranges.readers import read_range
from ..controls.amounts import read_numbers
from ..controls.form import Form
from ..controls.lock_editor import LockEditor
from ..controls.locks import RangeLocks
from ..controls.seats import StandIn
from ..frame import Explorer
from ..recipes import push_fold, three_handed
from ..steps import Steps, Tab
from . import explorer_of
from .tournaments import add_bounties, tournament_wording

_SHOVES = "22+, A2+, K2s+, K8o+, Q8s+, QTo+, J8s+, JTo, T8s+, 98s"
_CALLS = "22+, A2+, KT+"
_TABLE_PHRASES = {
    "stacks must hold 2 to 1,000": "“BTN, SB, BB” must hold 2 or 3",
    "stacks[]": "each of “BTN, SB, BB”",
    "folded[]": "each of “Already folded”",
    "folded must": "“Already folded” must",
    "field[]": "each of “Other tables”",
    "field must": "“Other tables” must",
    "field seems": "“Other tables” seems",
    "need a field": "need “Other tables” or “Players left”",
}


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
    form = Form()
    form.number("stack", stack, "Stack (bb)", unit="bb", ends=(1, 30), step=0.5)
    form.number("ante", ante, "Ante (bb)", unit="bb", ends=(0, 0.5), step=0.05)
    shoving = form.add("shoves", LockEditor("SB shoves", "Lock the small blind's shoves"))
    form.add("lock_shoves", shoving.tick)
    _fill(shoving, "shoves", shoves, _SHOVES, _is_locked("lock_shoves", lock_shoves, shoves))
    calling = form.add("calls", LockEditor("BB calls", "Lock the big blind's calls", expanded=True))
    form.add("lock", calling.tick)
    _fill(calling, "calls", calls, _CALLS, _is_locked("lock", lock, calls))
    tabs = {
        "Gains": Tab(push_fold.draw_gains, push_fold.by_decision),
        "Ranges": Tab(push_fold.draw_ranges, push_fold.by_decision),
    }
    wording = form.wording("ante", phrases=dict.fromkeys(["stacks", "stacks[]"], "“Stack (bb)”"))
    return explorer_of(Steps(push_fold, tabs, wording), form, tab)


def _is_locked(name: str, lock: bool | None, hands: "RangeLike | None") -> bool:
    return hands is not None if lock is None else flag(name, lock)


def _fill(
    editor: LockEditor, name: str, given: "RangeLike | None", default: str, is_locked: bool
) -> None:
    """Put the range of the keyword `name` in its editor."""
    hands = read_range(name, default if given is None else given)
    editor.follow(name, given if isinstance(given, str) else hands, hands if is_locked else None)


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
    form = Form()
    to_act = form.amounts("stacks", stacks, "BTN, SB, BB")
    form.amounts("folded", folded, "Already folded", "nobody")
    form.amounts("payouts", "" if payouts is None else payouts, "Prizes", "none: for chips")
    form.number("small_blind", small_blind, "Small blind", step=25)
    form.number("big_blind", big_blind, "Big blind", step=50)
    form.number("ante", ante, "Ante", step=5, placeholder="none")
    form.number("bb_ante", bb_ante, "BB ante", step=50, placeholder="none")
    form.tick("rank_after_ante", rank_after_ante, "Rank joint eliminations after the BB ante")
    form.amounts("field", "" if field is None else field, "Other tables", "not given")
    form.number("players_left", players_left, "Players left", placeholder="not given")
    form.number(
        "chips_in_play", chips_in_play, "Chips in play", step=10_000, placeholder="not given"
    )
    add_bounties(form, bounties, progressive, field_bounties)
    menu = form.choice("decision", decision, "Decision", DECISIONS[3]).add_class("lab-wide")
    stand_in = StandIn()
    locks = form.add("locked", RangeLocks({} if locked is None else locked, menu))

    def offer_decisions(_change: object = None) -> None:
        """Heads-up there is no button, and so there are fewer decisions."""
        with contextlib.suppress(InputError):  # which the box shows
            players = len(read_numbers(to_act.value))
            options = tuple(DECISIONS[players] if players in (2, 3) else menu.options)
            if options != menu.options:
                chosen = stand_in.among(options, menu.value)
                menu.options = options  # which also picks the first of them
                menu.value = chosen

    def follow(result: str | None) -> None:
        if result is not None:
            locks.follow(three_handed.by_decision(steps.latest(three_handed.solution)))

    offer_decisions()
    one_of("decision", decision, menu.options)
    to_act.observe(offer_decisions, "value")
    tabs = {
        "Ranges": Tab(three_handed.draw_ranges, three_handed.by_decision),
        "Gains": Tab(three_handed.draw_gains, three_handed.by_decision),
        "Prizes": Tab(three_handed.draw_prizes, three_handed.seats),
        "Chips v prizes": Tab(three_handed.draw_comparison, three_handed.compared),
        "Bounties": Tab(three_handed.draw_bounties, three_handed.bounty_worths),
    }
    steps = Steps(three_handed, tabs, tournament_wording(form, _TABLE_PHRASES))
    return explorer_of(steps, form, tab, then=follow)
