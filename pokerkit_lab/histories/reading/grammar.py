"""How a site's text is described: a pattern for each kind of line.

Patterns are regular expressions that ignore letter case, and match a whole line. A space stands for
any run of white space, and a word in braces for one of `_PARTS`. A player's name may hold anything,
so it is whatever comes before the last words that fit, and must be the name of a seat. The template
of an event needs a plain word outside its groups.
"""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from .record import NUMBER, Record

_CURRENCY = r"(?:R?\$|[^\x00-\x7f\s\d]{1,3})"  # a wrong code page turns € into other letters
#: Whatever stands where an amount should.
AMOUNT = rf"(?:{_CURRENCY}|[$€£][^\S\n])?{NUMBER}(?:\s?{_CURRENCY})?"
RUNS = ("first", "second", "third", "fourth")  # of a hand with several boards

_PARTS = {
    "{player}": r"(?P<player>.*\S)",
    "{amount}": f"(?P<amount>{AMOUNT})",
    "{second}": f"(?P<second>{AMOUNT})",
    "{unused}": f"(?:{AMOUNT})",
    "{cards}": r"(?P<cards>\[[^\[\]]*+\])",
    "{board}": r"(?P<cards>(?:\[[^\[\]]*+\]\s*+)+)",
    "{all-in}": r"(?P<all_in>\s+and\s+(?:is\s+all-in|has\s+reached\s+the\s+(?:\S+\s+)?cap))?",
    "{run}": rf"(?:(?P<run>(?a:{'|'.join(RUNS)}))\s+)?",
    "{hold'em}": r"Hold.?em",
    "{dash}": "[-–—]",  # a word processor makes it longer
}
#: Groups that list amounts, each for an event of that kind.
LISTS = ("pots", "rake", "tax")
_NO_PARTS = dict.fromkeys(("player", "amount", "second", "cards", "all_in", "run", *LISTS), "")

_SPACE = r"[^\S\n]"
_WORD = re.compile("[a-z]+")
# In a template: an escape, a set, a part, a word with an optional end, or an innermost group.
_NOT_LITERAL = re.compile(r"\\.|\[(?:\\.|[^]])*]|\{.*?}|\w+\?|\([^()\[\\]*\)")
_LINES_REMEMBERED = 4096  # a table's folds and antes are the same from hand to hand

# The lines that most sites write alike.
STARRED_STREETS = (
    ("flop", r"\*\*\* {run}FLOP \*\*\*:? {board}"),
    ("turn", r"\*\*\* {run}TURN \*\*\*:? {board}"),
    ("river", r"\*\*\* {run}RIVER \*\*\*:? {board}"),
    ("summary", r"\*\*\* SUMMARY \*\*\*"),
    ("board", "Board:? {board}"),
    ("note", r"(?:first|second|third|fourth) Board:? ?{board}"),
    ("note", r"Hand was run \D*"),
)
DEALING_STREETS = (
    ("flop", r"\*\* Dealing flop \*\*(?: ?:)? {board}"),
    ("turn", r"\*\* Dealing turn \*\*(?: ?:)? {board}"),
    ("river", r"\*\* Dealing river \*\*(?: ?:)? {board}"),
    ("summary", r"\*\* Summary \*\*"),
)
DEALT = (("dealt", "Dealt to {player} {cards}"), ("dealt", "Dealt to {player}"))
UNCALLED = ("uncalled", r"Uncalled bet \({amount}\) returned to {player}")


class Grammar:
    """Kinds of event, each with the template of the line that tells of it.

    The kinds are those of `Event`, or any that the site's `mend` reads. "all-in" is a bet of all a
    player's chips, and a "note" is known to move none. Any line may close with the `ending`.
    """

    def __init__(self, *templates: tuple[str, str], ending: str = "") -> None:
        # Each is filed under its longest plain word, so that few need be tried on a line.
        self._by_word: dict[str, list[tuple[str, re.Pattern[str]]]] = {}
        for kind, template in templates:
            word = _longest_plain_word(template)
            self._by_word.setdefault(word, []).append((kind, pattern(template + ending)))
        self.readings = functools.lru_cache(_LINES_REMEMBERED)(self._readings)

    def _readings(self, text: str) -> list[tuple[str, dict[str, str]]]:
        """Each kind that a line could be, with its parts. A name may look like an action."""
        readings = []
        for word in dict.fromkeys(_WORD.findall(text.lower())):
            for kind, form in self._by_word.get(word, ()):
                if found := form.fullmatch(text):
                    readings.append((kind, _NO_PARTS | found.groupdict("")))
        return readings


def _longest_plain_word(template: str) -> str:
    while _NOT_LITERAL.search(template):
        template = _NOT_LITERAL.sub(" ", template)
    return str(max(_WORD.findall(template.lower()), key=len))


def pattern(template: str) -> re.Pattern[str]:
    """A template, compiled."""
    expression = template.replace(" ?", f"{_SPACE}*+").replace(" ", f"{_SPACE}++")
    for name, part in _PARTS.items():
        expression = expression.replace(name, part)
    return re.compile(expression, re.IGNORECASE)


class Site(NamedTuple):
    """The patterns of a site that writes a line for each event."""

    name: str
    header: re.Pattern[str]  # how a hand starts: it gives its `number`, and maybe the `room`
    game: re.Pattern[str]  # in the heading: no-limit hold'em, and any blinds `amount` and `second`
    seat: re.Pattern[str]  # after "Seat 1:": `player`, `amount`, a bounty `second`, and `away`
    grammar: Grammar
    # In the heading, with any `number`.
    tournament: re.Pattern[str] = pattern(r"Tournament #(?P<number>[\w-]+)")
    results: tuple[str, ...] = ("total",)  # a hand with none of these kinds of event is cut off
    has_bare_chat: bool = False  # whether talk follows a name and a colon, with no quotes
    lists_newcomers: bool = False  # as for a `Record`
    wins_have_uncalled: bool = False  # likewise
    mend: Callable[[Record], None] | None = None  # for what no one line can say
