"""Tables with raises at about 25 big blinds, with the default options, on all cores.

The peer is the plain route for three seats: an exact pass over the three-way table for each
iteration. We time one such pass, and take it as many times as we made iterations.
"""

from functools import partial

from _harness import Bench
from _timing import duration, megabytes, timed

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab._core.algebra import one_thread
from pokerkit_lab.solvers.table.measuring import Exact

STACKS = [24, 31, 17, 28, 20, 26, 22, 29, 25]
TARGETS = {2: 2, 3: 2, 6: 45, 9: 120}  # seconds, by the number of seats
MOST_MEGABYTES = 2000
PLAYED_FOR = {
    "Chips": {},
    "Chips, big-blind ante": {"bb_ante": 1},
    "Prizes, big-blind ante": {"bb_ante": 1, "payouts": [30, 20, 14, 10, 8, 6, 5, 4, 3]},
}


def tables(bench):
    print("| Seats | Played for | Nodes | Exploitable by (bb) | Rough | Time |")
    print("|--:|---|--:|--:|--:|--:|")
    for seats, target in TARGETS.items():
        for name, options in PLAYED_FOR.items():
            table = options | {"players_left": seats} if "payouts" in options else options
            worth = lab.pushfold.big_blind_worth(STACKS[:seats], **table)
            solve = partial(lab.betting.preflop, STACKS[:seats], **table)
            solve(tolerance=worth)  # which compiles
            rough, _ = timed(partial(solve, tolerance=0.1 * worth), 1)
            seconds, solved = timed(solve, 4)
            error = f"{solved.exploitability / worth:.2g}"
            if not solved.exact:
                error += f" ± {solved.exploitability_stderr / worth:.1g}"
            cells = [seats, name, f"{len(solved.game.tree):,}", error]
            cells += map(duration, (rough, seconds))
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            bench.seconds(f"{name}, {seats} seats", seconds, at_most=target)
            bench.check(f"the solve converged: {name}, {seats} seats", solved.converged)


@one_thread()
def against_exact_iterations(bench):
    ours, solved = timed(partial(lab.betting.preflop, STACKS[:3]), 4)
    found = solved.learnt
    exact = Exact(solved.game, runtime.worker_count(None))
    a_pass, _ = timed(partial(exact.measure, found.strategy, found.learner.transfers))
    ratio = solved.iterations * a_pass / ours
    # A quicker exact pass would lower this ratio, and be no regression.
    bench.speedup("Three seats, against an exact pass an iteration", ratio, can_regress=False)


def main(bench):
    tables(bench)
    against_exact_iterations(bench)
    peak = megabytes(f"lab.betting.preflop({STACKS}, bb_ante=1)")
    bench.megabytes("Memory: nine seats", peak, at_most=MOST_MEGABYTES)


if __name__ == "__main__":
    with Bench("raises") as bench:
        main(bench)
