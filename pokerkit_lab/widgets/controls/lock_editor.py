"""A range that holds a decision fixed once it is edited."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import ipywidgets as ui
import traitlets

from ...errors import InputError
from ...ranges import Range
from .edits import Edit, History, State
from .ranges import RangeEditor


class LockEditor(RangeEditor):
    """`lock` is what `lock_of` made of the range, or None while the decision is free.

    The box `tick` shows which, and changes it. Typed text locks nothing until it is entered, since
    "77" may be the start of "77+, KQs". The editor may take turns between several *subjects*.
    """

    _undone = ("lock", "_is_own", *RangeEditor._undone)

    lock = traitlets.Any()
    _is_own = traitlets.Bool()  # whether the box holds the user's work, which no solution replaces

    def __init__(
        self,
        description: str,
        tick: str,
        *,
        lock_of: Callable[[Range], object] = lambda hands: hands,
        expanded: bool = False,
    ) -> None:
        self.tick = ui.Checkbox(description=tick, indent=False).add_class("lab-wide")
        self._lock_of = lock_of
        self._subject: object = None
        self._last_states: dict[object, State] = {}  # by subject
        self._histories: dict[object, History] = defaultdict(History)
        super().__init__(description=description, expanded=expanded)
        self._forget()
        self.follow("", Range(), None)
        self.tick.observe(self._on_tick, "value")

    def follow(self, subject: object, hands: Range, lock: object) -> None:
        """Show a subject's hands; or the user's own text for it, if that made the same lock."""
        self._last_states[self._subject] = self._snapshot()
        last = self._last_states.get(subject, {"_is_own": False})
        is_kept = last["_is_own"] and last["lock"] == lock
        if is_kept and subject == self._subject:
            return
        self._subject = subject
        self._history = self._histories[subject]
        if last["_is_own"] and not is_kept:
            self._history.note(last)
        state = last if is_kept else super()._given(hands) | {"lock": lock, "_is_own": False}
        self._before = self._snapshot() | state
        self._become(state)

    def release(self) -> None:
        """Give up the lock and the text, as emptying the box does."""
        self._change({"text": "", "stage": "enter"})

    def _given(self, given: Any) -> State:
        return self._locking(super()._given(given))

    def _edited(self, edit: Edit) -> State:
        match edit:
            case {"is_locked": is_locked}:
                state = super()._given(self.value) if self.error else self._snapshot()
                return (
                    self._locking(state) if is_locked else state | {"lock": None, "_is_own": True}
                )
            case {"text": text, "stage": "key" | "pause"}:
                self._typed(text)  # which may refuse it
                prompt = "press Enter to lock it" if text.strip() else "press Enter to free it"
                return {"_text": text, "_prompt": prompt, "_is_own": True}
            case {"text": text} if not text.strip():
                return self._typed(text) | {"lock": None, "_is_own": False}
            case {"text": _}:
                return self._locking(super()._edited(edit))
        state = super()._edited(edit)
        return state if state["value"] == self.value else self._locking(state)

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
        self._is_idle = self.lock is None
        self.tick.value = self.lock is not None
