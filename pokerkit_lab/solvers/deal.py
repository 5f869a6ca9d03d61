"""The hands of two players: which of them can meet, and who wins on each board."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.jit import kernel
from .._core.lanes import MOST_LANES
from ..cards import CARD_MASKS, COMBO_MASKS, COMBO_NAMES, COMBOS, RENAMED_COMBOS
from ..evaluator.lookup import lookup_table
from ..evaluator.rows import evaluate_rows
from ..showdown.spot import Spot
from .runouts import FIRST_BOARD, IDENTITY, Runouts, list_runouts

NOT_HELD = np.iinfo(np.uint16).max  # as a strength: above all others, so that it ends a search


class Holdings(NamedTuple):
    """One player's hands. At least one that has no weight pads them to a whole number of lanes.

    Their cards, twins and strengths tell how they meet the opponent's, in linear time. A hand meets
    all of the opponent's, less those that hold each of its cards, plus `twin_sign` times its twin.
    """

    weights: Floats  # [hand]
    combos: Ints  # [hand], without the padding
    cards: Ints  # [hand, 2]
    twin: Ints  # [hand]: the same hand among the opponent's, if they never meet; or else their last
    twin_sign: float  # 1 for a combo, whose cards take its twin away twice; -1 for a rank
    renamed: Ints  # [renaming, hand]: what the hand becomes, if the renaming is a symmetry
    live: Ints  # [board]: how many hands hold no card of the board
    order: Ints  # [board, place]: those hands from the weakest up, and then the others
    strengths: Ints  # [board, place]


class _Ranked(NamedTuple):
    """One player's combos, from the weakest on the first board."""

    combos: Ints  # [hand], without the padding
    strengths: Ints  # [board, hand]


@dataclass(frozen=True, eq=False)
class Deal:
    """The players' hands, and the boards to come.

    Two hands are dealt together in proportion to both their weights, unless they share a card or
    are twins.
    """

    holdings: tuple[Holdings, Holdings]  # [player]
    runouts: Runouts
    unseen: int = 0  # the cards that are not on the first board, nor in a player's hand

    @cached_property
    def total(self) -> float:
        """The weight of all deals."""
        first, second = self.holdings
        return float((first.weights * self.met(0, second.weights)).sum())

    @cached_property
    def chances(self) -> Floats:
        """[street]: the chance of any one sequence of cards that two hands leave possible."""
        streets = np.arange(self.runouts.street.max())
        return np.cumprod([1, *(1 / (self.unseen - streets))], dtype=float)

    def hands_on(self, board: int, player: int) -> Ints:
        """The hands that a player can hold on a board, from the weakest up."""
        ours = self.holdings[player]
        return ours.order[board, : ours.live[board]].astype(int)

    def is_live(self, board: int | Ints, player: int) -> Floats:
        """[..., hand]: 1 if it is one of those, and otherwise 0."""
        ours = self.holdings[player]
        places = ours.order[board].argsort(kind="stable")
        return np.asarray(places < ours.live[board, None], float)

    def met(self, player: int, their_weights: Floats) -> Floats:
        """[hand]: the weight of the opponent's hands that can be dealt with each of a player's.

        Nothing is subtracted, so a hand that blocks them all gets exactly 0.
        """
        ours, theirs = self.holdings[player], self.holdings[1 - player]
        masks = [
            CARD_MASKS[own.cards[:, 0]] | CARD_MASKS[own.cards[:, 1]] for own in (ours, theirs)
        ]
        met = np.zeros(len(ours.weights))
        _add_met(masks[0], masks[1], ours.twin, their_weights, met)
        return met


@kernel
def _add_met(our_masks: Ints, their_masks: Ints, twin: Ints, weights: Floats, met: Floats) -> None:
    for hand in range(len(met)):
        our_mask, its_twin = our_masks[hand], twin[hand]
        total = 0.0
        for other in range(len(weights)):
            is_dealt = ((our_mask & their_masks[other]) == 0) & (other != its_twin)
            total += is_dealt * weights[other]  # with no branch, so that it vectorises
        met[hand] += total


def padded(hands: int) -> int:
    """How many places some hands take."""
    return (hands // MOST_LANES + 1) * MOST_LANES


def rank_deal(weights: Floats, *, ties: bool) -> Deal:
    """Hands that are only ranks. The weights are [player, rank], from the lowest rank."""
    runouts = list_runouts(np.arange(0), 0, np.array([IDENTITY]))
    return Deal((_by_rank(weights, 0, ties), _by_rank(weights, 1, ties)), runouts)


def _by_rank(weights: Floats, player: int, ties: bool) -> Holdings:
    """All of a player's hands have the same two cards, which none of the opponent's has."""
    ranks = weights.shape[1]
    places = np.arange(padded(ranks), dtype=np.uint16)
    return Holdings(
        weights=np.pad(weights[player], (0, len(places) - ranks)),
        combos=np.arange(ranks),
        cards=np.full((len(places), 2), (2 * player, 2 * player + 1), np.uint8),
        twin=np.full_like(places, places[-1]) if ties else places,
        twin_sign=-1.0,
        renamed=places[None],
        live=np.array([ranks]),
        order=places[None],
        strengths=np.where(places < ranks, places, NOT_HELD).astype(np.uint16)[None],
    )


def postflop_deal(spot: Spot, symmetries: Ints) -> Deal:
    """Two ranges on a board of three to five cards. Suits are merged by some of its symmetries."""
    runouts = list_runouts(spot.deck, spot.to_come, symmetries)
    first, second = (_ranked(own, spot.board, runouts) for own in spot.combos)
    holdings = (
        _by_cards(spot.weights[0], first, second.combos, runouts),
        _by_cards(spot.weights[1], second, first.combos, runouts),
    )
    return Deal(holdings, runouts, unseen=len(spot.deck) - 4)


def _by_cards(weights: Floats, ours: _Ranked, theirs: Ints, runouts: Runouts) -> Holdings:
    combos, strengths = ours
    hands, places = len(combos), np.arange(strengths.shape[1])
    with_padding = combos[places % hands]
    renamings = RENAMED_COMBOS[: max(runouts.symmetries[FIRST_BOARD]) + 1]
    renamed = np.empty((len(renamings), len(places)), np.uint16)
    renamed[:, :hands] = _places_among(combos)[renamings[:, combos]]
    renamed[:, hands:] = places[hands:]
    return Holdings(
        weights=np.where(places < hands, weights[with_padding], 0),
        combos=combos,
        cards=COMBOS[with_padding].astype(np.uint8),
        twin=_places_among(theirs)[with_padding],
        twin_sign=1.0,
        renamed=renamed,
        live=(strengths != NOT_HELD).sum(axis=1),
        order=strengths.argsort(axis=1, kind="stable").astype(np.uint16),
        strengths=np.sort(strengths, axis=1),
    )


def _places_among(combos: Ints) -> Ints:
    """[combo]: its place among a player's hands, or else their last, which is padding."""
    places = np.full(len(COMBO_NAMES), padded(len(combos)) - 1, np.uint16)
    places[combos] = np.arange(len(combos))
    return places


def _ranked(combos: Ints, first_board: tuple[int, ...], runouts: Runouts) -> _Ranked:
    strengths = np.full((len(runouts), padded(len(combos))), NOT_HELD, np.uint16)
    for street in range(runouts.street[-1] + 1):
        boards = np.flatnonzero(runouts.street == street)
        shared = np.array([first_board + runouts.dealt[board] for board in boards.tolist()])
        cards = np.empty((len(boards), len(combos), 2 + shared.shape[1]), np.uint8)
        cards[..., :2] = COMBOS[combos]
        cards[..., 2:] = shared[:, None]
        is_live = (CARD_MASKS[shared].sum(axis=1)[:, None] & COMBO_MASKS[combos]) == 0
        of_the_live = np.empty(np.count_nonzero(is_live), np.uint16)
        evaluate_rows(lookup_table(), cards[is_live].ravel(), of_the_live)
        board, hand = np.nonzero(is_live)
        strengths[boards[board], hand] = of_the_live
    order = strengths[FIRST_BOARD].argsort(kind="stable")  # which leaves the padding last
    return _Ranked(combos[order[: len(combos)]].astype(int), strengths.take(order, axis=1))
