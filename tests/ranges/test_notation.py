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

CASES_FILE = Path(__file__).parents[1] / "cases/range_cases.json"
CASES = json.loads(CASES_FILE.read_text(encoding="utf-8"))
GOOD_CASES = [case for case in CASES if "error" not in case]
BAD_CASES = [case for case in CASES if "error" in case]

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
    "ambiguous: 99 at 75%, or 75 at 99%, and nothing earlier in the text shows which": (
        "99 at 75%, or 75 at 99%"
    ),
}


def start_of_text(case):
    return ascii(case["text"][:30])


@pytest.mark.filterwarnings("ignore::pokerkit_lab.NotationWarning")
@pytest.mark.parametrize("case", GOOD_CASES, ids=start_of_text)
def test_reference_ranges(case):
    hands = Range(case["text"], ordering=case.get("ordering", "four_handed"))
    assert len(hands) == case["combos"]
    assert hands.combos == pytest.approx(case["weight"], abs=1e-9)
    assert all(combo in hands for combo in case.get("includes", []))
    assert not any(combo in hands for combo in case.get("excludes", []))


@pytest.mark.parametrize("case", BAD_CASES, ids=start_of_text)
def test_reference_errors(case):
    message = WORDING.get(case["error"], re.escape(case["error"]))
    with pytest.raises(lab.InputError, match=message):
        Range(case["text"])


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),  # PokerStove's
        ("Q9o+", "Q9o,QTo,QJo"),
        ("T8s-75s", "T8s,97s,86s,75s"),
        ("33–55", "33,44,55"),
        ("100:AA,25:KK,QQ", "AA,KK:0.25,QQ:0.25"),
        ("[33.3]99,88[/33.3],77", "99:0.333,88:0.333,77"),
        ("AhKh: 0.25,KdAd: 1", "AhKh:0.25,AdKd"),
        ("(JJ+,AK)!KK@40", "JJ:0.4,QQ:0.4,AA:0.4,AKs:0.4,AKo:0.4"),
        ("4xs", "43s,42s"),
        ("AA AA:1", "AA"),
    ],
)
def test_the_same_forms_with_other_hands(text, plain):
    assert Range(text) == Range(plain)


def test_an_error_quotes_the_term_at_fault():
    with pytest.raises(lab.InputError, match="kak"):
        Range("j10s; kak")


@pytest.mark.parametrize(
    "text", ["AA 50%", "88:55", "AA,75\nKK,50", "22,5%", "[50]AA:0.4[/50]", "TT+,AK!AA", "A*s"]
)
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


@pytest.mark.parametrize(
    "text", ["22+,A2s+,K9s+,ATo+,KJo+", "QQ-88,A5s-A2s:0.5", "random", "", "(TT+,AKs)!As*"]
)
def test_prints_as_people_write(text):
    assert str(Range(text)) == text


def test_other_tools_notations():
    hands = Range("QQ+,A5s-A4s:0.25,AhKh")
    assert hands.text(notation="pio") == "AA,KK,QQ,AhKh,A5s:0.25,A4s:0.25"
    assert hands.text(notation="equilab") == "100:QQ+,AhKh,25.0:A5s-A4s"
    assert hands.text(notation="flopzilla") == "AA-QQ,AhKh,[25]A5s-A4s[/25]"


@st.composite
def ranges(draw):
    """Whole hands at a few weights, with some combos changed and some cards removed."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    like_a_hand = [0.75, 0.99, 0.22]  # when written as percentages
    any_weight = st.floats(0, 1) | st.sampled_from([1, *like_a_hand])
    levels = draw(st.lists(any_weight, min_size=1, max_size=4))
    hand_weights = rng.choice(levels, 169)
    is_held = rng.random(169) < draw(st.sampled_from([0.01, 0.3, 1]))
    weights = (hand_weights * is_held)[HAND_OF]
    changed = rng.choice(1326, draw(st.sampled_from([0, 1, 40])))
    weights[changed] = rng.choice(levels, len(changed))
    removed = draw(st.sets(st.integers(0, 51), max_size=4))
    return Range(weights).without(removed)


@given(ranges(), st.sampled_from(["standard", "pio", "equilab", "flopzilla"]))
@settings(max_examples=200)
def test_printed_text_parses_back(hands, notation):
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert Range(hands.text(notation=notation)) == hands
    in_part = hands.weights[(hands.weights > 0) & (hands.weights < 1)]
    written = {"equilab": hands.weights[hands.weights > 0], "flopzilla": in_part}.get(notation, [])
    assert bool(caught) == (0 < max(written, default=0) <= 0.01)


TERMS = ["AA", "99", "75", "1010", "AKs", "76s+", "55-", "T9-", "KQ-65s", "Kx+", "A*", "AhKd", "5"]


def outcome(text):
    """The range, or None if it is refused; and any warnings."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            return Range(text), [str(each.message) for each in caught]
        except lab.InputError:
            return None, []


@given(st.lists(st.sampled_from(TERMS), min_size=1, max_size=6), st.sampled_from([",", ", "]))
@settings(max_examples=300)
def test_a_plain_list_means_what_the_grammar_makes_of_it(terms, comma):
    text = comma.join(terms)
    assert outcome(text) == outcome(text + " # a comment, so that it is read in full")


def test_169_pairs_in_digits_are_a_list_of_numbers():
    assert Range(",".join(["22"] * 168)) == Range("22")
    with pytest.raises(lab.InputError, match="169 numbers"):
        Range(",".join(["22"] * 169))


WORDS = ["AA", "99", "AKs", "76", "Ah", "Kd", "0", "5", "50", "1e9", "x", "A", "top", "3%"]
MARKS = list("\n+-,:%@![]()/*. é#\t;")


@pytest.mark.filterwarnings("ignore::pokerkit_lab.NotationWarning")
@given(st.lists(st.sampled_from(WORDS + MARKS), max_size=8).map("".join))
@settings(max_examples=1500)
def test_any_text_gives_a_range_or_an_input_error(text):
    try:
        hands = Range(text)
    except lab.InputError:
        return
    assert 0 <= hands.weights.min() <= hands.weights.max() <= 1
    with warnings.catch_warnings(action="error"):
        assert Range(str(hands)) == hands
