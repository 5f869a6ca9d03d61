"""The gains as a function of a few of the strategy's frequencies, while the rest stay as they are.

Here x and g of `gains` are flattened, so an *entry*, 169 * decision + hand, indexes both. The gains
are at most quadratic, so for a change z in the chosen entries, Taylor's expansion is exact:

    g(x + z) = g(x) + z J + z H z / 2

with the Jacobian J[i] = dg/dx_i and the Hessian H[i, j] = d2g/dx_i dx_j. J has a row for each
variable, so it is the transpose of a textbook's. A row reads 1/169 of the table of match-ups, where
scoring a strategy afresh reads all of it. H's diagonal is 0, since a line takes each seat's
frequency once.

Entry (d, a) is R[1 + d, a], which appears in g once for each opponent. Swapping the opponents only
renames the orders, so both appearances can be written as the first opponent's:

    J[(d, a)][e, h]         = sum over v, b, o of  D[d, e, v, o] * R[v, b] * M[a, b, h, o]
    H[(d, a), (c, b)][e, h] = sum over o of        D[d, e, 1 + c, o] * M[a, b, h, o]

    where D[d, e, v, o] = C[e, 1 + d, v, o] + C[e, v, 1 + d, o with the opponents swapped]

Heads-up there is one opponent, so D has just its first term, and H is 0.
"""

import numpy as np

from ..._core.arrays import Floats, Ints
from ...showdown.preflop import three_way
from .gains import ExactGame, gains_of

_OPPONENTS_SWAPPED = three_way.RELISTED[1, 0, 2]  # [order]


class Expansion:
    """The gains that some `coefficients` give, near a strategy. At first no entry is chosen."""

    def __init__(self, game: ExactGame, coefficients: Floats, strategy: Floats) -> None:
        self._game = game
        self._derivative = _derivative(coefficients, game.players)
        self.strategy = strategy.ravel().copy()  # [entry]
        self.gains = gains_of(coefficients, game.showdowns(strategy)).ravel()  # [entry]
        self.chosen: Ints = np.empty(0, dtype=np.int64)  # [chosen]: the entries that may change
        self.jacobian = np.empty((0, strategy.size))  # [chosen, entry]
        self._hessian = np.empty((0, 0, strategy.size))  # [chosen, chosen, entry]

    def slopes(self, entry: int) -> Floats:
        """[entry]: the Jacobian's row for any entry, chosen or not."""
        decision, hand = divmod(entry, 169)
        ranges = self._game.ranges(self.strategy.reshape(-1, 169))
        showdowns = self._game.matchups.against_hand(hand, ranges)  # [v, hand, order]
        by_range = self._derivative[decision].swapaxes(0, 1) @ showdowns.swapaxes(1, 2)
        return np.asarray(by_range.sum(axis=0).ravel())  # from [v, decision, hand]

    def choose(self, entry: int) -> None:
        """Let one more entry change. It is the last of the chosen."""
        size = len(self.chosen)
        hessian = np.zeros((size + 1, size + 1, self.strategy.size))
        hessian[:size, :size] = self._hessian
        if self._game.players == 3:
            hessian[size, :size] = hessian[:size, size] = self._second_derivatives(entry)
        self._hessian = hessian
        self.jacobian = np.vstack([self.jacobian, self.slopes(entry)])
        self.chosen = np.append(self.chosen, entry)

    def release(self, index: int) -> None:
        """Leave the entry at this index among the chosen where it now is."""
        kept = np.arange(len(self.chosen)) != index
        self.chosen = self.chosen[kept]
        self.jacobian = self.jacobian[kept]
        self._hessian = self._hessian[kept][:, kept]

    def after(self, change: Floats) -> tuple[Floats, Floats]:
        """The gains and the Jacobian, were the chosen entries to change by so much."""
        jacobian = self.jacobian + change @ self._hessian  # sums over H's second axis
        mean_jacobian = (self.jacobian + jacobian) / 2  # the trapezoid rule, exact for a quadratic
        return self.gains + change @ mean_jacobian, jacobian

    def gains_after(self, changes: Floats) -> Floats:
        """[change, entry]: the gains for each row of `changes`, which is [change, chosen]."""
        pairs = len(self.chosen) ** 2
        products = (changes[:, :, None] * changes[:, None]).reshape(len(changes), pairs)
        quadratic = products @ self._hessian.reshape(pairs, len(self.gains)) / 2
        return np.asarray(self.gains + changes @ self.jacobian + quadratic)

    def move(self, change: Floats) -> None:
        """Make a change, and expand about the new strategy."""
        self.gains, self.jacobian = self.after(change)
        self.strategy[self.chosen] += change

    def _second_derivatives(self, entry: int) -> Floats:
        """[chosen, entry]: the Hessian between one entry and each of the chosen."""
        decision, hand = divmod(entry, 169)
        other_decisions, other_hands = np.divmod(self.chosen, 169)
        derivative = self._derivative[decision][:, 1 + other_decisions]  # [e, chosen, order]
        matchups = self._game.matchups.against_hands(hand, other_hands)  # [chosen, hand, order]
        by_decision = derivative.swapaxes(0, 1) @ matchups.swapaxes(1, 2)  # [chosen, e, hand]
        return np.asarray(by_decision.reshape(len(self.chosen), self.strategy.size))


def _derivative(coefficients: Floats, players: int) -> Floats:
    """D, [decision varied, decision whose gain it is, v, order]."""
    if players == 3:
        coefficients = coefficients + coefficients.swapaxes(1, 2)[..., _OPPONENTS_SWAPPED]
    by_row = coefficients.swapaxes(0, 1)
    return np.ascontiguousarray(by_row[1:])  # row 0, any hand, is constant
