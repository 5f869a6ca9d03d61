"""What the package raises, and what it warns of."""

from ._core.exceptions import DataError, InputError, NotationWarning

__all__ = ["DataError", "InputError", "NotationWarning"]
