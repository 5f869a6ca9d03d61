"""Playing matches out, to check the equations. The kernel moves the chips by the rules, not by their matrix."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import dealer
from .._core import rng, runtime
from .._core.arrays import Floats, Ints
from .._core.jit import inline, kernel
from ..cards import HAND_OF, HAND_SIZES
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from .game import Game
from .rules import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN
from .strategies import Strategy

_SECONDS_A_HAND = 5e-8
_LONGEST_MATCH = 1e7


@dataclass(frozen=True, repr=False)
class Simulation:
    """What happened in many matches."""

    win: float  #: share of them that we won
    stderr: float
    hands: float  #: their mean length
    hands_stderr: float
    matches: int

    def __repr__(self) -> str:
        won, length = f"{self.win:.2%} ± {self.stderr:.2%}", f"{self.hands:.2f} ± {self.hands_stderr:.2f}"
        return f"Won {won} of {self.matches:,} matches, in {length} hands each (± 1 s.e.)"


class _Play(NamedTuple):
    start: int
    total: int
    posts: tuple[int, int]
    ours: Strategy
    theirs: Strategy
    ties: bool
    kind_of: Ints
    odds: Floats  # given our hand, and summed along the endings. Only the simulator without cards reads it


def simulate(
    game: Game, ours: Strategy, length: float, matches: int, seat: int, cards: bool, seed: int, workers: int
) -> Simulation:
    """Play matches of this expected `length`, starting in a seat, or in either if it is -1."""
    if length > _LONGEST_MATCH:
        raise InputError(f"a match lasts {length:,.0f} hands on average, too many to simulate; play more hands")
    runtime.refuse_if_long(matches * length * _SECONDS_A_HAND, "the simulation", "ask for fewer matches")
    rules, table = game.rules, lookup_table()
    odds = game.odds.cumsum(axis=3) * (1326 / HAND_SIZES)[:, None]
    play = _Play(rules.start, rules.total, rules.posts, ours, game.opponent, game.ties, game.kind_of, odds)

    def work(some: slice) -> Floats:
        with rng.stream(seed, some.start) as luck:
            return _play(table, play, seat, cards, some.stop - some.start, luck)

    jobs = runtime.spans(matches, runtime.CHUNK_SECONDS / _SECONDS_A_HAND / length)
    win, hands, squares = (runtime.total(runtime.run("Playing matches", work, jobs, workers)) / matches).tolist()
    doubt = (win * matches + 0.5) / (matches + 1)  # so that winning them all does not claim an error of 0
    spread = max(squares - hands**2, 0) / max(matches - 1, 1)
    return Simulation(win, (doubt * (1 - doubt) / matches) ** 0.5, hands, spread**0.5, matches)


@inline
def _goes_in(strategy: Strategy, state: int, combo: int, luck: Ints) -> bool:
    return bool(rng.uniform(luck) < strategy.rows[strategy.row_of[state], HAND_OF[combo]])


@inline
def _with_cards(table: Ints, play: _Play, stack: int, seat: int, deck: Ints, luck: Ints) -> int:
    ours, theirs = dealer.deal_combo(luck, deck, 0), dealer.deal_combo(luck, deck, 1)
    we_go = _goes_in(play.ours, 2 * (stack - 1) + seat, ours, luck)
    they_go = _goes_in(play.theirs, 2 * (play.total - stack - 1) + 1 - seat, theirs, luck)
    if not (we_go and they_go):  # the small blind acts first
        return WE_FOLD if not we_go and (seat == 1 or they_go) else THEY_FOLD
    key, board = dealer.deal_board(luck, deck, 2)
    lead = dealer.strength_with(table, key, board, ours) - dealer.strength_with(table, key, board, theirs)
    if lead == 0:
        return TIE if play.ties else WIN if rng.uniform(luck) < 0.5 else LOSE
    return WIN if lead > 0 else LOSE


@inline
def _with_equities(play: _Play, stack: int, seat: int, deck: Ints, luck: Ints) -> int:
    state, ours = 2 * (stack - 1) + seat, dealer.deal_combo(luck, deck, 0)
    action, point = 1 if _goes_in(play.ours, state, ours, luck) else 0, rng.uniform(luck)
    ending = 0
    while ending < WE_FOLD and point >= play.odds[play.kind_of[state], action, HAND_OF[ours], ending]:
        ending += 1
    return ending


@kernel
def _play(table: Ints, play: _Play, first_seat: int, cards: bool, matches: int, luck: Ints) -> Floats:
    """Matches won, and the sums of their lengths and of the squares of those."""
    out, deck = np.zeros(3), np.arange(52)
    for _ in range(matches):
        stack, hands = play.start, 0.0
        seat = first_seat if first_seat >= 0 else 1 if rng.uniform(luck) < 0.5 else 0
        while 0 < stack < play.total:
            if cards:
                ending = _with_cards(table, play, stack, seat, deck, luck)
            else:
                ending = _with_equities(play, stack, seat, deck, luck)
            short = min(stack, play.total - stack)
            stack += (short, 0, -short, min(play.posts[1 - seat], short), -min(play.posts[seat], short))[ending]
            seat, hands = 1 - seat, hands + 1
        out[0] += stack > 0
        out[1] += hands
        out[2] += hands**2
    return out
