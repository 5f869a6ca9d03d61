"""The explorers: each joins a module of `recipes` to a control for each of its keywords.

To see one, end a notebook's cell with it.
"""
