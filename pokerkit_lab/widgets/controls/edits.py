"""What every control with a box shares: its text, the reading or refusal of it, and undo.

The page edits by asking, so that a slow reply can never undo a newer edit. It numbers its edits,
and keeps sending those that are not yet applied. The kernel applies each once, in order, and says
how far it has got. Until it has caught up, the page shows its own.

An edit with `text` has a `stage`: "key" while it is being typed, "pause" when the typing has
stopped, and "enter" when the user has pressed Enter or left the box. Edits with the same `step`,
such as the keys of one range or the hands of one stroke, are undone together.
"""

from collections import deque
from typing import Any

import anywidget
import traitlets

from ...errors import InputError
from ..base import style_sheet
from ..stills import display_with_still

Edit = dict[str, Any]
State = dict[str, Any]  # some of a control's traits, by name

_MOST_UNDOS = 200
_NO_MESSAGE = {"error": "", "_prompt": "", "_remark": "", "_reading": ""}


class History:
    """The states that undo and redo lead to, the nearest last."""

    def __init__(self) -> None:
        self.past: deque[State] = deque(maxlen=_MOST_UNDOS)
        self.future: deque[State] = deque()

    def note(self, state: State) -> None:
        """Keep the state that a step began with, once."""
        if not self.past or self.past[-1] is not state:
            self.past.append(state)
            self.future.clear()


class GivenValue(traitlets.Any):
    """What a program assigns is read, and replaces any text that was refused."""

    def __set__(self, control: Any, given: Any) -> None:
        control._give(control._given(given))


class Edited(anywidget.AnyWidget):
    """A labelled box of text, maybe over a body that unfolds.

    While its text is refused, `value` is what it was before the typing began.
    """

    _css = style_sheet("controls.css")
    _too_long = "the paste is over the 10 MiB that Jupyter can send"
    # In the order in which observers hear of them.
    _undone: tuple[str, ...] = ("value", *_NO_MESSAGE, "_text")

    value = GivenValue()
    description = traitlets.Unicode().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    expanded = traitlets.Bool().tag(sync=True)
    _text = traitlets.Unicode().tag(sync=True)  # what the box holds
    _reading = traitlets.Unicode().tag(sync=True)  # what the text means, unless that is plain
    _remark = traitlets.Unicode().tag(sync=True)  # a warning that does not stop the answer
    _prompt = traitlets.Unicode().tag(sync=True)  # what the user has yet to do
    _can_undo = traitlets.Bool().tag(sync=True)
    _can_redo = traitlets.Bool().tag(sync=True)
    _edits = traitlets.List(traitlets.Dict()).tag(sync=True, echo_update=False)
    _applied = traitlets.Int(0).tag(sync=True)  # the number of the last edit that was applied

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._must_be_whole = True  # whether there is no point in answering while it prompts
        self._history = History()
        self._step: object = None
        self._before = self._snapshot()  # the state before the present step
        self.on_msg(lambda _widget, message, _buffers: self._apply_all(message["edits"]))

    def _given(self, given: Any) -> State:
        """The state that shows a program's value. It raises an `InputError` for a bad one."""
        raise NotImplementedError

    def _typed(self, text: str) -> State:
        """The same for text in the box."""
        raise NotImplementedError

    def _edited(self, edit: Edit) -> State:
        """The same for any edit."""
        if "too_long" in edit:
            raise InputError(self._too_long)
        if "cancel" in edit:
            return self._before
        return self._typed(edit["text"])

    def _refused(self, edit: Edit, error: InputError) -> State:
        """The state after an edit that cannot be read. Half a word is no fault until a pause."""
        typed = {"_text": edit.get("text", self._text)}
        if edit.get("stage") == "key":
            return self._snapshot() | typed
        return self._before | _NO_MESSAGE | typed | {"error": str(error)}

    def _snapshot(self) -> State:
        return {name: getattr(self, name) for name in self._undone}

    def _become(self, state: State) -> None:
        """Take on a state, with no message but its own. Nobody sees it while it is half made."""
        state = _NO_MESSAGE | state
        with self.hold_sync(), self.hold_trait_notifications():
            for name in filter(state.__contains__, self._undone):
                self.set_trait(name, state[name])
            self._can_undo = bool(self._history.past)
            self._can_redo = bool(self._history.future)

    def _give(self, state: State) -> None:
        """Take a program's value. If it is no change, any text that was typed for it stays."""
        if state["value"] != self.value or self.error or self._prompt:
            self._start_from(state)

    def _start_from(self, state: State) -> None:
        """Take on a state that is no edit. Typing that is under way now falls back on it."""
        self._before = self._snapshot() | _NO_MESSAGE | state
        self._become(state)

    def _make_way(self) -> None:
        """Before a set-up is restored: leave this state to undo, and give up any refused text."""
        self._history.note(self._snapshot())
        self._become(self._given(self.value) if self.error else self._snapshot())

    @traitlets.observe("_edits")
    def _on_edits(self, _change: object) -> None:
        self._apply_all(self._edits)

    def _apply_all(self, edits: list[Edit]) -> None:
        with self.hold_sync(), self.hold_trait_notifications():
            for edit in edits:
                if edit["number"] > self._applied:
                    self._applied = edit["number"]
                    self._apply(edit)

    def _apply(self, edit: Edit) -> None:
        if "undo" in edit:
            self._travel(self._history.past, self._history.future)
        elif "redo" in edit:
            self._travel(self._history.future, self._history.past)
        else:
            self._change(edit)

    def _change(self, edit: Edit) -> None:
        """Make an edit that can be undone."""
        step = edit.get("step")
        if step is None or step != self._step:
            self._step = step
            self._before = self._snapshot()
        try:
            state = self._edited(edit)
        except InputError as error:
            state = self._refused(edit, error)
        if self._before | _NO_MESSAGE | state != self._before:
            self._history.note(self._before)
        self._become(state)

    def _travel(self, source: deque[State], destination: deque[State]) -> None:
        if source:
            destination.append(self._snapshot())
            self._become(source.pop())

    def _ipython_display_(self) -> None:
        display_with_still(self, "Run this cell to use the control.")
