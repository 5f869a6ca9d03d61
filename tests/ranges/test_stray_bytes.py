"""A byte that is not UTF-8 is harmless in an ordering's title, and is refused in a hand."""

import pytest

import pokerkit_lab as lab
from pokerkit_lab.cards import HAND_NAMES

ORDER = list(HAND_NAMES)
STRAY = b"\xe9"  # an accented e in Windows' Western code page
LIST = "\n".join(ORDER).encode()
# The rows are in alphabetical order, so the hands come out right only if the ranks are used.
TABLE = "\n".join(f"{ORDER.index(hand) + 1},{hand}" for hand in sorted(ORDER)).encode()


def read_ordering(folder, data):
    path = folder / "ordering.txt"
    path.write_bytes(data)
    return lab.rankings.ordering(path)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        pytest.param(b"Mes mains pr\xe9f\xe9r\xe9es", LIST, id="list"),
        pytest.param(b"\xc9quit\xe9\nrank,hand", TABLE, id="above a table"),
        pytest.param(b"rank,main jou\xe9e", TABLE, id="column of hands"),
        pytest.param(b"Position\xa0,Hand", TABLE, id="column of ranks"),
    ],
)
def test_harmless_in_an_orderings_title(tmp_path, title, body):
    assert read_ordering(tmp_path, title + b"\n" + body) == ORDER


@pytest.mark.parametrize("whole", [LIST, b"rank,hand\n" + TABLE], ids=["list", "table"])
@pytest.mark.parametrize("hand", [b"AA", b"T9s", b"32o"])
@pytest.mark.parametrize("place", [0, 1, 3], ids=["before", "inside", "after"])
def test_refused_in_an_orderings_hand(tmp_path, whole, hand, place):
    damaged = whole.replace(hand, hand[:place] + STRAY + hand[place:])
    with pytest.raises(lab.InputError, match=rf"lacks \['{hand.decode()}'\]"):
        read_ordering(tmp_path, damaged)


@pytest.mark.parametrize("place", range(len("TT+,AKs:0.5") + 1))
def test_refused_anywhere_in_a_range(tmp_path, place):
    whole = b"TT+,AKs:0.5"
    path = tmp_path / "range.txt"
    path.write_bytes(whole[:place] + STRAY + whole[place:])
    with pytest.raises(lab.InputError, match=r"cannot read .*[^ -~]"):
        lab.Range.load(path)


@pytest.mark.parametrize(
    "text",
    [
        "A5s–A2s",
        "TT+,\xa0AKs",
        "# Équité\nAA,KK",
        "“AA”,“KK”",
        "TT+ 55-",
        "“AA,KK”",
        "TT+, A5s–A2s, KQs–KTs",
    ],
)
def test_a_range_in_windows_western_code_page(tmp_path, text):
    (tmp_path / "range.txt").write_bytes(text.encode("cp1252"))
    assert lab.Range.load(tmp_path / "range.txt") == lab.Range(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["AA", "A♥K♥", "A♠K♠,Q♦Q♣", "# é\r\nAA"])
def test_a_short_range_is_read_as_any_editor_saves_it(tmp_path, text, encoding):
    (tmp_path / "range.txt").write_bytes(text.encode(encoding))
    assert lab.Range.load(tmp_path / "range.txt") == lab.Range(text)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_is_read_unless_it_is_too_short_to_tell(tmp_path, encoding):
    (tmp_path / "range.txt").write_bytes("TT+, AQs+".encode(encoding))
    assert lab.Range.load(tmp_path / "range.txt") == lab.Range("TT+, AQs+")
    (tmp_path / "range.txt").write_bytes("AA".encode(encoding))
    with pytest.raises(lab.InputError, match="save it as text in UTF-8"):
        lab.Range.load(tmp_path / "range.txt")
