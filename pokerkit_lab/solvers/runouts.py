"""The boards that a hand can reach, with suits that are alike merged.

If swapping hearts and clubs changes nothing that has happened so far, then the 2 of hearts and the
2 of clubs lead to the same game, but for that swap. We keep a board for the first of them only.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .._core.arrays import Ints
from ..cards import RENAMED_CARDS

FIRST_BOARD = 0
NO_BOARD = -1
IDENTITY = 0  # the renaming of the suits that changes none, as a row of `cards.RENAMINGS`


@dataclass(frozen=True, eq=False)
class Runouts:
    """The boards, depth first: each is followed by those that it leads to."""

    dealt: tuple[tuple[int, ...], ...]  # [board]: its cards that the first board lacks, in order
    symmetries: tuple[tuple[int, ...], ...]  # [board]: the renamings that change nothing there
    parent: Ints  # [board]
    copies: Ints  # [board]: how many real boards it stands for
    following: Ints  # [board, card]: the board that the card leads to, or `NO_BOARD`
    renaming: Ints  # [board, card]: the renaming that turns the card into that board's own

    def __len__(self) -> int:
        return len(self.dealt)

    @cached_property
    def street(self) -> Ints:
        """[board]: how many cards have been dealt."""
        return np.array(list(map(len, self.dealt)))

    def find(self, cards: tuple[int, ...]) -> tuple[int, Ints]:
        """The board that stands for some real cards, and what each real card is called on it."""
        board, renamed = FIRST_BOARD, RENAMED_CARDS[IDENTITY]
        for card in cards:
            renamed = RENAMED_CARDS[self.renaming[board, renamed[card]]][renamed]
            board = int(self.following[board, renamed[card]])
        return board, renamed


def list_runouts(deck: Ints, to_come: int, symmetries: Ints) -> Runouts:
    """Every way to deal some cards from a deck, up to a group of renamings of the suits."""
    boards: list[tuple[tuple[int, ...], tuple[int, ...], int, int]] = []
    deals: list[tuple[int, Ints, Ints, Ints]] = []  # a board, its cards, and where they lead

    def visit(dealt: tuple[int, ...], group: tuple[int, ...], parent: int, copies: int) -> int:
        board = len(boards)
        boards.append((dealt, group, parent, copies))
        if len(dealt) < to_come:
            deal_from(board, np.setdiff1d(deck, dealt))
        return board

    def deal_from(board: int, cards: Ints) -> None:
        dealt, group, _, copies = boards[board]
        images = RENAMED_CARDS[list(group)][:, cards]  # [renaming, card]
        kept, kind, counts = np.unique(images.min(axis=0), return_inverse=True, return_counts=True)
        children = []
        for card, count in zip(kept.tolist(), counts.tolist(), strict=True):
            fixing = tuple(each for each in group if RENAMED_CARDS[each, card] == card)
            children.append(visit((*dealt, card), fixing, board, copies * count))
        renamings = np.take(group, images.argmin(axis=0))
        deals.append((board, cards, np.take(children, kind), renamings))

    visit((), tuple(symmetries.tolist()), FIRST_BOARD, 1)
    following = np.full((len(boards), 52), NO_BOARD, np.int16)
    renaming = np.full((len(boards), 52), IDENTITY, np.int8)
    for board, cards, children, renamings in deals:
        following[board, cards] = children
        renaming[board, cards] = renamings
    dealt, groups, parents, copies = zip(*boards, strict=True)
    return Runouts(dealt, groups, np.array(parents), np.array(copies), following, renaming)
