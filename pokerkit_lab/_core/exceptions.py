"""What the package raises. Users find these in `pokerkit_lab.errors`, and tracebacks say so."""


class InputError(ValueError):
    """Bad input. The message names the card, token or argument at fault, and the cure."""

    __module__ = "pokerkit_lab.errors"


class DataError(RuntimeError):
    """One of the package's tables is missing or damaged. The message gives the command that rebuilds it."""

    __module__ = "pokerkit_lab.errors"


class NotationWarning(UserWarning):
    """Range text that has one reading here, and another in some other tools."""

    __module__ = "pokerkit_lab.errors"
