"""The betting before the flop, at a table of two to ten.

`calculate` reads a spot, and `solving` has it solved. The `result` is plain data, and `solution`
offers each point of it to a user.
"""
