"""The verdicts on many hands: sharing out their solves, and the table of them."""

import copy
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

import pandas as pd

from .._core import runtime
from .._core.exceptions import InputError, warn
from .._views import words
from .played import Hands, PlayedHand, hands_of
from .reviewing.judge import Case, Judge, case_of, find_seat, seat_of, without_verdict
from .reviewing.model import Solved
from .reviewing.options import Options
from .reviewing.result import Review, described
from .reviewing.situation import Situation, situations_of

Answer = TypeVar("Answer")

STOPPED = "The review was stopped before this decision"
_TEXT = ["player", "seat", "cards", "decision", "action", "verdict"]
_NUMBERS = ["effective_bb", "gain", "error", "loss", "loss_bb"]
_REMARKS = ["reason", "notes", "depends_on", "best"]


class Judged(NamedTuple):
    """A decision and its review. A hand in which the player had none has one with no `move`."""

    place: int  # of its hand
    situation: Situation
    review: Review


class Session(NamedTuple):
    """All that was found of some hands."""

    judged: list[Judged]
    passed_over: dict[int, tuple[str, str]]  # by place: a hand's number, and the reason
    skipped: dict[str, int]  # by cause: what was left out when the hands were read
    unit: str
    locks_used: list[str]
    misfits: str  # a sentence on the locks that fit no hand, if there are any


@dataclass(eq=False)
class Stopped(KeyboardInterrupt):
    """Ctrl-C, with the `result` so far."""

    result: Any

    def __str__(self) -> str:
        return "the review was stopped. What it had done is `sys.last_value.result`"


def review_all(
    hands: Hands, player: str | None = None, *, executor: Executor | None = None, **options: Any
) -> pd.DataFrame:
    """Review each of one player's decisions before the flop, in many hands.

    Parameters
    ----------
    hands
        What `read` returns, or some of it; or a text, a file, a folder or a zip for it to read.
    player
        A name. By default, each hand's hero.
    executor
        A `concurrent.futures` executor or a Dask client, to share the solves out. By default they
        run on `workers` threads. The answer is the same either way.
    **options
        For `PlayedHand.review`.

    Returns
    -------
    A row for each decision, labelled by its hand's place in `hands`: the costliest in big blinds
    first, and those with no verdict last. The columns are the `hand`'s number, the player's
    `turn` in it, and fields of a `Review`. A decision that cannot be solved, or that the options do
    not fit, says so as its `reason`; if they fit none, that is an `InputError`. If Ctrl-C stops the
    work, the `KeyboardInterrupt` has the table so far as its `result`. Its `attrs["skipped"]`
    counts what `read` left out.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> table = review_all(lab.histories.read(lab.histories.SAMPLE)[12:15])
    >>> table[["seat", "cards", "action", "verdict"]].head(2)
      seat cards  action  verdict
    2   SB  5hKs    fold  mistake
    0   SB  Ah8d  all-in    close
    """
    return reviewed(hands, player, executor, options, _table_with_warning)


def _table_with_warning(session: Session) -> pd.DataFrame:
    if session.misfits:
        warn(session.misfits)
    return table_of(session)


def reviewed(
    hands: Hands,
    player: str | None,
    executor: Executor | None,
    given: dict[str, Any],
    answer: Callable[[Session], Answer],
) -> Answer:
    """What `answer` makes of the reviews of a user's hands; on Ctrl-C, of those that are done."""
    options = Options(**given)
    workers = runtime.workers_or(executor, options.threads)
    played = hands_of(hands)
    situations, passed_over = _situations(played, player)
    reviews: dict[int, Review] = {}  # by the place in `situations`, as are the next
    refusals: dict[int, InputError] = {}
    spots: dict[bytes, dict[int, Case]] = defaultdict(dict)
    for number, (_, situation) in enumerate(situations):
        try:
            case = case_of(situation, options)
        except InputError as error:
            refusals[number] = error
            continue
        if isinstance(case, Review):
            reviews[number] = case
        else:
            spots[case.spot][number] = case

    def session() -> Session:
        judged = [
            Judged(place, at, reviews.get(n) or without_verdict(at, str(refusals.get(n, STOPPED))))
            for n, (place, at) in enumerate(situations)
        ]
        unit = "prize money" if "payouts" in options.for_solver else "chips"
        fitting = {name for review in reviews.values() for name in review.locks_used}
        used = [name for name in options.opponents.given if name in fitting]
        misfits = words.sentences(options.opponents.misfits(used))
        return Session(judged, passed_over, played.skipped, unit, used, misfits)

    jobs = list(spots.values())
    for_a_job = copy.copy(options)
    for_a_job.threads = options.threads if len(jobs) == 1 else 1
    try:
        results = runtime.as_done(partial(_judge, for_a_job), jobs, workers)
        with runtime.progress("Reviewing") as report, closing(results):
            report(0)
            for done, (job, found) in enumerate(results, 1):
                if isinstance(found, InputError):
                    refusals |= dict.fromkeys(jobs[job], found)
                else:
                    reviews |= found
                report(done / len(jobs))
    except KeyboardInterrupt:
        raise Stopped(answer(session())) from None

    was_any_solved = any(review.decision for review in reviews.values())
    if refusals and not was_any_solved and (jobs or not reviews):
        first = min(refusals)
        raise InputError(f"hand #{situations[first][1].hand.number}: ", *refusals[first].parts)
    return answer(session())


def _situations(
    hands: list[PlayedHand], player: str | None
) -> tuple[list[tuple[int, Situation]], dict[int, tuple[str, str]]]:
    """The player's situations, each with its hand's place; and the hands that are passed over."""
    if hands and player is not None and all(find_seat(hand, player) is None for hand in hands):
        seat_of(hands[0], player)  # raises, and names the players
    situations = []
    passed_over = {}
    seen = set()
    for place, hand in enumerate(hands):
        identity = hand._identity
        seat = find_seat(hand, player)
        if identity in seen:  # as when two exports overlap
            passed_over[place] = (hand.number, "It repeats an earlier hand")
        elif seat is None and player is None:
            passed_over[place] = (hand.number, "The hand has no hero, so name a player")
        elif seat is None:
            passed_over[place] = (hand.number, "The player was not dealt in")
        else:
            situations += [(place, situation) for situation in situations_of(hand, seat)]
        seen.add(identity)
    return situations, passed_over


def _judge(options: Options, cases: dict[int, Case]) -> dict[int, Review] | InputError:
    """One job: the decisions at one spot. If it fails, the other jobs go on."""
    try:
        with runtime.without_bars():
            solved: Solved = {}
            by_line = {case.line: case for case in cases.values()}
            judges = {line: Judge(case, options, solved) for line, case in by_line.items()}
            return {
                n: judges[case.line].review(case, with_solution=False) for n, case in cases.items()
            }
    except InputError as error:
        return error
    except Exception as error:
        reason = f"It could not be solved ({type(error).__name__}: {error})"
        return {n: without_verdict(case.situation, reason) for n, case in cases.items()}


def table_of(session: Session) -> pd.DataFrame:
    """What `review_all` returns."""
    rows = [
        (each.place, _row(each, session.unit)) for each in session.judged if each.situation.move
    ]
    rows += [
        (place, {"hand": number, "reason": reason, "turn": 0})
        for place, (number, reason) in session.passed_over.items()
    ]
    rows.sort(key=lambda row: row[0])
    places, columns = [place for place, _ in rows], ["hand", *_TEXT, *_NUMBERS, *_REMARKS, "turn"]
    table = pd.DataFrame([row for _, row in rows], places, columns)
    table[_NUMBERS] = table[_NUMBERS].astype(float)
    texts = ["hand", *_TEXT, *_REMARKS]
    table[texts] = table[texts].astype(object).fillna("")
    table.attrs["skipped"] = session.skipped
    table = table.sort_values("loss_bb", ascending=False, kind="stable")
    return described(table, "Decisions before the flop", session.unit)


def _row(judged: Judged, unit: str) -> dict[str, Any]:
    hand, review = judged.situation.hand, judged.review
    row = {name: getattr(review, name) for name in (*_TEXT, *_NUMBERS, "reason", "best")}
    if review.applies and review.unit != unit:
        # It is by the prizes in its text. The table has one unit, so give their worth in chips.
        chips = hand.blinds[1] / review.big_blind_worth
        row |= {name: chips * row[name] for name in ("gain", "error", "loss")}
    remarks = {"notes": ". ".join(review.notes), "depends_on": "; ".join(review.depends_on)}
    return row | remarks | {"hand": hand.number, "turn": judged.situation.turn}
