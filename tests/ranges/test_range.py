import pickle

import numpy as np
import pandas as pd
import pokerkit
import pytest

import pokerkit_lab as lab
from pokerkit_lab import Range
from pokerkit_lab.cards import COMBO_NAMES, HAND_NAMES


def test_algebra():
    first, second = Range("AA,KK:0.5"), Range("KK:0.75,QQ")
    assert first | second == Range("AA,KK:0.75,QQ")
    assert first & second == Range("KK:0.5")
    assert first - second == Range("AA")
    assert second - first == Range("KK:0.25,QQ")
    assert 0.5 * first == first * 0.5 == np.float64(0.5) * first == Range("AA:0.5,KK:0.25")
    assert "QQ+" - first == Range("KK:0.5,QQ")
    assert (len(first), first.combos, first.share) == (12, 9, 9 / 1326)
    assert len(first.without("Ah Kd Kc")) == 4
    with pytest.raises(lab.InputError, match="weights run from 0 to 1"):
        2 * first


def test_is_an_immutable_value():
    given = np.ones(1326)
    hands = Range(given)
    given[0] = 0
    assert {hands, pickle.loads(pickle.dumps(hands))} == {Range("random")}
    with pytest.raises(ValueError, match="read-only"):
        hands.weights[0] = 0


def test_from_labels_and_objects():
    assert Range(pd.Series({"AA": True, "KK": False})) == Range("AA")
    assert Range(pd.Series({"KdAh": 0.5, "22": 1})) == Range("AhKd:0.5,22")
    assert Range(pd.Series(np.arange(1326) == 0)) == Range([COMBO_NAMES[0]])
    assert Range(pokerkit.parse_range("AKs", "JJ")) == Range("AKs,JJ")
    assert Range(list(pokerkit.Card.parse("AsKd"))) == Range("AsKd")
    assert Range(lab.equity(["random", "KK"]).by_hand(0).equity > 0.6) == Range("AA")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (pd.Series({"AA": np.nan}), "fillna"),
        (pd.Series({"AA": 1, "AhAs": 0.5}), "two weights"),
        (pd.Series({"AZ": 1}), "'AZ'"),
        (pd.DataFrame({"a": [1]}), "one column"),
        (np.ones(169), "expected 1326"),
        (np.full(1326, -1), "from 0 to 1"),
        (None, "not None"),
    ],
)
def test_bad_sources(source, cause):
    with pytest.raises(lab.InputError, match=cause):
        Range(source)


def test_a_percentage_takes_the_nearest_count_of_whole_hands():
    order = lab.rankings.ordering("equity")
    tops = [Range(order[:count]) for count in range(170)]
    for percent in np.arange(0, 100.1, 2.5):
        nearest = min(tops, key=lambda top: abs(100 * len(top) - 1326 * percent))
        assert Range(f"{percent}%", ordering="equity") == nearest


def test_an_ordering_of_ones_own():
    assert Range("0.5%", ordering=HAND_NAMES[::-1]) == Range("22")
    with pytest.raises(lab.InputError, match=r"repeats \['AA'\] and lacks \['22'\]"):
        Range("5%", ordering=[*HAND_NAMES[:-1], "AA"])


def test_displays_as_a_grid():
    html = Range("AA,AKs:0.5")._repr_html_()
    assert (html.count("<tr>"), html.count("<td"), html.count("<b ")) == (13, 169, 2)
    assert "held only in part: AKs 50%" in html
    assert "8 combos, 0.6% of all hands" in html


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_loads_any_encoding_and_line_ending(tmp_path, encoding, newline):
    (tmp_path / "r.txt").write_bytes(newline.join(["TT+,", "A♥K♥:0.5", ""]).encode(encoding))
    assert Range.load(tmp_path / "r.txt") == Range("TT+,AhKh:0.5")


def test_format_1_is_written_and_read(tmp_path):
    hands = Range("TT+,AKs:0.5")
    path = tmp_path / "new" / "r.txt"
    hands.save(path)
    assert path.read_bytes() == b"# pokerkit_lab range, format 1\nTT+,AKs:0.5\n"
    assert Range.load(path) == hands
    with pytest.raises(lab.InputError, match="upgrade"):
        Range(path.read_text().replace("format 1", "format 2"))


def test_saving_never_replaces_a_different_file_unasked(tmp_path):
    path = tmp_path / "r.txt"
    Range("AA").save(path)
    Range("AA").save(path)
    with pytest.raises(lab.InputError, match="overwrite=True"):
        Range("KK").save(path)
    assert Range.load(path) == Range("AA")
    Range("KK").save(path, overwrite=True)
    assert Range.load(path) == Range("KK")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot read"),
        (b"", "is empty"),
        (b"AA,KK,QQ\0JJ", "r.txt is not a text file"),
        (b"AA,\xe9", "cannot read '[^ -~]'"),
        (b"AZ", "r.txt: .*AZ"),
        (b" " * 400_001, "limit"),
    ],
    ids=["missing", "empty", "damaged", "latin-1", "no range", "huge"],
)
def test_bad_files(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "r.txt").write_bytes(data)
    with pytest.raises(lab.InputError, match=cause):
        Range.load(tmp_path / "r.txt")
