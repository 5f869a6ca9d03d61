"""The heads-up table: one combo of each starting hand against every combo, over all boards."""

import numpy as np

from .._core import runtime, store
from .._core.arrays import Floats
from ..cards import HAND_OF, RANK_PAIR_OF, RENAMED_COMBOS
from ..showdown import enumeration
from ..showdown.preflop.heads_up import BOARDS, RENAMING_TO_ROW, ROW_COMBOS
from ..showdown.spot import read_spot


def build(workers: runtime.Workers) -> store.Table:
    """Enumerate each row against the combos of no higher ranks.

    The rest are the same match-ups, seen from the other side.
    """
    tallies = runtime.run("Heads-up table", _against, ROW_COMBOS.tolist(), workers)
    # Each is [our hand, their combo], and counts boards: all, those that we lose, those we tie.
    boards, losses, ties = np.moveaxis(np.array(list(tallies)), 2, 0)
    assert set(np.unique(boards)) == {0, BOARDS}
    enumerated = boards > 0

    # From the other side, the row is their starting hand. The column is our combo, with the suits
    # renamed in the way that turns their combo into that row's.
    other_side = (HAND_OF, RENAMED_COMBOS[RENAMING_TO_ROW, ROW_COMBOS[:, None]])
    wins = np.where(enumerated, boards - losses - ties, losses[other_side])
    ties = np.where(enumerated, ties, ties[other_side])
    return {"counts": np.stack([wins, ties], axis=2).astype(np.int32)}


def _against(combo: int) -> Floats:
    """The opponent's tally against one combo: [their combo, (boards, wins, ties)]."""
    ours = (np.arange(1326) == combo).astype(np.float64)
    no_higher = (RANK_PAIR_OF[combo] >= RANK_PAIR_OF).astype(np.float64)
    spot = read_spot({"ours": ours, "theirs": no_higher})
    return np.asarray(enumeration.tally(spot, workers=1)[1])
