"""Weighted ranges and their notation."""

from .range import Range, RangeLike

__all__ = ["Range", "RangeLike"]
