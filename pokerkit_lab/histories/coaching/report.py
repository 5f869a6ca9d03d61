"""`find_leaks`, and its report as text and as a page."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd

from ..._core import files
from ..._views import palette, words
from ..._views.columns import PLAIN, Quantity, describe
from ..._views.display import grid_html, keys_html
from ..._views.table import table_html, table_text
from ..played import Hands
from ..reading.gathering import left_out
from ..sessions import STOPPED, Session, reviewed, table_of
from .leaks import (
    FEWEST_MISTAKES,
    Leak,
    by_situation,
    cost_words,
    evidence_of,
    grid,
    is_a_leak,
    title_of,
)
from .stats import stats_of

_Table = tuple[list[list[str]], str]  # rows, the first a header; and a caption

_MOST_REASONS = 3
_STYLE = f"""
body {{ font: 15px/1.45 system-ui, sans-serif; color: {palette.INK}; background: {palette.PAPER};
  max-width: 1000px; margin: 24px auto; padding: 0 12px }}
h2 {{ font-size: 24px }}
h3 {{ margin: 28px 0 4px }}
table {{ border-collapse: collapse; font-size: 13px }}
th, td {{ padding: 3px 8px; text-align: right }}
thead th {{ border-bottom: 1px solid {palette.SOFT_INK} }}
"""
_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">\
<meta name="viewport" content="width=device-width, initial-scale=1">\
<title>{title}</title><style>{style}</style></head><body>{body}</body></html>
"""
_SIDE_BY_SIDE = "display:flex;flex-wrap:wrap;gap:10px 24px"


@dataclass(frozen=True, eq=False, repr=False)
class LeakReport:
    """What `find_leaks` found. A notebook shows it as the page that `to_html` writes.

    Attributes
    ----------
    players
        The names under which the hands were played.
    hands
        How many were dealt to them; or after Ctrl-C, the share of those that was reviewed.
    leaks
        The situations with at least five firm mistakes, in at least 2% of their decisions: the
        costliest first.
    slips
        The other situations that had a mistake, in the same form.
    stats
        VPIP, PFR, 3-bet, steal and the folds to those two. Each has its `chances`, the `player`'s
        share of them, and the `solution`'s with the same cards in the same spots.
    decisions
        The table that `review_all` gives.
    summary
        In words: a headline, and then what the report rests on.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> report = find_leaks(lab.histories.read(lab.histories.SAMPLE)[12:15])
    >>> report.hands, len(report.leaks), len(report.slips)
    (3, 0, 1)
    """

    players: tuple[str, ...]
    hands: int
    leaks: tuple[Leak, ...]
    slips: tuple[Leak, ...]
    stats: pd.DataFrame
    decisions: pd.DataFrame
    summary: str

    def to_html(self, path: files.PathLike, *, overwrite: bool = False) -> Path:
        """Write the report as one page, which needs no other file and no network.

        Parameters
        ----------
        path
            The file's name.
        overwrite
            Whether to replace a file that differs.

        Returns
        -------
        Its path.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> report = find_leaks(lab.histories.read(lab.histories.SAMPLE)[12:15])
        >>> report.to_html("pupil.html").name
        'pupil.html'
        """
        file = files.as_path(path)
        title = escape(self.summary.partition("\n")[0])
        page = _PAGE.format(title=title, style=_STYLE, body=self._repr_html_())
        files.write({file: page.encode()}, overwrite=overwrite)
        return file

    def __repr__(self) -> str:
        headline, *remarks = self.summary.split("\n")
        leaks = [f"{rank}. {leak!r}" for rank, leak in enumerate(self.leaks, 1)]
        tables = [_slips_table(self.slips)] if self.slips else []
        tables.append(_stats_table(self.stats))
        parts = ["\n".join([headline, *leaks]), *(table_text(*table) for table in tables)]
        return "\n\n".join([*parts, "\n".join(remarks)])

    def _repr_html_(self) -> str:
        headline, *remarks = map(escape, self.summary.split("\n"))
        parts = [f"<h2>{headline}</h2>", *(f"<p>{remark}</p>" for remark in remarks)]
        parts += [_leak_html(rank, leak) for rank, leak in enumerate(self.leaks, 1)]
        parts += ["<h3>The usual figures</h3>", _scrolled(table_html(*_stats_table(self.stats)))]
        if self.slips:
            parts += ["<h3>Other mistakes</h3>", _scrolled(table_html(*_slips_table(self.slips)))]
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _printed(self) -> pd.DataFrame:
        costly = [*self.leaks, *self.slips]
        rows = [(title_of(x), x in self.leaks, x.mistakes, x.decisions, x.cost) for x in costly]
        return describe(
            pd.DataFrame(rows, columns=["situation", "leak", "mistakes", "decisions", "cost"]),
            words.sentences(*self.summary.split("\n")),
            cost=Quantity(unit=costly[0].unit if costly else "", error=0.01),
        )


def find_leaks(
    hands: Hands, player: str | None = None, *, executor: Executor | None = None, **options: Any
) -> LeakReport:
    """Review a player's decisions before the flop, and rank the situations by what they cost.

    Only firm mistakes count. Their cost is in big blinds per 100 hands, or with
    `payouts`, in prize money.

    Parameters
    ----------
    hands, player, executor
        As for `review_all`. If Ctrl-C stops the work, the `KeyboardInterrupt` has the report so far
        as its `result`.
    **options
        For `PlayedHand.review`.

    Returns
    -------
    A `LeakReport`.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> report = find_leaks(lab.histories.read(lab.histories.SAMPLE)[12:15])
    >>> print(report.summary)
    No leak found in 3 hands of Hero
    ...
    """
    return reviewed(hands, player, executor, options, _report_of)


def _report_of(session: Session) -> LeakReport:
    unfinished = {each.place for each in session.judged if each.review.reason == STOPPED}
    judged = [each for each in session.judged if each.place not in unfinished]
    solved = {each.place for each in judged if each.review.decision}
    others = {each.place for each in judged} - solved  # such as walks, which are done at once
    share_done = len(solved) / len(solved | unfinished) if unfinished else 1
    hands = len(solved) + round(share_done * len(others))
    players = tuple(dict.fromkeys(each.review.player for each in session.judged))
    costly = by_situation(judged, hands, session.unit)
    leaks, decisions = tuple(filter(is_a_leak, costly)), table_of(session)

    used = session.locks_used
    lines = [
        "Stopped early. " * bool(unfinished) + _headline(len(leaks), hands, players, decisions),
        _verdicts_in_words(decisions, costly),
        *_doubts_in_words(decisions),
        f"The opponents play as was given for {words.listed(used)}." if used else "",
        session.misfits,
        left_out(session.skipped),
    ]
    summary = "\n".join(filter(None, lines))
    held = Quantity("How often the player does each, and the solution with the same cards")
    stats = describe(stats_of(judged), "", held, chances=PLAIN)
    return LeakReport(
        players,
        hands,
        leaks,
        tuple(each for each in costly if not is_a_leak(each)),
        stats,
        decisions,
        summary,
    )


def _headline(leaks: int, hands: int, players: tuple[str, ...], decisions: pd.DataFrame) -> str:
    """It gives no all-clear for what was not judged."""
    judged, made = (int((decisions[name] != "").sum()) for name in ("verdict", "action"))
    found = words.counted(leaks, "leak") if leaks else "No leak found"
    names = [name for name in players if not name.endswith("[ME]")]  # at Ignition, a position
    whose = f" of {words.listed(names)}" if names else ""
    few = (
        f", though only {judged:,} of {made:,} decisions were judged"
        if 0 < 2 * judged < made
        else ""
    )
    return (
        f"{found if judged else 'Nothing was judged'} in {words.counted(hands, 'hand')}{whose}{few}"
    )


def _verdicts_in_words(decisions: pd.DataFrame, costly: list[Leak]) -> str:
    verdicts = decisions.verdict[decisions.verdict != ""].value_counts()
    total = words.counted(int((decisions.action != "").sum()), "decision")
    counts = [f"{verdicts.get(verdict, 0):,} {verdict}" for verdict in ("right", "close")]
    counts.append(words.counted(int(verdicts.get("mistake", 0)), "mistake"))
    counts += [f"{verdicts['depends']:,} in doubt"] if "depends" in verdicts else []
    cost = sum(each.cost for each in costly)
    return words.sentences(
        f"{verdicts.sum():,} of {total} before the flop got a verdict: {words.listed(counts)}",
        f"The mistakes cost {cost_words(cost, costly[0].unit)}" if costly else "",
        "A close choice counts as no cost",
        f"A leak takes at least {FEWEST_MISTAKES} mistakes in one situation",
    )


def _doubts_in_words(decisions: pd.DataFrame) -> list[str]:
    """What the verdicts that depend are waiting for, and the commonest reasons for having none."""
    lines = []
    depends = decisions.depends_on[decisions.depends_on != ""]
    if len(depends):
        facts = depends.str.split("; ").explode()
        facts = facts.mask(facts.str.contains("range|reply"), "how the opponents play")
        commonest = words.listed(list(facts.value_counts().index))
        lines.append(f"Those in doubt depend on {commonest}, and count as no cost.")
    reasons = decisions.reason[decisions.reason != ""].str.replace(
        r"was [\d.,]+ bb, and we judge to", "was over", regex=True
    )
    counts = reasons.value_counts().head(_MOST_REASONS)
    return lines + [f"No verdict on {count:,}. {reason}." for reason, count in counts.items()]


def _leak_html(rank: int, leak: Leak) -> str:
    shown = grid(leak)
    picture = _scrolled(keys_html(shown.keys) + grid_html(shown))
    worst = _scrolled(table_html(*_worst_table(leak)))
    heading = f"<h3>{rank}. {escape(title_of(leak))}</h3><p>{escape(evidence_of(leak))}</p>"
    return f'{heading}<div style="{_SIDE_BY_SIDE}">{picture}{worst}</div>'


def _scrolled(content: str) -> str:
    """On a narrow screen it scrolls by itself."""
    return f'<div style="max-width:100%;overflow-x:auto;padding:3px">{content}</div>'


def _worst_table(leak: Leak) -> _Table:
    in_money = leak.unit == "prize money"
    rows = [["hand", "seat", "cards", "bb", "did", "better", "cost"]]
    for row in leak.worst.to_dict("records"):
        cost = words.rounded(row["loss"], 3) if in_money else f"{row['loss_bb']:.2f} bb"
        held = [row["seat"], words.faces(row["cards"]), f"{row['effective_bb']:.0f}"]
        rows.append([f"#{row['hand']}", *held, row["action"], row["best"], cost])
    return rows, "The costliest hands."


def _slips_table(slips: Sequence[Leak]) -> _Table:
    rows = [["situation", "mistakes", "decisions", "cost", "worst hand"]]
    for slip in slips:
        worst = slip.worst.iloc[0]
        counts = [f"{slip.mistakes:,}", f"{slip.decisions:,}", f"{slip.cost:,.2f}"]
        rows.append([title_of(slip), *counts, f"{words.faces(worst.cards)} in #{worst.hand}"])
    return rows, f"These are too few to call a leak. Costs are in {slips[0].unit}."


def _stats_table(stats: pd.DataFrame) -> _Table:
    rows = [["figure", "chances", "player", "solution"]]
    for name, chances, *shares in stats.itertuples():
        rows.append([name, f"{chances:,}", *(f"{s:.0%}" if chances else "" for s in shares)])
    return rows, "The solution is dealt the same cards, in the same spots."
