"""`pokerkit-lab equity` and `chart`, and CandyPoker's forms of them, `eval` and `solver`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from .._core.checks import amount, whole_number
from ..errors import InputError
from ..game.fields import MAX_PLAYERS, plausible_field
from ..game.posting import MAX_SEATS
from ..showdown import equity
from . import common, details, tournament

_MOST_DEPTHS = 2000  # as many as `lab.pushfold.chart` takes
_ROUNDING = 1e-9  # of a step, so that rounding error does not drop the last depth


def add_to(commands: Any) -> None:
    """Add `equity`, `eval`, `chart` and `solver` to argparse's subcommands."""
    add = commands.add_parser
    _define_equity(add("equity", help="each range's share of the pot"), counts=False)
    _define_equity(add("eval", help="equity, with CandyPoker's counts of deals"), counts=True)
    chart = add("chart", help="the deepest stack at which each hand is all-in")
    _define_chart(chart, "--from", "--to", "--step")
    solver = add("solver", help="chart, with CandyPoker's flags")
    _define_chart(solver, "--eff-lower", "--eff-upper", "--eff-inc")
    solver.add_argument(
        "--cum-table", action="store_true", help="print the chart (default, unless --print-seq)"
    )
    solver.add_argument(
        "--print-seq", action="store_true", help="print Level, Total and Gamma at each depth"
    )
    # Scripts may use these abbreviations, which --tolerance and --seed would make ambiguous.
    chart.add_argument("--t", dest="most", type=float, default=SUPPRESS, help=SUPPRESS)
    solver.add_argument("--s", dest="solver", default=SUPPRESS, help=SUPPRESS)


def _define_equity(command: ArgumentParser, *, counts: bool) -> None:
    add = command.add_argument
    add("ranges", nargs="+", metavar="RANGE", help="2 to 23, such as AA or 'TT+,AKs:0.5'")
    add("--board", default="", help="such as 2h5h7h")
    add("--dead", default="", help="cards that nobody can be dealt")
    add("--method", default="auto", help="auto, exact or monte-carlo")
    add("--stderr", type=float, default=1e-4, help="when sampled, the standard error to reach")
    add("--trials", type=int, help="when sampled, play exactly so many")
    common.add_to(command)
    command.set_defaults(run=_print_equity, counts=counts)


def _print_equity(options: Namespace) -> None:
    result = equity(
        options.ranges,
        board=options.board,
        dead=options.dead,
        method=options.method,
        stderr=options.stderr,
        trials=options.trials,
        seed=options.seed,
        workers=options.workers,
    )
    if not options.json:
        print(result)
        if options.counts and (counts := details.counts_text(result, options.ranges)):
            print(f"\n{counts}")
        return
    fields = {
        "ranges": options.ranges,
        "board": result.board,
        "dead": result.dead,
        "exact": result.exact,
        "deals": result.deals,
        "trials": result.trials,
        "equity": result.equity.tolist(),
        "win": result.win.tolist(),
        "tie": result.tie.tolist(),
        "stderr": result.stderr.tolist(),
        "split": result.split.tolist(),
    }
    common.print_json(fields)


def _define_chart(command: ArgumentParser, least: str, most: str, step: str) -> None:
    """The last three are what the command calls the flags that give its depths."""
    add = command.add_argument
    in_big_blinds: dict[str, Any] = {"type": float, "metavar": "BB"}
    add("--players", type=int, default=2, help="from 2 to 10")
    add(least, dest="least", default=1, help="the first depth (default: 1)", **in_big_blinds)
    add(most, dest="most", default=20, help="the last depth (default: 20)", **in_big_blinds)
    add(step, dest="step", default=1, help="between depths (default: 1)", **in_big_blinds)
    add("--ante", default=0, **in_big_blinds)
    add("--bb-ante", default=0, **in_big_blinds)
    add("--solver", default="auto", help="auto, sampled, quick-solver, or another chain's name")
    add("--chains", type=Path, metavar="FILE", help="solver chains, as JSON")
    add(
        "--decision",
        action="append",
        default=[],
        metavar="NAME",
        help="print only this, such as 'BB vs CO' (default: all, or with over 3 players, first in)",
    )
    add("--tolerance", type=float, help="the exploitability to reach (sampled: 0.005 bb)")
    common.add_to(command)
    add = tournament.add_to(command, unit="BB")
    several: dict[str, Any] = {"nargs": "+", "action": tournament.Amounts}
    add("--folded", default=(), metavar="BB", help="the other stacks at this table", **several)
    add("--bounties", metavar="PRIZE", help="one for each seat, then for --folded", **several)
    add(
        "--field-average",
        type=tournament.number,
        metavar="BB",
        help="in place of --chips-in-play: the mean stack at other tables",
    )
    command.set_defaults(run=_print_chart, cum_table=False, print_seq=False)


def _print_chart(options: Namespace) -> None:
    from ..pushfold import (  # here, so that other commands do not wait for pandas to load
        chart,
        chart_views,
    )
    from ..pushfold.decisions import read_decision

    players = whole_number("players", options.players, 2, MAX_SEATS)
    asked = [read_decision("--decision", name, players) for name in options.decision]
    if options.field_average is not None:
        options.field = _guessed_field(options, seats=players + len(options.folded))
    result = chart(
        players,
        depths=_depths(options),
        ante=options.ante,
        bb_ante=options.bb_ante,
        folded=options.folded,
        solver=options.solver,
        chains=options.chains,
        tolerance=options.tolerance,
        seed=options.seed,
        workers=options.workers,
        **tournament.read(options),
    )
    if not options.json:
        tables = []
        if options.cum_table or not options.print_seq:
            tables.append(
                chart_views.as_text(result.solutions, asked, marks_limits=False)
            )  # programs read these
        if options.print_seq:
            tables.append(details.sequence_text(result))
        print("\n\n".join(tables))
        return
    decisions = list(dict.fromkeys(asked)) or list(result.max_stack.columns)
    hands_with_gaps = {name: result.gaps.index[result.gaps[name]].tolist() for name in decisions}
    fields = {
        "depths": list(result.solutions),
        "converged": result.converged,
        "exploitability": [solution.exploitability for solution in result.solutions.values()],
        "max_stack": result.max_stack[decisions].to_dict(),
        "gaps": hands_with_gaps,
        "spot": result.spot,
    }
    if options.print_seq:
        fields["sequence"] = [details.sequence_fields(each) for each in result.solutions.values()]
    common.print_json(fields)


def _depths(options: Namespace) -> list[float]:
    """The stacks to solve for, in big blinds."""
    least = amount("least", options.least, positive=True)
    most = amount("most", options.most, positive=True)
    step = amount("step", options.step, positive=True)
    steps = (most - least) / step + _ROUNDING
    if not 0 <= steps < _MOST_DEPTHS:
        flags = options.flags
        given = f"{flags['least']} {least:g} {flags['most']} {most:g} {flags['step']} {step:g}"
        raise InputError(f"{given} must make from 1 to {_MOST_DEPTHS:,} depths")
    return [least + step * count for count in range(int(steps) + 1)]


def _guessed_field(options: Namespace, seats: int) -> list[float]:
    """The stacks at other tables, from their number and their mean."""
    if options.players_left is None or options.field or options.chips_in_play is not None:
        raise InputError(
            "--field-average goes with --players-left, and not --field or --chips-in-play"
        )
    others = whole_number("players_left", options.players_left, seats + 1, MAX_PLAYERS) - seats
    average = amount("field_average", options.field_average, positive=True)
    return list(plausible_field(others, others * average))
