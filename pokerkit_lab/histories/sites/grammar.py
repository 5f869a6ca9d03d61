"""How a site's module describes its text: a pattern for each kind of line.

Patterns are regular expressions that ignore letter case, and match a whole line. A space stands for
any run of white space, and a word in braces for one of `_PARTS`. A player's name may hold anything,
so it is whatever comes before the last words that fit, and must be the name of a seat. The template
of an event needs a plain word outside its groups.
"""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

from ..amounts import AMOUNT

_PARTS = {
    "{player}": r"(?P<player>.*\S)",
    "{amount}": f"(?P<amount>{AMOUNT})",
    "{second}": f"(?P<second>{AMOUNT})",
    "{unused}": f"(?:{AMOUNT})",
    "{cards}": r"(?P<cards>\[[^\[\]]*+\])",
    "{board}": r"(?P<cards>(?:\[[^\[\]]*+\]\s*+)+)",
    "{all-in}": r"(?P<all_in>\s+and\s+is\s+all-in)?",
    "{hold'em}": r"Hold.?em",
    "{dash}": "[-–—]",  # a word processor makes it longer
}

_SPACE = r"[^\S\n]"
_WORD = re.compile("[a-z]+")
_NOT_LITERAL = re.compile(r"\(\?.*\)|\{.*?\}")  # a template's groups and parts
_LINES_REMEMBERED = 4096  # a table's folds and antes are the same from hand to hand


class Reading(NamedTuple):
    """What a line says, if its player has a seat. See `events.Event`."""

    kind: str
    player: str
    amounts: tuple[str, ...]
    cards: str
    is_all_in: bool
    lists: dict[str, str]  # text with several amounts: a total's "pots" and "rake"


class Rules:
    """Kinds of event, each with the template of the line that tells of it."""

    def __init__(self, *templates: tuple[str, str]) -> None:
        self._by_keyword: dict[str, list[tuple[str, re.Pattern[str]]]] = {}
        for kind, template in templates:
            self._by_keyword.setdefault(_keyword(template), []).append((kind, pattern(template)))
        self.readings = functools.lru_cache(_LINES_REMEMBERED)(self._readings)

    def _readings(self, text: str) -> list[Reading]:
        """Every way to read a line. There can be several, if a name looks like an action."""
        readings = []
        for word in dict.fromkeys(_WORD.findall(text.lower())):
            for kind, rule in self._by_keyword.get(word, ()):
                if found := rule.fullmatch(text):
                    readings.append(_reading(kind, found.groupdict("")))
        return readings


@dataclass(frozen=True)
class Site:
    """The patterns of one site."""

    name: str
    header: re.Pattern[str]  # how a hand's first line starts: it gives the hand's `number`
    game: re.Pattern[str]  # within the heading: no-limit hold'em, with blinds `amount` and `second`
    seat: re.Pattern[str]  # gives `seat`, `player`, the stack `amount`, a bounty `second`, `away`
    play: Rules  # the lines before the summary
    summary: Rules
    states_pot: bool = True  # whether the summary gives the total pot and the rake


def pattern(template: str) -> re.Pattern[str]:
    """A template, compiled."""
    expression = template.replace(" ?", f"{_SPACE}*+").replace(" ", f"{_SPACE}++")
    for name, part in _PARTS.items():
        expression = expression.replace(name, part)
    return re.compile(expression, re.IGNORECASE)


def _keyword(template: str) -> str:
    """A word that any line of this form must hold, so that few forms need be tried on a line."""
    literal_words: list[str] = _WORD.findall(_NOT_LITERAL.sub(" ", template).lower())
    return max(literal_words, key=len)


def _reading(kind: str, parts: dict[str, str]) -> Reading:
    amounts: tuple[str, ...] = ()
    if "amount" in parts:
        amounts = (parts["amount"], parts["second"]) if parts.get("second") else (parts["amount"],)
    lists = {}
    if kind == "total":
        lists = {name: parts[name] for name in ("pots", "rake") if parts.get(name)}
    is_all_in = bool(parts.get("all_in"))
    return Reading(kind, parts.get("player", ""), amounts, parts.get("cards", ""), is_all_in, lists)
