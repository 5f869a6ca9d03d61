"""A push/fold result, as a saved file holds it."""

from contextlib import suppress
from typing import Any

from ..game.values import GivenValue
from .prizes import bubble_factors_by
from .result import PushFoldResult

_BY_HAND = ("strategy", "gain", "gain_stderr", "best_response")
_BY_SEAT = ("ev", "ev_stderr", "expected_bounties", "regret")
_PLAIN = ("locked", "exploitability_bounds", "tolerance", "deals")


def record_of(solved: PushFoldResult) -> dict[str, Any]:
    """Tables are [decision, hand]. The other fields of a result follow from these."""
    table = solved.table
    if isinstance(table.value, GivenValue):
        with suppress(Exception):  # from a user's function, whose answers here are to be saved
            bubble_factors_by(table.value, table.stakes.stacks)
    return {
        "table": table.record(),
        **{name: getattr(solved, name) for name in (*_PLAIN, *_BY_SEAT)},
        **{name: getattr(solved, name).to_numpy().T for name in _BY_HAND},
        "reach": solved.reach.to_numpy(),
        "sequence": solved.sequence.to_dict("records"),
    }
