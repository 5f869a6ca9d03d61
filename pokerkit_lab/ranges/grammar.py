"""The grammar that joins terms into a range. It covers every tool's notation.

    range     = [ label ] list | list label    TT+ (2.3%)       a label is the hands' share
    list      = { [ leading ] item }           50:AA,KK,25:QQ   Equilab's holds until the next one
    item      = atom { "!" atom } [ trailing ] TT+!KK:0.5
    atom      = term                           AKs, TT+, A5s-A2s
              | band                           15%, 10%-20%
              | "(" list ")"                   or square or curly brackets
              | "[50]" list "[/50]"            Flopzilla's weight
    leading   = "50:"
    trailing  = ":0.5" | ":50%" | "@50"

`Reader` has a method for each rule. Text with two readings is an error that names both: see
`ambiguity.py`. Text with a likely second meaning is a warning: see `doubts.py`. `terms.py` reads
single terms, and `docs/ranges.md` has more examples.
"""

import re

from .._core.arrays import Ints
from ..errors import InputError
from . import ambiguity, doubts, labels, orderings, terms
from .cursor import Cursor
from .tokens import BRACKETS, NUMBER, Token
from .weighting import Weights, as_array, merge, read_weight, with_weight

_MAX_DEPTH = 20  # of brackets: far inside Python's limit on recursion


class Reader:
    """Recursive descent over the tokens of one text.

    Each `read_` method takes the tokens of its rule from the cursor. `depth` is how many brackets
    or tags are open.
    """

    def __init__(self, text: str, ordering: str | Ints) -> None:
        self.cursor = Cursor(text)
        self.ordering = ordering
        self.warnings: list[str] = []
        self.percents: list[tuple[str, float]] = []  # each weight in per cent, with its text

    def note(self, doubt: str | None) -> None:
        """Keep a doubt, if there is one, to warn of when all has been read."""
        if doubt is not None and doubt not in self.warnings:
            self.warnings.append(doubt)

    def read_range(self) -> Weights:
        """The weights that the whole text gives."""
        label = labels.take_label(self.cursor)
        hands = self.read_list(opener=None, depth=0)
        if label is not None:
            label.check(as_array(hands).sum())
        self.note(doubts.small_percents(self.percents))
        return hands

    def read_list(self, opener: Token | None, depth: int) -> Weights:
        """Everything up to the mark that closes `opener`, or to the end."""
        cursor = self.cursor
        if opener is not None and depth > _MAX_DEPTH:
            cursor.fail(opener, f"brackets nest more than {_MAX_DEPTH} deep")
        hands: Weights = {}
        leading_weight = None
        lone_tokens = []  # the items that are one token each, with no weight
        list_start = cursor.position
        while not cursor.peek().ends_a_list():
            if cursor.position > list_start:
                ambiguity.check_separator(cursor)
            if ambiguity.at_leading_weight(cursor):
                leading_weight = self.read_leading_weight()
            item_start = cursor.peek()
            item = self.read_item(hands, depth)
            if leading_weight is not None:
                item = with_weight(cursor, item_start, item, leading_weight)
            elif cursor.peek(-1) is item_start:
                lone_tokens.append(item_start)
            try:
                merge(hands, item)
            except InputError as error:
                cursor.fail(item_start, str(error))
        self.check_closer(opener, cursor.take())
        self.note(doubts.several_tops(lone_tokens))
        return hands

    def read_leading_weight(self) -> float:
        """`50:`, which is always a percentage."""
        cursor = self.cursor
        number = cursor.take()
        cursor.take()  # the colon
        weight = self.read_percent(number)
        cursor.weight_style = "leading"
        if cursor.peek().ends_a_list():
            cursor.fail(number, "no hands follow this weight")
        return weight

    def read_percent(self, number: Token) -> float:
        """A weight that was just taken, in a notation where it is in per cent, signed so or not."""
        weight = read_weight(self.cursor, number, number.text, percent=True)
        self.percents.append((number.text, weight))
        return weight

    def read_item(self, earlier: Weights, depth: int) -> Weights:
        """Hands, less any that `!` leaves out, with any weight that follows them.

        `earlier` is what the same list has named so far.
        """
        cursor = self.cursor
        start = cursor.peek()
        position = cursor.position
        hands = self.read_atom(depth)
        while self.next_is_attached("without"):
            left_out = self.read_left_out(hands, earlier, depth)
            hands = {combo: weight for combo, weight in hands.items() if combo not in left_out}
        if self.next_is_attached("colon"):
            weight = self.read_trailing_weight(start)
            hands = with_weight(cursor, start, hands, weight)
            self.note(doubts.percent_after_wildcard(cursor.tokens[position : cursor.position]))
        return hands

    def next_is_attached(self, kind: str) -> bool:
        """Whether a mark of this kind comes next, with at most spaces before it."""
        token = self.cursor.peek()
        return token.kind == kind and not token.is_separated()

    def read_left_out(self, hands: Weights, earlier: Weights, depth: int) -> Weights:
        """`!` and the atom that it takes out of `hands`."""
        cursor = self.cursor
        mark = cursor.take()
        if cursor.peek().ends_a_list() or cursor.peek().is_separated():
            cursor.fail(mark, "name the hands to leave out after it, as in TT+!AA")
        left_out = self.read_atom(depth)
        if any(weight is not None for weight in left_out.values()):
            cursor.fail(mark, "the hands that are left out cannot have a weight")
        removes_nothing = left_out.keys().isdisjoint(hands.keys())
        if removes_nothing and not left_out.keys().isdisjoint(earlier.keys()):  # TT+,AK!AA
            cure = "bracket the terms, as in (TT+,AK)!AA"
            cursor.fail(mark, f"it applies only to the term before it; {cure}")
        return left_out

    def read_trailing_weight(self, item_start: Token) -> float:
        """`:0.5`, `:50%` or `@50`."""
        cursor = self.cursor
        colon = cursor.take()
        number = cursor.take()
        if cursor.weight_style == "unknown":
            cursor.weight_style = "trailing"
        if number.kind not in ("word", "percent") or number.is_separated():
            cursor.fail(item_start, f"missing weight after {colon.text!r}")
        if colon.text == "@" or number.kind == "percent":
            return self.read_percent(number)
        return read_weight(cursor, number, number.text, percent=False)

    def read_atom(self, depth: int) -> Weights:
        """A term, a band, or a list in brackets or tags."""
        cursor = self.cursor
        token = cursor.take()
        if token.kind == "word":
            return dict.fromkeys(self.combos_of_term(token))
        if token.kind == "percent":
            return dict.fromkeys(self.combos_of_band(token))
        if token.kind == "open":
            ambiguity.check_bracket(cursor)
            return self.read_list(token, depth + 1)
        if token.kind == "tag":
            weight = self.read_percent(token)
            hands = self.read_list(token, depth + 1)
            return with_weight(cursor, token, hands, weight)
        # Only "!", ":" and "@" are left.
        cursor.fail(token, "it must directly follow a hand, as in TT+!AA or AK!AKs:0.5")

    def combos_of_term(self, token: Token) -> terms.Combos:
        """The hands of a word that was just taken, such as `TT+`."""
        cursor = self.cursor
        if ambiguity.continues_span(cursor):
            end = cursor.take()
            self.note(doubts.broken_span(token.text, end.text))
            return terms.combos_of(token.text + end.text)
        try:
            combos = terms.combos_of(token.text)
        except InputError as error:
            following = cursor.peek()
            digits_follow = following.text.removesuffix("%").isdigit()
            if token.text.isdigit() and following.before == "," and digits_follow:  # 12,5%
                ambiguity.refuse_decimal_comma(cursor, token, f"{token.text},{following.text}")
            cursor.fail(token, str(error))
        self.note(doubts.ladder(token.text))
        return combos

    def combos_of_band(self, token: Token) -> terms.Combos:
        """The hands of `15%` or `10%-20%`."""
        if token.text.startswith("-"):
            self.cursor.fail(token, "a percentage cannot be negative")
        percents = [float(number) for number in re.findall(NUMBER, token.text)]
        if max(percents) > 100:
            self.cursor.fail(token, "percentage above 100")
        if len(percents) == 1:
            return orderings.top(percents[0], self.ordering)
        start, end = percents
        if start > end:
            self.cursor.fail(token, f"the percent band is reversed; write {end:g}%-{start:g}%")
        self.note(doubts.band_from_one(start, end))
        return orderings.top(end, self.ordering) - orderings.top(start, self.ordering)

    def check_closer(self, opener: Token | None, closer: Token) -> None:
        """Refuse a list that does not end the way that it began."""
        cursor = self.cursor
        if opener is None:
            if closer.kind != "end":
                cursor.fail(closer, "it closes nothing that was opened")
        elif opener.kind == "open":
            wanted = BRACKETS[opener.text]
            if closer.text != wanted:
                cursor.fail(opener, f"this bracket is never closed; add {wanted}")
        else:
            self.check_closing_tag(opener, closer)

    def check_closing_tag(self, opener: Token, closer: Token) -> None:
        """Refuse `[50]` unless `[/50]` closes it."""
        cursor = self.cursor
        if closer.kind != "tag":
            cure = f"add [/{opener.text}] after its hands"
            cursor.fail(opener, f"[{opener.text}] is never closed; {cure}")
        closing_weight = read_weight(cursor, closer, closer.text.removeprefix("/"), percent=True)
        opening_weight = read_weight(cursor, opener, opener.text, percent=True)
        if closing_weight != opening_weight:
            tags = f"[{opener.text}] and [{closer.text}]"
            cursor.fail(closer, f"the opening and closing weights differ: {tags}")
