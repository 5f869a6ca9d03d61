"""The exact solver."""

from .solver import solve as solve
