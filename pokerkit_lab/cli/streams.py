"""Printing where the encoding lacks some characters, as on Windows when output is redirected."""

import codecs
import io
import sys

from ..cards import plain_text

_ERROR_HANDLER = "pokerkit_lab.spell_out"


def allow_any_character() -> None:
    """Have standard output and error spell out in ASCII what they cannot encode."""
    codecs.register_error(_ERROR_HANDLER, _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Text for the characters at fault, and the place to go on from. A♥ becomes Ah.

    What has no plain spelling is escaped as Python does, so that nothing is lost.
    """
    assert isinstance(error, UnicodeEncodeError)
    plain = plain_text(error.object[error.start : error.end]).replace("±", "+/-")
    return plain.encode("ascii", "backslashreplace").decode(), error.end
