"""The one tree: any number of players, and deals as well as decisions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pokerkit_lab.game import push_fold
from pokerkit_lab.game.posting import Stakes
from pokerkit_lab.game.settlement import FOLDED, settle
from pokerkit_lab.game.tree import DEAL, END, ROOT, State, grow

from .. import naive


class BetAndTurn:
    """Three players each fold or bet 2. If two are left, a card is dealt, and they bet 3 more."""

    dead = (0, 0, 0)
    start = State(0, bets=(1, 1, 1), folded=(False, False, False))

    def moves(self, state):
        seat, bets, folded = state[:3]
        if seat == DEAL:
            more = tuple(bet if out else bet + 3 for bet, out in zip(bets, folded, strict=True))
            return dict.fromkeys(["red", "black"], State(END, more, folded))
        is_us = np.arange(3) == seat
        after = {"fold": (bets, tuple(folded | is_us)), "bet": (tuple(bets + 2 * is_us), folded)}
        return {
            action: State(self.following(seat, out), put_in, out)
            for action, (put_in, out) in after.items()
        }

    def following(self, seat, folded):
        if sum(folded) == 2:
            return END
        return seat + 1 if seat < 2 else DEAL


def test_a_tree_has_seats_deals_and_endings():
    tree = grow(BetAndTurn())
    assert tree.player[tree.decisions].tolist() == [0, 1, 1, 2, 2, 2]
    assert np.count_nonzero(tree.player == DEAL) == 4
    assert len(tree.endings) == 3 + 4 * 2
    node = tree.node_after([1, 0, 1, 1])
    assert tree.line(node) == ("bet", "fold", "bet", "black")
    assert (tree.bets[node].tolist(), tree.pot(node)) == ([6, 1, 6], 13)
    assert tree.actions(tree.parent[node]) == ("red", "black")
    assert tree.actions(node) == ()
    for child in range(ROOT + 1, len(tree)):
        assert child in range(len(tree))[tree.children(tree.parent[child])]


def test_the_endings_of_any_tree_are_settled_as_chip_by_chip():
    tree = grow(BetAndTurn())
    bets = tree.bets[tree.endings]
    places = np.where(tree.folded[tree.endings], FOLDED, [2, 1, 2])
    outcome = settle(Stakes(np.array([10.0, 6, 20]), players=3), places, bets)
    for paid, order, after in zip(bets, places, outcome.after, strict=True):
        won = naive.pots(paid.astype(int), [None if each == FOLDED else each for each in order])
        assert_allclose(after, [10, 6, 20] - paid + won)


@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_push_or_fold_has_a_decision_for_every_history_but_a_walk(players):
    tree, decisions = push_fold.tree_for(players), push_fold.decisions_for(players)
    assert len(decisions) == 2**players - 2
    assert len(tree.endings) == 2**players - 1
    for history in decisions.values():
        assert tree.player[tree.node_after(history)] == len(history)
