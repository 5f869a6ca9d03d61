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

from .._core import runtime
from .._core.arrays import Floats
from .._core.jit import allocating, inline, kernel
from ..errors import InputError
from . import quadrature
from .posting import MAX_SEATS

_NEGLIGIBLE = 1e-20  # a count with less chance than this is dropped
_SHRINKAGE = 1e-17  # of the shortest stack: no hand leaves anyone less than this, except nothing
_BLOCK = 128  # endings worked on at once: they fit in the cache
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
        self._panels = quadrature.panels(
            rates, paid=int(np.count_nonzero(contested)), slowest=_SHRINKAGE * rates.min()
        )
        # By time, [players of ours who have rung]: the expected prize of the next to ring.
        self._prizes_at = _fold_in(field / self._chips, contested, self._panels)

    def prizes_of_survivors(self, stacks: Floats) -> Floats:
        """[table, player]: expected prizes, from stacks of that shape. With no chips it is 0."""
        rates = stacks / self._chips
        by_seat = np.ascontiguousarray(rates.T)

        def integrand(time: float) -> Floats:
            if len(by_seat) > MAX_SEATS:
                return _integrand(rates, time, self._prizes_at[time])
            silent = np.exp(-time * by_seat)
            return _integrand_at_one_table(by_seat, silent, self._prizes_at[time]).T

        def integrate(panel: quadrature.Panel) -> Floats:
            steps = zip(panel.times, panel.weights, strict=True)
            return runtime.total(weight * integrand(time) for time, weight in steps)

        last_ring = quadrature.SURELY / rates[rates > 0].min()
        panels = [panel for panel in self._panels if panel.times[0] < last_ring]
        parts = runtime.run("Pricing stacks", integrate, panels, runtime.worker_count(None))
        contested = np.maximum(runtime.total(parts), 0)  # rounding can leave a trace below 0
        return np.where(stacks > 0, self._assured + contested, 0)


def _fold_in(field: Floats, prizes: Floats, panels: list[quadrature.Panel]) -> dict[float, Floats]:
    """By time, the prize for each of our players' places, averaged over the field's clocks."""
    if not len(field):
        return {time: prizes for panel in panels for time in panel.times}
    players = len(prizes) - len(field)

    def averaged(time: float) -> Floats:
        fewest, chances = _count_rung(field, time)
        in_reach = prizes[fewest : fewest + len(chances) + players - 1]
        return np.correlate(in_reach, chances)

    def fold(panel: quadrature.Panel) -> dict[float, Floats]:
        return {time: averaged(time) for time in panel.times}

    parts = runtime.run("Pricing the field", fold, panels, runtime.worker_count(None))
    return {time: folded for part in parts for time, folded in part.items()}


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
def _integrand_at_one_table(rates: Floats, silent: Floats, prizes: Floats) -> Floats:
    """[player, ending]: `_integrand`, for a few players whose hand can end in very many ways.

    A player's prize depends on how many have rung among the seats before theirs, and among those
    after. One pass up the seats counts the first, and one pass down averages the prizes over the
    second. The endings are the inner loop, so that it vectorises.
    """
    players, endings = rates.shape
    integrand = np.zeros((players, endings))
    before = np.zeros((players, players, _BLOCK))  # [player, count, ending]: its chance
    prize_for = np.zeros((players, _BLOCK))  # [count up to the player's seat, ending]
    before[0, 0] = 1
    for first in range(0, endings, _BLOCK):
        block = slice(first, min(first + _BLOCK, endings))
        for player in range(players - 1):
            _count_one_more(before[player], silent[player, block], player, before[player + 1])
        for count in range(players):
            prize_for[count] = prizes[count]
        for player in range(players - 1, -1, -1):
            quiet, rate = silent[player, block], rates[player, block]
            expected = integrand[player, block]
            for count in range(player + 1):
                chance, prize = before[player, count], prize_for[count]
                for ending in range(len(quiet)):
                    expected[ending] += (
                        rate[ending] * quiet[ending] * chance[ending] * prize[ending]
                    )
            for count in range(player):
                prize, next_prize = prize_for[count], prize_for[count + 1]
                for ending in range(len(quiet)):
                    prize[ending] += (1 - quiet[ending]) * (next_prize[ending] - prize[ending])
    return integrand


@inline
def _count_one_more(chances: Floats, silent: Floats, clocks: int, out: Floats) -> None:
    """From [count, ending] for so many clocks, fill `out` with the same for one more."""
    for ending in range(len(silent)):
        out[0, ending] = silent[ending] * chances[0, ending]
    for count in range(1, clocks + 2):
        for ending in range(len(silent)):
            stays = silent[ending] * chances[count, ending]
            out[count, ending] = stays + (1 - silent[ending]) * chances[count - 1, ending]


@kernel
def _integrand(rates: Floats, time: float, prizes: Floats) -> Floats:
    """[table, player]: the density of ringing at this time, times the expected prize for it."""
    tables, players = rates.shape
    integrand = np.zeros((tables, players))
    for table in range(tables):
        fewest, chances = _count_rung(rates[table], time)
        expected = _prizes_for_ringing(rates[table], time, fewest, chances, prizes)
        for player, rate in enumerate(rates[table]):
            integrand[table, player] = rate * np.exp(-rate * time) * expected[player]
    return integrand


@allocating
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
