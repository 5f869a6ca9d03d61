"""ICM in large fields, beside sampling the same race of clocks with numpy."""

from functools import partial

import numpy as np
from _harness import Bench
from _timing import duration, in_turn, megabytes

import pokerkit_lab as lab

TARGET_SECONDS = {(1000, 150): 1, (10_000, 1500): 30, (10_000, 10_000): None}
FIELD_TARGET_SECONDS = {(1000, 150): 1, (10_000, 1500): None}  # that the field may add
MOST_MEGABYTES = 500
RACES = 10_000
TABLE = [12, 6, 25]


def tournament(players, paid):
    """Stacks that all differ, and a prize of 100,000 / k for place k."""
    return lab.pushfold.plausible_field(players, 25 * players), 100_000 / np.arange(1, paid + 1)


def sampled(stacks, prizes):
    rng = np.random.default_rng(0)
    won = np.zeros(len(stacks))
    for _ in range(RACES):
        rings_at = rng.standard_exponential(len(stacks)) / stacks
        won[np.argsort(rings_at)[: len(prizes)]] += prizes
    return won / RACES


def every_player(bench):
    print(f"| Players | Paid | `lab.icm` | {RACES:,} sampled races | Ratio | Their typical error |")
    print("|--:|--:|--:|--:|--:|--:|")
    for (players, paid), target in TARGET_SECONDS.items():
        spot = tournament(players, paid)
        ours, theirs, exact, rough = in_turn(partial(lab.icm, *spot), partial(sampled, *spot))
        error = np.median(abs(rough / exact - 1))
        times = f"{duration(ours)} | {duration(theirs)} | {theirs / ours:.1f}"
        print(f"| {players:,} | {paid:,} | {times} | {error:.0%} |", flush=True)
        name = f"{players:,} players, {paid:,} paid"
        bench.seconds(name, ours, at_most=target)
        bench.check(f"no money is lost: {name}", abs(exact.sum() / spot[1].sum() - 1) <= 1e-12)

    used = megabytes("lab.icm(range(1, 10_001), range(1500, 0, -1))")
    bench.megabytes("Memory: 10,000 players, 1,500 paid", used, at_most=MOST_MEGABYTES)


def solving(bench):
    print("\n| Players | Paid | Three-handed solve, with the field | Without it | Ratio |")
    print("|--:|--:|--:|--:|--:|")
    for (players, paid), target in FIELD_TARGET_SECONDS.items():
        stacks, prizes = tournament(players, paid)
        solve = partial(lab.pushfold.solve, TABLE, payouts=prizes)
        alone = partial(solve, players_left=len(TABLE))
        with_field, without, solved, _ = in_turn(partial(solve, field=stacks[3:]), alone)
        times = f"{duration(with_field)} | {duration(without)} | {with_field / without:.2f}"
        print(f"| {players:,} | {paid:,} | {times} |", flush=True)
        name = f"Three-handed, in a field of {players:,}"
        bench.seconds(name, with_field, at_most=target and without + target)
        bench.check(f"the solve converged: {name}", solved.converged)


def main(bench):
    lab.icm([1] * 11, [1])  # compiles
    every_player(bench)
    lab.pushfold.solve(TABLE)  # loads the three-way table
    solving(bench)


if __name__ == "__main__":
    with Bench("icm") as bench:
        main(bench)
