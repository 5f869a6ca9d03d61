"""A toy game as plain data: its ranks, and how they are dealt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._core.checks import amount, brief, first_items, has_items
from ..._views import words
from ...errors import InputError
from ...game.rules import any_of
from ...game.strategy import Hands
from ...game.tree import Position
from ...solvers.cfr.solver import Learnt
from ...solvers.heads_up import Situation
from ...solvers.runouts import FIRST_BOARD
from ..result import HeadsUpBetting, Located

_MOST_NAMED = 5  # ranks, in a caption
_MOST_LISTED = 20  # weights


@dataclass(frozen=True, eq=False, kw_only=True)
class Ranks(Hands):
    """The hands of a toy game, the lowest first. Each is its own one combo."""

    count: int
    labels: tuple[str | int, ...] | None  # if None, they are numbered from 0

    @property
    def index(self) -> pd.Index:
        return pd.Index(self.labels or range(self.count), name="rank")

    @property
    def names(self) -> Sequence[str]:
        return [each if isinstance(each, str) else f"rank {each}" for each in self.index]

    def by_hand(self, by_combo: Floats) -> Floats:
        return by_combo

    def by_combo(self, by_hand: Floats, missing: float = 0) -> Floats:
        return by_hand

    def table(self, by_hand: Floats, columns: pd.Index) -> pd.DataFrame:
        return pd.DataFrame(by_hand.T, self.index, columns, copy=True)

    def read_table(self, table: pd.DataFrame) -> pd.DataFrame:
        if table.columns[:1].isin(["rank"]).any():  # as a CSV file is read
            table = table.set_index("rank")
        missing = self.index.difference(table.index, sort=False)
        if len(missing):
            raise InputError(f"the table has no row for the rank {brief(missing.tolist()[0])}")
        return table

    def read_frequencies(self, given: Any, action: str) -> Floats:
        """[rank], from one frequency for all, a list, a dict or a Series by rank, or a name."""
        if isinstance(given, str):
            given = {given: 1}
        if isinstance(given, Mapping | pd.Series):
            given = self._in_order(given)
        if not has_items(given):
            given = [given] * self.count
        listed = first_items("frequencies", given, self.count + 1, "a list of numbers")
        if len(listed) != self.count:
            raise InputError(
                f"there must be a frequency for each of the {self.count} ranks, not {brief(given)}"
            )
        return np.array([amount("a frequency", each, most=1) for each in listed])

    def _in_order(self, by_rank: Mapping[Any, Any] | pd.Series) -> list[Any]:
        """The frequency of each rank. One that is left out has 0."""
        ranks = self.index
        for rank, _ in by_rank.items():
            if rank not in ranks:
                raise InputError(f"{brief(rank)} is none of the ranks, {brief(ranks.tolist())}")
        return [by_rank.get(rank, 0) for rank in ranks]

    def in_words(self, shares: Floats, join: Callable[[list[str]], str] = words.listed) -> str:
        """Such as "J (33%) and K", from a share for each rank."""
        held = np.flatnonzero(shares).tolist()
        if len(held) > _MOST_NAMED:
            return f"{words.percent(shares.mean())} of the ranks"
        notes = ["" if share == 1 else f" ({words.percent(share)})" for share in shares]
        return join([self.names[rank] + notes[rank] for rank in held])


@dataclass(frozen=True, eq=False)
class ToyGame(HeadsUpBetting):
    """A game in which each player is dealt one rank, and the higher wins."""

    weights: Floats  # [player, rank], as they were given
    ranks: Ranks
    ties: bool  # whether the two may hold the same rank
    kind = "toy"

    def locate(self, position: Position, player: int) -> Located:
        situation = Situation(FIRST_BOARD, position.node)
        return Located(situation, np.arange(self.ranks.count), self.ranks)

    @property
    def keywords(self) -> dict[str, Any]:
        """Those of `betting.toy`, but for the locks."""
        return {
            "ranges": self.weights.tolist(),
            **self._chips_and_sizes,
            "streets": len(self.rules.bets),
            "ties": self.ties,
            "names": None if self.ranks.labels is None else list(self.ranks.labels),
        }

    def record(self, learnt: Learnt) -> dict[str, Any]:
        """The game and its tables, as a saved file holds them."""
        players = [self._player_record(learnt, player) for player in (0, 1)]
        return self.keywords | {"players": players}

    @cached_property
    def words(self) -> str:
        first, second = map(self._range_in_words, self.weights)
        is_alike = np.array_equal(*self.weights)
        ranges = f"Each player has {first}" if is_alike else f"OOP has {first}, and IP has {second}"
        could_tie = (self.weights > 0).all(axis=0).any()
        ties = "Equal ranks split the pot" if self.ties else "The two never hold the same rank"
        return words.sentences(ranges, ties if could_tie else "", self.rules.describe())

    def _range_in_words(self, weights: Floats) -> str:
        if len(weights) > 1 and (weights == weights[0]).all():
            return f"equal weights on {self.ranks.count:,} ranks"
        if np.count_nonzero(weights) <= _MOST_NAMED:
            return self.ranks.in_words(weights / weights.sum(), any_of)
        if self.ranks.count <= _MOST_LISTED:
            return "weights of " + " ".join(words.rounded(weight, 3) for weight in weights)
        return f"an uneven range over {self.ranks.count:,} ranks"
