"""The words about a figure, and how they name cards, ranges and amounts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from .._core.arrays import Floats
from ..cards import CARD_NAMES, SUITS

_SUIT_SYMBOLS = str.maketrans(SUITS, "♣♦♥♠")
_CARD = "|".join(CARD_NAMES)
_LONGEST_RANGE = 32  # characters; a longer range is named by its first hands and its size
_MOST_LISTED = 6
_ROUNDING = 1e-12  # by which a sum of shares may miss 1
_MOST_PRIZES = 10  # that are listed in full: those of a final table
_STEMS = {"go": ("goes", "going"), "bet": ("bets", "betting"), "raise": ("raises", "raising")}

UNFINISHED = "The calculation is unfinished, so this is only a rough answer"


class Caption(NamedTuple):
    """What a figure says in words. Any line may be empty."""

    title: str = ""
    subtitle: str = ""  # the spot
    footnote: str = ""  # what the marks mean


def faces(cards: str) -> str:
    """Cards such as "Ks 9s 4s", with symbols for their suits."""
    return cards.translate(_SUIT_SYMBOLS)


def board_words(board: str, dead: str) -> str:
    """Such as "Before the flop", or "Board Ks 9s 4s, Ah dead"."""
    where = f"Board {board}" if board else "Before the flop"
    return f"{where}, {dead} dead" if dead else where


def street_words(board: str) -> str:
    """Such as "before the flop", or "on K♠ 9♠ 4♠"."""
    return f"on {faces(board)}" if board else "before the flop"


def showdown_words(board: str, dead: str, ranges: Iterable[str]) -> str:
    """Such as "QQ+ against the top 15% on K♠ 9♠ 4♠, with A♥ dead."."""
    players = []
    for words, run in groupby(ranges):
        count = len(list(run))
        players += [f"{count} players with {words}"] if count > 2 else [words] * count
    gone = f", with {faces(dead)} dead" if dead else ""
    return capitalised(f"{' against '.join(players)} {street_words(board)}{gone}.")


def inflected(action: str, *, ing: bool = False) -> str:
    """An action as "bets 10" or "goes all-in"; or with `ing`, as "betting 10"."""
    verb, *rest = action.replace("all-in", "go all-in").split()
    does, doing = _STEMS.get(verb, (f"{verb}s", f"{verb}ing"))
    return " ".join([doing if ing else does, *rest])


def assumed(player: str, plays: Mapping[str, str], when: str = "") -> str:
    """Such as "BB is assumed to call with QQ+", from the hands that take each action, in words."""
    deeds = [f"{action.replace('all-in', 'shove')} with {hands}" for action, hands in plays.items()]
    return capitalised(f"{when}{', ' if when else ''}{player} is assumed to {listed(deeds)}")


def range_words(hands: Any, typed: object = None) -> str:
    """A `Range` in a few words: as it was typed, if that is given as text."""
    text = typed if isinstance(typed, str) else str(hands)
    text = re.sub(r"\s*,\s*", ", ", " ".join(text.split()))
    if re.fullmatch(f"({_CARD}) ?({_CARD})", text):
        return faces(text)
    if re.fullmatch(r"[\d.]+%", text):
        return f"the top {text}"
    if text.lower() == "random":
        return "any two cards"
    if len(text) <= _LONGEST_RANGE:
        return text or "nothing"
    *first_hands, _maybe_cut = re.split("[, ]+", text.lstrip("(")[: _LONGEST_RANGE // 2 + 1])
    sample = f" ({', '.join(first_hands)}…)" if first_hands else ""
    return f"{percent(hands.share)} of hands{sample}"


def percent(share: float) -> str:
    """A share in whole per cent, which is never rounded to none or to all."""
    if 0 < share <= 0.005:
        return "<1%"
    if 0.995 <= share < 1 - _ROUNDING:
        return ">99%"
    return f"{share:.0%}"


def chips(amount: float) -> str:
    """Such as "1,500" or "12.5"."""
    return f"{amount:,.10g}"


def signed_chips(amount: float) -> str:
    """Such as "+1,500", "-12.5" or "0"."""
    return f"{amount:+,.10g}" if amount else "0"


def rounded(amount: float, figures: int) -> str:
    """To so many significant figures, such as "25,280"."""
    return chips(float(f"{amount:.{figures}g}"))


def amounts(values: Iterable[float]) -> str:
    """Such as "1,500, 1,000 and 500"."""
    return listed(list(map(chips, values)), most=_MOST_PRIZES)


def prizes(paid: Floats) -> str:
    """Such as "prizes of 65 and 35", or "150 prizes from 100,000 down to 666"."""
    if len(paid) <= _MOST_PRIZES:
        return f"{'prizes' if len(paid) > 1 else 'one prize'} of {amounts(paid)}"
    first, last = rounded(paid[0], 7), rounded(paid[-1], 7)
    sizes = f"of {first}" if first == last else f"from {first} down to {last}"
    return f"{len(paid):,} prizes {sizes}"


def posts(blinds: tuple[float, float], ante: float, bb_ante: float = 0, stacks: str = "") -> str:
    """Such as "blinds of 50/100 and an ante of 10", after any words for the stacks.

    The usual blinds of 0.5 and 1 go without saying.
    """
    small, big = blinds
    unit = " bb" if big == 1 else ""
    parts = [
        stacks,
        "" if (small, big) == (0.5, 1) else f"blinds of {chips(small)}/{chips(big)}",
        f"an ante of {chips(ante)}{unit}" if ante else "",
        f"a big-blind ante of {chips(bb_ante)}{unit}" if bb_ante else "",
        "" if ante or bb_ante else "no ante",
    ]
    return listed(list(filter(None, parts)))


def counted(number: float, noun: str) -> str:
    """Such as "1 combo" or "1,326 combos"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def combos(count: float) -> str:
    """Such as "1 combo" or "1,234.5 combos"."""
    number = f"{round(count, 1):,g}"
    return "1 combo" if number == "1" else f"{number} combos"


def listed(items: Sequence[str], most: int = _MOST_LISTED) -> str:
    """Such as "a, b and c". The end of a long list is only counted."""
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most} more"]
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def clauses(*parts: str) -> str:
    """The parts that are not empty, as one line."""
    return "; ".join(part for part in parts if part)


def sentences(*parts: str) -> str:
    """The remarks that are not empty, each ended by a full stop."""
    return " ".join(part.removesuffix(".") + "." for part in parts if part)


def capitalised(words: str) -> str:
    """The same words with a capital first. `str.capitalize` would spoil "AKs"."""
    return words[:1].upper() + words[1:]
