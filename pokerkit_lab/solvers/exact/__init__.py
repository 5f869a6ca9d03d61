"""The exact solver, for two or three players who go all-in or fold.

| Module      | Job                                                                         |
|-------------|-----------------------------------------------------------------------------|
| `solver`    | Check the end of a path, and try another if need be: start here             |
| `guess`     | A rough equilibrium                                                         |
| `tracing`   | Lemke's path from that guess to a true one                                  |
| `gains`     | From payoffs and chances: what all-in gains with every hand                 |
| `expansion` | How the gains change with the strategy                                      |
| `matchups`  | How often starting hands finish in each order                               |
"""
