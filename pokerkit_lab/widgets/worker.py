"""Answering only the newest of a stream of questions.

Questions are numbered. One background thread works on the newest, and starts again if another
comes meanwhile, so answers cannot cross. Whoever asks waits a moment, and shows a quick answer
from their own thread: some front ends, such as Colab, drop what other threads send. The wait also
paces a slider, since a page sends its next value only when the kernel is free.
"""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from .._core import runtime

Question = TypeVar("Question")
Reply = TypeVar("Reply")

QUICK_SECONDS = 0.25  # work that ends sooner shows no busy mark
_REPORT_SECONDS = 0.5  # between reports of progress, each of which makes the page redraw


class _OvertakenError(Exception):
    """A newer question came while an answer was being worked out."""


class Worker(Generic[Question, Reply]):
    """Runs `work`, which must not raise, and gives its reply to `show`."""

    def __init__(
        self,
        work: Callable[[Question], Reply],
        show: Callable[[Reply], None],
        say_busy: Callable[[str], None],
    ) -> None:
        self._work = work
        self._show = show
        self._say_busy = say_busy
        self._changed = threading.Condition()  # held to touch anything below
        self._asked = 0  # the number of the newest question
        self._question: Question
        self._unshown: list[Reply] = []  # the newest question's reply, for whoever is waiting
        self._is_running = False
        self._is_awaited = False
        self._next_report = 0.0

    def ask(self, question: Question) -> None:
        with self._changed:
            self._asked += 1
            self._question = question
            self._unshown.clear()
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._serve, daemon=True).start()
            self._is_awaited = True
            try:
                self._changed.wait_for(lambda: not self._is_running, QUICK_SECONDS)
            finally:
                self._is_awaited = False
                self._deliver()
            if self._is_running:
                self._say_busy("Working")

    def wait(self, seconds: float | None) -> bool:
        """Whether the newest question was answered in time."""
        with self._changed:
            return self._changed.wait_for(self._is_idle, seconds)

    def _is_idle(self) -> bool:
        return not self._is_running and not self._unshown

    def _deliver(self) -> None:
        self._changed.notify_all()
        if self._unshown:
            self._show(self._unshown.pop())

    def _serve(self) -> None:
        def on_progress(label: str, share: float) -> None:
            with self._changed:
                if number != self._asked:
                    raise _OvertakenError  # which ends the work; its reply is then dropped
                if not self._is_awaited and time.monotonic() > self._next_report:
                    self._next_report = time.monotonic() + _REPORT_SECONDS
                    self._say_busy(f"{label}: {share:.0%}")

        runtime.listener.set(on_progress)
        while True:
            with self._changed:
                number = self._asked
                question = self._question
            reply = self._work(question)
            with self._changed:
                if number == self._asked:
                    self._is_running = False
                    self._unshown.append(reply)
                    if self._is_awaited:
                        self._changed.notify_all()
                    else:
                        self._deliver()
                    return
