"""How a solved tree shows: grids and bars of one decision."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from .._core.arrays import Floats
from .._views import Bar, Bars, Cell, Grid, Key, Series, Strip, palette, words
from .._views.number_grids import Measure, combo_grid, outlined
from ..boards import MADE_HANDS
from ..cards import HAND_NAMES, sum_by_hand
from ..errors import InputError
from ..game.lines import where
from ..game.names import action_so_far
from ..game.tree import Position
from ..ranges import Range
from .points import NEVER, Point
from .result import BettingResult

RARE = 0.01  # the reach of a line whose strategies get a warning

_VISIBLE = 0.002  # of a cell's width
_SELDOM = 0.0005  # a frequency that a title leaves out
_CLOSE = 0.1  # of the pot: the gain at which colour is clipped
_CLOSE_MARK = "≈"
_CLOSE_REMARK = f"A hand marked {_CLOSE_MARK} is close, and could go either way"


def headline(point: Point) -> str:
    """Such as "IP checks 60% and bets 40%"."""
    name = point.solved.players[point.player]
    frequencies = point.frequencies()
    if np.isnan(frequencies).any():
        return f"{name} never gets here"
    shares = _by_verb(point, frequencies).items()
    plays = [f"{verb}s {words.percent(share)}" for verb, share in shares if share >= _SELDOM]
    return f"{name} {words.listed(plays)}" + ("" if point.reach > 0 else f" ({NEVER})")


def _by_verb(point: Point, frequencies: Iterable[float]) -> dict[str, float]:
    """The frequencies of a decision's actions, with all the sizes of a bet as one."""
    shares: dict[str, float] = defaultdict(float)
    for action, frequency in zip(point.actions, frequencies, strict=True):
        shares[point.verb(action)] += frequency
    return shares


def subtitle(solved: BettingResult, position: Position, spot: str = "") -> str:
    """The spot, and then any action so far."""
    so_far = action_so_far(solved.game.tree, position, solved.players)
    return words.sentences(spot or solved.spot, so_far)


def caption_of(point: Point, title: str, *remarks: str) -> words.Caption:
    spot = subtitle(point.solved, point.position)
    return words.Caption(title, spot, words.sentences(*remarks, point.proviso, _rarity(point)))


def _rarity(point: Point) -> str:
    if point.reach == 0:
        return "This line is never played, so many other strategies would do as well"
    if point.reach_of_the_actions < RARE:
        once_in = words.rounded(1 / point.reach_of_the_actions, 2)
        hands = "hands with these cards" if point.position.cards else "hands"
        return f"This line comes up once in {once_in} {hands}, so its strategy is less exact"
    return ""


def strategy_view(point: Point) -> Grid:
    """The hands that get to a decision, each split into a strip for each action."""
    arriving = point.range(point.player).weights
    combos = np.array([sum_by_hand(arriving * row) for row in point.taking])  # [action, hand]
    live = sum_by_hand(Range("random").without(point.board).weights)  # [hand]
    shares = combos / np.maximum(live, 1)
    held = shares.sum(axis=0)
    widths = shares / (held.max() or 1)

    actions = list(point.actions)
    colors = palette.action_colors(actions)
    cells = [
        Cell(name, strips(colors, own), is_possible=bool(count))
        for name, own, count in zip(HAND_NAMES, widths.T, live, strict=True)
    ]
    close = np.flatnonzero(point.is_close).tolist()
    for hand in close:
        cells[hand] = replace(cells[hand], notes=(_CLOSE_MARK,) * len(cells[hand].notes))
    caption = caption_of(point, headline(point), _fill_remark(held), _CLOSE_REMARK if close else "")
    keys = tuple(map(Key, _labels(point, combos.sum(axis=1)), colors)) if held.any() else ()
    return Grid(tuple(cells), HAND_NAMES, caption, _series(actions, combos), keys)


def _labels(point: Point, combos: Floats) -> list[str]:
    """Those of the legend."""
    names = ["call (limp)" if point.verb(action) == "limp" else action for action in point.actions]
    return [
        f"{name}: {frequency:.1%}, {words.combos(count)}"
        for name, frequency, count in zip(names, point.frequencies(), combos, strict=True)
    ]


def _series(actions: list[str], combos: Floats) -> tuple[Series, ...]:
    """For export: each action's frequency by hand, and the combos that get here."""
    arriving = combos.sum(axis=0)
    frequencies = combos / np.where(arriving > 0, arriving, np.nan)
    series = [
        Series(action, own, {"Frequency (%)": 100 * own})
        for action, own in zip(actions, frequencies, strict=True)
    ]
    return (*series, Series("gets here", arriving, {"Combos": arriving}))


def strips(fills: list[str], widths: Floats) -> tuple[Strip, ...]:
    """A cell's strips, but for any that are too thin to see."""
    return tuple(strip for strip in map(Strip, fills, widths.tolist()) if strip.width >= _VISIBLE)


def _fill_remark(held: Floats) -> str:
    """What it means that a cell is not full, given the share of each hand that gets here."""
    fullest = held.max()
    if not ((held > 0) & (held < 1 - _VISIBLE)).any():
        return ""
    scale = "" if fullest > 1 - _VISIBLE else f", and a full cell is {words.percent(fullest)}"
    return f"A cell is filled by the share of its combos that gets here{scale}"


def gain_view(point: Point, action: int) -> Grid:
    """What each combo that gets here gains by an action, over the best of its others."""
    actions = point.actions
    gains = point.gains(action)
    arriving = point.range(point.player).weights
    gains[arriving == 0] = np.nan
    if np.isnan(gains).all():
        raise InputError(f"nothing has a value {where(point.line)}, as that line is never played")
    rival = "the best other action" if len(actions) > 2 else _doing(point, actions[1 - action])
    close = _CLOSE * point.pot
    measure = Measure(
        label=f"Gain over {rival} ({point.game.unit})",
        series=actions[action],
        limits=(-close, close),
        centre=0,
        missing="Hands in grey do not get here",
    )
    grid = combo_grid(gains, measure, arriving)
    is_mostly = 2 * sum_by_hand(arriving * point.taking[action]) > sum_by_hand(arriving)
    title = f"What {point.solved.players[point.player]} gains by {_doing(point, actions[action])}"
    outline = "Outlined hands mostly take this action" if is_mostly.any() else ""
    caption = caption_of(point, title, grid.caption.footnote, outline)
    return replace(outlined(grid, is_mostly), caption=caption)


def _doing(point: Point, action: str) -> str:
    """Such as "limping", or "betting 10"."""
    return words.inflected("limp" if point.verb(action) == "limp" else action, ing=True)


def holdings_view(point: Point) -> Bars:
    """A bar for each made hand and each draw that gets here, split by what it does."""
    table = point.by_holding(draws=True).dropna()
    if table.empty:
        raise InputError(f"no hand gets to act {where(point.line)}")
    actions = list(point.actions)
    keys = list(map(Key, actions, palette.action_colors(actions)))
    made = table.combos[table.index.isin(MADE_HANDS)]
    overlap = "A hand with a draw is also counted as the made hand that it is"
    bars = []
    for name, combos, *frequencies in table.itertuples():
        by_action = dict(zip(keys, frequencies, strict=True))
        shares = _by_verb(point, frequencies).values()
        details = (f"{round(combos, 1):g}", *map(words.percent, shares))
        bars.append(Bar(name, by_action, 100 * combos / made.sum(), details))
    exported = {f"{action} (%)": (100 * table[action]).tolist() for action in actions}
    return Bars(
        bars=tuple(bars),
        noun="holding",
        axis="Share of the range here (%)",
        headings=("combos", *_by_verb(point, point.frequencies())),
        caption=caption_of(point, headline(point), overlap if len(made) < len(table) else ""),
        exported={"Combos": table.combos.tolist()} | exported,
    )
