"""Who goes all-in with what, at these stacks and prizes?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def game(
    stacks: str, folded: str, posts: dict[str, Any], locked: dict[str, lab.Range]
) -> dict[str, Any]:
    to_act = lab.widgets.read_numbers(stacks)
    if len(to_act) not in (2, 3):
        raise lab.InputError(
            f"“BTN, SB, BB” must hold 2 or 3 numbers, not {len(to_act)}; "
            "if others have folded, move their chips to “Already folded”, "
            "or else use the full-table explorer"
        )
    has_button = len(to_act) > 2
    return posts | {
        "stacks": to_act,
        "folded": lab.widgets.read_numbers(folded),
        "locked": {name: locked[name] for name in locked if has_button or "BTN" not in name},
    }


def solution(game: dict[str, Any], tournament: dict[str, Any]) -> lab.pushfold.Solution:
    return lab.pushfold.solve(**game, **tournament)


def result(solution: lab.pushfold.Solution) -> str:
    heading = "Expected gains" if solution.converged else "Not solved exactly; gains"
    gains = [f"{seat} {ev:+z.3f}" for seat, ev in zip(solution.seats, solution.ev, strict=True)]
    return heading + ": " + ", ".join(gains)


def summary(solution: lab.pushfold.Solution, result: str) -> str:
    said = f"{result} in {'chips' if solution.prize is None else 'prize money'}"
    return f"{said}, {solution.proviso}" if solution.proviso else said


def prizes_after(solution: lab.pushfold.Solution) -> Any:
    if solution.prize is None:
        raise lab.InputError("Type some prizes to see what each stack is worth")
    return solution.prize


def seats(solution: lab.pushfold.Solution, prizes_after: Any) -> pd.DataFrame:
    table = pd.DataFrame(index=pd.Index(solution.seats, name="seat"))
    table["stack"] = [f"{chips:,.10g}" for chips in solution.stacks]
    table["prize before"] = [f"{prize:,.3f}" for prize in prizes_after - solution.ev]
    table["after"] = [f"{prize:,.3f}" for prize in prizes_after]
    table["gain"] = [f"{ev:+z,.3f}" for ev in solution.ev]
    if solution.winnings is not None and solution.winnings["bounties"].any():
        table["after, from bounties"] = solution.winnings["bounties"].map("{:,.3f}".format)
    return table


def prizes_view(solution: lab.pushfold.Solution, prizes_after: Any) -> object:
    bars = lab.plots.curve(
        solution.seats, prizes_after, shape="bars", color=lab.plots.COLORS["sky"]
    )
    return lab.plots.curves.view(
        [bars],
        title="What each seat can expect to win",
        subtitle=solution.spot,
        ylabel="Expected prize",
    )


def stake(tab: str) -> str:
    return "bounties" if tab == "Bounties" else "prizes"


def without(
    solution: lab.pushfold.Solution, game: dict[str, Any], prizes: dict[str, Any], stake: str
) -> lab.pushfold.Solution:
    if solution.prize is None or (stake == "bounties" and solution.bounties_in_bb is None):
        raise lab.InputError(f"Type some {stake} to see what they change")
    return lab.pushfold.solve(**game, **(prizes if stake == "bounties" else {}))


def compared(
    solution: lab.pushfold.Solution, without: lab.pushfold.Solution, decision: str, stake: str
) -> dict[str, lab.Range]:
    if solution.gain[decision].isna().all() or without.gain[decision].isna().all():
        raise lab.InputError(f"{decision} has no choice to compare here; pick another decision")
    with_them, plain = solution.range(decision), without.range(decision)
    parts = {
        "both": with_them & plain,
        f"only without {stake}": plain - with_them,
        f"only with {stake}": with_them - plain,
    }
    return {name: lab.Range(hands.weights.round(3)) for name, hands in parts.items()}


def comparison_view(
    compared: dict[str, lab.Range],
    solution: lab.pushfold.Solution,
    without: lab.pushfold.Solution,
    decision: str,
    stake: str,
) -> object:
    shares = f"{solution.share[decision]:.1%} with {stake}, {without.share[decision]:.1%} without"
    return lab.plots.range_grid.view(
        compared, title=f"{decision}: {shares}", subtitle=solution.spot
    )


def bounty_worths(
    solution: lab.pushfold.Solution, game: dict[str, Any], decision: str
) -> pd.DataFrame:
    seat = decision.split()[0]
    rivals = [other for other in solution.seats[: len(game["stacks"])] if other != seat]
    worths = pd.DataFrame(solution.bounties_in_bb).loc[[seat], rivals].map("{:,.1f} bb".format)
    return worths.add_suffix("'s bounty").rename_axis(index="worth, if won, to")
