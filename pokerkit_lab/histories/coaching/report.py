"""`find_leaks`, and its report."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from ..._core import files
from ..._views import words
from ..._views.columns import PLAIN, Quantity, describe
from ..._views.table import table_text
from ..played import Hands
from ..reading.gathering import left_out
from ..sessions import STOPPED, Session, reviewed, table_of
from . import page
from .leaks import FEWEST_MISTAKES, Leak, by_situation, cost_words, is_a_leak, title_of
from .stats import stats_of

_MOST_REASONS = 3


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
        title = self.summary.partition("\n")[0]
        files.write({file: page.document(title, self._repr_html_()).encode()}, overwrite=overwrite)
        return file

    def __repr__(self) -> str:
        headline, *remarks = self.summary.split("\n")
        leaks = [f"{rank}. {leak!r}" for rank, leak in enumerate(self.leaks, 1)]
        tables = [page.slips_table(self.slips)] if self.slips else []
        tables.append(page.stats_table(self.stats))
        parts = ["\n".join([headline, *leaks]), *(table_text(*table) for table in tables)]
        return "\n\n".join([*parts, "\n".join(remarks)])

    def _repr_html_(self) -> str:
        return page.body(self.summary, self.leaks, self.slips, self.stats)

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
    slips = tuple(each for each in costly if not is_a_leak(each))
    summary = "\n".join(filter(None, lines))
    held = Quantity("How often the player does each, and the solution with the same cards")
    stats = describe(stats_of(judged), "", held, chances=PLAIN)
    return LeakReport(players, hands, leaks, slips, stats, decisions, summary)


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
        commonest = list(facts.value_counts().index)
        lines.append(f"Those in doubt depend on {words.listed(commonest)}, and count as no cost.")
    reasons = decisions.reason[decisions.reason != ""].str.replace(
        r"was [\d.,]+ bb, and we judge to", "was over", regex=True
    )
    for reason, count in reasons.value_counts().head(_MOST_REASONS).items():
        lines.append(f"No verdict on {count:,}. {reason}.")
    return lines
