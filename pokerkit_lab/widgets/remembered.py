"""Keeping what the user has set, in their browser, where it outlives the page and the kernel.

The page stores a widget's `_state` whenever it changes, and offers stored ones back. Nothing is
restored until the user asks. `static/memory/store.js` has the stored format.
"""

import hashlib
import json
import math
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import anywidget
import traitlets

from ..ranges import Range
from .base import script

_LONGEST_TEXT = 100_000  # characters; a few longer ones would fill the browser's storage


class Remembered(anywidget.AnyWidget):
    """A widget whose page stores its state."""

    _kind = traitlets.Unicode().tag(sync=True)  # states of one kind fit each other; "" stores none
    _origin = traitlets.Unicode().tag(sync=True)  # the same whenever the same cell is run
    _state = traitlets.Unicode().tag(sync=True)  # JSON

    def _remember_as(self, kind: str, values: Mapping[str, Any]) -> None:
        """Begin, from the values that the cell gave."""
        self._remember(values)
        notebook = os.environ.get("JPY_SESSION_NAME", "")  # its path, as Jupyter's server sets it
        self._origin = hashlib.sha256(json.dumps([notebook, self._state]).encode()).hexdigest()
        self._kind = kind

    def _remember(self, values: Mapping[str, Any]) -> None:
        """Note new values, leaving out any that cannot be stored."""
        state = {}
        for name, value in values.items():
            if isinstance(value, str) and len(value) > _LONGEST_TEXT:
                continue
            with suppress(TypeError):
                state[name] = as_plain_data(value)
        self._state = json.dumps(state)


class Memory(Remembered):
    """The button that offers an explorer's earlier set-ups back. It sends the one to `restore`."""

    _esm = script("memory/button.js")


def as_plain_data(value: Any) -> Any:
    """A control's value as JSON and Python both write it, with a range as its text."""
    match value:
        case Range():
            return str(value)
        case str() | int() | None:
            return value
        case float() if math.isfinite(value):
            return int(value) if value.is_integer() else value
        case list() | tuple():
            return [as_plain_data(item) for item in value]
        case dict() if all(isinstance(key, str) for key in value):
            return {key: as_plain_data(item) for key, item in value.items()}
    raise TypeError(f"a {type(value).__name__} is not plain data")
