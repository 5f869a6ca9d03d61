"""Moving a decimal point exactly.

33.3% must be the float 0.333, and 1.1k must be 1100, which arithmetic on floats does not give.
Arithmetic on decimals would round as the caller's `decimal` context says.
"""

from decimal import Decimal


def shift_point(digits: str, places: int) -> Decimal:
    """The finite number that `digits` spells, times `10**places`."""
    sign, figures, exponent = Decimal(digits).as_tuple()
    return Decimal((sign, figures, int(exponent) + places))


def in_full(number: Decimal) -> str:
    """A number's digits, with no exponent and no needless zeros."""
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
