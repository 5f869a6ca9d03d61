"""Reading the decisions that a user holds fixed."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from .._core import checks
from .._core.arrays import Floats
from .._core.checks import brief
from .._core.exceptions import warn
from ..cards import COMBO_NAMES
from ..errors import InputError
from ..ranges import Range
from .game import Game
from .lines import find_action, read_action, read_decision, where
from .tree import MOST_NODES

_ROUNDING = 0.021  # by which a hand's frequencies may miss 1, as in a table to two decimals
_KINDS = "an action, a dict from actions to ranges or frequencies, or a table as `strategy` gives"


def read_locks(game: Game, locked: Any) -> dict[int, Floats]:
    """By the node of each locked decision: [action, hand], how often a hand takes the action."""
    if locked is None:
        return {}
    if not isinstance(locked, Mapping):
        wanted = "a dict from lines to plays, such as {('check', 'bet 15'): {'call': 'TT+'}}"
        raise InputError(f"locked must be {wanted}, not {brief(locked)}")
    locks: dict[int, Floats] = {}
    for line, play in checks.at_most(MOST_NODES, locked.items(), "locked has too many lines"):
        with checks.about("locked"):
            node = read_decision(game.tree, line)
        with checks.about(f"locked, {where(game.tree[node].line)}"):
            if node in locks:
                raise InputError("two keys name this line; keep one")
            locks[node] = _completed(game, node, _named_frequencies(game, node, play))
    return locks


def _named_frequencies(game: Game, node: int, play: Any) -> dict[int, Floats]:
    """For each action that a play names, by its place among the actions: [hand]."""
    tree = game.tree
    named: dict[int, Floats] = {}
    for action, hands in _by_action(game, node, play):
        place = read_action(tree, node, action)
        if place in named:
            raise InputError(f"{tree.actions(node)[place]!r} is given twice")
        with checks.about(action):
            named[place] = game.by_hand(tree[node].player, read_hands(hands))
        if game.board:
            _warn_of_a_percentage(hands)
    return named


def _by_action(game: Game, node: int, play: Any) -> list[tuple[Any, Any]]:
    """A play in any of its forms, as pairs of an action and the hands that take it."""
    tree = game.tree
    actions = tree.actions(node)
    if find_action(tree, node, play) is not None:
        return [(play, 1)]
    if isinstance(play, pd.DataFrame):
        return list(_whole_table(game, node, play).items())
    if isinstance(play, pd.Series) and find_action(tree, node, play.name) is not None:
        return [(play.name, play)]
    if isinstance(play, Mapping) or _is_by_action(play, actions):
        return checks.at_most(MOST_NODES, play.items(), "there are too many actions")
    choice = f"give {_KINDS}. The actions there are {', '.join(map(repr, actions))}"
    if len(actions) != 2:
        raise InputError(f"{brief(play)} does not say who does what: {choice}")
    try:
        read_hands(play)
    except InputError as error:
        raise InputError(f"{error}. Or {choice}") from None
    return [(actions[1], play)]


def _whole_table(game: Game, node: int, table: pd.DataFrame) -> pd.DataFrame:
    """A table that has a row for every hand. As a CSV file is read, the hands are in a column."""
    if table.columns[:1].isin(["combo", "hand"]).any():
        table = table.set_index(table.columns[0])
    player = game.tree[node].player
    has_a_row = game.by_hand(player, Range(dict.fromkeys(table.index, 1)).weights)
    if has_a_row.min() < 1:
        missing = game.names(player)[int(has_a_row.argmin())]
        raise InputError(f"the table has no row for {missing}")
    return table


def _is_by_action(play: Any, actions: list[str]) -> bool:
    """Whether it is a Series such as `Solution.frequencies` gives."""
    return isinstance(play, pd.Series) and bool(play.index.isin(actions).any())


def read_hands(hands: Any) -> Floats:
    """[combo], from a range or from one frequency for every hand."""
    if checks.is_within(hands, -np.inf, np.inf):
        return np.full(len(COMBO_NAMES), checks.amount("a frequency", hands, most=1))
    return Range(hands).weights


def _warn_of_a_percentage(hands: Any) -> None:
    """On the river, "50%" is more likely to be meant as a frequency than as a range."""
    if isinstance(hands, str) and re.fullmatch(r"\s*[\d.]+\s*%\s*", hands):
        meaning = f"In a lock, {hands!r} is that share of all starting hands, from the top."
        warn(f"{meaning} For a frequency, give a number from 0 to 1; or wrap it in lab.Range.")


def _completed(game: Game, node: int, named: dict[int, Floats]) -> Floats:
    """[action, hand]. What is left over goes to the most passive action that is not named."""
    player = game.tree[node].player
    strategy = np.zeros((len(game.tree[node].children), len(game.deal.weights[player])))
    for place, frequencies in named.items():
        strategy[place] = frequencies
    unnamed = [place for place in range(len(strategy)) if place not in named]
    if unnamed:
        strategy[unnamed[0]] = np.maximum(1 - strategy.sum(axis=0), 0)

    totals = strategy.sum(axis=0)
    worst = np.abs(totals - 1).argmax()
    name, total = game.names(player)[worst], totals[worst]
    if total == 0:
        cure = "give it one, or leave out the action that the other hands take"
        raise InputError(f"{name} has no action: {cure}")
    if abs(total - 1) > _ROUNDING:
        raise InputError(f"the frequencies of {name} add up to {total:.3g}, and not to 1")
    return np.asarray(strategy / totals)


def with_frequency(strategy: Floats, action: int, frequencies: Floats) -> Floats:
    """A strategy, [action, hand], in which one action has new frequencies.

    What the action gains comes from the others in proportion. What it gives up goes to the most
    passive of them.
    """
    changed = strategy.copy()
    changed[action] = 0
    others = changed.sum(axis=0)
    room = 1 - frequencies
    changed *= np.minimum(others, room) / np.where(others > 0, others, 1)
    most_passive = 1 if action == 0 else 0
    changed[most_passive] += np.maximum(room - others, 0)
    changed[action] = frequencies
    return changed
