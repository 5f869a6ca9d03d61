"""The sampler's kernel: deal, show down, and keep the sums that give an estimate and its error."""

import numpy as np

from .. import dice
from ..cards import CARD_MASKS, COMBO_MASKS, COMBO_OF, Floats, Ints
from ..evaluator.lookup import CARD_KEYS, COMBO_KEYS, flush_strength, key_of, plain_strength, suit_with
from ..jit import count_bits, inline, kernel, lowest_bit, wide
from .levels import HIGH_CARD, LOW_CARD
from .outcomes import challenge
from .urns import Urns

_SHARES = 1 / np.maximum(np.arange(24), 1)


@inline
def _deal_ranges(urns: Urns, state: Ints, cards: Ints, combos: Ints) -> tuple[float, int]:
    """Draw from each urn in turn. Returns the deal's weight, 0 at a dead end, and the cards taken."""
    weight, taken = 1.0, 0
    for turn in range(len(urns.sizes)):
        free = urns.sizes[turn]
        for first in range(2 * turn):
            row = 52 * wide(cards[first])
            for second in range(first + 1):
                free += urns.on_pair[turn, row + cards[second]]
        if free == 0:
            return 0.0, taken
        while True:
            combo = urns.balls[turn, dice.below(state, urns.sizes[turn])]
            if COMBO_MASKS[combo] & taken == 0:
                break
        weight *= free * urns.worth[turn, combo]
        taken |= COMBO_MASKS[combo]
        combos[turn], cards[2 * turn], cards[2 * turn + 1] = combo, HIGH_CARD[combo], LOW_CARD[combo]
    return weight, taken


@inline
def _winners(table: Ints, key: int, board: int, keys: Ints, masks: Ints) -> int:
    shift = 16 * (suit_with(key, 3) & 3)  # where no suit has three cards, any suit will do
    best = winners = 0
    for turn in range(len(keys)):
        flush = flush_strength(table, (board | masks[turn]) >> shift)
        best, winners = challenge(best, winners, max(plain_strength(table, key + keys[turn]), flush), turn)
    return winners


@kernel
def play(
    table: Ints, urns: Urns, board: int, live: Ints, state: Ints, boards: int, trials: int, tries: int, out: Floats
) -> tuple[int, int]:
    """Play `trials` showdowns, `boards` to a deal, in at most `tries` deals. Returns the trials and deals made.

    `out` is a tally by turn, with three more columns: the sums over deals of w*w, w*x and x*x, where w is the
    weight of the deal's showdowns and x is the weight that the player won.
    """
    players, to_come, board_key = len(out), 5 - count_bits(board), key_of(board)
    cards, combos, deck = np.empty(46, np.uint8), np.empty(players, np.uint16), np.empty(53, np.uint8)
    keys, masks, won = np.empty(players, np.int64), np.empty(players, np.int64), np.zeros(players)
    played = tried = 0
    while played < trials and tried < tries:
        tried += 1
        weight, taken = _deal_ranges(urns, state, cards, combos)
        if weight == 0:
            continue
        left = 0
        for card in live:
            deck[np.uint64(left)] = card
            left += CARD_MASKS[card] & taken == 0
        for turn in range(players):
            if turn >= len(urns.sizes):
                first, fraction = dice.draw(deck, left, dice.fraction(state))
                second, _ = dice.draw(deck, left - 1, fraction)
                combos[turn], left = COMBO_OF[first, second], left - 2
            keys[turn], masks[turn] = COMBO_KEYS[combos[turn]], COMBO_MASKS[combos[turn]]
        shown = min(boards, trials - played)
        for _ in range(shown):  # each board is a fair one, although no two have a card in common
            key, mask, fraction = board_key, board, dice.fraction(state)
            for _ in range(to_come):
                card, fraction = dice.draw(deck, left, fraction)
                key, mask, left = key + CARD_KEYS[card], mask | CARD_MASKS[card], left - 1
            winners = _winners(table, key, mask, keys, masks)
            sharing = count_bits(winners)
            while winners:
                turn = lowest_bit(winners)
                out[turn, combos[turn], sharing] += weight
                won[turn] += _SHARES[sharing]
                winners &= winners - 1
        played += shown
        for turn in range(players):
            w, x, combo = weight * shown, weight * won[turn], combos[turn]
            out[turn, combo, 0] += w
            out[turn, combo, players + 1] += w * w
            out[turn, combo, players + 2] += w * x
            out[turn, combo, players + 3] += x * x
            won[turn] = 0
    return played, tried
