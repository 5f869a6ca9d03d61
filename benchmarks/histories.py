"""Reading hand histories: against PokerKit's parser, and as a file grows tenfold."""

import io
import random
import sys
import tempfile
import warnings
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path

from _harness import Bench
from _timing import duration, in_new_process, in_turn, megabytes
from pokerkit import HandHistory

from pokerkit_lab import histories

sys.path.append(str(Path(__file__).parents[1]))
from tests.histories.dealing import at_random, play, write

TARGET = 8  # seconds for 10,000 hands
MOST_GROWTH = 15  # of time and of memory, for ten times the hands
AT_REST = "lab.histories.read(lab.histories.SAMPLE)"
READ = """
import time
started = time.perf_counter()
hands = lab.histories.read({!r})
print(time.perf_counter() - started, len(hands))
"""
rng = random.Random(0)


def as_in_a_tournament(state, deal, seat):
    """Three players in four fold before the flop, and otherwise they play at random."""
    may_fold = not deal.board and state.checking_or_calling_amount
    return "fold" if may_fold and rng.random() < 0.75 else at_random(rng)(state, deal, seat)


def hand(number, seats):
    """A hand among players who are all new every 50 hands."""
    names = [f"player {number // 50}.{seat}" for seat in range(seats)]
    stacks = [rng.randint(1000, 9000) for _ in names]
    return write(play(rng, names, stacks, as_in_a_tournament, ante=10), number=number)


def by_pokerkit(text):
    with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()):
        return list(HandHistory.from_pokerstars(text))


def cost(bench, texts, count):
    """The seconds and the megabytes that it takes to read a file of so many different hands."""
    numbered = (texts[n % len(texts)].replace("Hand #", f"Hand #{n}0", 1) for n in range(count))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        path.write_text("\n\n\n".join(numbered))
        printed, peak = in_new_process(AT_REST + READ.format(str(path)))
    seconds, hands = map(float, printed.split())
    bench.check(f"all {count:,} hands were read", hands == count)
    return seconds, peak - megabytes(AT_REST)


def measure(bench, seats, count=10_000):
    texts = [hand(number, seats) for number in range(count // 10)]
    hundred = "\n\n\n".join([*texts[:100], ""])
    histories.read(hundred)  # which compiles
    ours, theirs, _, parsed = in_turn(
        partial(histories.read, hundred), partial(by_pokerkit, hundred)
    )
    bench.speedup(f"{seats} seats, against PokerKit", theirs / ours)
    few = cost(bench, texts, count)
    bench.seconds(f"{seats} seats, {count:,} hands", few[0], at_most=TARGET)
    many = cost(bench, texts, 10 * count)
    for what, before, after in zip(("time", "memory"), few, many, strict=True):
        name = f"{seats} seats, {what} for ten times the hands"
        bench.growth(name, after / before, at_most=MOST_GROWTH)
    lines = sum(text.count("\n") for text in texts) / len(texts)
    costs = " | ".join(f"{duration(seconds)}, {memory:,.0f} MB" for seconds, memory in (few, many))
    print(f"| {seats} | {lines:.0f} | {costs} | {len(parsed)}% |", flush=True)


def main(bench):
    print("| Seats | Lines a hand | 10,000 hands | 100,000 hands | PokerKit reads |")
    print("|--:|--:|--:|--:|--:|")
    for seats in (3, 9):
        measure(bench, seats)


if __name__ == "__main__":
    with Bench("histories") as bench:
        main(bench)
