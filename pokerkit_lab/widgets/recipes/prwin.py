"""How often do we win, if the opponents play only some of their hands?"""

from typing import Any

import pandas as pd

import pokerkit_lab as lab


def ranks(willplay: int, wontplay: int, topclip: int, mustplay: int) -> dict[str, int]:
    return {"willplay": willplay, "wontplay": wontplay, "topclip": topclip, "mustplay": mustplay}


def result(
    hand: str, board: str, opponents: int, blind: bool, ranks: dict[str, Any]
) -> lab.strength.Prwin:
    return lab.prwin(
        hand, board=board, opponents=opponents, unraised_big_blind=blind, stderr=1e-3, **ranks
    )


def weights(result: lab.strength.Prwin) -> pd.Series:
    best_first = lab.rankings.ordering("full_ring")
    return result.opponents[0].by_hand()[best_first]


def habits(ranks: dict[str, int], opponents: int, blind: bool) -> str:
    plays_to = max(ranks["willplay"], 2 * opponents + 1)  # as `lab.prwin` takes them
    folds_from = max(ranks["wontplay"], plays_to)
    if blind and opponents == 1:
        words = "the ranks do not apply to a big blind"
    elif opponents > 13:
        words = "over 13 opponents turn the ranks off, so they play every hand"
    elif ranks["willplay"] == 0:
        words = "playing to rank 0 turns the ranks off, so they play every hand"
    else:
        plays = f"play to rank {plays_to:g} and " if plays_to < folds_from else ""
        words = f"they {plays}fold from rank {folds_from:g}"
        if ranks["topclip"]:
            words += f", would often have raised to rank {ranks['topclip']:g}"
        if ranks["topclip"] and ranks["mustplay"]:
            words += f", but slow-play to rank {ranks['mustplay']:g}"
        if plays_to > min(ranks["willplay"], ranks["wontplay"]):
            words += f"; a rank to play or fold that is under {plays_to:g} counts as {plays_to:g}"
    return words


def summary(result: lab.strength.Prwin, weights: pd.Series) -> str:
    wins = f"We win {result.prwin:.1%} (prwin)"
    headline = f"{wins}, tie {result.prtie:.1%} (prtie) and lose {result.prlos:.1%} (prlos)"
    accuracy = "Exact" if result.exact else f"Sampled, ± {result.stderr:.1%} (1 s.e.)"
    ranking = f"Starting hands rank from 1 ({weights.index[0]}) to 169 ({weights.index[-1]})"
    return f"{headline}\n{accuracy}. {ranking}."


def spot(hand: str, board: str, opponents: int, blind: bool, habits: str) -> str:
    where = f"on {board}" if board else "before the flop"
    rivals = "1 opponent" if opponents == 1 else f"{opponents} opponents"
    big_blind = ", counting an unraised big blind with any two cards" if blind else ""
    return f"{hand} {where}; {rivals}{big_blind}; {habits}"


def draw_weights(
    result: lab.strength.Prwin, weights: pd.Series, hand: str, board: str, spot: str
) -> None:
    left, right = lab.plots.panels(2, size=(9.6, 5.9), aligned=False, subtitle=spot)
    lab.plots.axes(
        title=f"{hand} wins {result.prwin:.1%} outright",
        xlabel="Rank of their hand (1 is best)",
        ylabel="How often they play it (%)",
        ylim=(0, 105),
        ax=left,
    )
    left.plot(range(1, len(weights) + 1), 100 * weights, color=lab.plots.COLORS["blue"])
    theirs = result.opponents[0]
    known = f"{hand} {board}"
    lab.plots.range_grid(theirs, title="An opponent's range", subtitle="", dead=known, ax=right)


def by_name(result: lab.strength.Prwin) -> dict[str, lab.Range]:
    return {"An opponent": lab.Range(result.opponents[0].weights.round(3))}
