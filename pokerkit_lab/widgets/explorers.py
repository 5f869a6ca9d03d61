"""The explorers: each is a recipe and its controls."""

import contextlib

from ..boards import DRAWS, MADE_HANDS, breakdown
from ..errors import InputError
from ..showdown import Equity
from . import fields, recipes
from .cards import CardPicker
from .frame import Explorer
from .ranges import RangeEditor, RangeList

_BUTTON = "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s-54s, A5o+, K9o+, QTo+, JTo"
_BLIND = "99-22, AJs-A2s, K2s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, AJo-A4o, K8o+, Q9o+, J9o+, T9o, 98o"


def _hand(cards: str) -> CardPicker:
    return CardPicker(cards, description="Hand", most=2)


def _board(cards: str, *, expanded: bool = True) -> CardPicker:
    return CardPicker(cards, description="Board", expanded=expanded)


def equity_explorer() -> Explorer:
    """Two or more ranges on a board: equities, the equity grid, distributions, holdings and the next card."""
    players = RangeList([_BUTTON, _BLIND])

    def write_equities(result: Equity | None) -> None:
        for seat, editor in enumerate(players.editors):
            editor.overlay(result.by_combo(seat).equity if result else None, label="equity")

    controls = {
        "ranges": players,
        "board": _board("Jc 7d 2h"),
        "dead": CardPicker(description="Dead", most=10, expanded=False),
        "player": fields.count("Show player", 1, 23),
    }
    return Explorer(recipes.equity, controls, name="equity", then=write_equities)


def power_explorer() -> Explorer:
    """How strong is this hand, and what will the next card do to it?"""
    controls = {
        "hand": _hand("4c 4d"),
        "board": _board("2h 5h 7h"),
        "opponent": RangeEditor("random", description="Opponent", expanded=False),
        "model": fields.choice("Model", ["exact", "independent"]),
    }
    return Explorer(recipes.power, controls, name="power")


def shove_explorer() -> Explorer:
    """Which hands gain by shoving over this bet?"""
    controls = {
        "pot": fields.number("Pot, with their bet", 4, 0.5),
        "risk": fields.number("We add", 24),
        "price": fields.number("Price of a call", 1.5, 0.5),
        "opponent": RangeEditor(_BUTTON, description="They bet", expanded=False),
        "calls": RangeEditor("66+, ATs+, KQs, AJo+", description="They call", expanded=False),
        "board": _board("", expanded=False),
    }
    return Explorer(recipes.shove, controls, name="shove")


def spread_explorer() -> Explorer:
    """Which hands does squaring reward on this board, and where do ours end up?"""
    controls = {
        "hands": RangeEditor("9h8h", description="Our hands", expanded=False),
        "opponent": RangeEditor("30%", description="Opponent", expanded=False),
        "board": _board("Th 7h 2c"),
    }
    return Explorer(recipes.spread, controls, name="spread")


def prwin_explorer() -> Explorer:
    """What do the four ranks do to the opponents' range, and to our chance?"""
    ranks = {"willplay": 45, "wontplay": 63, "topclip": 0, "mustplay": 0}
    controls = {
        "hand": _hand("Ah Td"),
        "board": _board(""),
        **{name: fields.slider(name, rank, 0, 170) for name, rank in ranks.items()},
        "opponents": fields.count("Opponents", 2, 22),
        "blind": fields.tick("One is an unraised big blind", False),
    }
    return Explorer(recipes.prwin, controls, name="prwin")


def streets_explorer() -> Explorer:
    """What does a range hold, street by street, if only the ticked hands go on?"""
    strong, names = MADE_HANDS[: MADE_HANDS.index("pocket pair below top")], MADE_HANDS + DRAWS
    hands, board = RangeEditor(_BLIND, description="Range", expanded=False), _board("Kh 9h 5c 2d")
    ticks = [
        fields.Ticks("Goes on from the flop", names, [*strong, "second pair", "flush draw", "open-ended", "gutshot"]),
        fields.Ticks("Goes on from the turn", names, [*strong, "flush draw"]),
    ]

    def count_combos(_: object) -> None:
        left, cards = hands.value, board.value.split()
        for dealt, column in enumerate(ticks, 3):
            notes = {}
            with contextlib.suppress(InputError):  # which the explorer has shown
                if len(cards) >= dealt:
                    parts = breakdown(left, board=cards[:dealt])
                    notes = {name: f"({part.combos:g})" for name, part in parts.items() if part}
                    left = parts.keep(*column.value)
            column.show(notes)

    controls = {
        "hands": hands,
        "opponent": RangeEditor(_BUTTON, description="Opponent", expanded=False),
        "board": board,
        "flop_keeps": ticks[0],
        "turn_keeps": ticks[1],
    }
    return Explorer(recipes.streets, controls, name="streets", then=count_combos)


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


def push_fold_explorer() -> Explorer:
    """What is unexploitable heads-up at this depth, and what beats a big blind who calls otherwise?"""
    controls = {
        "stack": fields.slider("Stack (bb)", 10.0, 1, 30, 0.5),
        "ante": fields.slider("Ante (bb)", 0.0, 0, 0.5, 0.05),
        "lock": fields.tick("Lock the big blind's calls", False),
        "calls": RangeEditor("22+, A2+, KT+", description="BB calls", expanded=False),
    }
    return Explorer(recipes.push_fold, controls, name="push_fold")


def three_handed_explorer() -> Explorer:
    """Who goes all-in with what, at these stacks and prizes?"""
    controls = {
        "stacks": fields.text("BTN, SB, BB", "1500 1000 500"),
        "folded": fields.text("Already folded", ""),
        "payouts": fields.text("Prizes", "65 35"),
        "small_blind": fields.number("Small blind", 50, 25),
        "big_blind": fields.number("Big blind", 100, 50),
        "ante": fields.number("Ante", 10, 5),
        "bb_ante": fields.number("BB ante", 0, 50),
    }
    return Explorer(recipes.three_handed, controls, name="three_handed")


def match_equilibrium_explorer() -> Explorer:
    """Where does the best play for the match differ from the best play for one hand?"""
    controls = {
        "small_blind_has": fields.slider("SB has (bb)", 4.0, 0.5, 20, 0.5),
        "big_blind_has": fields.slider("BB has (bb)", 9.0, 0.5, 20, 0.5),
    }
    return Explorer(recipes.match_equilibrium, controls, name="match_equilibrium")
