"""Learn a strategy, measure it, and go on learning until it is good enough or we give up.

How many deals each step takes follows from the tolerance and the spot, and never from the clock.
"""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..._core import runtime
from ..._core.arrays import Bools, Floats
from ...stakes.values import IcmAndBounties
from .. import simulation
from ..appraisal import Appraisal
from ..result import Solution
from ..table import SAMPLED_TOLERANCE, Table
from ..tree import DECISIONS, NODES, by_node
from .deals import Rules
from .learning import Learner, rule_of_thumb
from .measuring import Measured, measure
from .sampler import SECONDS_A_DEAL, claims, rules_of

# These are for the default tolerance. A finer one takes more deals, in proportion.
_ROUNDS = 400
_EFFORT = 160_000  # deals of learning, for each unit of a decision's claim
_MOST_CLAIMS = 38  # the errors of more decisions than these add up, so each needs more effort
_MEASURING_SHARE = 0.35  # of the deals that learning took
_EV_STDERR = 0.001  # big blinds; if that takes too many hands, the values are rougher
_MOST_SEATS_DEALT = 60_000_000  # hands times players, for the values

_PILOT_HANDS = 50_000
_FEWEST_ROUNDS = 50
_LOOSEST = 20  # times the default tolerance: a looser one takes no fewer deals
_MOST_EFFORTS = 16  # each miss doubles the learning, until it is so many times the usual

_THUMB_DEALS = 40  # what the rule of thumb is worth at each decision
_WARM_SHARE = 0.2  # of the usual learning, after a `start`
_TRUST = 0.25  # in a `start`'s gains, as a share of that learning

_ROUNDING = 1e-9  # big blinds: a smaller gain is none
_CLEAR = 2  # standard errors, within which a gain gives no reason to change

_LEARNING, _MEASURING, _VALUING = range(3)  # each has random numbers of its own


@dataclass(frozen=True)
class Run:
    """How to sample."""

    tolerance: float  # in the payoffs' unit
    seed: int
    threads: int
    measurers: runtime.Workers  # the threads again, or an executor


def solve(table: Table, fixed: Floats, free: Bools, run: Run, start: Solution | None) -> Appraisal:
    """An equilibrium in the `free` decisions, with the others `fixed`, [decision, hand]."""
    job = _Job(table, free, run)
    thumb = rule_of_thumb(table.players)
    first = thumb[job.nodes] > 0 if start is None else start.strategy.to_numpy().T
    frequencies = by_node(np.where(free[:, None], first, fixed), table.players)
    effort = job.effort(frequencies)
    rules = rules_of(table, run.threads)

    share = 1 if start is None else _WARM_SHARE
    rounds = max(round(_ROUNDS * math.sqrt(share * job.fineness)), _FEWEST_ROUNDS)
    learner = Learner(rules, frequencies, job.free, (run.seed, _LEARNING))
    middle_round = rounds / 2  # what a deal counts for, on average
    learner.assume(thumb, np.zeros(thumb.shape), np.full(len(thumb), _THUMB_DEALS * middle_round))
    if start is not None:
        gains, stderr = _in_big_blinds(start, start.gain), _in_big_blinds(start, start.gain_stderr)
        deals = _TRUST * share * effort * claims(frequencies, job.free)
        learner.assume(gains, _CLEAR * stderr, deals * middle_round)

    learnt = share * effort
    learner.play("Solving", rounds, learnt, run.threads)
    measured = job.measure(rules, learner.strategy, effort, attempt=0)
    attempt = 0
    while not job.is_met_by(measured) and learnt < _MOST_EFFORTS * effort:
        attempt += 1
        more = max(learnt, effort / 2)
        learner.play("Refining", rounds, more, run.threads)
        rounds *= 2
        learnt += more
        measured = job.measure(rules, learner.strategy, max(learnt, effort), attempt)
    return job.appraise(learner.strategy, measured)


def _in_big_blinds(solved: Solution, payoffs: pd.DataFrame) -> Floats:
    """[node, hand], from one of a solution's tables; 0 where it is not known."""
    by_decision = payoffs.fillna(0).to_numpy().T / solved._table.big_blind_worth
    return by_node(by_decision, solved._table.players)


def score(table: Table, strategy: Floats, run: Run) -> Appraisal:
    """What a strategy, [decision, hand], is worth."""
    job = _Job(table, ~table.forced, run)
    frequencies = by_node(strategy, table.players)
    effort = job.effort(frequencies)
    measured = job.measure(rules_of(table, run.threads), frequencies, 2 * effort, attempt=0)
    return job.appraise(frequencies, measured)


class _Job:
    """The steps that solving and scoring share."""

    def __init__(self, table: Table, free: Bools, run: Run) -> None:
        self.table = table
        self.run = run
        self.nodes = NODES[table.players]
        self.free = np.isin(np.arange(2**table.players), self.nodes[free])
        self.chosen = np.isin(np.arange(2**table.players), self.nodes[~table.forced])
        usual_tolerance = SAMPLED_TOLERANCE * table.big_blind_worth
        self.fineness = max(usual_tolerance / run.tolerance, 1 / _LOOSEST)

    def effort(self, frequencies: Floats) -> float:
        """The deals for each unit of claim that should meet the tolerance, if not too many."""
        all_claims = float(claims(frequencies, self.chosen).sum())
        effort = _EFFORT * self.fineness * max(all_claims / _MOST_CLAIMS, 1)
        seconds = SECONDS_A_DEAL * effort * all_claims * (1 + _MEASURING_SHARE)
        what = f"sampling to a tolerance of {self.run.tolerance:g}"
        runtime.refuse_if_long(seconds, what, "ask for a larger tolerance")
        return effort

    def is_met_by(self, measured: Measured) -> bool:
        return measured.exploitability * self.table.big_blind_worth <= self.run.tolerance

    def measure(self, rules: Rules, frequencies: Floats, effort: float, attempt: int) -> Measured:
        return measure(
            rules,
            frequencies,
            chosen=self.chosen,
            free=self.free,
            effort=_MEASURING_SHARE * effort,
            key=(self.run.seed, _MEASURING, attempt),
            workers=self.run.measurers,
        )

    def appraise(self, frequencies: Floats, measured: Measured) -> Appraisal:
        """Everything by decision, and in the payoffs' unit."""
        table, nodes = self.table, self.nodes
        worth = table.big_blind_worth
        gain, gain_stderr = measured.gain[nodes], measured.gain_stderr[nodes]

        dealt = self._deal_plainly(frequencies)
        ev, ev_stderr = dealt.mean(table.value)
        bounties = np.zeros(len(ev))
        if isinstance(table.value, IcmAndBounties):
            bounties, _ = dealt.mean(table.value.from_bounties)

        return Appraisal(
            strategy=frequencies[nodes],
            gain=worth * gain,
            gain_stderr=worth * gain_stderr,
            is_clear=np.abs(gain) > _CLEAR * gain_stderr + _ROUNDING,
            reach=measured.reach[nodes],
            ev=ev - table.before,
            ev_stderr=ev_stderr,
            bounties=bounties,
            regret=worth * self._regret_by_seat(measured),
            bounds=(worth * measured.bounds[0], worth * measured.bounds[1]),
            deals=measured.deals,
        )

    def _deal_plainly(self, frequencies: Floats) -> simulation.Dealt:
        """Whole hands, for the values: in each of them one seat's win is another's loss."""
        table, run = self.table, self.run
        pilot_seed, seed = np.random.SeedSequence([run.seed, _VALUING]).generate_state(2).tolist()
        pilot = simulation.deal(table, frequencies, _PILOT_HANDS, pilot_seed, run.threads)
        _, stderr = pilot.mean(table.value)
        wanted = _PILOT_HANDS * (stderr.max() / table.big_blind_worth / _EV_STDERR) ** 2
        hands = self.fineness * min(wanted, _MOST_SEATS_DEALT / table.players)
        return simulation.deal(table, frequencies, _PILOT_HANDS + round(hands), seed, run.threads)

    def _regret_by_seat(self, measured: Measured) -> Floats:
        """[seat]: the exploitability, shared out as the seats' own figures are."""
        seat_to_act = [len(history) for history in DECISIONS[self.table.players].values()]
        by_seat = np.bincount(seat_to_act, measured.regret[self.nodes], len(self.table.seats))
        by_seat = np.maximum(by_seat, 0)
        if not by_seat.any():
            by_seat[: self.table.players] = 1
        return np.asarray(measured.exploitability * by_seat / by_seat.sum())
