"""The explorers: each is a recipe and its controls."""

from . import fields, recipes
from .frame import Explorer
from .ranges import RangeEditor


def match_explorer() -> Explorer:
    """Which hands do I play against this opponent, and how often do I win the match?"""
    controls = {
        "ours": fields.number("Our chips", 500, 10),
        "theirs": fields.number("Their chips", 500, 10),
        "small_blind": fields.number("Small blind", 10, 5),
        "big_blind": fields.number("Big blind", 20, 10),
        "ante": fields.number("Ante", 0),
        "shoves": RangeEditor("random", description="They shove", expanded=False),
        "calls": RangeEditor("random", description="They call", expanded=False),
    }
    return Explorer(recipes.match, controls, name="match")
