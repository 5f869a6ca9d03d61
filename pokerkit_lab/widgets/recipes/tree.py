"""The steps that both betting trees share. Each game's recipe has `solve` and `result`."""

from collections.abc import Callable
from typing import Any

import pokerkit_lab as lab

Solve = Callable[..., lab.betting.Solution]


def free(solve: Solve) -> lab.betting.Solution:
    return solve()


def misfits(solve: Solve, locked: dict[str, Any]) -> dict[str, str]:
    reasons = {}
    for key, play in locked.items():
        try:
            solve(locked={key: play}, tolerance=1)
        except lab.InputError as error:
            reasons[key] = error.parts[2]  # after the lock's name and a colon, and before the cure
    return reasons


def solution(
    solve: Solve, free: lab.betting.Solution, locked: dict[str, Any], misfits: dict[str, str]
) -> lab.betting.Solution:
    fitting = {key: play for key, play in locked.items() if key not in misfits}
    return solve(locked=fitting) if fitting else free


def here(solution: lab.betting.Solution, line: str) -> tuple[str, ...]:
    followed: tuple[str, ...] = ()
    for step in line.split(", "):
        if step not in solution.actions(followed):
            break
        followed += (step,)
    return followed


def summary(
    result: str,
    solution: lab.betting.Solution,
    free: lab.betting.Solution,
    line: str,
    here: tuple[str, ...],
    misfits: dict[str, str],
) -> str:
    first = solution.players[0]
    unit = "bb" if first == "SB" else "chips"
    remarks = [f"Exploitable by {solution.exploitability:.2g} {unit}."]
    change = solution.ev[0] - free.ev[0]
    if abs(change) > solution.exploitability + free.exploitability:
        remarks.append(f"The locks are worth {change:+.3g} {unit} a hand to {first}.")
    if here:
        remarks.append(f"This line comes up in {100 * solution.reach(here):.3g}% of hands.")
    if ", ".join(here) != line:
        remarks.append(f"“{line}” is not in this tree.")
    for key, reason in misfits.items():
        remarks.append(f"The lock at “{key or 'the start'}” is unused, as {reason}.")
    return f"{result}\n{' '.join(remarks)}"


def ranges_here(solution: lab.betting.Solution, here: tuple[str, ...]) -> dict[str, lab.Range]:
    rounded = [lab.Range(hands.weights.round(3)) for hands in solution.ranges(here)]
    return dict(zip(solution.players, rounded, strict=True))


def strategy_view(
    solution: lab.betting.Solution,
    here: tuple[str, ...],
    ranges_here: dict[str, lab.Range],
    board: str = "",
) -> object:
    grids = []
    for player, (name, hands) in enumerate(ranges_here.items()):
        if player == len(here) % 2 and solution.actions(here):
            grids.append(lab.plots.strategy.view(solution, here, subtitle=""))
        else:
            title = f"What {name} has left" if here else f"{name}'s range"
            grids.append(lab.plots.range_grid.view(hands, title=title, subtitle="", dead=board))
    after = f"After {', '.join(here)}" if here else "At the start"
    return lab.plots.side_by_side.view(grids, title=after, subtitle=solution.spot)


def holdings_view(solution: lab.betting.Solution, here: tuple[str, ...]) -> object:
    return lab.plots.strategy_by_holding.view(solution, here)


def gains_view(solution: lab.betting.Solution, here: tuple[str, ...], action: str) -> object:
    actions = solution.actions(here) or (action,)
    shown = action if action in actions else actions[-1]
    return lab.plots.action_gain.view(solution, here, action=shown)
