"""All-in or fold at a table: its decisions, who has a choice, and what each ending pays."""

import functools
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import TypeAlias

import numpy as np

from .._core.arrays import Bools, Floats
from ..showdown.preflop import three_way
from .posting import SEATS
from .rules import PushOrFold
from .settlement import FOLDED, Outcome, settle
from .table import Table
from .tree import Tree, grow

FOLD, ALL_IN = 0, 1  # each action's place at a decision
History: TypeAlias = tuple[int, ...]  # the action of each seat so far

MOST_EXACT = 3  # players, for whom we list every way that a hand can end
DEEPEST = 20  # big blinds: where the usual charts end, since deeper players have better moves

# The exploitability that counts as solved.
_TOLERANCE_IN_BIG_BLINDS = {2: 1e-9, 3: 1e-6}  # by the number of players
_TOLERANCE_OF_THE_MONEY = 1e-7  # that is at stake at this table
SAMPLED_TOLERANCE = 0.005  # big blinds, or what they are worth
ROUGH_TOLERANCE = 0.1  # the same, for a quick first answer

#: [order, seat]: each way that the hands can finish on a board, folded or not. Place 1 is best.
PLACES = {2: np.array([[1, 2], [1, 1], [2, 1]]), 3: three_way.PLACES}


@functools.cache
def tree_for(players: int) -> Tree:
    """The tree, which is the same at any stacks."""
    return grow(PushOrFold(players))


def history_of(tree: Tree, node: int) -> History:
    """The actions on the way to a node. At a decision, their number is the seat to act."""
    return tuple(action for _, action in tree.path(node))


def decision_name(seat: str, all_in: Sequence[str]) -> str:
    """Such as "CO" when nobody is all-in yet, or else "BB vs LJ+CO"."""
    return f"{seat} vs {'+'.join(all_in)}" if all_in else seat


@functools.cache
def decisions_for(players: int) -> dict[str, History]:
    """Each decision's history, by its name. They are in the order of a strategy's rows."""
    tree, seats = tree_for(players), SEATS[players]
    histories = sorted(history_of(tree, node) for node in tree.decisions)
    return {
        decision_name(seats[len(history)], list(compress(seats, history))): history
        for history in histories
    }


def places_at_endings(players: int, seats: int) -> Floats:
    """[ending, order, seat]: the places at showdown, for two or three players."""
    tree = tree_for(players)
    has_folded = tree.folded[tree.endings, None]
    places = np.full((len(tree.endings), len(PLACES[players]), seats), FOLDED)
    places[..., :players] = np.where(has_folded, FOLDED, PLACES[players])
    return places


class PushFoldTable(Table):
    """A table at which everyone goes all-in or folds."""

    @property
    def decisions(self) -> dict[str, History]:
        return decisions_for(self.players)

    @property
    def main_decisions(self) -> list[str]:
        """Those that a result shows: all at a small table, or else the first-in shoves."""
        return list(self.decisions if self.players <= MOST_EXACT else SEATS[self.players][:-1])

    @property
    def tolerance(self) -> float:
        """The exploitability that counts as solved, in the unit of the payoffs, if it is exact."""
        if self.value.unit:
            return _TOLERANCE_OF_THE_MONEY * self.at_stake
        return _TOLERANCE_IN_BIG_BLINDS[self.players] * self.stakes.big_blind

    @cached_property
    def forced(self) -> Bools:
        """[decision]: whether the player has no choice there, and is all-in."""
        histories = self.decisions.values()
        return np.array(
            [self.stakes.is_forced(len(each), self._rivals(each)) for each in histories]
        )

    def is_deep(self, decision: str) -> bool:
        """Whether the player, or one who is all-in before, has too many chips for push/fold."""
        history = self.decisions[decision]
        stacks = self.stakes.all_in
        for seat, action in enumerate([*history, ALL_IN]):
            effective_stack = min(stacks[seat], stacks[self._rivals(history[:seat])].max())
            is_too_deep = effective_stack > DEEPEST * self.stakes.big_blind + self.stakes.dust
            if action == ALL_IN and is_too_deep:
                return True
        return False

    def _rivals(self, history: History) -> list[int]:
        """The seats that a decision is up against: those who are all-in, and those still to act."""
        all_in = [seat for seat, action in enumerate(history) if action == ALL_IN]
        return all_in + list(range(len(history) + 1, self.players))

    @cached_property
    def outcomes(self) -> Outcome:
        """[ending, order]: every ending of two or three players, settled."""
        return settle(self.stakes, places_at_endings(self.players, self.stakes.seats))

    @cached_property
    def payoffs(self) -> Floats:
        """[ending, order, seat]: what each one gains each player."""
        return self.value(self.outcomes) - self.before
