"""Who limps, opens, calls, raises again and shoves before the flop, at a table of any size?"""

import dataclasses
import functools
import math
from typing import Any, Literal

import pokerkit_lab as lab

from ...betting.points import point_at
from ...betting.sizes import in_the_unit_read
from ...game import names
from ...game.posting import read_stakes
from .tree import Solve


def seated(stack: float | str) -> list[float]:
    chips = lab.widgets.read_numbers(stack) if isinstance(stack, str) else [stack]
    if not 1 <= len(chips) <= 10:
        raise lab.InputError("“Stacks” must hold 1 to 10 numbers; count the rest in “Players left”")
    chips *= 2 if len(chips) == 1 else 1
    return chips


def raises(sizes: str, three_bets: str, four_bets: str) -> list[list[float]]:
    # The totals for all raises, or for opens, 3-bets and 4-bets. The usual sizes have no list.
    texts = [text.strip().lower() for text in (sizes, three_bets, four_bets)]
    totals = [[] if text in ("usual", "none") else lab.widgets.read_numbers(text) for text in texts]
    if any(total < 2 for own in totals for total in own):
        raise lab.InputError("The least raise is to 2 big blinds")
    if "usual" in texts and texts != ["usual", "", ""]:
        raise lab.InputError("Type sizes in “Raises to (bb)” too, or leave the next two empty")
    by_level = [own if text else totals[0] for own, text in zip(totals, texts, strict=True)]
    typed = by_level if any(texts[1:]) else by_level[:1]
    return [] if "usual" in texts else typed


def stakes(posts: dict[str, Any], tournament: dict[str, Any], folded: str) -> dict[str, Any]:
    return posts | tournament | {"folded": lab.widgets.read_numbers(folded)}


def as_chips(raises: list[list[float]], seated: list[float], stakes: dict[str, Any]) -> bool:
    """Whether the solver would take these big blinds for chips, and so for smaller raises."""
    table = read_stakes(seated, **stakes)
    return table.big_blind > 1 and in_the_unit_read(tuple(map(tuple, raises)), table) != raises


def solve(
    seated: list[float],
    stakes: dict[str, Any],
    raises: list[list[float]],
    as_chips: bool,
    big_blind: float,
    limp: bool | Literal["all"],
    calls: str,
    most_in: int,
    after_flop: str,
    played: str,
) -> Solve:
    # The solver takes large totals for chips, so those are given to it in chips.
    levels = [[total * big_blind for total in own] for own in raises] if as_chips else raises
    return functools.partial(
        lab.betting.preflop,
        seated,
        sizes=levels[0] if len(levels) == 1 else levels or None,
        limp=limp,
        calls=calls,
        most_in=most_in,
        after_flop=after_flop,
        played=played,
        **stakes,
    )


def rough(seated: list[float], tolerance: float | None) -> dict[str, float]:
    """The controls' values for a first answer. Heads-up needs none."""
    is_slow = len(seated) > 2 and (tolerance is None or 0 < tolerance < 0.1)
    return {"tolerance": 0.1} if is_slow else {}


def free(solve: Solve, seated: list[float], stakes: dict[str, Any]) -> dict[str, Any]:
    moot = ("rank_after_ante", "rake", "rake_cap")  # to what a big blind is worth
    facts = {keyword: given for keyword, given in stakes.items() if keyword not in moot}
    worth = lab.pushfold.big_blind_worth(seated, **facts)
    first = 0.1 * worth if len(seated) > 2 else None
    unlocked = solve(tolerance=first)
    return {"game": unlocked.game, "worth": worth, "first": unlocked, "known": {first: unlocked}}


def solution(
    solve: Solve,
    free: dict[str, Any],
    locked: dict[str, Any],
    misfits: dict[str, str],
    tolerance: float | None,
) -> Any:
    goal, known = tolerance and tolerance * free["worth"], free["known"]
    known[goal] = known.get(goal) or solve(tolerance=goal, start=free["first"])
    fitting = {key: play for key, play in locked.items() if key not in misfits}
    return solve(tolerance=goal, start=known[goal], locked=fitting) if fitting else known[goal]


def named(solution: lab.betting.PreflopSolution, here: tuple[str, ...]) -> dict[str, Any]:
    """What players call the line, the ranges of the others who are in, and the next actions."""
    point = point_at(solution, here)
    tree, node = solution.game.tree, point.node
    actions = names.names_in(tree)[1]
    latest = {tree.player[at]: tree.first_child[at] + taken for at, taken in tree.path(node)}
    latest.pop(tree.player[node], None)
    others = [each for each in sorted(latest.values()) if tree.step[each] != "fold"]
    following = range(tree.children(node).start, tree.children(node).stop)
    return {
        "line": names.story(tree, point.position, solution.players),
        "others": [names.text_of(actions[each]) for each in others],
        "actions": [
            names.text_of(actions[each]) for each in following if tree.step[each] != "fold"
        ],
    }


def seat(solution: lab.betting.PreflopSolution, here: tuple[str, ...]) -> int:
    lines = [here[:depth] for depth in range(len(here) + 1)]
    last = [each for each in lines if solution.actions(each) not in ((), ("fold",))][-1]
    return (solution.to_act(last) or 0) if len(solution.players) > 2 else 0


def mark(tolerance: float | None) -> str:
    return "Rough answer. " if tolerance is not None and tolerance >= 0.1 else ""


def unit(solution: lab.betting.PreflopSolution) -> str:
    return str(solution.game.unit).replace("prize", "in prize")


def decimals(solution: lab.betting.PreflopSolution) -> int:
    return min(max(1 - math.floor(math.log10(solution.tolerance)), 0), 4)


def result(
    solution: lab.betting.PreflopSolution, seat: int, mark: str, decimals: int, unit: str
) -> str:
    who = solution.players[seat] if len(solution.players) > 2 else "The small blind"
    return f"{mark}{who} makes {solution.ev[seat]:+z,.{decimals}f} {unit} a hand"


def summary(
    result: str,
    solution: lab.betting.PreflopSolution,
    seat: int,
    here: tuple[str, ...],
    decimals: int,
    unit: str,
    remarks: list[str],
) -> str:
    amounts = solution.exploitability, solution.exploitability_stderr, solution.model_error[seat]
    solver, stderr, model = (f"{float(f'{amount:.2g}'):,g}" for amount in amounts)
    errors = [f"Exploitable by {solver} {unit}{'' if solution.exact else f' (s.e. {stderr})'}."]
    if solution.model_error.any():
        moved = solution.frequency_errors(here).max() if solution.actions(here) else 0
        shares = f", and ±{100 * moved:.1f} points in the shares" if moved >= 0.0005 else ""
        errors.append(f"Model's error: ±{model}{shares}.")
    for player in sorted({solution.to_act(each) or 0 for each in solution.locked}):
        cost = solution.lock_cost[player]
        doubt = ", within the solver's error" if abs(cost) < solution.exploitability else ""
        errors.append(f"The locks cost {solution.players[player]} {cost:z,.{decimals}f}{doubt}.")
    return f"{result}\n{' '.join(errors + remarks)}"


def ranges_here(
    solution: lab.betting.PreflopSolution, named: dict[str, Any]
) -> dict[str, lab.Range]:
    shown = named["actions"] + named["others"]
    return {name: lab.Range(solution.range(name).weights.round(3)) for name in shown}


def strategy_view(
    solution: lab.betting.PreflopSolution,
    here: tuple[str, ...],
    named: dict[str, Any],
    ranges_here: dict[str, lab.Range],
    mark: str,
) -> object:
    grids = [
        lab.plots.range_grid.view(ranges_here[name], title=name, subtitle="")
        for name in named["others"]
    ]
    if named["actions"]:
        grid = lab.plots.strategy.view(solution, here, subtitle="")
        values, heading = solution.values(here), f"Value ({solution.game.unit})"
        series = [
            each._replace(drawn=each.drawn | {heading: values[each.name].to_numpy()})
            if each.name in values
            else each
            for each in grid.series
        ]
        grids.insert(0, dataclasses.replace(grid, series=tuple(series)))
    if not grids:
        raise lab.InputError("Everyone has folded to the big blind")
    after = f"After {named['line']}" if named["line"] else "First in"
    return lab.plots.side_by_side.view(grids, title=mark + after, subtitle=solution.spot)
