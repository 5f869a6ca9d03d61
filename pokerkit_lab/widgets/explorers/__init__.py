"""The explorers: each joins a module of `recipes` to its controls.

To see one, end a notebook's cell with it.
"""

from collections.abc import Callable
from typing import Any

from ..controls.form import Form
from ..frame import Explorer
from ..screen import Tabs
from ..steps import Steps

# Two ranges to begin with.
BUTTON_RANGE = "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s-54s, A5o+, K9o+, QTo+, JTo"
BLIND_RANGE = (
    "99-22, AJs-A2s, K2s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, "
    "AJo-A4o, K8o+, Q9o+, J9o+, T9o, 98o"
)


def explorer_of(
    steps: Steps, form: Form, tab: str, then: Callable[[Any], object] | None = None
) -> Explorer:
    """An explorer that opens at this tab."""
    form.add("tab", Tabs(steps.tabs, tab))
    return Explorer(steps, form.controls, name=steps.name, then=then)
