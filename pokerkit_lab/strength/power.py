"""Hand power: a hand's chance against one opponent, exactly or by the two-table model."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from .. import runtime
from ..cards import CARD_NAMES, COMBO_NAMES, HAND_NAMES, Cards, combo_index
from ..errors import InputError, about, one_of, players_called
from ..ranges import Range, RangeLike
from ..showdown import equity
from ..showdown.heads_up import ROW_COMBOS, ignores_suits
from ..showdown.spot import Spot, make_spot, read_board, read_range, read_ranges
from . import independent
from .tables import per_hand

MODELS = ("exact", "independent")


def hand_power(hand: Cards, *, board: Cards = "", opponent: RangeLike = "random", model: str = "exact") -> float:
    """The strength of two cards against one opponent, from 0 to 1.

    "exact" is the equity. "independent" draws the two final hands apart, as in `final_values`, and is the chance that
    ours is at least as good: it forgets that the cards to come are shared, lumps flushes, and counts ties as wins.

    >>> [round(hand_power("4c4d", board="2h5h7h", model=model), 3) for model in ("exact", "independent")]
    [0.467, 0.48]
    """
    if one_of("model", model, MODELS) == "independent":
        ours, theirs = final_values(hand, board=board, opponent=opponent).to_numpy().T
        return min(float(ours @ theirs.cumsum()), 1.0)
    with players_called("hand", "opponent"):
        return float(equity([as_range(hand), opponent], board=board).equity[0])


def final_values(hand: Cards, *, board: Cards = "", opponent: RangeLike = "random") -> pd.DataFrame:
    """The independent model's two tables: by strength, the chance that "ours" and "theirs" end there.

    Every flush is counted as the lowest one.
    """
    ours, theirs = as_range(hand), read_range("opponent", opponent)
    with players_called("hand", "opponent"):
        spot = make_spot((ours, theirs), board, "")
    chances = independent.tables(int(spot.combos[0][0]), theirs.weights, spot.board)
    possible = np.flatnonzero(chances.any(axis=0))
    return pd.DataFrame(chances.T[possible], pd.Index(possible, name="strength"), ["ours", "theirs"])


def hole_cards(*, opponent: RangeLike = "random", model: str = "exact") -> pd.Series:
    """The power of each starting hand before the flop, averaged over its combos; NaN if the opponent rules it out."""
    with players_called("hand", "opponent"):
        table = equity(["random", opponent]).by_combo(0)
    if one_of("model", model, MODELS) == "independent":
        theirs = Range(opponent)
        if ignores_suits(theirs.weights):  # one combo can stand for each hand
            table = table[table.index.isin(np.array(COMBO_NAMES)[ROW_COMBOS])]
        table = table.assign(equity=[hand_power(combo, opponent=theirs, model=model) for combo in table.index])
    weight, power = table.reindex(COMBO_NAMES, fill_value=0)[["weight", "equity"]].to_numpy().T
    powers = per_hand("hand", weight, power=power).power.reindex(HAND_NAMES).to_numpy()
    return pd.Series(powers, pd.Index(HAND_NAMES, name="hand"), name="power")


def next_card(
    ranges: Iterable[RangeLike], *, board: Cards, dead: Cards = "", model: str = "exact", stderr: float = 2e-3
) -> pd.DataFrame:
    """For each card that can come next on a flop or turn: its `chance`, and the first player's `power` after it.

    Power is the equity, with its `stderr` if many players make that sampled; chances are then left out. The
    independent model takes one hand and one opponent.

    >>> next_card(["4c4d", "random"], board="2h5h7h").power.idxmax()
    '4s'
    """
    read, (shared, gone) = read_ranges(ranges)[0], read_board(board, dead, (3, 4))
    spot = make_spot(read, shared, gone)
    if one_of("model", model, MODELS) == "independent" and (len(read) > 2 or len(read[0]) > 1 or gone):
        raise InputError("the independent model takes two known cards, one opponent, and no dead cards")
    rows = {}
    with runtime.progress("Dealing each card") as report:
        for card in spot.deck.tolist():
            report(card / 52)
            if _can_come(card, read, spot):
                after = equity(read, board=(*shared, card), dead=gone, method=_method(spot), stderr=stderr, seed=card)
                power = after.equity[0]
                if model == "independent":
                    power = hand_power(next(iter(read[0])), board=after.board, opponent=read[1], model=model)
                rows[CARD_NAMES[card]] = {"chance": after.deals, "power": power, "stderr": after.stderr[0]}
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("card")
    if table.chance.isna().any():
        return table.drop(columns="chance")
    return table.drop(columns="stderr").assign(chance=table.chance / table.chance.sum())


def as_range(hand: Cards) -> Range:
    """Two known cards."""
    with about("hand"):
        return Range(np.arange(1326) == combo_index(hand))


def _method(spot: Spot) -> str:
    """Dozens of answers are wanted, so each is exact only where that is very quick."""
    return "exact" if spot.players <= 3 or np.prod([float(len(held)) for held in spot.combos]) < 1e5 else "monte-carlo"


def _can_come(card: int, ranges: tuple[Range, ...], spot: Spot) -> bool:
    try:
        return bool(make_spot(ranges, (*spot.board, card), spot.dead))
    except InputError:
        return False
