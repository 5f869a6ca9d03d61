"""The frame that every explorer shares: controls, an answer that follows them, and two buttons."""

import base64
import itertools
import threading
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import ipywidgets as ui
import traitlets
from matplotlib.figure import Figure

from .._core import files, runtime
from ..errors import DataError, InputError
from ..plots import canvas, saving
from ..plots.sizing import SIZES
from .base import asset, script
from .cards import CardPicker
from .recipe import as_cell

BUSY_SECONDS = 0.2  # work that ends sooner shows no mark
_DRAWING = threading.Lock()  # matplotlib's fonts and caches are not safe under two threads


class _Answer(NamedTuple):
    values: dict[str, Any]
    result: Any = None
    figure: Figure | None = None
    png: bytes = b""
    error: str = ""


class _OvertakenError(Exception):
    """The controls changed while an answer was being worked out."""


class _CodeBox(anywidget.AnyWidget):
    """Shows code, and puts it on the clipboard when told to."""

    _esm, _css = script("code.js"), asset("widgets.css")
    code = traitlets.Unicode().tag(sync=True)


class Explorer(ui.VBox):  # type: ignore[misc]
    """Calls `recipe` with the controls' values whenever one changes, and shows what it returns and draws.

    `controls` maps the recipe's argument names to widgets. The recipe draws one figure with `lab.plots`, and may
    return text or a table. `name` is what "Export" calls its files, in `folder`. `then` hears of each result.
    """

    def __init__(
        self,
        recipe: Callable[..., Any],
        controls: Mapping[str, ui.Widget],
        *,
        name: str = "explorer",
        folder: str | Path = "figures",
        then: Callable[[Any], object] | None = None,
    ) -> None:
        self.controls, self.name, self.folder = dict(controls), name, folder
        self._recipe, self._then = recipe, then
        self._lock, self._idle = threading.RLock(), threading.Event()
        self._asked, self._answer = 0, _Answer({})
        self._status, self._summary, self._code_box = ui.HTML(), ui.HTML(), _CodeBox()
        self._image = ui.Image(layout={"max_width": "100%", "align_self": "flex-start", "object_fit": "contain"})
        self._buttons = [ui.Button(description="Copy as code"), ui.Button(description="Export")]
        self.size = ui.Dropdown(
            options=[("as shown", ""), *((f"for a {n}", n) for n in SIZES)], layout={"width": "130px"}
        )
        self._buttons[0].on_click(self._copy)
        self._buttons[1].on_click(self._export)
        # Controls that are given together go on one row, until their sort changes.
        sorts = itertools.groupby(self.controls.values(), lambda c: (isinstance(c, ui.Box), hasattr(c, "taken")))
        rows = [ui.Box(list(row), layout={"flex_flow": "row wrap", "align_items": "flex-start"}) for _, row in sorts]
        bar = ui.HBox([*self._buttons, self.size, self._status], layout={"flex_flow": "row wrap"})
        super().__init__([*rows, bar, self._code_box, self._summary, self._image])
        self.add_class("lab-explorer")
        self._mark_taken_cards()
        self._show(self._work_out(self._values()))
        self._idle.set()
        for control in self.controls.values():
            control.observe(self._ask, [trait for trait in ("value", "error") if control.has_trait(trait)])

    @property
    def result(self) -> Any:
        """What the recipe returned for the answer on screen."""
        return self._answer.result

    @property
    def figure(self) -> Figure | None:
        """The figure on screen."""
        return self._answer.figure

    @property
    def error(self) -> str:
        """The error on screen, or an empty string."""
        return self._answer.error

    @property
    def code(self) -> str:
        """A cell that reproduces what is on screen."""
        return as_cell(self._recipe, self._answer.values, prints=isinstance(self.result, str))

    def wait(self, timeout: float | None = None) -> bool:
        """Block until the answer on screen is that of the controls. False if `timeout` seconds pass first."""
        return self._idle.wait(timeout)

    def export(self) -> list[Path]:
        """Save the figure on screen under the first name that is free."""
        if (figure := self.figure) is None:
            raise InputError("there is no figure to export")
        names = (self.name + f"-{number}" * (number > 1) for number in itertools.count(1))
        paths = (files.expanded(self.folder) / name for name in names)
        free = next(path for path in paths if not any(map(Path.exists, saving.paths_for(path))))
        with _DRAWING:
            return saving.export(figure, free, size=self.size.value or None)

    def _values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def _mark_taken_cards(self) -> None:
        pickers = [control for control in self.controls.values() if isinstance(control, CardPicker)]
        for control in self.controls.values():
            if hasattr(control, "taken"):
                control.taken = sorted(
                    {card for other in pickers if other is not control for card in other.value.split()}
                )

    def _ask(self, _change: object) -> None:
        self._mark_taken_cards()
        with self._lock:
            self._asked += 1
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        """Answer the newest question until no newer one has come. One thread does it, so answers cannot cross."""

        def listen(label: str, share: float) -> None:
            if asked != self._asked:
                raise _OvertakenError
            if mark.finished.is_set():
                self._say_busy(f"{label}: {share:.0%}")

        runtime.listener.set(listen)
        mark = threading.Timer(BUSY_SECONDS, self._say_busy)
        mark.start()
        while True:
            asked = self._asked
            answer = self._work_out(self._values())
            with self._lock:
                if asked == self._asked:
                    mark.cancel()
                    try:
                        self._show(answer)
                    finally:
                        self._idle.set()
                    return

    def _work_out(self, values: dict[str, Any]) -> _Answer:
        for control in self.controls.values():
            if getattr(control, "error", ""):
                return _Answer(values, error=f"{control.description}: {control.error}")
        try:
            with canvas.detached() as figures:
                result = self._recipe(**values)
            with _DRAWING:
                return _Answer(values, result, *((figures[-1], saving.preview(figures[-1])) if figures else ()))
        except (InputError, DataError) as error:
            return _Answer(values, error=str(error))
        except Exception as error:  # a thread's traceback would reach nobody
            return _Answer(values, error=f"Something went wrong ({type(error).__name__}: {error})")

    def _say_busy(self, doing: str = "Working") -> None:
        with self._lock:
            if not self._idle.is_set():
                self._status.value = f'<span class="lab-busy" role="status">{escape(doing)}…</span>'
                self.add_class("lab-stale")

    def _show(self, answer: _Answer) -> None:
        self._answer, result = answer, answer.result
        if answer.error:
            self._summary.value = f'<div class="lab-error" role="alert">{escape(answer.error)}</div>'
        elif hasattr(result, "_repr_html_"):
            self._summary.value = f'<div class="jp-RenderedHTMLCommon lab-result">{result._repr_html_()}</div>'
        else:
            self._summary.value = "" if result is None else f'<div class="lab-text">{escape(str(result))}</div>'
        if answer.png:
            self._image.value = answer.png
        self._image.layout.display = None if answer.png else "none"
        self._buttons[0].disabled, self._buttons[1].disabled = bool(answer.error), not answer.png
        self._status.value = self._code_box.code = ""
        self.remove_class("lab-stale")
        if self._then:
            self._then(result)

    def _copy(self, _button: object) -> None:
        self._code_box.code = self.code
        self._code_box.send({"copy": self.code})

    def _export(self, _button: object) -> None:
        try:
            first, *others = self.export()
            self._status.value = escape(f"Saved {first}, with {', '.join(path.suffix for path in others)}")
        except InputError as error:
            self._status.value = f'<span class="lab-error" role="alert">{escape(str(error))}</span>'

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """With a picture, for readers who have no kernel."""
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options)
        picture = {"image/png": base64.b64encode(self._answer.png).decode()} if self._answer.png else {}
        return bundle | picture | {"text/plain": f"The {self.name} explorer: run this cell to use it"}
