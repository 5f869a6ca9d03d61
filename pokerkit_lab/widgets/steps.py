"""The recipes of our own explorers: modules of small functions, which run only when needed.

A *step* is a function whose parameters are named after controls, or after other steps of its
module. It is run again only when a control that it rests on has changed. Each module has:

    result    what `Explorer.result` gives
    summary   what stands above every tab, if that is not the result: lines of text, or a table
    a step that draws, for each tab; and maybe one that gives its ranges, or its table

A tab's step runs within `sketching` for the page, and with matplotlib for the figure.
"""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from ..errors import InputError
from ..plots import canvas
from ..plots.sketches import sketching
from . import pages
from .answers import Answer
from .cells import Function, as_call, steps_as_cell
from .remembered import as_plain_data
from .wording import reworded

_CARD_CONTROLS = ("hand", "board", "dead")


class Tab(NamedTuple):
    """The steps of one tab."""

    draw: Function
    details: Function | None = None  # gives ranges by name, or a table of text


class Draft(NamedTuple):
    """A slow step, and the controls' values with which it is quick but rough."""

    step: Function
    roughen: Callable[[dict[str, Any]], dict[str, Any]]


class Steps:
    """A module of steps, with its tabs by title. The control named "tab" says which is showing.

    `wording` gives the table for `wording.reworded`. With a `draft`, answers are rough until one is
    asked for in full. A `shared` module has more steps, which other explorers use too.
    """

    def __init__(
        self,
        module: ModuleType,
        tabs: Mapping[str, Tab],
        wording: Callable[[], Mapping[str, str]] = dict,
        draft: Draft | None = None,
        shared: ModuleType | None = None,
    ) -> None:
        self.name = module.__name__.rpartition(".")[2]
        self.tabs = tabs
        self._named = vars(shared or module) | vars(module)
        self._wording = wording
        self._draft = draft
        self._result = self._named["result"]
        self._summary = self._named.get("summary", self._result)
        self._memo: dict[Function, tuple[dict[str, Any], Any]] = {}  # its controls, and its value

    def answer(self, values: dict[str, Any], *, in_full: bool = False) -> Answer:
        """What to show. A draft's values are the rough ones, so that its code gives the same."""
        if self._draft and not in_full and self.unfinished(values) is not None:
            values = self._draft.roughen(values)
        return self._answer(values)

    def unfinished(self, values: dict[str, Any]) -> dict[str, Any] | None:
        """The controls that the slow step has yet to be run with, or None if there is no need."""
        if self._draft is None or self._draft.roughen(values) == values:
            return None
        step = self._draft.step
        controls = self._controls_under(self._in_order([step]), values)
        is_done = step in self._memo and self._memo[step][0] == controls
        return None if is_done else controls

    def _answer(self, values: dict[str, Any]) -> Answer:
        result = self._value_of(self._result, values)
        page = pages.summary(self._value_of(self._summary, values))
        tab = self.tabs[values["tab"]]
        try:
            arguments = self._arguments(tab.draw, values)
            with sketching() as sheet:
                tab.draw(**arguments)
        except InputError as error:  # only this tab has nothing to show
            return Answer(values, result, page | {"note": self.reworded(str(error))})
        page |= pages.drawing(sheet)
        if tab.details is not None:
            known_cards = " ".join(values.get(name, "") for name in _CARD_CONTROLS)
            page |= pages.details(self._value_of(tab.details, values), known_cards)
        draw = partial(_figure, tab.draw, arguments) if sheet.views else None
        return Answer(values, result, page, draw)

    def latest(self, step: Function) -> Any:
        """What a step gave when it last ran."""
        return self._memo[step][1]

    def code(self, answer: Answer) -> str:
        """A cell that prints and draws what is on screen."""
        tab = self.tabs[answer.values["tab"]]
        drawn = [tab.draw] if answer.draw else []
        printed = [self._summary] if self._summary is not self._result else []
        printed += [tab.details] if tab.details and "note" not in answer.page else []
        steps = self._in_order([self._result, *drawn, *printed])
        ending = [f"print({step.__name__})" for step in printed]
        ending.append("print(result)" if isinstance(answer.result, str) else "return result")
        values = self._controls_under(steps, answer.values)
        return steps_as_cell(f"show_{self.name}", steps, values, ending)

    def call(self, values: Mapping[str, Any]) -> str:
        """A cell that opens the explorer with these values."""
        return as_call(f"widgets.{self.name}_explorer", as_plain_data(dict(values)))

    def reworded(self, message: str) -> str:
        """A message with the screen's labels in place of the names of arguments."""
        return reworded(message, self._wording())

    def _value_of(self, step: Function, values: Mapping[str, Any]) -> Any:
        controls = self._controls_under(self._in_order([step]), values)
        if step not in self._memo or self._memo[step][0] != controls:
            self._memo[step] = controls, step(**self._arguments(step, values))
        return self.latest(step)

    def _arguments(self, step: Function, values: Mapping[str, Any]) -> dict[str, Any]:
        earlier = {each.__name__: self._value_of(each, values) for each in self._needs(step)}
        return self._controls_under([step], values) | earlier

    def _needs(self, step: Function) -> list[Function]:
        """The steps that are among a step's parameters."""
        return [self._named[name] for name in _parameters(step) if name in self._named]

    def _in_order(self, steps: list[Function]) -> list[Function]:
        """These steps, each after all those that it needs."""
        ordered: list[Function] = []
        for step in steps:
            ordered += [*self._in_order(self._needs(step)), step]
        return list(dict.fromkeys(ordered))

    @staticmethod
    def _controls_under(steps: list[Function], values: Mapping[str, Any]) -> dict[str, Any]:
        used = {name for step in steps for name in _parameters(step)}
        return {name: value for name, value in values.items() if name in used}


def _parameters(step: Function) -> list[str]:
    return inspect.getargs(step.__code__).args


def _figure(draw: Function, arguments: dict[str, Any]) -> Figure:
    with canvas.detached() as figures:
        draw(**arguments)
    return figures[-1]
