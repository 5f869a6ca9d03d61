"""Keeping numpy's linear algebra on one thread.

Its rounding depends on the number of threads, which differs between a notebook and a cluster's
worker. And on our small matrices, more threads only wait for each other.
"""

import functools
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import scipy.linalg  # noqa: F401, so that its own library is loaded in time to be found
from threadpoolctl import ThreadpoolController

_controller = functools.cache(ThreadpoolController)
_limit = ExitStack()  # holds the limit while it is in force
_users = 0  # how many callers, on any thread, are inside `one_thread`
_lock = threading.Lock()  # guards both


@contextmanager
def one_thread() -> Iterator[None]:
    """Limit linear algebra to one thread, as a `with` block or a decorator.

    The limit is the whole process's, so it is lifted only when the last user leaves.
    """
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
