"""Equity of any number of ranges, by Monte Carlo.

In this folder a *deal* is hole cards for every player, and a *trial* is one showdown of a deal on
one board. Deal d has an importance weight (see `proposal`). Let w_d be that weight times the number
of its trials, and x_d that weight times the pots that a player won in them. For that player,

    equity = sum of x_d / sum of w_d

That is self-normalised importance sampling. Like any ratio of means it has a bias of order 1 / n,
which is soon lost in its error of order 1 / sqrt(n). See Owen, "Monte Carlo theory, methods and
examples", on importance sampling, ratio estimators, stratification and randomised quasi-Monte
Carlo.

| Module     | Job                                                      |
|------------|----------------------------------------------------------|
| `proposal` | How hole cards are proposed, and what a deal then weighs |
| `deals`    | Dealing a batch: those hole cards, any two, and boards   |
| `trials`   | The kernel, which shows them down and keeps sums         |
| `ratios`   | Standard errors from those sums                          |
| `estimate` | How many trials to play, and in what chunks              |
"""

from .estimate import Plan as Plan
from .estimate import Sample as Sample
from .estimate import read_plan as read_plan
from .estimate import sample as sample
from .estimate import seconds as seconds
