"""Between actions of equal value, a solution shows the passive one."""

import pytest

from pokerkit_lab import betting
from pokerkit_lab.solvers import equilibrium

POLAR = ["7c7d, 7c7s, 43s", "KK"]
WIDE = ["99+, AJs+, KQs, 87s, 54s", "QQ-77, AQ, KJs+, T9s"]


@pytest.mark.parametrize("bets", [[1], [0.5, "all-in"]])
def test_a_bluff_catcher_checks_behind(bets):
    spot = {"board": "2c2d7h8sJc", "pot": 20, "stack": 80, "bets": bets, "raises": [1]}
    solved = betting.river(["AA, 33", "KK"], **spot)
    assert solved.frequencies("check")["check"] == 1


def test_it_does_so_on_every_street():
    solved = betting.postflop(POLAR, board="2c2d7h8s", pot=100, stack=400, bets=[1])
    assert solved.frequencies("check")["check"] == 1
    for card in solved.actions("check", "check"):
        assert solved.frequencies("check", "check", card, "check")["check"] == 1


def test_nobody_bets_on_a_board_that_plays():
    spot = {"board": "AsKsQsJsTs", "pot": 20, "stack": 80, "bets": [0.5], "raises": [1]}
    assert betting.river(["22, 33", "44, 55"], **spot).reach("check", "check") == 1


def test_a_bluff_stays_though_it_gains_nothing():
    solved = betting.river(["AA, 33", "KK"], board="2c2d7h8sJc", pot=100, stack=100, bets=[1])
    assert solved.strategy().loc["3s3h", "all-in"] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("rake", [0, 0.1])
@pytest.mark.parametrize("ranges", [POLAR, WIDE])
def test_dropping_bets_never_raises_the_exploitability(monkeypatch, ranges, rake):
    spot = {"board": "2c2d7h8s", "pot": 100, "stack": 300, "raises": [1], "rake": rake}
    tidy = betting.postflop(ranges, **spot)
    monkeypatch.setattr(equilibrium, "drop_idle_bets", lambda *_: 0)
    assert tidy.exploitability <= betting.postflop(ranges, **spot).exploitability + 1e-7


def test_a_change_that_would_raise_it_is_undone(monkeypatch):
    def spoil(game, plays, player, most_gained):
        plays[player].shares[:] = 1
        return 1

    monkeypatch.setattr(equilibrium, "drop_idle_bets", spoil)
    solved = betting.postflop(WIDE, board="2c2d7h8s", pot=100, stack=100)
    assert solved.converged
    assert equilibrium.judge(solved.game, solved.learnt.plays).exploitability <= solved.tolerance
