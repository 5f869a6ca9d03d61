"""CandyPoker's chains of solvers: reading their JSON, and running them."""

import graphlib
import json
import os
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..._core import files, runtime
from ..._core.arrays import Bools, Floats
from ..._core.checks import about, brief, is_within
from ..._core.exceptions import Field, InputError
from ..._views.table import shorten
from ...solvers.exact.gains import ExactGame
from .measures import Quality, measure
from .steps import SOLVERS, Step, read_step

Chains: TypeAlias = Mapping[str, Any] | files.PathLike
_Chain: TypeAlias = list[Step | str]  # as it is written: text is the name of another chain

FORMAT = 1
_LARGEST_FILE = 1_000_000  # bytes
_MOST_STEPS = 100
_CANDIDATES_TO_HALF_WAY = 10  # a solver cannot say how far it has to go, so its progress is a guess
_SECONDS_A_SCORE = {2: 1e-4, 3: 0.02}  # by the number of players
_WIDEST_LIST_OF_NAMES = 400  # characters, in an error

SAMPLED = "sampled"
_EXACT = ("auto", "exact")
# Not "numeric-sequence" or "sampled": a file of format 1 may have a chain of either name, which
# then comes first.
_RESERVED = (*_EXACT, "simple-numeric", "single-permutation", "permutation")

_BUILT_IN: dict[str, _Chain] = {
    "quick-solver": [
        Step("simple-numeric", {"factor": 0.4, "stride": 20}),
        Step("single-permutation", {}),
    ],
    "accurate-solver": [
        Step("simple-numeric", {"factor": 0.4, "stride": 20}),
        Step("simple-numeric", {"factor": 0.2, "stride": 40}),
        Step("simple-numeric", {"factor": 0.1, "stride": 80}),
        Step("single-permutation", {}),
        Step("permutation", {}),
    ],
}


class Improvement(NamedTuple):
    """A strategy that was the best to date, and the solver that found it."""

    solver: str
    quality: Quality
    strategy: Floats


def read_steps(solver: str, chains: Chains | None) -> list[Step] | None:
    """What a solver's name stands for, among the built-in chains and the user's, or else None."""
    with about(os.fspath(chains) if isinstance(chains, str | os.PathLike) else "chains"):
        known = _BUILT_IN | ({} if chains is None else _read_chains(chains))
        expanded = _expand_all(known)  # so that a slip shows on the day it is made
    names = [*_EXACT, SAMPLED, *SOLVERS, *known]
    if not isinstance(solver, str) or solver not in names:
        raise InputError(Field("solver"), _must_be_one_of(names, solver))
    if solver not in known and solver not in SOLVERS:
        return None
    return expanded.get(solver, [Step(solver, {})])


def run_steps(steps: list[Step], game: ExactGame, fixed: Floats, free: Bools) -> list[Improvement]:
    """Each strategy that was the best to date. The `free` decisions start all-in half the time."""
    best = measure(game, np.where(free[:, None], 0.5, fixed), free)
    improvements = [Improvement("start", best.quality, best.strategy)]
    with runtime.progress("Solving") as report:
        for steps_done, step in enumerate(steps):
            for count, found in enumerate(step.candidates(game, best, free)):
                share_of_step = count / (count + _CANDIDATES_TO_HALF_WAY)
                report((steps_done + share_of_step) / len(steps))
                if step.prefers(found.quality, best.quality):
                    best = found
                    improvements.append(Improvement(step.solver, best.quality, best.strategy))
    return improvements


def seconds_to_run(steps: list[Step], players: int) -> float:
    """About how long a chain takes on one core, by a fixed estimate."""
    scores = sum(step.scores(is_first=place == 0) for place, step in enumerate(steps))
    return scores * _SECONDS_A_SCORE[players]


def _read_chains(chains: Chains) -> dict[str, _Chain]:
    """The user's chains by name."""
    found = _load(chains) if isinstance(chains, str | os.PathLike) else chains
    if not isinstance(found, Mapping):
        shape = '{"name": [{"solver": ..., "args": {...}}, ...]}'
        raise InputError(f"expected {shape}, not {brief(found)}")
    given = dict(found)
    version = given.pop("format", FORMAT)
    is_in_quotes = isinstance(version, str) and version in (f"{FORMAT}", f"{FORMAT}.0")
    if not (is_in_quotes or is_within(version, FORMAT, FORMAT)):
        cure = "a later format needs an upgrade of pokerkit_lab"
        raise InputError(f"format must be {FORMAT}, or be left out, not {brief(version)}; {cure}")
    known = _BUILT_IN | given
    return {name: _read_chain(name, chain, known) for name, chain in given.items()}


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


def _read_chain(name: str, chain: Any, known: Mapping[str, Any]) -> _Chain:
    """One chain, whose steps may name those that are `known`."""
    if name in _RESERVED:
        raise InputError(f"{name!r} is a solver's name; call the chain something else")
    if not isinstance(chain, list | tuple) or not 1 <= len(chain) <= _MOST_STEPS:
        wanted = f"a list of one or more steps, and at most {_MOST_STEPS} steps"
        raise InputError(f"chain {brief(name)} must be {wanted}, not {brief(chain)}")
    steps = []
    for number, given in enumerate(chain, 1):
        with about(f"step {number} of chain {brief(name)}"):
            steps.append(_read_step_or_name(given, known))
    return steps


def _read_step_or_name(step: Any, known: Mapping[str, Any]) -> Step | str:
    if not isinstance(step, Mapping) or "solver" not in step or set(step) - {"solver", "args"}:
        raise InputError(f'a step has a "solver" and may have "args", so {brief(step)} is not one')
    solver = step["solver"]
    if not isinstance(solver, str) or not (solver in known or solver in SOLVERS):
        raise InputError("solver", _must_be_one_of([*SOLVERS, *known], solver))
    arguments = step.get("args", {})
    if not isinstance(arguments, Mapping):
        raise InputError(f'"args" must be {{"name": value, ...}}, not {brief(arguments)}')
    if solver not in known:
        return read_step(solver, arguments)
    if arguments:
        raise InputError(f"{brief(solver)} is a chain, and takes no args, not {brief(arguments)}")
    return solver


def _must_be_one_of(names: list[str], given: object) -> str:
    choices = shorten(", ".join(map(repr, names)), _WIDEST_LIST_OF_NAMES)
    return f" must be one of {choices}, not {brief(given)}"


def _expand_all(chains: Mapping[str, _Chain]) -> dict[str, list[Step]]:
    """Every chain's steps, with the chains that it names spelled out."""
    named_by = {name: [step for step in chains[name] if isinstance(step, str)] for name in chains}
    try:
        innermost_first = list(graphlib.TopologicalSorter(named_by).static_order())
    except graphlib.CycleError as error:
        _message, circle = error.args
        raise InputError(f"chain {brief(circle[0])} calls itself") from None
    expanded: dict[str, list[Step]] = {}
    for name in innermost_first:
        expanded[name] = []
        for step in chains[name]:
            expanded[name] += expanded[step] if isinstance(step, str) else [step]
        if len(expanded[name]) > _MOST_STEPS:
            limit = f"at most {_MOST_STEPS} steps, counting those of the chains that it names"
            raise InputError(f"chain {brief(name)} may have {limit}")
    return expanded
