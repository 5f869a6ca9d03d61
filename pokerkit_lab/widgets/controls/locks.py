"""The decisions that an explorer holds fixed: one editor for them all, and a list of them.

A lock is a part of a strategy: the hands that take each action at one decision. Push or fold has
two actions, and there it is written as the solver takes it: just the hands that go all-in.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import anywidget
import ipywidgets as ui
import numpy as np
import traitlets

from ..._core.arrays import Bools, Floats
from ..._core.checks import brief, text
from ..._views import palette
from ...cards import CARD_NAMES, parse
from ...errors import InputError
from ...game.lines import ALL_IN_NAME, plain_action
from ...game.strategy import with_frequency
from ...ranges import Range, printer
from ..base import Checked, script
from .edits import Edit, History, State
from .ranges import RangeEditor, showing

DECIMALS = 3  # of a frequency

Play = Mapping[str, Range]  # the hands that take each action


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


class SolvedDecision(NamedTuple):
    """A decision, as it was solved."""

    name: str
    play: Play  # empty if there is no choice; in push or fold, only the all-in
    player: str = ""
    is_held: Bools = Range("random").weights > 0  # [combo]: whether it gets here


class _LockList(anywidget.AnyWidget):
    """Names every lock, above the answer. Its buttons send the decisions to unlock."""

    _esm = script("controls/lock_list.js")

    locks = traitlets.List(traitlets.Dict()).tag(sync=True)


class _ActionMenu(ui.Box):  # type: ignore[misc]
    """`value` is the action last chosen. Where there is no such action, `menu` shows the last."""

    value = Checked("")
    description = "Action"
    _is_offering = False  # while true, a change in the menu is ours and not the user's

    def __init__(self) -> None:
        self.menu = ui.Dropdown(description=self.description)
        self.menu.observe(self._read_menu, "value")
        super().__init__([self.menu], _dom_classes=["lab-group"])

    def offer(self, actions: tuple[str, ...]) -> None:
        """List the actions of a decision."""
        self._is_offering = True
        self.menu.options = actions
        if actions:
            self.menu.value = self.value if self.value in actions else actions[-1]
        self.menu.layout.display = None if len(actions) > 1 else "none"
        self._is_offering = False

    def _read_menu(self, change: Any) -> None:
        if not self._is_offering:
            self.value = change.new

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> str:
        return plain_action(text("it", proposal.value))


class Locks(ui.Box):  # type: ignore[misc]
    """`value` is the locks, by decision. `read` checks a program's decision and its lock.

    The editor has the hands that take `action` at the decision that `picker` is on. Those of a free
    decision are the solver's, as a start for the user's own.
    """

    value = Checked({})
    taken = traitlets.Any(())  # the board's cards, by name
    titles = traitlets.Dict()  # what the list calls a decision, if not by its line
    _remark = traitlets.Unicode()

    def __init__(
        self, description: str, picker: ui.Widget, read: Callable[[Any, Any], tuple[str, Any]]
    ) -> None:
        self.description = description
        self.action = _ActionMenu()
        self.editor = LockEditor(description, "Lock it (an edit does too)", lock_of=self._lock_of)
        self.list = _LockList()
        self._picker = picker
        self._read = read
        super().__init__([self.editor], _dom_classes=["lab-group"])
        self.follow(lambda name: SolvedDecision(name, {}), ())
        picker.observe(self._move, "value")
        self.action.observe(self._move, "value")
        self.editor.observe(self._on_lock, ["lock", "_is_own"])
        self.editor.observe(self._name_hands_not_held, "value")
        self.list.on_msg(lambda _widget, message, _buffers: self.unlock(message["unlock"]))

    def follow(self, find: Callable[[str], SolvedDecision], fitting: Iterable[str]) -> None:
        """Take a new solution: its decision for each value of the picker, and the locks it fits."""
        self._find = find
        self._unused = set(self.value) - set(fitting)
        self._move()

    def unlock(self, decisions: list[str]) -> None:
        """Free these decisions. The editor starts again if it is on one, or if all are gone."""
        with self.hold_trait_notifications():
            self.value = {name: lock for name, lock in self.value.items() if name not in decisions}
            if self._decision.name in decisions or not self.value:
                self.editor.release()

    @property
    def _lock(self) -> Any:
        """The one in force at the editor's decision, or None."""
        return None if self._decision.name in self._unused else self.value.get(self._decision.name)

    @property
    def _play(self) -> Play:
        """What an edit starts from: a lock that names every action, even before it is solved."""
        solved = self._decision.play
        lock = {ALL_IN_NAME: self._lock} if isinstance(self._lock, Range) else self._lock
        is_whole = lock is not None and lock.keys() == solved.keys()
        return {action: lock[action] for action in solved} if is_whole else solved

    def _hands(self) -> Range:
        """What the editor shows, unless the user has typed or painted in it."""
        hands = self._play.get(self.action.menu.value, Range())
        return Range(self._legible(hands.weights * self._decision.is_held, self._decision.name))

    def _known_cards(self, decision: str) -> str:
        """The board, and any cards that are dealt on the way to a decision."""
        dealt = [step for step in decision.split(", ") if step in CARD_NAMES]
        return " ".join(dict.fromkeys([*self.taken, *dealt]))

    def _legible(self, weights: Floats, decision: str) -> str:
        return printer.to_text_given(weights, parse(self._known_cards(decision)))

    def _lock_of(self, hands: Range) -> Range | Play | None:
        """The lock in which these hands take the action. It fits only the player's combos."""
        play = self._play
        if list(play) == [ALL_IN_NAME]:
            return hands
        if not play or hands == self._hands():
            return play or None
        is_in_range = np.any([each.weights for each in self._decision.play.values()], axis=0)
        if hands and not hands.weights[is_in_range].any():
            raise InputError(f"{self._decision.player} does not hold {brief(str(hands))} here")
        before = np.array([each.weights for each in play.values()])  # [action, combo]
        after = with_frequency(before, self.action.menu.index, hands.weights) * is_in_range
        return dict(zip(play, map(Range, after.round(DECIMALS)), strict=True))

    def _words(self, decision: str) -> tuple[str, str]:
        """A lock's name, and who bets, calls or raises. Only if nobody does are the rest named."""
        lock = self.value[decision]
        if isinstance(lock, Range):
            return decision, str(lock) or "nothing"
        taken = [(action, hands) for action, hands in lock.items() if hands]
        plays = [f"{name} with {self._legible(hands.weights, decision)}" for name, hands in taken]
        name = f"After {decision}" if decision else "At the start"
        return self.titles.get(decision, name), "; ".join(reversed(plays[1:] or plays))

    @traitlets.observe("taken")
    def _mark_known_cards(self, _change: object = None) -> None:
        self.editor.taken = self._known_cards(self._decision.name)

    def _move(self, _change: object = None) -> None:
        """Go to the picker's decision at once, so that no edit lands on the last one."""
        self._decision = self._find(self._picker.value)
        self._mark_known_cards()
        self.action.offer(tuple(self._decision.play))
        # In push or fold, an all-in against another is a call.
        actions = ["call"] if " vs " in self._decision.name else self.action.menu.options
        place = self.action.menu.index or 0
        self.editor.color = palette.action_colors(actions or [ALL_IN_NAME])[place]
        self.layout.display = None if self._decision.play else "none"
        self._show()
        self._name_hands_not_held()

    @traitlets.observe("value")
    def _show(self, _change: object = None) -> None:
        self.editor.follow((self._decision.name, self.action.menu.value), self._hands(), self._lock)
        self.list.locks = [
            {"decision": name, "words": self._words(name), "isUsed": name not in self._unused}
            for name in self.value
        ]

    def _on_lock(self, _change: object) -> None:
        lock, decision = self.editor.lock, self._decision.name
        if lock != self._lock and lock != self.value.get(decision):
            self._unused.discard(decision)
            locks = self.value | {decision: lock}
            self.value = {name: each for name, each in locks.items() if each is not None}
        self._show()

    def _name_hands_not_held(self, _change: object = None) -> None:
        missing = self.editor.value.without(self.editor.taken).weights * ~self._decision.is_held
        hands = brief(self._legible(missing, self._decision.name))
        self._remark = (
            f"{self._decision.player} does not hold {hands} here" if missing.any() else ""
        )

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> dict[str, Any]:
        locked = {} if proposal.value is None else proposal.value
        if not isinstance(locked, Mapping):
            raise InputError(
                f"it must be a dict with a lock for each decision, not {brief(locked)}"
            )
        locks = dict(self._read(decision, lock) for decision, lock in locked.items())
        if len(locks) < len(locked):
            raise InputError("two keys name the same decision; keep one")
        return locks
