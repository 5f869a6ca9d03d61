"""A range that holds a decision fixed once it is edited."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import ipywidgets as ui
import traitlets

from ...errors import InputError
from ...ranges import Range
from .edits import Edit, History, State
from .ranges import RangeEditor, showing


@dataclass
class _Subject:
    """What the editor keeps of one decision while it shows another."""

    history: History = field(default_factory=History)
    own: State | None = None  # what the user made of it, if anything


class _Tick(ui.Widget):  # type: ignore[misc]
    """Whether the editor is locked, as a control for a program to set. The editor draws it."""

    value = traitlets.Bool()


class LockEditor(RangeEditor):
    """`lock` is what `lock_of` made of the range, or None while the decision is free.

    Typed text locks nothing until it is entered, since "77" may be the start of "77+, KQs".
    The editor may take turns between several decisions, each with an undo of its own.
    """

    _undone = ("lock", "_is_own", *RangeEditor._undone)

    lock = traitlets.Any()
    _is_own = traitlets.Bool()  # whether the box holds the user's work, which no solution replaces
    _is_locked = traitlets.Bool().tag(sync=True)
    _tick_label = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        description: str,
        tick_label: str,
        *,
        lock_of: Callable[[Range], object] = lambda hands: hands,
        expanded: bool = False,
    ) -> None:
        self.tick = _Tick()
        self._lock_of = lock_of
        self._subjects: dict[object, _Subject] = defaultdict(_Subject)
        self._subject = _Subject()
        super().__init__(description=description, expanded=expanded)
        self._tick_label = tick_label
        self._forget()
        self.tick.observe(self._on_tick, "value")

    def follow(self, decision: object, hands: Range | str, lock: object) -> None:
        """Show a decision's hands; or the user's own text for it, if that made the same lock."""
        self._subject.own = self._snapshot() if self._is_own else None
        subject = self._subjects[decision]
        if subject.own and subject.own["lock"] != lock:
            subject.history.note(subject.own)
            subject.own = None
        if subject.own and subject is self._subject:
            return  # since the user may be typing
        self._subject = subject
        self._history = subject.history
        self._start_from(subject.own or self._given(hands) | {"lock": lock, "_is_own": False})

    def release(self) -> None:
        """Give up the lock and the text, as emptying the box does."""
        self._change({"text": "", "stage": "enter"})

    def _make_way(self) -> None:
        super()._make_way()
        for subject in self._subjects.values():
            if subject.own and subject.own["error"]:
                subject.own = None

    def _give(self, state: State) -> None:
        super()._give(self._locking(state))

    def _edited(self, edit: Edit) -> State:
        match edit:
            case {"is_locked": True}:
                return self._snapshot() if self.error else self._locking(self._snapshot())
            case {"is_locked": False}:
                state = showing(self.value) if self.error else self._snapshot()
                return state | {"lock": None, "_is_own": True}
            case {"text": text, "stage": "key" | "pause"}:
                self._typed(text)  # which may refuse it
                prompt = f"press Enter to {'lock' if text.strip() else 'free'} it"
                return {"_text": text, "_prompt": prompt, "_is_own": True}
            case {"text": text} if not text.strip():
                return showing(self.value) | {"lock": None, "_is_own": False}
            case {"text": _}:
                return self._locking(super()._edited(edit))
        state = super()._edited(edit)
        is_no_edit = "cancel" in edit or state["value"] == self.value
        return state if is_no_edit else self._locking(state)

    def _refused(self, edit: Edit, error: InputError) -> State:
        return super()._refused(edit, error) | {"_is_own": True}

    def _locking(self, state: State) -> State:
        return state | {"lock": self._lock_of(state["value"]), "_is_own": True}

    def _on_tick(self, _change: object) -> None:
        if self.tick.value != (self.lock is not None):
            self._change({"is_locked": self.tick.value})
            self._show_lock()

    @traitlets.observe("lock")
    def _show_lock(self, _change: object = None) -> None:
        self._is_locked = self.lock is not None
        self.tick.value = self._is_locked
