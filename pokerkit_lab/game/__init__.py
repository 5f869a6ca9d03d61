"""Who posts what, how pots are settled, and what an outcome is worth.

Every solver gets its payoffs by the same three steps, and sees nothing else of the money:

    stakes = Stakes(stacks, ...)        # posting: who has what, and who has put in what
    outcome = settle(stakes, places)    # settlement: the stacks after, and who knocked out whom
    worth = value(outcome)              # values: in chips, in prize money, or in match chances

A new kind of prize is a new value function in `values`, which `payouts` makes from a user's
arguments. ICM is in `harville` for one table, and in `race` for a larger field. Arrays have a seat
on their last axis; any axes before it are a batch of hands or of endings, and broadcast as in
numpy.
"""
