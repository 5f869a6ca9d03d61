"""CandyPoker's chains of solvers: reading their JSON, and running them."""

import graphlib
import json
import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..._core import files, runtime
from ..._core.arrays import Bools, Floats
from ..._core.checks import about, amount, brief, is_within, one_of, whole_number
from ..._core.exceptions import InputError
from ...solvers.exact.gains import ExactGame
from .solvers import (
    BY_ALL_MEASURES,
    RANKINGS,
    Candidate,
    Quality,
    measure,
    permutation,
    simple_numeric,
    single_permutation,
)

Chains: TypeAlias = Mapping[str, Any] | files.PathLike

FORMAT = 1
_LARGEST_FILE = 1_000_000  # bytes
_MOST_STEPS = 100
_CANDIDATES_TO_HALF_WAY = 10  # a solver cannot say how far it has to go, so its progress is a guess
_SECONDS_A_SCORE = {2: 1e-4, 3: 0.02}  # by the number of players

SAMPLED = "sampled"
_EXACT = ("auto", "exact")
# Not "numeric-sequence" or "sampled": a file of format 1 may have a chain of either name, which
# then comes first.
_RESERVED = (*_EXACT, "simple-numeric", "single-permutation", "permutation")

SOLVERS: dict[str, Callable[..., Iterator[Candidate]]] = {
    "simple-numeric": simple_numeric,  # its name in CandyPoker's write-up
    "numeric-sequence": simple_numeric,  # and in CandyPoker's chain file
    "single-permutation": single_permutation,
    "permutation": permutation,
}

_up_to_a_thousand = partial(whole_number, least=1, most=1000)
# By an argument's name in a file: its keyword in the solvers that take it, and its reader.
_ARGUMENTS: dict[str, tuple[str, Callable[[str, Any], Any]]] = {
    "factor": ("factor", partial(amount, most=1, positive=True)),
    "stride": ("stride", _up_to_a_thousand),
    "ttl": ("ttl", _up_to_a_thousand),
    "clamp-epsilon": ("clamp_epsilon", partial(amount, most=0.5)),
    "sequence-type": ("sequence_type", partial(one_of, choices=RANKINGS)),
    "delta": ("delta", partial(amount, most=1)),
    "min-level": ("min_level", partial(whole_number, least=0, most=169)),
    "grid": ("grid", _up_to_a_thousand),
    "grid-size": ("grid", _up_to_a_thousand),
    "max_candidates": ("max_candidates", partial(whole_number, least=1, most=10**6)),
}


class Step(NamedTuple):
    """One of `SOLVERS`, with checked arguments."""

    solver: str
    keywords: dict[str, Any]

    def candidates(self, game: ExactGame, start: Candidate, free: Bools) -> Iterator[Candidate]:
        """What the solver tries, better or not."""
        return SOLVERS[self.solver](game, start, free, **self.keywords)

    def scores(self, *, is_first: bool) -> float:
        """Its usual work, as so many calls of `ExactGame.score`, as measured at 10 bb."""
        run = SOLVERS[self.solver]
        arguments: dict[str, float] = (run.__kwdefaults__ or {}) | self.keywords
        if run is simple_numeric:
            return 3 * arguments["ttl"] * arguments["stride"]
        if run is permutation:
            return arguments["max_candidates"] / 1000
        return 5000 if is_first else 100  # at the start, every hand is in Gamma

    def prefers(self, found: Quality, best: Quality) -> bool:
        """Whether a candidate beats the best to date, by this step's ranking."""
        rank = RANKINGS[self.keywords.get("sequence_type", BY_ALL_MEASURES)]
        return rank(found) < rank(best)


_Chain: TypeAlias = list[Step | str]  # as it is written: text is the name of another chain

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


def read_steps(solver: str, chains: Chains | None) -> list[Step] | None:
    """What a solver's name stands for, among the built-in chains and the user's, or else None."""
    with about(os.fspath(chains) if isinstance(chains, str | os.PathLike) else "chains"):
        known = _BUILT_IN | ({} if chains is None else _read_chains(chains))
        expanded = _expand_all(known)  # so that a slip shows on the day it is made
    one_of("solver", solver, [*_EXACT, SAMPLED, *SOLVERS, *known])
    alone = [Step(solver, {})] if solver in SOLVERS else None
    return expanded.get(solver, alone)


def run_steps(
    steps: list[Step], game: ExactGame, fixed: Floats, free: Bools
) -> list[tuple[str, Candidate]]:
    """Each strategy that was the best to date, after the name of the solver that found it.

    The `free` decisions start all-in half the time.
    """
    best = measure(game, np.where(free[:, None], 0.5, fixed), free)
    improvements = [("start", best)]
    with runtime.progress("Solving") as report:
        for steps_done, step in enumerate(steps):
            for count, found in enumerate(step.candidates(game, best, free)):
                share_of_step = count / (count + _CANDIDATES_TO_HALF_WAY)
                report((steps_done + share_of_step) / len(steps))
                if step.prefers(found.quality, best.quality):
                    best = found
                    improvements.append((step.solver, best))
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
        raise InputError(
            f"format must be {FORMAT}, or be left out, not {brief(version)}; "
            "a later format needs an upgrade of pokerkit_lab"
        )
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
        raise InputError(
            f"chain {brief(name)} must be a list of one or more steps, "
            f"and at most {_MOST_STEPS} steps, not {brief(chain)}"
        )
    steps = []
    for number, given in enumerate(chain, 1):
        with about(f"step {number} of chain {brief(name)}"):
            steps.append(_read_step_or_name(given, known))
    return steps


def _read_step_or_name(step: Any, known: Mapping[str, Any]) -> Step | str:
    if not isinstance(step, Mapping) or "solver" not in step or set(step) - {"solver", "args"}:
        raise InputError(f'a step has a "solver" and may have "args", so {brief(step)} is not one')
    solver = one_of("solver", step["solver"], [*SOLVERS, *known])
    arguments = step.get("args", {})
    if not isinstance(arguments, Mapping):
        raise InputError(f'"args" must be {{"name": value, ...}}, not {brief(arguments)}')
    if solver not in known:
        return read_step(solver, arguments)
    if arguments:
        raise InputError(f"{brief(solver)} is a chain, and takes no args, not {brief(arguments)}")
    return solver


def read_step(solver: str, given: Mapping[str, Any]) -> Step:
    """One of `SOLVERS` with the "args" that a chain gives it."""
    defaults = SOLVERS[solver].__kwdefaults__ or {}
    takes = [name for name, (keyword, _) in _ARGUMENTS.items() if keyword in defaults]
    keywords = {}
    for name, value in given.items():
        if name not in takes:
            raise InputError(f"{solver} takes {', '.join(takes) or 'no args'}, not {brief(name)}")
        keyword, read = _ARGUMENTS[name]
        if keyword in keywords:
            raise InputError(f"{name} is given twice, under both of its names; keep one")
        keywords[keyword] = read(name, value)
    return Step(solver, keywords)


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
            raise InputError(
                f"chain {brief(name)} may have at most {_MOST_STEPS} steps, "
                "counting those of the chains that it names"
            )
    return expanded
