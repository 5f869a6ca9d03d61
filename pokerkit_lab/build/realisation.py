"""The model of `betting/transfers.py`, fitted to the stored solves by weighted least squares.

A hand's gain over its equity is its own transfer, less the mean transfer of the hands it meets.

Much of a gain on one flop is the luck of that flop: how far it has moved the equity of the hand,
and that of its range. Both moves have a mean of 0 over all flops, so they are control variates:
they are fitted with the rest, and then left out of the model.
"""

from typing import NamedTuple

import numpy as np

from .._core import runtime, store
from .._core.algebra import one_thread
from .._core.arrays import Floats
from ..betting.transfers import blend, features, matchup
from ..cards import HAND_CHANCES
from .flop_spots import FITTED, TESTS

# These, like the features, were chosen by cross-validation among the spots to fit to.
_RATIOS = np.array([0, 1, 5, 20.0])
_RIDGE = 0.1
_ANY_HAND = 0.1  # of a player's weight goes to all hands alike, and the rest to those in the range
_WHOLE_RANGE = 10  # the weight of a range's mean gain, where its hands together have 1

_LUCKS = 2
_DECIMALS = 4  # so that every processor stores the same


class _Rows(NamedTuple):
    """One solve's part in the regression. Each array is [player, hand, ...]."""

    terms: Floats  # for each ratio above 0: the first's features, the second's, and the lucks
    gain: Floats
    chance: Floats  # that neither player holds a card of the flop
    share: Floats  # of the player's range, before the flop
    equity: Floats  # before the flop


@one_thread()
def build(workers: runtime.Workers) -> store.Table:
    """The coefficients, their limits and their errors. It is too quick to share among workers."""
    solves = store.load("flop_solves")

    def sampled(test: int) -> list[_Rows]:
        chosen = np.flatnonzero((solves["test"] == test) & ~solves["is_full"])
        return [_rows(solves, index) for index in chosen.tolist()]

    fitted = sampled(FITTED)
    coefficients = _fit(fitted)
    by_ratio = coefficients.reshape(len(_RATIOS) - 1, -1)[:, :-_LUCKS]
    by_ratio = np.insert(by_ratio, 0, 0, axis=0)  # with no chips behind, nothing changes hands
    table = {
        "ratios": _RATIOS,
        "coefficients": by_ratio.reshape(len(_RATIOS), 2, -1),
        "most_equity": max(np.vecdot(rows.share, rows.equity).max() for rows in fitted),
        "errors": np.array([_error(sampled(test), coefficients) for test in range(len(TESTS))]),
    }
    return {name: np.asarray(np.round(array, _DECIMALS)) for name, array in table.items()}


def _rows(solves: store.Table, index: int) -> _Rows:
    ranges, chance = solves["ranges"][index].astype(float), solves["chance"][index].astype(float)
    meets, share, equity = matchup(ranges)
    own = features(ranges, share, equity)
    theirs = meets @ own[::-1]  # [player, hand, feature]: the mean of those that it meets
    paid = [np.hstack([own[0], -theirs[0]]), np.hstack([-theirs[1], own[1]])]
    luck = solves["equity"][index] - equity
    range_luck = np.average(luck, axis=1, weights=share * chance, keepdims=True)
    terms = np.dstack([paid, *np.broadcast_arrays(luck, range_luck)])
    parts = blend(solves["ratio"][index], _RATIOS)[1:]
    return _Rows(np.kron(parts, terms), solves["gain"][index], chance, share, equity)


def _fit(solves: list[_Rows]) -> Floats:
    """[coefficient], by the normal equations. A solve has a row a hand, and one for a range."""
    size = solves[0].terms.shape[-1]
    matrix = _RIDGE * np.eye(size)
    vector = np.zeros(size)
    for rows in solves:
        weights = rows.chance * ((1 - _ANY_HAND) * rows.share + _ANY_HAND * HAND_CHANCES)
        in_range = rows.chance[0] * rows.share[0]  # the second player's mean would say the same
        terms = np.vstack([*rows.terms, np.average(rows.terms[0], axis=0, weights=in_range)])
        gains = np.append(rows.gain, np.average(rows.gain[0], weights=in_range))
        weighted = terms.T * np.append(weights, _WHOLE_RANGE * in_range.sum())
        matrix += weighted @ terms
        vector += weighted @ gains
    return np.asarray(np.linalg.solve(matrix, vector), float)


def _error(solves: list[_Rows], coefficients: Floats) -> float:
    """What the model gives the first player's range, less what it gets over a sample of flops."""
    errors = [rows.terms[0] @ coefficients - rows.gain[0] for rows in solves]
    weights = [rows.share[0] * rows.chance[0] for rows in solves]
    return float(np.average(errors, weights=weights))
