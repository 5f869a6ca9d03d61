"""A game of two players, as a solver sees it, and their strategies.

The tree has each street's betting once, and `Runouts` has the boards. A *situation* is a node of
the tree on a board of its street.

A *sequence* is all that one player has done on the way to a node. Each player's are numbered street
by street, in the order of the nodes that their last actions lead to, after the empty sequence. A
player's tables have a row for each sequence on each board of its street, and a column a hand.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from .._core.arrays import Bools, Floats, Ints
from .._core.lanes import Table
from ..game.rake import NO_RAKE, Rake
from ..game.settlement import FOLDED, cut_into_pots
from ..game.tree import ROOT, Tree
from .deal import Deal

EMPTY = 0  # the sequence of no actions


class Situation(NamedTuple):
    """Where the public cards and actions have led.

    It may have an array of boards. What is found for it then has that axis first.
    """

    board: int | Ints
    node: int


Locks: TypeAlias = Mapping[Situation, Floats]  # [action, hand]


class Payoffs(NamedTuple):
    """What a player wins at each ending. Each array is [node].

    It is `fixed`, plus `stakes` if their hand is better, or less `stakes` if it is worse.
    """

    fixed: Floats
    stakes: Floats
    street: Ints  # on which it is paid: an all-in waits for the last card


class Layout(NamedTuple):
    """Where one player's tables keep what."""

    sequence: Ints  # [node]: theirs, on arriving there
    first_sequence: Ints  # [street], and one more
    offset: Ints  # [board]: added to a sequence of its street, it gives the row
    rows: int


class Play(NamedTuple):
    """One player's strategy."""

    shares: Table  # [row, hand]: the hand takes a decision's actions in proportion to these
    is_locked: Bools  # [row]


Plays: TypeAlias = tuple[Play, Play]


@dataclass(frozen=True, eq=False)
class HeadsUpGame:
    """All that a solver needs to know. Without a rake, what one player wins the other loses."""

    tree: Tree
    deal: Deal
    rake: Rake = field(default=NO_RAKE, kw_only=True)

    @cached_property
    def payoffs(self) -> tuple[Payoffs, Payoffs]:
        tree = self.tree
        either_wins = np.array([[[1, 2]], [[2, 1]]])  # [winner, any ending, seat]: the places
        places = np.where(tree.folded[tree.endings], FOLDED, either_wins)
        bets = np.broadcast_to(tree.bets[tree.endings], places.shape)
        won, _ = cut_into_pots(bets, tree.dead.sum()).award(places)
        net = np.zeros((2, 2, len(tree)))  # [seat, winner, node]
        kept = won - self.rake.paid(bets, won)
        net[..., tree.endings] = np.moveaxis(kept - bets - tree.dead, -1, 0)
        street = tree.street.copy()
        street[tree.endings[~tree.folded[tree.endings].any(axis=1)]] = self.streets - 1
        first, second = (
            Payoffs(fixed=(better + worse) / 2, stakes=(better - worse) / 2, street=street)
            for better, worse in (net[0], net[1, ::-1])
        )
        return first, second

    @property
    def streets(self) -> int:
        return len(self.deal.chances)

    @cached_property
    def layouts(self) -> tuple[Layout, Layout]:
        return self._layout(0), self._layout(1)

    def _layout(self, player: int) -> Layout:
        tree = self.tree
        has_just_acted = tree.player[tree.parent] == player
        has_just_acted[ROOT] = False
        actions = np.flatnonzero(has_just_acted)
        sequence = np.full(len(tree), EMPTY)
        in_order = actions[np.argsort(tree.street[actions], kind="stable")]
        sequence[in_order] = 1 + np.arange(len(actions))
        for node in np.flatnonzero(~has_just_acted).tolist():
            sequence[node] = sequence[tree.parent[node]]

        by_street = np.bincount(tree.street[actions], minlength=self.streets)
        first_sequence = np.cumsum([1, *by_street])
        street = self.deal.runouts.street
        first_row = np.cumsum(by_street[street]) - by_street[street]  # [board]
        offset = first_row - first_sequence[street]
        return Layout(sequence, first_sequence, offset, rows=int(by_street[street].sum()))

    def rows(self, situation: Situation) -> Ints:
        """[..., action]: where a decision is, in the tables of the player who makes it."""
        board, node = situation
        layout = self.layouts[self.tree.player[node]]
        return np.add.outer(layout.offset[board], layout.sequence[self.tree.children(node)])

    def strategy(self, plays: Plays, situation: Situation) -> Floats:
        """[..., action, hand]: how often the hand takes the action."""
        shares = plays[self.tree.player[situation.node]].shares[self.rows(situation)]
        return np.asarray(shares / shares.sum(axis=-2, keepdims=True))

    def followed(self, plays: Plays, situation: Situation) -> list[Floats]:
        """[player][..., hand]: the chance that the hand takes all its actions on the way here."""
        tree, runouts = self.tree, self.deal.runouts
        board = situation.board
        chances = [self.deal.is_live(board, player) for player in (0, 1)]
        for earlier, action in reversed(tree.path(situation.node)):
            if tree.player[earlier] >= 0:
                strategy = self.strategy(plays, Situation(board, earlier))
                chances[tree.player[earlier]] *= strategy[..., action, :]
            else:
                board = runouts.parent[board]
        return chances
