"""What is known of a strategy, in one form for the exact solvers and the sampled one."""

from typing import NamedTuple

import numpy as np

from .._core.arrays import Bools, Floats
from ..game.values import IcmAndBounties
from .candypoker.measures import NOISE
from .game import Game, Scored, regrets
from .matchups import HAND_CHANCES
from .table import Table

# In standard errors: a gain that is a reason to change, and one that shows a blunder.
CLEAR, BEYOND_DOUBT = 2, 4
_NEVER = 1e-13  # a decision with no more chance than this of coming up has none but for rounding


class Appraisal(NamedTuple):
    """A strategy and its worth, in the payoffs' unit. `Solution` explains most of the fields."""

    strategy: Floats  # [decision, hand]
    gain: Floats  # [decision, hand]
    gain_stderr: Floats  # [decision, hand]
    is_clear: Bools  # [decision, hand]: whether the gain is more than rounding or noise
    reach: Floats  # [decision]
    ev: Floats  # [seat]
    ev_stderr: Floats  # [seat]
    bounties: Floats  # [seat]: the part of the expected prize that is bounties
    regret: Floats  # [seat]
    bounds: tuple[float, float]  # on the exploitability
    deals: int | None  # that the gains were measured on; None if they are exact


def appraise_exactly(table: Table, game: Game, scored: Scored, free: Bools) -> Appraisal:
    """The appraisal of a scored strategy, of which a best response may change the `free` part."""
    strategy, _, gains = scored
    reach = game.reach(scored)  # [decision, hand]
    arises = (reach > _NEVER) & ~table.forced[:, None]
    gain_given_reached = game.scale * gains / np.where(arises, reach, np.nan)

    regret = np.zeros(len(table.seats))
    seat_to_act = np.array([len(history) for history in game.histories])
    np.add.at(regret, seat_to_act[free], game.scale * regrets(strategy, gains)[free])
    exploitability = float(regret.sum())

    endings = game.endings(scored)
    bounties = np.zeros(len(table.seats))
    if isinstance(table.value, IcmAndBounties):
        bounties = np.tensordot(endings, table.value.from_bounties(table.outcomes), axes=2)

    return Appraisal(
        strategy=strategy,
        gain=gain_given_reached,
        gain_stderr=np.where(arises, 0, np.nan),
        is_clear=arises & (np.abs(gains) > NOISE),
        reach=np.where(reach > _NEVER, reach, 0) @ HAND_CHANCES,
        ev=np.tensordot(endings, table.payoffs, axes=2),
        ev_stderr=np.zeros(len(table.seats)),
        bounties=bounties,
        regret=regret,
        bounds=(exploitability, exploitability),
        deals=None,
    )
