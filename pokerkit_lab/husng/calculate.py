"""The questions that can be asked about a match against a fixed opponent."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from .._core.arrays import Floats
from .._core.checks import flag, one_of, whole_number
from ..errors import InputError
from . import optimisers
from .game import Game, check_it_ends, expected, transitions
from .result import Equations, Match
from .rules import read_rules
from .strategies import Strategy, StrategyLike, read_strategy

_OPTIMAL = 1e-10


def solve(
    stack: float | Sequence[float],
    *,
    blinds: Sequence[float] = (1, 2),
    ante: float = 0,
    opponent: StrategyLike = "random",
    ties: bool = True,
    method: str = "policy-iteration",
    seed: int = 0,
) -> Match:
    """The strategy that wins the match most often against a fixed opponent, by default one who is always all-in.

    `stack` is what each player starts with, or (ours, theirs). `opponent` is a (shoving range, calling range)
    tuple, or any strategy that `score` takes. With `ties=False` a split pot counts as half a win. `method` is
    "policy-iteration" or "coordinate-search", which is random, and so uses `seed`.

    >>> round(float(solve(75).win.loc[75, "SB"]), 7)
    0.6142811
    """
    one_of("method", method, ("policy-iteration", "coordinate-search"))
    game, seed = _game(stack, blinds, ante, opponent, ties), whole_number("seed", seed, 0)
    found = (
        optimisers.policy_iteration(game) if method == "policy-iteration" else optimisers.coordinate_search(game, seed)
    )
    return summarise(game, Strategy(found.strategy, np.arange(game.rules.states)), found.win, found.trace)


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

    It is one range; a (shoving range, calling range) tuple; a table of ranges shaped like `Match.win`; or a table of
    frequencies shaped like `Match.strategy`. Only each hand's share counts, so AhKh is a quarter of AKs.

    >>> round(score(75, "random").chance, 7)
    0.5
    """
    game = _game(stack, blinds, ante, opponent, ties)
    ours = read_strategy("strategy", strategy, game.rules)
    endings = game.endings(ours.table())
    check_it_ends(game.rules, endings)
    win = expected(game.rules, endings)
    return summarise(game, ours, win, [(1, float(win.sum()))])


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

    `last_stack=False` leaves out the largest stack, which no hand against a shover leads to. With `ties=False` too,
    that is the form of "husng all in every hand": 4n - 4 unknowns.

    >>> equations(4, "random", ties=False, last_stack=False).equation("s5")
    's5 = 0.5000 + 0.5000 b2'
    """
    game = _game(stack, blinds, ante, opponent, ties)
    rules = game.rules
    moving, won = transitions(rules, game.endings(read_strategy("strategy", strategy, rules).table()))
    kept = rules.states - 2 * (not flag("last_stack", last_stack))
    if moving[:kept, kept:].nnz or not kept:
        raise InputError(f"play reaches a stack of {rules.stacks[-1]} in this match, so last_stack must stay True")
    labels = pd.Index([f"{seat[0].lower()}{chips:.15g}" for chips, seat in rules.index[:kept]])
    return Equations(sparse.eye_array(kept, format="csr") - moving[:kept, :kept], won[:kept], labels)


def summarise(game: Game, ours: Strategy, win: Floats, trace: list[tuple[int, float]]) -> Match:
    """The result for a strategy and its chances."""
    rules, residual = game.rules, game.residual(ours.table(), win)
    tried, sums = zip(*trace, strict=True)
    steps = pd.Series(sums, pd.Index(tried, name="strategies tried"), name="sum of win")
    stack, chance = rules.chips(rules.start), float(win[rules.starts].mean())
    return Match(stack, chance, residual, residual < _OPTIMAL, steps, _game=game, _strategy=ours, _win=win)


def _game(stack: object, blinds: object, ante: object, opponent: object, ties: object) -> Game:
    rules = read_rules(stack, blinds, ante)
    return Game(rules, read_strategy("opponent", opponent, rules), flag("ties", ties))
