"""The sampled solver, for any number of players who go all-in or fold.

| Module          | Job                                                                      |
|-----------------|--------------------------------------------------------------------------|
| `solver`        | Learn, measure, and go on until the strategy is good enough: start here  |
| `learning`      | Regret matching on sampled gains                                         |
| `measuring`     | Gains, their errors and the exploitability, from deals never seen before |
| `sampler`       | How many deals each decision gets, and running them                      |
| `deals`         | The kernel: one deal, and what all-in gains in it at each seat           |
| `earlier_seats` | The hands of those who have acted, given what they did                   |
| `every_hand`    | The combos that a deal leaves for the hero, and their strengths          |
| `whole_hands`   | Dealing whole hands to a strategy, for each seat's value                 |
| `endings`       | Each way that a hand can end, as one number, and its price               |
| `heap`          | The tree's nodes, numbered so that a kernel needs no table of them       |

Arrays here have a row for each node of the `heap`, and payoffs are in big blinds or their worth.
"""
