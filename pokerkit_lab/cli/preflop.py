"""`pokerkit-lab table`: the betting before the flop at one table, with raises."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from .._core import files
from .._core.checks import about
from .._core.exceptions import InputError, worded
from ..ranges import Range
from . import flags, output
from .flags import Command, Flag

if TYPE_CHECKING:
    from ..betting.table.solution import PreflopSolution

_ANY_ANSWER = 1e9  # as a tolerance
_LIMPS: dict[str, Any] = {"none": False, "sb": True, "all": "all"}
# Where `worded` leaves a keyword in an error, or names a flag twice.
_REWORDED = {
    "locked,": "--lock,",
    "each of --blinds and each of --blinds": "--blinds",
}


def _solve(options: Namespace) -> None:
    from ..betting import preflop, solving  # here, so that other commands do not wait for pandas

    output.check_saving(options)
    by_raise = [options.opens, options.three_bets, options.four_bets]
    if any(own is not None for own in by_raise):
        options.sizes = [(options.sizes or []) if own is None else own for own in by_raise]
        options.flags["sizes[]"] = "each of --sizes, --opens, --3-bets and --4-bets"
    try:
        solve = partial(
            preflop,
            options.stacks,
            sizes=options.sizes,
            limp=_LIMPS[options.limp or ("none" if options.sizes == [] else "sb")],
            calls=options.calls,
            most_in=options.most_in,
            after_flop=options.after_flop,
            blinds=options.blinds,
            ante=options.ante,
            bb_ante=options.bb_ante,
            locked=flags.read_locks(options),
            seed=options.seed,
            workers=options.workers,
            **flags.read_stakes(options),
        )
        if options.range:  # so that a mistyped name costs no long solve
            ranges_named(solve(tolerance=_ANY_ANSWER), options.range)
        solution = solve(tolerance=options.tolerance)
    except solving.Interrupted as stop:
        print_table(cast("PreflopSolution", stop.solution), options, is_stopped=True)
        if options.save and not files.as_path(options.save).exists():  # which may be a whole one
            stop.solution.save(options.save)
        raise
    except InputError as error:
        message = worded(error, options.flags)
        for theirs, ours in _REWORDED.items():
            message = message.replace(theirs, ours)
        raise InputError(message) from None
    try:
        if options.save:
            solution.save(options.save, overwrite=options.overwrite)
    finally:
        print_table(solution, options, is_stopped=False)


def ranges_named(solution: Any, names: list[str]) -> dict[str, Range]:
    """Those of `--range`."""
    with about("range"):
        return {name: Range(solution.range(name).weights.round(2)) for name in names}


def in_words(ranges: dict[str, Range]) -> list[str]:
    """A line for each."""
    return [f"{name} ({hands.share:.1%}): {hands}" for name, hands in ranges.items()]


def print_table(solution: "PreflopSolution", options: Namespace, is_stopped: bool) -> None:
    """As text or as JSON."""
    first_in = [
        name
        for seat in solution.players
        for name in solution.names
        if name.startswith(f"{seat} ") and " vs " not in name
        if solution.range(name).weights.round(2).any()
    ]
    ranges = ranges_named(solution, options.range or first_in)
    if options.json:
        output.print_json(
            {
                "spot": solution.spot,
                "players": solution.players,
                "unit": solution.game.unit,
                "stopped": is_stopped,
                "converged": solution.converged,
                "exact": solution.exact,
                "ev": solution.ev.tolist(),
                "ev_stderr": solution.ev_stderr.tolist(),
                "prize": None if solution.prize is None else solution.prize.tolist(),
                # These two are found last, so a solve that was stopped has NaN for them.
                "model_error": None if is_stopped else solution.model_error.tolist(),
                "lock_cost": None if is_stopped else solution.lock_cost.tolist(),
                "exploitability": solution.exploitability,
                "exploitability_stderr": solution.exploitability_stderr,
                "multiway": solution.multiway,
                "shut_out": solution.shut_out,
                "first_in": solution.first_in.to_dict("index"),
                "ranges": {name: hands.text() for name, hands in ranges.items()},
            }
        )
    else:
        heading = ["Stopped by Ctrl-C: this is the answer so far."] if is_stopped else []
        print(*heading, solution, *in_words(ranges), sep="\n\n")


def _sizes(name: str, meaning: str, dest: str | None = None) -> Flag:
    return flags.amounts(name, nargs="*", dest=dest, metavar="BB", help=meaning)


COMMANDS = [
    Command(
        "table",
        "solve one table before the flop, with raises",
        _solve,
        [
            flags.amounts(
                "stacks", metavar="STACK", help="in order of action; one is for heads-up"
            ),
            flags.amounts("--blinds", default=(0.5, 1), metavar="CHIPS", help="default: 0.5/1"),
            flags.number("--ante", default=0, metavar="CHIPS"),
            flags.number("--bb-ante", default=0, metavar="CHIPS"),
            _sizes("--sizes", "the totals of any raise (default: the usual ones)"),
            _sizes("--opens", "those of the first raise (default: --sizes, or only all-in)"),
            _sizes("--3-bets", "likewise, of the second", dest="three_bets"),
            _sizes("--4-bets", "likewise, of the third", dest="four_bets"),
            Flag(
                "--push-fold",
                dest="sizes",
                action="store_const",
                const=[],
                help="no sizes, and no limps without --limp",
            ),
            Flag(
                "--limp", type=str.lower, choices=_LIMPS, help="who may limp first in (default: sb)"
            ),
            Flag("--calls", default="usual", help="usual (the default) or all"),
            Flag(
                "--most-in",
                type=int,
                default=3,
                metavar="N",
                help="how many may enter a pot (default: 3)",
            ),
            Flag(
                "--after-flop", default="realised", metavar="MODEL", help="realised or check-down"
            ),
            Flag(
                "--range",
                action="append",
                metavar="NAME",
                help="print this range, such as 'BB call vs CO open' (default: those first in)",
            ),
            Flag(
                "--tolerance",
                type=float,
                help="the exploitability to reach, in chips or prize money",
            ),
            flags.lock("hold a play fixed, such as 'BB vs BTN shove' call 'TT+,AK'"),
            flags.SEED,
            flags.WORKERS,
            flags.JSON,
            *flags.SAVING,
            *flags.stakes("CHIPS"),
            *flags.seats("CHIPS"),
        ],
    )
]
