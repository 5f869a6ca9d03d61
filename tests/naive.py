"""The definitions, spelled out slowly. Nothing here shares code with the package."""

import functools
from collections import Counter
from itertools import combinations, permutations, product

import numpy as np

NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
COMBOS = [(high, low) for high in range(52) for low in range(high)]
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}


def cards(text):
    text = text.replace(" ", "")
    return [NAMES.index(text[i : i + 2]) for i in range(0, len(text), 2)]


@functools.cache
def _five(ranks, flush):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape, ranks = zip(*groups, strict=True)
    if ranks == (12, 3, 2, 1, 0):
        ranks = (3, 2, 1, 0, -1)
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    return (8 if straight and flush else 5 if flush else 4 if straight else SHAPES[shape]), ranks


def value(hand):
    """(category, ranks) of the best five cards: tuples that compare as the hands do."""
    return max(
        _five(tuple(card // 4 for card in five), len({card % 4 for card in five}) == 1)
        for five in combinations(sorted(hand), 5)
    )


def tally(weights, board, dead=()):
    """[player, combo, k]: the weight of the deals that the player wins with k - 1 others. Column 0 has all deals."""
    out = np.zeros((len(weights), 1326, len(weights) + 1))
    worth = functools.cache(value)
    for deal in product(*(np.flatnonzero(row) for row in weights)):
        used = [*board, *dead, *(card for combo in deal for card in COMBOS[combo])]
        if len(set(used)) < len(used):
            continue
        weight = np.prod([row[combo] for row, combo in zip(weights, deal, strict=True)])
        for rest in combinations(sorted(set(range(52)) - set(used)), 5 - len(board)):
            values = [worth((*board, *rest, *COMBOS[combo])) for combo in deal]
            for player, combo in enumerate(deal):
                out[player, combo, 0] += weight
                out[player, combo, values.count(max(values))] += weight * (values[player] == max(values))
    return out


def equities(tally):
    sums = tally.sum(axis=1)
    return sums[:, 1:] @ (1 / np.arange(1, len(tally) + 1)) / sums[:, 0]


def best_match(total, small, big, ours_by_seat):
    """Value iteration for a match in whole chips: {(stack, seat): chance}.

    `ours_by_seat[seat, forced]` has, for each of our hands, the chances that we hold it and, all-in, win, tie,
    lose, or see a fold. `forced` is whether the opponent's blind has put them all-in.
    """
    values = {(stack, seat): stack / total for stack in range(total + 1) for seat in ("SB", "BB")}
    for _ in range(10_000):
        before = dict(values)
        for stack, (seat, other) in product(range(1, total), [("SB", "BB"), ("BB", "SB")]):
            short = min(stack, total - stack)
            we_post, they_post = (min(short, small if who == "SB" else big) for who in (seat, other))
            win, tie, lose, steal = ours_by_seat[seat, they_post == short].T
            up, same, down, stolen, folded = (values[stack + x, other] for x in (short, 0, -short, they_post, -we_post))
            all_in = win * up + tie * same + lose * down + steal * stolen
            fold = (win + tie + lose) * folded + steal * (folded if seat == "SB" else stolen)
            values[stack, seat] = (all_in if we_post == short else np.maximum(all_in, fold)).sum()
        if max(abs(values[state] - before[state]) for state in values) < 1e-15:
            break
    return values


def _best_straight(ranks):
    return max((top for top in range(3, 13) if {(top - k) % 13 for k in range(5)} <= set(ranks)), default=0)


def made_hand(hole, board):
    category, ranks = value([*hole, *board])
    ours, shared = sorted(card // 4 for card in hole), sorted({card // 4 for card in board}, reverse=True)
    if category >= 4 and len(board) == 5 and value(board) == (category, ranks):
        return "plays the board"
    groups = {1: ranks[:1], 2: ranks[:2], 3: ranks[:1], 7: ranks[:1]}.get(category, ())
    paired = [rank for rank in groups if rank in ours]
    if category in (4, 5, 6, 8) or (category == 7 and paired):
        return ["straight", "flush", "full house", "four of a kind", "straight flush"][category - 4]
    if not paired:
        return "ace high" if 12 in ours else "nothing"
    if category == 3:
        return "set" if ours[0] == ours[1] else "trips"
    if len(paired) == 2:
        return "two pair"
    if ours[0] == ours[1]:
        return "overpair" if ours[0] > shared[0] else "pocket pair below top" if ours[0] > shared[1] else "weak pair"
    if paired[0] != shared[0]:
        return "second pair" if paired[0] == shared[1] else "weak pair"
    kicker = sum(ours) - paired[0]
    quality = "top" if kicker == max(set(range(13)) - set(shared)) else "good" if kicker >= 8 else "weak"
    return f"top pair, {quality} kicker"


def draws(hole, board):
    found, category = set(), value([*hole, *board])[0]
    ours, shared = [card // 4 for card in hole], [card // 4 for card in board]
    if len(board) == 5:
        return found
    for suit in {card % 4 for card in hole} if category < 5 else ():
        suited = [card for card in [*hole, *board] if card % 4 == suit]
        if len(suited) == 4:
            found |= {"flush draw"} | (
                {"nut flush draw"} if max(set(range(suit, 52, 4)) - set(board)) in hole else set()
            )
        if len(suited) == len(board) == 3:
            found.add("backdoor flush draw")

    def helps(*more):
        return _best_straight([*ours, *shared, *more]) > _best_straight([*shared, *more])

    if category < 4:
        if outs := sum(map(helps, range(13))):
            found.add("gutshot" if outs == 1 else "open-ended")
        elif len(board) == 3 and any(helps(*two) for two in combinations(range(13), 2)):
            found.add("backdoor straight draw")
    if made_hand(hole, board) in ("ace high", "nothing") and ours[0] != ours[1] and min(ours) > max(shared):
        found.add("overcards")
    return found


def independent_power(hole, board, theirs):
    """The two-table model by dealing real cards, against a list of equally likely hands."""

    def table(hands, gone):
        chances = Counter()
        for hand in (hand for hand in hands if not set(hand) & {*gone, *board}):
            for rest in combinations(set(range(52)) - {*hand, *board, *gone}, 5 - len(board)):
                ranks = sorted(card // 4 for card in [*hand, *board, *rest])
                chances[value([4 * rank + place % 4 for place, rank in enumerate(ranks)])] += 1
        return chances

    def flushes(hands, gone):
        return [
            max(Counter(card % 4 for card in [*hand, *board, *rest]).values()) >= 5
            for hand in hands
            if not set(hand) & {*board, *gone}
            for rest in combinations(set(range(52)) - {*hand, *board, *gone}, 5 - len(board))
        ]

    def with_flush(counts, flush):
        below = sum(n for hand, n in counts.items() if hand < (5,)) / counts.total()
        flush = min(flush, below)
        chances = {hand: n / counts.total() * (1 - flush / below if hand < (5,) else 1) for hand, n in counts.items()}
        return chances | {(5,): flush}

    excess = sum(flushes(COMBOS, [])) / sum(flushes(COMBOS, hole))
    mine = with_flush(table([hole], []), np.mean(flushes([hole], [])))
    other = with_flush(table(theirs, hole), excess * np.mean(flushes(theirs, hole)))
    return sum(p * q for a, p in mine.items() for b, q in other.items() if b <= a)


def icm(stacks, prizes):
    expected = np.zeros(len(stacks))
    for order in permutations(range(len(stacks))):
        chance = np.prod([stacks[player] / sum(stacks[p] for p in order[place:]) for place, player in enumerate(order)])
        for player, prize in zip(order, prizes, strict=False):
            expected[player] += chance * prize
    return expected


def pots(paid, places):
    """What each player collects, one whole chip from each at a time. A player who folded has no place."""
    won = np.zeros(len(paid))
    for chip in range(max(paid)):
        payers = [player for player, amount in enumerate(paid) if amount > chip]
        rivals = [player for player in payers if places[player]]
        winners = [player for player in rivals if places[player] == min(places[p] for p in rivals)] or payers
        won[winners] += len(payers) / len(winners)
    return won
