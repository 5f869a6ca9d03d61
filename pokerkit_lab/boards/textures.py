"""The 22,100 flops: their numbering, their classes up to suit, and their textures."""

import functools
from itertools import combinations

import numpy as np
import pandas as pd

from .._core.arrays import Bools, Ints
from .._views.columns import Quantity, describe
from ..cards import CARD_NAMES, RANKS, RENAMED_CARDS

# [flop, place]: its cards from low to high. The flops are in order of their highest card, then
# their middle one, then their lowest, which is how `number_of` counts.
_DESCENDING = np.array(list(combinations(range(51, -1, -1), 3)))
FLOPS = np.flip(_DESCENDING).copy()

# Each texture's labels, in the order of their codes.
_HIGH_CARDS = list(RANKS[::-1])
_PAIRINGS = ["unpaired", "paired", "trips"]
_SUITS = ["rainbow", "two-tone", "monotone"]
_CONNECTEDNESS = ["disconnected", "semi-connected", "connected"]

_ACE = RANKS.index("A")
_STRAIGHT_ORDER = np.array([_ACE, *range(13)])  # the ace is at both ends


def number_of(flops: Ints) -> Ints:
    """The row of `FLOPS` for three cards from low to high, along the last axis."""
    low, middle, high = np.moveaxis(flops, -1, 0)
    with_lower_high_card = high * (high - 1) * (high - 2) // 6  # comb(high, 3)
    with_lower_middle_card = middle * (middle - 1) // 2  # comb(middle, 2)
    return np.asarray(with_lower_high_card + with_lower_middle_card + low)


@functools.cache
def renamed() -> Ints:
    """[renaming of the suits, flop]: the flop that it becomes."""
    return number_of(np.sort(RENAMED_CARDS[:, FLOPS], axis=2))


def classes() -> tuple[Ints, Ints]:
    """One flop of each class up to suit, highest first, and the size of the class."""
    highest_of_class = renamed().max(axis=0)  # [flop]
    numbers, sizes = np.unique(highest_of_class, return_counts=True)
    low, middle, high = (FLOPS[numbers] // 4).T
    order = np.lexsort((numbers, low, middle, high))[::-1]  # the last key counts most
    return numbers[order], sizes[order]


def flops() -> pd.DataFrame:
    """The 1,755 flops up to suit, and their textures.

    Returns
    -------
    A row for each, highest first, with the cards in `flop`, and in `weight` how many of the 22,100
    flops it stands for. The other columns are textures, as ordered categories:

    - `high_card` is a rank, from "A" to "2".
    - `pairing` is "unpaired", "paired" or "trips".
    - `suits` is "rainbow", "two-tone" or "monotone".
    - `connectedness` is "connected" if two cards can make a straight. If not, it is
      "semi-connected" if two of the flop's ranks lie within four in a row from 2 to K, as an
      open-ended draw needs, and otherwise "disconnected".

    Examples
    --------
    >>> flops().groupby("suits", observed=True).weight.sum().to_dict()
    {'rainbow': 8788, 'two-tone': 12168, 'monotone': 1144}
    """
    numbers, sizes = classes()
    table = textures(numbers).reset_index()
    table.insert(1, "weight", sizes)
    return describe(table, "Flops, up to suit", weight=Quantity(name="Flops", unit=""))


def textures(numbers: Ints) -> pd.DataFrame:
    """The texture of each of these flops, by its name."""
    cards = FLOPS[numbers]
    ranks = cards // 4  # [flop, place], from low to high
    suits = np.sort(cards % 4, axis=1)
    columns = {
        "high_card": _labelled(_ACE - ranks[:, -1], _HIGH_CARDS),
        "pairing": _labelled(_repeats(ranks), _PAIRINGS),
        "suits": _labelled(_repeats(suits), _SUITS),
        "connectedness": _labelled(_connectedness(ranks), _CONNECTEDNESS),
    }
    names = [
        CARD_NAMES[high] + CARD_NAMES[middle] + CARD_NAMES[low]
        for low, middle, high in cards.tolist()
    ]
    return pd.DataFrame(columns, index=pd.Index(names, name="flop"))


def _labelled(codes: Ints, labels: list[str]) -> "pd.Categorical[str]":
    """Places in a list of labels, as ordered categories."""
    return pd.Categorical.from_codes(codes, pd.Index(labels), ordered=True)


def _repeats(sorted_rows: Ints) -> Ints:
    """How many entries of each row equal the one before."""
    return np.asarray((np.diff(sorted_rows) == 0).sum(axis=1))


def _connectedness(ranks: Ints) -> Ints:
    """[flop]: a place in `_CONNECTEDNESS`."""
    present = (ranks[:, :, None] == _STRAIGHT_ORDER).any(axis=1)  # [flop, place in that order]
    two_to_king = present[:, 1:-1]
    codes = np.full(len(ranks), _CONNECTEDNESS.index("disconnected"))
    codes[_most_within(two_to_king, 4) >= 2] = _CONNECTEDNESS.index("semi-connected")
    codes[_most_within(present, 5) == 3] = _CONNECTEDNESS.index("connected")
    return codes


def _most_within(present: Bools, width: int) -> Ints:
    """[flop]: the most ranks that it has within any `width` in a row."""
    before = np.pad(present.cumsum(axis=1), ((0, 0), (1, 0)))  # [flop, place]: ranks before there
    return np.asarray((before[:, width:] - before[:, :-width]).max(axis=1))
