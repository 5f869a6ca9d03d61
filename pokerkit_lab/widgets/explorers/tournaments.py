"""The controls that the explorers of a tournament's hand share, and their words."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...pushfold.table import ROUGH_TOLERANCE
from ...pushfold.tree import MOST_EXACT
from ..controls.form import Form
from ..wording import BLINDS_PHRASES

_NAMED = (
    "stacks",
    "payouts",
    "bb_ante",
    "players_left",
    "chips_in_play",
    "progressive",
    "field_bounties",
    "rake_cap",
)
_PHRASES = BLINDS_PHRASES | {
    "payouts[]": "each of “Prizes”",
    "leave them out": "leave it empty",
    "known[]": "each stack",
    "bounties[]": "each of “Bounties”",
    "bounties must": "“Bounties” must",
}


def add_bounties(
    form: Form,
    bounties: str | Iterable[float] | None,
    progressive: float | str,
    field_bounties: float | str | None,
) -> None:
    """The three controls of a knockout tournament."""
    form.amounts("bounties", "" if bounties is None else bounties, "Bounties", "none")
    form.number("progressive", progressive, "Progressive", unit="%", step=0.25, placeholder="no")
    add_field_bounties(form, field_bounties)


def add_field_bounties(form: Form, total: float | str | None) -> None:
    """Left empty, it gives each player elsewhere this table's mean. 0 gives them none."""
    form.number(
        "field_bounties", total, "Field bounties", step=10, placeholder="as here", if_empty=None
    )


def roughened(values: dict[str, Any], players: int) -> dict[str, Any]:
    """The controls' values for a first answer. A table that is solved exactly needs none."""
    if players > MOST_EXACT and 0 < values["tolerance"] < ROUGH_TOLERANCE:
        return values | {"tolerance": ROUGH_TOLERANCE}
    return values


def tournament_wording(form: Form, phrases: Mapping[str, str]) -> Callable[[], dict[str, str]]:
    """For `Steps`: the screen's words for the solver's arguments, with an explorer's own."""
    named = [name for name in _NAMED if name in form.controls]
    return form.wording(*named, phrases=_PHRASES | dict(phrases))
