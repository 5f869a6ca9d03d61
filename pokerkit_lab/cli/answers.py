"""`pokerkit-lab equity` and `pokerkit-lab chart`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from .._core.checks import amount
from ..errors import InputError
from ..showdown import equity

FORMAT = 1  # the version of the JSON that is printed
_MOST_DEPTHS = 2000  # as many as `lab.pushfold.chart` takes
_ROUNDING = 1e-9  # of a step, so that rounding error does not drop the last depth


def add_to(commands: Any) -> None:
    """Add `equity` and `chart` to argparse's subcommands."""
    _define_equity(commands.add_parser("equity", help="each range's share of the pot"))
    _define_chart(
        commands.add_parser("chart", help="the deepest stack at which each hand is all-in")
    )


def _define_equity(command: ArgumentParser) -> None:
    add = command.add_argument
    add("ranges", nargs="+", metavar="RANGE", help="2 to 23, such as AA or 'TT+,AKs:0.5'")
    add("--board", default="", help="such as 2h5h7h")
    add("--dead", default="", help="cards that nobody can be dealt")
    add("--method", default="auto", help="auto, exact or monte-carlo")
    add("--stderr", type=float, default=1e-4, help="when sampled, the standard error to reach")
    add("--trials", type=int, help="when sampled, play exactly so many")
    add("--seed", type=int, default=0)
    add("--workers", type=int, help="threads to use (default: all cores)")
    add("--json", action="store_true", help="print JSON")
    command.set_defaults(run=_print_equity)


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
        return
    fields = {
        "format": FORMAT,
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
    print(json.dumps(fields))


def _define_chart(command: ArgumentParser) -> None:
    add = command.add_argument
    in_big_blinds: dict[str, Any] = {"type": float, "metavar": "BB"}
    add("--players", type=int, default=2, help="2 or 3")
    add("--from", dest="least", default=1, help="the first depth (default: 1)", **in_big_blinds)
    add("--to", dest="most", default=20, help="the last depth (default: 20)", **in_big_blinds)
    add("--step", default=1, help="between depths (default: 1)", **in_big_blinds)
    add("--ante", default=0, **in_big_blinds)
    add("--bb-ante", default=0, **in_big_blinds)
    add("--payouts", type=float, nargs="+", metavar="PRIZE", help="from first place down")
    add("--folded", nargs="+", default=(), help="the other players' stacks", **in_big_blinds)
    add("--solver", default="auto", help="auto, quick-solver, accurate-solver, or one of --chains")
    add("--chains", type=Path, metavar="FILE", help="solver chains, as JSON")
    add("--json", action="store_true", help="print JSON")
    command.set_defaults(run=_print_chart)


def _print_chart(options: Namespace) -> None:
    from ..pushfold import chart  # here, so that other commands do not wait for pandas to load

    result = chart(
        options.players,
        depths=_depths(options),
        ante=options.ante,
        bb_ante=options.bb_ante,
        payouts=options.payouts,
        folded=options.folded,
        solver=options.solver,
        chains=options.chains,
    )
    if not options.json:
        print(result)
        return
    hands_with_gaps = {
        decision: has_gap.index[has_gap].tolist() for decision, has_gap in result.gaps.items()
    }
    fields = {
        "format": FORMAT,
        "depths": list(result.solutions),
        "converged": result.converged,
        "exploitability": [solution.exploitability for solution in result.solutions.values()],
        "max_stack": result.max_stack.to_dict(),
        "gaps": hands_with_gaps,
    }
    print(json.dumps(fields))


def _depths(options: Namespace) -> list[float]:
    """The stacks to solve for, in big blinds."""
    least = amount("--from", options.least, positive=True)
    most = amount("--to", options.most, positive=True)
    step = amount("--step", options.step, positive=True)
    steps = (most - least) / step + _ROUNDING
    if not 0 <= steps < _MOST_DEPTHS:
        given = f"--from {least:g} --to {most:g} --step {step:g}"
        raise InputError(f"{given} must make from 1 to {_MOST_DEPTHS:,} depths")
    return [least + step * count for count in range(int(steps) + 1)]
