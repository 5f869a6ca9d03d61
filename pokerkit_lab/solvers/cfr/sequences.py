"""The sequence form of a game, as the arrays that the solver's kernels take.

A *sequence* is all that one player has done on the way to a node. Each player's are numbered in the
order of the nodes that their last actions lead to, after the empty sequence, which is 0.

The payoff matrix has a row for each sequence and hand of ours, and a column for each of theirs. It
is never built, as it is the sum of two Kronecker products (Farina and Sandholm, "Fast Payoff Matrix
Sparsification Techniques for Structured Extensive-Form Games", AAAI 2022):

    A = FIXED ⊗ DEALT + STAKES ⊗ EDGE

FIXED and STAKES have an entry for each ending of the tree. DEALT and EDGE are those of `Deal`.
"""

from collections import defaultdict
from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Bools, Floats, Ints
from ..._core.lanes import LANES
from ...cards import COMBO_NAMES, COMBOS
from ...game.tree import ROOT, Tree
from ..zero_sum import Deal, RiverDeal, ZeroSumGame

EMPTY = 0  # the sequence of no actions

Entry = tuple[int, float]  # its column, which is a sequence of theirs, and the chips
_NO_ENTRY = (EMPTY, 0.0)
_NO_MATRIX = np.empty((0, 0))


class Decisions(NamedTuple):
    """One player's, each after those that lead to it. Each array is [decision]."""

    node: Ints
    before: Ints  # the sequence that leads to it
    first: Ints  # the sequence that its first action makes
    stop: Ints  # one more than the sequence that its last action makes
    is_locked: Bools

    def actions(self) -> dict[int, slice]:
        """By each decision's node, the sequences that its actions make."""
        sequences = map(slice, self.first.tolist(), self.stop.tolist())
        return dict(zip(self.node.tolist(), sequences, strict=True))


class Terms(NamedTuple):
    """FIXED and STAKES. A term has one entry of each, from the same row. Each array is [term].

    Terms that pay nothing make up the number to a multiple of `LANES`.
    """

    ours: Ints  # the row: a sequence of ours
    fixed_against: Ints  # the column in FIXED: a sequence of theirs
    fixed: Floats
    stake_against: Ints  # the column in STAKES
    stake: Floats


class Ranking(NamedTuple):
    """DEALT and EDGE on the river, in a form that takes linear time to multiply by."""

    our_cards: Ints  # [our hand, 2]
    their_cards: Ints  # [their hand, 2]
    beats: Ints  # [our hand]: how many of their hands are weaker
    beats_or_ties: Ints
    twin: Ints  # [our hand]: the same combo among their hands, or else the number of those


class Side(NamedTuple):
    """The game, as one player sees it."""

    weights: Floats  # [hand]
    decisions: Decisions
    terms: Terms
    dealt: Floats  # [our hand, their hand]; empty if there is a ranking
    edge: Floats
    ranking: Ranking


_NO_CARDS = np.empty((0, 2), dtype=np.uint8)
_NO_HANDS = np.empty(0, dtype=np.int64)
_NO_RANKING = Ranking(_NO_CARDS, _NO_CARDS, _NO_HANDS, _NO_HANDS, _NO_HANDS)


def sequence_form(game: ZeroSumGame, locked: Container[int]) -> tuple[Side, Side]:
    """Each player's side of a game, in which the decisions at some nodes are locked."""
    sequences = np.array([_sequences_at(game.tree, player) for player in (0, 1)])
    sides = []
    for player in (0, 1):
        dealt, edge, ranking = _matchups(game.deal, player)
        decisions = _decisions(game.tree, player, sequences[player], locked)
        terms = _terms(game, player, sequences)
        sides.append(Side(game.deal.weights[player], decisions, terms, dealt, edge, ranking))
    return sides[0], sides[1]


def _sequences_at(tree: Tree, player: int) -> Ints:
    """[node]: a player's sequence on arriving there."""
    has_just_acted = tree.player[tree.parent] == player
    has_just_acted[ROOT] = False
    sequences = np.cumsum(has_just_acted)
    for node in np.flatnonzero(~has_just_acted).tolist():
        sequences[node] = sequences[tree.parent[node]]
    return sequences


def _decisions(tree: Tree, player: int, sequences: Ints, locked: Container[int]) -> Decisions:
    ours = np.flatnonzero(tree.player == player)
    first = sequences[tree.first_child[ours]]
    return Decisions(
        node=ours,
        before=sequences[ours],
        first=first,
        stop=first + np.diff(tree.first_child)[ours],
        is_locked=np.array([node in locked for node in ours.tolist()], dtype=bool),
    )


def _terms(game: ZeroSumGame, player: int, sequences: Ints) -> Terms:
    """One player's terms. `sequences` is [player, node]."""
    sign = 1 if player == 0 else -1  # of what is fixed; a stake is the same for both
    at_endings = sequences[:, game.tree.endings].tolist()
    fixed = _by_row(at_endings[player], at_endings[1 - player], sign * game.payoffs.fixed)
    stakes = _by_row(at_endings[player], at_endings[1 - player], game.payoffs.stakes)
    terms = []
    for ours in sorted(fixed.keys() | stakes.keys()):
        pairs = zip_longest(fixed[ours], stakes[ours], fillvalue=_NO_ENTRY)
        terms += [(ours, *of_fixed, *of_stakes) for of_fixed, of_stakes in pairs]
    terms += [(EMPTY, *_NO_ENTRY, *_NO_ENTRY)] * (-len(terms) % LANES)
    rows, fixed_against, fixed_chips, stake_against, stake_chips = np.array(terms).T.copy()
    return Terms(
        ours=rows.astype(np.int64),
        fixed_against=fixed_against.astype(np.int64),
        fixed=fixed_chips,
        stake_against=stake_against.astype(np.int64),
        stake=stake_chips,
    )


def _by_row(rows: list[int], columns: list[int], chips: Floats) -> dict[int, list[Entry]]:
    """The entries of a sparse matrix that are not 0."""
    entries = defaultdict(list)
    for row, column, amount in zip(rows, columns, chips.tolist(), strict=True):
        if amount:
            entries[row].append((column, amount))
    return entries


def _matchups(deal: Deal, player: int) -> tuple[Floats, Floats, Ranking]:
    """DEALT and EDGE with a player's hands as the rows, or else a ranking in their place."""
    if isinstance(deal, RiverDeal):
        return _NO_MATRIX, _NO_MATRIX, _ranking(deal, player)
    if player == 0:
        return deal.dealt, deal.edge, _NO_RANKING
    return deal.dealt.T.copy(), -deal.edge.T.copy(), _NO_RANKING


def _ranking(deal: RiverDeal, player: int) -> Ranking:
    ours, theirs = deal.combos[player], deal.combos[1 - player]
    our_strengths, their_strengths = deal.strengths[player], deal.strengths[1 - player]
    place_among_theirs = np.full(len(COMBO_NAMES), len(theirs))
    place_among_theirs[theirs] = np.arange(len(theirs))
    return Ranking(
        our_cards=COMBOS[ours].astype(np.uint8),
        their_cards=COMBOS[theirs].astype(np.uint8),
        beats=np.searchsorted(their_strengths, our_strengths, side="left"),
        beats_or_ties=np.searchsorted(their_strengths, our_strengths, side="right"),
        twin=place_among_theirs[ours],
    )
