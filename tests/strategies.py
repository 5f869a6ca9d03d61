"""Hypothesis strategies that several tests draw on."""

from hypothesis import assume
from hypothesis import strategies as st

payouts = st.lists(st.integers(1, 100), min_size=1, max_size=8).map(
    lambda prizes: sorted(prizes, reverse=True)
)
# The arguments of `pushfold.solve`, in whole chips.
_tables = st.fixed_dictionaries(
    {
        "stacks": st.lists(st.integers(1, 40), min_size=2, max_size=3),
        "blinds": st.sampled_from([(2, 4), (0, 3), (5, 5)]),
        "ante": st.integers(0, 3),
        "bb_ante": st.sampled_from([0, 4]),
        "payouts": st.none() | payouts,
        "folded": st.lists(st.integers(4, 40), max_size=3),
    }
)


def _with_prizes_for(players, spot):
    """The spot less any prizes that have been paid, so long as something is at stake."""
    if spot["payouts"] is None:
        return spot
    prizes = spot["payouts"][:players]
    assume(len(prizes) < players or prizes[0] > prizes[-1])
    return spot | {"payouts": prizes}


spots = _tables.map(lambda spot: _with_prizes_for(len(spot["stacks"] + spot["folded"]), spot))


@st.composite
def tournaments(draw):
    """The same, with prizes, bounties and perhaps a field."""
    spot = draw(_tables)
    seats = len(spot["stacks"]) + len(spot["folded"])
    field = draw(st.lists(st.integers(1, 40), max_size=7 - seats))
    spot = spot | {
        "payouts": draw(payouts),
        "field": field,
        "bounties": draw(st.lists(st.integers(0, 30), min_size=seats, max_size=seats)),
        "progressive": draw(st.sampled_from([0, 0.3, 1])),
        "field_bounties": draw(st.integers(0, 60)) if field else 0,
        "rank_after_ante": draw(st.booleans()),
    }
    return _with_prizes_for(seats + len(field), spot)
