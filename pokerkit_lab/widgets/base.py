"""What our browser-side widgets share: their files, and a trait that is always read."""

from pathlib import Path

import traitlets

from .._views import palette


class Checked(traitlets.Any):
    """A trait whose validator sees every value. `traitlets.Any` would let None go by."""

    allow_none = False


def asset(name: str) -> str:
    """A script or the style sheet, as text."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def style_sheet() -> str:
    """The widgets' CSS, after the colours that every drawing of a range shares."""
    colors = {
        "ink": palette.INK,
        "faint": palette.FAINT_INK,
        "paper": palette.PAPER,
        "outside": palette.OUTSIDE,
        "held": palette.HELD,
    }
    variables = " ".join(f"--grid-{role}: {color};" for role, color in colors.items())
    return f".lab-control {{ {variables} }}\n{asset('widgets.css')}"


def script(name: str) -> str:
    """A widget's module, after the helpers that all of them use."""
    return asset("dom.js") + asset(name)
