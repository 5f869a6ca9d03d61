"""The steps that rank a player's leaks, for the recipe that has their hands and the `options`."""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def report(
    reading: tuple[lab.histories.PlayedHands, list[str]], options: dict[str, Any]
) -> lab.histories.LeakReport:
    return lab.histories.find_leaks(reading[0], **options)


def findings(report: lab.histories.LeakReport, unread: str) -> str:
    headline, *remarks = report.summary.splitlines()
    return f"{headline}\n{' '.join(remarks)}{unread}"


def costliest(report: lab.histories.LeakReport) -> tuple[lab.histories.Leak, ...]:
    return report.leaks or report.slips


def chosen(costliest: tuple[lab.histories.Leak, ...], leak: int) -> lab.histories.Leak | None:
    return costliest[min(leak, len(costliest)) - 1] if costliest else None


def ranking(
    report: lab.histories.LeakReport,
    costliest: tuple[lab.histories.Leak, ...],
    chosen: lab.histories.Leak | None,
) -> pd.DataFrame:
    rows = {
        f"{rank}. {each.fault.capitalize()}: {each.position}, {each.faced}, {each.depth}": {
            "mistakes": f"{each.mistakes:,} of {each.decisions:,}",
            each.unit: f"{float(f'{each.cost:.3g}'):,g}",
        }
        for rank, each in enumerate(costliest, 1)
    }
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("situation")
    table.attrs = {
        "title": "Leaks"
        if report.leaks
        else "The costliest situations: too few mistakes for a leak",
        "links": [{"leak": rank + 1} for rank in range(len(costliest))],
        "chosen": costliest.index(chosen) if chosen else None,
    }
    return table


def leak_view(chosen: lab.histories.Leak | None) -> object:
    return lab.plots.leak.view(chosen) if chosen else None


def worst(chosen: lab.histories.Leak | None) -> pd.DataFrame:
    listed: list[Any] = list(chosen.worst.iterrows()) if chosen else []
    in_money = chosen is not None and chosen.unit == "prize money"
    cells = [
        {
            "hand": f"{place + 1:,}: {row.cards}",
            "seat": row.seat,
            "bb": f"{row.effective_bb:.0f}",
            "did": row.action,
            "better": row.best,
            "cost": f"{float(f'{row.loss:.3g}'):,g}" if in_money else f"{row.loss_bb:.2f} bb",
        }
        for place, row in listed
    ]
    table = pd.DataFrame(cells, columns=["hand", "seat", "bb", "did", "better", "cost"])
    table = table.set_index("hand")
    table.attrs = {
        "title": "Its costliest hands: click one to review it",
        "links": [{"which": place + 1, "turn": row.turn, "tab": "Gains"} for place, row in listed],
    }
    return table


def figures(report: lab.histories.LeakReport) -> pd.DataFrame:
    arising = report.stats[report.stats.chances > 0]
    table = arising[["player", "solution"]].map("{:.0%}".format)
    table.insert(0, "chances", arising.chances)
    table.attrs = {"title": "Tracker figures, on the same cards"}
    return table
