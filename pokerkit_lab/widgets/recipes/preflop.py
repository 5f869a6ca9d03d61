"""What do the blinds do heads-up, if they may limp and raise?"""

import functools
from typing import Any

import pokerkit_lab as lab


def solve(stack: float, sizes: str, limp: bool, ante: float, bb_ante: float) -> Any:
    totals = lab.widgets.read_numbers(sizes)
    if any(total < 2 for total in totals):
        raise lab.InputError("The least raise is to 2 big blinds")
    return functools.partial(
        lab.betting.preflop, stack, sizes=totals, limp=limp, ante=ante, bb_ante=bb_ante
    )


def result(solution: lab.betting.Solution) -> str:
    return f"The small blind makes {solution.ev[0]:+z.4f} bb a hand"
