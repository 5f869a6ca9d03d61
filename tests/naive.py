"""The definitions, spelled out slowly. Nothing here shares code with the package.

A card is `4 * rank + suit`, and ranks run from 0 for a two to 12 for an ace.
"""

import functools
from collections import Counter
from itertools import combinations, permutations, product

import numpy as np

NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
COMBOS = [(high, low) for high in range(52) for low in range(high)]
FIVE = 3
TEN = 8
ACE = 12

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
SHAPES = {  # how many cards there are of each rank
    (1, 1, 1, 1, 1): HIGH_CARD,
    (2, 1, 1, 1): PAIR,
    (2, 2, 1): TWO_PAIR,
    (3, 1, 1): TRIPS,
    (3, 2): FULL_HOUSE,
    (4, 1): QUADS,
}
FIVE_CARD_HANDS = {
    STRAIGHT: "straight",
    FLUSH: "flush",
    FULL_HOUSE: "full house",
    STRAIGHT_FLUSH: "straight flush",
}


def cards(text):
    """Text such as "Ah Kd" as card numbers."""
    text = text.replace(" ", "")
    return [NAMES.index(text[i : i + 2]) for i in range(0, len(text), 2)]


def _ranks(hand):
    return [card // 4 for card in hand]


def _suits(hand):
    return [card % 4 for card in hand]


@functools.cache
def _five(ranks, flush):
    """The value of five cards."""
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape, ranks = zip(*groups, strict=True)
    if ranks == (ACE, 3, 2, 1, 0):
        ranks = (3, 2, 1, 0, -1)  # the ace plays low
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    if straight and flush:
        return STRAIGHT_FLUSH, ranks
    if flush:
        return FLUSH, ranks
    if straight:
        return STRAIGHT, ranks
    return SHAPES[shape], ranks


def value(hand):
    """(category, ranks) of the best five cards: tuples that compare as the hands do."""
    return max(
        _five(tuple(_ranks(five)), len(set(_suits(five))) == 1)
        for five in combinations(sorted(hand), 5)
    )


def tally(weights, board, dead=()):
    """[player, combo, k]: the weight of the deals that the player wins with k - 1 others.

    Column 0 has all deals.
    """
    out = np.zeros((len(weights), 1326, len(weights) + 1))
    worth = functools.cache(value)
    for deal in product(*(np.flatnonzero(row) for row in weights)):
        used = [*board, *dead, *(card for combo in deal for card in COMBOS[combo])]
        if len(set(used)) < len(used):
            continue
        weight = np.prod([row[combo] for row, combo in zip(weights, deal, strict=True)])
        deck = sorted(set(range(52)) - set(used))
        for runout in combinations(deck, 5 - len(board)):
            values = [worth((*board, *runout, *COMBOS[combo])) for combo in deal]
            best = max(values)
            for player, combo in enumerate(deal):
                out[player, combo, 0] += weight
                if values[player] == best:
                    out[player, combo, values.count(best)] += weight
    return out


def equities(tally):
    """Each player's share of the pot: one of k winners gets 1 / k of it."""
    sums = tally.sum(axis=1)  # [player, k]
    shares = 1 / np.arange(1, len(tally) + 1)
    return sums[:, 1:] @ shares / sums[:, 0]


def best_match(total, small, big, ours_by_seat):
    """Value iteration for a match in whole chips: {(stack, seat): chance}.

    `ours_by_seat[seat, forced]` has, for each of our hands, the chances that we hold it and,
    all-in, win, tie, lose, or see a fold. `forced` is whether the opponent's blind has put them
    all-in.
    """
    blinds = {"SB": small, "BB": big}
    values = {(stack, seat): stack / total for stack in range(total + 1) for seat in blinds}

    def best_play(stack, seat):
        other = "BB" if seat == "SB" else "SB"  # their seat, and ours in the next hand
        effective = min(stack, total - stack)
        we_post = min(effective, blinds[seat])
        they_post = min(effective, blinds[other])
        win, tie, lose, they_fold = ours_by_seat[seat, they_post == effective].T

        def after(chips):
            return values[stack + chips, other]

        showdown = win * after(effective) + tie * after(0) + lose * after(-effective)
        all_in = showdown + they_fold * after(they_post)
        if we_post == effective:
            return all_in.sum()
        # In the big blind we act second, so their fold comes before ours.
        if_they_would_fold = after(-we_post) if seat == "SB" else after(they_post)
        fold = (win + tie + lose) * after(-we_post) + they_fold * if_they_would_fold
        return np.maximum(all_in, fold).sum()

    for _ in range(10_000):
        before = dict(values)
        for stack, seat in product(range(1, total), blinds):
            values[stack, seat] = best_play(stack, seat)
        if max(abs(values[state] - before[state]) for state in values) < 1e-15:
            break
    return values


def made_hand(hole, board):
    """The name of what the hole cards have made."""
    category, ranks = value([*hole, *board])
    if category >= STRAIGHT and len(board) == 5 and value(board) == (category, ranks):
        return "plays the board"
    if category in FIVE_CARD_HANDS:
        return FIVE_CARD_HANDS[category]

    ours = _ranks(hole)
    repeated = {HIGH_CARD: 0, PAIR: 1, TWO_PAIR: 2, TRIPS: 1, QUADS: 1}[category]
    paired = [rank for rank in ranks[:repeated] if rank in ours]
    if not paired:
        return "ace high" if ACE in ours else "nothing"
    if category == QUADS:
        return "four of a kind"
    if category == TRIPS:
        return "set" if ours[0] == ours[1] else "trips"
    if len(paired) == 2:
        return "two pair"
    return _one_pair(paired[0], ours, sorted(set(_ranks(board)), reverse=True))


def _one_pair(pair, ours, shared):
    """The name of a pair that uses one of our ranks. `shared` has the board's, from the top."""
    if ours[0] == ours[1]:
        if pair > shared[0]:
            return "overpair"
        return "pocket pair below top" if pair > shared[1] else "weak pair"
    if pair != shared[0]:
        return "second pair" if pair == shared[1] else "weak pair"
    kicker = ours[1] if ours[0] == pair else ours[0]
    if kicker == max(set(range(13)) - set(shared)):
        return "top pair, top kicker"
    return "top pair, good kicker" if kicker >= TEN else "top pair, weak kicker"


def draws(hole, board):
    """The names of the draws that the hole cards have."""
    found = set()
    if len(board) == 5:
        return found
    category, _ = value([*hole, *board])
    if category < FLUSH:
        found |= _flush_draws(hole, board)
    ours, shared = _ranks(hole), _ranks(board)
    if category < STRAIGHT:
        found |= _straight_draws(ours, shared)
    unpaired = made_hand(hole, board) in ("ace high", "nothing") and ours[0] != ours[1]
    if unpaired and min(ours) > max(shared):
        found.add("overcards")
    return found


def _flush_draws(hole, board):
    found = set()
    for suit in set(_suits(hole)):
        suited = _suits([*hole, *board]).count(suit)
        if suited == 4:
            found.add("flush draw")
            best_unseen = max(set(range(suit, 52, 4)) - set(board))
            if best_unseen in hole:
                found.add("nut flush draw")
        if suited == 3 and len(board) == 3:
            found.add("backdoor flush draw")
    return found


def _straight_draws(ours, shared):
    def helps(*more):
        return _best_straight([*ours, *shared, *more]) > _best_straight([*shared, *more])

    outs = [rank for rank in range(13) if helps(rank)]
    if len(outs) == 1:
        return {"gutshot"}
    if outs:
        return {"open-ended"}
    if len(shared) == 3 and any(helps(*two) for two in combinations(range(13), 2)):
        return {"backdoor straight draw"}
    return set()


def _best_straight(ranks):
    """The top rank of the best straight among these ranks, or 0 if there is none."""
    for top in range(ACE, FIVE - 1, -1):
        needed = {(top - below) % 13 for below in range(5)}  # the ace is also below the two
        if needed <= set(ranks):
            return top
    return 0


def independent_power(hole, board, theirs):
    """The two-table model by dealing real cards, against a list of equally likely hands."""
    any_flush = (FLUSH,)  # as a value: above every straight, and below every full house

    def sevens(hands, gone):
        """Each hand that can be dealt, with each way to finish the board."""
        for hand in hands:
            if set(hand) & {*gone, *board}:
                continue
            deck = set(range(52)) - {*hand, *board, *gone}
            for runout in combinations(deck, 5 - len(board)):
                yield [*hand, *board, *runout]

    def without_flushes(seven):
        """The same ranks, with the suits given out in turn."""
        return [4 * rank + place % 4 for place, rank in enumerate(sorted(_ranks(seven)))]

    def flushes(hands, gone):
        return [max(Counter(_suits(seven)).values()) >= 5 for seven in sevens(hands, gone)]

    def table(hands, gone, flush):
        """{value: chance}. The chance of a flush is taken pro rata from the weaker values."""
        counts = Counter(value(without_flushes(seven)) for seven in sevens(hands, gone))
        weaker = sum(count for hand, count in counts.items() if hand < any_flush) / counts.total()
        flush = min(flush, weaker)
        chances = {}
        for hand, count in counts.items():
            chances[hand] = count / counts.total()
            if hand < any_flush:
                chances[hand] *= 1 - flush / weaker
        chances[any_flush] = flush
        return chances

    excess = sum(flushes(COMBOS, [])) / sum(flushes(COMBOS, hole))
    our_table = table([hole], [], np.mean(flushes([hole], [])))
    their_table = table(theirs, hole, excess * np.mean(flushes(theirs, hole)))
    return sum(
        our_table[our_value] * their_table[their_value]
        for our_value, their_value in product(our_table, their_table)
        if their_value <= our_value
    )


def icm(stacks, prizes):
    """Each player's expected prize, summed over every finishing order."""
    expected = np.zeros(len(stacks))
    for order in permutations(range(len(stacks))):
        chance = 1.0
        for place, player in enumerate(order):
            chips_left = sum(stacks[other] for other in order[place:])
            chance *= stacks[player] / chips_left
        for player, prize in zip(order, prizes, strict=False):
            expected[player] += chance * prize
    return expected


def pots(paid, places):
    """What each player collects, taking one whole chip from each at a time.

    A player who folded has no place.
    """
    won = np.zeros(len(paid))
    for chip in range(max(paid)):
        payers = [player for player, amount in enumerate(paid) if amount > chip]
        rivals = [player for player in payers if places[player]]
        if rivals:
            best = min(places[player] for player in rivals)
            winners = [player for player in rivals if places[player] == best]
        else:
            winners = payers
        won[winners] += len(payers) / len(winners)
    return won
