"""The explorer of one hand of push or fold at a full table."""

import contextlib
from collections.abc import Iterable
from typing import Any

from ...errors import InputError
from ...pushfold.table import SAMPLED_TOLERANCE
from ...pushfold.tree import SEATS
from ..controls.amounts import read_numbers
from ..controls.form import Form
from ..controls.seats import Seats
from ..frame import Explorer
from ..recipes import full_table
from ..steps import Draft, Steps, Tab
from . import explorer_of
from .tournaments import add_bounties, roughened, tournament_wording

_PHRASES = {
    "stacks must hold 2 to 1,000": "“Stacks” must hold 2 to 10",
    "stacks[]": "each of “Stacks”",
    "give the stacks at other tables as field=[...]": "count the rest in “Players left”",
    "need a field": "need “Players left”",
}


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
    form = Form()
    typed = form.amounts("stacks", stacks, "Stacks")
    form.amounts("payouts", "" if payouts is None else payouts, "Prizes", "none: for chips")
    form.number("small_blind", small_blind, "Small blind", step=0.5)
    form.number("big_blind", big_blind, "Big blind")
    form.number("ante", ante, "Ante", step=0.125, placeholder="none")
    form.number("bb_ante", bb_ante, "BB ante", placeholder="none")
    form.number("players_left", players_left, "Players left", placeholder="not given")
    form.number("chips_in_play", chips_in_play, "Chips in play", step=100, placeholder="not given")
    add_bounties(form, bounties, progressive, field_bounties)
    form.number("tolerance", tolerance, "Tolerance (bb)", unit="bb", step=0.001)
    seats = form.add("decision", Seats().add_class("lab-wide"))

    def lay_the_table(_change: object = None) -> None:
        if stacks := _table_of(typed.value):
            seats.seat(stacks)

    seats.seat(_table_of(typed.value) or [0] * max(SEATS))  # bad stacks are shown as an error
    if decision is not None:
        seats.value = decision
    typed.observe(lay_the_table, "value")
    tabs = {
        "Gains": Tab(full_table.draw_gains, full_table.its_range),
        "Range": Tab(full_table.draw_range, full_table.its_range),
        "Opening shoves": Tab(full_table.draw_shoves, full_table.shoves),
        "Callers": Tab(full_table.draw_calls, full_table.calls),
        "Values": Tab(full_table.draw_values, full_table.values),
    }
    wording = tournament_wording(form, _PHRASES)
    steps = Steps(full_table, tabs, wording, Draft(full_table.solution, _roughen))
    return explorer_of(steps, form, tab)


def _table_of(text: str) -> list[float]:
    """The stacks in some text; or none, if they make no table."""
    with contextlib.suppress(InputError):
        stacks = read_numbers(text)
        if len(stacks) in SEATS:
            return stacks
    return []


def _roughen(values: dict[str, Any]) -> dict[str, Any]:
    return roughened(values, players=len(_table_of(values["stacks"])))
