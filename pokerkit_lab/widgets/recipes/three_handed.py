"""Who goes all-in with what, at these stacks and prizes?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def game(
    stacks: str,
    folded: str,
    small_blind: float,
    big_blind: float,
    ante: float,
    bb_ante: float,
    locked: dict[str, lab.Range],
) -> dict[str, Any]:
    to_act = lab.widgets.read_numbers(stacks, strict=True)
    has_button = len(to_act) > 2
    return {
        "stacks": to_act,
        "folded": lab.widgets.read_numbers(folded, strict=True),
        "blinds": (small_blind, big_blind),
        "ante": ante,
        "bb_ante": bb_ante,
        "locked": {name: locked[name] for name in locked if has_button or "BTN" not in name},
    }


def solution(game: dict[str, Any], payouts: str) -> lab.pushfold.Solution:
    prizes = lab.widgets.read_numbers(payouts, strict=True)
    return lab.pushfold.solve(**game, payouts=prizes or None)  # None plays for chips


def result(solution: lab.pushfold.Solution) -> str:
    heading = "Expected gains" if solution.converged else "Not solved exactly; gains"
    gains = [f"{seat} {ev:+.3f}" for seat, ev in zip(solution.seats, solution.ev, strict=True)]
    return heading + ": " + ", ".join(gains)


def summary(solution: lab.pushfold.Solution, result: str) -> str:
    return f"{result} in {'chips' if solution.prize is None else 'prize money'}"


def by_decision(solution: lab.pushfold.Solution) -> dict[str, lab.Range]:
    arising = [name for name in solution.gain.columns if solution.gain[name].notna().any()]
    return {name: lab.Range(solution.range(name).weights.round(3)) for name in arising}


def draw_ranges(solution: lab.pushfold.Solution) -> None:
    lab.plots.solution(solution)


def draw_gains(solution: lab.pushfold.Solution, decision: str) -> None:
    lab.plots.decision(solution, decision, show="gain")


def prizes_after(solution: lab.pushfold.Solution) -> Any:
    if solution.prize is None:
        raise lab.InputError("Type some prizes to see what each stack is worth")
    return solution.prize


def seats(solution: lab.pushfold.Solution, game: dict[str, Any], prizes_after: Any) -> pd.DataFrame:
    table = pd.DataFrame(index=pd.Index(solution.seats, name="seat"))
    table["stack"] = [f"{chips:,.10g}" for chips in game["stacks"] + game["folded"]]
    table["prize before"] = [f"{prize:,.3f}" for prize in prizes_after - solution.ev]
    table["after"] = [f"{prize:,.3f}" for prize in prizes_after]
    table["gain"] = [f"{ev:+,.3f}" for ev in solution.ev]
    return table


def draw_prizes(solution: lab.pushfold.Solution, prizes_after: Any) -> None:
    title = "What each seat can expect to win"
    ax = lab.plots.axes(title=title, subtitle=solution.spot, ylabel="Expected prize")
    ax.bar(solution.seats, prizes_after, width=0.6, color=lab.plots.COLORS["sky"])


def for_chips(game: dict[str, Any]) -> lab.pushfold.Solution:
    return lab.pushfold.solve(**game)


def compared(
    solution: lab.pushfold.Solution, for_chips: lab.pushfold.Solution, decision: str
) -> dict[str, lab.Range]:
    if solution.prize is None:
        raise lab.InputError("Type some prizes to compare them with playing for chips")
    if solution.gain[decision].isna().all() or for_chips.gain[decision].isna().all():
        raise lab.InputError(f"{decision} has no choice to compare here; pick another decision")
    with_prizes = lab.Range(solution.range(decision).weights.round(3))
    with_chips = lab.Range(for_chips.range(decision).weights.round(3))
    return {
        "both": with_prizes & with_chips,
        "chips only": lab.Range((with_chips - with_prizes).weights.round(3)),
        "prizes only": lab.Range((with_prizes - with_chips).weights.round(3)),
    }


def draw_comparison(
    compared: dict[str, lab.Range],
    solution: lab.pushfold.Solution,
    for_chips: lab.pushfold.Solution,
    decision: str,
) -> None:
    shares = f"{solution.share[decision]:.1%} for prizes, {for_chips.share[decision]:.1%} for chips"
    lab.plots.range_grid(
        compared, title=f"{decision} is all-in with {shares}", subtitle=solution.spot
    )
