"""Reading the hands that were played at a site, and reviewing their decisions before the flop.

| Module       | Job                                                     |
|--------------|---------------------------------------------------------|
| `reading/`   | From a site's text to hands that add up                 |
| `reviewing/` | From one of those hands to a verdict                    |
| `played`     | `read`, whose hands have a `review` that joins the two  |
| `writing`    | From hands to PHH                                       |
| `sessions`   | The verdicts on many hands, as a table                  |
| `coaching/`  | From those verdicts to a player's leaks                 |
"""

from pathlib import Path

from .coaching.leaks import Leak
from .coaching.report import LeakReport, find_leaks
from .played import PlayedHand, PlayedHands, read
from .reviewing.result import Review
from .sessions import review_all
from .writing import write_phh

#: A simulated winner-take-all tournament of three, in PokerStars' format, to try things on.
SAMPLE = Path(__file__).with_name("sample.txt")

__all__ = [
    "SAMPLE",
    "Leak",
    "LeakReport",
    "PlayedHand",
    "PlayedHands",
    "Review",
    "find_leaks",
    "read",
    "review_all",
    "write_phh",
]
