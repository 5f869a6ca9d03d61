"""Saying on screen that a wait is compilation. The notice goes when the wait ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeAlias

Watcher: TypeAlias = Callable[[bool], None]  # takes whether a kernel is being compiled

NOTICE = "Compiling, for the first use only"

# They hear of every thread's compiling, since their work may be spread over a pool of threads.
_watchers: list[Watcher] = []


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    """For a while, tell a watcher of compiling, in place of showing the notice."""
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.remove(watcher)


def notice() -> AbstractContextManager[None]:
    """Shows the notice during a `with` block, to whoever can see it. Logs and pipes get nothing."""
    if _watchers:
        return _to_watchers(list(_watchers))
    if _is_in_a_notebook():
        return _under_the_cell()
    if _is_in_a_terminal():
        return _in_the_terminal()
    return nullcontext()


def _is_in_a_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _is_in_a_terminal() -> bool:
    try:
        return sys.stderr.isatty()
    except (AttributeError, ValueError):  # it is missing, closed, or stands in for a log
        return False


@contextmanager
def _to_watchers(watchers: list[Watcher]) -> Iterator[None]:
    for watcher in watchers:
        watcher(True)
    try:
        yield
    finally:
        for watcher in watchers:
            watcher(False)


@contextmanager
def _under_the_cell() -> Iterator[None]:
    """A progress bar would leave its words in the saved notebook. An emptied output does not."""
    from IPython.display import DisplayHandle

    output = DisplayHandle()
    output.display({"text/plain": f"{NOTICE}…"}, raw=True)
    try:
        yield
    finally:
        output.update({"text/plain": ""}, raw=True)


@contextmanager
def _in_the_terminal() -> Iterator[None]:
    from tqdm import tqdm

    with tqdm(desc=f"{NOTICE}...", bar_format="{desc}", leave=False):
        yield
