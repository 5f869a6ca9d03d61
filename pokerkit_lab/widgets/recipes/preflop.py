"""What do the blinds do heads-up, if they may limp and raise?"""

import functools
from typing import Any

import pokerkit_lab as lab


def spot(stack: float, sizes: str, limp: bool, ante: float, bb_ante: float) -> dict[str, Any]:
    totals = lab.widgets.read_numbers(sizes, strict=True)
    if any(total < 2 for total in totals):
        raise lab.InputError("The least raise is to 2 big blinds")
    return {"stack": stack, "sizes": totals, "limp": limp, "ante": ante, "bb_ante": bb_ante}


def solve(spot: dict[str, Any]) -> Any:
    return functools.partial(lab.betting.preflop, **spot)


def result(solution: lab.betting.Solution) -> str:
    return f"The small blind makes {solution.ev[0]:+z.4f} bb a hand"
