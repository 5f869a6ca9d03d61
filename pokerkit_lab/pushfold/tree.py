"""The game tree: each seat in turn folds or goes all-in, and then the hands are shown.

Everything here is keyed by the number of players to act.
"""

from collections.abc import Sequence
from itertools import compress, product
from typing import TypeAlias

import numpy as np

from .._core.arrays import Floats
from ..game.posting import MAX_SEATS
from ..game.settlement import FOLDED
from ..showdown.preflop import three_way

FOLD, ALL_IN = 0, 1
Actions: TypeAlias = tuple[int, ...]  # one for each seat so far

_LAST_SEATS = ("LJ", "HJ", "CO", "BTN", "SB", "BB")
_FIRST_SEATS = ("UTG", "UTG1", "UTG2", "UTG3")


def _seats(players: int) -> tuple[str, ...]:
    early = max(players - len(_LAST_SEATS), 0)
    return _FIRST_SEATS[:early] + _LAST_SEATS[-players:]


SEATS = {players: _seats(players) for players in range(2, MAX_SEATS + 1)}


def decision_name(seat: str, all_in: Sequence[str]) -> str:
    """Such as "CO" when nobody is all-in yet, or else "BB vs LJ+CO"."""
    return f"{seat} vs {'+'.join(all_in)}" if all_in else seat


def _decisions(seats: tuple[str, ...]) -> dict[str, Actions]:
    histories = [
        history for seat in range(len(seats)) for history in product((FOLD, ALL_IN), repeat=seat)
    ]
    histories.remove((FOLD,) * (len(seats) - 1))  # the big blind has a walk, and no decision
    return {
        decision_name(seats[len(history)], list(compress(seats, history))): history
        for history in sorted(histories)
    }


#: Each decision's *history*: what the seats before it have done. Its length is the seat to act.
DECISIONS = {players: _decisions(seats) for players, seats in SEATS.items()}

ROOT = 1  # the node at which nobody has acted


def node_of(history: Actions) -> int:
    """The tree is numbered like a binary heap: from node n, fold leads to 2n, all-in to 2n + 1."""
    node = ROOT
    for action in history:
        node = 2 * node + action
    return node


#: [decision]: its node.
NODES = {
    players: np.array([node_of(history) for history in decisions.values()])
    for players, decisions in DECISIONS.items()
}


def by_node(strategy: Floats, players: int) -> Floats:
    """[node, hand], from [decision, hand]. A big blind who has a walk stays in with every hand."""
    frequencies = np.ones((2**players, 169))
    frequencies[NODES[players]] = strategy
    return frequencies


# The rest is for the exact solvers, which list every way that a hand can end.
MOST_EXACT = 3  # players

#: A *line* is what every seat does. When the rest fold, the big blind counts as all-in.
LINES: dict[int, list[Actions]] = {
    players: [line for line in product((FOLD, ALL_IN), repeat=players) if ALL_IN in line]
    for players in range(2, MOST_EXACT + 1)
}

#: [order, seat]: each way that the hands can finish on a board, folded or not. Place 1 is best.
PLACES = {2: np.array([[1, 2], [1, 1], [2, 1]]), 3: three_way.PLACES}


def endings(players: int, seats: int) -> Floats:
    """[line, order, seat]: the places at showdown, as `stakes` settles them."""
    is_all_in = np.array(LINES[players])[:, None] == ALL_IN
    places = np.full((len(LINES[players]), len(PLACES[players]), seats), FOLDED)
    places[..., :players] = np.where(is_all_in, PLACES[players], FOLDED)
    return places


def rivals(history: Actions, players: int) -> list[int]:
    """The seats that a decision is up against: those who are all-in, and those still to act."""
    all_in = [seat for seat, action in enumerate(history) if action == ALL_IN]
    return all_in + list(range(len(history) + 1, players))
