"""ICM for a field of any size, as a race of exponential clocks.

Give each player a clock that rings at a random time, at a rate equal to their chips. The first to
ring is in proportion to the chips, and as the clocks have no memory, so is the next among the rest.
So the order of ringing is the finishing order of `harville`'s model.

By time t a clock of rate c has rung with chance 1 - exp(-c t), whatever the others do. The number
that have rung is a sum of independent coins, which is called Poisson-binomial. A player who rings
at t takes the place after the others who have rung, so their expected prize is

    integral over t of  c exp(-c t) * (sum over k of  chance(k others have rung by t) * prize[k]).

`quadrature` chooses the times. At each, we count all the clocks once, and then take each player
back out of the count. Notebook 14 builds the same in plain numpy.
"""

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.jit import inline, kernel, wide
from .._core.lanes import filled, load, store
from ..errors import InputError
from . import quadrature
from .posting import MAX_SEATS

_NEGLIGIBLE = 1e-20  # a count with less chance than this is dropped
_ROUNDING = 1e-16  # of the first prize
_SHRINKAGE = 1e-17  # of the shortest stack: no hand leaves anyone less than this, except nothing
_LANES = 8  # times that are worked on at once
_ROWS = quadrature.NODES // _LANES  # of lanes, in a panel
_NO_CHIPS = 0  # the clock of a player who is out
_WIDEST_RATIO = 1e100  # of two stacks, so that no time overflows


class Race:
    """The expected prizes of some players, however their `stacks` pass between them.

    The stacks of the `field` never change, so they are folded into the prizes once. `prizes` has a
    place for every player and for all of the field.
    """

    def __init__(self, stacks: Floats, field: Floats, prizes: Floats) -> None:
        everyone = np.concatenate([stacks, field])
        if everyone.min() < everyone.max() / _WIDEST_RATIO:
            raise InputError(
                f"no stack may be over {_WIDEST_RATIO:g} times another, "
                f"as {everyone.max():g} is {everyone.min():g}"
            )
        self._chips = everyone.sum()  # rates are shares of these
        self._assured = prizes[-1]  # is left out of the integral, so that it comes out exact
        contested = prizes - self._assured
        rates = everyone / self._chips
        panels = quadrature.panels(
            rates, paid=int(np.count_nonzero(contested)), slowest=_SHRINKAGE * rates.min()
        )
        least = _ROUNDING * contested[0]  # once the field has taken the prizes, the race is over
        folded = zip(panels, _fold_in(field / self._chips, contested, panels), strict=True)
        self._panels = [(panel, prizes) for panel, prizes in folded if prizes.max() > least]

    def prizes_of_survivors(self, stacks: Floats) -> Floats:
        """[table, player]: expected prizes, from stacks of that shape. With no chips it is 0."""
        # Many endings leave the same stacks, so each is priced once. Rows sort quickest as bytes.
        as_bytes = np.ascontiguousarray(stacks).view(f"V{stacks[0].nbytes}").ravel()
        _, firsts, which = np.unique(as_bytes, return_index=True, return_inverse=True)
        rates = stacks[firsts] / self._chips
        codes, distinct = pd.factorize(np.append(0, rates))  # so that `_NO_CHIPS` is the first
        clocks = codes[1:].reshape(rates.shape)

        def integrate(job: tuple[quadrature.Panel, Floats]) -> Floats:
            (times, weights), prizes = job
            if rates.shape[1] > MAX_SEATS:
                return np.array([_integral(table, times, weights, prizes) for table in rates])
            silent = np.exp(-np.outer(distinct, times)).reshape(-1, _ROWS, _LANES)
            by_lane = (weights * prizes.T).reshape(-1, _ROWS, _LANES)
            return _integral_at_one_table(clocks, silent, np.ascontiguousarray(by_lane))

        last_ring = quadrature.SURELY / rates[rates > 0].min()
        jobs = [(panel, prizes) for panel, prizes in self._panels if panel.times[0] < last_ring]
        if rates.shape[1] > MAX_SEATS:
            parts = runtime.run("Pricing stacks", integrate, jobs, runtime.worker_count(None))
        else:  # a table's endings come in chunks, on the threads of whoever prices them
            parts = map(integrate, jobs)
        contested = np.maximum(rates * sum(parts), 0)  # rounding can leave a trace below 0
        return np.where(stacks > 0, self._assured + contested[which], 0)


def _fold_in(field: Floats, prizes: Floats, panels: list[quadrature.Panel]) -> list[Floats]:
    """By panel, [time, players of ours who have rung]: the expected prize of the next to ring."""
    if not len(field):
        return [np.tile(prizes, (quadrature.NODES, 1))] * len(panels)
    players = len(prizes) - len(field)

    def averaged(time: float) -> Floats:
        fewest, chances = _count_rung(field, time)
        in_reach = prizes[fewest : fewest + len(chances) + players - 1]
        return np.correlate(in_reach, chances)

    def fold(panel: quadrature.Panel) -> Floats:
        return np.array([averaged(time) for time in panel.times])

    return list(runtime.run("Pricing the field", fold, panels, workers=1))


@kernel
def _count_rung(rates: Floats, time: float) -> tuple[int, Floats]:
    """The fewest clocks that may have rung by this time, and the chance of each count from there.

    Negligible counts are dropped from both ends, which leaves some 20 standard deviations.
    """
    chances = np.ones(len(rates) + 1)  # of the counts from `fewest` up; `width` of them are in use
    updated = np.ones(len(rates) + 1)
    fewest = 0
    width = 1
    for rate in rates:
        silent = np.exp(-rate * time)
        rung = -np.expm1(-rate * time)
        if chances[0] * silent < _NEGLIGIBLE:
            fewest += 1
            _add_clock(chances[:width], silent, rung, updated)
            width -= 1
        else:
            updated[0] = chances[0] * silent
            _add_clock(chances[:width], silent, rung, updated[1:])
        if updated[width] >= _NEGLIGIBLE:
            width += 1
        chances, updated = updated, chances
    return fewest, chances[:width]


@inline
def _add_clock(chances: Floats, silent: float, rung: float, one_higher: Floats) -> None:
    """With one more clock, put in `one_higher[k]` the chance of the count after `chances[k]`'s."""
    last = len(chances) - 1
    for count in range(last):
        one_higher[count] = rung * chances[count] + silent * chances[count + 1]
    one_higher[last] = rung * chances[last]


@kernel
def _integral_at_one_table(clocks: Ints, silent: Floats, prizes: Floats) -> Floats:
    """[ending, player]: `_integral`, for a few players whose hand can end in very many ways.

    Endings share few sizes of stack, so `clocks[ending, player]` is an index into `silent`, which
    is [clock, row, lane]. `prizes` is [place, row, lane], times the weights. A lane is one time.
    """
    endings, players = clocks.shape
    integral = np.zeros((endings, players))
    before = np.zeros((players, players + 1, _ROWS, _LANES))  # [survivor, 1 + count]: its chance
    before[0, 1] = 1
    averaged = np.zeros((players, _ROWS, _LANES))
    seats = np.empty(players, np.int64)
    for ending in range(endings):
        _pass_up_and_down(clocks[ending], silent, prizes, seats, before, averaged, integral[ending])
    return integral


@inline
def _pass_up_and_down(
    clocks: Ints,
    silent: Floats,
    prizes: Floats,
    seats: Ints,
    before: Floats,
    averaged: Floats,
    integral: Floats,
) -> None:
    """Add one ending's part to `integral`, [player]. The three arrays before it are working space.

    A player's prize depends on how many have rung among the seats before theirs, and among those
    after. One pass up the seats counts the first, and one pass down averages the prizes over the
    second.
    """
    survivors = 0
    for seat in range(len(clocks)):
        seats[survivors] = seat
        survivors += wide(clocks[seat] != _NO_CHIPS)
    for player in range(survivors - 1):
        quiet, chances = silent[clocks[seats[player]]], before[player]
        for count in range(1, player + 3):
            _mix(quiet, chances[count], chances[count - 1], before[player + 1, count])
    for player in range(survivors - 1, -1, -1):
        quiet, chances = silent[clocks[seats[player]]], before[player]
        expected = filled(quiet, 0.0)
        for count in range(player + 1):
            for row in range(_ROWS):
                chance = load(quiet, row) * load(chances[1 + count], row)
                expected = expected + chance * load(prizes[count], row)
        for count in range(player):
            _mix(quiet, prizes[count], prizes[count + 1], averaged[count])
        prizes = averaged
        store(averaged[player], 0, expected)  # the seats that are left cannot make this count
        for lane in range(_LANES):
            integral[seats[player]] += averaged[player, 0, lane]


@inline
def _mix(silent: Floats, if_silent: Floats, if_rung: Floats, out: Floats) -> None:
    """Fill `out` with the mean over one clock's two states. Each is [row, lane]."""
    for row in range(_ROWS):
        rung = load(if_rung, row)
        store(out, row, rung + load(silent, row) * (load(if_silent, row) - rung))


def _integral(rates: Floats, times: Floats, weights: Floats, prizes: Floats) -> Floats:
    """[player]: one panel's part of the integral, for each unit of the player's rate.

    Its steps are long, so compiling it as well would only add to the wait for a first answer.
    """
    integral = np.zeros(len(rates))
    for time, weight, by_place in zip(times, weights, prizes, strict=True):
        fewest, chances = _count_rung(rates, time)
        expected = _prizes_for_ringing(rates, time, fewest, chances, by_place)
        integral += weight * np.exp(-rates * time) * expected
    return integral


@kernel
def _prizes_for_ringing(
    rates: Floats, time: float, fewest: int, chances: Floats, prizes: Floats
) -> Floats:
    """[player]: the expected prize for ringing now, from the count of all the clocks.

    That count is the others', plus one if the player's own clock has rung:

        chances[k] = silent * others[k] + rung * others[k - 1]

    We solve it for `others` one count at a time: upwards if `silent` is the larger, and downwards
    if `rung` is. So we always divide by the larger, and rounding errors never grow. The players
    are the inner loop, so that it vectorises.
    """
    players = len(rates)
    goes_up = np.zeros(players, np.bool_)
    scale = np.zeros(players)  # 1 over the larger of `silent` and `rung`
    for player, rate in enumerate(rates):
        silent = np.exp(-rate * time)
        goes_up[player] = silent >= 0.5
        scale[player] = 1 / max(silent, 1 - silent)

    others = np.zeros(players)  # the chance of the count that each has come to
    expected = np.zeros(players)
    for up in range(len(chances)):
        down = len(chances) - 1 - up
        chance_up, prize_up = chances[up], _prize(prizes, fewest + up)
        chance_down, prize_down = chances[down], _prize(prizes, fewest + down - 1)
        for player in range(players):
            chance = chance_up if goes_up[player] else chance_down
            prize = prize_up if goes_up[player] else prize_down
            odds = scale[player] - 1  # the smaller of `silent` and `rung`, over the larger
            others[player] = scale[player] * chance - odds * others[player]
            expected[player] += others[player] * prize
    return expected


@inline
def _prize(prizes: Floats, ahead: int) -> float:
    """The prize with so many players ahead, or 0 if there is no such place."""
    return float(prizes[ahead]) if 0 <= ahead < len(prizes) else 0.0
