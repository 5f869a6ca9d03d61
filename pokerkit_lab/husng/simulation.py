"""Playing matches out, to check the equations."""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.driver import Driver
from .._core.jit import inline, kernel
from .._core.rng import uniform
from .._views.columns import Quantity, describe
from ..cards import HAND_OF, HAND_SIZES
from ..dealer import deal_board, deal_combo, strength_with
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from ..game.push_fold import ALL_IN, FOLD
from .process import DecisionProcess
from .states import LOSE, SB, THEY_FOLD, TIE, WE_FOLD, WIN
from .strategies import MatchStrategy

_SECONDS_A_HAND = 5e-8
_LONGEST_MATCH = 1e7  # in hands, on average: a match cannot be interrupted


@dataclass(frozen=True, repr=False)
class Simulation:
    """What happened in many matches.

    Attributes
    ----------
    win, stderr
        The share of them that we won, and its standard error.
    hands, hands_stderr
        Their mean length in hands, and its standard error.
    matches
        The number played.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> played = lab.husng.solve(75).simulate(40_000)
    >>> round(played.win, 1), round(played.stderr, 3)
    (0.6, 0.002)
    """

    win: float
    stderr: float
    hands: float
    hands_stderr: float
    matches: int

    def __repr__(self) -> str:
        won = f"{self.win:.2%} ± {self.stderr:.2%}"
        length = f"{self.hands:.2f} ± {self.hands_stderr:.2f}"
        return f"Won {won} of {self.matches:,} matches, in {length} hands each (± 1 s.e.)"

    def _printed(self) -> pd.DataFrame:
        return describe(
            pd.DataFrame({"won": [self.win], "hands": [self.hands]}),
            f"The results of {self.matches:,} simulated matches",
            won=Quantity(stderr=pd.Series([self.stderr])),
            hands=Quantity(name="Mean length", unit="hands", stderr=pd.Series([self.hands_stderr])),
        )


class _Setup(NamedTuple):
    """A match, as the kernel needs it."""

    starts: Ints  # the states from which the first is drawn
    moves: Ints  # as in `States`
    ours: MatchStrategy
    theirs: MatchStrategy
    ties: bool
    real_cards: bool
    # Without real cards: the process's `kind_of`, and its `odds` given our hand, cumulated.
    kind_of: Ints
    cumulative_odds: Floats


def simulate(
    process: DecisionProcess,
    ours: MatchStrategy,
    *,
    length: float,
    matches: int,
    starts: Ints,
    real_cards: bool,
    seed: int,
    workers: int,
) -> Simulation:
    """Play matches whose expected `length`, in hands, is known."""
    if length > _LONGEST_MATCH:
        raise InputError(
            f"a match lasts {length:,.0f} hands on average, too many to simulate; play more hands"
        )
    seconds_a_match = length * _SECONDS_A_HAND
    runtime.refuse_if_long(matches * seconds_a_match, "the simulation", "ask for fewer matches")
    setup = _Setup(
        starts=starts,
        moves=process.states.moves,
        ours=ours,
        theirs=process.opponent,
        ties=process.ties,
        real_cards=real_cards,
        kind_of=process.kind_of,
        cumulative_odds=process.odds.cumsum(axis=3) * (1326 / HAND_SIZES)[:, None],
    )
    driver = Driver("Playing matches", partial(_play, lookup_table(), setup), seed, workers)
    sums = driver.run(matches, runtime.CHUNK_SECONDS / seconds_a_match)
    win, hands, squared_hands = (sums / matches).tolist()
    # Half a win and half a loss are added, so that winning them all does not claim an error of 0.
    likely_win = (win * matches + 0.5) / (matches + 1)
    variance_of_hands = max(squared_hands - hands**2, 0)
    return Simulation(
        win=win,
        stderr=math.sqrt(likely_win * (1 - likely_win) / matches),
        hands=hands,
        hands_stderr=math.sqrt(variance_of_hands / max(matches - 1, 1)),
        matches=matches,
    )


@kernel
def _play(table: Ints, setup: _Setup, rng: Ints, matches: int) -> Floats:
    """Three sums over the matches: of those won, of their lengths, and of the squares of those."""
    deck = np.arange(52)
    lost = len(setup.moves)
    sums = np.zeros(3)
    for _ in range(matches):
        state = setup.starts[int(uniform(rng) * len(setup.starts))]
        hands = 0.0
        while state < lost:
            if setup.real_cards:
                ending = _with_cards(table, setup, state, deck, rng)
            else:
                ending = _with_equities(setup, state, deck, rng)
            state = setup.moves[state, ending]
            hands += 1
        if state != lost:
            sums[0] += 1
        sums[1] += hands
        sums[2] += hands**2
    return sums


@inline
def _with_cards(table: Ints, setup: _Setup, state: int, deck: Ints, rng: Ints) -> int:
    """The ending of a hand in which both players and the board get real cards."""
    ours = deal_combo(rng, deck, 52)
    theirs = deal_combo(rng, deck, 50)
    we_go = _goes_all_in(setup.ours, state, ours, rng)
    they_go = _goes_all_in(setup.theirs, len(setup.moves) - 1 - state, theirs, rng)
    if not we_go and (state % 2 == SB or they_go):  # the small blind acts first
        return WE_FOLD
    if not they_go:
        return THEY_FOLD
    key, mask = deal_board(rng, deck, 48, 5)
    lead = strength_with(table, key, mask, ours) - strength_with(table, key, mask, theirs)
    if lead != 0:
        return WIN if lead > 0 else LOSE
    if setup.ties:
        return TIE
    return WIN if uniform(rng) < 0.5 else LOSE


@inline
def _with_equities(setup: _Setup, state: int, deck: Ints, rng: Ints) -> int:
    """The ending of a hand in which we get cards, and the rest is drawn from their odds."""
    ours = deal_combo(rng, deck, 52)
    action = ALL_IN if _goes_all_in(setup.ours, state, ours, rng) else FOLD
    kind = setup.kind_of[state]
    point = uniform(rng)
    for ending in range(WE_FOLD):
        if point < setup.cumulative_odds[kind, action, HAND_OF[ours], ending]:
            return ending
    return WE_FOLD


@inline
def _goes_all_in(strategy: MatchStrategy, state: int, combo: int, rng: Ints) -> bool:
    return bool(uniform(rng) < strategy.rows[strategy.row_of[state], HAND_OF[combo]])
