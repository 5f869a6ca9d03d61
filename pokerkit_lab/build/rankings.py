"""More measures of the starting hands, each from the equity engine."""

import numpy as np
from scipy import optimize

from .._core import runtime, store
from .._core.arrays import Floats
from ..cards import COMBO_NAMES, HAND_SIZES
from ..showdown import equity
from ..showdown.preflop import heads_up

OPPONENTS = range(4, 10)  # those that are sampled
_RUNS, _TRIALS = 20, 50_000_000  # for each number of opponents
_RIVALS = 5


def build(workers: runtime.Workers) -> store.Table:
    """Each measure for each hand, in grid order."""
    jobs = [(opponents, seed) for opponents in OPPONENTS for seed in range(_RUNS)]
    runs = np.array(list(runtime.run("Sampling many opponents", sampled, jobs, workers))).reshape(-1, _RUNS, 2, 169)
    means, errors = runs[:, :, 0].mean(axis=1), np.sqrt((runs[:, :, 1] ** 2).sum(axis=1)) / _RUNS
    table = {f"vs_{n}": mean for n, mean in zip(OPPONENTS, means, strict=True)}
    table |= {f"vs_{n}_stderr": error for n, error in zip(OPPONENTS, errors, strict=True)}
    table["vs_2"] = equity(["random"] * 3, method="exact").by_hand(0).equity.to_numpy()
    table["full_ring"] = table.pop("vs_9")
    return table | {"sklansky_chubukov": sklansky_chubukov(), "evolved": evolved()}


def sampled(job: tuple[int, int], trials: int = _TRIALS) -> Floats:
    """Equity and its error, from a table of random hands. Every seat is a sample, and two seldom hold one hand."""
    opponents, seed = job
    result = equity(["random"] * (opponents + 1), method="monte-carlo", trials=trials, seed=seed, workers=1)
    seats = np.array([result.by_hand(seat)[["equity", "stderr"]].to_numpy().T for seat in range(opponents + 1)])
    return np.array([seats[:, 0].mean(axis=0), np.sqrt((seats[:, 1] ** 2).sum(axis=0)) / len(seats)])


def sklansky_chubukov() -> Floats:
    """The most chips behind, at blinds of 1 and 2, with which shoving face up beats folding the small blind."""

    def deepest(combo: int) -> float:
        ours = 1 - equity([COMBO_NAMES[combo], "random"]).by_combo(1).equity.to_numpy()

        def gain(behind: float) -> float:
            return float(np.minimum(3, ours * (2 * behind + 2) - behind).sum())  # they call if that costs us

        return float(optimize.brentq(gain, 0, 1e6, xtol=1e-13)) if gain(1e6) < 0 else np.inf

    return np.array([deepest(combo) for combo in heads_up.ROW_COMBOS]).round(9)


def evolved(rivals: int = _RIVALS, rounds: int = 200) -> Floats:
    """Equity against the best of five other hands, where "best" goes by this same measure, round after round.

    Scores are averaged over the rounds, so that two close hands cannot swap places for ever.
    """
    chances = heads_up.chances()
    won, met = chances @ [1, 0.5, 0], chances.sum(axis=2)
    score = store.load("starting_hands")["equity"].copy()
    for done in range(rounds):
        order = np.argsort(score)
        at_most = np.append(0, HAND_SIZES[order].cumsum()) / 1326
        weights = np.empty(169)
        weights[order] = np.diff(at_most**rivals) / HAND_SIZES[order]
        score += (won @ weights / (met @ weights) - score) * 2 / (done + 2)
    return np.asarray(score)
