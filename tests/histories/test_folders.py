"""Folders and zips, and the count of what is left out of them."""

import zipfile

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import find_leaks, read, review_all
from pokerkit_lab.histories.reading import files

from .dealing import write
from .hands import scripted, side_pots
from .more_sites import WRITERS

WALK = scripted([900] * 3, ["fold", "fold"])
FIRST, SECOND = (write(WALK, hero=2, number=number) for number in (1, 2))
EXPORT = {
    "stars/a.txt": FIRST + SECOND,
    "stars/again.TXT": SECOND + FIRST.replace("Hold'em", "Omaha") + FIRST[:300],
    "stars/summary.txt": "PokerStars Tournament #41, No Limit Hold'em\nBuy-In: $9/$1 USD\n",
    "winamax_summary.txt": "Winamax Poker - Tournament summary : Minuit(9)\nPlayer : Ann\n",
    "ipoker/3.xml": WRITERS["iPoker"](WALK, hero=2, number=3),
    "notes.txt": "Play tighter.\n",
    "photo.png": "x",
    "__MACOSX/._a.txt": "\0\5",
    ".ipynb_checkpoints/a.txt": FIRST,
}
SKIPPED = {
    "a repeat": 1,
    "another game": 1,
    "cut off": 1,
    "a tournament summary": 2,
    "a file with no hands": 1,
    "another kind of file": 1,
}


def zipped(path, contents, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in contents.items():
            archive.writestr(name, text)
    return path


@pytest.fixture(params=["folder", "zip", "zip in a folder"])
def export(request, tmp_path):
    if request.param != "folder":
        path = zipped(tmp_path / "export.ZIP", EXPORT)
        return path if request.param == "zip" else tmp_path
    for name, text in EXPORT.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


def test_each_hand_counts_once_and_the_rest_is_counted_by_cause(export):
    with pytest.warns(lab.NotationWarning, match=r"(?s)3 hands.*summary \(2\).*again.TXT: hand #1"):
        hands = read(export)
    assert sorted((hand.number, hand.site) for hand in hands) == [
        ("1", "PokerStars"),
        ("2", "PokerStars"),
        ("3", "iPoker"),
    ]
    assert hands.skipped == SKIPPED
    assert hands.left_out in repr(hands)


def test_the_counts_stand_beside_the_totals(tmp_path):
    hands = read(zipped(tmp_path / "export.zip", EXPORT), on_skip=len)
    assert review_all(hands).attrs["skipped"] == SKIPPED
    report = find_leaks(hands)
    for shown in (report.summary, report._repr_html_()):
        assert all(f"{cause} ({count})" in shown for cause, count in SKIPPED.items())


def test_hands_that_only_share_a_number_are_both_kept():
    others = [write(WALK, hero=0), write(side_pots()), write(WALK, "Winamax", hero=2)]
    assert len(read([FIRST, *others])) == 4


def test_a_hand_in_another_language_is_counted():
    german = "PokerStars Hand Nr. 5\nPlatz 1: Al (9 Chips)\nPlatz 2: Ed (9 Chips)\n*** KARTEN ***\n"
    assert read(f"{FIRST}\n\n{german}", on_skip=len).skipped == {"an unknown site": 1}


def test_the_files_that_a_pattern_finds(tmp_path):
    (tmp_path / "a.log").write_text(FIRST + SECOND)
    (tmp_path / "b.log").write_text(SECOND)
    assert read(tmp_path.glob("*.log"), on_skip=len).skipped == {"a repeat": 1}
    with pytest.raises(lab.InputError, match="at least one"):
        read(tmp_path.glob("*.txt"))


def test_a_broken_link_is_counted(tmp_path):
    (tmp_path / "a.txt").write_text(FIRST)
    (tmp_path / "b.txt").symlink_to("gone.txt")
    assert read(tmp_path, on_skip=len).skipped == {"a file that cannot be read": 1}


def test_a_file_that_is_named_must_be_there(tmp_path):
    for name in ("gone.txt", "gone.zip"):
        with pytest.raises(lab.InputError, match=f"cannot read .*{name}: No such file"):
            read([FIRST, tmp_path / name])


def test_a_zip_that_unpacks_to_too_much_is_refused_unread(tmp_path, monkeypatch):
    path = zipped(tmp_path / "a.zip", {"a.txt": FIRST, "b.txt": SECOND})
    monkeypatch.setattr(files, "LARGEST", len(FIRST) + 1)
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("it was unpacked"))
    with pytest.raises(lab.InputError, match=f"unpacks to {2 * len(FIRST):,} bytes, and the limit"):
        read(path)


def test_a_bad_zip_in_a_folder_loses_only_itself(tmp_path):
    (tmp_path / "good.txt").write_text(FIRST)
    (tmp_path / "no.zip").write_text("not a zip")
    zipped(tmp_path / "nested.zip", {"inner.zip": "PK"})
    zipped(tmp_path / "rare.zip", {"b.txt": SECOND}, zipfile.ZIP_BZIP2)
    damaged = zipped(tmp_path / "damaged.zip", {"b.txt": SECOND}, zipfile.ZIP_STORED)
    damaged.write_bytes(damaged.read_bytes().replace(b"Ann", b"Bob"))
    messages = []
    hands = read(tmp_path, on_skip=messages.append)
    assert (len(hands), hands.skipped) == (1, {"a file that cannot be read": 4})
    causes = ["Bad CRC", "zip in a zip", "not a zip file", "rare way"]
    assert all(cause in message for cause, message in zip(causes, messages, strict=True))


def test_a_sites_name_stays_text(tmp_path):
    path = lab.histories.write_phh(FIRST, tmp_path / "a.phh")
    hands = read(path.read_text("utf-8").replace('venue = "PokerStars"', 'venue = "<b>"'))
    assert "&lt;b&gt;" in hands._repr_html_()
