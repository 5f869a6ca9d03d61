from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np

from pokerkit_lab._core import counters

TICKETS = 200_000


def test_threads_take_each_ticket_once():
    @numba.njit(nogil=True)
    def take(counts, times_taken):
        while True:
            ticket = counters.read(counts, 0)
            if ticket == TICKETS:
                return
            if counters.claim(counts, 0, ticket):
                times_taken[ticket] += 1
                counters.add(counts, 1, 2)

    counts, by_thread = np.zeros(2, np.int64), np.zeros((4, TICKETS), np.int8)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda own: take(counts, own), by_thread))
    assert (by_thread.sum(axis=0) == 1).all()
    assert counts.tolist() == [TICKETS, 2 * TICKETS]
