import threading
from typing import NamedTuple

import numpy as np
import pytest

from pokerkit_lab._core.driver import Driver


class Sums(NamedTuple):
    samples: int
    states: list  # adding lists joins them


def play(rng, count):
    return Sums(count, [int(rng[0])])


@pytest.mark.parametrize("workers", [1, 3])
def test_every_chunk_has_its_own_stream_and_they_come_in_order(workers):
    driver = Driver("Testing", play, seed=7, workers=workers)
    sums = driver.run(95, chunk_size=10, pilot=driver.pilot(3))
    children = np.random.SeedSequence(7).spawn(11)
    assert sums == (98, [int(child.generate_state(1, np.uint64)[0]) for child in children])


@pytest.mark.parametrize("workers", [1, 3])
def test_an_open_run_stops_at_the_first_chunk_that_is_enough(workers):
    driver = Driver("Testing", play, seed=0, workers=workers)
    sums = driver.run_until(lambda sums: sums.samples / 50, chunk_size=10, pilot=driver.pilot(3))
    assert sums == driver.run(50, chunk_size=10, pilot=driver.pilot(3))


def test_an_open_run_shares_even_its_first_chunks():
    second_has_begun = threading.Event()
    first_chunk = Driver("Testing", play, seed=0, workers=1).run(10, chunk_size=10).states
    waits = []

    def play_in_company(rng, count):
        sums = play(rng, count)
        if sums.states == first_chunk:
            waits.append(second_has_begun.wait(timeout=30))
        else:
            second_has_begun.set()
        return sums

    driver = Driver("Testing", play_in_company, seed=0, workers=2)
    driver.run_until(lambda sums: sums.samples / 20, chunk_size=10, pilot=Sums(0, []))
    assert waits == [True]
