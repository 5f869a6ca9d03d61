"""What each explorer computes. "Copy as code" shows these bodies, so they use only public names, as a user would."""

import pokerkit_lab as lab


def match(
    ours: float, theirs: float, small_blind: float, big_blind: float, ante: float, shoves: lab.Range, calls: lab.Range
) -> object:
    m = lab.husng.solve((ours, theirs), blinds=(small_blind, big_blind), ante=ante, opponent=(shoves, calls))
    left, right = lab.plots.panels(2, size=(9, 5.1))
    for ax, seat, action in ((left, "SB", "all-in"), (right, "BB", "call")):
        title = f"From the {seat} we win {m.win[seat][m.stack]:.1%} of matches"
        lab.plots.range_grid({action: m.range(ours, seat)}, title=title, ax=ax)
    return m
