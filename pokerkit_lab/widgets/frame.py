"""The frame that every explorer shares: controls beside an answer that follows them."""

import itertools
import math
import os
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import ipywidgets as ui
import traitlets
from matplotlib.figure import Figure

from .._core import checks, files
from .._core.exceptions import DataError, InputError, worded
from .._views import words
from ..plots import saving
from .answers import DRAWING, Answer, OwnRecipe
from .cells import as_call
from .controls.locks import Locks
from .panel import ControlPanel, Question
from .remembered import Memory, Remembered, as_plain_data
from .screen import CANCELLED, Screen, Toolbar
from .steps import Steps
from .stills import display_with_still
from .worker import Worker

_FIXED = "This spot can be read here, but not changed."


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
        Where "Export" puts them, and "Save the solve" its file.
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
        recipe: Callable[..., Any] | Steps,
        controls: Mapping[str, ui.Widget],
        *,
        name: str = "explorer",
        folder: str | Path = "figures",
        then: Callable[[Any], object] | None = None,
    ) -> None:
        if not callable(recipe) and not isinstance(recipe, Steps):
            raise InputError(f"recipe must be a function, not {checks.brief(recipe)}")
        if then is not None and not callable(then):
            raise InputError(f"then must be a function, or None, not {checks.brief(then)}")
        with checks.about("folder"):
            files.expanded(folder)  # so that a bad one is refused now, and not at the first export
        self._panel = ControlPanel(controls)
        self.controls = self._panel.controls
        self.name = checks.text("name", name)
        self.folder = folder
        self._recipe = recipe if isinstance(recipe, Steps) else OwnRecipe(recipe)
        self._then = then
        first = self._panel.question
        self._answer = Answer(first.values)

        self._memory = Memory()
        self._memory.on_msg(lambda _widget, message, _buffers: self._restore(message["restore"]))
        for control in self.controls.values():
            if isinstance(control, Remembered):
                control._kind = ""  # the explorer is remembered as a whole
        self._toolbar = Toolbar(lambda: self.code, lambda: self.call, self._on_export, self._memory)
        kind = f"explorer/{self.name}"
        if not isinstance(recipe, Steps):
            # Users' explorers may share a name, so their set-ups are told apart by their controls.
            kind += f"({', '.join(self._panel.set_up)})"
            self._toolbar.call_button.layout.display = "none"
        elif recipe.saved:
            self._toolbar.add(
                "Save the solve",
                "Keep this solve in a file, for lab.load and lab.widgets.explore",
                lambda: {"words": f"Saved {self.save()}"},
            )
        self._memory._remember_as(kind, self._panel.set_up)
        self._screen = Screen()
        traitlets.directional_link((self._panel, "remarks"), (self._screen, "remarks"))
        answer = ui.VBox([*self._panel.headers, self._screen]).add_class("lab-answer")
        body = ui.Box([self._panel, answer]).add_class("lab-body")
        super().__init__([self._toolbar, body], _dom_classes=["lab-explorer"])

        self._worker = Worker(
            self._reply_to, self._show, self._say_busy, self._unfinished, self._still_needs
        )
        self._screen.on_msg(lambda _widget, message, _buffers: self._on_button(**message))
        traitlets.directional_link(
            (self._panel, "question"),
            (self._toolbar.call_button, "disabled"),
            lambda question: bool(question.fault),
        )
        is_long = isinstance(recipe, Steps) and recipe.is_long(first.values)
        if not is_long:
            self._show(self._reply_to(first))
        if is_long or (not self.error and self._unfinished(first) is not None):
            self._worker.ask(first)
        self._panel.observe(self._ask, "question")

    @property
    def result(self) -> Any:
        """What the recipe returned for the answer on screen."""
        return self._answer.result

    @property
    def figure(self) -> Figure | None:
        """The tab that is showing, as a matplotlib figure."""
        return self._answer.figure

    @property
    def error(self) -> str:
        """The error on screen, or an empty string."""
        return self._answer.error

    @property
    def code(self) -> str:
        """A cell that reproduces what is on screen. There is none while a box's text is refused."""
        self._check_boxes()
        return self._recipe.code(self._answer)

    @property
    def call(self) -> str:
        """A cell that opens this explorer with its controls as they are; "" for one of your own."""
        if not isinstance(self._recipe, Steps):
            return ""
        self._check_boxes()
        keywords = as_plain_data(self._panel.question.values)
        return as_call(f"widgets.{self._recipe.name}_explorer", keywords)

    def wait(self, timeout: float | None = None) -> bool:
        """Block until the answer on screen is that of the controls, and is no rough draft.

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
        if timeout is None or checks.is_within(timeout, threading.TIMEOUT_MAX, math.inf):
            return self._worker.wait(None)
        if not checks.is_within(timeout, -math.inf, math.inf):
            raise InputError(
                f"timeout must be a number of seconds, or None, not {checks.brief(timeout)}"
            )
        return self._worker.wait(float(timeout) if timeout > 0 else 0)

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
        with DRAWING:
            return saving.export(
                figure, self._free_path(self.name), size=self._toolbar.size.value or None
            )

    def save(self) -> Path:
        """Keep the solve that is on screen in `folder`, under the first name that is free.

        Returns
        -------
        The path of the file, which `lab.load` and `lab.widgets.explore` open.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> path = lab.widgets.push_fold_explorer(stack=10).save()
        >>> path.name, lab.load(path).share.round(3).tolist()
        ('push_fold.zip', [0.583, 0.374])
        """
        solved = self._answer.solved
        if solved is None or self._panel.question.fault:
            raise InputError("there is no finished solve on screen, and a rough one is not saved")
        return solved.save(f"{self._free_path(self.name)}.zip")

    def _free_path(self, name: str) -> Path:
        """The first of `name`, `name-2` and so on under which nothing has been saved."""
        names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
        paths = map(files.expanded(self.folder).joinpath, names)
        return next(filter(_is_free, paths))

    def _on_export(self) -> dict[str, str]:
        first, *others = self.export()
        return {"words": f"Saved {first}, with {', '.join(path.suffix for path in others)}"}

    def _fix(self, names: list[str]) -> None:
        """Take away these controls, and all that would pass their values off as the spot."""
        fixed = [self.controls[name] for name in names]
        kept = [each for each in self._panel.children if each not in fixed]
        self._panel.children = [*kept, ui.Label(_FIXED).add_class("lab-wide")]
        lists = [each.list for each in fixed if isinstance(each, Locks)]
        for part in (*lists, self._memory, self._toolbar.code_button, self._toolbar.call_button):
            part.layout.display = "none"
        self._memory._kind = ""

    def _check_boxes(self) -> None:
        """A box that is refused, or half filled, has a value that is not the user's spot."""
        if fault := self._panel.question.fault:
            raise InputError(f"there is nothing to copy yet. {fault}")

    def _restore(self, values: dict[str, Any]) -> None:
        refused = self._panel.restore(values)
        if refused:
            self._memory.send({"remark": f"Restored, except for {words.listed(refused)}"})

    def _ask(self, change: Any) -> None:
        try:
            self._worker.ask(change.new)
        finally:  # afterwards, so that a quick answer does not wait for it
            self._memory._remember(self._panel.set_up)

    def _on_button(self, press: str, link: Mapping[str, Any] | None = None) -> None:
        """Work is cancelled by a question that overtakes it, and whose answer says so."""
        question = self._panel.question
        if link:
            with self._panel.hold_trait_notifications():
                for name, value in link.items():
                    self.controls[name].value = value
        elif press == "start":
            self._worker.ask(question)
        elif self._screen.busy:  # or else the answer came first
            self._worker.ask(question._replace(error=CANCELLED))

    def _still_needs(self, question: Question) -> bool:
        return not question.fault and self._recipe.still_needs(question.values)

    def _unfinished(self, question: Question) -> object:
        try:
            return None if question.fault else self._recipe.unfinished(question.values)
        except Exception:  # which the answer meets too, and shows
            return None

    def _reply_to(self, question: Question, in_full: bool = False) -> Answer:
        """Run the recipe. Any failure becomes the answer's error."""
        if question.error == CANCELLED and isinstance(self._recipe, Steps):
            self._recipe.cancel(question.values)
        if question.error:
            return Answer(question.values, error=question.error)
        if question.must_wait:
            return Answer(question.values, prompt=question.prompt)
        try:
            return self._recipe.answer(question.values, in_full=in_full)
        except InputError as error:
            if question.prompt:
                return Answer(question.values, prompt=question.prompt)
            message = worded(error, self._recipe.labels)
        except DataError as error:
            message = str(error)
        except Exception as error:  # a thread's traceback would reach nobody
            message = f"Something went wrong ({type(error).__name__}: {error})"
        return Answer(question.values, error=message)

    def _say_busy(self, doing: str, is_refining: bool) -> None:
        is_refining = is_refining and bool(self._answer.page)  # a draft may have nothing to show
        with self._screen.hold_sync():
            self._screen.busy = doing
            self._screen.is_refining = is_refining
        if not is_refining:
            self._toolbar.offer(has_code=False, has_figure=False)

    def _show(self, reply: Answer) -> None:
        if not reply.prompt or self._answer.error:  # a prompt replaces an error, but no result
            self._answer = reply
        self._screen.show(reply.page, error=reply.error, prompt=reply.prompt)
        self._toolbar.offer(has_code=bool(reply.page), has_figure=reply.draw is not None)
        self._toolbar.outcome.send({})  # which clears any note about the last answer
        if self._then and not reply.prompt:
            self._then(reply.result)

    def _ipython_display_(self) -> None:
        picture = self._answer.picture
        caption = " The picture is of its first answer." if picture else ""
        display_with_still(self, f"Run this cell to use the explorer.{caption}", picture)


def _is_free(path: Path) -> bool:
    """Whether none of an explorer's buttons has written anything under this name."""
    written = [path, Path(f"{path}.html"), Path(f"{path}.zip"), *saving.paths_for(path)]
    return not any(map(os.path.exists, written))
