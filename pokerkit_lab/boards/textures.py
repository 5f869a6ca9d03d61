"""The 22,100 flops: their numbering, their classes up to suit, and their textures."""

import functools
from itertools import combinations

import numpy as np
import pandas as pd

from .._core.arrays import Ints
from ..cards import CARD_NAMES, RANKS, RENAMED_CARDS

# Cards from low to high, in the order that `number_of` counts.
FLOPS = np.array(list(combinations(range(51, -1, -1), 3)))[::-1, ::-1].copy()

_HIGH_CARDS = list(RANKS[::-1])
_PAIRINGS, _SUITS = ["unpaired", "paired", "trips"], ["rainbow", "two-tone", "monotone"]
_CONNECTIONS = ["disconnected", "semi-connected", "connected"]


def number_of(flops: Ints) -> Ints:
    """The row of `FLOPS` for three cards from low to high, along the last axis."""
    low, middle, high = np.moveaxis(flops, -1, 0)
    return np.asarray(low + middle * (middle - 1) // 2 + high * (high - 1) * (high - 2) // 6)


@functools.cache
def renamed() -> Ints:
    """[renaming of the suits, flop]: the flop that it becomes."""
    return number_of(np.sort(RENAMED_CARDS[:, FLOPS], axis=2))


def classes() -> tuple[Ints, Ints]:
    """One flop of each class up to suit, highest first, and the size of the class."""
    numbers, sizes = np.unique(renamed().max(axis=0), return_counts=True)
    order = np.lexsort((numbers, *(FLOPS[numbers] // 4).T))[::-1]
    return numbers[order], sizes[order]


def flops() -> pd.DataFrame:
    """The 1,755 flops up to suit. `weight` is how many of the 22,100 each stands for; the other columns are textures.

    `connectedness` is "connected" if two cards can make a straight, "semi-connected" if not, but two of the
    flop's ranks lie within four in a row from 2 to K, as an open-ended draw needs; and otherwise "disconnected".

    >>> flops().groupby("suits", observed=True).weight.sum().to_dict()
    {'rainbow': 8788, 'two-tone': 12168, 'monotone': 1144}
    """
    numbers, sizes = classes()
    table = textures(numbers).reset_index()
    table.insert(1, "weight", sizes)
    return table


def textures(numbers: Ints) -> pd.DataFrame:
    """The texture of each of these flops, by its name."""
    cards = FLOPS[numbers]
    ranks, suits = cards // 4, np.sort(cards % 4, axis=1)
    held = (ranks[:, :, None] == np.arange(-1, 13) % 13).any(axis=1).cumsum(axis=1)  # the ace is at both ends
    held = np.pad(held, ((0, 0), (1, 0)))
    in_five, in_four = (held[:, 5:] - held[:, :-5]).max(axis=1), (held[:, 5:-1] - held[:, 1:-5]).max(axis=1)
    columns = {
        "high_card": (12 - ranks[:, 2], _HIGH_CARDS),
        "pairing": ((np.diff(ranks) == 0).sum(axis=1), _PAIRINGS),
        "suits": ((np.diff(suits) == 0).sum(axis=1), _SUITS),
        "connectedness": (np.where(in_five == 3, 2, in_four >= 2), _CONNECTIONS),
    }
    names = ["".join(CARD_NAMES[card] for card in flop[::-1]) for flop in cards.tolist()]
    return pd.DataFrame(
        {
            name: pd.Categorical.from_codes(codes, pd.Index(words), ordered=True)
            for name, (codes, words) in columns.items()
        },
        pd.Index(names, name="flop"),
    )
