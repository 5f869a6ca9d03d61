"""Solves of the spots of `flop_spots`, each kept as three numbers for each starting hand.

Values differ far more from flop to flop than from one sample of turns and rivers to another. So we
solve many flops, each on a fifteenth of its runouts, and a few again in full, to check the sample.
"""

import contextlib

import numpy as np

from .._core import runtime, store
from .._core.arrays import Floats, Ints
from ..betting.calculate import read_betting
from ..cards import HAND_OF, sum_by_hand, unblocked
from ..errors import DataError
from ..game.rules import POSTFLOP_STREETS
from ..game.tree import ROOT
from ..ranges import Range
from ..showdown.spot import Spot, read_spot
from ..solvers import best_response, equilibrium
from ..solvers.deal import Deal, postflop_deal
from ..solvers.heads_up import HeadsUpGame, Situation
from ..solvers.runouts import FIRST_BOARD, IDENTITY, list_runouts
from . import flop_spots

BETS = {"flop": [0.33], "turn": [0.75], "river": [0.75]}
RAISES = ["all-in"]
_TOLERANCE = 0.05  # of the pot. Values settle long before strategies do.
_TURNS = 13  # in a sample: about one of each rank, and each with one river fewer
_TRACE = 1e-4  # a weight that gets a hand a value, and leaves the others' play alone
_STEP = 2**-9  # summaries are rounded to this, so that they compress

_SMALL_SPOT = 18  # the one that is solved again, to see whether the stored solves still hold
_MOST_DRIFT = 0.01  # of the pot, for the mean hand: what two solves to the tolerance may differ by


def build(workers: runtime.Workers) -> store.Table:
    """The stored solves, if a small one comes out the same again; or else all of them, afresh."""
    with contextlib.suppress(DataError):
        stored = store.load("flop_solves")
        again = solve((_SMALL_SPOT, False))
        drift = np.abs(again["gain"] - stored["gain"][_SMALL_SPOT]).mean()
        if drift <= _MOST_DRIFT:
            return stored
    jobs = [(number, False) for number in range(flop_spots.SPOTS)]
    jobs += [(number, True) for number in flop_spots.IN_FULL]
    solves = list(runtime.run("Solving flops", solve, jobs, workers))
    return {name: np.array([each[name] for each in solves]) for name in solves[0]}


def solve(job: tuple[int, bool]) -> store.Table:
    """A row of the table, from a spot's number and whether to deal every turn and river."""
    number, is_full = job
    spot = flop_spots.spot(number)
    rng = np.random.default_rng([number, 2])
    weights = spot.ranges[:, HAND_OF]  # [player, combo]
    if not is_full:
        weights = np.array([_with_traces(own, rng) for own in weights])
    cards = read_spot({"first": Range(weights[0]), "second": Range(weights[1])}, spot.flop)
    deal = postflop_deal(cards, cards.symmetries) if is_full else _sampled_deal(cards, rng)

    # Each is [player, hand]: a sum over the hand's combos, and over the opponent's by weight.
    met = _by_hand(deal, [deal.met(each, deal.holdings[1 - each].weights) for each in (0, 1)])
    met_before_flop = np.array(
        [sum_by_hand((weights[each] > 0) * unblocked(weights[1 - each])) for each in (0, 1)]
    )
    checked_down = _winnings(deal, ratio=0)
    played_out = _winnings(deal, spot.ratio)
    return {
        "spot": np.array(number),
        "is_full": np.array(is_full),
        "test": np.array(spot.test),
        "ratio": np.array(spot.ratio, float),
        "ranges": spot.ranges.astype(np.float32),
        "chance": _quotient(met, met_before_flop),
        "equity": _quotient(checked_down + met / 2, met),
        "gain": _quotient(played_out - checked_down, met),
    }


def _with_traces(weights: Floats, rng: np.random.Generator) -> Floats:
    """[combo]: a range, with a trace of one combo of each starting hand that it lacks."""
    shuffled = rng.permutation(1326)
    _, first_of_each = np.unique(HAND_OF[shuffled], return_index=True)
    traces = np.zeros(1326)
    traces[shuffled[first_of_each]] = _TRACE
    return np.maximum(weights, traces)


def _sampled_deal(cards: Spot, rng: np.random.Generator) -> Deal:
    """The hands on a sample of turns, each with its own sample of rivers."""
    unmerged = np.array([IDENTITY])
    full = postflop_deal(cards, unmerged)
    boards = [FIRST_BOARD]  # depth first
    for turn in _spread(cards.deck, _TURNS, rng):
        rivers = _spread(np.setdiff1d(cards.deck, turn), _TURNS - 1, rng)
        turn_board = full.runouts.following[FIRST_BOARD, turn]
        boards += [turn_board, *full.runouts.following[turn_board, rivers]]
    first, second = (
        own._replace(
            live=own.live[boards], order=own.order[boards], strengths=own.strengths[boards]
        )
        for own in full.holdings
    )
    # The solver takes only their shape from the runouts. Two hands hold one turn in 12, on average.
    shape = list_runouts(np.arange(_TURNS), 2, unmerged)
    return Deal((first, second), shape, unseen=_TURNS - 1)


def _spread(deck: Ints, count: int, rng: np.random.Generator) -> Ints:
    """Some cards of a deck, spread evenly over its ranks and over the suits."""
    places = (np.arange(count) + rng.random()) * len(deck) / count
    while True:
        by_rank = deck[np.lexsort((rng.random(len(deck)), deck // 4))]
        cards = by_rank[places.astype(int)]
        if np.ptp(np.bincount(cards % 4, minlength=4)) <= 1:
            return np.asarray(cards)


def _winnings(deal: Deal, ratio: float) -> Floats:
    """[player, hand]: what it wins beyond half of a pot of 1, times the weight that it meets."""
    _, tree = read_betting(POSTFLOP_STREETS, pot=1, stack=ratio, bets=BETS, raises=RAISES)
    game = HeadsUpGame(tree, deal)
    plays = equilibrium.solve(game, {}, _TOLERANCE).learnt.plays
    start = Situation(FIRST_BOARD, ROOT)
    values = [best_response.values(game, plays, each, start).played for each in (0, 1)]
    return _by_hand(deal, values)


def _by_hand(deal: Deal, values: list[Floats]) -> Floats:
    """[player, hand]: the sums of some values, which are in the order of the solver's tables."""
    by_combo = np.zeros((1326, 2))
    for player, own in enumerate(deal.holdings):
        by_combo[own.combos, player] = values[player][: len(own.combos)]
    return sum_by_hand(by_combo).T


def _quotient(sums: Floats, weights: Floats) -> Floats:
    """Means as they are stored. They are 0 where there is no weight."""
    means = sums / np.where(weights > 0, weights, np.inf)
    return np.asarray(np.round(means / _STEP) * _STEP, np.float16)
