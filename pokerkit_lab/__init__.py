"""A workbench for the mathematics of Texas hold'em. Start with `import pokerkit_lab as lab`."""

import importlib
from typing import TYPE_CHECKING

from . import cards, evaluator
from .errors import DataError, InputError, NotationWarning
from .evaluator import Hand, evaluate, evaluate_many
from .ranges import Range
from .showdown import Equity, equity

if TYPE_CHECKING:
    from . import (
        betting,
        boards,
        book,
        build,
        histories,
        husng,
        plots,
        pushfold,
        rankings,
        strength,
        widgets,
    )
    from .boards import breakdown, flops
    from .loading import load
    from .pushfold import icm
    from .strength import hand_power, prwin

__version__ = "0.1.0"
__all__ = [
    "DataError",
    "Equity",
    "Hand",
    "InputError",
    "NotationWarning",
    "Range",
    "betting",
    "boards",
    "book",
    "breakdown",
    "build",
    "cards",
    "equity",
    "evaluate",
    "evaluate_many",
    "evaluator",
    "flops",
    "hand_power",
    "histories",
    "husng",
    "icm",
    "load",
    "plots",
    "prwin",
    "pushfold",
    "rankings",
    "strength",
    "widgets",
]

# The functions that load on first use, and the subpackage that holds each.
_SUBPACKAGE_OF = {
    "breakdown": "boards",
    "flops": "boards",
    "icm": "pushfold",
    "load": "loading",
    "hand_power": "strength",
    "prwin": "strength",
}


def __getattr__(name: str) -> object:
    """Load the upper layers on first use: pandas and matplotlib would triple the time to import."""
    if name in _SUBPACKAGE_OF:
        subpackage = importlib.import_module(f"{__name__}.{_SUBPACKAGE_OF[name]}")
        return getattr(subpackage, name)
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
