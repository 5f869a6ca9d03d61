"""What solving or scoring a match gives."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._core import runtime
from .._core.archive import Saveable
from .._core.arrays import Floats
from .._core.checks import one_of, whole_number
from .._views import Grid, words
from .._views.columns import Quantity, describe
from .._views.depth_grids import depth_grid, depths_played
from .._views.table import ShownAsTable
from ..cards import HAND_NAMES, HAND_OF, HAND_SIZES
from ..errors import InputError
from ..game.push_fold import FOLD
from ..ranges import Range
from . import simulation
from .chain import total_reward
from .optimisers import Trace, policy_iteration
from .process import DecisionProcess
from .states import BB, SB, WE_FOLD, read_seat, state_of
from .strategies import MatchStrategy, ranges_of

_OPTIMAL = 1e-10  # the Bellman residual that counts as none
_STACK = Quantity(name="Our stack", unit="chips")


@dataclass(frozen=True, eq=False, repr=False)
class Match(ShownAsTable, Saveable):
    """A strategy for a whole match, and what it is worth.

    The tables (`win`, `hands`, `gives_up`, `share`, `strategy` and `gain`) cover every stack, and
    are computed when asked for.

    Attributes
    ----------
    stack
        Our chips at the start.
    chance
        Of winning from the start, with the seats drawn by lot.
    residual
        The most that perfect play of one hand would add to `win` anywhere: 0 at the optimum.
    converged
        Whether the residual is under 1e-10.
    trace
        The sum of `win`, by how many strategies the optimiser had tried.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> m = lab.husng.solve(75)
    >>> m.win.loc[75].round(3).to_dict(), m.converged
    ({'SB': 0.614, 'BB': 0.612}, True)
    """

    stack: float
    chance: float
    residual: float
    converged: bool
    trace: pd.Series
    _process: DecisionProcess = field(kw_only=True)
    _strategy: MatchStrategy = field(kw_only=True)
    _win: Floats = field(kw_only=True)  # [state]

    @cached_property
    def spot(self) -> str:
        """The stacks, blinds, ante and opponent in words, as a figure's subtitle gives them."""
        states = self._process.states
        stacks = map(words.chips, (self.stack, states.chips(states.total - states.start)))
        posts = words.posts(states.blinds, states.ante, stacks=" chips against ".join(stacks))
        return words.sentences(
            f"A heads-up match with {posts}",
            self._opponent_words(),
            "" if self.converged or self._is_self_play else self._our_words(),
            "" if self._process.ties else "A coin decides a split pot",
        )

    @cached_property
    def win(self) -> pd.DataFrame:
        """Our chance of winning the match. Rows: our stack. Columns: "SB", "BB"."""
        return self._by_stack(self._win, Quantity("Our chance of winning the match", decimals=2))

    @cached_property
    def hands(self) -> pd.DataFrame:
        """The expected number of hands to come, shaped like `win`."""
        endings = self._process.endings(self._strategy.table())
        hands = total_reward(self._process.states, endings, reward=np.ones(len(endings)))
        return self._by_stack(
            hands, Quantity("The expected number of hands to come", unit="", error=0.1)
        )

    @cached_property
    def gives_up(self) -> pd.DataFrame:
        """What the best response would add to `win`."""
        best = self._win
        if not self.converged:
            _strategy, best, _trace = policy_iteration(self._process)
        return self._by_stack(
            np.maximum(best - self._win, 0),
            Quantity("What the best response would add to our chance", unit="% points", decimals=2),
        )

    @cached_property
    def share(self) -> pd.DataFrame:
        """The share of the 1,326 combos that we play, shaped like `win`."""
        by_row = self._strategy.rows @ HAND_SIZES / 1326
        return self._by_stack(
            by_row[self._strategy.row_of], Quantity("The share of hands that we play")
        )

    @cached_property
    def strategy(self) -> pd.DataFrame:
        """How often we go all-in. Rows: (stack, seat). Columns: the 169 hands."""
        table = self._by_hand(self._strategy.table().astype(np.float64))
        return describe(table, self.spot, Quantity("How often we go all-in"), stack=_STACK)

    @cached_property
    def gain(self) -> pd.DataFrame:
        """What all-in adds to our chance over folding, given the hand; NaN with no decision."""
        process = self._process
        # We have a decision just when a fold of ours would end the hand.
        reach = process.odds[:, FOLD, :, WE_FOLD][process.kind_of]  # [state, hand]
        arises = (reach > 0) & ~process.states.forced[:, None]
        table = self._by_hand(process.gains(self._win) / np.where(arises, reach, np.nan))
        held = Quantity("What all-in adds to our chance, over a fold", unit="% points", decimals=3)
        return describe(table, self.spot, held, stack=_STACK)

    def range(self, stack: float, seat: str) -> Range:
        """The hands that we go all-in with.

        Parameters
        ----------
        stack
            Our chips before the hand.
        seat
            "SB" or "BB".

        Returns
        -------
        Range
            Each hand, weighted by how often it goes all-in.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> calls = lab.husng.solve(75).range(75, "BB")
        >>> "AKo" in calls, "72o" in calls
        (True, False)
        """
        state = self._process.states.read_state(stack, seat)
        return Range(self._strategy.rows[self._strategy.row_of[state], HAND_OF])

    def simulate(
        self,
        matches: int = 100_000,
        *,
        seat: str | None = None,
        deal: str = "cards",
        seed: int = 0,
        workers: int | None = None,
    ) -> simulation.Simulation:
        """Play matches from the starting stacks. With `ties=False`, a coin decides a split pot.

        Parameters
        ----------
        matches
            How many to play: at most an hour of one core, by a fixed estimate. A match may last 10
            million hands, on average.
        seat
            Ours in the first hand, "SB" or "BB". By default it is drawn by lot.
        deal
            "cards" deals real ones to the evaluator. "equity" draws each result from the odds of
            our hand.
        seed
            Fixes the cards.
        workers
            The number of threads, up to 1,024; all cores by default. The answer does not depend on
            it.

        Returns
        -------
        Simulation
            The share of the matches that we won, and their mean length, with standard errors.

        Examples
        --------
        >>> import pokerkit_lab as lab
        >>> m = lab.husng.solve(75)
        >>> played = m.simulate(10_000)
        >>> abs(played.win - m.chance) < 4 * played.stderr
        True
        """
        starts = self._process.states.starts
        return simulation.simulate(
            self._process,
            self._strategy,
            length=float(self.hands.loc[self.stack].to_numpy().mean()),
            matches=whole_number("matches", matches, 1),
            starts=starts if seat is None else starts[[read_seat(seat)]],
            real_cards=one_of("deal", deal, ("cards", "equity")) == "cards",
            seed=whole_number("seed", seed, 0),
            workers=runtime.worker_count(workers),
        )

    @property
    def setup(self) -> dict[str, Any]:
        """The keywords of `lab.husng.solve` for this match, or of `equilibrium` if it is one."""
        process = self._process
        if self._is_self_play:
            return process.states.keywords
        keywords = {name: process.states.keywords[name] for name in ("stack", "blinds", "ante")}
        opponent = ranges_of(process.opponent, process.states)
        table = None if opponent else self._by_hand(process.opponent.table())
        return keywords | {"opponent": opponent or table, "ties": process.ties}

    def _record(self) -> dict[str, Any]:
        process = self._process
        return {
            "kind": "match",
            "spot": self.spot,
            **process.states.keywords,
            "ties": process.ties,
            "strategy": self._strategy.record(),
            "opponent": None if self._is_self_play else process.opponent.record(),
            "win": self._win,
            "trace": list(self.trace.items()),
        }

    @property
    def _is_self_play(self) -> bool:
        return self._process.opponent is self._strategy

    def _by_hand(self, values: Floats) -> pd.DataFrame:
        hands = pd.Index(HAND_NAMES, name="hand")
        return pd.DataFrame(values, self._process.states.index, hands, copy=False)

    def _by_stack(self, values: Floats, held: Quantity) -> pd.DataFrame:
        return describe(self._process.states.by_stack(values), self.spot, held, stack=_STACK)

    def _printed(self) -> pd.DataFrame:
        tables = {"win": self.win, "hands": self.hands, "share": self.share}
        at_the_start = pd.DataFrame({name: each.loc[self.stack] for name, each in tables.items()})
        return describe(
            at_the_start.rename_axis("seat"),
            words.sentences(self.spot, "" if self.converged else "We could play better"),
            win=Quantity(name="Wins the match", decimals=2),
            hands=Quantity(name="Hands to play", unit="", error=0.1),
            share=Quantity(name="All-in", unit="% of hands"),
        )

    def _opponent_words(self) -> str:
        theirs = self._process.opponent
        if self._is_self_play:
            return "Both players use the same strategy"
        if theirs.rows[np.unique(theirs.row_of)].min() == 1:
            return "The opponent is all-in every hand"
        plays = self._plays(theirs, ("shoves", "calls with"))
        return f"The opponent {plays}" if plays else "The opponent's ranges vary with the stack"

    def _our_words(self) -> str:
        plays = self._plays(self._strategy, ("shove", "call with"))
        return plays and f"We {plays}"

    def _plays(self, strategy: MatchStrategy, verbs: tuple[str, str]) -> str:
        """Such as "shoves 22+ and calls with AA"; or "" if the ranges vary with the stack."""
        states = self._process.states
        ranges = ranges_of(strategy, states) or ()
        return " and ".join(
            f"{verb} {words.range_words(hands)}"
            for seat, verb, hands in zip((SB, BB), verbs, ranges, strict=False)
            if not states.forced[states.seat == seat].all()
        )

    def _table(self) -> tuple[list[list[str]], str]:
        columns = {"wins the match": (self.win, ".4%")}
        if not self.converged:
            columns["gives up"] = (self.gives_up, ".4%")
        columns["hands to play"] = (self.hands, ",.1f")
        columns["all-in with"] = (self.share, ".1%")
        rows = [["seat", *columns]]
        for seat in ("SB", "BB"):
            cells = [format(table[seat][self.stack], spec) for table, spec in columns.values()]
            rows.append([seat, *cells])
        optimum = "an equilibrium" if self._is_self_play else "the best response"
        verdict = optimum if self.converged else f"not {optimum}"
        return rows, f"{self.spot}\nThis is {verdict} (Bellman residual {self.residual:.0e})."


def depth_view(match: Match, seat: str, *, covering: bool) -> Grid:
    """How deep we play each hand, by the shorter stack: ours, or theirs if `covering`."""
    states = match._process.states
    shorter = np.arange(1, states.total // 2 + 1)
    shown = state_of(states.total - shorter if covering else shorter, read_seat(seat))
    has_choice = ~states.forced[shown]
    if not has_choice.any():
        raise InputError(f"the {seat} has no decision at any stack of this match")
    frequencies = match._strategy.rows[match._strategy.row_of[shown[has_choice]]]
    depths = (states.chips(shorter[has_choice]) / states.blinds[1]).tolist()
    verb = "call" if seat == "BB" else "go all-in"
    title = f"The deepest stack at which we {verb} in the {seat}"
    whose = "They have the shorter stack" if covering else "We have the shorter stack"
    spot = words.sentences(match.spot, whose, "" if match.converged else "We could play better")
    return depth_grid(depths_played(frequencies, depths), depths, title, spot)


def summarise(process: DecisionProcess, ours: MatchStrategy, win: Floats, trace: Trace) -> Match:
    """The result for a strategy and its chances."""
    states = process.states
    residual = process.residual(ours.table(), win)
    return Match(
        stack=states.chips(states.start),
        chance=float(win[states.starts].mean()),
        residual=residual,
        converged=residual < _OPTIMAL,
        trace=pd.Series(trace, name="sum of win").rename_axis("strategies tried"),
        _process=process,
        _strategy=ours,
        _win=win,
    )
