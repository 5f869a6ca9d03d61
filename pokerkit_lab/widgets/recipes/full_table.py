"""What does each seat at a full table shove, and call with?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def game(
    stacks: str, small_blind: float, big_blind: float, ante: float, bb_ante: float
) -> dict[str, Any]:
    return {
        "stacks": lab.widgets.read_numbers(stacks),
        "blinds": (small_blind, big_blind),
        "ante": ante,
        "bb_ante": bb_ante,
    }


def tournament(
    payouts: str,
    players_left: int,
    chips_in_play: float,
    bounties: str,
    progressive: float,
    field_bounties: float | None,
) -> dict[str, Any]:
    on_heads = lab.widgets.read_numbers(bounties)
    return {
        "payouts": lab.widgets.read_numbers(payouts) or None,  # None plays for chips
        "players_left": players_left or None,
        "chips_in_play": chips_in_play or None,
        "bounties": on_heads or None,
        "progressive": progressive if on_heads else 0,
        "field_bounties": field_bounties if on_heads else None,
    }


def solution(
    game: dict[str, Any], tournament: dict[str, Any], tolerance: float
) -> lab.pushfold.Solution:
    if not tolerance > 0:
        raise lab.InputError("“Tolerance (bb)” must be above 0")
    worth = lab.pushfold.big_blind_worth(**game, **tournament)
    return lab.pushfold.solve(**game, **tournament, tolerance=tolerance * worth)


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


def draw_gains(solution: lab.pushfold.Solution, decision: str) -> None:
    lab.plots.decision(solution, decision, show="gain")


def draw_range(solution: lab.pushfold.Solution, decision: str) -> None:
    lab.plots.decision(solution, decision)


def shoves(solution: lab.pushfold.Solution) -> dict[str, lab.Range]:
    first_in = [seat for seat in solution.seats[:-1] if solution.gain[seat].notna().any()]
    if not first_in:
        raise lab.InputError("Nobody has the choice to shove first in")
    return {seat: lab.Range(solution.range(seat).weights.round(3)) for seat in first_in}


def draw_shoves(solution: lab.pushfold.Solution, shoves: dict[str, lab.Range]) -> None:
    title = "What each seat shoves first in"
    ax = lab.plots.axes(title=title, subtitle=solution.spot, ylabel="Share of hands (%)")
    shares = [100 * hands.share for hands in shoves.values()]
    ax.bar(list(shoves), shares, width=0.6, color=lab.plots.COLORS["all-in"])


def shover(decision: str) -> str:
    return decision.rpartition(" vs ")[2].partition("+")[0]


def calls(solution: lab.pushfold.Solution, shover: str) -> dict[str, lab.Range]:
    later = solution.seats[solution.seats.index(shover) + 1 :]
    named = [f"{seat} vs {shover}" for seat in later]
    arising = [name for name in named if solution.gain[name].notna().any()]
    if not arising:
        raise lab.InputError(f"Nobody has the choice to be first to call {shover}")
    return {name: lab.Range(solution.range(name).weights.round(3)) for name in arising}


def draw_calls(solution: lab.pushfold.Solution, shover: str, calls: dict[str, lab.Range]) -> None:
    title = f"What each seat calls {shover} with, if nobody else has"
    ax = lab.plots.axes(title=title, subtitle=solution.spot, ylabel="Share of hands (%)")
    seats = [name.split()[0] for name in calls]
    shares = [100 * hands.share for hands in calls.values()]
    ax.bar(seats, shares, width=0.6, color=lab.plots.COLORS["call"])


def values(solution: lab.pushfold.Solution) -> pd.DataFrame:
    table = pd.DataFrame(index=pd.Index(solution.seats, name="seat"))
    table["gain"] = [f"{ev:+z,.3f}" for ev in solution.ev]
    table["± s.e."] = [f"{error:,.3f}" for error in solution.ev_stderr]
    if solution.prize is not None:
        table["prize"] = [f"{prize:,.3f}" for prize in solution.prize]
    return table


def draw_values(solution: lab.pushfold.Solution) -> None:
    unit = "chips" if solution.prize is None else "prize money"
    title = "What each seat gains in this hand"
    ax = lab.plots.axes(title=title, subtitle=solution.spot, ylabel=f"Expected gain ({unit})")
    ax.bar(solution.seats, solution.ev, width=0.6, color=lab.plots.COLORS["sky"])
