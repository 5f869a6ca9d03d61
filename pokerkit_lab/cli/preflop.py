"""`pokerkit-lab table`: the betting before the flop at one table, with raises."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from .._core import files
from .._core.checks import about
from .._core.exceptions import InputError, worded
from ..ranges import Range
from . import common, tournament

if TYPE_CHECKING:
    from ..betting.table.solution import PreflopSolution

_ANY_ANSWER = 1e9  # as a tolerance
_LIMPS: dict[str, Any] = {"none": False, "sb": True, "all": "all"}
# Where `worded` leaves a keyword in an error, or names a flag twice.
_REWORDED = {
    "locked,": "--lock,",
    "each of --blinds and each of --blinds": "--blinds",
}
_AMOUNTS = {"nargs": "+", "action": tournament.AmountsAction}
_SIZES = _AMOUNTS | {"nargs": "*", "metavar": "BB"}
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "stacks": _AMOUNTS | {"metavar": "STACK", "help": "in order of action; one is for heads-up"},
    "--blinds": _AMOUNTS | {"default": (0.5, 1), "metavar": "CHIPS", "help": "default: 0.5/1"},
    "--ante": {"type": tournament.number, "default": 0, "metavar": "CHIPS"},
    "--bb-ante": {"type": tournament.number, "default": 0, "metavar": "CHIPS"},
    "--sizes": _SIZES | {"help": "the totals of any raise (default: the usual ones)"},
    "--opens": _SIZES | {"help": "those of the first raise (default: --sizes, or only all-in)"},
    "--3-bets": _SIZES | {"dest": "three_bets", "help": "likewise, of the second"},
    "--4-bets": _SIZES | {"dest": "four_bets", "help": "likewise, of the third"},
    "--push-fold": {
        "dest": "sizes",
        "action": "store_const",
        "const": [],
        "help": "no sizes, and no limps without --limp",
    },
    "--limp": {"type": str.lower, "choices": _LIMPS, "help": "who may limp first in (default: sb)"},
    "--calls": {"default": "usual", "help": "usual (the default) or all"},
    "--most-in": {
        "type": int,
        "default": 3,
        "metavar": "N",
        "help": "how many may enter a pot (default: 3)",
    },
    "--after-flop": {"default": "realised", "metavar": "MODEL", "help": "realised or check-down"},
    "--range": {
        "action": "append",
        "metavar": "NAME",
        "help": "print this range, such as 'BB call vs CO open' (default: those first in)",
    },
    "--tolerance": {"type": float, "help": "the exploitability to reach, in chips or prize money"},
}


def add_to(commands: Any) -> None:
    """Add `table` to argparse's subcommands."""
    command = commands.add_parser("table", help="solve one table before the flop, with raises")
    for name, settings in _ARGUMENTS.items():
        command.add_argument(name, **settings)
    common.add_locks(command, "hold a play fixed, such as 'BB vs BTN shove' call 'TT+,AK'")
    common.add_to(command)
    common.add_saving(command)
    tournament.add_to(command, unit="CHIPS", with_seats=True)
    command.set_defaults(run=_solve)


def _solve(options: Namespace) -> None:
    from ..betting import preflop, solving  # here, so that other commands do not wait for pandas

    common.check_saving(options)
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
            locked=common.read_locks(options),
            seed=options.seed,
            workers=options.workers,
            **tournament.read(options),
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
        common.print_json(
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
