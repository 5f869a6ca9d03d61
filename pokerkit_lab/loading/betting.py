"""Reading a saved betting tree, from before the flop, after it, or a toy game."""

from dataclasses import replace
from typing import Any

import numpy as np

from .._core import lanes, runtime
from .._core.archive import Record
from .._core.arrays import Floats
from .._core.checks import (
    LARGEST_NUMBER,
    amount,
    amounts,
    flag,
    whole_number,
)
from ..betting import PreflopSolution, Solution, ToySolution
from ..betting.calculate import name_two_players, read_betting
from ..betting.result import BettingGame, HeadsUpBetting
from ..betting.sizes import MOST_SIZES
from ..betting.table.calculate import game_of, read_rules
from ..betting.table.result import PreflopGame, TablePlay
from ..betting.toys.calculate import read_toy_game
from ..cards import COMBO_NAMES, read_board
from ..errors import InputError
from ..game.as_played import AsPlayed
from ..game.lines import read_decision
from ..game.rake import read_rake
from ..game.rules import POSTFLOP_STREETS
from ..game.table import Table
from ..game.tree import Position, Tree
from ..ranges import Range
from ..showdown.spot import read_spot
from ..solvers.cfr import regrets
from ..solvers.cfr.solver import COMPACT, FULL, Learnt
from ..solvers.deal import postflop_deal
from ..solvers.heads_up import Situation
from ..solvers.runouts import IDENTITY
from ..solvers.table.learner import Learner
from ..solvers.table.sensitivity import Sensitivity
from ..solvers.table.sequences import HANDS
from .tables import read_table

_SHARES = (0, 1 + 1e-9)  # the bounds of a frequency, with room for rounding
_NOT_NEGATIVE = (0, LARGEST_NUMBER)
_ROUNDING = 0.01  # by which a hand's frequencies may miss 1, when a hundred of 16 bits are added
_ROWS_AT_ONCE = 1000


def read_postflop(record: Record) -> Solution:
    board, _ = read_board(record["board"], "", sizes=(3, 4, 5))
    ranges = map(Range, record.array("ranges", 2, len(COMBO_NAMES), within=(0, 1)))
    texts = [typed if isinstance(typed, str) else None for typed in record["typed"]]
    spot = replace(read_spot(name_two_players(ranges), board), texts=(texts[0], texts[1]))
    chips_and_sizes = (record[name] for name in ("pot", "stack", "bets", "raises"))
    rules, tree = read_betting(POSTFLOP_STREETS[len(board) - 3 :], *chips_and_sizes)
    _check_tree(record, tree)
    alike = [each for each in spot.symmetries if each == IDENTITY or each in record["alike_suits"]]
    deal = postflop_deal(spot, np.array(alike))
    game = BettingGame(tree, deal, rules, spot, rake=read_rake(record["rake"], record["rake_cap"]))
    return _read_heads_up(Solution, record, game)


def read_toy(record: Record) -> Solution:
    keywords = ("ranges", "pot", "stack", "bets", "raises", "streets", "ties", "names")
    game = read_toy_game(*(record[name] for name in keywords))
    _check_tree(record, game.tree)
    return _read_heads_up(ToySolution, record, game)


def _read_heads_up(kind: type[Solution], record: Record, game: HeadsUpBetting) -> Solution:
    first, second = (
        _read_player(record.part(record["players"][player]), game, player) for player in (0, 1)
    )
    learnt = Learnt((first, second), record.count("iterations"))
    for node in game.tree.decisions.tolist():
        boards = np.flatnonzero(game.deal.runouts.street == game.tree.street[node])
        player = game.tree.player[node]
        shares = learnt.plays[player].shares[game.rows(Situation(boards, node))]
        _check_whole(lanes.as_floats(shares[..., : len(game.deal.holdings[player].combos)]))
    return kind(game=game, players=game.rules.players, learnt=learnt, **_outcome(record, game))


def _read_player(record: Record, game: HeadsUpBetting, player: int) -> regrets.Learner:
    """The file has a column for each combo. The solver has its own order, and pads them."""
    ours, rows = game.deal.holdings[player], game.layouts[player].rows
    combos = record.array("combos", len(ours.combos), dtype=np.int64)
    if sorted(combos) != sorted(ours.combos):
        raise InputError("combos are not those of the player's range")
    column_of = dict(zip(combos.tolist(), range(len(combos)), strict=True))
    columns = np.resize([column_of[combo] for combo in ours.combos], len(ours.weights))
    precision = COMPACT if whole_number("bits", record["bits"], 16, 64) == 16 else FULL

    def table(name: str, dtype: Any, within: tuple[float, float], padding: int) -> lanes.Table:
        saved = record.array(name, rows, len(combos), dtype=dtype, within=within)
        padded = lanes.aligned_zeros((rows, len(columns)), dtype)
        np.take(saved, columns, axis=1, out=padded, mode="clip")  # the mode that needs no buffer
        padded[:, len(combos) :] = padding  # as a beginner has it
        return padded.reshape(rows, len(columns) // lanes.width(padded), lanes.width(padded))

    regret = table("regrets", precision.regret, (-LARGEST_NUMBER, LARGEST_NUMBER), padding=0)
    for some in runtime.spans(rows, _ROWS_AT_ONCE):  # as 16 bits, any number is within bounds
        if not np.isfinite(lanes.as_floats(regret[some])).all():
            raise InputError("regrets must hold finite numbers")
    return regrets.Learner(
        regret=regret,
        strategy=table("strategy", precision.share, _NOT_NEGATIVE, padding=1),
        average=table("average", precision.share, _NOT_NEGATIVE, padding=1),
        is_locked=record.array("is_locked", rows, dtype=bool),
    )


def read_preflop(record: Record) -> PreflopSolution:
    table = read_table(record, Table)
    game = game_of(table, _read_rules(record.part(record["rules"]), table), record["after_flop"])
    _check_tree(record, game.tree)
    strategy = _read_strategy(record, "strategy", game)
    locks = {at: strategy[game.rows_at(at.node)] for at in _read_locked(record, game)}
    game = replace(game, locks=locks)
    seats = len(table.seats)
    learnt = TablePlay(
        strategy=strategy,
        values=record.array("values", *game.shape),
        weights=record.array("weights", *game.shape),
        learner=_read_learner(record.part(record["learner"]), game, record.count("iterations")),
        sensitivity=_read_sensitivity(record.part(record["sensitivity"]), game),
    )
    return PreflopSolution(
        game=game,
        players=table.seats,
        learnt=learnt,
        exact=flag("exact", record["exact"]),
        ev_stderr=record.array("ev_stderr", seats),
        exploitability_stderr=record.number("exploitability_stderr"),
        exploitability_bounds=record.bounds("exploitability_bounds"),
        model_error=record.array("model_error", seats, may_be_nan=True),
        lock_cost=record.array("lock_cost", seats, may_be_nan=True),
        **_outcome(record, game),
    )


def _read_rules(record: Record, table: Table) -> AsPlayed:
    """Sizes are in big blinds here, whatever a user's would be taken for."""
    rules = read_rules(table.stakes, **record.fields | {"sizes": None})
    levels, given = record["sizes"], record["given"]
    if levels is not None:
        levels = tuple(tuple(amounts("sizes", own, 0, MOST_SIZES)) for own in levels)
    given = None if given is None else record.count("given")
    return replace(rules, sizes=levels, given=given, callers=tuple(map(tuple, record["callers"])))


def _read_strategy(record: Record, name: str, game: PreflopGame) -> Floats:
    strategy = record.array(name, *game.shape, within=_SHARES)
    for node in np.concatenate(game.choices).tolist():
        _check_whole(strategy[game.rows_at(node)])
    return strategy


def _read_learner(record: Record, game: PreflopGame, iterations: int) -> Learner:
    return Learner(
        game,
        game.realise,
        transfers=record.array("transfers", len(game.flops.nodes), 2, HANDS),
        current=_read_strategy(record, "current", game),
        regrets=record.array("regrets", *game.shape),
        mean_reach=record.array("mean_reach", *game.shape, within=_SHARES),
        corrections=record.array("corrections", *game.shape),
        deals_seen=record.array("deals_seen", *game.shape, within=_NOT_NEGATIVE),
        iterations=iterations,
        measurements=record.count("measurements"),
    )


def _read_sensitivity(record: Record, game: PreflopGame) -> Sensitivity:
    return Sensitivity(
        ev=record.array("ev", len(game.table.seats), may_be_nan=True),
        frequencies=record.array("frequencies", game.shape[0], may_be_nan=True),
        values=record.array("values", *game.shape),
        drift=record.array("drift", *game.shape),
        flips=record.array("flips", *game.shape, dtype=bool),
    )


def _check_tree(record: Record, tree: Tree) -> None:
    """The rows of a file mean nothing, unless its tree is the one that its spot gives here."""
    if record["steps"] != list(tree.step) or record["parents"] != tree.parent.tolist():
        raise InputError("its tree is not the one that its chips and sizes give")


def _check_whole(strategy: lanes.Table) -> None:
    """A decision's strategy, as [..., action, hand]."""
    if np.abs(strategy.sum(axis=-2) - 1).max() > _ROUNDING:
        raise InputError("a hand's frequencies at a decision must add up to 1")


def _read_locked(record: Record, game: HeadsUpBetting | PreflopGame) -> list[Position]:
    return [read_decision(game.tree, line, game.board) for line in record["locked"]]


def _outcome(record: Record, game: HeadsUpBetting | PreflopGame) -> dict[str, Any]:
    """The fields that every `Solution` has."""
    return {
        "locked": tuple(game.tree.line(*position) for position in _read_locked(record, game)),
        "iterations": record.count("iterations"),
        "ev": record.array("ev", len(game.tree.dead)),
        "exploitability": record.number("exploitability"),
        "tolerance": amount("tolerance", record["tolerance"], positive=True),
    }
