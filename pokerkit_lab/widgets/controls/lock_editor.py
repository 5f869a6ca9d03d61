"""A range that holds a decision fixed once it is edited."""

from collections import defaultdict
from collections.abc import Callable

import ipywidgets as ui
import traitlets

from ...errors import InputError
from ...ranges import Range
from .edits import Edit, History, State
from .ranges import RangeEditor, showing


class _Tick(ui.Widget):  # type: ignore[misc]
    """Whether the editor is locked, as a control for a program to set. The editor draws it."""

    value = traitlets.Bool()


class LockEditor(RangeEditor):
    """`lock` is what `lock_of` made of the range, or None while the decision is free.

    Typed text locks nothing until it is entered, since "77" may be the start of "77+, KQs".
    A range that a program sets locks too. The editor may take turns between several decisions, each
    with an undo of its own.
    """

    _undone = ("lock", "_is_own", *RangeEditor._undone)

    lock = traitlets.Any()
    color = traitlets.Unicode().tag(sync=True)  # of the action that is painted, if it has one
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
        self._decision: object = None
        self._histories: dict[object, History] = defaultdict(History)
        self._own: dict[object, State] = {}  # what the user made of the decisions not on show
        super().__init__(description=description, expanded=expanded)
        self._tick_label = tick_label
        self._kind = ""  # it is remembered with its explorer
        self.tick.observe(self._on_tick, "value")

    def follow(self, decision: object, hands: Range, lock: object) -> None:
        """Show a decision's hands; or the user's own text for it, if that made the same lock."""
        if self._is_own and decision == self._decision and lock == self.lock:
            return  # since the user may be typing
        if self._is_own:
            self._own[self._decision] = self._snapshot()
        self._decision = decision
        self._history = self._histories[decision]
        own = self._own.pop(decision, None)
        if own and own["lock"] != lock:
            self._history.note(own)
            own = None
        self._start_from(own or self._given(hands) | {"lock": lock, "_is_own": False})

    def release(self) -> None:
        """Give up the lock and the text, as emptying the box does."""
        self._change({"text": "", "stage": "enter"})

    def _make_way(self) -> None:
        super()._make_way()
        self._own = {decision: own for decision, own in self._own.items() if not own["error"]}

    def _give(self, state: State) -> None:
        is_first = self.value is None  # the empty range that it is made with
        super()._give(state if is_first else self._locking(state))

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
            self._start_from(self._edited({"is_locked": self.tick.value}))
            self._show_lock()

    @traitlets.observe("lock")
    def _show_lock(self, _change: object = None) -> None:
        self._is_locked = self.lock is not None
        self.tick.value = self._is_locked
