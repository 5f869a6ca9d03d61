"""The frame that every explorer shares: controls, an answer that follows them, and two buttons.

Each change of a control is a question, and questions are numbered. A background thread runs the
recipe, and shows its answer only if no newer question has come; otherwise it starts again. There
is at most one such thread for each explorer, so answers cannot cross.
"""

import base64
import itertools
import math
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import ipywidgets as ui
import traitlets
from matplotlib.figure import Figure

from .._core import files, runtime
from .._core.checks import about, brief, has_items, is_within, text
from ..errors import DataError, InputError
from ..plots import canvas, saving
from ..plots.sizing import SIZES
from .base import script, style_sheet
from .cards import CardPicker
from .fields import css_display
from .recipe import as_cell

BUSY_SECONDS = 0.2  # work that ends sooner shows no mark
_DRAWING = threading.Lock()  # matplotlib's fonts and caches are not safe under two threads
_MOST_CONTROLS = 1000


class _Answer(NamedTuple):
    """The controls' values, and what the recipe made of them."""

    values: dict[str, Any]
    result: Any = None
    figure: Figure | None = None
    png: bytes = b""
    error: str = ""


class _OvertakenError(Exception):
    """The controls changed while an answer was being worked out."""


class _CodeBox(anywidget.AnyWidget):
    """Shows code, and puts it on the clipboard when told to."""

    _esm = script("code.js")
    _css = style_sheet()
    code = traitlets.Unicode().tag(sync=True)


class Explorer(ui.VBox):  # type: ignore[misc]
    """Calls a function whenever one of its controls changes, and shows what it returns and draws.

    Parameters
    ----------
    recipe
        The function, which is given the controls' values as keywords. It draws one figure with
        `lab.plots`, and may return text or a table.
    controls
        A widget for each of the recipe's arguments, by the argument's name: at most 1,000.
    name
        What "Export" calls its files.
    folder
        Where "Export" puts them.
    then
        A function that is called with each result as it is shown, or with None after an error.

    Attributes
    ----------
    controls
        The widgets, by name. Setting the `value` of one asks for a new answer.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> def count(hands):
    ...     lab.plots.range_grid(hands)
    ...     return f"{hands.combos:g} combos"
    >>> explorer = Explorer(count, {"hands": lab.widgets.RangeEditor("QQ+, AK")})
    >>> explorer.result
    '34 combos'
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
        if not callable(recipe):
            raise InputError(f"recipe must be a function, not {brief(recipe)}")
        _check_callback("then", then)
        with about("folder"):
            files.expanded(folder)  # so that a bad one is refused now, and not at the first export
        self.controls = _read_controls(controls)
        self.name = text("name", name)
        self.folder = folder
        self._recipe = recipe
        self._then = then

        self._lock = threading.RLock()  # held to ask a question, or to show progress or an answer
        self._idle = threading.Event()  # set while no thread is at work
        self._newest_question = 0
        self._answer = _Answer({})

        super().__init__(self._make_children())
        self.add_class("lab-explorer")

        self._mark_taken_cards()
        self._show(self._work_out(self._values()))
        self._idle.set()
        for control in self.controls.values():
            watched = [trait for trait in ("value", "error") if control.has_trait(trait)]
            control.observe(self._ask, watched)

    def _make_children(self) -> list[ui.Widget]:
        """Everything on the screen, from top to bottom."""
        self._copy_button = ui.Button(description="Copy as code")
        self._copy_button.on_click(self._on_copy)
        self._export_button = ui.Button(description="Export")
        self._export_button.on_click(self._on_export)
        sizes = [("as shown", "")] + [(f"for a {size}", size) for size in SIZES]
        self.size = ui.Dropdown(options=sizes, layout={"width": "130px"})
        self._status = ui.HTML()
        tools = [self._copy_button, self._export_button, self.size, self._status]
        toolbar = ui.HBox(tools, layout={"flex_flow": "row wrap"})

        self._code_box = _CodeBox()
        self._summary = ui.HTML()
        fitted = {"max_width": "100%", "align_self": "flex-start", "object_fit": "contain"}
        self._image = ui.Image(layout=fitted)
        rows = _in_rows(self.controls.values())
        return [*rows, toolbar, self._code_box, self._summary, self._image]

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
        """Block until the answer on screen is that of the controls.

        Parameters
        ----------
        timeout
            The longest to wait, in seconds. By default there is no limit.

        Returns
        -------
        True, or False if the time ran out first.

        Examples
        --------
        >>> from pokerkit_lab.widgets import RangeEditor
        >>> explorer = Explorer(lambda hands: len(hands), {"hands": RangeEditor("AA")})
        >>> explorer.controls["hands"].value = "AK"
        >>> explorer.wait()
        True
        >>> explorer.result
        16
        """
        if timeout is None or is_within(timeout, threading.TIMEOUT_MAX, math.inf):
            return self._idle.wait()
        if not is_within(timeout, -math.inf, math.inf):
            raise InputError(f"timeout must be a number of seconds, or None, not {brief(timeout)}")
        seconds = float(timeout) if timeout > 0 else 0
        return self._idle.wait(seconds)

    def export(self) -> list[Path]:
        """Save the figure on screen in `folder`, under the first name that is free.

        The names tried are `name`, `name-2`, `name-3` and so on. The size is that in the menu.

        Returns
        -------
        The paths of the SVG, PDF, PNG and CSV files.

        Examples
        --------
        >>> import tempfile
        >>> import ipywidgets
        >>> import pokerkit_lab as lab
        >>> def draw(bet):
        ...     lab.plots.axes(size=(3, 2)).bar(["pot", "bet"], [100, bet])
        >>> controls = {"bet": ipywidgets.IntSlider(75)}
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     paths = Explorer(draw, controls, name="bet", folder=folder).export()
        >>> [path.name for path in paths]
        ['bet.svg', 'bet.pdf', 'bet.png', 'bet.csv']
        """
        figure = self.figure
        if figure is None:
            raise InputError("there is no figure to export")
        path = _free_path(files.expanded(self.folder), self.name)
        with _DRAWING:
            return saving.export(figure, path, size=self.size.value or None)

    def _values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def _mark_taken_cards(self) -> None:
        """Tell each control that holds cards which ones the other pickers have."""
        pickers = [control for control in self.controls.values() if isinstance(control, CardPicker)]
        for control in self.controls.values():
            if hasattr(control, "taken"):
                others = [picker for picker in pickers if picker is not control]
                control.taken = sorted({card for other in others for card in other.value.split()})

    def _ask(self, _change: object) -> None:
        """Note a new question, and start a thread to answer it unless one is at work."""
        self._mark_taken_cards()
        with self._lock:
            self._newest_question += 1
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        """Answer the newest question, again and again until no newer one has come meanwhile."""

        def on_progress(label: str, share: float) -> None:
            if question != self._newest_question:
                raise _OvertakenError  # which ends the recipe; its answer is then dropped
            if busy_timer.finished.is_set():
                self._say_busy(f"{label}: {share:.0%}")

        runtime.listener.set(on_progress)
        busy_timer = threading.Timer(BUSY_SECONDS, self._say_busy)
        busy_timer.start()
        while True:
            question = self._newest_question
            answer = self._work_out(self._values())
            with self._lock:
                if question == self._newest_question:
                    busy_timer.cancel()
                    try:
                        self._show(answer)
                    finally:
                        self._idle.set()
                    return

    def _work_out(self, values: dict[str, Any]) -> _Answer:
        """Run the recipe and render its figure. Any failure becomes the answer's error."""
        for control in self.controls.values():
            if getattr(control, "error", ""):
                return _Answer(values, error=f"{control.description}: {control.error}")
        try:
            with canvas.detached() as figures:
                result = self._recipe(**values)
            if not figures:
                return _Answer(values, result)
            figure = figures[-1]
            with _DRAWING:
                png = saving.preview(figure)
            return _Answer(values, result, figure, png)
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
        self._answer = answer
        self._summary.value = _summary_html(answer)
        has_picture = bool(answer.png)
        if has_picture:
            self._image.value = answer.png
        self._image.layout.display = css_display(has_picture)
        self._copy_button.disabled = bool(answer.error)
        self._export_button.disabled = not has_picture
        self._status.value = ""
        self._code_box.code = ""
        self.remove_class("lab-stale")
        if self._then:
            self._then(answer.result)

    def _on_copy(self, _button: object) -> None:
        code = self.code
        self._code_box.code = code
        self._code_box.send({"copy": code})

    def _on_export(self, _button: object) -> None:
        try:
            first, *others = self.export()
        except InputError as error:
            self._status.value = f'<span class="lab-error" role="alert">{escape(str(error))}</span>'
        else:
            endings = ", ".join(path.suffix for path in others)
            self._status.value = escape(f"Saved {first}, with {endings}")

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """What Jupyter displays: the widget, and a picture for readers who have no kernel."""
        bundle = dict(super()._repr_mimebundle_(**options))
        if self._answer.png:
            bundle["image/png"] = base64.b64encode(self._answer.png).decode()
        bundle["text/plain"] = f"The {self.name} explorer: run this cell to use it"
        return bundle


def _check_callback(name: str, callback: object) -> None:
    """Refuse anything but a function, or None or False for no function."""
    if callback is not None and callback is not False and not callable(callback):
        raise InputError(f"{name} must be a function, or None, not {brief(callback)}")


def _read_controls(controls: Any) -> dict[str, ui.Widget]:
    """Widgets that have a value, by name: from a dict, or from its items."""
    wanted = "a dict with a widget for each of the recipe's arguments"
    pairs = controls.items() if isinstance(controls, Mapping) else controls
    if not has_items(pairs):
        raise InputError(f"controls must be {wanted}, not {brief(controls)}")
    read = {}
    for count, pair in enumerate(pairs, 1):
        if count > _MOST_CONTROLS:
            raise InputError(f"controls may hold at most {_MOST_CONTROLS:,} widgets")
        match pair:
            case (str() as name, ui.Widget(value=_) as control):
                read[name] = control
            case _:
                raise InputError(f"controls must be {wanted}, and it holds {brief(pair)}")
    return read


def _in_rows(controls: Iterable[ui.Widget]) -> list[ui.Box]:
    """The controls in order, with a new row wherever their kind changes."""
    wrapping = {"flex_flow": "row wrap", "align_items": "flex-start"}
    return [ui.Box(list(row), layout=wrapping) for _, row in itertools.groupby(controls, _kind)]


def _kind(control: ui.Widget) -> tuple[bool, bool]:
    """Whether a control is a box of other widgets, and whether it holds cards."""
    return isinstance(control, ui.Box), hasattr(control, "taken")


def _summary_html(answer: _Answer) -> str:
    """The error or the result, to go above the figure."""
    if answer.error:
        return f'<div class="lab-error" role="alert">{escape(answer.error)}</div>'
    if answer.result is None:
        return ""
    if hasattr(answer.result, "_repr_html_"):
        return f'<div class="jp-RenderedHTMLCommon lab-result">{answer.result._repr_html_()}</div>'
    return f'<div class="lab-text">{escape(str(answer.result))}</div>'


def _free_path(folder: Path, name: str) -> Path:
    """The first of `name`, `name-2` and so on under which an export would meet no file."""
    path = folder / name
    number = 1
    while any(map(os.path.exists, saving.paths_for(path))):
        number += 1
        path = folder / f"{name}-{number}"
    return path
