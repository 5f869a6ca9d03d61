"""Reading hand histories, against PokerKit's parser."""

import io
import random
import sys
import warnings
from contextlib import redirect_stderr
from pathlib import Path

from _timing import duration, finish, in_turn, timed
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


faults = {}
print("| Seats | Lines a hand | 10,000 hands | Time a hand, over that in 1,000 | PokerKit |")
print("|--:|--:|--:|--:|---|")
for seats in (3, 9):
    texts = [hand(number, seats) for number in range(1000)]
    thousand = "\n\n\n".join(texts)
    few, _ = timed(lambda text=thousand: histories.read(text))
    many, hands = timed(lambda text=thousand: histories.read("\n\n\n".join([text] * 10)))
    hundred = "\n\n\n".join([*texts[:100], ""])
    ours, theirs, _, parsed = in_turn(
        lambda text=hundred: histories.read(text), lambda text=hundred: by_pokerkit(text)
    )
    lines = sum(text.count("\n") for text in texts) / len(texts)
    peer = f"{theirs / ours:.1f} times as long, and reads {len(parsed)}%"
    print(f"| {seats} | {lines:.0f} | {duration(many)} | {many / few / 10:.2f} times | {peer} |")
    faults[f"{seats} seats: hands were lost"] = len(hands) != 10_000
    faults[f"{seats} seats: missed the target"] = many > TARGET
    faults[f"{seats} seats: growth is not linear"] = many > 15 * few

finish(faults)
