"""`pokerkit-lab chart`, and CandyPoker's form of it, `solver`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._core.checks import amount, whole_number
from .._views.table import table_text
from ..errors import InputError
from ..game.fields import MAX_PLAYERS, plausible_field
from ..game.posting import MAX_SEATS
from . import common, tournament

if TYPE_CHECKING:
    from ..pushfold import Chart, Solution

_MOST_DEPTHS = 2000  # as many as `lab.pushfold.chart` takes
_ROUNDING = 1e-9  # of a step, so that rounding error does not drop the last depth


def add_to(commands: Any) -> None:
    """Add `chart` and `solver` to argparse's subcommands."""
    chart = commands.add_parser("chart", help="the deepest stack at which each hand is all-in")
    _define_chart(chart, "--from", "--to", "--step")
    solver = commands.add_parser("solver", help="chart, with CandyPoker's flags")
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
    common.add_saving(command)
    add = tournament.add_to(command, unit="BB", with_seats=True)
    add(
        "--field-average",
        type=tournament.number,
        metavar="BB",
        help="in place of --chips-in-play: the mean stack at other tables",
    )
    command.set_defaults(run=_solve, cum_table=False, print_seq=False)


def _solve(options: Namespace) -> None:
    from ..pushfold import chart  # here, so that other commands do not wait for pandas

    common.check_saving(options)
    players = whole_number("players", options.players, 2, MAX_SEATS)
    asked = read_decisions(options.decision, players)
    if options.field_average is not None:
        options.field = _guessed_field(options, seats=players + len(options.folded))
    result = chart(
        players,
        depths=_depths(options),
        ante=options.ante,
        bb_ante=options.bb_ante,
        solver=options.solver,
        chains=options.chains,
        tolerance=options.tolerance,
        seed=options.seed,
        workers=options.workers,
        **tournament.read(options),
    )
    try:
        if options.save:
            result.save(options.save, overwrite=options.overwrite)
    finally:
        print_chart(result, asked, options)


def read_decisions(names: list[str], players: int) -> list[str]:
    """Those of `--decision`."""
    from ..pushfold.decisions import read_decision

    return [read_decision("--decision", name, players) for name in names]


def print_chart(result: "Chart", asked: list[str], options: Namespace) -> None:
    """As text or as JSON. With no decisions `asked`, it has the main ones."""
    from ..pushfold import chart_views

    if not options.json:
        tables = []
        if options.cum_table or not options.print_seq:
            # Programs read the grids, so no number in them is marked.
            tables.append(chart_views.as_text(result.solutions, asked, marks_limits=False))
        if options.print_seq:
            tables.append(_sequence_text(result))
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
        fields["sequence"] = [
            {"level": each.level, "total": each.total, "gamma": each.gamma}
            for each in result.solutions.values()
        ]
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


def _sequence_text(chart: "Chart") -> str:
    """A row for each depth, with CandyPoker's measures of its solution."""
    rows = [["stack", "level", "total", "exploitability"]]
    gammas = ["gamma"]
    for depth, solution in chart.solutions.items():
        counts = [str(solution.level), str(solution.total)]
        rows.append([f"{depth:g} bb", *counts, f"{solution.exploitability:.1e}"])
        gammas.append(_gamma_text(solution))
    lines = table_text(rows, caption="").splitlines()
    table = [f"{line}  {gamma}".rstrip() for line, gamma in zip(lines, gammas, strict=True)]
    in_chips = all(solution.prize is None for solution in chart.solutions.values())
    unit = "big blinds" if in_chips else "prize money"
    notes = [
        "Gamma: the hands that are mixed or differ from the best response, and how often all-in.",
        f"Level: the most of them at one decision. Exploitability is in {unit}.",
    ]
    return "\n".join([*table, *notes])


def _gamma_text(solution: "Solution") -> str:
    """Such as "SB: 43s 0.72; BB vs SB: Q6s 0.4"."""
    parts = []
    for decision in solution.table.main_decisions:
        if hands := solution.gamma[decision]:
            frequencies = solution.strategy[decision]
            listed = ", ".join(f"{hand} {_frequency_text(frequencies[hand])}" for hand in hands)
            parts.append(f"{decision}: {listed}")
    return "; ".join(parts)


def _frequency_text(frequency: float) -> str:
    """To three figures, but a mixed hand is never rounded to 1."""
    return ">0.999" if 0.999 < frequency < 1 else f"{frequency:.3g}"
