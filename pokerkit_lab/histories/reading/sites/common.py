"""The lines that most sites write alike."""

STARRED_STREETS = (
    ("flop", r"\*\*\* {run}FLOP \*\*\*:? {board}"),
    ("turn", r"\*\*\* {run}TURN \*\*\*:? {board}"),
    ("river", r"\*\*\* {run}RIVER \*\*\*:? {board}"),
    ("summary", r"\*\*\* SUMMARY \*\*\*"),
    ("board", "Board:? {board}"),
    ("note", r"(?:first|second|third|fourth) Board:? ?{board}"),
    ("note", r"Hand was run \D*"),
)
DEALING_STREETS = (
    ("flop", r"\*\* Dealing flop \*\*(?: ?:)? {board}"),
    ("turn", r"\*\* Dealing turn \*\*(?: ?:)? {board}"),
    ("river", r"\*\* Dealing river \*\*(?: ?:)? {board}"),
    ("summary", r"\*\* Summary \*\*"),
)
DEALT = (("dealt", "Dealt to {player} {cards}"), ("dealt", "Dealt to {player}"))
UNCALLED = ("uncalled", r"Uncalled bet \({amount}\) returned to {player}")
