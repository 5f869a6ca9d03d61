"""The driver of all sampling: seeded, in short chunks on threads, behind a progress bar.

Chunk k has a generator of its own, made from the seed and k, and the chunks are added up in order.
So an answer depends on the seed, and not on the number of workers.
"""

import itertools
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from . import runtime
from .arrays import Ints
from .rng import stream

T = TypeVar("T")  # the sums: a number, an array, or a named tuple of any of the three

_PILOT = 0  # the number of the pilot's chunk; the others count up from 1


@dataclass(frozen=True)
class Driver(Generic[T]):
    """Adds up `play(rng, count)`, which takes `count` samples and returns their sums."""

    label: str  # of the progress bar
    play: Callable[[Ints, int], T]
    seed: int
    workers: int

    def pilot(self, count: int) -> T:
        """A first chunk, from which to plan the rest."""
        return self._play_chunk((_PILOT, count))

    def run(self, count: int, chunk_size: float, pilot: T | None = None) -> T:
        """The sums of `count` samples, and of the pilot's if there was one."""
        sizes = [span.stop - span.start for span in runtime.spans(count, chunk_size)]
        jobs = list(enumerate(sizes, _PILOT + 1))
        chunks = runtime.run(self.label, self._play_chunk, jobs, self.workers)
        sums = next(chunks) if pilot is None else pilot
        for chunk in chunks:
            sums = _add(sums, chunk)
        return sums

    def run_until(self, share_done: Callable[[T], float], chunk_size: int, pilot: T) -> T:
        """Add chunks to the pilot until `share_done(sums)` reaches 1."""
        jobs = enumerate(itertools.repeat(chunk_size), _PILOT + 1)
        chunks = runtime.side_by_side(self._play_chunk, jobs, self.workers)
        sums = pilot
        with runtime.progress(self.label) as report, closing(chunks):
            while (done := share_done(sums)) < 1:
                report(done)
                sums = _add(sums, next(chunks))
        return sums

    def _play_chunk(self, job: tuple[int, int]) -> T:
        chunk, count = job
        with stream(self.seed, chunk) as rng:
            return self.play(rng, count)


def _add(sums: Any, more: Any) -> Any:
    """Field by field, and in place where a field is an array."""
    if isinstance(sums, tuple):
        return type(sums)(*map(_add, sums, more))
    sums += more
    return sums
