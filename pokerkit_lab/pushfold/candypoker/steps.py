"""One step of a chain: a solver and its arguments, under the names that a chain file uses."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from ..._core.arrays import Bools
from ..._core.checks import amount, brief, one_of, whole_number
from ...errors import InputError
from ...solvers.exact.gains import ExactGame
from . import solvers
from .measures import BY_ALL_MEASURES, RANKINGS, Candidate, Quality

SOLVERS: dict[str, Callable[..., Iterator[Candidate]]] = {
    "simple-numeric": solvers.simple_numeric,  # its name in CandyPoker's write-up
    "numeric-sequence": solvers.simple_numeric,  # and in CandyPoker's chain file
    "single-permutation": solvers.single_permutation,
    "permutation": solvers.permutation,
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
        if run is solvers.simple_numeric:
            return 3 * arguments["ttl"] * arguments["stride"]
        if run is solvers.permutation:
            return arguments["max_candidates"] / 1000
        return 5000 if is_first else 100  # at the start, every hand is in Gamma

    def prefers(self, found: Quality, best: Quality) -> bool:
        """Whether a candidate beats the best to date, by this step's ranking."""
        rank = RANKINGS[self.keywords.get("sequence_type", BY_ALL_MEASURES)]
        return rank(found) < rank(best)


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
