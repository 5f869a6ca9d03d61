"""Who is dealt in, in what order, and at what blinds and antes.

The posts say more than the header and the button do: a small blind may be missing, a button may be
at an empty seat, and a player who is all-in from the ante posts no blind.
"""

import re
from collections import Counter
from statistics import mode

from ...game.posting import SEATS
from .record import DECISIONS, POSTS, Fault, Record, Seat, spelled

_TAKING_PART = {*POSTS, *DECISIONS, "dealt", "show", "won"}


class Seating:
    """The players and stakes that a record's seats and posts describe. Amounts are in cents."""

    def __init__(self, record: Record) -> None:
        taking_part = {event.player for event in record.events if event.kind in _TAKING_PART}
        taking_part |= {each.player for each in record.of_kind["collect"] if each.amounts[0].cents}
        active = [seat for seat in record.seats.values() if seat.player in taking_part]
        if len(active) < 2:
            raise Fault(
                record.header, "fewer than two players take part: it was called off, or is damaged"
            )
        for seat in active:
            if seat.stack == 0:
                raise Fault(seat.line, "this player takes part with no chips")
        big_blind = _big_blind_seat(record, active)
        in_order = record.clockwise(big_blind.number)
        dealt_in = [
            seat
            for seat in in_order
            if seat.player in taking_part or not _may_wait(record, seat, big_blind)
        ]
        self.waiting = [seat for seat in in_order if seat not in dealt_in and seat.stack]
        antes: Counter[str] = Counter()
        for event in record.of_kind["ante"]:
            antes[event.player] += event.amounts[0].cents
        self.blinds = _blinds(record, dealt_in, antes)
        self.ante, self.bb_ante = _antes(record, dealt_in, antes)

        # The order of action before the flop ends with the big blind, or the last to straddle.
        straddles = record.of_kind["straddle"]
        last = record.seats[straddles[-1].player] if straddles else big_blind
        self.seats = record.clockwise(last.number, dealt_in)
        self.names = tuple(SEATS[len(dealt_in)][dealt_in.index(seat)] for seat in self.seats)
        has_small_blind = len(dealt_in) > 2 and (self.blinds[0] or not self.blinds[1])
        self.first_after_flop = self.names.index("SB" if has_small_blind else "BB")


def _big_blind_seat(record: Record, active: list[Seat]) -> Seat:
    """The next after the small blind to post a big one, or to play; or else by the button."""
    posters = [record.seats[post.player] for post in record.of_kind["big blind"]]
    if posts := record.of_kind["small blind"]:
        return record.clockwise(record.seats[posts[0].player].number, posters or active)[0]
    if posters:
        return posters[0]
    if record.button is None:
        raise Fault(record.header, "no blind is posted and no button is named")
    is_heads_up = len(active) == 2
    return record.clockwise(record.button, active)[0 if is_heads_up else 1]


def _may_wait(record: Record, seat: Seat, big_blind: Seat) -> bool:
    """Whether a player who does nothing may be out of the hand. If not, their line is missing."""
    one_word_after_name = re.compile(rf"{re.escape(seat.player)}:?\s+\S+")  # a notice has more
    has_a_damaged_line = any(one_word_after_name.fullmatch(line.text) for line in record.unread)
    if seat.player in record.folded or has_a_damaged_line:
        return False
    if not record.is_tournament or record.lists_newcomers or seat.is_away or seat.stack == 0:
        return True
    # Whoever is moved in to the small blind waits for the button to pass.
    return _is_past_the_button(record, seat, big_blind)


def _is_past_the_button(record: Record, seat: Seat, big_blind: Seat) -> bool:
    """Whether a seat lies between the button and the big blind, where a small blind would."""
    button = record.button
    return button is not None and record.clockwise(button, [seat, big_blind])[0] == seat


def _blinds(record: Record, seats: list[Seat], antes: Counter[str]) -> tuple[int, int]:
    """Each blind as it was posted; or if that took the player's last chip, as the header has it."""
    small_seat, big_seat = seats[-2:]
    if not record.of_kind["small blind"] and not record.of_kind["big blind"]:
        are_all_in = all(antes[seat.player] == seat.stack for seat in (small_seat, big_seat))
        return record.level if are_all_in and record.level and record.level[1] else (0, 0)
    has_small_blind = (
        record.of_player("small blind", small_seat.player)
        or _is_past_the_button(record, small_seat, big_seat)
        or len(record.seats) == 2
    )
    small, is_small_short = (
        _posted(record, "small blind", small_seat, antes) if has_small_blind else (0, False)
    )
    big, is_big_short = _posted(record, "big blind", big_seat, antes)
    # Where the text gives no level, a blind that was posted short is half the other, or twice it.
    level = record.level or (big // 2, 2 * small)
    small = max(small, level[0]) if is_small_short else small
    big = max(big, level[1]) if is_big_short else big
    _check_level(record, small, big)
    return small, big


def _check_level(record: Record, small: int, big: int) -> None:
    """A header can be a level behind, but then it is wrong about both blinds."""
    if not small or not record.level:
        return
    # A cash game's header may just halve the big blind.
    is_halved = not record.is_tournament and record.level == (big // 2, big) and small <= big
    if (small == record.level[0]) != (big == record.level[1]) and not is_halved:
        raise Fault(
            record.header,
            f"the blinds that are posted are {spelled(small)}/{spelled(big)}, and not these",
        )


def _posted(record: Record, kind: str, seat: Seat, antes: Counter[str]) -> tuple[int, bool]:
    """What went in for a blind, and whether it may be short, as it took the player's last chip."""
    posts = record.of_player(kind, seat.player)
    posted = posts[0].amounts[0].cents if posts else 0
    is_all_in = posted + antes[seat.player] >= seat.stack
    if not posted and not is_all_in:
        raise Fault(seat.line, f"this player is the {kind}, but posts none")
    return posted, is_all_in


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
            own = record.of_player("ante", seat.player)
            raise Fault(own[-1].line if own else seat.line, cause)
    return ante, max(antes[big_blind.player] - ante, 0)
