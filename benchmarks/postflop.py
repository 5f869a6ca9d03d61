"""The turns and flops of `tests/cases/postflop.json`, against postflop-solver."""

import json
import statistics
import tracemalloc
from functools import partial
from pathlib import Path

from _peer import SOURCE, postflop_solver
from _timing import duration, finish, timed

import pokerkit_lab as lab

CASES = json.loads((Path(__file__).parents[1] / "tests/cases/postflop.json").read_text())
TURNS = 3  # in which the peer, one thread and two threads alternate
LEAST_RATIO = 2
LEAST_GAIN = 1.6  # from a second thread


def peak_megabytes(call):
    """The most that a call holds at once in arrays and objects."""
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def measure(case):
    """Print a row of the table, and give its faults."""
    spot = {name: value for name, value in case.items() if name != "peer"}
    solve = partial(lab.betting.postflop, **spot)
    times = []
    for _ in range(TURNS):
        peer = postflop_solver(spot, case["peer"])
        alone, solved = timed(partial(solve, workers=1), 1)
        shared, _ = timed(partial(solve, workers=2), 1)
        times.append((peer["seconds"], alone, shared))
    theirs, alone, shared = map(statistics.median, zip(*times, strict=True))
    memory = peak_megabytes(partial(solve, workers=1))

    name = spot["board"] + ", with rake" * ("rake" in spot)
    one_thread = f"{duration(theirs)} | {duration(alone)} | {theirs / alone:.1f}"
    two_threads = f"{duration(shared)} | {alone / shared:.2f}"
    print(
        f"| {name} | {one_thread} | {two_threads} | {peer['mb']:.3g} | {memory:.3g} |", flush=True
    )
    return {
        f"{name}: the peer disagrees": abs(peer["ev"] - solved.ev).max() > 2 * solved.tolerance,
        f"{name}: not twice as fast": theirs / alone < LEAST_RATIO,
        f"{name}: a second thread gains too little": alone / shared < LEAST_GAIN,
        f"{name}: more memory than the peer": memory > peer["mb"],
    }


if __name__ == "__main__":
    print(SOURCE)
    lab.betting.postflop(["AA", "KK"], board="Qs9s4d2h", pot=1, stack=1)  # to compile
    print("| Board | postflop-solver | Ours | Ratio | Two threads | Gain | Its MB | Our MB |")
    print("|---" + "|--:" * 7 + "|")
    finish({fault: is_so for case in CASES for fault, is_so in measure(case).items()})
