"""Reading a saved match."""

import numpy as np

from .._core.archive import Record
from .._core.checks import flag, number, whole_number
from ..cards import HAND_NAMES
from ..husng.chain import check_it_ends
from ..husng.process import DecisionProcess
from ..husng.result import Match, summarise
from ..husng.states import States
from ..husng.strategies import MatchStrategy


def read_match(record: Record) -> Match:
    states = States(record["stack"], record["blinds"], record["ante"], record["step"])
    ours = _read_strategy(record.part(record["strategy"]), states)
    is_self_play = record["opponent"] is None
    theirs = ours if is_self_play else _read_strategy(record.part(record["opponent"]), states)
    process = DecisionProcess(states, theirs, flag("ties", record["ties"]))
    check_it_ends(states, process.endings(ours.table()))
    trace = {
        whole_number("trace", tried, 0): number("trace", total) for tried, total in record["trace"]
    }
    return summarise(process, ours, record.array("win", states.count), trace)


def _read_strategy(record: Record, states: States) -> MatchStrategy:
    rows = record.array("rows", None, len(HAND_NAMES), within=(0, 1))
    row_of = record.array("row_of", states.count, dtype=np.int64, within=(0, len(rows) - 1))
    return MatchStrategy(rows, row_of)
