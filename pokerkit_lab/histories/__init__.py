"""Reading the hands that were played at a site, and reviewing their all-ins and folds.

| Module       | Job                                                     |
|--------------|---------------------------------------------------------|
| `reading/`   | From a site's text to hands that add up                 |
| `reviewing/` | From one of those hands to a verdict                    |
| `played`     | `read`, whose hands have a `review` that joins the two  |
| `sessions`   | The verdicts on many hands, as a table                  |
"""

from pathlib import Path

from .played import PlayedHand, read
from .reviewing.result import Review
from .sessions import review_all

#: A simulated winner-take-all tournament of three, in PokerStars' format, to try things on.
SAMPLE = Path(__file__).with_name("sample.txt")

__all__ = ["SAMPLE", "PlayedHand", "Review", "read", "review_all"]
