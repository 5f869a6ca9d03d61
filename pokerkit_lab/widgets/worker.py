"""Answering only the newest of a stream of questions.

Questions are numbered. One background thread works on the newest, and starts again if another
comes meanwhile, so answers cannot cross. Whoever asks waits a moment, and shows a quick answer
from their own thread: some front ends, such as Colab, drop what other threads send. The wait also
paces a slider, since a page sends its next value only when the kernel is free.

An answer may be a *draft*, with slow work still to do. The thread then goes on to that work. If a
question comes that needs the same work, it gets its own draft at once, and the work carries on.
Work that has no draft carries on too, and the question waits for it.
"""

import threading
import time
from collections.abc import Callable

from .._core import compiling, runtime
from .answers import Answer
from .panel import Question

QUICK_SECONDS = 0.25  # work that ends sooner shows no busy mark
_REPORT_SECONDS = 0.5  # between reports of progress, each of which makes the page redraw
_WORKING = "Working"


class _OvertakenError(Exception):
    """A newer question came while an answer was being worked out."""


class Worker:
    """Runs `work`, and gives its reply to `show`. Neither it nor `unfinished` may raise.

    `unfinished` describes the slow work that the reply to a question left out, or gives None.
    `work` is told whether to do that too. `say_busy` is told what is being done, and whether the
    newest question has its draft on show. `still_needs` tells whether a question needs the work
    that is under way.
    """

    def __init__(
        self,
        work: Callable[[Question, bool], Answer],
        show: Callable[[Answer], None],
        say_busy: Callable[[str, bool], None],
        unfinished: Callable[[Question], object],
        still_needs: Callable[[Question], bool],
    ) -> None:
        self._work = work
        self._show = show
        self._say_busy = say_busy
        self._unfinished = unfinished
        self._still_needs = still_needs
        self._taken = 0  # the number of the question that the thread has in hand
        self._finishing: object = None  # the slow work that the thread is doing
        self._activity = _WORKING  # what to say while there is no progress to report
        self._changed = threading.Condition()  # held to touch anything below
        self._asked = 0  # the number of the newest question
        self._answered = 0  # the number of the newest that has a reply, if only a draft
        self._question: Question
        self._unshown: list[Answer] = []  # the newest question's reply, for whoever is waiting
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
                self._changed.wait_for(self._has_replied, QUICK_SECONDS)
            finally:
                self._is_awaited = False
                self._deliver()
            if not self._has_replied():
                self._say_busy(self._activity, False)

    def wait(self, seconds: float | None) -> bool:
        """Whether the newest question was answered in time, and in full."""
        with self._changed:
            return self._changed.wait_for(self._is_idle, seconds)

    def _has_replied(self) -> bool:
        return self._answered == self._asked

    def _is_idle(self) -> bool:
        return not self._is_running and not self._unshown

    def _deliver(self) -> None:
        self._changed.notify_all()
        if self._unshown:
            self._show(self._unshown.pop())

    def _serve(self) -> None:
        runtime.listener.set(self._on_progress)
        with compiling.watched_by(self._on_compiling):
            while True:
                number, question = self._take()
                reply = self._work(question, False)
                slow_work = self._unfinished(question)
                if slow_work is not None and self._offer(number, reply, is_final=False):
                    self._finishing = slow_work
                    reply = self._work(question, True)
                    self._finishing = None
                if self._offer(number, reply, is_final=True):
                    return

    def _take(self) -> tuple[int, Question]:
        with self._changed:
            self._taken = self._asked
            return self._asked, self._question

    def _offer(self, number: int, reply: Answer, *, is_final: bool) -> bool:
        """Pass a reply on, unless a newer question has come. Returns whether it was."""
        with self._changed:
            if number != self._asked:
                return False
            self._answered = number
            self._is_running = not is_final
            self._unshown[:] = [reply]
            if self._is_awaited:
                self._changed.notify_all()
            else:
                self._deliver()
            return True

    def _on_progress(self, label: str, share: float) -> None:
        if self._taken != self._asked:
            self._give_way()
        with self._changed:
            if not self._is_awaited and time.monotonic() > self._next_report:
                self._next_report = time.monotonic() + _REPORT_SECONDS
                self._say_busy(f"{label}: {share:.0%}", self._has_replied())

    def _on_compiling(self, is_compiling: bool) -> None:
        self._activity = compiling.NOTICE if is_compiling else _WORKING
        # We hold numba's lock, which whoever holds ours may be waiting for. So we soon give up.
        if self._changed.acquire(timeout=QUICK_SECONDS):
            try:
                if self._is_running and not self._is_awaited:
                    self._say_busy(self._activity, self._has_replied())
            finally:
                self._changed.release()

    def _give_way(self) -> None:
        """End the work under way, unless a newer question needs it. That may get a draft."""
        if self._finishing is not None:
            number, question = self._take()
            if self._unfinished(question) == self._finishing:
                self._offer(number, self._work(question, False), is_final=False)
                return
        elif self._still_needs(self._question):
            return
        raise _OvertakenError  # the reply of the work that this ends is dropped
