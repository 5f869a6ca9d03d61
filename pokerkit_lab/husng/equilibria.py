"""The equilibrium of a whole match, in which both players adapt to the stacks."""

from collections.abc import Callable, Sequence

import numpy as np

from .._core import runtime
from .._core.arrays import Floats
from ..errors import InputError
from ..pushfold import exact
from ..pushfold import game as hand
from ..pushfold.exact.guess import guess
from .calculate import summarise
from .game import Game, expected
from .result import Match
from .rules import LOSE, THEY_FOLD, TIE, WE_FOLD, WIN, Rules, read_rules
from .strategies import Strategy

MAX_UNITS = 2000
_MOST_ROUNDS, _SETTLED = 50, 1e-12


def equilibrium(
    stack: float | Sequence[float], *, blinds: Sequence[float] = (1, 2), ante: float = 0, step: float | None = None
) -> Match:
    """The unexploitable strategy for a whole match of all-in or fold, at every multiple of `step` chips.

    Both players use it: with a stack of s in one seat, the opponent plays the row for the other chips and the other
    seat. The result's `residual` is that of the best response to it.

    >>> round(float(equilibrium(4000, blinds=(300, 600)).win.loc[200, "SB"]), 6)
    0.024881
    """
    rules = read_rules(stack, blinds, ante, step)
    if rules.total > MAX_UNITS:
        raise InputError(
            f"an equilibrium takes at most {MAX_UNITS:,} steps of chips in all, and this match has {rules.total:,}; "
            "use a larger step, or round the chips to a larger common unit"
        )
    # Newton's method: solve each hand for what the stacks are now worth, then see what that play makes them worth.
    win = np.repeat(np.arange(1, rules.total) / rules.total, 2)
    trace: list[tuple[int, float]] = []
    rows: Floats | None = None
    with runtime.progress("Solving the match") as report:
        for tried in range(1, _MOST_ROUNDS + 1):
            rows = _solve_hands(rules, win, rows, lambda share: report(1 - 0.4 ** (len(trace) + share)))
            both = Strategy(rows, np.arange(rules.states))
            game = Game(rules, both, ties=True)
            win = expected(rules, game.endings(rows), guess=win)
            trace.append((tried, float(win.sum())))
            if game.residual(rows, win) < _SETTLED:
                break
    return summarise(game, both, win, trace)


def _solve_hands(rules: Rules, win: Floats, before: Floats | None, report: Callable[[float], None]) -> Floats:
    """[state, hand]: each hand's equilibrium, starting from the last round's if there was one."""
    rows, after = np.ones((rules.states, 169)), np.append(win, [0, 1])[rules.moves]
    for shover in range(1, rules.states, 2):
        report(shover / rules.states)
        states = [shover, rules.states - 1 - shover]
        value = after[shover, [[WE_FOLD] * 3, [THEY_FOLD] * 3, [WIN, TIE, LOSE]]] - win[shover]
        game, free = hand.Game(np.stack([value, -value], axis=2), 2), ~rules.forced[states]
        start = guess(game, rows[states], free) if before is None else before[states]
        rows[states] = exact.solve(game, start, free, goal=_SETTLED)[0]
    return rows
