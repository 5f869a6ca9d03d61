"""A solved or scored hand, and how it displays."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import compress
from typing import TypeAlias

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Bools, Floats
from .._core.checks import whole_number
from .._views import words
from ..cards import HAND_NAMES, HAND_OF
from ..game.prizes import as_risk_premiums, bounties_in_big_blinds, bubble_factors_by
from ..game.values import IcmAndBounties
from ..ranges import Range
from . import report, simulation, views
from .appraisal import Appraisal
from .decisions import read_decision
from .matchups import HAND_CHANCES
from .table import Table

Step: TypeAlias = tuple[str, int, int, float]  # a row of `Solution.sequence`


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """A strategy for every decision, and what it is worth.

    Tables have a row for each hand and a column for each decision. Arrays have an entry for each of
    `seats`. Values are in chips, or in prize money if there are payouts.

    Attributes
    ----------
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

    seats: tuple[str, ...]
    strategy: pd.DataFrame
    gain: pd.DataFrame
    best_response: pd.DataFrame
    ev: Floats
    prize: Floats | None
    regret: Floats
    exploitability: float
    converged: bool
    gamma: dict[str, tuple[str, ...]]
    sequence: pd.DataFrame
    locked: tuple[str, ...]
    _: KW_ONLY
    gain_stderr: pd.DataFrame = field(default_factory=pd.DataFrame)
    reach: pd.Series = field(default_factory=pd.Series)
    ev_stderr: Floats = field(default_factory=lambda: np.zeros(0))
    exploitability_bounds: tuple[float, float] = (np.nan, np.nan)
    tolerance: float = np.nan
    exact: bool = True
    _table: Table
    _bounties: Floats  # [seat]: that part of `prize`
    _deals: int | None  # that the gains were measured on

    @property
    def spot(self) -> str:
        """The stacks, blinds, antes, prizes and locks in words, as a figure's subtitle."""
        verdict = "" if self.converged else "not an equilibrium"
        error = self._table.roughly(self.exploitability)
        sampling = "" if self.exact else f"sampled, exploitable by {error}"
        return words.clauses(self._table.describe(), *views.locks(self), verdict, sampling)

    @property
    def stacks(self) -> Floats:
        """The chips of each of `seats`, before the blinds and antes."""
        return self._table.stakes.stacks.copy()

    @property
    def proviso(self) -> str:
        """The words "only if nobody may raise" if an effective stack is over 20 bb, or none."""
        return views.NO_RAISES if views.proviso(self) else ""

    @property
    def level(self) -> int:
        """The most hands that `gamma` has in one decision."""
        return max(map(len, self.gamma.values()))

    @property
    def total(self) -> int:
        """The hands in all of `gamma`."""
        return sum(map(len, self.gamma.values()))

    @property
    def share(self) -> pd.Series:
        """By decision, the share of the 1,326 combos that goes all-in."""
        shares = HAND_CHANCES @ self.strategy.to_numpy()
        return pd.Series(shares, self.strategy.columns, name="share")

    @property
    def bubble_factors(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.bubble_factors`."""
        return self._by_seat(bubble_factors_by(self._table.value, self._table.stakes.stacks))

    @property
    def risk_premiums(self) -> pd.DataFrame:
        """For every pair of seats; see `pushfold.risk_premiums`."""
        return as_risk_premiums(self.bubble_factors)

    @property
    def winnings(self) -> pd.DataFrame | None:
        """By seat, `prize` in two columns: "prizes" and "bounties". None without payouts.

        The bounties are those won in this hand, and those expected later.
        """
        if self.prize is None:
            return None
        parts = {"prizes": np.maximum(self.prize - self._bounties, 0), "bounties": self._bounties}
        return pd.DataFrame(parts, pd.Index(self.seats, name="seat"))

    @property
    def bounties_in_bb(self) -> pd.DataFrame | None:
        """Each opponent's bounty, as big blinds to the player in each row. None without bounties.

        It is the cash part, over what winning one big blind from that opponent would add to the
        player's value. Only a player who covers the opponent can win it. It is rough: a stack's
        chips are not all worth the same, and it overstates for a player with a large share of all
        the chips, who had a claim on that bounty already. Between the last two it changes no play.
        """
        value = self._table.value
        if not isinstance(value, IcmAndBounties):
            return None
        return self._by_seat(bounties_in_big_blinds(value, self._table.stakes))

    def _by_seat(self, pairs: pd.DataFrame) -> pd.DataFrame:
        names = dict(enumerate(self.seats))
        return pairs.rename(index=names, columns=names)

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
        frequencies = self.strategy[read_decision("decision", decision, self._table.players)]
        return Range(frequencies.to_numpy()[HAND_OF])

    def simulate(
        self, hands: int = 1_000_000, *, seed: int = 0, workers: int | None = None
    ) -> simulation.Simulation:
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
        strategy = self.strategy.to_numpy().T
        return simulation.simulate(
            self._table, strategy, hands, seed, runtime.worker_count(workers)
        )

    def __repr__(self) -> str:
        return report.as_text(self)

    def _repr_html_(self) -> str:
        return report.as_html(self)


def summarise(
    table: Table,
    appraisal: Appraisal,
    locked: Bools,
    *,
    tolerance: float,
    solver: str,
    earlier: Sequence[Step] = (),
) -> Solution:
    """The result for a strategy that `solver` found, after any `earlier` ones."""
    strategy = appraisal.strategy
    free = (~locked & ~table.forced)[:, None]
    best_response = np.where(free & appraisal.is_clear, appraisal.gain > 0, strategy)
    exploitability = sum(appraisal.bounds) / 2

    is_mixed = (strategy > 0) & (strategy != 1)
    in_gamma = (is_mixed | (strategy != best_response)) & free & ~np.isnan(appraisal.gain)
    gamma = [tuple(compress(HAND_NAMES, row)) for row in in_gamma]
    last_step = (solver, max(map(len, gamma)), sum(map(len, gamma)), exploitability)
    measures = ["solver", "level", "total", "exploitability"]
    decisions = pd.Index(table.decisions, name="decision")

    def by_hand(rows: Floats) -> pd.DataFrame:
        return pd.DataFrame(rows.T, pd.Index(HAND_NAMES, name="hand"), decisions.copy(), copy=True)

    return Solution(
        seats=table.seats,
        strategy=by_hand(strategy),
        gain=by_hand(appraisal.gain),
        gain_stderr=by_hand(appraisal.gain_stderr),
        reach=pd.Series(appraisal.reach, decisions, name="reach"),
        best_response=by_hand(best_response),
        ev=appraisal.ev,
        ev_stderr=appraisal.ev_stderr,
        prize=table.before + appraisal.ev if table.value.is_money else None,
        regret=appraisal.regret,
        exploitability=exploitability,
        exploitability_bounds=appraisal.bounds,
        tolerance=tolerance,
        converged=exploitability <= tolerance,
        exact=appraisal.deals is None,
        gamma=dict(zip(table.decisions, gamma, strict=True)),
        sequence=pd.DataFrame([*earlier, last_step], columns=measures),
        locked=tuple(compress(table.decisions, locked)),
        _table=table,
        _bounties=appraisal.bounties,
        _deals=appraisal.deals,
    )
