"""The sequence form of a game, as the arrays that the solver's kernels take.

On each board, the payoff matrix has a row for each sequence and hand of ours, and a column for each
of theirs. It is never built, as it is the sum of two Kronecker products (Farina and Sandholm, "Fast
Payoff Matrix Sparsification Techniques for Structured Extensive-Form Games", AAAI 2022):

    A = (COST + PRIZE) ⊗ DEALT + STAKE ⊗ HALVES

DEALT is 1 where two hands can be dealt together. HALVES is DEALT times 2, 1 or 0, as ours wins,
ties or loses. COST has an entry for each action of ours that puts in chips, PRIZE has the pot where
they fold, and STAKE has half the pot at each showdown. Since chips are paid as they go in, our own
fold is worth 0, and takes no work. Chips are counted in starting pots, so 32 bits suit any unit.
"""

from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ..._core.arrays import Floats, Ints
from ..._core.lanes import Table, width
from ...game.tree import ROOT
from ..deal import Holdings
from ..heads_up import EMPTY, HeadsUpGame, Layout
from ..runouts import Runouts

Entry = tuple[int, float]  # its column, which is a sequence of theirs, and the chips

_KINDS = 3
COST, PRIZE, STAKE = range(_KINDS)
_NO_ENTRY = (EMPTY, 0.0)
_BOARDS_A_CHUNK = 6  # or more. Fewer would not pay for adding up the chunks.


class Decisions(NamedTuple):
    """One player's, street by street, each after those that lead to it."""

    start: Ints  # [street], and one more: its first decision
    before: Ints  # [decision]: the sequence that leads to it
    first: Ints  # the sequence that its first action makes
    stop: Ints  # one more than the sequence that its last action makes


class Terms(NamedTuple):
    """COST, PRIZE and STAKE, street by street. A term has one entry of each, from the same row."""

    start: Ints  # [street], and one more: its first term
    ours: Ints  # [term]: the row, which is a sequence of ours
    theirs: Ints  # [term, kind]: the entry's column, which is a sequence of theirs
    chips: Table  # [term, kind]


class Side(NamedTuple):
    """The game, as one player sees it."""

    weights: Table  # [block of hands, lane]
    holdings: Holdings
    layout: Layout
    decisions: Decisions
    terms: Terms
    first_alike: Ints  # [group of symmetries, hand]: the first hand that they can turn it into


class Boards(NamedTuple):
    """The boards, as `Runouts` numbers them. Each array is [board], but for the last."""

    street: Ints
    parent: Ints
    last_after: Ints  # the last board that it leads to, or itself
    chance: Floats  # of all the real boards that it stands for, given two hands
    group: Ints  # its group of symmetries, or -1 if no merged boards follow it
    chunks: Ints  # [chunk], and one more: its first board. One thread does all of a chunk's.


def sequence_form(game: HeadsUpGame, real: DTypeLike) -> tuple[tuple[Side, Side], Boards]:
    """Each player's side of a game, in one type of float, and its boards."""
    runouts = game.deal.runouts
    merging = [
        group if street < game.streets - 1 and len(group) > 1 else None
        for group, street in zip(runouts.symmetries, runouts.street.tolist(), strict=True)
    ]
    groups = list(filter(None, dict.fromkeys(merging)))
    sides = []
    for player, ours in enumerate(game.deal.holdings):
        weights = ours.weights.astype(real)
        first_alike = [ours.renamed[list(group)].min(axis=0) for group in groups]
        sides.append(
            Side(
                weights=weights.reshape(-1, width(weights)),
                holdings=ours,
                layout=game.layouts[player],
                decisions=_decisions(game, player),
                terms=_terms(game, player, real),
                first_alike=np.array(first_alike, np.uint16).reshape(-1, len(weights)),
            )
        )
    boards = Boards(
        street=runouts.street,
        parent=runouts.parent,
        last_after=_last_after(runouts),
        chance=runouts.copies * game.deal.chances[runouts.street],
        group=np.array([groups.index(group) if group else -1 for group in merging]),
        chunks=_chunks(runouts),
    )
    return (sides[0], sides[1]), boards


def _last_after(runouts: Runouts) -> Ints:
    last = np.arange(len(runouts))
    for _ in range(runouts.street.max()):
        np.maximum.at(last, runouts.parent, last.copy())
    return last


def _chunks(runouts: Runouts) -> Ints:
    """Cut the boards after the first, so that each next card stays with all that follows it."""
    cuts = [1]
    for board in np.flatnonzero(runouts.street == 1).tolist():
        if board - cuts[-1] >= _BOARDS_A_CHUNK:
            cuts.append(board)
    return np.array([*cuts, len(runouts)])


def _decisions(game: HeadsUpGame, player: int) -> Decisions:
    tree, sequence = game.tree, game.layouts[player].sequence
    ours = np.flatnonzero(tree.player == player)
    ours = ours[np.argsort(tree.street[ours], kind="stable")]
    first = sequence[tree.first_child[ours]]
    return Decisions(
        start=np.searchsorted(tree.street[ours], np.arange(game.streets + 1)),
        before=sequence[ours],
        first=first,
        stop=first + np.diff(tree.first_child)[ours],
    )


def _terms(game: HeadsUpGame, player: int, real: DTypeLike) -> Terms:
    by_row = _entries(game, player)
    rows: list[int] = []
    entries: list[tuple[Entry, ...]] = []  # [term][kind]
    start = [0]
    for street in range(game.streets):
        for row, by_kind in by_row[street].items():
            entries += zip_longest(*by_kind, fillvalue=_NO_ENTRY)
            rows += [row] * (len(entries) - len(rows))
        start.append(len(rows))
    columns, chips = np.array(entries).reshape(-1, _KINDS, 2).transpose(2, 0, 1)
    return Terms(
        start=np.array(start),
        ours=np.array(rows, np.uint64),
        theirs=columns.astype(np.uint64, order="C"),
        chips=chips.astype(real, order="C"),
    )


def _entries(game: HeadsUpGame, player: int) -> list[dict[int, list[list[Entry]]]]:
    """[street][row][kind]: the entries that are not 0."""
    tree, payoffs = game.tree, game.payoffs[player]
    ours, theirs = (game.layouts[each].sequence.tolist() for each in (player, 1 - player))
    put_in = tree.bets[:, player] + tree.dead[player]
    costs = put_in[tree.parent] - put_in
    prizes = np.where(tree.folded[:, 1 - player], payoffs.fixed + put_in, 0)
    chips = np.array([costs, prizes, payoffs.stakes]) / tree.pot(ROOT)  # [kind, node]
    streets = np.array([tree.street, tree.street, payoffs.street])  # on which each is paid
    by_row: list[dict[int, list[list[Entry]]]]
    by_row = [defaultdict(lambda: [[] for _ in range(_KINDS)]) for _ in range(game.streets)]
    kinds, nodes = chips.nonzero()
    paid = np.array([kinds, nodes, streets[kinds, nodes]]).T.tolist()
    for (kind, node, street), amount in zip(paid, chips[kinds, nodes].tolist(), strict=True):
        by_row[street][ours[node]][kind].append((theirs[node], amount))
    return by_row
