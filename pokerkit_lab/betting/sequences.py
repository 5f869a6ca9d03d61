"""The sequence form of a game, as the arrays that the solver's kernels take.

A *sequence* is all that one player has done on the way to a node. Each player's are numbered in the
order of the nodes that their last actions lead to, after the empty sequence, which is 0.

The payoff matrix has a row for each sequence and hand of ours, and a column for each of theirs. It
is never built, as it is the sum of two Kronecker products (Farina and Sandholm, "Fast Payoff Matrix
Sparsification Techniques for Structured Extensive-Form Games", AAAI 2022):

    A = FIXED ⊗ DEALT + STAKES ⊗ EDGE

FIXED and STAKES have an entry for each `Ending` of the tree. DEALT and EDGE are those of `Deal`.
"""

from collections import defaultdict
from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from .._core.arrays import Bools, Floats, Ints
from .._core.lanes import LANES
from ..cards import COMBO_NAMES, COMBOS
from .deals import Deal, RiverDeal
from .tree import ROOT, Tree

EMPTY = 0  # the sequence of no actions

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


def sequence_form(tree: Tree, deal: Deal, locked: Container[int]) -> tuple[Side, Side]:
    """Each player's side of a game, in which the decisions at some nodes are locked."""
    sequences = _sequences_at(tree)
    sides = []
    for player in (0, 1):
        dealt, edge, ranking = _matchups(deal, player)
        decisions = _decisions(tree, player, sequences[player], locked)
        terms = _terms(tree, player, sequences)
        sides.append(Side(deal.weights[player], decisions, terms, dealt, edge, ranking))
    return sides[0], sides[1]


def _sequences_at(tree: Tree) -> list[list[int]]:
    """[player][node]: the player's sequence on arriving there."""
    sequences = [[EMPTY], [EMPTY]]
    counts = [0, 0]
    for node in tree.nodes[ROOT + 1 :]:
        mover, other = 1 - node.player, node.player
        counts[mover] += 1
        sequences[mover].append(counts[mover])
        sequences[other].append(sequences[other][node.parent])
    return sequences


def _decisions(tree: Tree, player: int, sequences: list[int], locked: Container[int]) -> Decisions:
    ours = [number for number in tree.decisions if tree[number].player == player]
    return Decisions(
        node=np.array(ours, dtype=np.int64),
        before=np.array([sequences[number] for number in ours], dtype=np.int64),
        first=np.array([sequences[tree[number].children[0]] for number in ours], dtype=np.int64),
        stop=np.array([sequences[tree[number].children[-1]] + 1 for number in ours], np.int64),
        is_locked=np.array([number in locked for number in ours], dtype=bool),
    )


def _terms(tree: Tree, player: int, sequences: list[list[int]]) -> Terms:
    sign = 1 if player == 0 else -1  # of what is fixed; a stake is the same for both
    fixed = defaultdict(list)  # by our sequence: theirs, and the chips
    stakes = defaultdict(list)
    for number in tree.endings:
        ending = tree[number].state
        ours, theirs = sequences[player][number], sequences[1 - player][number]
        if ending.fixed:
            fixed[ours].append((theirs, sign * ending.fixed))
        if ending.stake:
            stakes[ours].append((theirs, ending.stake))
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
