"""Rivers against postflop-solver, and against CFR+ on dense matrices, each on one thread."""

import json
from functools import partial
from pathlib import Path

import numpy as np
from _harness import Bench
from _peer import IS_HERE, SOURCE, postflop_solver, random_spots
from _timing import duration, in_new_process, timed

import pokerkit_lab as lab
from pokerkit_lab._core.algebra import one_thread

CASES = json.loads((Path(__file__).parents[1] / "tests/cases/betting.json").read_text())
# For the second to fourth spots: postflop-solver's seconds on another machine, and our targets.
POSTFLOP_SOLVER = (0.002, 0.022, 0.215)
TARGETS = (1, 2, 2.5)
TOLERANCE = 1e-3
TURNS = 3
NEW_SPOTS = 11
CHECKED_EVERY = 10  # iterations of CFR+
LARGEST = """
import time
sizes = {"bets": [0.25, 0.5, 0.75, 1, 1.5], "raises": [0.5, 0.75, 1.5]}
started = time.perf_counter()
lab.betting.river(["random"] * 2, board="Kh9h5c2d3h", pot=10, stack=900, **sizes)
print(time.perf_counter() - started)
"""


class DenseCfrPlus:
    """Alternating updates and linear averaging. All the endings go through two matrix products."""

    def __init__(self, game):
        tree, deal = game.tree, game.deal
        self.decisions = [
            (n, int(tree.player[n]), tree.children(n)) for n in tree.decisions.tolist()
        ]
        masks = [lab.cards.COMBO_MASKS[ours.combos] for ours in deal.holdings]
        weights = [ours.weights[: len(ours.combos)] for ours in deal.holdings]
        strengths = [ours.strengths[0, : len(ours.combos)].astype(int) for ours in deal.holdings]
        dealt = np.outer(*weights) * (np.bitwise_and.outer(*masks) == 0) / deal.total
        edge = dealt * np.sign(np.subtract.outer(*strengths))
        self.matrices = [(dealt.T, edge.T), (-dealt, -edge)]  # [player]: their hand, our hand
        self.regret, self.plan_sum = (
            [np.zeros((len(tree), len(own))) for own in weights] for _ in range(2)
        )
        self.endings = tree.endings
        self.chips = game.payoffs[0].fixed[tree.endings], game.payoffs[0].stakes[tree.endings]

    def strategy(self, player, after):
        positive = self.regret[player][after] + 1e-30
        return positive / positive.sum(axis=0)

    def plan(self, player):
        plan = np.ones_like(self.regret[player])
        for number, mover, after in self.decisions:
            plan[after] = plan[number] * (self.strategy(player, after) if mover == player else 1)
        return plan

    def walk_back(self, player, their_plan, *, learns):
        values = np.zeros_like(self.regret[player])
        for chips, matrix in zip(self.chips, self.matrices[player], strict=True):
            paying = self.endings[chips != 0]
            values[paying] += chips[chips != 0, None] * (their_plan[paying] @ matrix)
        for number, mover, after in reversed(self.decisions):
            if mover != player:
                values[number] = values[after].sum(axis=0)
            elif learns:
                values[number] = (self.strategy(player, after) * values[after]).sum(axis=0)
                regret = self.regret[player][after] + values[after] - values[number]
                self.regret[player][after] = np.maximum(regret, 0)
            else:
                values[number] = values[after].max(axis=0)
        return values[0].sum()

    def solve(self, tolerance):
        """The iterations taken, and the most that the first player can win against the second."""
        for iteration in range(1, 100_000):
            for player in (0, 1):
                their_plan = self.plan(1 - player)
                self.plan_sum[1 - player] += iteration * their_plan
                self.walk_back(player, their_plan, learns=True)
            if iteration % CHECKED_EVERY == 0:
                first, second = (total / total[0] for total in self.plan_sum)
                best = self.walk_back(0, second, learns=False)
                if best + self.walk_back(1, first, learns=False) <= tolerance:
                    break
        return iteration, best


@one_thread()
def by_dense_matrices(game, tolerance):
    return DenseCfrPlus(game).solve(tolerance)


def spot_of(case):
    return {name: value for name, value in case.items() if name not in ("game", "first_ev_between")}


def race(bench, spot, stored=None):
    """The peer's time and ours, taken in turn, and our answer."""
    times = []
    for _ in range(TURNS):
        peer = postflop_solver(spot, stored)
        ours, solved = timed(partial(lab.betting.river, **spot), 0.05)
        times.append((peer["seconds"], ours))
    if IS_HERE:
        error = abs(peer["ev"] - solved.ev).max()
        bench.check(f"postflop-solver agrees on {spot}", error <= 2 * solved.tolerance)
    return *np.median(times, axis=0), solved


def rivers(bench):
    print(SOURCE)
    print("| Nodes | postflop-solver | Ours | Iterations | numpy CFR+ | Its iterations |")
    print("|--:" * 6 + "|")
    for case, stored, target in zip(CASES[1:4], POSTFLOP_SOLVER, TARGETS, strict=True):
        spot = spot_of(case) | {"tolerance": TOLERANCE}
        lab.betting.river(**spot)  # to compile
        theirs, ours, solved = race(bench, spot, {"seconds": stored})
        dense = partial(by_dense_matrices, solved.game, solved.tolerance)
        in_numpy, (iterations, best) = timed(dense, 0.5)
        nodes = len(solved.game.tree)
        cells = [nodes, duration(theirs), duration(ours), solved.iterations]
        print(f"| {' | '.join(map(str, [*cells, duration(in_numpy), iterations]))} |", flush=True)

        name = f"{nodes} nodes"
        error = abs(best + case["pot"] / 2 - solved.ev[0])
        bench.check(f"CFR+ agrees on {name}", error <= 2 * solved.tolerance)
        bench.speedup(f"{name}, against CFR+ in numpy", in_numpy / ours)
        against = f"{name}, against postflop-solver"
        bench.speedup(against, theirs / ours, at_least=target, can_regress=IS_HERE)
        if IS_HERE:
            tree = {key: case[key] for key in ("stack", "bets", "raises")}
            races = [race(bench, each) for each in random_spots(NEW_SPOTS, 5, [tree], TOLERANCE)]
            median = np.median([theirs / ours for theirs, ours, _ in races])
            bench.speedup(f"{name}, on {NEW_SPOTS} random spots", median, at_least=target)


def other_work(bench):
    for case in CASES[5:]:
        call = partial(lab.betting.preflop, **spot_of(case), after_flop="check-down")
        call()
        seconds, solved = timed(call, 1)
        name = f"Preflop, checked down, {case['stack']} bb, {len(solved.game.tree)} nodes"
        bench.seconds(name, seconds, at_most=1)
    seconds, peak = in_new_process(LARGEST)
    bench.seconds("A river of 7,473 nodes, between any two cards", float(seconds))
    bench.megabytes("Memory: that river", peak)


if __name__ == "__main__":
    with Bench("betting") as bench:
        rivers(bench)
        other_work(bench)
