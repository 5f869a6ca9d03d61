"""Hand power: a hand's chance against one opponent, exactly or by the two-table model."""

import math
from collections.abc import Iterable

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.checks import one_of
from .._views import words
from .._views.columns import Quantity, describe
from ..cards import CARD_NAMES, COMBO_NAMES, HAND_NAMES, STREETS, Cards, read_board, read_combo
from ..errors import InputError
from ..ranges import Range, RangeLike
from ..showdown import equity
from ..showdown.calculate import equity_of
from ..showdown.preflop.heads_up import ROW_COMBOS, ignores_suits
from ..showdown.spot import Spot, name_players, read_spot
from . import independent
from .tables import per_hand

MODELS = ("exact", "independent")
MODEL_WORDS = {  # for a subtitle
    "exact": "",
    "independent": "Power is approximated, as if the two final hands were independent",
}

# `next_card` wants dozens of equities, so they are exact only where that is very quick: with as
# many players as a sweep takes, or with few deals of hole cards.
_FEW_PLAYERS = 3
_FEW_DEALS = 100_000


def hand_power(
    hand: Cards, *, board: Cards = "", opponent: RangeLike = "random", model: str = "exact"
) -> float:
    """The strength of two cards against one opponent.

    Parameters
    ----------
    hand
        Our two cards, such as "AhKd".
    board
        The 0, 3, 4 or 5 shared cards.
    opponent
        The range that they hold.
    model
        "exact" gives the equity. "independent" draws the two final hands independently, as in
        `final_values`, and gives the chance that ours is at least as good. It forgets that the
        cards to come are shared, lumps all flushes together, and counts ties as wins.

    Returns
    -------
    The power, from 0 to 1.

    Examples
    --------
    >>> round(hand_power("4c4d", board="2h5h7h"), 3)
    0.467
    >>> round(hand_power("4c4d", board="2h5h7h", model="independent"), 3)
    0.48
    """
    if one_of("model", model, MODELS) == "independent":
        ours, theirs = final_values(hand, board=board, opponent=opponent).to_numpy().T
        theirs_no_better = theirs.cumsum()
        return min(float(ours @ theirs_no_better), 1.0)
    spot = read_spot({"hand": read_hand(hand), "opponent": opponent}, board)
    return float(equity_of(spot).equity[0])


def final_values(hand: Cards, *, board: Cards = "", opponent: RangeLike = "random") -> pd.DataFrame:
    """The independent model's two tables: the chance that each player ends with each strength.

    Every flush is counted as the lowest one.

    Parameters
    ----------
    hand
        Our two cards, such as "AhKd".
    board
        The 0, 3, 4 or 5 shared cards.
    opponent
        The range that they hold.

    Returns
    -------
    A row for each strength that either can reach, weakest first, numbered as `lab.evaluate` numbers
    them. The columns `ours` and `theirs` each add up to 1.

    Examples
    --------
    On the river nothing is left to chance but their cards: our aces lie between a pair of queens
    and a set of kings.

    >>> final_values("AhAd", board="Kh7c2d9s4s", opponent="KK, QQ").round(3)
              ours  theirs
    strength
    3624       0.0   0.667
    4109       1.0   0.000
    5748       0.0   0.333
    """
    spot = read_spot({"hand": read_hand(hand), "opponent": opponent}, board)
    chances = independent.tables(int(spot.combos[0][0]), spot.weights[1], spot.board)
    possible = np.flatnonzero(chances.any(axis=0))
    strengths = pd.Index(possible, name="strength")
    table = pd.DataFrame(chances.T[possible], index=strengths, columns=["ours", "theirs"])
    return describe(table, spot.words, Quantity("The chance of ending with each strength of hand"))


def hole_cards(*, opponent: RangeLike = "random", model: str = "exact") -> pd.Series:
    """The power of each starting hand before the flop, averaged over its combos.

    Parameters
    ----------
    opponent
        The range that they hold.
    model
        "exact" or "independent", as in `hand_power`.

    Returns
    -------
    A power from 0 to 1 for each of the 169 hands, in grid order; NaN if the opponent rules it out.

    Examples
    --------
    >>> hole_cards()[["AA", "AKs", "72o"]].round(3).tolist()
    [0.852, 0.67, 0.346]
    """
    spot = read_spot({"hand": "random", "opponent": opponent})
    by_combo = equity_of(spot).by_combo(0)
    if one_of("model", model, MODELS) == "independent":
        theirs = spot.scaled_ranges[1]
        if ignores_suits(theirs.weights):  # one combo can stand for each hand
            one_of_each = np.array(COMBO_NAMES)[ROW_COMBOS]
            by_combo = by_combo[by_combo.index.isin(one_of_each)]
        modelled = [hand_power(combo, opponent=theirs, model=model) for combo in by_combo.index]
        by_combo = by_combo.assign(equity=modelled)
    by_combo = by_combo.reindex(COMBO_NAMES, fill_value=0)
    by_hand = per_hand("hand", by_combo.weight.to_numpy(), power=by_combo.equity.to_numpy())
    column = by_hand.power.reindex(pd.Index(HAND_NAMES, name="hand"))
    quantity = Quantity("The power of each starting hand", "Power")
    return describe(column, words.sentences(spot.words, MODEL_WORDS[model]), power=quantity)


def next_card(
    ranges: Iterable[RangeLike],
    *,
    board: Cards,
    dead: Cards = "",
    model: str = "exact",
    stderr: float = 2e-3,
) -> pd.DataFrame:
    """The first player's power after each card that can come next.

    Parameters
    ----------
    ranges
        A range for each player.
    board
        A flop or a turn: 3 or 4 cards.
    dead
        Cards that nobody can be dealt.
    model
        "exact" gives the equity. "independent", as in `hand_power`, takes two known cards, one
        opponent, and no dead cards.
    stderr
        The standard error to reach, as a share of the pot, where equities are sampled: that is,
        with four or more players, unless their ranges are narrow. One that would take over an hour
        for a card is refused.

    Returns
    -------
    A row for each card, with the `chance` that it comes and the `power` after it, from 0 to 1. If
    the powers are sampled, the table has their `stderr` and leaves out the chances.

    Examples
    --------
    >>> next_card(["4c4d", "random"], board="2h5h7h").power.idxmax()
    '4s'
    """
    board, dead = read_board(board, dead, sizes=(3, 4))
    spot = read_spot(name_players(ranges), board, dead)
    modelled = one_of("model", model, MODELS) == "independent"
    if modelled and (spot.players > 2 or len(spot.ranges[0]) > 1 or dead):
        raise InputError(
            "the independent model takes two known cards, one opponent, and no dead cards"
        )

    rows = {}
    with runtime.progress("Dealing each card") as report:
        for card in spot.deck.tolist():
            report(card / 52)
            if _can_come(spot, card):
                rows[CARD_NAMES[card]] = _row_after(spot, card, model, stderr)
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("card")
    if table.chance.isna().any():  # sampling does not count the deals
        table = table.drop(columns="chance")
        method = "Power is estimated by simulation"
        mean_power = None
    else:
        table = table.drop(columns="stderr").assign(chance=table.chance / table.chance.sum())
        method = MODEL_WORDS[model]
        mean_power = float(table.chance @ table.power)
    extremes = f"{words.percent(table.power.min())} to {words.percent(table.power.max())}"
    quantity = Quantity(
        f"After the {STREETS[len(board) + 1]}, the power is {extremes}",
        "Power",
        centre=mean_power,
        missing="Cards in grey cannot come",
        stderr=table.copy().get("stderr"),
    )
    return describe(table, words.sentences(spot.words, method), power=quantity)


def read_hand(hand: Cards) -> Range:
    """The argument `hand`, which is two known cards, as a range."""
    return Range(np.arange(1326) == read_combo("hand", hand))


def _can_come(spot: Spot, card: int) -> bool:
    """Whether some legal deal leaves this card to the board."""
    try:
        read_spot(name_players(spot.ranges), (*spot.board, card), spot.dead)
    except InputError:
        return False
    return True


def _row_after(spot: Spot, card: int, model: str, stderr: float) -> dict[str, float | None]:
    """A row of `next_card`, with the weight of the card's deals in place of its chance."""
    board = (*spot.board, card)
    quick = spot.players <= _FEW_PLAYERS or math.prod(map(len, spot.combos)) < _FEW_DEALS
    method = "exact" if quick else "monte-carlo"
    ranges = spot.scaled_ranges
    after = equity(ranges, board=board, dead=spot.dead, method=method, stderr=stderr, seed=card)
    if model == "independent":
        [hand], opponent = ranges
        power = hand_power(hand, board=board, opponent=opponent, model=model)
    else:
        power = after.equity[0]
    return {"chance": after.deals, "power": power, "stderr": after.stderr[0]}
