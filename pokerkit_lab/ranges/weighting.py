"""Weights in range text: reading one, giving it to hands, and seeing that no combo gets two."""

from typing import TypeAlias

import numpy as np

from .._core.arrays import Floats
from .._core.decimals import shift_point
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF
from ..errors import InputError
from .ambiguity import refuse_decimal_comma
from .cursor import Cursor
from .tokens import SIGNED_NUMBER, Token

# The combos that some text names. One that has no weight yet has None: text around it may still
# give it one, and if nothing does it counts as 1.
Weights: TypeAlias = dict[int, float | None]


def as_array(hands: Weights) -> Floats:
    """[combo]: the weights, with 0 for a combo that is not named."""
    weights = np.zeros(1326)
    combos = np.fromiter(hands, np.intp, len(hands))
    weights[combos] = [1.0 if weight is None else weight for weight in hands.values()]
    return weights


def read_weight(cursor: Cursor, token: Token, digits: str, *, percent: bool) -> float:
    """The `digits` of a token that was just taken, less any % sign, as a weight from 0 to 1."""
    digits = digits.removesuffix("%")
    if "," in digits:
        refuse_decimal_comma(cursor, token, digits)
    if not SIGNED_NUMBER.fullmatch(digits):
        cursor.fail(token, "the weight is not a finite number")
    weight = float(shift_point(digits, -2 if percent else 0))
    if weight < 0:
        cursor.fail(token, "negative weight; weights run from 0 to 1")
    if weight > 1:
        following = cursor.peek()
        if following.before == "," and following.kind == "percent":  # AA:12,5%
            refuse_decimal_comma(cursor, token, f"{digits},{following.text}")
        cursor.fail(token, _too_heavy(weight, digits, percent=percent))
    return abs(weight)  # which turns -0.0 into 0.0


def _too_heavy(weight: float, digits: str, *, percent: bool) -> str:
    """What to say of a weight above 1."""
    if percent:
        return "weight above 100%"
    if weight <= 100:
        return f"weight above 1; for a percentage write {weight / 100:g} or {digits}%"
    return "weight above 1"


def with_weight(cursor: Cursor, token: Token, hands: Weights, weight: float) -> Weights:
    """The hands that start at `token`, with a weight for those that have none.

    Any that have their own keep it. That is allowed only within a weight of 1, or for 0 within 0.
    """
    inner_weights = set(hands.values()) - {None}
    if inner_weights and weight != 1:
        all_zero = weight == 0 and inner_weights == {0}
        if not all_zero:
            fault = "a weight inside another could multiply it or replace it"
            cursor.fail(token, f"{fault}; give these hands one weight")
    return {combo: weight if inner is None else inner for combo, inner in hands.items()}


def merge(earlier: Weights, hands: Weights) -> None:
    """Add `hands` to `earlier`, unless that would give a combo two weights."""
    repeated = hands.keys() & earlier.keys()
    for combo in sorted(repeated):
        old, new = earlier[combo], hands[combo]
        if old is None:
            old = 1.0
        if new is None:
            new = 1.0
        if old != new:
            name = _name_of_clash(combo, repeated)
            raise InputError(f"{name} has two weights, {old:.15g} and {new:.15g}; give it one")
    earlier.update(hands)


def _name_of_clash(combo: int, repeated: set[int]) -> str:
    """The combo's starting hand, if all of that is repeated, or else the combo itself."""
    hand = int(HAND_OF[combo])
    combos_of_hand = np.flatnonzero(hand == HAND_OF).tolist()
    if repeated.issuperset(combos_of_hand):
        return HAND_NAMES[hand]
    return COMBO_NAMES[combo]
