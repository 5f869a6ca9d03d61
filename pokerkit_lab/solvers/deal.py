"""The hands of two players: which of them can meet, and who wins on each board."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .._core.arrays import Floats, Ints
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
        by_place = np.greater.outer(ours.live[board], np.arange(len(ours.weights)))
        is_live = np.zeros(by_place.shape)
        np.put_along_axis(is_live, ours.order[board], by_place, axis=-1)
        return is_live

    def met(self, player: int, their_weights: Floats) -> Floats:
        """[hand]: the weight of the opponent's hands that can be dealt with each of a player's.

        Nothing is subtracted, so a hand that blocks them all gets exactly 0.
        """
        ours, theirs = self.holdings[player], self.holdings[1 - player]
        holds = np.zeros((52, len(theirs.cards)), bool)  # [card, their hand]
        holds[theirs.cards.T, np.arange(len(theirs.cards))] = True
        dealt = ~(holds[ours.cards[:, 0]] | holds[ours.cards[:, 1]])  # [hand, their hand]
        dealt[np.arange(len(dealt)), ours.twin] = False
        return np.asarray(np.einsum("ij,j->i", dealt, their_weights))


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
    strengths = [_strengths(own, spot.board, runouts) for own in spot.combos]
    by_strength = [np.argsort(own[FIRST_BOARD], kind="stable") for own in strengths]
    combos = [own[order].astype(int) for own, order in zip(spot.combos, by_strength, strict=True)]
    first, second = (
        _by_cards(weights, combos[player], combos[1 - player], strengths[player][:, order], runouts)
        for player, (weights, order) in enumerate(zip(spot.weights, by_strength, strict=True))
    )
    return Deal((first, second), runouts, unseen=len(spot.deck) - 4)


def _by_cards(
    weights: Floats, ours: Ints, theirs: Ints, our_strengths: Ints, runouts: Runouts
) -> Holdings:
    hands, places = len(ours), np.arange(padded(len(ours)))
    with_padding = ours[places % hands]
    strengths = np.full((len(runouts), len(places)), NOT_HELD, np.uint16)  # [board, hand]
    strengths[:, :hands] = our_strengths
    renamings = RENAMED_COMBOS[: max(runouts.symmetries[FIRST_BOARD]) + 1]
    renamed = np.empty((len(renamings), len(places)), np.uint16)
    renamed[:, :hands] = _places_among(ours)[renamings[:, ours]]
    renamed[:, hands:] = places[hands:]
    return Holdings(
        weights=np.where(places < hands, weights[with_padding], 0),
        combos=ours,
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


def _strengths(combos: Ints, first_board: tuple[int, ...], runouts: Runouts) -> Ints:
    """[board, combo]"""
    strengths = np.full((len(runouts), len(combos)), NOT_HELD, np.uint16)
    for street in range(runouts.street[-1] + 1):
        boards = np.flatnonzero(runouts.street == street)
        shared = np.array([first_board + runouts.dealt[board] for board in boards.tolist()])
        cards = np.empty((len(boards), len(combos), 2 + shared.shape[1]), np.uint8)
        cards[..., :2] = COMBOS[combos]
        cards[..., 2:] = shared[:, None]
        board, combo = np.nonzero(
            CARD_MASKS[shared].sum(axis=1)[:, None] & COMBO_MASKS[combos] == 0
        )
        of_the_live = np.empty(len(combo), np.uint16)
        evaluate_rows(lookup_table(), cards[board, combo].ravel(), of_the_live)
        strengths[boards[board], combo] = of_the_live
    return strengths
