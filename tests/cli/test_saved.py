"""`--save`, and `show`."""

import json
from unittest import mock

import pytest

import pokerkit_lab as lab
from pokerkit_lab.cli import main

from ..loading.solves import no_solving, solved

TABLE = ["table", "6", "--tolerance", "0.01"]
CHART = ["chart", "--from", "5", "--to", "7"]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main(words)
        printed = capsys.readouterr()
        return status, printed.out or printed.err

    return run


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (TABLE, []),
        (TABLE, ["--json", "--range", "BB call vs SB shove"]),
        (CHART, []),
        (CHART, ["--json", "--decision", "bb vs sb"]),
    ],
)
def test_show_prints_what_the_command_did(run, command, flags):
    printed = run(*command, *flags, "--save", "kept/spot.zip")
    with no_solving():
        assert run("show", "kept/spot.zip", *flags) == printed == (0, printed[1])


@pytest.mark.parametrize("name", ["heads-up", "match", "turn"])
def test_show_prints_the_other_kinds(run, name):
    result = solved(name)
    result.save("spot.zip")
    assert run("show", "spot.zip") == (0, f"{result}\n")
    fields = json.loads(run("show", "spot.zip", "--json")[1])
    assert (fields["format"], fields["spot"], fields["converged"]) == (1, result.spot, True)


def test_show_names_a_range_or_says_why_not(run):
    solved("heads-up").save("hand.zip")
    solved("match").save("match.zip")
    assert "\nBB vs SB (4" in run("show", "hand.zip", "--range", "BB vs SB")[1]
    assert "no ranges by name" in run("show", "match.zip", "--range", "SB")[1]
    assert run("show", "absent.zip")[0] == 2


@pytest.mark.parametrize("command", [TABLE, CHART])
def test_a_file_that_cannot_be_saved_is_refused_before_the_solve(run, command):
    before = solved("match").save("spot.zip")
    with no_solving():
        assert "--overwrite" in run(*command, "--save", "spot.zip")[1]
        assert "cannot write" in run(*command, "--save", "spot.zip/inside.zip")[1]
    assert isinstance(lab.load(before), lab.husng.Match)
    assert run(*command, "--save", "spot.zip", "--overwrite")[0] == 0
    assert not isinstance(lab.load(before), lab.husng.Match)


def test_a_stopped_solve_is_saved_but_over_nothing(run):
    solved("match").save("old.zip")
    stopping = "pokerkit_lab.betting.table.solving.sensitivity"
    with mock.patch(stopping, side_effect=KeyboardInterrupt):
        status, printed = run(*TABLE, "--save", "new.zip")
        run(*TABLE, "--save", "old.zip", "--overwrite")
    assert (status, run("show", "new.zip")) == (130, (0, printed))
    assert isinstance(lab.load("old.zip"), lab.husng.Match)
