"""Who posts what."""

from typing import Any

from .._core.checks import amounts
from ..errors import InputError


def read_blinds(blinds: Any) -> tuple[float, float]:
    """The small and the big blind."""
    small, big = amounts("blinds", blinds, 2, 2)
    if small > big or big == 0:
        raise InputError(f"blinds are (small, big), with the big one above 0 and the small no larger, not {blinds}")
    return small, big
