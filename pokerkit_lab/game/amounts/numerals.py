"""What the readers of lists and tables share."""

import re

from ..._core.checks import brief
from ..._core.numerals import CURRENCY as CURRENCY
from ..._core.numerals import DIGITS as DIGITS
from ..._core.numerals import SCALE as SCALE
from ..._core.numerals import SPACED as SPACED
from ..._core.numerals import UNIT as UNIT
from ..._core.numerals import Numeral as Numeral
from ..._core.numerals import is_numeral as is_numeral
from ..._core.numerals import numeral as numeral
from ..._core.numerals import values_of as values_of
from ...errors import InputError


def pattern(expression: str) -> re.Pattern[str]:
    """A regular expression that ignores letter case."""
    return re.compile(expression, re.IGNORECASE)


def one_or_two(chunk: str) -> InputError:
    """The error for digits with a comma or a gap in them."""
    as_one = "write one number with no gap, and a point before any decimals"
    return InputError(
        f"{brief(chunk)} could be one number or two; {as_one}, or two with ', ' between them"
    )
