"""The exact push/fold solver on 200 seeded random spots, and its charts."""

import statistics
import time
from functools import partial

import numpy as np
from _harness import Bench
from _timing import duration, python, timed

import pokerkit_lab as lab

PRIZES = [None, None, [1], [65, 35], [50, 30, 20], [80, 12, 8]]
ANTES = [{}, {"ante": 10}, {"bb_ante": 100}]
ONCE = 1e-9  # seconds to go on timing a call for
FIRST_SOLVE = """
import time
import pokerkit_lab as lab
started = time.perf_counter()
lab.pushfold.solve([10, 10, 10])
print(time.perf_counter() - started)
"""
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
        "stacks": ", ".join(f"{stack:g} chips" for stack in stacks[:players]),
        "folded": stacks[players:],
        "blinds": (50, 100),
        "payouts": payouts,
        "players_left": seats if payouts else None,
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
        players = len(solution.seats) - len(spot["folded"])
        kind = f"{players} players, {'prizes' if spot['payouts'] else 'chips'}"
        runs.setdefault(kind, []).append((seconds, error, solution.converged, solution.level))
    return runs


def first_solve():
    """Median seconds in a new process that has just imported the package."""
    python(FIRST_SOLVE)  # so that it has been compiled
    return statistics.median(float(python(FIRST_SOLVE)) for _ in range(7))


def after_small_changes():
    """Median seconds without a start and with one, as each stack moves by up to 5%, 30 times."""
    rng = np.random.default_rng(0)
    stacks = np.array([10.0, 10, 10])
    last = lab.pushfold.solve(stacks)
    afresh, from_last = [], []
    for _ in range(30):
        stacks = stacks * rng.uniform(0.95, 1.05, 3)
        afresh.append(timed(partial(lab.pushfold.solve, stacks), ONCE)[0])
        seconds, last = timed(partial(lab.pushfold.solve, stacks, start=last), ONCE)
        from_last.append(seconds if last.converged else np.inf)
    return statistics.median(afresh), statistics.median(from_last)


def main(bench):
    lab.pushfold.solve([10, 10, 10])

    errors_heading = "Worst exploitability | Most mixed in a decision"
    print(f"| Spots | Solved | Median time | Longest | {errors_heading} |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind, rows in sorted(solve_random_spots().items()):
        seconds, errors, solved, levels = zip(*rows, strict=True)
        times = f"{duration(statistics.median(seconds))} | {duration(max(seconds))}"
        worst = f"{max(errors):.0e} {'of the pool' if 'prizes' in kind else 'bb'}"
        print(f"| {kind} | {sum(solved)} of {len(rows)} | {times} | {worst} | {max(levels)} |")
        bench.check(f"every solve converged: {kind}", all(solved))

    bench.seconds("The first three-handed solve in a new process", first_solve(), at_most=1.5)
    afresh, warm = after_small_changes()
    bench.seconds("Three-handed, after a small change of stacks", afresh)
    bench.seconds("The same, with the last solution as `start=`", warm, at_most=0.15)
    bench.check("solves from a start converged", np.isfinite(warm))
    for name, work in WORK.items():
        work()  # which may compile
        seconds, result = timed(work)
        bench.seconds(name, seconds)
        bench.check(f"the solve converged: {name}", result.converged)


if __name__ == "__main__":
    with Bench("push_fold") as bench:
        main(bench)
