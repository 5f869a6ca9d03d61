"""Reviewing a decision in a hand that has been read.

| Module        | Job                                                             |
|---------------|-----------------------------------------------------------------|
| `judge`       | Picks a model, prices the spot, and then each trial: start here |
| `options`     | The user's arguments                                            |
| `situation`   | What a player faced, and whether a model describes it           |
| `assumptions` | What it was played for, and trials of what had to be assumed    |
| `pricing`     | The models: push/fold, and a shove over a small raise           |
| `summary`     | The verdict in words                                            |
| `result`      | The `Review`, and its grid                                      |

A model is a function from a situation, its table and the solver's keywords to a `Review`.
"""
