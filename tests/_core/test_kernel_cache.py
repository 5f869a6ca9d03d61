"""A cache that fails costs only time. A new kernel of the same function stands for a new run."""

import errno
import os
import random
import sys

import numba
import numpy as np
import pytest

from pokerkit_lab._core import compiling, jit
from pokerkit_lab._core.jit import kernel

from .processes import python

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "last byte lost": lambda data: data[:-1],
    "garbage": lambda data: random.Random(0).randbytes(len(data)),
    "zeros": lambda data: bytes(len(data)),
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))  # numba reads it again when it compiles
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(jit._Kernel, "cache_has_failed", False)  # and again after the test
    return tmp_path


def compiles_in_a_new_run():
    """How many of a kernel's two signatures have to be compiled."""
    jit._Kernel.cache_has_failed = False

    @kernel
    def double(number):
        return 2 * number

    assert (double(21), double(0.25)) == (42, 0.5)
    return double.dispatcher.stats.cache_misses.total()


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
    signatures = double.dispatcher.overloads
    with compiling.watched_by(lambda is_on: heard.append((is_on, len(signatures)))):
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
@pytest.mark.parametrize("pattern", ["*.nbi", "*.1.nbc", "*.2.nbc"])
def test_a_damaged_file_is_discarded_and_the_next_run_replaces_it(cache, pattern, damage):
    assert compiles_in_a_new_run() == 2
    [path] = cache.rglob(pattern)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert compiles_in_a_new_run() > 0
    assert compiles_in_a_new_run() == 2
    assert compiles_in_a_new_run() == 0


def test_a_kernel_runs_once_though_the_one_that_it_calls_is_damaged(cache):
    def kernels():
        @kernel
        def double(number):
            return 2 * number

        @kernel
        def add_double(total, number):
            total[0] += double(number)

        return double, add_double

    double, _ = kernels()
    assert double(1) == 2
    [path] = cache.rglob("*.nbi")
    path.write_bytes(b"")
    _, add_double = kernels()
    total = np.zeros(1)
    add_double(total, 21)
    assert total == 42
    assert not path.exists()


def test_an_edit_to_another_file_retires_the_machine_code(cache, monkeypatch):
    assert compiles_in_a_new_run() == 2
    monkeypatch.setattr(jit, "FINGERPRINT", "edited")
    assert compiles_in_a_new_run() == 2


@pytest.mark.parametrize("is_checkout", [False, True])
@pytest.mark.parametrize("source", ["@inline", "compiled_to(emit)(load)", "LIMIT = 1"])
def test_the_fingerprint_follows_kernels_and_once_installed_all_else(tmp_path, source, is_checkout):
    if is_checkout:
        (tmp_path / "pyproject.toml").touch()
    package = tmp_path / "package"
    package.mkdir()
    before = jit._fingerprint(package)
    (package / "module.py").write_text(source)
    assert (jit._fingerprint(package) != before) == (source != "LIMIT = 1" or not is_checkout)


def test_a_full_disk_only_costs_the_cache(cache, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", no_room)
    assert compiles_in_a_new_run() == 2
    assert list(cache.rglob("*.nb*")) == []


def test_the_package_heals_its_own_cache(tmp_path):
    script = "import pokerkit_lab as lab; print(lab.evaluate('AsKsQsJsTs').strength)"
    assert python("-c", script, NUMBA_CACHE_DIR=str(tmp_path)) == "7462\n"
    [index] = tmp_path.rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    assert python("-c", script, NUMBA_CACHE_DIR=str(tmp_path)) == "7462\n"
    assert not index.exists()
