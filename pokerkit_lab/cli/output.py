"""What a command puts out: text in any encoding, JSON, and a saved result."""

import codecs
import io
import json
import os
import sys
from argparse import Namespace
from typing import Any

from .._core import files
from ..cards import plain_text
from ..errors import InputError

_FORMAT = 1  # the version of the JSON that is printed
_ERROR_HANDLER = "pokerkit_lab.spell_out"


def allow_any_character() -> None:
    """Have standard output and error spell out in ASCII what they cannot encode.

    That happens on Windows when output is redirected.
    """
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


def print_json(fields: dict[str, Any]) -> None:
    print(json.dumps({"format": _FORMAT} | fields))


def check_saving(options: Namespace) -> None:
    """Refuse a file that could not be saved, before a long solve is spent on it."""
    if options.save is None:
        return
    file = files.as_path(options.save)
    if file.is_dir() or (file.exists() and not options.overwrite):
        raise InputError(f"{file} exists: give --save another name, or add --overwrite for a file")
    folder = next(each for each in file.absolute().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"cannot write {file}: {folder} is not a folder that may be written to")
