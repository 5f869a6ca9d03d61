"""The expected value of a shove: its fold equity, and its equity when called."""

import numpy as np
import pandas as pd

from .._core.checks import amount
from .._core.exceptions import Argument, InputError
from .._views import words
from .._views.columns import Quantity, describe
from ..cards import COMBO_NAMES, Cards, unblocked
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from ..showdown.calculate import equity_of
from ..showdown.spot import Spot, read_spot
from .tables import per_hand

_QUANTITIES = {
    "value": Quantity("What a shove gains over a fold", "Gain", "chips", centre=0),
    "fold": Quantity("How often they fold to a shove", "Chance of a fold"),
    "equity": Quantity(
        "Equity when a shove is called",
        "Equity",
        "% of pot",
        missing="Hands in grey are outside the range, or never called",
    ),
    "break_even": Quantity("The folds that a shove needs", "Least chance of a fold"),
}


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
    """What a shove against one opponent is worth with each of our hands.

    Parameters
    ----------
    pot
        Chips in the middle, including any bet of theirs.
    risk
        Chips that we add by shoving.
    opponent
        The range that they hold.
    calls
        The hands that they would call with. Their calling range is `opponent & calls`, so a
        weight here is a part of the weight there, on the same scale.
    price
        The chips of `risk` that only match their bet.
    hands
        Our range.
    board
        The 0, 3, 4 or 5 shared cards.
    dead
        Cards that nobody can be dealt.
    by
        "hand" for a row a starting hand, or "combo" for a row a combo.

    Returns
    -------
    A table with these columns: `weight`, the chance that we hold the hand; `fold`, the chance that
    they fold to it; `equity` when called, NaN if they cannot call; `value`, in chips over folding;
    and `break_even`, the least chance of a fold with which the shove loses nothing.

    Examples
    --------
    The small blind shoves 10 big blinds, and the big blind calls with a fifth of all hands.

    >>> table = shove(pot=1.5, risk=9.5, price=0.5, opponent="random", calls="20%", hands="AA, 72o")
    >>> table.round(2)
          weight  fold  equity  value  break_even
    hand
    AA      0.33  0.82    0.85   2.54        0.00
    72o     0.67  0.78    0.28   0.31        0.73
    """
    pot = amount("pot", pot, positive=True)
    risk = amount("risk", risk, positive=True)
    price = amount("price", price)
    if price > min(risk, pot):
        raise InputError(
            Argument("price"),
            f" ({price:g}) is their bet, so it is part of both ",
            Argument("pot"),
            f" ({pot:g}) and ",
            Argument("risk"),
            f" ({risk:g})",
        )
    spot = read_spot({"hands": hands, "opponent": opponent}, board, dead)
    calling = read_range("calls", calls)
    table = _folds_and_equities(spot, calling, by)

    final_pot = pot + 2 * risk - price
    value_if_called = table.equity.fillna(0) * final_pot - risk
    loss_if_called = (-value_if_called).clip(lower=0).where(table.fold < 1)
    table = table.assign(
        value=table.fold * pot + (1 - table.fold) * value_if_called,
        break_even=loss_if_called / (pot + loss_if_called),
    )
    instead = f", where a call would cost {words.chips(price)}" if price else ""
    description = words.sentences(
        spot.words,
        f"We shove {words.chips(risk)} into a pot of {words.chips(pot)}{instead}",
        f"They call with {words.range_words(calling, calls)}",
    )
    return describe(table, description, **_QUANTITIES)


def _folds_and_equities(spot: Spot, calls: Range, by: str) -> pd.DataFrame:
    """The columns `weight`, `fold` and `equity`, for the first player's hands or combos."""
    ours = spot.scaled_ranges[0]
    theirs = spot.ranges[1].without(spot.board + spot.dead)
    calling = theirs & calls

    # [our combo]: the weight of its deals, and of those in which it is called.
    their_scale = theirs.weights.max()
    dealt = unblocked(theirs.weights / their_scale) * ours.weights
    called = unblocked(calling.weights / their_scale) * ours.weights
    equities = np.zeros(1326)
    if called.any():
        showdown = read_spot({"hands": ours, "calls": calling}, spot.board, spot.dead)
        by_combo = equity_of(showdown).by_combo(0)
        equities = by_combo.equity.reindex(COMBO_NAMES, fill_value=0).to_numpy()

    # Both columns are averaged over all deals. Equity is then divided by the chance of a call.
    divisor = np.where(dealt > 0, dealt, 1)
    table = per_hand(by, dealt, fold=1 - called / divisor, equity=equities * called / divisor)
    fold = table.fold.clip(0, 1)
    return table.assign(fold=fold, equity=(table.equity / (1 - fold)).where(fold < 1).clip(0, 1))
