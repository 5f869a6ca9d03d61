import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab.build import rankings as build

TABLE = lab.rankings.table()
ORDER = lab.rankings.ordering("equity")
RANKED = list(enumerate(ORDER, 1))


def test_the_blogs_figures():
    assert round(TABLE.equity["ATo"], 5) == 0.62722
    for measure, places in (("equity", [24, 16]), ("equity_squared", [15, 19])):
        percent = np.ceil(TABLE.combos[lab.rankings.ordering(measure)].cumsum() / 13.26)
        assert percent[["JTs", "A8o"]].tolist() == places


def test_the_published_orderings(published):
    def read(name):
        return lab.rankings.ordering(published(f"orderings/{name}.txt"))

    assert read("propokertools_vs_random") == ORDER
    assert read("propokertools_equity_squared") == lab.rankings.ordering("equity_squared")
    for ours, name, least in (
        ("evolved", "propokertools_evolved_6_handed", 0.98),
        ("full_ring", "openholdem_played_to_flop", 0.95),
    ):
        theirs = read(name)
        their_ranks = pd.Series(range(169, 0, -1), index=theirs)
        assert TABLE[ours][theirs].rank().corr(their_ranks) > least


def test_the_published_sklansky_chubukov_numbers(published):
    path = published("sklansky_chubukov.csv")
    numbers = pd.read_csv(path, index_col="hand", dtype={"hand": str}).sc_number
    assert_allclose(TABLE.sklansky_chubukov[numbers.index], numbers, rtol=0, atol=1e-5)


def test_the_exact_measures_rebuild_to_what_is_stored():
    best = TABLE.sklansky_chubukov[["AA", "KK", "AKs"]]
    assert best.round(3).tolist() == [np.inf, 953.995, 554.51]
    assert_allclose(build.sklansky_chubukov(), TABLE.sklansky_chubukov, rtol=1e-11)
    assert_allclose(build.evolved(), TABLE.evolved, atol=1e-12)


@pytest.mark.parametrize("opponents", range(1, 10))
def test_equity_against_each_number_of_opponents(opponents):
    stored = TABLE[f"vs_{opponents}"]
    error = TABLE.get(f"vs_{opponents}_stderr", 0 * TABLE.equity)
    mean = stored @ TABLE.combos / 1326
    assert mean == pytest.approx(1 / (opponents + 1), abs=1e-12 + error.max() / 4)
    fresh, fresh_error = build.sampled((opponents, 999), trials=2_000_000)
    assert 0.8 < ((stored - fresh) / np.hypot(error, fresh_error)).std() < 1.2


def lines(template, rows=RANKED, header=None):
    body = "\n".join(template.format(rank=rank, hand=hand) for rank, hand in rows)
    return f"{header}\n{body}" if header else body


BY_NAME = sorted(RANKED, key=lambda row: row[1])
SCORED = [(170 - rank, hand) for rank, hand in RANKED]
SHUFFLED = TABLE.reset_index().sort_values("equity", ascending=False)[["hand", "equity"]]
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
    "a score": lines("{hand},{rank}", SCORED, "hand,score"),
    "a longer title": lines("{hand},{rank}", RANKED[::-1], "Hand,Equity rank"),
    "a bare series": pd.Series(ORDER).to_csv(index=False),
    "markdown": lines("| {rank} | {hand} |", RANKED[::-1], "| Rank | Hand |\n|---|---|"),
    "no spaces": lines("{rank}.{hand}", header="Top 169"),
    "with notes": lines("{rank}. {hand}, 55,1%"),
    "a series": pd.Series(ORDER).to_csv(),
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
        ("AAx\n" + lines("{hand}", RANKED[1:]), "'AAx'"),
        (lines("{rank},{hand}", header="rank,hand").replace("\n7,", "\nx,"), "'x' is not a number"),
        (lines("{rank} {hand}") + "\n170", "fewer columns"),
        ("", "no starting hands"),
        ("1 2 3", "no starting hands"),
        (lines("{rank},{hand}", RANKED[::-1]), "may or may not be the rank"),
    ],
    ids=[
        "missing",
        "repeated",
        "slip",
        "bad rank",
        "short row",
        "empty",
        "numbers",
        "rank or score",
    ],
)
def test_a_bad_ordering_file(tmp_path, text, cause):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(lab.InputError, match=f"mine.txt: .*{cause}"):
        lab.rankings.ordering(tmp_path / "mine.txt")
