"""What our browser-side widgets share: their files, and a trait that is always read."""

from pathlib import Path

import traitlets


class Checked(traitlets.Any):
    """A trait whose validator sees every value. `traitlets.Any` would let None go by."""

    allow_none = False


def asset(name: str) -> str:
    """A script or the style sheet, as text."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def script(name: str) -> str:
    """A widget's module, after the helpers that all of them use."""
    return asset("dom.js") + asset(name)
