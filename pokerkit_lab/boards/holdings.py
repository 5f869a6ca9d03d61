"""What a range holds on one board."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from .._core.arrays import Ints
from .._core.checks import brief
from .._views.table import ShownAsTable
from ..cards import COMBO_NAMES, Cards, mask_of, read_board, text_of
from ..errors import InputError
from ..evaluator.lookup import lookup_table
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from ..showdown import Equity
from ..showdown.calculate import equity_of
from ..showdown.spot import read_spot
from .classify import DRAWS, MADE_HANDS, NAMES, classify

# Every name that selects hands, and its bits.
_BITS = {name: 1 << place for place, name in enumerate(NAMES)}
_BITS["top pair"] = sum(bit for name, bit in _BITS.items() if name.startswith("top pair"))
_BITS |= {f"{name} or better": (1 << _BITS[name].bit_length()) - 1 for name in (*MADE_HANDS, "top pair")}
_BITS["straight draw"] = _BITS["open-ended"] | _BITS["gutshot"]


@dataclass(frozen=True, eq=False, repr=False)
class Breakdown(ShownAsTable, Mapping[str, Range]):
    """A range in parts, by the name of each made hand and draw. The made hands add up to the range; draws overlap them.

    "top pair", "straight draw" and any made hand followed by "or better" are names too.
    """

    range: Range  #: less the combos that the board and dead cards block
    board: str
    _bits: Ints = field(kw_only=True)
    _against: Equity | None = field(kw_only=True)

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __getitem__(self, name: str) -> Range:
        return self.keep(name)

    def __contains__(self, name: object) -> bool:
        return name in _BITS

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)

    def keep(self, *names: str) -> Range:
        """The hands that are any of these, as in `keep("top pair or better", "flush draw")`."""
        wanted = 0
        for name in names:
            if not isinstance(name, str) or name not in _BITS:
                raise _UnknownNameError(f"{brief(name)} is no made hand or draw; they are: {'; '.join(NAMES)}")
            wanted |= _BITS[name]
        return Range(self.range.weights * (self._bits & wanted != 0))

    @cached_property
    def table(self) -> pd.DataFrame:
        """For each name: its `kind`, `combos` and `share` of the range, and its `equity` if there is an opponent."""
        member = self._bits >> np.arange(len(NAMES))[:, None] & 1
        kinds, combos = ["made hand"] * len(MADE_HANDS) + ["draw"] * len(DRAWS), member @ self.range.weights
        columns = {"kind": kinds, "combos": combos, "share": combos / self.range.combos}
        if self._against is not None:
            held = self._against.by_combo(0).reindex(COMBO_NAMES, fill_value=0)
            weight = member @ held.weight.to_numpy()
            columns["equity"] = member @ (held.weight * held.equity).to_numpy() / np.where(weight > 0, weight, np.nan)
        return pd.DataFrame(columns, pd.Index(NAMES, name="holding"))

    def _table(self) -> tuple[list[list[str]], str]:
        held = self.table[self.table.combos > 0].drop(columns="kind")
        rows = [
            [
                f"{name}{' *' * (name in DRAWS)}",
                f"{round(combos, 1):g}",
                *(f"{x:.1%}".replace("nan%", "") for x in rest),
            ]
            for name, combos, *rest in held.itertuples()
        ]
        note = ". * Draws overlap the made hands" * bool(held.index.isin(DRAWS).any())
        return [["holding", *held], *rows], f"{round(self.range.combos, 1):,g} combos on {self.board}{note}"


class _UnknownNameError(InputError, KeyError):
    """Bad input, and what a mapping is expected to raise."""

    __str__ = InputError.__str__


def breakdown(hands: RangeLike, *, board: Cards, dead: Cards = "", opponent: "RangeLike | None" = None) -> Breakdown:
    """What a range holds on a flop, turn or river, and with an `opponent`, each part's equity against that range.

    >>> breakdown("22+, A2s+", board="2h5h7h")["overpair"]
    Range('88+')
    """
    shared, gone = read_board(board, dead, (3, 4, 5))
    live = read_range("hands", hands).without(shared + gone)
    if not live:
        raise InputError(f"hands has no combo that is possible with {text_of(shared + gone)} out of the deck")
    against = None
    if opponent is not None:
        against = equity_of(read_spot({"hands": live, "opponent": opponent}, shared, gone))
    bits = classify(lookup_table(), np.array([mask_of(shared)]))[0]
    return Breakdown(live, text_of(shared), _bits=bits, _against=against)
