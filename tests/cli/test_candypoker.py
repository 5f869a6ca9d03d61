"""The command lines in CandyPoker's write-up."""

import json

import pandas as pd
import pytest

import pokerkit_lab as lab
from pokerkit_lab.cli import main

SOLVER = "solver --solver quick-solver --eff-lower 1.0 --eff-upper 20.0 --eff-inc 1.0"


@pytest.fixture
def printed(capsys):
    def run(command, *more):
        assert main([*command.split(), *more]) == 0
        return capsys.readouterr().out

    return run


def test_eval_prints_equity_and_counts(printed):
    equities, counts = printed("eval AA KK").split("\n\n")
    assert equities + "\n" == printed("equity AA KK")
    assert [line.split() for line in counts.splitlines()[1:]] == [
        ["AA", "50,371,344", "285,228"],
        ["KK", "10,986,372", "285,228"],
        ["Out", "of", "61,642,944", "deals"],
    ]


def test_eval_counts_ties_by_the_number_of_winners(printed):
    """A royal flush on the board: all three share the one deal."""
    lines = printed("eval 2h3h 2d3d 2s3s --board AcKcQcJcTc").splitlines()
    assert lines[-5].split() == ["range", "wins", "2-way", "ties", "3-way", "ties"]
    assert lines[-4].split() == ["2h3h", "0", "0", "1"]


@pytest.mark.parametrize(
    "words", ["AA,AK:0.5 KK", "AA KK --method monte-carlo --trials 99", "AA KK --json"]
)
def test_eval_is_equity_where_there_are_no_counts_to_print(printed, words):
    assert printed(f"eval {words}") == printed(f"equity {words}")


def test_solver_prints_the_chart_and_a_row_for_each_depth(printed):
    chart = lab.pushfold.chart(solver="quick-solver")
    grids, _, sequence = printed(f"{SOLVER} --cum-table --print-seq").rpartition("\n\n")
    assert grids.startswith(f"{chart.text('SB')}\n\n{chart.text('BB vs SB')}\n\n")
    assert "20 means 20 or more, and 0 means under 1" in grids
    rows = sequence.splitlines()[1:21]
    for row, (depth, solution) in zip(rows, chart.solutions.items(), strict=True):
        stack, _, level, total, exploitability, *gamma = row.split()
        assert (float(stack), int(level), int(total)) == (depth, solution.level, solution.total)
        assert float(exploitability) == pytest.approx(solution.exploitability, rel=0.05)
        assert {hand for hands in solution.gamma.values() for hand in hands} <= set(gamma)


def test_a_mixed_hand_never_prints_as_pure(printed, tmp_path):
    unrounded = {"factor": 0.5, "stride": 20, "ttl": 1, "clamp-epsilon": 0}
    path = tmp_path / "chains.json"
    path.write_text(json.dumps({"mine": [{"solver": "numeric-sequence", "args": unrounded}]}))
    command = "solver --eff-lower 10 --eff-upper 10 --print-seq --solver mine --chains"
    assert "SB: AA >0.999," in printed(command, str(path))


def test_solver_prints_the_tables_that_are_asked_for(printed):
    chart = printed("chart --from 3 --to 5 --step 2")
    solver = "solver --eff-lower 3 --eff-upper 5 --eff-inc 2"
    assert printed(solver) == printed(f"{solver} --cum-table") == chart
    assert printed(f"{solver} --print-seq").startswith("stack")
    fields = json.loads(printed(f"{solver} --print-seq --json"))
    assert fields.pop("sequence")[0] == {
        "level": 1,
        "total": 2,
        "gamma": {"SB": ["T2o"], "BB vs SB": ["63o"]},
    }
    assert fields == json.loads(printed("chart --from 3 --to 5 --step 2 --json"))


@pytest.mark.parametrize("words", ["--eff-inc 0", "--eff-lower 30", "--eff-upper 1e9"])
def test_solvers_errors_name_its_own_flags(capsys, words):
    assert main(["solver", *words.split()]) == 2
    assert words.split()[0] in capsys.readouterr().err


@pytest.mark.parametrize(("own_chains", "matches"), [(False, [160, 162]), (True, [165, 162])])
def test_solver_comes_close_to_the_published_chart(printed, published, own_chains, matches):
    theirs = json.loads(published("candypoker_published.json").read_text())
    chains = ["--chains", str(published("candypoker_solvers.json"))] if own_chains else []
    ours = json.loads(printed(f"{SOLVER} --print-seq --json", *chains))
    our_chart = pd.DataFrame(ours["max_stack"])
    their_chart = pd.DataFrame(theirs["hu_1_to_20_step1"]).loc[our_chart.index]
    assert (our_chart.to_numpy() == their_chart.to_numpy()).sum(axis=0).tolist() == matches
    is_pure = [row["level"] == 0 for row in ours["sequence"]]
    assert is_pure == [row["level"] == 0 for row in theirs["hu_sequence"]]
