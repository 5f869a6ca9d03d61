"""A rough equilibrium, from the heads-up table alone. It only shortens the exact solver's path."""

import numpy as np
from numpy.typing import NDArray

from ..._core.arrays import Floats
from ...showdown.preflop import heads_up, three_way
from ..game import CHANCE, Game

_ROUNDS = 60

# The simplest chances of the 13 orders that have a given total, and a given lead and tie for each pair of players.
_LEADS = np.sign(three_way.PLACES[:, [2, 2, 1]] - three_way.PLACES[:, [0, 1, 0]]).T
_TO_ORDERS = np.linalg.pinv(np.vstack([np.ones(13), _LEADS, _LEADS == 0])).T


def guess(game: Game, fixed: Floats, free: NDArray[np.bool_]) -> Floats:
    """Regret matching (Tammelin's CFR+, 2014) in the `free` decisions, with later rounds counting for more."""
    strategy = mean = np.where(free[:, None], 0.5, fixed)
    regret = np.zeros((2, *fixed.shape))
    pairs = (heads_up.chances() @ [[1, 1, 0], [1, 0, 1], [1, -1, 0]]).reshape(169, -1)  # total, lead, tie
    for done in range(_ROUNDS):
        gains = game.gains(game.deals(strategy) if game.players == 2 else _rough_deals(pairs, strategy))
        missed = np.array([(1 - strategy) * gains, -strategy * gains])
        regret = np.maximum(regret + missed, 0)
        hoped = np.maximum(regret + missed, 0) + 1e-300  # as if the same came again
        strategy = np.where(free[:, None], hoped[0] / hoped.sum(axis=0), fixed)
        mean = mean + (strategy - mean) * 4 / (done + 4)
    return np.where(free[:, None], mean, fixed)


def _rough_deals(pairs: Floats, strategy: Floats) -> Floats:
    """`Game.deals`, as far as the three heads-up match-ups can tell."""
    rows = np.vstack([np.ones(169), strategy])
    against = (rows @ pairs).reshape(len(rows), 169, 3)
    between = (rows @ against)[:, :, None]
    first, second = (against / CHANCE[:, None])[:, None], (against / CHANCE[:, None])[None]
    ours, theirs = first * second[..., :1], second * first[..., :1]
    parts = ours[..., 0], ours[..., 1], theirs[..., 1], between[..., 1], ours[..., 2], theirs[..., 2], between[..., 2]
    return np.asarray(np.stack(np.broadcast_arrays(*parts), axis=-1) @ _TO_ORDERS)
