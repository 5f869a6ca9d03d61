"""`pokerkit-lab equity`, and CandyPoker's form of it, `eval`."""

from argparse import Namespace

from .._views.table import shorten, table_text
from ..showdown import Equity, equity
from .flags import JSON, SEED, WORKERS, Command, Flag
from .output import print_json

_LABEL_WIDTH = 44
_MOST_DEALS = 1e15  # up to here, a chance times the number of deals rounds to the true count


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
    if options.json:
        print_json(
            {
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
        )
        return
    print(result)
    if options.command == "eval" and isinstance(result.deals, int) and result.deals <= _MOST_DEALS:
        print(f"\n{_counts_text(result, result.deals, options.ranges)}")


def _counts_text(result: Equity, deals: int, ranges: list[str]) -> str:
    """In how many of the deals, which were counted one by one, each range wins or ties."""
    rows = [["range", "wins", *(f"{winners}-way ties" for winners in range(2, len(ranges) + 1))]]
    for text, chances in zip(ranges, result.split, strict=True):
        label = shorten(" ".join(text.split()), _LABEL_WIDTH)
        rows.append([label, *(f"{chance * deals:,.0f}" for chance in chances[1:])])
    return table_text(rows, f"Out of {deals:,} deals")


_FLAGS = [
    Flag("ranges", nargs="+", metavar="RANGE", help="2 to 23, such as AA or 'TT+,AKs:0.5'"),
    Flag("--board", default="", help="such as 2h5h7h"),
    Flag("--dead", default="", help="cards that nobody can be dealt"),
    Flag("--method", default="auto", help="auto, exact or monte-carlo"),
    Flag("--stderr", type=float, default=1e-4, help="when sampled, the standard error to reach"),
    Flag("--trials", type=int, help="when sampled, play exactly so many"),
    SEED,
    WORKERS,
    JSON,
]
COMMANDS = [
    Command("equity", "each range's share of the pot", _print_equity, _FLAGS),
    Command("eval", "equity, with CandyPoker's counts of deals", _print_equity, _FLAGS),
]
