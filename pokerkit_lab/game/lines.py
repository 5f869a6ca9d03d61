"""How actions are named, and reading a line of actions and cards as a player would type it."""

import re
from typing import Any

import numpy as np

from .._core.checks import brief, first_items, has_items
from ..cards import CARD_NAMES, parse, plain_text
from ..errors import InputError
from .tree import DEAL, END, MOST_NODES, ROOT, Line, Position, Tree

ALL_IN_NAME = "all-in"

_FIGURES = 6  # of an amount in an action's name
# Amounts that differ by less than this share are one size, since a name may not tell them apart.
SAME_SIZE = 2e-5

_SYNONYMS = {"limp": "call"} | dict.fromkeys(
    ["all in", "allin", "shove", "jam", "push"], ALL_IN_NAME
)
_VERBS = ("fold", "check", "call", "bet", "raise", ALL_IN_NAME)
_BY_LEVEL = re.compile(r"open|(\d)[- ]?bet( (?:shove|jam|all[- ]in))?")
_IN_BIG_BLINDS = re.compile(r"(?<![\d,.])(\d+\.?\d*|\.\d+)(?:bb\b| bb\b(?!\s*\w))", re.IGNORECASE)
_BETWEEN_ACTIONS = re.compile(r",(?!\d)|->|[;/>→\n]")
_SIZED = re.compile(r"(bet|raise to) ?(\d{1,3}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+) ?(?:bb)?")


def chips_text(amount: float) -> str:
    """An amount as an action's name has it, such as "15" or "33.3333"."""
    figures = max(_FIGURES, len(f"{amount:.0f}"))
    return np.format_float_positional(amount, figures, fractional=False, trim="-")


def line_text(line: Line) -> str:
    """Such as "check, bet 15"."""
    return ", ".join(line)


def where(line: Line) -> str:
    """Such as "after check, bet 15"."""
    return f"after {line_text(line)}" if line else "at the start"


def read_line(tree: Tree, line: Any, board: tuple[int, ...] = ()) -> Position:
    """Where a line leads from a board. It is a list of steps, or text with commas between them."""
    node, cards = Position(ROOT)
    for typed in typed_actions(line):
        if tree.player[node] == DEAL:
            cards += (_read_card(typed, board + cards, where(tree.line(node, cards))),)
            node = tree.children(node).start
        else:
            node = tree.children(node).start + read_action(tree, Position(node, cards), typed)
    return Position(int(node), cards)


def read_decision(tree: Tree, line: Any, board: tuple[int, ...] = ()) -> Position:
    """The same, for a line at the end of which somebody acts."""
    position = read_line(tree, line, board)
    player = tree.player[position.node]
    if player in (END, DEAL):
        why = "the betting is over" if player == END else "a card comes next; add one to the line"
        raise InputError(f"nobody acts {where(tree.line(*position))}, as {why}")
    return position


def _read_card(typed: Any, board: tuple[int, ...], place: str) -> int:
    try:
        (card,) = parse(typed)
    except ValueError:
        example = next(name for card, name in enumerate(CARD_NAMES) if card not in board)
        raise InputError(
            f"one card comes {place}, such as {example!r}, and not {brief(typed)}"
        ) from None
    if card in board:
        raise InputError(f"{CARD_NAMES[card]} cannot come {place}, as it is on the board")
    return card


def read_action(tree: Tree, position: Position, typed: Any) -> int:
    """An action's place among those at a decision."""
    place = find_action(tree, position.node, typed)
    if place is not None:
        return place
    actions = ", ".join(map(repr, tree.actions(position.node)))
    choice = f"the actions there are {actions}" if actions else "the betting is over"
    raise InputError(f"{brief(typed)} is no action {where(tree.line(*position))}", f": {choice}")


def find_action(tree: Tree, node: int, typed: Any) -> int | None:
    """The same, or None if there is no such action."""
    if not isinstance(typed, str):
        return None
    words = plain_action(in_chips(tree.big_blind, typed))
    actions = tree.actions(node)
    if words in actions:
        return actions.index(words)
    first = int(tree.first_child[node])
    found = [place for place in range(len(actions)) if _describes(words, tree, first + place)]
    return found[0] if len(found) == 1 else None


def in_chips(big_blind: float, typed: str) -> str:
    """Some text, with any amount that ends in "bb" in chips."""
    return _IN_BIG_BLINDS.sub(lambda found: chips_text(float(found[1]) * big_blind), typed)


def reads_as_an_action(typed: Any) -> bool:
    """Whether something is text that begins as an action does, in any tree."""
    verb = plain_action(typed).partition(" ")[0] if isinstance(typed, str) else ""
    return verb in _VERBS or bool(_BY_LEVEL.fullmatch(verb))


def plain_action(typed: str) -> str:
    """An action in our own letter case, spacing, words and digits."""
    words = " ".join(plain_text(typed).lower().split())
    if sized := _SIZED.fullmatch(words):
        return f"{sized[1]} {chips_text(float(sized[2].replace(',', '')))}"
    return _SYNONYMS.get(words, words)


def raise_total(action: str) -> float | None:
    """The amount in an action such as "raise to 2.5"; None if it has none."""
    sized = _SIZED.fullmatch(action)
    return float(sized[2]) if sized else None


def _describes(words: str, tree: Tree, node: int) -> bool:
    """Whether words fit the action that leads to a node, though they are not its name.

    They may give its amount to fewer decimals, or an all-in's. An all-in that only calls is a call.
    A raise needs no size, if it is the only one, and may be called an open or a 3-bet.
    """
    total = tree.to_match(node)
    if words == "raise":
        return tree.step[node].startswith("raise")
    if by_level := _BY_LEVEL.fullmatch(words):
        raises = sum(step.startswith(("raise", ALL_IN_NAME)) for step in tree.line(node))
        kind = ALL_IN_NAME if by_level[2] else "raise"
        return raises == int(by_level[1] or 2) - 1 and tree.step[node].startswith(kind)
    if words == "call":
        return tree.step[node] == ALL_IN_NAME and not tree.is_a_bet[node]
    sized = _SIZED.fullmatch(words)
    if (
        not sized
        or tree.player[node] == END
        or not tree.step[node].startswith((sized[1], ALL_IN_NAME))
    ):
        return False
    decimals = len(sized[2].partition(".")[2])
    return sized[2] == (f"{total:.{decimals}f}" if decimals else chips_text(total))


def typed_actions(line: Any) -> list[Any]:
    """The actions of a line, one by one, as they were typed. It may begin with another line."""
    actions: list[Any] = []
    for part in _parts(line):
        for item in _parts(part) if has_items(part) else [part]:
            if isinstance(item, str):
                actions += filter(None, map(str.strip, _BETWEEN_ACTIONS.split(item)))
            else:
                actions.append(item)
    return actions


def _parts(line: Any) -> list[Any]:
    wanted = "a list of actions, such as ('check', 'bet 15')"
    return [line] if isinstance(line, str) else first_items("a line", line, MOST_NODES, wanted)
