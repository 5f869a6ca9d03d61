"""Every combo's made hand and draws on a board. `docs/boards.md` has the definitions."""

import numpy as np

from .._core.arrays import Ints
from .._core.jit import count_bits, inline, kernel, wide
from ..cards import COMBO_MASKS, COMBOS
from ..evaluator.ladder import CATEGORIES, ladder
from ..evaluator.lookup import SUIT, flush_strength, key_of, plain_strength

MADE_HANDS = (
    "straight flush",
    "four of a kind",
    "full house",
    "flush",
    "straight",
    "set",
    "trips",
    "two pair",
    "overpair",
    "top pair, top kicker",
    "top pair, good kicker",
    "top pair, weak kicker",
    "pocket pair below top",
    "second pair",
    "weak pair",
    "ace high",
    "plays the board",
    "nothing",
)
DRAWS = (
    "flush draw",
    "nut flush draw",
    "open-ended",
    "gutshot",
    "overcards",
    "backdoor flush draw",
    "backdoor straight draw",
)
NAMES = MADE_HANDS + DRAWS

(_, _QUADS, _, _FLUSH, _STRAIGHT, _SET, _TRIPS, _TWO_PAIR, _OVERPAIR, _TOP_KICKER) = range(10)
_GOOD_KICKER, _WEAK_KICKER, _BELOW_TOP, _SECOND, _WEAK, _ACE_HIGH, _BOARD, _NOTHING = range(10, len(MADE_HANDS))
_FLUSH_DRAW, _NUT_DRAW, _OPEN, _GUTSHOT, _OVERCARDS, _BACK_FLUSH, _BACK_STRAIGHT = range(len(MADE_HANDS), len(NAMES))
_TEN, _ACE = 8, 12

# By strength: its category counted from the best, as in MADE_HANDS, and the ranks that play more than once.
_CATEGORY = np.array([0, *(8 - CATEGORIES.index(category) for category, _ in ladder())], dtype=np.uint8)
_PAIRED = np.array([0, *(sum(1 << r for r in set(ranks) if ranks.count(r) > 1) for _, ranks in ladder())], np.uint16)
# By a mask of ranks: its best straight, from 1 (the wheel) to 10, or 0.
_RUNS = np.array([0b1000000001111, *(0b11111 << low for low in range(9))])
_STRAIGHTS = ((np.arange(1 << 13)[:, None] & _RUNS == _RUNS) * np.arange(1, 11)).max(axis=1).astype(np.uint8)


@kernel
def classify(table: Ints, boards: Ints) -> Ints:
    """[board, combo]: a bit for each of `NAMES` that applies, and none for a combo that the board blocks."""
    out, straight_draws = np.zeros((len(boards), 1326), np.int32), np.zeros((13, 13), np.int64)
    for index, board in enumerate(boards):
        ranks, cards, own = _ranks_in(board), count_bits(board), _strength(table, board)
        for high in range(13):
            for low in range(high + 1):
                straight_draws[high, low] = _straight_draw(ranks, 1 << high | 1 << low, cards)
        for combo in range(1326):
            hole, high, low = COMBO_MASKS[combo], COMBOS[combo, 0] // 4, COMBOS[combo, 1] // 4
            if hole & board == 0:
                made = _made(_strength(table, board | hole), own, board, high, low)
                bits = 1 << made
                if cards < 5:
                    bits |= _flush_draw(board, hole) * (made > _FLUSH) | straight_draws[high, low] * (made > _STRAIGHT)
                    bits |= wide(made >= _ACE_HIGH and high != low and ranks >> low == 0) << _OVERCARDS
                out[index, combo] = bits
    return out


@inline
def _ranks_in(mask: int) -> int:
    return (mask | mask >> 16 | mask >> 32 | mask >> 48) & SUIT


@inline
def _strength(table: Ints, mask: int) -> int:
    """0 with fewer than five cards."""
    best = plain_strength(table, key_of(mask))
    for suit in range(4):
        best = max(best, flush_strength(table, mask >> 16 * suit))
    return best


@inline
def _made(strength: int, boards_own: int, board: int, high: int, low: int) -> int:
    category, ranks = wide(_CATEGORY[strength]), _ranks_in(board)
    ours = wide(_PAIRED[strength]) & (1 << high | 1 << low)  # a pair is ours if it plays and we hold a card of it
    if category <= _STRAIGHT and strength == boards_own:
        return _BOARD
    if category <= _STRAIGHT and (category != _QUADS or ours):
        return category
    if not ours:
        return _ACE_HIGH if high == _ACE else _NOTHING
    if category == _SET:
        return _SET if high == low else _TRIPS
    if count_bits(ours) == 2:
        return _TWO_PAIR
    pair, kicker = (high, low) if ours >> high else (low, high)
    above = count_bits(ranks >> pair + 1)
    if high == low:
        return _OVERPAIR if above == 0 else _BELOW_TOP if above == 1 else _WEAK
    if above:
        return _SECOND if above == 1 else _WEAK
    return _TOP_KICKER if (~ranks & SUIT) >> kicker == 1 else _GOOD_KICKER if kicker >= _TEN else _WEAK_KICKER


@inline
def _flush_draw(board: int, hole: int) -> int:
    bits = 0
    for suit in range(4):
        shared, ours = board >> 16 * suit & SUIT, hole >> 16 * suit & SUIT
        if ours and count_bits(shared | ours) == 4:
            bits |= 1 << _FLUSH_DRAW | wide(ours > ~(shared | ours) & SUIT) << _NUT_DRAW
        elif ours and count_bits(shared | ours) == 3 == count_bits(board):
            bits |= 1 << _BACK_FLUSH
    return bits


@inline
def _straight_draw(board: int, hole: int, cards: int) -> int:
    """A rank counts if it gives us a better straight than it gives the board."""
    outs = running = 0
    for first in range(13):
        outs += wide(_STRAIGHTS[board | hole | 1 << first] > _STRAIGHTS[board | 1 << first])
        for second in range(first * (cards == 3)):
            both = 1 << first | 1 << second
            running |= wide(_STRAIGHTS[board | hole | both] > _STRAIGHTS[board | both])
    return 1 << _OPEN if outs > 1 else 1 << _GUTSHOT if outs else running << _BACK_STRAIGHT
