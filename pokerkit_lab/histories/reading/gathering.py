"""The hands of many texts, each once and in order, and an account of what is left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from ..._core import files, runtime
from ..._core.exceptions import InputError
from ..._views import words
from .files import SUFFIXES, Source, is_text, sources_in
from .hand import HandHistory
from .notices import Tournaments
from .record import Cause, Fault
from .texts import hands_in

_MOST_EXPLAINED = 10  # skips in one message
_MOST_NAMED = 200
_ROUTINE = (Cause.OTHER_GAME, Cause.REPEAT, Cause.SUMMARY)  # nothing is wrong with these


class Skip(NamedTuple):
    """A hand, a summary or a file that is left out."""

    cause: Cause
    name: str
    message: str


class Gathered:
    """All that some texts, files, folders and zips hold."""

    def __init__(self, given: Sequence[files.PathLike], *, are_named: bool) -> None:
        self.skips: list[Skip] = []  # the routine ones last
        self.counts: Counter[str] = Counter()  # by cause, with the files that are never opened
        self._hands: dict[tuple[object, ...], HandHistory] = {}
        self._tournaments: Tournaments = {}
        with runtime.progress("Reading") as self._report:
            for each in given:
                name = str(files.expanded(each)) if are_named and not is_text(each) else ""
                for source in sources_in(each, name):
                    self._add(source)
        self.skips.sort(key=lambda skip: skip.cause in _ROUTINE)
        if not self._hands:
            raise InputError(self._why_none(given))

    def in_order_of_play(self) -> list[HandHistory]:
        """The hands by time. One that has none stays after the hand before it."""
        times = {}
        latest = datetime.min
        for hand in self._hands.values():
            times[hand] = latest = hand.time or latest
        return sorted(times, key=times.__getitem__)

    def account(self) -> str:
        """The counts, and then a line for each of the first few skips."""
        hands = words.counted(len(self._hands), "hand") if self._hands else "no hand"
        return f"{hands} could be read. {left_out(self.counts)}{_listed(self.skips)}"

    def _add(self, source: Source) -> None:
        def report(share: float) -> None:
            self._report((source.place + share) / source.files)

        if source.text is None:
            self.counts[Cause.OTHER_FILE.value] += 1
            return
        if isinstance(source.text, InputError):
            self._skip(source, Cause.UNREADABLE, source.name, str(source.text))
            return
        for outcome in hands_in(source.text, self._tournaments, report):
            if isinstance(outcome, Fault):
                self._skip(source, outcome.cause, outcome.name, str(outcome))
            elif self._hands.setdefault(outcome._identity, outcome) is not outcome:
                name = f"#{outcome.number}"
                self._skip(source, Cause.REPEAT, name, f"hand {name} repeats an earlier one")

    def _skip(self, source: Source, cause: Cause, name: str, message: str) -> None:
        self.counts[cause.value] += 1
        self.skips.append(
            Skip(cause, name, f"{source.name}: {message}" if source.name else message)
        )

    def _why_none(self, given: Sequence[files.PathLike]) -> str:
        if len(self.skips) == 1:
            return self.skips[0].message
        if self.skips:
            return self.account()
        places = words.listed(list(map(str, given)))
        return f"{places} has no file that ends in {', '.join(SUFFIXES)} or .zip"


def left_out(counts: Mapping[str, int]) -> str:
    """A sentence that counts the skips by cause, the commonest first; or "" if there are none."""
    by_cause = [f"{cause} ({count:,})" for cause, count in Counter(counts).most_common()]
    return f"Left out, by cause: {', '.join(by_cause)}." if by_cause else ""


def _listed(skips: list[Skip]) -> str:
    """A line for each of the first few, and then one that names the rest."""
    lines = [skip.message for skip in skips[:_MOST_EXPLAINED]]
    others = [skip.name for skip in skips[_MOST_EXPLAINED:] if skip.cause not in _ROUTINE]
    names = others[: _MOST_NAMED - _MOST_EXPLAINED]
    if len(others) > len(names):
        names.append(f"{len(others) - len(names):,} more")
    if names:
        lines.append(f"also {', '.join(names)}")
    return "".join(f"\n- {line}" for line in lines)
