"""What a pot asks of a hand: the power law for many opponents, the price of a call, and the value of a shove."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .._core.checks import amount, brief
from ..cards import COMBO_NAMES, Cards, unblocked
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from ..showdown import equity
from ..showdown.spot import read_spot
from .tables import per_hand

_BOUNDS = {"power": (0, 1), "equity": (0, 1), "players": (1, np.inf)}


def win_chance(power: ArrayLike, opponents: ArrayLike) -> Any:
    """The power law: beating each opponent is taken as a separate event. Like the rest here, it takes arrays too.

    >>> round(float(win_chance(0.6, 3)), 3)
    0.216
    """
    return np.power(*_read(power=power, opponents=opponents))


def expected_return(power: ArrayLike, players: ArrayLike) -> Any:
    """What a chip bet comes back as, by the power law. Dead money counts as a fraction of a player."""
    chance, count = _read(power=power, players=players)
    return chance ** (count - 1) * count


def power_needed(players: ArrayLike, *, multiple: ArrayLike = 1) -> Any:
    """The power whose `expected_return` is `multiple`; NaN where the pot is too small to pay that.

    >>> round(float(power_needed(6)), 2)
    0.7
    """
    count, wanted = _read(players=players, multiple=multiple)
    possible = np.where((wanted <= count) & (count > 1), 1, np.nan)
    return (possible * wanted / count) ** (possible / (possible * count - 1))


def break_even(*, pot: ArrayLike, price: ArrayLike) -> Any:
    """The equity at which a call gains nothing. `pot` includes the bet that we face; `price` is what we must add.

    >>> float(break_even(pot=150, price=50))
    0.25
    """
    chips, cost = _read(pot=pot, price=price)
    if np.any(chips + cost == 0):
        raise InputError("pot and price cannot both be 0")
    return cost / (chips + cost)


def call_value(equity: ArrayLike, *, pot: ArrayLike, price: ArrayLike) -> Any:
    """The chips that a call gains over a fold, with no more betting."""
    share, chips, cost = _read(equity=equity, pot=pot, price=price)
    return share * (chips + cost) - cost


def shove(
    *,
    pot: float,
    risk: float,
    opponent: RangeLike,
    calls: RangeLike,
    price: float = 0,
    hands: RangeLike = "random",
    board: Cards = "",
    dead: Cards = "",
    by: str = "hand",
) -> pd.DataFrame:
    """What a shove is worth with each of our `hands`, by "hand" or by "combo".

    We add `risk` to a `pot` that includes their bet; `price` of it only matches that bet. They hold `opponent`, and
    call with `opponent & calls`. Columns: `weight`, the chance that we hold the hand; `fold`, that they fold to it;
    `equity` when called, NaN if they cannot call; `value`, in chips over folding; and `break_even`, the least chance
    of a fold that makes the value 0.
    """
    pot, risk, price = amount("pot", pot, positive=True), amount("risk", risk, positive=True), amount("price", price)
    if price > min(risk, pot):
        raise InputError(f"price ({price:g}) is their bet, so it is part of both pot ({pot:g}) and risk ({risk:g})")
    spot = read_spot({"hands": hands, "opponent": opponent}, board, dead)
    ours, theirs = (each.without(spot.board + spot.dead) for each in spot.ranges)
    calling: Range = theirs & read_range("calls", calls)
    met, called, share = (
        unblocked(theirs.weights) * ours.weights,
        unblocked(calling.weights) * ours.weights,
        np.zeros(1326),
    )
    if called.any():
        result = equity([ours, calling], board=spot.board, dead=spot.dead)
        share = result.by_combo(0).equity.reindex(COMBO_NAMES, fill_value=0).to_numpy()
    table = per_hand(
        by, met, fold=1 - called / np.where(met > 0, met, 1), equity=share * called / np.where(met > 0, met, 1)
    )
    table["fold"] = table.fold.clip(0, 1)
    table["equity"] = (table.equity / (1 - table.fold)).where(table.fold < 1).clip(0, 1)
    when_called = table.equity.fillna(0) * (pot + 2 * risk - price) - risk
    losing = (-when_called).clip(lower=0).where(table.fold < 1)
    return table.assign(value=table.fold * pot + (1 - table.fold) * when_called, break_even=losing / (pot + losing))


def _read(**arguments: Any) -> list[Any]:
    """Numbers or arrays that fit together."""
    try:
        np.broadcast_shapes(*map(np.shape, arguments.values()))
    except ValueError:
        raise InputError(f"{' and '.join(arguments)} must be numbers, or arrays of one shape") from None
    return [_within(name, values, *_BOUNDS.get(name, (0, np.inf))) for name, values in arguments.items()]


def _within(name: str, values: Any, least: float, most: float) -> Any:
    """Finite numbers within bounds. A pandas value keeps its labels, and may have gaps."""
    labelled, numbers = isinstance(values, pd.Series | pd.DataFrame), np.asarray(values)
    if numbers.dtype.kind in "iuf" and np.all(
        np.isfinite(numbers) & (numbers >= least) & (numbers <= most) | labelled & np.isnan(numbers)
    ):
        return values if labelled else numbers.astype(np.float64)
    bounds = f"from {least} to {most}" if most < np.inf else f"of at least {least}"
    raise InputError(f"{name} must be a number {bounds}, or an array of them, not {brief(values)}")
