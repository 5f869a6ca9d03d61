"""CandyPoker's approximate solvers, its measures of a solution, and its chains."""
