"""One spot, solved on many flops. Each solve leaves only a row, so few are in memory at once."""

from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

import pandas as pd

from .. import boards
from .._core import runtime
from .._core.checks import amount
from .._views import words
from ..cards import Cards
from ..errors import InputError
from ..game.names import action_so_far
from ..game.rake import read_rake
from ..game.rules import POSTFLOP_STREETS
from ..game.tree import ROOT, Position
from ..ranges import RangeLike
from ..showdown.spot import read_spot
from . import reports
from .calculate import name_two_players, postflop, read_betting
from .heads_up import PostflopPoint
from .result import postflop_words


def flop_report(
    ranges: Iterable[RangeLike],
    *,
    flops: Iterable[Cards] | pd.DataFrame,
    pot: float,
    stack: float,
    bets: Any = (0.75,),
    raises: Any = (),
    rake: float = 0,
    rake_cap: float | None = None,
    line: Any = (),
    tolerance: float | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
) -> pd.DataFrame:
    """Solve the same spot on many flops: what each player makes, and how one decision is played.

    Parameters
    ----------
    ranges
        The first player's, who is out of position (OOP), and the second's (IP).
    flops
        As for `lab.boards.report`: a list such as ["AhKd2c"], whose rows are those flops alone, or
        rows of `lab.flops()`, which stand for their whole classes up to suit. Each is a full solve.
    pot, stack, bets, raises, rake, rake_cap, tolerance
        As for `postflop`.
    line
        The actions on the flop that lead to the decision to report, such as "check". By default,
        that is the first decision.
    executor
        A `concurrent.futures.Executor` or a Dask client. Each of its tasks solves a flop on one
        thread, and sends back only the row. Without one, the flops are solved in turn.
    workers
        How many threads share each flop if there is no executor, up to 1,024; all cores by default.

    Returns
    -------
    A row for each flop, with its `probability` and textures as in `lab.boards.report`; the `reach`
    of the line; and how often each action is then taken, or NaN if `reach` is 0. Each player's
    equity, ev and realisation, such as "OOP ev", are before any action. The ev and the
    `exploitability` are in chips. A flop that the ranges rule out has only its probability, 0.

    The last row, "overall", has the same numbers given only that one of these flops comes. It has
    no probability, so sums weighted by that column leave it out.

    Examples
    --------
    >>> spot = {"pot": 10, "stack": 10, "bets": {"flop": [1]}}
    >>> table = flop_report(["AA, 65s", "QQ"], flops=["Kh8d2c", "Qh8d2c"], **spot)
    >>> table["IP ev"].round().to_dict()
    {'Kh8d2c': 1.0, 'Qh8d2c': 10.0, 'overall': 4.0}
    """
    spot = read_spot(name_two_players(ranges))
    rules, tree = read_betting(POSTFLOP_STREETS, pot, stack, bets, raises)
    house = read_rake(rake, rake_cap)
    node = reports.read_on_the_street("line", tree, Position(ROOT), line)
    options = {
        "ranges": spot.ranges,
        "pot": tree.pot(ROOT),
        "stack": rules.stack,
        "bets": dict(zip(POSTFLOP_STREETS, rules.bets, strict=True)),
        "raises": dict(zip(POSTFLOP_STREETS, rules.raises, strict=True)),
        "rake": rake,
        "rake_cap": rake_cap,
        "tolerance": None if tolerance is None else amount("tolerance", tolerance, positive=True),
        "workers": workers if executor is None else 1,
    }
    pool = runtime.workers_or(executor, 1)
    if flops is None or (isinstance(flops, list | tuple | pd.DataFrame) and len(flops) == 0):
        raise InputError("flops must hold a flop or more, such as ['AhKd2c'] or lab.flops()[::50]")
    table = boards.report(spot.ranges, flops=flops, workers=workers).loc[:, :"connectedness"]
    possible = table.index[table.probability > 0].tolist()
    if not possible:
        raise InputError("flops has none that can come with both these ranges")

    work = partial(_row, options, node, shows_a_bar=executor is None)
    rows = list(runtime.run("Solving flops", work, possible, pool))
    actions = list(tree.actions(node))
    table = table.join(pd.DataFrame(rows, possible)).reindex([*table.index, "overall"])
    table.loc["overall", "reach":] = reports.overall(table, table.probability, actions)
    so_far = action_so_far(tree, Position(node), rules.players)
    table.attrs = {
        "spot": words.sentences(postflop_words(spot, "on each flop", rules, house), so_far),
        "line": list(tree.line(node)),
        "player": rules.players[tree.player[node]],
        "actions": actions,
        "columns": list(table.columns),
    }
    title = f"How {table.attrs['player']} plays each flop"
    error = table.exploitability.max()
    return reports.described(table, table.attrs["spot"], title, error)


def _row(options: dict[str, Any], node: int, flop: str, *, shows_a_bar: bool) -> dict[str, float]:
    """One job, which solves a flop."""
    with nullcontext() if shows_a_bar else runtime.without_bars(), suppress(KeyboardInterrupt):
        solved = postflop(board=flop, **options)
        numbers = reports.row(PostflopPoint(solved, Position(ROOT)), node)
        return numbers | {"exploitability": solved.exploitability}
    raise KeyboardInterrupt  # afresh, since the first holds a solution, which is too large to send
