"""What a range holds on one board."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from .._core.arrays import Ints
from .._core.checks import about, brief, first_items
from .._core.exceptions import Argument, InputError
from .._views import Bar, Bars, Key, palette, words
from .._views.columns import Quantity, describe
from .._views.display import bars_html, bars_text
from .._views.words import Caption
from ..cards import COMBO_NAMES, Cards, mask_of, read_board, text_of
from ..evaluator.lookup import lookup_table
from ..ranges import Range, RangeLike
from ..ranges.readers import read_range
from ..showdown import Equity
from ..showdown.calculate import equity_of
from ..showdown.spot import read_spot
from .classify import DRAWS, MADE_HANDS, NAMES, classify


def _bits_by_name() -> dict[str, int]:
    """Every name that selects hands, and its set of holdings: a bit for each place in `NAMES`."""
    bits = {name: 1 << place for place, name in enumerate(NAMES)}
    bits["top pair"] = sum(bits[name] for name in MADE_HANDS if name.startswith("top pair"))
    bits["straight draw"] = bits["open-ended"] | bits["gutshot"]
    for name in (*MADE_HANDS, "top pair"):
        # Better hands have lower bits, so this is every bit up to the name's highest.
        bits[f"{name} or better"] = (1 << bits[name].bit_length()) - 1
    return bits


_BITS = _bits_by_name()
_MOST_NAMES = 100  # in a list: more than there are
_KEYS = {"made hand": Key("made hand", palette.SPARE[0]), "draw": Key("draw", palette.SPARE[1])}


@dataclass(frozen=True, eq=False, repr=False)
class Breakdown(Mapping[str, Range]):
    """A range in parts: a mapping from the name of each made hand and draw to a `Range`.

    The made hands add up to the range, and the draws overlap them. `MADE_HANDS` and `DRAWS` list
    the names. "top pair", "straight draw" and any made hand followed by "or better" are names too.

    Attributes
    ----------
    range
        The whole range, less the combos that the board and dead cards block.
    board
        The board, as text.

    Examples
    --------
    >>> parts = breakdown("TT+, AKs", board="Jh7h2c")
    >>> parts["overpair"]
    Range('QQ+')
    >>> parts["top pair or better"].combos, parts.range.combos
    (21.0, 31.0)
    """

    range: Range
    board: str
    _holdings: Ints = field(kw_only=True)  # [combo]: a bit for each of NAMES that applies
    _showdown: Equity | None = field(kw_only=True)  # against the opponent, if there is one
    _name: str = field(default="the range", kw_only=True)  # the range in a few words
    _opponent: str = field(default="", kw_only=True)  # likewise
    _dead: str = field(default="", kw_only=True)

    # By identity, where a Mapping would compare every part and have no hash.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __getitem__(self, name: str) -> Range:
        return self.keep(name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in _BITS

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)

    @property
    def spot(self) -> str:
        """The board and the ranges in words, as a figure's subtitle gives them."""
        ranges = filter(None, (self._name, self._opponent))
        return words.showdown_words(self.board, self._dead, ranges)

    def keep(self, *names: str) -> Range:
        """The part of the range that is any of these holdings.

        Parameters
        ----------
        *names
            Made hands and draws, or "top pair", "straight draw", or a made hand followed by
            "or better".

        Returns
        -------
        A `Range`, in which each combo that is kept has the weight that it had.

        Examples
        --------
        >>> parts = breakdown("TT+, AKs", board="Jh7h2c")
        >>> parts.keep("overpair", "flush draw")
        Range('QQ+,AhKh')
        """
        kept = (self._holdings & _bits_of(names)) != 0
        return Range(self.range.weights * kept)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each made hand and draw.

        The columns are its `kind`, "made hand" or "draw"; its `combos`; its `share` of the range;
        and, if there is an opponent, its `equity`, which is NaN for a part that is never dealt.
        """
        holds = (self._holdings >> np.arange(len(NAMES))[:, None]) & 1  # [holding, combo]: 0 or 1
        kinds = ["made hand"] * len(MADE_HANDS) + ["draw"] * len(DRAWS)
        combos = holds @ self.range.weights
        columns = {"kind": kinds, "combos": combos, "share": combos / self.range.combos}
        if self._showdown is not None:
            by_combo = self._showdown.by_combo(0).reindex(COMBO_NAMES, fill_value=0)
            dealt = holds @ by_combo.weight.to_numpy()
            won = holds @ (by_combo.weight * by_combo.equity).to_numpy()
            columns["equity"] = won / np.where(dealt > 0, dealt, np.nan)
        table = pd.DataFrame(columns, index=pd.Index(NAMES, name="holding"))
        return describe(table, self.spot, share=Quantity(unit="% of range"))

    def _printed(self) -> pd.DataFrame:
        return self.table[self.table.combos > 0]

    def _note(self, view: Bars) -> str:
        parts = [
            f"{words.combos(self.range.combos)} on {self.board}",
            f"{self._dead} dead" if self._dead else "",
            f"against {self._opponent}" if self._opponent else "",
        ]
        return words.sentences(", ".join(filter(None, parts)), view.caption.footnote)

    def __repr__(self) -> str:
        view = holdings_view(self)
        return bars_text(view, self._note(view))

    def _repr_html_(self) -> str:
        view = holdings_view(self)
        return bars_html(view, self._note(view))


def holdings_view(parts: Breakdown, beside: Breakdown | None = None) -> Bars:
    """A bar for each holding that is in a range, or in the one `beside` it."""
    table = parts.table
    has_equity = "equity" in table
    bars = []
    for name, kind, combos, share, *equity in table.itertuples():
        theirs = None if beside is None else 100 * beside.table.share[name]
        if combos > 0 or theirs:
            details = (f"{round(combos, 1):g}", *map(_percent, equity))
            bars.append(Bar(name, {_KEYS[kind]: 1}, 100 * share, details, theirs))
    shown = table.loc[[bar.name for bar in bars]]
    exported = {"Combos": shown.combos.tolist()}
    if has_equity:
        exported["Equity (% of pot)"] = (100 * shown.equity).tolist()
    key = None
    if beside is not None:
        where = "" if beside.board == parts.board else f" on {words.faces(beside.board)}"
        key = Key(f"for comparison: {beside._name}{where}", palette.SOFT_INK)
        shares = 100 * beside.table.share[shown.index]
        exported[f"Share of the range (%), {key.label}"] = shares.tolist()
    title = f"What a range of {words.combos(parts.range.combos)} holds"
    footnote = words.sentences(
        "Draws overlap the made hands" if any(bar.name in DRAWS for bar in bars) else "",
        "Equity is in % of the pot" if has_equity else "",
    )
    return Bars(
        bars=tuple(bars),
        noun="holding",
        axis="Share of the range (%)",
        headings=("combos", "equity") if has_equity else ("combos",),
        caption=Caption(title, parts.spot, footnote),
        exported=exported,
        beside=key,
    )


def _bits_of(names: Iterable[str]) -> int:
    """The set of holdings that any of these names selects."""
    bits = 0
    for name in names:
        if not isinstance(name, str) or name not in _BITS:
            raise _UnknownNameError(
                f"{brief(name)} is no made hand or draw; they are: {'; '.join(NAMES)}"
            )
        bits |= _BITS[name]
    return bits


def read_holdings(name: str, names: Iterable[str]) -> tuple[str, ...]:
    """Each made hand and draw that some names select, such as "top pair or better"."""
    wanted = "a list of holdings, such as ['set', 'flush draw']"
    given = first_items(name, names, _MOST_NAMES + 1, wanted)
    if len(given) > _MOST_NAMES:
        raise InputError(Argument(name), f" may hold at most {_MOST_NAMES} holdings")
    with about(name):
        bits = _bits_of(given)
    return tuple(holding for holding in NAMES if bits & _BITS[holding])


def _percent(share: float) -> str:
    """A share as a table's cell, which is blank for NaN."""
    return "" if np.isnan(share) else f"{share:.1%}"


class _UnknownNameError(InputError, KeyError):
    """Bad input, and what a mapping is expected to raise."""

    __str__ = InputError.__str__  # a KeyError would put its message in quotes


def breakdown(
    hands: RangeLike, *, board: Cards, dead: Cards = "", opponent: "RangeLike | None" = None
) -> Breakdown:
    """What a range holds on a flop, turn or river.

    Parameters
    ----------
    hands
        The range to take apart.
    board
        The 3, 4 or 5 shared cards.
    dead
        Cards that nobody can be dealt.
    opponent
        A range to measure each part's equity against. Without one, there are no equities.

    Returns
    -------
    A `Breakdown`, which gives a `Range` for each made hand and draw, and a `table` of them all.

    Notes
    -----
    Shares are of the combos that the board and the dead cards leave. The opponent's range removes
    cards only for the equities. A pair counts only if it is among the player's best five cards. A
    draw must use a hole card, and must be to a better hand than the player or the board has.

    Examples
    --------
    >>> breakdown("22+, A2s+", board="2h5h7h")["overpair"]
    Range('88+')
    """
    board, dead = read_board(board, dead, sizes=(3, 4, 5))
    whole = read_range("hands", hands)
    live = whole.without(board + dead)
    if not live:
        raise InputError(
            Argument("hands"),
            f" has no combo that is possible with {text_of(board + dead)} out of the deck",
        )
    showdown = None
    if opponent is not None:
        showdown = equity_of(read_spot({"hands": live, "opponent": opponent}, board, dead))
    return Breakdown(
        live,
        text_of(board),
        _holdings=classify(lookup_table(), np.array([mask_of(board)]))[0],
        _showdown=showdown,
        _name=words.range_words(whole, hands),
        _opponent="" if showdown is None else words.range_words(showdown.ranges[1], opponent),
        _dead=text_of(dead),
    )
