"""The manual's shell examples run. Its Python examples are doctests, and it has no other kind."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import pokerkit_lab as lab
from pokerkit_lab import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    """The language and the code of each fenced block."""
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"))


def commands(page):
    """The words of each line of the shell blocks, in order."""
    script = "".join(code for language, code in blocks(page) if language == "sh")
    return [shlex.split(line, comments=True) for line in script.splitlines()]


def each_page_that_runs(program):
    pages = [page for page in PAGES if any(words[0] == program for words in commands(page))]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_is_of_a_kind_that_is_run(page):
    for language, code in blocks(page):
        assert language == "sh" or (language == "python" and code.startswith(">>> ")), code
    assert {words[0] for words in commands(page)} <= {"pokerkit-lab", "make"}


@each_page_that_runs("pokerkit-lab")
def test_our_commands_run_in_order(page, tmp_path, monkeypatch, capsys):
    """The reader has a folder of hand histories, and nothing else."""
    monkeypatch.chdir(tmp_path)
    hands = lab.histories.SAMPLE.read_text(encoding="utf-8").split("\n\n\n")
    Path("histories").mkdir()
    Path("histories/monday.txt").write_text("\n\n\n".join(hands[4:8]), encoding="utf-8")
    for program, *arguments in commands(page):
        if program == "pokerkit-lab":
            assert cli.main(arguments) == 0, arguments
            assert capsys.readouterr().err == "", arguments


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@each_page_that_runs("make")
def test_make_can_plan_each_target(page):
    """They are only planned, since one runs these tests and another never ends."""
    for words in commands(page):
        if words[0] == "make":
            subprocess.run([*words, "--dry-run"], cwd=ROOT, check=True, capture_output=True)
