"""Files that are cut short, damaged, not ours, too new or too large, and saves that fail."""

import contextlib
import io
import json
import pickle
import random
import zipfile
from unittest import mock

import numpy as np
import pytest

import pokerkit_lab as lab

from .solves import answers, solved

CONTENTS = "pokerkit_lab.json"
KINDS = ["own values", "bounties", "chart", "match", "limps", "locked turn"]
WRONG_FIELDS = [None, "text", -1, 0, 1e300, [], {}, [[]], [1e9], True]


def members_of(name, folder):
    with zipfile.ZipFile(solved(name).save(folder / "whole.zip")) as archive:
        return {member: archive.read(member) for member in archive.namelist()}


def zipped(members, folder, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(folder / "bad.zip", "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return folder / "bad.zip"


def npy(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


def with_fields(members, **fields):
    return members | {CONTENTS: json.dumps(json.loads(members[CONTENTS]) | fields)}


def places_in(node):
    """Each holder and key in some JSON. Of a list, only the first item."""
    keys = node if isinstance(node, dict) else range(min(len(node), 1))
    for key in keys:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


def test_a_file_that_is_cut_anywhere_says_so(tmp_path):
    data = solved("heads-up").save(tmp_path / "whole.zip").read_bytes()
    for length in [*range(40), *range(40, len(data), 97), len(data) - 1]:
        (tmp_path / "cut.zip").write_bytes(data[:length])
        with pytest.raises(lab.InputError, match=r"cut\.zip is cut short"):
            lab.load(tmp_path / "cut.zip")


def test_files_that_are_not_ours(tmp_path):
    (tmp_path / "a.txt").write_text("AA, KK")
    (tmp_path / "a.pickle").write_bytes(pickle.dumps(solved("heads-up")))
    np.savez(tmp_path / "a.npz", strategy=np.ones(3))
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for name in ("a.txt", "a.pickle", "a.npz", "empty.zip"):
        with pytest.raises(lab.InputError, match=f"{name} is not a result that pokerkit_lab saved"):
            lab.load(tmp_path / name)
    for path in (tmp_path / "absent.zip", tmp_path):
        with pytest.raises(lab.InputError, match="cannot read"):
            lab.load(path)


def test_a_newer_format_is_named_whatever_else_it_holds(tmp_path):
    with pytest.raises(lab.InputError, match=r"newer version.*format is 2.*up to 1"):
        lab.load(zipped({CONTENTS: '{"format": 2, "kind": "omaha"}'}, tmp_path))


def test_a_file_that_would_unpack_too_far_is_not_unpacked(tmp_path):
    members = members_of("heads-up", tmp_path) | {"arrays/0.npy": bytes(110_000_000)}
    path = zipped(members, tmp_path, zipfile.ZIP_DEFLATED)
    never = mock.patch("zipfile.ZipFile.open", side_effect=AssertionError)
    with never, pytest.raises(lab.InputError, match=r"unpack to 110 MB, past the limit of 100 MB"):
        lab.load(path)


def test_a_file_that_memory_cannot_hold_is_refused(tmp_path):
    path = solved("turn").save(tmp_path / "turn.zip")
    little = mock.patch("psutil.virtual_memory", return_value=mock.Mock(available=1000))
    with little, pytest.raises(lab.InputError, match="the memory that is free"):
        lab.load(path)


def test_our_own_files_never_shrink_past_the_limit(tmp_path):
    zeros = {"kind": "zeros", "table": np.zeros(4_000_000)}
    with mock.patch.object(lab.husng.Match, "_record", return_value=zeros):
        assert solved("match").save(tmp_path / "zeros.zip").stat().st_size > 32_000_000 / 300


def test_a_file_that_was_unpacked_and_zipped_again_opens(tmp_path):
    members = {f"spot/{name}": data for name, data in members_of("match", tmp_path).items()}
    members[f"__MACOSX/spot/._{CONTENTS}"] = b"\0\5\26\7"
    np.testing.assert_equal(answers(lab.load(zipped(members, tmp_path))), answers(solved("match")))


def test_a_changed_byte_is_never_misread(tmp_path):
    data = solved("river").save(tmp_path / "whole.zip").read_bytes()
    for place in random.Random(0).sample(range(len(data)), 250):
        (tmp_path / "bad.zip").write_bytes(
            data[:place] + bytes([data[place] ^ 16]) + data[place + 1 :]
        )
        with contextlib.suppress(lab.InputError):
            again = lab.load(tmp_path / "bad.zip").save(tmp_path / "again.zip", overwrite=True)
            assert again.read_bytes() == data


def test_a_pickle_is_never_run(tmp_path):
    members = members_of("heads-up", tmp_path) | {"arrays/0.npy": npy(np.array([{}, {}]))}
    never = mock.patch("pickle.load", side_effect=AssertionError)
    with never, pytest.raises(lab.InputError, match="is damaged"):
        lab.load(zipped(members, tmp_path))


@pytest.mark.parametrize("name", KINDS)
def test_every_array_is_checked(name, tmp_path):
    members = members_of(name, tmp_path)
    for member in [each for each in members if each != CONTENTS][:20]:
        array = np.load(io.BytesIO(members[member]))
        wrong = [array[..., :-1], array[None], array.astype(np.float16)]
        wrong += [np.full_like(array, np.inf)] if array.dtype == float else []
        wrong += [np.full_like(array, -1)] if array.dtype in (np.int64, np.int16) else []
        without = {other: data for other, data in members.items() if other != member}
        for changed in [without, *(members | {member: npy(each)} for each in wrong)]:
            with pytest.raises(lab.InputError, match=r"bad\.zip is damaged"):
                lab.load(zipped(changed, tmp_path))


@pytest.mark.parametrize(("name", "factor"), [("limps", 0.5), ("river", 0.5), ("heads-up", 2)])
def test_frequencies_must_make_a_strategy(name, factor, tmp_path):
    members = members_of(name, tmp_path)
    fields = json.loads(members[CONTENTS])
    member = fields.get("players", [fields])[-1]["strategy"]
    strategy = np.load(io.BytesIO(members[member]))
    members[member] = npy((factor * strategy).astype(strategy.dtype))
    with pytest.raises(lab.InputError, match=r"must add up to 1|strategy must hold numbers from 0"):
        lab.load(zipped(members, tmp_path))


def test_tables_are_not_laid_on_another_tree(tmp_path):
    members = with_fields(members_of("river", tmp_path), bets=([], [0.6, "all-in"]))
    with pytest.raises(lab.InputError, match="its tree is not the one"):
        lab.load(zipped(members, tmp_path))


def test_a_chart_has_one_number_of_players(tmp_path):
    members = members_of("chart", tmp_path)
    three = members_of("guessed field", tmp_path / "three")
    members |= {f"three/{name}": data for name, data in three.items() if name != CONTENTS}
    other = json.loads(three[CONTENTS].replace(b"arrays/", b"three/arrays/"))
    solutions = [*json.loads(members[CONTENTS])["solutions"][:2], other]
    with pytest.raises(lab.InputError, match="is damaged"):
        lab.load(zipped(with_fields(members, solutions=solutions), tmp_path))


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("share", [0.15, pytest.param(1, marks=pytest.mark.thorough)])
def test_any_field_gives_an_error_or_a_result_that_can_be_shown(name, share, tmp_path):
    members = members_of(name, tmp_path)
    fields, rng = json.loads(members[CONTENTS]), random.Random(0)
    refused = 0
    for holder, key in list(places_in(fields)):
        right = holder[key]
        for holder[key] in [wrong for wrong in WRONG_FIELDS if rng.random() < share]:
            try:
                result = lab.load(zipped(members | {CONTENTS: json.dumps(fields)}, tmp_path))
            except lab.InputError:
                refused += 1
            else:
                assert repr(result)
        holder[key] = right
    assert refused > 10


def test_another_result_is_not_replaced_unasked(tmp_path):
    path = solved("heads-up").save(tmp_path / "spot.zip")
    assert solved("heads-up").save(path) == path
    with pytest.raises(lab.InputError, match="exists and differs"):
        solved("match").save(path)
    assert isinstance(lab.load(path), lab.pushfold.Solution)
    assert isinstance(lab.load(solved("match").save(path, overwrite=True)), lab.husng.Match)


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(fault, tmp_path):
    path = solved("heads-up").save(tmp_path / "spot.zip")
    before = path.read_bytes()
    failing = mock.patch("numpy.save", side_effect=[None, fault])
    with failing, pytest.raises((lab.InputError, KeyboardInterrupt)):
        solved("match").save(path, overwrite=True)
    assert [*tmp_path.iterdir(), path.read_bytes()] == [path, before]
