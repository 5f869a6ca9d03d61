"""The grammar that joins terms into a range. It covers every tool's notation; `docs/ranges.md` has examples.

    list = { [ "50:" ] item }                           a leading weight holds until the next one
    item = atom { "!" atom } [ ":0.5" | ":50%" | "@50" ]
    atom = term | "15%" | "10%-20%" | "(" list ")" | "[50]" list "[/50]"

Text with two readings is an error that names both.
"""

import re
from decimal import Decimal
from typing import NoReturn, TypeAlias

import numpy as np

from .._core.arrays import Floats, Ints
from .._core.checks import brief
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF
from ..errors import InputError
from . import orderings, terms
from .tokens import NUMBER, Token, tokenize

Weights: TypeAlias = dict[int, float | None]  # by combo; None where the text gives no weight

SIGNED_NUMBER = re.compile(f"[-+]?{NUMBER}", re.ASCII)
_MAX_DEPTH = 20
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Reader:
    """Recursive descent over the tokens of one text."""

    def __init__(self, text: str, ordering: str | Ints) -> None:
        self.text, self.ordering = text, ordering
        self.tokens = tokenize(text)
        self.at = 0
        self.style = ""  # "leading" or "trailing", once the text has shown where it puts its weights
        self.warnings: list[str] = []

    def read(self) -> Floats:
        """The 1,326 weights."""
        first = self.peek()
        labelled = first.kind == "percent" and "." in first.text and "-" not in first.text
        self.at += (labelled := labelled and self.peek(1).kind in ("word", "open", "tag"))
        found = self.items(None, depth=0)
        weights = np.zeros(1326)
        weights[list(found)] = [1.0 if weight is None else weight for weight in found.values()]
        if labelled:
            self.check_label(first, share=weights.sum() / 13.26)
        return weights

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.at + ahead, len(self.tokens) - 1)]

    def take(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def fail(self, token: Token, cause: str) -> NoReturn:
        """Raise, quoting the token with the hands or the weight that it belongs to."""
        first = last = self.tokens.index(token)
        if first >= 2 and self.tokens[first - 1].kind == "colon" and self.style != "leading":
            first -= 2
        elif token.kind != "end" and self.tokens[last + 1].kind == "colon":
            last += 1 if self.tokens[last + 2].before.strip(" ") else 2
        kinds = [earlier.kind for earlier in self.tokens[:first]]
        place = 1 + kinds.count("word") + kinds.count("percent") - kinds.count("colon")
        quoted = brief(self.text[self.tokens[first].start : self.tokens[last].end])
        raise InputError(f"cannot read {quoted} (token {place} of the range): {cause}") from None

    def check_label(self, label: Token, share: float) -> None:
        """HRC opens with the share that its hands add up to, always with a decimal point."""
        stated = Decimal(label.text[:-1])
        if abs(float(stated) - share) > 0.5 * 10.0 ** min(0, int(stated.as_tuple().exponent)) + 1e-9:
            self.fail(
                label,
                f"a leading percentage with a decimal point is a label, and this one disagrees with the hands, "
                f"which make {share:.1f}%; remove it, or put it last to add the top {label.text} of hands",
            )

    def items(self, opener: Token | None, depth: int) -> Weights:
        """Everything up to the mark that closes `opener`, or to the end."""
        if opener and depth > _MAX_DEPTH:
            self.fail(opener, f"brackets nest more than {_MAX_DEPTH} deep")
        found: Weights = {}
        leading, first = None, self.at
        while not _closes(self.peek()):
            if self.at > first:
                self.check_separator(self.peek(-1), self.peek())
            if self.at_leading_weight():
                number, _colon = self.take(), self.take()
                leading, self.style = self.weight(number, number.text, percent=True), "leading"
                if _closes(self.peek()):
                    self.fail(number, "no hands follow this weight")
            token = self.peek()
            item = self.item(found, depth)
            self.merge(found, item if leading is None else self.weigh(item, leading, token), token)
        self.close(opener, self.take())
        return found

    def close(self, opener: Token | None, closer: Token) -> None:
        if opener is None:
            if closer.kind != "end":
                self.fail(closer, "it closes nothing that was opened")
        elif opener.kind == "open":
            if closer.text != _CLOSERS[opener.text]:
                self.fail(opener, f"this bracket is never closed; add {_CLOSERS[opener.text]}")
        elif closer.kind != "tag":
            self.fail(opener, f"[{opener.text}] is never closed; add [/{opener.text}] after its hands")
        elif self.weight(closer, closer.text[1:], percent=True) != self.weight(opener, opener.text, percent=True):
            self.fail(closer, f"the opening and closing weights differ: [{opener.text}] and [{closer.text}]")

    def check_separator(self, left: Token, right: Token) -> None:
        """Refuse neighbours that could as well be one thing as two."""
        if right.kind not in ("word", "percent") or left.kind == "tag":
            return
        if right.before == "," and left.text.isdigit() and self.could_be_decimals(left, right):
            self.refuse_decimal_comma(left, f"{left.text},{right.text}")
        if not right.before:
            self.fail(right, "missing separator; put a comma between hands")
        if not right.before.strip(" \t"):
            if right.kind == "percent" or left.kind == "percent":
                share = right if right.kind == "percent" else left
                self.fail(share, f"a weight, or the top of all hands? Write AA:{share.text}, or use a comma")
            if " " in self.text[right.start : right.end] and terms.TWO_CARDS.fullmatch(terms.normal(left.text)):
                self.fail(right, "more than two cards in a row; put a comma between hands")

    def could_be_decimals(self, left: Token, right: Token) -> bool:
        """Whether the comma between a whole number and the next token could be a decimal one."""
        digits = right.text.removesuffix("%")
        if not digits.isdigit():
            return False
        if self.peek(-2).kind == "colon" and self.style == "trailing":  # AK:0,75
            nothing_follows = self.peek(1).kind != "colon"
            return nothing_follows and (left.text == "0" or (right.kind == "word" and not terms.is_hand(digits)))
        pair = left.text[0] == left.text[-1]
        if right.kind == "percent":  # 22,5%
            return len(digits) == 1 or not pair
        if self.peek(1).kind == "colon" and not terms.is_hand(digits):  # 62,5:AA
            return len(digits) > 3 or (len(digits) == 1 and not (pair and self.style))
        return False

    def refuse_decimal_comma(self, token: Token, number: str) -> NoReturn:
        cure = f"write {number.replace(',', '.')}, or a space after the comma if it separates hands"
        self.fail(token, f"{number} looks like a decimal comma; {cure}")

    def at_leading_weight(self) -> bool:
        """Whether Equilab's `50:` comes next. In `75:99` either number could be the hand."""
        left, right = self.peek(), self.peek(2)
        if self.peek(1).text != ":" or not SIGNED_NUMBER.fullmatch(left.text):
            return False
        if not terms.is_hand(left.text):
            return True
        if right.kind == "percent" and self.style == "leading":
            self.fail(left, f"ambiguous: {left.text} at {right.text}, or the top {right.text} at {left.text}%")
        if not SIGNED_NUMBER.fullmatch(right.text):
            return right.kind in ("word", "open") and right.text.lower() not in ("nan", "inf")
        if terms.is_hand(right.text) and not self.style:
            a, b = left.text, right.text
            self.fail(left, f"ambiguous: {a} at {b}%, or {b} at {a}%; write {a}:{b}% or {b}:{a}%")
        return terms.is_hand(right.text) and self.style == "leading"

    def item(self, earlier: Weights, depth: int) -> Weights:
        token = self.peek()
        found = self.atom(depth)
        while self.peek().kind == "without" and not self.peek().before.strip(" \t"):
            mark = self.take()
            if _closes(self.peek()) or self.peek().before.strip(" \t"):
                self.fail(mark, "name the hands to leave out after it, as in TT+!AA")
            out = self.atom(depth)
            if any(weight is not None for weight in out.values()):
                self.fail(mark, "the hands that are left out cannot have a weight")
            if not out.keys() & found.keys() and out.keys() & earlier.keys():
                self.fail(mark, "it applies only to the term before it; bracket the terms, as in (TT+,AK)!AA")
            found = {combo: weight for combo, weight in found.items() if combo not in out}
        if self.peek().kind == "colon" and not self.peek().before.strip(" \t"):
            colon, number = self.take(), self.take()
            self.style = self.style or "trailing"
            if number.kind not in ("word", "percent") or number.before.strip(" \t"):
                self.fail(token, f"missing weight after {colon.text!r}")
            percent = colon.text == "@" or number.kind == "percent"
            found = self.weigh(found, self.weight(number, number.text.removesuffix("%"), percent=percent), token)
        return found

    def atom(self, depth: int) -> Weights:
        token = self.take()
        if token.kind == "open":
            return self.items(token, depth + 1)
        if token.kind == "tag":
            weight = self.weight(token, token.text, percent=True)
            return self.weigh(self.items(token, depth + 1), weight, token)
        if token.kind == "percent":
            return dict.fromkeys(self.band(token))
        if token.kind != "word":
            self.fail(token, "it must directly follow a hand, as in TT+!AA or AK!AKs:0.5")
        try:
            combos = terms.combos_of(token.text)
        except InputError as error:
            following = self.peek()
            if token.text.isdigit() and following.before == "," and following.text.removesuffix("%").isdigit():
                self.refuse_decimal_comma(token, f"{token.text},{following.text}")
            self.fail(token, str(error))
        if warning := terms.ladder_warning(token.text):
            self.warnings.append(warning)
        return dict.fromkeys(combos)

    def band(self, token: Token) -> terms.Combos:
        """The hands of `15%` or `10%-20%`."""
        if token.text.startswith("-"):
            self.fail(token, "a percentage cannot be negative")
        *start, end = map(float, re.findall(NUMBER, token.text))
        if max([*start, end]) > 100:
            self.fail(token, "percentage above 100")
        if start and start[0] > end:
            self.fail(token, f"the percent band is reversed; write {end:g}%-{start[0]:g}%")
        return orderings.top(end, self.ordering).difference(*(orderings.top(x, self.ordering) for x in start))

    def weight(self, token: Token, digits: str, *, percent: bool) -> float:
        """A weight from 0 to 1. A percentage is shifted as a decimal, so that 33.3% is the float 0.333."""
        following = self.peek()
        if "," in digits:
            self.refuse_decimal_comma(token, digits)
        if not SIGNED_NUMBER.fullmatch(digits):
            self.fail(token, "the weight is not a finite number")
        weight = float(Decimal(digits).scaleb(-2 if percent else 0))
        if weight < 0:
            self.fail(token, "negative weight; weights run from 0 to 1")
        if weight > 1:
            if following.before == "," and following.kind == "percent":
                self.refuse_decimal_comma(token, f"{digits},{following.text}")
            cure = f"; for a percentage write {weight / 100:g} or {digits}%" if weight <= 100 else ""
            self.fail(token, "weight above 100%" if percent else f"weight above 1{cure}")
        return abs(weight)

    def weigh(self, found: Weights, weight: float, token: Token) -> Weights:
        if weight != 1 and any(inner not in (None, weight) or inner == weight != 0 for inner in found.values()):
            self.fail(token, "a weight inside another could multiply it or replace it; give these hands one weight")
        return {combo: weight if inner is None else inner for combo, inner in found.items()}

    def merge(self, found: Weights, item: Weights, token: Token) -> None:
        for combo in sorted(item.keys() & found.keys()):
            old, new = (1.0 if weight is None else weight for weight in (found[combo], item[combo]))
            if old != new:
                whole = all(other in item and other in found for other in np.flatnonzero(HAND_OF[combo] == HAND_OF))
                name = HAND_NAMES[HAND_OF[combo]] if whole else COMBO_NAMES[combo]
                self.fail(token, f"{name} has two weights, {old:.15g} and {new:.15g}; give it one")
        found.update(item)


def _closes(token: Token) -> bool:
    return token.kind in ("end", "close") or (token.kind == "tag" and token.text.startswith("/"))
