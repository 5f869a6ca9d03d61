"""Solves of the spots of `flop_spots`, each kept as a few numbers for each starting hand."""

from dataclasses import replace

import numpy as np

from .._core import store
from .._core.arrays import Floats, Ints
from ..betting.sizes import read_streets
from ..cards import HAND_OF, HAND_SIZES, sum_by_hand
from ..game.rules import POSTFLOP_STREETS, Postflop
from ..game.tree import ROOT, grow
from ..ranges import Range
from ..showdown.spot import Spot, read_spot
from ..solvers import best_response, equilibrium
from ..solvers.deal import Deal, postflop_deal
from ..solvers.heads_up import HeadsUpGame, Situation
from ..solvers.runouts import FIRST_BOARD, IDENTITY, list_runouts
from . import flop_spots

BETS = {"flop": [0.33], "turn": [0.75], "river": [0.75]}
RAISES = ["all-in"]
TOLERANCE = 0.05
_TURNS = 13
_TRACE = 1e-4


def solve(job):
    number, is_full = job
    spot = flop_spots.spot(number)
    rng = np.random.default_rng([number, 2])
    weights = spot.ranges[:, HAND_OF]
    if not is_full:
        weights = np.array([_with_traces(own, rng) for own in weights])
    cards = read_spot({"first": Range(weights[0]), "second": Range(weights[1])}, spot.flop)
    deal = postflop_deal(cards, cards.symmetries) if is_full else _sampled_deal(cards, rng)
    ev, equity = _values(deal, spot.ratio), _values(deal, 0)
    met = _by_hand(deal, [deal.met(p, deal.holdings[1 - p].weights) for p in (0, 1)])
    dealt = sum_by_hand((weights > 0).T).T
    return dict(ev=ev, equity=equity, met=met, dealt=dealt, ranges=spot.ranges, ratio=spot.ratio, test=spot.test, number=number, is_full=is_full)


def _with_traces(weights, rng):
    shuffled = rng.permutation(1326)
    one_of_each = shuffled[np.unique(HAND_OF[shuffled], return_index=True)[1]]
    traces = np.zeros(1326)
    traces[one_of_each] = _TRACE
    return np.maximum(weights, traces)


def _sampled_deal(cards: Spot, rng: np.random.Generator) -> Deal:
    unmerged = np.array([IDENTITY])
    full = postflop_deal(cards, unmerged)
    following = full.runouts.following
    boards = [FIRST_BOARD]
    for turn in _spread(cards.deck, _TURNS, rng):
        rivers = _spread(np.setdiff1d(cards.deck, turn), _TURNS - 1, rng)
        turn_board = following[FIRST_BOARD, turn]
        boards += [turn_board, *following[turn_board, rivers]]
    first, second = (
        ours._replace(live=ours.live[boards], order=ours.order[boards], strengths=ours.strengths[boards])
        for ours in full.holdings
    )
    return Deal((first, second), list_runouts(np.arange(_TURNS), 2, unmerged), unseen=_TURNS - 1)


def _spread(deck: Ints, count: int, rng: np.random.Generator) -> Ints:
    places = (np.arange(count) + rng.random()) * len(deck) / count
    while True:
        by_rank = deck[np.lexsort((rng.random(len(deck)), deck // 4))]
        cards = by_rank[places.astype(int)]
        if np.ptp(np.bincount(cards % 4, minlength=4)) <= 1:
            return cards


def _values(deal: Deal, ratio: float) -> Floats:
    rules = Postflop(
        dead=(0.5, 0.5),
        stack=ratio,
        bets=read_streets("bets", BETS, POSTFLOP_STREETS),
        raises=read_streets("raises", RAISES, POSTFLOP_STREETS),
    )
    game = HeadsUpGame(grow(rules, cure=""), deal)
    plays = equilibrium.solve(game, {}, TOLERANCE).learnt.plays
    start = Situation(FIRST_BOARD, ROOT)
    return _by_hand(deal, [best_response.values(game, plays, p, start).played for p in (0, 1)])


def _by_hand(deal, values):
    return np.array([
        np.bincount(HAND_OF[ours.combos], own[: len(ours.combos)], minlength=169)
        for ours, own in zip(deal.holdings, values, strict=True)
    ])
