"""Which hands does squaring reward on this board, and where do ours end up?"""

import pandas as pd

import pokerkit_lab as lab


def result(hands: lab.Range, opponent: lab.Range, board: str) -> str:
    ours = lab.strength.equity_squared(hands, opponent=opponent, board=board)
    mean = ours.weight @ ours.equity
    mean_square = ours.weight @ ours.equity_squared
    return f"Our equity is {mean:.3f}, and its mean square is {mean_square:.3f}"


def spot(hands: lab.Range, opponent: lab.Range, board: str) -> str:
    return lab.equity([hands, opponent], board=board).spot


def deviation(opponent: lab.Range, board: str) -> pd.Series:
    combos = lab.strength.equity_squared(opponent=opponent, board=board, by="combo")
    variance = combos.equity_squared - combos.equity**2
    return variance.round(12).abs() ** 0.5  # without the noise of rounding, on the river


def chances(hands: lab.Range, opponent: lab.Range, board: str) -> pd.Series:
    return lab.strength.equity_spread(hands, opponent=opponent, board=board, bins=10)


def draw_spread(deviation: pd.Series, chances: pd.Series, spot: str) -> None:
    left, right = lab.plots.panels(2, size=(10, 6), aligned=False, subtitle=spot)
    label = "Spread of final equity (1 s.d., %)"
    lab.plots.hand_grid(100 * deviation, label=label, title="What squaring rewards", ax=left)
    title = "Where our hands end up"
    lab.plots.axes(title=title, xlabel="Equity on the river (%)", ylabel="Chance (%)", ax=right)
    right.bar(100 * chances.index, 100 * chances, width=9, color=lab.plots.COLORS["sky"])


def by_name(hands: lab.Range, opponent: lab.Range) -> dict[str, lab.Range]:
    return {"Our hands": hands, "Opponent": opponent}
