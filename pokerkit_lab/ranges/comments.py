"""What a # means in range text: our file's header, PioViewer's name for a range, or a comment."""

import re

from .._core.checks import brief
from ..errors import InputError
from . import terms

FORMAT = 1
HEADER = "# pokerkit_lab range, format "

_ANY_HEADER = re.compile(r"#\s*pokerkit_lab\W+range\W+format\b(.*)", re.IGNORECASE)
_PIO_NAME = re.compile(r"#range\w*#", re.IGNORECASE)  # #Range0#
# Within a line the # needs a space beside it, so that a spreadsheet's #N/A is not passed over.
_COMMENT = re.compile(r'^"?#.*|(?<= )#.*|#(?:\s.*)?$')


def without_comments(text: str) -> list[str]:
    """The lines that hold something besides comments."""
    lines = [line.strip() for line in text.splitlines()]
    if "#" not in text:
        return [line for line in lines if line]
    for header in filter(None, map(_ANY_HEADER.search, lines)):
        _check_format(header[1].strip(' \t,;"'))
    if len(names := _PIO_NAME.findall(text)) > 1:
        raise InputError(f"the text has two ranges, {names[0]} and {names[1]}; copy just one")

    lines = [_PIO_NAME.sub(" ", line) for line in lines]
    kept = [_COMMENT.sub("", line).strip() for line in lines]
    if not any(kept):
        _refuse_hidden_hands(lines)
    return [line for line in kept if line]


def _check_format(version: str) -> None:
    """Refuse a file that was saved in a format that this release does not know."""
    if version.startswith(f"{FORMAT} "):
        raise InputError("the header has run into the next line; put the hands beneath it")
    if version != str(FORMAT):
        cure = f"upgrade pokerkit_lab, which now reads {FORMAT}"
        raise InputError(f"this range has format {brief(version)}; {cure}")


def _refuse_hidden_hands(comments: list[str]) -> None:
    """Text such as `# button AA,KK` has lost a line break, and is not meant to be empty."""
    for comment in comments:
        if any(map(terms.is_term, re.findall(r"[\w+-]+", comment))):
            fault = f"all of {brief(comment)} is a comment, so the range would be empty"
            raise InputError(f"{fault}; put the hands before the #, or on the next line")
