"""How the sampler proposes hole cards.

Redrawing the whole deal at every clash is fair, but nine tight ranges almost always clash. So players draw in
turn, each from the combos still free, and a deal is weighted by its true chance over its chance of being drawn.
That is unbiased for any way of drawing, and efficient if the weights come out nearly equal. They do when a player
leaves alone the cards that later players need, so each card gets a price from how much it is wanted.
"""

from typing import NamedTuple

import numpy as np

from ..._core import store
from ..._core.arrays import Floats, Ints
from ...cards import COMBO_MASKS, COMBO_OF, COMBOS, HAND_OF, mask_of
from ...evaluator import evaluate_many
from ..spot import Spot

_BALLS_A_COMBO = 12
_LEAST_BALLS = 1024
_ROUNDS = 30
_LONGEST_ODDS = 1e9


class Urns(NamedTuple):
    """An urn of combos for each player who has a range. The players with any two cards come last, from the deck."""

    players: Ints  # who draws first, second, ...
    balls: Ints  # [turn, ball]: a combo
    sizes: Ints  # [turn]: balls in the urn
    on_pair: Ints  # [turn, 52 * a + b]: balls with both cards; on the diagonal, minus the balls with that card
    worth: Floats  # [turn, combo]: its share of the range, over its balls


def urns_of(spot: Spot) -> Urns:
    """The urns for a spot. Tighter ranges draw first."""
    any_two = spot.weights.sum(axis=1) == len(spot.deck) * (len(spot.deck) - 1) // 2
    players = np.argsort(spot.weights.sum(axis=1), kind="stable")
    shares = spot.weights[players[~any_two[players]]]
    shares /= shares.sum(axis=1, keepdims=True)
    wished = shares * _discounts(shares)[:, COMBOS].prod(axis=2)
    room = np.maximum(_BALLS_A_COMBO * np.count_nonzero(shares, axis=1), _LEAST_BALLS)
    counts = np.maximum(np.rint(wished * (room / wished.sum(axis=1))[:, None]), shares > 0).astype(np.int32)
    sizes = counts.sum(axis=1, dtype=np.int64)
    balls = np.zeros((len(shares), sizes.max(initial=0)), dtype=np.uint16)
    order = _by_promise(spot)
    for turn, row in enumerate(counts):
        balls[turn, : sizes[turn]] = np.repeat(order, row[order])
    on_pair = np.where(COMBO_OF >= 0, counts[:, COMBO_OF], 0)
    on_pair[:, np.arange(52), np.arange(52)] = -on_pair.sum(axis=2)
    flat = np.ascontiguousarray(on_pair.reshape(len(shares), 52 * 52))
    return Urns(players, balls, sizes, flat, shares / np.maximum(counts, 1))


def _by_promise(spot: Spot) -> Ints:
    """The combos, roughly from worst to best, so that draws spread over an urn are spread over strength."""
    promise = store.load("starting_hands")["four_handed"][HAND_OF]
    if spot.board:
        live = np.flatnonzero(COMBO_MASKS & mask_of(spot.board) == 0)
        promise[live] = evaluate_many(np.hstack([COMBOS[live], np.tile(spot.board, (len(live), 1))]), workers=1)
    return np.argsort(promise, kind="stable")


def _discounts(shares: Floats) -> Floats:
    """[turn, card]: roughly the chance that no later player holds the card, by belief propagation."""
    matrices = np.where(COMBO_OF >= 0, shares[:, COMBO_OF], 0)
    odds = np.zeros((len(shares), 52))  # that a player holds a card, were nobody else to want it
    for _ in range(_ROUNDS):
        free = 1 / (1 + odds.sum(axis=0) - odds)
        partners = (matrices @ free[:, :, None])[:, :, 0]
        without = (partners * free).sum(axis=1, keepdims=True) / 2 - partners * free
        odds = (odds + partners / np.maximum(without, partners / _LONGEST_ODDS + 1e-300)) / 2
    return np.asarray(1 / (1 + odds[::-1].cumsum(axis=0)[::-1] - odds))
