"""Saying on screen that a wait is compilation. The notice goes when the wait ends.

Inside a user's own `ipywidgets.Output` or `interact`, it stays until that output is cleared.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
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


def notice() -> ExitStack:
    """Show the notice until the result is closed. Logs and pipes get nothing."""
    shown = ExitStack()
    ipython = sys.modules.get("IPython")
    if _watchers:
        for watcher in list(_watchers):
            watcher(True)
            shown.callback(watcher, False)
    elif ipython is not None and hasattr(ipython.get_ipython(), "kernel"):
        from IPython.display import DisplayHandle

        # A progress bar would leave its words in the saved notebook. An emptied output does not.
        output = DisplayHandle()
        output.display({"text/plain": f"{NOTICE}…"}, raw=True)
        shown.callback(output.update, {"text/plain": ""}, raw=True)
    elif _is_in_a_terminal():
        from tqdm import tqdm

        shown.enter_context(tqdm(desc=f"{NOTICE}...", bar_format="{desc}", leave=False))
    return shown


def _is_in_a_terminal() -> bool:
    try:
        return sys.stderr.isatty()
    except (AttributeError, ValueError):  # it is missing, closed, or stands in for a log
        return False
