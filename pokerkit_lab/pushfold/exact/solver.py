"""The exact solver: follow a path of equilibria from a guess to the answer.

Pay every hand a bonus t for playing as the guess says. For large t the guess is the only equilibrium. As t falls, the
equilibria form a path, on which a few hands are indifferent and mixed and the rest are pure. It bends where a pure hand
becomes indifferent or a mixed one becomes pure, and it may go back up for a while, but it ends at t = 0. This is
Lemke's method, with Newton's method to stay on the curves that three players make.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..._core.arrays import Floats
from ..game import Game, Nearby, regrets

_ATTEMPTS, _MOST_STEPS = 4, 6000
_END, _SLACK = 1e-13, 1e-14  # the bonus at which we stop, and the rounding that a condition may show
_NEARLY_PURE = (1e-4, 1e-8)  # rounded off by the first that keeps the goal


def solve(game: Game, guess: Floats, free: NDArray[np.bool_], *, goal: float) -> tuple[Floats, Floats]:
    """An equilibrium in the `free` decisions, and its `Game.deals`. Other paths are tried if it misses `goal`."""
    # A trace of trembling gives sense to decisions that never come up, and so rules out empty threats.
    terms, found = game.terms + 1e-7 * game.terms_with(0.01), []
    for attempt in range(_ATTEMPTS):
        bonuses = np.random.default_rng(attempt).uniform(1, 1.1 + attempt, guess.shape) * free[:, None]
        path = _Path(
            Nearby(game, terms, np.where(free[:, None], guess >= 0.5, guess).astype(np.float64)), bonuses.ravel()
        )
        end = path.follow().reshape(guess.shape)
        for nearly in _NEARLY_PURE:
            guess = np.where(free[:, None] & (np.abs(end - end.round()) < nearly), end.round(), end) + 0.0
            deals = game.deals(guess)
            found.append((regrets(guess, game.gains(deals))[free].sum(), guess, deals))
            if found[-1][0] <= goal / game.scale:
                return guess, deals
        terms = game.terms
    return min(found, key=lambda each: each[0])[1:]


class _Point(NamedTuple):
    """The conditions for an equilibrium, near the path. Derivatives are by each mixed frequency, then by the bonus."""

    balance: Floats  # the mixed hands' gains, which must be 0
    balance_slopes: Floats
    slack: Floats  # none may be negative: each pure hand's margin, each mixed one's room below and above, the bonus
    slack_slopes: Floats


class _Path:
    """The place on the path that has been reached."""

    def __init__(self, near: Nearby, bonuses: Floats) -> None:
        self.near = near
        self.side = np.sign(bonuses) * (2 * near.strategy - 1)  # 1 all-in, -1 fold, 0 mixed or not free
        self.bonuses, self.bonus = self.side * bonuses, 0.0

    def follow(self) -> Floats:
        """The strategy at the end of the path, or where it was lost."""
        needed = -self.near.gains / np.where(self.side != 0, self.bonuses, np.inf)
        event: int | None = int(needed.argmax())
        self.bonus = float(needed.max())
        if self.bonus > _END:
            heading = np.empty(0)
            for _ in range(_MOST_STEPS):
                if event is not None:
                    if (turned := self._turn(event)) is None:
                        break
                    heading = turned
                try:
                    event, heading = self._advance(heading)
                except np.linalg.LinAlgError:
                    break
        return np.clip(self.near.strategy, 0, 1)

    def _turn(self, event: int) -> Floats | None:
        """Change which hands are mixed, and return a direction that the path must now go along. None at its end."""
        near, mixed = self.near, len(self.near.entries)
        if event < len(self.side):
            side, self.side[event] = self.side[event], 0
            near.add(event)
            return np.array([0] * mixed + [-side, 0])
        if event == len(self.side) + 2 * mixed:
            return None
        all_in, place = divmod(event - len(self.side), mixed)
        entry = near.entries[place]
        near.strategy[entry], self.side[entry] = all_in, 2 * all_in - 1
        near.drop(place)
        return np.asarray(self.side[entry] * np.append(near.columns[:, entry], self.bonuses[entry]))

    def _advance(self, heading: Floats) -> tuple[int | None, Floats]:
        """Go to the next event if the tangent points to it well enough, and otherwise part of the way."""
        here, last = self._at(np.zeros(len(heading))), np.eye(len(heading))[-1]
        tangent = np.linalg.solve(np.vstack([here.balance_slopes.T, heading]), last)
        tangent /= np.abs(tangent).max()
        rates = tangent @ here.slack_slopes
        falling = np.flatnonzero(rates < -1e-200)
        if not len(falling):
            raise np.linalg.LinAlgError("the path leads back to its start")
        lengths = np.maximum(here.slack[falling], 0) / -rates[falling]
        event, length = int(falling[lengths.argmin()]), lengths.min()
        for halvings in range(40):
            step = self._settle(tangent, length / 2**halvings, None if halvings else event)
            if step is not None:
                self.near.move(step[:-1])
                self.bonus += step[-1]
                return None if halvings else event, tangent
        raise np.linalg.LinAlgError("the path is lost")

    def _settle(self, tangent: Floats, length: float, event: int | None) -> Floats | None:
        """The step to the path, about so far along the tangent and at the event if given. None if there is none."""
        step = length * tangent
        for _ in range(8):
            point = self._at(step)
            miss, row = (0, tangent) if event is None else (point.slack[event], point.slack_slopes[:, event])
            correction = np.linalg.solve(np.vstack([point.balance_slopes.T, row]), np.append(point.balance, miss))
            step = step - correction
            if np.abs(step - length * tangent).max() > 0.3 * length + 1e-9:
                return None
            if np.abs(correction).max() < 1e-10:
                slack = point.slack - correction @ point.slack_slopes
                return step if slack.min() >= -_SLACK else None
        return None

    def _at(self, step: Floats) -> _Point:
        entries, bonus = self.near.entries, self.bonus + step[-1]
        gains, columns = self.near.after(step[:-1])
        paid, slopes = gains + bonus * self.bonuses, np.vstack([columns, self.bonuses])
        frequencies, unit = self.near.strategy[entries] + step[:-1], np.eye(len(step))
        slack: list[Any] = [self.side * paid, frequencies, 1 - frequencies, [bonus - _END]]
        slack_slopes = np.hstack([self.side * slopes, unit[:, :-1], -unit[:, :-1], unit[:, -1:]])
        return _Point(paid[entries], slopes[:, entries], np.concatenate(slack), slack_slopes)
