"""What players call the decisions and ranges before the flop, and reading such a name.

A range is named by its seat and its action, and then by what the others have put in, in order:
"CO open", "BB 3-bet vs CO open", "CO call vs BB 3-bet shove". Without the first action, the name is
that of the decision. A size is named only where there was a choice of sizes.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from .._core.checks import brief
from .._views import words
from ..cards import plain_text
from ..errors import InputError
from .lines import ALL_IN_NAME, chips_text, in_chips, typed_actions
from .posting import SEATS
from .tree import ANY_CARD, DEAL, ROOT, Position, Tree

# Each pattern, in lower case, and our word for it.
_SPELLINGS = {
    r"\butg\s*\+?\s*(\d)": r"utg\1",
    r"\b(v|vs|versus|against|facing)\b\.?": " vs ",
    r"\b(the|to|an?|and)\b|['’]s\b": " ",
    r"\bbutton\b|\bbu\b": "btn",
    r"\bcut-?\s?off\b": "co",
    r"\b(h)i(j)ack\b|\b(l)o(j)ack\b|\b(s)mall (b)lind\b|\b(b)ig (b)lind\b": r"\1\2\3\4\5\6\7\8",
    r"\b(\d)[- ]?b(et)?s?\b": r"\1-bet",
    r"\b(jam|push|all[- ]?in|shove)(e?s)?\b": "shove",
    r"\brfi\b": "open",
    r"\b(open|limp|call|raise|fold|check)s\b": r"\1",
}
_ALL_SEATS = {seat.lower(): seat for seats in SEATS.values() for seat in seats}


class Deed(NamedTuple):
    """What a seat does, in words."""

    seat: str
    verb: str  # "" for the decision itself

    def fits(self, full: "Deed") -> bool:
        """Whether this says the same, though it may leave words out. An open is a raise."""
        said = set(full.verb.replace("open", "open raise").split())
        return self.seat == full.seat and said.issuperset(self.verb.split())


Name = tuple[Deed, ...]  # the player's own, and then what it answers


def text_of(name: Name) -> str:
    """Such as "BB 3-bet vs CO open, BTN call"."""
    own, *others = (" ".join(deed).strip() for deed in name)
    return f"{own} vs {', '.join(others)}" if others else own


def fits(name: Name, full: Name) -> bool:
    """Whether a name says the same as a full one, though it may leave words out."""
    return len(name) == len(full) and all(map(Deed.fits, name, full))


def _seats_of(tree: Tree) -> tuple[str, ...]:
    return SEATS[int((~tree.folded[ROOT]).sum())]


def story(tree: Tree, position: Position, players: Sequence[str]) -> str:
    """Such as "CO raises to 2 and BB calls". It leaves out the folds of those who never entered."""
    entered, steps = set(), []
    for (node, _), step in zip(tree.path(position.node), tree.line(*position), strict=True):
        if tree.player[node] == DEAL:
            card = "any card" if step == ANY_CARD else f"the {words.faces(step)}"
            steps.append(f"{card} comes")
        elif step != "fold" or tree.player[node] in entered:
            entered.add(tree.player[node])
            is_a_limp = step == "call" and set(tree.line(node)) <= {"fold", "call"}
            does = words.inflected("limp" if is_a_limp else step)
            steps.append(f"{players[tree.player[node]]} {does}")
    return words.listed(steps, most=len(steps)) if steps else ""


def action_so_far(tree: Tree, position: Position, players: Sequence[str]) -> str:
    """The `story` as a sentence, with the pot if a card has come; or "" if there is none."""
    told, node = story(tree, position, players), position.node
    pot = f", for a pot of {words.chips(round(tree.pot(node), 2))}" if tree.street[node] else ""
    return told and f"The action so far: {told}{pot}"


@functools.lru_cache(maxsize=4)
def names_in(tree: Tree) -> tuple[dict[int, Name], dict[int, Name]]:
    """The name of each decision by its node, and of each action by the node that it leads to."""
    decisions, actions = {}, {}
    seats = _seats_of(tree)
    so_far: dict[int, tuple[Name, int]] = {ROOT: ((), 0)}  # the deeds but folds, and the raises
    for node in tree.decisions.tolist():
        seat, (deeds, raises) = seats[tree.player[node]], so_far[node]
        faced = tuple(deed for deed in deeds if deed.seat != seat or deed.verb[-1].isdigit())
        steps = tree.actions(node)
        has_sizes = sum(step.startswith("raise") for step in steps) > 1
        for child, step in enumerate(steps, tree.first_child[node]):
            verb = _verb(step, raises, is_first_in=not deeds)
            is_sized = has_sizes and step.startswith("raise")
            deed = Deed(seat, f"{verb} {step.split()[-1]}" if is_sized else verb)
            is_a_raise = step != "call" and bool(tree.is_a_bet[child])
            so_far[child] = (deeds if step == "fold" else (*deeds, deed), raises + is_a_raise)
            if steps != ("fold",):
                decisions[node] = (Deed(seat, ""), *faced)
                actions[child] = (deed, *faced)
    return decisions, actions


def _verb(step: str, raises: int, is_first_in: bool) -> str:
    if step == "call":
        return step if raises else "limp"
    if step == ALL_IN_NAME:
        return f"{raises + 2}-bet shove" if raises else "shove"
    if step.startswith("raise"):
        return f"{raises + 2}-bet" if raises else "open" if is_first_in else "raise"
    return step


def as_line(tree: Tree, line: Any, board: tuple[int, ...] = ()) -> Any:
    """The line to a decision that is given by name. Any other line is left as it is."""
    if board:  # after the flop, decisions have no names
        return line
    typed = typed_actions(line)
    is_text = all(isinstance(step, str) for step in typed)
    name = read_name(in_chips(tree.big_blind, ", ".join(typed))) if is_text else ()
    if not name:
        return typed
    own, *faced = name
    if own.verb:
        decision = text_of((own._replace(verb=""), *faced))
        raise InputError(
            f"{text_of(name)!r} names a range, and not a decision",
            f": the decision is {decision!r}, and {own.verb!r} one of its actions",
        )
    return tree.line(_find(name, names_in(tree)[0], _seats_of(tree)))


def read_action_name(tree: Tree, text: Any) -> int:
    """The node to which a named action leads."""
    name = read_name(in_chips(tree.big_blind, text)) if isinstance(text, str) else ()
    if not name or not name[0].verb:
        raise InputError(
            "name must be a seat and its action, and then what it faces, "
            f"such as 'BB call vs SB open', not {brief(text)}"
        )
    return _find(name, names_in(tree)[1], _seats_of(tree))


def read_name(text: str) -> Name:
    """A name as it was typed, or none if the text does not begin with a seat."""
    plain = plain_text(text).lower()
    for pattern, ours in _SPELLINGS.items():
        plain = re.sub(pattern, ours, plain)
    own, _, faced = plain.partition(" vs ")
    first, others = _deeds_in(own), _deeds_in(faced)
    if len(first) > 1 or (first and faced.strip() and not others):
        raise InputError(
            f"cannot read {brief(text)}",
            ": a name has the seat to act, then 'vs' and the seats that it faces, "
            "as in 'BB vs SB open'",
        )
    return first and first + others


def _deeds_in(plain: str) -> Name:
    deeds: list[list[str]] = []
    for word in re.findall(r"\d+\.?\d*(?![\w-])|[\w-]+", plain):
        if word in _ALL_SEATS:
            deeds.append([_ALL_SEATS[word]])
        elif not deeds:
            return ()
        else:
            deeds[-1].append(chips_text(float(word)) if re.fullmatch(r"[\d.]+", word) else word)
    return tuple(Deed(seat, " ".join(verb)) for seat, *verb in deeds)


def _find(name: Name, known: dict[int, Name], seats: tuple[str, ...]) -> int:
    """The node whose name it is. Words may be left out, if that leaves no doubt."""
    for deed in name:
        if deed.seat not in seats:
            raise InputError(f"this table has no {deed.seat}: its seats are {', '.join(seats)}")
    same_seats = {node: full for node, full in known.items() if _seats_in(full) == _seats_in(name)}
    distances = {
        node: _distance(name, full) for node, full in same_seats.items() if fits(name, full)
    }
    nearest = [node for node in distances if distances[node] == min(distances.values())]
    if len(nearest) == 1:
        return nearest[0]
    if nearest:
        choice = words.listed([repr(text_of(known[node])) for node in nearest])
        raise InputError(f"{text_of(name)!r} fits {choice}", ": say which")
    others = [repr(text_of(full)) for full in same_seats.values()]
    cure = f"it has {words.listed(others)}" if others else "name all who have entered, in order"
    raise InputError(f"this tree has no {text_of(name)!r}", f": {cure}")


def _seats_in(name: Name) -> tuple[str, set[str]]:
    """The seat to act, and the others."""
    return name[0].seat, {deed.seat for deed in name} - {name[0].seat}


def _distance(name: Name, full: Name) -> int:
    """A full name is nearest to itself. A 3-bet is all-in only if it can be no other."""
    shoves = sum(
        said.verb.endswith("-bet") and meant.verb.endswith("shove")
        for said, meant in zip(name, full, strict=True)
    )
    return 0 if name == full else 1 + shoves
