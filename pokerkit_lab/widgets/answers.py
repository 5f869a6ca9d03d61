"""An explorer's answer, and how a user's own function gives one."""

import base64
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from matplotlib.figure import Figure

from .._core.archive import Saveable
from ..plots import canvas, saving
from .cells import as_cell

DRAWING = threading.Lock()  # matplotlib's fonts and caches are not safe under two threads


@dataclass(frozen=True, eq=False)
class Answer:
    """The controls' values, and what the recipe made of them."""

    values: dict[str, Any]
    result: Any = None
    page: dict[str, Any] = field(default_factory=dict)  # what `static/screen/screen.js` draws
    draw: Callable[[], Figure] | None = None
    error: str = ""
    prompt: str = ""  # if the question is only half asked: what the user has yet to do
    solved: Saveable | None = None  # a draft has none

    @cached_property
    def figure(self) -> Figure | None:
        """The answer in matplotlib, which is slow enough to be drawn only when asked for."""
        with DRAWING:
            return self.draw() if self.draw else None

    @cached_property
    def picture(self) -> str:
        """The figure as a PNG in base 64, or "" if there is none."""
        figure = self.figure  # before the lock: Python 3.11's `cached_property` has one of its own
        if figure is None:
            return ""
        with DRAWING:
            return base64.b64encode(saving.preview(figure)).decode()


class OwnRecipe:
    """A user's function. It may draw anything, so the page is sent a picture."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.labels: dict[str, str] = {}  # its errors are shown as they are

    def answer(self, values: dict[str, Any], *, in_full: bool = False) -> Answer:
        with canvas.detached() as figures:
            result = self._function(**values)
        answer = Answer(values, result, draw=(lambda: figures[-1]) if figures else None)
        answer.page["picture"] = answer.picture
        if hasattr(result, "_repr_html_"):
            answer.page["html"] = result._repr_html_()
        elif result is not None:
            answer.page["text"] = str(result)
        return answer

    def unfinished(self, values: dict[str, Any]) -> None:
        """Its answers are never drafts."""

    def still_needs(self, values: dict[str, Any]) -> bool:
        """Any change makes its work useless."""
        return False

    def code(self, answer: Answer) -> str:
        return as_cell(self._function, answer.values, prints=isinstance(answer.result, str))
