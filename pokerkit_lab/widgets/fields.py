"""Plain ipywidgets controls, with labels that are never cut short."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as ui


def _look(width: str) -> dict[str, Any]:
    return {"style": {"description_width": "initial"}, "layout": {"width": width, "margin": "2px 14px 2px 2px"}}


def number(description: str, value: float, step: float = 1) -> ui.FloatText:
    """Any number: the recipe says what is wrong with a bad one."""
    return ui.FloatText(value, description=description, step=step, **_look(f"{90 + 7 * len(description)}px"))


def slider(description: str, value: float, least: float, most: float, step: float = 1) -> ui.Widget:
    """A slider that answers when it is let go."""
    kind = ui.IntSlider if all(isinstance(each, int) for each in (value, least, most, step)) else ui.FloatSlider
    return kind(
        value, min=least, max=most, step=step, description=description, continuous_update=False, **_look("340px")
    )


def choice(description: str, options: Iterable[Any]) -> ui.Dropdown:
    """A menu, at its first option."""
    return ui.Dropdown(options=list(options), description=description, **_look("max-content"))


def tick(description: str, value: bool) -> ui.Checkbox:
    """A tick box."""
    return ui.Checkbox(value, description=description, indent=False, **_look("max-content"))
