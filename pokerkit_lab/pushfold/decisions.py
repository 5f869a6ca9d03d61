"""Reading a decision's name as a user types it, and the plays that they give for some."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd

from .._core.arrays import Bools, Floats
from .._core.checks import brief, one_of
from ..errors import InputError
from ..game.posting import SEATS
from ..game.push_fold import (
    ALL_IN,
    MOST_EXACT,
    PushFoldTable,
    decision_name,
    decisions_for,
    tree_for,
)
from ..game.strategy import Decision, Hands, read_locks
from ..game.tree import Position

_AFTER_UNDER_THE_GUN = re.compile(r"UTG\s*\+?\s*(\d)")  # UTG+1 is UTG1
_VERSUS = re.compile(r"\b(?:VS?|VERSUS)\b\.?")
_BETWEEN_SEATS = re.compile(r"[\s+,&]+|\bAND\b")


def read_strategy(name: str, plays: object, table: PushFoldTable) -> tuple[Floats, Bools]:
    """How often each hand goes all-in, [decision, hand], and which decisions were given.

    A decision is all-in with every hand if it was not given, or if the player has no choice.
    """
    if not isinstance(plays, Mapping | pd.DataFrame):
        raise InputError(
            f"{name} must be a dict from decisions to plays, such as {{'BB vs SB': '22+, A2+'}}, "
            f"not {brief(plays)}"
        )
    tree = tree_for(table.players)
    positions = {key: Position(tree.node_after(path)) for key, path in table.decisions.items()}

    def read_key(text: object) -> Decision:
        decision = read_decision(f"a decision in {name}", text, table.players)
        return Decision(tree, positions[decision], Hands(), decision)

    locks = read_locks(name, plays, read_key)
    rows = [locks[at][ALL_IN] if at in locks else np.ones(169) for at in positions.values()]
    is_given = np.array([at in locks for at in positions.values()])
    return np.where(table.forced[:, None], 1, rows), is_given


def read_decision(name: str, text: object, players: int) -> str:
    """The decision that `text` names, in any letter case, and with those all-in in any order."""
    seats = SEATS[players]
    cause = "it is not text"
    if isinstance(text, str):
        plain = _AFTER_UNDER_THE_GUN.sub(r"UTG\1", text.upper())
        own, versus, against = _VERSUS.sub("vs", plain, count=1).partition("vs")
        hero, all_in = _seats_in(own), _seats_in(against)
        has_the_form = len(hero) == 1 and bool(versus) == bool(all_in)
        cause = _fault(hero[0], all_in, seats) if has_the_form else "that is not the form"
        if not cause:
            return decision_name(hero[0], sorted(all_in, key=seats.index))
    if players <= MOST_EXACT:  # there are few enough to list
        return one_of(name, text, decisions_for(players))
    raise InputError(
        f"{name} is {brief(text)}, but {cause}. Give {how_to_name(players)}. "
        f"The seats are {', '.join(seats)}"
    )


def how_to_name(players: int) -> str:
    """The form of a decision's name, with examples for this table."""
    first, second, *_, last = SEATS[players]
    examples = f"'{first}', '{last} vs {first}' or '{last} vs {first}+{second}'"
    return f"the seat to act, and then any who are all-in before it, as in {examples}"


def _seats_in(text: str) -> list[str]:
    return [word for word in _BETWEEN_SEATS.split(text) if word]


def _fault(hero: str, all_in: list[str], seats: tuple[str, ...]) -> str:
    """Why the names before and after "vs" are no decision; or "" if they are one."""
    for seat in [hero, *all_in]:
        if seat not in seats:
            return f"a table of {len(seats)} has no seat {brief(seat)}"
    for seat in all_in:
        if seats.index(seat) >= seats.index(hero):
            return f"{seat} does not act before {hero}"
        if all_in.count(seat) > 1:
            return f"{seat} is there twice"
    if hero == seats[-1] and not all_in:
        return "the big blind has no decision when everyone folds"
    return ""
