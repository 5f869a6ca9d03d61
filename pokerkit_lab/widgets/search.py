"""A tab whose work takes minutes, and so goes on while the other tabs are used."""

from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from .._core import runtime
from .._core.exceptions import InputError
from . import pages
from .answers import Answer
from .cells import Function
from .steps import Steps, figure_of

_POLL_SECONDS = 0.05  # how soon a wait for the search gives way to another question


class SearchTab(NamedTuple):
    """The steps of such a tab. It has a summary of its own, and does not rest on the `result`."""

    title: str
    doing: str  # what the screen says meanwhile
    search: Function  # the long step
    summary: Function
    view: Function
    tables: tuple[Function, ...]  # the first stands above the view, and the rest beside it


class _Search:
    """One run of the long step, on a thread of its own. It stops if its `controls` are cleared."""

    def __init__(self, controls: dict[str, Any], work: Callable[[], Any]) -> None:
        self.controls: dict[str, Any] | None = controls
        self.share = 0.0
        pool = futures.ThreadPoolExecutor(1, "", runtime.listener.set, (self._on_progress,))
        self.outcome = pool.submit(work)
        pool.shutdown(wait=False)

    def _on_progress(self, _label: str, share: float) -> None:
        if self.controls is None:
            raise futures.CancelledError
        self.share = share


class SearchSteps(Steps):
    """Steps with a `SearchTab` before the others.

    The search begins when its tab is first shown. It ends early only if it is cancelled there, or
    if a control under it changes. That tab's draft has no page until the search is done, and no
    result if that is slow.
    """

    def __init__(self, first: SearchTab, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.titles.insert(0, first.title)
        self._tab = first
        self._search: _Search | None = None

    def answer(self, values: dict[str, Any], *, in_full: bool = False) -> Answer:
        tab = self._tab
        if not self._search_for(values):
            self._stop()
        if values["tab"] != tab.title:
            return super().answer(values, in_full=in_full)

        values = self._with_quoted(values)
        work = self._bound(tab.search, values)
        controls = self._controls_under([tab.search], values)
        self._search = search = self._search_for(values) or _Search(controls, work)
        result = None
        with suppress(InputError):  # which the other tabs show
            if in_full or super().unfinished(values) is None:
                result = self._value_of(self._result, values)
        if not in_full and not search.outcome.done():
            return Answer(values, result)
        with runtime.progress(tab.doing) as report:
            while not futures.wait([search.outcome], _POLL_SECONDS).done:
                report(search.share)
        self._memo[tab.search] = controls, search.outcome.result()

        view = self._value_of(tab.view, values)
        page = pages.summary(self._value_of(tab.summary, values)) | pages.drawing(view)
        page |= pages.tables([self._value_of(step, values) for step in tab.tables])
        return Answer(values, result, page, partial(figure_of, view) if view else None)

    def unfinished(self, values: dict[str, Any]) -> dict[str, Any] | None:
        controls = self._controls_under([self._tab.search], values)
        if values["tab"] == self._tab.title and not self._has_run(self._tab.search, controls):
            return controls
        return super().unfinished(values)

    def cancel(self, values: dict[str, Any]) -> None:
        if values["tab"] == self._tab.title:
            self._stop()

    def code(self, answer: Answer) -> str:
        tab = self._tab
        if answer.values["tab"] != tab.title:
            return super().code(answer)
        return self._cell(answer, [tab.summary, *tab.tables], tab.view, tab.search)

    def _search_for(self, values: dict[str, Any]) -> _Search | None:
        """The one for these values, if it is under way or done."""
        controls = self._controls_under([self._tab.search], values)
        return self._search if self._search and self._search.controls == controls else None

    def _stop(self) -> None:
        if self._search and not self._search.outcome.done():
            self._search.controls = None
