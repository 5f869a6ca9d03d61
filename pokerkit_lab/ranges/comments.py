"""What a # means in range text: our file's header, PioViewer's name for a range, or a comment."""

import re

from .._core.checks import brief
from ..errors import InputError
from . import terms

_FORMAT = "1"
HEADER = f"# pokerkit_lab range, format {_FORMAT}"

_ANY_HEADER = re.compile(r"#\s*pokerkit_lab\W+range\W+format\b(.*)", re.IGNORECASE)
_PIO_NAME = re.compile(r"#range\w*#", re.IGNORECASE)  # #Range0#
# Within a line the # needs a space beside it, so that a spreadsheet's #N/A is not passed over.
_COMMENT = re.compile(r'^"?#.*|(?<= )#.*|#(?:\s.*)?$')


def without_comments(text: str) -> list[str]:
    """The lines that hold something besides comments."""
    for version in _ANY_HEADER.findall(text.replace("\r", "\n")):
        _check_format(version.strip(' \t,;"'))
    if len(names := _PIO_NAME.findall(text)) > 1:
        raise InputError(f"the text has two ranges, {names[0]} and {names[1]}; copy just one")
    lines = [line.strip() for line in _PIO_NAME.sub(" ", text).splitlines()]
    kept = [_COMMENT.sub("", line).strip() for line in lines]
    # Text such as `# button AA,KK` has lost a line break, and is not meant to be empty.
    if not any(kept) and any(map(terms.is_term, re.findall(r"[\w+-]+", text))):
        fault = f"all of {brief(text)} is a comment, so the range would be empty"
        raise InputError(f"{fault}; put the hands before the #, or on the next line")
    return [line for line in kept if line]


def _check_format(version: str) -> None:
    """Refuse a file that was saved in a format that this release does not know."""
    if version.startswith(f"{_FORMAT} "):
        raise InputError("the header has run into the next line; put the hands beneath it")
    if version != _FORMAT:
        cure = f"upgrade pokerkit_lab, which reads {_FORMAT}"
        raise InputError(f"this range has format {brief(version)}; {cure}")
