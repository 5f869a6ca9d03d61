import json

import pytest

import pokerkit_lab as lab
from pokerkit_lab import pushfold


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
    ids=range(13),
)
def test_a_bad_chain_file(tmp_path, text, cause):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(lab.InputError, match=f"c.json: .*{cause}"):
        pushfold.solve([8, 8], solver="a", chains=tmp_path / "c.json")
