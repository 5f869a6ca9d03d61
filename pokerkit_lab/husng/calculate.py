"""The questions that can be asked about a match."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from .._core.arrays import Floats
from .._core.checks import brief, flag, one_of, whole_number
from ..errors import InputError
from .chain import Equations, check_it_ends, transitions, win_chances, wins_at_once
from .optimisers import coordinate_search, find_equilibrium, policy_iteration
from .process import DecisionProcess
from .result import Match, summarise
from .states import SEATS, States
from .strategies import StrategyLike, read_strategy, row_a_state


def solve(
    stack: float | Sequence[float],
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    opponent: StrategyLike = "random",
    ties: bool = True,
    method: str = "policy-iteration",
    start: Match | None = None,
    seed: int = 0,
) -> Match:
    """The strategy that wins the match most often against a fixed opponent.

    Parameters
    ----------
    stack
        The chips that each player starts with, or (ours, theirs). Together they are at most 50,000
        of the largest unit that divides the stacks and what each seat posts.
    blinds
        The small and the big blind, in chips.
    ante
        The chips that each player posts as well.
    opponent
        A (shoving range, calling range) tuple, or any strategy that `score` takes. By default they
        are all-in every hand.
    ties
        Whether a split pot keeps the stacks. If not, it counts as half a win.
    method
        "policy-iteration", or "coordinate-search", which takes at most 1,000 units of chips.
    start
        A similar match, from whose chances policy iteration sets out. The optimum is the same.
    seed
        Fixes the order in which coordinate search visits the states.

    Returns
    -------
    Match
        The strategy, and its chance of winning from every stack and seat.

    Notes
    -----
    Coordinate search plays only the best hands by equity. That is optimal against a player who is
    all-in every hand, with `ties=False`. Otherwise it may fall short, as its `residual` shows.

    Examples
    --------
    >>> round(float(solve(75).win.loc[75, "SB"]), 7)
    0.6142811
    """
    one_of("method", method, ("policy-iteration", "coordinate-search"))
    process = _read_process(stack, blinds, ante, opponent, ties)
    seed = whole_number("seed", seed, 0)
    guess = _chances_from(start, process.states)
    if start is not None and method != "policy-iteration":
        raise InputError("coordinate search takes no start; leave out start or method")
    strategy, win, trace = (
        policy_iteration(process, guess)
        if method == "policy-iteration"
        else coordinate_search(process, seed)
    )
    return summarise(process, row_a_state(strategy), win, trace)


def score(
    stack: float | Sequence[float],
    strategy: StrategyLike,
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    opponent: StrategyLike = "random",
    ties: bool = True,
) -> Match:
    """What a strategy of your own is worth.

    Parameters
    ----------
    stack
        The chips that each player starts with, or (ours, theirs). Together they are at most 50,000
        of the largest unit that divides the stacks and what each seat posts.
    strategy
        One range; a (shoving range, calling range) tuple; a table of ranges shaped like
        `Match.win`; or a table of frequencies shaped like `Match.strategy`. Only each hand's share
        counts, so AhKh is a quarter of AKs.
    blinds, ante
        What is posted, in chips, as in `solve`.
    opponent
        Their strategy, in any of the same forms. By default they are all-in every hand.
    ties
        Whether a split pot keeps the stacks. If not, it counts as half a win.

    Returns
    -------
    Match
        Its chance of winning from every stack and seat, and what it gives up.

    Examples
    --------
    >>> round(score(75, "random").chance, 7)
    0.5
    """
    process = _read_process(stack, blinds, ante, opponent, ties)
    ours = read_strategy("strategy", strategy, process.states)
    endings = process.endings(ours.table())
    check_it_ends(process.states, endings)
    win = win_chances(process.states, endings)
    return summarise(process, ours, win, {1: float(win.sum())})


def equations(
    stack: float | Sequence[float],
    strategy: StrategyLike,
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    opponent: StrategyLike = "random",
    ties: bool = True,
    last_stack: bool = True,
) -> Equations:
    """The linear system that `score` solves.

    Parameters
    ----------
    stack
        The chips that each player starts with, or (ours, theirs). Together they are at most 50,000
        of the largest unit that divides the stacks and what each seat posts.
    strategy, opponent
        Ours and theirs, as in `score`.
    blinds, ante
        What is posted, in chips, as in `solve`.
    ties
        Whether a split pot keeps the stacks. If not, it counts as half a win.
    last_stack
        False leaves out the largest stack, which no hand against a shover leads to. With
        `ties=False` too, that is the form of "husng all in every hand": 4n - 4 unknowns.

    Returns
    -------
    Equations
        The sparse matrix, the right-hand side, and the names of the unknowns.

    Examples
    --------
    >>> equations(4, "random", ties=False, last_stack=False).equation("s5")
    's5 = 0.5000 + 0.5000 b2'
    """
    process = _read_process(stack, blinds, ante, opponent, ties)
    states = process.states
    endings = process.endings(read_strategy("strategy", strategy, states).table())
    moving = transitions(states, endings)
    kept = states.count if flag("last_stack", last_stack) else states.count - len(SEATS)
    if kept == 0 or moving[:kept, kept:].nnz > 0:
        raise InputError(
            f"play reaches a stack of {states.stacks[-1]} in this match, "
            "so last_stack must stay True"
        )
    labels = pd.Index([f"{seat[0].lower()}{chips:.15g}" for chips, seat in states.index[:kept]])
    identity = sparse.eye_array(kept, format="csr")
    return Equations(identity - moving[:kept, :kept], wins_at_once(states, endings)[:kept], labels)


def equilibrium(
    stack: float | Sequence[float],
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    step: float | None = None,
    start: Match | None = None,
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
    start
        A similar match, such as one with a larger step, from whose chances to set out.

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
    process, win, trace = find_equilibrium(states, _chances_from(start, states))
    return summarise(process, process.opponent, win, trace)


def _chances_from(start: object, states: States) -> Floats | None:
    """[state]: the chance that an earlier match gives the same share of the chips."""
    if start is None:
        return None
    if not isinstance(start, Match):
        raise InputError(f"start must be a match that lab.husng has solved, not {brief(start)}")
    shares = np.arange(1, states.total) / states.total
    known = np.linspace(0, 1, len(start.win) + 2)
    by_seat = [np.interp(shares, known, [0, *start.win[seat], 1]) for seat in SEATS]
    return np.column_stack(by_seat).ravel()


def _read_process(
    stack: object, blinds: object, ante: object, opponent: object, ties: object
) -> DecisionProcess:
    states = States(stack, blinds, ante)
    return DecisionProcess(states, read_strategy("opponent", opponent, states), flag("ties", ties))
