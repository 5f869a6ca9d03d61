"""The definitions, spelled out slowly. Nothing here shares code with the package."""

import functools
from collections import Counter
from itertools import combinations, product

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
