from math import comb

import numpy as np
import pytest

import pokerkit_lab as lab
from pokerkit_lab import boards, plots


def test_the_flops_and_their_textures():
    flops = lab.flops().set_index("flop")
    assert (len(flops), flops.weight.sum()) == (1755, 22100)
    by_pairing = flops.groupby("pairing", observed=True).weight.sum()
    assert by_pairing.tolist() == [comb(13, 3) * 64, 13 * 6 * 48, 52]
    assert flops.weight[flops.high_card == "A"].sum() == 22100 - comb(48, 3)
    # 64 sets of three ranks fit a straight, and each comes in 64 sets of suits.
    assert flops.weight[flops.connectedness == "connected"].sum() == 64 * 64
    examples = {
        "As4h2d": "connected",
        "9s8h2d": "semi-connected",
        "Ks7h2d": "disconnected",
        "AsKh7d": "disconnected",
        "8s8h7s": "semi-connected",
    }
    assert flops.connectedness[list(examples)].to_dict() == examples


@pytest.mark.parametrize(
    ("ranges", "rows"), [(["22+,AK:0.5,76s", "15%"], 1755), (["AhKh,QQ", "Ah*:0.5,JJ"], 22100)]
)
def test_the_flops_average_to_the_preflop_equity(ranges, rows):
    report = boards.report(ranges)
    assert (len(report), report.probability.sum()) == (rows, pytest.approx(1, abs=1e-12))
    means = report.probability @ report[["first equity", "second equity"]].fillna(0)
    assert means.tolist() == pytest.approx(lab.equity(ranges).equity, abs=1e-9)
    for flop, row in report[report.probability > 0].sample(8, random_state=1).iterrows():
        on_the_flop = lab.equity(ranges, board=flop)
        assert row["first equity"] == pytest.approx(on_the_flop.equity[0], abs=1e-12)
        for name, share in lab.breakdown(ranges[1], board=flop).table.share.items():
            assert row[f"second {name}"] == pytest.approx(share)


def test_some_flops():
    ranges = {"Hero": "AA", "Villain": "KK,AKs"}
    report = boards.report(ranges, flops=["2h Kd 7c", "AcAdAh"])
    assert list(report.index) == ["Kd7c2h", "AhAdAc"]
    hands = list(ranges.values())
    on_the_board = lab.equity(hands, board="Kd7c2h").deals / lab.equity(hands).deals
    assert report.probability.tolist() == pytest.approx([on_the_board / 10, 0])
    assert np.isnan(report["Hero equity"]["AhAdAc"])
    monotone = lab.flops().query("suits == 'monotone'")
    chance_of_monotone = boards.report(["random"] * 2, flops=monotone).probability.sum()
    assert chance_of_monotone == pytest.approx(1144 / 22100)
    assert len(boards.report(["AhKh", "QQ"], flops=monotone.head(2))) == 8
    assert "Hero equity" in plots.by_texture(report, "Hero equity").get_xlabel()


def test_hit_rates_match_closed_forms():
    flops = comb(50, 3)
    pair = boards.hit_rates("55")
    suited = boards.hit_rates("9h8h")
    offsuit = boards.hit_rates("AKo")
    trips_on_the_board = 12 * 4 / flops
    third_card = pair["set"] + pair["four of a kind"] + pair["full house"] - trips_on_the_board
    assert third_card == pytest.approx(1 - comb(48, 3) / flops)
    assert round(third_card, 4) == 0.1176
    assert suited["flush"] + suited["straight flush"] == pytest.approx(comb(11, 3) / flops)
    assert suited["flush draw"] == pytest.approx(comb(11, 2) * 39 / flops)
    assert suited["straight"] + suited["straight flush"] == pytest.approx(4 * 64 / flops)
    assert offsuit["two pair"] == pytest.approx(3 * 3 * 44 / flops)
    assert offsuit["trips"] == pytest.approx(2 * 3 * 44 / flops)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ranges": ["AA"] * 3}, "two ranges"),
        ({"ranges": ["AA", "AZ"]}, r"^ranges\[1\]: "),
        ({"ranges": {"Hero": "AA", "Villain": "AZ"}}, r"^ranges\['Villain'\]: "),
        ({"flops": "AhKd2c"}, "a list"),
        ({"flops": ["AhKd"]}, "three cards"),
        ({"flops": []}, "empty"),
        ({"executor": 4}, "Executor"),
    ],
)
def test_bad_reports(options, cause):
    with pytest.raises(lab.InputError, match=cause):
        boards.report(**{"ranges": ["AA", "KK"], **options})
