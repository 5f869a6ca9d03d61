"""The table solver's rough model and its sampler, against the exact tables."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pokerkit_lab.betting.transfers import transfers
from pokerkit_lab.cards import HAND_CHANCES
from pokerkit_lab.game.preflop import Preflop
from pokerkit_lab.game.table import Table
from pokerkit_lab.game.tree import grow
from pokerkit_lab.solvers.table import measuring
from pokerkit_lab.solvers.table.game import TableGame
from pokerkit_lab.solvers.table.learner import Learner


def after_a_few_iterations(stacks, **options):
    """A learner, a strategy that takes every action, and its exact measure."""
    table = Table.read(stacks, **options)
    rules = Preflop(table.stakes, ((2, 5),), limp=True, most_in=3)
    game = TableGame(table, rules, grow(rules), {}, transfers)
    learner = Learner.new(game)
    list(learner.iterate(10))
    strategy = 0.8 * learner.average(0.0) + 0.2 * game.first_strategy()
    return learner, strategy, measuring.Exact(game, 2).measure(strategy, learner.transfers)


@pytest.mark.twin
def test_the_rough_model_is_exact_heads_up_for_chips():
    learner, strategy, exact = after_a_few_iterations([6, 9], ante=0.1)
    payoffs, weights = learner.payoffs(strategy)
    assert learner.transfers.any()
    assert_allclose(payoffs, exact.payoffs, atol=1e-9)
    assert_allclose(weights, exact.weights, atol=1e-9)


def test_three_handed_it_is_close_and_one_correction_makes_it_exact():
    learner, strategy, exact = after_a_few_iterations([16, 9, 30], payouts=[65, 35])
    game = learner.game

    def errors():
        payoffs, weights = learner.payoffs(strategy)
        truth = game.values(strategy, exact.payoffs) / exact.weights
        return abs(game.values(strategy, payoffs) / weights - truth) @ HAND_CHANCES

    assert 0.01 < np.average(errors(), weights=exact.weights @ HAND_CHANCES) < 0.2
    learner.correct(strategy, exact)
    assert errors().max() < 1e-9


def test_the_sampler_agrees_with_the_three_way_table():
    options = {"folded": [12], "payouts": [50, 30, 20], "bounties": [5, 9, 3, 5]}
    learner, strategy, exact = after_a_few_iterations([16, 9, 30], **options)
    game = learner.game
    sampled = measuring.by_sampling(game, strategy, learner.transfers, 600_000, (0,), 2)
    assert (abs(sampled.ev - exact.ev) < 4 * sampled.ev_stderr).all()
    assert sampled.ev_stderr.max() < 0.01
    assert sampled.bounds[0] < exact.exploitability < sampled.bounds[1]
    assert sampled.exploitability == pytest.approx(exact.exploitability, rel=0.02)
    players = slice(game.rows[2].stop)
    assert_allclose(sampled.weights[players], exact.weights[players], atol=0.01)
    assert_allclose(sampled.payoffs[players], exact.payoffs[players], atol=0.06)


@pytest.mark.twin
def test_the_sampler_gives_each_seat_its_own_deals_and_the_values_balance():
    table = Table.read([6, 3, 9, 0.5], ante=0.1)
    rules = Preflop(table.stakes, ((2,),), limp="all", most_in=3)
    game = TableGame(table, rules, grow(rules), {}, transfers)
    no_transfers = Learner.new(game).transfers
    sampled = measuring.by_sampling(game, game.first_strategy(), no_transfers, 24, (0,), 1)
    as_dealt = game.ev(game.first_strategy(), sampled.payoffs)
    assert abs(sampled.ev.sum()) < 1e-12 < abs(as_dealt.sum())
    assert abs(sampled.ev - as_dealt).max() < abs(as_dealt.sum())
