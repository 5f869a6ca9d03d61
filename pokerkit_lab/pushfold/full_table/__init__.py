"""The sampled solver, for any number of players.

| Module      | Job                                                                      |
|-------------|--------------------------------------------------------------------------|
| `solver`    | Learn, measure, and go on until the strategy is good enough: start here  |
| `job`       | How many deals a spot needs, and what is reported of its strategy        |
| `learning`  | Regret matching on sampled gains                                         |
| `measuring` | Gains, their errors and the exploitability, from deals never seen before |
| `sampler`   | How many deals each decision gets, and running them                      |
| `deals`     | The kernel: one deal, and what all-in gains in it with every hand        |
| `histories` | The hands of those who have acted, given what they did                   |
| `holdings`  | The combos that a deal leaves for the hero, and their strengths          |

Arrays here have a row for each *node* of `tree`, and payoffs are in big blinds or their worth.
"""
