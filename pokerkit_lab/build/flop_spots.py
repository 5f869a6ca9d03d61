"""The spots that the realisation model is fitted to, and those that it is tested on.

The two sets share no range and no flop. Each spot follows from its number alone.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from .._core.arrays import Floats
from ..boards import flops
from ..cards import mean_by_hand
from ..ranges import Range


class FlopSpot(NamedTuple):
    """One game to solve, for a pot of 1."""

    ranges: Floats  # [player, hand]: the weight of each of its combos
    ratio: float  # of the stack to the pot
    flop: str
    test: int  # its place in `TESTS`, or `FITTED`


class _Role(NamedTuple):
    """A kind of range: the top of an ordering, less a band of hands that mostly play otherwise."""

    widths: tuple[float, float]  # the least and the most, in per cent of all hands
    band: tuple[float, float]  # where it starts and about where it ends, as shares of the width
    most_kept: float  # the band's weight is drawn up to this, and then clipped to 1


FITTED = -1
_OPEN = _Role(widths=(12, 70), band=(0.15, 0.45), most_kept=2)
_DEFEND = _Role(widths=(30, 95), band=(0, 0.2), most_kept=0.6)
_CALL = _Role(widths=(8, 40), band=(0, 0.22), most_kept=0.8)
_THREE_BET = _Role(widths=(5, 30), band=(0.3, 0.65), most_kept=1.6)
_LIMP = _Role(widths=(50, 100), band=(0, 0.3), most_kept=1.2)
_CHECK = _Role(widths=(100, 100), band=(0, 0.3), most_kept=0.6)
_ANY = _Role(widths=(4, 100), band=(0, 0.3), most_kept=2)
_POLAR = _Role(widths=(15, 100), band=(0.12, 0.7), most_kept=0.4)
_TRAP = _Role(widths=(20, 100), band=(0.04, 0.4), most_kept=0.4)

# The first player's role, the second's, and the least and the most ratio.
_Pot: TypeAlias = tuple[_Role, _Role, tuple[float, float]]
_POTS = (
    (_DEFEND, _OPEN, (0.7, 20)),
    (_OPEN, _CALL, (0.7, 20)),
    (_THREE_BET, _CALL, (0.2, 6)),
    (_LIMP, _CHECK, (1.5, 20)),
    (_OPEN, _DEFEND, (0.7, 20)),
    (_CALL, _OPEN, (0.7, 20)),
    (_CALL, _THREE_BET, (0.2, 6)),
    (_CHECK, _LIMP, (1.5, 20)),
    (_ANY, _ANY, (0.2, 20)),
)
# Short stacks shove their middling hands, so they take the best and the worst to the flop.
_POLAR_POTS = (
    (_DEFEND, _POLAR, (0.7, 10)),
    (_POLAR, _CALL, (0.2, 6)),
    (_TRAP, _OPEN, (0.7, 20)),
    (_CALL, _POLAR, (0.2, 6)),
    (_POLAR, _DEFEND, (0.7, 10)),
    (_CHECK, _TRAP, (1.5, 20)),
    (_TRAP, _POLAR, (0.7, 10)),
)
_ORDERINGS = ("equity", "equity_squared", "four_handed", "full_ring")

# Ranges in the manner of a chart, which no ordering gives: the first's, the second's, the ratio.
_EARLY = "55+, A3s+, K9s+, Q9s+, J9s+, T9s, 98s, ATo+, KJo+"
_MIDDLE = "33+, A2s+, K7s+, Q9s+, J8s+, T8s+, 98s, 87s, A9o+, KTo+, QJo"
_LATE = "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 96s+, 85s+, 75s+, 65s, A2o+, K8o+, Q9o+, J9o+, T8o+"
_SUITED = "K2s+, Q2s+, J2s+, T2s+, 92s+, 84s+, 73s+, 63s+, 52s+, 42s+, 32s"
_WEAK = "Q2o+, J2o+, T2o+, 92o+, 82o+, 72o+, 62o+, 52o+, 42o+, 32o, 83s, 82s, 72s, 62s"
_DEFENCE = f"{_SUITED}, A9s-A2s, ATo-A2o, K5o+, Q7o+, J8o+, T7o+, 97o+, 86o+, 76o, 65o"
TESTS = {
    "big blind calls the button": (f"{_DEFENCE}, 66-22", _LATE, 5),
    "big blind calls an early open": (f"{_SUITED}, TT-22, AQs-A2s, AQo-A7o, KTo+, QTo+", _EARLY, 7),
    "big blind calls a short stack": (
        f"{_SUITED}, K4o+, Q7o+, J8o+, T8o+, 97o+, 87o, 76o",
        "88+, AJs+, A7s-A2s, K9s-K5s, Q9s-Q7s, J8s, AKo, A9o-A5o, KJo-K9o, QTo+, JTo",
        2.3,
    ),
    "button calls an open": (
        _MIDDLE,
        "TT-33, AQs-A4s, K9s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, AQo-ATo, KJo+, AA:0.3",
        5.5,
    ),
    "big blind calls the small blind": (_LATE, f"{_DEFENCE}, 77-22", 3.5),
    "small blind calls, deep": (
        "99-22, AJs-A2s, K8s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, AJo-A9o, KTo+, QJo",
        _MIDDLE,
        14,
    ),
    "big blind 3-bets": (
        "99+, AJs+, AQo+, A7o-A4o:0.4, K9o:0.4, T7s, 96s, J7s, K5s",
        "TT-44, AQs-A4s, K8s+, Q9s+, J9s+, T8s+, 98s, 87s, AJo-ATo, KJo+, AA:0.5",
        1.7,
    ),
    "button 3-bets": (
        "JJ-44, AQs-A8s, A5s, KTs+, QTs+, JTs, T9s, AQo-AJo, KQo, AA:0.4",
        "TT+, AQs+, A5s-A2s, K9s, K8s, AKo, AJo-ATo:0.5, KJo:0.5",
        2.2,
    ),
    "3-bet by a short stack": (
        "JJ+, AKs, AKo:0.5, A8o-A5o:0.3, KTo:0.3, K7s, Q8s",
        "88-55, AJs-A7s, K9s+, QTs+, JTs, T9s, AJo-ATo, KQo, AA",
        0.7,
    ),
    "small blind limps": (
        f"{_DEFENCE}, K4o-K2o, Q6o-Q2o, J7o-J4o, T6o, 96o, 54o, 22+:0.4",
        f"{_SUITED}, {_WEAK}, K9o-K2o, A7o-A2o:0.5",
        11,
    ),
    "button limps, heads-up": (
        f"{_SUITED}, {_WEAK}, KTo-K2o, A8o-A2o, A5s-A2s",
        f"{_DEFENCE}, K4o-K2o, Q6o-Q2o, J7o-J2o, T6o-T4o, 96o, 95o, 85o, 75o, 54o, JJ+:0.3",
        19,
    ),
    "small blind limps and calls": (
        "K2s+, Q4s+, J6s+, T6s+, 96s+, 85s+, 75s+, 64s+, 54s, A8o-A2o, K7o+, Q9o+, J9o+, T9o",
        "66+, A8s+, KTs+, QJs, ATo+, KQo, J5o-J2o:0.4, T5o-T2o:0.4, 95o-92o:0.4, Q4o-Q2o:0.4",
        3,
    ),
    "big blind calls a middle open": (f"{_DEFENCE}, 88-22, AJo", _MIDDLE, 8.5),
    "cutoff calls an early open": (
        _EARLY,
        "JJ-55, AQs-A9s, A5s, KTs+, QTs+, JTs, T9s, 98s:0.5, AQo, KQo:0.5, KK+:0.25",
        4.2,
    ),
    "small blind 3-bets": (
        "88+, ATs+, A5s, A4s, KTs+, QTs+, JTs, AJo+, KQo",
        "99-22, AJs-A2s, K7s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, AQo-ATo, KJo+, QJo",
        1.3,
    ),
    "button raises a short big blind": (
        f"{_SUITED}, K2o+, Q5o+, J7o+, T7o+, 97o+, 87o, A4o-A2o:0.5",
        "99+, ATs+, KQs, K7s-K4s, Q8s-Q5s, J7s, T7s, AQo+, A6o-A2o, K9o, K8o, Q9o, J9o, T9o",
        2.8,
    ),
    "small blind raises": (
        "77+, A7s+, K9s+, QTs+, A9o+, KTo+, J4s-J2s, T5s-T2s, 95s, K6o-K2o:0.5, Q7o-Q5o:0.5",
        f"{_SUITED}, A8s-A2s, A7o-A2o, K7o+, Q8o+, J8o+, T8o+, 98o, QQ+:0.4",
        6,
    ),
    "button calls an open, deep": (
        _LATE,
        "99-22, AJs-A6s, K9s+, Q9s+, J9s+, T8s+, 97s+, 86s+, 76s, 65s, 54s, AJo, KQo",
        17,
    ),
}

# Spots are numbered in three parts. First come rounds, each with a flop for each earlier test and
# then some spots to fit to; next, the polar spots to fit to; and last, the later tests. A spot's
# number seeds its solve, so new spots go at the end.
_ROUNDS = 16
_EARLIER_TESTS = 12
_FITTED_A_ROUND = 27
_ROUND = _EARLIER_TESTS + _FITTED_A_ROUND
_FIRST_POLAR = _ROUNDS * _ROUND
_FIRST_LATER = _FIRST_POLAR + 30 * len(_POLAR_POTS)
SPOTS = _FIRST_LATER + _ROUNDS * (len(TESTS) - _EARLIER_TESTS)
# Those that are also solved on every runout: one of each earlier test, spread over six rounds.
IN_FULL = sorted((-test % 6) * _ROUND + test for test in range(_EARLIER_TESTS))

_GOLDEN = (5**0.5 - 1) / 2  # steps of this size round a circle leave no large gap, however many


def spot(number: int) -> FlopSpot:
    """One of the `SPOTS`."""
    if number >= _FIRST_LATER:
        place, round_ = divmod(number - _FIRST_LATER, _ROUNDS)
        return _to_test(_EARLIER_TESTS + place, round_)
    if number >= _FIRST_POLAR:
        return _to_fit(number, _POLAR_POTS)
    round_, place = divmod(number, _ROUND)
    if place < _EARLIER_TESTS:
        return _to_test(place, round_)
    return _to_fit(round_ * _FITTED_A_ROUND + place - _EARLIER_TESTS, _POTS)


def _to_test(test: int, round_: int) -> FlopSpot:
    """Odd and even rounds are independent samples of the flops, so as to show their noise."""
    *texts, ratio = list(TESTS.values())[test]
    ranges = np.array([mean_by_hand(Range(text).weights) for text in texts])
    step, sample = divmod(round_, 2)
    start = np.random.default_rng([test, sample, 1]).random()
    return FlopSpot(ranges, ratio, _flop(start + step * _GOLDEN, for_tests=True), test)


def _to_fit(number: int, pots: Sequence[_Pot]) -> FlopSpot:
    rng = np.random.default_rng(number)
    *roles, ratios = pots[number % len(pots)]
    ranges = np.array([_draw(role, rng) for role in roles])
    ratio = np.expm1(rng.uniform(*np.log1p(ratios))).round(2)
    return FlopSpot(ranges, ratio, _flop(number * _GOLDEN, for_tests=False), FITTED)


def _draw(role: _Role, rng: np.random.Generator) -> Floats:
    """[hand]: a range of some kind."""
    ordering = str(rng.choice(_ORDERINGS))
    width = np.exp(rng.uniform(*np.log(role.widths)))
    start = role.band[0] * width
    end = role.band[1] * width * rng.uniform(0.6, 1.4)
    kept = np.clip(rng.uniform(-0.3, role.most_kept), 0, 1).round(1)

    def top(percent: float) -> Floats:
        return mean_by_hand(Range(f"{percent:.1f}%", ordering=ordering).weights)

    return np.asarray(top(width) - (1 - kept) * (top(end) - top(start)))


def _flop(quantile: float, *, for_tests: bool) -> str:
    """The flop so far through a list in which like is beside like. Whole turns do not count."""
    shares = _flop_shares(for_tests)
    return str(shares.index[int(shares.searchsorted(quantile % 1))])


@functools.cache
def _flop_shares(for_tests: bool) -> pd.Series:
    """The running share of the flops in one set. Every third flop is kept for the tests."""
    table = flops().set_index("flop")
    is_for_tests = np.arange(len(table)) % 3 == 0
    weights = table[is_for_tests == for_tests].sort_values("pairing", kind="stable").weight
    return pd.Series(weights.cumsum() / weights.sum())
