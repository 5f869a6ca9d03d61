"""A solved or scored hand as a user asks about it, and the check of it with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.archive import Saveable
from .._core.arrays import Bools, Floats
from .._core.checks import whole_number
from .._views.columns import Quantity, describe
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF
from ..game.push_fold import PushFoldTable
from ..game.strategy import Hands
from ..ranges import Range
from ..solvers.evaluation import Evaluation
from ..solvers.sampled.heap import by_node
from ..solvers.sampled.whole_hands import deal, seconds_a_hand
from . import report, views
from .decisions import read_decision
from .result import PushFoldResult, record_of


@dataclass(frozen=True, eq=False, repr=False)
class Simulation(ShownAsTable):
    """What happened in many hands.

    Attributes
    ----------
    seats
        The players to act, in order, and then those who folded.
    ev
        Each seat's mean gain, in chips or in prize money.
    stderr
        The standard error of each.
    hands
        The number dealt.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> dealt = lab.pushfold.solve([10, 10]).simulate(10_000)
    >>> dealt.hands, dealt.stderr.round(2).tolist()
    (10000, [0.05, 0.05])
    """

    seats: tuple[str, ...]
    ev: Floats
    stderr: Floats
    hands: int
    _unit: str = field(default="chips", kw_only=True)

    def _table(self) -> tuple[list[list[str]], str]:
        rows = [
            [seat, f"{ev:+z.5f}", f"{error:.5f}"]
            for seat, ev, error in zip(self.seats, self.ev, self.stderr, strict=True)
        ]
        return [["seat", f"ev ({self._unit})", "± s.e."], *rows], f"{self.hands:,} hands dealt"

    def _printed(self) -> pd.DataFrame:
        return describe(
            pd.DataFrame({"seat": self.seats, "EV": self.ev}),
            f"The mean result of {self.hands:,} simulated hands",
            EV=Quantity(unit=self._unit, stderr=pd.Series(self.stderr)),
        )


class Solution(PushFoldResult, Saveable):
    """A strategy for every decision, and what it is worth.

    Tables have a row for each hand and a column for each decision. Arrays have an entry for each of
    `seats`. Values are in chips, in prize money if there are payouts, or as `value` gives them.

    Attributes
    ----------
    table
        The stakes, and what was played for. `spot` has them in words.
    seats
        The players to act, in order, and then those who folded.
    strategy
        How often each hand goes all-in; always, where a player has no choice.
    gain
        What all-in gains over folding, given the hand. It is NaN at a decision that is never
        reached, where the player has no choice, and where too few deals met the hand to tell.
    gain_stderr
        The standard error of each gain; 0 if `exact`.
    reach
        By decision, the chance that it comes up.
    best_response
        Each seat's best play against the others' strategies, where it is not locked. A hand
        whose gain is within two standard errors of 0 plays as in `strategy`.
    ev
        The expected change over the hand.
    ev_stderr
        The standard error of `ev`, and of `prize`; 0 if `exact`.
    prize
        The expected prize, bounties included, if there are payouts. `winnings` splits it.
    expected_bounties
        The part of `prize` that is bounties; otherwise 0.
    regret
        What a best response would add to `ev`, at the decisions that are not locked.
    exploitability
        The sum of `regret`.
    exploitability_bounds
        The same from below and from above, on deals that the solver never saw. Their mean is
        `exploitability`, and they are equal if `exact`.
    tolerance
        The exploitability that counts as solved.
    converged
        Whether `exploitability` is within `tolerance`.
    exact
        Whether every deal was counted, and none sampled.
    deals
        The number of sampled deals that the gains were measured on; None if `exact`.
    gamma
        By decision, the hands that are mixed or differ from the best response. This, `level`,
        `total` and `sequence` are the measures of CandyPoker, an open-source push/fold solver.
    sequence
        The solutions that were the best to date: solver, level, total and exploitability.
    locked
        The decisions that were fixed to a range.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> s = lab.pushfold.solve([10, 10])
    >>> s.seats, s.ev.round(4).tolist()
    (('SB', 'BB'), [-0.0454, 0.0454])
    """

    @property
    def spot(self) -> str:
        """The stacks, blinds, antes, prizes and locks in words, as a figure's subtitle."""
        return views.spot(self)

    @property
    def proviso(self) -> str:
        """The words "only if nobody may raise" if an effective stack is over 20 bb, or none."""
        return views.NO_RAISES if views.proviso(self) else ""

    @property
    def setup(self) -> dict[str, Any]:
        """The keywords of `lab.pushfold.solve` that solve this spot again, locks included."""
        return self.table.keywords | {"locked": {name: self.range(name) for name in self.locked}}

    def _record(self) -> dict[str, Any]:
        return {"kind": "push/fold", "spot": self.spot} | record_of(self)

    def range(self, decision: str) -> Range:
        """The hands that go all-in at a decision.

        Parameters
        ----------
        decision
            The seat to act, and any who are all-in before it: "CO", "BB vs CO", "BB vs LJ+CO".

        Returns
        -------
        Range
            Each hand, weighted by how often it goes all-in.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> "K2o" in lab.pushfold.solve([10, 10]).range("SB")
        True
        """
        frequencies = self.strategy[read_decision("decision", decision, self.table.players)]
        return Range(frequencies.to_numpy()[HAND_OF])

    def simulate(
        self, hands: int = 1_000_000, *, seed: int = 0, workers: int | None = None
    ) -> Simulation:
        """Deal real cards to the strategy, as a check on its `ev`.

        Parameters
        ----------
        hands
            How many to deal: at most an hour of one core by a fixed estimate, which is 60 billion
            for two or three players and 18 billion for ten.
        seed
            Fixes the cards.
        workers
            The number of threads, up to 1,024; all cores by default. The answer does not depend on
            it.

        Returns
        -------
        Simulation
            Each seat's mean gain, which should match `ev` within a few standard errors.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> s = lab.pushfold.solve([10, 10])
        >>> dealt = s.simulate(100_000)
        >>> bool(abs(dealt.ev[0] - s.ev[0]) < 4 * dealt.stderr[0])
        True
        """
        hands = whole_number("hands", hands, 1)
        seed = whole_number("seed", seed, 0)
        seconds = hands * seconds_a_hand(self.table)
        runtime.refuse_if_long(seconds, "the simulation", "ask for fewer hands")
        strategy = by_node(self.strategy.to_numpy().T, self.table.players)
        dealt = deal(self.table, strategy, hands, seed, runtime.worker_count(workers))
        after, stderr = dealt.mean(self.table.value)
        ev = after - self.table.before
        return Simulation(self.seats, ev, stderr, hands, _unit=self.table.unit)

    def __repr__(self) -> str:
        return report.as_text(self)

    def _repr_html_(self) -> str:
        return report.as_html(self)

    def _printed(self) -> pd.DataFrame:
        table = pd.DataFrame({"stack": self.stacks}, pd.Index(self.seats, name="seat"))
        return describe(
            table.assign(shoves=self.share, EV=self.ev, prize=self.prize).dropna(axis=1, how="all"),
            self.spot,
            Quantity(f"This holds {self.proviso}" if self.proviso else ""),
            stack=Quantity(unit=self.table.chip_unit),
            shoves=Quantity(name="Shoves first in", unit="% of hands"),
            EV=Quantity(unit=self.table.unit, stderr=pd.Series(self.ev_stderr, self.seats)),
            prize=Quantity(name="Expected prize", unit="", error=self.ev_stderr.max()),
        )


def summarise(
    table: PushFoldTable,
    evaluation: Evaluation,
    locked: Bools,
    *,
    tolerance: float,
    solver: str,
    earlier: Sequence[tuple[str, int, int, float]] = (),
) -> Solution:
    """The result for a strategy that `solver` found, after any `earlier` rows of `sequence`."""
    strategy = evaluation.strategy
    free = (~locked & ~table.forced)[:, None]
    best_response = np.where(free & evaluation.is_clear, evaluation.gain > 0, strategy)
    exploitability = sum(evaluation.bounds) / 2

    is_mixed = (strategy > 0) & (strategy != 1)
    in_gamma = (is_mixed | (strategy != best_response)) & free & ~np.isnan(evaluation.gain)
    gamma = [tuple(compress(HAND_NAMES, row)) for row in in_gamma]
    last_step = (solver, max(map(len, gamma)), sum(map(len, gamma)), exploitability)
    measures = ["solver", "level", "total", "exploitability"]
    decisions = pd.Index(list(table.decisions), name="decision")

    def by_hand(rows: Floats) -> pd.DataFrame:
        return Hands().table(rows, decisions.copy())

    solved = Solution(
        seats=table.seats,
        strategy=by_hand(strategy),
        gain=by_hand(evaluation.gain),
        gain_stderr=by_hand(evaluation.gain_stderr),
        reach=pd.Series(evaluation.reach, decisions, name="reach"),
        best_response=by_hand(best_response),
        ev=evaluation.ev,
        ev_stderr=evaluation.ev_stderr,
        prize=table.before + evaluation.ev if table.tournament else None,
        regret=evaluation.regret,
        exploitability=exploitability,
        exploitability_bounds=evaluation.bounds,
        tolerance=tolerance,
        exact=evaluation.deals is None,
        gamma=dict(zip(table.decisions, gamma, strict=True)),
        sequence=pd.DataFrame([*earlier, last_step], columns=measures),
        locked=tuple(compress(table.decisions, locked)),
        table=table,
        expected_bounties=evaluation.bounties,
        deals=evaluation.deals,
    )

    spot, proviso, unit = solved.spot, views.proviso(solved), table.unit
    errors = () if solved.exact else solved.gain_stderr.copy().items()
    gains = {str(decision): Quantity(unit=unit, stderr=each) for decision, each in errors}
    describe(
        solved.gain, spot, Quantity(f"What all-in gains over a fold{proviso}", "", unit), **gains
    )
    describe(solved.gain_stderr, spot, Quantity("The standard error of each gain", "", unit))
    describe(solved.strategy, spot, Quantity(f"How often each hand goes all-in{proviso}"))
    describe(solved.best_response, spot, Quantity(f"How often a best response is all-in{proviso}"))
    describe(solved.reach, spot)
    describe(solved.sequence, spot, exploitability=Quantity(unit=unit))
    return solved
