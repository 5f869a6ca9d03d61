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
    sheets = [_read(_STATIC / "styles" / each) for each in ("theme.css", name)]
    return "\n".join([f".lab-widget {{ {variables} }}", *sheets])


def script(name: str) -> str:
    """A module and all that it imports, as one text: a widget's script can fetch no file."""
    sources = (_read(path) for path in _modules(_STATIC / name))
    return "\n".join(_NAMED_EXPORT.sub("", _IMPORT.sub("", source)) for source in sources)


def _modules(path: Path) -> list[Path]:
    """Each module that this one needs, once and after its own imports; and then itself."""
    needed: list[Path] = []
    for target in _IMPORT.findall(_read(path)):
        needed += _modules((path.parent / target).resolve())
    return list(dict.fromkeys([*needed, path]))


@functools.cache
def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
