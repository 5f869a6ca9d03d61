"""The solver for raises before the flop, at a table of any size.

CFR needs hundreds of iterations, and an exact one is dear, or past three players out of reach. So
it learns from a *rough* model of the cards, which is quick. Now and then the strategy is measured
with real cards, and what the rough model got wrong is added to its values from then on. This is
defect correction. Only a measurement says when to stop.

| Module      | Job                                                                        |
|-------------|----------------------------------------------------------------------------|
| `solver`    | Learn, measure and correct, until the strategy is good enough: start here  |
| `game`      | The tree's decisions as rows, and what every ending pays                   |
| `learner`   | Regrets and the average strategy, on the rough model with its corrections  |
| `rough`     | That model                                                                 |
| `measuring` | With the tables of two and of three starting hands, or else on real deals  |
| `deals`     | The kernel that plays those deals                                          |
| `sequences` | Sums over one seat's own actions, which all of those share                 |

`sensitivity` asks how far an answer moves if the realisation model is wrong. Payoffs are in big
blinds, or what they are worth.
"""
