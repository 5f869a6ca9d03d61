"""How a report shows: the deck, with a strategy in each card; and bars for flops."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from .._core.arrays import Floats
from .._views import Bar, Bars, Cell, Grid, Key, Series, notes, palette, words
from .._views.number_grids import DECK
from . import reports, views
from .points import NEVER, Point

_RARE_REMARK = f"A star marks a less exact figure, as under {views.RARE:.0%} of hands get there"


def cards_view(deal: Point, then: Any) -> Grid:
    """The cards that may come, each split into a strip for each action at a later decision."""
    table, node = reports.by_card(deal, then)
    table = table.reindex(DECK)
    tree = deal.game.tree
    actions = list(tree.actions(node))
    overall = reports.overall(table, table.chance, actions)
    colors = palette.action_colors(actions)
    keys = map(Key, (f"{action}: {overall[action]:.1%}" for action in actions), colors)
    is_rare = (table.reach > 0) & (table.reach * deal.reach_of_the_actions < views.RARE)
    active = table[actions[1:]].sum(axis=1).where(table.reach > 0)
    cells = tuple(
        Cell(
            words.faces(card),
            views.strips(colors, frequencies),
            tuple(
                f"{note}*" if is_rare[card] else note
                for note in notes.spell(100 * active[card], ".0f")
            ),
            is_possible=card in deal.actions,
        )
        for card, frequencies in zip(DECK, table[actions].to_numpy(), strict=True)
    )
    spot = views.subtitle(deal.solved, deal.position._replace(node=node))
    series = tuple(_series(str(heading), column.to_numpy()) for heading, column in table.items())
    if not table.reach.any():
        return Grid(cells, DECK, words.Caption(f"This line is {NEVER}", spot), series)

    plays = _plays(deal.solved.players[tree.player[node]], actions)
    least, most = words.percent(active.min()), words.percent(active.max())
    spread = f"{most}, whatever" if least == most else f"{least} to {most}, by"
    title = f"{plays} {spread} the {'turn' if len(deal.board) == 3 else 'river'} card"
    footnote = words.sentences(
        f"Each card shows how often {plays} (%)",
        f"On a card with no number, this line is {NEVER}" if (table.reach == 0).any() else "",
        _RARE_REMARK if is_rare.any() else "",
    )
    return Grid(cells, DECK, words.Caption(title, spot, footnote), series, tuple(keys))


def _series(heading: str, values: Floats) -> Series:
    """For export and the pointer: a column of a report, with its unit."""
    drawn = {"Chips": values} if heading.endswith(" ev") else {"Per cent": 100 * values}
    return Series(heading, values, drawn)


def flops_view(flops: pd.DataFrame, by: Sequence[str]) -> Bars:
    """How often a player bets, or does not fold: overall, and by flop or by some textures."""
    name, actions = flops.attrs["player"], flops.attrs["actions"]
    groups = {"overall": flops} | {
        _kind_in_words(texture, str(kind)): rows
        for texture in by
        for kind, rows in flops.groupby(texture, observed=True, sort=texture != "flop")
    }
    means = {
        kind: reports.overall(rows, rows.probability, actions) for kind, rows in groups.items()
    }
    table = pd.DataFrame(means).T.query("reach > 0")
    equity, ev = table[f"{name} equity"], table[f"{name} ev"]
    details = {
        "equity": equity.map(words.percent),
        "EV": ev.map(("{:,.0f}" if ev.max() >= 100 else "{:.2f}").format),
    }
    if flops.attrs["line"]:
        details["reach"] = table.reach.map(words.percent)
    if "call" in actions[:-1]:
        details["raises"] = table[actions[2:]].sum(axis=1).map(words.percent)
    keys = list(map(Key, actions, palette.action_colors(actions)))[1:]
    bars = tuple(
        Bar(
            name=f"{kind}*" if table.reach[kind] < views.RARE else str(kind),
            shares=dict(zip(keys, frequencies / (frequencies.sum() or 1), strict=True)),
            percent=100 * frequencies.sum(),
            details=tuple(column[kind] for column in details.values()),
        )
        for kind, frequencies in table[actions[1:]].iterrows()
    )
    plays = _plays(name, actions)
    often = words.percent(bars[0].percent / 100)
    title = f"{plays} {often} of the time on {words.counted(len(flops), 'flop')}"
    never = [kind for kind in groups if kind not in table.index]
    footnote = words.sentences(
        f"Equity and EV (in chips) are {name}'s, before any action",
        "Reach is how often the line is played" if "reach" in details else "",
        "Each flop counts as often as it is dealt",
        f"This line is {NEVER} on {words.listed(never)}" if never else "",
        _RARE_REMARK if (table.reach < views.RARE).any() else "",
    )
    shares = 100 * table[["reach", *actions, f"{name} equity"]].add_suffix(" (%)")
    return Bars(
        bars=bars,
        noun="flop",
        axis=f"How often {plays} (%)",
        headings=tuple(details),
        caption=words.Caption(title, flops.attrs["spot"], footnote),
        exported={str(heading): column.tolist() for heading, column in shares.items()}
        | {f"{name} ev (chips)": ev.tolist()},
        shortest_axis=20,
    )


def _kind_in_words(texture: str, kind: str) -> str:
    if texture == "flop":
        return words.faces(f"{kind[:2]} {kind[2:4]} {kind[4:]}")
    return f"{kind}-high" if texture == "high_card" else kind


def _plays(name: str, actions: list[str]) -> str:
    """What a player does who does not take the first action, which is to check or to fold."""
    stays_in = "calls or raises" if len(actions) > 2 else "calls"
    return f"{name} {'bets' if actions[0] == 'check' else stays_in}"
