"""A review's options, checked as far as they can be without a hand."""

import inspect
from typing import Any

from ... import betting
from ..._core import runtime
from ..._core.checks import amount, brief, flag, whole_number
from ..._core.exceptions import Argument, InputError
from ...game.tournament import read_payouts, refuse_without_prizes
from .opponents import Opponents
from .situation import DEEPEST

FROM_THE_HAND = ("stacks", "blinds", "ante", "bb_ante")
# No one `value` or `start` could serve every hand, and a review has a `calls` of its own.
_NOT_OPTIONS = (*FROM_THE_HAND, "stack", "played", "value", "start", "calls")
_OF_PREFLOP = [
    name for name in inspect.signature(betting.preflop).parameters if name not in _NOT_OPTIONS
]


class Options:
    """The arguments of `PlayedHand.review`. Any that would be wrong for every hand is refused."""

    def __init__(
        self,
        opens: Any = None,
        calls: Any = None,
        raiser_calls: Any = None,
        for_chips: bool = False,
        deepest: float = DEEPEST,
        tolerance_bb: float | None = None,
        **for_solver: Any,
    ) -> None:
        self.for_solver = given = _read_for_solver(for_solver)
        self.opponents = Opponents(opens, calls, raiser_calls, given.pop("locked", {}))
        self.seed = whole_number("seed", given.pop("seed", 0), 0)
        self.threads = runtime.worker_count(given.pop("workers", None))
        self.tolerance = _tolerance("tolerance", given.pop("tolerance", None))
        self.tolerance_bb = _tolerance("tolerance_bb", tolerance_bb)
        if self.tolerance and self.tolerance_bb:
            raise InputError("give tolerance or ", Argument("tolerance_bb"), ", not both")
        self.for_chips = flag("for_chips", for_chips)
        if self.for_chips and "payouts" in given:
            raise InputError(
                "give ", Argument("payouts"), " or ", Argument("for_chips"), ", not both"
            )
        self.deepest = amount("deepest", deepest, positive=True)


def _tolerance(name: str, given: Any) -> float | None:
    return None if given is None else amount(name, given, positive=True)


def _read_for_solver(given: dict[str, Any]) -> dict[str, Any]:
    """The keywords for `betting.preflop`. None is as good as left out, but for `bounties`."""
    for name in given:
        if name in FROM_THE_HAND:
            raise InputError(f"{name} comes from the hand; to change it, use betting.preflop")
        if name not in _OF_PREFLOP:
            known = ", ".join(_OF_PREFLOP)
            raise InputError(f"{brief(name)} is not an option; those of the solver are {known}")
    read = {name: value for name, value in given.items() if value is not None or name == "bounties"}
    if "progressive" in read:
        read["progressive"] = amount("progressive", read["progressive"], most=1)
    if "payouts" in read:
        return read | {"payouts": read_payouts(read["payouts"])}
    players_left, chips_in_play = read.get("players_left"), read.get("chips_in_play")
    refuse_without_prizes(read.get("field", ()), players_left, chips_in_play, read.get("bounties"))
    return read
