"""The rows of a report, which compares the boards on which a street may begin.

A row has what each player can expect as the street begins, and how one of its decisions is played.
"""

from typing import Any

import numpy as np
import pandas as pd

from .._core.checks import about
from .._views.columns import Quantity, describe
from ..errors import InputError
from ..game.lines import read_action, typed_actions, where
from ..game.tree import DEAL, END, Position, Tree
from ..showdown import equity
from .heads_up import PostflopPoint
from .points import NEVER, Point

_EQUITY, _REALISATION = ["OOP equity", "IP equity"], ["OOP realisation", "IP realisation"]


def read_on_the_street(name: str, tree: Tree, start: Position, actions: Any) -> int:
    """The decision that a user's actions lead to, before any other card comes."""
    node, cards = start
    with about(name):
        for typed in typed_actions(actions):
            node = tree.children(node).start + read_action(tree, Position(node, cards), typed)
            if tree.player[node] in (DEAL, END):
                place = where(tree.line(node, cards))
                raise InputError(f"the street is over {place}; stop where somebody is to act")
    return int(node)


def headings(tree: Tree, node: int) -> list[str]:
    """The names of the numbers in a `row`."""
    return ["reach", *tree.actions(node), *_EQUITY, "OOP ev", "IP ev", *_REALISATION]


def row(start: Point, node: int) -> dict[str, float]:
    """A report's numbers for one board. If that is never reached, there is only its reach."""
    if start.reach == 0:
        return {"reach": 0}
    solved = start.solved
    decision = PostflopPoint(solved, start.position._replace(node=node))
    frequencies = decision.frequencies() if decision.reach else np.nan * decision.frequencies()
    equities = equity([start.range(0), start.range(1)], board=start.board, workers=1).equity
    ev = np.array([PostflopPoint(solved, start.position, player).mean_ev for player in (0, 1)])
    realisation = ev / np.where(equities > 0, equities * start.pot, np.nan)
    numbers = [decision.reach / start.reach, *frequencies, *equities, *ev, *realisation]
    return dict(zip(headings(start.game.tree, node), numbers, strict=True))


def overall(rows: pd.DataFrame, chances: pd.Series, actions: list[str]) -> pd.Series:
    """The means of a report's numbers, in which each board counts by its chance.

    For a frequency, that is times the reach of the decision. For a realisation it is times the
    equity, which gives the mean ev over the mean equity's part of the pot.
    """
    numbers = rows.loc[:, "reach":]
    weights = pd.DataFrame(dict.fromkeys(numbers, chances))  # [board, column]
    weights[actions] = weights[actions].mul(rows.reach, axis=0)
    weights[_REALISATION] *= rows[_EQUITY].to_numpy()
    return (numbers * weights).sum() / weights.sum()


def described(rows: pd.DataFrame, spot: str, title: str, error: float) -> pd.DataFrame:
    """A report, with a note of what its columns hold. `error` is that of its ev, in chips.

    Its heading tells if no board leads to its decision.
    """
    marked = rows.rename_axis(columns=None if rows.reach.any() else NEVER)
    named = dict.fromkeys(_EQUITY, Quantity(unit="% of pot")) | {
        "OOP ev": Quantity(name="OOP EV", unit="chips", error=error),
        "IP ev": Quantity(name="IP EV", unit="chips", error=error),
        "exploitability": Quantity(unit="chips", error=error),
    }
    return describe(marked, spot, Quantity(title), **named)


def by_card(deal: Point, then: Any) -> tuple[pd.DataFrame, int]:
    """A row for each card that may come next, and the decision that a user's actions then reach."""
    starts = deal.after_each_card()
    first = deal.position._replace(node=starts[0].node)
    node = read_on_the_street("then", deal.game.tree, first, then)
    rows = [{"chance": start.reach / (deal.reach or np.nan)} | row(start, node) for start in starts]
    columns = ["chance", *headings(deal.game.tree, node)]
    return pd.DataFrame(rows, deal.actions, columns, dtype=float), node
