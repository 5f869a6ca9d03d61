"""One spot to be sampled: how many deals it needs, measuring a strategy, and reporting it.

How many deals each step takes follows from the tolerance and the spot, and never from the clock.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats
from ...game.push_fold import SAMPLED_TOLERANCE, PushFoldTable
from ..evaluation import BEYOND_DOUBT, CLEAR, Evaluation
from . import endings, whole_hands
from .deals import Prices
from .heap import nodes_for
from .measuring import Measured, mean_gains, measure, sample_batches
from .sampler import allocation, prices_of

# These are for the default tolerance. A finer one takes more deals, in proportion.
_EFFORT = 160_000  # deals of learning, for each unit of `allocation`
_MOST_SHARES = 38  # the errors of more decisions than these add up, so each needs more effort
_MEASURING_SHARE = 0.35  # of the deals that learning took
_EV_STDERR = 0.001  # big blinds; if that takes too many hands, the values are rougher
_MOST_SEATS_DEALT = 60_000_000  # hands times players, for the values

_SECONDS_A_DEAL = 4e-7  # at one decision: a fixed estimate, for one core
_SECONDS_AN_ENDING = 3e-6  # to price it, with a field
_LOOSEST = 20  # times the default tolerance: a looser one takes no fewer deals
_PILOT_HANDS = 50_000
_BATCHES_TO_CHECK = 12
_MOST_DEALS_TO_CHECK = 2000  # at one decision

_ROUNDING = 1e-9  # big blinds: a smaller gain is none

LEARNING, _CHECKING, _MEASURING, _VALUING = range(4)  # each has random numbers of its own


@dataclass(frozen=True)
class Settings:
    """How to sample."""

    tolerance: float  # in the payoffs' unit
    seed: int
    threads: int
    measurers: runtime.Workers  # the threads again, or an executor


class Job:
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
    def prices(self) -> Prices:
        return prices_of(self.table, self.settings.threads)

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

    def is_met_by(self, measured: Measured) -> bool:
        return measured.exploitability * self.table.big_blind_worth <= self.settings.tolerance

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
        batches, _ = sample_batches(
            self.prices, frequencies, deals, _BATCHES_TO_CHECK, key, self.settings.threads
        )
        gain, stderr = mean_gains(batches)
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
