"""The `Range` class."""

import numbers
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from .._core import files
from .._core.arrays import Floats
from .._core.checks import about, brief, is_within
from .._views.display import grid_html, grid_text
from .._views.range_grids import range_grid
from .._views.table import note_html, shorten
from ..cards import COMBO_MASKS, COMBO_NAMES, HAND_NAMES, Cards, mask_of, mean_by_hand, parse
from ..errors import InputError
from . import convert, orderings, parser, printer

if TYPE_CHECKING:
    import pandas as pd

#: For type annotations: whatever may be given where a range is wanted.
RangeLike: TypeAlias = "Range | str | Mapping[str, float] | Iterable[Any]"

_CAPTION_WIDTH = 240  # characters of a range's text that are shown beneath its grid
MOST_FILE_BYTES = 4 * parser.MAX_CHARACTERS  # no encoding that is read has longer characters


class Range:
    """The hands that a player may hold: a weight from 0 to 1 for each of the 1,326 combos.

    A range is immutable. `r | s` takes the larger weight of each combo, `r & s` the smaller, and
    `r - s` the difference, stopping at 0; `0.5 * r` scales. `len` counts the combos that have
    some weight, and iterating gives their names.

    Parameters
    ----------
    source
        Text in any common notation (see `docs/ranges.md`), a pandas Series or dict by starting
        hand or combo, 1,326 weights, two cards, a list of hands, or another range.
    ordering
        What "15%" is the top of: a built-in ordering's name, the 169 hands from best to worst, or
        anything else that `lab.rankings.ordering` takes. The default is by equity against three
        random hands.

    Examples
    --------
    >>> r = Range("TT+, AKo:0.5")
    >>> len(r), r.combos, "AhKd" in r
    (42, 36.0, True)
    >>> (r | "AKs") - "JJ"
    Range('QQ+,TT,AKs,AKo:0.5')
    """

    __slots__ = ("_data",)
    __array_ufunc__ = None  # so that a numpy number times a range is a range
    __pandas_priority__ = 5000  # and so is a Series combined with one

    def __init__(
        self, source: RangeLike = "", *, ordering: orderings.Ordering = orderings.DEFAULT
    ) -> None:
        checked_ordering = orderings.checked(ordering)
        # The weights, in a form that can be hashed and cannot be changed.
        self._data: bytes = (
            source._data
            if isinstance(source, Range)
            else convert.weights_of(source, checked_ordering).tobytes()
        )

    @property
    def weights(self) -> Floats:
        """Each combo's weight: shape (1326,), in the order of `cards.COMBO_NAMES`; read-only."""
        return np.frombuffer(self._data)

    @property
    def combos(self) -> float:
        """The total weight: how many combos are held, counting one at half weight as a half."""
        return float(self.weights.sum())

    @property
    def share(self) -> float:
        """The share of all hands that is held, from 0 to 1: the total weight over 1,326."""
        return self.combos / 1326

    def by_hand(self) -> "pd.Series":
        """The mean weight of each starting hand.

        Returns
        -------
        A Series of 169 weights from 0 to 1, labelled by hand, in grid order.

        Examples
        --------
        >>> Range("AA, AhKh").by_hand().head(3).to_dict()
        {'AA': 1.0, 'AKs': 0.25, 'AQs': 0.0}
        """
        import pandas as pd

        hands = pd.Index(HAND_NAMES, name="hand")
        return pd.Series(mean_by_hand(self.weights), hands, name="weight")

    def without(self, cards: Cards) -> "Range":
        """The range less every combo that holds one of these cards.

        Parameters
        ----------
        cards
            Cards that the player cannot hold, such as the board, in any form that
            `lab.cards.parse` reads.

        Returns
        -------
        A new range, in which the other combos keep their weights.

        Examples
        --------
        >>> list(Range("AA").without("As Ah"))
        ['AdAc']
        """
        possible = (COMBO_MASKS & mask_of(parse(cards))) == 0  # [combo]
        return Range(self.weights * possible)

    def text(self, *, notation: str = "standard") -> str:
        """The range as text, in our notation or another tool's.

        Parameters
        ----------
        notation
            "standard", "pio", "equilab" or "flopzilla".

        Returns
        -------
        One line, which `Range` reads back to exactly the same weights.

        Examples
        --------
        >>> Range("AA, KK, QQ, AKs:50%").text()
        'QQ+,AKs:0.5'
        >>> Range("QQ+, AKs:0.5").text(notation="flopzilla")
        'AA-QQ,[50]AKs[/50]'
        """
        return printer.to_text(self.weights, notation)

    def save(
        self, path: files.PathLike, *, notation: str = "standard", overwrite: bool = False
    ) -> None:
        """Write the range to a UTF-8 text file.

        Parameters
        ----------
        path
            The file. Any missing folders are made.
        notation
            "standard", "pio", "equilab" or "flopzilla". A standard file opens with a line that
            gives its format. One in another tool's notation holds nothing but the range, so that
            the tool can read it.
        overwrite
            Whether to replace a file that exists and differs. If not, that is an `InputError`.

        Examples
        --------
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     path = pathlib.Path(folder, "calls.txt")
        ...     Range("QQ+, AKs:0.5").save(path)
        ...     path.read_text().splitlines()
        ['# pokerkit_lab range, format 1', 'QQ+,AKs:0.5']
        """
        text = self._file_text(notation)
        files.write({files.as_path(path): text.encode()}, overwrite=overwrite)

    def _file_text(self, notation: str = "standard") -> str:
        text = self.text(notation=notation) + "\n"
        return f"{parser.HEADER}\n{text}" if notation == "standard" else text

    @classmethod
    def load(
        cls, path: files.PathLike, *, ordering: orderings.Ordering = orderings.DEFAULT
    ) -> "Range":
        """Read a range from a text file.

        Parameters
        ----------
        path
            A file in any notation and any common encoding. An empty one is refused.
        ordering
            What a percentage in the file is the top of, as for `Range`.

        Returns
        -------
        The range that the file describes.

        Examples
        --------
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     path = pathlib.Path(folder, "calls.txt")
        ...     Range("QQ+, AKs:0.5").save(path, notation="equilab")
        ...     Range.load(path)
        Range('QQ+,AKs:0.5')
        """
        text = files.read_text(path, limit=MOST_FILE_BYTES)
        if not text:
            raise InputError(f"{path} is empty, so it may not have been saved properly")
        with about(path):
            return cls(text, ordering=ordering)

    def __or__(self, other: RangeLike) -> "Range":
        return Range(np.maximum(self.weights, Range(other).weights))

    def __and__(self, other: RangeLike) -> "Range":
        return Range(np.minimum(self.weights, Range(other).weights))

    def __sub__(self, other: RangeLike) -> "Range":
        return Range(np.maximum(self.weights - Range(other).weights, 0))

    def __rsub__(self, other: RangeLike) -> "Range":
        return Range(other) - self

    def __mul__(self, factor: float) -> "Range":
        if not isinstance(factor, numbers.Real):
            return NotImplemented
        if not isinstance(factor, bool) and not is_within(factor, 0, sys.float_info.max):
            raise InputError(
                f"a range scales by a finite number of at least 0, not {brief(factor)}"
            )
        return Range(self.weights * float(factor))

    __ror__ = __or__
    __rand__ = __and__
    __rmul__ = __mul__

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

    def _caption(self) -> str:
        caption = f"{_count_in_words(self.combos)}, {self.share:.1%} of all hands"
        text = shorten(self.text().replace(",", ", "), _CAPTION_WIDTH)
        return f"{caption}: {text}" if self else caption

    def _repr_html_(self) -> str:
        return grid_html(range_grid({"": self.weights})) + note_html(self._caption())

    def _repr_pretty_(self, pretty: Any, cycle: bool) -> None:
        """IPython's plain text: a grid, or one line for a range inside a list or the like."""
        if len(pretty.stack) > 1:
            pretty.text(repr(self))
        else:
            pretty.text(grid_text(range_grid({"": self.weights})) + "\n" + self._caption())


def _count_in_words(combos: float) -> str:
    """Such as "1 combo" or "1,234.5 combos": to two decimals, or two digits if it is tiny."""
    if combos < 0.01:
        return f"{combos:.2g} combos"
    number = f"{combos:,.2f}".rstrip("0").rstrip(".")
    return "1 combo" if number == "1" else f"{number} combos"
