"""The solvers. They see a game as arrays, and read nothing that a user typed.

| Module          | Job                                                                           |
|-----------------|-------------------------------------------------------------------------------|
| `zero_sum`      | A game of two players: its tree, and how their hands meet                     |
| `cfr/`          | Counterfactual regret minimisation, for such a game                           |
| `best_response` | An independent judge of its answer                                            |
| `exact/`        | Lemke's method, for two or three players who go all-in or fold                |
| `sampled/`      | Sampled CFR, for up to ten of them                                            |
| `evaluation`    | What either of those two knows of its strategy                                |
"""
