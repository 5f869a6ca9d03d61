"""ICM for more than one table, against four things that share no code with it."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import pokerkit_lab as lab
from pokerkit_lab._core import runtime
from pokerkit_lab.game import harville
from pokerkit_lab.game.race import Race

from ..strategies import payouts

CASES = json.loads((Path(__file__).parents[1] / "cases/large_field_icm.json").read_text())
WITHIN = 1e-12  # of the pool, as `icm` promises


def reference_spot(players, paid):
    return 1000 + 500 * (37 * np.arange(players) % 101), 100_000 // np.arange(1, paid + 1)


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["players"]))
def test_the_reference_fields(case):
    stacks, prizes = reference_spot(case["players"], case["paid"])
    worth = lab.icm(stacks, prizes)
    assert_allclose(worth[case["seats"]], case["prize"], rtol=0, atol=WITHIN * prizes.sum())
    assert worth.sum() == pytest.approx(prizes.sum(), rel=WITHIN)


any_stacks = st.lists(st.floats(-25, 25).map(np.exp) | st.just(1.0), min_size=1, max_size=10)


@given(any_stacks, payouts, st.data())
def test_up_to_ten_players_get_what_the_recursion_gives(stacks, prizes, data):
    """Some are at the table, and the rest are folded into the prizes."""
    seats = data.draw(st.integers(1, len(stacks)))
    stacks = np.array(stacks)
    prizes = np.append(prizes, np.zeros(10))[: len(stacks)]
    worth = Race(stacks[:seats], stacks[seats:], prizes).prizes_of_survivors(stacks[None, :seats])
    truth = harville.prizes_of_survivors(stacks[None], prizes)[:, :seats]
    assert_allclose(worth, truth, rtol=0, atol=WITHIN * prizes.sum())


@pytest.mark.twin
def test_a_table_is_priced_however_its_chips_move():
    field, prizes = np.array([5.0, 40]), np.array([50.0, 25, 15, 10, 0])
    tables = np.array([[10, 10, 10], [30, 0, 0], [30 - 3e-11, 1e-11, 2e-11]])
    truth = harville.prizes_of_survivors(np.hstack([tables, [field] * 3]), prizes)[:, :3]
    worth = Race(tables[0], field, prizes).prizes_of_survivors(tables)
    assert_allclose(worth, truth, rtol=0, atol=WITHIN * prizes.sum())


@pytest.mark.parametrize("field", range(1, 5))
@pytest.mark.parametrize("short", [1, 0.03, 1e-9])
def test_a_full_table_on_the_bubble_of_a_satellite(field, short):
    """Many clocks ring together and the prizes drop at once, which tries the panels hardest."""
    stacks, others = np.ones(10), np.ones(field)
    tables = np.where(np.arange(10) < np.arange(1, 11)[:, None], 1.0, short)
    tables *= 10 / tables.sum(axis=1, keepdims=True)
    for paid in range(1, 10 + field):
        prizes = np.where(np.arange(10 + field) < paid, 1.0, 0.0)
        truth = harville.prizes_of_survivors(np.hstack([tables, [others] * 10]), prizes)[:, :10]
        worth = Race(stacks, others, prizes).prizes_of_survivors(tables)
        assert_allclose(worth, truth, rtol=0, atol=WITHIN * prizes.sum())


def two_sizes(bigs, big, smalls, small, prizes):
    """A big stack's prize. With two sizes, the recursion needs only to count those placed."""

    @cache
    def won_by_the_bigs(bigs_placed, smalls_placed):
        place = bigs_placed + smalls_placed
        if place == len(prizes) or bigs_placed == bigs:
            return 0
        big_chips = big * (bigs - bigs_placed)
        chance = big_chips / (big_chips + small * (smalls - smalls_placed))
        won = chance * (prizes[place] + won_by_the_bigs(bigs_placed + 1, smalls_placed))
        if smalls_placed < smalls:
            won += (1 - chance) * won_by_the_bigs(bigs_placed, smalls_placed + 1)
        return won

    return won_by_the_bigs(0, 0) / bigs


@pytest.mark.parametrize("big", [1.1, 3, 1e7])
@pytest.mark.parametrize(
    "prizes", [[1] * 99, [1] * 249, list(range(250, 0, -1))], ids=["seats", "bubble", "all paid"]
)
def test_hundreds_of_players_with_two_sizes_of_stack(big, prizes):
    truth = two_sizes(100, big, 150, 1, prizes)
    worth = lab.icm([big] * 100 + [1] * 150, prizes)
    assert_allclose(worth[:100], truth, rtol=0, atol=WITHIN * prizes[0])
    assert worth.sum() == pytest.approx(sum(prizes), rel=WITHIN)


def test_a_simulation_that_draws_each_place_in_turn():
    stacks, prizes = reference_spot(45, 7)
    rng = np.random.default_rng(0)
    each = np.arange(40_000)
    unplaced = np.tile(stacks, (len(each), 1))  # [tournament, player]
    won = np.zeros(unplaced.shape)
    for prize in prizes:
        running = unplaced.cumsum(axis=1)
        chip = rng.integers(running[:, -1])
        holder = (running <= chip[:, None]).sum(axis=1)
        won[each, holder] = prize
        unplaced[each, holder] = 0
    stderr = won.std(axis=0) / np.sqrt(len(each))
    assert (abs(won.mean(axis=0) - lab.icm(stacks, prizes)) < 4 * stderr).all()


def test_empty_stacks_share_the_last_places_of_a_large_field():
    worth = lab.icm([0, 0] + [5] * 12 + [0], range(14, 0, -1))
    assert_allclose(worth, [1, 1] + [8.5] * 12 + [1])


def test_equal_prizes_for_all_are_exact():
    assert lab.icm(range(1, 31), [7] * 30).tolist() == [7] * 30


def test_it_reports_progress_and_does_not_depend_on_the_cores(monkeypatch):
    spot = reference_spot(1000, 150)
    shares = []
    token = runtime.listener.set(lambda _label, share: shares.append(share))
    try:
        on_every_core = lab.icm(*spot)
    finally:
        runtime.listener.reset(token)
    assert len(shares) > 5
    assert shares[-1] == 1
    monkeypatch.setattr(runtime, "worker_count", lambda _: 1)
    assert lab.icm(*spot).tolist() == on_every_core.tolist()
