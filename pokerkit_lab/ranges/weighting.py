"""Weights in range text: reading one, giving it to hands, and seeing that no combo gets two."""

import re
from typing import TypeAlias

import numpy as np

from .._core.arrays import Floats
from .._core.numerals import read_decimal
from ..cards import COMBO_NAMES, HAND_NAMES, HAND_OF
from ..errors import InputError
from .tokens import NUMBER

# The combos that some text names. One that has no weight yet has None: text around it may still
# give it one, and if nothing does it counts as 1.
Weights: TypeAlias = dict[int, float | None]

WEIGHT = re.compile(rf"[-+]?(?:\d++,\d++|{NUMBER})(?: ?%)?", re.ASCII)


def as_array(hands: Weights) -> Floats:
    """[combo]: the weights, with 0 for a combo that is not named."""
    weights = np.zeros(1326)
    combos = np.fromiter(hands, np.intp, len(hands))
    weights[combos] = [1.0 if weight is None else weight for weight in hands.values()]
    return weights


def read_weight(text: str, *, in_per_cent: bool = False) -> float:
    """A weight from 0 to 1. With `in_per_cent`, it is a percentage even with no % sign."""
    if not WEIGHT.fullmatch(text):
        raise InputError("the weight is not a finite number")
    if in_per_cent:
        text = text.removesuffix("%") + "%"
    weight = read_decimal(text)
    if weight < 0:
        raise InputError("negative weight; weights run from 0 to 1")
    if weight > 1 and text.endswith("%"):
        raise InputError("weight above 100%")
    if weight > 1:
        cure = f"; for a percentage write {weight / 100:g} or {text}%" if weight <= 100 else ""
        raise InputError(f"weight above 1{cure}")
    return weight


def with_weight(hands: Weights, weight: float) -> Weights:
    """The hands, with a weight for those that have none.

    Any that have their own keep it. That is allowed only within a weight of 1, or for 0 within 0.
    """
    inner_weights = set(hands.values()) - {None}
    all_zero = weight == 0 and inner_weights == {0}
    if inner_weights and weight != 1 and not all_zero:
        raise InputError(
            "a weight inside another could multiply it or replace it; give these hands one weight"
        )
    return {combo: weight if inner is None else inner for combo, inner in hands.items()}


def merge(earlier: Weights, hands: Weights) -> None:
    """Add `hands` to `earlier`, unless that would give a combo two weights."""
    repeated = hands.keys() & earlier.keys()
    for combo in sorted(repeated):
        old, new = (1.0 if weight is None else weight for weight in (earlier[combo], hands[combo]))
        if old != new:
            hand = HAND_OF[combo]
            is_whole_hand = repeated.issuperset(np.flatnonzero(hand == HAND_OF))
            name = HAND_NAMES[hand] if is_whole_hand else COMBO_NAMES[combo]
            raise InputError(f"{name} has two weights, {old:.15g} and {new:.15g}; give it one")
    earlier.update(hands)
