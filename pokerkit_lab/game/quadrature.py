"""The times at which `race` looks at its clocks: Gauss-Legendre rules, on panels end to end.

The integrand changes quickest when many clocks are about to ring, so the panels are narrow there.
The measure of that is the Fisher information that the clocks' states hold about log time. One over
its square root is the least change of log time that shifts their count by a standard deviation.
"""

from typing import NamedTuple

import numpy as np
from numpy.polynomial.legendre import leggauss

from .._core.arrays import Floats
from .posting import MAX_SEATS

SURELY = 40  # a chance of exp(-40) is below rounding
NODES = 16  # in a panel

_DEVIATIONS = 7  # that the count may move by in a panel; 16 nodes integrate that to 1e-13
_MOST_INFORMATION = 0.65  # that one clock can hold


class Panel(NamedTuple):
    """The integral over a stretch of time is the weighted sum of the integrand at these times."""

    times: Floats
    weights: Floats


def panels(rates: Floats, paid: int, slowest: float) -> list[Panel]:
    """Panels from time 0 until the paid places are taken, or the `slowest` clock has rung.

    The `rates` sum to 1. The panels still serve if one table's rates are shared out anew.
    """
    edges = [0.0, 2.0 * _DEVIATIONS]
    while edges[-1] * slowest < SURELY and not _have_rung(paid + MAX_SEATS, rates, edges[-1]):
        information = _information(rates, edges[-1]) + MAX_SEATS * _MOST_INFORMATION
        edges.append(edges[-1] * (1 + _DEVIATIONS / np.sqrt(information)))

    nodes, weights = leggauss(NODES)  # from -1 to 1
    half_widths = np.diff(edges) / 2
    return [
        Panel(start + half_width * (1 + nodes), half_width * weights)
        for start, half_width in zip(edges, half_widths, strict=False)
    ]


def _information(rates: Floats, time: float) -> float:
    """The Fisher information about log time, in knowing which clocks have rung."""
    exposures = np.minimum(rates * time, SURELY)
    return float(np.sum(exposures**2 / np.expm1(exposures)))


def _have_rung(count: int, rates: Floats, time: float) -> bool:
    """Whether more clocks than this have surely rung, by Chernoff's bound for a share of them."""
    rung = count / len(rates)
    silent = np.exp(-np.minimum(rates * time, SURELY)).mean()  # the share that we expect
    if rung + silent >= 1:
        return False
    divergence = rung * np.log(rung / (1 - silent)) + (1 - rung) * np.log((1 - rung) / silent)
    return bool(len(rates) * divergence > SURELY)
