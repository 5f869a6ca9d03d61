"""Saving a solve and loading it, against solving it again."""

import tempfile
from functools import partial
from pathlib import Path

from _harness import Bench
from _timing import duration, timed

import pokerkit_lab as lab

RANGES = ["99-22, A2s+, K2s+, Q5s+, J7s+, T7s+, 87s-54s, A4o+, K8o+, Q9o+", "30%"]
SOLVES = {
    "Push or fold, nine seats": partial(lab.pushfold.solve, [12, 8, 20, 10, 6, 15, 9, 14, 11]),
    "Raises, six seats": partial(lab.betting.preflop, [24, 31, 17, 28, 20, 26]),
    "A turn": partial(lab.betting.postflop, RANGES, board="Qs9s4d2h", pot=20, stack=80, raises=1),
    "A flop": partial(lab.betting.postflop, RANGES, board="Qs9s4d", pot=5.5, stack=22, raises=1),
}


def main(bench):
    print("| Result | Solving | Saving | Loading | MB |\n|---|--:|--:|--:|--:|")
    for name, solve in SOLVES.items():
        solve(tolerance=0.1)  # which compiles
        solving, solved = timed(solve)
        with tempfile.TemporaryDirectory() as folder:
            saving, path = timed(partial(solved.save, Path(folder) / name, overwrite=True))
            loading, loaded = timed(partial(lab.load, path))
            size = path.stat().st_size / 1e6
        times = " | ".join(map(duration, (solving, saving, loading)))
        print(f"| {name} | {times} | {size:.3g} |", flush=True)
        # The ratio moves with the disk, and falls when a solver gets quicker.
        ratio = solving / loading
        bench.speedup(f"{name}: loading, against solving", ratio, at_least=1, can_regress=False)
        bench.megabytes(f"{name}: its file", size)
        bench.check(f"it came back unchanged: {name}", repr(loaded) == repr(solved))


if __name__ == "__main__":
    with Bench("saving") as bench:
        main(bench)
