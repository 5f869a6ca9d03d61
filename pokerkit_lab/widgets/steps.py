"""The recipes of our own explorers: modules of small functions, which run only when needed.

A *step* is a function whose parameters are named after controls, or after other steps. It is run
again only when a control that it rests on has changed. A parameter for which an explorer has no
control takes its default. Each recipe has these steps:

    result    what `Explorer.result` gives
    summary   what stands above every tab, if that is not the result: lines of text, or a table
    for each tab, one that gives its view; and maybe one that gives its ranges, or its table
"""

import functools
import inspect
from collections.abc import Callable, Mapping
from concurrent import futures
from contextlib import suppress
from dataclasses import replace
from types import ModuleType
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from .. import plots
from .._core import runtime
from .._core.exceptions import InputError, worded
from . import pages
from .answers import Answer
from .cells import Function, steps_as_cell

_CARD_CONTROLS = ("hand", "board", "dead")
_POLL_SECONDS = 0.05  # how soon a wait for a search gives way to another question


class Tab(NamedTuple):
    """The steps of one tab.

    A `search` takes minutes, and so goes on while the other tabs are used. It begins when its tab
    is first shown, and ends early only if it is cancelled there, or if a control under it changes.
    Until it is done the tab has no page, and no result if that is slow.
    """

    view: Function  # gives what `plots.draw` takes, or None if there is no picture
    details: Function | None = None  # gives ranges by name, or a table of text
    cards: Function | None = None  # gives those that the ranges lack, if the controls do not
    summary: Function | None = None  # in place of the recipe's
    tables: tuple[Function, ...] = ()  # the first stands above the view, and the rest beside it
    search: Function | None = None  # what the tab rests on, in place of the result
    doing: str = ""  # what the screen says during the search


class _Search:
    """One run of a long step, on a thread of its own."""

    def __init__(self, step: Function, controls: dict[str, Any], work: Callable[[], Any]) -> None:
        self.step = step
        self.controls: dict[str, Any] | None = controls  # None once it is stopped
        self.share = 0.0
        pool = futures.ThreadPoolExecutor(1, "", runtime.listener.set, (self._on_progress,))
        self.outcome = pool.submit(work)
        pool.shutdown(wait=False)

    def stop(self) -> None:
        if not self.outcome.done():
            self.controls = None

    def _on_progress(self, _label: str, share: float) -> None:
        if self.controls is None:
            raise futures.CancelledError
        self.share = share


class Steps:
    """A recipe's steps, with its tabs by title. The control named "tab" says which is showing.

    `shared` modules have more steps, which other recipes use too. If one step is `slow`, answers
    are drafts until one is asked for in full: the step `rough` gives the controls' values that
    make it quick. `labels` is what the screen calls each field of an error. Copied code has the
    value of a `quoted` step in place of its body. If `is_long` holds of the controls' values, the
    explorer opens without waiting for its first answer, so that the user can cancel it. The
    `saved` step gives what "Save the solve" keeps. `name` is the explorer's, if that is not the
    recipe's.
    """

    def __init__(
        self,
        recipe: ModuleType,
        tabs: Mapping[str, Tab],
        *,
        shared: tuple[ModuleType, ...] = (),
        slow: Function | None = None,
        quoted: tuple[Function, ...] = (),
        is_long: Callable[[dict[str, Any]], bool] = lambda _values: False,
        saved: Function | None = None,
        name: str = "",
    ) -> None:
        self.name = name or recipe.__name__.rpartition(".")[2]
        self.tabs = tabs
        self.is_long = is_long
        self.saved = saved
        self.labels: dict[str, str] = {}
        self._named = {
            name: step for module in (*shared, recipe) for name, step in vars(module).items()
        }
        self._slow = slow
        self._quoted = quoted
        self._running: tuple[Function, dict[str, Any]] | None = None  # the last step to be begun
        self._search: _Search | None = None
        self._result = self._named["result"]
        self._summary = self._named.get("summary", self._result)
        self._memo: dict[Function, tuple[dict[str, Any], Any]] = {}  # its controls, and its value
        self._given: dict[Function, tuple[dict[str, Any], Any]] = {}  # likewise, and never lost

    def give(self, by_step: Mapping[str, Any], values: Mapping[str, Any]) -> None:
        """Say what some steps give for these values, so that they need not be run."""
        self.is_long = lambda _values: False
        for name, value in by_step.items():
            step = self._named[name]
            self._given[step] = self._controls_under([step], values), value

    def answer(self, values: dict[str, Any], *, in_full: bool = False) -> Answer:
        """What to show. A draft's values are the rough ones, so that its code gives the same."""
        search = self._search
        if search and search.controls != self._controls_under([search.step], values):
            search.stop()
        if step := self.tabs[values["tab"]].search:
            return self._searched(step, values, in_full)
        if not in_full and self._unrefined(values) is not None:
            values = values | self.latest(self._named["rough"])
            return self._shown(values, self._value_of(self._result, values))
        answer = self._shown(values, self._value_of(self._result, values))
        return replace(answer, solved=self._value_of(self.saved, values)) if self.saved else answer

    def unfinished(self, values: dict[str, Any]) -> dict[str, Any] | None:
        """The controls that a search or the slow step has yet to be run with, or None."""
        search = self.tabs[values["tab"]].search
        return (search and self._yet_to_run(search, values)) or self._unrefined(values)

    def still_needs(self, values: dict[str, Any]) -> bool:
        """Whether the result for these values rests on the step that is being run, as it is."""
        steps = self._in_order([self._result])
        return any(self._running == (each, self._controls_under([each], values)) for each in steps)

    def cancel(self, values: dict[str, Any]) -> None:
        """End the search, if its tab is showing. All other work ends with its question."""
        if self._search and self.tabs[values["tab"]].search:
            self._search.stop()

    def latest(self, step: Function) -> Any:
        """What a step gave when it last ran."""
        return self._memo[step][1]

    def code(self, answer: Answer) -> str:
        """A cell that prints and draws what is on screen, and gives what that rests on."""
        tab = self.tabs[answer.values["tab"]]
        last = tab.search or self._result
        details = None if "note" in answer.page else tab.details
        shown = [tab.summary or self._summary, details, *tab.tables]
        printed = [step for step in shown if step and step is not last]
        drawn = [tab.view] if answer.draw else []

        ending = [f"print({step.__name__})" for step in printed]
        ending += [f"lab.plots.draw({step.__name__})" for step in drawn]
        is_text = isinstance(answer.result, str)
        ending.append(f"print({last.__name__})" if is_text else f"return {last.__name__}")
        steps = list(self._in_order([last, *printed, *drawn]))
        values = self._controls_under(steps, answer.values)
        values |= {step.__name__: answer.values.get(step.__name__, {}) for step in self._quoted}
        steps = [step for step in steps if step not in self._quoted]
        return steps_as_cell(f"show_{self.name}", steps, values, ending)

    def _shown(self, values: dict[str, Any], result: Any) -> Answer:
        """The answer, with the page of the tab that is showing."""
        tab = self.tabs[values["tab"]]
        values = self._with_quoted(values)
        page = pages.summary(self._value_of(tab.summary or self._summary, values))
        try:
            view = self._value_of(tab.view, values)
        except InputError as error:  # only this tab has nothing to show
            return Answer(values, result, page | {"note": worded(error, self.labels)})
        page |= pages.drawing(view)
        if tab.tables:
            page |= pages.tables([self._value_of(step, values) for step in tab.tables])
        if tab.details:
            in_controls = " ".join(values.get(name, "") for name in _CARD_CONTROLS)
            known_cards = self._value_of(tab.cards, values) if tab.cards else in_controls
            page |= pages.details(self._value_of(tab.details, values), known_cards)
        return Answer(values, result, page, functools.partial(figure_of, view) if view else None)

    def _searched(self, step: Function, values: dict[str, Any], in_full: bool) -> Answer:
        """The answer on a tab that rests on a search. A draft does not wait for that."""
        controls = self._controls_under([step], values)
        search = self._search
        if not search or search.controls != controls:
            self._search = search = _Search(step, controls, self._bound(step, values))
        result = None
        with suppress(InputError):  # which the other tabs show
            if in_full or self._unrefined(values) is None:
                result = self._value_of(self._result, values)
        if not in_full and not search.outcome.done():
            return Answer(self._with_quoted(values), result)
        with runtime.progress(self.tabs[values["tab"]].doing) as report:
            while not futures.wait([search.outcome], _POLL_SECONDS).done:
                report(search.share)
        self._memo[step] = controls, search.outcome.result()
        return self._shown(values, result)

    def _with_quoted(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {step.__name__: self._value_of(step, values) for step in self._quoted}

    def _unrefined(self, values: dict[str, Any]) -> dict[str, Any] | None:
        """The controls that the slow step has yet to be run with, or None if there is no need."""
        if self._slow is None or not self._value_of(self._named["rough"], values):
            return None
        return self._yet_to_run(self._slow, values)

    def _yet_to_run(self, step: Function, values: Mapping[str, Any]) -> dict[str, Any] | None:
        """The controls that a step rests on, or None if its value for them is known."""
        controls = self._controls_under([step], values)
        if step in self._given and self._given[step][0] == controls:
            self._memo[step] = self._given[step]
        return None if step in self._memo and self._memo[step][0] == controls else controls

    def _value_of(self, step: Function, values: Mapping[str, Any]) -> Any:
        controls = self._yet_to_run(step, values)
        if controls is not None:
            work = self._bound(step, values)
            self._running = step, controls
            self._memo[step] = controls, work()
        return self.latest(step)

    def _bound(self, step: Function, values: Mapping[str, Any]) -> Callable[[], Any]:
        """A step with its arguments, for which the steps that it needs are run."""
        earlier = {each.__name__: self._value_of(each, values) for each in self._needs(step)}
        known = self._controls_under([step], values) | earlier
        return functools.partial(step, *(known[name] for name in _parameters(step)))

    def _needs(self, step: Function) -> list[Function]:
        """The steps that are among a step's parameters."""
        return [self._named[name] for name in _parameters(step) if name in self._named]

    def _in_order(
        self, steps: list[Function], done: tuple[Function, ...] = ()
    ) -> tuple[Function, ...]:
        """Those that are `done`; then these steps, each after all those that it needs."""
        for step in steps:
            if step not in done:
                done = (*self._in_order(self._needs(step), done), step)
        return done

    def _controls_under(self, steps: list[Function], values: Mapping[str, Any]) -> dict[str, Any]:
        """The value of each control that these steps rest on."""
        return {
            name: values.get(name, parameter.default)
            for step in self._in_order(steps)
            for name, parameter in _parameters(step).items()
            if name not in self._named
        }


@functools.cache
def _parameters(step: Function) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(step).parameters


def figure_of(view: Any) -> Figure:
    with plots.canvas.detached() as figures:
        plots.draw(view)
    return figures[-1]
