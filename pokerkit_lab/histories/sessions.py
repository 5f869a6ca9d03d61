"""The verdicts on many hands, as one table."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from .._core import runtime
from .._core.checks import brief, first_items
from .._views import words
from ..errors import InputError
from .played import PlayedHand
from .reviewing.judge import find_seat

_MOST_HANDS = 1_000_000
_NO_HERO = "The hand has no hero, so name a player"
_TEXT = ["player", "seat", "cards", "decision", "action", "verdict"]
_NUMBERS = ["effective_bb", "gain", "error", "loss", "loss_bb"]
_REMARKS = ["reason", "notes", "depends_on"]


def review_all(
    hands: Iterable[PlayedHand], player: str | None = None, **options: Any
) -> pd.DataFrame:
    """Review one player's first decision in each of many hands.

    Parameters
    ----------
    hands
        What `read` returns, or some of it.
    player
        A name. By default, each hand's hero.
    **options
        For `PlayedHand.review`. A full table takes seconds to solve, so for many of those, give a
        `tolerance_bb` such as 0.02.

    Returns
    -------
    A row for each hand, labelled by its place in `hands`: the costliest in big blinds first, and
    those with no verdict last. The columns are the `hand`'s number, the `seat`, the effective stack
    `effective_bb`, and the fields of a `Review`. A hand that the options do not fit, as prizes do
    not fit a cash hand, says so as its `reason`. If they fit none, that is an `InputError`.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> table = review_all(lab.histories.read(lab.histories.SAMPLE)[12:15])
    >>> table[["seat", "cards", "action", "verdict"]].head(2)
      seat cards  action  verdict
    2   SB  5hKs    fold  mistake
    0   SB  Ah8d  all-in    right
    """
    wanted = "a list of hands, as `read` gives"
    listed = first_items("hands", hands, _MOST_HANDS + 1, wanted)
    if len(listed) > _MOST_HANDS or not all(isinstance(hand, PlayedHand) for hand in listed):
        raise InputError(f"hands must be {wanted}, and at most a million, not {brief(hands)}")
    if listed and player is not None and all(find_seat(hand, player) is None for hand in listed):
        listed[0].review(player)  # raises, and names the players

    rows = []
    refusals = []
    seen = set()
    with runtime.progress("Reviewing") as report:
        for done, hand in enumerate(listed):
            report(done / len(listed))
            identity = (hand.site, hand.number, hand.hero, *hand.cards.items(), *hand.net)
            row = {"hand": hand.number}
            if identity in seen:  # as when two exports overlap
                row["reason"] = "It repeats an earlier hand"
            elif find_seat(hand, player) is None:
                row["reason"] = "The player was not dealt in" if player else _NO_HERO
            else:
                try:
                    row |= _fields(hand, player, options)
                except InputError as error:
                    refusals.append(InputError(f"hand #{hand.number}: ", *error.parts))
                    row["reason"] = words.capitalised(str(error))
            rows.append(row)
            seen.add(identity)
    if refusals and not any("player" in row for row in rows):  # no hand was reviewed
        raise refusals[0]
    table = pd.DataFrame(rows, columns=["hand", *_TEXT, *_NUMBERS, *_REMARKS])
    table[_NUMBERS] = table[_NUMBERS].astype(float)
    texts = ["hand", *_TEXT, *_REMARKS]
    table[texts] = table[texts].astype(object).fillna("")
    return table.sort_values("loss_bb", ascending=False, kind="stable")


def _fields(hand: PlayedHand, player: str | None, options: dict[str, Any]) -> dict[str, Any]:
    with runtime.without_bars():
        review = hand.review(player, **options)
    fields = {name: getattr(review, name) for name in (*_TEXT, *_NUMBERS, "reason")}
    if review.unit == "prize money" and options.get("payouts") is None:
        # It is by the prizes in its text. The table has one unit, so give their worth in chips.
        chips = hand.blinds[1] / review.big_blind_worth
        fields |= {name: chips * fields[name] for name in ("gain", "error", "loss")}
    return fields | {"notes": ". ".join(review.notes), "depends_on": "; ".join(review.depends_on)}
