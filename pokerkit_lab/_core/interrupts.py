"""Holding Ctrl-C back while code runs that cannot pass an exception on.

Python raises `KeyboardInterrupt` in whichever Python function next runs on the main thread. If C
code called that function, and does not look for errors, the exception is lost or garbled.
"""

# `signal` wraps this module in conversions to enums, which make each call ten times as slow.
import _signal  # type: ignore[import-not-found]
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def held() -> Iterator[None]:
    """Put off the handling of Ctrl-C until the block ends. The handler may be the user's own."""
    handler = _signal.getsignal(_signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield  # no handler can run in this block
        return
    presses: list[FrameType | None] = []  # where each one came
    _signal.signal(_signal.SIGINT, lambda _number, frame: presses.append(frame))
    try:
        yield
    finally:
        _signal.signal(_signal.SIGINT, handler)
        if presses:
            handler(_signal.SIGINT, presses[0])
