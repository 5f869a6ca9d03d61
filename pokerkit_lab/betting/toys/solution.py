"""A solved toy game, as a user asks about it."""

import math
from typing import Any, ClassVar, NoReturn

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._views import Axis, Curve, Curves, palette
from ...errors import InputError
from ..heads_up import HeadsUpPoint
from ..points import Point
from ..solution import Solution
from ..views import caption_of, headline
from .result import ToyGame

_MOST_TICKS = 20  # named ranks along the axis
_HEADROOM = 1.05


class ToyPoint(HeadsUpPoint):
    """A position at which hands are ranks."""

    game: ToyGame

    def range(self, player: int) -> Any:
        """A Series, since a `Range` is of combos."""
        weights = self.game.weights[player] * self._followed[player][: self.game.ranks.count]
        return pd.Series(weights, self.game.ranks.index, name="weight")

    @property
    def taking(self) -> Floats:
        return np.where(self.game.weights[self.player] > 0, self.strategy, 0)

    def hands_in_words(self, weights: Floats) -> str:
        return self.game.ranks.in_words(weights)

    def _equity(self) -> pd.Series:
        theirs = self.range(1 - self.player)
        lower = theirs.cumsum().shift(fill_value=0)
        higher = theirs[::-1].cumsum().shift(fill_value=0)[::-1]
        level = theirs if self.game.ties else np.zeros(len(theirs))
        return pd.Series((lower + level / 2) / (lower + level + higher))

    def by_holding(self, *, draws: bool = False) -> NoReturn:
        raise InputError("a toy game has ranks, and no made hands: look at the strategy")

    def after_each_card(self) -> NoReturn:
        raise InputError("a toy game has no cards: look at the strategy")


class ToySolution(Solution):
    """A `Solution` whose hands are ranks.

    Its tables have a row for each rank, the lowest first, and `ranges` gives each player's weights
    as a Series. The strategy of a rank that the player never holds means nothing. There are no
    cards, so `board` is empty, and `by_holding` and `by_card` are refused.

    Attributes
    ----------
    players, ev, exploitability, tolerance, iterations, locked, game, learnt
        As for any `Solution` after the flop.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> kuhn = lab.betting.toy([[1, 1, 1], [1, 1, 1]], names=["J", "Q", "K"])
    >>> kuhn.strategy("all-in").call.round(2).to_dict()
    {'J': 0.0, 'Q': 0.33, 'K': 1.0}
    """

    game: ToyGame
    _point_type: ClassVar[type] = ToyPoint

    def _strategy_view(self, point: Point) -> Curves:
        """A column for each rank that gets to a decision, split by what it does."""
        ranks = self.game.ranks
        shares = 100 * point.strategy * point.mix / (point.mix.sum() or 1)  # [action, rank]
        floors = np.cumsum(shares, axis=0) - shares
        actions = list(point.actions)
        colors = palette.action_colors(actions)
        frequencies = np.nan_to_num(point.frequencies())
        labels = list(map(str, ranks.labels or ()))
        named = {"item": labels} if labels else {}
        curves = [
            Curve(
                label=f"{action}: {frequencies[place]:.1%}",
                x=np.arange(-0.5, ranks.count, dtype=np.float64),
                y=shares[place],
                color=colors[place],
                shape="steps",
                floor=floors[place],
                exported=named | {"drawn": {"Frequency (%)": 100 * point.strategy[place]}},
            )
            for place, action in enumerate(actions)
        ]
        across = Axis("Rank, from the lowest", (-0.5, ranks.count - 0.5))
        if labels or ranks.count <= _MOST_TICKS:
            step = math.ceil(ranks.count / _MOST_TICKS)
            across = across._replace(ticks=range(0, ranks.count, step), names=labels[::step])
        up = Axis("Share of the hands here (%)", (0, _HEADROOM * shares.sum(axis=0).max() or 1))
        return Curves(
            tuple(curves), caption_of(point, headline(point)), across, up, has_legend=True
        )
