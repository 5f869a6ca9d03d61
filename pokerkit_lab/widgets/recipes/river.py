"""Who bets what on the river, and who calls?"""

from typing import Any

import pokerkit_lab as lab


def sizes(oop_bets: str, ip_bets: str, raises: str) -> list[list[float]]:
    typed = [lab.widgets.read_numbers(text, strict=True) for text in (oop_bets, ip_bets, raises)]
    if any(percent < 5 for each in typed for percent in each):
        raise lab.InputError("Sizes are in % of the pot, from 5 up: type 75 for three quarters")
    shares = [[percent / 100 for percent in each] for each in typed]
    return [[share if share < 20 else float("inf") for share in each] for each in shares]


def spot(
    oop: lab.Range, ip: lab.Range, board: str, pot: float, stack: float, sizes: list[list[float]]
) -> dict[str, Any]:
    return {
        "ranges": [oop, ip],
        "board": board,
        "pot": pot,
        "stack": stack,
        "bets": sizes[:2],
        "raises": sizes[2],
    }


def free(spot: dict[str, Any]) -> lab.betting.Solution:
    return lab.betting.river(**spot)


def solution(
    spot: dict[str, Any], free: lab.betting.Solution, locks: dict[str, Any]
) -> lab.betting.Solution:
    return lab.betting.river(**spot, locked=locks) if locks else free
