"""The grammar that joins terms into a range. It covers every tool's notation.

    list      = { [ leading ] item }           50:AA,KK,25:QQ   Equilab's holds until the next one
    item      = atom { "!" atom } [ trailing ] TT+!KK:0.5
    atom      = term                           AKs, TT+, A5s-A2s
              | band                           15%, 10%-20%
              | "(" list ")"                   or square or curly brackets
              | "[50]" list "[/50]"            Flopzilla's weight
    leading   = "50:"
    trailing  = ":0.5" | ":50%" | "@50"

`Parser` has a method for each rule. `terms.py` reads single terms, and `docs/ranges.md` has more
examples.
"""

import re

from .._core.arrays import Ints
from .._core.checks import brief
from ..errors import InputError
from . import orderings, terms
from .tokens import HAND_IN_DIGITS, NUMBER, Token, tokenize
from .weighting import Weights, merge, read_weight, with_weight

_MAX_DEPTH = 20  # of brackets: far inside Python's limit on recursion
_CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
_ENDS_A_LIST = ("close", "end")


class Parser:
    """Recursive descent over the tokens of one text.

    Each `read_` method takes the tokens of its rule. `depth` is how many brackets or tags are open.
    An error gives only its cause, and `read_range` adds where it was found.
    """

    def __init__(self, text: str, ordering: str | Ints) -> None:
        self.text = text
        self.ordering = ordering
        self.tokens = tokenize(text)
        self.next = self.tokens[0]
        self.position = 0  # of the next token
        self.quote_from = 0  # the position of the first token that an error would quote
        self.has_leading_weights = False

    def take(self) -> Token:
        """The next token, which is then behind us."""
        self.position += 1
        self.next = self.tokens[min(self.position, len(self.tokens) - 1)]  # the end stays next
        return self.tokens[self.position - 1]

    def read_range(self) -> Weights:
        """The weights that the whole text gives."""
        try:
            hands = self.read_list(depth=0)
            self.quote_from = self.position
            if self.take().kind != "end":
                raise InputError("it closes nothing that was opened")
        except InputError as error:
            first = self.tokens[self.quote_from]
            last = self.tokens[max(self.quote_from, self.position - 1)]
            kinds = [token.kind for token in self.tokens[: self.quote_from]]
            place = 1 + sum(map(kinds.count, ("word", "cards", "percent")))
            where = f"{brief(self.text[first.start : last.end])} (token {place} of the range)"
            raise InputError(f"cannot read {where}: ", *error.parts) from None
        return hands

    def read_list(self, depth: int) -> Weights:
        """Everything up to a closing bracket or tag, or to the end."""
        if depth > _MAX_DEPTH:
            raise InputError(f"brackets nest more than {_MAX_DEPTH} deep")
        hands: Weights = {}
        leading_weight = None
        list_start = self.position
        while self.next.kind not in _ENDS_A_LIST:
            item_start = self.quote_from = self.position
            if item_start > list_start:
                _check_separator(self.tokens[item_start - 1], self.next)
            if self.next.kind == "leading":
                leading_weight = self.read_leading_weight()
            item = self.read_item(hands, depth)
            self.quote_from = item_start
            merge(hands, item if leading_weight is None else with_weight(item, leading_weight))
        return hands

    def read_leading_weight(self) -> float:
        """`50:`, which is always in per cent. In `75:99`, only an earlier one shows that it is."""
        left, right = self.take().text, self.next.text
        are_hands = all(re.fullmatch(HAND_IN_DIGITS, side) for side in (left, right))
        if are_hands and not self.has_leading_weights:
            self.take()
            raise InputError(
                f"ambiguous: {left} at {right}%, or {right} at {left}%; "
                f"write {left}:{right}% or {right}:{left}%"
            )
        if self.next.kind in _ENDS_A_LIST:
            raise InputError("no hands follow this weight")
        self.has_leading_weights = True
        return read_weight(left, in_per_cent=True)

    def read_item(self, earlier: Weights, depth: int) -> Weights:
        """Hands, less any that `!` leaves out, with any weight that follows them.

        `earlier` is what the same list has named so far.
        """
        hands = self.read_atom(depth)
        while self.next.kind == "without" and not self.next.is_separated():
            left_out = self.read_left_out(hands, earlier, depth)
            hands = {combo: weight for combo, weight in hands.items() if combo not in left_out}
        if self.next.kind == "trailing" and not self.next.is_separated():
            return with_weight(hands, self.read_trailing_weight())
        return hands

    def read_left_out(self, hands: Weights, earlier: Weights, depth: int) -> Weights:
        """`!` and the atom that it takes out of `hands`."""
        self.take()
        if self.next.kind in _ENDS_A_LIST or self.next.is_separated():
            raise InputError("name the hands to leave out after the !, as in TT+!AA")
        left_out = self.read_atom(depth)
        if any(weight is not None for weight in left_out.values()):
            raise InputError("the hands that are left out cannot have a weight")
        if left_out.keys().isdisjoint(hands) and not left_out.keys().isdisjoint(earlier):
            raise InputError(
                "a ! applies only to the term before it; bracket the terms, as in (TT+,AK)!AA"
            )
        return left_out

    def read_trailing_weight(self) -> float:
        """`:0.5`, `:50%` or `@50`."""
        hand, text = self.tokens[self.position - 1].text, self.take().text
        mark, number = text[0], text[1:]
        if not number:
            raise InputError(f"missing weight after {mark!r}")
        if self.has_leading_weights and hand.isdigit() and re.fullmatch(":.*%", text):
            raise InputError(f"ambiguous: {hand} at {number}, or the top {number} at {hand}%")
        return read_weight(number, in_per_cent=mark == "@")

    def read_atom(self, depth: int) -> Weights:
        """A term, a band, or a list in brackets or tags."""
        token = self.take()
        if token.kind in ("word", "cards"):
            word = token.text if token.kind == "word" else re.sub(r"\W", "", token.text)
            return dict.fromkeys(terms.combos_of(word))
        if token.kind == "percent":
            return dict.fromkeys(_band(token.text, self.ordering))
        if token.kind in ("open", "tag"):
            opened_at = self.position - 1
            hands = self.read_list(depth + 1)
            self.quote_from = opened_at
            return _enclosed(token, hands, self.take())
        if token.kind == "stray":
            raise InputError("stray '%'; write a share as 15%")
        raise InputError("it must directly follow a hand, as in TT+!AA or AK!AKs:0.5")


def _check_separator(left: Token, right: Token) -> None:
    """Refuse two items with no comma between them, if they could as well be one thing."""
    if right.is_separated() or left.text.startswith("[/"):
        return
    if "percent" in (left.kind, right.kind):  # AA 50%
        percent = right.text if right.kind == "percent" else left.text
        raise InputError(
            f"is {percent} a weight, a label, or the top of all hands? Write AA:{percent}; "
            "put a label first or last, in brackets; or use a comma"
        )
    if not right.before and right.kind in ("word", "cards", "leading"):  # (AA)KK
        raise InputError("missing separator; put a comma between hands")
    if right.kind == "cards" and terms.TWO_CARDS.fullmatch(terms.normal(left.text)):  # Ah Kd Qs Jc
        raise InputError("more than two cards in a row; put a comma between hands")


def _band(text: str, ordering: str | Ints) -> list[int]:
    """The hands of `15%` or `10%-20%`."""
    if text.startswith("-"):
        raise InputError("a percentage cannot be negative")
    percents = [float(number) for number in re.findall(NUMBER, text)]
    if max(percents) > 100:
        raise InputError("percentage above 100")
    start, end = percents if len(percents) == 2 else (0, percents[0])
    if start > end:
        raise InputError(f"the percent band is reversed; write {end:g}%-{start:g}%")
    return orderings.band(start, end, ordering)


def _enclosed(opener: Token, hands: Weights, closer: Token) -> Weights:
    """The hands between two brackets, or between two tags and with their weight."""
    if opener.kind == "open":
        if closer.text != _CLOSER_OF[opener.text]:
            raise InputError(f"this bracket is never closed; add {_CLOSER_OF[opener.text]}")
        return hands
    weight = read_weight(opener.text, in_per_cent=True)
    if not closer.text.startswith("[/"):
        raise InputError(f"[{opener.text}] is never closed; add [/{opener.text}] after its hands")
    if read_weight(closer.text.strip("[/]"), in_per_cent=True) != weight:
        raise InputError(
            f"the opening and closing weights differ: [{opener.text}] and {closer.text}"
        )
    return with_weight(hands, weight)
