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
from dataclasses import replace
from types import ModuleType
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from .. import plots
from .._core.exceptions import InputError, worded
from . import pages
from .answers import Answer
from .cells import Function, as_call, steps_as_cell
from .remembered import as_plain_data

_CARD_CONTROLS = ("hand", "board", "dead")


class Tab(NamedTuple):
    """The steps of one tab."""

    view: Function  # gives what `plots.draw` takes, or None if there is no picture
    details: Function | None = None  # gives ranges by name, or a table of text
    cards: Function | None = None  # gives those that the ranges lack, if the controls do not


class Steps:
    """A recipe's steps, with its tabs by title. The control named "tab" says which is showing.

    `shared` modules have more steps, which other recipes use too. If one step is `slow`, answers
    are drafts until one is asked for in full: the step `rough` gives the controls' values that
    make it quick. `labels` is what the screen calls each field of an error. A `quoted` step
    gives a dict, which copied code has in place of its body. If `is_long` holds of the controls'
    values, the explorer opens without waiting for its first answer, so that the user can cancel
    it. The `saved` step gives what "Save the solve" keeps. `name` is the explorer's, if that is not
    the recipe's.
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
        self.titles = list(tabs)
        self.is_long = is_long
        self.saved = saved
        self.labels: dict[str, str] = {}
        self._named = {
            name: step for module in (*shared, recipe) for name, step in vars(module).items()
        }
        self._slow = slow
        self._quoted = quoted
        self._running: tuple[Function, dict[str, Any]] | None = None  # the last step to be begun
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
        if not in_full and self.unfinished(values) is not None:
            return self._answer(values | self.latest(self._named["rough"]))
        answer = self._answer(values)
        return replace(answer, solved=self._value_of(self.saved, values)) if self.saved else answer

    def _answer(self, values: dict[str, Any]) -> Answer:
        result = self._value_of(self._result, values)
        values = self._with_quoted(values)
        page = pages.summary(self._value_of(self._summary, values))
        tab = self.tabs[values["tab"]]
        try:
            view = self._value_of(tab.view, values)
        except InputError as error:  # only this tab has nothing to show
            return Answer(values, result, page | {"note": worded(error, self.labels)})
        page |= pages.drawing(view)
        if tab.details is not None:
            known_cards = " ".join(values.get(name, "") for name in _CARD_CONTROLS)
            if tab.cards is not None:
                known_cards = self._value_of(tab.cards, values)
            page |= pages.details(self._value_of(tab.details, values), known_cards)
        return Answer(values, result, page, functools.partial(figure_of, view) if view else None)

    def unfinished(self, values: dict[str, Any]) -> dict[str, Any] | None:
        """The controls that the slow step has yet to be run with, or None if there is no need."""
        if self._slow is None or not self._value_of(self._named["rough"], values):
            return None
        controls = self._controls_under([self._slow], values)
        return None if self._has_run(self._slow, controls) else controls

    def still_needs(self, values: dict[str, Any]) -> bool:
        """Whether the result for these values rests on the step that is being run, as it is."""
        steps = self._in_order([self._result])
        return any(self._running == (each, self._controls_under([each], values)) for each in steps)

    def cancel(self, values: dict[str, Any]) -> None:
        """End any work that does not end with its question. Plain steps have none."""

    def latest(self, step: Function) -> Any:
        """What a step gave when it last ran."""
        return self._memo[step][1]

    def code(self, answer: Answer) -> str:
        """A cell that prints and draws what is on screen."""
        tab = self.tabs[answer.values["tab"]]
        printed = [self._summary] if self._summary is not self._result else []
        printed += [tab.details] if tab.details and "note" not in answer.page else []
        return self._cell(answer, printed, tab.view, self._result)

    def call(self, values: dict[str, Any]) -> str:
        """A cell that opens the explorer with these values."""
        return as_call(f"widgets.{self.name}_explorer", as_plain_data(values))

    def _cell(self, answer: Answer, printed: list[Function], view: Function, last: Function) -> str:
        """A cell that prints some steps, draws a view if there is one, and gives the `last`."""
        drawn = [view] if answer.draw else []
        ending = [f"print({step.__name__})" for step in printed]
        ending += [f"lab.plots.draw({step.__name__})" for step in drawn]
        is_text = isinstance(answer.result, str)
        ending.append(f"print({last.__name__})" if is_text else f"return {last.__name__}")
        steps = self._in_order([last, *printed, *drawn])
        values = self._controls_under(steps, answer.values)
        values |= {step.__name__: answer.values.get(step.__name__, {}) for step in self._quoted}
        steps = [step for step in steps if step not in self._quoted]
        return steps_as_cell(f"show_{self.name}", steps, values, ending)

    def _with_quoted(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {step.__name__: self._value_of(step, values) for step in self._quoted}

    def _value_of(self, step: Function, values: Mapping[str, Any]) -> Any:
        controls = self._controls_under([step], values)
        if not self._has_run(step, controls):
            work = self._bound(step, values)
            self._running = step, controls
            self._memo[step] = controls, work()
        return self.latest(step)

    def _bound(self, step: Function, values: Mapping[str, Any]) -> Callable[[], Any]:
        """A step with its arguments, for which the steps that it needs are run."""
        earlier = {each.__name__: self._value_of(each, values) for each in self._needs(step)}
        known = self._controls_under([step], values) | earlier
        return functools.partial(step, *(known[name] for name in _parameters(step)))

    def _has_run(self, step: Function, controls: dict[str, Any]) -> bool:
        if step in self._given and self._given[step][0] == controls:
            self._memo[step] = self._given[step]
        return step in self._memo and self._memo[step][0] == controls

    def _needs(self, step: Function) -> list[Function]:
        """The steps that are among a step's parameters."""
        return [self._named[name] for name in _parameters(step) if name in self._named]

    def _in_order(self, steps: list[Function]) -> list[Function]:
        """These steps, each after all those that it needs."""
        ordered: list[Function] = []
        for step in steps:
            ordered += [*self._in_order(self._needs(step)), step]
        return list(dict.fromkeys(ordered))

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
