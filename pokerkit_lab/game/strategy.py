"""A strategy, and reading the part of one that a user holds fixed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from .._core.arrays import Floats, Ints
from .._core.checks import about, amount, at_most, brief, is_within
from .._core.exceptions import InputError, warn
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF, mean_by_hand
from ..ranges import Range
from .lines import find_action, read_action, reads_as_an_action
from .tree import MOST_NODES, Position, Tree

#: By decision: [action, hand], how often the hand takes the action. A lock is a part of one.
Strategy: TypeAlias = Mapping[Position, Floats]

_ROUNDING = 0.021  # by which a hand's frequencies may miss 1, as in a table to two decimals
_KINDS = "an action, a dict from actions to ranges or frequencies, or a table as `strategy` gives"


@dataclass(frozen=True, eq=False)
class Hands:
    """The hands of a player's strategy: some `combos`, or if None, the 169 starting hands."""

    combos: Ints | None = None  # [hand], the weakest first

    @property
    def names(self) -> Sequence[str]:
        return HAND_NAMES if self.combos is None else [COMBO_NAMES[each] for each in self.combos]

    def by_hand(self, by_combo: Floats) -> Floats:
        """[hand] from [combo]. Only a starting hand's share counts: AhKh is a quarter of AKs."""
        return mean_by_hand(by_combo) if self.combos is None else by_combo[self.combos]

    def by_combo(self, by_hand: Floats, missing: float = 0) -> Floats:
        """[combo] from [hand]. A combo that the player cannot hold is `missing`."""
        if self.combos is None:
            return by_hand[HAND_OF]
        numbers = np.full(len(COMBO_NAMES), float(missing))
        numbers[self.combos] = by_hand
        return numbers

    def table(self, by_hand: Floats, columns: pd.Index) -> pd.DataFrame:
        """Numbers that are [column, hand], with a row for each hand. Combos go strongest first."""
        if self.combos is None:
            return pd.DataFrame(by_hand.T, pd.Index(HAND_NAMES, name="hand"), columns, copy=True)
        rows = pd.Index(self.names[::-1], name="combo")
        return pd.DataFrame(by_hand.T[::-1], rows, columns, copy=True)

    def read_table(self, table: pd.DataFrame) -> pd.DataFrame:
        """A table that has a row for every hand. As a CSV file is read, the hands are a column."""
        if table.columns[:1].isin(["combo", "hand"]).any():
            table = table.set_index(table.columns[0])
        has_a_row = self.by_hand(Range(dict.fromkeys(table.index, 1)).weights)
        if has_a_row.min() < 1:
            raise InputError(f"the table has no row for {self.names[int(has_a_row.argmin())]}")
        return table

    def read_frequencies(self, given: Any, action: str) -> Floats:
        """[hand]. After the flop, "50%" is likelier to be meant as a frequency than as a range."""
        if self.combos is None:
            return self.by_hand(read_hands(given, action))
        if is_a_percentage(given):
            warn(
                f"In a lock, {given!r} is that share of all starting hands, from the top. "
                "For a frequency, give a number from 0 to 1; or wrap it in lab.Range."
            )
        return self.by_hand(read_hands(given))


class Decision(NamedTuple):
    """A position at which somebody acts, with the hands that they may hold."""

    tree: Tree
    position: Position
    hands: Hands
    name: str  # for an error


def read_locks(
    name: str, plays: Mapping[Any, Any] | pd.DataFrame, read_key: Callable[[Any], Decision]
) -> Strategy:
    """The part of a strategy that a user gives, as a play for each decision that a key names."""
    locks: dict[Position, Floats] = {}
    for key, play in at_most(MOST_NODES, plays.items(), f"{name} has too many decisions"):
        decision = read_key(key)
        if decision.position in locks:
            raise InputError(f"{name}, {decision.name}: two keys name this decision; keep one")
        locks[decision.position] = read_play(name, decision, play)
    return locks


def read_play(name: str, decision: Decision, play: Any) -> Floats:
    """[action, hand], from a play that a user gives in the argument with this name."""
    with about(f"{name}, {decision.name}"):
        return _completed(decision, _named_frequencies(decision, play))


def _named_frequencies(decision: Decision, play: Any) -> dict[int, Floats]:
    """For each action that a play names, by its place among the actions: [hand]."""
    tree, position, hands, _ = decision
    node = position.node
    if reads_as_an_action(play):
        play = {play: 1}
    elif isinstance(play, pd.DataFrame):
        play = hands.read_table(play)
    elif isinstance(play, pd.Series) and find_action(tree, node, play.name) is not None:
        play = {play.name: play}
    elif not _is_by_action(play):
        return {1: _frequencies_of_the_second(decision, play)}

    named: dict[int, Floats] = {}
    for action, taking in at_most(MOST_NODES, play.items(), "too many actions"):
        place = read_action(tree, position, action)
        if place in named:
            raise InputError(f"{tree.actions(node)[place]!r} is given twice")
        with about(action):
            named[place] = hands.read_frequencies(taking, tree.actions(node)[place])
    return named


def hands_by_action(play: Any) -> dict[Any, Any]:
    """What a play gives for each action that it names. One that is only a range names none."""
    if reads_as_an_action(play):
        return {play: 1}
    if isinstance(play, pd.Series) and reads_as_an_action(play.name):
        return {play.name: play}
    if isinstance(play, pd.DataFrame):
        play = Hands().read_table(play)
    elif not _is_by_action(play):
        return {}
    return dict(at_most(MOST_NODES, play.items(), "too many actions"))


def is_a_percentage(hands: Any) -> bool:
    return isinstance(hands, str) and bool(re.fullmatch(r"\s*[\d.]+\s*%\s*", hands))


def _is_by_action(play: Any) -> bool:
    """Whether a play is a dict or a Series that is empty, or whose first key is an action."""
    is_keyed = isinstance(play, Mapping | pd.Series)
    return is_keyed and all(map(reads_as_an_action, islice(play.keys(), 1)))


def _frequencies_of_the_second(decision: Decision, play: Any) -> Floats:
    """[hand], from a play that is only a range: the hands that take the second of two actions."""
    actions = decision.tree.actions(decision.position.node)
    choice = f"give {_KINDS}. The actions there are {', '.join(map(repr, actions))}"
    if len(actions) != 2:
        raise InputError(f"{brief(play)} does not say who does what", f": {choice}")
    try:
        return decision.hands.read_frequencies(play, actions[1])
    except InputError as error:
        raise InputError(*error.parts, f". Or {choice}") from None


def read_hands(hands: Any, action: str = "") -> Floats:
    """[combo], from a range or from one frequency for every hand, that takes some `action`."""
    if is_within(hands, -np.inf, np.inf):
        return np.full(len(COMBO_NAMES), amount("a frequency", hands, most=1))
    weights = Range(hands).weights
    if action in ("fold", "check") and is_a_percentage(hands) and 0 < weights.mean() < 1:
        raise InputError(
            f"{hands!r} is the top {hands.strip()} of hands, so the best would {action}: give the "
            "hands that take the other actions, as in {'call': '30%'}, or a frequency from 0 to 1"
        )
    return weights


def _completed(decision: Decision, named: dict[int, Floats]) -> Floats:
    """[action, hand]. What is left over goes to the most passive action that is not named."""
    names = decision.hands.names
    strategy = np.zeros((len(decision.tree.actions(decision.position.node)), len(names)))
    for place, frequencies in named.items():
        strategy[place] = frequencies
    unnamed = [place for place in range(len(strategy)) if place not in named]
    if unnamed:
        strategy[unnamed[0]] = np.maximum(1 - strategy.sum(axis=0), 0)

    if not names:  # every combo holds a card of the line
        return strategy
    totals = strategy.sum(axis=0)
    worst = np.abs(totals - 1).argmax()
    name, total = names[worst], totals[worst]
    if total == 0:
        raise InputError(
            f"{name} has no action",
            ": give it one, or leave out the action that the other hands take",
        )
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
