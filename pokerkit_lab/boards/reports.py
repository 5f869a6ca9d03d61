"""Ranges over every flop.

A flop's equity is a sum over its 1,176 turns and rivers, but each final board serves ten flops. So every final board
is swept once, and its result is added to all ten.
"""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from itertools import combinations

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Floats, Ints
from .._core.checks import brief
from .._core.jit import kernel, lowest_bit, wide
from ..cards import CARD_MASKS, HAND_OF, Cards, mean_by_hand, read_cards, unblocked
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from ..ranges import RangeLike
from ..ranges.readers import read_range
from ..showdown import sweep
from ..showdown.spot import Spot, name_players, read_spot
from ..showdown.sweep import runouts
from . import textures
from .classify import NAMES, classify
from .textures import FLOPS

_THREES = np.array(list(combinations(range(5), 3)))


def report(
    ranges: Iterable[RangeLike] | Mapping[str, RangeLike],
    *,
    flops: Iterable[Cards] | pd.DataFrame | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
) -> pd.DataFrame:
    """Two ranges on every flop, or on these `flops`: a row for each.

    Columns: `probability`, given both ranges; the textures; then for each player, by their name in a dict or as
    "first" and "second", "first equity" and the share of the range that is each holding, such as "first set".

    If neither range names suits, a row stands for its whole class, as do the rows of a table from `lab.flops()`.
    Otherwise there are 22,100 rows. A flop that the ranges rule out has probability 0 and no equity.
    """
    names = [str(name) for name in ranges] if isinstance(ranges, Mapping) else ["first", "second"]
    read = name_players(list(ranges.values()) if isinstance(ranges, Mapping) else ranges)
    if len(read) != 2:
        raise InputError(f"a report compares two ranges, not {len(read)}")
    if names[0] == names[1]:
        raise InputError(f"both ranges are called {names[0]!r}; give each its own name")
    spot, pool = read_spot(read), runtime.workers_or(executor, workers)
    numbers, sizes = _rows(flops, symmetric=len(spot.symmetries) == 24)
    met, won = _totals(spot, numbers, pool)
    whole = spot.weights[0] @ unblocked(spot.weights[1]) * spot.runouts * len(_THREES)
    first = np.clip(won / np.where(met > 1e-13 * whole / len(FLOPS), met, np.nan), 0, 1)
    table = textures.textures(numbers)
    table.insert(0, "probability", np.where(np.isnan(first), 0, sizes * met / whole))
    columns = {f"{names[0]} equity": first, f"{names[1]} equity": 1 - first}
    held = _holdings(spot.weights, numbers, pool)
    for name, sums in zip(names, held, strict=True):
        shares = sums[:, :-1] / np.where(sums[:, -1:] > 0, sums[:, -1:], np.nan)
        columns |= {f"{name} {holding}": column for holding, column in zip(NAMES, shares.T, strict=True)}
    return pd.concat([table, pd.DataFrame(columns, table.index)], axis=1)


def hit_rates(hands: RangeLike, *, workers: int | None = None) -> pd.Series:
    """How often a hand or a range flops each made hand and draw.

    >>> round(float(hit_rates("AKs")["flush draw"]), 4)
    0.1094
    """
    weights = read_range("hands", hands).weights
    if not weights.any():
        raise InputError("hands is empty; give it a hand, or 'random' for any two cards")
    numbers, sizes = textures.classes()  # suits change nothing here, so a combo may stand for its whole hand
    sums = sizes @ _holdings(mean_by_hand(weights)[None, HAND_OF], numbers, runtime.worker_count(workers))[0]
    return pd.Series(sums[:-1] / sums[-1], pd.Index(NAMES, name="holding"), name="chance")


def _rows(flops: Iterable[Cards] | pd.DataFrame | None, *, symmetric: bool) -> tuple[Ints, Ints]:
    """The flops to report, and how many each stands for."""
    numbers, sizes = textures.classes()
    if flops is not None:
        whole_classes = isinstance(flops, pd.DataFrame)
        if isinstance(flops, str) or not isinstance(flops, Iterable) or (whole_classes and "flop" not in flops):
            raise InputError(f"flops must be a list such as ['AhKd2c'], or rows of lab.flops(), not {brief(flops)}")
        listed = [_read_flop(flop) for flop in (flops["flop"] if isinstance(flops, pd.DataFrame) else flops)]
        if not listed:
            raise InputError("flops is empty; leave it out to get them all")
        given = np.array(list(dict.fromkeys(listed)))
        if not whole_classes:
            return given, np.ones_like(given)
        chosen = np.isin(numbers, textures.renamed()[:, given])
        numbers, sizes = numbers[chosen], sizes[chosen]
    if symmetric:
        return numbers, sizes
    members = np.array(list(dict.fromkeys(textures.renamed()[:, numbers].T.ravel().tolist())))
    return members, np.ones_like(members)


def _read_flop(flop: Cards) -> int:
    if len(cards := read_cards("flops", flop)) != 3:
        raise InputError(f"a flop is three cards, and {brief(flop)} has {len(cards)}")
    return int(textures.number_of(np.sort(cards)))


def _totals(spot: Spot, numbers: Ints, workers: runtime.Workers) -> Floats:
    """For each of these flops, the weight of the deals and of the first player's pots, over its turns and rivers."""
    twins = textures.renamed()[spot.symmetries][:, numbers]
    boards, counts = runouts.full_boards((), spot.deck, spot.symmetries)
    wanted, sums = np.isin(np.arange(len(FLOPS)), twins), np.zeros((2, len(FLOPS)))
    needed = np.concatenate([wanted[_flops_in(boards[some])].any(axis=1) for some in runtime.spans(len(boards), 1e5)])
    for some, totals in sweep.each_board(spot, boards[needed], counts[needed], _by_board, workers):
        places = _flops_in(some).ravel()
        for row, values in zip(sums, totals, strict=True):
            np.add.at(row, places, values.repeat(len(_THREES)))
    return np.asarray(sums[:, twins].mean(axis=1))


def _by_board(boards: Ints, met: Floats, won: Floats) -> tuple[Ints, Floats]:
    return boards, np.array([met.sum(axis=1), won.sum(axis=1)])


def _flops_in(boards: Ints) -> Ints:
    """[board, 10]: the flops that each five-card mask contains."""
    return textures.number_of((boards[:, None] & CARD_MASKS != 0).nonzero()[1].reshape(-1, 5)[:, _THREES])


def _holdings(weights: Floats, numbers: Ints, workers: runtime.Workers) -> Floats:
    """[player, flop, name]: the weight of each holding, and last, all the weight that the flop leaves."""
    jobs = [(weights, CARD_MASKS[FLOPS[numbers[some]]].sum(axis=1)) for some in runtime.spans(len(numbers), 250)]
    return np.concatenate(list(runtime.run("Reading flops", _hold, jobs, workers)), axis=1)


def _hold(job: tuple[Floats, Ints]) -> Floats:
    weights, boards = job
    return _add_up(weights, classify(lookup_table(), boards), len(NAMES))


@kernel
def _add_up(weights: Floats, bits: Ints, names: int) -> Floats:
    out = np.zeros((len(weights), len(bits), names + 1))
    for player in range(len(weights)):
        for combo in np.flatnonzero(weights[player]):
            for flop in range(len(bits)):
                rest = wide(bits[flop, combo]) | wide(bits[flop, combo] != 0) << names
                while rest:
                    out[player, flop, lowest_bit(rest)] += weights[player, combo]
                    rest &= rest - 1
    return out
