"""The standard error of a ratio of two sums, r = sum of x / sum of w, over independent samples.

To first order (the delta method),

    variance of r = sum of (x - r w)**2 / (sum of w)**2

Multiplied out, the numerator needs only the sums of w*w, w*x and x*x, which can be kept as the
samples come, before r is known.
"""

from typing import TypeAlias

import numpy as np

from ..._core.arrays import Floats
from ..._core.jit import inline

Squares: TypeAlias = Floats  # [..., ratio, product]: the three sums, side by side
WW, WX, XX = range(3)  # the products


@inline
def add_sample(squares: Squares, ratio: int, w: float, x: float) -> None:
    """Count one sample towards the ratio that has this number."""
    squares[ratio, WW] += w * w
    squares[ratio, WX] += w * x
    squares[ratio, XX] += x * x


def standard_error(ratio: Floats, weight: Floats, squares: Squares, deals_ww: Floats) -> Floats:
    """The error of each ratio, whose denominator is `weight`.

    `deals_ww` is the sum of w*w over single deals, even where a sample is a batch of them. It gives
    the effective number of deals, n = weight**2 / deals_ww. An outcome that has not yet come up
    shows no variance, but is not impossible. So we add (0.5 / n)**2 to the variance, as if half a
    deal had gone the other way. That is a floor and not a bound, and it keeps every error above 0.
    """
    residuals = squares[:, XX] - 2 * ratio * squares[:, WX] + ratio**2 * squares[:, WW]
    variance = np.maximum(residuals, 0) / weight**2
    half_a_deal = deals_ww / weight**2 / 2
    return np.asarray(np.sqrt(variance + half_a_deal**2))
