"""Output in an encoding that lacks some of its characters."""

import io
import sys

import pytest

from pokerkit_lab.cli import main

from .._core.processes import python


@pytest.fixture
def printed(monkeypatch):
    """Runs the command, and gives its status and all that it wrote to either stream."""

    def run(encoding, *words):
        written = io.BytesIO()
        with monkeypatch.context() as patch:
            for name in ("stdout", "stderr"):
                patch.setattr(sys, name, io.TextIOWrapper(written, encoding, write_through=True))
            return main(words), written.getvalue().decode(encoding)

    return run


@pytest.mark.parametrize(
    ("encoding", "hand", "error"),
    [("utf-8", "A♥K♥", "± s.e."), ("cp1252", "AhKh", "± s.e."), ("ascii", "AhKh", "+/- s.e.")],
)
def test_only_what_the_encoding_lacks_is_spelled_out(printed, encoding, hand, error):
    status, text = printed(encoding, "equity", "A♥K♥", "QQ", "--method=monte-carlo", "--trials=99")
    header, first, *_ = text.splitlines()
    assert (status, first.split()[0]) == (0, hand)
    assert error in header


def test_an_error_is_spelled_out_too(printed):
    status, text = printed("ascii", "equity", "AA", "KK", "--seed", "A♥Ж")
    assert status == 2
    assert r"'Ah\u0416'" in text


def test_a_folders_name_is_escaped(printed, tmp_path):
    status, text = printed("cp1252", "notebooks", str(tmp_path / "é Ж"), "--no-open")
    assert status == 0
    assert r"é \u0416" in text


def test_in_a_real_process():
    text = python("-m", "pokerkit_lab", "equity", "A♥K♥", "QQ", PYTHONIOENCODING="cp1252")
    assert text.splitlines()[1].startswith("AhKh ")
