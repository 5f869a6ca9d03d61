"""What a strategy is worth, and what going all-in gains with every hand.

A *strategy* x[d, h] is how often starting hand h goes all-in at decision d, for every seat at once.
A *line* is the way to an ending, and an *order* is how their hands finish on the board.

**Ranges.** Stack a row of ones above x, and call the result R. Row 0 is the range "any hand", and
row 1 + d is "the hands that go all-in at d". Every seat acts just once in a line, so the hands with
which it acts as the line says are a combination of those rows:

    all-in at d:  R[1 + d]        fold at d:  R[0] - R[1 + d]        no decision:  R[0]

`acts[line, seat, row]` holds the multipliers, which are 1, -1 and 0. In the line "BTN folds,
SB is all-in, BB folds", for example, the three hold R[0] - R[1], R[2] and R[0] - R[3]. The point is
that every range in every line is made of the same few rows, so the cards are consulted just once.

**Showdowns.** With M from `matchups`,

    S[u, v, h, o] = sum over a, b of  R[u, a] * R[v, b] * M[a, b, h, o]

is the chance, given our hand h, that the first opponent is in row u, the second is in row v, and
the order is o. It is the one costly step, and does not depend on the payoffs.

**Gains.** Add up the lines through a decision d: those on which we go all-in, less those on which
we fold. Each adds its payoff, over `scale`, times the two opponents' multipliers. That gives
coefficients C, which do not depend on the strategy. Then

    g[d, h] = sum over u, v, o of  C[d, u, v, o] * S[u, v, h, o]

is what all-in gains over folding, given hand h, times the chance that d comes up. Counterfactual
regret minimisation would call it the difference of the two actions' counterfactual values. It is
linear in x heads-up, and quadratic with three players. A strategy is an equilibrium when

    x = 1 wherever g > 0,   and   x = 0 wherever g < 0.

For example, take the big blind's decision heads-up at 10 big blinds, where the scale is 20. A call
nets -10, 0 or 10 as the small blind wins, ties or loses, and a fold nets -1. Both lines have the
small blind all-in, which is row 1:

>>> from ...game.push_fold import PushFoldTable
>>> game = ExactGame(PushFoldTable.read([10, 10]).payoffs, players=2)
>>> (game.scale * game.coefficients[1, 1, 0]).round(9).tolist()
[-9.0, 1.0, 11.0]
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats
from ...cards import HAND_CHANCES
from ...game.push_fold import ALL_IN, History, decisions_for, history_of, tree_for
from .matchups import Matchups

ANY_HAND = 0  # the row of R

NOISE = 1e-12  # a gain this small, in units of `ExactGame.scale`, could be rounding
_ROUNDING = 1e-13  # payoffs that differ by less than this share of their size are all the same


class Scored(NamedTuple):
    """A strategy, with what has been worked out for it."""

    strategy: Floats  # [decision, hand]: x
    showdowns: Floats  # [u, v, hand, order]: S
    gains: Floats  # [decision, hand]: g


class ExactGame:
    """The game with these `payoffs`, [line, order, seat], of which the first `players` seats act.

    Gains are in units of `scale`, the widest spread of any player's payoffs, so that the solvers'
    thresholds mean the same in chips and in prize money. It is 0 if nothing is at stake.
    """

    def __init__(self, payoffs: Floats, players: int) -> None:
        self.payoffs = payoffs
        self.players = players
        self.matchups = Matchups(players)
        tree = tree_for(players)
        self.lines = [history_of(tree, node) for node in tree.endings]
        self.histories = list(decisions_for(players).values())
        self.acts = np.array([self._multipliers(line) for line in self.lines])  # [line, seat, row]
        spread = float(np.ptp(payoffs[..., :players], axis=(0, 1)).max())
        self.scale = spread if spread > _ROUNDING * np.abs(payoffs).max() else 0.0

    def score(self, strategy: Floats) -> Scored:
        """The showdowns and the gains of a strategy."""
        showdowns = self.showdowns(strategy)
        return Scored(strategy, showdowns, gains_of(self.coefficients, showdowns))

    def ranges(self, strategy: Floats) -> Floats:
        """R, [row, hand]."""
        return np.vstack([np.ones(169), strategy])

    def showdowns(self, strategy: Floats) -> Floats:
        """S, [u, v, hand, order]."""
        return self.matchups.against(self.ranges(strategy))

    @cached_property
    def coefficients(self) -> Floats:
        """C, [decision, u, v, order]."""
        return self.coefficients_with(tremble=0)

    def coefficients_with(self, tremble: float) -> Floats:
        """C, if those who have already acted would also have done so with this much of any hand."""
        coefficients = []
        for history in self.histories:
            seat = len(history)
            acts = self.acts.copy()
            acts[:, :seat, ANY_HAND] += tremble
            signs = np.array([_sign(line, history) for line in self.lines])
            payoffs = np.zeros(self.payoffs.shape[:2])  # [line, order as this seat sees it]
            if self.scale:
                payoffs[:, self.matchups.seen_from(seat)] = self.payoffs[..., seat] / self.scale
            first, second = self._opponents(acts, seat)
            # Sum over the lines: sign, times each opponent's multiplier, times payoff.
            coefficients.append(np.einsum("l,lu,lv,lo->uvo", signs, first, second, payoffs))
        return np.array(coefficients)

    def reach(self, scored: Scored) -> Floats:
        """[decision, hand]: the chance that the decision comes up, given the hand."""
        chances = []
        for history in self.histories:
            first, second = self._opponents(self._multipliers(history), len(history))
            # Sum the showdowns in which the opponents have acted so, in any order of finishing.
            chances.append(np.einsum("u,v,uvho->h", first, second, scored.showdowns))
        return np.array(chances)

    def endings(self, scored: Scored) -> Floats:
        """[line, order]: the chance that the hand ends so.

        We look from the big blind's seat. It is the last, so its orders are those of the payoffs.
        """
        big_blind = self.players - 1
        first, second = self._opponents(self.acts, big_blind)
        # For each line, sum the showdowns in which the other seats act as it says.
        others_act = np.einsum("lu,lv,uvho->lho", first, second, scored.showdowns)
        ranges = self.ranges(scored.strategy)
        big_blind_acts = (self.acts[:, big_blind] @ ranges) * HAND_CHANCES  # [line, hand]
        # Sum over the big blind's hands.
        return np.asarray(np.einsum("lh,lho->lo", big_blind_acts, others_act))

    def _multipliers(self, actions: History) -> Floats:
        """[seat, row]: the hands with which each seat acts so. If it does not act, any hand."""
        multipliers = np.zeros((self.players, 1 + len(self.histories)))
        multipliers[:, ANY_HAND] = 1
        for seat, action in enumerate(actions):
            row = 1 + self.histories.index(actions[:seat])
            if action == ALL_IN:
                multipliers[seat, ANY_HAND] = 0
                multipliers[seat, row] = 1
            else:
                multipliers[seat, row] = -1
        return multipliers

    def _opponents(self, multipliers: Floats, seat: int) -> tuple[Floats, Floats]:
        """From [..., seat, row], the multipliers of a seat's first and second opponents."""
        others = [multipliers[..., other, :] for other in range(self.players) if other != seat]
        if self.players == 2:
            stand_in = np.ones((*multipliers.shape[:-2], 1))
            return others[0], stand_in
        return others[0], others[1]


def _sign(line: History, history: History) -> int:
    """How a line counts in a decision's gain: for all-in, against it, or not at all."""
    seat = len(history)
    if line[:seat] != history:
        return 0
    return 1 if line[seat] == ALL_IN else -1


def gains_of(coefficients: Floats, showdowns: Floats) -> Floats:
    """g, [decision, hand]: the sum over u, v and the order."""
    return np.tensordot(coefficients, showdowns, axes=([1, 2, 3], [0, 1, 3]))


def regrets(strategy: Floats, gains: Floats) -> Floats:
    """[..., decision]: what a best response would add there, in units of `ExactGame.scale`.

    No line passes through two decisions of one seat, so a seat's regret is the sum of these.
    """
    return np.asarray((np.maximum(gains, 0) - strategy * gains) @ HAND_CHANCES)
