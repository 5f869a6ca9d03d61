"""The rows of a report, which compares the boards on which a street may begin.

A row has what each player can expect as the street begins, and how one of its decisions is played.
"""

from typing import Any

import numpy as np
import pandas as pd

from .._core.checks import about
from ..cards import CARD_NAMES
from ..errors import InputError
from ..game.lines import read_action, typed_actions, where
from ..game.tree import DEAL, END, Position, Tree
from ..showdown import equity
from .point import Point

_MEASURES = ("equity", "ev", "realisation")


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


def headings(tree: Tree, node: int, players: tuple[str, str]) -> list[str]:
    """The names of the numbers in a `row`."""
    by_player = [f"{name} {measure}" for measure in _MEASURES for name in players]
    return ["reach", *tree.actions(node), *by_player]


def row(start: Point, node: int) -> dict[str, float]:
    """A report's numbers for one board. It leaves out those of a point that is never reached."""
    if start.reach == 0:
        return {"reach": 0}
    solved, tree = start.solved, start.game.tree
    decision = Point(solved, start.position._replace(node=node))
    frequencies = decision.frequencies() if decision.reach else np.nan * decision.frequencies()
    equities = equity([start.range(0), start.range(1)], board=start.board, workers=1).equity
    ev = np.array([Point(solved, start.position, player).mean_ev for player in (0, 1)])
    realisation = ev / np.where(equities > 0, equities * tree.pot(start.node), np.nan)
    numbers = [decision.reach / start.reach, *frequencies, *equities, *ev, *realisation]
    return dict(zip(headings(tree, node, solved.players), numbers, strict=True))


def decision_after(deal: Point, then: Any) -> int:
    """The decision that a user's actions lead to, after whichever card comes."""
    tree = deal.game.tree
    if tree.player[deal.node] != DEAL:
        is_over = tree.player[deal.node] == END
        why = "the betting is over" if is_over else f"{deal.solved.players[deal.player]} is to act"
        cure = "the line must end the flop's or the turn's betting, with chips behind"
        raise InputError(f"no card comes {where(deal.line)}, as {why}: {cure}")
    start = deal.position._replace(node=tree.children(deal.node).start)
    return read_on_the_street("then", tree, start, then)


def by_card(deal: Point, node: int) -> pd.DataFrame:
    """A row for each card that may come at a deal, for a decision that follows it."""
    tree = deal.game.tree
    rows = []
    for name in deal.actions:
        cards = (*deal.position.cards, CARD_NAMES.index(name))
        start = Point(deal.solved, Position(tree.children(deal.node).start, cards))
        rows.append({"chance": start.reach / (deal.reach or np.nan)} | row(start, node))
    columns = ["chance", *headings(tree, node, deal.solved.players)]
    return pd.DataFrame(rows, deal.actions, columns, dtype=float)
