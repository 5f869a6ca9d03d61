"""What our widgets share: their scripts and styles, and a trait that is always read."""

import functools
import re
from pathlib import Path

import traitlets

from .._views import palette

_STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


class Checked(traitlets.Any):
    """A trait whose validator sees every value. `traitlets.Any` would let None go by."""

    allow_none = False


def style_sheet(name: str) -> str:
    """One of the style sheets, after the theme and the colours that every grid shares."""
    colors = {
        "ink": palette.INK,
        "faint": palette.FAINT_INK,
        "paper": palette.PAPER,
        "outside": palette.OUTSIDE,
        "held": palette.HELD,
        **palette.ACTIONS,
    }
    variables = " ".join(f"--grid-{role}: {color};" for role, color in colors.items())
    sheets = [(_STATIC / "styles" / each).read_text("utf-8") for each in ("theme.css", name)]
    return "\n".join([f".lab-widget {{ {variables} }}", *sheets])


def script(name: str) -> str:
    """A module and all that it imports, as one text: a widget's script can fetch no file."""
    return _NAMED_EXPORT.sub("", _IMPORT.sub("", "\n".join(_sources(_STATIC / name))))


@functools.cache
def _sources(path: Path) -> tuple[str, ...]:
    """The text of each module that this one needs, once and after its imports; then its own."""
    own = path.read_text(encoding="utf-8")
    needed: list[str] = []
    for target in _IMPORT.findall(own):
        needed += _sources((path.parent / target).resolve())
    return tuple(dict.fromkeys([*needed, own]))
