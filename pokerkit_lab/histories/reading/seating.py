"""Who is dealt in, in what order, and at what blinds and antes.

The posts say more than the header and the button do: a small blind may be missing, a button may be
at an empty seat, and a player who is all-in from the ante posts no blind.
"""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import mode

from .record import DECISIONS, POSTS, Event, Fault, Record, Seat, spelled

_TAKING_PART = {*POSTS, *DECISIONS, "dealt", "show", "collect", "won"}


class Seating:
    """The players and stakes that a record's seats and posts describe. Amounts are in cents."""

    def __init__(self, record: Record) -> None:
        # A fold before the deal is a player at 888 who declines a blind.
        deal = record.of_kind["deal"][0].line if record.of_kind["deal"] else record.header
        self.events = [each for each in record.events if each.kind != "fold" or each.line > deal]
        taking_part = {event.player for event in self.events if event.kind in _TAKING_PART}
        active = [seat for seat in record.seats.values() if seat.player in taking_part]
        if len(active) < 2:
            raise Fault(record.header, "fewer than two players take part: the hand is damaged")
        for seat in active:
            if seat.stack == 0:
                raise Fault(seat.line, "this player takes part with no chips")
        big_blind = _big_blind_seat(record, active)
        in_order = _starting_after(big_blind.number, record.seats.values())
        # Those who are dealt in, in order of action before the flop; and then the others.
        self.seats = [
            seat
            for seat in in_order
            if seat.player in taking_part or not _may_wait(record, seat, big_blind)
        ]
        self.waiting = [seat for seat in in_order if seat not in self.seats and seat.stack]
        antes: Counter[str] = Counter()
        for event in record.of_kind["ante"]:
            antes[event.player] += event.amounts[0].cents
        self.blinds = _blinds(record, self.seats, antes)
        self.ante, self.bb_ante = _antes(record, self.seats, antes)


def _starting_after(number: int, seats: Iterable[Seat]) -> list[Seat]:
    """Some seats clockwise, from the one after this seat's number round to that seat."""
    return sorted(seats, key=lambda seat: (seat.number <= number, seat.number))


def _big_blind_seat(record: Record, active: list[Seat]) -> Seat:
    """The first to post a big blind; or else the seat after the small blind, or from the button."""
    if posts := record.of_kind["big blind"]:
        return record.seats[posts[0].player]
    if posts := record.of_kind["small blind"]:
        return _starting_after(record.seats[posts[0].player].number, active)[0]
    if record.button is None:
        raise Fault(record.header, "no blind is posted and no button is named")
    is_heads_up = len(active) == 2
    return _starting_after(record.button, active)[0 if is_heads_up else 1]


def _may_wait(record: Record, seat: Seat, big_blind: Seat) -> bool:
    """Whether a player who does nothing may be out of the hand. If not, their line is missing."""
    one_word_after_name = re.compile(rf"{re.escape(seat.player)}:?\s+\S+")  # a notice has more
    has_a_damaged_line = any(one_word_after_name.fullmatch(line.text) for line in record.unread)
    if seat.player in record.folded or has_a_damaged_line:
        return False
    if not record.is_tournament or seat.is_away or seat.stack == 0:
        return True
    # Whoever is moved in to the small blind waits for the button to pass.
    return _is_past_the_button(record, seat, big_blind)


def _is_past_the_button(record: Record, seat: Seat, big_blind: Seat) -> bool:
    """Whether a seat lies between the button and the big blind, where a small blind would."""
    button = record.button
    return button is not None and _starting_after(button, [seat, big_blind])[0] == seat


def _blinds(record: Record, seats: list[Seat], antes: Counter[str]) -> tuple[int, int]:
    """Each blind as it was posted; or if that took the player's last chip, as the header has it."""
    small_seat, big_seat = seats[-2:]
    if not record.of_kind["small blind"] and not record.of_kind["big blind"]:
        are_all_in = all(antes[seat.player] == seat.stack for seat in (small_seat, big_seat))
        return record.level if are_all_in and record.level[1] else (0, 0)
    has_small_blind = (
        _posts(record, "small blind", small_seat)
        or _is_past_the_button(record, small_seat, big_seat)
        or len(record.seats) == 2
    )
    small = _blind(record, "small blind", small_seat, antes) if has_small_blind else 0
    big = _blind(record, "big blind", big_seat, antes)

    # A header can be a level behind, but then it is wrong about both blinds.
    if small and (small == record.level[0]) != (big == record.level[1]):
        blinds = f"{spelled(small)}/{spelled(big)}"
        raise Fault(record.header, f"the blinds that are posted are {blinds}, and not these")
    return small, big


def _blind(record: Record, kind: str, seat: Seat, antes: Counter[str]) -> int:
    posts = _posts(record, kind, seat)
    posted = posts[0].amounts[0].cents if posts else 0
    if posted + antes[seat.player] >= seat.stack:
        small, big = record.level
        return max(posted, big if kind == "big blind" else small)
    if not posted:
        raise Fault(seat.line, f"this player is the {kind}, but posts none")
    return posted


def _posts(record: Record, kind: str, seat: Seat) -> list[Event]:
    return [event for event in record.of_kind[kind] if event.player == seat.player]


def _antes(record: Record, seats: list[Seat], antes: Counter[str]) -> tuple[int, int]:
    """What everyone posts, and what the big blind posts beyond that."""
    *others, big_blind = seats
    in_full = [antes[seat.player] for seat in others if antes[seat.player] < seat.stack]
    if not in_full:  # they are all all-in, so the ante may be more than any of them could post
        return max(antes.values()), 0
    is_one_for_all = len(antes) == 1 and len(seats) > 2  # the big blind's, or else the button's
    ante = 0 if is_one_for_all else mode(in_full)
    for seat in seats:
        posted, due = antes[seat.player], min(ante, seat.stack)
        if posted < due or (posted > due and seat != big_blind and not is_one_for_all):
            cause = f"this player's ante is {spelled(posted)}, and another's is {spelled(ante)}"
            own = _posts(record, "ante", seat)
            raise Fault(own[-1].line if own else seat.line, cause)
    return ante, max(antes[big_blind.player] - ante, 0)
