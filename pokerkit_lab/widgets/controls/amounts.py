"""Stacks or prizes, typed in a box or pasted from a lobby."""

from collections.abc import Iterable
from decimal import Decimal

import ipywidgets as ui
import traitlets

from ..._core.checks import flag
from ..._core.decimals import in_full
from ...errors import InputError
from ...stakes.amounts import read_amounts


class Amounts(ui.Text):  # type: ignore[misc]
    """A box that answers on Enter. `value` is its text, and `error` says why that is no numbers."""

    error = traitlets.Unicode()

    @traitlets.observe("value")
    def _check(self, _change: object) -> None:
        try:
            read_amounts(self.value, strict=True)
        except InputError as error:
            self.error = str(error)
        else:
            self.error = ""


def as_text(numbers: Iterable[float]) -> str:
    """Text that can be read only as these numbers."""
    spelled = [in_full(Decimal(repr(number))) for number in numbers]
    # Three decimals would look like thousands.
    return " / ".join(f"{each}0" if each[-4:-3] == "." else each for each in spelled)


def read_numbers(text: str, *, strict: bool = False) -> list[float]:
    """Read the stacks or prizes that were typed in a box, or pasted from a lobby.

    Parameters
    ----------
    text
        Numbers between spaces, lines, slashes, semicolons or commas. They may have a currency, `k`,
        `m`, `%`, marks between thousands, and places such as `1st` or `4th-6th`.
    strict
        What to do with bare numbers that were probably meant otherwise, such as "15.500" or
        "2 000": raise an `InputError` if true, or else read them as they stand, with a
        `NotationWarning`.

    Returns
    -------
    The numbers, in order. Empty text has none, and "50%" is 50.

    Examples
    --------
    >>> read_numbers("900/400, 2.5")
    [900.0, 400.0, 2.5]
    >>> read_numbers("1st $1,500  2nd-3rd $900")
    [1500.0, 900.0, 900.0]
    """
    return read_amounts(text, strict=flag("strict", strict))
