"""The match against a shover: the two optimisers, growth with the stack, and the simulators."""

from functools import partial

from _harness import Bench
from _timing import timed

from pokerkit_lab import husng


def main(bench):
    match = husng.solve(75)
    a_chip = {}
    for n in (200, 1000, 10_000):
        seconds, _ = timed(partial(husng.solve, n))
        bench.seconds(f"Policy iteration, n = {n:,}", seconds)
        a_chip[n] = seconds / n
    bench.growth("Time a chip, from n = 200 to 10,000", a_chip[10_000] / a_chip[200], at_most=2)

    search, found = timed(partial(husng.solve, 200, ties=False, method="coordinate-search"))
    plain, best = timed(partial(husng.solve, 200, ties=False))
    bench.speedup("Against coordinate search, n = 200, no ties", search / plain, at_least=100)
    bench.check("the optimisers agree", abs(found.chance - best.chance) <= 1e-10)

    for deal in ("cards", "equity"):
        match.simulate(10, deal=deal)  # which compiles
        seconds, _ = timed(partial(match.simulate, 100_000, deal=deal, workers=1))
        bench.seconds(f"100,000 matches at n = 75, by {deal}", seconds)


if __name__ == "__main__":
    with Bench("match") as bench:
        main(bench)
