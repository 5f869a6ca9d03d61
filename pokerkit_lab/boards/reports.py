"""Ranges over every flop.

A flop's equity is a sum over its 1,176 turns and rivers, but each final board serves ten flops. So
every final board is swept once, and its result is added to all ten.

Flops are passed around by their numbers, which are rows of `textures.FLOPS`.
"""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from itertools import combinations, islice

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.arrays import Bools, Floats, Ints
from .._core.checks import at_most, brief, first_items, has_items, text
from .._core.flags import pop_flag
from .._core.jit import kernel, wide
from .._views import words
from .._views.columns import Quantity, describe
from ..cards import CARD_MASKS, HAND_OF, RENAMINGS, Cards, mean_by_hand, read_cards, unblocked
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from ..showdown import sweep
from ..showdown.spot import Spot, read_spot
from ..showdown.sweep import runouts
from . import textures
from .classify import MADE_HANDS, NAMES, classify
from .textures import FLOPS

# [flop, card]: the ten ways to choose a flop from a board, as places among its five cards.
_FLOP_PLACES = np.array(list(combinations(range(5), 3)))
_FLOPS_A_BOARD = len(_FLOP_PLACES)
_ROUNDING = 1e-13  # a flop with no more than this share of the mean flop's weight has no deal
_BOARDS_AT_ONCE = 100_000  # bounds the memory that listing their flops takes
_FLOPS_A_JOB = 250
_MOST_FLOPS_LISTED = 1_000_000  # repeats included


def report(
    ranges: Iterable[RangeLike] | Mapping[str, RangeLike],
    *,
    flops: Iterable[Cards] | pd.DataFrame | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
) -> pd.DataFrame:
    """Two ranges on every flop: their equities, and what each holds.

    Parameters
    ----------
    ranges
        A list of two ranges, which are then called "first" and "second", or a dict of two by name.
    flops
        The flops to report; all by default. Either a list such as ["AhKd2c"], whose rows are those
        flops alone, or rows of `lab.flops()`, which stand for their whole classes up to suit.
        A list may hold a million, and repeats are dropped.
    executor
        A `concurrent.futures.Executor` to do the work on, in place of our threads.
    workers
        How many threads to use if there is no executor, up to 1,024; all cores by default.

    Returns
    -------
    A row for each flop. If neither range names suits, a row stands for its whole class, so all the
    flops take 1,755 rows. Otherwise each flop of a class has its own, and all take 22,100.

    The columns are the `probability` of the row, given both ranges; the textures, as in
    `lab.flops()`; and for each player by name, their equity and the share of their range that is
    each holding, such as "first equity" and "first set". A flop that the ranges rule out has
    probability 0, and NaN for equity.

    Examples
    --------
    >>> table = report({"raiser": "15%", "caller": "10%-40%"}, flops=["AhKd2c", "8h7h6c"])
    >>> table[["raiser equity", "caller two pair"]].round(3)
            raiser equity  caller two pair
    flop
    AhKd2c          0.668            0.012
    8h7h6c          0.498            0.008
    """
    players, spot = _read_players(ranges)
    pool = runtime.workers_or(executor, workers)
    numbers, sizes = _choose_rows(flops, suits_alike=len(spot.symmetries) == len(RENAMINGS))

    dealt, won = _sweep_flops(spot, numbers, pool)
    hole_card_deals = spot.weights[0] @ unblocked(spot.weights[1])
    total_dealt = hole_card_deals * spot.runouts * _FLOPS_A_BOARD
    possible = dealt > _ROUNDING * total_dealt / len(FLOPS)
    equity = np.clip(won / np.where(possible, dealt, np.nan), 0, 1)
    table = textures.textures(numbers)
    table.insert(0, "probability", np.where(possible, sizes * dealt / total_dealt, 0))

    columns = {f"{players[0]} equity": equity, f"{players[1]} equity": 1 - equity}
    for name, held in zip(players, _weigh_holdings(spot.weights, numbers, pool), strict=True):
        for holding, shares in zip(NAMES, _shares(held).T, strict=True):
            columns[f"{name} {holding}"] = shares
    table = pd.concat([table, pd.DataFrame(columns, index=table.index)], axis=1)
    named = map("{} for {}".format, spot.range_words, players)
    title = "Each range's equity on each flop, and the share of it that is each holding"
    return describe(table, f"The ranges are {' and '.join(named)}.", Quantity(title))


def hit_rates(hands: RangeLike, *, workers: int | None = None) -> pd.Series:
    """How often a hand or a range flops each made hand and draw.

    Parameters
    ----------
    hands
        The hand or range.
    workers
        How many threads to use, up to 1,024; all cores by default.

    Returns
    -------
    The chance of each holding, from 0 to 1, by its name. Those of the made hands add up to 1.

    Examples
    --------
    >>> round(float(hit_rates("AKs")["flush draw"]), 4)
    0.1094
    """
    given = read_range("hands", hands)
    if not given:
        raise InputError("hands is empty; give it a hand, or 'random' for any two cards")
    # A hand's combos all hit as often, so they may share its weight evenly. One flop can then
    # stand for its whole class.
    even_weights = mean_by_hand(given.weights)[None, HAND_OF]  # [player, combo], for one player
    numbers, sizes = textures.classes()
    [held] = _weigh_holdings(even_weights, numbers, runtime.worker_count(workers))
    column = pd.Series(_shares(sizes @ held), pd.Index(NAMES, name="holding"), name="chance")
    spot = f"What {words.range_words(given, hands)} flops"
    return describe(column, spot, chance=Quantity(decimals=2))


def _read_players(ranges: Iterable[RangeLike] | Mapping[str, RangeLike]) -> tuple[list[str], Spot]:
    """What the columns call the two players, and their spot before the flop."""
    wanted = "a list or a dict of two ranges"
    if isinstance(ranges, Range):
        raise InputError(f"ranges must be {wanted}, not {brief(ranges)}")
    if isinstance(ranges, Mapping):
        named = list(islice(ranges.items(), 3))
        players = [text("a name in ranges", key) or str(key) for key, _ in named]
        places = [repr(player) for player in players]
        given = [source for _, source in named]
    else:
        players = ["first", "second"]
        places = ["0", "1"]
        given = first_items("ranges", ranges, 3, wanted)
    if len(given) != 2:
        count = len(given) if len(given) < 2 else "more"
        raise InputError(f"a report compares two ranges, not {count}")
    if players[0] == players[1]:
        raise InputError(f"both ranges are called {players[0]!r}; give each its own name")
    sources = {f"ranges[{place}]": source for place, source in zip(places, given, strict=True)}
    return players, read_spot(sources)


def _choose_rows(
    flops: Iterable[Cards] | pd.DataFrame | None, *, suits_alike: bool
) -> tuple[Ints, Ints]:
    """The flops to report, and how many each stands for."""
    if flops is not None and not isinstance(flops, pd.DataFrame):
        listed = _read_flops(flops)
        return listed, np.ones_like(listed)

    numbers, sizes = textures.classes()
    if flops is not None:
        chosen = np.isin(numbers, textures.renamed()[:, _read_flops(flops)])
        numbers = numbers[chosen]
        sizes = sizes[chosen]
    if suits_alike:
        return numbers, sizes
    members = pd.unique(textures.renamed()[:, numbers].T.ravel())  # class by class
    return members, np.ones_like(members)


def _read_flops(flops: Iterable[Cards] | pd.DataFrame) -> Ints:
    """The numbers of the flops in a list, or in the column "flop" of a table."""
    if isinstance(flops, pd.DataFrame) and "flop" in flops:
        flops = flops["flop"]
    if not has_items(flops):
        raise InputError(
            f"flops must be a list such as ['AhKd2c'], or rows of lab.flops(), not {brief(flops)}"
        )
    too_many = f"flops may list at most {_MOST_FLOPS_LISTED:,}; drop the repeats"
    listed = at_most(_MOST_FLOPS_LISTED, flops, too_many)
    if not listed:
        raise InputError("flops is empty; leave it out to get them all")
    return pd.unique(textures.number_of(np.sort([_read_flop(flop) for flop in listed])))


def _read_flop(flop: Cards) -> tuple[int, ...]:
    cards = read_cards("flops", flop)
    if len(cards) != 3:
        raise InputError(f"a flop is three cards, and {brief(flop)} has {len(cards)}")
    return cards


def _sweep_flops(spot: Spot, numbers: Ints, workers: runtime.Workers) -> tuple[Floats, Floats]:
    """Two sums over each flop's runouts: the weight of the deals, and of the first player's pots.

    Only one board of each class is swept, with the weight of the whole class. So a flop's weight
    may land on any flop that a symmetry of the spot turns it into, and we take their mean.
    """
    equivalent = textures.renamed()[spot.symmetries][:, numbers]  # [symmetry, flop]
    boards, counts = runouts.full_boards((), spot.deck, spot.symmetries)
    needed = _contains_any(boards, equivalent)

    dealt = np.zeros(len(FLOPS))
    won = np.zeros(len(FLOPS))
    batches = sweep.each_board(spot, boards[needed], counts[needed], _sum_over_combos, workers)
    for batch, dealt_by_board, won_by_board in batches:
        flops = _flops_in(batch).ravel()
        np.add.at(dealt, flops, dealt_by_board.repeat(_FLOPS_A_BOARD))
        np.add.at(won, flops, won_by_board.repeat(_FLOPS_A_BOARD))
    return dealt[equivalent].mean(axis=0), won[equivalent].mean(axis=0)


def _sum_over_combos(boards: Ints, dealt: Floats, won: Floats) -> tuple[Ints, Floats, Floats]:
    """A batch of a sweep, from [board, combo] to [board]."""
    return boards, dealt.sum(axis=1), won.sum(axis=1)


def _contains_any(boards: Ints, numbers: Ints) -> Bools:
    """[board]: whether each five-card mask contains any of these flops."""
    wanted = np.isin(np.arange(len(FLOPS)), numbers)
    batches = runtime.spans(len(boards), _BOARDS_AT_ONCE)
    return np.concatenate([wanted[_flops_in(boards[batch])].any(axis=1) for batch in batches])


def _flops_in(boards: Ints) -> Ints:
    """[board, 10]: the flops that each five-card mask contains."""
    on_board = (boards[:, None] & CARD_MASKS) != 0  # [board, card of the deck]
    cards = on_board.nonzero()[1].reshape(-1, 5)  # [board, place], from low to high
    return textures.number_of(cards[:, _FLOP_PLACES])


def _weigh_holdings(weights: Floats, numbers: Ints, workers: runtime.Workers) -> Floats:
    """[player, flop, holding]: the weight of the combos that have it, from [player, combo]."""
    masks = CARD_MASKS[FLOPS[numbers]].sum(axis=1)
    jobs = [(weights, masks[batch]) for batch in runtime.spans(len(masks), _FLOPS_A_JOB)]
    return np.hstack(list(runtime.run("Reading flops", _weigh_batch, jobs, workers)))


def _shares(held: Floats) -> Floats:
    """[..., holding]: weights as shares of their range, or NaN if the flop blocks all of it."""
    live = held[..., : len(MADE_HANDS)].sum(axis=-1, keepdims=True)  # a combo has one made hand
    return np.asarray(np.minimum(held / np.where(live > 0, live, np.nan), 1))


def _weigh_batch(job: tuple[Floats, Ints]) -> Floats:
    """One job of `_weigh_holdings`: the ranges' weights, and the masks of some flops."""
    weights, masks = job
    return _add_up(weights, classify(lookup_table(), masks), len(NAMES))


@kernel
def _add_up(weights: Floats, holdings: Ints, holding_count: int) -> Floats:
    """[player, flop, holding], from `holdings`, which is [flop, combo] as `classify` gives it."""
    held = np.zeros((len(weights), len(holdings), holding_count))
    for player in range(len(weights)):
        for combo in np.flatnonzero(weights[player]):
            weight = weights[player, combo]
            for flop in range(len(holdings)):
                remaining = wide(holdings[flop, combo])
                while remaining:
                    holding, remaining = pop_flag(remaining)
                    held[player, flop, holding] += weight
    return held
