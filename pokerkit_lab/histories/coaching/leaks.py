"""The decisions by situation, what each situation costs, and which of them are leaks."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..._core.arrays import Floats
from ..._views import Cell, Grid, Key, Series, palette, words
from ..._views.columns import Quantity, describe
from ..._views.notes import SPELLINGS
from ...betting import views
from ...cards import HAND_NAMES
from ...game.lines import ALL_IN_NAME
from ..reviewing.result import Review, described, starting_hand
from ..reviewing.situation import Situation
from ..sessions import Judged

FEWEST_MISTAKES = 5  # that make a leak
LEAST_RATE = 0.02  # of a situation's decisions; fewer mistakes are slips
_WORST = 5  # hands that a leak lists

_POSITIONS = {"CO": "late seats", "BTN": "late seats", "SB": "small blind", "BB": "big blind"}
_DEPTHS = {10: "up to 10 bb", 20: "10 to 20 bb", 40: "20 to 40 bb", np.inf: "over 40 bb"}
_CHOICES = ("fold", "call", "raise", ALL_IN_NAME)  # from the most passive
_LETTERS = "fcra"  # capitals would read as cards
_AS_CALLS = {"check": "call", "limp": "call"}


@dataclass(frozen=True, eq=False, repr=False)
class Leak:
    """A situation in which a player goes wrong again and again.

    Attributes
    ----------
    position
        "early seats" (up to the hijack), "late seats", "small blind" or "big blind".
    depth
        The effective stack, such as "10 to 20 bb".
    faced
        Such as "first in" or "facing a raise".
    fault
        The kind of mistake that costs most: "too tight", "too loose", "too passive" or
        "too aggressive".
    decisions, mistakes
        How many got a verdict there, and how many of those were firm mistakes.
    cost, unit
        What the mistakes cost: in "bb per 100 hands" of all that were dealt, or in "prize money".
    worst
        The costliest of them, with each `hand`'s number, labelled by its place in the hands.
    strategy, choices
        By starting hand and kind of action: how often the solution takes it, on average over these
        spots; and how many times the player did. A check and a limp count as calls.
    wrong
        The starting hands with which there was a mistake.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> lab.histories.find_leaks(lab.histories.read(lab.histories.SAMPLE)[12:15]).leaks
    ()
    """

    position: str
    depth: str
    faced: str
    fault: str
    decisions: int
    mistakes: int
    cost: float
    unit: str
    worst: pd.DataFrame
    strategy: pd.DataFrame
    choices: pd.DataFrame
    wrong: tuple[str, ...]

    def __repr__(self) -> str:
        return f"{title_of(self)}. {evidence_of(self)}"

    def _printed(self) -> pd.DataFrame:
        return self.worst


def title_of(leak: Leak) -> str:
    """Such as "Too tight in the big blind, facing a raise, at 20 to 40 bb"."""
    return f"{_habit_of(leak)}, at {leak.depth}"


def _habit_of(leak: Leak) -> str:
    seats = f"from {leak.position}" if "seats" in leak.position else f"in the {leak.position}"
    return words.capitalised(f"{leak.fault} {seats}, {leak.faced}")


def evidence_of(leak: Leak) -> str:
    were = "was a mistake, and it" if leak.mistakes == 1 else "were mistakes, and they"
    count = f"{leak.mistakes:,} of {words.counted(leak.decisions, 'decision')}"
    return f"{count} {were} cost {cost_words(leak.cost, leak.unit)}."


def cost_words(cost: float, unit: str) -> str:
    return f"{words.rounded(cost, 2)} {unit.replace('prize', 'in prize')}"


def by_situation(judged: list[Judged], hands: int, unit: str) -> list[Leak]:
    """Every situation that had a mistake, as if it were a leak: the costliest first."""
    groups = defaultdict(list)
    for each in judged:
        if each.review.applies:
            groups[_where(each.situation)].append(each)
    found = [
        _leak(where, group, hands, unit)
        for where, group in groups.items()
        if any(each.review.loss for each in group)
    ]
    return sorted(found, key=lambda leak: -leak.cost)


def is_a_leak(leak: Leak) -> bool:
    return leak.mistakes >= max(FEWEST_MISTAKES, LEAST_RATE * leak.decisions)


def _where(situation: Situation) -> tuple[str, str, str]:
    """A kind of situation: the `position`, `depth` and `faced` of a `Leak`."""
    position = _POSITIONS.get(situation.positions[situation.seat], "early seats")
    depth = next(name for most, name in _DEPTHS.items() if situation.effective_bb <= most)
    return position, depth, _faced(situation)


def _faced(situation: Situation) -> str:
    own = [entry.kind for entry in situation.entries if entry.seat == situation.seat]
    raises = [entry for entry in situation.entries if entry.kind == "raise"]
    if own:
        return "facing a re-raise" if "raise" in own else "facing a raise after a limp or a call"
    if not raises:
        return "facing a limp" if situation.entries else "first in"
    if raises[-1].action == ALL_IN_NAME:
        return "facing an all-in"
    return "facing a raise" if len(raises) == 1 else "facing a raise and a 3-bet"


def _leak(where: tuple[str, str, str], group: list[Judged], hands: int, unit: str) -> Leak:
    def cost_of(each: Judged) -> float:
        review = each.review
        return (review.loss or 0) if unit == "prize money" else 100 * (review.loss_bb or 0) / hands

    mistakes = sorted(filter(cost_of, group), key=cost_of, reverse=True)
    faults: dict[str, float] = defaultdict(float)
    for each in mistakes:
        faults[_fault(each.review)] += cost_of(each)
    made = Counter(
        (starting_hand(each.review.cards), _choice(each.review.action)) for each in group
    )
    choices = [[made[hand, choice] for choice in range(len(_CHOICES))] for hand in HAND_NAMES]
    strategy = sum(_by_choice(each.review) for each in group) / len(group)
    hand_names = pd.Index(HAND_NAMES, name="hand")
    spot = ", ".join(where)
    units = " or ".join(sorted({each.review.unit for each in mistakes[:_WORST]}))
    return Leak(
        *where,
        fault=max(faults, key=faults.__getitem__),
        decisions=len(group),
        mistakes=len(mistakes),
        cost=sum(faults.values()),
        unit=unit if unit == "prize money" else "bb per 100 hands",
        worst=described(_listed(mistakes[:_WORST]), f"The costliest mistakes: {spot}", units),
        strategy=describe(
            pd.DataFrame(strategy, hand_names, _CHOICES), f"The solution: {spot}", Quantity()
        ),
        choices=describe(pd.DataFrame(choices, hand_names, _CHOICES), f"Times played: {spot}"),
        wrong=tuple(dict.fromkeys(starting_hand(each.review.cards) for each in mistakes)),
    )


def _listed(mistakes: list[Judged]) -> pd.DataFrame:
    fields = ("seat", "cards", "effective_bb", "decision", "action", "best", "loss", "loss_bb")
    rows = [
        {"hand": situation.hand.number, "turn": situation.turn}
        | {name: getattr(review, name) for name in fields}
        for _, situation, review in mistakes
    ]
    return pd.DataFrame(rows, [each.place for each in mistakes])


def _choice(action: str | None) -> int:
    """An action's place among the `_CHOICES`."""
    return _CHOICES.index(_AS_CALLS.get(action or "", action or ""))


def _fault(review: Review) -> str:
    if "fold" in (review.action, review.best):
        return "too tight" if review.action == "fold" else "too loose"
    return "too passive" if _choice(review.action) < _choice(review.best) else "too aggressive"


def _by_choice(review: Review) -> Floats:
    """[hand, choice]: the solution's strategy."""
    is_of_a_kind = np.eye(len(_CHOICES))[list(map(_choice, review.kinds))]  # [action, choice]
    return np.asarray(review.strategy.to_numpy() @ is_of_a_kind)


def grid(leak: Leak) -> Grid:
    """The solution's strategy, with the player's choices written on it, and mistakes ringed."""
    colors = palette.action_colors(_CHOICES)
    cells = [
        Cell(name, views.strips(colors, shares), _notes(counts), is_marked=name in leak.wrong)
        for name, shares, counts in zip(
            HAND_NAMES, leak.strategy.to_numpy(), leak.choices.to_numpy(), strict=True
        )
    ]
    call = {"first in": "limp", "facing a limp": "check or limp"}.get(leak.faced, "call")
    names = ("fold", call, "raise", ALL_IN_NAME)
    arises = (leak.strategy + leak.choices).any()
    keys = [
        Key(f"{name} ({letter})", color)
        for name, letter, color, is_shown in zip(names, _LETTERS, colors, arises, strict=True)
        if is_shown
    ]
    footnote = words.sentences(
        "Colours show the best play, on average over these spots",
        "Letters show what the player did, and how many times",
        "A ring marks a hand that was misplayed",
    )
    series = [
        Series(name, shares, {"Solution (%)": 100 * shares, "Times": leak.choices[name]})
        for name, shares in zip(_CHOICES, leak.strategy.to_numpy().T, strict=True)
    ]
    spot = f"With stacks of {leak.depth}, {evidence_of(leak)}"
    caption = words.Caption(_habit_of(leak), spot, footnote)
    return Grid(tuple(cells), HAND_NAMES, caption, tuple(series), tuple(keys))


def _notes(counts: Floats) -> tuple[str, ...]:
    """Such as "f×3 c". Where there is no room for that, only the letters."""
    made = [(letter, count) for letter, count in zip(_LETTERS, counts, strict=True) if count]
    in_full = " ".join(f"{letter}×{count}".removesuffix("×1") for letter, count in made)
    return (in_full, *["".join(letter for letter, _ in made)] * (SPELLINGS - 1))
