"""`pokerkit-lab equity` and `pokerkit-lab chart`."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from .._core.checks import amount
from ..errors import InputError
from ..showdown import equity

FORMAT = 1  # of the JSON


def add_to(commands: Any) -> None:
    command = commands.add_parser("equity", help="each range's share of the pot")
    command.add_argument("ranges", nargs="+", metavar="RANGE", help="2 to 23, such as AA or 'TT+,AKs:0.5'")
    command.add_argument("--board", default="", help="such as 2h5h7h")
    command.add_argument("--dead", default="", help="cards that nobody can be dealt")
    command.add_argument("--method", default="auto", help="auto, exact or monte-carlo")
    command.add_argument("--stderr", type=float, default=1e-4, help="when sampled, the standard error to reach")
    command.add_argument("--trials", type=int, help="when sampled, play exactly so many")
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--workers", type=int, help="threads to use (default: all cores)")
    command.add_argument("--json", action="store_true", help="print JSON")
    command.set_defaults(run=_equity)

    command = commands.add_parser("chart", help="the deepest stack at which each hand is all-in")
    command.add_argument("--players", type=int, default=2, help="2 or 3")
    command.add_argument(
        "--from", dest="least", type=float, default=1, metavar="BB", help="the first depth (default: 1)"
    )
    command.add_argument("--to", dest="most", type=float, default=20, metavar="BB", help="the last depth (default: 20)")
    command.add_argument("--step", type=float, default=1, metavar="BB", help="between depths (default: 1)")
    command.add_argument("--ante", type=float, default=0, metavar="BB")
    command.add_argument("--bb-ante", type=float, default=0, metavar="BB")
    command.add_argument("--payouts", type=float, nargs="+", metavar="PRIZE", help="from first place down")
    command.add_argument("--folded", type=float, nargs="+", default=(), metavar="BB", help="the other players' stacks")
    command.add_argument("--solver", default="auto", help="auto, quick-solver, accurate-solver, or one of --chains")
    command.add_argument("--chains", type=Path, metavar="FILE", help="solver chains, as JSON")
    command.add_argument("--json", action="store_true", help="print JSON")
    command.set_defaults(run=_chart)


def _pick(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(options, name) for name in names}


def _equity(options: Namespace) -> None:
    result = equity(options.ranges, **_pick(options, "board", "dead", "method", "stderr", "trials", "seed", "workers"))
    facts = {name: getattr(result, name) for name in ("board", "dead", "exact", "deals", "trials")}
    facts |= {name: getattr(result, name).tolist() for name in ("equity", "win", "tie", "stderr", "split")}
    print(json.dumps({"format": FORMAT, "ranges": options.ranges, **facts}) if options.json else result)


def _chart(options: Namespace) -> None:
    from ..pushfold import chart

    given = {"--from": options.least, "--to": options.most, "--step": options.step}
    least, most, step = (amount(name, value, positive=True) for name, value in given.items())
    if not 0 <= (steps := (most - least) / step + 1e-9) < 2000:
        raise InputError(f"--from {least:g} --to {most:g} --step {step:g} must make from 1 to 2,000 depths")
    depths = [least + step * count for count in range(int(steps) + 1)]
    result = chart(
        options.players, depths=depths, **_pick(options, "ante", "bb_ante", "payouts", "folded", "solver", "chains")
    )
    facts = {
        "format": FORMAT,
        "depths": list(result.solutions),
        "converged": result.converged,
        "exploitability": [solution.exploitability for solution in result.solutions.values()],
        "max_stack": result.max_stack.to_dict(),
        "gaps": {decision: column.index[column].tolist() for decision, column in result.gaps.items()},
    }
    print(json.dumps(facts) if options.json else result)
