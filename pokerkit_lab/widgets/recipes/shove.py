"""Which hands gain by shoving over this bet?"""

import pandas as pd

import pokerkit_lab as lab


def table(
    pot: float, risk: float, price: float, opponent: lab.Range, calls: lab.Range, board: str
) -> pd.DataFrame:
    return lab.strength.shove(
        pot=pot, risk=risk, price=price, opponent=opponent, calls=calls, board=board, by="combo"
    )


def result(table: pd.DataFrame) -> str:
    how_often = f"{table.fold.min():.1%} to {table.fold.max():.1%}"
    return f"They fold {how_often} of the time, depending on what we block"


def headline(table: pd.DataFrame) -> str:
    return f"A shove beats a fold with {table.weight[table.value > 0].sum():.0%} of hands"


def summary(headline: str, result: str) -> str:
    return f"{headline}\n{result}"


def gain_view(table: pd.DataFrame, headline: str) -> object:
    return lab.plots.hand_grid.view(table.value, title=headline)


def folds_view(table: pd.DataFrame) -> object:
    return lab.plots.hand_grid.view(table.fold)


def equity_view(table: pd.DataFrame) -> object:
    if table.equity.isna().all():
        raise lab.InputError("They never call, so there is no showdown")
    return lab.plots.hand_grid.view(table.equity)


def by_name(table: pd.DataFrame, opponent: lab.Range, calls: lab.Range) -> dict[str, lab.Range]:
    gains = table.value.reindex(lab.cards.COMBO_NAMES)
    return {
        "We shove": lab.Range(gains.to_numpy() > 0),
        "They call": opponent & calls,
        "They fold": opponent - calls,
    }
