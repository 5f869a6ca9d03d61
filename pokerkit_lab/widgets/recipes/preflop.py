"""What do the blinds do heads-up, if they may limp and raise?"""

from typing import Any

import pokerkit_lab as lab


def spot(stack: float, sizes: str, limp: bool, ante: float, bb_ante: float) -> dict[str, Any]:
    totals = lab.widgets.read_numbers(sizes, strict=True)
    if any(total < 2 for total in totals):
        raise lab.InputError("The least raise is to 2 big blinds")
    return {"stack": stack, "sizes": totals, "limp": limp, "ante": ante, "bb_ante": bb_ante}


def free(spot: dict[str, Any]) -> lab.betting.Solution:
    return lab.betting.preflop(**spot)


def solution(
    spot: dict[str, Any], free: lab.betting.Solution, locks: dict[str, Any]
) -> lab.betting.Solution:
    return lab.betting.preflop(**spot, locked=locks) if locks else free
