"""The number reader, as hand histories import it."""

from ..._core.numerals import numeral, values_of

__all__ = ["numeral", "values_of"]
