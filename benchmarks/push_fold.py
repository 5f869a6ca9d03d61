"""The exact push/fold solver on 200 seeded random spots, and its charts."""

import statistics
import time
from functools import partial

import numpy as np
from _timing import duration, finish, timed

import pokerkit_lab as lab

PRIZES = [None, None, [1], [65, 35], [50, 30, 20], [80, 12, 8]]
ANTES = [{}, {"ante": 10}, {"bb_ante": 100}]
WORK = {
    "Heads-up, 10 bb": partial(lab.pushfold.solve, [10, 10]),
    "Three-handed, 10 bb": partial(lab.pushfold.solve, [10, 10, 10]),
    "Heads-up chart, 1 to 20 bb by 0.1": partial(
        lab.pushfold.chart, depths=np.arange(10, 201) / 10
    ),
    "Three-handed chart, 1 to 20 bb by 1": partial(lab.pushfold.chart, 3),
    "Match equilibrium, 160 steps of chips": partial(
        lab.husng.equilibrium, 4000, blinds=(300, 600), step=50
    ),
}


def random_spot(seed):
    """Every fourth is a satellite, and stacks run from a third of a big blind to forty."""
    rng = np.random.default_rng(seed)
    players = rng.choice([2, 3], p=[0.3, 0.7])
    seats = players + rng.choice([0, 0, 1, 3, 7])
    stacks = np.rint(100 * np.exp(rng.uniform(np.log(0.3), np.log(40), seats)))
    antes = ANTES[rng.integers(len(ANTES))]
    payouts = [1] * (seats - 1) if seed % 4 == 0 else PRIZES[rng.integers(len(PRIZES))]
    return {
        "stacks": stacks[:players],
        "folded": stacks[players:],
        "blinds": (50, 100),
        "payouts": payouts,
        **antes,
    }


def solve_random_spots():
    """By kind of spot: each one's seconds and error, whether it converged, and its Level."""
    runs = {}
    for spot in map(random_spot, range(200)):
        started = time.perf_counter()
        solution = lab.pushfold.solve(**spot)
        seconds = time.perf_counter() - started
        error = solution.exploitability / (sum(spot["payouts"]) if spot["payouts"] else 100)
        kind = f"{len(spot['stacks'])} players, {'prizes' if spot['payouts'] else 'chips'}"
        runs.setdefault(kind, []).append((seconds, error, solution.converged, solution.level))
    return runs


def main():
    started = time.perf_counter()
    lab.pushfold.solve([10, 10, 10])
    first = time.perf_counter() - started

    errors_heading = "Worst exploitability | Most mixed in a decision"
    print(f"| Spots | Solved | Median time | Longest | {errors_heading} |")
    print("|---|--:|--:|--:|--:|--:|")
    faults = {}
    for kind, rows in sorted(solve_random_spots().items()):
        seconds, errors, solved, levels = zip(*rows, strict=True)
        times = f"{duration(statistics.median(seconds))} | {duration(max(seconds))}"
        worst = f"{max(errors):.0e} {'of the pool' if 'prizes' in kind else 'bb'}"
        print(f"| {kind} | {sum(solved)} of {len(rows)} | {times} | {worst} | {max(levels)} |")
        faults[f"{kind}: some did not converge"] = not all(solved)

    print("\n| Work | Time |\n|---|--:|")
    print(f"| The first three-handed solve, with loading | {duration(first)} |")
    for name, work in WORK.items():
        seconds, result = timed(work)
        print(f"| {name} | {duration(seconds)} |", flush=True)
        faults[f"{name}: did not converge"] = not result.converged
    finish(faults)


if __name__ == "__main__":
    main()
