"""What the package raises. Users find these in `pokerkit_lab.errors`, and tracebacks say so."""

import inspect
import warnings
from collections.abc import Mapping


class Argument(str):
    """The part of an error's message that names an argument, as in `pot` or `stacks[2]`.

    An explorer or the command puts its own label there: see `worded`.
    """


class InputError(ValueError):
    """Bad input. The message names the card, token or argument at fault, and the cure.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> try:
    ...     lab.Range("QQ+, AAs")
    ... except lab.InputError as error:
    ...     print(error)
    cannot read 'AAs' (token 2 of the range): a pair cannot be suited; write AA
    """

    __module__ = "pokerkit_lab.errors"

    def __init__(self, *parts: str) -> None:
        super().__init__("".join(map(str, parts)))
        self.parts = parts


def worded(error: InputError, labels: Mapping[str, str]) -> str:
    """An error's message with a label for each `Argument` that has one.

    The label of `stacks[]` serves any item of that list.
    """

    def label(argument: Argument) -> str:
        any_item = argument.partition("[")[0] + "[]" if "[" in argument else argument
        return labels.get(argument, labels.get(any_item, argument))

    return "".join(label(part) if isinstance(part, Argument) else part for part in error.parts)


class DataError(RuntimeError):
    """One of the package's tables is missing or damaged.

    The message gives the command that rebuilds it.

    Examples
    --------
    Any calculation may load a table. Here we ask directly for one that is not there.

    >>> from pokerkit_lab._core import store
    >>> try:
    ...     store.load("absent")
    ... except DataError as error:
    ...     print(f"Stopped: {error}")
    Stopped: ...absent.npz is missing: rebuild it with `pokerkit-lab build absent`
    """

    __module__ = "pokerkit_lab.errors"


class NotationWarning(UserWarning):
    """Text that has one reading here, though its writer may well have meant another.

    It also names the hands of a history that could not be read, and were left out.

    Examples
    --------
    >>> import warnings
    >>> import pokerkit_lab as lab
    >>> with warnings.catch_warnings(record=True, action="always") as caught:
    ...     lab.Range("76s+")
    Range('76s')
    >>> caught[0].category is NotationWarning
    True
    >>> print(caught[0].message)
    76s+ raises only the kicker, as in PokerStove, so it means just 76s.
    Some tools read it as a ladder of connectors: for that, write AKs-76s.
    """

    __module__ = "pokerkit_lab.errors"


def warn(message: str) -> None:
    """Give a `NotationWarning` that points at the user's line, however deep it arose."""
    frame = inspect.currentframe()
    depth = 1
    while frame and frame.f_globals.get("__name__", "").startswith("pokerkit_lab."):
        frame = frame.f_back
        depth += 1
    warnings.warn(message, NotationWarning, stacklevel=depth)
