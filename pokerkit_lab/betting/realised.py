"""What two ranges make of their equity over all flops, by the model in `transfers`."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .._core import store
from .._core.arrays import Floats
from .._core.checks import amount, whole_number
from .._core.exceptions import Argument, InputError
from .._views import words
from .._views.columns import Quantity, describe
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF, mean_by_hand, sum_by_hand, unblocked
from ..game.rules import Postflop
from ..ranges import RangeLike
from ..showdown import equity
from ..showdown.spot import Spot, read_spot
from .calculate import name_two_players
from .transfers import LEAST_WIDTH, transfers, typical_error, width


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Realisation(ShownAsTable):
    """What a pot is worth to two ranges as they go to the flop.

    Attributes
    ----------
    ev
        Each player's part of the pot, in chips, counting the bets to come. They add up to `pot`.
    equity
        Each player's share of the pot if nobody were to bet, from 0 to 1. It is exact.
    error
        How far `ev` is typically from solved play, in chips: the root mean square over ranges and
        flops that the model was not fitted to. A single hand's error is larger.
    pot
        The chips in the middle.
    spot
        The ranges and the chips, in words.

    Examples
    --------
    >>> r = realisation(["40%", "40%"], pot=6, stack=0)
    >>> r.ev.round(6).tolist(), r.error
    ([3.0, 3.0], 0.0)
    """

    ev: Floats
    equity: Floats
    error: float
    pot: float
    spot: str
    _hands: tuple[pd.DataFrame, ...]  # [player]

    def by_hand(self, player: int) -> pd.DataFrame:
        """What each starting hand of a player's range makes of its equity.

        Parameters
        ----------
        player
            0 for the first, and 1 for the second.

        Returns
        -------
        A row for each hand, in grid order, with its `weight`, the chance of holding it; its
        `equity`; its `ev`, in chips; and its `realisation`, which is `ev` over equity's part of the
        pot, and may be over 1.

        Examples
        --------
        >>> hands = realisation(["random", "40%"], pot=5.5, stack=22).by_hand(0)
        >>> (hands.realisation[["AA", "72o"]] > 1).to_dict()
        {'AA': True, '72o': False}
        """
        return describe(
            self._hands[whole_number("player", player, 0, 1)].copy(),
            self.spot,
            Quantity(
                f"What {Postflop.players[int(player)]} makes of each hand's equity, by a model"
            ),
            equity=Quantity("The equity of each hand", "Equity", "% of pot", limits=(0, 1)),
            ev=Quantity(name="EV", unit="chips", error=self.error),
            realisation=Quantity(error=self.error / self.pot),
        )

    def _table(self) -> tuple[list[list[str]], str]:
        decimals = max(0, 2 - int(np.floor(np.log10(self.pot))))  # three figures of the pot
        rows = [
            [name, f"{share:.1%}", f"{ev:,.{decimals}f}", f"{ev / self.pot / share:.0%}"]
            for name, share, ev in zip(Postflop.players, self.equity, self.ev, strict=True)
        ]
        error = f"It comes from a model, typically off by {words.rounded(self.error, 2)} chips"
        trust = error if self.error else "With no chips behind, it is exact"
        notes = words.sentences("ev is each player's part of the pot, over all flops", trust)
        return [["player", "equity", "ev (chips)", "realisation"], *rows], f"{self.spot}\n{notes}"


def realisation(ranges: Iterable[RangeLike], *, pot: float, stack: float) -> Realisation:
    """What two ranges make of their equity over all flops, at once, from a model of solved play.

    The model is fitted to solves with bets of a third of the pot on the flop and three quarters on
    the turn and the river, all-in raises, and no rake. It conserves chips.

    Parameters
    ----------
    ranges
        The first player's, who is out of position (OOP), and the second's (IP). Give all that each
        may hold, and look up a hand in the result. With chips behind, a range of under 30 combos is
        refused, as are ranges that are more unequal than any that the model was fitted to.
    pot, stack
        The chips in the middle, and the chips that each player has behind: up to 20 times the pot.
        With none behind, each player gets their equity.

    Returns
    -------
    A `Realisation`, with each player's `ev` and `equity`, the model's `error`, and `by_hand`.

    Notes
    -----
    Suits count in equity and in card removal, but the model does not see that a range favours one
    suit. For a spot that is refused, solve some flops with `postflop`.

    Examples
    --------
    With equal ranges, the player in position takes more than half of the pot:

    >>> r = realisation(["40%", "40%"], pot=100, stack=400)
    >>> r.equity.round(2).tolist(), r.ev.round().tolist()
    ([0.5, 0.5], [46.0, 54.0])
    """
    players = name_two_players(ranges)
    spot = read_spot(players)
    pot = amount("pot", pot, positive=True)
    stack = amount("stack", stack)
    hand_weights = np.array(list(map(mean_by_hand, spot.weights)))
    paid = transfers(stack / pot, hand_weights)[:, HAND_OF]  # [player, combo]
    showdown = equity(spot.ranges, method="exact")
    if stack > 0:
        _refuse_if_unlike_the_fitted(list(players), spot, showdown.equity)

    tables = []
    for player in (0, 1):
        table = showdown.by_hand(player)[["weight", "equity"]]
        share = table.equity + _gains(spot, paid, player)
        tables.append(table.assign(ev=pot * share, realisation=share / table.equity))
    first_ev = tables[0].weight @ tables[0].ev
    return Realisation(
        ev=np.array([first_ev, pot - first_ev]),
        equity=showdown.equity,
        error=typical_error() * pot if stack > 0 else 0.0,
        pot=pot,
        spot=words.sentences(
            "OOP has {} and IP has {}".format(*spot.range_words),
            f"The pot is {words.chips(pot)} on the flop, with {words.chips(stack)} behind",
        ),
        _hands=tuple(tables),
    )


def _gains(spot: Spot, paid: Floats, player: int) -> pd.Series:
    """By hand: its transfer, less the mean of those that it meets, with exact card removal."""
    ours, theirs = spot.weights[player], spot.weights[1 - player]
    met = unblocked(theirs)
    gained = paid[player] * met - unblocked(theirs * paid[1 - player])
    return pd.Series(sum_by_hand(ours * gained), HAND_NAMES) / sum_by_hand(ours * met)


def _refuse_if_unlike_the_fitted(names: list[str], spot: Spot, equities: Floats) -> None:
    """A range that gives its hand away, or that is hopeless, is unlike any that was fitted to."""
    most_equity = store.load("realisation")["most_equity"]
    widths = np.array(list(map(width, spot.weights)))
    narrowest = round(widths.min(), 1)
    if narrowest < LEAST_WIDTH:
        raise InputError(
            Argument(names[widths.argmin()]),
            f" is as narrow as {words.combos(narrowest)}, and the realisation model needs "
            f"{LEAST_WIDTH}: give all that the player may hold, and look up a hand with by_hand",
        )
    if equities.max() > most_equity:
        raise InputError(
            Argument(names[equities.argmax()]),
            f" has {equities.max():.1%} equity, and the realisation model is fitted only up to "
            f"{most_equity:.1%}: solve such ranges flop by flop, with lab.betting.postflop",
        )
