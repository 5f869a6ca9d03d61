"""How a user says that the opponents play, and what that locks in one hand's tree.

The same words serve many hands, with other seats and other stacks. So a lock holds at every
decision of an opponent that it fits, and is passed over elsewhere.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._core.checks import about, at_most, brief
from ..._core.exceptions import InputError
from ...game import names
from ...game.lines import ALL_IN_NAME, find_action
from ...game.posting import MAX_SEATS, SEATS
from ...game.strategy import Decision, Hands, actions_named, read_hands, read_play
from ...game.tree import END, Position, Tree
from ...ranges.readers import read_range

_MOST_LOCKS = 1000
_FOLD = 0  # its place among a decision's actions, or that of the check

Locks = dict[int, Floats]  # by node: [action, hand]


class Opponents:
    """A review's `opens`, `calls`, `raiser_calls` and `locked`."""

    def __init__(self, opens: Any, calls: Any, raiser_calls: Any, locked: Any) -> None:
        given = {"opens": opens, "calls": calls, "raiser_calls": raiser_calls}
        self._ranges = {
            name: read_range(name, hands) for name, hands in given.items() if hands is not None
        }
        if not isinstance(locked, Mapping | pd.DataFrame):
            wanted = "a dict from decisions to plays, such as {'BTN': {'open': '60%'}}"
            raise InputError(f"locked must be {wanted}, not {brief(locked)}")
        plays = at_most(_MOST_LOCKS, locked.items(), "locked has too many decisions")
        self._plays = [(_read_lock(key, play), play) for key, play in plays]

    @property
    def given(self) -> list[str]:
        """What the user has said, by the names that `locks` reports."""
        return [*self._ranges, *(names.text_of(name) for name, _ in self._plays)]

    def locks(self, tree: Tree, path: list[tuple[int, int]], hero: int) -> tuple[Locks, set[str]]:
        """The locks in a tree with the `path` that was played, and which of `given` made them."""
        (decision, _), entries = path[-1], _entries(tree, path)
        entrants = set(tree.player[list(entries)])
        wishes: list[tuple[str, int, Any]] = []  # a later one replaces an earlier
        if "opens" in self._ranges and entries:
            wishes.append(("opens", min(entries), self._ranges["opens"]))
        for node in replies_to_a_shove(tree, decision) if tree.player[decision] == hero else ():
            name = "raiser_calls" if tree.player[node] in entrants else "calls"
            wishes += [(name, node, self._ranges[name])] if name in self._ranges else []
        for key, play in self._plays:
            fitting = [at for at, full in names.names_in(tree)[0].items() if names.fits(key, full)]
            wishes += [(names.text_of(key), node, play) for node in fitting]

        locks, used = {}, set()
        for name, node, wish in wishes:
            play = _play_at(tree, node, wish, entries.get(node))
            if play is not None and tree.player[node] != hero:
                locks[node] = read_play(
                    "locked", Decision(tree, Position(node), Hands(), name), play
                )
                used.add(name)
        return locks, used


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


def _entries(tree: Tree, path: list[tuple[int, int]]) -> dict[int, int]:
    """By node, the actions before the player's that were no folds."""
    return {node: action for node, action in path[:-1] if tree.actions(node)[action] != "fold"}


def _play_at(tree: Tree, node: int, wish: Any, taken: int | None) -> Any:
    """A play that names its actions; or None, if the decision does not have them.

    A range alone is of the hands that did what was really done, or else that go with an all-in.
    """
    if named := actions_named(wish):
        return wish if all(find_action(tree, node, each) is not None for each in named) else None
    if taken is not None:
        return {tree.actions(node)[taken]: wish}
    return {tree.actions(node)[-1]: wish} if ALL_IN_NAME in tree.line(node) else None


def _read_lock(key: Any, play: Any) -> names.Name:
    """A decision's name, once its play has been checked as far as it can be without a tree."""
    name = names.read_name(key) if isinstance(key, str) else ()
    if not name or name[0].verb:
        wanted = "a decision's name, such as 'BTN' or 'BB vs CO open'"
        raise InputError(f"locked has {brief(key)}, and a key must be {wanted}")
    with about(f"locked, {key}"):
        if not actions_named(play):
            read_hands(play)
        for hands in play.values() if isinstance(play, Mapping) else ():
            read_hands(hands)
    own, *faced = name
    if not any(deed.verb for deed in faced):  # then their order says nothing
        faced.sort(key=lambda deed: SEATS[MAX_SEATS].index(deed.seat))
    return (own, *faced)
