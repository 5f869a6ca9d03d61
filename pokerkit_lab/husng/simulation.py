"""Playing matches out, to check the equations.

To be a check, the kernel moves the chips by itself: it reads neither `stakes` nor `Rules.moves`.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.driver import Driver
from .._core.jit import inline, kernel
from .._core.rng import uniform
from ..cards import HAND_OF, HAND_SIZES
from ..dealer import deal_board, deal_combo, strength_with
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from ..pushfold.tree import ALL_IN, FOLD
from .game import Game
from .rules import BB, LOSE, SB, THEY_FOLD, TIE, WE_FOLD, WIN
from .strategies import Strategy

BY_LOT = -1  # as the first seat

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


class _Setup(NamedTuple):
    """A match, as the kernel needs it. Stacks and posts are in whole units, as in `Rules`."""

    start: int
    total: int
    posts: tuple[int, int]
    first_seat: int
    ours: Strategy
    theirs: Strategy
    ties: bool
    real_cards: bool
    # Without real cards: `Game.kind_of`, and `Game.odds` given our hand and cumulated by ending.
    kind_of: Ints
    cumulative_odds: Floats


class _Sums(NamedTuple):
    """Over matches."""

    won: int
    hands: float
    squared_hands: float


def simulate(
    game: Game,
    ours: Strategy,
    *,
    length: float,
    matches: int,
    first_seat: int,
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
        start=game.rules.start,
        total=game.rules.total,
        posts=game.rules.posts,
        first_seat=first_seat,
        ours=ours,
        theirs=game.opponent,
        ties=game.ties,
        real_cards=real_cards,
        kind_of=game.kind_of,
        cumulative_odds=game.odds.cumsum(axis=3) * (1326 / HAND_SIZES)[:, None],
    )

    def play(rng: Ints, count: int) -> _Sums:
        return _Sums(*_play(lookup_table(), setup, count, rng))

    driver = Driver("Playing matches", play, seed, workers)
    sums = driver.run(matches, runtime.CHUNK_SECONDS / seconds_a_match)
    # Half a win and half a loss are added, so that winning them all does not claim an error of 0.
    likely_win = (sums.won + 0.5) / (matches + 1)
    hands = sums.hands / matches
    variance_of_hands = max(sums.squared_hands / matches - hands**2, 0)
    return Simulation(
        win=sums.won / matches,
        stderr=math.sqrt(likely_win * (1 - likely_win) / matches),
        hands=hands,
        hands_stderr=math.sqrt(variance_of_hands / max(matches - 1, 1)),
        matches=matches,
    )


@kernel
def _play(table: Ints, setup: _Setup, matches: int, rng: Ints) -> tuple[int, float, float]:
    """The fields of `_Sums`."""
    deck = np.arange(52)
    won = 0
    all_hands = squared_hands = 0.0
    for _ in range(matches):
        stack = setup.start
        seat = setup.first_seat
        if seat == BY_LOT:
            seat = SB if uniform(rng) < 0.5 else BB
        hands = 0.0
        while 0 < stack < setup.total:
            if setup.real_cards:
                ending = _with_cards(table, setup, stack, seat, deck, rng)
            else:
                ending = _with_equities(setup, stack, seat, deck, rng)
            at_risk = min(stack, setup.total - stack)
            their_post = min(setup.posts[1 - seat], at_risk)
            our_post = min(setup.posts[seat], at_risk)
            stack += (at_risk, 0, -at_risk, their_post, -our_post)[ending]  # WIN, TIE, LOSE...
            seat = 1 - seat
            hands += 1
        if stack > 0:
            won += 1
        all_hands += hands
        squared_hands += hands**2
    return won, all_hands, squared_hands


@inline
def _with_cards(table: Ints, setup: _Setup, stack: int, seat: int, deck: Ints, rng: Ints) -> int:
    """The ending of a hand in which both players and the board get real cards."""
    ours = deal_combo(rng, deck, 52)
    theirs = deal_combo(rng, deck, 50)
    we_go = _goes_all_in(setup.ours, _state(stack, seat), ours, rng)
    they_go = _goes_all_in(setup.theirs, _state(setup.total - stack, 1 - seat), theirs, rng)
    if not we_go and (seat == SB or they_go):  # the small blind acts first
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
def _with_equities(setup: _Setup, stack: int, seat: int, deck: Ints, rng: Ints) -> int:
    """The ending of a hand in which we get cards, and the rest is drawn from their odds."""
    state = _state(stack, seat)
    ours = deal_combo(rng, deck, 52)
    action = ALL_IN if _goes_all_in(setup.ours, state, ours, rng) else FOLD
    kind = setup.kind_of[state]
    point = uniform(rng)
    for ending in range(WE_FOLD):
        if point < setup.cumulative_odds[kind, action, HAND_OF[ours], ending]:
            return ending
    return WE_FOLD


@inline
def _state(stack: int, seat: int) -> int:
    return 2 * (stack - 1) + seat


@inline
def _goes_all_in(strategy: Strategy, state: int, combo: int, rng: Ints) -> bool:
    return bool(uniform(rng) < strategy.rows[strategy.row_of[state], HAND_OF[combo]])
