"""The explorers: each is a recipe and its controls. To see one, end a notebook's cell with it."""

import contextlib

from ..boards import DRAWS, MADE_HANDS, breakdown
from ..errors import InputError
from ..showdown import Equity
from ..showdown.spot import MAX_PLAYERS
from . import fields, recipes
from .cards import CardPicker
from .frame import Explorer
from .ranges import RangeEditor, RangeList

# Two ranges to begin with.
_BUTTON_RANGE = "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s-54s, A5o+, K9o+, QTo+, JTo"
_BLIND_RANGE = (
    "99-22, AJs-A2s, K2s+, Q5s+, J7s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, "
    "AJo-A4o, K8o+, Q9o+, J9o+, T9o, 98o"
)
_PAST_LAST_RANK = 170  # `wontplay` is the first rank that is left out, so this leaves out none


def _hand(cards: str) -> CardPicker:
    return CardPicker(cards, description="Hand", most=2)


def _board(cards: str, *, expanded: bool = True) -> CardPicker:
    return CardPicker(cards, description="Board", expanded=expanded)


def _range(description: str, hands: str) -> RangeEditor:
    """An editor whose grid is folded away at first."""
    return RangeEditor(hands, description=description, expanded=False)


def equity_explorer() -> Explorer:
    """Who is ahead, when two or more ranges meet on a board?

    Returns
    -------
    An explorer of the equities, the equity grid, distributions, holdings and the next card.

    Examples
    --------
    >>> explorer = equity_explorer()
    >>> explorer.result.board
    'Jc 7d 2h'
    """
    players = RangeList([_BUTTON_RANGE, _BLIND_RANGE])

    def write_equities(result: Equity | None) -> None:
        for seat, editor in enumerate(players.editors):
            equities = result.by_combo(seat).equity if result else None
            editor.overlay(equities, label="equity")

    controls = {
        "ranges": players,
        "board": _board("Jc 7d 2h"),
        "dead": CardPicker(description="Dead", most=10, expanded=False),
        "player": fields.count("Show player", 1, most=MAX_PLAYERS),
    }
    return Explorer(recipes.equity, controls, name="equity", then=write_equities)


def power_explorer() -> Explorer:
    """How strong is this hand, and what will the next card do to it?

    Returns
    -------
    An explorer of one hand's power against a range, street by street.

    Examples
    --------
    >>> explorer = power_explorer()
    >>> explorer.result
    'Power, street by street: 57.0% → 46.7%'
    """
    controls = {
        "hand": _hand("4c 4d"),
        "board": _board("2h 5h 7h"),
        "opponent": _range("Opponent", "random"),
        "model": fields.choice("Model", ["exact", "independent"]),
    }
    return Explorer(recipes.power, controls, name="power")


def shove_explorer() -> Explorer:
    """Which hands gain by shoving over this bet?

    Returns
    -------
    An explorer of the chips that each hand gains over folding.

    Examples
    --------
    >>> explorer = shove_explorer()
    >>> explorer.result
    'They fold 71.9% to 75.8% of the time, depending on what we block'
    """
    controls = {
        "pot": fields.number("Pot, with their bet", 4, step=0.5),
        "risk": fields.number("We add", 24),
        "price": fields.number("Price of a call", 1.5, step=0.5),
        "opponent": _range("They bet", _BUTTON_RANGE),
        "calls": _range("They call", "66+, ATs+, KQs, AJo+"),
        "board": _board("", expanded=False),
    }
    return Explorer(recipes.shove, controls, name="shove")


def spread_explorer() -> Explorer:
    """Which hands does squaring reward on this board, and where do ours end up?

    Returns
    -------
    An explorer of how widely each hand's equity is spread by the river.

    Examples
    --------
    >>> explorer = spread_explorer()
    >>> explorer.result
    'Our equity is 0.605, and its mean square is 0.545'
    """
    controls = {
        "hands": _range("Our hands", "9h8h"),
        "opponent": _range("Opponent", "30%"),
        "board": _board("Th 7h 2c"),
    }
    return Explorer(recipes.spread, controls, name="spread")


def prwin_explorer() -> Explorer:
    """What do the four ranks do to the opponents' range, and to our chance?

    Returns
    -------
    An explorer of `lab.prwin` as `willplay`, `wontplay`, `topclip` and `mustplay` change.

    Examples
    --------
    >>> explorer = prwin_explorer()
    >>> len(explorer.result.opponents)
    2
    """
    controls = {
        "hand": _hand("Ah Td"),
        "board": _board(""),
        "willplay": fields.slider("willplay", 45, least=0, most=_PAST_LAST_RANK),
        "wontplay": fields.slider("wontplay", 63, least=0, most=_PAST_LAST_RANK),
        "topclip": fields.slider("topclip", 0, least=0, most=_PAST_LAST_RANK),
        "mustplay": fields.slider("mustplay", 0, least=0, most=_PAST_LAST_RANK),
        "opponents": fields.count("Opponents", 2, most=MAX_PLAYERS - 1),
        "blind": fields.tick("One is an unraised big blind", False),
    }
    return Explorer(recipes.prwin, controls, name="prwin")


def streets_explorer() -> Explorer:
    """What does a range hold, street by street, if only the ticked hands go on?

    Returns
    -------
    An explorer of what is left of the range on the last street that is dealt.

    Examples
    --------
    >>> explorer = streets_explorer()
    >>> explorer.result
    '226 combos reach Kh 9h 5c 2d: ...'
    """
    hands = _range("Range", _BLIND_RANGE)
    board = _board("Kh 9h 5c 2d")
    holdings = MADE_HANDS + DRAWS
    strong = MADE_HANDS[: MADE_HANDS.index("pocket pair below top")]
    from_flop = [*strong, "second pair", "flush draw", "open-ended", "gutshot"]
    from_turn = [*strong, "flush draw"]
    flop_ticks = fields.Ticks("Goes on from the flop", holdings, from_flop)
    turn_ticks = fields.Ticks("Goes on from the turn", holdings, from_turn)

    def count_combos(_result: object) -> None:
        """Show a box only for what is held on its street, with the number of combos."""
        remaining = hands.value
        cards = board.value.split()
        for dealt, ticks in ((3, flop_ticks), (4, turn_ticks)):
            notes = {}
            with contextlib.suppress(InputError):  # which the explorer has shown
                if len(cards) >= dealt:
                    parts = breakdown(remaining, board=cards[:dealt])
                    notes = {name: f"({part.combos:g})" for name, part in parts.items() if part}
                    remaining = parts.keep(*ticks.value)
            ticks.show(notes)

    controls = {
        "hands": hands,
        "opponent": _range("Opponent", _BUTTON_RANGE),
        "board": board,
        "flop_keeps": flop_ticks,
        "turn_keeps": turn_ticks,
    }
    return Explorer(recipes.streets, controls, name="streets", then=count_combos)


def match_explorer() -> Explorer:
    """Which hands do I play against this opponent, and how often do I win the match?

    Returns
    -------
    An explorer of the best push/fold play in a heads-up match against fixed ranges.

    Examples
    --------
    >>> explorer = match_explorer()
    >>> explorer.figure.axes[0].get_title()
    'From the SB we win 59.2% of matches'
    """
    controls = {
        "ours": fields.number("Our chips", 500, step=10),
        "theirs": fields.number("Their chips", 500, step=10),
        "small_blind": fields.number("Small blind", 10, step=5),
        "big_blind": fields.number("Big blind", 20, step=10),
        "ante": fields.number("Ante", 0),
        "shoves": _range("They shove", "random"),
        "calls": _range("They call", "random"),
    }
    return Explorer(recipes.match, controls, name="match")


def push_fold_explorer() -> Explorer:
    """What is unexploitable heads-up, and what beats a big blind who calls otherwise?

    Returns
    -------
    An explorer of what each hand gains by going all-in at one depth, in big blinds.

    Examples
    --------
    >>> explorer = push_fold_explorer()
    >>> explorer.result
    'The small blind makes -0.0454 bb a hand.'
    """
    controls = {
        "stack": fields.slider("Stack (bb)", 10.0, least=1, most=30, step=0.5),
        "ante": fields.slider("Ante (bb)", 0.0, least=0, most=0.5, step=0.05),
        "lock": fields.tick("Lock the big blind's calls", False),
        "calls": _range("BB calls", "22+, A2+, KT+"),
    }
    return Explorer(recipes.push_fold, controls, name="push_fold")


def three_handed_explorer() -> Explorer:
    """Who goes all-in with what, at these stacks and prizes?

    Returns
    -------
    An explorer of every push/fold decision of two or three players.

    Examples
    --------
    >>> explorer = three_handed_explorer()
    >>> explorer.result
    'Expected gains: BTN +1.361, SB +0.198, BB -1.559'
    """
    controls = {
        "stacks": fields.text("BTN, SB, BB", "1500 1000 500"),
        "folded": fields.text("Already folded", ""),
        "payouts": fields.text("Prizes", "65 35"),
        "small_blind": fields.number("Small blind", 50, step=25),
        "big_blind": fields.number("Big blind", 100, step=50),
        "ante": fields.number("Ante", 10, step=5),
        "bb_ante": fields.number("BB ante", 0, step=50),
    }
    return Explorer(recipes.three_handed, controls, name="three_handed")


def match_equilibrium_explorer() -> Explorer:
    """Where does the best play for the match differ from the best play for one hand?

    Returns
    -------
    An explorer of the hands that go all-in in both equilibria, or in only one.

    Examples
    --------
    >>> explorer = match_equilibrium_explorer()
    >>> explorer.result
    'The small blind wins 31.082% of matches, with 30.769% of the chips'
    """
    controls = {
        "small_blind_has": fields.slider("SB has (bb)", 4.0, least=0.5, most=20, step=0.5),
        "big_blind_has": fields.slider("BB has (bb)", 9.0, least=0.5, most=20, step=0.5),
    }
    return Explorer(recipes.match_equilibrium, controls, name="match_equilibrium")
