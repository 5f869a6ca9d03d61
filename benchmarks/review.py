"""Reviewing many hands: how long it takes, and how well the stated errors hold."""

import random
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from _harness import Bench
from _timing import duration, timed

from pokerkit_lab import histories
from pokerkit_lab.betting.table.calculate import game_of, read_rules, usual_tolerance
from pokerkit_lab.game.table import Table
from pokerkit_lab.histories.reviewing.model import SAMPLED_TOLERANCE
from pokerkit_lab.histories.reviewing.stages import Stages
from pokerkit_lab.solvers.table import solver
from pokerkit_lab.solvers.table.learner import Learner

sys.path.append(str(Path(__file__).parents[1]))
from tests.histories.sessions import by_rules_of_thumb

NEAR = 3  # big blinds from the best action; any further off is in no doubt
COMMON = 0.004  # of hands, in which a decision comes up
LEAST_HELD = 0.95  # the share of leads that a stated error claims to cover


def within_their_errors(stacks, **keywords):
    """[stage]: for each hand and near action, whether its lead is as a far finer solve finds it."""
    table = Table.read(stacks, **keywords)
    game = game_of(table, replace(read_rules(table.stakes, played="fold"), given=0))
    tolerance = usual_tolerance(len(stacks)) if len(stacks) <= 3 else SAMPLED_TOLERANCE
    stages = Stages(game, tolerance, seed=0, threads=2)
    finer = solver.solve(Learner.new(game), tolerance / 8, seed=1, threads=2)
    common = np.flatnonzero(stages.solution().learnt.chances > COMMON)
    held = ([], [])
    for node in np.intersect1d(common, np.hstack(game.choices)):
        rows = game.rows_at(node)
        arrives = game.reach(finer.strategy)[game.before[rows[0]]] > 0.05
        for is_fine, found in enumerate(held):
            worths = stages.worths(node, is_fine=is_fine)
            for best in range(len(rows)):
                leads = finer.values[rows] - finer.values[rows[best]]
                counts = arrives & (leads.max(axis=0) == 0) & (leads > -NEAR) & (leads < 0)
                errors = worths.solver_errors(best) + worths.model_errors(best)
                found += list((abs(worths.values - worths.values[best] - leads) <= errors)[counts])
    return held


def time_reviews(bench):
    histories.review_all(by_rules_of_thumb(2, 4), for_chips=True)  # to load the kernels
    sessions = {"100 hands, nine-handed": (by_rules_of_thumb(100), 600)}
    sessions |= {Path(path).name: (histories.read(path), 180) for path in sys.argv[1:]}
    print("| Hands | Decisions | With a verdict | Time |\n|---|--:|--:|--:|")
    for name, (hands, target) in sessions.items():
        taken, table = timed(partial(histories.review_all, hands))
        judged = (table.verdict != "").sum()
        print(f"| {name} | {len(table)} | {judged} | {duration(taken)} |", flush=True)
        bench.seconds(name, taken, at_most=target)
        bench.check(f"nine decisions in ten have a verdict: {name}", judged >= 0.9 * len(table))


def check_errors(bench):
    rng = random.Random(7)
    print("\n| Seats | Leads | Within their error: rough | Fine |")
    print("|---|--:|--:|--:|")
    for sizes in ((2, 2, 3, 3, 3, 3), (4, 5, 5, 6)):
        rough, fine = [], []
        for number, seats in enumerate(sizes):
            prizes = [place**-0.8 for place in range(1, seats)] if number % 2 else None
            stacks = [rng.randint(8, 40) for _ in range(seats)]
            first, second = within_their_errors(stacks, bb_ante=rng.choice([0, 1]), payouts=prizes)
            rough, fine = rough + first, fine + second
        name = f"{min(sizes)} to {max(sizes)}"
        print(f"| {name} | {len(fine):,} | {np.mean(rough):.1%} | {np.mean(fine):.1%} |")
        held = min(np.mean(rough), np.mean(fine))
        bench.check(f"the stated errors hold at {name} seats", held >= LEAST_HELD)


def main(bench):
    time_reviews(bench)
    check_errors(bench)


if __name__ == "__main__":
    with Bench("review") as bench:
        main(bench)
