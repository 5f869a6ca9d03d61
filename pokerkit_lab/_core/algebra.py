"""Keeping numpy's linear algebra on one thread.

Its rounding depends on the number of threads, which differs between a notebook and a cluster's worker. And on our
small matrices, more threads only wait for each other.
"""

import functools
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import scipy.linalg  # noqa: F401, so that its own library is loaded in time to be found
from threadpoolctl import ThreadpoolController

_controller = functools.cache(ThreadpoolController)
_lock, _limit, _users = threading.Lock(), ExitStack(), 0


@contextmanager
def one_thread() -> Iterator[None]:
    """The limit is the whole process's, so it is lifted only when the last user leaves. Also a decorator."""
    global _users
    with _lock:
        if _users == 0:
            _limit.enter_context(_controller().limit(limits=1, user_api="blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0:
                _limit.close()
