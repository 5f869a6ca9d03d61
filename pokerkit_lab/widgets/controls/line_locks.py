"""Holding a decision of a betting tree fixed. Editing the hands that take an action locks it."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as ui
import numpy as np
import traitlets

from ..._core.arrays import Floats
from ..._core.checks import about, brief
from ...betting import Solution
from ...betting.lines import line_text, plain_action
from ...betting.locks import read_hands, with_frequency
from ...cards import parse
from ...errors import InputError
from ...ranges import Range, printer
from .line import LinePicker, read_line_text
from .locks import Locks

_DECIMALS = 3  # of a frequency

Play = dict[str, Range]  # the hands that take each action


class LineLocks(Locks):
    """A lock is a play, and a decision is the line that leads to it. The menu picks the action."""

    taken = traitlets.Any("")
    _remark = traitlets.Unicode()

    def __init__(self, locked: Mapping[Any, Any], picker: LinePicker, menu: ui.Dropdown) -> None:
        self._line = ""
        self._player = ""
        self._play: Play = {}  # at the decision on screen; empty if there is no choice
        self._gets_here = Range("random").weights > 0  # [combo]
        super().__init__("Its hands", locked, menu)
        picker.observe(self._leave, "value")
        self.editor.observe(self._name_hands_not_held, "value")
        traitlets.directional_link((self, "taken"), (self.editor, "taken"))

    def follow(self, solved: Solution, line: tuple[str, ...]) -> None:
        """Take the play at the end of a line, from a new solution."""
        player = len(line) % 2
        self._line = line_text(line)
        self._player = solved.players[player]
        self._unused = set(self.value) - set(map(line_text, solved.locked))
        self._play = {}
        if len(solved.actions(line)) > 1:
            strategy = solved.strategy(line).round(_DECIMALS)
            self._play = {action: Range(strategy[action]) for action in strategy.columns}
        reach = solved.ranges(line)[player].weights.round(_DECIMALS)
        self._gets_here = (reach if reach.any() else solved.ranges()[player].weights) > 0
        self.layout.display = None if self._play else "none"
        self._show()
        self._name_hands_not_held()

    @property
    def _decision(self) -> str:
        return self._line

    def _hands(self) -> Range:
        hands = self._play.get(self._menu.value, Range())
        return Range(self._legible(hands.weights * self._gets_here))

    def _words(self, decision: str) -> tuple[str, str]:
        """Who bets, calls or raises. The rest go without saying, unless there is nothing else."""
        name = f"After {decision}" if decision else "At the start"
        taken = [(action, hands) for action, hands in self.value[decision].items() if hands]
        plays = [f"{action} with {self._legible(hands.weights)}" for action, hands in taken]
        return name, "; ".join(reversed(plays[1:] or plays))

    def _legible(self, weights: Floats) -> str:
        return printer.to_text_given(weights, parse(self.taken))

    def _lock_of(self, hands: Range) -> Play | None:
        """The play in which these hands take the action. It fits only the player's combos."""
        if self._menu.value not in self._play or hands == self._hands():
            return self._play or None
        actions = list(self._play)
        before = np.array([each.weights for each in self._play.values()])  # [action, combo]
        is_in_range = before.any(axis=0)
        if hands and not hands.weights[is_in_range].any():
            raise InputError(f"{self._player} does not hold {brief(str(hands))} here")
        after = with_frequency(before, actions.index(self._menu.value), hands.weights)
        after[:, ~is_in_range] = 0
        return dict(zip(actions, map(Range, after.round(_DECIMALS)), strict=True))

    def _on_lock(self, change: object) -> None:
        """The next edit starts from this play, even if it is not yet solved."""
        lock = self.editor.lock
        if lock and lock != self._lock and lock.keys() == self._play.keys():
            self._play = lock
        super()._on_lock(change)

    def _name_hands_not_held(self, _change: object = None) -> None:
        missing = self.editor.value.without(self.taken).weights * ~self._gets_here
        hands = brief(self._legible(missing))
        self._remark = f"{self._player} does not hold {hands} here" if missing.any() else ""

    def _leave(self, change: Any) -> None:
        """Refused text stays with its own decision, and does not stop the answer at another."""
        if self.editor.error:
            self._line = change.new
            self._play = {}
            self.layout.display = "none"
            self._show()

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> dict[str, Play]:
        locked = proposal.value
        if not isinstance(locked, Mapping):
            wanted = "a dict from lines to ranges by action, such as {'all-in': {'call': 'TT+'}}"
            raise InputError(f"locked must be {wanted}, not {brief(locked)}")
        with about("locked"):
            return {read_line_text(line): _read_play(play) for line, play in locked.items()}


def _read_play(play: Any) -> Play:
    if isinstance(play, str):
        return {plain_action(play): Range("random")}
    if not hasattr(play, "items") or not all(isinstance(action, str) for action, _ in play.items()):
        raise InputError(f"a play is an action, or a dict by action, not {brief(play)}")
    return {plain_action(action): Range(read_hands(hands)) for action, hands in play.items()}
