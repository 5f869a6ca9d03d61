"""The steps that both betting trees share. Each game's recipe has `solve` and `result`."""

from collections.abc import Callable
from typing import Any

import pokerkit_lab as lab

from ...betting.solving import read_locked

Solve = Callable[..., lab.betting.Solution]


def free(solve: Solve) -> dict[str, Any]:
    unlocked = solve()
    return {"solution": unlocked, "game": unlocked.game, "ev": unlocked.ev}


def misfits(free: dict[str, Any], locked: dict[str, Any]) -> dict[str, str]:
    """Why each lock that does not fit the spot is set aside. Copied code quotes the answer."""
    causes = {}
    for key, play in locked.items():
        try:
            read_locked({key: play}, free["game"].tree, free["game"].cards)
        except lab.InputError as error:
            _lock, causes[key], *_cure = str(error).split(": ")
    return causes


def solution(
    solve: Solve, free: dict[str, Any], locked: dict[str, Any], misfits: dict[str, str]
) -> lab.betting.Solution:
    fitting = {key: play for key, play in locked.items() if key not in misfits}
    if fitting:
        free.pop("solution", None)  # since a flop's may take gigabytes
    return free.get("solution") or solve(locked=fitting)


def here(solution: lab.betting.Solution, line: str) -> tuple[str, ...]:
    followed: tuple[str, ...] = ()
    for step in line.split(", "):
        if step not in solution.actions(followed):
            break
        followed += (step,)
    return followed


def board_here(solution: lab.betting.Solution, here: tuple[str, ...]) -> str:
    return solution.board(here)


def summary(
    result: str,
    solution: lab.betting.Solution,
    free: dict[str, Any],
    line: str,
    here: tuple[str, ...],
    misfits: dict[str, str],
) -> str:
    first = solution.players[0]
    unit = "bb" if first == "SB" else "chips"
    remarks = [f"Exploitable by {solution.exploitability:.2g} {unit}."]
    change = solution.ev[0] - free["ev"][0]
    if abs(change) > solution.exploitability + solution.tolerance:
        remarks.append(f"The locks are worth {change:+.3g} {unit} a hand to {first}.")
    reach = solution.reach(here)
    if reach == 0:
        remarks.append("This line is never reached.")
    elif here:
        rarely = f"once in {float(f'{1 / reach:.2g}'):,.0f}"
        often = f"in {100 * reach:.3g}% of" if reach > 1e-4 else rarely
        cards = "" if solution.board(here) == solution.board() else ", cards and all,"
        remarks.append(f"This line{cards} comes up {often} hands.")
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
    board_here: str,
) -> object:
    grids = []
    is_a_deal = solution.to_act(here) is None and solution.actions(here)
    for player, (name, hands) in enumerate(ranges_here.items()):
        if is_a_deal:
            then, when = (("check",), "After a check") if player else ((), "First to act")
            grids.append(lab.plots.strategy_by_card.view(solution, here, then=then, subtitle=when))
        elif player == solution.to_act(here):
            grids.append(lab.plots.strategy.view(solution, here, subtitle=""))
        else:
            title = f"What {name} has left" if here else f"{name}'s range"
            grid = lab.plots.range_grid.view(hands, title=title, subtitle="", dead=board_here)
            grids.append(grid)
    after = f"After {', '.join(here)}" if here else "At the start"
    return lab.plots.side_by_side.view(grids, title=after, subtitle=solution.spot)


def holdings_view(solution: lab.betting.Solution, here: tuple[str, ...]) -> object:
    return lab.plots.strategy_by_holding.view(solution, here)


def gains_view(solution: lab.betting.Solution, here: tuple[str, ...], action: str) -> object:
    actions = solution.actions(here) or (action,)
    shown = action if action in actions else actions[-1]
    return lab.plots.action_gain.view(solution, here, action=shown)
