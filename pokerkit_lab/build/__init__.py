"""Rebuilding the tables in `data/` from the rules of the game."""

from collections.abc import Callable
from concurrent.futures import Executor

import numpy as np

from .._core import runtime, store
from .._core.checks import one_of
from . import evaluator, heads_up, rankings, starting_hands, three_way

# In order: each may rely on those before it.
BUILDERS: dict[str, Callable[[runtime.Workers], store.Table]] = {
    "evaluator": evaluator.build,
    "heads_up": heads_up.build,
    "starting_hands": starting_hands.build,
    "three_way": three_way.build,
    "rankings": rankings.build,
}


def compute(name: str, *, executor: Executor | None = None, workers: int | None = None) -> store.Table:
    """A table's arrays, computed afresh on threads or on an `executor`. `store.save` would replace the stored one."""
    return BUILDERS[one_of("a table", name, BUILDERS)](runtime.workers_or(executor, workers))


def same(built: store.Table, stored: store.Table) -> bool:
    """Whether two tables agree. Counts must be equal; fractions may differ by one processor's rounding."""
    return built.keys() == stored.keys() and all(
        array.shape == stored[name].shape and np.allclose(array, stored[name], rtol=0, atol=1e-12)
        for name, array in built.items()
    )
