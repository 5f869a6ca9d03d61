"""CandyPoker's chains of solvers: reading their JSON, and running them."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..._core import files, runtime
from ..._core.arrays import Floats
from ..._core.checks import about, amount, brief, one_of, whole_number
from ...errors import InputError
from ..game import Game
from . import solvers
from .solvers import Candidate, Quality

Chains: TypeAlias = Mapping[str, Any] | files.PathLike

FORMAT = 1
_MOST_STEPS = 100
_SOLVERS: dict[str, tuple[Callable[..., Iterator[Candidate]], dict[str, Callable[[str, Any], float]]]] = {
    "simple-numeric": (
        solvers.simple_numeric,
        {
            "factor": partial(amount, most=1, positive=True),
            "stride": partial(whole_number, least=1, most=1000),
            "ttl": partial(whole_number, least=1, most=1000),
        },
    ),
    "single-permutation": (solvers.single_permutation, {}),
    "permutation": (
        solvers.permutation,
        {
            "grid": partial(whole_number, least=1, most=1000),
            "max_candidates": partial(whole_number, least=1, most=10**6),
        },
    ),
}
_BUILT_IN = {
    "quick-solver": [
        {"solver": "simple-numeric", "args": {"factor": 0.4, "stride": 20}},
        {"solver": "single-permutation"},
    ],
    "accurate-solver": [
        *({"solver": "simple-numeric", "args": {"factor": 0.4 / n, "stride": 20 * n}} for n in (1, 2, 4)),
        {"solver": "single-permutation"},
        {"solver": "permutation"},
    ],
}


class Step(NamedTuple):
    """One of the three solvers, with checked arguments."""

    solver: str
    arguments: dict[str, float]


def steps_of(solver: str, chains: Chains | None) -> list[Step] | None:
    """What a solver's name stands for, among the built-in chains and the user's. None for the exact solver."""
    with about(os.fspath(chains) if isinstance(chains, str | os.PathLike) else "chains"):
        given = {} if chains is None else _read(chains)
        known = _BUILT_IN | given
        for name in given:  # all of them, so that a slip shows on the day it is made
            _expand(name, known, ())
    if one_of("solver", solver, ("auto", "exact", *_SOLVERS, *known)) in ("auto", "exact"):
        return None
    return [Step(solver, {})] if solver in _SOLVERS else _expand(solver, known, ())


def run(
    steps: list[Step], game: Game, start: Floats, free: NDArray[np.bool_]
) -> tuple[Floats, list[tuple[str, Quality]]]:
    """The best strategy, and the sequence of those that were the best to date, with the solver that found each."""
    best = solvers.measure(game, start, free)
    sequence = [("start", best.quality)]
    with runtime.progress("Solving") as report:
        for number, step in enumerate(steps):
            for count, found in enumerate(_SOLVERS[step.solver][0](game, best, free, **step.arguments)):
                report((number + count / (count + 10)) / len(steps))
                if found.quality < best.quality:
                    best = found
                    sequence.append((step.solver, best.quality))
    return best.strategy, sequence


def _read(chains: Chains) -> dict[str, Any]:
    found: Any = chains
    if isinstance(chains, str | os.PathLike):
        try:
            found = json.loads(files.read_text(chains, limit=1_000_000), object_pairs_hook=_without_repeats)
        except InputError:
            raise
        except (ValueError, RecursionError) as error:
            raise InputError(f"this is not JSON: {error}") from None
    if not isinstance(found, Mapping):
        raise InputError(f'expected {{"name": [{{"solver": ..., "args": {{...}}}}, ...]}}, not {brief(found)}')
    if found.get("format", FORMAT) != FORMAT:
        raise InputError(
            f"format {brief(found['format'])} is not {FORMAT}, which this release reads; upgrade pokerkit_lab"
        )
    for name in {"auto", "exact", *_SOLVERS} & set(found):
        raise InputError(f"{name!r} is a solver's name; call the chain something else")
    return {name: steps for name, steps in found.items() if name != "format"}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{brief(key)} is given twice")
        found[key] = value
    return found


def _expand(name: str, known: Mapping[str, Any], inside: tuple[str, ...]) -> list[Step]:
    """A chain's steps, with those that name other chains spelled out."""
    if name in inside or len(inside) > 20:
        raise InputError(f"chain {brief(name)} {'calls itself' if name in inside else 'is nested too deep'}")
    if not isinstance(known[name], list | tuple) or not known[name]:
        raise InputError(f"chain {brief(name)} must be a list of one or more steps, not {brief(known[name])}")
    steps: list[Step] = []
    for number, step in enumerate(known[name], 1):
        with about(f"step {number} of chain {brief(name)}"):
            if not isinstance(step, Mapping) or "solver" not in step or set(step) - {"solver", "args"}:
                raise InputError(f'a step has a "solver" and may have "args", so {brief(step)} is not one')
            solver, arguments = one_of("solver", step["solver"], (*_SOLVERS, *known)), step.get("args", {})
            readers = _SOLVERS[solver][1] if solver in _SOLVERS else {}
            if not isinstance(arguments, Mapping) or set(arguments) - set(readers):
                raise InputError(f"{solver} takes {', '.join(readers) or 'no args'}, not {brief(arguments)}")
            if solver in _SOLVERS:
                steps.append(Step(solver, {key: readers[key](key, value) for key, value in arguments.items()}))
            else:
                steps += _expand(solver, known, (*inside, name))
            if len(steps) > _MOST_STEPS:
                raise InputError(f"a chain has at most {_MOST_STEPS} steps")
    return steps
