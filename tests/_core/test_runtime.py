import _thread
import threading
from pathlib import Path

import pytest

import pokerkit_lab as lab
from pokerkit_lab._core import runtime

from .processes import python


def test_the_twins_pass_without_the_compiler():
    """There, an index past the end raises instead of reading junk."""
    tests = sorted(Path(__file__).parents[1].rglob("test_*.py"))
    marked = [path for path in tests if b"mark.twin" in path.read_bytes()]  # quicker to collect
    assert " passed" in python("-m", "pytest", "-q", "-m", "twin", *marked, NUMBA_DISABLE_JIT="1")


def test_importing_leaves_the_heavy_libraries_alone():
    heavy = {"pandas", "matplotlib", "ipywidgets", "pokerkit"}
    script = f"import sys, pokerkit_lab; print({heavy} & set(sys.modules))"
    assert python("-c", script).strip() == "set()"


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("ranges", "options", "label"),
    [
        (["10%"] * 9, {"stderr": 1e-5}, "Sampling"),
        (["15%"] * 4, {"method": "exact"}, "Enumerating deals"),
        (["random", "random", "random!Ah*!Kd*!2c*"], {"method": "exact"}, "Sweeping boards"),
    ],
)
def test_long_work_shows_a_bar_and_stops_on_ctrl_c(monkeypatch, ranges, options, label, workers):
    labels = []

    class Bar:
        """Stands in for tqdm, and presses Ctrl-C at its first update."""

        n = 0

        def __init__(self, desc, **_):
            labels.append(desc)

        def update(self, _):
            _thread.interrupt_main()

        def close(self):
            labels.append("closed")

    monkeypatch.setattr(runtime, "QUIET_SECONDS", 0)
    monkeypatch.setattr("tqdm.auto.tqdm", Bar)
    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        lab.equity(ranges, workers=workers, **options)
    assert labels == [label, "closed"]
    assert threading.active_count() == threads
