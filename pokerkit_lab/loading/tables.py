"""Reading the table at which a saved hand was played."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from .._core.archive import Record
from ..game.table import Table, with_units
from ..game.values import GivenValue, recall

T = TypeVar("T", bound=Table)


def read_table(record: Record, kind: type[T]) -> T:
    """The table, by the readers that check a user's keywords."""
    saved = record.part(record["table"])
    keywords = with_units(saved.fields)
    if "value" not in keywords:
        return kind.read(**keywords)
    value = saved.part(saved["value"])
    stacks = value.array("stacks", None, None)
    worths = value.array("worths", *stacks.shape)
    known = dict(zip(map(tuple, stacks.tolist()), worths, strict=True))
    table = kind.read(**keywords | {"value": partial(recall, known)})
    return replace(table, value=GivenValue(partial(recall, known), known))
