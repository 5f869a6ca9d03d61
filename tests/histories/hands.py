"""Hands for the tests: scripted ones, and some written out for what the dealer cannot do."""

import functools
import random

import pokerkit_lab as lab

from .dealing import play, write

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]


def scripted(stacks, moves, cards="", *, names=None, **stakes):
    """A deal in which each move is "fold", "call" or a total bet. The rest is checked down."""
    moves = iter(moves)
    names = names or NAMES[: len(stacks)]
    deck = cards.split()
    return play(
        random.Random(0), names, stacks, lambda *_: next(moves, "call"), deck=deck, **stakes
    )


def hand_of(stacks, moves, cards="", *, hero=0, bounties=None, **stakes):
    text = write(scripted(stacks, moves, cards, **stakes), hero=hero, bounties=bounties)
    [hand] = lab.histories.read(text)
    return hand


PUSH_OR_FOLD = {"sizes": (), "limp": False}


def same_gain(review, gain):
    """Whether a review's gain is another solver's, within its error, and that error is small."""
    return abs(review.gain - gain) <= review.error < 0.15 * review.big_blind_worth


def facts(hand):
    """All that is read of a hand, as plain data."""
    stakes = (hand.blinds, hand.ante, hand.bb_ante, hand.rake, hand.stacks.tolist())
    return (
        hand.players,
        stakes,
        hand.net.tolist(),
        hand.hero,
        hand.cards,
        hand.board,
        hand._details.actions,
    )


@functools.cache
def side_pots(*names):
    """Four players, a big-blind ante, two side pots and an uncalled bet."""
    cards = "Ah Ad Kh Kd Qh Qd 7c 2s 3s 8d 9c Js 4h"
    moves = [400, 1300, 5000, "call"]
    return scripted([400, 1300, 5000, 2600], moves, cards, names=list(names), bb_ante=100)


CASH = """\
PokerStars Hand #5501:  Hold'em No Limit ($0.10/$0.25 USD) - 2026/02/02 9:00:00 ET
Table 'Vega' 6-max Seat #6 is the button
Seat 1: Ann ($25 in chips)
Seat 2: Bo ($31.40 in chips)
Seat 3: Cy ($12 in chips) is sitting out
Seat 4: Di ($25 in chips)
Seat 6: Ed ($8.15 in chips)
Ann: posts small blind $0.10
Bo: posts big blind $0.25
Di: posts small & big blinds $0.35
*** HOLE CARDS ***
Dealt to Ed [Ac Kc]
Di: checks
Fay joins the table at seat #5
Ed: raises $7.90 to $8.15 and is all-in
Ann: folds
Bo: calls $7.90
Di: folds
*** FLOP *** [2c 7d Kh]
*** TURN *** [2c 7d Kh] [9s]
*** RIVER *** [2c 7d Kh 9s] [3h]
*** SHOW DOWN ***
Bo: shows [Qs Qd] (a pair of Queens)
Ed: shows [Ac Kc] (a pair of Kings)
Ed collected $16 from pot
*** SUMMARY ***
Total pot $16.75 | Rake $0.75
Board [2c 7d Kh 9s 3h]
Seat 6: Ed (button) showed [Ac Kc] and won ($16) with a pair of Kings
"""

CASH_AT_888 = """\
#Game No : 7702
***** 888poker Hand History for Game 7702 *****
0,05 €/0,10 € Blinds No Limit Holdem - *** 02 02 2026 09:00:00
Table Ghent 6 Max (Real Money)
Seat 9 is the button
Total number of players : 4
Seat 1: Ann ( 10 € )
Seat 2: Bo ( 4,50 € )
Seat 4: Cy ( 12,34 € )
Seat 9: Di ( 9 € )
Ann posts small blind [0,05 €]
Bo folds
Cy posts big blind [0,10 €]
** Dealing down cards **
Di raises [0,30 €]
Ann folds
Cy calls [0,20 €]
** Dealing flop ** [ 2c, 7d, Kh ]
Cy checks
Di bets [0,40 €]
Cy folds
** Summary **
Di collected [ 0,62 € ]
"""

NO_SMALL_BLIND = """\
PokerStars Hand #8803: Tournament #1, $1+$0.10 USD Hold'em No Limit - Level V (100/200)
Table '1 1' 9-max Seat #2 is the button
Seat 1: Ann (900 in chips)
Seat 2: Bo (1500 in chips)
Seat 4: Cy (700 in chips) out of hand (moved from another table into small blind)
Seat 5: Di (1100 in chips)
Di: posts big blind 200
*** HOLE CARDS ***
Dealt to Bo [Kc 9d]
Ann: folds
Bo: folds
Uncalled bet (200) returned to Di
Di collected 0 from pot
*** SUMMARY ***
Total pot 0 | Rake 0
"""

ANTE_BEFORE_A_SHORT_BLIND = """\
Poker Hand #TM9904: Tournament #1, Turbo Hold'em No Limit - Level9(100/200(200))
Table '1' 8-max Seat #1 is the button
Seat 1: Ann (900 in chips)
Seat 2: Bo (1,500 in chips)
Seat 3: Cy (350 in chips)
Cy: posts the ante 200
Bo: posts small blind 100
Cy: posts big blind 150 and is all-in
*** HOLE CARDS ***
Dealt to Ann [Kc 9d]
Dealt to Bo
Dealt to Cy
Ann: raises 700 to 900 and is all-in
Bo: folds
Uncalled bet (750) returned to Ann
Ann: shows [Kc 9d]
Cy: shows [As 4s]
*** FLOP *** [2c 7d Jh]
*** TURN *** [2c 7d Jh] [8s]
*** RIVER *** [2c 7d Jh 8s] [3h]
*** SHOWDOWN ***
Cy collected 600 from pot
*** SUMMARY ***
Total pot 600 | Rake 0 | Jackpot 0
"""
