import gc
import os
import pickle
import signal
from pathlib import Path

import matplotlib
import pytest
from hypothesis import settings

matplotlib.use("agg")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, so the tests that press it would run on for minutes.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Widgets and figures are many small objects, and each full collection would walk them all.
gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    import matplotlib.pyplot as plt

    plt.close("all")


@pytest.fixture(scope="session")
def _solved_games():
    return {}


@pytest.fixture
def each_review_solved_once(_solved_games, monkeypatch):
    """Many reviews differ only in their cards or their words, which no solver sees."""
    from pokerkit_lab.histories.reviewing import model

    def solve(game, *how):
        locks = {at: play.tobytes() for at, play in game.locks.items()}
        key = pickle.dumps((game.words, game.tree.step, game.prices.payoffs.tobytes(), locks, how))
        if key not in _solved_games:
            _solved_games[key] = in_earnest(game, *how)
        return _solved_games[key]

    in_earnest = model.Stages
    monkeypatch.setattr(model, "Stages", solve)


@pytest.fixture
def published():
    """Finds a file of other people's results, which are not ours to ship.

    Skips the test where they are absent.
    """
    beside_the_checkout = Path(__file__).parents[2] / "shared/reference/published"
    folder = Path(os.environ.get("POKERKIT_LAB_PUBLISHED", beside_the_checkout))
    if not folder.is_dir():
        pytest.skip("the published results are not on this machine")
    return folder.joinpath
