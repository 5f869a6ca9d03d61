"""A user's own ordering: a list, a table or a file."""

import itertools
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pokerkit_lab as lab
from pokerkit_lab.cards import HAND_NAMES
from pokerkit_lab.rankings import ordering

TABLE = lab.rankings.table()
EQUITY = TABLE.equity
ORDER = ordering("equity")
RANKED = list(enumerate(ORDER, 1))


def lines(template, rows=RANKED, header=None):
    body = "\n".join(
        template.format(rank=rank, hand=hand, equity=EQUITY[hand], upward=170 - rank)
        for rank, hand in rows
    )
    return f"{header}\n{body}" if header else body


BY_NAME = sorted(RANKED, key=lambda row: row[1])
IN_GRID_ORDER = sorted(RANKED, key=lambda row: HAND_NAMES.index(row[1]))
UNORDERED = [RANKED[row] for row in np.random.default_rng(0).permutation(169)]
SHUFFLED = TABLE.reset_index().sort_values("equity", ascending=False)[["hand", "equity"]]
KINGS_FIRST = TABLE[["equity"]].assign(mine=TABLE.evolved.mask(TABLE.index == "KK", 9))
FILES = {
    "a line each": lines("{hand}"),
    "lower case, commas": ", ".join(ORDER).lower(),
    "semicolons": ";".join(ORDER).upper() + ";",
    "a grid of spaces": "\n".join(" ".join(ORDER[row : row + 13]) for row in range(0, 169, 13)),
    "json": str(ORDER),
    "a header": lines("{hand}", header="Best hands first\nhand"),
    "a rank": lines("{rank} {hand}"),
    "a numbered list": lines("{rank}. {hand}"),
    "a numbered line": lines("{rank}) {hand}").replace("\n", " "),
    "a rank last": lines("{hand}\t{rank}"),
    "a spreadsheet": lines('{rank};"{hand}";0,5;so so', header="Rank;Hand;Equity;Note"),
    "from Excel": lines("{rank};{hand}", header="sep=;\nrank;hand"),
    "sorted by name": lines("{hand},{rank}", BY_NAME, "hand,rank"),
    "sorted, untitled": lines("{rank},{hand}", BY_NAME),
    "from pandas": pd.DataFrame(RANKED[::-1], columns=["rank", "hand"]).to_csv(),
    "a shuffled index": SHUFFLED.to_csv(),
    "printed": SHUFFLED.to_string(),
    "a score": lines("{hand},{upward}", header="hand,score"),
    "a longer title": lines("{hand},{rank}", RANKED[::-1], "Hand,Equity rank"),
    "a bare series": pd.Series(ORDER).to_csv(index=False),
    "markdown": lines("| {rank} | {hand} |", RANKED[::-1], "| Rank | Hand |\n|---|---|"),
    "no spaces": lines("{rank}.{hand}", header="Top 169"),
    "with notes": lines("{rank}. {hand}, 55,1%"),
    "a series": pd.Series(ORDER).to_csv(),
    "equities by name": lines("{hand},{equity}", BY_NAME, "Hand,Equity"),
    "in grid order": lines("{hand}\t{equity:.6%}", IN_GRID_ORDER),
    "unordered": lines("{hand};{equity}", UNORDERED).replace(".", ","),
    "decimal commas and spaces": lines("{hand} {equity}", BY_NAME).replace(".", ","),
    "worst first": lines("{rank},{hand}", RANKED[::-1]),
    "ranks sorted as text": lines("{rank},{hand}", sorted(RANKED, key=str)),
    "a rank that runs upward": lines("{hand},{upward}", header="Hand,Strength Rank"),
    "and by name": lines("{hand},{upward}", BY_NAME, "Hand,Strength Rank"),
    "a card's rank": lines("{hand},{hand[0]},{equity}", header="Hand,High rank,Equity"),
    "scores that agree": lines("{hand},{equity:.1f},{rank},{equity}", BY_NAME),
    "an index and a count": TABLE[["equity", "combos"]].reset_index().to_csv(),
    "arrows": " > ".join(ORDER),
    "dashes": " - ".join(ORDER),
    "indented json": json.dumps(EQUITY.to_dict(), indent=2),
    "money": lines("{hand},${equity},{hand[0]},{hand[1]}", BY_NAME),
    "by kind": lines("{hand},{equity}", sorted(RANKED, key=lambda row: row[1][2:] or "~")[::-1]),
    "an accountant's minus": "\n".join(
        f"{hand},{gain}" if gain >= 0 else f"{hand},({-gain})"
        for hand, gain in (EQUITY - 0.5).items()
    ),
    "a dict": str(EQUITY.to_dict()),
    "a title with hands": lines("{hand}", header="From AA down to 32o\n"),
    "a total": lines("{hand},{equity}", BY_NAME) + "\n,\nMean,0.5",
    "two blocks": "\n".join(
        f"{left[0]} {left[1]} {right[0]} {right[1]}" if right else f"{left[0]} {left[1]}"
        for left, right in itertools.zip_longest(RANKED[:85], RANKED[85:])
    ),
    "our own table": TABLE.sort_values("equity", ascending=False).to_csv(),
}


@pytest.mark.parametrize("form", FILES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_ordering_file_is_read_as_people_save_it(tmp_path, form, encoding):
    (tmp_path / "o").write_bytes(FILES[form].replace("\n", "\r\n").encode(encoding))
    assert lab.rankings.ordering(tmp_path / "o") == ORDER
    assert lab.Range("15%", ordering=tmp_path / "o") == lab.Range("15%", ordering="equity")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines("{hand}", RANKED[1:]), r"lacks \['AA'\]"),
        (
            lines("{rank},{hand}", [*RANKED[:-1], (169, "22")]),
            r"repeats \['22'\] and lacks \['32o'\]",
        ),
        ("AAx\n" + lines("{hand}", RANKED[1:]), r"lacks \['AA'\]"),
        (lines("{rank},{hand}", BY_NAME).replace("\n7,", "\nx,"), "'x' beside 88 is not a number"),
        ("", "no starting hands"),
        ("1 2 3", "no starting hands"),
        (lines("{hand},fine", BY_NAME), "sorted by name.*, and no column of scores"),
        (lines("{hand},fine", UNORDERED), "do not start with AA, and no column"),
        (lines("{hand},fine", RANKED[::-1]), "do not start with AA, and no column"),
        (lines("{hand},{equity} pts", BY_NAME), "no column of scores.*as in AA,1 and KK,2"),
        (
            KINGS_FIRST.to_csv(),
            "disagree",
        ),
        (TABLE.to_csv(), "several columns of scores disagree"),
        (EQUITY.to_frame().T.to_csv(), "give each hand a row"),
        (pd.DataFrame({"mine": ORDER, "theirs": ordering()}).to_csv(), "two columns list"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_ordering_file(tmp_path, text, cause):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(lab.InputError, match=f"mine.txt: .*{cause}"):
        lab.rankings.ordering(tmp_path / "mine.txt")


@pytest.mark.parametrize(
    "scores",
    [
        EQUITY,
        -EQUITY.sort_index(),
        EQUITY.sort_values(),
        EQUITY.sort_index().to_dict(),
        {hand: rank for rank, hand in UNORDERED},
        dict(RANKED[::-1]),
        dict.fromkeys(ORDER),
        TABLE[["combos", "equity"]],
        pd.DataFrame(BY_NAME),
        BY_NAME,
        EQUITY.to_dict().items(),
        SHUFFLED,
    ],
)
def test_scores_put_aces_first(scores):
    assert ordering(scores) == ORDER


@pytest.mark.parametrize("hands", [sorted(ORDER), ORDER[::-1], list(HAND_NAMES)])
def test_a_plain_list_is_taken_as_given(hands, tmp_path):
    (tmp_path / "o").write_text("\n".join(["Hand", *hands]))
    forms = [hands, iter(hands), np.array(hands), pd.Series(hands), dict.fromkeys(hands).keys()]
    for form in [*forms, tmp_path / "o"]:
        assert ordering(form) == hands


@pytest.mark.parametrize("name", lab.rankings.table().columns[:6])
def test_the_rows_of_any_real_ranking_stand(name):
    assert ordering(TABLE.loc[ordering(name)]) == ordering(name)


def test_tiers_give_a_warning():
    with pytest.warns(lab.NotationWarning, match="only 7 different scores"):
        hands = ordering(EQUITY.round(1).sort_index())
    assert hands[:4] == ["AA", "JJ", "KK", "QQ"]


def test_values_and_ranks_overrule_rows_that_look_like_a_ranking():
    hands = ordering("four_handed")
    ranks = pd.DataFrame({"rank": EQUITY.rank(ascending=False)})
    for source in (EQUITY[hands], EQUITY[hands].to_dict(), ranks.loc[hands]):
        assert ordering(source) == ORDER


def test_rows_that_stand_against_their_own_scores_give_a_warning():
    hands = ordering("four_handed")
    with pytest.warns(lab.NotationWarning, match="taken row by row"):
        assert ordering(TABLE.loc[hands, ["equity"]]) == hands


def test_a_score_may_be_infinite(tmp_path):
    lab.rankings.table().sklansky_chubukov.sort_index().to_csv(tmp_path / "o")
    assert ordering(tmp_path / "o") == ordering("sklansky_chubukov")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (set(ORDER), "a set has no order"),
        (dict.fromkeys(HAND_NAMES, 1), "no column of scores"),
        (EQUITY.where(EQUITY.index != "T9s"), "'nan' beside T9s"),
        (EQUITY.drop("72o"), r"lacks \['72o'\]"),
        (itertools.repeat("AA"), "at most 1,000 rows"),
        ({}, "lacks"),
    ],
)
def test_what_is_no_ordering(source, cause):
    with pytest.raises(lab.InputError, match=cause):
        ordering(source)


EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 4), st.text('AK29so,;.\t\n"-%# \x00', max_size=4)),
    max_size=3,
)


@pytest.mark.filterwarnings("ignore::pokerkit_lab.NotationWarning")
@given(st.sampled_from(list(FILES)), EDITS)
@settings(max_examples=200)
def test_a_damaged_file_gives_an_ordering_or_an_input_error(tmp_path_factory, form, edits):
    text = FILES[form]
    for share, cut, inserted in edits:
        place = int(share * len(text))
        text = text[:place] + inserted + text[place + cut :]
    path = tmp_path_factory.getbasetemp() / "damaged.txt"
    path.write_text(text)
    try:
        hands = ordering(path)
    except lab.InputError:
        return
    assert sorted(hands) == sorted(ORDER)
    path.write_text("\n".join(hands))
    assert ordering(path) == hands
