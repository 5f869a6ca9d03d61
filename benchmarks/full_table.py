"""The sampled push/fold solver: its times and memory, and its deals beside plain sampling."""

import numba
import numpy as np
from _harness import Bench
from _timing import duration, megabytes, timed

import pokerkit_lab as lab
from pokerkit_lab._core.rng import stream, uniform
from pokerkit_lab.cards import HAND_OF
from pokerkit_lab.dealer import deal_board, deal_combo, strength_with
from pokerkit_lab.evaluator.lookup import lookup_table
from pokerkit_lab.solvers.sampled import endings, sampler
from pokerkit_lab.solvers.sampled.heap import by_node, nodes_for

NINE = {"stacks": [10] * 9, "bb_ante": 1}
SIX = {"stacks": [14, 7, 22, 4, 11, 18], "ante": 0.125, "payouts": [33, 23, 16, 12, 9, 7]}
CHANGED = SIX | {"stacks": [14, 7, 22, 4, 13, 18]}
FINAL = {"stacks": [12, 8, 20, 10, 6, 15, 9, 14, 11], "bb_ante": 1, "payouts": [500, 300, 200]}
FIELD = {"payouts": 1000 / np.arange(1, 30), "field": lab.pushfold.plausible_field(40, 800)}
TEN = {"stacks": [*FINAL["stacks"], 30]}
MOST_MEGABYTES = 1000
BATCHES = 16


def solver_of(spot, big_blinds=0.005, **options):
    tolerance = big_blinds * lab.pushfold.big_blind_worth(**spot)
    return lambda: lab.pushfold.solve(**spot, tolerance=tolerance, **options)


def time_solves(bench):
    six = solver_of(SIX)()
    solver_of(SIX | FIELD, 0.1)()  # so that everything is compiled
    work = {  # each with its target, in seconds
        "Nine seats at 10 bb": (solver_of(NINE), 5),
        "The same, to 0.002 bb": (solver_of(NINE, 0.002), None),
        "Six seats, unequal, with prizes": (solver_of(SIX), 5),
        "The same with one stack changed, and `start=`": (solver_of(CHANGED, start=six), 2.5),
        "Ten seats, with prizes and 40 more players": (solver_of(FINAL | FIELD | TEN), None),
        "Rough, to 0.1 bb: nine seats with prizes": (solver_of(FINAL, 0.1), 2),
        "Rough, at ten seats": (solver_of(FINAL | TEN, 0.1), 2),
        "Rough, at nine seats with 40 more players": (solver_of(FINAL | FIELD, 0.1), None),
        "Rough, at ten seats with 40 more players": (solver_of(FINAL | FIELD | TEN, 0.1), 2),
    }
    print("| Work | Time | Exploitability (bb) |\n|---|--:|--:|")
    for name, (solve, target) in work.items():
        seconds, solved = timed(solve, seconds=6)
        below, above = np.divide(solved.exploitability_bounds, solved.table.big_blind_worth)
        print(f"| {name} | {duration(seconds)} | {below:.4f} to {above:.4f} |", flush=True)
        bench.seconds(name, seconds, at_most=target)
        bench.check(f"the solve converged: {name}", solved.converged)


@numba.njit
def one_hand_a_seat(lookup, prices, frequencies, deals, rng):
    """The peer: in each deal every seat tries both actions, with the one hand that it was dealt."""
    players = len(prices.turns)
    gains, weights = np.zeros(frequencies.shape), np.zeros(frequencies.shape)
    deck = np.arange(52)
    hands, dice = np.zeros(players, np.int64), np.zeros(players)
    strengths = np.zeros(players, np.int64)  # [turn]
    for _ in range(deals):
        key, board = deal_board(rng, deck, 52, 5)
        for seat in range(players):
            combo = deal_combo(rng, deck, 47 - 2 * seat)
            hands[seat], dice[seat] = HAND_OF[combo], uniform(rng)
            strengths[prices.turns[seat]] = strength_with(lookup, key, board, combo)
        node, all_in = 1, 0
        for hero in range(players):
            for action in range(2):
                later, shown = 2 * node + action, all_in | action << prices.turns[hero]
                for seat in range(hero + 1, players):
                    plays = dice[seat] < frequencies[later, hands[seat]]
                    later, shown = 2 * later + plays, shown | plays << prices.turns[seat]
                payoff = prices.payoffs[hero, endings.ending_of(shown, strengths)]
                gains[node, hands[hero]] += payoff if action else -payoff
            weights[node, hands[hero]] += 1
            plays = dice[hero] < frequencies[node, hands[hero]]
            node, all_in = 2 * node + plays, all_in | plays << prices.turns[hero]
    return gains, weights


def race_plain_sampling(bench):
    """One thread each. The error is that of a gain, weighted by how often its decision comes up."""
    solved = solver_of(NINE, 0.02)()
    prices = endings.prices_of(solved.table, 2)
    frequencies = by_node(solved.strategy.to_numpy().T, 9)
    common = solved.reach.to_numpy() > 1e-3  # plain sampling would leave the rest with gaps
    nodes, reach = nodes_for(9)[common], solved.reach.to_numpy()[common]
    is_a_decision = np.isin(range(512), nodes_for(9))
    wanted = 4000 * sampler.allocation(frequencies, is_a_decision)
    deals = sampler.to_begin(frequencies, wanted).round().astype(int)
    plain_deals = 2_000_000

    def plain(batch):
        with stream(0, batch) as rng:
            return one_hand_a_seat(lookup_table(), prices, frequencies, plain_deals, rng)

    def ours(batch):
        return sampler.sample(prices, frequencies, is_a_decision, deals, (1, batch))

    plain(0)
    print("\n| Sampling | Deals a second | Time to an error of 0.05 bb |\n|---|--:|--:|")
    needed, means = [], []
    for name, play, count in [("One hand a seat", plain, plain_deals), ("Ours", ours, deals.sum())]:
        seconds, batches = timed(lambda play=play: list(map(play, range(BATCHES))), seconds=1e-9)
        gains, weights = np.moveaxis(batches, 1, 0)[:, :, nodes]  # each [batch, decision, hand]
        total = np.maximum(weights.sum(axis=0), 1)
        mean = gains.sum(axis=0) / total
        variance = BATCHES * (gains - mean * weights).var(axis=0, ddof=1) / total**2
        mean_variance = np.average(np.average(variance, 1, np.bincount(HAND_OF)), weights=reach)
        needed.append(seconds * mean_variance / 0.05**2)
        means.append(np.average(mean.mean(axis=1), weights=reach))
        print(f"| {name} | {BATCHES * count / seconds:,.0f} | {duration(needed[-1])} |")
    bench.speedup("To the same error, against one hand a seat", needed[0] / needed[1])
    bench.check("the two samplers' gains agree", abs(means[0] - means[1]) <= 0.02)


def main(bench):
    time_solves(bench)
    race_plain_sampling(bench)
    ten_seats = "[12, 8, 20, 10, 6, 15, 9, 14, 11, 30], payouts=[5, 3, 2], bounties=[1] * 10"
    peak = megabytes(f"lab.pushfold.solve({ten_seats})")
    bench.megabytes("Memory: ten seats with prizes and bounties", peak, at_most=MOST_MEGABYTES)


if __name__ == "__main__":
    with Bench("full_table") as bench:
        main(bench)
