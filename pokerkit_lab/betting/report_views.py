"""How a report shows: the deck, with a strategy in each card; and bars for flops."""

import numpy as np
import pandas as pd

from .._views import notes, words
from .._views.grid import Cell, Grid, Key, Series
from .._views.number_grids import DECK
from .._views.words import Caption
from ..game.rules import POSTFLOP_STREETS
from . import reports, views
from .point import Point


def cards_view(deal: Point, node: int) -> Grid:
    """The cards that may come, each split into a strip for each action at a later decision."""
    solved, tree = deal.solved, deal.game.tree
    actions = list(tree.actions(node))
    table = reports.by_card(deal, node).reindex(DECK)
    weights = (table.chance * table.reach).fillna(0)
    overall = weights @ table[actions].fillna(0) / (weights.sum() or np.nan)
    keys = [
        Key(f"{action}: {overall[action]:.1%}", color, views.is_outlined(action, actions))
        for action, color in zip(actions, views.colors(actions), strict=True)
    ]
    active = table[actions[1:]].sum(axis=1).where(weights > 0)
    is_mostly = table[actions].loc[:, [key.is_outlined for key in keys]].sum(axis=1) > 0.5
    is_rare = (weights > 0) & (table.reach * deal.reach_of_the_actions < views.RARE)
    cells = []
    for card in DECK:
        star = "*" if is_rare[card] else ""
        cell = Cell(
            words.faces(card),
            views.strips([key.color for key in keys], table.loc[card, actions].to_numpy(float)),
            tuple(note + star for note in notes.spell(100 * active[card], ".0f")),
            is_outlined=bool(is_mostly[card]),
            is_possible=card in deal.actions,
        )
        cells.append(cell)

    name = solved.players[tree.player[node]]
    street = POSTFLOP_STREETS[len(deal.board) - 2]
    footnote = words.sentences(
        f"Each card prints how often {name} {_verbs(actions)} (%)" if weights.any() else "",
        views.OUTLINE_REMARK if is_mostly.any() else "",
        "Cards with no number never lead here" if (table.reach == 0).any() else "",
        f"* Under {views.RARE:.0%} of hands with this card get here, so it is less exact"
        if is_rare.any()
        else "",
    )
    caption = Caption(
        _title(name, actions, active, f"{street} card"),
        views.subtitle(solved, deal.position._replace(node=node)),
        footnote,
    )
    series = tuple(_series(table))
    return Grid(tuple(cells), DECK, caption, series, tuple(keys) if weights.any() else ())


def _series(table: pd.DataFrame) -> list[Series]:
    """For export and the pointer: each column of a report, with its unit."""
    series = []
    for name, column in table.items():
        values = column.to_numpy()
        drawn = {"Chips": values} if str(name).endswith(" ev") else {"%": 100 * values}
        series.append(Series(str(name), values, drawn))
    return series


def _verbs(actions: list[str]) -> str:
    """What a player does who does not take the first action, which is to check or to fold."""
    if actions[0] == "check":
        return "bets"
    return "calls or raises" if len(actions) > 2 else "calls"


def _title(name: str, actions: list[str], active: pd.Series, by: str) -> str:
    """Such as "IP bets 20% to 85%, by the turn card"."""
    if active.isna().all():
        return "This line is never played"
    least, most = words.percent(active.min()), words.percent(active.max())
    if least == most:
        return f"{name} {_verbs(actions)} {most}, whatever the {by}"
    return f"{name} {_verbs(actions)} {least} to {most}, by the {by}"
