"""Doing to a widget what its page does, and reading what the page is sent."""

import json
import time
from unittest import mock

from pokerkit_lab import widgets

# Where the explorer's own spot is slow.
SMALL = {
    "full_table": {"stacks": "9 9"},
    "postflop": {"oop": "AA", "ip": "KK"},
    "preflop": {"stack": 2},
    "review": {"deepest": 1},
}


def opened(name, **keywords):
    return getattr(widgets, f"{name}_explorer")(**keywords)


def click(explorer, button):
    """Press a button of the toolbar, and give the last thing that its page is told."""
    with mock.patch.object(explorer._toolbar.outcome, "send") as send:
        getattr(explorer._toolbar, f"{button}_button").click()
    return send.call_args.args[0]


def edit(control, **fields):
    """Send one edit, as the page of a range editor or a card picker does."""
    control.set_state({"_edits": [fields | {"number": control._applied + 1}]})


def enter(editor, text):
    edit(editor, text=text, stage="enter")


def type_slowly(control, text):
    """Type over what is in the box, with a pause after each key, and without Enter."""
    step = control._applied + 1
    for length in range(len(text) + 1):
        edit(control, text=text[:length], stage="key", step=step)
        edit(control, text=text[:length], stage="pause", step=step)
    return step


def change(explorer, **values):
    for name, value in values.items():
        explorer.controls[name].value = value
    assert explorer.wait(120)


def page(explorer):
    assert explorer.wait(120)
    return json.loads(explorer._screen.page)


def ranges_on(explorer):
    return {entry["name"]: entry["text"] for entry in page(explorer)["ranges"]}


def until(condition):
    """Wait for something to become true, for about 30 seconds."""
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")
