"""How are two ranges played, if each hand is only a rank?

The steps `sizes` and `result` are those of `postflop`.
"""

import pokerkit_lab as lab

from .postflop import Sizes


def solution(
    oop: list[float],
    ip: list[float],
    ties: bool,
    pot: float,
    stack: float,
    streets: int,
    sizes: Sizes,
) -> lab.betting.ToySolution:
    return lab.betting.toy(
        [oop, ip],
        pot=pot,
        stack=stack,
        bets=sizes["bets"]["river"],
        raises=sizes["raises"]["river"],
        streets=streets,
        ties=ties,
    )


def summary(result: str, solution: lab.betting.ToySolution) -> str:
    hands = solution.by_combo(0)
    equity = (hands.weight * hands.equity).sum()
    error = f"Exploitable by {solution.exploitability:.2g} chips."
    return f"{result}\nWith no betting, OOP would get {equity:.1%}. {error}"


def decisions(solution: lab.betting.ToySolution, here: tuple[str, ...]) -> list[tuple[str, ...]]:
    line = here if solution.actions(here) else here[:-1]
    going_on = [action for action in solution.actions(line) if solution.actions(line, action)]
    bets = [action for action in going_on if action not in ("check", "call")]
    reaches = {action: solution.reach(line, action) for action in going_on}
    played = [action for action in bets if reaches[action]] or going_on
    return [line, (*line, max(played, key=lambda action: reaches[action]))] if played else [line]


def strategy_view(solution: lab.betting.ToySolution, decisions: list[tuple[str, ...]]) -> object:
    views = [
        lab.plots.strategy.view(
            solution, line, subtitle=f"After {', '.join(line)}" if line else "At the start"
        )
        for line in decisions
    ]
    return lab.plots.side_by_side.view(views, title="A toy game", subtitle=solution.spot)
