"""The sampler's kernel: deal, show down, and keep the sums that give an estimate and its error."""

import numpy as np

from ..._core import rng
from ..._core.arrays import Floats, Ints
from ..._core.jit import count_bits, inline, kernel, lowest_bit, wide
from ...cards import CARD_MASKS, COMBO_MASKS, COMBO_OF, HIGH_CARD, LOW_CARD
from ...evaluator.lookup import CARD_KEYS, COMBO_KEYS, flush_strength, key_of, plain_strength, suit_with
from .urns import Urns

_SHARES = 1 / np.maximum(np.arange(24), 1)


@inline
def _deal_ranges(urns: Urns, state: Ints, spread: Ints, cards: Ints, combos: Ints) -> tuple[float, int]:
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
        combo = urns.balls[turn, rng.below(spread[turn], urns.sizes[turn])]
        while COMBO_MASKS[combo] & taken:
            combo = urns.balls[turn, rng.below(rng.fraction(state), urns.sizes[turn])]
        weight *= free * urns.worth[turn, combo]
        taken |= COMBO_MASKS[combo]
        combos[turn], cards[2 * turn], cards[2 * turn + 1] = combo, HIGH_CARD[combo], LOW_CARD[combo]
    return weight, taken


@inline
def _deck_without(taken: int, live: Ints, deck: Ints) -> int:
    left = 0
    for card in live:
        deck[np.uint64(left)] = card
        left += CARD_MASKS[card] & taken == 0
    return left


@inline
def _winners(table: Ints, key: int, board: int, combos: Ints, strengths: Ints) -> int:
    """A bit for each. Tagging strengths with the turn finds the first and the last winner without a branch."""
    suit, first, last = suit_with(key, 3), 0, 0
    for turn in range(len(combos)):
        strength = plain_strength(table, key + COMBO_KEYS[combos[turn]])
        if suit < 4:
            strength = max(strength, flush_strength(table, (board | COMBO_MASKS[combos[turn]]) >> 16 * suit))
        strengths[turn] = strength
        first, last = max(first, strength << 5 | 31 - turn), max(last, strength << 5 | turn)
    winners = 1 << (last & 31)
    if first ^ last != 31:
        for turn in range(len(combos)):
            winners |= wide(strengths[turn] == last >> 5) << turn
    return winners


@inline
def _close_batch(batch: Floats, squares: Floats) -> None:
    w, batch[-1] = batch[-1], 0
    for measure in range(len(squares)):
        x, batch[measure] = batch[measure], 0
        squares[measure, 0] += w * w
        squares[measure, 1] += w * x
        squares[measure, 2] += x * x


@kernel
def play(
    table: Ints, urns: Urns, known: int, live: Ints, state: Ints, sizes: tuple[int, int, int, int], out: Floats
) -> tuple[int, int, Floats]:
    """Play `trials` showdowns, `count` to a deal, in at most `tries` deals. Returns the trials and deals made.

    `out` is a tally by turn, with three more columns: the sums over deals of w*w, w*x and x*x, where w is the
    weight of the deal's showdowns and x is the weight that the player won.

    Within a batch, each player's first draws are spread evenly over their urn, which takes out much of the luck of the
    deal. So only batches are independent, and the same three sums over batches are returned too: for each turn, then
    for the first player's wins, ties and losses.
    """
    trials, count, tries, deals_a_batch = sizes
    players, to_come, known_key, hero = len(out), 5 - count_bits(known), key_of(known), wide(urns.players.argmin())
    cards, combos, deck = np.empty(46, np.uint16), np.empty(players, np.uint16), np.empty(53, np.uint32)
    keys, boards, strengths = np.empty(count, np.int64), np.empty(count, np.int64), np.empty(players, np.int32)
    shares, wins, spread = np.zeros(players), np.zeros(players, np.int64), np.empty(len(urns.sizes), np.uint64)
    batch, squares = np.zeros(players + 4), np.zeros((players + 3, 3))
    played = tried = left_in_batch = 0
    while played < trials and tried < tries:
        if left_in_batch == 0:
            _close_batch(batch, squares)
            left_in_batch = deals_a_batch
            for turn in range(len(spread)):
                spread[turn] = rng.fraction(state)
        tried, left_in_batch = tried + 1, left_in_batch - 1
        for turn in range(len(spread)):
            spread[turn] = rng.stepped(spread[turn], turn)
        weight, taken = _deal_ranges(urns, state, spread, cards, combos)
        if weight == 0:
            continue
        left = _deck_without(taken, live, deck)
        for turn in range(len(urns.sizes), players):
            first, luck = rng.draw(deck, left, rng.fraction(state))
            second, _ = rng.draw(deck, left - 1, luck)
            combos[turn], left = COMBO_OF[first, second], left - 2
        count = min(count, trials - played)
        for board in range(count):  # each board is a fair one, although no two have a card in common
            key, mask, luck = known_key, known, rng.fraction(state)
            for _ in range(to_come):
                card, luck = rng.draw(deck, left, luck)
                key, mask, left = key + CARD_KEYS[card], mask | CARD_MASKS[card], left - 1
            keys[board], boards[board] = key, mask
        played, w, ties = played + count, weight * count, 0
        for board in range(count):
            winners = _winners(table, keys[board], boards[board], combos, strengths)
            sharing = count_bits(winners)
            if sharing == 1:
                wins[np.uint64(lowest_bit(winners))] += 1
                continue
            ties += winners >> hero & 1
            for turn in range(players):
                out[turn, combos[turn], sharing] += weight * (winners >> turn & 1)
                shares[turn] += _SHARES[sharing] * (winners >> turn & 1)
        for place, times in enumerate((wins[hero], ties, count - wins[hero] - ties, count)):
            batch[players + place] += weight * times
        for turn in range(players):
            combo, x = combos[turn], weight * (wins[turn] + shares[turn])
            out[turn, combo, 0] += w
            out[turn, combo, 1] += weight * wins[turn]
            out[turn, combo, players + 1] += w * w
            out[turn, combo, players + 2] += w * x
            out[turn, combo, players + 3] += x * x
            batch[turn] += x
            wins[turn] = shares[turn] = 0
    _close_batch(batch, squares)
    return played, tried, squares
