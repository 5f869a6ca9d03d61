"""Iterations of CFR over all the boards, on any number of threads.

In a *pass*, one player learns against the other's strategy. On the way down to a board we extend
the opponent's plan, and on the way back we update our regrets there, and hand our values up.

The boards after the first are cut into fixed chunks. Every thread runs `iterate`, and takes
whichever chunk is next. The one that ends a pass's last chunk adds them all up in order, so the
answer does not depend on who did what. It then updates the first board, and opens the next pass.
"""

from typing import NamedTuple

from ..._core import counters
from ..._core.arrays import Ints
from ..._core.jit import inline, kernel, wide
from ..._core.lanes import Table, add, clear, filled, store, width
from ..heads_up import EMPTY
from ..runouts import FIRST_BOARD
from .payoffs import Workspace, add_payoffs
from .regrets import Learner, Rates, find_plan, rates_at, update_regrets
from .sequences import Boards, Side

# What is counted, over all passes: the chunks that threads have taken and ended, and the passes.
TAKEN, ENDED, PASSES = range(3)
_MOST_TRIES = 100_000  # at taking a chunk: some tenths of a millisecond


class Shared(NamedTuple):
    """What the threads have in common."""

    counts: Ints
    values: Table  # [chunk, sequence of the first street, block of hands, lane]


class _Pass(NamedTuple):
    """Who learns, against whom, and how fast."""

    we: Side
    they: Side
    learner: Learner
    opponent: Learner
    rates: Rates


@kernel
def iterate(
    sides: tuple[Side, Side],
    learners: tuple[Learner, Learner],
    boards: Boards,
    shared: Shared,
    space: Workspace,
    iterations: int,
) -> bool:
    """Work until every chunk of so many iterations, from the first of all, has been taken.

    Return False instead after a long wait, since the thread that we wait for may need our core.
    """
    chunks = len(boards.chunks) - 1
    tries = 0
    while tries < _MOST_TRIES:
        tries += 1
        taken = counters.read(shared.counts, TAKEN)
        number, chunk = divmod(taken, chunks)  # of the pass, and within it
        if number >= 2 * iterations:
            return True
        is_open = counters.read(shared.counts, PASSES) == number
        if not (is_open and counters.claim(shared.counts, TAKEN, taken)):
            continue

        tries = 0
        player = number % 2
        rates = rates_at(number // 2 + 1)
        now = _Pass(sides[player], sides[1 - player], learners[player], learners[1 - player], rates)
        _work_through(now, boards, chunk, space)
        sequences = now.we.layout.first_sequence[1]
        _clear(shared.values[chunk, :sequences])
        _add(space.values[:sequences], shared.values[chunk])

        if counters.add(shared.counts, ENDED, 1) % chunks == chunks - 1:
            _clear(space.values[:sequences])
            for each in range(chunks):
                _add(shared.values[each, :sequences], space.values)
            _leave(now, boards, wide(FIRST_BOARD), space)
            counters.add(shared.counts, PASSES, 1)
    return False


@inline
def _work_through(now: _Pass, boards: Boards, chunk: int, space: Workspace) -> None:
    """Update the boards of a chunk. What they add to the first street's values is left there."""
    first_sequence = now.we.layout.first_sequence
    _clear(space.values[: EMPTY + 1])
    start = boards.chunks[chunk]
    for place in range(start - 1, boards.chunks[chunk + 1]):
        board = FIRST_BOARD if place < start else place  # every chunk needs the first board's plan
        street = boards.street[board]
        counts = board != FIRST_BOARD or chunk == 0
        find_plan(now.they, now.opponent, board, street, space.plan, now.rates, counts)
        _clear(space.values[first_sequence[street] : first_sequence[street + 1]])
        done = board
        while done != FIRST_BOARD and boards.last_after[done] == board:
            _leave(now, boards, done, space)
            done = boards.parent[done]


@inline
def _leave(now: _Pass, boards: Boards, board: int, space: Workspace) -> None:
    """Update a board, once all that follow it have handed up their values."""
    we, street = now.we, boards.street[board]
    add_payoffs(we, now.they, board, street, boards.chance[board], space)
    if boards.group[board] >= 0:
        first_sequence = we.layout.first_sequence
        for sequence in range(first_sequence[street], first_sequence[street + 1]):
            _share_out(space.values[sequence], we.first_alike[boards.group[board]], space.won)
    update_regrets(we, now.learner, board, street, space, now.rates)


@inline
def _share_out(values: Table, first_alike: Ints, sums: Table) -> None:
    """Give hands that are alike the mean of their values, which are [block of hands, lane].

    A merged board was counted once for each card that it stands for, but always with its own suits.
    This makes that right. `sums` is [hand, lane]: we use a lane for a total, and one for a count.
    """
    lanes = width(values)
    for hand in range(len(first_alike)):
        store(sums, hand, filled(sums, 0.0))
        sums[first_alike[hand], 0] += values[hand // lanes, hand % lanes]
        sums[first_alike[hand], 1] += 1
    for hand, first in enumerate(first_alike):
        values[hand // lanes, hand % lanes] = sums[first, 0] / sums[first, 1]


@inline
def _clear(values: Table) -> None:
    for sequence in range(len(values)):
        clear(values[sequence])


@inline
def _add(values: Table, totals: Table) -> None:
    for sequence in range(len(values)):
        add(values[sequence], totals[sequence])
