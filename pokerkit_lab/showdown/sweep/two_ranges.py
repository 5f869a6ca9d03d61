"""Two ranges, board by board, in time linear in their sizes.

On each board, make two cumulative sums of the opponent's weight, over the `levels` of strength:

    total[level]           of their combos at that level or below
    on_card[level, card]   of those among them that hold the card

If we hold cards a and b, they can hold neither. By inclusion-exclusion, the weight that we can meet
at a level or below is

    total[level] - on_card[level, a] - on_card[level, b] + (their weight on the combo ab)

where the last term counts only from our own level up, since ab is at our level. One level below
ours, this is the weight that we beat. At ours, it is what we beat or tie; at the top, all we meet.
"""

from typing import NamedTuple

import numpy as np

from ..._core.arrays import Floats, Ints
from ..._core.jit import inline, kernel
from ...cards import COMBO_MASKS, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import lookup_table
from .levels import CASE_OF, MOST_LEVELS, find_levels, level_of, new_levels

# Both sums are in one flat array, which is quicker. A level has `on_card` for each card, `total`,
# and padding up to a whole number of cache lines.
_TOTAL = 52
_A_LEVEL = 64


class _Side(NamedTuple):
    """What the kernel needs of one player's combos, laid out to be read in turn."""

    masks: Ints  # [place]
    high_cards: Ints  # [place]
    low_cards: Ints  # [place]
    cases: Ints  # [suit, place]: see `levels`
    weights: Floats  # [place]: the second player's weight on the combo, even in the first's side


def tally(boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]) -> Floats:
    """The first player's wins and ties, before their own weights."""
    ours = combos[0]
    beaten, beaten_or_tied, _ = _compare(boards, counts, weights, combos, apart=False)
    out = np.zeros((1, 1326, 3))  # [player, combo, number of winners]
    out[0, ours, 1] = beaten[0]
    out[0, ours, 2] = beaten_or_tied[0] - beaten[0]
    return out


def opposing(weights: Floats) -> Floats:
    """[1, combo]: the weight that each of the first player's combos meets, before any board."""
    ours, theirs = weights
    on_card = np.bincount(HIGH_CARD, theirs, 52) + np.bincount(LOW_CARD, theirs, 52)
    met = theirs.sum() - on_card.take(HIGH_CARD) - on_card.take(LOW_CARD) + theirs
    return np.where(ours > 0, met, 0)[None]


def by_board(
    boards: Ints, counts: Ints, weights: Floats, combos: list[Ints]
) -> tuple[Floats, Floats]:
    """The weight that the first player meets, and that they win, with ties as halves.

    Both are [board, place in the first player's combos].
    """
    beaten, beaten_or_tied, met = _compare(boards, counts, weights, combos, apart=True)
    return met, (beaten + beaten_or_tied) / 2


def _compare(
    boards: Ints, counts: Ints, weights: Floats, combos: list[Ints], *, apart: bool
) -> Floats:
    """[beaten, beaten or tied, or met; row; place in the first player's combos]: see `_sweep`."""
    their_weights = weights[1]
    if (their_weights[combos[1]] == 1).all():  # the sums then count combos, which takes 16 bits
        their_weights = their_weights.astype(np.int16)
    ours, theirs = (_side(held, their_weights) for held in combos)
    out = np.zeros((3, len(boards) if apart else 1, len(combos[0])))
    _sweep(lookup_table(), boards, counts, ours, theirs, np.concatenate(combos), apart, *out)
    return out


def _side(combos: Ints, weights: Floats) -> _Side:
    held = combos.astype(np.intp)  # once, or each look-up would
    cases = CASE_OF.take(held, axis=1)
    return _Side(COMBO_MASKS[held], HIGH_CARD[held], LOW_CARD[held], cases, weights[held])


@kernel
def _sweep(
    table: Ints,
    boards: Ints,
    counts: Ints,
    ours: _Side,
    theirs: _Side,
    all_combos: Ints,
    apart: bool,
    beaten: Floats,
    beaten_or_tied: Floats,
    met: Floats,
) -> None:
    """Add up the opponent's weight that each of our combos beats, beats or ties, and meets.

    Each is [row, place in `ours`]. If the boards are kept `apart`, each has its row. Otherwise they
    add up in one row, and the weight met is left at 0.
    """
    places = len(ours.masks)
    levels = new_levels(all_combos)
    weight_type = theirs.weights.dtype
    sums = np.empty((MOST_LEVELS + 1) * _A_LEVEL, weight_type)  # from level 0, which no combo has
    live_weights = np.empty(len(theirs.masks), weight_type)  # [place in `theirs`]
    weaker = np.empty(places, weight_type)
    no_stronger = np.empty(places, weight_type)

    for index in range(len(boards)):
        board = boards[index]
        count = float(counts[index])
        suit, top = find_levels(table, board, levels)
        for place in range(len(live_weights)):
            live_weights[place] = _unless_blocked(theirs.weights[place], theirs.masks[place], board)
        _accumulate(levels.of_case, suit, top, theirs, live_weights, sums)

        # The look-ups have a loop to themselves, so that the compiler can vectorise the sums.
        for place in range(places):
            level = np.uint64(level_of(levels.of_case, ours.cases, suit, place))
            weaker[place] = _without_our_cards(sums, level - np.uint64(1), ours, place)
            no_stronger[place] = _without_our_cards(sums, level, ours, place)
        row = index if apart else 0
        for place in range(places):
            times = _unless_blocked(count, ours.masks[place], board)
            beaten[row, place] += times * weaker[place]
            beaten_or_tied[row, place] += times * (no_stronger[place] + ours.weights[place])
        if apart:
            for place in range(places):
                times = _unless_blocked(count, ours.masks[place], board)
                possible = _without_our_cards(sums, np.uint64(top), ours, place)
                met[row, place] = times * (possible + ours.weights[place])


@inline
def _accumulate(
    case_levels: Ints, suit: int, top: int, theirs: _Side, live_weights: Floats, sums: Floats
) -> None:
    """Fill the two cumulative sums for one board."""
    # First, the opponent's weight at exactly each level.
    for cell in range(_A_LEVEL * (top + 1)):
        sums[cell] = 0
    for place in range(len(live_weights)):
        weight = live_weights[place]
        start = _A_LEVEL * level_of(case_levels, theirs.cases, suit, place)
        sums[start + theirs.high_cards[place]] += weight
        sums[start + theirs.low_cards[place]] += weight
        sums[start + _TOTAL] += weight

    # Then add each level to the one above.
    for level in range(top):
        for column in range(_A_LEVEL):  # a fixed length, which the compiler vectorises whole
            below = np.uint64(_A_LEVEL * level + column)
            sums[below + np.uint64(_A_LEVEL)] += sums[below]


@inline
def _without_our_cards(sums: Floats, level: np.uint64, ours: _Side, place: int) -> float:
    """The weight up to a level, less what is on each of our cards. Our combo comes off twice."""
    start = np.uint64(_A_LEVEL) * level
    total = sums[start + np.uint64(_TOTAL)]
    on_high = sums[start + ours.high_cards[place]]
    on_low = sums[start + ours.low_cards[place]]
    return float(total - on_high - on_low)


@inline
def _unless_blocked(amount: float, cards: int, board: int) -> float:
    """The amount, or 0 if some of the cards are on the board."""
    return 0 if cards & board else amount
