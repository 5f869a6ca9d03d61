"""Turns and flops against postflop-solver: those of `tests/cases/postflop.json`, and others."""

import json
import statistics
import tracemalloc
from functools import partial
from pathlib import Path

from _harness import Bench
from _peer import IS_HERE, SOURCE, postflop_solver, random_spots
from _timing import duration, timed

import pokerkit_lab as lab

CASES = json.loads((Path(__file__).parents[1] / "tests/cases/postflop.json").read_text())
TURNS = {"turn": 3, "flop": 1}  # in which the peer, one thread and two threads alternate
LEAST_RATIO = 3
LEAST_GAIN = 1.6  # from a second thread
RANDOM_TREES = [
    {"stack": 300, "bets": [0.66], "raises": [1]},
    {"stack": 150, "bets": [0.5], "raises": ["all-in"]},
    {"stack": 500, "bets": [0.4, 1], "raises": []},
]


def peak_megabytes(call):
    """The most that a call holds at once in arrays and objects."""
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def agree(peer, solved):
    return abs(peer["ev"] - solved.ev).max() <= 2 * solved.tolerance


def measure(bench, case):
    spot = {name: value for name, value in case.items() if name != "peer"}
    solve = partial(lab.betting.postflop, **spot)
    times = []
    for _ in range(TURNS["flop" if len(spot["board"]) == 6 else "turn"]):
        peer = postflop_solver(spot, case["peer"])
        alone, solved = timed(partial(solve, workers=1), 1)
        shared, _ = timed(partial(solve, workers=2), 1)
        times.append((peer["seconds"], alone, shared))
    theirs, alone, shared = map(statistics.median, zip(*times, strict=True))

    name = f"{spot['board']}, with rake" if "rake" in spot else spot["board"]
    print(f"| {name} | {' | '.join(map(duration, (theirs, alone, shared)))} |", flush=True)
    bench.seconds(name, alone)
    bench.check(f"the peer agrees on {name}", agree(peer, solved))
    against = f"{name}, against postflop-solver"
    bench.speedup(against, theirs / alone, at_least=LEAST_RATIO, can_regress=IS_HERE)
    gain = alone / shared
    bench.speedup(f"{name}, from a second thread", gain, at_least=LEAST_GAIN, can_regress=False)
    memory = peak_megabytes(partial(solve, workers=1))
    bench.megabytes(f"Memory: {name}", memory, at_most=peer["mb"])


def measure_random(bench, name, spots):
    """Other ranges, boards and sizes than those above."""
    ratios = []
    for spot in spots:
        peer = postflop_solver(spot, None)
        seconds, solved = timed(partial(lab.betting.postflop, **spot, workers=1), 0.5)
        bench.check(f"the peer agrees on {spot}", agree(peer, solved))
        ratios.append(peer["seconds"] / seconds)
    bench.speedup(
        f"{len(spots)} {name}: the median", statistics.median(ratios), at_least=LEAST_RATIO
    )
    bench.speedup(f"{len(spots)} {name}: the worst", min(ratios))


def main(bench):
    print(SOURCE)
    lab.betting.postflop(["AA", "KK"], board="Qs9s4d2h", pot=1, stack=1)  # to compile
    print("| Board | postflop-solver | Ours | On two threads |\n|---|--:|--:|--:|")
    for case in CASES:
        measure(bench, case)
    if IS_HERE:
        measure_random(bench, "random turns", random_spots(12, 4, RANDOM_TREES, tolerance=0.001))
        measure_random(
            bench, "random flops", random_spots(4, 3, RANDOM_TREES[1:2], tolerance=0.005)
        )


if __name__ == "__main__":
    with Bench("postflop") as bench:
        main(bench)
