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
    blinds = (small_blind, big_blind)
    return lab.husng.solve((ours, theirs), blinds=blinds, ante=ante, opponent=(shoves, calls))


def summary(result: lab.husng.Match) -> str:
    first, second = (result.win[seat][result.stack] for seat in ("SB", "BB"))
    return f"We win {first:.2%} of matches from the SB, and {second:.2%} from the BB"


def by_name(result: lab.husng.Match) -> dict[str, lab.Range]:
    return {
        "We shove": result.range(result.stack, "SB"),
        "We call": result.range(result.stack, "BB"),
    }


def draw_these_stacks(result: lab.husng.Match) -> None:
    left, right = lab.plots.panels(2, size=(9.6, 5.5), subtitle=result.spot)
    for ax, seat, action in ((left, "SB", "all-in"), (right, "BB", "call")):
        title = f"From the {seat} we win {result.win[seat][result.stack]:.1%} of matches"
        lab.plots.range_grid({action: result.range(result.stack, seat)}, title=title, ax=ax)


def draw_calling_chart(result: lab.husng.Match) -> None:
    left, right = lab.plots.panels(2, size=(10.4, 6.2), subtitle=result.spot)
    for ax, covering, who in ((left, False, "we"), (right, True, "they")):
        title = f"Deepest call, if {who} are shorter"
        lab.plots.calling_chart(result, covering=covering, title=title, subtitle="", ax=ax)


def draw_shoving_chart(result: lab.husng.Match) -> None:
    left, right = lab.plots.panels(2, size=(10.4, 6.2), subtitle=result.spot)
    for ax, covering, who in ((left, False, "we"), (right, True, "they")):
        title = f"Deepest shove, if {who} are shorter"
        lab.plots.calling_chart(
            result, seat="SB", covering=covering, title=title, subtitle="", ax=ax
        )
