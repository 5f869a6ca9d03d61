"""`pokerkit-lab review`: a file's all-ins and folds, the costliest first."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._core.checks import about
from .._views import words
from .._views.table import csv_text, table_text
from ..game.posting import SEATS
from . import common, tournament

if TYPE_CHECKING:
    import pandas as pd

_TOLERANCE = 0.02  # big blinds: four times the solver's own, and about four times as quick


def add_to(commands: Any) -> None:
    """Add `review` to argparse's subcommands."""
    command = commands.add_parser("review", help="the all-ins and folds in hand histories")
    add = command.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="PokerStars, GGPoker, Winamax or 888")
    add("--player", metavar="NAME", help="whose decisions (default: each hand's hero)")
    add("--deepest", type=float, metavar="BB", help="the deepest stack to judge (default: 20)")
    add(
        "--tolerance",
        dest="tolerance_bb",
        type=float,
        default=_TOLERANCE,
        metavar="BB",
        help="the exploitability to reach with over three players (default: %(default)s)",
    )
    forms = common.add_to(command)
    forms.add_argument("--csv", action="store_true", help="print CSV, with a row for every hand")
    add = tournament.add_to(command, unit="CHIPS")
    add("--for-chips", action="store_true", help="judge by chips, whatever the prizes and bounties")
    command.set_defaults(run=_print_review)


def _print_review(options: Namespace) -> None:
    from .. import histories  # here, so that other commands do not wait for pandas to load

    keywords = tournament.read(options)
    if options.deepest is not None:
        keywords["deepest"] = options.deepest
    hands = []
    unread: list[str] = []
    for path in options.files:
        skipped: list[str] = []
        with about(path):
            hands += histories.read(path, on_skip=skipped.append)
        unread += [f"{path}: {message}" for message in skipped]
    if unread:
        count = f"{words.counted(len(unread), 'hand')} could not be read"
        print(f"pokerkit-lab: warning: {count}:", *unread, sep="\n", file=sys.stderr)

    table = histories.review_all(
        hands,
        options.player,
        for_chips=options.for_chips,
        tolerance_bb=options.tolerance_bb,
        seed=options.seed,
        workers=options.workers,
        **keywords,
    )
    unit = "chips" if "payouts" not in keywords else "prize money"
    if options.csv:
        print(csv_text(table.assign(unit=unit)), end="")
    elif options.json:
        common.print_json(_fields(table, unit, unread))
    else:
        print(_report(table, unit))


def _by_seat(judged: "pd.DataFrame") -> "pd.DataFrame":
    """The totals for each seat that had a decision, in order of action."""
    totals = (
        judged.assign(decisions=1, mistakes=judged.verdict == "mistake")
        .groupby("seat")[["decisions", "mistakes", "loss_bb"]]
        .sum()
    )
    return totals.loc[[seat for seat in SEATS[max(SEATS)] if seat in totals.index]]


def _fields(table: "pd.DataFrame", unit: str, unread: list[str]) -> dict[str, Any]:
    is_judged = table.verdict != ""
    return {
        "unit": unit,
        "decisions": table[is_judged].drop(columns="reason").to_dict("records"),
        "by_seat": _by_seat(table[is_judged]).to_dict("index"),
        "no_verdict": table.loc[~is_judged, ["hand", "reason"]].to_dict("records"),
        "unread": unread,
    }


def _report(table: "pd.DataFrame", unit: str) -> str:
    """The decisions, the totals by seat, and what the verdicts leave out."""
    judged = table[table.verdict != ""]
    count = f"{len(judged):,} of {words.counted(len(table), 'hand')} got a verdict"
    if len(judged) < len(table):
        count += "; --csv and --json say why each of the others did not"
    if judged.empty:
        return f"{count}. In the first: {table.reason.iloc[0]}."
    basis = "" if unit == "chips" else "A big blind stands for what it was worth at that table"
    open_count = (judged.verdict == "depends").sum()
    depending = f"{open_count:,} of those depend on facts that the text lacks, and count as no cost"
    remarks = words.sentences(count, depending if open_count else "", basis)
    parts = [_decisions_text(judged, unit), _totals_text(judged), remarks]
    return "\n".join(parts)


def _decisions_text(judged: "pd.DataFrame", unit: str) -> str:
    """A row for each decision, with its notes by number, and those notes beneath."""
    heading = ["hand", "decision", "stack (bb)", "cards", "did", "verdict"]
    rows = [[*heading, f"all-in gains ({unit})", "cost (bb)", "notes"]]
    numbers: dict[str, int] = {}  # by note
    for row in judged.to_dict("records"):
        described = [row["decision"], f"{row['effective_bb']:.1f}", row["cards"], row["action"]]
        gain = words.signed_chips(float(f"{row['gain']:.3g}"))
        valued = ["about 0" if row["verdict"] == "close" else gain, f"{row['loss_bb']:.2f}"]
        notes = filter(None, row["notes"].split(". "))
        marks = ",".join(str(numbers.setdefault(note, len(numbers) + 1)) for note in notes)
        verdict = f"depends on {row['depends_on']}" if row["depends_on"] else row["verdict"]
        rows.append([row["hand"], *described, verdict, *valued, marks])
    return table_text(rows, "".join(f"{number}. {note}.\n" for note, number in numbers.items()))


def _totals_text(judged: "pd.DataFrame") -> str:
    totals = _by_seat(judged)
    totals.loc["all"] = totals.sum()
    rows = [["seat", "decisions", "mistakes", "cost (bb)"]]
    for seat, decisions, mistakes, loss in totals.itertuples():
        rows.append([seat, f"{decisions:,.0f}", f"{mistakes:,.0f}", f"{loss:.2f}"])
    return table_text(rows, "")
