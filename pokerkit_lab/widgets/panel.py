"""An explorer's controls, as one panel that asks one question at a time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import ipywidgets as ui
import traitlets

from .._core.checks import brief, has_items
from ..errors import InputError
from .controls.cards import CardPicker
from .controls.edits import Edited
from .controls.locks import Locks
from .screen import Tabs

_MOST_CONTROLS = 1000
_MESSAGES = ("error", "_prompt", "_remark")


class Question(NamedTuple):
    """What the controls say at one moment."""

    values: dict[str, Any]
    error: str  # of the first control that cannot be read
    prompt: str  # of the first that is half picked, or half typed
    must_wait: bool  # whether that is sure to be no spot, or the wrong one

    @property
    def fault(self) -> str:
        """Why the values are not what the controls show, or an empty string."""
        return self.error or (self.prompt if self.must_wait else "")

    def repeats(self, other: "Question") -> bool:
        """By identity, since the values of users' own controls may not compare."""
        is_same = all(value is other.values[name] for name, value in self.values.items())
        return is_same and self[1:] == other[1:]


class Panel(ui.Box):  # type: ignore[misc]
    """Lays out the controls, keeps them in step with each other, and says when they change.

    `headers` go above the answer: the tabs, and the list of locks.
    """

    remarks = traitlets.List(traitlets.Unicode())

    def __init__(self, controls: Any) -> None:
        self.controls = _read_controls(controls)
        visible = [each for each in self.controls.values() if isinstance(each, ui.DOMWidget)]
        self.headers = [each for each in visible if isinstance(each, Tabs)]
        super().__init__([each for each in visible if each not in self.headers])
        self.headers += [each.list for each in visible if isinstance(each, Locks)]
        self.add_class("lab-controls")
        self._listener: Callable[[Question], None] | None = None
        self._is_held = False
        self._mark_taken_cards()
        self.question = self._read()
        self.remarks = self._messages("_remark")
        self._watch_parts()

    def listen(self, listener: Callable[[Question], None]) -> None:
        """Call this with each new question."""
        self._listener = listener
        for control in self.controls.values():
            control.observe(self._on_change, "value")

    def worth_keeping(self) -> dict[str, Any]:
        """The values that are the user's work: neither the tab, nor anything secret."""
        return {
            name: _kept(control)
            for name, control in self.controls.items()
            if not isinstance(control, Tabs | ui.Password)
        }

    def restore(self, values: Mapping[str, Any]) -> list[str]:
        """Set many controls, and ask once. Returns the labels of any that refuse their value."""
        refused = []
        with self._held():
            for box in _boxes(self):
                box._make_way()
            for name in filter(values.__contains__, self.worth_keeping()):
                control = self.controls[name]
                try:
                    setattr(control, _kept_trait(control), values[name])
                except (InputError, traitlets.TraitError):
                    refused.append(getattr(control, "description", "") or name)
        self._on_change()
        return refused

    @contextmanager
    def _held(self) -> Iterator[None]:
        """Change controls without asking about each change."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False

    def _on_change(self, _change: object = None) -> None:
        if self._is_held:
            return
        with self._held():
            self._mark_taken_cards()
        self._watch_parts()
        self.remarks = self._messages("_remark")
        question = self._read()
        if self._listener and not question.repeats(self.question):
            self.question = question
            self._listener(question)

    def _read(self) -> Question:
        values = {name: control.value for name, control in self.controls.items()}
        errors, prompts = self._messages("error"), self._messages("_prompt")
        return Question(
            values,
            error=errors[0] if errors else "",
            prompt=prompts[0] if prompts else "",
            must_wait=any(box._must_be_whole for box in _boxes(self) if box._prompt),
        )

    def _parts(self) -> list[ui.Widget]:
        """The controls, and any boxes within them."""
        return list(dict.fromkeys([*self.controls.values(), *_boxes(self)]))

    def _messages(self, sort: str) -> list[str]:
        """The messages of this sort, each after its control's label."""
        said = [(part, getattr(part, sort, "")) for part in self._parts()]
        return [_labelled(part, message) for part, message in said if message]

    def _pickers(self) -> list[CardPicker]:
        return [control for control in self.controls.values() if isinstance(control, CardPicker)]

    def _mark_taken_cards(self) -> None:
        """Tell each control that holds cards which ones the other pickers have."""
        pickers = self._pickers()
        for control in self.controls.values():
            if hasattr(control, "taken"):
                others = [picker for picker in pickers if picker is not control]
                control.taken = sorted({card for other in others for card in other.value.split()})

    def _watch_parts(self) -> None:
        """Players come and go, so this is done after each change. traitlets ignores a repeat."""
        for part in self._parts():
            part.observe(self._on_change, list(filter(part.has_trait, _MESSAGES)))
        for box in _boxes(self):
            box.observe(self._fold_the_rest, "expanded")

    def _fold_the_rest(self, change: Any) -> None:
        """One grid and one deck are open at a time, so that the controls fit a small screen."""
        opened = change.owner
        if not opened.expanded:
            return
        for control in _boxes(self):
            is_alike = isinstance(control, CardPicker) == isinstance(opened, CardPicker)
            if is_alike and control is not opened:
                control.expanded = False


def _kept_trait(control: ui.Widget) -> str:
    """A menu is kept by its option's label, since its values may be anything."""
    return "label" if control.has_trait("label") else "value"


def _kept(control: ui.Widget) -> Any:
    if isinstance(control, CardPicker):
        return control._kept
    return getattr(control, _kept_trait(control))


def _labelled(control: ui.Widget, message: str) -> str:
    return f"{control.description}: {message}" if control.description else message


def _boxes(box: ui.Box) -> Iterator[Edited]:
    for child in box.children:
        if isinstance(child, Edited):
            yield child
        elif isinstance(child, ui.Box):
            yield from _boxes(child)


def _read_controls(controls: Any) -> dict[str, ui.Widget]:
    """Widgets that have a value, by name: from a dict, or from its items."""
    wanted = "a dict with a widget for each of the recipe's arguments"
    pairs = controls.items() if isinstance(controls, Mapping) else controls
    if not has_items(pairs):
        raise InputError(f"controls must be {wanted}, not {brief(controls)}")
    read = {}
    for count, pair in enumerate(pairs, 1):
        if count > _MOST_CONTROLS:
            raise InputError(f"controls may hold at most {_MOST_CONTROLS:,} widgets")
        match pair:
            case (str() as name, ui.Widget(value=_) as control):
                read[name] = control
            case _:
                raise InputError(f"controls must be {wanted}, and it holds {brief(pair)}")
    return read
