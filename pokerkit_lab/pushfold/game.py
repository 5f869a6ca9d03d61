"""The game as polynomials in the players' frequencies.

Let x be a row of ones above the strategy. Every seat acts once, so the chance of a line is a product of one factor a
seat: 1, a row of the strategy, or 1 less that row. What an all-in gains with hand h is then

    the sum over u, v and finishing orders of  terms[decision, u, v, order] * deals[u, v, h, order],

where `deals` weighs the table by row u of x for one opponent's hand and row v for the other's. So gains are linear
in the strategy heads-up, and quadratic with three players. Heads-up, v has just the row of ones.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.arrays import Floats
from ..cards import HAND_SIZES
from ..showdown.preflop import heads_up, three_way
from .table import DECISIONS, LINES

CHANCE = HAND_SIZES / 1326


class Game:
    """The game with these `payoffs`, [line, finishing order, seat]. Gains are in units of `scale`, given the hand."""

    def __init__(self, payoffs: Floats, players: int) -> None:
        self.players, self.payoffs = players, payoffs
        self.histories = list(DECISIONS[players].values())
        spread = float(np.ptp(payoffs[..., :players], axis=(0, 1)).max())
        self.scale = spread if spread > 1e-13 * np.abs(payoffs).max(initial=1e-200) else np.inf
        self._per_hand = 1 / CHANCE / (three_way.DEALS if players == 3 else 1)
        rows = np.eye(1 + len(self.histories))
        self.factors = np.tile(rows[0], (len(LINES[players]), players, 1))  # [line, seat, row of x]
        for number, line in enumerate(LINES[players]):
            for row, history in enumerate(self.histories, 1):
                if line[: len(history)] == history:
                    self.factors[number, len(history)] = rows[row] if line[len(history)] else rows[0] - rows[row]

    @cached_property
    def terms(self) -> Floats:
        """[decision, u, v, order]"""
        return self.terms_with(0)

    def terms_with(self, tremble: float) -> Floats:
        """The terms, if each player who has already acted would also have done so with this much of every hand."""
        terms = []
        for history in self.histories:
            seat, factors = len(history), self.factors.copy()
            factors[:, :seat, 0] += tremble
            signs = np.array([(2 * line[seat] - 1) * (line[:seat] == history) for line in LINES[self.players]])
            paid = np.empty_like(self.payoffs[..., seat])
            paid[:, self._relisting(seat)] = self.payoffs[..., seat] * signs[:, None] / self.scale
            terms.append(np.einsum("lu,lv,lo->uvo", *self._opponents(factors, seat), paid))
        return np.array(terms)

    def deals(self, strategy: Floats) -> Floats:
        """[u, v, hand, order], given the hand, whose holder is listed last in the order."""
        first, second = self._rows(strategy)
        cube = self._cube()
        if self.players == 2:
            by_first = np.tensordot(first, cube, 1)
        else:  # in blocks, so that the counts are turned into floats within the cache
            flat, by_first = cube.reshape(169, -1), np.empty((len(first), cube[0].size))
            for start in range(0, flat.shape[1], 169):
                by_first[:, start : start + 169] = first @ flat[:, start : start + 169].astype(np.float64)
        sums = second @ by_first.reshape(len(first), cube.shape[1], -1)
        return np.asarray(sums.reshape(len(first), len(second), 169, -1) * self._per_hand[:, None])

    def gains(self, deals: Floats, terms: Floats | None = None) -> Floats:
        """[decision, hand]: what all-in gains over folding, times the chance that the decision comes up."""
        return np.tensordot(self.terms if terms is None else terms, deals, ([1, 2, 3], [0, 1, 3]))

    def reach(self, deals: Floats) -> Floats:
        """[decision, hand]: the chance that the decision comes up."""
        chances = []
        for history in self.histories:
            factors = self.factors[LINES[self.players].index((*history, 1, 1, 1)[: self.players])][None].copy()
            factors[:, len(history) :] = np.eye(factors.shape[2])[0]
            chances.append(np.einsum("lu,lv,uvho->h", *self._opponents(factors, len(history)), deals))
        return np.array(chances)

    def endings(self, deals: Floats, strategy: Floats) -> Floats:
        """[line, order]: the chance of each ending."""
        last = self.factors[:, -1] @ self._rows(strategy)[0] * CHANCE
        by_line = np.einsum("lu,lv,uvho->lho", *self._opponents(self.factors, self.players - 1), deals)
        return np.asarray(np.einsum("lh,lho->lo", last, by_line))

    def slopes(self, terms: Floats) -> Floats:
        """[row of x, decision, v, order]: the terms of the gains' derivatives by that row."""
        if self.players == 3:
            terms = terms + terms.swapaxes(1, 2)[..., three_way.RELISTED[1, 0, 2]]
        return np.ascontiguousarray(terms.swapaxes(0, 1))

    def column(self, slopes: Floats, strategy: Floats, entry: int) -> Floats:
        """The derivative of all the gains, flattened, by one entry of the flattened strategy."""
        decision, hand = divmod(entry, 169)
        second, sheet = self._rows(strategy)[1], self._cube()[hand]
        deals = (second @ sheet.reshape(len(sheet), -1).astype(np.float64)).reshape(len(second), 169, -1)
        return np.asarray(
            (slopes[1 + decision].swapaxes(0, 1) @ deals.swapaxes(1, 2)).sum(axis=0) * self._per_hand
        ).ravel()

    def crosses(self, slopes: Floats, entry: int, others: NDArray[Any]) -> Floats:
        """The second derivatives by one entry and each of some others."""
        if self.players == 2:
            return np.zeros((len(others), 2 * 169))
        decision, hand = divmod(entry, 169)
        terms, deals = slopes[1 + decision][:, 1 + others // 169], self._cube()[hand, others % 169]
        return np.asarray(terms.swapaxes(0, 1) @ deals.swapaxes(1, 2) * self._per_hand).reshape(len(others), 6 * 169)

    def _cube(self) -> NDArray[Any]:
        return three_way.cube() if self.players == 3 else heads_up.chances()[:, None]

    def _rows(self, strategy: Floats) -> tuple[Floats, Floats]:
        rows = np.vstack([np.ones(169), strategy.reshape(-1, 169)])
        return rows, rows if self.players == 3 else np.ones((1, 1))

    def _opponents(self, factors: Floats, seat: int) -> list[Floats]:
        """Each line's factors for the two other seats."""
        others = [factors[:, other] for other in range(self.players) if other != seat]
        return [*others, np.ones((len(factors), 1))][:2]

    def _relisting(self, seat: int) -> Any:
        """What each finishing order is called once this seat is listed last."""
        if self.players == 2:
            return [0, 1, 2] if seat else [2, 1, 0]
        return three_way.RELISTED[(*(other for other in range(3) if other != seat), seat)]


class Nearby:
    """The gains as an exact polynomial in a few `entries` of the strategy, while the rest stay as they are."""

    def __init__(self, game: Game, terms: Floats, strategy: Floats) -> None:
        self._game, self._slopes = game, game.slopes(terms)
        self.strategy, self.gains = strategy.ravel().copy(), game.gains(game.deals(strategy), terms).ravel()
        self.entries = np.empty(0, dtype=np.int64)
        self.columns, self._crosses = np.empty((0, strategy.size)), np.empty((0, 0, strategy.size))

    def column(self, entry: int) -> Floats:
        """The gains' derivative by any entry. They are linear in each entry alone."""
        return self._game.column(self._slopes, self.strategy, entry)

    def add(self, entry: int) -> None:
        count = len(self.entries)
        crosses = np.zeros((count + 1, count + 1, self.strategy.size))
        crosses[:count, :count] = self._crosses
        crosses[count, :count] = crosses[:count, count] = self._game.crosses(self._slopes, entry, self.entries)
        self.columns = np.vstack([self.columns, self.column(entry)])
        self.entries, self._crosses = np.append(self.entries, entry), crosses

    def drop(self, place: int) -> None:
        kept = np.arange(len(self.entries)) != place
        self.entries, self.columns, self._crosses = self.entries[kept], self.columns[kept], self._crosses[kept][:, kept]

    def after(self, change: Floats) -> tuple[Floats, Floats]:
        """The gains and the columns, were the entries to change so."""
        columns = self.columns + change @ self._crosses
        return self.gains + change @ (self.columns + columns) / 2, columns

    def gains_after(self, changes: Floats) -> Floats:
        """The gains for each row of changes."""
        pairs = (changes[:, :, None] * changes[:, None]).reshape(len(changes), len(self.entries) ** 2)
        return np.asarray(self.gains + changes @ self.columns + pairs @ self._crosses.reshape(-1, len(self.gains)) / 2)

    def move(self, change: Floats) -> None:
        self.gains, self.columns = self.after(change)
        self.strategy[self.entries] += change


def regrets(strategy: Floats, gains: Floats) -> Floats:
    """[..., decision]: what a best response would add there. Each seat acts once, so a seat's regrets just add up."""
    return np.asarray((np.maximum(gains, 0) - strategy * gains) @ CHANCE)
