"""`pokerkit-lab review`: a player's leaks before the flop, and their mistakes."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._core import files
from .._core.exceptions import Argument, InputError
from .._views.table import csv_text, table_text
from ..game.posting import SEATS
from . import flags, output
from .flags import Command, Flag

if TYPE_CHECKING:
    import pandas as pd

    from ..histories import LeakReport

_OF_A_LEAK = ("position", "depth", "faced", "fault", "decisions", "mistakes", "cost", "unit")


def _review(options: Namespace) -> None:
    from .. import histories  # here, so that other commands do not wait for pandas to load

    if options.html and files.as_path(options.html).exists() and not options.overwrite:
        raise InputError(f"{options.html} exists: choose another, or add ", Argument("overwrite"))
    keywords = flags.read_stakes(options)
    if options.deepest is not None:
        keywords["deepest"] = options.deepest
    unread: list[str] = []
    hands = histories.read(options.files, on_skip=unread.append)
    if unread:
        print(f"pokerkit-lab: warning: {hands.left_out}", *unread, sep="\n", file=sys.stderr)

    try:
        report = histories.find_leaks(
            hands,
            options.player,
            for_chips=options.for_chips,
            tolerance_bb=options.tolerance_bb,
            locked=flags.read_locks(options),
            seed=options.seed,
            workers=options.workers,
            **keywords,
        )
    except histories.sessions.Stopped as stopped:
        _put_out(stopped.result, options, unread)
        raise
    _put_out(report, options, unread)


def _put_out(report: "LeakReport", options: Namespace, unread: list[str]) -> None:
    """Print first, so that a file that cannot be written loses nothing."""
    unit = "chips" if options.payouts is None else "prize money"
    if options.csv:
        print(csv_text(report.decisions.assign(unit=unit)), end="")
    elif options.json:
        output.print_json(_fields(report, unit, unread))
    else:
        print(report, *_mistakes_text(report.decisions), sep="\n\n")
    if options.html:
        report.to_html(options.html, overwrite=options.overwrite)


def _by_seat(judged: "pd.DataFrame") -> "pd.DataFrame":
    """The totals for each seat that had a decision, in order of action."""
    totals = (
        judged.assign(decisions=1, mistakes=judged.verdict == "mistake")
        .groupby("seat")[["decisions", "mistakes", "loss_bb"]]
        .sum()
    )
    return totals.loc[[seat for seat in SEATS[max(SEATS)] if seat in totals.index]]


def _fields(report: "LeakReport", unit: str, unread: list[str]) -> dict[str, Any]:
    table = report.decisions
    is_judged = table.verdict != ""
    return {
        "unit": unit,
        "decisions": table[is_judged].drop(columns="reason").to_dict("records"),
        "by_seat": _by_seat(table[is_judged]).to_dict("index"),
        "no_verdict": table.loc[~is_judged, ["hand", "reason"]].to_dict("records"),
        "unread": unread,
        "skipped": table.attrs["skipped"],
        "hands": report.hands,
        "leaks": [
            {name: getattr(leak, name) for name in _OF_A_LEAK} | {"worst": list(leak.worst.hand)}
            for leak in report.leaks
        ],
        "stats": report.stats.dropna().to_dict("index"),
    }


def _mistakes_text(table: "pd.DataFrame") -> list[str]:
    """A table of the mistakes and of the verdicts that depend, if there are any."""
    rows = [["hand", "decision", "stack (bb)", "cards", "did", "better", "cost (bb)"]]
    for row in table[table.verdict.isin(["mistake", "depends"])].to_dict("records"):
        described = [row["decision"], f"{row['effective_bb']:.1f}", row["cards"], row["action"]]
        judged = [row["best"], f"{row['loss_bb']:.2f}"]
        depends = ["", f"depends on {row['depends_on']}"]
        rows.append([row["hand"], *described, *(depends if row["depends_on"] else judged)])
    caption = "--csv and --json have every decision, with its notes."
    return [table_text(rows, caption)] if len(rows) > 1 else []


COMMANDS = [
    Command(
        "review",
        "find a player's leaks in hand histories",
        _review,
        [
            Flag(
                "files",
                nargs="+",
                type=Path,
                metavar="FILE",
                help="hand histories, folders or zips",
            ),
            Flag("--player", metavar="NAME", help="whose decisions (default: each hand's hero)"),
            Flag(
                "--deepest",
                type=float,
                metavar="BB",
                help="the deepest stack to judge (default: 40)",
            ),
            Flag(
                "--tolerance",
                dest="tolerance_bb",
                type=float,
                default=0.02,
                metavar="BB",
                help="the exploitability to reach with over three players (default: %(default)s)",
            ),
            flags.lock("how the opponents play, such as BTN open 60%%"),
            Flag("--html", type=Path, metavar="FILE", help="write the report as one page, too"),
            flags.switch("--overwrite", "replace that file if it exists"),
            flags.SEED,
            flags.WORKERS,
            *flags.stakes("CHIPS"),
            flags.switch(
                "--for-chips", "judge by chips, whatever the prizes and bounties", flags.TOURNAMENT
            ),
        ],
        either=[flags.JSON, flags.switch("--csv", "print CSV, with a row a decision")],
    )
]
