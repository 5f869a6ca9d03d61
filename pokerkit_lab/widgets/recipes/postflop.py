"""Who bets what after the flop, and who calls?"""

import functools
import math
import re
from typing import Any

import pokerkit_lab as lab

Typed = str | dict[str, str]  # for all streets, or by street
Sizes = dict[str, dict[str, list[list[float]]]]  # ["bets" or "raises"][street][player]


def sizes(oop_bets: Typed, ip_bets: Typed, raises: Typed, ip_raises: Typed) -> Sizes:
    shares: dict[str, dict[str, list[list[float]]]] = {"bets": {}, "raises": {}}
    for street in ("flop", "turn", "river"):
        rows = (oop_bets, ip_bets, raises, ip_raises)
        texts = [row.get(street, "") if isinstance(row, dict) else row for row in rows]
        texts[3] = texts[3].strip() or texts[2]
        lists = []
        for text in texts:
            numbers, all_ins = re.subn(r"(?i)all\W?in|shove|jam", "", text)
            percents = [] if text.strip().lower() == "none" else lab.widgets.read_numbers(numbers)
            if not all(5 <= percent < 2000 for percent in percents):
                raise lab.InputError("Sizes are from 5 to 1999% of the pot, such as 75, or all-in")
            lists.append([percent / 100 for percent in percents] + [math.inf] * all_ins)
        shares["bets"][street], shares["raises"][street] = lists[:2], lists[2:]
    return shares


def solve(
    oop: lab.Range,
    ip: lab.Range,
    board: str,
    pot: float,
    stack: float,
    sizes: Sizes,
    rake: float,
    rake_cap: float | None,
    tolerance: float | None,
) -> Any:
    if tolerance is not None and tolerance > 0.1:
        raise lab.InputError("“Tolerance” is a share of the pot, up to 10%, such as 0.5%")
    return functools.partial(
        lab.betting.postflop,
        [oop, ip],
        board=board,
        pot=pot,
        stack=stack,
        bets=sizes["bets"],
        raises=sizes["raises"],
        rake=rake,
        rake_cap=rake_cap,
        tolerance=tolerance,
    )


def result(solution: lab.betting.Solution, pot: float, rake: float) -> str:
    first, second = solution.ev / pot
    house = f"; the rest, {1 - first - second:z.1%}, is rake" if rake else ""
    return f"OOP gets {first:z.1%} of the pot, and IP {second:z.1%}{house}"
