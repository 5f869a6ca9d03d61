"""What a hand is, before anything is solved: the table, the tree, and what each ending pays.

| Module       | Job                                                                    |
|--------------|------------------------------------------------------------------------|
| `table`      | The stakes and the value function, read once from the public keywords  |
| `posting`    | Who has what, and who posts what                                       |
| `amounts/`   | Stacks and prizes as people type or paste them                         |
| `fields`     | The stacks at other tables, as given or guessed                        |
| `tournament` | Prizes, the field and bounties; `harville` and `race` are its ICM      |
| `rules`      | Which actions there are, and what follows each                         |
| `preflop`    | The same for raises at a table, with the usual sizes and calls         |
| `as_played`  | Those rules, with room for a line that was really played               |
| `tree`       | Every node that some rules lead to, as arrays                          |
| `push_fold`  | The seats and decisions of all-in or fold                              |
| `lines`      | Reading a line of actions and cards as a player types it               |
| `names`      | What players call a decision or a range before the flop                |
| `strategy`   | A strategy, and reading a part of one as a lock                        |
| `settlement` | Bets and hand strengths give the stacks after, and the knockouts       |
| `rake`       | The house's share of a pot                                             |
| `values`     | What that outcome is worth: in chips, less rake, or by a user's measure |
| `result`     | What every solved game reports                                         |

Arrays have a seat on their last axis. Any axes before it are a batch of hands or of endings, and
broadcast as in numpy.
"""
