"""A leak that is planted in simulated play is ranked first; the solution's own play has none."""

import functools
from html.parser import HTMLParser

import pytest

import pokerkit_lab as lab
from pokerkit_lab.histories import find_leaks, read

from .dealing import write
from .hands import hand_of, scripted
from .sessions import from_the_solution, percentile

pytestmark = pytest.mark.usefixtures("each_review_solved_once")

STAKES = {2: {"blinds": (50, 100)}, 6: {"blinds": (50, 100), "bb_ante": 100}}


def tight_in_the_big_blind(seat, line, hand, step):
    faces_a_raise = seat == "BB" and any(earlier.startswith("raise") for earlier in line)
    return "fold" if faces_a_raise and step == "call" and percentile(hand) > 20 else step


def loose_from_early_seats(seat, line, hand, step):
    is_first_in = seat in ("LJ", "HJ") and set(line) <= {"fold"}
    return "raise to 200" if is_first_in and step == "fold" and percentile(hand) < 70 else step


def raises_and_folds(_seat, line, hand, step):
    was_re_raised = len(line) > 1 and sum(each.startswith(("raise", "all")) for each in line) > 1
    return "fold" if was_re_raised and percentile(hand) > 3 else step


@functools.cache
def solved(seats):
    return lab.betting.preflop([2200] * seats, **STAKES[seats], tolerance=2 if seats > 3 else None)


def report_on(seats, count, habit=None):
    played = from_the_solution(solved(seats), [2200] * seats, count, habit, **STAKES[seats])
    return find_leaks(played, for_chips=True)


@pytest.mark.parametrize(
    ("seats", "count", "habit", "found"),
    [
        (2, 400, tight_in_the_big_blind, ("big blind", "facing a raise", "too tight")),
        *(
            pytest.param(6, 1800, *case, marks=pytest.mark.thorough)
            for case in [
                (tight_in_the_big_blind, ("big blind", "facing a raise", "too tight")),
                (loose_from_early_seats, ("early seats", "first in", "too loose")),
                (raises_and_folds, ("seats", "facing a re-raise", "too tight")),
            ]
        ),
    ],
)
def test_a_planted_leak_is_ranked_first(seats, count, habit, found):
    leak, *_ = report_on(seats, count, habit).leaks
    position, faced, fault = found
    assert leak.position.endswith(position)
    assert (leak.faced, leak.fault, leak.depth) == (faced, fault, "20 to 40 bb")


@pytest.mark.parametrize(
    ("seats", "count"), [(2, 400), pytest.param(6, 1800, marks=pytest.mark.thorough)]
)
def test_play_drawn_from_the_solution_has_no_leak(seats, count):
    report = report_on(seats, count)
    assert report.leaks == ()
    assert (report.decisions.verdict != "").all()
    common = report.stats[report.stats.chances > 100]
    assert len(common) >= 3
    assert (abs(common.player - common.solution) < 0.1).all()


def heads_up(plays, name="Ann"):
    """Each play is the hero's seat, their cards, and the moves."""
    texts = []
    for number, (hero, cards, moves) in enumerate(plays):
        names, deck = ([name, "Bo"], cards) if hero == 0 else (["Bo", name], f"2c 2d {cards}")
        texts.append(write(scripted([900] * 2, moves, deck, names=names), hero=hero, number=number))
    return read("\n\n".join(texts))


FOLDS_A_KING = (0, "Kc 9d", ["fold"])
FOLDS_RUBBISH = (0, "7c 2d", ["fold"])
WALK = (1, "As Ad", ["fold"])


def test_three_hands_are_no_leak_and_nor_is_a_rare_slip():
    few = find_leaks(heads_up([FOLDS_A_KING] * 4))
    assert (few.leaks, [slip.mistakes for slip in few.slips]) == ((), [4])
    assert few.summary.startswith("No leak found in 4 hands of Ann")
    assert find_leaks(heads_up([FOLDS_A_KING] * 5 + [FOLDS_RUBBISH] * 250)).leaks == ()


def test_a_leak_has_its_count_its_cost_its_worst_hands_and_its_grid():
    played = heads_up([FOLDS_A_KING] * 5 + [(0, "Ac Ad", ["fold"]), FOLDS_RUBBISH] + [WALK] * 3)
    [leak] = find_leaks(played).leaks
    king, aces = (played[place].review().loss_bb for place in (0, 5))
    assert (leak.mistakes, leak.decisions, leak.unit) == (6, 7, "bb per 100 hands")
    assert leak.cost == pytest.approx(100 * (5 * king + aces) / 10)
    assert (list(leak.worst.index), leak.wrong) == ([5, 0, 1, 2, 3], ("AA", "K9o"))
    assert repr(leak).startswith("Too tight in the small blind, first in, at up to 10 bb. 6 of 7")

    cells = {cell.name: cell for cell in lab.plots.leak.view(leak).cells}
    marks = [(cells[name].notes[0], cells[name].is_marked) for name in ("K9o", "72o", "QQ")]
    assert marks == [("f×5", True), ("f", False), ("", False)]
    assert leak.strategy.loc[["K9o", "72o"], "fold"].tolist() == [0, 1]

    [in_money] = find_leaks(played, payouts=PRIZES).leaks
    assert in_money.unit == "prize money"
    assert in_money.cost == pytest.approx((5 * king + aces) * 100 * 30 / 1800, rel=1e-3)


PRIZES = [65, 35]


def test_there_is_no_all_clear_for_what_was_not_judged():
    played = heads_up([FOLDS_RUBBISH] * 3)
    assert find_leaks(played, deepest=5).summary.startswith("Nothing was judged in 3 hands of Ann")
    deep = [hand_of([9000] * 2, ["fold"], cards) for cards in ("As Ad", "Ks Kd")]
    assert "though only 1 of 3 decisions" in find_leaks([played[0], *deep]).summary


def test_a_call_for_a_whole_stack_is_no_steal():
    assert find_leaks([hand_of([93, 1132], ["call"], "Ac Ad")]).stats.chances.steal == 0


def test_the_trackers_figures():
    plays = [
        FOLDS_A_KING,
        (0, "7c 2d", ["call", "call"]),
        (0, "Ac Kd", [200, 900, "fold"]),
        (1, "As Ad", [200, 900, "fold"]),
        (1, "7s 2s", [900, "fold"]),  # no chance to 3-bet
        (1, "7s 2s", ["call", "call"]),
        WALK,
    ]
    stats = find_leaks(heads_up(plays)).stats
    assert stats.chances.tolist() == [6, 6, 1, 3, 2, 1]
    assert stats.player.tolist() == pytest.approx([3 / 6, 2 / 6, 1, 1 / 3, 1 / 2, 1])
    assert stats.solution[["fold to a steal", "fold to a 3-bet"]].tolist() == [0.5, 0]


def test_the_page_is_one_file_in_which_a_name_stays_text(tmp_path):
    name = '<img src="x">$é'
    report = find_leaks(heads_up([FOLDS_A_KING] * 5, name))
    tags, attributes, text = set(), set(), []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, pairs):
            tags.add(tag)
            attributes.update(dict(pairs))

        def handle_data(self, data):
            text.append(data)

    path = report.to_html(tmp_path / "pupil.html")
    Reader().feed(path.read_text("utf-8"))
    assert not tags & {"img", "script", "link"}
    assert not attributes & {"src", "href"}
    assert text.count(f"1 leak in 5 hands of {name}") == 2  # the title and the heading
    assert {"VPIP", "f×5", "K♣9♦"} <= set(text)

    path.write_text("mine")
    with pytest.raises(lab.InputError, match="overwrite=True"):
        report.to_html(path)
    assert path.read_text() == "mine"
