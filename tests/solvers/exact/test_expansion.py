import numpy as np
import pytest
from numpy.testing import assert_allclose

from pokerkit_lab.game.push_fold import PushFoldTable
from pokerkit_lab.solvers.exact.expansion import Expansion
from pokerkit_lab.solvers.exact.gains import ExactGame


@pytest.mark.parametrize("stacks", [[5, 9], [5, 9, 7]])
def test_the_expansion_is_exact(stacks):
    game = ExactGame(PushFoldTable.read(stacks, blinds=(1, 2), payouts=[3, 2]).payoffs, len(stacks))
    rng = np.random.default_rng(0)
    strategy = rng.random((len(game.histories), 169))
    expansion = Expansion(game, game.coefficients, strategy)
    entries = rng.choice(strategy.size, 13, replace=False)
    for entry in entries:
        expansion.choose(entry)
    expansion.release(5)

    change = rng.random(12)
    strategy.flat[np.delete(entries, 5)] += change
    truth = game.score(strategy).gains.ravel()
    assert_allclose(expansion.after(change)[0], truth, atol=1e-14)
    assert_allclose(expansion.gains_after(change[None])[0], truth, atol=1e-14)
