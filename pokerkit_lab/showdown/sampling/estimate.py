"""How many trials to play, in what chunks, and how large their error is.

A pilot run shows how often a deal is a dead end, and how large the variance is. That gives the cost
of the whole, which may be refused, and the size of a chunk. Every choice rests on counts and fixed
estimates, never on the clock, so a seed fixes the answer, to rounding, on any machine.
"""

import math
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats
from ..._core.checks import brief, is_within, whole_number
from ..._core.driver import Driver
from ..._core.exceptions import Argument, InputError
from ...cards import mask_of
from .. import tallies
from ..spot import Spot
from . import ratios
from .deals import LARGEST_BATCH, Setup, reading_orders
from .proposal import proposal_of
from .trials import Sums, play

# By cards to come: the more luck is left in the board, the more often a deal is worth reusing.
_BOARDS_A_DEAL = {5: 8, 2: 4, 1: 3, 0: 1}

_PILOT_DEALS = 2000  # enough for a first estimate of the error
_LEAST_OF_THE_PILOT = 20  # a pilot that yields under one part in so many of its trials has failed
_MOST_SECONDS_A_CHUNK = 2.0  # 100 times the usual, so only a pilot is ever cut short
_CHUNKS_WANTED = 40  # or more, so that the last one overshoots the target by little

# An error is judged from the spread of the batches, so a run that looks short gets smaller ones.
_BATCHES_WANTED = 200

# Trials needed = variance of one trial / stderr**2. Before the pilot, the variance is a guess.
_HIGH_VARIANCE = 0.3  # to weigh sampling against an exact method
_LOW_VARIANCE = 0.02  # to size the batches

_SMALLEST_STDERR = 1e-12
_ASK_FOR_LESS = ("ask for a larger ", Argument("stderr"), ", or fewer ", Argument("trials"))


class Plan(NamedTuple):
    """How much to sample, checked."""

    stderr: float  # the error to stop at
    trials: int | None  # or else exactly so many
    seed: int
    win_tie_loss: bool = False  # watch those three for player 0, and not every player's equity


class Sample(NamedTuple):
    """What was sampled, with the players in their own order."""

    tally: Floats  # [player, combo, number of winners]
    by_combo: ratios.Squares  # [player, combo]
    trials: int
    stderr: Floats  # [player]: of the equity
    error: float  # the largest of the errors that the plan watches


def read_plan(stderr: Any, trials: Any, seed: Any, *, win_tie_loss: bool = False) -> Plan:
    """A plan from a user's arguments."""
    if not is_within(stderr, _SMALLEST_STDERR, 1) or float(stderr) == 1:
        wanted = f"a share from {_SMALLEST_STDERR:g} to under 1, such as 1e-4"
        raise InputError(Argument("stderr"), f" must be {wanted}, not {brief(stderr)}")
    if trials is not None:
        trials = whole_number("trials", trials, 1)
    return Plan(float(stderr), trials, whole_number("seed", seed, 0), win_tie_loss)


def seconds(spot: Spot, plan: Plan) -> float:
    """A fixed, rough estimate of the cost."""
    boards = _boards_a_deal(spot, plan)
    return _guess_trials(plan, _HIGH_VARIANCE) * _seconds_a_deal(spot, boards) / boards


def sample(spot: Spot, plan: Plan, workers: int) -> Sample:
    """Play the plan's trials, or until its errors are small enough."""
    setup = _set_up(spot, plan)
    seat_of = np.argsort(setup.proposal.players)  # [player]
    driver = Driver("Sampling", partial(play, setup), plan.seed, workers)

    def error(sums: Sums) -> float:
        if plan.win_tie_loss:
            return float(_win_tie_loss_errors(sums, seat_of[0]).max())
        return float(_equity_errors(sums).max())

    def share_done(sums: Sums) -> float:
        return (plan.stderr / error(sums)) ** 2  # an error falls as the square root of the trials

    pilot = _run_pilot(driver, setup, plan)
    needed = plan.trials or pilot.trials / share_done(pilot)
    seconds_a_deal = _seconds_a_deal(spot, setup.boards_a_deal)
    chunk_size = _chunk_size(pilot, needed, seconds_a_deal, setup.boards_a_deal)
    cost = needed * seconds_a_deal * pilot.attempts / pilot.trials
    runtime.refuse_if_long(cost, "sampling", *_ASK_FOR_LESS)

    if plan.trials is None:
        sums = driver.run_until(share_done, chunk_size, pilot)
    else:
        sums = driver.run(plan.trials - pilot.trials, chunk_size, pilot)
    return Sample(
        tally=sums.tally[seat_of],
        by_combo=sums.by_combo[seat_of],
        trials=sums.trials,
        stderr=_equity_errors(sums)[seat_of],
        error=error(sums),
    )


def _set_up(spot: Spot, plan: Plan) -> Setup:
    boards = _boards_a_deal(spot, plan)
    deals = _guess_trials(plan, _LOW_VARIANCE) / boards
    if plan.trials is None:
        deals = max(deals, _PILOT_DEALS)  # the pilot is played whatever the target
    proposal = proposal_of(spot)
    return Setup(
        proposal=proposal,
        board=mask_of(spot.board),
        live=spot.deck.astype(np.uint8),
        orders=reading_orders(len(spot.deck) - 2 * len(proposal.sizes)),
        boards_a_deal=boards,
        deals_a_batch=int(np.clip(deals / _BATCHES_WANTED, 1, LARGEST_BATCH)),
        most_attempts=int(_MOST_SECONDS_A_CHUNK / _seconds_a_deal(spot, boards)),
    )


def _run_pilot(driver: Driver[Sums], setup: Setup, plan: Plan) -> Sums:
    """The first chunk. Raises if it shows that the spot cannot be sampled."""
    wanted = setup.boards_a_deal * _PILOT_DEALS
    least = wanted // _LEAST_OF_THE_PILOT
    if plan.trials is not None:
        wanted = min(wanted, plan.trials)
        least = min(least, plan.trials)
    pilot = driver.pilot(wanted)
    if pilot.trials < least:
        raise InputError(
            "legal deals are too rare to sample, as the ranges overlap so much; widen some of them"
        )
    tallies.check_weight(pilot.tally[0, :, 0].sum() / pilot.trials)
    return pilot


def _chunk_size(pilot: Sums, needed: float, seconds_a_deal: float, boards: int) -> int:
    """Trials to a chunk: at most the usual time's worth, and a small part of those needed."""
    in_usual_time = runtime.CHUNK_SECONDS / seconds_a_deal * pilot.trials / pilot.attempts
    small_part = max(needed / _CHUNKS_WANTED, pilot.trials)
    whole_deals = math.ceil(min(in_usual_time, small_part) / boards)
    return whole_deals * boards


def _equity_errors(sums: Sums) -> Floats:
    """[seat]"""
    totals = tallies.over_combos(sums.tally)
    equity = tallies.shares(totals).equity
    deals_ww = tallies.over_combos(sums.by_combo)[:, ratios.WW]
    return ratios.standard_error(equity, totals[:, 0], sums.equities, deals_ww)


def _win_tie_loss_errors(sums: Sums, hero: int) -> Floats:
    """[win, tie or loss]: of the chances that the player with seat `hero` wins, ties and loses."""
    totals = tallies.over_combos(sums.tally[[hero]])
    shares = tallies.shares(totals)
    chances = np.concatenate([shares.win, shares.tie, 1 - shares.win - shares.tie])
    deals_ww = sums.by_combo[hero, :, ratios.WW].sum()
    return ratios.standard_error(chances, totals[:, 0], sums.win_tie_loss, deals_ww)


def _guess_trials(plan: Plan, variance: float) -> float:
    return plan.trials or variance / plan.stderr**2


def _boards_a_deal(spot: Spot, plan: Plan) -> int:
    """The usual number, unless the deck would run out or a short run would have too few deals."""
    boards = _BOARDS_A_DEAL[spot.to_come]
    if spot.to_come:
        boards = min(boards, (len(spot.deck) - 2 * spot.players) // spot.to_come)
    if plan.trials is not None:
        boards = min(boards, plan.trials // _PILOT_DEALS)
    return max(boards, 1)


def _seconds_a_deal(spot: Spot, boards: int) -> float:
    """A rough fit to the kernel's times. The cube is from counting the free slots.

    It errs high, so that a close call between methods goes to the exact one.
    """
    dealing_ns = 40 + 15 * spot.players + 0.4 * spot.players**3
    showdown_ns = 15 + 3 * spot.players
    return 1e-9 * (dealing_ns + boards * showdown_ns)
