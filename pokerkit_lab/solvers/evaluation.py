"""What is known of a push/fold strategy, in one form for the exact solvers and the sampled one."""

from typing import NamedTuple

from .._core.arrays import Bools, Floats

# In standard errors: a gain that is a reason to change, and one that shows a blunder.
CLEAR, BEYOND_DOUBT = 2, 4


class Evaluation(NamedTuple):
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
