"""A table's game as arrays: a row for each action that a seat can choose, and each ending's prizes.

The seats' rows lie one after another, so a strategy is one array, [row, hand]. The fold of a player
who is shut out has no row: walks go straight on past it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

import numpy as np

from ..._core import runtime
from ..._core.arrays import Bools, Floats, Ints
from ..._core.jit import inline, wide
from ...cards import HAND_CHANCES
from ...game.preflop import Preflop
from ...game.settlement import FOLDED, settle
from ...game.strategy import Strategy
from ...game.table import Table
from ...game.tree import END, ROOT, Tree
from .sequences import EMPTY, HANDS, Sequences, best_response, reach_of, values_of

#: From a stack-to-pot ratio and two ranges to their transfers, as `betting.transfers` has them.
Realise: TypeAlias = Callable[[float, Floats], Floats]

NO_FLOP = -1
_BASE = 3
_IS_BEATEN, _TIES, _LEADS = range(_BASE)
_OUTCOMES_A_CHUNK = 4096


class Walk(NamedTuple):
    """The tree, for a kernel. Each array is [node, ...]."""

    player: Ints
    first_child: Ints
    onward: Ints  # the first node from here at which there is a choice, or else the ending
    latest: Ints  # [node, seat]: the row of its sequence so far
    folded: Bools  # [node, seat]
    depth: int  # the most steps in a line


class Prices(NamedTuple):
    """What the endings pay.

    Go round the hands that are shown, from the deepest stack to the shortest. Each after the first
    is beaten by the best so far, ties it, or takes the lead. These digits in base 3 fix who wins
    every pot, and spell the number of an ending's *outcome*.
    """

    showing: Ints  # [node]: how many seats are still in
    shown: Ints  # [node, place]: those seats, from the deepest, and then the others
    first_outcome: Ints  # [node]
    payoffs: Floats  # [outcome, seat]
    flop: Ints  # [node]: its number among the `Flops`, or `NO_FLOP`


class Flops(NamedTuple):
    """The endings at which two players go on betting, and the realisation model values the pot."""

    nodes: Ints  # [flop]
    seats: Ints  # [flop, position]: the first to act, and the second
    ratios: Floats  # [flop]: of the effective stack to the pot
    swings: Floats  # [flop, seat]: what it gains if the pot goes to the first, and not the second


@inline
def outcome_of(prices: Prices, node: int, strengths: Ints) -> int:
    """An ending's outcome, from the strength of each seat's hand."""
    best = strengths[prices.shown[node, 0]]
    number = 0
    for place in range(1, prices.showing[node]):
        strength = strengths[prices.shown[node, place]]
        number = _BASE * number + wide(strength >= best) + wide(strength > best)
        best = max(best, strength)
    return wide(prices.first_outcome[node] + number)


@dataclass(frozen=True, eq=False)
class TableGame:
    """All that the solver needs to know."""

    table: Table
    rules: Preflop
    tree: Tree
    locks: Strategy
    realise: Realise | None  # with none, every pot is checked down

    @cached_property
    def must_fold(self) -> Bools:
        """[node]."""
        return np.array([self.tree.actions(node) == ("fold",) for node in range(len(self.tree))])

    @cached_property
    def choices(self) -> list[Ints]:
        """[seat][decision]: the other nodes at which it acts."""
        seats = range(len(self.tree.dead))
        return [np.flatnonzero(~self.must_fold & (self.tree.player == seat)) for seat in seats]

    @cached_property
    def rows(self) -> list[slice]:
        """[seat]."""
        actions = np.diff(self.tree.first_child)
        counts = [1 + int(actions[nodes].sum()) for nodes in self.choices]
        return [slice(*ends) for ends in pairwise(np.cumsum([0, *counts]).tolist())]

    @property
    def shape(self) -> tuple[int, int]:
        """That of a strategy."""
        return self.rows[-1].stop, HANDS

    @cached_property
    def walk(self) -> Walk:
        tree = self.tree
        latest = np.empty(tree.folded.shape, np.int64)
        latest[ROOT] = [rows.start for rows in self.rows]
        last_given = latest[ROOT].copy()  # [seat]
        onward = np.arange(len(tree))
        for node in tree.decisions.tolist():
            seat, children = tree.player[node], tree.children(node)
            latest[children] = latest[node]
            if not self.must_fold[node]:
                latest[children, seat] = last_given[seat] + 1 + np.arange(len(tree.actions(node)))
                last_given[seat] = latest[children.stop - 1, seat]
        for node in np.flatnonzero(self.must_fold)[::-1]:
            onward[node] = onward[tree.first_child[node]]
        depth = len(tree.path(len(tree) - 1))
        return Walk(tree.player, tree.first_child, onward, latest, tree.folded, depth)

    @cached_property
    def sequences(self) -> list[Sequences]:
        """[seat], with rows counted from its own first."""
        latest, locked = self.walk.latest, [position.node for position in self.locks]
        return [
            Sequences(
                first=np.append(latest[self.tree.first_child[nodes], seat], rows.stop) - rows.start,
                before=latest[nodes, seat] - rows.start,
                is_free=~np.isin(nodes, locked),
            )
            for seat, (nodes, rows) in enumerate(zip(self.choices, self.rows, strict=True))
        ]

    def rows_at(self, node: int) -> Ints:
        """[action]: the rows of a decision at which the player need not fold."""
        return self.walk.latest[self.tree.children(node), self.tree.player[node]]

    def reach(self, strategy: Floats) -> Floats:
        """[row, hand]: the chance that the hand takes all the actions of the sequence."""
        by_seat = zip(self.sequences, self.rows, strict=True)
        return np.vstack([reach_of(own, strategy[rows], 0.0) for own, rows in by_seat])

    def values(self, strategy: Floats, payoffs: Floats) -> Floats:
        """[row, hand]: a sequence's payoff, and all that follows when the strategy is played."""
        by_seat = zip(self.sequences, self.rows, strict=True)
        return np.vstack([values_of(own, strategy[rows], payoffs[rows]) for own, rows in by_seat])

    def response(self, strategy: Floats, payoffs: Floats) -> Floats:
        """[row, hand]: each seat's best response, where it is not locked."""
        by_seat = zip(self.sequences, self.rows, strict=True)
        return np.vstack([best_response(own, strategy[at], payoffs[at]) for own, at in by_seat])

    def ev(self, strategy: Floats, payoffs: Floats) -> Floats:
        """[seat]: what it makes of its payoffs by playing so."""
        first_rows = [rows.start for rows in self.rows]
        return np.asarray(self.values(strategy, payoffs)[first_rows] @ HAND_CHANCES)

    def exploitability(self, strategy: Floats, payoffs: Floats) -> float:
        """What the best responses add in all."""
        gains = self.ev(self.response(strategy, payoffs), payoffs) - self.ev(strategy, payoffs)
        return float(np.maximum(gains, 0).sum())

    @cached_property
    def before(self) -> Ints:
        """[row]: the sequence that it continues. An empty one has itself."""
        by_seat = zip(self.sequences, self.rows, strict=True)
        return np.hstack([rows.start + own.by_row(own.before, EMPTY) for own, rows in by_seat])

    @cached_property
    def actions(self) -> Ints:
        """The rows that are not empty."""
        return np.flatnonzero(self.before != range(len(self.before)))

    def first_strategy(self) -> Floats:
        """The locks, and elsewhere each action as often as the others."""
        actions = np.hstack([own.by_row(np.diff(own.first), 1) for own in self.sequences])
        strategy = np.ones(self.shape) / actions[:, None]
        for position, play in self.locks.items():
            if not self.must_fold[position.node]:
                strategy[self.rows_at(position.node)] = play
        return strategy

    def price(self, nodes: Ints, places: Floats) -> Floats:
        """[case, seat]: the payoffs, if these endings' hands finish in these `places`."""
        table = self.table.without_safe_money

        def price_some(span: slice) -> Floats:
            at_showdown = np.where(self.tree.folded[nodes[span]], FOLDED, places[span])
            bets = self.tree.bets[nodes[span]] + self.rules.antes
            return table.value(settle(table.stakes, at_showdown, bets))

        spans = runtime.spans(len(nodes), _OUTCOMES_A_CHUNK)
        values = np.vstack([np.empty((0, table.stakes.seats)), *map(price_some, spans)])
        return np.asarray((values - table.before) / table.big_blind_worth)

    @cached_property
    def prices(self) -> Prices:
        tree = self.tree
        showing = np.count_nonzero(~tree.folded, axis=1)
        depth = np.where(tree.folded, -1, self.rules.stacks)
        shown = np.argsort(-depth, axis=1, kind="stable")
        outcomes = np.where(tree.player == END, _BASE ** (showing - 1), 0)  # [node]
        first_outcome = np.cumsum(outcomes) - outcomes

        places = np.full((outcomes.sum(), shown.shape[1]), FOLDED)
        for count in np.unique(showing[tree.endings]).tolist():
            nodes = tree.endings[showing[tree.endings] == count]
            rows = first_outcome[nodes, None] + np.arange(_BASE ** (count - 1))
            places[rows[..., None], shown[nodes, None, :count]] = _places_by_outcome(count)
        payoffs = self.price(np.repeat(np.arange(len(tree)), outcomes), places)
        flop = np.full(len(tree), NO_FLOP)
        flop[self.flops.nodes] = range(len(self.flops.nodes))
        return Prices(showing, shown, first_outcome, payoffs, flop)

    @cached_property
    def behind(self) -> Floats:
        """[node]: the second largest stack that is still in, and so what could yet be bet."""
        left = np.where(self.tree.folded, 0, self.rules.stacks - self.tree.bets)
        second = np.sort(left, axis=1)[:, -2]
        return np.where(second > self.table.stakes.dust, second, 0)

    @cached_property
    def flops(self) -> Flops:
        tree = self.tree
        are_two = np.count_nonzero(~tree.folded, axis=1) == 2
        goes_on = (tree.player == END) & are_two & (self.behind > 0)
        nodes = np.flatnonzero(goes_on & (self.realise is not None))
        order = list(map(self.rules.order_after_the_flop, range(len(tree.dead))))
        places = np.where(tree.folded[nodes], FOLDED, np.add(order, 1))  # the first to act wins
        swings = self.price(nodes, places) - self.price(nodes, len(order) + 1 - places)
        pots = tree.dead.sum() + tree.bets[nodes].sum(axis=1)
        seats = np.ascontiguousarray(np.argsort(places, axis=1)[:, :2])
        return Flops(nodes, seats, self.behind[nodes] / pots, swings)

    @property
    def pots(self) -> Floats:
        """[node, seat]: in big blinds, the part of the pot that the seat can win."""
        bets = self.tree.bets
        matched = np.minimum(bets[:, :, None], bets[:, None, :]).sum(axis=2)
        uncalled = np.maximum(bets - np.sort(bets, axis=1)[:, [-2]], 0)
        return np.asarray((self.tree.dead.sum() + matched - uncalled) / self.tree.big_blind)

    @property
    def checked_down_shares(self) -> Floats:
        """[node, seat]: an even share of a pot that three or more check down with chips behind."""
        showing = self.prices.showing[:, None]
        has_chips = self.rules.stacks - self.tree.bets > self.table.stakes.dust
        is_checked_down = (showing > 2) & (self.behind[:, None] > 0) & has_chips
        return np.asarray(is_checked_down * self.pots / showing)

    @property
    def pots_on_flops(self) -> Floats:
        """[node, seat]: what the pot is worth to each of two who see a flop, and otherwise 0."""
        pots = np.zeros(self.tree.bets.shape)
        pots[self.flops.nodes] = np.abs(self.flops.swings)
        return pots

    @cached_property
    def flop_rows(self) -> Ints:
        """[flop, position]: the sequence by which that player gets there."""
        return self.walk.latest[self.flops.nodes[:, None], self.flops.seats]


def _places_by_outcome(count: int) -> Floats:
    """[outcome, place among those shown]. A new leader is a place ahead of the one before."""
    digits = np.array(list(product([_LEADS], *[range(_BASE)] * (count - 1))))
    leaders = np.cumsum(digits == _LEADS, axis=1)
    return np.where(digits == _IS_BEATEN, count + 1.0, count + 1.0 - leaders)
