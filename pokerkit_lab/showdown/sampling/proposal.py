"""How the sampler proposes hole cards, and what a deal then weighs.

The true chance of a legal deal (c_1, ..., c_n) is proportional to p_1(c_1) * ... * p_n(c_n), where
p_i(c) is combo c's share of player i's range. Redrawing the whole deal at every clash would give
just that, but nine tight ranges almost always clash. So we use sequential importance sampling.

The *proposal* gives each player a table of slots, each naming a combo: b_i(c) of them name combo c.
The players draw in turn, each from the f_i slots that share no card with the draws before. A deal
then comes up with chance product of b_i(c_i) / f_i, and so it is given the

    weight = product of f_i * p_i(c_i) / b_i(c_i)

That gives the right limit for any tables that hold every combo of the range. It is efficient if
the weights come out nearly equal, as they do when a player leaves alone the cards that later
players need. So b_i(c) is made proportional to p_i(c) times the chance that no later player wants
either of c's cards.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..._core import store
from ..._core.arrays import Floats, Ints
from ...cards import COMBO_MASKS, COMBO_OF, COMBOS, HAND_OF, mask_of
from ...evaluator import evaluate_many
from ..spot import Spot

# A table's size. More slots follow the wanted proportions more closely; fewer stay in the cache.
_SLOTS_A_COMBO = 12
_LEAST_SLOTS = 1024

_PROPAGATION_ROUNDS = 30
_LONGEST_ODDS = 1e9  # stands for certainty: that a player whose every combo has a card holds it
_TINY = 1e-300  # keeps 0 / 0 at 0


class Proposal(NamedTuple):
    """A table for each player who has a range. Players draw in the order of their *seats*.

    Players with any two cards have the last seats, and no table. They are dealt from the deck,
    which multiplies every deal's weight by the same number.
    """

    players: Ints  # [seat]: who draws, with or without a table
    slots: Ints  # [seat, slot]: a combo; the weakest come first
    sizes: Ints  # [seat]: the number of slots
    with_card: Ints  # [seat, card]: the number of slots that hold the card
    with_both: Ints  # [seat, card, card]: the number that hold both
    share_a_slot: Floats  # [seat, combo]: p(c) / b(c)


def proposal_of(spot: Spot) -> Proposal:
    """The proposal for a spot. Players are seated from the tightest range to the widest."""
    widths = spot.weights.sum(axis=1)
    has_any_two = widths == math.comb(len(spot.deck), 2)
    players = np.argsort(widths, kind="stable")
    with_tables = players[~has_any_two[players]]
    shares = spot.weights[with_tables]  # [seat, combo]: p(c)
    shares /= shares.sum(axis=1, keepdims=True)

    counts = _slot_counts(shares)  # [seat, combo]: b(c)
    sizes = counts.sum(axis=1, dtype=np.int64)
    slots = np.zeros((len(shares), sizes.max(initial=0)), dtype=np.uint16)
    weakest_first = _combos_by_strength(spot)
    for seat, size in enumerate(sizes):
        slots[seat, :size] = np.repeat(weakest_first, counts[seat, weakest_first])

    with_both = _by_cards(counts)
    with_card = with_both.sum(axis=2, dtype=np.int32)
    return Proposal(players, slots, sizes, with_card, with_both, shares / np.maximum(counts, 1))


def _by_cards(values: NDArray[Any]) -> NDArray[Any]:
    """[seat, combo] as [seat, card, card]: symmetric, and 0 on the diagonal."""
    return np.ascontiguousarray(np.where(COMBO_OF >= 0, values[:, COMBO_OF], 0))


def _slot_counts(shares: Floats) -> Ints:
    """[seat, combo]: the number of slots, which is at least one for every combo of the range."""
    in_range = shares > 0
    both_cards_spare = _chance_of_being_spare(shares)[:, COMBOS].prod(axis=2)
    proportions = shares * both_cards_spare
    sizes = np.maximum(_SLOTS_A_COMBO * in_range.sum(axis=1), _LEAST_SLOTS)
    counts = np.rint(proportions * (sizes / proportions.sum(axis=1))[:, None])
    return np.where(in_range, np.maximum(counts, 1), 0).astype(np.int32)


def _chance_of_being_spare(shares: Floats) -> Floats:
    """[seat, card]: roughly the chance that no later player holds the card.

    It is loopy belief propagation, under the constraint that a card has at most one holder. An
    error here costs time, and biases nothing. With p_i(c, e) the share of player i's range that is
    cards c and e, two messages are iterated:

        spare_i(c) = 1 / (1 + sum over the other players j of odds_j(c))
        odds_i(c)  = sum over e of p_i(c, e) spare_i(e)
                     / sum over combos (e, f) without c of p_i(e, f) spare_i(e) spare_i(f)

    The first is the chance that the others leave the card. The second is the odds that player i
    holds it, if they do. The answer is the first again, but over the later players alone, since the
    earlier ones will have drawn already.
    """
    shares_by_cards = _by_cards(shares)
    odds = np.zeros((len(shares), 52))  # [seat, card], like every array below
    for _ in range(_PROPAGATION_ROUNDS):
        spare = 1 / (1 + odds.sum(axis=0) - odds)
        # The share of the range that holds this card, and whose other card is spare.
        holding = (shares_by_cards @ spare[:, :, None])[:, :, 0]
        # The share that has two spare cards, and not this one. The sum meets each combo twice.
        possible = (holding * spare).sum(axis=1, keepdims=True) / 2
        not_holding = possible - holding * spare
        new_odds = holding / np.maximum(not_holding, holding / _LONGEST_ODDS + _TINY)
        odds = (odds + new_odds) / 2  # damped, against oscillation
    odds_from_here_on = odds[::-1].cumsum(axis=0)[::-1]
    return np.asarray(1 / (1 + odds_from_here_on - odds))


def _combos_by_strength(spot: Spot) -> Ints:
    """The combos, roughly from weakest to strongest, so that a stretch of slots is a stratum."""
    strength = store.load("starting_hands")["four_handed"][HAND_OF]
    if spot.board:
        live = np.flatnonzero((COMBO_MASKS & mask_of(spot.board)) == 0)
        hands = np.hstack([COMBOS[live], np.tile(spot.board, (len(live), 1))])
        strength[live] = evaluate_many(hands, workers=1)
    return np.argsort(strength, kind="stable")
