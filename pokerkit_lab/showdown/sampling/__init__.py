"""Equity of any number of ranges, by Monte Carlo.

A *deal* gives every player hole cards; a *trial* is one showdown of a deal on one board. Deal d has
a weight, and adds w_d, the weight of its trials, to the denominator of every player's equity, and
x_d, the part of that weight which a player won, to their numerator:

    equity = sum of x_d / sum of w_d

That is self-normalised importance sampling. See Owen, "Monte Carlo theory, methods and examples",
on importance sampling, ratio estimators, stratification and randomised quasi-Monte Carlo.

| Module     | Job                                                        |
|------------|------------------------------------------------------------|
| `urns`     | How hole cards are proposed, and what a deal then weighs   |
| `trials`   | The kernel: deal, show down, and keep sums                 |
| `ratios`   | Standard errors from those sums                            |
| `estimate` | How many trials to play, and in what chunks                |
"""

from .estimate import Plan as Plan
from .estimate import Sample as Sample
from .estimate import read_plan as read_plan
from .estimate import sample as sample
from .estimate import seconds as seconds
