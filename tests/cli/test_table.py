"""`pokerkit-lab table`, run in this process."""

import json
import re
import shlex
import signal
import threading

import pytest

import pokerkit_lab as lab
from pokerkit_lab.betting.table import solving
from pokerkit_lab.cli import main

PRIZES = {"payouts": [50, 30, 20]}


def run(command):
    return main(["table", *shlex.split(command)])


def read_json(capsys):
    return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)


def test_it_prints_the_summary_and_the_ranges_first_in(capsys):
    assert run("12 12 12 --tolerance 0.01") == 0
    summary, *ranges = capsys.readouterr().out.strip().split("\n\n")
    truth = lab.betting.preflop([12, 12, 12], tolerance=0.01)
    assert summary == str(truth)
    found = [re.fullmatch(r"(.*) \([\d.]+%\): (.+)", text).groups() for text in ranges]
    assert {"BTN shove", "SB limp", "SB shove"} <= {name for name, _ in found}
    seats = [name.split()[0] for name, _ in found]
    assert seats == sorted(seats, key=truth.players.index)
    for name, hands in found:
        assert " vs " not in name
        assert lab.Range(hands).weights == pytest.approx(truth.range(name).weights, abs=0.00501)


def test_named_ranges_replace_those_first_in(capsys):
    assert run("10 --push-fold --range 'bb calls vs sb jam' --range 'SB fold'") == 0
    _, calls, folds = capsys.readouterr().out.split("\n\n")
    assert calls.startswith("bb calls vs sb jam (37.")
    assert "72o" in lab.Range(folds.partition(": ")[2])


@pytest.mark.parametrize(
    ("command", "stacks", "keywords"),
    [
        ("12", 12, {}),
        ("12 --push-fold", 12, {"sizes": [], "limp": False}),
        ("12 --sizes", 12, {"sizes": [], "limp": False}),
        ("12 --push-fold --limp SB", 12, {"sizes": []}),
        ("12 --sizes 2 3.5 --limp none", 12, {"sizes": [2, 3.5], "limp": False}),
        ("20 --opens 2 3", 20, {"sizes": [[2, 3]]}),
        ("20 --opens 2 --3-bets 5 --4-bets 11", 20, {"sizes": [[2], [5], [11]]}),
        ("20 --sizes 2 9 --3-bets 5", 20, {"sizes": [[2, 9], [5], [2, 9]]}),
        ("20 --sizes 2 5 --3-bets", 20, {"sizes": [[2, 5], [], [2, 5]]}),
        ("12 --after-flop check-down", 12, {"after_flop": "check-down"}),
        ("12 --rake 5% --rake-cap 1", 12, {"rake": 0.05, "rake_cap": 1}),
        ("12bb --blinds 50/100", 1200, {"blinds": (50, 100)}),
        (
            "1,500 2.4k --blinds 50 100 --ante 10 --bb-ante 100",
            [1500, 2400],
            {"blinds": (50, 100), "ante": 10, "bb_ante": 100},
        ),
        (
            "9 14 --folded 6 --payouts '1st $50 2nd $30 3rd $20' --bounties 5 9 5 --progressive .5",
            [9, 14],
            PRIZES | {"folded": [6], "bounties": [5, 9, 5], "progressive": 0.5},
        ),
        (
            "9 14 --payouts 50 30 20 --players-left 5 --chips-in-play 80",
            [9, 14],
            PRIZES | {"players_left": 5, "chips_in_play": 80},
        ),
        (
            "12 --sizes 2 --lock SB shove 22-66 --lock SB open TT+ --lock 'BB vs SB shove' call 9%",
            12,
            {
                "sizes": [2],
                "locked": {"SB": {"shove": "22-66", "open": "TT+"}, "BB vs SB shove": "9%"},
            },
        ),
        (
            "8 8 8 8 --limp all --most-in 2 --tolerance 0.5 --seed 3 --workers 1",
            [8, 8, 8, 8],
            {"limp": "all", "most_in": 2, "tolerance": 0.5, "seed": 3},
        ),
    ],
)
def test_json_is_the_functions_answer(capsys, command, stacks, keywords):
    assert run(f"{command} --json") == 0
    answer, truth = read_json(capsys), lab.betting.preflop(stacks, **keywords)
    assert (answer["format"], answer["stopped"]) == (1, False)
    assert answer["players"] == list(truth.players)
    for name in "spot", "exact", "converged", "multiway", "shut_out":
        assert answer[name] == getattr(truth, name)
    for name in "ev", "ev_stderr", "model_error", "lock_cost":
        assert answer[name] == getattr(truth, name).tolist()
    assert answer["exploitability"] == truth.exploitability
    assert answer["exploitability_stderr"] == truth.exploitability_stderr
    assert answer["prize"] == (truth.prize.tolist() if "payouts" in keywords else None)
    assert answer["first_in"] == truth.first_in.to_dict("index")
    assert answer["ranges"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "STACK"),
        ("10 x", "STACK"),
        ("10 0", "stacks[1] must"),
        ("1500 2000 3000", "seem to be in chips"),
        ("10 --blinds 1", "--blinds must hold 2"),
        ("10 --blinds 2/1", ": --blinds must have the big blind"),
        ("10 --ante -1", "--ante must"),
        ("10 --sizes 0", "--sizes must"),
        ("10 --opens 2 --3-bets 0", "--3-bets"),
        ("10 --4-bets x", "--4-bets"),
        ("10 --limp btn", "--limp"),
        ("10 --most-in 1", "--most-in must"),
        ("10 --after-flop x", "--after-flop must"),
        ("300", "set --after-flop"),
        ("30 30 30 30 30 30 30 --limp all --most-in 7", "lower --most-in"),
        ("10 --tolerance 0", "--tolerance must"),
        ("10 --workers 0", "--workers must"),
        ("10 --bounties 5 5", "need --payouts"),
        ("10 --lock SB shove", "--lock"),
        ("10 --lock CO shove AA", "--lock: this table has no CO"),
        ("10 --lock SB shove KZ", "--lock, at the start: shove: cannot read 'KZ'"),
        ("10 --push-fold --range SB", "--range: "),
        ("10 --push-fold --range 'SB open'", "--range: this tree has no 'SB open'"),
        ("10 --push-fold --range 'BB call'", "--range: this tree has no 'BB call'"),
    ],
)
def test_an_error_is_one_line_that_names_the_flag(capsys, command, cause):
    assert run(command) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


def press_ctrl_c(*_arguments, **_keywords):
    raise KeyboardInterrupt


def test_ctrl_c_prints_the_answer_so_far(capsys, monkeypatch):
    monkeypatch.setattr(solving, "sensitivity", press_ctrl_c)
    assert run("10") == 130
    heading, summary, *ranges = capsys.readouterr().out.split("\n\n")
    assert heading.startswith("Stopped")
    assert "Exploitable by" in summary
    assert ranges


def test_ctrl_c_in_a_solve_gives_json_with_no_nan(capsys):
    lab.betting.preflop([8, 8, 8, 8], tolerance=5)  # so that nothing is left to load or compile
    timer = threading.Timer(3, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        assert run("8 8 8 8 --tolerance 0.0005 --json") == 130
    finally:
        timer.cancel()
    answer = read_json(capsys)
    assert (answer["stopped"], answer["converged"]) == (True, False)
    assert (answer["model_error"], answer["lock_cost"]) == (None, None)
    assert len(answer["ev"]) == 4


def test_ctrl_c_before_any_answer_prints_nothing(capsys, monkeypatch):
    monkeypatch.setattr(lab.betting, "preflop", press_ctrl_c)
    assert run("10") == 130
    assert capsys.readouterr() == ("", "")
