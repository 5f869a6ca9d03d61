"""A review's options, checked as far as they can be without a hand."""

import inspect
from typing import Any

from ... import pushfold
from ..._core.checks import amount, brief, flag
from ..._core.exceptions import Argument, InputError
from ...game.tournament import read_payouts, refuse_without_prizes
from ...ranges import RangeLike
from ...ranges.readers import read_range

FROM_THE_HAND = ("stacks", "blinds", "ante", "bb_ante")
_NOT_OPTIONS = (*FROM_THE_HAND, "value")  # one function could not serve every hand's seats
_OF_SOLVE = [key for key in inspect.signature(pushfold.solve).parameters if key not in _NOT_OPTIONS]


class Options:
    """The arguments of `PlayedHand.review`. Any that would be wrong for every hand is refused."""

    def __init__(
        self,
        opens: "RangeLike | None",
        calls: "RangeLike | None",
        raiser_calls: "RangeLike | None",
        for_chips: bool,
        deepest: float,
        tolerance_bb: float | None,
        for_solver: dict[str, Any],
    ) -> None:
        self.for_solver = _read_for_solver(for_solver)
        if tolerance_bb is not None:
            tolerance_bb = amount("tolerance_bb", tolerance_bb, positive=True)
            if "tolerance" in self.for_solver:
                raise InputError("give tolerance or ", Argument("tolerance_bb"), ", not both")
        self.tolerance_bb = tolerance_bb
        self.for_chips = flag("for_chips", for_chips)
        if self.for_chips and "payouts" in self.for_solver:
            raise InputError(
                "give ", Argument("payouts"), " or ", Argument("for_chips"), ", not both"
            )
        self.opens = _checked_range("opens", opens)
        self.calls = _checked_range("calls", calls)
        self.raiser_calls = _checked_range("raiser_calls", raiser_calls)
        self.deepest = amount("deepest", deepest, positive=True)


def _read_for_solver(given: dict[str, Any]) -> dict[str, Any]:
    """The keywords for `pushfold.solve`. None is as good as left out, but for `bounties`."""
    for name in given:
        if name in FROM_THE_HAND:
            raise InputError(f"{name} comes from the hand; to change it, use pushfold.solve")
        if name not in _OF_SOLVE:
            known = ", ".join(_OF_SOLVE)
            raise InputError(f"{brief(name)} is not an option; those of solve are {known}")
    read = {name: value for name, value in given.items() if value is not None or name == "bounties"}
    if "progressive" in read:
        read["progressive"] = amount("progressive", read["progressive"], most=1)
    if "payouts" in read:
        return read | {"payouts": read_payouts(read["payouts"])}
    players_left, chips_in_play = read.get("players_left"), read.get("chips_in_play")
    refuse_without_prizes(read.get("field", ()), players_left, chips_in_play, read.get("bounties"))
    return read


def _checked_range(name: str, hands: Any) -> "RangeLike | None":
    """A range or None. Text stays text, so that a caption can say "the top 20%"."""
    checked = None if hands is None else read_range(name, hands)
    return hands if isinstance(hands, str) else checked
