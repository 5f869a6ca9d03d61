"""How a user says that the opponents play, and what that locks in one hand's tree.

The same words serve many hands, with other seats and other stacks. So a lock holds at every
decision of an opponent that it fits, and is passed over elsewhere.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._core.checks import about, at_most, brief
from ..._core.exceptions import InputError
from ..._views import words
from ...game import names
from ...game.lines import ALL_IN_NAME, find_action, plain_action, reads_as_an_action
from ...game.posting import MAX_SEATS, SEATS
from ...game.strategy import (
    Decision,
    Hands,
    hands_by_action,
    read_hands,
    read_play,
)
from ...game.tree import END, Line, Position, Tree
from ...ranges import Range
from ...ranges.readers import read_range

_MOST_LOCKS = 1000
_FOLD = 0  # its place among a decision's actions, or that of the check
_ASSUMED = {
    "opens": "The first player in is assumed to hold {}",
    "calls": "Those yet to enter are assumed to call a shove with {}",
    "raiser_calls": "Those already in are assumed to call a shove with {}",
}

Locks = dict[int, Floats]  # by node: [action, hand]


class Opponents:
    """A review's `opens`, `calls`, `raiser_calls` and `locked`."""

    def __init__(self, opens: Any, calls: Any, raiser_calls: Any, locked: Any) -> None:
        self._typed = {"opens": opens, "calls": calls, "raiser_calls": raiser_calls}
        self._ranges = {
            name: read_range(name, hands)
            for name, hands in self._typed.items()
            if hands is not None
        }
        if not isinstance(locked, Mapping | pd.DataFrame):
            wanted = "a dict from decisions to plays, such as {'BTN': {'open': '60%'}}"
            raise InputError(f"locked must be {wanted}, not {brief(locked)}")
        plays = at_most(_MOST_LOCKS, locked.items(), "locked has too many decisions")
        self._plays = [(_read_lock(key, play), play) for key, play in plays]
        # What the user has said, by the names that `locks` reports.
        self.given = [*self._ranges, *(names.text_of(name) for name, _ in self._plays)]

    def in_words(self, used: list[str]) -> list[str]:
        """A sentence for each of these among `given`."""
        said = [
            _ASSUMED[name].format(words.range_words(hands, self._typed[name]))
            for name, hands in self._ranges.items()
            if name in used
        ]
        return said + [_assumed(*lock) for lock in self._plays if names.text_of(lock[0]) in used]

    def misfits(self, used: list[str]) -> str:
        """A sentence on the rest of `given`, if there are any."""
        unused = [repr(name) for name in self.given if name not in used]
        return f"No opponent's decision here fits {words.listed(unused)}" if unused else ""

    def callers(self, tree: Tree, hero: int) -> tuple[Line, ...]:
        """The decisions at which an opponent is said to call a raise, and the tree has no call."""
        return tuple(
            tree.line(node)
            for _, node, play in self._fitting(tree)
            if "call" in map(plain_action, hands_by_action(play))
            and not {"call", "check"} & set(tree.actions(node))
            and set(tree.line(node)) - {"fold"}
            and tree.player[node] != hero
        )

    def _fitting(self, tree: Tree) -> list[tuple[str, int, Any]]:
        """Each name in `locked`, with a node that it fits, and its play."""
        return [
            (names.text_of(key), node, play)
            for key, play in self._plays
            for node, full in names.names_in(tree)[0].items()
            if names.fits(key, full)
        ]

    def locks(self, tree: Tree, path: list[tuple[int, int]], hero: int) -> tuple[Locks, list[str]]:
        """The locks in a tree with the `path` that was played, and which of `given` made them."""
        *before, (decision, _) = path
        entries = {node: action for node, action in before if tree.actions(node)[action] != "fold"}
        entrants = set(tree.player[list(entries)])
        wishes: list[tuple[str, int, Any]] = []  # a later one replaces an earlier
        if "opens" in self._ranges and entries:
            wishes.append(("opens", min(entries), self._ranges["opens"]))
        for node in replies_to_a_shove(tree, decision) if tree.player[decision] == hero else ():
            name = "raiser_calls" if tree.player[node] in entrants else "calls"
            wishes += [(name, node, self._ranges[name])] if name in self._ranges else []
        wishes += self._fitting(tree)

        locks, used = {}, set()
        for name, node, wish in wishes:
            play = _play_at(tree, node, wish, entries.get(node))
            if play is not None and tree.player[node] != hero:
                where = Decision(tree, Position(node), Hands(), name)
                locks[node] = read_play("locked", where, play)
                used.add(name)
        return locks, [name for name in self.given if name in used]


def _assumed(name: names.Name, play: Any) -> str:
    """Such as "Facing CO open, BB is assumed to call with QQ+"."""
    plays = {
        action: words.range_words(Range(read_hands(hands)), hands)
        for action, hands in (hands_by_action(play) or {"play": play}).items()
    }
    seat, _, faced = names.text_of(name).partition(" vs ")
    return words.assumed(seat, plays, faced and f"facing {faced}")


def only(action: int, hands: Floats, actions: int) -> Floats:
    """[action, hand]: some hands take one action, and the rest fold or check."""
    play = np.zeros((actions, len(hands)))
    play[_FOLD] = 1 - hands
    play[action] += hands
    return play


def replies_to_a_shove(tree: Tree, decision: int) -> Iterator[int]:
    """The decisions at which somebody could be the first to go on, if the player is all-in."""
    node = tree.children(decision).stop - 1
    while tree.player[node] not in (END, tree.player[decision]):
        if len(tree.actions(node)) > 1:
            yield node
        node = int(tree.first_child[node])


def _play_at(tree: Tree, node: int, wish: Any, taken: int | None) -> Any:
    """A play in the decision's own actions; or None, if it has none of them.

    A range alone is of the hands that did what was really done, or else that go with an all-in.
    """
    named, actions = hands_by_action(wish), tree.actions(node)
    if not named and taken is not None:
        return {actions[taken]: wish}
    if not named:
        return {actions[-1]: wish} if ALL_IN_NAME in tree.line(node) else None
    play: dict[str, Floats] = {}
    for action, hands in named.items():
        place = _nearest_action(tree, node, action)
        if place is not None:
            play[actions[place]] = play.get(actions[place], 0) + read_hands(hands)
    return {action: Range(weights.clip(max=1)) for action, weights in play.items()} or None


def _nearest_action(tree: Tree, node: int, typed: str) -> int | None:
    """A raise that is not there becomes the least that is, or with no chips for any, the call."""
    actions, place = tree.actions(node), find_action(tree, node, typed)
    if place is not None or plain_action(typed) in ("fold", "check", "call"):
        return place
    return min(tree.passive_action(node) + 1, len(actions) - 1)


def _read_lock(key: Any, play: Any) -> names.Name:
    """A decision's name, once its play has been checked as far as it can be without a tree."""
    name = names.read_name(key) if isinstance(key, str) else ()
    if (
        not name
        or name[0].verb
        or re.search(r"\b\d++(?!-bet)", " ".join(deed.verb for deed in name))
    ):
        wanted = "a decision's name with no sizes, such as 'BTN' or 'BB vs CO open'"
        raise InputError(f"locked has {brief(key)}, and a key must be {wanted}")
    with about(f"locked, {key}"):
        for action, hands in (hands_by_action(play) or {"": play}).items():
            if action != "" and not reads_as_an_action(action):
                raise InputError(f"{brief(action)} is no action")
            read_hands(hands, plain_action(action))
    own, *faced = name
    if not any(deed.verb for deed in faced):  # then their order says nothing
        faced.sort(key=lambda deed: SEATS[MAX_SEATS].index(deed.seat))
    return (own, *faced)
