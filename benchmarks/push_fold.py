"""The exact push/fold solver on 200 seeded random spots, and its charts."""

import statistics
import time

import numpy as np
from _timing import duration, finish, timed

import pokerkit_lab as lab

PRIZES = [None, None, [1], [65, 35], [50, 30, 20], [80, 12, 8]]


def random_spot(seed):
    """Every fourth is a satellite, and stacks run from a third of a big blind to forty."""
    rng = np.random.default_rng(seed)
    players, folded = rng.choice([2, 3], p=[0.3, 0.7]), rng.choice([0, 0, 1, 3, 7])
    stacks = np.rint(100 * np.exp(rng.uniform(np.log(0.3), np.log(40), players + folded)))
    return {
        "stacks": stacks[:players],
        "folded": stacks[players:],
        "blinds": (50, 100),
        **[{}, {"ante": 10}, {"bb_ante": 100}][rng.integers(3)],
        "payouts": [1] * max(1, players + folded - 1) if seed % 4 == 0 else PRIZES[rng.integers(len(PRIZES))],
    }


def main():
    started = time.perf_counter()
    lab.pushfold.solve([10, 10, 10])
    first, runs = time.perf_counter() - started, {}
    for spot in map(random_spot, range(200)):
        started = time.perf_counter()
        solution = lab.pushfold.solve(**spot)
        error = solution.exploitability / (sum(spot["payouts"]) if spot["payouts"] else 100)
        kind = f"{len(spot['stacks'])} players, {'prizes' if spot['payouts'] else 'chips'}"
        runs.setdefault(kind, []).append((time.perf_counter() - started, error, solution.converged, solution.level))

    print("| Spots | Solved | Median time | Longest | Worst exploitability | Most mixed in a decision |")
    print("|---|--:|--:|--:|--:|--:|")
    faults = {}
    for kind, rows in sorted(runs.items()):
        seconds, errors, solved, levels = zip(*rows, strict=True)
        times = f"{duration(statistics.median(seconds))} | {duration(max(seconds))}"
        unit = "of the pool" if "prizes" in kind else "bb"
        print(f"| {kind} | {sum(solved)} of {len(rows)} | {times} | {max(errors):.0e} {unit} | {max(levels)} |")
        faults[f"{kind}: some did not converge"] = not all(solved)

    print(f"\n| Work | Time |\n|---|--:|\n| The first three-handed solve, with loading | {duration(first)} |")
    for name, work in {
        "Heads-up, 10 bb": lambda: lab.pushfold.solve([10, 10]),
        "Three-handed, 10 bb": lambda: lab.pushfold.solve([10, 10, 10]),
        "Heads-up chart, 1 to 20 bb by 0.1": lambda: lab.pushfold.chart(2, depths=np.arange(10, 201) / 10),
        "Three-handed chart, 1 to 20 bb by 1": lambda: lab.pushfold.chart(3),
        "Match equilibrium, 160 steps of chips": lambda: lab.husng.equilibrium(4000, blinds=(300, 600), step=50),
    }.items():
        seconds, result = timed(work)
        print(f"| {name} | {duration(seconds)} |", flush=True)
        faults[f"{name}: did not converge"] = not result.converged
    finish(faults)


if __name__ == "__main__":
    main()
