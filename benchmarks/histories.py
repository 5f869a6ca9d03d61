"""Reading hand histories: against PokerKit's parser, and as a file grows tenfold."""

import io
import random
import sys
import tempfile
import warnings
from contextlib import redirect_stderr
from pathlib import Path

from _timing import duration, finish, in_turn, megabytes, timed
from pokerkit import HandHistory

from pokerkit_lab import histories

sys.path.append(str(Path(__file__).parents[1]))
from tests.histories.dealing import at_random, play, write

TARGET = 8  # seconds for 10,000 hands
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


def cost(texts, count, folder):
    """The seconds and the megabytes that it takes to read a file of so many different hands."""
    path = Path(folder, "hands.txt")
    numbered = (texts[n % len(texts)].replace("Hand #", f"Hand #{n}0", 1) for n in range(count))
    path.write_text("\n\n\n".join(numbered))
    seconds, hands = timed(lambda: len(histories.read(path)))
    faults[f"{count:,} hands: some were lost"] = hands != count
    at_rest = megabytes("lab.histories.read(lab.histories.SAMPLE)")
    return seconds, megabytes(f"lab.histories.read({str(path)!r})") - at_rest


faults = {}
print("| Seats | Lines a hand | 10,000 hands | 100,000 hands | PokerKit |")
print("|--:|--:|--:|--:|---|")
for seats in (3, 9):
    texts = [hand(number, seats) for number in range(1000)]
    hundred = "\n\n\n".join([*texts[:100], ""])
    ours, theirs, _, parsed = in_turn(
        lambda text=hundred: histories.read(text), lambda text=hundred: by_pokerkit(text)
    )
    with tempfile.TemporaryDirectory() as folder:
        few, many = (cost(texts, count, folder) for count in (10_000, 100_000))
    lines = sum(text.count("\n") for text in texts) / len(texts)
    costs = " | ".join(f"{duration(seconds)}, {memory:,.0f} MB" for seconds, memory in (few, many))
    peer = f"{theirs / ours:.1f} times as long, and reads {len(parsed)}%"
    print(f"| {seats} | {lines:.0f} | {costs} | {peer} |")
    faults[f"{seats} seats: missed the target"] = few[0] > TARGET
    faults[f"{seats} seats: time is not linear"] = many[0] > 15 * few[0]
    faults[f"{seats} seats: memory is not linear"] = many[1] > 15 * few[1]

finish(faults)
