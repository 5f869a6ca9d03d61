"""Race against OMPEval, through PyPI's `pokerfast`: one thread each, warm, in one run.

Every timed call starts from text. The package remembers which combos a term such as `TT+` names,
and keeps no answers between calls.
"""

import argparse
import ctypes
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

import numpy as np
from _harness import Bench
from _timing import another_core_busy, duration, in_turn
from pokerfast import equity as peer

import pokerkit_lab as lab

A = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
B = "55+,A8s+,KTs+,AJo+,KQo"
C = "22+,A2s+,K2s+,Q8s+,J8s+,T8s+,98s,87s,76s,65s,A2o+,K9o+,QTo+,JTo"
SIX = [A, B, C, "22+,A2s+,KTs+,ATo+", "TT+,AQs+,AQo+", "random"]
LETTERS = {A: "A", B: "B", C: "C"}
STDERR = 1e-4


class Race(NamedTuple):
    ranges: list[str]
    board: str = ""
    dead: str = ""
    sampled: bool = False
    target: float = 1.0
    is_busy: bool = False

    @property
    def name(self) -> str:
        players = " v ".join(LETTERS.get(text, f"`{text}`") for text in self.ranges)
        where = f" on {self.board}" if self.board else ", preflop"
        if self.dead:
            where += f", dead {self.dead}"
        if self.sampled:
            where += ", sampled"
        if self.is_busy:
            where += ", with the other core busy"
        return players + where


RACES = [
    Race(["AA", "KK"], target=10),
    Race([A, B], target=2000),
    Race([A, B], dead="Ks7d", target=3),
    Race(["TT+,AQs+,AQo+", "QQ+,AK", "TT"], target=100),
    Race(["AhKh", "QsQd", "7c7d", "JcTc"]),
    Race([A, B], "2h5h7h", target=15),
    Race(["random", "random"], "2h5h7h", target=100),
    Race([A, B, C], "2h5h7h", target=100),
    Race(["QQ+,AK", "JJ+,AQs+", "22+", "T9s,98s"], "Jc7d2h", target=2),
    Race(SIX, sampled=True, target=2),
    Race(SIX, sampled=True, target=2, is_busy=True),
    Race(["AKs"] + ["random"] * 5, sampled=True, target=2.5),
    # No two suits are alike on this flop, so no board can stand for another.
    Race([A, B], "Jc7d2h", target=15),
    Race(["random", "random"], "Jc7d2h", target=100),
    Race([A, B, C], "Jc7d2h", target=100),
    # Other textures. High cards block more of the ranges, which spares the peer more than us.
    Race([A, B], "Ts9s4d", target=15),
    Race([A, B], "KsKd8s", target=15),
    Race([B, C], "AhKhQh", target=15),
    Race(["TT+,AQs+,AKo", "JJ+,AK"], "Ts9s4d"),
]


def race_equity(race):
    """Both sides' seconds, and whether they agree."""
    method = "monte-carlo" if race.sampled else "exact"

    cards = {"board": race.board, "dead": race.dead}
    exact = not race.sampled

    def ours():
        return lab.equity(race.ranges, **cards, method=method, stderr=STDERR, workers=1)

    def peers():
        return peer.equity(race.ranges, race.board, race.dead, exact=exact, stdev=STDERR, threads=1)

    ours()
    with another_core_busy() if race.is_busy else nullcontext():
        our_time, peer_time, result, theirs = in_turn(ours, peers)
    # The peer stops on its first player's error, and its other players' can be about twice that.
    tolerance = 1e-9 if exact else 10 * STDERR
    return peer_time, our_time, np.abs(result.equity - theirs).max() < tolerance


def race_evaluator(dtype, count=4_000_000):
    """The same, for random seven-card hands. The peer's C function gets bytes made beforehand."""
    rng = np.random.default_rng(0)
    hands = rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (count, 1)), axis=1)[:, :7].copy()
    raw = hands.tobytes()
    hands = hands.astype(dtype)
    theirs = np.empty(count, dtype=np.uint16)
    evaluate = peer._load().pf_evaluate
    out = theirs.ctypes.data_as(ctypes.POINTER(ctypes.c_uint16))
    lab.evaluate_many(hands[:10])
    our_time, peer_time, ours, _ = in_turn(
        lambda: lab.evaluate_many(hands, workers=1), lambda: evaluate(raw, count, 7, out)
    )
    # The two scales of strength differ, so compare places in the order.
    places = [np.unique(values, return_inverse=True)[1] for values in (ours, theirs)]
    return peer_time, our_time, np.array_equal(*places)


def main(bench):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the rows whose name has this text")
    only = parser.parse_args().only
    rows = [
        (f"4 million seven-card hands, as `{dtype}`", target, partial(race_evaluator, dtype))
        for dtype, target in (("uint8", 2), ("int64", 1))
    ]
    rows += [(race.name, race.target, partial(race_equity, race)) for race in RACES]
    print("| Work | OMPEval | pokerkit_lab |\n|---|--:|--:|")
    for name, target, run in rows:
        if only in name:
            peer_time, our_time, agree = run()
            print(f"| {name} | {duration(peer_time)} | {duration(our_time)} |", flush=True)
            bench.speedup(name, peer_time / our_time, at_least=target)
            bench.check(f"the answers agree: {name}", agree)


if __name__ == "__main__":
    with Bench("race") as bench:
        main(bench)
