"""A game of two players as plain data: who acts, what they may do, and what each ending pays.

The tree knows nothing of cards. A game's `Rules` say what follows each action, and `grow` lists
every node that they lead to.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias

from .._core.arrays import Floats
from .._views import words
from ..errors import InputError

ROOT = 0
MOST_NODES = 10_000  # with full ranges, that takes about a minute, and under a gigabyte

# When a tree is only counted: how many moves of one depth are followed, and how deep.
_MOVES_FOLLOWED = 500
_DEEPEST_COUNTED = 100

Line: TypeAlias = tuple[str, ...]  # the actions that lead to a node
ByDecision: TypeAlias = Mapping[int, Floats]  # by the decision's node: [action, hand]


class Ending(NamedTuple):
    """What the first player wins, and the second loses.

    It is `fixed`, plus `stake` if the first player's hand is better, or less `stake` if worse.
    """

    fixed: float = 0
    stake: float = 0


class Rules(Protocol):
    """A game. Its states are anything that can be hashed and sorted. The players take turns."""

    @property
    def start(self) -> Hashable:
        """The state in which the first player acts."""

    def moves(self, state: Any) -> dict[str, Any]:
        """By action, the most passive first: the other player's state, or an `Ending`."""


class Node(NamedTuple):
    """A point of the game: a decision, or else an ending."""

    line: Line
    parent: int
    children: range  # one for each action
    state: Any

    @property
    def player(self) -> int:
        """Whose turn it is: 0 for the first player, 1 for the second."""
        return len(self.line) % 2


@dataclass(frozen=True, eq=False)
class Tree:
    """The nodes, numbered depth by depth: a parent comes before its children, who are together."""

    nodes: tuple[Node, ...]

    def __len__(self) -> int:
        return len(self.nodes)

    def __getitem__(self, number: int) -> Node:
        return self.nodes[number]

    @cached_property
    def decisions(self) -> list[int]:
        return [number for number, node in enumerate(self.nodes) if node.children]

    @cached_property
    def endings(self) -> list[int]:
        return [number for number, node in enumerate(self.nodes) if not node.children]

    def actions(self, number: int) -> list[str]:
        """What may be done at a node."""
        return [self[child].line[-1] for child in self[number].children]

    def path(self, number: int) -> list[int]:
        """The node that each action of a line leads to."""
        path = []
        while number != ROOT:
            path.append(number)
            number = self[number].parent
        return path[::-1]


def grow(rules: Rules, cure: str) -> Tree:
    """Every node of a game. If they are too many, the error ends with the `cure`."""
    found: list[tuple[Line, int, Any]] = [((), ROOT, rules.start)]
    nodes = []
    for number, (line, parent, state) in enumerate(found):  # which grows as we go
        moves = {} if isinstance(state, Ending) else rules.moves(state)
        children = range(len(found), len(found) + len(moves))
        nodes.append(Node(line, parent, children, state))
        found += [((*line, action), number, after) for action, after in moves.items()]
        if len(found) > MOST_NODES:
            size = f"this tree would have {_size_in_words(rules)} nodes"
            raise InputError(f"{size}, and the limit is {MOST_NODES:,}: {cure}")
    return Tree(tuple(nodes))


def _size_in_words(rules: Rules) -> str:
    """The number of nodes in a tree that is too large to list.

    We count depth by depth. Where a depth has many states, an even sample stands for them all.
    """
    nodes = 1.0
    level = {rules.start: 1.0}  # how many nodes each state stands for
    for _depth in range(_DEEPEST_COUNTED):
        following: Counter[Any] = Counter()
        most_moves = 0
        for state, count in level.items():
            moves = rules.moves(state).values()
            most_moves = max(most_moves, len(moves))
            nodes += count * len(moves)
            following.update({after: count for after in moves if not isinstance(after, Ending)})
        if not following:
            return f"about {words.rounded(max(nodes, MOST_NODES + 500), 2)}"
        level = _sample(following, _MOVES_FOLLOWED // most_moves)
    return f"over {words.rounded(max(nodes, MOST_NODES), 1)}"


def _sample(level: Counter[Any], most: int) -> dict[Any, float]:
    """A few of some states, whose counts add up to as much as all of theirs."""
    kept = sorted(level)[:: 1 + len(level) // most]
    scale = level.total() / sum(level[state] for state in kept)
    return {state: scale * level[state] for state in kept}
