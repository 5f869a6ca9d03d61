"""What do the four ranks do to the opponents' range, and to our chance?"""

from typing import Any

import pokerkit_lab as lab


def ranks(willplay: int, wontplay: int, topclip: int, mustplay: int) -> dict[str, int]:
    return {"willplay": willplay, "wontplay": wontplay, "topclip": topclip, "mustplay": mustplay}


def result(
    hand: str, board: str, opponents: int, blind: bool, ranks: dict[str, Any]
) -> lab.strength.Prwin:
    return lab.prwin(
        hand, board=board, opponents=opponents, unraised_big_blind=blind, stderr=1e-3, **ranks
    )


def spot(hand: str, board: str, opponents: int, blind: bool, ranks: dict[str, int]) -> str:
    where = f"on {board}" if board else "before the flop"
    players = f"{opponents + 1} players" + (", one an unraised big blind" if blind else "")
    settings = ", ".join(f"{name} {rank:g}" for name, rank in ranks.items())
    return f"{hand} {where}; {players}; {settings}"


def draw_weights(result: lab.strength.Prwin, hand: str, board: str, spot: str) -> None:
    left, right = lab.plots.panels(2, size=(9.6, 5.9), aligned=False, subtitle=spot)
    theirs = result.opponents[0]
    weights = theirs.by_hand()[lab.rankings.ordering("full_ring")].to_numpy()  # best first
    title = f"{hand} wins {result.prwin:.1%} outright"
    lab.plots.axes(title=title, xlabel="Rank of hand", ylabel="Weight", ylim=(0, 1.05), ax=left)
    left.plot(range(1, len(weights) + 1), weights, color=lab.plots.COLORS["blue"])
    known = f"{hand} {board}"
    lab.plots.range_grid(theirs, title="An opponent's range", subtitle="", dead=known, ax=right)


def by_name(result: lab.strength.Prwin) -> dict[str, lab.Range]:
    return {"An opponent": lab.Range(result.opponents[0].weights.round(3))}
