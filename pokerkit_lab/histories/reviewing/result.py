"""The verdict on one decision, and how it shows."""

import math
from dataclasses import KW_ONLY, dataclass, field, replace
from html import escape

from ..._core.arrays import Floats
from ..._views import words
from ..._views.grid import Grid
from ..._views.html import grid_html
from ..._views.number_grids import Measure, combo_grid, outlined
from ..._views.range_grids import range_grid
from ..._views.table import note_html
from ...cards import HAND_NAMES, HAND_OF, combo_index, mean_by_hand
from ...pushfold import Solution, views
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
        Whether there is a verdict. If not, `gain`, `loss`, `loss_bb` and `error` are None.
    reason
        Why there is none; or "".
    decision
        Such as "BB vs CO", as `solution` names it; None if no model describes it.
    action
        "all-in" or "fold"; None if the player did neither.
    gain
        What all-in gains over a fold, with the player's cards.
    loss
        What their choice cost against the other one: 0 if it was the better, or if it depends.
    loss_bb
        The same in big blinds; with prizes, in what a big blind is worth at this table.
    error
        The solver's error in `gain`. If it sampled, that is two standard errors and the
        exploitability.
    notes
        What the verdict assumes or leaves out.
    solution
        The solved spot. None if push/fold does not describe it, as over a small raise.
    seat
        The player's, such as "BTN".
    effective_bb
        Their effective stack in big blinds; NaN if they had no decision.
    unit, big_blind_worth
        "chips" or "prize money", and what a big blind is worth in that; "" and NaN with no verdict.
    spot
        The stacks, blinds, prizes and locks in words; "" if no model describes the decision.
    ranges
        By decision, the ranges that the verdict rests on, with the player's own first. The others
        are those of the players who were all-in before, and of each who could be the next to call.
        Their names can be used in `locked`. Over a small raise there is only one: the hands that
        gain by a shove.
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
    solution: Solution | None
    _: KW_ONLY
    seat: str = ""
    effective_bb: float = math.nan
    unit: str = ""
    big_blind_worth: float = math.nan
    spot: str = ""
    ranges: dict[str, Range] = field(default_factory=dict)
    depends_on: tuple[str, ...] = ()
    summary: str = ""
    _reshove_gains: Floats | None = None  # [combo]: over a small raise

    @property
    def verdict(self) -> str | None:
        """One of "right", "mistake", "close" (within `error`) and "depends"; or else None."""
        if self.gain is None or self.error is None:
            return None
        if self.depends_on:
            return "depends"
        if abs(self.gain) <= self.error:
            return "close"
        return "mistake" if self.loss else "right"

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.summary, self._range_words(), self.spot]))

    def _repr_html_(self) -> str:
        title, *rest = map(escape, [*self.summary.split("\n"), self._range_words()])
        paragraphs = [f"<b>{title}</b>", *rest]
        text = "".join(f'<div style="max-width:640px">{each}</div>' for each in paragraphs if each)
        if not has_grid(self):
            return text
        picture = grid_html(grid(self, "range"), small=True)
        return f'{text}<div style="margin-top:6px">{picture}</div>{note_html(self.spot)}'

    def _range_words(self) -> str:
        """Such as "Equilibrium: BB calls CO with 12.5% of hands: 55+, A8s+"."""
        solution, decision = self.solution, self.decision
        if solution is None or decision is None or decision not in self.ranges:
            return ""
        notation = str(views.shown_range(solution, decision)).replace(",", ", ") or "nothing"
        return f"{views.verdict(solution)}: {views.headline(solution, decision)}: {notation}"


def starting_hand(cards: str) -> str:
    """Two cards without their suits, such as "AKo"."""
    return str(HAND_NAMES[HAND_OF[combo_index(cards)]])


def has_grid(review: Review) -> bool:
    return review.decision is not None


def grid(review: Review, show: str) -> Grid:
    """Every hand's gain at the decision, or the range, with the player's hand marked."""
    if review.solution is not None and review.decision is not None:
        view = views.gain_view if show == "gain" else views.range_view
        unmarked = view(review.solution, review.decision)
    else:
        unmarked = _reshove_grid(review, show)
    held = starting_hand(review.cards) if review.cards else None
    title, _spot, footnote = unmarked.caption
    footnote = words.sentences(f"Ringed: {held}" if held else "", footnote)
    caption = words.Caption(title, review.spot, footnote)
    if review.applies:
        headline, *_ = review.summary.split("\n")
        caption = words.Caption(headline, review.spot, words.sentences(title, footnote))
    cells = tuple(replace(cell, is_marked=cell.name == held) for cell in unmarked.cells)
    return replace(unmarked, cells=cells, caption=caption)


def _reshove_grid(review: Review, show: str) -> Grid:
    """What each hand gains by a shove over the raise, or only the hands that gain."""
    gains = review._reshove_gains
    assert gains is not None
    shoves = (gains > 0).astype(float)
    title = f"A shove beats a fold with {shoves.mean():.1%} of hands"
    if show == "range":
        caption = words.Caption(title, footnote="Filled: the hands that gain.")
        return replace(range_grid({"all-in": shoves}), keys=(), caption=caption)
    numbers = combo_grid(gains, Measure(f"Gain over a fold ({review.unit})", "shove", centre=0))
    footnote = words.sentences(numbers.caption.footnote, "Outlined: the hands that gain")
    caption = words.Caption(title, footnote=footnote)
    return replace(outlined(numbers, mean_by_hand(shoves) >= 0.5), scale=None, caption=caption)
