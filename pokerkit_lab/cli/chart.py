"""`pokerkit-lab chart`, and CandyPoker's form of it, `solver`."""

from argparse import SUPPRESS, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._core.checks import amount, whole_number
from .._views.table import table_text
from ..errors import InputError
from ..game.fields import MAX_PLAYERS, plausible_field
from ..game.posting import MAX_SEATS
from . import flags, output
from .flags import Command, Flag

if TYPE_CHECKING:
    from ..pushfold import Chart, Solution

_MOST_DEPTHS = 2000  # as many as `lab.pushfold.chart` takes
_ROUNDING = 1e-9  # of a step, so that rounding error does not drop the last depth
_IN_BB: dict[str, Any] = {"type": float, "metavar": "BB"}


def _solve(options: Namespace) -> None:
    from ..pushfold import chart  # here, so that other commands do not wait for pandas

    output.check_saving(options)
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
        **flags.read_stakes(options),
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

    has_sequence = options.command == "solver" and options.print_seq
    if not options.json:
        tables = []
        if not has_sequence or options.cum_table:
            # Programs read the grids, so no number in them is marked.
            tables.append(chart_views.as_text(result.solutions, asked, marks_limits=False))
        if has_sequence:
            tables.append(_sequence_text(result))
        print("\n\n".join(tables))
        return
    decisions = list(dict.fromkeys(asked)) or list(result.max_stack.columns)
    fields = {
        "depths": list(result.solutions),
        "converged": result.converged,
        "exploitability": [solution.exploitability for solution in result.solutions.values()],
        "max_stack": result.max_stack[decisions].to_dict(),
        "gaps": {name: result.gaps.index[result.gaps[name]].tolist() for name in decisions},
        "spot": result.spot,
    }
    if has_sequence:
        fields["sequence"] = [
            {"level": each.level, "total": each.total, "gamma": each.gamma}
            for each in result.solutions.values()
        ]
    output.print_json(fields)


def _depths(options: Namespace) -> list[float]:
    """The stacks to solve for, in big blinds."""
    least = amount("least", options.least, positive=True)
    most = amount("most", options.most, positive=True)
    step = amount("step", options.step, positive=True)
    steps = (most - least) / step + _ROUNDING
    if not 0 <= steps < _MOST_DEPTHS:
        named = options.flags
        given = f"{named['least']} {least:g} {named['most']} {most:g} {named['step']} {step:g}"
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
    solutions = chart.solutions.values()
    rows = [
        [f"{depth:g} bb", str(each.level), str(each.total), f"{each.exploitability:.1e}"]
        for depth, each in chart.solutions.items()
    ]
    lines = table_text([["stack", "level", "total", "exploitability"], *rows], "").splitlines()
    gammas = ["gamma", *map(_gamma_text, solutions)]
    table = [f"{line}  {gamma}".rstrip() for line, gamma in zip(lines, gammas, strict=True)]
    unit = "big blinds" if all(each.prize is None for each in solutions) else "prize money"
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


def _flags(least: str, most: str, step: str) -> list[Flag]:
    """Those of both commands, which have their own names for the three that give the depths."""
    return [
        Flag("--players", type=int, default=2, help="from 2 to 10"),
        Flag(least, dest="least", default=1, help="the first depth (default: 1)", **_IN_BB),
        Flag(most, dest="most", default=20, help="the last depth (default: 20)", **_IN_BB),
        Flag(step, dest="step", default=1, help="between depths (default: 1)", **_IN_BB),
        Flag("--ante", default=0, **_IN_BB),
        Flag("--bb-ante", default=0, **_IN_BB),
        Flag(
            "--solver", default="auto", help="auto, sampled, quick-solver, or another chain's name"
        ),
        Flag("--chains", type=Path, metavar="FILE", help="solver chains, as JSON"),
        Flag(
            "--decision",
            action="append",
            default=[],
            metavar="NAME",
            help="print only this, such as 'BB vs CO' "
            "(default: all, or with over 3 players, first in)",
        ),
        Flag("--tolerance", type=float, help="the exploitability to reach (sampled: 0.005 bb)"),
        flags.SEED,
        flags.WORKERS,
        flags.JSON,
        *flags.SAVING,
        *flags.stakes("BB"),
        *flags.seats("BB"),
        flags.number(
            "--field-average",
            metavar="BB",
            help="in place of --chips-in-play: the mean stack at other tables",
            heading=flags.TOURNAMENT,
        ),
    ]


# Scripts may use the abbreviations --t and --s, which --tolerance and --seed would make ambiguous.
COMMANDS = [
    Command(
        "chart",
        "the deepest stack at which each hand is all-in",
        _solve,
        [
            *_flags("--from", "--to", "--step"),
            Flag("--t", dest="most", type=float, default=SUPPRESS, help=SUPPRESS),
        ],
    ),
    Command(
        "solver",
        "chart, with CandyPoker's flags",
        _solve,
        [
            *_flags("--eff-lower", "--eff-upper", "--eff-inc"),
            flags.switch("--cum-table", "print the chart (default, unless --print-seq)"),
            flags.switch("--print-seq", "print Level, Total and Gamma at each depth"),
            Flag("--s", dest="solver", default=SUPPRESS, help=SUPPRESS),
        ],
    ),
]
