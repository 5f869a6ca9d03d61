"""Reading the hands that were played at a site, and reviewing their all-ins and folds.

| Module       | Job                                                              |
|--------------|------------------------------------------------------------------|
| `reading`    | `read`: splits a text into hands, and reports the bad ones       |
| `sites/`     | Each site's lines, as patterns                                   |
| `parser`     | From a hand's lines to its `events`, with their `amounts`        |
| `seating`    | Who is dealt in, in what order, at what stakes                   |
| `replay`     | The betting, by the rules                                        |
| `shown`      | The cards                                                        |
| `pots`       | The pots and their winners; `audit` checks the text against them |
| `notices`    | Lines outside the play; `tournaments` gathers them across hands  |
| `hand`       | The result; `luck` gives its all-in EV                           |
| `situation`  | What a player faced, and whether a model describes it            |
| `spot`       | What it was played for, and trials of what had to be assumed     |
| `pricing`    | Asks the push/fold solver; `reshove` prices a shove over a raise |
| `reviewing`  | Prices the spot, and then each trial                             |
| `review`     | The verdict; `views` displays it                                 |
| `sessions`   | The verdicts on many hands, as a table                           |
"""

from pathlib import Path

from .hand import PlayedHand
from .reading import read
from .review import Review
from .sessions import review_all

#: A simulated winner-take-all tournament of three, in PokerStars' format, to try things on.
SAMPLE = Path(__file__).with_name("sample.txt")

__all__ = ["SAMPLE", "PlayedHand", "Review", "read", "review_all"]
