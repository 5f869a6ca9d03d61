"""The heads-up table: one combo of each starting hand against every combo, over all boards."""

import numpy as np

from .._core import runtime
from .._core.arrays import Floats
from .._core.store import Table
from ..cards import HAND_OF, RANK_PAIR_OF, RENAMED_COMBOS
from ..showdown import enumeration
from ..showdown.preflop.heads_up import BOARDS, RENAMING_TO_ROW, ROW_COMBOS
from ..showdown.spot import read_spot


def build(workers: runtime.Workers) -> Table:
    """Enumerate each row against the combos of no higher ranks. The rest are the same match-ups from the other side."""
    tallies = np.array(list(runtime.run("Heads-up table", _against, ROW_COMBOS.tolist(), workers)))
    boards, losses, ties = np.moveaxis(tallies, 2, 0)
    assert set(np.unique(boards)) == {0, BOARDS}
    mirror = HAND_OF, RENAMED_COMBOS[RENAMING_TO_ROW, ROW_COMBOS[:, None]]
    wins = np.where(boards > 0, boards - losses - ties, losses[mirror])
    return {"counts": np.stack([wins, np.where(boards > 0, ties, ties[mirror])], axis=2).astype(np.int32)}


def _against(combo: int) -> Floats:
    weights = np.array([np.arange(1326) == combo, RANK_PAIR_OF[combo] >= RANK_PAIR_OF], dtype=np.float64)
    return np.asarray(enumeration.tally(read_spot({"ours": weights[0], "theirs": weights[1]}), workers=1)[1])
