"""Whole sessions of invented play: drawn from a solution, or by rules of thumb."""

import functools
import random

import numpy as np

import pokerkit_lab as lab
from pokerkit_lab.game.lines import raise_total
from pokerkit_lab.histories.reviewing.result import starting_hand

from .dealing import play, write
from .hands import NAMES


@functools.cache
def _tops():
    return {top: lab.Range(f"{top}%") for top in range(1, 101)}


@functools.cache
def percentile(hand):
    """The least top per cent that holds a starting hand."""
    return next(top for top, hands in _tops().items() if hand in hands)


def _held(deal, seat):
    return starting_hand("".join(deal.cards[seat]))


def from_the_solution(solution, stacks, count, habit=None, *, seed=0, **stakes):
    """Hands in which all follow a solution, but for a hero who moves round the table.

    `habit(seat, line, hand, step)` gives the step that the hero takes in place of the one drawn.
    """
    rng = random.Random(seed)
    strategy = functools.cache(solution.strategy)
    texts = []
    for number in range(count):
        hero, line = number % len(stacks), []

        def choose(state, deal, seat, hero=hero, line=line):
            if deal.board:
                return "call"
            shares = strategy(tuple(line)).loc[_held(deal, seat)]
            [step] = rng.choices(shares.index, shares.to_numpy())
            if habit and seat == hero:
                step = habit(solution.players[seat], tuple(line), _held(deal, seat), step)
            line.append(step)
            if step == "all-in":
                return state.max_completion_betting_or_raising_to_amount or "call"
            return step if step == "fold" else round(raise_total(step) or 0) or "call"

        names = ["Pupil" if seat == hero else NAMES[seat] for seat in range(len(stacks))]
        texts.append(write(play(rng, names, stacks, choose, **stakes), hero=hero, number=number))
    return lab.histories.read("\n\n\n".join(texts))


def by_rules_of_thumb(count, seats=9, *, seed=0):
    """Tournament hands at 8 to 40 big blinds, with limps, flat calls and raises of many sizes."""
    rng = random.Random(seed)

    def choose(state, deal, seat):
        if deal.board:
            return "call"
        top = percentile(_held(deal, seat)) * rng.uniform(0.7, 1.4)
        raises = sum(step[1] == "raise" for step in deal.steps)
        bet, most = max(state.bets), state.max_completion_betting_or_raising_to_amount
        raising = (np.interp(seat, [0, seats - 3], [13, 35]), 5, 2)[min(raises, 2)]
        calling = raising * (1.2 if not raises else 2.4) + 20 * (seat == seats - 1 and bet < 400)
        if most and top <= raising:
            total = round(bet * (rng.uniform(2.6, 3.3) if raises else rng.choice([2, 2.2, 2.5, 3])))
            least = state.min_completion_betting_or_raising_to_amount
            return most if total > most / 4 else max(total, least)
        return "call" if top <= calling or not state.checking_or_calling_amount else "fold"

    texts = []
    for number in range(count):
        stacks = [rng.randint(800, 4000) for _ in range(seats)]
        deal = play(rng, NAMES[:seats], stacks, choose, bb_ante=100)
        texts.append(write(deal, hero=number % seats, number=number))
    return lab.histories.read("\n\n\n".join(texts))
