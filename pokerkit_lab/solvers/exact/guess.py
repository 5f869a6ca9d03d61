"""A rough equilibrium, from the heads-up table alone.

A good guess shortens the exact solver's path. A bad one would still lead to an equilibrium, though
where the game has several, perhaps to another.

It is predictive regret matching+, from Farina, Kroer and Sandholm, "Faster game solving via
predictive Blackwell approachability" (2021). Every hand at every decision keeps a regret for each
action: how much better that action would have done so far than what was played, floored at 0. It
then plays each action in proportion to its regret, predicting that the last round will recur. The
mean of those strategies approaches an equilibrium of a two-player zero-sum game. In other games
nothing is promised, and nothing is needed.
"""

import numpy as np

from ..._core.arrays import Bools, Floats
from ...cards import HAND_CHANCES
from ...showdown.preflop import heads_up, three_way
from .gains import ExactGame, gains_of

_ROUNDS = 60
_RECENCY = 4  # round k counts in the mean about as k ** (_RECENCY - 1)
_TINY = 1e-300  # so that a hand with no regrets plays each action half the time

# A heads-up match-up as three *moments*: its chance; the first hand's lead, which is its chance of
# a win less that of a loss; and the chance of a tie. [The first hand wins, ties or loses; moment]
_TO_MOMENTS = np.array([[1, 1, 0], [1, 0, 1], [1, -1, 0]])
_CHANCE, _LEAD, _TIE = range(3)

# Three players have seven moments: the chance, then a lead and a tie for each of these pairs. Seven
# do not fix the chances of 13 orders, so the pseudoinverse picks the solution of least norm. Some
# of its "chances" may be negative, which does a guess no harm.
_PAIRS = [(0, 2), (1, 2), (0, 1)]  # the first opponent and us; the second and us; the two of them
_LEADS = np.array([np.sign(three_way.PLACES[:, b] - three_way.PLACES[:, a]) for a, b in _PAIRS])
_MOMENTS_OF_ORDERS = np.vstack([np.ones(13), _LEADS, _LEADS == 0])  # [moment, order]
_TO_ORDERS = np.linalg.pinv(_MOMENTS_OF_ORDERS).T  # [moment, order]


def guess(game: ExactGame, fixed: Floats, free: Bools) -> Floats:
    """[decision, hand]: a rough equilibrium in the `free` decisions. The rest play as `fixed`."""
    is_free = free[:, None]
    strategy = np.where(is_free, 0.5, fixed)
    mean = strategy
    regrets = np.zeros((2, *fixed.shape))  # [all-in or fold, decision, hand]
    moments = heads_up.chances() @ _TO_MOMENTS  # [hand, hand, moment]
    for done in range(_ROUNDS):
        if game.players == 2:
            showdowns = game.showdowns(strategy)
        else:
            showdowns = _rough_showdowns(moments, game.ranges(strategy))
        gains = gains_of(game.coefficients, showdowns)
        latest = np.array([(1 - strategy) * gains, -strategy * gains])
        regrets = np.maximum(regrets + latest, 0)
        for_all_in, for_fold = np.maximum(regrets + latest, 0) + _TINY
        strategy = np.where(is_free, for_all_in / (for_all_in + for_fold), fixed)
        mean = mean + (strategy - mean) * _RECENCY / (done + _RECENCY)
    return np.where(is_free, mean, fixed)


def _rough_showdowns(moments: Floats, ranges: Floats) -> Floats:
    """`ExactGame.showdowns` for three players, as if each opponent met our hand independently.

    It is far quicker than reading the three-way table, which is 700 times the size.
    """
    # [range, hand, moment]: a range against a hand. Then [u, v, moment]: against another range.
    against_hand = (ranges @ moments.reshape(169, -1)).reshape(len(ranges), 169, 3)
    against_range = ranges @ against_hand
    given_hand = against_hand / HAND_CHANCES[:, None]

    # From here on, arrays broadcast to [u, v, hand, moment].
    first, second = given_hand[:, None], given_hand[None]
    first_and_us = first * second[..., [_CHANCE]]
    second_and_us = second * first[..., [_CHANCE]]
    pairs = (first_and_us, second_and_us, against_range[:, :, None])  # as in _PAIRS
    chance = first_and_us[..., _CHANCE]
    leads = [pair[..., _LEAD] for pair in pairs]
    ties = [pair[..., _TIE] for pair in pairs]
    all_seven = np.stack(np.broadcast_arrays(chance, *leads, *ties), axis=-1)
    return np.asarray(all_seven @ _TO_ORDERS)
