"""The realisation model: its bookkeeping, its error on held-out solves, and its limits."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pokerkit_lab as lab
from pokerkit_lab import cli
from pokerkit_lab._core import store
from pokerkit_lab.betting import realisation
from pokerkit_lab.betting.transfers import HAND_ERROR, matchup, transfers
from pokerkit_lab.build import flop_solves, flop_spots
from pokerkit_lab.cards import COMBO_MASKS, HAND_NAMES, HAND_OF, mean_by_hand

TARGET = 0.015  # of the pot, for a whole range
FULL_SOLVES_AGREE = 0.005  # with the sampled ones, on average
HANDS_ERROR = 0.035  # of the pot, as a root mean square

DEFENCE = "99-22,AJs-A2s,K2s+,Q5s+,J7s+,T7s+,96s+,86s+,75s+,64s+,54s,AJo-A4o,K8o+,Q9o+,J9o+,T9o,98o"
OPEN = "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,87s,76s,65s,54s,A5o+,K9o+,QTo+,JTo"
UNEVEN = ["22+, AhKh, AhQh, Ah2h:0.3, KsQd, 76s:0.5", "A2+, KhJh, 7h6h, 99:0.2"]
FAR_OUT = [["22+", "random"], ["72o, 82o, 83o", "40%"], ["QQ+, AK", "QQ+, AK"], ["5%", "70%"]]


def hand_weights(texts):
    return np.array([mean_by_hand(lab.Range(text).weights) for text in texts])


@pytest.mark.parametrize("stack", [0.5, 22, 110])
@pytest.mark.parametrize("ranges", [[DEFENCE, OPEN], UNEVEN, *FAR_OUT])
def test_the_hands_of_both_players_share_the_pot(ranges, stack):
    r = realisation(ranges, pot=5.5, stack=stack)
    assert r.ev.sum() == pytest.approx(5.5, abs=1e-12)
    for player in (0, 1):
        hands = r.by_hand(player)
        assert hands.weight @ hands.ev == pytest.approx(r.ev[player], abs=1e-12)
        assert_allclose(hands.realisation * hands.equity * 5.5, hands.ev, atol=1e-12)


def test_a_hands_value_is_its_equity_and_the_transfers_of_every_deal():
    first, second = (lab.Range(text).weights for text in UNEVEN)
    deals = np.outer(first, second) * ((COMBO_MASKS[:, None] & COMBO_MASKS) == 0)
    paid = transfers(4, hand_weights(UNEVEN))[:, HAND_OF]
    gains = paid[0][:, None] - paid[1]
    equities = lab.equity(UNEVEN).by_hand(0).equity
    for hand, ev in realisation(UNEVEN, pot=10, stack=40).by_hand(0).ev.items():
        combos = HAND_NAMES.index(hand) == HAND_OF
        gain = np.average(gains[combos], weights=deals[combos])
        assert ev == pytest.approx(10 * (equities[hand] + gain))


@pytest.mark.parametrize("ranges", [["AA", "random"], ["AhKh", "QsQd"], UNEVEN])
def test_with_no_chips_behind_it_is_equity(ranges):
    r = realisation(ranges, pot=7, stack=0)
    assert_allclose(r.ev, 7 * lab.equity(ranges).equity)
    assert_allclose(r.by_hand(1).realisation, 1)
    assert r.error == 0


@pytest.mark.parametrize("ratio", [0.01, 0.3, 1, 5, 20])
@pytest.mark.parametrize("ranges", FAR_OUT)
def test_no_hand_gets_less_than_folding_or_more_than_the_table_holds(ranges, ratio):
    for order in (ranges, ranges[::-1]):
        r = realisation(order, pot=1, stack=ratio)
        for player in (0, 1):
            assert r.by_hand(player).ev.between(-1e-9, 1 + ratio).all()


def test_transfers_keep_to_those_bounds_for_any_ranges_and_for_hands_outside_them():
    rng = np.random.default_rng(0)
    for _ in range(500):
        ranges = 1.0 * (rng.random((2, 169)) < 10 ** rng.uniform(-2.3, 0, (2, 1)))
        ranges[[0, 1], rng.integers(169, size=2)] = 1
        ratio = 10 ** rng.uniform(-2, 1.3)
        meets, _, equity = matchup(ranges)
        paid = transfers(ratio, ranges)
        values = equity + paid - np.einsum("pij,pj->pi", meets, paid[::-1])
        assert values.min() > -1e-6
        assert values.max() < 1 + ratio + 1e-6


def test_it_agrees_with_another_solver():
    """By b-inary's postflop-solver, on 20 stratified flops with our sizes, to 2% of the pot."""
    equity, share, stderr = 0.4499, 0.3649, 0.0045
    r = realisation([DEFENCE, OPEN], pot=5.5, stack=22)
    assert r.equity[0] == pytest.approx(equity, abs=5e-5)
    assert r.ev[0] / 5.5 == pytest.approx(share, abs=TARGET + 2 * stderr)


def solves_where(**wanted):
    table = store.load("flop_solves")
    chosen = np.all([table[name] == value for name, value in wanted.items()], axis=0)
    return {name: array[chosen].astype(float) for name, array in table.items()}


def held_out(test, player):
    """The public answer for a test's hands, and what they got in its solves, as [solve, hand]."""
    solves = solves_where(test=test, is_full=False)
    ranges = [lab.Range(own[HAND_OF]) for own in solves["ranges"][0]]
    hands = realisation(ranges, pot=1, stack=solves["ratio"][0]).by_hand(player)
    held = [HAND_NAMES.index(hand) for hand in hands.index]
    chance, equity, gain = (solves[name][:, player, held] for name in ("chance", "equity", "gain"))
    errors = (hands.ev - hands.equity).to_numpy() - gain
    return errors, equity - hands.equity.to_numpy(), chance * hands.weight.to_numpy()


def without_luck(errors, luck):
    """Take out what a flop's effect on equity explains. That effect has a mean of 0."""
    slope, _ = np.polyfit(luck.ravel(), errors.ravel(), 1)
    return errors - slope * luck


def root_mean_square(values):
    return np.sqrt(np.mean(np.square(values)))


def test_the_stated_error_is_that_on_the_held_out_solves_and_meets_the_target():
    misses = []
    for test in range(len(flop_spots.TESTS)):
        errors, luck, weights = held_out(test, player=0)
        by_flop = [np.average(each, axis=1, weights=weights) for each in (errors, luck)]
        misses.append(np.average(without_luck(*by_flop), weights=weights.sum(axis=1)))
    stated = realisation([DEFENCE, OPEN], pot=1, stack=4).error
    assert root_mean_square(misses) < TARGET
    assert stated == pytest.approx(root_mean_square(misses), rel=0.2)


def test_single_hands_are_close_on_the_held_out_solves():
    """Odd and even solves are independent, so their noise drops out of a product."""
    squares = []
    for test, player in np.ndindex(len(flop_spots.TESTS), 2):
        errors, luck, weights = held_out(test, player)
        errors = without_luck(errors, luck)
        odd, even = (np.average(errors[half::2], 0, weights[half::2]) for half in (0, 1))
        squares.append(np.average(odd * even, weights=weights.sum(axis=0)))
    assert np.mean(squares) < HANDS_ERROR**2
    assert np.sqrt(np.mean(squares)) == pytest.approx(HAND_ERROR, abs=0.005)


def test_no_held_out_range_or_flop_is_fitted_to():
    spots = list(map(flop_spots.spot, range(flop_spots.SPOTS)))
    stored = solves_where(is_full=False)
    assert_array_equal(stored["test"], [spot.test for spot in spots])
    assert_array_equal(stored["ratio"], [spot.ratio for spot in spots])
    assert_allclose(stored["ranges"], [spot.ranges for spot in spots], atol=1e-6)
    seen = {True: set(), False: set()}
    for spot in spots:
        seen[spot.test == flop_spots.FITTED] |= {spot.flop, *map(tuple, spot.ranges)}
    assert seen[True].isdisjoint(seen[False])


def first_players_gain(solves):
    weights = solves["ranges"][0, 0] * lab.cards.HAND_SIZES * solves["chance"][0, 0]
    return np.average(solves["gain"][0, 0], weights=weights)


def test_a_sample_of_the_runouts_gives_what_all_of_them_do():
    full, sampled = (
        [
            first_players_gain(solves_where(spot=spot, is_full=is_full))
            for spot in flop_spots.IN_FULL
        ]
        for is_full in (True, False)
    )
    differences = np.subtract(full, sampled)
    assert abs(differences.mean()) < FULL_SOLVES_AGREE
    assert root_mean_square(differences) < TARGET


def test_a_summary_is_what_the_public_solver_finds(monkeypatch):
    texts, flop = ["AKs, 99, 76s", "QQ, AJs, T9s"], "Qs9s4s"
    spot = flop_spots.FlopSpot(hand_weights(texts), 1.0, flop, flop_spots.FITTED)
    monkeypatch.setattr(flop_spots, "spot", lambda number: spot)
    summary = flop_solves.solve((0, True))
    sizes = {"bets": flop_solves.BETS, "raises": flop_solves.RAISES}
    solved = lab.betting.postflop(texts, board=flop, pot=1, stack=1, tolerance=0.05, **sizes)
    for player, hand in [(0, "AKs"), (0, "99"), (1, "QQ"), (1, "T9s")]:
        combos = solved.by_combo(player)
        combos = combos[combos.index.isin(lab.equity([hand, "random"]).by_combo(0).index)]
        equity, ev = np.average(combos[["equity", "ev"]], axis=0, weights=combos.weight)
        stored = [summary[name][player, HAND_NAMES.index(hand)] for name in ("equity", "gain")]
        assert_allclose(stored, [equity, ev - equity], atol=0.002)


def test_the_tables_rebuild_to_what_is_stored(monkeypatch):
    monkeypatch.setattr(flop_spots, "SPOTS", 0)  # so that a difference fails at once
    monkeypatch.setattr(flop_spots, "IN_FULL", [])
    assert cli.main(["build", "flop_solves", "realisation", "--check"]) == 0


def test_stored_solves_that_no_longer_hold_are_all_solved_again(monkeypatch):
    monkeypatch.setattr(flop_solves, "BETS", {})
    monkeypatch.setattr(flop_spots, "SPOTS", 1)
    monkeypatch.setattr(flop_spots, "IN_FULL", [])
    table = lab.build.compute("flop_solves", workers=1)
    assert table.keys() == store.load("flop_solves").keys()
    assert_array_equal(table["gain"], np.zeros((1, 2, 169)))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"stack": 111}, "stack is 20.1818 times the pot.* only up to 20"),
        ({"stack": -1}, "stack must be a number"),
        ({"pot": 0}, "pot must be a number above 0"),
        ({"ranges": ["AA", "random"]}, r"ranges\[0\] is as narrow as 6 combos.*by_hand"),
        ({"ranges": [OPEN, "KK, QQ-22:0.01, A2+:0.01"]}, r"ranges\[1\] is as narrow as"),
        ({"ranges": ["72o, 82o, 83o", "TT+"]}, r"ranges\[1\] has 8\d.\d% equity"),
        ({"ranges": [OPEN]}, "ranges must be a list of two ranges"),
        ({"ranges": [OPEN, ""]}, r"ranges\[1\] is empty"),
    ],
)
def test_what_it_cannot_answer_is_refused_with_the_cause(changes, message):
    with pytest.raises(lab.InputError, match=message):
        realisation(**{"ranges": [DEFENCE, OPEN], "pot": 5.5, "stack": 22} | changes)


def test_the_deepest_ratio_is_allowed_whatever_the_rounding():
    assert 9.4 / 0.47 > 20
    deepest = realisation([DEFENCE, OPEN], pot=1, stack=20)
    assert_allclose(realisation([DEFENCE, OPEN], pot=0.47, stack=9.4).ev, 0.47 * deepest.ev)


def test_it_shows_the_spot_the_values_and_the_error():
    spot = "OOP has the top 40% and IP has the top 20%. The pot is 5.5 on the flop, with 22 behind."
    r = realisation(["40%", "20%"], pot=5.5, stack=22)
    for shown in (repr(r), r._repr_html_()):
        assert spot in shown
        assert f"{r.ev[0]:.2f}" in shown
        assert f"typically off by {r.error:.2g} chips" in shown
    assert "exact" in repr(realisation(["AA", "KK"], pot=1, stack=0))
