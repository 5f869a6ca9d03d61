"""Which hands do I play against this opponent, and how often do I win the match?"""

import pokerkit_lab as lab


def result(
    ours: float,
    theirs: float,
    small_blind: float,
    big_blind: float,
    ante: float,
    shoves: lab.Range,
    calls: lab.Range,
) -> lab.husng.Match:
    return lab.husng.solve(
        (ours, theirs), blinds=(small_blind, big_blind), ante=ante, opponent=(shoves, calls)
    )


def summary(result: lab.husng.Match) -> str:
    first, second = (result.win[seat][result.stack] for seat in ("SB", "BB"))
    return f"We win {first:.2%} of matches from the SB, and {second:.2%} from the BB"


def by_name(result: lab.husng.Match) -> dict[str, lab.Range]:
    return {
        "We shove": result.range(result.stack, "SB"),
        "We call": result.range(result.stack, "BB"),
    }


def these_stacks_view(result: lab.husng.Match) -> object:
    grids = [
        lab.plots.range_grid.view(
            {action: result.range(result.stack, seat)},
            title=f"From the {seat} we win {result.win[seat][result.stack]:.1%} of matches",
        )
        for seat, action in (("SB", "all-in"), ("BB", "call"))
    ]
    return lab.plots.side_by_side.view(grids, subtitle=result.spot)


def chart_view(result: lab.husng.Match, tab: str) -> object:
    seat, move = ("SB", "shove") if tab == "Shoving chart" else ("BB", "call")
    charts = [
        lab.plots.calling_chart.view(
            result,
            seat=seat,
            covering=covering,
            title=f"Deepest {move}, if {who} are shorter",
            subtitle="",
        )
        for covering, who in ((False, "we"), (True, "they"))
    ]
    return lab.plots.side_by_side.view(charts, subtitle=result.spot)
