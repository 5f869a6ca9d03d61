"""How a decision of a toy game shows."""

import math

import numpy as np

from ..._views import Axis, Curve, Curves, palette
from ..views import caption_of, headline
from .point import ToyPoint

_MOST_TICKS = 20  # named ranks along the axis
_HEADROOM = 1.05


def by_rank(point: ToyPoint) -> Curves:
    """A column for each rank that gets to a decision, split by what it does."""
    ranks = point.solved.game.ranks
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
            x=np.arange(ranks.count + 1) - 0.5,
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
    return Curves(tuple(curves), caption_of(point, headline(point)), across, up, has_legend=True)
