"""CFR on one game: its tables, and running its kernels on them."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ..._core import runtime
from ..._core.lanes import FRACTION, SHORT_FLOAT, aligned_zeros, as_floats, as_stored, width
from ..heads_up import EMPTY, HeadsUpGame, Locks, Play, Plays
from . import passes, regrets
from .payoffs import CARDS, Workspace
from .regrets import Learner
from .sequences import Side, sequence_form

_NAP = 5e-4  # seconds for which a thread gives up its core, if another has kept it waiting


class Precision(NamedTuple):
    """The types of the numbers."""

    real: DTypeLike  # for arithmetic
    regret: DTypeLike
    share: DTypeLike  # for a strategy or a plan

    def table_bytes(self, game: HeadsUpGame) -> int:
        """What both players' tables take."""
        each = np.dtype(self.regret).itemsize + 2 * np.dtype(self.share).itemsize
        return each * entries(game)


FULL = Precision(np.float64, np.float64, np.float64)
COMPACT = Precision(np.float32, SHORT_FLOAT, FRACTION)  # a quarter of the memory


@dataclass(frozen=True, eq=False)
class Learnt:
    """All that a solve has found, from which another can go on."""

    learners: tuple[Learner, Learner]
    iterations: int

    @property
    def plays(self) -> Plays:
        """The strategies, in the learners' own memory."""
        first, second = (
            Play(each.strategy.reshape(-1, math.prod(each.strategy.shape[1:])), each.is_locked)
            for each in self.learners
        )
        return first, second


def entries(game: HeadsUpGame) -> int:
    """How many numbers a table of each player's has, in all."""
    players = zip(game.layouts, game.deal.holdings, strict=True)
    return sum(layout.rows * len(ours.weights) for layout, ours in players)


class Solver:
    """Two players who learn a game, except where they are locked."""

    def __init__(
        self,
        game: HeadsUpGame,
        locks: Locks,
        precision: Precision,
        workers: int,
        start: Learnt | None = None,
    ) -> None:
        self.sides, self.boards = sequence_form(game, precision.real)
        self.learners = (_beginner(self.sides[0], precision), _beginner(self.sides[1], precision))
        if start is not None:
            for learner, earlier in zip(self.learners, start.learners, strict=True):
                _take_over(learner, earlier)
        chunks = len(self.boards.chunks) - 1
        self._spaces = [_workspace(self.sides) for _ in range(min(workers, chunks))]
        sequences = max(side.layout.first_sequence[1] for side in self.sides)
        shape = (chunks, sequences, *self._spaces[0].values.shape[1:])
        passes_made = 2 * start.iterations if start else 0
        counts = passes_made * np.array([chunks, chunks, 1])
        self._shared = passes.Shared(counts, aligned_zeros(shape, precision.real))

        for situation, strategy in locks.items():
            shares, is_locked = self.learnt.plays[game.tree.player[situation.node]]
            shares[game.rows(situation)] = as_stored(strategy, precision.share)
            is_locked[game.rows(situation)] = True
        self.adopt(noise=0.0, workers=1)
        if self.threads > 1:
            self.iterate(0, workers=1)  # so that it compiles on the caller's thread

    @property
    def threads(self) -> int:
        """How many can share an iteration."""
        return len(self._spaces)

    @property
    def iterations(self) -> int:
        return int(self._shared.counts[passes.PASSES]) // 2

    @property
    def learnt(self) -> Learnt:
        return Learnt(self.learners, self.iterations)

    def iterate(self, until: int, workers: runtime.Workers) -> None:
        """Learn until so many iterations have been made, counting from the first of all."""

        def work(space: Workspace) -> None:
            arrays = (self.sides, self.learners, self.boards, self._shared, space)
            while not passes.iterate(*arrays, until):
                time.sleep(_NAP)

        list(runtime.side_by_side(work, iter(self._spaces), workers))

    def adopt(self, noise: float, workers: runtime.Workers) -> None:
        """Play the average strategy, less any action that is rarer than `noise`."""

        def work(player: int) -> None:
            space = self._spaces[player % self.threads]
            regrets.adopt(self.sides[player], self.boards, self.learners[player], space, noise)

        list(runtime.side_by_side(work, iter((0, 1)), workers))


def _beginner(side: Side, precision: Precision) -> Learner:
    """A player who takes all actions equally often. The first iteration replaces that average."""
    shape = (side.layout.rows, *side.weights.shape)
    average = aligned_zeros(shape, precision.share)
    average.fill(1)
    return Learner(
        regret=aligned_zeros(shape, precision.regret),
        strategy=aligned_zeros(shape, precision.share),
        average=average,
        is_locked=np.zeros(side.layout.rows, bool),
    )


def _take_over(learner: Learner, earlier: Learner) -> None:
    """Copy the tables of a learner whose precision may differ, in parts, to spare memory."""
    for rows in runtime.spans(len(learner.regret), 1000):
        for ours, theirs in zip(learner[:3], earlier[:3], strict=True):
            ours[rows] = as_stored(as_floats(theirs[rows]), ours.dtype).reshape(ours[rows].shape)


def _workspace(sides: tuple[Side, Side]) -> Workspace:
    real, lanes = sides[0].weights.dtype, width(sides[0].weights)
    sequences = max(side.layout.first_sequence[-1] for side in sides)
    blocks = max(len(side.weights) for side in sides)
    plan, values = aligned_zeros((2, sequences, blocks, lanes), real)
    plan[EMPTY] = 1
    fixed, stakes, won = aligned_zeros((3, blocks * lanes, lanes), real)
    amounts, by_card = (aligned_zeros((rows, lanes), real) for rows in (sequences, CARDS))
    return Workspace(plan, values, amounts, fixed, stakes, won, by_card)
