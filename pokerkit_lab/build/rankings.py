"""More measures of the starting hands, each from the equity engine.

Every measure is an array with an entry for each of the 169 hands, in grid order.
"""

import numpy as np
from scipy import optimize

from .._core import runtime, store
from .._core.arrays import Floats
from ..cards import COMBO_NAMES, HAND_SIZES
from ..showdown import equity
from ..showdown.preflop import heads_up

OPPONENTS = range(4, 10)  # those that are sampled
# For each number of opponents, a billion showdowns in runs with a seed each.
_RUNS = 20
_TRIALS = 50_000_000

# For each sampled array, the one that holds its standard errors.
ERROR_OF = {f"vs_{opponents}": f"vs_{opponents}_stderr" for opponents in OPPONENTS}
ERROR_OF["full_ring"] = ERROR_OF.pop("vs_9")

# How far two honest samples may differ. Each limit is exceeded in under 1 build in 1,000.
_MOST_FOR_A_HAND = 5  # standard errors
_MOST_FOR_ALL_HANDS = 1.25  # their root mean square, which is about 1
_MOST_FOR_AN_ERROR = 0.01  # of its size

# Sklansky-Chubukov numbers are in chips, at these blinds.
_SMALL_BLIND = 1
_BIG_BLIND = 2
_DEEPEST = 1e6  # a shove that still gains with so many chips behind is taken to gain with any
_ROOT_TOLERANCE = 1e-13
_DECIMALS = 9

_RIVALS = 5
_ROUNDS = 200
_POT_SHARES = (1, 0.5, 0)  # for a win, a tie and a loss


def build(workers: runtime.Workers) -> store.Table:
    """Each measure for each hand."""
    jobs = [(opponents, seed) for opponents in OPPONENTS for seed in range(_RUNS)]
    results = runtime.run("Sampling many opponents", sampled, jobs, workers)
    table = {}
    for name, runs in zip(ERROR_OF, np.split(np.array(list(results)), len(OPPONENTS)), strict=True):
        table[name], table[ERROR_OF[name]] = _pooled(runs)
    return table | {
        "vs_2": equity(["random"] * 3, method="exact").by_hand(0).equity.to_numpy(),
        "sklansky_chubukov": sklansky_chubukov(),
        "evolved": evolved(),
    }


def samples_agree(name: str, first: store.Table, second: store.Table) -> bool:
    """Whether two tables' sampled arrays of this name are as close as their errors say."""
    errors, other_errors = first[ERROR_OF[name]], second[ERROR_OF[name]]
    if not np.allclose(errors, other_errors, rtol=_MOST_FOR_AN_ERROR, atol=0):
        return False
    distances = np.abs(first[name] - second[name]) / np.hypot(errors, other_errors)
    root_mean_square = np.sqrt(np.mean(distances**2))
    return bool(distances.max() < _MOST_FOR_A_HAND and root_mean_square < _MOST_FOR_ALL_HANDS)


def sampled(job: tuple[int, int], trials: int = _TRIALS) -> tuple[Floats, Floats]:
    """Equity and its standard error, for a number of random opponents and a seed.

    Every seat is a sample. Two seldom hold the same hand, so they are pooled as if independent.
    """
    opponents, seed = job
    players = opponents + 1
    result = equity(["random"] * players, method="monte-carlo", trials=trials, seed=seed, workers=1)
    seats = [result.by_hand(seat) for seat in range(players)]
    return _pooled([(seat.equity.to_numpy(), seat.stderr.to_numpy()) for seat in seats])


def _pooled(estimates: Floats | list[tuple[Floats, Floats]]) -> tuple[Floats, Floats]:
    """The mean of independent estimates and its standard error, from each one and its error."""
    values, errors = np.swapaxes(estimates, 0, 1)  # each [estimate, hand]
    return values.mean(axis=0), np.sqrt((errors**2).sum(axis=0)) / len(estimates)


def sklansky_chubukov() -> Floats:
    """The most chips behind with which the small blind does better to shove face up than fold."""
    return np.array([_deepest_shove(combo) for combo in heads_up.ROW_COMBOS]).round(_DECIMALS)


def _deepest_shove(combo: int) -> float:
    """One combo's Sklansky-Chubukov number."""
    theirs = equity([COMBO_NAMES[combo], "random"]).by_combo(1)
    our_equity = 1 - theirs.equity.to_numpy()  # [each combo that they can hold]

    def gain(behind: float) -> float:
        """What shoving gains over folding, summed over their combos."""
        if_they_fold = _SMALL_BLIND + _BIG_BLIND
        final_pot = 2 * (behind + _SMALL_BLIND)
        if_they_call = our_equity * final_pot - behind
        return float(np.minimum(if_they_fold, if_they_call).sum())  # whichever is worse for us

    if gain(_DEEPEST) >= 0:
        return np.inf
    return float(optimize.brentq(gain, 0, _DEEPEST, xtol=_ROOT_TOLERANCE))


def evolved() -> Floats:
    """Equity against the best of some other hands, where "best" goes by this same measure.

    It starts from equity against one random hand, and is found again in each round. Scores are
    averaged over the rounds, so that two close hands cannot swap places for ever.
    """
    chances = heads_up.chances()
    won = chances @ _POT_SHARES  # [our hand, their hand]
    dealt = chances.sum(axis=2)
    score = store.load("starting_hands")["equity"].copy()
    for round_number in range(1, _ROUNDS + 1):
        weights = _best_of(_RIVALS, score)
        latest = (won @ weights) / (dealt @ weights)
        score += (latest - score) * 2 / (round_number + 1)  # each round counts by its number
    return np.asarray(score)


def _best_of(rivals: int, score: Floats) -> Floats:
    """[hand]: for each of its combos, the chance of being the best of so many independent hands."""
    worst_first = np.argsort(score)
    sizes = HAND_SIZES[worst_first]
    all_no_better = (np.append(0, sizes.cumsum()) / 1326) ** rivals
    weights = np.empty(169)
    weights[worst_first] = np.diff(all_no_better) / sizes
    return weights
