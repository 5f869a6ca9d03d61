"""The verdict on one decision."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

import pandas as pd

from ..cards import COMBO_NAMES
from ..pushfold import Solution
from ..pushfold.views import arises
from ..ranges import Range
from . import views
from .situation import Situation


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
        What their choice cost against the other one: 0 if it was the better.
    loss_bb
        The same in big blinds; with prizes, in what a big blind is worth at this table.
    error
        The solver's error in `gain`. If it sampled, that is two standard errors and the
        exploitability.
    notes
        What the verdict assumes or leaves out.
    solution
        The solved spot. None if push/fold does not describe it, as over a small raise.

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
    _situation: Situation
    _big_blind_worth: float
    _shoves: pd.DataFrame | None  # `strength.shove` by combo, over a small raise

    @property
    def verdict(self) -> str | None:
        """The word "right", "mistake", or "close" if `gain` is within `error`; else None."""
        if self.gain is None or self.error is None:
            return None
        if abs(self.gain) <= self.error:
            return "close"
        return "mistake" if self.loss else "right"

    @property
    def ranges(self) -> dict[str, Range]:
        """By decision, the ranges that the verdict rests on, with the player's own first.

        The others are those of the players who were all-in before, and of each who could be the
        next to call. Their names can be used in `locked`. Over a small raise there is only one:
        the hands that gain by a shove.
        """
        if self._shoves is not None and self.decision is not None:
            return {self.decision: Range(self._shoves.value.reindex(COMBO_NAMES).to_numpy() > 0)}
        solution = self.solution
        if solution is None:
            return {}
        situation = self._situation
        named = [situation.decision, *situation.earlier_decisions, *situation.next_calls]
        return {name: solution.range(name) for name in named if arises(solution, name)}

    @property
    def summary(self) -> str:
        """The verdict in words: a headline, then what was faced and done, and then any notes."""
        return "\n".join(views.lines(self))

    def __repr__(self) -> str:
        return views.as_text(self)

    def _repr_html_(self) -> str:
        return views.as_html(self)


def review_of(
    situation: Situation,
    *,
    reason: str = "",
    decision: str | None = None,
    gain: float | None = None,
    error: float | None = None,
    big_blind_worth: float = 1,
    notes: Iterable[str] = (),
    solution: Solution | None = None,
    shoves: pd.DataFrame | None = None,
) -> Review:
    """A verdict from a `gain`, or else the `reason` for none."""
    player = situation.hand.players[situation.seat]
    loss = None
    if gain is not None:
        notes = [*notes, "" if situation.hand._is_tournament else "The rake is left out"]
        loss = max(0.0, gain if situation.action == "fold" else -gain)
    return Review(
        player=player,
        cards=situation.cards,
        applies=gain is not None,
        reason=reason,
        decision=decision,
        action=situation.action,
        gain=gain,
        loss=loss,
        loss_bb=None if loss is None else loss / big_blind_worth,
        error=error,
        notes=tuple(filter(None, notes)),
        solution=solution,
        _situation=situation,
        _big_blind_worth=big_blind_worth,
        _shoves=shoves,
    )
