"""Who bets what on the river, and who calls?"""

import functools
import math
import re
from typing import Any

import pokerkit_lab as lab


def sizes(oop_bets: str, ip_bets: str, raises: str) -> list[list[float]]:
    shares = []
    for text in (oop_bets, ip_bets, raises):
        numbers, all_ins = re.subn(r"(?i)all\W?in|shove|jam", "", text)
        percents = lab.widgets.read_numbers(numbers)
        if not all(5 <= percent < 2000 for percent in percents):
            raise lab.InputError("Sizes are from 5 to 1999% of the pot, such as 75, or all-in")
        shares.append([percent / 100 for percent in percents] + [math.inf] * all_ins)
    return shares


def solve(
    oop: lab.Range, ip: lab.Range, board: str, pot: float, stack: float, sizes: list[list[float]]
) -> Any:
    return functools.partial(
        lab.betting.river,
        [oop, ip],
        board=board,
        pot=pot,
        stack=stack,
        bets=sizes[:2],
        raises=sizes[2],
    )


def result(solution: lab.betting.Solution) -> str:
    shares = solution.ev / solution.ev.sum()
    return f"OOP gets {shares[0]:.1%} of the pot, and IP {shares[1]:.1%}"
