import contextlib
import json
import re
import warnings
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab import Range
from pokerkit_lab.cards import HAND_OF

CASES = json.loads((Path(__file__).parents[1] / "cases/range_cases.json").read_text(encoding="utf-8"))

# What our message must say, where it does not hold the case's own words.
WORDING = {
    "card Ah used twice": "card Ah is used twice",
    "unknown rank Z in token 2, KZs": r"'KZs' \(token 2 .*unknown rank Z",
    "unknown rank 1; suggest T": "unknown rank 1; write T",
    "span ends differ in suitedness": "differ in suitedness",
    "span ends share neither top card nor gap": "neither top card .* nor gap",
    "weight above 1; suggest 0.5 or 50%": "weight above 1.* 0.5 or 50%",
    "decimal comma; suggest 0.5": "decimal comma; write 0.5",
    "decimal comma; suggest 0.75": "decimal comma; write 0.75",
    "AA has weights 1 and 0.5": "AA has two weights, 1 and 0.5",
    "truncated paste": "paste looks truncated",
    "169 numbers: tools order them differently": "169 numbers: tools order the hands differently",
    "ambiguous: 99 at 75%, or 75 at 99%, and nothing earlier in the text shows which": "99 at 75%, or 75 at 99%",
}


@pytest.mark.filterwarnings("ignore::pokerkit_lab.NotationWarning")
@pytest.mark.parametrize("case", [c for c in CASES if "error" not in c], ids=lambda c: ascii(c["text"][:30]))
def test_reference_ranges(case):
    r = Range(case["text"], ordering=case.get("ordering", "four_handed"))
    assert (len(r), r.combos) == (case["combos"], pytest.approx(case["weight"], abs=1e-9))
    assert all(combo in r for combo in case.get("includes", []))
    assert not any(combo in r for combo in case.get("excludes", []))


@pytest.mark.parametrize("case", [c for c in CASES if "error" in c], ids=lambda c: ascii(c["text"][:30]))
def test_reference_errors(case):
    with pytest.raises(lab.InputError, match=WORDING.get(case["error"], re.escape(case["error"]))):
        Range(case["text"])


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),  # PokerStove's
        ("Q9o+", "Q9o,QTo,QJo"),
        ("T8s-75s", "T8s,97s,86s,75s"),
        ("33–55", "33,44,55"),
        ("j10s; kak", None),
        ("100:AA,25:KK,QQ", "AA,KK:0.25,QQ:0.25"),
        ("[33.3]99,88[/33.3],77", "99:0.333,88:0.333,77"),
        ("AhKh: 0.25,KdAd: 1", "AhKh:0.25,AdKd"),
        ("(JJ+,AK)!KK@40", "JJ:0.4,QQ:0.4,AA:0.4,AKs:0.4,AKo:0.4"),
        ("4xs", "43s,42s"),
        ("AA AA:1", "AA"),
    ],
)
def test_the_same_forms_with_other_hands(text, plain):
    with contextlib.nullcontext() if plain else pytest.raises(lab.InputError, match="kak"):
        assert Range(text) == Range(plain)


@pytest.mark.parametrize("text", ["AA 50%", "88:55", "AA,75\nKK,50", "22,5%", "[50]AA:0.4[/50]", "TT+,AK!AA", "A*s"])
def test_text_with_two_readings_is_refused(text):
    with pytest.raises(lab.InputError):
        Range(text)


def test_a_connector_with_a_plus_warns_at_the_callers_line():
    with pytest.warns(lab.NotationWarning, match="ladder.*AKs-76s") as caught:
        assert lab.equity(["76s+", "AA"]).ranges[0] == Range("76s")
    assert caught[0].filename == __file__


@pytest.mark.parametrize("text", ["AA," * 40_000, "(" * 5000 + "AA"], ids=["long", "deep"])
def test_text_past_the_limits(text):
    with pytest.raises(lab.InputError, match=r"limit is 100,000|more than 20 deep"):
        Range(text)


@pytest.mark.parametrize("text", ["22+,A2s+,K9s+,ATo+,KJo+", "QQ-88,A5s-A2s:0.5", "random", "", "(TT+,AKs)!As*"])
def test_prints_as_people_write(text):
    assert str(Range(text)) == text


def test_other_tools_notations():
    r = Range("QQ+,A5s-A4s:0.25,AhKh")
    assert r.text(notation="pio") == "AA,KK,QQ,AhKh,A5s:0.25,A4s:0.25"
    assert r.text(notation="equilab") == "100:QQ+,AhKh,25.0:A5s-A4s"
    assert r.text(notation="flopzilla") == "AA-QQ,AhKh,[25]A5s-A4s[/25]"


@st.composite
def ranges(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    levels = draw(st.lists(st.floats(0, 1) | st.sampled_from([1, 0.75, 0.99, 0.22]), min_size=1, max_size=4))
    weights = (rng.choice(levels, 169) * (rng.random(169) < draw(st.sampled_from([0.01, 0.3, 1]))))[HAND_OF]
    loose = rng.choice(1326, draw(st.sampled_from([0, 1, 40])))
    weights[loose] = rng.choice(levels, len(loose))
    return Range(weights).without(draw(st.sets(st.integers(0, 51), max_size=4)))


@given(ranges(), st.sampled_from(["standard", "pio", "equilab", "flopzilla"]))
@settings(max_examples=200)
def test_printed_text_parses_back(r, notation):
    assert Range(r.text(notation=notation)) == r


PIECES = ["AA", "99", "AKs", "76", "Ah", "Kd", "0", "5", "50", "1e9", "x", "A", "top", "\n", *"+-,:%@![]()/*. é"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@settings(max_examples=1500)
def test_any_text_gives_a_range_or_an_input_error(text):
    with warnings.catch_warnings(action="ignore", category=lab.NotationWarning), contextlib.suppress(lab.InputError):
        weights = Range(text).weights
        assert 0 <= weights.min() <= weights.max() <= 1
