"""`pokerkit-lab review`."""

import csv
import io
import json

import pytest

from pokerkit_lab._core import runtime
from pokerkit_lab.cli import main
from pokerkit_lab.histories import SAMPLE, read

from ..histories.dealing import write
from ..histories.hands import CASH_AT_888, scripted


@pytest.fixture
def path(tmp_path):
    """Two mistakes, a deep hand and a cut-off hand. The dearer in chips is the cheaper in bb."""
    names = ["=1+1", "Bo"]
    texts = [
        write(scripted([9000] * 2, ["fold"], "Kc 9d", names=names, blinds=(500, 1000)), number=1),
        write(
            scripted([900] * 2, [900, "fold"], "2c 7d As Ad", names=names[::-1]), hero=1, number=2
        ),
        write(scripted([9000] * 2, ["fold"], names=names), number=3),
        write(scripted([900] * 2, ["fold"]), number=4)[:250],
    ]
    path = tmp_path / "hands.txt"
    path.write_text("\n".join(texts), encoding="utf-8")
    return str(path)


def test_json_has_the_decisions_by_cost_and_the_totals(path, capsys):
    assert main(["review", path, "--json"]) == 0
    printed = capsys.readouterr()
    found = json.loads(printed.out, parse_constant=pytest.fail)
    first, second = found["decisions"]
    assert (found["format"], found["unit"], first["hand"], second["hand"]) == (1, "chips", "2", "1")
    of_version_1 = "hand player seat cards decision action verdict effective_bb gain error loss"
    assert set(first) >= {*of_version_1.split(), "loss_bb", "notes"}
    assert first["loss"] < second["loss"]
    assert found["by_seat"]["BB"] == {"decisions": 1, "mistakes": 1, "loss_bb": first["loss_bb"]}
    assert [each["hand"] for each in found["no_verdict"]] == ["3"]
    assert "hand #4" in found["unread"][0]
    assert "hand #4" in printed.err


def test_csv_has_every_decision_and_keeps_names_as_text(path, capsys):
    assert main(["review", path, "--csv"]) == 0
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert [(row["hand"], row["player"]) for row in rows] == [(n, "'=1+1") for n in "213"]


def test_the_text_leads_with_the_leaks_and_a_page_is_written(tmp_path, capsys):
    for number in range(5):
        text = write(scripted([900] * 2, ["fold"], "Kc 9d"), number=number)
        (tmp_path / f"{number}.txt").write_text(text)
    page = tmp_path / "pupil.html"
    command = ["review", str(tmp_path), "--payouts", "$65", "$35", "--html", str(page)]
    assert main(command) == 0
    lines = capsys.readouterr().out.splitlines()
    worst = read(tmp_path)[0].review(payouts=[65, 35])
    assert lines[0] == "1 leak in 5 hands of Ann"
    assert lines[1].endswith(f"they cost {5 * worst.loss:.2g} in prize money.")
    assert lines[-2].split()[-3:] == ["fold", "all-in", f"{worst.loss_bb:.2f}"]
    assert "Too tight in the small blind" in page.read_text("utf-8")

    page.write_text("mine")
    assert main(command) == 2
    assert (page.read_text(), "--overwrite" in capsys.readouterr().err) == ("mine", True)
    assert main([*command, "--overwrite", "--json", "--lock", "BB vs SB shove", "call", "AA"]) == 0
    [leak] = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)["leaks"]
    assert (leak["mistakes"], len(leak["worst"])) == (5, 5)
    assert leak["cost"] > 5 * worst.loss
    assert page.read_text("utf-8") != "mine"


def test_ctrl_c_prints_what_is_done(path, capsys):
    def interrupt(label, share):
        if label == "Reviewing" and share:
            raise KeyboardInterrupt

    token = runtime.listener.set(interrupt)
    try:
        assert main(["review", path, "--json", "--workers", "1"]) == 130
    finally:
        runtime.listener.reset(token)
    found = json.loads(capsys.readouterr().out)
    assert [each["hand"] for each in found["decisions"]] == ["1"]
    assert "was stopped" in found["no_verdict"][0]["reason"]


def test_no_verdict_at_all_says_why(capsys):
    assert main(["review", str(SAMPLE), "--deepest", "1"]) == 0
    printed = capsys.readouterr().out
    assert "\n0 of 18 decisions" in printed
    assert "No verdict on 18. The effective stack was over 1 bb." in printed


def test_a_file_with_no_hero_is_no_error(tmp_path, capsys):
    path = tmp_path / "watched.txt"
    path.write_text(CASH_AT_888, encoding="utf-8")
    assert main(["review", str(path)]) == 0
    assert "no hero, so name a player" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["absent.txt"], "cannot read"), (["--player", "Zed"], "Zed"), (["--csv", "--json"], "--csv")],
)
def test_an_error_is_one_line(flags, cause, capsys):
    assert main(["review", str(SAMPLE), *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
