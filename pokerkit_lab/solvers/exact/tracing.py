"""Follow a path of equilibria from a pure guess to the answer.

It is Lemke-Howson tracing in the form of Lemke's later algorithm, in which a covering vector takes
the place of the dropped label.

**The problem.** With x and g(x) flattened as in `expansion`, we want, for every free entry i,

    x_i = 1 and g_i >= 0,   or   x_i = 0 and g_i <= 0,   or   0 < x_i < 1 and g_i = 0.

It is a complementarity problem: linear heads-up, and quadratic with three players.

**The homotopy.** Pay each hand a bonus for playing as the guess says, so that its gain is

    G(x, t) = g(x) + t * covering

where covering_i is positive if the guess is all-in, and negative if it folds. For large t, the
guess is the only equilibrium. At t = 0, the game is the true one.

**The path.** Say that k entries are mixed, and the rest pure. The unknowns are those k frequencies
and t, and the equations are the k indifferences G_i = 0. That leaves a curve, straight if heads-up.
It is an equilibrium for as long as these *slacks* are not negative:

    side_i * G_i    for each pure entry, whose side is +1 if all-in and -1 if it folds
    x_i, 1 - x_i    for each mixed entry
    t

**The algorithm.**

1. Lower t from infinity until the first pure entry's slack is 0.
2. *Pivot* on the slack that has reached 0. If it is t, stop. If it is a pure entry's, that entry
   becomes mixed. If it is a mixed entry's, that entry becomes pure. Of the new curve's two
   directions, just one keeps the entry's new slack from going negative: head that way.
3. *Predict*: go along the tangent until the first slack would reach 0 (the ratio test).
4. *Correct*: return to the curve by Newton's method, at the point where that slack is 0, and go to
   2. If that fails, or another slack is negative there, the curve has bent too much. Go a half, a
   quarter... of the way instead, and then to 3.

t may rise for a while. But so long as no two slacks reach 0 together, which random bonuses see to,
the path cannot branch or return to its start. So it ends at t = 0, or in practice at `_LAST_T`.
Rounding can still lose it. We then return the point reached, and `solver` measures every end.

References: Lemke and Howson, "Equilibrium points of bimatrix games" (1964), for complementary
pivoting; Lemke, "Bimatrix equilibrium points and mathematical programming" (1965), for the covering
vector; Govindan and Wilson, "A global Newton method to compute Nash equilibria" (2003), for curved
paths with more than two players.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats
from .expansion import Expansion

_MOST_STEPS = 6000
_MOST_HALVINGS = 40
_MOST_NEWTON_STEPS = 8

_LAST_T = 1e-13  # stands for 0, where the many hands of a decision that never comes up all tie
_ROUNDING = 1e-14  # a slack may be negative by this much
_LEAST_RATE = 1e-200  # a slack that falls more slowly is level; dividing by less could overflow
_CONVERGED = 1e-10  # the size of Newton's last correction

# Newton's method may stray from the prediction by this share of the step, plus this much. Any
# further, and it could have jumped to another part of the path.
_STRAY_SHARE = 0.3
_STRAY_DISTANCE = 1e-9

_ALL_IN, _FOLD, _NEITHER = 1, -1, 0  # sides; an entry that is mixed or not free has neither


class _LostError(Exception):
    """Rounding or a degenerate game has taken us off the path."""


class _Conditions(NamedTuple):
    """The equations and the slacks at one point. The *unknowns* are the mixed entries, then t."""

    indifference: Floats  # [mixed]: G, which must be 0
    indifference_jacobian: Floats  # [mixed, unknown]
    slacks: Floats  # [slack]: in four groups, as `_Path._pivot` lists them
    slack_jacobian: Floats  # [slack, unknown]


def trace(expansion: Expansion, bonuses: Floats) -> Floats:
    """[entry]: the strategy at the end of the path from the expansion's, or where it was lost.

    `bonuses` is the size of each covering_i. An entry with 0 is not free, and stays as it is.
    """
    with suppress(_LostError, np.linalg.LinAlgError):
        _Path(expansion, bonuses).follow()
    return np.clip(expansion.strategy, 0, 1)


class _Path:
    """The point that has been reached. The mixed entries are the expansion's chosen ones."""

    def __init__(self, expansion: Expansion, bonuses: Floats) -> None:
        self.expansion = expansion
        guessed = np.where(expansion.strategy == 1, _ALL_IN, _FOLD)
        self.sides = np.where(bonuses > 0, guessed, _NEITHER)  # [entry]
        self.covering = self.sides * bonuses  # [entry]
        self.t = np.inf

    def follow(self) -> None:
        """Move the expansion's strategy along the path, to its end."""
        # Step 1. An entry's slack, side * (g + t * covering), is 0 at t = -g / covering.
        indifferent_at = -self.expansion.gains / np.where(self.covering != 0, self.covering, np.inf)
        self.t = float(indifferent_at.max())
        if self.t <= _LAST_T:  # the guess is an equilibrium
            return
        # The heading is any vector that makes an acute angle with the way forward.
        heading = self._pivot(int(indifferent_at.argmax()))
        for _ in range(_MOST_STEPS):
            if heading is None:
                return
            tangent, tight = self._advance(heading)
            heading = tangent if tight is None else self._pivot(tight)

    def _pivot(self, tight: int) -> Floats | None:
        """Step 2, for the slack numbered `tight`. Returns None at the end of the path.

        Otherwise it returns a heading, [unknown]: the gradient of the entry's new slack, which must
        now rise.
        """
        # First comes side * G for every entry; with no side it is always 0, and is never tight.
        # Then x for each mixed entry, then 1 - x for each, and last t.
        first_x = len(self.sides)
        first_one_less_x = first_x + len(self.expansion.chosen)
        slack_of_t = first_one_less_x + len(self.expansion.chosen)
        if tight < first_x:
            return self._make_mixed(tight)
        if tight < first_one_less_x:
            return self._make_pure(tight - first_x, _FOLD)
        if tight < slack_of_t:
            return self._make_pure(tight - first_one_less_x, _ALL_IN)
        return None

    def _make_mixed(self, entry: int) -> Floats:
        self.expansion.choose(entry)
        heading = np.zeros(len(self.expansion.chosen) + 1)
        heading[-2] = -self.sides[entry]  # its frequency, the newest unknown, leaves that side
        self.sides[entry] = _NEITHER
        return heading

    def _make_pure(self, index: int, side: int) -> Floats:
        entry = self.expansion.chosen[index]
        self.expansion.release(index)
        self.expansion.strategy[entry] = 1 if side == _ALL_IN else 0
        self.sides[entry] = side
        gradient = np.append(self.expansion.jacobian[:, entry], self.covering[entry])
        return side * gradient

    def _advance(self, heading: Floats) -> tuple[Floats, int | None]:
        """Steps 3 and 4. Returns the tangent, and the slack that has reached 0 if one has."""
        here = self._conditions(np.zeros(len(heading)))
        tangent = _tangent(here, heading)
        tight, length = _ratio_test(here, tangent)
        target: int | None = tight
        for _ in range(_MOST_HALVINGS):
            step = self._correct(tangent, length, target)
            if step is not None:
                self.expansion.move(step[:-1])
                self.t += step[-1]
                return tangent, target
            length /= 2
            target = None
        raise _LostError

    def _correct(self, tangent: Floats, length: float, target: int | None) -> Floats | None:
        """[unknown]: a step to the path, near the predicted one. None if none is found.

        The indifferences are one equation short. The last is that the `target` slack is 0, or with
        no target, that corrections are at right angles to the tangent.
        """
        predicted = length * tangent
        step = predicted
        for _ in range(_MOST_NEWTON_STEPS):
            there = self._conditions(step)
            if target is None:
                last_residual = 0
                last_row = tangent
            else:
                last_residual = there.slacks[target]
                last_row = there.slack_jacobian[target]
            jacobian = np.vstack([there.indifference_jacobian, last_row])
            correction = np.linalg.solve(jacobian, np.append(there.indifference, last_residual))
            step = step - correction
            if np.abs(step - predicted).max() > _STRAY_SHARE * length + _STRAY_DISTANCE:
                return None
            if np.abs(correction).max() < _CONVERGED:
                slacks = there.slacks - there.slack_jacobian @ correction
                return step if slacks.min() >= -_ROUNDING else None
        return None

    def _conditions(self, step: Floats) -> _Conditions:
        """The equations and the slacks, were the unknowns to change by `step`."""
        mixed = self.expansion.chosen
        frequencies = self.expansion.strategy[mixed] + step[:-1]
        t = self.t + step[-1]
        gains, jacobian = self.expansion.after(step[:-1])
        with_bonus = gains + t * self.covering  # [entry]: G
        slopes = np.vstack([jacobian, self.covering])  # [unknown, entry]: of G
        identity = np.eye(len(step))
        of_frequencies, of_t = identity[:, :-1], identity[:, -1:]
        slacks = [self.sides * with_bonus, frequencies, 1 - frequencies, np.array([t - _LAST_T])]
        slack_slopes = [self.sides * slopes, of_frequencies, -of_frequencies, of_t]
        return _Conditions(
            indifference=with_bonus[mixed],
            indifference_jacobian=slopes[:, mixed].T,
            slacks=np.concatenate(slacks),
            slack_jacobian=np.hstack(slack_slopes).T,
        )


def _tangent(here: _Conditions, heading: Floats) -> Floats:
    """[unknown]: of the two directions that keep the indifferences, the one along `heading`."""
    rates = np.zeros(len(heading))  # 0 for each indifference,
    rates[-1] = 1  # and positive along the heading
    tangent = np.linalg.solve(np.vstack([here.indifference_jacobian, heading]), rates)
    return np.asarray(tangent / np.abs(tangent).max())


def _ratio_test(here: _Conditions, tangent: Floats) -> tuple[int, float]:
    """The first slack to reach 0 along the tangent, and how far along that is."""
    rates = here.slack_jacobian @ tangent
    falling = np.flatnonzero(rates < -_LEAST_RATE)
    if len(falling) == 0:  # t would rise for ever, which is the way back to the guess
        raise _LostError
    lengths = np.maximum(here.slacks[falling], 0) / -rates[falling]
    first = lengths.argmin()
    return int(falling[first]), float(lengths[first])
