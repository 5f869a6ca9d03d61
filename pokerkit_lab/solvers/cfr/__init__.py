"""Counterfactual regret minimisation for two players, on every hand at once.

`solver` runs the kernels of `regrets`. They see the game in the form that `sequences` makes, whose
payoff matrix `payoffs` multiplies by.
"""
