"""Running long work: short fixed chunks on threads, in order, behind a progress bar.

Kernels release the GIL and return within a fraction of a second, so Ctrl-C is felt between chunks.
Chunks never depend on the number of workers and are added up in order, so neither does an answer.
"""

import functools
import itertools
import operator
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeAlias, TypeVar

from .arrays import Floats
from .checks import brief, whole_number
from .exceptions import Argument, InputError

Job = TypeVar("Job")
Result = TypeVar("Result")
Workers: TypeAlias = int | Executor  # work for an executor must be picklable
Listener: TypeAlias = Callable[[str, float], None]  # takes a label, and the share that is done

MEMORY_TAKEN = 0.8  # by one job at most, of what is free
QUIET_SECONDS = 1.0  # work that ends sooner shows no bar
CHUNK_SECONDS = 0.02  # by a fixed estimate, never by the clock
LONGEST_SECONDS = 3600  # work estimated to take longer is refused
_MOST_THREADS = 1024
_BAR = "{l_bar}{bar}| {remaining} left"

# How many jobs are submitted beyond the one that is awaited. An executor does not tell its size.
_AHEAD_FOR_EACH_THREAD = 2
_AHEAD_ON_AN_EXECUTOR = 128

# Whoever sets this hears of progress in place of the bar, and may stop the work by raising.
listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def worker_count(workers: int | None) -> int:
    """How many threads to use: all the cores we may run on, unless told."""
    if workers is not None:
        return whole_number("workers", workers, 1, _MOST_THREADS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def workers_or(executor: Executor | None, workers: int | None) -> Workers:
    """Where batch work runs: on the user's executor if there is one, or else on our threads."""
    if executor is None:
        return worker_count(workers)
    if callable(getattr(type(executor), "get_executor", None)):  # a Dask client
        executor = executor.get_executor()  # type: ignore[attr-defined]
    if not isinstance(executor, Executor):
        wanted = "a concurrent.futures.Executor, or a Dask client"
        raise InputError(Argument("executor"), f" must be {wanted}, not {brief(executor)}")
    return executor


def threads(workers: Workers) -> AbstractContextManager[Workers]:
    """A pool in place of a number of threads. Keep one up for work that comes in short bursts."""
    if isinstance(workers, int) and workers > 1:
        return ThreadPoolExecutor(workers)
    return nullcontext(workers)


def refuse_if_long(seconds: float, what: str, *cure: str) -> None:
    """Raise if an estimate, in seconds of one core, is past the limit. `cure` may hold fields."""
    if seconds > LONGEST_SECONDS:
        estimate = f"{what} would take {_in_words(seconds)} by our estimate"
        raise InputError(f"{estimate}, and the limit is an hour: ", *cure)


def _in_words(seconds: float) -> str:
    """A long wait, in the unit that suits it."""
    hours = seconds / 3600
    days = hours / 24
    if days < 2:
        return f"{hours:.1f} hours"
    if days < 1000:
        return f"{days:.0f} days"
    return "years"


def free_memory() -> int:
    """In bytes. One job may take `MEMORY_TAKEN` of it."""
    import psutil  # here, as it is slow to load

    return int(psutil.virtual_memory().available)


def spans(total: int, size: float) -> list[slice]:
    """Cut `range(total)` into slices of about `size`."""
    step = max(1, int(size))
    return [slice(start, min(start + step, total)) for start in range(0, total, step)]


def in_order(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: Workers
) -> Generator[Result, None, None]:
    """`map(work, jobs)` on threads or an executor.

    Only a few jobs are drawn ahead, so `jobs` may be endless.
    """
    jobs = iter(jobs)
    if isinstance(workers, int):  # most calls have one job, which is not worth a thread
        yield from map(work, itertools.islice(jobs, 1))
    yield from side_by_side(work, jobs, workers)


def side_by_side(
    work: Callable[[Job], Result], jobs: Iterator[Job], workers: Workers
) -> Generator[Result, None, None]:
    """`in_order`, with the work shared from its first job. Leaving early cancels those waiting."""
    ahead = _AHEAD_FOR_EACH_THREAD * workers if isinstance(workers, int) else _AHEAD_ON_AN_EXECUTOR
    pending: deque[Future[Result]] = deque()
    with threads(workers) as pool:
        if isinstance(pool, int):
            yield from map(work, jobs)
            return
        try:
            for job in jobs:
                pending.append(pool.submit(work, job))
                if len(pending) > ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


def as_done(
    work: Callable[[Job], Result], jobs: list[Job], workers: Workers
) -> Generator[tuple[int, Result], None, None]:
    """Each job's place and result, as soon as it is done. It suits long jobs of any size.

    They show no bars. Leaving early cancels those that wait, and stops those on our own threads.
    """
    is_over = threading.Event()

    def stop_if_over(_label: str, _share: float) -> None:
        if is_over.is_set():
            raise KeyboardInterrupt

    with ExitStack() as leaving:
        if isinstance(workers, int):
            ours = ThreadPoolExecutor(workers, initializer=listener.set, initargs=(stop_if_over,))
            workers = leaving.enter_context(ours)
        leaving.callback(is_over.set)
        places = {}
        for place, job in enumerate(jobs):
            future = workers.submit(work, job)
            leaving.callback(future.cancel)
            places[future] = place
        for future in as_completed(places):
            yield places[future], future.result()


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function that takes the share of the work done.

    The bar appears only if the work proves long.
    """
    bar = None
    started = None  # at the first report, which leaves out the time spent compiling

    def report(share: float) -> None:
        nonlocal bar, started
        if started is None:
            started = time.monotonic()
        percent = 100 * min(share, 1.0)
        listen = listener.get()
        if listen is not None:
            listen(label, percent / 100)
        elif bar is not None:
            bar.update(max(0.0, percent - bar.n))
        elif time.monotonic() - started >= QUIET_SECONDS:
            from tqdm.auto import tqdm

            # It vanishes when closed, and `disable=None` keeps it out of logs and pipes.
            bar = tqdm(
                desc=label, total=100, initial=percent, leave=False, bar_format=_BAR, disable=None
            )

    try:
        yield report
        if bar is not None:
            bar.n = 100  # or a notebook would keep it, in red
    finally:
        if bar is not None:
            bar.close()


@contextmanager
def without_bars() -> Iterator[None]:
    """Show no progress for the steps of some work that has a bar of its own."""
    token = listener.set(listener.get() or (lambda _label, _share: None))
    try:
        yield
    finally:
        listener.reset(token)


def run(
    label: str, work: Callable[[Job], Result], jobs: list[Job], workers: Workers
) -> Iterator[Result]:
    """`in_order` for a known list of jobs of similar size, with its progress bar."""
    with progress(label) as report, closing(in_order(work, jobs, workers)) as results:
        for done, result in enumerate(results, 1):
            report(done / len(jobs))
            yield result


def total(arrays: Iterator[Floats]) -> Floats:
    """The sum of one or more arrays, in order, made in the first of them."""
    return functools.reduce(operator.iadd, arrays)
