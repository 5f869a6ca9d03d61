"""The match against a shover: the two optimisers, growth with the stack, and the simulators."""

from _timing import duration, finish, timed

from pokerkit_lab import husng

match = husng.solve(75)
match.simulate(10)
times = {n: timed(lambda n=n: husng.solve(n))[0] for n in (200, 1000, 10_000)}
search, found = timed(lambda: husng.solve(200, ties=False, method="coordinate-search"))
plain, best = timed(lambda: husng.solve(200, ties=False))

print("| Work | Time | Ratio |\n|---|--:|---|")
for n, seconds in times.items():
    a_chip = seconds / n / (times[200] / 200)
    print(f"| Policy iteration, n = {n:,} | {duration(seconds)} | {a_chip:.1f} a chip |")
slower = f"{search / plain:.0f} times policy iteration"
print(f"| Coordinate search, n = 200, no ties | {duration(search)} | {slower} |")
for deal in ("cards", "equity"):
    seconds, _ = timed(lambda deal=deal: match.simulate(100_000, deal=deal, workers=1))
    print(f"| 100,000 matches at n = 75, by {deal} | {duration(seconds)} | |")
finish(
    {
        "the optimisers differ": abs(found.chance - best.chance) > 1e-10,
        "policy iteration is not 100 times quicker": search < 100 * plain,
        "growth is not nearly linear": times[10_000] > 2 * 50 * times[200],
    }
)
