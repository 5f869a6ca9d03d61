"""An explorer's controls, as one panel that asks one question at a time."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import ipywidgets as ui
import traitlets

from .._core.checks import at_most, brief
from ..errors import InputError
from .controls.boxes import ValueMenu
from .controls.edits import Edited
from .controls.locks import Locks
from .controls.pickers import CardPicker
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


class ControlPanel(ui.Box):  # type: ignore[misc]
    """Lays out the controls, keeps them in step with each other, and reads their `question`.

    `headers` go above the answer: the tabs, and the list of locks. `set_up` is the values that are
    the user's work: neither the tab, nor anything secret.
    """

    question = traitlets.Any()
    remarks = traitlets.List(traitlets.Unicode())

    def __init__(self, controls: Any) -> None:
        self.controls = _read_controls(controls)
        visible = [each for each in self.controls.values() if isinstance(each, ui.DOMWidget)]
        self.headers = [each for each in visible if isinstance(each, Tabs)]
        super().__init__(
            [each for each in visible if each not in self.headers], _dom_classes=["lab-controls"]
        )
        self.headers += [each.list for each in visible if isinstance(each, Locks)]
        self.set_up: dict[str, Any] = {}
        self._read()
        for control in self.controls.values():
            control.observe(self._read, "value")

    def restore(self, set_up: Mapping[str, Any]) -> list[str]:
        """Set many controls, and ask once. Returns the labels of any that refuse their value."""
        refused = []
        with self.hold_trait_notifications():
            for box in _boxes(self):
                box._make_way()
            for name in [name for name in self.set_up if name in set_up]:
                control = self.controls[name]
                try:
                    setattr(control, _stored_trait(control), set_up[name])
                except (InputError, traitlets.TraitError):
                    refused.append(getattr(control, "description", "") or name)
        return refused

    def _read(self, _change: object = None) -> None:
        """Players come and go, so the boxes are found anew. traitlets ignores a repeat."""
        with self.hold_trait_notifications():
            self._mark_taken_cards()
            boxes = list(_boxes(self))
            parts = list(dict.fromkeys([*self.controls.values(), *boxes]))
            for part in parts:
                part.observe(self._read, list(filter(part.has_trait, _MESSAGES)))
            for box in boxes:
                box.observe(self._fold_the_rest, "expanded")
            # Half a board could pass for an earlier street, so the last whole one stays stored.
            unfinished = [box for box in boxes if box._prompt and box._must_be_whole]
            self.set_up |= {
                name: getattr(control, _stored_trait(control))
                for name, control in self.controls.items()
                if not isinstance(control, Tabs | ui.Password) and control not in unfinished
            }
            self.remarks = list(_messages(parts, "_remark"))
            self.question = Question(
                {name: control.value for name, control in self.controls.items()},
                error=next(_messages(parts, "error"), ""),
                prompt=next(_messages(parts, "_prompt"), ""),
                must_wait=bool(unfinished),
            )

    def _mark_taken_cards(self) -> None:
        """Tell each control that holds cards which ones the other pickers have."""
        pickers = [each for each in self.controls.values() if isinstance(each, CardPicker)]
        for control in self.controls.values():
            if hasattr(control, "taken"):
                others = [picker for picker in pickers if picker is not control]
                control.taken = sorted({card for other in others for card in other.value.split()})

    def _fold_the_rest(self, change: Any) -> None:
        """One grid and one deck are open at a time, so that the controls fit a small screen."""
        for box in _boxes(self):
            is_alike = isinstance(box, CardPicker) == isinstance(change.owner, CardPicker)
            if change.new and is_alike and box is not change.owner:
                box.expanded = False


def _stored_trait(control: ui.Widget) -> str:
    """A menu is stored by its option's label, since its values may be anything."""
    return "label" if control.has_trait("label") and not isinstance(control, ValueMenu) else "value"


def _messages(parts: list[ui.Widget], sort: str) -> Iterator[str]:
    """The messages of this sort, each after its control's label."""
    for part in parts:
        if message := getattr(part, sort, ""):
            yield f"{part.description}: {message}" if part.description else message


def _boxes(box: ui.Box) -> Iterator[Edited]:
    for child in box.children:
        if isinstance(child, Edited):
            yield child
        elif isinstance(child, ui.Box):
            yield from _boxes(child)


def _read_controls(controls: Any) -> dict[str, ui.Widget]:
    """Widgets that have a value, by name."""
    wanted = "a dict with a widget for each of the recipe's arguments"
    if not isinstance(controls, Mapping):
        raise InputError(f"controls must be {wanted}, not {brief(controls)}")
    too_many = f"controls may hold at most {_MOST_CONTROLS:,} widgets"
    for name, control in at_most(_MOST_CONTROLS, controls.items(), too_many):
        has_a_value = isinstance(control, ui.Widget) and hasattr(control, "value")
        if not isinstance(name, str) or not has_a_value:
            raise InputError(f"controls must be {wanted}, and it holds {brief((name, control))}")
    return dict(controls)
