"""What a strategy is worth with real cards, and how far it is from an equilibrium.

With two or three players it is exact, from the table of so many starting hands. An ending is then a
*term*: a range for each seat, and a payoff for each order in which their hands can finish. A flop
adds two more terms, in which a player's range is weighted by their transfers.

Past three players the deals are sampled, in batches. A response that is chosen on the deals that
score it looks better than it is. One that is chosen on the other batches is truly worth what it
scores, but it is not the best. The exploitability lies between the two, and we give the middle.
"""

import math
from typing import NamedTuple

import numpy as np

from ..._core import runtime
from ..._core.arrays import Floats, Ints, Singles
from ..._core.jit import kernel
from ..._core.rng import stream
from ...cards import HAND_CHANCES
from ...game.push_fold import PLACES
from ...game.settlement import FOLDED
from ...showdown.preflop import heads_up, three_way
from ..sampled.every_hand import strength_tables, usual_combos
from .deals import Played, add_up_payoffs
from .game import TableGame
from .sequences import HANDS

_HANDS_A_JOB = 13
_BATCHES = 12
_DEALS_A_JOB = 100_000  # at most, so that Ctrl-C is soon felt and sums of 32 bits will do
_MARGIN = 3  # standard errors, by which each bound is moved outwards
_ROUNDING = 1e-9  # big blinds


class Measured(NamedTuple):
    """A strategy's measure."""

    payoffs: Floats  # [row, hand]
    weights: Floats  # [row, hand]: the chance that the others let the hand choose the row
    ev: Floats  # [seat]
    ev_stderr: Floats  # [seat]
    exploitability: float
    stderr: float
    bounds: tuple[float, float]  # on the exploitability
    deals: int  # for each seat; 0 if it is exact


def by_sampling(
    game: TableGame,
    strategy: Floats,
    transfers: Floats,
    deals: int,
    key: tuple[int, ...],
    workers: runtime.Workers,
) -> Measured:
    """With about so many deals for each seat. The `key` fixes the cards: a seed, and more."""
    pieces = math.ceil(deals / _BATCHES / _DEALS_A_JOB)
    size = deals // (_BATCHES * pieces)
    played = Played(game.walk, game.prices, game.flops, strategy, transfers)
    payoffs = np.zeros((_BATCHES, *game.shape), np.float32)
    endings = np.zeros(game.shape)  # the payoffs, if every prize were 1

    def play(job: tuple[int, ...]) -> list[Floats]:
        seat = job[0]
        rows = game.rows[seat].stop - game.rows[seat].start
        with stream(*key, *job) as rng:
            sums = add_up_payoffs(strength_tables(), played, seat, rows, size, rng)
        rivals = game.table.players - (seat < game.table.players)
        half_combos = 2 * usual_combos(rivals) * size * pieces  # in a batch
        return [each[:, :HANDS] / half_combos for each in sums]

    jobs = list(np.ndindex(len(game.rows), _BATCHES, pieces))
    sampled = runtime.run("Measuring", play, jobs, workers)
    for (seat, batch, _), (won, counted) in zip(jobs, sampled, strict=True):
        payoffs[batch, game.rows[seat]] += won
        endings[game.rows[seat]] += counted / _BATCHES

    mean = payoffs.mean(axis=0, dtype=float)
    seeing_all = game.response(strategy, mean)
    scores = np.empty((3, len(game.rows), _BATCHES))
    for number in range(_BATCHES):
        batch = payoffs[number].astype(float)
        plays = (strategy, game.response(strategy, _BATCHES * mean - batch), seeing_all)
        scores[..., number] = [game.ev(play, batch) for play in plays]

    as_played, blind, seeing = scores  # each [seat, batch]
    too_low, too_high = (blind - as_played).sum(axis=0), (seeing - as_played).sum(axis=0)
    (low, high, middle), errors = _mean(np.array([too_low, too_high, (too_low + too_high) / 2]))
    ev, ev_stderr = _balanced(game, *_mean(as_played))
    return Measured(
        payoffs=mean,
        weights=game.values(strategy, endings),
        ev=ev,
        ev_stderr=ev_stderr,
        exploitability=max(float(middle), 0),
        stderr=float(errors[2]),
        bounds=(max(float(low - _MARGIN * errors[0]), 0), float(high + _MARGIN * errors[1])),
        deals=size * pieces * _BATCHES,
    )


def _mean(by_batch: Floats) -> tuple[Floats, Floats]:
    """The mean over the last axis, and its standard error."""
    return by_batch.mean(axis=-1), by_batch.std(axis=-1, ddof=1) / math.sqrt(_BATCHES)


def _balanced(game: TableGame, ev: Floats, stderr: Floats) -> tuple[Floats, Floats]:
    """Each seat has its own deals. If no money leaves the table, we make their values add up to 0.

    Each takes a share of the excess in proportion to its variance, which makes its error smaller.
    """
    if np.abs(game.prices.payoffs.sum(axis=1)).max() > _ROUNDING or not stderr.any():
        return ev, stderr
    shares = stderr**2 / (stderr @ stderr)
    return ev - shares * ev.sum(), stderr * np.sqrt(1 - shares)


class Exact:
    """The terms of a game of two or three players."""

    def __init__(self, game: TableGame, workers: runtime.Workers) -> None:
        self._game, self._workers = game, workers
        tree, players = game.tree, game.table.players
        orders = len(PLACES[players])
        places = np.full((len(tree.endings), orders, len(tree.dead)), FOLDED)
        places[..., :players] = PLACES[players]
        nodes = np.repeat(tree.endings, orders)
        checked_down = game.price(nodes, places.reshape(len(nodes), -1)).reshape(places.shape)
        swings = np.stack([game.flops.swings, -game.flops.swings], axis=1)  # [flop, position, seat]
        transferred = np.repeat(swings.reshape(-1, 1, len(tree.dead)), orders, axis=1)
        self._payoffs = np.concatenate([checked_down, transferred])  # [term, order, seat]
        self._nodes = np.append(tree.endings, np.repeat(game.flops.nodes, 2))  # [term]

        # The weighted ranges follow the strategy's rows.
        self._ranges = game.walk.latest[self._nodes, :players]  # [term, seat]
        weighted = np.arange(game.flops.seats.size)
        self._ranges[len(tree.endings) + weighted, game.flops.seats.ravel()] = (
            game.shape[0] + weighted
        )

    def measure(self, strategy: Floats, transfers: Floats) -> Measured:
        """What a strategy is worth, with no error."""
        game = self._game
        reach = game.reach(strategy)
        factors = np.vstack([np.ones(game.shape), transfers.reshape(-1, HANDS)])
        ranges = factors * np.vstack([reach, reach[game.flop_rows.ravel()]])
        finishes = self._finishes(ranges)

        payoffs = np.zeros(game.shape)
        if_all_one = np.zeros(game.shape)  # the payoffs, if every prize were 1
        for seat, chances in enumerate(finishes):
            won = np.einsum("tho,to->th", chances, self._payoffs[..., seat])
            won *= factors[self._ranges[:, seat]]
            np.add.at(payoffs, game.walk.latest[self._nodes, seat], won)
            endings = game.tree.endings
            np.add.at(
                if_all_one, game.walk.latest[endings, seat], chances[: len(endings)].sum(axis=2)
            )
        by_order = np.einsum("th,tho->to", ranges[self._ranges[:, 0]] * HAND_CHANCES, finishes[0])
        ev = np.einsum("to,tos->s", by_order, self._payoffs)
        weights, gained = game.values(strategy, if_all_one), game.exploitability(strategy, payoffs)
        return Measured(payoffs, weights, ev, np.zeros(len(ev)), gained, 0, (gained, gained), 0)

    def _finishes(self, ranges: Floats) -> Floats:
        """[seat, term, hand, order]: the chance of the others' ranges and the order, given ours."""
        if self._game.table.players == 2:
            chances = heads_up.chances() / HAND_CHANCES[:, None, None]  # [ours, theirs, order]
            first, second = np.tensordot(ranges[self._ranges.T[::-1]], chances, axes=(2, 1))
            return np.array([first, second[..., ::-1]])

        # Each seat has a near rival and a far one. Ranges that are empty need no work.
        seats = [(0, 1, 2), (1, 0, 2), (2, 0, 1)]
        near, far = (self._ranges[:, [each[rival] for each in seats]].T.ravel() for rival in (1, 2))
        hands_held = np.count_nonzero(ranges, axis=1)
        cases = np.flatnonzero(hands_held[near] * hands_held[far])
        distinct, which = np.unique(near[cases], return_inverse=True)
        single = ranges.astype(np.float32)
        near_ranges, far_ranges = single[distinct], single[far[cases]]
        finishes = np.zeros((len(near), HANDS, three_way.ORDERS))

        def fill(hands: slice) -> None:
            # [near hand, order, far hand]: the counts of one hand
            slab = np.empty((HANDS, three_way.ORDERS, HANDS), np.float32)
            for hand in range(hands.start, hands.stop):
                three_way.spell_out(three_way.counts(), hand, np.arange(HANDS), slab.swapaxes(1, 2))
                against_near = (near_ranges @ slab.reshape(HANDS, -1)).reshape(-1, *slab.shape[1:])
                counts = _against_far(against_near, which, far_ranges)
                finishes[cases, hand] = counts / (three_way.DEALS * HAND_CHANCES[hand])

        list(runtime.side_by_side(fill, iter(runtime.spans(HANDS, _HANDS_A_JOB)), self._workers))
        by_seat = zip(np.split(finishes, 3), seats, strict=True)
        return np.array([listed[..., three_way.RELISTED[order]] for listed, order in by_seat])


@kernel
def _against_far(against_near: Singles, which: Ints, far_ranges: Singles) -> Floats:
    """[case, order], from [near range, order, far hand]."""
    counts = np.empty((len(which), three_way.ORDERS))
    for case, near in enumerate(which):
        for order in range(three_way.ORDERS):
            total = np.float32(0)
            for far in range(HANDS):
                total += against_near[near, order, far] * far_ranges[case, far]
            counts[case, order] = total
    return counts
