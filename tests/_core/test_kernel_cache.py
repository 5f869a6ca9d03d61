"""A damaged cache costs one compile. A new kernel of the same function stands for a new run."""

import errno
import os
import random
import sys

import numba
import pytest

from pokerkit_lab._core import compiling
from pokerkit_lab._core.jit import kernel

from .processes import python


def with_a_hole(data):
    """Zeros in the middle, as a power cut may leave. A data file still unpickles."""
    start = len(data) // 10
    return data[:start] + bytes(len(data) // 10) + data[start + len(data) // 10 :]


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "last byte lost": lambda data: data[:-1],
    "garbage": lambda data: random.Random(0).randbytes(len(data)),
    "a hole": with_a_hole,
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))  # numba reads it again when it compiles
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def compiles_in_a_new_run():
    """How many of a kernel's two signatures have to be compiled."""

    @kernel
    def double(number):
        return 2 * number

    assert (double(21), double(0.25)) == (42, 0.5)
    return double.stats.cache_misses.total()


def test_compiling_is_announced_and_loading_is_not(cache):
    heard = []
    with compiling.watched_by(heard.append):
        assert compiles_in_a_new_run() == 2
        assert compiles_in_a_new_run() == 0
    assert heard == [True, False, True, False]


def test_a_kernel_that_calls_another_has_one_notice(cache):
    @kernel
    def double(number):
        return 2 * number

    @kernel
    def quadruple(number):
        return double(double(number))

    heard = []
    with compiling.watched_by(lambda is_on: heard.append((is_on, len(double.signatures)))):
        assert quadruple(1) == 4
    assert heard == [(True, 0), (False, 1)]


def test_a_notice_that_raises_does_not_silence_the_next(cache):
    def stop(is_on):
        raise KeyboardInterrupt

    with compiling.watched_by(stop), pytest.raises(KeyboardInterrupt):
        compiles_in_a_new_run()
    heard = []
    with compiling.watched_by(heard.append):
        assert compiles_in_a_new_run() == 2
    assert heard == [True, False, True, False]


@pytest.mark.parametrize("stream", [None, object()])
def test_compiling_needs_no_stream_for_errors(cache, monkeypatch, stream):
    monkeypatch.setattr(sys, "stderr", stream)
    assert compiles_in_a_new_run() == 2


def test_the_notice_reaches_a_terminal_and_no_pipe(capsys, monkeypatch):
    with compiling.notice():
        assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with compiling.notice():
        assert compiling.NOTICE in capsys.readouterr().err


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(("pattern", "lost"), [("*.nbi", 2), ("*.1.nbc", 1), ("*.2.nbc", 1)])
def test_a_damaged_file_is_compiled_again_once(cache, pattern, lost, damage):
    assert compiles_in_a_new_run() == 2
    [path] = cache.rglob(pattern)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert compiles_in_a_new_run() == lost
    assert compiles_in_a_new_run() == 0


def test_a_full_disk_only_costs_the_cache(cache, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", no_room)
    assert compiles_in_a_new_run() == 2
    assert list(cache.rglob("*.nb*")) == []


def test_the_package_heals_its_own_cache(tmp_path):
    script = (
        "import pokerkit_lab as lab\n"
        "from pokerkit_lab.evaluator.rows import evaluate_rows\n"
        "print(lab.evaluate('AsKsQsJsTs').strength, evaluate_rows.stats.cache_misses.total())"
    )

    def strength_and_compiles():
        return python("-c", script, NUMBA_CACHE_DIR=str(tmp_path)).split()

    assert strength_and_compiles() == ["7462", "1"]
    for path in tmp_path.rglob("*.nb[ic]"):
        path.write_bytes(path.read_bytes()[:40])
    assert strength_and_compiles() == ["7462", "1"]
    assert strength_and_compiles() == ["7462", "0"]
