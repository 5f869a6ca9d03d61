"""The verdict on one decision."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from ..pushfold import Solution
from ..pushfold.views import arises
from ..ranges import Range
from . import views
from .pricing import Price, loss_of, verdict_on
from .situation import Situation
from .spot import Trial


class Reversal(NamedTuple):
    """A trial that changes whether a choice was a mistake."""

    trial: Trial
    verdict: str | None  # None if the decision is too rare there to price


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
    _price: Price
    _reversals: tuple[Reversal, ...]

    @property
    def depends_on(self) -> tuple[str, ...]:
        """The missing facts that could reverse the verdict, such as "the prizes"."""
        return tuple(reversal.trial.fact.name for reversal in self._reversals)

    @property
    def verdict(self) -> str | None:
        """One of "right", "mistake", "close" (within `error`) and "depends"; or else None."""
        return "depends" if self.depends_on else verdict_on(self._situation, self._price)

    @property
    def ranges(self) -> dict[str, Range]:
        """By decision, the ranges that the verdict rests on, with the player's own first.

        The others are those of the players who were all-in before, and of each who could be the
        next to call. Their names can be used in `locked`. Over a small raise there is only one:
        the hands that gain by a shove.
        """
        if self._price.reshoves is not None and self.decision is not None:
            return {self.decision: Range(self._price.reshoves.gains > 0)}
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
    price: Price,
    notes: Iterable[str] = (),
    reversals: tuple[Reversal, ...] = (),
) -> Review:
    """A verdict from a price, or else the reason for none."""
    loss = loss_bb = None
    if price.gain is not None and price.table is not None:
        loss = 0.0 if reversals else loss_of(situation, price.gain)
        loss_bb = loss / price.table.big_blind_worth
    return Review(
        player=situation.hand.players[situation.seat],
        cards=situation.cards,
        applies=price.gain is not None,
        reason=price.reason,
        decision=price.decision,
        action=situation.action,
        gain=price.gain,
        loss=loss,
        loss_bb=loss_bb,
        error=price.error,
        notes=(*notes, *price.notes),
        solution=price.solution,
        _situation=situation,
        _price=price,
        _reversals=reversals,
    )
