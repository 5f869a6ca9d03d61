"""The verdict on one decision, and how it shows."""

import math
from dataclasses import KW_ONLY, dataclass, field, replace
from html import escape
from typing import Any

import pandas as pd

from ..._views import Grid, words
from ..._views.columns import Quantity, describe
from ..._views.display import grid_html, keys_html
from ..._views.table import note_html
from ...betting import PreflopSolution, views
from ...betting.points import decision_at
from ...cards import HAND_NAMES, HAND_OF, combo_index
from ...ranges import Range


@dataclass(frozen=True, eq=False, repr=False)
class Review:
    """What `PlayedHand.review` found. Amounts are in chips, or in prize money if there are payouts.

    Attributes
    ----------
    player
        Whose decision it was.
    cards
        Theirs, such as "AhKd"; None if they were not shown.
    applies
        Whether there is a verdict. If not, the amounts are None.
    reason
        Why there is none; or "".
    decision
        Such as "CO", "BB vs CO open", or against an all-in, "BB vs CO". None if nothing was solved.
    action
        "fold", "check", "limp", "call", "raise" or "all-in"; None if there was no decision. A call
        or a raise for 80% of the effective stack is "all-in".
    gain
        What the action gains over a fold, or over a check if that is free. If it was the fold or
        the check, what the best other action gains.
    loss
        What it cost against a better action: 0 unless the verdict is "mistake".
    loss_bb
        The same in big blinds; with prizes, in what a big blind is worth at this table.
    error
        That of `lead`: the solver's and the model's together.
    notes
        What the verdict assumes or leaves out.
    solution
        The solved spot, without the seats that folded first. None if nothing was solved.
    seat
        The player's, such as "BTN".
    effective_bb
        Their effective stack in big blinds; NaN if they had no decision.
    unit, big_blind_worth
        "chips" or "prize money", and what a big blind is worth in that; "" and NaN with no verdict.
    best
        The better of the action and its `rival`, in the words of `action`.
    rival, lead
        The other action that decides the verdict, as the tree names it, and what the player's own
        gains over it.
    line
        The steps of `solution` up to and with the player's own.
    strategy, values
        By hand and action: how often the solution takes it, and its gain over the first.
    kinds
        Each of their columns, in the words of `action`.
    spot
        The stacks, blinds, prizes and locks in words.
    setup
        The same as keywords of `betting.preflop`.
    ranges
        By decision, the hands that go on: the player's own first, then those with which others had
        entered, and those that would call an all-in. Their names can be used in `locked`.
    locks_used
        Those of `opens`, `calls`, `raiser_calls` and the keys of `locked` that fit this hand.
    depends_on
        The missing facts that could reverse the verdict, such as "the prizes".
    summary
        The verdict in words: a headline, then what was faced and done, and then any notes.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> verdict = lab.histories.read(lab.histories.SAMPLE)[0].review()
    >>> verdict.applies, verdict.verdict
    (True, 'right')
    """

    player: str
    cards: str | None
    applies: bool
    reason: str
    decision: str | None
    action: str | None
    gain: float | None
    loss: float | None
    loss_bb: float | None
    error: float | None
    notes: tuple[str, ...]
    solution: PreflopSolution | None
    _: KW_ONLY
    seat: str = ""
    effective_bb: float = math.nan
    unit: str = ""
    big_blind_worth: float = math.nan
    best: str = ""
    rival: str = ""
    lead: float | None = None
    line: tuple[str, ...] = ()
    strategy: pd.DataFrame = field(default_factory=pd.DataFrame)
    values: pd.DataFrame = field(default_factory=pd.DataFrame)
    kinds: tuple[str, ...] = ()
    spot: str = ""
    setup: dict[str, Any] = field(default_factory=dict)
    ranges: dict[str, Range] = field(default_factory=dict)
    locks_used: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    summary: str = ""

    @property
    def verdict(self) -> str | None:
        """One of "right", "mistake", "close" (within `error`) and "depends"; or else None."""
        if self.lead is None or self.error is None:
            return None
        return "depends" if self.depends_on else verdict_of(self.lead, self.error)

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.summary, self._play_in_words(), self.spot]))

    def _repr_html_(self) -> str:
        title, *rest = map(escape, [*self.summary.split("\n"), self._play_in_words()])
        paragraphs = [f"<b>{title}</b>", *rest]
        text = "".join(f'<div style="max-width:640px">{each}</div>' for each in paragraphs if each)
        if self.solution is None:
            return text
        shown = grid(self, "range")
        picture = keys_html(shown.keys) + grid_html(shown, small=True)
        return f'{text}<div style="margin-top:6px">{picture}</div>{note_html(self.spot)}'

    def _printed(self) -> pd.DataFrame:
        names = ("seat", "cards", "action", "verdict", "best", "gain", "error", "loss")
        table = pd.DataFrame([{name: getattr(self, name) for name in names}]).dropna(axis=1)
        return described(table, words.sentences(*self.summary.split("\n"), self.spot), self.unit)

    def _play_in_words(self) -> str:
        """Such as "In the solution, BB folds 60% and calls 40%"."""
        if self.solution is None:
            return ""
        return f"In the solution, {views.headline(decision_at(self.solution, self.line[:-1]))}."


def described(table: pd.DataFrame, spot: str, unit: str) -> pd.DataFrame:
    """A table of the fields of reviews, with a note of what they hold."""
    least_error = min((error for error in table.get("error", ()) if error > 0), default=0)
    amount = Quantity(unit=unit, error=least_error)
    return describe(
        table,
        spot,
        gain=amount,
        loss=amount,
        error=amount._replace(name="Margin of error"),
        loss_bb=Quantity(name="Loss", unit="bb", error=0.01),
        effective_bb=Quantity(name="Effective stack", unit="bb", error=0.1),
        depends_on=Quantity(name="Depends on", unit=""),
    )


def verdict_of(lead: float, error: float) -> str:
    """By what an action gains over its rival."""
    return "close" if abs(lead) <= error else "right" if lead > 0 else "mistake"


def starting_hand(cards: str | None) -> str:
    """Two cards without their suits, such as "AKo"; or "" if they were not shown."""
    return str(HAND_NAMES[HAND_OF[combo_index(cards)]]) if cards else ""


def grid(review: Review, show: str) -> Grid:
    """What each hand gains by the player's action, or the strategy, with their hand marked."""
    assert review.solution is not None
    *before, step = review.line
    point = decision_at(review.solution, before)
    action = list(point.actions).index(step)
    unmarked = views.gain_view(point, action) if show == "gain" else views.strategy_view(point)
    held = starting_hand(review.cards)
    title, _spot, footnote = unmarked.caption
    footnote = words.sentences(footnote, f"The ring marks {held}" if held else "")
    spot = views.subtitle(review.solution, point.position, review.spot)
    caption = words.Caption(title, spot, footnote)
    if review.applies:
        headline, *_ = review.summary.split("\n")
        caption = words.Caption(headline, spot, words.sentences(title, footnote))
    cells = tuple(replace(cell, is_marked=cell.name == held) for cell in unmarked.cells)
    return replace(unmarked, cells=cells, caption=caption)
