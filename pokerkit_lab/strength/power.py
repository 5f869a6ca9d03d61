"""Hand power: a hand's chance against one opponent, exactly or by the two-table model."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.checks import one_of
from ..cards import CARD_NAMES, COMBO_NAMES, HAND_NAMES, Cards, read_board, read_combo
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..showdown import equity
from ..showdown.calculate import equity_of
from ..showdown.preflop.heads_up import ROW_COMBOS, ignores_suits
from ..showdown.spot import Spot, name_players, read_spot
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
    spot = read_spot({"hand": as_range(hand), "opponent": opponent}, board)
    return float(equity_of(spot).equity[0])


def final_values(hand: Cards, *, board: Cards = "", opponent: RangeLike = "random") -> pd.DataFrame:
    """The independent model's two tables: by strength, the chance that "ours" and "theirs" end there.

    Every flush is counted as the lowest one.
    """
    spot = read_spot({"hand": as_range(hand), "opponent": opponent}, board)
    chances = independent.tables(int(spot.combos[0][0]), spot.ranges[1].weights, spot.board)
    possible = np.flatnonzero(chances.any(axis=0))
    return pd.DataFrame(chances.T[possible], pd.Index(possible, name="strength"), ["ours", "theirs"])


def hole_cards(*, opponent: RangeLike = "random", model: str = "exact") -> pd.Series:
    """The power of each starting hand before the flop, averaged over its combos; NaN if the opponent rules it out."""
    table = equity_of(read_spot({"hand": "random", "opponent": opponent})).by_combo(0)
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
    shared, gone = read_board(board, dead, (3, 4))
    spot = read_spot(name_players(ranges), shared, gone)
    read = spot.ranges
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
    return Range(np.arange(1326) == read_combo("hand", hand))


def _method(spot: Spot) -> str:
    """Dozens of answers are wanted, so each is exact only where that is very quick."""
    return "exact" if spot.players <= 3 or np.prod([float(len(held)) for held in spot.combos]) < 1e5 else "monte-carlo"


def _can_come(card: int, ranges: tuple[Range, ...], spot: Spot) -> bool:
    try:
        return bool(read_spot(name_players(ranges), (*spot.board, card), spot.dead))
    except InputError:
        return False
