"""A solved spot, played out on real cards for every pair of hands.

Of the solution it reads only `strategy` and the names of the `actions`. It counts the chips, takes
the rake and removes the cards itself, and it merges no suits.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

import pokerkit_lab as lab

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


class State(NamedTuple):
    """The end of a line."""

    line: tuple
    board: tuple
    put_in: tuple = (0, 0)  # [player], over all the streets
    settled: float = 0  # what each put in before this street
    actions: int = 0  # on this street
    is_closed: bool = False  # whether its betting is over
    folded: int | None = None

    @property
    def player(self):
        return self.actions % 2


class Twin:
    """Arrays by pair are [first's hand, second's hand]."""

    def __init__(self, ranges, *, board, pot, stack, rake=0, rake_cap=np.inf, **options):
        house = {"rake": rake, "rake_cap": rake_cap} if rake else {}
        spot = {"board": board, "pot": pot, "stack": stack, "workers": 1}
        self.solved = lab.betting.postflop(ranges, **spot, **house, **options)
        self.pot, self.stack, self.rake, self.rake_cap = pot, stack, rake, rake_cap
        self.start = State((), tuple(board[place : place + 2] for place in range(0, len(board), 2)))
        self.weights = []  # [player], by the name of the combo
        for text in ranges:
            weights = pd.Series(lab.Range(text).weights, lab.cards.COMBO_NAMES)
            self.weights.append(weights[weights > 0])
        self.names = [weights.index.tolist() for weights in self.weights]
        self.apart = np.array(
            [self.holds_none(1, (name[:2], name[2:])) for name in self.names[0]], float
        )
        self.strategy = cache(self._strategy)
        self.showdown = cache(self._showdown)

    def holds_none(self, player, cards):
        """[hand]."""
        return np.array([not {name[:2], name[2:]} & set(cards) for name in self.names[player]])

    def legal(self, board):
        return self.apart * np.outer(self.holds_none(0, board), self.holds_none(1, board))

    def is_over(self, state):
        has_no_more = len(state.board) == 5 or self.stack in state.put_in
        return state.folded is not None or (state.is_closed and has_no_more)

    def after(self, state, step):
        state = state._replace(line=(*state.line, step))
        if state.is_closed:
            return State(state.line, (*state.board, step), state.put_in, state.put_in[0])
        if step == "fold":
            return state._replace(folded=state.player)
        is_passive = step in ("check", "call")
        put_in = list(state.put_in)
        if is_passive:
            put_in[state.player] = max(put_in)
        elif step == "all-in":
            put_in[state.player] = self.stack
        else:
            put_in[state.player] = state.settled + float(step.split()[-1])
        is_closed = is_passive and state.actions > 0
        return state._replace(put_in=tuple(put_in), actions=state.actions + 1, is_closed=is_closed)

    def _strategy(self, state):
        """By action, [hand]. It is 0 for a hand that the board blocks."""
        table = self.solved.strategy(state.line).reindex(self.names[state.player], fill_value=0)
        return dict(zip(table.columns, table.to_numpy().T, strict=True))

    def follow(self, line):
        """The state at the end of a line, and each player's weights by hand there."""
        state = self.start
        weights = [own.to_numpy(copy=True) for own in self.weights]
        for step in line:
            if not state.is_closed:
                weights[state.player] *= self.strategy(state)[step]
            state = self.after(state, step)
        return state, [weights[each] * self.holds_none(each, state.board) for each in (0, 1)]

    def chances(self, line):
        """By pair: the chance that they are dealt and that the line is played, cards and all."""
        state, weights = self.follow(line)
        total = (np.outer(*self.weights) * self.legal(self.start.board)).sum()
        cards = np.prod([48.0 - seen for seen in range(len(self.start.board), len(state.board))])
        return np.outer(*weights) * self.apart / total / cards

    def _showdown(self, board):
        """By pair: the first's share of the pot if all the cards are dealt, or 0 if illegal."""
        if len(board) < 5:
            later = [frozenset(board | {card}) for card in DECK if card not in board]
            return sum(map(self.showdown, later)) / (48 - len(board))
        strengths = [
            [
                lab.evaluate(name + "".join(board)).strength if is_live else 0
                for name, is_live in zip(names, self.holds_none(player, board), strict=True)
            ]
            for player, names in enumerate(self.names)
        ]
        return self.legal(board) * (1 + np.sign(np.subtract.outer(*strengths))) / 2

    def shares(self, state, player):
        """[hand, their hand]: of the pot at showdown."""
        first = self.showdown(frozenset(state.board))
        return (self.legal(state.board) - first).T if player else first

    def meets(self, state, player):
        """[hand, their hand]: whether they can be held together."""
        return self.legal(state.board).T if player else self.legal(state.board)

    def won(self, state, player, theirs, choose):
        """[hand]: its winnings from the first board on, summed over the opponent's weights.

        `choose` takes a state of the player's and their winnings by action, and gives one of them.
        """
        if self.is_over(state):
            matched = min(state.put_in)
            pot = self.pot + 2 * matched
            pot -= min(self.rake * pot, self.rake_cap)
            meets = self.meets(state, player)
            is_shown = state.folded is None
            shares = self.shares(state, player) if is_shown else meets * (state.folded != player)
            return (pot * shares - matched * meets) @ theirs
        if state.is_closed:
            states = [self.after(state, card) for card in DECK if card not in state.board]
            by_card = [self.won(each, player, theirs, choose) for each in states]
            return sum(by_card) / (48 - len(state.board))
        actions = self.solved.actions(state.line)
        if len(actions) == 1:
            return self.won(self.after(state, *actions), player, theirs, choose)
        if state.player == player:
            by_action = [self.won(self.after(state, a), player, theirs, choose) for a in actions]
            return choose(state, np.array(by_action))
        return sum(
            self.won(self.after(state, action), player, theirs * chances, choose)
            for action, chances in self.strategy(state).items()
        )

    def as_played(self, state, by_action):
        return (by_action * list(self.strategy(state).values())).sum(axis=0)

    @staticmethod
    def at_best(_state, by_action):
        return by_action.max(axis=0)

    def over_folding(self, line, player, choose, *action):
        """By combo: what it gains from the end of a line, or NaN if it meets nobody there."""
        state, weights = self.follow(line)
        met = self.meets(state, player) @ weights[1 - player]
        first = self.after(state, *action) if action else state
        won = self.won(first, player, weights[1 - player], choose)
        gain = won / np.where(met > 0, met, np.nan) + state.put_in[player]
        return pd.Series(gain, self.names[player])
