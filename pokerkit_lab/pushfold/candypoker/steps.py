"""One step of a chain: a solver and its arguments, under the names that a chain file uses."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from ..._core.arrays import Bools
from ..._core.checks import amount, brief, one_of, whole_number
from ...errors import InputError
from ..game import Game
from . import solvers
from .measures import BY_ALL_MEASURES, RANKINGS, Candidate, Quality


class _Argument(NamedTuple):
    keyword: str  # of the solver's function
    read: Callable[[str, Any], Any]


class _Solver(NamedTuple):
    run: Callable[..., Iterator[Candidate]]
    arguments: dict[str, _Argument]  # by their names in a file


_up_to_a_thousand = partial(whole_number, least=1, most=1000)
_NUMERIC = _Solver(
    solvers.simple_numeric,
    {
        "factor": _Argument("factor", partial(amount, most=1, positive=True)),
        "stride": _Argument("stride", _up_to_a_thousand),
        "ttl": _Argument("ttl", _up_to_a_thousand),
        "clamp-epsilon": _Argument("clamp_epsilon", partial(amount, most=0.5)),
        "sequence-type": _Argument("sequence_type", partial(one_of, choices=RANKINGS)),
        "delta": _Argument("delta", partial(amount, most=1)),
        "min-level": _Argument("min_level", partial(whole_number, least=0, most=169)),
    },
)
_PERMUTATION = _Solver(
    solvers.permutation,
    {
        "grid": _Argument("grid", _up_to_a_thousand),
        "grid-size": _Argument("grid", _up_to_a_thousand),
        "max_candidates": _Argument("max_candidates", partial(whole_number, least=1, most=10**6)),
    },
)
SOLVERS = {
    "simple-numeric": _NUMERIC,  # its name in CandyPoker's write-up
    "numeric-sequence": _NUMERIC,  # and in CandyPoker's chain file
    "single-permutation": _Solver(solvers.single_permutation, {}),
    "permutation": _PERMUTATION,
}


class Step(NamedTuple):
    """One of `SOLVERS`, with checked arguments."""

    solver: str
    keywords: dict[str, Any]

    def candidates(self, game: Game, start: Candidate, free: Bools) -> Iterator[Candidate]:
        """What the solver tries, better or not."""
        return SOLVERS[self.solver].run(game, start, free, **self.keywords)

    def scores(self, *, is_first: bool) -> float:
        """Its usual work, as so many calls of `Game.score`. The factors were measured at 10 bb."""
        run = SOLVERS[self.solver].run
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
    arguments = SOLVERS[solver].arguments
    keywords = {}
    for name, value in given.items():
        if name not in arguments:
            takes = ", ".join(arguments) or "no args"
            raise InputError(f"{solver} takes {takes}, not {brief(name)}")
        keyword, read = arguments[name]
        if keyword in keywords:
            raise InputError(f"{name} is given twice, under both of its names; keep one")
        keywords[keyword] = read(name, value)
    return Step(solver, keywords)
