"""The river as a sequence-form linear programme, written from the rules and nothing of ours."""

import itertools

import numpy as np
from scipy import optimize, sparse

import pokerkit_lab as lab

from .. import naive


def endings(pot, stack, bets, raises, line=(), put=(0, 0)):
    """Each line that ends the betting, with the chips bet and who folded. A bet is its total."""
    player = len(line) % 2
    ours, theirs = put[player], put[1 - player]
    if theirs > ours:
        yield (*line, "fold"), put, player
        yield (*line, "call"), (theirs, theirs), None
        added = [max(share * (pot + 2 * theirs), theirs - ours) for share in raises[player]]
    else:
        if line:
            yield (*line, "check"), put, None
        else:
            yield from endings(pot, stack, bets, raises, ("check",))
        added = [share * pot for share in bets[player]]
    for total in sorted({min(theirs + more, stack) for more in added} - {theirs}):
        after = (total, theirs) if player == 0 else (theirs, total)
        yield from endings(pot, stack, bets, raises, (*line, total), after)


def deals(ranges, board):
    """Each legal deal's two combos, its chance, and the first player's share at a showdown."""
    held = [lab.Range(hands).without(board) for hands in ranges]
    strength = {
        combo: naive.value(tuple(naive.cards(combo + board))) for hands in held for combo in hands
    }
    found = []
    for first, second in itertools.product(*held):
        if len(set(naive.cards(first) + naive.cards(second))) == 4:
            weight = held[0].weights[lab.cards.combo_index(first)]
            weight *= held[1].weights[lab.cards.combo_index(second)]
            share = (
                0.5 if strength[first] == strength[second] else strength[first] > strength[second]
            )
            found.append((first, second, weight, share))
    total = sum(weight for _, _, weight, _ in found)
    return [(first, second, weight / total, share) for first, second, weight, share in found]


def winnings(pot, put, folded, share):
    """The first player's part of the pot."""
    if folded is not None:
        share = folded
    return share * (pot + sum(put)) - put[0]


def sequence(line, player):
    """The line up to a player's last action in it."""
    return line if len(line) % 2 != player else line[:-1]


def plan_rules(lines, player, hands):
    """Numbers for a player's sequences, and the equations of a plan."""
    number = {(hand, ()): place for place, hand in enumerate(hands)}
    actions = {}
    for line in lines:
        for depth in range(player, len(line), 2):
            actions.setdefault(line[:depth], set()).add(line[depth])
    rows = [{place: 1} for place in number.values()]
    for (before, choices), hand in itertools.product(actions.items(), hands):
        row = {number[hand, sequence(before, player)]: -1}
        for choice in choices:
            row[number.setdefault((hand, (*before, choice)), len(number))] = 1
        rows.append(row)
    matrix = sparse.dok_array((len(rows), len(number)))
    for place, row in enumerate(rows):
        for column, entry in row.items():
            matrix[place, column] = entry
    return number, matrix.tocsr(), 1.0 * (np.arange(len(rows)) < len(hands))


def value(ranges, board, pot, stack, bets, raises):
    """The first player's part of the pot at an equilibrium."""
    ends = list(endings(pot, stack, bets, raises))
    lines = [line for line, _, _ in ends]
    dealt = deals(ranges, board)
    row, E, e = plan_rules(lines, 0, sorted({deal[0] for deal in dealt}))
    column, F, f = plan_rules(lines, 1, sorted({deal[1] for deal in dealt}))
    A = np.zeros((len(row), len(column)))
    for (first, second, chance, share), (line, put, folded) in itertools.product(dealt, ends):
        place = row[first, sequence(line, 0)], column[second, sequence(line, 1)]
        A[place] += chance * winnings(pot, put, folded, share)
    answer = optimize.linprog(
        np.concatenate([np.zeros(len(row)), -f]),
        A_ub=sparse.hstack([sparse.csr_array(-A.T), F.T]),
        b_ub=np.zeros(len(column)),
        A_eq=sparse.hstack([E, sparse.csr_array((len(e), len(f)))]),
        b_eq=e,
        bounds=[(0, None)] * len(row) + [(None, None)] * len(f),
    )
    return -answer.fun
