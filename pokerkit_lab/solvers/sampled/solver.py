"""Learn a strategy, measure it, and go on learning until it is good enough or we give up.

How many deals each step takes follows from the tolerance and the spot, and never from the clock.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats
from ...game.push_fold import SAMPLED_TOLERANCE, PushFoldTable
from ..evaluation import BEYOND_DOUBT, CLEAR, Evaluation
from . import endings, whole_hands
from .heap import by_node, nodes_for
from .learning import Learner, rule_of_thumb
from .measuring import Measured, mean_gains, measure, sample_batches
from .sampler import allocation

# These are for the default tolerance. A finer one takes more deals, in proportion.
_EFFORT = 128_000  # deals of learning, for each unit of `allocation`
_MOST_SHARES = 38  # the errors of more decisions than these add up, so each needs more effort
_MEASURING_SHARE = 0.45  # of the deals that learning took
_EV_STDERR = 0.001  # big blinds; if that takes too many hands, the values are rougher
_MOST_SEATS_DEALT = 60_000_000  # hands times players, for the values

_SECONDS_A_DEAL = 5e-7  # at one decision: a fixed estimate, for one core
_SECONDS_AN_ENDING = 1.5e-6  # to price it, with a field; two in three cannot happen, and are free
_LOOSEST = 20  # times the default tolerance: a looser one takes no fewer deals
_PILOT_HANDS = 50_000
_BATCHES_TO_CHECK = 12
_MOST_DEALS_TO_CHECK = 2000  # at one decision

_ROUNDS = 200  # at the default tolerance
_FEWEST_ROUNDS = 50
_MOST_EFFORTS = 16  # each miss doubles the learning, until it is so many times the usual

_LEAST_WORTH = 1e-6  # of a chip, so that the rule of thumb outweighs rounding errors
_WARM_SHARE = 0.2  # of the usual learning, after a `start`
_TRUST = 0.25  # in a `start`'s gains, as a share of that learning

_ROUNDING = 1e-9  # big blinds: a smaller gain is none

_LEARNING, _CHECKING, _MEASURING, _VALUING = range(4)  # each has random numbers of its own


@dataclass(frozen=True)
class Settings:
    """How to sample."""

    tolerance: float  # in the payoffs' unit
    seed: int
    threads: int
    measurers: runtime.Workers  # the threads again, or an executor


class Start(NamedTuple):
    """A solution to set out from. Each array is [decision, hand]."""

    strategy: Floats
    gain: Floats  # in big blinds or their worth; 0 where it is not known
    gain_stderr: Floats


def solve(
    table: PushFoldTable, fixed: Floats, free: Bools, settings: Settings, start: Start | None
) -> Evaluation:
    """An equilibrium in the `free` decisions, with the others `fixed`, [decision, hand]."""
    job = _Job(table, free, settings)
    thumb = rule_of_thumb(table.players)
    first = thumb[job.nodes] > 0 if start is None else start.strategy
    frequencies = by_node(np.where(free[:, None], first, fixed), table.players)

    job.refuse_if_long(frequencies)
    usual_effort = job.effort(frequencies)
    share = 1 if start is None else _WARM_SHARE
    effort = share * usual_effort
    rounds = max(round(_ROUNDS * math.sqrt(share * job.fineness)), _FEWEST_ROUNDS)
    rough_gains = job.worth_of_chips_at_stake() * thumb
    learner = Learner(job.prices, frequencies, job.free, rough_gains, (settings.seed, _LEARNING))
    if start is not None:
        margin = CLEAR * by_node(start.gain_stderr, table.players)
        deals = _TRUST * effort * allocation(frequencies, job.free)
        middle_round = rounds / 2  # what a deal of the first rounds counts for, on average
        learner.assume(by_node(start.gain, table.players), margin, deals * middle_round)

    learnt = 0.0
    attempt = 0
    while True:
        learner.play("Refining" if attempt else "Solving", rounds, effort, settings.threads)
        learnt += effort
        thoroughness = max(learnt, usual_effort)
        strategy = job.without_blunders(learner.strategy, thoroughness, attempt)
        measured = job.measure(strategy, thoroughness, attempt)
        is_met = measured.exploitability * table.big_blind_worth <= settings.tolerance
        if is_met or learnt >= _MOST_EFFORTS * usual_effort:
            return job.evaluate(strategy, measured)
        attempt += 1
        rounds = learner.rounds
        effort = max(learnt, usual_effort / 2)


def score(table: PushFoldTable, strategy: Floats, settings: Settings) -> Evaluation:
    """What a strategy, [decision, hand], is worth."""
    job = _Job(table, ~table.forced, settings)
    frequencies = by_node(strategy, table.players)
    job.refuse_if_long(frequencies)
    measured = job.measure(frequencies, 2 * job.effort(frequencies), attempt=0)
    return job.evaluate(frequencies, measured)


def seconds_to_solve(table: PushFoldTable, settings: Settings) -> float:
    """About how long `solve` takes on one core."""
    by_thumb = np.where(rule_of_thumb(table.players) > 0, 1.0, 0.0)
    return _Job(table, ~table.forced, settings).seconds(by_thumb)


class _Job:
    """The steps that solving and scoring share."""

    def __init__(self, table: PushFoldTable, free: Bools, settings: Settings) -> None:
        self.table = table
        self.settings = settings
        self.nodes = nodes_for(table.players)
        # Each [node]: whether the solver may change the play there, and whether a player could.
        self.free = np.isin(np.arange(2**table.players), self.nodes[free])
        self.chosen = np.isin(np.arange(2**table.players), self.nodes[~table.forced])
        usual_tolerance = SAMPLED_TOLERANCE * table.big_blind_worth
        self.fineness = max(usual_tolerance / settings.tolerance, 1 / _LOOSEST)

    @cached_property
    def prices(self) -> endings.Prices:
        return endings.prices_of(self.table, self.settings.threads)

    def effort(self, frequencies: Floats) -> float:
        """The deals for each unit of `allocation` that should meet the tolerance."""
        all_shares = float(allocation(frequencies, self.chosen).sum())
        return _EFFORT * self.fineness * max(all_shares / _MOST_SHARES, 1)

    def seconds(self, frequencies: Floats) -> float:
        """About how long it takes on one core to price the endings, learn and measure."""
        deals = self.effort(frequencies) * float(allocation(frequencies, self.chosen).sum())
        pricing = _SECONDS_AN_ENDING * endings.count(self.table.players)
        return pricing + _SECONDS_A_DEAL * deals * (1 + _MEASURING_SHARE)

    def refuse_if_long(self, frequencies: Floats) -> None:
        what = f"sampling to a tolerance of {self.settings.tolerance:g}"
        runtime.refuse_if_long(self.seconds(frequencies), what, "ask for a larger tolerance")

    def worth_of_chips_at_stake(self) -> float:
        """How far the payoffs can swing, over how far the chips can: 1 when playing for chips.

        It is far less on a flat ladder of prizes, where most of the money is safe whatever happens.
        """
        stakes = self.table.stakes
        stacks = stakes.stacks[: stakes.players] / stakes.big_blind
        chip_swings = np.minimum.outer(stacks, stacks).sum()  # from losing all to winning all
        payoff_swings = np.ptp(self.prices.payoffs, axis=1).sum()
        return max(float(payoff_swings / chip_swings), _LEAST_WORTH)

    def measure(self, frequencies: Floats, effort: float, attempt: int) -> Measured:
        """A strategy's measure, after learning with this effort."""
        deals = _MEASURING_SHARE * effort * allocation(frequencies, self.chosen)
        return measure(
            self.prices,
            frequencies,
            deals,
            chosen=self.chosen,
            free=self.free,
            key=(self.settings.seed, _MEASURING, attempt),
            workers=self.settings.measurers,
        )

    def without_blunders(self, frequencies: Floats, effort: float, attempt: int) -> Floats:
        """The strategy, but a hand plays its best response if a quick check leaves no doubt of it.

        Rare decisions learn in few rounds, so their mean strategy can lag far behind their gains.
        """
        usual = _MEASURING_SHARE * effort * allocation(frequencies, self.free)
        deals = np.minimum(usual, _MOST_DEALS_TO_CHECK)
        key = (self.settings.seed, _CHECKING, attempt)
        gains, weights, _ = sample_batches(
            self.prices, frequencies, deals, _BATCHES_TO_CHECK, key, self.settings.threads
        )
        gain, stderr = mean_gains(gains, weights)
        is_beyond_doubt = np.abs(gain) > BEYOND_DOUBT * stderr + _ROUNDING
        return np.where(is_beyond_doubt, gain > 0, frequencies)

    def evaluate(self, frequencies: Floats, measured: Measured) -> Evaluation:
        """Everything by decision, and in the payoffs' unit."""
        table, nodes = self.table, self.nodes
        worth = table.big_blind_worth
        gain, gain_stderr = measured.gain[nodes], measured.gain_stderr[nodes]

        dealt = self._deal_whole_hands(frequencies)
        ev, ev_stderr = dealt.mean(table.value)
        bounties = np.zeros(len(ev))
        if table.tournament and table.tournament.bounties is not None:
            bounties, _ = dealt.mean(table.tournament.from_bounties)

        return Evaluation(
            strategy=frequencies[nodes],
            gain=worth * gain,
            gain_stderr=worth * gain_stderr,
            is_clear=np.abs(gain) > CLEAR * gain_stderr + _ROUNDING,
            reach=measured.reach[nodes],
            ev=ev - table.before,
            ev_stderr=ev_stderr,
            bounties=bounties,
            regret=worth * self._regret_by_seat(measured),
            bounds=(worth * measured.bounds[0], worth * measured.bounds[1]),
            deals=measured.deals,
        )

    def _deal_whole_hands(self, frequencies: Floats) -> whole_hands.Dealt:
        """Whole hands, for the values: in each of them one seat's win is another's loss."""
        table, settings = self.table, self.settings
        pilot_seed, seed = (
            np.random.SeedSequence([settings.seed, _VALUING]).generate_state(2).tolist()
        )
        pilot = whole_hands.deal(table, frequencies, _PILOT_HANDS, pilot_seed, settings.threads)
        _, stderr = pilot.mean(table.value)
        wanted = _PILOT_HANDS * (stderr.max() / table.big_blind_worth / _EV_STDERR) ** 2
        hands = self.fineness * min(wanted, _MOST_SEATS_DEALT / table.players)
        return whole_hands.deal(
            table, frequencies, _PILOT_HANDS + round(hands), seed, settings.threads
        )

    def _regret_by_seat(self, measured: Measured) -> Floats:
        """[seat]: the exploitability, shared out as the seats' own figures are."""
        seat_to_act = [len(history) for history in self.table.decisions.values()]
        by_seat = np.bincount(seat_to_act, measured.regret[self.nodes], len(self.table.seats))
        by_seat = np.maximum(by_seat, 0)
        if not by_seat.any():
            by_seat[: self.table.players] = 1
        return np.asarray(measured.exploitability * by_seat / by_seat.sum())
