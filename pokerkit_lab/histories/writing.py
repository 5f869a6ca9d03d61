"""Writing hands as PHH. `reading.phh` describes the format."""

import re
from pathlib import Path
from typing import Any

import tomli_w

from .._core import files
from .._core.exceptions import InputError, warn
from .._views import words
from .played import Hands, PlayedHand, hands_of
from .reading.hand import HandHistory
from .reading.record import BOARD_STREETS, CENTS, POSTS
from .reading.texts import hands_in

_INTEGER = re.compile("[1-9][0-9]{0,17}")  # that TOML can hold
_CANNOT_HOLD = (
    "PHH cannot hold a newcomer's post, a cap that is reached, a fold that is forced on an all-in "
    "player, or a call of more than a short big blind"
)


def write_phh(hands: Hands | PlayedHand, path: files.PathLike, *, overwrite: bool = False) -> Path:
    """Write hands as PHH, the open format of the PokerKit project.

    Each is read back first. One that the format would change is left out, and a `NotationWarning`
    names it.

    Parameters
    ----------
    hands
        One hand, or a list of them; or a text, a file, a folder or a zip for `read`.
    path
        The file's name. It ends in .phhs, or for a single hand, in .phh.
    overwrite
        Whether to replace a file that differs.

    Returns
    -------
    Its path.

    Notes
    -----
    PHH cannot hold a newcomer's post, a cap that is reached, a fold that is forced on an all-in
    player, or a call of more than a short big blind. A raise that nobody could call is written as
    the site had it, although PokerKit's rules refuse one.

    Fields of our own, which start with an underscore, hold the hero, the bounties, the rake,
    cash-outs and any further boards. Other readers see the first board, and the true finishing
    stacks. Players who were not dealt in, who was sitting out, and a tournament's places and prizes
    are not written, so review the site's own text if you have it.

    Examples
    --------
    >>> import pokerkit_lab as lab
    >>> path = write_phh(lab.histories.SAMPLE, "sample.phhs")
    >>> lab.histories.read(path)[4].net
    array([-950.,  -25.,  975.])
    """
    file = files.as_path(path)
    if file.suffix.lower() not in (".phh", ".phhs"):
        raise InputError(f"{file} must end in .phhs, or for a single hand, in .phh")
    listed = [hands] if isinstance(hands, PlayedHand) else hands_of(hands)
    is_single = file.suffix.lower() == ".phh"
    if not listed or (is_single and len(listed) > 1):
        given = words.counted(len(listed), "hand")
        raise InputError(f"cannot write {given}: a .phh file holds one, and a .phhs one or more")

    documents, left_out = [], []
    for hand in listed:
        document = tomli_w.dumps(_fields(hand))
        if _is_faithful(document, hand):
            documents.append(document)
        else:
            left_out.append(f"#{hand.number}")
    if not documents:
        raise InputError(f"{words.listed(left_out)} cannot be written: {_CANNOT_HOLD}")
    tables = [f"[{place}]\n{document}" for place, document in enumerate(documents, 1)]
    files.write({file: "\n".join(documents if is_single else tables).encode()}, overwrite=overwrite)
    if left_out:
        count = f"{len(left_out):,} of {len(listed):,} hands"
        warn(f"{file} lacks {count}, namely {words.listed(left_out)}: {_CANNOT_HOLD}")
    return file


def _is_faithful(document: str, hand: HandHistory) -> bool:
    """Whether it is read with the same bets and the same result."""
    if any(action.kind == "fold" and action.is_all_in for action in hand._details.actions):
        return False  # our ledger allows it, but the format's rules do not
    [copy] = hands_in(document, {})
    if not isinstance(copy, HandHistory) or copy._play != hand._play:
        return False
    return bool(abs(copy.net - hand.net).max() < 1 / CENTS)


def _fields(hand: HandHistory) -> dict[str, Any]:
    """The required fields, then the optional ones, and then our own."""
    first = hand._details.first_after_flop
    order = [*range(first, len(hand.players)), *range(first)]
    antes, blinds = _forced_bets(hand, order[::-1] if len(order) == 2 else order)
    fields = {
        "variant": "NT",
        "ante_trimming_status": len(set(antes)) == 1,
        "antes": antes,
        "blinds_or_straddles": blinds,
        "min_bet": _plain(hand.blinds[1] or hand.ante),
        "starting_stacks": [_plain(hand.stacks[seat]) for seat in order],
        "actions": _actions(hand, order),
        "venue": hand.site,
        "hand": int(hand.number) if _INTEGER.fullmatch(hand.number) else hand.number,
        "players": [hand.players[seat] for seat in order],
        "finishing_stacks": [_plain(hand.stacks[seat] + hand.net[seat]) for seat in order],
    }
    if when := hand.time:
        fields |= {"time": when.time(), "day": when.day, "month": when.month, "year": when.year}
    return fields | {"_hero": hand.hero or ""} | _own_fields(hand, order)


def _forced_bets(hand: HandHistory, order: list[int]) -> tuple[list[float], list[float]]:
    """The antes, and the blinds or straddles, as they were due."""
    antes = dict.fromkeys(order, hand.ante)
    blinds = dict.fromkeys(order, 0.0)
    small, big = hand.seats.index("SB"), hand.seats.index("BB")
    blinds[small], blinds[big] = hand.blinds
    for action in hand._details.actions:
        if action.kind == "straddle":
            blinds[action.seat] = action.to / CENTS
        elif action.kind == "ante" and not hand.ante:  # one player's, for the table
            antes[action.seat] = action.amount / CENTS
    antes[big] = hand.ante + hand.bb_ante
    return list(map(_plain, antes.values())), list(map(_plain, blinds.values()))


def _actions(hand: HandHistory, order: list[int]) -> list[str]:
    """Hands are shown as soon as the betting ends. With nobody all-in, the losers muck."""
    details = hand._details
    names = {seat: f"p{place}" for place, seat in enumerate(order, 1)}
    held = {seat: hand.cards.get(hand.players[seat], "") for seat in order}
    by_street = (hand.board[:6], hand.board[6:8], hand.board[8:])
    to_deal = dict(zip(BOARD_STREETS.values(), by_street, strict=True))
    actions = [f"d dh {names[seat]} {held[seat] or '????'}" for seat in order]
    for action in details.actions:
        if action.street in to_deal:
            actions.append(f"d db {to_deal.pop(action.street)}")
        if action.kind in ("bet", "raise"):
            actions.append(f"{names[action.seat]} cbr {_plain(action.to / CENTS)}")
        elif action.kind == "fold":
            actions.append(f"{names[action.seat]} f")
            del held[action.seat]
        elif action.kind not in POSTS:
            actions.append(f"{names[action.seat]} cc")
    for seat in held if len(held) > 1 else ():
        shows = details.won[seat] or details.board_size_at_all_in is not None
        actions.append(f"{names[seat]} sm {held[seat] if shows else ''}".strip())
    return actions + [f"d db {cards}" for cards in to_deal.values() if cards]


def _own_fields(hand: HandHistory, order: list[int]) -> dict[str, Any]:
    """What the format has no field for, if the hand has it."""
    details, bounties = hand._details, hand.bounties
    cashouts = [_plain(hand.cashouts[seat]) for seat in order]
    fields = {
        "_tournament": details.tournament and details.tournament.heading,
        "_knockout": details.tournament and details.tournament.is_knockout,
        "_progressive": _plain(hand.progressive or 0),
        "_bounties": bounties is not None and [_plain(bounties[seat]) for seat in order],
        "_other_boards": list(hand.boards[1:]),
        "_rake": _plain(hand.rake),
        "_dropped": _plain(details.dropped / CENTS),
        "_cashouts": any(cashouts) and cashouts,
        "_capped": details.is_capped,
    }
    return {name: value for name, value in fields.items() if value}


def _plain(chips: float) -> float:
    """To the cent, and as an integer if it is whole."""
    rounded = round(float(chips), 2)
    return int(rounded) if rounded.is_integer() else rounded
