import itertools
import json

import pytest

import pokerkit_lab as lab
from pokerkit_lab import pushfold
from pokerkit_lab.pushfold.candypoker import chains as reader


def test_a_chain_file_may_name_other_chains(tmp_path):
    chains = {
        "format": 1,
        "mine": [{"solver": "inner"}],
        "inner": [{"solver": "quick-solver", "args": {}}],
    }
    (tmp_path / "c.json").write_text(json.dumps(chains), encoding="utf-16")
    mine = pushfold.solve([8, 8], solver="mine", chains=tmp_path / "c.json")
    assert mine.strategy.equals(pushfold.solve([8, 8], solver="quick-solver").strategy)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            '{"a": [{"solver": "permutation"}, {"solver": "nope"}]}',
            "step 2 of chain 'a': solver must be",
        ),
        (
            '{"a": [{"solver": "simple-numeric", "args": {"factor": 2}}]}',
            "step 1 of chain 'a': factor",
        ),
        (
            '{"a": [{"solver": "simple-numeric", "args": {"speed": 2}}]}',
            "step 1 .* takes factor, stride, ttl",
        ),
        ('{"a": [{"solver": "b"}], "b": [{"solver": "a"}]}', "chain 'a' calls itself"),
        ('{"a": ["permutation"]}', 'step 1 .* has a "solver"'),
        ('{"a": []}', "one or more steps"),
        ('{"a": [], "a": []}', "given twice"),
        ('{"exact": []}', "a solver's name"),
        ('{"format": 2}', "upgrade"),
        ('{"format": "2"}', "upgrade"),
        ('{"format": 0}', "format must be 1"),
        ('{"format": "one"}', "format must be 1"),
        ('{"format": [{"solver": "permutation"}]}', "format must be 1"),
        ('{"a": [{"solver": ["permutation"]}]}', "solver must be"),
        ('{"a": [{"solver": "permutation", "args": [1]}]}', '"args" must be'),
        ('{"a": [{"solver": "quick-solver", "args": {"ttl": 1}}]}', "takes no args"),
        ('{"a": [{"solver": "permutation", "args": {"grid": 2, "grid-size": 3}}]}', "given twice"),
        (" " * 1_000_001, "limit of 1,000,000 bytes"),
        (
            json.dumps(
                {
                    f"c{n}": [{"solver": f"c{n + 1}" if n < 15 else "permutation"}] * 9
                    for n in range(16)
                }
            ),
            "at most 100",
        ),
        ("[1]", "expected"),
        ("{", "not JSON"),
        ("[" * 100_000, "not JSON"),
    ],
    ids=range(22),
)
def test_a_bad_chain_file(tmp_path, text, cause):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(lab.InputError, match=f"c.json: .*{cause}"):
        pushfold.solve([8, 8], solver="a", chains=tmp_path / "c.json")


@pytest.mark.parametrize("version", [1, 1.0, "1"])
def test_the_format_may_be_in_quotes(version):
    chains = {"format": version, "a": [{"solver": "permutation"}]}
    assert reader.read_steps("a", chains) == [("permutation", {})]


def test_a_chain_called_numeric_sequence_keeps_its_meaning():
    chains = {
        "numeric-sequence": [{"solver": "permutation"}],
        "a": [{"solver": "numeric-sequence"}],
    }
    assert reader.read_steps("a", chains) == [("permutation", {})]
    assert reader.read_steps("numeric-sequence", chains) == [("permutation", {})]


def nested(depth):
    """Chain c0 names c1, and so on down to the one with a solver."""
    chains = {f"c{n}": [{"solver": f"c{n + 1}"}] for n in range(depth)}
    return chains | {f"c{depth}": [{"solver": "permutation"}]}


@pytest.mark.parametrize("order", [list, reversed])
def test_chains_may_be_nested_to_any_depth_and_listed_in_any_order(order):
    assert reader.read_steps("c0", dict(order(nested(5000).items()))) == [("permutation", {})]


def test_the_limit_on_steps_counts_those_of_named_chains():
    hundred = [{"solver": "quick-solver"}] * 50
    assert len(reader.read_steps("a", {"a": hundred})) == 100
    with pytest.raises(lab.InputError, match="at most 100 steps"):
        reader.read_steps("a", {"a": [*hundred, {"solver": "permutation"}]})


def test_a_chart_refuses_an_endless_option():
    with pytest.raises(lab.InputError, match="folded"):
        pushfold.chart(depths=[5], folded=itertools.repeat(10))


@pytest.mark.parametrize("name", ["head", "A", "B", "C", "D", "quick-solver"])
def test_candypokers_own_chains_come_close(published, name):
    path = published("candypoker_solvers.json")
    written = json.loads(path.read_text())[name]
    steps = reader.read_steps(name, path)
    assert [step.solver for step in steps] == [step["solver"] for step in written]
    s = pushfold.solve([16, 16], solver=name, chains=path)
    assert s.level <= 3
    assert s.ev[0] == pytest.approx(pushfold.solve([16, 16]).ev[0], abs=2e-4)
