"""The ways that a hand can end, at a table of any size, each as one number.

Ten hands can finish in a hundred million orders, but most of an order moves no chips. A player who
is beaten by a deeper stack wins nothing, since that stack is in every pot that they are in. So go
round the table from the deepest stack to the shortest, and note only how each seat compares with
the best hand so far: it has folded, is beaten, ties, or takes the lead. That is one digit in base 4
for each seat, and the number that they spell is the *ending*. It fixes who wins every pot.

A seat's place in that round is its *turn*, and the digit of turn t is worth 4**t. For example, let
all three players be all-in, with the shortest stack best and the deepest second. The digits are
"leads, is beaten, leads", so the ending is 3 + 1 * 4 + 3 * 16 = 55.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints, Singles
from ..._core.flags import pop_flag
from ..._core.jit import inline, wide
from ...game.posting import Stakes
from ...game.settlement import FOLDED, Outcome, settle
from ...game.table import Table

_FOLDS, _IS_BEATEN, _TIES, _LEADS = range(4)
_BITS_A_DIGIT = 2
_ENDINGS_A_CHUNK = 2048


class Prices(NamedTuple):
    """What each ending pays: all that the kernel knows of a table."""

    turns: Ints  # [seat]
    payoffs: Singles  # [seat, ending]: in big blinds or their worth


def count(players: int) -> int:
    """Every ending is below this."""
    return 1 << (_BITS_A_DIGIT * players)


def turns(stakes: Stakes) -> Ints:
    """[seat]: the turn of each player who acts, from 0 for the deepest."""
    deepest_first = np.argsort(-stakes.all_in[: stakes.players], kind="stable")
    return np.argsort(deepest_first)


@inline
def ending_of(all_in: int, strengths: Ints) -> int:
    """The ending, from a bit for each turn that is all-in, and their `strengths`, [turn]."""
    ending = 0
    best = -1
    while all_in:
        turn, all_in = pop_flag(all_in)
        strength = wide(strengths[np.uint64(turn)])
        digit = _IS_BEATEN + wide(strength >= best) + wide(strength > best)
        ending |= digit << (_BITS_A_DIGIT * turn)
        best = max(best, strength)
    return int(ending)


def possible(players: int) -> Ints:
    """The endings that can happen: those in which the first player who is all-in takes the lead."""
    by_first = [
        np.arange(_LEADS * count(first), count(players), count(first + 1))
        for first in range(players)
    ]
    return np.concatenate(by_first)


def outcomes(stakes: Stakes, endings: Ints) -> Outcome:
    """[ending]: each one, settled."""
    shifts = _BITS_A_DIGIT * np.arange(stakes.players)
    digits = (endings[:, None] >> shifts) % count(1)  # [ending, turn]
    # Each new leader is a place ahead of the one before. The beaten come after them all.
    last_place = stakes.players + 1
    leaders = np.cumsum(digits == _LEADS, axis=1)
    by_turn = np.select(
        [digits == _FOLDS, digits == _IS_BEATEN], [FOLDED, last_place], last_place - leaders
    )
    places = np.full((len(endings), stakes.seats), FOLDED)
    places[:, : stakes.players] = by_turn[:, turns(stakes)]
    return settle(stakes, places)


def price(
    stakes: Stakes, value: Callable[[Outcome], Floats], endings: Ints, workers: int
) -> Floats:
    """[ending, seat]: the value of each one."""

    def price_some(span: slice) -> Floats:
        return value(outcomes(stakes, endings[span]))

    spans = runtime.spans(len(endings), _ENDINGS_A_CHUNK)
    return np.concatenate(list(runtime.run("Pricing endings", price_some, spans, workers)))


def prices_of(table: Table, workers: int) -> Prices:
    """Price every ending of a spot."""
    payoffs = np.zeros((table.players, count(table.players)), np.float32)

    def payoff(outcome: Outcome) -> Floats:
        return (table.value(outcome) - table.before) / table.big_blind_worth

    endings = possible(table.players)
    payoffs[:, endings] = price(table.stakes, payoff, endings, workers).T[: table.players]
    return Prices(turns(table.stakes), payoffs)
