"""Who bets what after the flop, and who calls?"""

import functools
import math
import re
from typing import Any

import pokerkit_lab as lab

from .tree import Solve

Typed = str | dict[str, str]  # for all streets, or by street
Sizes = dict[str, dict[str, list[list[float]]]]  # ["bets" or "raises"][street][player]


def sizes(oop_bets: Typed, ip_bets: Typed = "", raises: Typed = "", ip_raises: Typed = "") -> Sizes:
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


def free(solve: Solve) -> dict[str, Any]:
    unlocked = solve()
    return {"solution": unlocked, "game": unlocked.game, "ev": unlocked.ev}


def solution(
    solve: Solve, free: dict[str, Any], locked: dict[str, Any], misfits: dict[str, str]
) -> lab.betting.Solution:
    fitting = {key: play for key, play in locked.items() if key not in misfits}
    if math.isnan(free["ev"][0]):  # as when a saved solve has locks
        free["solution"] = solve()
        free["ev"] = free["solution"].ev
    if fitting:
        free.pop("solution", None)  # since a flop's may take gigabytes
    return free.get("solution") or solve(locked=fitting)


def result(solution: lab.betting.Solution, pot: float) -> str:
    first, second = solution.ev / pot
    rest = 1 - first - second
    house = f"; the rest, {rest:.1%}, is rake" if round(rest, 3) else ""
    return f"OOP gets {first:z.1%} of the pot, and IP {second:z.1%}{house}"


def board_here(solution: lab.betting.Solution, here: tuple[str, ...]) -> str:
    return solution.board(here)


def summary(
    result: str, solution: lab.betting.Solution, free: dict[str, Any], remarks: list[str]
) -> str:
    errors = [f"Exploitable by {solution.exploitability:.2g} chips."]
    change = solution.ev[0] - free["ev"][0]
    if abs(change) > solution.exploitability + solution.tolerance:
        errors.append(f"The locks are worth {change:+.3g} chips a hand to OOP.")
    return f"{result}\n{' '.join(errors + remarks)}"


def ranges_here(solution: lab.betting.Solution, here: tuple[str, ...]) -> dict[str, lab.Range]:
    rounded = [lab.Range(hands.weights.round(3)) for hands in solution.ranges(here)]
    return dict(zip(solution.players, rounded, strict=True))


def strategy_view(
    solution: lab.betting.Solution,
    here: tuple[str, ...],
    ranges_here: dict[str, lab.Range],
    board_here: str,
) -> object:
    grids = []
    is_a_deal = solution.to_act(here) is None and solution.actions(here)
    for player, (name, hands) in enumerate(ranges_here.items()):
        if is_a_deal:
            then, when = (("check",), "OOP has checked.") if player else ((), "OOP acts first.")
            grids.append(lab.plots.strategy_by_card.view(solution, here, then=then, subtitle=when))
        elif player == solution.to_act(here):
            grids.append(lab.plots.strategy.view(solution, here, subtitle=""))
        else:
            title = f"What {name} has left" if here else f"{name}'s range"
            grids.append(
                lab.plots.range_grid.view(hands, title=title, subtitle="", dead=board_here)
            )
    after = f"After {', '.join(here)}" if here else "At the start"
    return lab.plots.side_by_side.view(grids, title=after, subtitle=solution.spot)


def holdings_view(solution: lab.betting.Solution, here: tuple[str, ...]) -> object:
    return lab.plots.strategy_by_holding.view(solution, here)
