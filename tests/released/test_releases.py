"""Programs and files made with a release keep working. Each release has a folder here.

The examples in a release's `manual.md` run as doctests.
"""

import json
from pathlib import Path

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import cli

from . import offer

SAVED_RANGE = "TT+,AQs+:0.5,AhKd:0.125,76s:0.333"
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")
# The defaults that CHANGELOG.md says have changed.
NEW_DEFAULTS = {
    "pokerkit_lab.betting:preflop": {"sizes": "None", "tolerance": "None"},
    "pokerkit_lab.widgets:preflop_explorer": {"sizes": "'usual'"},
    "pokerkit_lab.histories:PlayedHand.review": {"deepest": "40"},
    "pokerkit_lab.widgets:review_explorer": {"deepest": "40", "tolerance": "None", "tab": "None"},
}
SEEDED_FIELDS = ("equity", "win", "tie", "split", "stderr", "trials")


def each_release_with(name):
    folders = [path.parent for path in sorted(Path(__file__).parent.glob(f"*/{name}"))]
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def offered(release, section):
    return json.loads((release / "offer.json").read_text())[section]


@each_release_with("offer.json")
def test_every_name_takes_the_arguments_that_it_did(release):
    for name, released in offered(release, "names").items():
        now = offer.parameters(offer.find(name))
        if released is None:
            continue
        changed = NEW_DEFAULTS.get(name, {})
        before = [[word, kind, changed.get(word, default)] for word, kind, default in released]
        positional = [each for each in before if each[1] in POSITIONAL]
        assert now[: len(positional)] == positional, name
        assert [each for each in before if each not in now] == [], name
        for added, kind, default in (each for each in now if each not in before):
            assert default is not None or kind.startswith("VAR"), f"{name} now needs {added}"


@each_release_with("offer.json")
def test_every_exported_name_is_still_exported(release):
    exported = {name for name in offered(release, "names") if "." not in name.partition(":")[2]}
    assert exported <= set(offer.public_names())


@each_release_with("offer.json")
def test_every_flag_is_as_it_was(release):
    before = offered(release, "flags")
    assert {flag: offer.flags().get(flag) for flag in before} == before


@each_release_with("offer.json")
def test_every_explorer_has_the_controls_that_it_had(release):
    for explorer, controls in offered(release, "controls").items():
        assert set(controls) <= set(offer.controls(explorer)), explorer


@each_release_with("range_standard.txt")
def test_saved_ranges_open_whole(release):
    paths = sorted(release.glob("range_*.txt"))
    assert [lab.Range.load(path) for path in paths] == [lab.Range(SAVED_RANGE)] * 4


@each_release_with("commands.json")
def test_the_command_gives_the_json_that_it_did(release, capsys, monkeypatch):
    """One of the commands runs a saved file of chains."""
    monkeypatch.chdir(release)
    for command, before in json.loads((release / "commands.json").read_text()).items():
        assert cli.main(command.split()) == 0
        now = json.loads(capsys.readouterr().out)
        sampled = before.get("exact") is False
        for field, value in before.items():
            assert type(now[field]) is type(value), (command, field)
            if sampled and field in SEEDED_FIELDS:
                assert np.shape(now[field]) == np.shape(value), (command, field)
            elif field in ("equity", "win", "tie", "split", "exploitability"):
                assert np.allclose(now[field], value, rtol=0, atol=1e-9), (command, field)
            else:
                assert now[field] == value, (command, field)
        if sampled:
            allowed = 4 * np.hypot(now["stderr"], before["stderr"])
            assert (abs(np.subtract(now["equity"], before["equity"])) < allowed).all(), command
