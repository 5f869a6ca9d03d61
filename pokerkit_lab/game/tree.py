"""A game as arrays: who acts at each node, what follows, and what each seat has put in.

The tree knows nothing of the players' hands. A game's rules say what follows each action, and
`grow` lists every node that they lead to. The betting is the same whichever card comes, so the
flop's and the turn's rules give a deal one child, and a `Position` says which cards came.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from .._core.arrays import Bools, Floats, Ints
from .._views import words
from ..cards import CARD_NAMES
from ..errors import InputError

ROOT = 0
DEAL, END = -1, -2  # in place of a seat to act: cards are dealt, or the hand is over
ANY_CARD = "a card"  # the step that follows a deal
MOST_NODES = 10_000  # with full ranges, that takes about a minute, and under a gigabyte

# When a tree is only counted: how many moves of one depth are followed, and how deep.
_MOVES_FOLLOWED = 500
_DEEPEST_COUNTED = 100

Line: TypeAlias = tuple[str, ...]  # the steps that lead to a node


class State(NamedTuple):
    """Where a hand stands."""

    player: int  # the seat to act, or else `DEAL` or `END`
    bets: tuple[float, ...]  # [seat]
    folded: tuple[bool, ...]  # [seat]
    least_raise: float = 0  # what a raise must add to the largest bet, unless it is all-in
    waiting: int = 0  # how many others have yet to act, if nobody raises
    street: int = 0  # how many deals there have been
    settled: float = 0  # the part of each bet that was made on earlier streets
    entered: tuple[bool, ...] = ()  # [seat]: before the flop, whether it has chosen to stay in
    raises: int = 0  # before the flop, how many full raises there have been
    most_in: int = 0  # before the flop, how many may enter before the others must fold


class Position(NamedTuple):
    """Where a line leads."""

    node: int
    cards: tuple[int, ...] = ()  # that were dealt on the way


class BettingRules(Protocol):
    """What may happen in a hand."""

    @property
    def dead(self) -> tuple[float, ...]:
        """[seat]: the chips in the main pot that are nobody's bet."""

    @property
    def start(self) -> State:
        """The state before anyone acts."""

    def moves(self, state: State) -> dict[str, State]:
        """What follows each action, the most passive first; or at a deal, each card."""


@dataclass(frozen=True, eq=False)
class Tree:
    """The nodes, numbered depth by depth: a parent comes before its children, who are together."""

    player: Ints  # [node]: the seat to act, or else `DEAL` or `END`
    parent: Ints  # [node]
    first_child: Ints  # [node], and one more: a node's children end where the next one's begin
    step: tuple[str, ...]  # [node]: the action or the card that leads to it
    bets: Floats  # [node, seat]
    folded: Bools  # [node, seat]
    dead: Floats  # [seat]
    street: Ints  # [node]
    settled: Floats  # [node]: the part of each bet that was made on earlier streets
    big_blind: float  # in chips: what a user means by "bb"

    def __len__(self) -> int:
        return len(self.player)

    @cached_property
    def decisions(self) -> Ints:
        return np.flatnonzero(self.player >= 0)

    @cached_property
    def endings(self) -> Ints:
        return np.flatnonzero(self.player == END)

    @cached_property
    def is_a_bet(self) -> Bools:
        """[node]: whether a bet or a raise leads to it."""
        largest = self.bets.max(axis=1)
        return np.asarray(largest > largest[self.parent])

    def children(self, node: int) -> slice:
        return slice(self.first_child[node], self.first_child[node + 1])

    def actions(self, node: int) -> tuple[str, ...]:
        """What may be done at a node."""
        return self.step[self.children(node)]

    def passive_action(self, node: int) -> int:
        """The place of the last action at a node that is no bet: the check or the call, if any."""
        return int(np.count_nonzero(~self.is_a_bet[self.children(node)])) - 1

    def to_match(self, node: int) -> float:
        """The largest bet on a node's own street."""
        return float(self.bets[node].max() - self.settled[node])

    def pot(self, node: int) -> float:
        return float(self.dead.sum() + self.bets[node].sum())

    def path(self, node: int) -> list[tuple[int, int]]:
        """Each node on the way to this one, with the place of the action that is taken there."""
        path = []
        while node != ROOT:
            parent = int(self.parent[node])
            path.append((parent, int(node - self.first_child[parent])))
            node = parent
        return path[::-1]

    def node_after(self, actions: Iterable[int]) -> int:
        """Where the actions at these places lead, from the start."""
        node = ROOT
        for action in actions:
            node = int(self.first_child[node]) + action
        return node

    def line(self, node: int, cards: Iterable[int] = ()) -> Line:
        """The steps to a node. Any cards are named in place of the deals."""
        steps = [self.actions(earlier)[action] for earlier, action in self.path(node)]
        for card in cards:
            steps[steps.index(ANY_CARD)] = CARD_NAMES[card]
        return tuple(steps)


def grow(rules: BettingRules, *cure: str, most: int | None = None) -> Tree:
    """Every node of a game. If they are too many, the error ends with the `cure`."""
    most = most or MOST_NODES
    found = [(ROOT, "", rules.start)]  # each node's parent, step and state
    first_child = []
    for node, (_, _, state) in enumerate(found):  # which grows as we go
        first_child.append(len(found))
        if state.player != END:
            found += [(node, step, after) for step, after in rules.moves(state).items()]
        if len(found) > most:
            size = f"this tree would have {_size_in_words(rules, most)} nodes"
            raise InputError(f"{size}, and the limit is {most:,}: ", *cure)
    parents, steps, states = zip(*found, strict=True)
    return Tree(
        player=np.array([state.player for state in states]),
        parent=np.array(parents),
        first_child=np.array([*first_child, len(found)]),
        step=steps,
        bets=np.array([state.bets for state in states], float),
        folded=np.array([state.folded for state in states]),
        dead=np.array(rules.dead, float),
        street=np.array([state.street for state in states]),
        settled=np.array([state.settled for state in states], float),
        big_blind=rules.start.least_raise or 1,
    )


def _size_in_words(rules: BettingRules, limit: int) -> str:
    """The number of nodes in a tree that is too large to list.

    We count depth by depth. Where a depth has many states, an even sample stands for them all.
    """
    nodes = 1.0
    level = {rules.start: 1.0}  # how many nodes each state stands for
    for _depth in range(_DEEPEST_COUNTED):
        following: Counter[State] = Counter()
        most_moves = 0
        for state, count in level.items():
            moves = rules.moves(state).values()
            most_moves = max(most_moves, len(moves))
            nodes += count * len(moves)
            following.update({after: count for after in moves if after.player != END})
        if not following:
            return f"about {words.rounded(max(nodes, 1.05 * limit), 2)}"
        level = _sample(following, _MOVES_FOLLOWED // most_moves)
    return f"over {words.rounded(max(nodes, limit), 1)}"


def _sample(level: Counter[State], most: int) -> dict[State, float]:
    """A few of some states, whose counts add up to as much as all of theirs."""
    kept = sorted(level)[:: 1 + len(level) // most]
    scale = level.total() / sum(level[state] for state in kept)
    return {state: scale * level[state] for state in kept}
