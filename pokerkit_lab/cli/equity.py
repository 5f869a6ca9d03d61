"""`pokerkit-lab equity`, and CandyPoker's form of it, `eval`."""

from argparse import Namespace
from typing import Any

from .._views.table import shorten, table_text
from ..showdown import Equity, equity
from . import common

_LABEL_WIDTH = 44
_MOST_DEALS = 1e15  # up to here, a chance times the number of deals rounds to the true count
_COMMANDS = {
    "equity": "each range's share of the pot",
    "eval": "equity, with CandyPoker's counts of deals",
}


def add_to(commands: Any) -> None:
    """Add `equity` and `eval` to argparse's subcommands."""
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        add = command.add_argument
        add("ranges", nargs="+", metavar="RANGE", help="2 to 23, such as AA or 'TT+,AKs:0.5'")
        add("--board", default="", help="such as 2h5h7h")
        add("--dead", default="", help="cards that nobody can be dealt")
        add("--method", default="auto", help="auto, exact or monte-carlo")
        add("--stderr", type=float, default=1e-4, help="when sampled, the standard error to reach")
        add("--trials", type=int, help="when sampled, play exactly so many")
        common.add_to(command)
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
        if options.command == "eval" and (counts := _counts_text(result, options.ranges)):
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


def _counts_text(result: Equity, ranges: list[str]) -> str:
    """In how many deals each range wins or ties. Empty unless they were counted one by one."""
    if not isinstance(result.deals, int) or result.deals > _MOST_DEALS:
        return ""
    ties = [f"{winners}-way ties" for winners in range(2, len(ranges) + 1)]
    rows = [["range", "wins", *ties]]
    for text, chances in zip(ranges, result.split, strict=True):
        label = shorten(" ".join(text.split()), _LABEL_WIDTH)
        counts = [f"{chance * result.deals:,.0f}" for chance in chances[1:]]
        rows.append([label, *counts])
    return table_text(rows, f"Out of {result.deals:,} deals")
