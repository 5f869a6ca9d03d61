"""Ctrl-C is a `KeyboardInterrupt` wherever it comes, and the next call works."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import interrupts

from .processes import python

SWEEP = "lab.equity(['30%', '40%', '50%'], board='2h5h7hKc', workers={}).equity.tolist()"
SAMPLE = "lab.equity(['AA', 'KK'], method='monte-carlo', trials=999, workers=1).equity.tolist()"


def check_ctrl_c(moment, expression, **environment):
    printed = python("-m", "tests._core.ctrl_c", moment, expression, **environment)
    assert printed.splitlines() == ["interrupted", str(eval(expression, {"lab": lab}))]


@pytest.mark.parametrize(
    ("moment", "expression"),
    [("returning", SWEEP.format(1)), ("returning", SWEEP.format(2)), ("loading", SAMPLE)],
)
def test_ctrl_c_in_a_kernel(moment, expression):
    eval(expression, {"lab": lab})  # fills the cache
    check_ctrl_c(moment, expression)


def test_ctrl_c_while_compiling(tmp_path):
    check_ctrl_c("compiling", "lab.evaluate('AsKsQsJs9s').strength", NUMBA_CACHE_DIR=str(tmp_path))


@pytest.fixture
def events():
    """A list in which the handler of Ctrl-C makes a note."""
    noted = []
    before = signal.signal(signal.SIGINT, lambda *_: noted.append("handled"))
    yield noted
    signal.signal(signal.SIGINT, before)


def test_the_users_handler_runs_after_the_block_and_is_put_back(events):
    with interrupts.held():
        with interrupts.held():
            signal.raise_signal(signal.SIGINT)
        events.append("finished")
    assert events == ["finished", "handled"]
    signal.raise_signal(signal.SIGINT)
    assert events == ["finished", "handled", "handled"]


def test_an_error_in_the_block_does_not_lose_the_press(events):
    with pytest.raises(ValueError, match="in the block"), interrupts.held():
        signal.raise_signal(signal.SIGINT)
        raise ValueError("in the block")
    assert events == ["handled"]


def test_an_ignored_signal_stays_ignored(events):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with interrupts.held():
        assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN


def test_another_thread_leaves_the_handler_alone(events):
    def handler_in_the_block():
        with interrupts.held():
            return signal.getsignal(signal.SIGINT)

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(handler_in_the_block).result() is signal.getsignal(signal.SIGINT)
