"""Counterfactual regret minimisation for two players, on every hand at once.

`solver` keeps the tables, and runs `passes` over all the boards. On each, `payoffs` multiplies by
the payoff matrix, and `regrets` learns from the product. `sequences` lays the game out for them.
"""
