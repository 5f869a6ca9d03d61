"""The steps that both betting trees share. Each game's recipe has `spot`, `free` and `solution`."""

from typing import Any

import pokerkit_lab as lab


def locks(free: lab.betting.Solution, locked: dict[str, dict[str, lab.Range]]) -> dict[str, Any]:
    decisions = {", ".join(line): set(free.actions(line)) for line in free.lines}
    return {key: play for key, play in locked.items() if set(play) <= decisions.get(key, set())}


def here(solution: lab.betting.Solution, line: str) -> tuple[str, ...]:
    followed: tuple[str, ...] = ()
    for step in line.split(", "):
        if step not in solution.actions(followed):
            break
        followed += (step,)
    return followed


def result(solution: lab.betting.Solution) -> str:
    first, second = solution.players
    if first == "SB":
        said = f"The small blind makes {solution.ev[0]:+.4f} bb a hand"
    else:
        shares = solution.ev / solution.ev.sum()
        said = f"{first} gets {shares[0]:.1%} of the pot, and {second} {shares[1]:.1%}"
    return said


def summary(
    result: str,
    solution: lab.betting.Solution,
    free: lab.betting.Solution,
    line: str,
    here: tuple[str, ...],
    locked: dict[str, Any],
    locks: dict[str, Any],
) -> str:
    unit = "bb" if solution.players[0] == "SB" else "chips"
    remarks = [f"Exploitable by {solution.exploitability:.2g} {unit}."]
    if locks:
        change = solution.ev[0] - free.ev[0]
        remarks.append(f"The locks are worth {change:+.3g} {unit} a hand to {solution.players[0]}.")
    if here:
        remarks.append(f"This line comes up in {solution.reach(here):.1%} of hands.")
    if ", ".join(here) != line:
        remarks.append(f"“{line}” is not in this tree.")
    if unused := [f"“{key or 'the start'}”" for key in locked if key not in locks]:
        remarks.append(f"Locks that do not fit this tree are unused: {', '.join(unused)}.")
    return f"{result}\n{' '.join(remarks)}"


def ranges_here(solution: lab.betting.Solution, here: tuple[str, ...]) -> dict[str, lab.Range]:
    rounded = [lab.Range(hands.weights.round(3)) for hands in solution.ranges(here)]
    return dict(zip(solution.players, rounded, strict=True))


def draw_strategy(
    solution: lab.betting.Solution,
    here: tuple[str, ...],
    ranges_here: dict[str, lab.Range],
    spot: dict[str, Any],
) -> None:
    after = f"After {', '.join(here)}" if here else "At the start"
    panels = lab.plots.panels(2, size=(10, 5), title=after, subtitle=solution.spot)
    for player, (name, hands) in enumerate(ranges_here.items()):
        if player == len(here) % 2 and solution.actions(here):
            lab.plots.strategy(solution, here, subtitle="", ax=panels[player])
        else:
            title = f"What {name} has left" if here else f"{name}'s range"
            dead = spot.get("board", "")
            lab.plots.range_grid(hands, title=title, subtitle="", dead=dead, ax=panels[player])


def draw_holdings(solution: lab.betting.Solution, here: tuple[str, ...]) -> None:
    lab.plots.strategy_by_holding(solution, here)


def draw_gains(solution: lab.betting.Solution, here: tuple[str, ...], action: str) -> None:
    actions = solution.actions(here) or (action,)
    lab.plots.action_gain(solution, here, action=action if action in actions else actions[-1])
