"""How often do we win, if the opponents play only some of their hands?"""

import pandas as pd

import pokerkit_lab as lab


def result(
    hand: str,
    board: str,
    opponents: int,
    blind: bool,
    willplay: int,
    wontplay: int,
    topclip: int,
    mustplay: int,
) -> lab.strength.Prwin:
    return lab.prwin(
        hand,
        board=board,
        opponents=opponents,
        unraised_big_blind=blind,
        willplay=willplay,
        wontplay=wontplay,
        topclip=topclip,
        mustplay=mustplay,
        stderr=1e-3,
    )


def weights(result: lab.strength.Prwin) -> pd.Series:
    best_first = lab.rankings.ordering("full_ring")
    return result.opponents[0].by_hand()[best_first]


def habits(weights: pd.Series, topclip: int, mustplay: int) -> str:
    always = [rank for rank, weight in enumerate(weights, 1) if weight == 1]
    ever = [rank for rank, weight in enumerate(weights, 1) if weight > 0]
    phrases = [f"play to rank {max(always)}"] if always else []
    if max(ever) < len(weights):
        phrases.append(f"fold from rank {max(ever) + 1}")
    sentences = [f"They {' and '.join(phrases)}."] if phrases else []
    if topclip:
        sentences.append(f"They would often have raised to rank {topclip:g}.")
    if topclip and mustplay:
        sentences.append(f"They slow-play to rank {mustplay:g}.")
    return "They play every hand." if weights.min() == 1 else " ".join(sentences)


def summary(result: lab.strength.Prwin, weights: pd.Series) -> str:
    wins = f"We win {result.prwin:.1%} (prwin)"
    headline = f"{wins}, tie {result.prtie:.1%} (prtie) and lose {result.prlos:.1%} (prlos)"
    accuracy = "Exact" if result.exact else f"Sampled, ± {result.stderr:.1%} (1 s.e.)"
    ranking = f"Starting hands rank from 1 ({weights.index[0]}) to 169 ({weights.index[-1]})"
    return f"{headline}\n{accuracy}. {ranking}."


def spot(hand: str, board: str, opponents: int, blind: bool, habits: str) -> str:
    where = f"on {lab.book.faces(board)}" if board else "before the flop"
    rivals = "1 opponent" if opponents == 1 else f"{opponents} opponents"
    big_blind = " One is an unraised big blind, with any two cards." if blind else ""
    return f"{lab.book.faces(hand)} against {rivals} {where}. {habits}{big_blind}"


def weights_view(
    result: lab.strength.Prwin, weights: pd.Series, hand: str, board: str, spot: str
) -> object:
    by_rank = lab.plots.curves.view(
        [lab.plots.curve(range(1, len(weights) + 1), 100 * weights)],
        title=f"{lab.book.faces(hand)} wins {result.prwin:.1%} outright",
        xlabel="Rank of their hand (1 is best)",
        ylabel="How often they play it (%)",
        ylim=(0, 105),
    )
    theirs = lab.plots.range_grid.view(
        result.opponents[0], title="An opponent's range", subtitle="", dead=f"{hand} {board}"
    )
    return lab.plots.side_by_side.view([by_rank, theirs], subtitle=spot)


def by_name(result: lab.strength.Prwin) -> dict[str, lab.Range]:
    return {"An opponent": lab.Range(result.opponents[0].weights.round(3))}
