"""CandyPoker's chains of solvers: reading their JSON, and running them."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..._core import files, runtime
from ..._core.arrays import Bools, Floats
from ..._core.checks import about, amount, brief, one_of, whole_number
from ...errors import InputError
from ..game import Game
from . import solvers
from .measures import Candidate, Quality, measure

Chains: TypeAlias = Mapping[str, Any] | files.PathLike

FORMAT = 1
_LARGEST_FILE = 1_000_000  # bytes
_MOST_STEPS = 100
_MOST_NESTING = 20
_CANDIDATES_TO_HALF_WAY = 10  # a solver cannot say how far it has to go, so its progress is a guess

_EXACT = ("auto", "exact")


class _Solver(NamedTuple):
    run: Callable[..., Iterator[Candidate]]
    readers: dict[str, Callable[[str, Any], float]]  # by the name of each argument


_up_to_a_thousand = partial(whole_number, least=1, most=1000)
_SOLVERS = {
    "simple-numeric": _Solver(
        solvers.simple_numeric,
        {
            "factor": partial(amount, most=1, positive=True),
            "stride": _up_to_a_thousand,
            "ttl": _up_to_a_thousand,
        },
    ),
    "single-permutation": _Solver(solvers.single_permutation, {}),
    "permutation": _Solver(
        solvers.permutation,
        {"grid": _up_to_a_thousand, "max_candidates": partial(whole_number, least=1, most=10**6)},
    ),
}
_BUILT_IN = {
    "quick-solver": [
        {"solver": "simple-numeric", "args": {"factor": 0.4, "stride": 20}},
        {"solver": "single-permutation"},
    ],
    "accurate-solver": [
        {"solver": "simple-numeric", "args": {"factor": 0.4, "stride": 20}},
        {"solver": "simple-numeric", "args": {"factor": 0.2, "stride": 40}},
        {"solver": "simple-numeric", "args": {"factor": 0.1, "stride": 80}},
        {"solver": "single-permutation"},
        {"solver": "permutation"},
    ],
}


class Step(NamedTuple):
    """One of the three solvers, with checked arguments."""

    solver: str
    arguments: dict[str, float]


class Improvement(NamedTuple):
    """A strategy that was the best to date, and the solver that found it."""

    solver: str
    quality: Quality
    strategy: Floats


def read_steps(solver: str, chains: Chains | None) -> list[Step] | None:
    """What a solver's name stands for, among the built-in chains and the user's; None if exact."""
    with about(os.fspath(chains) if isinstance(chains, str | os.PathLike) else "chains"):
        given = {} if chains is None else _read_chains(chains)
        known = _BUILT_IN | given
        for name in given:  # all of them, so that a slip shows on the day it is made
            _expand(name, known, inside=())
    one_of("solver", solver, (*_EXACT, *_SOLVERS, *known))
    if solver in _EXACT:
        return None
    if solver in _SOLVERS:
        return [Step(solver, {})]
    return _expand(solver, known, inside=())


def run_steps(steps: list[Step], game: Game, fixed: Floats, free: Bools) -> list[Improvement]:
    """Each strategy that was the best to date. The `free` decisions start all-in half the time."""
    best = measure(game, np.where(free[:, None], 0.5, fixed), free)
    improvements = [Improvement("start", best.quality, best.strategy)]
    with runtime.progress("Solving") as report:
        for steps_done, step in enumerate(steps):
            candidates = _SOLVERS[step.solver].run(game, best, free, **step.arguments)
            for count, found in enumerate(candidates):
                share_of_step = count / (count + _CANDIDATES_TO_HALF_WAY)
                report((steps_done + share_of_step) / len(steps))
                if found.quality < best.quality:
                    best = found
                    improvements.append(Improvement(step.solver, best.quality, best.strategy))
    return improvements


def _read_chains(chains: Chains) -> dict[str, Any]:
    """The user's chains by name. Their steps are not yet checked."""
    found = _load(chains) if isinstance(chains, str | os.PathLike) else chains
    if not isinstance(found, Mapping):
        shape = '{"name": [{"solver": ..., "args": {...}}, ...]}'
        raise InputError(f"expected {shape}, not {brief(found)}")
    if found.get("format", FORMAT) != FORMAT:
        raise InputError(
            f"format {brief(found['format'])} is not {FORMAT}, which this release reads; "
            "upgrade pokerkit_lab"
        )
    for name in found:
        if name in _EXACT or name in _SOLVERS:
            raise InputError(f"{name!r} is a solver's name; call the chain something else")
    return {name: steps for name, steps in found.items() if name != "format"}


def _load(path: files.PathLike) -> Any:
    text = files.read_text(path, limit=_LARGEST_FILE)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except InputError:  # which is a ValueError too
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not JSON: {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{brief(key)} is given twice")
        found[key] = value
    return found


def _expand(name: str, known: Mapping[str, Any], inside: tuple[str, ...]) -> list[Step]:
    """A chain's steps, with the chains that they name spelled out. It is `inside` some others."""
    chain = known[name]
    if name in inside:
        raise InputError(f"chain {brief(name)} calls itself")
    if len(inside) > _MOST_NESTING:
        raise InputError(f"chain {brief(name)} is nested too deep")
    if not isinstance(chain, list | tuple) or not chain:
        raise InputError(
            f"chain {brief(name)} must be a list of one or more steps, not {brief(chain)}"
        )
    steps: list[Step] = []
    for number, given in enumerate(chain, 1):
        with about(f"step {number} of chain {brief(name)}"):
            step = _read_step(given, known)
            if step.solver in _SOLVERS:
                steps.append(step)
            else:
                steps += _expand(step.solver, known, (*inside, name))
            if len(steps) > _MOST_STEPS:
                raise InputError(f"a chain has at most {_MOST_STEPS} steps")
    return steps


def _read_step(step: Any, known: Mapping[str, Any]) -> Step:
    """One step, whose solver may still be the name of a chain."""
    if not isinstance(step, Mapping) or "solver" not in step or set(step) - {"solver", "args"}:
        raise InputError(f'a step has a "solver" and may have "args", so {brief(step)} is not one')
    solver = one_of("solver", step["solver"], (*_SOLVERS, *known))
    readers = _SOLVERS[solver].readers if solver in _SOLVERS else {}
    arguments = step.get("args", {})
    if not isinstance(arguments, Mapping) or set(arguments) - set(readers):
        takes = ", ".join(readers) or "no args"
        raise InputError(f"{solver} takes {takes}, not {brief(arguments)}")
    return Step(solver, {name: readers[name](name, value) for name, value in arguments.items()})
