"""What does each seat at a full table shove, and call with?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def seated(stacks: str) -> list[float]:
    chips = lab.widgets.read_numbers(stacks)
    if not 2 <= len(chips) <= 10:
        raise lab.InputError("“Stacks” must hold 2 to 10 numbers; count the rest in “Players left”")
    return chips


def players(seated: list[float]) -> int:
    return len(seated)


def solution(
    seated: list[float], posts: dict[str, Any], tournament: dict[str, Any], tolerance: float
) -> lab.pushfold.Solution:
    if not tolerance > 0:
        raise lab.InputError("“Tolerance (bb)” must be above 0")
    worth = lab.pushfold.big_blind_worth(seated, **posts, **tournament)
    return lab.pushfold.solve(seated, **posts, **tournament, tolerance=tolerance * worth)


def result(solution: lab.pushfold.Solution, decision: str) -> str:
    seat, _, rivals = decision.partition(" vs ")
    *others, last = rivals.split("+")
    all_in = f"{', '.join(others)} and {last}" if others else last
    move = f"calls {all_in} with" if rivals else "shoves"
    said = f"{seat} {move} {solution.share[decision]:.1%} of hands"
    if solution.proviso:
        said += f", {solution.proviso}"
    if solution.gain[decision].isna().all():
        said = f"{decision}: no choice to make, or too rare to tell"
    return said


def summary(solution: lab.pushfold.Solution, result: str, decision: str) -> str:
    reach = solution.reach[decision]
    how_often = f"in {reach:.0%} of hands"
    if 0 < reach < 0.05:
        how_often = f"once in {float(f'{1 / reach:.2g}'):,.0f} hands"
    return f"{result}\nThis spot comes up {how_often}." if reach else result


def its_range(solution: lab.pushfold.Solution, decision: str) -> dict[str, lab.Range]:
    arises = solution.gain[decision].notna().any()
    return {decision: lab.Range(solution.range(decision).weights.round(3))} if arises else {}


def range_view(solution: lab.pushfold.Solution, decision: str) -> object:
    return lab.plots.decision.view(solution, decision)


def shover(decision: str, tab: str) -> str:
    return decision.rpartition(" vs ")[2].partition("+")[0] if tab == "Callers" else ""


def by_seat(solution: lab.pushfold.Solution, shover: str) -> dict[str, lab.Range]:
    if shover:
        later = solution.seats[solution.seats.index(shover) + 1 :]
        named = [f"{seat} vs {shover}" for seat in later]
    else:
        named = list(solution.seats[:-1])
    arising = [name for name in named if solution.gain[name].notna().any()]
    if not arising:
        move = f"be first to call {shover}" if shover else "shove first in"
        raise lab.InputError(f"Nobody has the choice to {move}")
    return {name: lab.Range(solution.range(name).weights.round(3)) for name in arising}


def by_seat_view(
    solution: lab.pushfold.Solution, shover: str, by_seat: dict[str, lab.Range]
) -> object:
    seats = [name.split()[0] for name in by_seat]
    shares = [100 * hands.share for hands in by_seat.values()]
    color = lab.plots.COLORS["call" if shover else "all-in"]
    does = f"calls {shover} with, if nobody else has" if shover else "shoves first in"
    return lab.plots.curves.view(
        [lab.plots.curve(seats, shares, shape="bars", color=color)],
        title=f"What each seat {does}",
        subtitle=solution.spot,
        ylabel="Share of hands (%)",
    )


def values(solution: lab.pushfold.Solution) -> pd.DataFrame:
    table = pd.DataFrame(index=pd.Index(solution.seats, name="seat"))
    table["gain"] = [f"{ev:+z,.3f}" for ev in solution.ev]
    table["± s.e."] = [f"{error:,.3f}" for error in solution.ev_stderr]
    if solution.prize is not None:
        table["prize"] = [f"{prize:,.3f}" for prize in solution.prize]
    return table


def values_view(solution: lab.pushfold.Solution) -> object:
    unit = "chips" if solution.prize is None else "prize money"
    bars = lab.plots.curve(solution.seats, solution.ev, shape="bars", color=lab.plots.COLORS["sky"])
    title = "What each seat gains in this hand"
    return lab.plots.curves.view(
        [bars], title=title, subtitle=solution.spot, ylabel=f"Expected gain ({unit})"
    )
