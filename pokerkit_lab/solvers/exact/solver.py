"""From a guess to an equilibrium whose error has been measured on the true game."""

import numpy as np

from ..._core.arrays import Bools, Floats
from ...cards import HAND_CHANCES
from ...game.push_fold import PushFoldTable
from ..evaluation import Evaluation
from .expansion import Expansion
from .gains import NOISE, ExactGame, Scored, regrets
from .tracing import trace

_ATTEMPTS = 4

# At a decision that never comes up every gain is 0, so any play would be an equilibrium, even an
# empty threat. The first attempt therefore mixes in a second game, in which earlier players also
# act as they did with `_TREMBLE` of any hand. Its weight is small enough to move no other decision,
# yet leaves most gains here above the last bonus of `tracing`. A hand whose gain is still below
# that plays as the guess says. Later attempts leave the second game out, in case it caused
# the miss.
_TREMBLE = 0.01
_WEIGHT_OF_TREMBLING = 1e-7

# A frequency this close to 0 or 1 is made pure, by the first threshold that still meets the goal.
_NEARLY_PURE = (1e-4, 1e-8)

_NEVER = 1e-13  # a decision with no more chance than this of coming up has none but for rounding


def solve(game: ExactGame, start: Floats, free: Bools, *, goal: float) -> Scored:
    """An equilibrium in the `free` decisions. The others keep their frequencies from `start`.

    `start` is [decision, hand], and the closer it is, the shorter the path. `goal` is the
    exploitability to reach, in the payoffs' unit. If no attempt reaches it, we return the best.
    """
    trembling = game.coefficients + _WEIGHT_OF_TREMBLING * game.coefficients_with(_TREMBLE)
    misses: list[tuple[float, Scored]] = []
    for attempt in range(_ATTEMPTS):
        coefficients = trembling if attempt == 0 else game.coefficients
        pure = np.where(free[:, None], start >= 0.5, start).astype(np.float64)
        bonuses = _bonuses(attempt, free)
        end = trace(Expansion(game, coefficients, pure), bonuses.ravel()).reshape(start.shape)
        for threshold in _NEARLY_PURE:
            is_near = free[:, None] & (np.abs(end - end.round()) < threshold)
            strategy = np.where(is_near, end.round(), end) + 0.0  # which turns -0.0 into 0.0
            scored = game.score(strategy)
            exploitability = game.scale * regrets(strategy, scored.gains)[free].sum()
            if exploitability <= goal:
                return scored
            misses.append((exploitability, scored))
        start = strategy  # the next path begins where this one ended
    _, best = min(misses, key=lambda miss: miss[0])
    return best


def _bonuses(attempt: int, free: Bools) -> Floats:
    """[decision, hand]: the size of each hand's bonus, which is 0 where it may not change.

    They are random, so that no two hands become indifferent at the same point of the path. Each
    attempt spreads them more widely, to take a different path.
    """
    sizes = np.random.default_rng(attempt).uniform(1, 1.1 + attempt, (len(free), 169))
    return np.where(free[:, None], sizes, 0)


def evaluate(table: PushFoldTable, game: ExactGame, scored: Scored, free: Bools) -> Evaluation:
    """The evaluation of a scored strategy, of which a best response may change the `free` part."""
    strategy, _, gains = scored
    reach = game.reach(scored)  # [decision, hand]
    arises = (reach > _NEVER) & ~table.forced[:, None]
    gain_given_reached = game.scale * gains / np.where(arises, reach, np.nan)

    regret = np.zeros(len(table.seats))
    seat_to_act = np.array([len(history) for history in game.histories])
    np.add.at(regret, seat_to_act[free], game.scale * regrets(strategy, gains)[free])
    exploitability = float(regret.sum())

    endings = game.endings(scored)
    bounties = np.zeros(len(table.seats))
    if table.tournament:
        bounties = np.tensordot(endings, table.tournament.from_bounties(table.outcomes), axes=2)

    return Evaluation(
        strategy=strategy,
        gain=gain_given_reached,
        gain_stderr=np.where(arises, 0, np.nan),
        is_clear=arises & (np.abs(gains) > NOISE),
        reach=np.where(reach > _NEVER, reach, 0) @ HAND_CHANCES,
        ev=np.tensordot(endings, table.payoffs, axes=2),
        ev_stderr=np.zeros(len(table.seats)),
        bounties=bounties,
        regret=regret,
        bounds=(exploitability, exploitability),
        deals=None,
    )
