"""The equilibrium of a whole match, in which both players adapt to the stacks.

Two steps alternate. Solve every hand as a push/fold game, whose payoffs are what the stacks are now
thought to be worth. Then solve the Markov chain, to see what that play makes them worth. It is
Newton's method on the values, so a few rounds are enough.
"""

from collections.abc import Callable, Sequence

import numpy as np

from .._core import runtime
from .._core.arrays import Floats
from ..errors import InputError
from ..game.push_fold import places_at_endings
from ..game.settlement import settle
from ..solvers.exact import solver as exact
from ..solvers.exact.gains import ExactGame
from ..solvers.exact.guess import guess
from .chain import win_chances
from .optimisers import Trace
from .process import DecisionProcess
from .result import Match, summarise
from .states import BB, SB, States, state_of
from .strategies import row_a_state

_MOST_UNITS = 2000
_MOST_ROUNDS = 50
_SETTLED = 1e-12  # the Bellman residual at which we stop
_BAR_LEFT_A_ROUND = 0.4  # the number of rounds is unknown, so each fills most of what is left


def equilibrium(
    stack: float | Sequence[float],
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    step: float | None = None,
) -> Match:
    """The unexploitable strategy for a whole match of all-in or fold.

    Both players use it: with a stack of s in one seat, the opponent plays the row for the other
    chips and the other seat.

    Parameters
    ----------
    stack
        The chips that each player starts with, or (ours, theirs): at most 2,000 steps together.
    blinds
        The small and the big blind, in chips.
    ante
        The chips that each player posts as well.
    step
        Solve at every multiple of so many chips. By default it is the largest amount that divides
        the stacks and what each seat posts.

    Returns
    -------
    Match
        The strategy and its chances. Its `residual` is that of the best response to it.

    Examples
    --------
    >>> round(float(equilibrium(4000, blinds=(300, 600)).win.loc[200, "SB"]), 6)
    0.024881
    """
    states = States(stack, blinds, ante, step)
    if states.total > _MOST_UNITS:
        raise InputError(
            f"an equilibrium takes at most {_MOST_UNITS:,} steps of chips in all, and this match "
            f"has {states.total:,}; use a larger step, or round the chips to a larger common unit"
        )
    share_of_the_chips = np.arange(1, states.total) / states.total
    win = np.repeat(share_of_the_chips, 2)
    table: Floats | None = None
    trace: Trace = {}
    with runtime.progress("Solving the match") as report:

        def report_round(share: float) -> None:
            report(1 - _BAR_LEFT_A_ROUND ** (len(trace) + share))

        for tried in range(1, _MOST_ROUNDS + 1):
            table = _solve_hands(states, win, table, report_round)
            process = DecisionProcess(states, row_a_state(table), ties=True)
            win = win_chances(states, process.endings(table), guess=win)
            trace[tried] = float(win.sum())
            if process.residual(table, win) < _SETTLED:
                break
    return summarise(process, process.opponent, win, trace)


def _solve_hands(
    states: States, win: Floats, last_round: Floats | None, report: Callable[[float], None]
) -> Floats:
    """[state, hand]: each hand's equilibrium, starting from the last round's if there was one."""
    payoffs = _payoffs(states, win)
    table = np.ones((states.count, 169))
    for stack in range(1, states.total):  # the small blind's
        report(stack / states.total)
        pair = [state_of(stack, SB), state_of(states.total - stack, BB)]  # the two decisions
        free = ~states.forced[pair]
        game = ExactGame(payoffs[:, :, stack - 1], players=2)
        start = guess(game, table[pair], free) if last_round is None else last_round[pair]
        table[pair] = exact.solve(game, start, free, goal=_SETTLED).strategy
    return table


def _payoffs(states: States, win: Floats) -> Floats:
    """[line, order, hand of `States.stakes`, seat]: the change in each player's chance."""
    outcome = settle(states.stakes, places_at_endings(players=2, seats=2)[:, :, None])
    # The small blind, in the first seat, is the big blind of the next hand.
    in_big_blind = np.concatenate([[0], win[BB::2], [1]])  # [stack]: the chance of the match
    gain = in_big_blind[outcome.after[..., 0].astype(np.int64)] - win[SB::2]
    return np.stack([gain, -gain], axis=-1)
