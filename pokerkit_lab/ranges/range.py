"""The `Range` class."""

import numbers
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from .._core import files
from .._core.arrays import Floats
from .._core.checks import about
from .._views.grid import grid_html, grid_text
from .._views.table import shorten
from ..cards import COMBO_MASKS, COMBO_NAMES, HAND_NAMES, Cards, mask_of, mean_by_hand, parse
from ..errors import InputError
from . import convert, orderings, parser, printer

if TYPE_CHECKING:
    import pandas as pd

RangeLike: TypeAlias = "Range | str | Mapping[str, float] | Iterable[Any]"


class Range:
    """The hands that a player may hold: a weight from 0 to 1 for each of the 1,326 combos. Immutable.

    `source` is text in any common notation, a pandas Series or dict by starting hand or combo, 1,326 weights,
    two cards, or a list of hands. `ordering` (a name, 169 hands, or a file's `Path`) decides what "15%" means.

    >>> r = Range("TT+, AKo:0.5")
    >>> len(r), r.combos, "AhKd" in r
    (42, 36.0, True)
    >>> (r | "AKs") - "JJ"
    Range('QQ+,TT,AKs,AKo:0.5')
    """

    __slots__ = ("_data",)
    __array_ufunc__ = None  # so that a numpy number times a range is a range
    __pandas_priority__ = 5000  # and so is a Series combined with one

    def __init__(self, source: RangeLike = "", *, ordering: orderings.Ordering = orderings.DEFAULT) -> None:
        order = orderings.checked(ordering)
        self._data: bytes = source._data if isinstance(source, Range) else convert.weights_of(source, order).tobytes()

    @property
    def weights(self) -> Floats:
        """Shape (1326,), in the order of `cards.COMBO_NAMES`; read-only."""
        return np.frombuffer(self._data)

    @property
    def combos(self) -> float:
        """The total weight."""
        return float(self.weights.sum())

    @property
    def share(self) -> float:
        """The total weight over 1,326."""
        return self.combos / 1326

    def by_hand(self) -> "pd.Series":
        """The mean weight of each starting hand, in grid order."""
        import pandas as pd

        return pd.Series(mean_by_hand(self.weights), pd.Index(HAND_NAMES, name="hand"), name="weight")

    def without(self, cards: Cards) -> "Range":
        """The range less every combo that holds one of these cards.

        >>> list(Range("AA").without("As Ah"))
        ['AdAc']
        """
        return Range(self.weights * (COMBO_MASKS & mask_of(parse(cards)) == 0))

    def text(self, *, notation: str = "standard") -> str:
        """The range as "standard", "pio", "equilab" or "flopzilla" text.

        >>> Range("QQ+, AKs:0.5").text(notation="flopzilla")
        'AA-QQ,[50]AKs[/50]'
        """
        return printer.to_text(self.weights, notation)

    def save(self, path: files.PathLike, *, notation: str = "standard", overwrite: bool = False) -> None:
        """Write a UTF-8 text file. One in another tool's notation holds nothing else, so that the tool can read it."""
        header = f"{parser.HEADER}{parser.FORMAT}\n" if notation == "standard" else ""
        text = f"{header}{self.text(notation=notation)}\n"
        files.write({files.as_path(path): text.encode()}, overwrite=overwrite)

    @classmethod
    def load(cls, path: files.PathLike, *, ordering: orderings.Ordering = orderings.DEFAULT) -> "Range":
        """Read a text file in any notation: UTF-8 or UTF-16, with any line ending."""
        text = files.read_text(path, limit=4 * parser.MAX_CHARACTERS)
        if not text:
            raise InputError(f"{path} is empty, so it may not have been saved properly")
        with about(path):
            return cls(text, ordering=ordering)

    def _combine(self, operation: Callable[[Floats, Floats], Floats], other: RangeLike) -> "Range":
        return Range(operation(self.weights, Range(other).weights))

    def __or__(self, other: RangeLike) -> "Range":
        return self._combine(np.maximum, other)

    def __and__(self, other: RangeLike) -> "Range":
        return self._combine(np.minimum, other)

    def __sub__(self, other: RangeLike) -> "Range":
        return self._combine(lambda ours, theirs: np.maximum(ours - theirs, 0), other)

    def __rsub__(self, other: RangeLike) -> "Range":
        return Range(other) - self

    def __mul__(self, factor: float) -> "Range":
        if not isinstance(factor, numbers.Real):
            return NotImplemented
        if not 0 <= factor < np.inf:
            raise InputError(f"a range scales by a finite number of at least 0, not {factor}")
        return Range(self.weights * float(factor))

    __ror__, __rand__, __rmul__ = __or__, __and__, __mul__

    def __len__(self) -> int:
        return int(np.count_nonzero(self.weights))

    def __iter__(self) -> Iterator[str]:
        return (COMBO_NAMES[combo] for combo in np.flatnonzero(self.weights))

    def __contains__(self, hands: RangeLike) -> bool:
        """Whether every combo of `hands` has some weight here."""
        asked = Range(hands).weights > 0
        return bool(asked.any() and self.weights[asked].all())

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._data)

    def __reduce__(self) -> tuple[type, tuple[Floats]]:
        return Range, (self.weights,)  # a pickle then rests on the public constructor alone

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Range({self.text()!r})"

    def _grid(self) -> tuple[Floats, str]:
        combos = f"{self.combos:,.2f}".rstrip("0").rstrip(".") if self.combos >= 0.01 else f"{self.combos:.2g}"
        summary = f"{combos} combo{'' if combos == '1' else 's'}, {self.share:.1%} of all hands"
        caption = f"{summary}: {shorten(self.text().replace(',', ', '), 240)}" if self else summary
        return mean_by_hand(self.weights), caption

    def _repr_html_(self) -> str:
        return grid_html(*self._grid())

    def _repr_pretty_(self, pretty: Any, cycle: bool) -> None:
        pretty.text(repr(self) if len(pretty.stack) > 1 else grid_text(*self._grid()))
