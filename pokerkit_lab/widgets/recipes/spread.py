"""How far can the cards to come move each hand's equity, and where do ours end up?"""

import pandas as pd

import pokerkit_lab as lab


def ours(hands: lab.Range, opponent: lab.Range, board: str) -> pd.DataFrame:
    return lab.strength.equity_squared(hands, opponent=opponent, board=board, by="combo")


def result(ours: pd.DataFrame) -> str:
    mean = ours.weight @ ours.equity
    mean_square = ours.weight @ ours.equity_squared
    return f"Our equity is {mean:.3f}, and its mean square is {mean_square:.3f}"


def summary(ours: pd.DataFrame) -> str:
    equity = ours.weight @ ours.equity
    score = ours.weight @ ours.equity_squared
    steady_score = ours.weight @ ours.equity**2
    variances = ours.equity_squared - ours.equity**2
    swing = ours.weight @ variances.abs() ** 0.5  # rounding can leave one just below 0
    return (
        f"Our equity is {equity:.1%}, with a typical swing of {swing:.1%} by the river\n"
        "Swing (spread) is neither good nor bad: draws swing most, settled hands least.\n"
        f"Strength with credit for draws (equity squared) is {score:.1%}, and higher is better.\n"
        f"With no swing, that would be {steady_score:.1%}."
    )


def deviation(opponent: lab.Range, board: str) -> pd.Series:
    combos = lab.strength.equity_squared(opponent=opponent, board=board, by="combo")
    variance = combos.equity_squared - combos.equity**2
    return variance.round(12).abs() ** 0.5  # without the noise of rounding, on the river


def spread_view(deviation: pd.Series, hands: lab.Range, opponent: lab.Range, board: str) -> object:
    swings = lab.plots.hand_grid.view(
        100 * deviation,
        label="Swing in equity by the river (1 s.d., %)",
        title="How far each hand swings",
    )
    chances = lab.strength.equity_spread(hands, opponent=opponent, board=board, bins=10)
    bars = lab.plots.curve(
        100 * chances.index, 100 * chances, shape="bars", width=9, color=lab.plots.COLORS["sky"]
    )
    endings = lab.plots.curves.view(
        [bars],
        title="Where our hands end up",
        xlabel="Equity on the river (%)",
        ylabel="Chance (%)",
    )
    spot = lab.equity([hands, opponent], board=board).spot
    return lab.plots.side_by_side.view([swings, endings], subtitle=spot)


def by_name(hands: lab.Range, opponent: lab.Range) -> dict[str, lab.Range]:
    return {"Our hands": hands, "Opponent": opponent}
