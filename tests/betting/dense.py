"""A judge of play after the flop, written from the rules: every real card, and every two combos.

It asks a solution only for its strategy at each line. So it also checks the tree, and the suits
that were merged.
"""

import functools
import math

import numpy as np

import pokerkit_lab as lab

STREETS = ("flop", "turn", "river")
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def split(cards):
    return tuple(cards[place : place + 2] for place in range(0, len(cards), 2))


class DenseJudge:
    """`ev` is each player's part of the pot, and `best` the same if they play a best response."""

    def __init__(self, solved, ranges, *, board, pot, stack, bets, raises=(), **options):
        self.solved, self.pot, self.stack = solved, pot, stack
        self.sizes = {"bet": bets, "raise to": raises}
        self.rake, self.rake_cap = options.get("rake", 0), options.get("rake_cap", math.inf)
        held = [lab.Range(hands).without(board) for hands in ranges]
        self.combos = [list(hands) for hands in held]
        weights = [
            np.array([hands.weights[lab.cards.combo_index(combo)] for combo in hands])
            for hands in held
        ]
        first, second = ([set(split(combo)) for combo in own] for own in self.combos)
        deals = np.outer(*weights) * [[not a & b for b in second] for a in first]
        played, best = zip(
            *self._round((), split(board), (0, 0), deals / deals.sum(), [1, 1]), strict=True
        )
        self.ev = np.array([values.sum() for values in played])
        self.best = np.array([values.sum() for values in best])
        self.exploitability = (self.best - self.ev).sum()

    def _round(self, line, board, put, deals, reach, player=0, level=None):
        """[player][played or best, combo]. `deals` is [first's combo, second's combo]."""
        level = put[0] if level is None else level
        ours, theirs = put[player], put[1 - player]
        matched = (theirs, theirs)
        if theirs > ours:
            steps = {
                "fold": functools.partial(self._end, put=put, folded=player),
                "call": functools.partial(self._next_street, put=matched),
            }
        elif player == 0:
            steps = {"check": functools.partial(self._round, put=put, player=1, level=level)}
        else:
            steps = {"check": functools.partial(self._next_street, put=put)}
        verb = "raise to" if theirs > ours else "bet"
        shares = self._shares(verb, len(board), player)
        added = [max(share * (self.pot + 2 * theirs), theirs - ours) for share in shares]
        for total in sorted({min(theirs + more, self.stack) for more in added} - {theirs}):
            name = "all-in" if total == self.stack else f"{verb} {total - level:g}"
            after = (total, theirs) if player == 0 else (theirs, total)
            steps[name] = functools.partial(self._round, put=after, player=1 - player, level=level)

        table = self.solved.strategy(line)
        assert list(table.columns) == list(steps), line
        strategy = table.reindex(self.combos[player], fill_value=0).to_numpy().T
        found = []
        for (name, step), chance in zip(steps.items(), strategy, strict=True):
            after = list(reach)
            after[player] = reach[player] * chance
            found.append(step(line=(*line, name), board=board, deals=deals, reach=after))
        by_action = np.array([values[player] for values in found])  # [action, which, combo]
        played, best = (strategy[:, None] * by_action).sum(axis=0)
        if line not in self.solved.locked:
            best = by_action[:, 1].max(axis=0)
        values = [sum(values[1 - player] for values in found)] * 2
        values[player] = np.array([played, best])
        return values

    def _shares(self, verb, cards, player):
        sizes = self.sizes[verb]
        if isinstance(sizes, dict):
            sizes = sizes.get(STREETS[cards - 3], [])
        if sizes and isinstance(sizes[0], list):
            sizes = sizes[player]
        return [math.inf if share == "all-in" else share for share in sizes]

    def _next_street(self, line, board, put, deals, reach):
        if len(board) == 5:
            return self._end(line, board, put, deals, reach)
        found = []
        for card in (card for card in DECK if card not in board):
            is_free = [[card not in split(combo) for combo in own] for own in self.combos]
            dealt = deals * np.outer(*is_free) / (48 - len(board))
            following = self._next_street if put[0] == self.stack else self._round
            if dealt.any():
                found.append(following((*line, card), (*board, card), put, dealt, reach))
        return [sum(values[player] for values in found) for player in (0, 1)]

    def _end(self, line, board, put, deals, reach, folded=None):
        if folded is None:
            first, second = (
                np.array([strength(combo, frozenset(board)) for combo in own])
                for own in self.combos
            )
            share = (1 + np.sign(first[:, None] - second)) / 2
        else:
            share = folded
        called = min(put)
        pot = self.pot + 2 * called
        pot -= min(self.rake * pot, self.rake_cap)
        first = (deals * (share * pot - called) * reach[1]).sum(axis=1)
        second = ((deals * ((1 - share) * pot - called)).T * reach[0]).sum(axis=1)
        return [np.array([first, first]), np.array([second, second])]


@functools.cache
def strength(combo, board):
    cards = board | set(split(combo))
    return lab.evaluate("".join(cards)).strength if len(cards) == 7 else 0
