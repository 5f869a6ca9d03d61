"""Reviewing a decision in a hand that has been read.

| Module        | Job                                                                  |
|---------------|----------------------------------------------------------------------|
| `judge`       | Prices the decision, and then each trial: start here                 |
| `options`     | The user's arguments                                                 |
| `situation`   | What a player faced, and whether the model describes it              |
| `assumptions` | What it was played for, and trials of what had to be assumed         |
| `model`       | The game with the real line in it, and the ranges that came that way |
| `opponents`   | What the user says of the others' play, as locks on one tree         |
| `stages`      | Solving a game roughly and then finely, with the errors of each      |
| `pricing`     | From the actions' worths to the verdict on one of them               |
| `summary`     | The verdict in words                                                 |
| `result`      | The `Review`, and its grid                                           |
"""
