"""How a number is printed in a cell, which may have room for only four characters."""

import math

import numpy as np

from .._core.arrays import Floats

SPELLINGS = 4  # of every note, from the fullest to the briefest

_STEPS = 15  # the printed numbers should tell apart at least so many levels of the scale
_MOST_DIGITS = 4
_LARGEST_PLAIN = 10_000  # with a larger number, or a shorter scale, all get a multiplier
_SHORTEST_PLAIN = 0.01
_LARGEST_EXPONENT = 300
_MULTIPLES = {3: "thousands", 6: "millions", -3: "thousandths", -6: "millionths"}
_SUFFIXES = ((1e9, "G"), (1e6, "M"), (1e3, "k"))


def multiplier_for(numbers: Floats, span: float) -> tuple[float, str]:
    """What to multiply very large or small numbers by, and the name of the unit that results."""
    largest = np.abs(numbers).max(initial=0)
    if largest >= _LARGEST_PLAIN:
        size = largest
    elif 0 < largest < 1 and span < _SHORTEST_PLAIN:
        size = max(span, largest / 10)
    else:
        return 1, ""
    exponent = max(3 * math.floor(math.log10(size) / 3), -_LARGEST_EXPONENT)
    return 10.0**-exponent, _MULTIPLES.get(exponent, f"units of 1e{exponent}")


def format_for(numbers: Floats, span: float, *, signed: bool) -> str:
    """A format with enough decimals to tell numbers apart, on a scale that is `span` long."""
    sign = "+" if signed else ""
    if np.allclose(numbers, numbers.round(), rtol=0, atol=1e-9):
        return f"{sign}.0f"
    wanted = math.ceil(math.log10(_STEPS) - math.log10(span))
    whole_digits = len(str(int(np.abs(numbers).max())))
    decimals = max(min(wanted, _MOST_DIGITS - whole_digits), 0)
    return f"{sign}.{decimals}f"


def spell(number: float, fmt: str) -> tuple[str, ...]:
    """The `SPELLINGS` of a number. One that rounds to zero has no sign, which might be noise."""
    if not fmt or math.isnan(number):
        return ("",) * SPELLINGS
    full = format(number, fmt).strip()
    if not full.strip("+-0.% "):
        full = full.lstrip("+-")
        number = 0
    lean = _lean(full)
    rough = _rough(100 * number) + "%" if fmt.endswith("%") else _rough(number)
    briefest = min(lean, rough, key=lambda note: len(note.replace(".", "")))
    return full.replace("-", "−"), lean.replace("-", "−"), lean, briefest


def _lean(note: str) -> str:
    """A note without a plus sign, or a zero before its point."""
    note = note.removeprefix("+")
    return note.replace("0.", ".", 1) if note.startswith(("0.", "-0.")) else note


def _rough(number: float) -> str:
    """A number to about two digits, such as "-.02", "1.3", "123" or "12k"."""
    for size, suffix in _SUFFIXES:
        if size <= abs(number) < 1000 * size:
            return _rough(number / size) + suffix
    if 10 <= abs(number) < 1000:
        return f"{number:.0f}"
    if 1 <= abs(number) < 10:
        return f"{number:.1f}"
    if 0.005 < abs(number) < 1:
        return _lean(f"{number:.2f}")
    return _lean(f"{number:.1g}")
