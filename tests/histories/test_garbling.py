"""Whatever happens to a text, each hand is refused or adds up."""

import random

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import read, write_phh

from .dealing import WORDS, write
from .hands import side_pots
from .more_sites import WRITERS
from .test_damage import PLAYED_OUT
from .test_unusual_hands import BOMB_POT, CASES

DEALS = (side_pots(), PLAYED_OUT)
TEXTS = {site: [write(deal, site) for deal in DEALS] for site in WORDS}
TEXTS |= {form: list(map(writer, DEALS)) for form, writer in WRITERS.items()}
TEXTS["unusual"] = [BOMB_POT, *(case["text"] for case in CASES.values())]


def garbled(text, rng):
    """The text with up to three of its lines dropped, repeated, moved, cut or mistyped."""
    lines = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        line = lines[at]
        cut = rng.randint(0, len(line))
        mistyped = line[:cut] + rng.choice("019 .,-:[]()<>\"'xK€") + line[cut + 1 :]
        changes = [[], [line, line], [lines[other], line], [line[:cut]], [mistyped], [mistyped]]
        lines[at : at + 1] = rng.choice(changes)
    return "\n".join(lines) + "\n"


def refusals(texts, tries, seed=0):
    rng = random.Random(seed)
    refused = 0
    for _ in range(tries):
        text = garbled(rng.choice(texts), rng)
        try:
            hands = read(text, on_skip=len)
        except lab.InputError:
            refused += 1
            continue
        for hand in hands:
            from_the_site = hand.cashouts.sum() + hand._details.dropped / 100 - hand.rake
            assert hand.net.sum() == pytest.approx(from_the_site, abs=1e-6), text
            assert (hand.net - hand.cashouts >= -hand.stacks).all(), text
            assert repr(hand)
    return refused


@pytest.mark.parametrize("form", TEXTS)
@pytest.mark.parametrize("tries", [200, pytest.param(20_000, marks=pytest.mark.thorough)])
def test_a_sites_text(form, tries):
    assert tries / 3 < refusals(TEXTS[form], tries) < tries


@pytest.mark.parametrize("tries", [400, pytest.param(20_000, marks=pytest.mark.thorough)])
def test_phh(tries, tmp_path):
    with pytest.warns(lab.NotationWarning, match="lacks 1 of"):
        path = write_phh(read(TEXTS["unusual"], on_skip=len), tmp_path / "all.phhs")
    assert tries / 3 < refusals(path.read_text("utf-8").split("\n\n"), tries) < tries


@pytest.mark.parametrize("form", WRITERS)
def test_a_lost_line_never_changes_a_result(form):
    for text in TEXTS[form]:
        [whole] = read(text)
        lines = text.splitlines(keepends=True)
        for at in range(len(lines)):
            try:
                hands = read("".join(lines[:at] + lines[at + 1 :]), on_skip=len)
            except lab.InputError:
                continue
            assert [hand.net.tolist() for hand in hands] == [whole.net.tolist()], lines[at]
