"""Hypothesis strategies that several tests draw on."""

from hypothesis import strategies as st

payouts = st.lists(st.integers(1, 100), min_size=1, max_size=8).map(
    lambda prizes: sorted(prizes, reverse=True)
)
# The arguments of `pushfold.solve`, in whole chips.
spots = st.fixed_dictionaries(
    {
        "stacks": st.lists(st.integers(1, 40), min_size=2, max_size=3),
        "blinds": st.sampled_from([(2, 4), (0, 3), (5, 5)]),
        "ante": st.integers(0, 3),
        "bb_ante": st.sampled_from([0, 4]),
        "payouts": st.none() | payouts,
        "folded": st.lists(st.integers(4, 40), max_size=3),
    }
)
