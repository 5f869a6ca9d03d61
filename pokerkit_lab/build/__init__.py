"""Rebuilding the tables in `data/` from the rules of the game."""

from collections.abc import Callable
from concurrent.futures import Executor

import numpy as np

from .._core import runtime, store
from .._core.checks import one_of
from . import (
    evaluator,
    flop_solves,
    heads_up,
    rankings,
    realisation,
    starting_hands,
    three_way,
    tournament,
)

__all__ = ["compute", "stored"]

# In order: each may rely on those before it.
BUILDERS: dict[str, Callable[[runtime.Workers], store.Table]] = {
    "evaluator": evaluator.build,
    "heads_up": heads_up.build,
    "starting_hands": starting_hands.build,
    "three_way": three_way.build,
    "rankings": rankings.build,
    "flop_solves": flop_solves.build,
    "realisation": realisation.build,
    "tournament": tournament.build,
}
_ROUNDING = 1e-12  # how far two processors' fractions may differ


def compute(
    name: str, *, executor: Executor | None = None, workers: int | None = None
) -> store.Table:
    """Compute one of the package's tables afresh.

    The stored table is left as it is. To replace it, run the command `pokerkit-lab build NAME`.

    Parameters
    ----------
    name
        "evaluator", "heads_up", "starting_hands", "three_way", "rankings", "flop_solves",
        "realisation" or "tournament". Each may read the stored tables before it in this list.
        "three_way" and "rankings" take minutes. "flop_solves" takes longer still, so one of its
        spots is solved first, and if that agrees with the stored table, the rest is taken from it.
        "tournament" keeps its stored strategies where they are still equilibria, and takes minutes.
    executor
        A `concurrent.futures.Executor` to do the work on, in place of our threads.
    workers
        How many threads to use if there is no executor, up to 1,024; all cores by default.

    Returns
    -------
    A dict of the table's numpy arrays, by name. `data/README.md` describes them.

    Examples
    --------
    >>> table = compute("evaluator")
    >>> {name: str(array.dtype) for name, array in table.items()}
    {'lookup': 'uint16'}
    """
    builder = BUILDERS[one_of("a table", name, BUILDERS)]
    return builder(runtime.workers_or(executor, workers))


def stored(name: str) -> store.Table:
    """One of the package's tables, as it is stored.

    Parameters
    ----------
    name
        Any that `compute` takes.

    Returns
    -------
    A dict of the table's read-only numpy arrays, by name. `data/README.md` describes them.

    Examples
    --------
    The expected prizes of the button and the blinds, with 15 small blinds each:

    >>> table = stored("tournament")
    >>> state = table["stacks"].tolist().index([15, 15, 15])
    >>> table["value"][state].round(1).tolist()
    [33.7, 33.4, 32.9]
    """
    return dict(store.load(one_of("a table", name, BUILDERS)))


def same(name: str, built: store.Table, stored: store.Table) -> bool:
    """Whether two builds of a table agree. Counts must be equal, and fractions nearly so.

    Sampled arrays are judged by their errors, since the sampler's draws are not fixed for good.
    """
    if built.keys() != stored.keys() or any(built[key].shape != stored[key].shape for key in built):
        return False
    sampled = rankings.ERROR_OF if name == "rankings" else {}
    exact = built.keys() - {*sampled, *sampled.values()}
    allowed = tournament.ROUNDING if name == "tournament" else _ROUNDING
    if not all(np.allclose(built[key], stored[key], rtol=0, atol=allowed) for key in exact):
        return False
    return all(rankings.samples_agree(key, built, stored) for key in sampled)
