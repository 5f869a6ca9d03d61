"""Counterfactual regret minimisation on the rough model, with its corrections.

The seats take turns, and each updates all its decisions at once. The rule is that of `cfr.regrets`:
old regrets are discounted, and a little of the latest is expected to recur. With more than two
players nothing promises that the average is an equilibrium, so a measurement has the last word.

The realisation model's transfers depend on the ranges, and the ranges on the transfers. Chasing
that to the end does not settle: between two actions of nearly equal value, the ranges drift for as
long as one looks. So the transfers follow the ranges for the first iterations only, and then the
game stands still. It is the same game for any tolerance and any seed.
"""

import copy
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..._core.arrays import Bools, Floats
from ..._core.jit import kernel
from ...cards import HAND_SIZES
from .game import Realise, TableGame
from .measuring import Measured
from .rough import Rough
from .sequences import HANDS, Sequences, values_of

# A search over seven tables of two to six seats chose these.
_POWER, _DELAY = 1.4, 2.5  # iteration t keeps t**power / (t**power + delay) of a positive regret
_NEGATIVE_KEPT = 0.85
_RECURRING = 0.3
_AVERAGE_POWER = 6  # iteration t has a weight of about t**6 in the average

TRUST = 1000  # the rough model counts for as much as so many deals at a decision
REALISED_AT = (10, 20, 35, 50, 65, 80)  # the iterations after which the transfers are renewed
_EARLY_NOISE = 1e-3
_FEWEST_COMBOS = 30  # that the realisation model knows in a range
TINY = 1e-200  # a weight that counts only where all others are 0
_NEGLIGIBLE = 1e-15  # of a frequency


@dataclass(eq=False)
class Learner:
    """What has been learnt of a game. Tables are [row, hand]."""

    game: TableGame
    realise: Realise | None  # with none, the transfers are kept whatever the ranges
    transfers: Floats  # [flop, position, hand]
    current: Floats  # the strategy of the latest iteration
    regrets: Floats
    mean_reach: Floats
    corrections: Floats  # to a row's payoff, given that it is chosen
    deals_seen: Floats  # on which those rest
    iterations: int = 0
    measurements: int = 0

    @classmethod
    def new(cls, game: TableGame) -> "Learner":
        """One that knows only the locks."""
        transfers = np.zeros((len(game.flops.nodes), 2, HANDS))
        return cls(
            game, game.realise, transfers, game.first_strategy(), *np.zeros((4, *game.shape))
        )

    def copy(self) -> "Learner":
        """One that can go on, and leave this one as it is."""
        return copy.deepcopy(self, memo={id(self.game): self.game})

    def iterate(self, until: int) -> Iterator[int]:
        """Go on until there have been so many iterations, yielding the number after each."""
        game = self.game
        rough = Rough(game, self.current, self.transfers)
        for iteration in range(self.iterations + 1, until + 1):
            kept = iteration**_POWER / (iteration**_POWER + _DELAY)
            fresh = (1 + _AVERAGE_POWER) / (iteration + _AVERAGE_POWER)
            for seat, rows in enumerate(game.rows[: game.table.players]):
                own, current = game.sequences[seat], self.current[rows]
                payoffs, weights = rough.payoffs(seat)
                values = values_of(own, current, payoffs + weights * self.corrections[rows])
                _match_regrets(own, values, kept, self.regrets[rows], current)
                _blend(self.mean_reach[rows], rough.adopt(seat, current), fresh)
            if self.realise and iteration in REALISED_AT:
                self._renew_transfers(self.realise)
                rough = Rough(game, self.current, self.transfers)
            self.iterations = iteration
            yield iteration

    def average(self, noise: float) -> Floats:
        """The answer so far. Frequencies under `noise` are dropped, as relics of early play.

        Where that leaves a hand no way to a decision, it plays as it last did.
        """
        strategy = self.current.copy()
        for own, rows in zip(self.game.sequences, self.game.rows, strict=True):
            _average(own, self.mean_reach[rows], noise, strategy[rows])
        return strategy

    def payoffs(self, strategy: Floats, bonus: Floats | None = None) -> tuple[Floats, Floats]:
        """As `Rough.payoffs`, but corrected, and for all the rows."""
        rough = Rough(self.game, strategy, self.transfers)
        by_seat = [rough.payoffs(seat, bonus) for seat in range(len(self.game.rows))]
        payoffs, weights = map(np.vstack, zip(*by_seat, strict=True))
        return payoffs + weights * self.corrections, weights

    def gains(self, strategy: Floats, bonus: Floats) -> tuple[Floats, Floats]:
        """As `payoffs`, but only what a bonus adds to them."""
        plain, weights = self.payoffs(strategy)
        return self.payoffs(strategy, bonus)[0] - plain, weights

    def correct(self, strategy: Floats, measured: Measured) -> None:
        """Move the model's values to those that were measured: if sampled, only part of the way."""
        game = self.game
        self.measurements += 1
        payoffs, weights = self.payoffs(strategy)
        if_chosen = game.values(strategy, payoffs) / (weights + TINY)
        missed = game.values(strategy, measured.payoffs) - measured.weights * if_chosen
        if measured.deals:
            self.deals_seen += measured.deals * measured.weights
            to_gain = weights * measured.deals * missed / (self.deals_seen + TRUST)
        else:
            to_gain = weights * missed / (measured.weights + TINY)

        # A row gains some of that from the corrections of the rows that follow it.
        np.subtract.at(to_gain, game.before[game.actions], (strategy * to_gain)[game.actions])
        self.corrections += to_gain / (weights + TINY)

    def _renew_transfers(self, realise: Realise) -> None:
        """Take them from the ranges with which the answer so far sees each flop."""
        game, strategy = self.game, self.average(_EARLY_NOISE)
        ranges = np.empty(game.shape)
        for seat, (own, rows) in enumerate(zip(game.sequences, game.rows, strict=True)):
            folds = game.tree.folded[game.tree.first_child[game.choices[seat]], seat]
            ranges[rows] = _plausible_ranges(own, strategy[rows], folds)
        flops = zip(game.flops.ratios, ranges[game.flop_rows], strict=True)
        for flop, (ratio, both) in enumerate(flops):
            self.transfers[flop] = realise(ratio, both)


@kernel
def _match_regrets(
    own: Sequences, values: Floats, kept: float, regrets: Floats, strategy: Floats
) -> None:
    """Update the regrets and the strategy of the free decisions."""
    played, total = np.empty(HANDS), np.empty(HANDS)
    for decision in np.flatnonzero(own.is_free):
        actions = range(own.first[decision], own.first[decision + 1])
        played[:] = total[:] = 0
        for row in actions:
            for hand in range(HANDS):
                played[hand] += strategy[row, hand] * values[row, hand]
        for row in actions:
            for hand in range(HANDS):
                latest, so_far = values[row, hand] - played[hand], regrets[row, hand]
                regret = so_far * (kept if so_far > 0 else _NEGATIVE_KEPT) + latest
                regrets[row, hand] = regret
                strategy[row, hand] = max(regret + _RECURRING * latest, TINY * strategy[row, hand])
                total[hand] += strategy[row, hand]
        for row in actions:
            for hand in range(HANDS):
                share = strategy[row, hand] / total[hand]
                strategy[row, hand] = share if share > _NEGLIGIBLE else 0.0


@kernel
def _blend(mean: Floats, latest: Floats, share: float) -> None:
    for row in range(len(mean)):
        for hand in range(HANDS):
            mean[row, hand] += share * (latest[row, hand] - mean[row, hand])


@kernel
def _average(own: Sequences, mean_reach: Floats, noise: float, strategy: Floats) -> None:
    reach = np.ones(strategy.shape)
    for decision, before in enumerate(own.before):
        actions = range(own.first[decision], own.first[decision + 1])
        for hand in range(HANDS):
            least = noise * mean_reach[before, hand]
            total = 0.0
            for row in actions:
                total += mean_reach[row, hand] * (mean_reach[row, hand] > least)
            is_learnt = own.is_free[decision] and reach[before, hand] > 0 and total > 0
            for row in actions:
                if is_learnt:
                    kept = mean_reach[row, hand] * (mean_reach[row, hand] > least)
                    strategy[row, hand] = kept / total
                reach[row, hand] = reach[before, hand] * strategy[row, hand]


def _plausible_ranges(own: Sequences, strategy: Floats, may_fold: Bools) -> Floats:
    """[row, hand]: each sequence's range, but none too small for the realisation model.

    A small one is topped up with the hands that go on in any way from the same decision.
    """
    ranges = np.ones(strategy.shape)
    for decision, before in enumerate(own.before):
        first, stop = own.first[decision : decision + 2]
        taking = ranges[before] * strategy[first:stop]
        going_on = taking[int(may_fold[decision]) :].sum(axis=0) + _NEGLIGIBLE * ranges[before]
        lacking = np.maximum(_FEWEST_COMBOS - taking @ HAND_SIZES, 0)
        ranges[first:stop] = taking + np.outer(lacking, going_on / (going_on @ HAND_SIZES))
    return ranges
