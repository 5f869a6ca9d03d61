"""A tree with room for a line that was played."""

import random

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab.betting import preflop
from pokerkit_lab.betting.table.calculate import read_rules
from pokerkit_lab.game.lines import read_line
from pokerkit_lab.game.posting import read_stakes
from pokerkit_lab.game.tree import grow
from pokerkit_lab.histories.reviewing.situation import situations_of

from ..histories.dealing import at_random, play, write
from ..histories.hands import NAMES


def tree_of(stacks, **rules):
    return grow(read_rules(read_stakes(stacks), **rules))


def actions(tree, line):
    return tree.actions(read_line(tree, line).node)


def test_a_line_of_the_usual_tree_changes_nothing():
    assert tree_of([25] * 3, played="raise to 2, fold, call").step == tree_of([25] * 3).step


def test_limps_calls_and_sizes_are_added_on_the_line_alone():
    tree = tree_of([30] * 4, played="limp, Raise to 3.7bb, call, raise to 20")
    assert actions(tree, "") == ("fold", "call", "raise to 2", "all-in")
    assert actions(tree, "fold") == ("fold", "raise to 2", "all-in")
    assert actions(tree, "call") == ("fold", "call", "raise to 3.7", "all-in")
    assert actions(tree, "call, raise to 3.7") == ("fold", "call", "all-in")
    assert actions(tree, "call, raise to 3.7, call") == ("fold", "call", "raise to 20", "all-in")


@pytest.mark.parametrize(
    ("played", "cause"),
    [
        ("fold, fold", "the betting is over after fold"),
        ("raise to 1.5", "not a legal raise"),
        ("check", "cannot be played"),
        ("open", "a raise with its total"),
    ],
)
def test_a_line_that_cannot_be_played(played, cause):
    with pytest.raises(lab.InputError, match=cause):
        preflop(20, played=played)


def test_any_line_that_pokerkit_plays_has_its_seats_and_its_bets():
    rng, checked = random.Random(5), 0
    for _ in range(120):
        stacks = [rng.randint(300, 1500) for _ in range(rng.randint(2, 4))]
        deal = play(rng, NAMES[: len(stacks)], stacks, at_random(rng), ante=rng.choice([0, 10]))
        [hand] = lab.histories.read(write(deal))
        for situation in situations_of(hand, 0):
            line = situation.line(read_rules(situation.stakes, played="fold"))
            tree = grow(read_rules(situation.stakes, sizes=(), played=line))
            path, moves = tree.path(read_line(tree, line).node), [*situation.before, situation.move]
            assert [tree.player[node] for node, _ in path] == [move.seat for move in moves]
            for (node, action), move in zip(path, moves, strict=True):
                bet = tree.bets[tree.first_child[node] + action, move.seat] + hand.ante
                assert move.action == "all-in" or np.isclose(bet, move.bet)
                checked += 1
    assert checked > 200
