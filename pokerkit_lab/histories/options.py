"""A review's options, checked as far as they can be without a hand."""

import inspect
from typing import Any, NamedTuple

from .. import pushfold
from .._core.checks import amount, brief, flag
from ..errors import InputError
from ..game.payouts import read_payouts, refuse_without_prizes
from ..ranges import RangeLike
from ..ranges.readers import read_range

FROM_THE_HAND = ("stacks", "blinds", "ante", "bb_ante")
_OF_SOLVE = tuple(inspect.signature(pushfold.solve).parameters)
_OF_A_TOURNAMENT = ("field", "players_left", "chips_in_play", "bounties")
# For these, None says "find it out", as leaving them out does. For `bounties` it says "none".
_MAY_BE_UNKNOWN = (
    "payouts",
    "players_left",
    "chips_in_play",
    "progressive",
    "field_bounties",
    "rake",
)


class Options(NamedTuple):
    """The arguments of `PlayedHand.review`."""

    opens: "RangeLike | None"
    calls: "RangeLike | None"
    raiser_calls: "RangeLike | None"
    for_chips: bool
    deepest: float
    tolerance_bb: float | None
    for_solver: dict[str, Any]


def read_options(given: Options) -> Options:
    """Refuse what would be wrong for any hand, whether or not this one gets a verdict."""
    for_solver = _read_for_solver(given.for_solver)
    tolerance_bb = given.tolerance_bb
    if tolerance_bb is not None:
        tolerance_bb = amount("tolerance_bb", tolerance_bb, positive=True)
        if for_solver.get("tolerance") is not None:
            raise InputError("give tolerance or tolerance_bb, not both")
    for_chips = flag("for_chips", given.for_chips)
    if for_chips and "payouts" in for_solver:
        raise InputError("give payouts or for_chips, not both")
    return Options(
        _checked_range("opens", given.opens),
        _checked_range("calls", given.calls),
        _checked_range("raiser_calls", given.raiser_calls),
        for_chips,
        amount("deepest", given.deepest, positive=True),
        tolerance_bb,
        for_solver,
    )


def _read_for_solver(given: dict[str, Any]) -> dict[str, Any]:
    read = {}
    for name, value in given.items():
        if name in FROM_THE_HAND:
            raise InputError(f"{name} comes from the hand; to change it, use pushfold.solve")
        if name not in _OF_SOLVE:
            known = ", ".join(each for each in _OF_SOLVE if each not in FROM_THE_HAND)
            raise InputError(f"{brief(name)} is not an option; those of solve are {known}")
        if value is not None or name not in _MAY_BE_UNKNOWN:
            read[name] = value
    if "progressive" in read:
        read["progressive"] = amount("progressive", read["progressive"], most=1)
    if "payouts" in read:
        return read | {"payouts": read_payouts(read["payouts"])}
    field, players_left, chips_in_play, bounties = map(read.get, _OF_A_TOURNAMENT)
    refuse_without_prizes(() if field is None else field, players_left, chips_in_play, bounties)
    return read


def _checked_range(name: str, hands: Any) -> "RangeLike | None":
    """A range or None. Text stays text, so that a caption can say "the top 20%"."""
    if hands is None:
        return None
    checked = read_range(name, hands)
    return hands if isinstance(hands, str) else checked
