"""Bare numbers that have a second reading. Each doubt names both readings and the cure."""

import itertools
import re

from ..._core.checks import brief

FIXED_SPACES = "\u00a0\u202f\u2009"  # which programs put between thousands
SPACED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?: \d{3})+(?!\d)")  # 1 500
COMMA_GROUP = re.compile(r"(?<![\d.])\d{1,3},\d{3}(?!\d)")  # 1,500
PLACES_OR_AMOUNTS = (
    "1, 2 and so on could be places or parts of the amounts; write places as 1st and 2nd, "
    "or amounts with no gap or comma in them, and an amount of 1 as 1.0"
)
_THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}\.\d\d0")  # 15.500
_LEADING_ZERO = re.compile(r"0\d+(\.\d*)?")  # the 000 of 2 000
_FIXED_SPACE = re.compile(rf"(?<!\d)\d{{1,3}}[{FIXED_SPACES}]\d{{3}}(?!\d)")
_DECIMAL_COMMA = re.compile(r"(\d+|\d{1,3}(\.\d{3})+),\d\d?")  # 12,5 or 1.234,56


def about_list(text: str, words: list[str]) -> str:
    """Why the numbers in this text, which are `words`, may have been meant otherwise."""
    if split_number := _split_number(text):
        return one_or_two(split_number)
    for before, word in itertools.pairwise(["", *words]):
        if doubt := about_number(word, before):
            return doubt
    if count_up(words) and ("\n" in text or _never_rise(words[1::2])):
        return PLACES_OR_AMOUNTS
    groups = [group.strip() for group in re.split(r"[\n\t,;/]", text) if group.strip()]
    spaced_groups = list(filter(SPACED.fullmatch, groups))
    if spaced_groups and len(groups) > 1:  # 12 500, 8 300
        return one_or_two(spaced_groups[0])
    return ""


def _split_number(text: str) -> str:
    """The first number that seems to have a decimal comma or a fixed space in it, if any."""
    chunks: list[str] = re.findall(r"[^\s;/]+", text)
    for chunk in chunks:
        is_just_a_pair = len(chunks) == 1 and "." not in chunk  # as 65,35 is
        if _DECIMAL_COMMA.fullmatch(chunk) and not is_just_a_pair:
            return chunk
    spaced = _FIXED_SPACE.search(text)
    return " ".join(spaced[0].split()) if spaced else ""


def about_number(word: str, before: str = "") -> str:
    """Why a number, which follows the number `before`, may have been meant in thousands."""
    if _THREE_DECIMALS.fullmatch(word):
        in_thousands = word.replace(".", "")
        as_decimal = word.rstrip("0").rstrip(".")
        return f"{word} could be {in_thousands} or {as_decimal}; write the one that you mean"
    if _LEADING_ZERO.fullmatch(word):
        rest = f"the rest of the number {brief(before)}" if before else "a slip"
        cure = "write each amount with no gap or comma in it, and no leading zero"
        return f"{brief(word)} could be {float(word):g}, or {rest}; {cure}"
    return ""


def one_or_two(chunk: str) -> str:
    """The doubt about digits with a comma or a gap in them."""
    as_one = "write one number with no gap, and a point before any decimals"
    return f"{brief(chunk)} could be one number or two; {as_one}, or two with ', ' between them"


def count_up(words: list[str]) -> bool:
    """Whether every other word is a place: 1, 2, 3 and so on."""
    places = [str(place) for place in range(1, len(words) // 2 + 1)]
    return len(places) >= 2 and words[::2] == places


def _never_rise(words: list[str]) -> bool:
    """Whether the numbers are like prizes."""
    prizes = [float(word) for word in words]
    return prizes == sorted(prizes, reverse=True)
