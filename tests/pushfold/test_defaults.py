"""What is left unsaid is asked for, or taken at its usual value: never as another spot."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab import cli, plots, pushfold, widgets
from pokerkit_lab.pushfold import charts

LOBBY = [round(5000 / place**0.8) for place in range(1, 91)]
CALLS = {
    "solve": lambda **options: pushfold.solve([8, 8], **options).gain,
    "score": lambda **options: (
        pushfold.score([8, 8], {"SB": "50%", "BB vs SB": "9%"}, **options).gain
    ),
    "chart": lambda **options: pushfold.chart(depths=[8], **options).solutions[8].gain,
    "big_blind_worth": lambda **options: pushfold.big_blind_worth([8, 8], **options),
    "bubble_factors": lambda **options: pushfold.bubble_factors([8, 8], **options),
    "risk_premiums": lambda **options: pushfold.risk_premiums([8, 8], **options),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_forgotten_field_is_refused_and_two_numbers_cure_it(call):
    with pytest.raises(lab.InputError, match=r"90 prizes and only 2 players\. Give players_left"):
        call(payouts=LOBBY)
    field = pushfold.plausible_field(95, 2000, known=[8, 8, 3])
    guessed = call(payouts=LOBBY, field=[3], players_left=95, chips_in_play=2000)
    assert_allclose(guessed, call(payouts=LOBBY, field=[3, *field]), rtol=0)
    assert_allclose(call(payouts=LOBBY, players_left=2), call(payouts=LOBBY[:2]), rtol=0)


def test_icm_is_given_every_stack_and_needs_no_count():
    assert lab.icm([1, 1], LOBBY).tolist() == [(LOBBY[0] + LOBBY[1]) / 2] * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"payouts": [5], "players_left": 9}, "give chips_in_play too"),
        ({"payouts": [5], "players_left": 1}, "2 players are known"),
        ({"payouts": [5], "chips_in_play": 90}, "needs players_left"),
        ({"payouts": [5], "players_left": 2, "chips_in_play": 90}, "add up to 16"),
        ({"field": [20]}, "matters only for its prizes"),
        ({"players_left": 9, "chips_in_play": 90}, "matters only for its prizes"),
        ({"payouts": [5], "field": [20_000, 30_000]}, "field seems to be in chips"),
        ({"payouts": [5], "field": "$20000 $30000"}, "field seems to be in chips"),
        ({"payouts": [5], "players_left": 90, "chips_in_play": 2e6}, "seems to be in chips"),
        ({"payouts": "65% 35%", "bounties": [5, 5]}, "in per cent and the bounties in money"),
        ({"payouts": "65% 35%", "bounties": "$5 $5"}, r"in per cent and the bounties in \$"),
        ({"payouts": "€65 €35", "bounties": "$5 $5"}, r"in € and the bounties in \$"),
        ({"payouts": [65, 35], "bounties": "$90 $90"}, "prizes are in per cent"),
        ({"payouts": [0.65, 0.35], "bounties": [5, 5]}, "prizes are in per cent"),
        ({"payouts": [530, 530]}, "nothing is at stake: everyone left wins 530"),
        ({"payouts": [530] * 9, "players_left": 9, "chips_in_play": 90}, "nothing is at stake"),
        ({"payouts": [5], "rake": 0.05}, "give only one"),
        ({"rake": 5}, "rake must be a number from 0 to 0.5"),
        ({"rake_cap": 3}, "needs a rake"),
    ],
)
def test_a_spot_that_the_user_cannot_have_meant(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        pushfold.solve([8, 8], **options)


def test_a_tiny_stack_elsewhere_is_taken_once_its_unit_is_plain():
    spot = {"stacks": [2000, 3000], "blinds": (50, 100), "payouts": [1, 1]}
    with pytest.raises(lab.InputError, match=r"would average 0\.25 bb"):
        pushfold.solve(**spot, field=[25])
    ways = [{"field": "25 chips"}, {"field": "0.25bb"}, {"field": [25], "chips_in_play": 5025}]
    for way in ways:
        assert "averaging 25 chips" in pushfold.solve(**spot, **way).spot


def test_stacks_in_big_blinds_become_chips():
    solved = pushfold.solve("12bb 20bb", folded=widgets.read_numbers("3 BB"), blinds=(50, 100))
    assert solved.stacks.tolist() == [1200, 2000, 300]


@pytest.mark.parametrize("stacks", [[1500, 1000, 500], [300, 300, 300], "900 chips, 600 chips"])
def test_stacks_in_chips_need_their_blinds(stacks):
    with pytest.raises(lab.InputError, match="seem to be in chips, and the big blind is 1"):
        pushfold.solve(stacks)
    assert "give the blinds in chips too" in widgets.full_table_explorer(stacks=stacks).error


def test_bare_stacks_in_big_blinds_are_not_taken_for_chips():
    with pytest.raises(lab.InputError, match="less than the big blind of 100"):
        pushfold.solve([12, 8, 120], blinds=(50, 100))
    with pytest.raises(lab.InputError, match="less than the big blind of 100"):
        pushfold.solve("60% 40%", blinds=(50, 100))
    assert "write their unit" in widgets.three_handed_explorer(stacks="40 30 25").error


@pytest.mark.parametrize(
    ("stacks", "blinds", "chips"),
    [
        ("400bb 300bb", (0.5, 1), [400, 300]),
        ([400, 400], (0.5, 1), [400, 400]),
        ("$400 $300", (0.5, 1), [400, 300]),
        ([10, 5000], (0.5, 1), [10, 5000]),
        ("80 chips, 60 chips", (50, 100), [80, 60]),
        ([120, 80], (50, 100), [120, 80]),
    ],
)
def test_unusual_stacks_are_taken_if_their_unit_is_plain(stacks, blinds, chips):
    assert pushfold.solve(stacks, blinds=blinds).stacks.tolist() == chips


@pytest.mark.parametrize(("depth", "blinds"), [(400, (0.5, 1)), (0.75, (50, 100))])
def test_a_charts_depths_are_in_big_blinds_however_unusual(depth, blinds):
    solved = pushfold.chart(players=3, depths=[depth], blinds=blinds).solutions[depth]
    assert solved.stacks.tolist() == [depth * blinds[1]] * 3


def test_equal_prizes_leave_the_bounties_at_stake():
    spot = {"stacks": [8, 8], "folded": [8], "bounties": [5, 5, 5]}
    assert_allclose(*(pushfold.solve(**spot, payouts=each).gain for each in ([9] * 3, [0])))


def test_each_player_in_the_field_has_the_tables_mean_bounty():
    spot = {"stacks": [6, 12], "payouts": [100], "bounties": [4, 10], "field": [9] * 30}
    assert pushfold.solve(**spot).gain.equals(pushfold.solve(**spot, field_bounties=210).gain)


def test_a_big_blinds_worth_leaves_out_the_money_that_is_safe():
    assert pushfold.big_blind_worth([10, 20, 30], payouts=[1090, 1030, 1000]) == pytest.approx(2)


@pytest.mark.parametrize(("cap", "taken"), [(None, 1.05), (0.6, 0.6)])
def test_the_rake_comes_from_the_called_pot(cap, taken):
    """The shover's last 5 are returned, and a dead blind is in the pot of 21."""
    spot = {"stacks": [15, 30, 10], "blinds": (1, 1), "locked": {"BTN": "random", "SB vs BTN": ""}}
    raked = pushfold.solve(**spot, rake=0.05, rake_cap=cap)
    free = pushfold.solve(**spot)
    equity = lab.equity(["random", "random"]).by_hand(0).equity
    lost = (free.gain - raked.gain)["BB vs BTN"]
    assert_allclose(lost, taken * equity[lost.index], rtol=1e-6)
    assert raked.ev.sum() == pytest.approx(-taken * raked.share["BB vs BTN"])


def test_a_full_table_is_raked_at_its_showdowns_alone():
    names = pushfold.solve([8] * 4, tolerance=0.1).strategy.columns
    steals = dict.fromkeys(names, "") | {"CO": "random"}
    scored = [
        pushfold.score([8] * 4, strategy, rake=0.05, tolerance=0.1)
        for strategy in (steals, steals | {"BB vs CO": "random"})
    ]
    assert [each.ev.sum() for each in scored] == pytest.approx([0, -0.05 * 16.5], abs=1e-9)


def test_a_deep_answer_says_in_each_headline_that_nobody_may_raise():
    def headlines(stacks):
        solved = pushfold.solve(stacks)
        chart = pushfold.chart(depths=[5, min(stacks)])
        return [
            repr(solved).splitlines()[0],
            solved._repr_html_()[:100],
            plots.decision(solved, "SB").get_title(),
            plots.decision(solved, "BB vs SB", show="gain").get_title(),
            plots.solution(solved)[0].figure.get_suptitle(),
            plots.chart(chart, "SB").get_title(),
            repr(chart).splitlines()[0],
            widgets.push_fold_explorer(stack=min(stacks)).result,
            widgets.full_table_explorer(stacks=stacks, bb_ante=0).result,
        ]

    for stacks, is_deep in (([40, 40], True), ([20, 90], False)):
        said = ["only if nobody may raise" in " ".join(line.split()) for line in headlines(stacks)]
        assert said == [is_deep] * 9


@pytest.mark.parametrize(
    "options",
    [
        {"players": 9, "depths": np.linspace(1, 20, 200), "tolerance": 2e-5},
        {"players": 3, "depths": np.linspace(1, 20, 2000), "solver": "accurate-solver"},
    ],
)
def test_a_charts_limit_is_for_all_its_depths(options, monkeypatch):
    monkeypatch.setattr(charts, "solve", lambda *_, **__: pytest.fail("it began to solve"))
    with pytest.raises(lab.InputError, match=r"a chart of [\d,]+ depths would take \d+ days"):
        pushfold.chart(**options)


def test_the_command_asks_for_the_same_facts(capsys):
    def run(flags):
        status = cli.main(["chart", "--from", "8", "--to", "8", "--json", *flags.split()])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)["max_stack"]

    lobby = "--payouts 1st 900 2nd-90th 100"
    assert "Give --players-left and --chips-in-play" in run(lobby)
    totals = {"payouts": [900] + [100] * 89, "players_left": 95, "chips_in_play": 2500}
    chart = pushfold.chart(depths=[8], **totals)
    assert run(f"{lobby} --players-left 95 --chips-in-play 2,500") == chart.max_stack.to_dict()
    assert "in per cent" in run("--payouts 65% 35% --bounties $5 $5")
    assert "only for its prizes" in run("--field 20 30")
    assert "nothing is at stake" in run("--payouts 5 5")
    assert run("--rake 5%") == pushfold.chart(depths=[8], rake=0.05).max_stack.to_dict()


@pytest.mark.parametrize("explorer", [widgets.three_handed_explorer, widgets.full_table_explorer])
def test_the_explorers_ask_for_them_in_their_own_words(explorer):
    def opened(**keywords):
        return explorer(stacks="8bb 8bb", small_blind=50, big_blind=100, **keywords)

    assert "Give “Players left” and “Chips in play”" in opened(payouts=LOBBY).error
    assert opened(payouts=LOBBY, players_left=2).result == opened(payouts=LOBBY[:2]).result
    assert "in per cent" in opened(payouts="65% 35%", bounties="5 5").error
    assert "give “Prizes” too" in opened(payouts="", players_left=9, chips_in_play=9000).error
    assert "nothing is at stake" in opened(payouts="5 5").error
    field = {"payouts": "90", "bounties": "4 6", "players_left": 12, "chips_in_play": 9600}
    assert opened(**field).result == opened(**field, field_bounties=50).result
