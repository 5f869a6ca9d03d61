"""The exact solver: `guess` finds a rough equilibrium, and `tracing` follows a path from it to a
true one. `solver` checks the end of the path, and tries another if it must.
"""

from .guess import guess as guess
from .solver import solve as solve
