"""A zero-sum game of two players: its tree, which hands they may hold, and who wins."""

import functools
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core.arrays import Floats, Ints
from ..cards import COMBOS, HAND_NAMES, HIGH_CARD, LOW_CARD
from ..evaluator.lookup import lookup_table
from ..evaluator.rows import evaluate_rows
from ..game.settlement import FOLDED, cut_into_pots
from ..game.tree import Tree
from ..showdown.preflop import heads_up
from ..showdown.spot import Spot

Matrix = NDArray[Any]  # of floats, or of small whole numbers, which take an eighth of the memory


@dataclass(frozen=True, eq=False)
class Deal:
    """The players' hands, of any kind.

    The chance that the first player has hand i and the second hand j is
    `weights[0][i] * dealt[i, j] * weights[1][j] / total`.
    """

    weights: tuple[Floats, Floats]  # [player][hand]
    dealt: Matrix  # [first's hand, second's hand]
    edge: Matrix  # `dealt`, times the first player's chance of winning less that of losing

    @cached_property
    def total(self) -> float:
        return float((self.weights[0] * self.met(0, self.weights[1])).sum())

    def met(self, player: int, their_weights: Floats) -> Floats:
        """[hand]: the weight of the opponent's hands that can be dealt with each of a player's."""
        dealt = self.dealt if player == 0 else self.dealt.T
        return np.asarray(np.einsum("ij,j->i", dealt, their_weights))


@dataclass(frozen=True, eq=False)
class RiverDeal(Deal):
    """A hand is a combo of the player's range. They are in order of strength, the weakest first."""

    combos: tuple[Ints, Ints]  # [player][hand]
    strengths: tuple[Ints, Ints]


@functools.cache
def preflop_deal() -> Deal:
    """Any two of the 169 starting hands."""
    wins, ties, losses = np.moveaxis(heads_up.chances(), -1, 0)
    every_hand = np.ones(len(HAND_NAMES))
    return Deal((every_hand, every_hand), dealt=wins + ties + losses, edge=wins - losses)


def river_deal(spot: Spot) -> RiverDeal:
    """Two ranges on a full board."""
    first, first_strengths = _by_strength(spot.combos[0], spot.board)
    second, second_strengths = _by_strength(spot.combos[1], spot.board)
    holds = np.zeros((52, len(second)), dtype=bool)  # [card, second's hand]
    holds[COMBOS[second].T, np.arange(len(second))] = True
    is_legal = ~(holds[HIGH_CARD[first]] | holds[LOW_CARD[first]])
    result = np.sign(first_strengths[:, None] - second_strengths).astype(np.int8)
    return RiverDeal(
        weights=(spot.weights[0, first], spot.weights[1, second]),
        dealt=is_legal.view(np.int8),
        edge=is_legal * result,
        combos=(first, second),
        strengths=(first_strengths, second_strengths),
    )


def _by_strength(combos: Ints, board: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Combos from the weakest up, and their strengths."""
    cards = np.empty((len(combos), 7), dtype=np.int64)
    cards[:, :2] = COMBOS[combos]
    cards[:, 2:] = board
    strengths = np.empty(len(combos), dtype=np.uint16)
    evaluate_rows(lookup_table(), cards.ravel(), strengths)
    order = np.argsort(strengths, kind="stable")
    return combos[order], strengths[order].astype(np.int16)


class Payoffs(NamedTuple):
    """What the first player wins at each ending, and the second loses. Each array is [ending].

    It is `fixed`, plus `stakes` if the first player's hand is better, or less `stakes` if worse.
    """

    fixed: Floats
    stakes: Floats


@dataclass(frozen=True, eq=False)
class ZeroSumGame:
    """All that a solver needs to know."""

    tree: Tree
    deal: Deal

    @cached_property
    def payoffs(self) -> Payoffs:
        tree = self.tree
        either_wins = np.array([[[1, 2]], [[2, 1]]])  # [winner, any ending, seat]: the places
        places = np.where(tree.folded[tree.endings], FOLDED, either_wins)
        bets = np.broadcast_to(tree.bets[tree.endings], places.shape)
        won, _ = cut_into_pots(bets, tree.dead.sum()).award(places)
        if_better, if_worse = (won - (bets + tree.dead))[..., 0]
        return Payoffs(fixed=(if_better + if_worse) / 2, stakes=(if_better - if_worse) / 2)
